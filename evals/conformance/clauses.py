"""The clauses that the vectors share, and answers that many of them expect."""

from typing import Any

from evals.conformance.build import Json, answer, clause, edge

_SIX, _THREE = edge((-6, "month")), edge((-3, "month"))

OPTION = clause(
    "One year's option, 6 to 3 months before expiry.", "OPTION", _SIX, _THREE, renewal_months=12, renewals=1
)
TWO_OPTIONS = clause(
    "Two options of a year, 6 to 3 months before expiry.", "OPTION", _SIX, _THREE, renewal_months=12, renewals=2
)
ONE_EDGE = clause(
    "One year's option, at least 3 months before expiry.", "OPTION", None, _THREE, renewal_months=12, renewals=1
)
EVERGREEN = clause(
    "Renews yearly, unless refused 3 months before.", "AUTO_RENEWAL", None, _THREE, renewal_months=12, renewals=None
)
AFTER_DELIVERY = clause(
    "Two options of a year, within 30 days after Delivery.",
    "OPTION",
    edge(),
    edge((30, "day")),
    anchor="DELIVERY",
    renewal_months=12,
    renewals=2,
)
NO_RENEWAL = clause("This licence does not renew.", "NONE")
MUTUAL = clause("Renewal needs a new agreement.", "MUTUAL")
UNREAD: Json = {"text": "Notice is due [***] days before expiry.", "terms": None, "quotes": [], "read_by": "grammar"}

# The windows of OPTION, by the day that they are measured from.
JUL_2026 = ("2026-07-15", "2026-01-15", "2026-04-15")
NOV_2026 = ("2026-11-15", "2026-05-15", "2026-08-15")
DEC_2026 = ("2026-12-31", "2026-06-30", "2026-09-30")
JUN_2027 = ("2027-06-15", "2026-12-15", "2027-03-15")
NOV_2027 = ("2027-11-15", "2027-05-15", "2027-08-15")


def option(opens: Json | None, closes: Json, **rest: Any) -> Json:
    return clause("An option, in the window of its terms.", "OPTION", opens, closes, **{"renewals": 1} | rest)


def pending(window: tuple[str | None, ...], **rest: Any) -> Json:
    return answer("PENDING", "RENEWABLE", window[0], window, **rest)


def closing(window: tuple[str | None, ...], **rest: Any) -> Json:
    return answer("WINDOW_CLOSING", "RENEWABLE", window[0], window, raise_flag="YES") | rest


def incomplete(ends: str | None, **rest: Any) -> Json:
    state = "IN_TERM" if ends else "UNKNOWN"
    return answer("CONTEXT_INCOMPLETE", "UNKNOWN", ends, anchor="UNDETERMINED", licence_state=state) | rest


def ended(on: str, **rest: Any) -> Json:
    return answer("REVERTED", "NO_RENEWAL", on, licence_state="ENDED") | rest


def case(state: str, first: str, last: str, source: str = "LOGGED", days: int | None = None) -> Json:
    """A breach case that no earlier run had. With `days`, this quarter's log holds some of its evidence."""
    found = {"breach_case": state, "first_evidence_on": first, "last_evidence_on": last, "evidence_source": source}
    breach = {"exploitation_breach": "NO" if days is None else "YES", "exploitation_gap_days": days}
    return found | breach | {"alerts": ["BREACH_FOUND"] if state == "OPEN" else []}
