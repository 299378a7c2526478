"""The desk's views, defined once. The terminal, the page, the workbook and the report all draw on these."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from rights_assets.reports import wording
from rights_assets.reports.lines import Line, Need
from rights_assets.reports.schedules import FAULTY_ROWS, STATEMENTS, Schedule
from rights_assets.rules.terms import Record

HORIZON_MONTHS = 18

_BY_DATE = "due NULLS LAST, value DESC NULLS LAST"
_BY_VALUE = "value DESC NULLS LAST, due NULLS LAST"
_HORIZON = f"last_day(snapshot + INTERVAL {HORIZON_MONTHS} MONTH)"
_COMING = f"term_ends_on BETWEEN snapshot AND {_HORIZON}"
_UNCONFIRMED = "exploitation_breach = 'CANNOT_CONFIRM' AND breach_case IS DISTINCT FROM 'OPEN'"


class Listing(Record, frozen=True):
    """One list of licences. `where`, `due` and `order` are SQL over `lines`, and never hold a user's text."""

    key: str
    title: str
    about: str
    where: str
    says: Callable[[Line], str] = wording.standing
    due: str = "term_ends_on"
    due_name: str = "Term ends"
    order: str = _BY_DATE


class View(Record, frozen=True):
    key: str
    title: str
    about: str
    listings: tuple[Listing, ...]
    headline: Listing  # the licences that the view is counted by
    subsets: tuple[Listing, ...] = ()  # parts of the headline, listed only when asked for
    schedules: tuple[Schedule[Any], ...] = ()


DEADLINES = Listing(
    "deadlines",
    "Deadlines",
    "Every open window, and every one that will open and close before the next run.",
    "stage IN ('WINDOW_OPEN', 'WINDOW_CLOSING') OR contains(alerts, 'LAST_CHANCE')",
    due="window_close",
    due_name="Deadline",
)


def _among_deadlines(key: str, title: str, about: str, where: str) -> Listing:
    return replace(DEADLINES, key=key, title=title, about=about, where=where)


CLOSING = _among_deadlines("closing", "Closing", "Open now, and closed by the next run.", "stage = 'WINDOW_CLOSING'")
LAST_CHANCES = _among_deadlines(
    "last-chances", "Last chances", "No run will see these windows open.", "contains(alerts, 'LAST_CHANCE')"
)
NEW_FLAGS = _among_deadlines("new-flags", "New flags", "Seen open for the first time this term.", "raise_flag = 'YES'")
INVALID_NOTICES = Listing(
    "invalid-notices",
    "Invalid notices",
    "Recorded this quarter, but served outside the window or of a kind that the clause does not provide for.",
    "contains(alerts, 'INVALID_NOTICE')",
    attrgetter("rationale"),
    due="window_close",
    due_name="Deadline",
)
CHANGES = Listing(
    "changes",
    "Changed since last quarter",
    "A new stage or term, a moved window, a case opened or closed, or a licence that came or went.",
    """stage IS DISTINCT FROM previous_stage OR term > previous_term OR contains(alerts, 'WINDOW_MOVED')
       OR (breach_case IS NOT NULL AND breach_case IS DISTINCT FROM previous_case) OR newly_missing""",
    wording.change,
    due="CASE WHEN outlook = 'RENEWABLE' THEN window_close WHEN term_ends_on >= snapshot THEN term_ends_on END",
    due_name="Next date",
)


def _about_use(key: str, title: str, about: str, where: str) -> Listing:
    return Listing(key, title, about, where, wording.use_after_term, due_name="End of term")


OPEN_CASES = _about_use(
    "open-cases", "Open cases", "The rights have come back, and use after the term stands.", "breach_case = 'OPEN'"
)
USE_AFTER_EXPIRY = _about_use(
    "use-after-expiry",
    "Use after the term on file",
    "Not cases: these licences have not reverted, so a renewal or an amendment may yet cover the use.",
    "contains(alerts, 'USE_AFTER_EXPIRY')",
)
UNCONFIRMED = _about_use(
    "cannot-confirm",
    "Cannot be confirmed",
    "The log shows no use this quarter, but silence proves nothing where the feed has gaps or the end is unknown.",
    f"{_UNCONFIRMED} AND coalesce(term_ends_on <= snapshot, true)",
)
NOT_DUE = _about_use(
    "not-due",
    "Not due yet",
    "The term still runs. Mend the feed before it ends, or these cannot be confirmed either.",
    f"{_UNCONFIRMED} AND term_ends_on > snapshot",
)
CLOSED_CASES = _about_use(
    "closed-cases", "Closed cases", "Settled by a case closure. Later use reopens them.", "breach_case = 'CLOSED'"
)

