"""CSV and TSV text as rows. A quote that is never closed spoils its own row and swallows no other."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rights_assets import limits
from rights_assets.book.text import open_text
from rights_assets.errors import Unusable

Row = tuple[int, list[str]]

DELIMITERS = ",;\t|"
SAMPLE_LINES = 60
DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
TIGHT = {mark: re.compile(rf"[{mark}](?![ \r\n]|\d{{3}}\b)") for mark in DELIMITERS}
UNCLOSED = "a quotation mark opens a cell and nothing closes it, so the row's cells cannot be told apart"

csv.field_size_limit(limits.TABLE_BYTES - 1)


class DelimitedFile:
    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        self._lines_put_back = 0
        self.faults: dict[int, str] = {}
        self._lines = open_text(data)
        sample = list(islice(self._lines, SAMPLE_LINES))
        self.delimiter, self._width = _dialect(sample)
        self._put_back = sample[::-1]
        self._rules = csv.reader([], delimiter=self.delimiter, skipinitialspace=True, strict=True).dialect

    def rows(self) -> Iterator[Row]:
        number, delimiter, put_back, lines = 0, self.delimiter, self._put_back, self._lines
        while line := (put_back.pop() if put_back else lines.readline()):
            number += 1
            yield number, self._quoted(line, number) if '"' in line else line.rstrip("\r\n\x1a").split(delimiter)

    def _quoted(self, line: str, number: int) -> list[str]:
        taken: list[str] = []
        try:
            cells = next(csv.reader(self._starting_with(line, taken), self._rules))
            if not taken or not holds_rows(cells, self.delimiter, self._width, spills=len(cells) > self._width):
                return cells
        except csv.Error:
            pass
        self._put_back.extend(reversed(taken))
        self._lines_put_back += len(taken)
        # A stray quote costs only the lines up to the next one. Quotes that keep reopening would take for ever.
        if self._lines_put_back > 10 * (number + limits.ROW_LINES):
            raise Unusable(f"{self._file}:{number}: too many quotation marks are left open to tell the rows apart")
        return self._as_typed(line, number)

    def _starting_with(self, line: str, taken: list[str]) -> Iterator[str]:
        """`line`, then as many more as its row needs. Those are noted in `taken`, in case they must be put back."""
        yield line
        while len(taken) < limits.ROW_LINES:
            if not (line := self._put_back.pop() if self._put_back else self._lines.readline()):
                return
            taken.append(line)
            yield line

    def _as_typed(self, line: str, number: int) -> list[str]:
        """One line whose quotes break the CSV rules, as in `"Term" means five years`. They are kept as text."""
        mark = re.escape(self.delimiter)
        cells = []
        for found in re.finditer(
            rf' *"((?:[^"]|"")*+)" *{mark}|([^{mark}]*){mark}', line.rstrip("\r\n") + self.delimiter
        ):
            quoted, plain = found.groups()
            if plain and plain.lstrip().startswith('"') and plain.count('"') % 2:
                self.faults[number] = UNCLOSED
                plain = plain.replace('"', "", 1)
            cells.append(plain if quoted is None else quoted.replace('""', '"'))
        return cells


def holds_rows(cells: list[str], delimiter: str, width: int, *, spills: bool = False) -> bool:
    """Whether a cell of several lines is really rows, caught between two stray quotes. Prose spaces its commas."""
    for cell in cells:
        if ("\n" in cell or "\r" in cell) and (spills or cell.count(delimiter) >= width - 1):
            tight = len(TIGHT[delimiter].findall(cell))
            if tight >= (1 if spills else max(width / 2, 2)):
                return True
    return False


def _dialect(sample: list[str]) -> tuple[str, int]:
    """The delimiter, and the usual number of cells. A header's cells are short, and the rows below it match it."""
    declared = DECLARED.fullmatch(sample[0]) if sample else None
    fits = []
    for delimiter in declared[1] if declared and declared[1] in DELIMITERS else DELIMITERS:
        rows = [row for row in csv.reader(sample, delimiter=delimiter, skipinitialspace=True) if len(row) > 1]
        widths = Counter(map(len, rows))
        headers = [len(row) for row in rows if all(len(cell) < 60 for cell in row) and not _has_other(row, delimiter)]
        width = max(headers or widths or [1], key=lambda width: (widths[width] * (width - 1), width))
        fits.append((bool(headers), max(headers, default=0) + widths[width] * (width - 1), delimiter, width))
    *_, delimiter, width = max(fits, key=lambda fit: fit[:2])
    return delimiter, width


def _has_other(cells: list[str], delimiter: str) -> bool:
    """Whether another delimiter would cut the row into more cells."""
    return any(sum(cell.count(other) for cell in cells) >= len(cells) for other in DELIMITERS if other != delimiter)
