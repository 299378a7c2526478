"""Accepted vectors of format 2 for R-24 to R-26, R-28 and days of the year. S is 2026-06-30."""

from collections.abc import Iterator

from evals.conformance.build import PERPETUITY, Json, Vector, answer, edge, filed, used
from evals.conformance.build_2 import accepted, grant, with_terms
from evals.conformance.clauses import (
    EVERGREEN,
    JUN_2027,
    NO_RENEWAL,
    OPTION,
    UNREAD,
    ended,
    incomplete,
    option,
    pending,
)

END = "2027-06-30"
LEAD_DAY = "2027-01-01"  # 180 days before END
MAY = "2026-05-31"
FOUR_MONTHS = {"anchor": "EXPIRATION", "edge": edge((-4, "month"))}
AFTER_DELIVERY = {"anchor": "DELIVERY", "edge": edge((30, "day"))}
PRINTED = {"anchor": "FIXED_DATE", "edge": edge(fixed="2026-01-05")}


def vectors() -> Iterator[Vector]:
    yield from (_act_by(), _whose(), _negotiations(), _model_readings(), _days_of_the_year())


def _or_else(clause: Json, *deadlines: Json) -> Json:
    return clause | {"possible_deadlines": list(deadlines)}


def _act_by() -> Vector:
    def theirs(act_by: str) -> Json:
        return pending(JUN_2027, act_by=act_by, whose="THEIRS")

    renewed = answer(
        "RENEWED", "RENEWABLE", "2027-07-15", ("2027-07-15", None, "2027-04-15"), act_by="2027-03-15", whose="UNKNOWN"
    )
    return accepted(
        "r24-act-by",
        "R-24: the earliest day on which a right could be lost.",
        grant("close", OPTION, "2027-06-15", gives=theirs("2027-03-15")),
        grant("earlier-sense", _or_else(OPTION, FOUR_MONTHS), "2027-06-15", gives=theirs("2027-02-15")),
        grant(
            "later-sense",
            _or_else(OPTION, AFTER_DELIVERY),
            "2027-06-15",
            delivery_date="2027-03-01",
            gives=theirs("2027-03-15"),
        ),
        grant("passed-over", _or_else(OPTION, AFTER_DELIVERY), "2027-06-15", gives=theirs("2027-03-15")),
        grant("renewed", _or_else(EVERGREEN, PRINTED, FOUR_MONTHS), "2026-07-15", gives=renewed, remembers={"term": 1}),
        grant("unread", UNREAD, END, gives=incomplete(END, act_by=LEAD_DAY)),
        grant("unread-with-periods", _or_else(UNREAD, FOUR_MONTHS), END, gives=incomplete(END, act_by="2027-02-28")),
        grant(
            "unread-with-a-date",
            _or_else(UNREAD, FOUR_MONTHS, PRINTED),
            END,
            gives=incomplete(END, act_by="2026-01-05"),
        ),
        grant(
            "unread-perpetual",
            _or_else(UNREAD, FOUR_MONTHS),
            PERPETUITY,
            gives=incomplete(None, licence_state="IN_TERM"),
        ),
        grant(
            "unread-terminated", UNREAD, END, filed("TERMINATION", MAY, "2027-01-31"), gives=incomplete("2027-01-31")
        ),
        grant("faulty", OPTION, END, faulty=True, gives=incomplete(END, act_by="2027-03-30", whose="THEIRS")),
    )


def _whose() -> Vector:
    def must_act(party: str | None, direction: str, whose: str, name: str = "") -> Json:
        terms, gives = (
            with_terms(OPTION, party=party, party_name=name),
            pending(JUN_2027, act_by="2027-03-15", whose=whose),
        )
        return grant(
            f"{direction} {name or party}",
            terms,
            "2027-06-15",
            direction=direction,
            licensee="Alder Screen",
            gives=gives,
        )

    return accepted(
        "r25-whose",
        "R-25: who must act.",
        must_act(None, "OUT", "THEIRS"),
        must_act(None, "IN", "OURS"),
        must_act("LICENSEE", "OUT", "THEIRS"),
        must_act("LICENSEE", "IN", "OURS"),
        must_act("LICENSOR", "OUT", "OURS"),
        must_act("LICENSOR", "IN", "THEIRS"),
        must_act("US", "OUT", "OURS"),
        must_act("THEM", "IN", "THEIRS"),
        must_act("EITHER", "OUT", "EITHER"),
        must_act("NAMED", "OUT", "THEIRS", "ALDER"),
        must_act("NAMED", "IN", "THEIRS", "Alder Screen Ltd"),
        must_act("NAMED", "OUT", "UNKNOWN", "Alder Scree"),
        grant("nothing-to-do", with_terms(NO_RENEWAL, party="US"), END, gives=answer("PENDING", "NO_RENEWAL", END)),
    )


