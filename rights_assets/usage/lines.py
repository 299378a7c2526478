"""One sheet of a statement as lines, through its source's mapping. A row that cannot be read is still a line."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from typing import TypeVar

from rights_assets import limits
from rights_assets.book.dates import DateOrder, order_for, parse_date, proven_orders
from rights_assets.book.delimited import Row
from rights_assets.book.faulty_cells import fault_in
from rights_assets.book.header import Header, find_header
from rights_assets.book.ids import clean_id
from rights_assets.book.layout import TableLayout
from rights_assets.book.money import TypedAmount, currency_in, parse_money, proven_decimal_mark
from rights_assets.book.rows import PLAIN_TOTAL, TOTAL
from rights_assets.book.sheets import Sheet
from rights_assets.book.tabs import opening_rows
from rights_assets.book.text import shown, squeeze
from rights_assets.errors import Unusable
from rights_assets.rules.scope.seasons import seasons_in
from rights_assets.usage.headers import ALWAYS_READ, everyday_columns, recognised_mapping
from rights_assets.usage.kinds import Kinds
from rights_assets.usage.mappings import DATING, StatementSource
from rights_assets.usage.periods import Period, parse_period
from rights_assets.usage.records import LineKind, StatementLine

Value = TypeVar("Value")
Cells = dict[str, str]  # by our name for the column

TOTAL_ALONE = re.compile(rf"{TOTAL}:?", re.IGNORECASE)
FOOTER = re.compile(
    rf"(?:{TOTAL}[_ ](?:of )?(?:rows|records|lines|amounts?|units|quantity|streams|plays|views|revenue|royalt(?:y|ies))"
    r"|(?:row|record|line)[_ ]?count|(?:number|no\.?) of (?:rows|records|lines)|end of (?:report|statement|file)|eof)"
    r"\b[\W\d]*",
    re.IGNORECASE,
)
FOOTER_CELLS = 3  # a label, a figure and its currency


def lines_of(sheet: Sheet, name: str, source: StatementSource, date_order: DateOrder | None) -> list[StatementLine]:
    """Raises Unusable where the sheet holds something, but not this source's layout."""
    if not (opening := opening_rows(sheet)):
        return []
    if sheet.hidden:
        raise Unusable("this tab is hidden, so it is not read; unhide it if its rows count")
    source = source if source.columns else _with_everyday_columns(opening, name, source)
    header = _header(opening, name, source)
    # A title above the header is furniture, but a row as full as the header is a record that a sort has moved there.
    full = sum(map(bool, header.cells))
    above = [row for row in opening if row[0] < header.row and sum(bool(cell.strip()) for cell in row[1]) >= full]
    below = chain((row for row in opening if row[0] > header.row), sheet.rows)
    rows = [row for row in chain(above, below) if _holds_data(row[1], header)]
    if len(rows) > limits.TABLE_ROWS:
        raise Unusable(f"it has more than the limit of {limits.TABLE_ROWS:,} rows")
    reader = _Reader(sheet, header, rows, name, source, source.date_order or date_order)
    return [reader.line(number, cells) for number, cells in rows]


def _with_everyday_columns(opening: Sequence[Row], name: str, source: StatementSource) -> StatementSource:
    if (columns := recognised_mapping(opening)) is None:
        raise Unusable(
            "it is not read, as no row has everyday headers for a title and a date of use; name its headers under "
            f"[statements.{name}.columns] in book.toml"
        )
    if source.platform.strip():  # a column called Platform may then hold an app or a device
        columns = {header: column for header, column in columns.items() if column != "platform"}
    elif "platform" not in columns.values():
        raise Unusable(f'it is not read, as it names no licensee; under [statements.{name}] put platform = "Its name"')
    return source.model_copy(update={"columns": columns})


def _header(opening: Sequence[Row], name: str, source: StatementSource) -> Header:
    # The layout knows only the mapped headers, so that a column called Date is never taken for the date of use.
    header = find_header(opening, TableLayout(name, dict.fromkeys(source.columns, ""), tuple(source.columns)), {})
    if header is None or header.missing:
        missing = ", ".join(map(shown, header.missing if header else source.columns))
        raise Unusable(f"it is not read, as it lacks {missing}, which [statements.{name}.columns] in book.toml names")
    if header.questions:
        raise Unusable("it is not read, as two of its columns have a header that the mapping names; rename one")
    return header


def _holds_data(cells: list[str], header: Header) -> bool:
    at = next(iter(header.positions.values()))
    if at < len(cells) and cells[at].strip() == header.cells[at]:
        return any(squeeze(cell) != name for cell, name in zip(cells, header.cells, strict=False))
    return any(cell.strip("-=_ \t\r\n\u00a0\ufeff\x00") for cell in cells)


