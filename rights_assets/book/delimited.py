"""CSV and TSV files as numbered rows. A quote that is never closed spoils its own row and swallows no other."""

import csv
import io
import re
from collections import deque
from collections.abc import Container, Iterator
from itertools import count, islice

from rights_assets import limits
from rights_assets.book.header import HEADER_ROWS, LONGEST_HEADER
from rights_assets.book.layout import header_key
from rights_assets.book.text import encoding_of
from rights_assets.errors import Unusable

Row = tuple[int, list[str]]

DELIMITERS = ",;\t|"
# A delimiter as it stands between cells. Prose puts a space after its commas, and an amount three digits.
BETWEEN_CELLS = {mark: re.compile(rf"[{mark}](?![ \r\n]|\d{{3}}\b)") for mark in DELIMITERS}
UNCLOSED = "a quotation mark opens a cell and nothing closes it, so the row's cells cannot be told apart"

csv.field_size_limit(limits.TABLE_BYTES - 1)


class DelimitedFile:
    """Its delimiter is the one that cuts a row into the most `headers`, which are given by their `header_key`."""

    def __init__(self, data: bytes, file: str, headers: Container[str]) -> None:
        self.faults: dict[int, str] = {}
        self.encoding = encoding_of(data, file)
        self._file = file
        self._lines = io.TextIOWrapper(io.BytesIO(data.removesuffix(b"\x1a")), self.encoding, "replace", newline="")
        self._waiting = deque(islice(self._lines, 2 * HEADER_ROWS))
        self._lines_put_back = self._furthest = 0
        fits = {mark: _best_header(list(self._waiting), mark, headers) for mark in DELIMITERS}
        self.delimiter = max(fits, key=fits.__getitem__)
        self._width = fits[self.delimiter][1]
        self._dialect = csv.reader([], delimiter=self.delimiter, skipinitialspace=True, strict=True).dialect

    def rows(self) -> Iterator[Row]:
        taken: list[str] = []
        reader = csv.reader(self._take(taken), self._dialect)
        for number in count(1):
            taken.clear()
            try:
                cells = next(reader, None)
            except csv.Error:
                cells = None
            if not taken:
                return
            if cells is None or (len(taken) > 1 and self._is_several_rows(cells)):
                self._put_back(taken[1:], number)
                cells, reader = self._with_stray_quotes(taken[0], number), csv.reader(self._take(taken), self._dialect)
            elif len(taken) > limits.ROW_LINES:
                raise Unusable(f"{self._file}:{number}: a cell has more than the limit of {limits.ROW_LINES:,} lines")
            yield number, cells

    def _is_several_rows(self, cells: list[str]) -> bool:
        return holds_rows(cells, self.delimiter, self._width, spills=len(cells) > self._width)

    def _put_back(self, lines: list[str], number: int) -> None:
        self._waiting.extendleft(reversed(lines))
        self._lines_put_back += len(lines)
        self._furthest = max(self._furthest, number + len(lines))
        # A stray quote costs only the lines up to the next one. Quotes that keep reopening would take for ever.
        if self._lines_put_back > 10 * (self._furthest + limits.ROW_LINES):
            raise Unusable(f"{self._file}:{number}: too many quotation marks are left open to tell the rows apart")

    def _take(self, taken: list[str]) -> Iterator[str]:
        """As many lines as a row needs. They are noted in `taken`, in case they must be put back."""
        while line := (self._waiting.popleft() if self._waiting else self._lines.readline()):
            taken.append(line)
            yield line

    def _with_stray_quotes(self, line: str, number: int) -> list[str]:
        """One line whose quotes break the rules. In `"Term" means five years` they are kept as text."""
        as_typed = next(csv.reader([line], self._dialect, quoting=csv.QUOTE_NONE))
        if not any(cell.count('"') % 2 for cell in as_typed):
            return as_typed
        if (
            line.count('"') % 2 == 0
            and len(cells := next(csv.reader([line], self._dialect, strict=False))) == self._width
        ):
            return cells
        self.faults[number] = UNCLOSED
        return [cell.strip('"') for cell in as_typed]


def holds_rows(cells: list[str], delimiter: str, width: int, *, spills: bool = False) -> bool:
    """Whether a cell of several lines is really rows, caught between two stray quotes."""
    return any(
        len(BETWEEN_CELLS[delimiter].findall(cell)) >= (1 if spills else max(width / 2, 2))
        for cell in cells
        if ("\n" in cell or "\r" in cell) and (spills or cell.count(delimiter) >= width - 1)
    )


def _best_header(lines: list[str], delimiter: str, headers: Container[str]) -> tuple[int, int]:
    """Of the row that names the most headers: how many it names, and how many cells it has."""
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    fits = (
        (sum(len(cell) <= LONGEST_HEADER and header_key(cell) in headers for cell in row), len(row)) for row in rows
    )
    return max(fits, default=(0, 0))
