"""Sorting the rows under a header into records, faults, and rows to pass over, such as totals."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from rights_assets import limits
from rights_assets.book.columns import TRACKER
from rights_assets.book.delimited import Row
from rights_assets.book.faulty_cells import fault_in, words_in
from rights_assets.book.header import COMMENT, Header
from rights_assets.book.ids import AS_A_DATE, clean_id
from rights_assets.book.layout import TableLayout, header_key
from rights_assets.book.sheets import Sheet, column_letters
from rights_assets.book.table import BookTable
from rights_assets.book.text import squeeze
from rights_assets.errors import Unusable
from rights_assets.rules.records import place

BATCH_ROWS = 500
GLANCE = 200  # characters: enough of a cell to tell what kind of row it is in
PLAIN_ID = re.compile(rf"(?!(?:{AS_A_DATE.pattern})$|//)[A-Za-z/_-]*+\d[\w/-]*+")
TOTAL = r"(?:grand |sub[- ]?)?totals?"
PLAIN_TOTAL = re.compile(rf"{TOTAL}(?: ?[-–:(].*| for .*)?|sub[- ]?total .*|.* {TOTAL}:?", re.IGNORECASE)
NAMED_TOTAL = re.compile(rf"{TOTAL} .*", re.IGNORECASE)  # "Total EMEA", but also "Total Recall"
FIGURE = re.compile(r"(?:[A-Z]{3}|\W{0,3}) ?\d[\d.,' ]*(?:[A-Za-z]{3,9}|\W{0,3})|[A-Z]{3}|#.*|[-=_ ]+")
DATE_LIKE = re.compile(r"\d\d?\.\d\d?\.\d\d")


def read_table(sheet: Sheet, header: Header, rows: Iterator[Row], layout: TableLayout) -> BookTable:
    """The records in `rows`, which are those below the header."""
    table = BookTable(sheet, header, layout, cells={column: [] for column in header.kept})
    batch = list(islice(rows, BATCH_ROWS))
    sorter = _Sorter(table, layout, batch)
    stored: dict[str, dict[str, str]] = {column: {} for column in header.kept}
    unheaded = {at for at, cell in enumerate(header.cells) if not cell}
    while batch:
        records = sorter.records(batch)
        for column, at in header.kept.items():
            cells = list(map(itemgetter(at), records))
            table.cells[column] += map(stored[column].setdefault, cells, cells)
        for at in sorted(at for at in unheaded if any(cells[at].strip() for cells in records)):
            unheaded.remove(at)
            table.note(header.row, f"column {column_letters(at)} has no header, so it is not read", column_letters(at))
        if batch[-1][0] > limits.TABLE_ROWS:
            raise Unusable(f"{sheet.file} has more than the limit of {limits.TABLE_ROWS:,} rows")
        batch = list(islice(rows, BATCH_ROWS))
    written = table.written("licence_id")
    table.ids = list(map(sorter.cleaned.get, written, written))
    table.has_odd_ids = bool(sorter.cleaned)
    return table


class _Sorter:
    def __init__(self, table: BookTable, layout: TableLayout, sample: list[Row]) -> None:
        self.table, self.layout, self.header = table, layout, table.header
        self.width = len(self.header.cells)
        self.id_at = self.header.positions.get("licence_id")
        self.id_header = "" if self.id_at is None else self.header.cells[self.id_at].lower()
        self.cleaned: dict[str, str] = {}  # the ids that are not written plainly
        # Some programs end every row with a delimiter, and some leave off a row's trailing blanks.
        filled = [cells for _, cells in sample if len(cells) > 1 and any(cells)]
        widths = Counter(map(len, filled))
        self.usual_width = max([self.width, *widths], key=widths.__getitem__)
        short = sum(count for width, count in widths.items() if width < self.width)
        self.ragged = all(cells[-1] for cells in filled) and (short > 1 or not table.sheet.ends_mid_line)

    def records(self, batch: list[Row]) -> list[list[str]]:
        numbers, records = list(map(itemgetter(0), batch)), list(map(itemgetter(1), batch))
        if not self._all_plain(numbers, records):
            kept = [
                (number, record)
                for number, cells in batch
                if (record := cells if self._all_plain([number], [cells]) else self._inspect(number, cells))
            ]
            numbers, records = list(map(itemgetter(0), kept)), list(map(itemgetter(1), kept))
        self.table.rows += numbers
        return records

    def _all_plain(self, numbers: list[int], records: list[list[str]]) -> bool:
        """Whether these rows are records at a glance, as nearly all of a large table's are."""
        if self.id_at is None or not self.table.sheet.faults.keys().isdisjoint(numbers):
            return False
        return set(map(len, records)) == {self.width} and all(
            map(PLAIN_ID.fullmatch, set(map(itemgetter(self.id_at), records)))
        )

    def _inspect(self, number: int, written: list[str]) -> list[str] | None:
        """The row as a record of the header's width, or None where it is not one."""
        cells = (written + [""] * self.width)[: self.width]
        filled = [
            text
            for cell in written
            if (text := squeeze(words_in(cell) or cell)[:GLANCE]) and text.strip("-=_\ufeff\x00")
        ]
        licence_id = ""
        if self.id_at is not None:
            if not cells[self.id_at].strip() and "avail_id" in self.header.positions:
                cells[self.id_at] = cells[self.header.positions["avail_id"]]
            licence_id = self.cleaned[cells[self.id_at]] = clean_id(words_in(cells[self.id_at]))
        if (
            not filled
            or filled[0].startswith(COMMENT)
            or self._is_subtotal(cells, filled, licence_id)
            or self._repeats_header(number, cells, licence_id)
        ):
            return None
        fault = "" if self.id_at is None else fault_in(cells[self.id_at])
        if len(filled) == 1 and self.width > 1 and not fault and self._is_heading(cells, licence_id):
            cause = "the row has only one cell, so it is taken for a heading or a remark"
            self.table.note(number, cause, "" if self.id_at is None else self.header.cells[self.id_at])
            self.table.refused += 1
            return None
        # A tracker's row with a blank id may continue the deal above, which is settled once all its rows are in.
        if not licence_id and (fault or ("licence_id" in self.layout.required and self.layout is not TRACKER)):
            cause = f"{self.table.header_of('licence_id')} {fault}" if fault else "the row has no licence id"
            self.table.refuse_row(number, self.header.by_column(cells), cause)
            return None
        if cause := self.table.sheet.faults.get(number) or self._shifted(written):
            self.table.note(number, cause, licence_id=licence_id, blocks=True)
            self.table.broken.add(number)
            return self._salvage(cells, len(written))
        return cells

    def _is_heading(self, cells: list[str], licence_id: str) -> bool:
        """A lone cell is one, unless it is an id, or a title that may continue the deal above."""
        if licence_id:
            return " " in licence_id or not re.search(r"\d", licence_id)
        positions = self.header.positions
        return not ("licensee" in positions and "title" in positions and cells[positions["title"]].strip())

    def _is_subtotal(self, cells: list[str], filled: list[str], licence_id: str) -> bool:
        positions = self.header.positions
        title = squeeze(cells[positions["title"]]) if "title" in positions else ""
        labels = [t for t in filled if PLAIN_TOTAL.fullmatch(t) or (t != title and NAMED_TOTAL.fullmatch(t))]
        if not labels or (licence_id and (licence_id not in labels or re.fullmatch(r"\S*\d\S*", licence_id))):
            return False
        if any(DATE_LIKE.match(text) for text in filled):
            return False
        words = [text for text in filled if text not in labels and not FIGURE.fullmatch(text)]
        dated = any(cells[positions[column]].strip() in words for column in self.layout.dates if column in positions)
        return len(words) <= 1 and not dated  # one word may name the group

    def _repeats_header(self, number: int, cells: list[str], licence_id: str) -> bool:
        if not licence_id or licence_id.lower() != self.id_header:
            return False
        for at in self.header.positions.values():
            if cells[at].strip() and header_key(words_in(cells[at])) != header_key(self.header.cells[at]):
                where = place(self.table.sheet.file, self.table.sheet.name, number)
                raise Unusable(f"{where}: a second header differs from the first; give each table its own tab")
        return True

    def _shifted(self, cells: list[str]) -> str:
        spills = any(cell.strip() for cell in cells[self.width :])
        if not spills and (len(cells) in (self.width, self.usual_width) or (self.ragged and len(cells) < self.width)):
            return ""
        hint = "a delimiter inside a cell needs quotes round it" if len(cells) > self.width else "one may be missing"
        return f"the row has {len(cells)} cells under a header of {self.width}, so they are shifted; {hint}"

    def _salvage(self, cells: list[str], written_width: int) -> list[str]:
        """Only what names the row, and not even its title where a note or a contact may have slid into that."""
        positions = self.header.positions
        private = min((positions[column] for column in self.layout.private if column in positions), default=None)
        safe = self.width if private is None else private - max(self.width - written_width, 0)
        title_at = positions.get("title", safe)
        return [cell if at == self.id_at or at == title_at < safe else "" for at, cell in enumerate(cells)]
