"""Grants taken through the real rules into a catalogue, and random books of them."""

from datetime import date, timedelta
from random import Random

from rights_assets.rules.answers import Facts
from rights_assets.rules.availability.catalogue import Catalogue
from rights_assets.rules.availability.holdings import holding_of
from rights_assets.rules.carry import advance
from rights_assets.rules.records import Direction, Instrument, Kind, Licence, Policy, Status
from rights_assets.rules.terms import Edge, Negotiation, Reading, RenewalType, Step, Terms, Unit

TODAY = date(2026, 12, 1)
NOTICE = Edge((Step(-60, Unit.DAY),))
NO_RENEWAL = Reading(Terms(RenewalType.NONE))
OPTION = Reading(Terms(RenewalType.OPTION, closes=NOTICE, renewal_months=24, renewals=1))
EVERGREEN = Reading(Terms(RenewalType.AUTO_RENEWAL, closes=NOTICE, renewal_months=12, renewals=None))
ROLLING = Reading(Terms(RenewalType.ROLLING, closes=NOTICE, renewals=None))
LAST_REFUSAL = Reading(Terms(RenewalType.NONE, negotiation=Negotiation(months_after_term=12)))
UNREAD = Reading(reason="the clause could not be read")
UNREAD_LETTER = Instrument("", Kind.UNREAD, TODAY, TODAY, reason="it is illegible")


def grant(key="A", start="2025-01-01", end="2027-12-31", reading=NO_RENEWAL, instruments=(), faults=(), **fields):
    usual = {"title": "Night Ferry", "licensee": f"Buyer {key}", "territory": "Germany", "media": "SVOD"}
    start, end = (date.fromisoformat(day) if isinstance(day, str) else day for day in (start, end))
    licence = Licence(key, commencement_date=start, expiration_date=end, **usual | {"exclusive": True} | fields)
    return Facts(licence, reading, tuple(instruments), faults=tuple(faults))


def acquired(key="IN", start="2020-01-01", end="2030-12-31", **fields):
    return grant(key, start, end, **{"territory": "Worldwide", "media": "All media"} | fields, direction=Direction.IN)


def states_of(grants, policy=None):
    return [advance(facts, None, TODAY, policy or Policy()) for facts in grants]


def catalogue_of(*grants, policy=None):
    return Catalogue([holding_of(state, TODAY) for state in states_of(grants, policy)], TODAY, policy or Policy())


def random_book(seed, with_doubts):
    """One title. Its dates fall on a few days, and on the days beside them, so that grants often just touch."""
    dice = Random(seed)

    def pick(sure, doubtful=()):
        return dice.choice([*sure, *sure, *doubtful] if with_doubts else sure)

    def day(*years):
        return date(dice.choice(years), 6, 30) + timedelta(dice.choice((0, 0, 1)))

    book = []
    for number in range(dice.randint(3, 7)):
        ours = dice.random() < 0.3
        start, party = day(2022, 2022, 2027, 2028), dice.choice("PQR")
        territory = pick(("Worldwide", "DACH", "Germany", "France", "Worldwide excl. France"), ("LatAm", "DE, Narnia"))
        book.append(
            grant(
                f"G{number}",
                start,
                max(start, day(2026, 2027, 2028, 2029)),
                pick((NO_RENEWAL, OPTION, OPTION, EVERGREEN, LAST_REFUSAL), (UNREAD, UNREAD)),
                deal_id=f"{party}{dice.randint(1, 2)}{'-IN' * ours}",
                licensee=f"Buyer {party}",
                direction=Direction.IN if ours else Direction.OUT,
                status=dice.choice([Status.EXECUTED] * 8 + [Status.OFFER, Status.DEAD]),
                exclusive=pick((True, True, False), (None,)),
                season=dice.choice(("", "", "1", "S1-2")),
                territory=territory,
                media=pick(("All media", "SVOD", "Free TV", "DVD, SVOD"), ("AVOD",)),
                language=dice.choice(("", "German", "French, German", *["Local"] * (territory in ("DACH", "France")))),
                holdback=dice.choice(("", "", "", "SVOD until 2028-06-30")) if not ours else "",
                sell_off_length=dice.choice((None, None, Step(6, Unit.MONTH))),
            )
        )
    return book
