"""The manual's definitions applied to one cell at a time, with a vocabulary of their own. Slow, and plainly right."""

from datetime import date, timedelta
from itertools import permutations, product

from rights_assets.rules.dates import add_months
from rights_assets.rules.records import PERPETUITY, Direction, Status
from rights_assets_tests.rules.availability.books import LAST_REFUSAL, OPTION, TODAY, UNREAD

SEASONS = (1, 2, 3)
COUNTRIES = ("DE", "CH", "FR", "MX", "CU", "JP")
MEDIA = ("SVOD", "AVOD", "FAST", "Free TV", "DVD")
LANGUAGES = ("German", "French", "Italian")
RIGHTS = list(product(SEASONS, COUNTRIES, MEDIA, LANGUAGES))
OFFICIAL = {"DE": ["German"], "CH": LANGUAGES, "FR": ["French"]}
HELD_BACK_UNTIL = date(2028, 6, 30)

NO, MAYBE, YES = 0, 1, 2
MEANINGS = {  # what is sure, and what else is possible
    "Worldwide": (COUNTRIES, ()),
    "Worldwide excl. France": (set(COUNTRIES) - {"FR"}, ()),
    "DACH": (["DE", "CH"], ()),
    "Germany": (["DE"], ()),
    "France": (["FR"], ()),
    "LatAm": (["MX"], ["CU"]),
    "DE, Narnia": (["DE"], COUNTRIES),
    "All media": (MEDIA, ()),
    "SVOD": (["SVOD"], ()),
    "Free TV": (["Free TV"], ()),
    "DVD, SVOD": (["DVD", "SVOD"], ()),
    "AVOD": (["AVOD"], ["FAST"]),
}


def among(member, words):
    sure, possible = MEANINGS[words]
    return YES if member in sure else MAYBE if member in possible else NO


class Row:
    def __init__(self, state):
        self.licence, self.reading = state.facts.licence, state.facts.reading
        self.starts = self.licence.commencement_date
        self.ends = state.answer.term_ends_on or self.licence.expiration_date
        self.could_run_to = state.answer.could_run_to or PERPETUITY
        self.ours, self.offer = self.licence.direction is Direction.IN, self.licence.status is Status.OFFER
        if self.offer and self.reading is OPTION:
            self.could_run_to = add_months(self.ends, 24)
        self.live = self.licence.status is not Status.DEAD and not (self.ours and self.offer)
        self.exclusive = {True: YES, None: MAYBE, False: NO}[self.licence.exclusive]
        self.covers = {rights: self._covers(*rights) for rights in RIGHTS}

    def _placed(self, season, country):
        in_season = season in {"": SEASONS, "1": [1], "S1-2": [1, 2]}[self.licence.season]
        return among(country, self.licence.territory) if in_season and self.live else NO

    def _covers(self, season, country, medium, language):
        words = self.licence.language
        spoken = language in OFFICIAL.get(country, ()) if words == "Local" else not words or language in words
        return min(self._placed(season, country), among(medium, self.licence.media)) if spoken else NO

    def firmly(self, rights, day):
        if self.offer or day < self.starts:
            return NO
        may_have_renewed = self.reading is UNREAD and self.ends < TODAY
        return self.covers[rights] if day <= self.ends else min(self.covers[rights], MAYBE * may_have_renewed)

    def possibly(self, rights, day):
        """Firmly or possibly."""
        if not self.starts <= day <= self.could_run_to:
            return NO
        return min(self.covers[rights], MAYBE if self.reading is UNREAD and day > self.ends else YES)

    def holds_back(self, rights, day):
        applies = self.licence.holdback and rights[2] == "SVOD" and self.starts <= day <= HELD_BACK_UNTIL
        return self._placed(*rights[:2]) if applies else NO

    def may_refuse(self, rights, day):
        binds = not self.ours and self.ends < day <= add_months(self.ends, 12)
        return (
            min(self.covers[rights], YES if self.reading is LAST_REFUSAL else MAYBE * (self.reading is UNREAD)) * binds
        )

    def sells_off(self, rights, day):
        last = PERPETUITY if self.could_run_to == PERPETUITY else add_months(self.could_run_to, 6)
        discs_alone = among("DVD", self.licence.media) == YES
        if self.ours or not self.licence.sell_off_length or (discs_alone and rights[2] != "DVD"):
            return NO
        return min(self.covers[rights], MAYBE if self.reading is UNREAD else YES) * (self.ends < day <= last)


def telling_days(rows):
    """Every day on which something could change, and the day before it."""
    ends = {end for row in rows for end in (row.ends, row.could_run_to) if end != PERPETUITY}
    last_days = {add_months(end, months) for end in ends for months in (0, 6, 12)} | {HELD_BACK_UNTIL}
    last_days |= {row.starts - timedelta(1) for row in rows}
    return sorted({TODAY, *(day + timedelta(more) for day in last_days if day >= TODAY for more in (0, 1))})


def status_of(rows, rights, day, exclusive):
    firm = possible = taken = subject = NO
    doubt = False
    for row in rows:
        if row.ours:
            supports = row.exclusive if exclusive else YES
            firm = max(firm, min(supports, row.firmly(rights, day)))
            possible = max(possible, min(supports, row.possibly(rights, day)))
            doubt = doubt or min(supports, row.possibly(rights, day)) == MAYBE
    if not any(row.ours for row in rows):
        firm = YES
    elif not possible:
        return "NOT_OURS"
    doubt = doubt and firm != YES
    for row in (row for row in rows if not row.ours):
        blocks, held_back = YES if exclusive else row.exclusive, row.holds_back(rights, day)
        taken = max(taken, min(blocks, row.firmly(rights, day)), NO if row.offer else held_back)
        conditions = [min(blocks, row.possibly(rights, day)), held_back, row.may_refuse(rights, day)]
        conditions.append(row.sells_off(rights, day) * exclusive)
        subject, doubt = max(subject, *conditions), doubt or MAYBE in conditions
    return "TAKEN" if taken == YES else "UNKNOWN" if doubt else "SUBJECT_TO" if subject or firm != YES else "FREE"


def conflicts_of(rows):
    """YES or MAYBE, by kind and deals."""
    found = {}

    def note(level, *key):
        if level:
            found[key] = max(level, found.get(key, NO))

    sales = [row for row in rows if not row.ours and not row.offer]
    rivals = [(a, b) for a, b in permutations(sales, 2) if a.licence.licensee != b.licence.licensee]
    for rights, day in product(RIGHTS, telling_days(rows)):
        for one, other in rivals:
            deals, exclusive = (one.licence.deal_id, other.licence.deal_id), max(one.exclusive, other.exclusive)
            if one.covers[rights]:
                note(min(one.firmly(rights, day), other.holds_back(rights, day)), "HOLDBACK", *deals)
                firmly = min(exclusive, one.firmly(rights, day), other.firmly(rights, day))
                note(firmly, "DOUBLE_SALE", *sorted(deals))
                note(
                    min(exclusive, one.possibly(rights, day), other.possibly(rights, day)),
                    "OPTION_CLASH",
                    *sorted(deals),
                )
        for sale in sales if any(row.ours for row in rows) else ():
            support = max(
                min(row.firmly(rights, day), max(row.exclusive, YES - sale.exclusive)) for row in rows if row.ours
            )
            note(min(sale.firmly(rights, day), YES - support), "BEYOND_OUR_RIGHTS", sale.licence.deal_id, "")
    return {
        key: level
        for key, level in found.items()
        if key[0] != "OPTION_CLASH" or level > found.get(("DOUBLE_SALE", *key[1:]), NO)
    }
