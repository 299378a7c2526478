"""Choosing the tabs of a file that hold a table, and reading each."""

from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from rights_assets import limits
from rights_assets.book.columns import IGNORE, INSTRUMENTS, LAYOUTS, TRACKER, Layout
from rights_assets.book.dates import proven_orders
from rights_assets.book.delimited import Row
from rights_assets.book.folder import table_files as table_files
from rights_assets.book.header import HEADER_ROWS, Header, find_header
from rights_assets.book.records import Book, Problem
from rights_assets.book.rows import read_table
from rights_assets.book.settings import SETTINGS_FILE, BookSettings
from rights_assets.book.sheets import Sheet, sheets_of
from rights_assets.book.table import Table
from rights_assets.book.text import fingerprint, read_bytes, shown
from rights_assets.errors import Unusable
from rights_assets.rules.records import place

BULK_BYTES = limits.MB  # below this, importing Arrow costs more than it saves


def read_tables(path: Path, layout: Layout, settings: BookSettings, book: Book) -> list[Table]:
    """One table for each tab that holds one. The file, and any tab left unread, are noted in `book`.

    Every table has `layout`, except the tracker's tabs that the settings name as holding instruments.
    """
    data = read_bytes(path, limits.TABLE_BYTES)
    book.files.append(fingerprint(path.name, data))
    chosen = _chosen_tabs(settings) if layout is TRACKER else {}
    tables, unread, names = [], [], []
    for sheet in sheets_of(data, path.name, settings.columns):
        names.append(sheet.name)
        named = chosen.get(_tab_key(sheet.name))
        if not (opening := opening_rows(sheet)):
            continue
        if layout is TRACKER and settings.sheets and sheet.name and not named:
            unread.append(Problem(sheet.file, f"this tab is not read, as {SETTINGS_FILE} does not list it", sheet.name))
            continue
        header = find_header(opening, named or layout, settings.columns)
        if cause := _lacks_header(header, named) if named else why_unread(sheet, header, layout):
            lost = header is not None and bool(header.missing) and len(header.positions) > 2
            unread.append(Problem(sheet.file, cause, sheet.name, header.row if header else 0, blocks=lost))
            if named:
                raise Unusable(str(unread[-1]))
        elif header:
            if header.questions:
                raise Unusable(f"{place(sheet.file, sheet.name, header.row)}: " + "; ".join(header.questions))
            tables.append(_read(data, sheet, header, opening, named or layout))
    if any(names) and (absent := sorted(chosen.keys() - set(map(_tab_key, names)))):
        tabs = ", ".join(map(shown, names))
        raise Unusable(f"{SETTINGS_FILE} names the tab {shown(absent[0])}, but the tabs of {path.name} are {tabs}")
    if not any(table.layout is layout for table in tables):
        if unread:
            raise Unusable(str(max(unread, key=lambda problem: (problem.blocks, problem.row > 0))))
        if layout is TRACKER:
            raise Unusable(f"{path.name} is empty; it needs at least a header with the required column licence_id")
        unread = [Problem(path.name, "this file is empty, without even a header")]
    book.problems += unread
    _settle_date_order(tables, settings)
    return tables


def _chosen_tabs(settings: BookSettings) -> dict[str, Layout]:
    chosen = dict.fromkeys(map(_tab_key, settings.sheets or ()), TRACKER)
    return chosen | dict.fromkeys(map(_tab_key, settings.instrument_sheets or ()), INSTRUMENTS)


def _tab_key(name: str) -> str:
    return name.strip().casefold()


def opening_rows(sheet: Sheet) -> list[Row]:
    """The first rows that hold anything, taken from the sheet. The header is among them."""
    return list(islice((row for row in sheet.rows if any(map(str.strip, row[1]))), HEADER_ROWS))


def why_unread(sheet: Sheet, header: Header | None, layout: Layout) -> str:
    """Why a sheet does not hold this table, or "" where it does."""
    if sheet.hidden:
        return "this tab is hidden, so it is not read; unhide it if its rows count"
    if (name := sheet.name.strip().lower()) != layout.name and name in [other.name for other in LAYOUTS]:
        return f"this tab is not read as part of the {layout.name} table; save it as {name}.xlsx"
    return _lacks_header(header, layout)


def _lacks_header(header: Header | None, layout: Layout) -> str:
    if header and (not header.missing or (header.questions and len(header.positions) > 1)):
        return ""
    column = header.missing[0] if header else layout.required[0]
    unknown = ", ".join(shown(header.cells[at]) for at in header.unknown[:12]) if header else ""
    return (
        f"no header names the required column {column}, so nothing here is read; under [columns] in book.toml "
        f'put "Your header" = "{column}"' + (f" (headers not known: {unknown})" if unknown else "")
    )


def _read(data: bytes, sheet: Sheet, header: Header, opening: list[Row], layout: Layout) -> Table:
    table = None
    if sheet.delimiter and len(data) >= BULK_BYTES:
        from rights_assets.book.bulk import read_in_bulk

        table = read_in_bulk(data, sheet, header, layout)
    if table is None:
        table = read_table(sheet, header, chain((row for row in opening if row[0] > header.row), sheet.rows), layout)
    _report_rows_above(table, opening)
    for at in header.unknown:
        name = header.cells[at]
        advice = f'name it under [columns] in book.toml, or put "{name}" = "{IGNORE}" there'
        table.note(header.row, f"the header {shown(name)} is not known, so its column is not read; {advice}", name)
    return table


def _report_rows_above(table: Table, opening: Iterable[Row]) -> None:
    """A title above the header is furniture, but a full row is a record that a sort has moved there."""
    for number, cells in opening:
        filled = [cell for cell in cells if cell.strip()]
        full = len(filled) > max(2, len(table.header.cells) / 2) and any(cell.strip()[0].isdigit() for cell in filled)
        if number < table.header.row and full:
            table.note(number, "this row stands above the header, so it is not read", blocks=True)
            table.refused += 1


def _settle_date_order(tables: list[Table], settings: BookSettings) -> None:
    """The setting decides, else what the tab's own dates prove, else what the whole file's do."""
    dates = [set(chain.from_iterable(table.cells.get(column, ()) for column in table.layout.dates)) for table in tables]
    in_file = proven_orders(chain.from_iterable(dates)) if len(tables) > 1 else {}
    for table, cells in zip(tables, dates, strict=True):
        proven = proven_orders(cells)
        table.date_order, table.proven_orders = settings.date_order, in_file | proven
        if settings.date_order and proven.get("/", settings.date_order) != settings.date_order:
            cause = f'some dates here cannot be in date_order "{settings.date_order}"; check those that could be either'
            table.note(table.header.row, cause)
