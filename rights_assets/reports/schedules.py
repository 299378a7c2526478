"""The lists whose rows are not grants: faulty rows, use that no grant covers, the statements, and conflicts."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rights_assets.book.deals import deal_of
from rights_assets.book.records import Problem
from rights_assets.reports.desk_words import CONFLICT_NAMES
from rights_assets.reports.formatting import day, in_words, period, row_place
from rights_assets.reports.listings import Cell, Schedule
from rights_assets.rules.availability.conflicts import Certain, Conflict
from rights_assets.rules.use import StrayUse
from rights_assets.rules.wording import sentence
from rights_assets.store import availability_tables, usage_tables
from rights_assets.store.stray_use import STRAY_USE
from rights_assets.store.tables import PROBLEMS
from rights_assets.usage.records import MatchedLine, MissingPeriod, Reconciled

DEAL = "Deal"
FIGURES = ("Quantity", "Amount", "Rows reported", "Quantity reported", "Entries logged", "Days since expiry")


def _deal(row: Problem | MatchedLine | StrayUse | Reconciled) -> str:
    return deal_of(row.licence_id)


FAULTY_ROWS = Schedule[Problem](
    "faulty-rows",
    "Problems in the book",
    "Every row, tab or file of the book that could not be used as it stands.",
    PROBLEMS,
    {
        "Where": lambda row: row_place(row.file, row.sheet, row.row),
        "Column": lambda row: row.column,
        DEAL: _deal,
        "Cause": lambda row: row.cause + (f" ({row.lost_row.title})" if row.lost_row and row.lost_row.title else ""),
    },
    order="file, sheet, row, cause",
    searched="file, sheet, licence_id, cause, lost_row ->> 'title'",
)
TABS_NOT_READ = replace(FAULTY_ROWS, key="tabs", title="Tabs not read", where="sheet <> '' AND row = 0")


def _why(row: MatchedLine) -> str:
    return " ".join(sentence(words) for words in (row.reason, row.suggestion) if words)


_PLAY_COLUMNS: dict[str, Callable[[MatchedLine], Cell]] = {
    "Outcome": lambda row: in_words(row.outcome),
    DEAL: _deal,
    "Title": lambda row: row.title or row.reported_id,
    "Platform": lambda row: row.platform,
    "Market": lambda row: ", ".join(filter(None, (row.territory, row.medium))),
    "Period": lambda row: period(row.period_start, row.period_end),
    "Quantity": lambda row: row.quantity,
    "Amount": lambda row: row.amount,
    "Currency": lambda row: row.currency,
    "Why": _why,
    "Source": lambda row: row_place(row.file, row.sheet, row.row),
}
_OUTSIDE = "outcome IN ('OUTSIDE_GRANT', 'UNKNOWN_LICENSEE', 'BEFORE_START')"


def _play_in_words(row: MatchedLine) -> str:
    names = (row.title or row.reported_id, row.platform, row.territory, period(row.period_start, row.period_end))
    return f"{' · '.join(filter(None, names))} ({row_place(row.file, row.sheet, row.row)}). {_why(row)}"


def _plays(key: str, title: str, about: str, where: str) -> Schedule[MatchedLine]:
    return Schedule(
        key,
        title,
        about,
        usage_tables.STATEMENT_MATCHES,
        _PLAY_COLUMNS,
        order="outcome, suggestion = '', file, sheet, row",
        searched="licence_id, reported_id, title, platform, territory, medium, file",
        where=f"kind = 'PLAY' AND {where}",
        territory="territory",
        says=_play_in_words,
        cause="title, reported_id, platform, outcome, suggestion",
    )


REPORTED_OUTSIDE = _plays(
    "outside-any-grant",
    "Reported use outside any grant",
    "Plays in a territory or medium, at a time or by a platform that no grant covers.",
    _OUTSIDE,
)
LOGGED_OUTSIDE = Schedule[StrayUse](
    "logged-outside",
    "Logged use outside any grant",
    "Entries of the desk's own log that no grant of their deal provides for.",
    STRAY_USE,
    {
        DEAL: _deal,
        "Date": lambda row: row.date,
        "Entry": lambda row: row.description,
        "Why": lambda row: sentence(row.why),
        "Source": lambda row: row_place(row.file, row.sheet, row.row),
    },
    order="date, file, sheet, row",
    searched="licence_id, description, why, file",
    says=lambda row: f"{_deal(row)} · {day(row.date)} ({row_place(row.file, row.sheet, row.row)}). {sentence(row.why)}",
)
OUTSIDE_ANY_GRANT: tuple[Schedule[Any], ...] = (REPORTED_OUTSIDE, LOGGED_OUTSIDE)
PLAYS_IN_DOUBT = _plays(
    "plays-in-doubt",
    "Plays to check",
    "These match no title for sure, or may fall either side of an end. None opens a case until a person settles it.",
    f"outcome NOT IN ('COVERED', 'AFTER_TERM') AND NOT {_OUTSIDE}",
)
PLAYS_AFTER_TERM = _plays(
    "statements", "Plays reported after the term", "As the platforms report them.", "outcome = 'AFTER_TERM'"
)
RECONCILIATION = Schedule[Reconciled](
    "reconciliation",
    "Statements beside the desk's log",
    "The two are never added together. Periods in which they differ come first.",
    usage_tables.RECONCILIATION,
    {
        DEAL: _deal,
        "Title": lambda row: row.title,
        "Licensee": lambda row: row.licensee,
        "From": lambda row: row.period_start,
        "To": lambda row: row.period_end,
        "Finding": lambda row: in_words(row.agreement),
        "Rows reported": lambda row: row.reported_rows,
        "Quantity reported": lambda row: row.reported_quantity,
        "Entries logged": lambda row: row.logged_entries,
    },
    order="agreement = 'REPORTED_AND_LOGGED', licence_id, period_start",
    searched="licence_id, title, licensee",
)
MISSING_STATEMENTS = Schedule[MissingPeriod](
    "missing-statements",
    "Missing statements",
    "Ask the platform for these. A statement's silence proves nothing.",
    usage_tables.MISSING_STATEMENTS,
    {
        "Mapping": lambda row: row.source,
        "Platform": lambda row: row.platform,
        "From": lambda row: row.period_start,
        "To": lambda row: row.period_end,
    },
    order="source, period_start",
    searched="source, platform",
    ids=(),
)
STATEMENTS = (PLAYS_AFTER_TERM, RECONCILIATION, MISSING_STATEMENTS)


def _conflict_in_words(row: Conflict) -> str:
    kind = CONFLICT_NAMES[row.kind] + ("" if row.certain is Certain.YES else " (possible)")
    deals = " and ".join(filter(None, (row.deal_id, row.other_deal_id)))
    return f"{kind}: {row.title}, {deals}, from {day(row.from_day)}"


CONFLICTS = Schedule[Conflict](
    "conflicts",
    "Conflicts",
    "Rights sold twice, sold against a holdback, or sold beyond what we hold.",
    availability_tables.CONFLICTS,
    {
        "Deal": lambda row: row.deal_id,
        "Other deal": lambda row: row.other_deal_id,
        "Title": lambda row: row.title,
        "Kind": lambda row: CONFLICT_NAMES[row.kind],
        "Certain": lambda row: in_words(row.certain),
        "From": lambda row: row.from_day,
        "To": lambda row: row.to_day or "No end",
        "Why": lambda row: row.why,
        "Territory": lambda row: row.territory,
        "Media": lambda row: row.media,
        "Agreed": lambda row: row.agreed_by and f"By {row.agreed_by} on {day(row.agreed_on)}: {row.agreed_reason}",
    },
    order="agreed_by <> '', certain DESC, from_day, title, deal_id, other_deal_id, kind",
    searched="title, deal_id, other_deal_id, why",
    ids=("deal_id", "other_deal_id"),
    says=_conflict_in_words,
)
OPEN_CONFLICTS = replace(CONFLICTS, where="agreed_by = ''")
NEW_CONFLICTS = replace(CONFLICTS, title="New conflicts", where="agreed_by = '' AND \"new\"")
