"""A sheet's records, column by column, so that each distinct cell is stored and parsed once."""

import datetime
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import compress
from typing import TypeVar

from rights_assets.book.cell_words import STATUSES, letters
from rights_assets.book.columns import NARROWING, TRACKER
from rights_assets.book.dates import DateOrder, order_for, parse_date
from rights_assets.book.faulty_cells import words_in
from rights_assets.book.header import Header
from rights_assets.book.ids import KnownIds
from rights_assets.book.layout import TableLayout
from rights_assets.book.records import Problem
from rights_assets.book.sheets import Sheet
from rights_assets.book.text import shown, tidy
from rights_assets.rules.records import Status
from rights_assets.rules.scope.vocabulary import Narrowed

Value = TypeVar("Value")


@dataclass
class BookTable:
    """Every list here has one item for each record. A record's `index` is its place in them."""

    sheet: Sheet
    header: Header
    layout: TableLayout
    rows: list[int] = field(default_factory=list)
    cells: dict[str, list[str]] = field(default_factory=dict)  # as written, by our name for the column
    ids: list[str] = field(default_factory=list)
    broken: set[int] = field(default_factory=set)  # rows already reported, whose cells cannot be trusted
    refused: int = 0  # rows with data that did not become records
    problems: list[Problem] = field(default_factory=list)
    date_order: DateOrder | None = None
    proven_orders: Mapping[str, DateOrder | None] = field(default_factory=dict)
    has_odd_ids: bool = False  # some id is not plainly written, so each needs a look
    distinct_cells: dict[str, Collection[str]] = field(default_factory=dict, compare=False)  # filled as needed

    def distinct(self, column: str) -> Collection[str]:
        if column not in self.distinct_cells:
            self.distinct_cells[column] = set(self.cells.get(column, [""]))
        return self.distinct_cells[column]

    def put(self, index: int, column: str, cell: str) -> None:
        self.cells.setdefault(column, self.written(column))[index] = cell
        self.distinct_cells.pop(column, None)

    def refuse_row(self, row: int, cells: Mapping[str, str], cause: str) -> None:
        """Report a row that has data and becomes no record. `cells` are by our names for their columns."""
        lost = self.layout is TRACKER and STATUSES.get(letters(cells.get("status", ""))) is not Status.DEAD
        scope = Narrowed(*(tidy(words_in(cells.get(column, ""))) for column in NARROWING)) if lost else None
        sheet, column = self.sheet, self.header_of("licence_id")
        self.problems.append(Problem(sheet.file, cause, sheet.name, row, column, blocks=True, lost_row=scope))
        self.refused += 1

    def remove(self, indexes: Collection[int], cause: str) -> None:
        """Take these records out, and report each as refused."""
        for index in indexes:
            self.refuse_row(self.rows[index], {column: cells[index] for column, cells in self.cells.items()}, cause)
        removed = set(indexes)
        kept = [index not in removed for index in range(len(self.rows))]
        self.rows, self.ids = list(compress(self.rows, kept)), list(compress(self.ids, kept))
        self.cells = {column: list(compress(cells, kept)) for column, cells in self.cells.items()}

    def written(self, column: str) -> list[str]:
        return self.cells.get(column) or [""] * len(self.rows)

    def header_of(self, column: str) -> str:
        """The desk's own header for a column, or our name for one that the table lacks."""
        return self.header.cells[self.header.kept[column]] if column in self.header.kept else column

    def texts(self, column: str) -> list[str]:
        cells = self.written(column)
        if column not in self.cells:
            return cells
        tidied = {cell: text for cell in self.distinct(column) if (text := tidy(cell)) is not cell}
        return list(map(tidied.get, cells, cells)) if tidied else cells

    def parsed(self, column: str, parse: Callable[[str], Value], *, blocks: bool = True) -> list[Value | None]:
        """Each cell's value. One for which `parse` raises ValueError is None, and is reported."""
        values, causes = self.attempted(column, parse)
        if len(values) == 1 and not causes:  # as for a column that the table lacks
            return [*values.values()] * len(self.rows)
        cells = self.written(column)
        for index in _indexes(cells, causes):
            self.report(index, column, causes[cells[index]], blocks=blocks)
        return list(map(values.get, cells))

    def attempted(self, column: str, parse: Callable[[str], Value]) -> tuple[dict[str, Value], dict[str, str]]:
        """The value of each distinct cell that can be read, and the cause for each that cannot."""
        values, causes = {}, {}
        for cell in self.distinct(column):
            try:
                values[cell] = parse(cell)
            except ValueError as error:
                causes[cell] = str(error)
        return values, causes

    def date(self, cell: str, *, ending: bool = False) -> datetime.date | None:
        order = self.date_order or order_for(cell, self.proven_orders)
        return parse_date(cell, order, self.sheet.epoch, ending=ending)

    def needed_date(self, cell: str) -> datetime.date:
        if (day := self.date(cell)) is None:
            raise ValueError("is missing")
        return day

    def join(self, known: KnownIds) -> None:
        """Spell each id as its licence does. One that could be two licences blocks both."""
        strangers = set(self.ids if self.has_odd_ids else self.distinct("licence_id")).difference(known.ids)
        meant = {written: known.meant_by(written) for written in strangers}
        for index in _indexes(self.ids, meant):
            written, candidates = self.ids[index], meant[self.ids[index]]
            for candidate in candidates:
                self.ids[index] = candidate
                if len(candidates) > 1:
                    self.report(index, "licence_id", f"{shown(written)} could be {' or '.join(candidates)}")
            if len(candidates) > 1:
                self.ids[index] = written
        for index, written in enumerate(self.ids) if self.has_odd_ids else ():
            for candidate in known.rounded_to(written):
                cause = f"{shown(written)} may be {candidate}, mangled by Excel"
                self.note(self.rows[index], cause, self.header_of("licence_id"), candidate, blocks=True)

    def report(self, index: int, column: str, cause: str, *, blocks: bool = True) -> None:
        if (row := self.rows[index]) not in self.broken:
            header = self.header_of(column)
            self.note(row, f"{header} {cause}", header, self.ids[index], blocks=blocks)

    def note(self, row: int, cause: str, column: str = "", licence_id: str = "", *, blocks: bool = False) -> None:
        self.problems.append(Problem(self.sheet.file, cause, self.sheet.name, row, column, licence_id, blocks))


def _indexes(cells: list[str], among: Mapping[str, object]) -> Iterable[int]:
    return [index for index, cell in enumerate(cells) if cell in among] if among else []
