"""The lists whose rows are not licences: the book's faulty rows, and what the platforms' statements show."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any, Generic

from rights_assets.book.records import Problem
from rights_assets.reports.wording import in_words, period
from rights_assets.rules.records import place
from rights_assets.rules.wording import sentence
from rights_assets.store import usage_tables
from rights_assets.store.columns import R
from rights_assets.store.table import Table
from rights_assets.store.tables import PROBLEMS
from rights_assets.usage.records import Match, MissingPeriod, Reconciled

Cell = str | int | Decimal | date | None
LICENCE = "Licence"
FIGURES = ("Quantity", "Amount", "Rows reported", "Quantity reported", "Entries logged", "Days since expiry")


@dataclass(frozen=True)
class Schedule(Generic[R]):
    """Some rows of a stored table. `where` and `order` are SQL, and never hold a user's text."""

    key: str
    title: str
    about: str
    table: Table[R]
    columns: dict[str, Callable[[R], Cell]]
    order: str
    where: str = "true"

    def cells(self, row: R) -> list[Cell]:
        return [cell(row) for cell in self.columns.values()]


FAULTY_ROWS = Schedule[Problem](
    "faulty-rows",
    "Faulty rows",
    "Every row of the book that could not be used as it stands.",
    PROBLEMS,
    {
        "Where": lambda row: place(row.file, row.sheet, row.row),
        "Column": lambda row: row.column,
        LICENCE: lambda row: row.licence_id,
        "Cause": lambda row: row.cause,
    },
    "file, sheet, row, cause",
)

_PLAY_COLUMNS: dict[str, Callable[[Match], Cell]] = {
    "Outcome": lambda row: in_words(row.outcome),
    LICENCE: lambda row: row.licence_id,
    "Title": lambda row: row.title or row.reported_id,
    "Platform": lambda row: row.platform,
    "Market": lambda row: ", ".join(filter(None, (row.territory, row.medium))),
    "Period": lambda row: period(row.period_start, row.period_end),
    "Quantity": lambda row: row.quantity,
    "Amount": lambda row: row.amount,
    "Currency": lambda row: row.currency,
    "Why": lambda row: " ".join(sentence(words) for words in (row.reason, row.suggestion) if words),
    "Source": lambda row: place(row.file, row.sheet, row.row),
}
UNCOVERED_PLAYS = Schedule[Match](
    "statements",
    "Statements: plays that no grant covers",
    "As the platforms report them. Only a play wholly after the term opens a case; a near match is never assumed.",
    usage_tables.STATEMENT_MATCHES,
    _PLAY_COLUMNS,
    "outcome <> 'AFTER_TERM', outcome, file, sheet, row",
    "kind = 'PLAY' AND outcome <> 'COVERED'",
)
RECONCILIATION = Schedule[Reconciled](
    "reconciliation",
    "Statements beside the desk's log",
    "The two are never added together. Periods in which they differ come first.",
    usage_tables.RECONCILIATION,
    {
        LICENCE: lambda row: row.licence_id,
        "Title": lambda row: row.title,
        "Licensee": lambda row: row.licensee,
        "From": lambda row: row.period_start,
        "To": lambda row: row.period_end,
        "Finding": lambda row: in_words(row.agreement),
        "Rows reported": lambda row: row.reported_rows,
        "Quantity reported": lambda row: row.reported_quantity,
        "Entries logged": lambda row: row.logged_entries,
    },
    "agreement = 'REPORTED_AND_LOGGED', licence_id, period_start",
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
    "source, period_start",
)
STATEMENTS: tuple[Schedule[Any], ...] = (UNCOVERED_PLAYS, RECONCILIATION, MISSING_STATEMENTS)
