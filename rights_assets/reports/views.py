"""The desk's views, defined once. The terminal, the page, the workbook and the report all draw on these."""

from dataclasses import replace
from operator import attrgetter

from rights_assets.reports import desk_words, schedules
from rights_assets.reports.changes import what_changed
from rights_assets.reports.listings import LineSource, Listing, View
from rights_assets.rules.answers import Need

SOON_DAYS = 90
HORIZON_MONTHS = 18

_TO_ACT_ON = "due_on >= snapshot AND due_kind <> 'TERM_ENDS'"
_SOON = f"due_on - snapshot <= {SOON_DAYS}"
_OPEN = """coalesce(opens_on <= snapshot, false)
           OR (due_kind IN ('RENEW', 'STOP') AND (stage LIKE 'WINDOW%' OR contains(alerts, 'LAST_CHANCE')))"""

EVERYTHING_DUE = Listing(
    "due",
    "What is due",
    "Every deadline ahead, and the end of every term that will not renew.",
    "true",
    desk_words.what_is_due,
    due="due_on",
    due_name="Deadline",
    source=LineSource.DUE,
    alike="due_on, due_key",
)


def _due(key: str, title: str, about: str, where: str, due_name: str = "Deadline") -> Listing:
    return replace(EVERYTHING_DUE, key=key, title=title, about=about, where=where, due_name=due_name)


MISSED = _due("missed", "Missed", "These passed after the last quarter's end, with no notice on file.", "missed")
DEADLINES = _due(
    "deadlines",
    "Deadlines",
    f"Every window that is open, and every deadline in the next {SOON_DAYS} days.",
    f"{_TO_ACT_ON} AND ({_SOON} OR {_OPEN})",
)
OVERDUE = _due(
    "overdue",
    "Overdue checks",
    "A right may already have been lost on these. They stay here until a person settles them.",
    "due_kind = 'CHECK' AND due_on < snapshot",
    "Was due",
)
OURS = replace(
    DEADLINES,
    key="ours",
    title="Ours to act on",
    about="Deadlines that are not the other side's alone.",
    where=f"{DEADLINES.where} AND whose IS DISTINCT FROM 'THEIRS'",
    part_of=DEADLINES,
)
TERMS_ENDING = _due(
    "terms-ending",
    "Terms ending",
    f"In the next {SOON_DAYS} days, with no renewal left to take.",
    f"due_kind = 'TERM_ENDS' AND {_SOON}",
    "Term ends",
)
LATER = _due(
    "later",
    "Later deadlines",
    f"More than {SOON_DAYS} days away, and not yet open.",
    f"{_TO_ACT_ON} AND NOT ({_SOON} OR {_OPEN})",
)
EVERY_DEADLINE = _due("every-deadline", "Every deadline", "However far ahead.", _TO_ACT_ON)
INVALID_NOTICES = Listing(
    "invalid-notices",
    "Invalid notices",
    "Recorded this quarter, but served outside the window or of a kind that the clause does not provide for.",
    "contains(alerts, 'INVALID_NOTICE')",
    attrgetter("rationale"),
    due="window_close",
    due_name="Deadline",
    alike="rationale",
)
CHANGES = Listing(
    "changes",
    "Changed since last quarter",
    "A new stage or term, a moved date, a case opened or closed, or a licence that came or went.",
    """stage IS DISTINCT FROM previous_stage OR term > previous_term OR newly_missing
       OR window_close IS DISTINCT FROM previous_close OR term_ends_on IS DISTINCT FROM previous_end
       OR breach_case IS DISTINCT FROM previous_case""",
    what_changed,
    due="CASE WHEN act_by >= snapshot THEN act_by WHEN term_ends_on >= snapshot THEN term_ends_on END",
    due_name="Next date",
    source=LineSource.COMPARED,
    alike="rationale, previous_stage, previous_close, previous_end, previous_case",
)

_NO_CASE = "status IN ('EXECUTED', 'TERMINATED') AND breach_case IS DISTINCT FROM 'OPEN'"
_LOG_HAS_GAPS = f"{_NO_CASE} AND exploitation_breach = 'CANNOT_CONFIRM'"


def _about_use(key: str, title: str, about: str, where: str) -> Listing:
    return Listing(key, title, about, where, desk_words.use_after_term, due_name="End of term")


OPEN_CASES = _about_use(
    "open-cases", "Open cases", "The term is over, and use after it stands.", "breach_case = 'OPEN'"
)
USE_AFTER_EXPIRY = _about_use(
    "use-after-expiry",
    "Use after the term on file",
    "Not cases yet: a renewal or an amendment may still cover the use.",
    "contains(alerts, 'USE_AFTER_EXPIRY')",
)
UNCONFIRMED = _about_use(
    "cannot-confirm",
    "Cannot be confirmed",
    "These are in use, and the end of the term is unknown, so the use may or may not be licensed.",
    f"{_NO_CASE} AND has_use AND term_ends_on IS NULL AND licence_state = 'UNKNOWN'",
)
NOT_RULED_OUT = _about_use(
    "not-ruled-out",
    "Cannot be ruled out",
    "The log shows no use this quarter, but silence proves nothing where the log has gaps or the end is unknown.",
    f"{_LOG_HAS_GAPS} AND coalesce(term_ends_on <= snapshot, NOT has_use)",
)
NOT_DUE = _about_use(
    "not-due",
    "Not due yet",
    "The term still runs. Close the gaps in the log before it ends, or use after it cannot be ruled out.",
    f"{_LOG_HAS_GAPS} AND term_ends_on > snapshot",
)
CLOSED_CASES = _about_use(
    "closed-cases", "Closed cases", "Settled by a case closure. Later use reopens them.", "breach_case = 'CLOSED'"
)