class _Reader:
    """Each distinct cell is parsed once."""

    def __init__(
        self, sheet: Sheet, header: Header, rows: list[Row], name: str, source: StatementSource, order: DateOrder | None
    ) -> None:
        self.sheet, self.name, self.source, self.order = sheet, name, source, order
        self.positions = {source.columns[written]: at for written, at in header.positions.items()}
        for column, written_as in everyday_columns(header.cells).items():
            if column in ALWAYS_READ and (at := header.cells.index(written_as)) not in self.positions.values():
                self.positions.setdefault(column, at)
        self.headers = {column: header.cells[at] for column, at in self.positions.items()}
        self.currency = source.currency or currency_in(self.headers.get("amount", ""))
        self.width = len(header.cells)
        # Some programs end every row with a delimiter, and some leave off a row's trailing blanks.
        widths = Counter(len(cells) for _, cells in rows)
        self.usual_width = max([self.width, *widths], key=widths.__getitem__)
        self.ragged = all(cells[-1] for _, cells in rows if len(cells) > 1)

        def written(*columns: str) -> set[str]:
            places = [self.positions[column] for column in columns if column in self.positions]
            return {cells[at] for at in places for _, cells in rows if at < len(cells)}

        self.dating = [column for column in DATING if column in self.positions]
        self.orders = proven_orders(written(*self.dating))
        self.decimal_mark = proven_decimal_mark(written("quantity", "amount") - sheet.numbers)
        self.kinds = Kinds(name, source, sheet.name)
        self.text, self.id = cache(squeeze), cache(clean_id)
        self.period, self.figure = cache(self._period), cache(self._figure)

    def line(self, number: int, written: list[str]) -> StatementLine:
        cells = {column: self.text(written[at]) if at < len(written) else "" for column, at in self.positions.items()}
        if self._is_total(cells, written):
            return self._bare(number, cells, LineKind.TOTAL, "it totals other rows")
        try:
            if fault := self.sheet.faults.get(number) or self._shifted(written):
                raise ValueError(fault)
            return self._read(number, cells)
        except ValueError as error:
            return self._bare(number, cells, LineKind.UNREADABLE, str(error))

    def _read(self, number: int, cells: Cells) -> StatementLine:
        source = self.source
        for column, cell in cells.items():
            if cell.startswith("#") and (fault := fault_in(cell)):
                raise ValueError(f"{self.headers[column]} {fault}")
        periods = [self._cell(self.period, column, cells) for column in self.dating]
        start, end = periods[0].start, periods[-1].end
        if end < start:
            raise ValueError(f"the period ends on {end}, before it starts on {start}")
        count, money = self._cell(self.figure, "quantity", cells), self._cell(self.figure, "amount", cells)
        quantity, amount = count.amount if count else None, money.amount if money else None
        kind, remark = self.kinds.of(cells.get("type", ""), quantity, amount)
        return StatementLine(
            file=self.sheet.file,
            sheet=self.sheet.name,
            row=number,
            source=self.name,
            platform=cells.get("platform") or source.platform,
            reported_id=self.id(cells.get("licence_id", "")),
            title_id=self.id(cells.get("title_id", "")),
            title=cells.get("title", ""),
            territory=cells.get("territory") or source.territory,
            medium=cells.get("medium") or source.medium,
            period_start=start,
            period_end=end,
            quantity=quantity,
            amount=amount,
            currency=(cells.get("currency") or (money and money.currency) or self.currency).upper(),
            kind=kind,
            remark=remark,
            season=self._season(cells.get("season", "")),
            episode=self.id(cells.get("episode", "")),
            channel=cells.get("channel", ""),
        )

    def _season(self, cell: str) -> str:
        """A column called Series may hold a name, so it counts unmapped only where it reads as a season."""
        return self.id(cell) if "season" in self.source.columns.values() or not seasons_in(cell).unknown else ""

    def _bare(self, number: int, cells: Cells, kind: LineKind, remark: str) -> StatementLine:
        where, title = (self.sheet.file, self.sheet.name, number), cells.get("title", "")
        return StatementLine(*where, self.name, self.source.platform, title=title, kind=kind, remark=remark)

    def _cell(self, parse: Callable[[str, str], Value], column: str, cells: Cells) -> Value:
        try:
            return parse(cells.get(column, ""), column)
        except ValueError as error:
            raise ValueError(f"{self.headers[column]} {error}") from None

    def _period(self, cell: str, column: str) -> Period:
        return parse_period(
            cell, column, lambda day: parse_date(day, self.order or order_for(day, self.orders), self.sheet.epoch)
        )

    def _figure(self, cell: str, column: str) -> TypedAmount | None:
        figure = parse_money(cell, "." if cell in self.sheet.numbers else self.decimal_mark)
        if figure and figure.currency and column == "quantity":
            raise ValueError(f"{shown(cell)} is money, not a quantity")
        return figure

    def _is_total(self, cells: Cells, written: list[str]) -> bool:
        """A dated row with a title is a record, even if the title is Total Recall, unless another cell says Total."""
        if any(TOTAL_ALONE.fullmatch(cell) for column, cell in cells.items() if column != "title"):
            return True
        if (
            FOOTER.fullmatch(next(filter(None, map(self.text, written)), "")[:99])
            and sum(map(bool, written)) <= FOOTER_CELLS
        ):
            return True
        return not cells[self.dating[0]] and any(PLAIN_TOTAL.fullmatch(squeeze(cell)[:99]) for cell in written)

    def _shifted(self, cells: list[str]) -> str:
        size = len(cells)
        fits = size in (self.width, self.usual_width) or (self.ragged and size < self.width)
        if fits and not any(map(str.strip, cells[self.width :])):
            return ""
        return f"the row has {size} cells under a header of {self.width}, so they may be shifted"
