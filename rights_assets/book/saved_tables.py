"""The tables that the page saves in the book. Rows are only ever added, and the desk may still edit them in Excel."""

import csv
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Protocol

from rights_assets.book.folder import table_files
from rights_assets.book.header import find_header
from rights_assets.book.layout import TableLayout
from rights_assets.book.read_tables import read_tables
from rights_assets.book.records import Book
from rights_assets.book.settings import load_settings
from rights_assets.book.sheets import read_sheets
from rights_assets.book.table import BookTable
from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place

YES = "yes"
LOCK_FILE = ".saving.lock"
LOCK_SECONDS = 30
# An apostrophe before such a cell keeps a spreadsheet from running it. One before an apostrophe keeps that exact.
FORMULA = re.compile(r"'*[\s=+\-@＝＋－＠]")


class DateReader(Protocol):
    """`parse_date`, with the order of day and month settled. Only an `ending` may be perpetuity."""

    def __call__(self, cell: str, /, *, ending: bool = False) -> date | None: ...


class BadCell(ValueError):
    """A cell of a table, or a field of a form, that cannot be used. `cause` reads on from the column's label."""

    def __init__(self, column: str, cause: str) -> None:
        super().__init__(f"{column} {cause}")
        self.column, self.cause = column, cause


@contextmanager
def blaming(column: str) -> Iterator[None]:
    """Raise a parser's ValueError as a fault in `column`."""
    try:
        yield
    except ValueError as error:
        raise BadCell(column, str(error)) from None


def tables_in(folder: Path, layout: TableLayout) -> list[BookTable]:
    """The table as it stands in the book now, which may be later than the last run."""
    settings = load_settings(folder)
    return [table for path in table_files(folder, layout) for table in read_tables(path, layout, settings, Book())]


def rows_of(table: BookTable, layout: TableLayout) -> list[dict[str, str]]:
    """Each row's cells by column, exactly as they were given to `append_rows`."""
    columns = [map(_unguarded, table.written(column)) for column in layout.columns]
    return [dict(zip(layout.columns, cells, strict=True)) for cells in zip(*columns, strict=True)]


@contextmanager
def saving_in(folder: Path) -> Iterator[None]:
    """Hold the book against other writers. Any failure is an Unusable that says what to do about it."""
    from filelock import FileLock, Timeout

    if not folder.is_dir():
        raise Unusable(f"The book is no longer at {folder}. If it was moved or renamed, open the page on it there.")
    try:
        with FileLock(folder / LOCK_FILE, timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise Unusable("Something else is still being saved in the book. Try again.") from None
    except OSError as error:
        name = Path(error.filename).name if error.filename else "the book"
        raise Unusable(f"{error.strerror}: {name}. Close it if Excel has it open, and try again.") from error


def append_rows(folder: Path, layout: TableLayout, added: Sequence[Mapping[str, str]]) -> None:
    """Add all the rows or none, inside `saving_in`. A workbook is left as it is, and a CSV is written beside it."""
    texts = [path for path in table_files(folder, layout) if path.suffix.lower() != ".xlsx"]
    path = texts[-1] if texts else folder / f"{layout.name}.csv"
    rows, delimiter = _existing_rows(path) if texts else ([], ",")
    if not any(cell.strip() for row in rows for cell in row):
        rows, delimiter = [list(layout.columns)], "\t" if path.suffix.lower() == ".tsv" else ","
    header = find_header(list(enumerate(rows)), layout, load_settings(folder).columns)
    if header is None or header.missing or header.questions:
        raise Unusable(f"{path.name} has no usable header. `rights check` says why.")
    width, new = len(header.cells), [column for column in layout.columns if column not in header.positions]
    for at in range(header.row, len(rows) if new else 0):
        rows[at] += new if at == header.row else [""] * len(new)
    ours = {at: column for column, at in header.positions.items()} | dict(enumerate(new, width))
    rows += ([_guarded(cells.get(ours.get(at, ""), "")) for at in range(width + len(new))] for cells in added)
    _replace(path, rows, delimiter)


def _existing_rows(path: Path) -> tuple[list[list[str]], str]:
    sheet = next(read_sheets(path))
    if not sheet.delimiter:
        raise Unusable(f"{path.name} is a workbook under another name. Rename it to end in .xlsx.")
    return [cells for _, cells in sheet.rows], sheet.delimiter


def _replace(path: Path, rows: list[list[str]], delimiter: str) -> None:
    """Write beside the table and rename over it, so that a kill leaves the old table or the new."""
    with renamed_into_place(path) as scratch:
        # Excel takes a CSV for UTF-8 only where it has the byte-order mark.
        with scratch.open("w", encoding="utf-8-sig", errors="replace", newline="") as out:
            csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
        if path.exists():
            shutil.copymode(path, scratch)


def _guarded(text: str) -> str:
    return "'" + text if FORMULA.match(text) else text


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA.match(cell) else cell