def _negotiations() -> Vector:
    negotiation = {"opens": edge((-6, "month")), "closes": edge((-5, "month")), "months_after_term": 12}
    first = with_terms(NO_RENEWAL, negotiation=negotiation)
    return accepted(
        "r26-negotiation",
        "R-26: a first negotiation gives `act_by` where there is no window.",
        grant("due", first, END, gives=answer("PENDING", "NO_RENEWAL", END, act_by="2027-01-30", whose="THEIRS")),
        grant(
            "beside-a-window",
            with_terms(OPTION, negotiation=negotiation),
            "2027-06-15",
            gives=pending(JUN_2027, act_by="2027-03-15", whose="THEIRS"),
        ),
        grant("perpetual", first, PERPETUITY, gives=answer("PENDING", "PERPETUAL", None, whose="THEIRS")),
        grant(
            "terminated",
            first,
            END,
            filed("TERMINATION", MAY, MAY),
            gives=ended(MAY, outlook="TERMINATED", whose="THEIRS"),
        ),
    )


def _model_readings() -> Vector:
    model, window = {"read_by": "model"}, (END, "2026-12-30", "2027-03-30")
    unconfirmed = ended(MAY, exploitation_breach="CANNOT_CONFIRM", act_by="2025-12-02")
    return accepted(
        "r28-model-readings",
        "R-28: a model's reading delays no deadline and accuses nobody.",
        grant("lead-days", OPTION | model, END, gives=pending(window, act_by=LEAD_DAY, whose="THEIRS")),
        grant(
            "other-deadline",
            _or_else(OPTION | model, FOUR_MONTHS),
            END,
            gives=pending(window, act_by="2027-02-28", whose="THEIRS"),
        ),
        grant(
            "reviewed", OPTION | {"read_by": "review"}, END, gives=pending(window, act_by="2027-03-30", whose="THEIRS")
        ),
        grant("faulty", OPTION | model, END, faulty=True, gives=incomplete(END, act_by=LEAD_DAY, whose="THEIRS")),
        grant("silence", NO_RENEWAL | model, MAY, gives=unconfirmed),
        grant("use", NO_RENEWAL | model, MAY, used("2026-06-10"), gives=unconfirmed | {"alerts": ["USE_AFTER_EXPIRY"]}),
        grant("in", NO_RENEWAL | model, MAY, direction="IN", gives=unconfirmed | {"exploitation_breach": "NO"}),
    )


def _days_of_the_year() -> Vector:
    def by(key: str, month: int, day: int, start: Json, expires: str, closes: str) -> Json:
        terms = option(None, start | {"day_of_year": {"month": month, "day": day}})
        return grant(key, terms, expires, gives=pending((expires, None, closes), act_by=closes, whose="THEIRS"))

    return accepted(
        "day-of-the-year",
        "Counting: an edge that names a day of the year.",
        by("same-year", 10, 1, edge(), "2028-12-31", "2028-10-01"),
        by("year-before", 10, 1, edge(), "2028-09-30", "2027-10-01"),
        by("on-the-day", 10, 1, edge(), "2028-10-01", "2028-10-01"),
        by("leap-year", 2, 29, edge(), "2029-02-27", "2028-02-29"),
        by("other-year", 2, 29, edge(), "2029-02-28", "2029-02-28"),
        by("then-steps", 10, 1, edge((-30, "day")), "2028-12-31", "2028-09-01"),
        by("printed-date-holds", 10, 1, edge(fixed="2028-05-05"), "2028-12-31", "2028-05-05"),
    )