_LATEST_END = "coalesce(term_ends_on, could_run_to)"  # a terminated grant with no termination on file has only that
ENDING = Listing(
    "ending",
    "Terms that end",
    f"Every grant whose term or sell-off ends in the next {HORIZON_MONTHS} months.",
    f"""status IN ('EXECUTED', 'TERMINATED') AND {_LATEST_END} <= snapshot + INTERVAL {HORIZON_MONTHS} MONTH
        AND ({_LATEST_END} >= snapshot OR outlook = 'RENEWABLE' OR licence_state = 'SELL_OFF')""",
)
RETURNING = replace(ENDING, where=f"direction = 'OUT' AND {ENDING.where}", due=_LATEST_END)


def _returning(key: str, title: str, about: str, where: str) -> Listing:
    return Listing(key, title, about, where, desk_words.on_return, source=LineSource.RETURNS)


FREE_AGAIN = _returning(
    "free",
    "Free to offer",
    "Nothing on file stands in the way for at least a year after the term.",
    "availability = 'FREE'",
)
SUBJECT_TO = _returning(
    "subject-to",
    "Subject to another right",
    "An option, an automatic renewal, a first refusal, an offer or a sell-off comes first.",
    "availability = 'SUBJECT_TO'",
)
NOT_FREE = _returning(
    "not-free",
    "Not free",
    "Licensed onward, held back or no longer ours, in whole or in part.",
    "availability IN ('TAKEN', 'NOT_OURS')",
)
UNSETTLED = _returning(
    "unsettled",
    "Not yet known",
    "Something that bears on these is in doubt. Do not offer them.",
    "availability = 'UNKNOWN'",
)
WE_LOSE = replace(
    ENDING,
    key="we-lose",
    title="Rights that we lose",
    about="We acquired these, and our own term ends.",
    where=f"direction = 'IN' AND {ENDING.where}",
)

WAITING = Listing(
    "waiting",
    "To be settled",
    "The one that could cost a right soonest comes first.",
    "questions <> '[]'",
    desk_words.what_to_settle,
    due="settle_by",
    due_name="Settle by",
    alike="questions, settle_by",
)


def _needing(need: Need, key: str, title: str, about: str) -> Listing:
    where = f"""contains(questions, '"need":"{need}"')"""
    return replace(WAITING, key=key, title=title, about=about, where=where, part_of=WAITING)


UNREAD_CLAUSES = _needing(
    Need.CLAUSE, "unread", "Unread clauses", "Read each one, and enter its terms on the deal's page."
)
EDITS = _needing(Need.CHANGE, "edits", "Edits to check", "A change to the book has changed or hidden an answer.")
NEEDS = (
    UNREAD_CLAUSES,
    _needing(Need.DATE, "missing-dates", "Missing dates", "Supply it in the tracker, a certificate or a review."),
    _needing(
        Need.CONFLICT, "unclear-papers", "Unclear paperwork", "Papers that disagree, or cannot be read or judged."
    ),
    _needing(Need.FAULT, "faulty", "Held up by a faulty row", "Mend the row in the book."),
    _needing(
        Need.TERMINATION, "no-termination", "No termination on file", "The tracker says that these were terminated."
    ),
    _needing(
        Need.CONDITION, "conditions", "Conditions to check", "The renewal took place only if its condition was met."
    ),
    EDITS,
    _needing(
        Need.CONTRACT, "contract-differs", "Contract differs", "The contract and the tracker give different dates."
    ),
    _needing(Need.RUNS, "runs-used", "Runs used up", "Every licensed play has been used."),
    _needing(Need.MODEL, "model", "Model readings to confirm", "A model read these, and no person has checked them."),
    _needing(Need.ABSENT, "absent", "Missing from the book", "Watched on their last known facts until retired."),
)
EVERY_LICENCE = Listing("licences", "Licences", "In order of id.", "true", order="in_natural_order(deal_id)")
EVERY_DEAL = replace(EVERY_LICENCE, key="deals", title="Deals", alike="direction")

ACT_NOW = View(
    "act-now",
    "Act now",
    "What is due and who must act, by deadline and then by value.",
    (DEADLINES, MISSED, OVERDUE, TERMS_ENDING, INVALID_NOTICES),
    (OURS, LATER, CHANGES),
)
USE_AFTER_TERM = View(
    "use-after-term",
    "Use after term",
    "Who is using a title after its term, or outside any grant.",
    (OPEN_CASES, USE_AFTER_EXPIRY, UNCONFIRMED, *schedules.OUTSIDE_ANY_GRANT, schedules.PLAYS_IN_DOUBT),
    (NOT_RULED_OUT, NOT_DUE, CLOSED_CASES, *schedules.STATEMENTS),
)
COMING_BACK = View(
    "coming-back",
    "Rights coming back",
    f"What ends in the next {HORIZON_MONTHS} months, and whether it can then be offered exclusively.",
    (FREE_AGAIN, SUBJECT_TO, NOT_FREE, UNSETTLED, WE_LOSE),
    counted_as=ENDING,
)
NEEDS_A_PERSON = View(
    "needs-a-person", "Needs a person", "What the watch will not guess.", (WAITING, schedules.FAULTY_ROWS), NEEDS
)
ALL_LICENCES = View("licences", "All licences", "Every grant on the watchlist.", (EVERY_LICENCE,))

WORKING_VIEWS = (ACT_NOW, USE_AFTER_TERM, COMING_BACK, NEEDS_A_PERSON)
VIEWS = (*WORKING_VIEWS, ALL_LICENCES)
WITH_EVIDENCE = (OPEN_CASES, USE_AFTER_EXPIRY, UNCONFIRMED, CLOSED_CASES)