CERTAIN = Listing(
    "certain",
    "Certain",
    "No renewal is left to take. The licensee holds the rights until the day shown.",
    f"outlook IN ('NO_RENEWAL', 'LAPSED', 'REFUSED', 'TERMINATED') AND {_COMING}",
    due_name="Rights return",
)
SUBJECT_TO_OPTION = Listing(
    "subject-to-option",
    "Subject to an option",
    "These come back only if the option is not taken, or an automatic renewal is refused.",
    f"outlook = 'RENEWABLE' AND term_ends_on <= {_HORIZON}",
)
IN_SELL_OFF = Listing(
    "sell-off",
    "In sell-off",
    "The term has ended, and the licensee may still sell off.",
    "licence_state = 'SELL_OFF' AND outlook <> 'RENEWABLE'",
    due="sell_off_until",
    due_name="Sell-off ends",
)
UNSETTLED = Listing(
    "unsettled",
    "Not yet known",
    "The term on file ends in this period, but whether it renews is not settled. Do not offer these.",
    f"outlook = 'UNKNOWN' AND {_COMING}",
)


def _needing(need: Need, key: str, title: str, about: str) -> Listing:
    return Listing(key, title, about, f"need = '{need}'", wording.need, order=_BY_VALUE)


NEEDS = (
    _needing(Need.CLAUSE, "unread", "Unread clauses", "No reader was sure. Enter the terms on the licence's page."),
    _needing(Need.DATE, "missing-dates", "Missing dates", "Supply it in the tracker, a certificate or a review."),
    _needing(Need.CONFLICT, "conflicts", "Conflicts", "The instruments on file disagree, or cannot be read or judged."),
    _needing(Need.FAULT, "faulty", "Held up by a faulty row", "Mend the row in the book, then run again."),
    _needing(Need.MODEL, "model", "Model readings to confirm", "They stand, but no person has checked them."),
    _needing(Need.ABSENT, "absent", "Missing from the book", "Watched on their last known facts until retired."),
)
EVERY_LICENCE = Listing("licences", "Licences", "In order of id.", "true", order="licence_id")


def _any_of(key: str, title: str, *listings: Listing) -> Listing:
    return Listing(key, title, "", " OR ".join(f"({each.where})" for each in listings), order=_BY_VALUE)


ACT_NOW = View(
    "act-now",
    "Act now",
    "Renewal windows that need a decision, by deadline and then by value.",
    (DEADLINES, INVALID_NOTICES, CHANGES),
    DEADLINES,
    (CLOSING, LAST_CHANCES, NEW_FLAGS),
)
USE_AFTER_TERM = View(
    "use-after-term",
    "Use after term",
    "Who is still exploiting a title whose rights have come back.",
    (OPEN_CASES, USE_AFTER_EXPIRY, UNCONFIRMED, NOT_DUE, CLOSED_CASES),
    OPEN_CASES,
    schedules=STATEMENTS,
)
COMING_BACK = View(
    "coming-back",
    "Rights coming back",
    f"What may be offered again in the next {HORIZON_MONTHS} months, and how sure that is.",
    (CERTAIN, SUBJECT_TO_OPTION, IN_SELL_OFF, UNSETTLED),
    _any_of("coming-back", "Rights coming back", CERTAIN, SUBJECT_TO_OPTION, IN_SELL_OFF),
)
NEEDS_A_PERSON = View(
    "needs-a-person",
    "Needs a person",
    "What the watch will not guess, by value in the deal's own currency.",
    NEEDS,
    _any_of("needs-a-person", "Needs a person", *NEEDS),
    schedules=(FAULTY_ROWS,),
)
ALL_LICENCES = View("licences", "All licences", "Every licence on the watchlist.", (EVERY_LICENCE,), EVERY_LICENCE)

WORKING_VIEWS = (ACT_NOW, USE_AFTER_TERM, COMING_BACK, NEEDS_A_PERSON)
VIEWS = (*WORKING_VIEWS, ALL_LICENCES)
WITH_EVIDENCE = (OPEN_CASES, USE_AFTER_EXPIRY, CLOSED_CASES)
