"""The two kinds of list that a view is made of: a listing of grants, and a schedule of any other stored rows."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import Any, Generic

from rights_assets.reports import desk_words
from rights_assets.reports.lines import Line
from rights_assets.store.columns import R
from rights_assets.store.table import Table

Cell = str | int | Decimal | date | None

BY_DATE = "due NULLS LAST, value DESC NULLS LAST"


class LineSource(StrEnum):
    """The relation that a listing chooses its lines from."""

    GRANTS = "lines"
    DUE = "due_lines"
    RETURNS = "returning_lines"
    COMPARED = "compared_lines"


@dataclass(frozen=True, eq=False)
class Listing:
    """One list of grants. `where`, `due`, `order` and `alike` are SQL over its source, and never hold a user's text."""

    key: str
    title: str
    about: str
    where: str
    says: Callable[[Line], str] = desk_words.where_it_stands
    due: str = "term_ends_on"
    due_name: str = "Term ends"
    order: str = BY_DATE
    source: LineSource = LineSource.GRANTS
    alike: str = ""  # grants of one deal that agree in these columns are one row; blank gives each grant a row
    part_of: "Listing | None" = None  # the list that also holds all of its rows


@dataclass(frozen=True, eq=False)
class Schedule(Generic[R]):
    """Some rows of a stored table. `order`, `searched` and `where` are SQL, and never hold a user's text."""

    key: str
    title: str
    about: str
    table: Table[R]
    columns: dict[str, Callable[[R], Cell]]
    order: str
    searched: str  # the columns in which a search looks
    where: str = "true"
    ids: tuple[str, ...] = ("licence_id",)  # the columns that name a grant or a deal
    territory: str = ""  # the column that gives a row's own territory
    says: Callable[[R], str] = str  # a row in one sentence, where there is no room for a table
    cause: str = ""  # rows that agree in these columns have one cause, which a summary gives once

    def cells(self, row: R) -> list[Cell]:
        return [cell(row) for cell in self.columns.values()]


AnyList = Listing | Schedule[Any]


@dataclass(frozen=True, eq=False)
class View:
    """One tab of the page, and one chapter of the report."""

    key: str
    title: str
    about: str
    shown: tuple[AnyList, ...]  # the view's count is the sum of these
    further: tuple[AnyList, ...] = ()  # listed on the page only when asked for
    counted_as: Listing | None = None  # the same rows as `shown`, where those are slow to sort into their lists

    @property
    def lists(self) -> tuple[AnyList, ...]:
        return (*self.shown, *self.further)

    @property
    def listings(self) -> list[Listing]:
        """Its lists of grants, without those that only repeat a part of another."""
        return [each for each in self.lists if isinstance(each, Listing) and each.part_of is None]
