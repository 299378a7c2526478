"""Reading a file as tables, one for each of its tabs, and noting what in them cannot be trusted."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path

from rights_assets import limits
from rights_assets.book.cell_words import OUR_WORDS, letters
from rights_assets.book.columns import ACTIVITY, IGNORE, INSTRUMENTS, TRACKER
from rights_assets.book.dates import proven_orders
from rights_assets.book.faulty_cells import STRUCK, fault_in, words_in
from rights_assets.book.header import Header
from rights_assets.book.ids import is_rounded, may_be_a_date
from rights_assets.book.layout import TableLayout
from rights_assets.book.records import Book, Problem
from rights_assets.book.rows import read_table
from rights_assets.book.settings import BookSettings
from rights_assets.book.sheets import Row
from rights_assets.book.table import BookTable
from rights_assets.book.tabs import Tab, sort_tabs
from rights_assets.book.text import fingerprint, read_bytes, shown
from rights_assets.errors import Unusable
from rights_assets.rules.records import place
from rights_assets.rules.scope.vocabulary import Narrowed

BULK_BYTES = limits.MB  # below this, importing Arrow costs more than it saves
NAMING = ("licence_id", "title", "licensee")
SCOPE = ("season", "territory", "media", "language", "direction", "status")


def read_tables(path: Path, layout: TableLayout, settings: BookSettings, book: Book) -> list[BookTable]:
    """One table for each tab that holds one. The file, and any tab left unread, are noted in `book`."""
    data = read_bytes(path, limits.TABLE_BYTES)
    book.files.append(fingerprint(path.name, data))
    tables, unread = [], []
    for tab in sort_tabs(data, path.name, layout, settings):
        row = tab.header.row if tab.header else 0
        if tab.why_unread or not tab.header:
            lost = Narrowed() if tab.lacks_only_an_id and layout is TRACKER else None
            unread.append(Problem(path.name, tab.why_unread, tab.sheet.name, row, "", "", tab.lacks_only_an_id, lost))
            if tab.named:
                raise Unusable(str(unread[-1]))
        elif tab.header.questions:
            raise Unusable(f"{place(path.name, tab.sheet.name, row)}: " + "; ".join(tab.header.questions))
        else:
            tables.append(_read(data, tab, tab.header))
    if not any(table.layout is layout for table in tables):
        if unread:
            raise Unusable(str(max(unread, key=lambda problem: (problem.blocks, problem.row > 0))))
        if layout is TRACKER:
            raise Unusable(f"{path.name} is empty; it needs at least a header with the required column licence_id")
        unread = [Problem(path.name, "this file is empty, without even a header")]
    book.problems += unread + (_columns_gone(tables, settings) if layout is TRACKER else [])
    _settle_date_order(tables, settings)
    for table in tables if settings.words and not layout.saved_by_page else ():
        _translate_words(table, settings.words)
    return tables


def _columns_gone(tables: list[BookTable], settings: BookSettings) -> list[Problem]:
    """Each column that [columns] gives the tracker, and that it has lost. Its rows would read as blank there."""
    own = TRACKER.columns.keys() - INSTRUMENTS.columns.keys() - ACTIVITY.columns.keys()
    gone = own.difference(*(table.cells for table in tables))
    advice = "so every row counts as blank there; put the column back, or take its line out of [columns]"
    return [
        Problem(tables[0].sheet.file, f"book.toml names the header {shown(header)}, which no tab has, {advice}")
        for header, column in settings.columns.items()
        if column in gone
    ]


def _read(data: bytes, tab: Tab, header: Header) -> BookTable:
    table, sheet = None, tab.sheet
    if sheet.delimiter and len(data) >= BULK_BYTES:
        from rights_assets.book.bulk import read_in_bulk

        table = read_in_bulk(data, sheet, header, tab.layout)
    if table is None:
        rows = chain((row for row in tab.opening if row[0] > header.row), sheet.rows)
        table = read_table(sheet, header, rows, tab.layout)
    _report_rows_above(table, tab.opening)
    for at in header.unknown:
        name = header.cells[at]
        advice = f'name it under [columns] in book.toml, or put "{name}" = "{IGNORE}" there'
        fate = (
            "its cells are read only as part of the clause or holdback"
            if at in header.related
            else "its column is not read"
        )
        cause = f"the header {shown(name)} is not known, so {fate}; {advice}"
        unread = table.layout is TRACKER and at not in header.related
        table.problems.append(Problem(sheet.file, cause, sheet.name, header.row, name, unread_column=unread))
    for remark in sheet.remarks:
        table.note(header.row, remark)
    _clear_faulty_cells(table)
    _report_mangled_ids(table)
    if sheet.ends_mid_line and table.rows:
        _report_date_cut_short(table)
    return table


def _report_rows_above(table: BookTable, opening: Iterable[Row]) -> None:
    """A title above the header is passed over, but a full row is a record that a sort has moved there."""
    for number, cells in opening:
        filled = [cell for cell in cells if cell.strip()]
        full = len(filled) > max(2, len(table.header.cells) / 2) and any(cell.strip()[0].isdigit() for cell in filled)
        if number < table.header.row and full:
            table.refuse_row(
                number, table.header.by_column(cells), "this row stands above the header, so it is not read"
            )


def _clear_faulty_cells(table: BookTable) -> None:
    """Report each, once for a struck row, and keep only the words that say whose row it is."""
    faulty: dict[int, dict[str, str]] = {}
    for column in table.header.positions:
        if marked := {cell for cell in table.distinct(column) if "#" in cell and fault_in(cell)}:
            for index, cell in enumerate(table.cells[column]):
                if cell in marked:
                    faulty.setdefault(index, {})[column] = cell
    for index, cells in sorted(faulty.items()):
        struck_row = cells.get("licence_id", "").startswith(STRUCK)
        if struck_row:
            cause = "the row is struck out; delete it, or remove the line through it"
            table.note(table.rows[index], cause, table.header_of("licence_id"), table.ids[index], blocks=True)
            table.broken.add(table.rows[index])
        for column, cell in cells.items():
            table.report(index, column, fault_in(cell), blocks=column not in table.layout.incidental)
            table.put(index, column, words_in(cell) if column in NAMING or (struck_row and column in SCOPE) else "")
        if not set(cells) <= set(table.layout.incidental):
            table.broken.add(table.rows[index])


def _report_mangled_ids(table: BookTable) -> None:
    advice = "format the column as text, and type the id again"
    for index, licence_id in enumerate(table.ids) if table.has_odd_ids else ():
        if is_rounded(licence_id):
            table.report(index, "licence_id", f"{shown(licence_id)} is a long number that Excel has mangled; {advice}")
        elif may_be_a_date(licence_id):
            cause = f"{shown(licence_id)} looks like an id that Excel has mangled into a date; if so, {advice}"
            table.report(index, "licence_id", cause, blocks=False)


def _report_date_cut_short(table: BookTable) -> None:
    """A file cut off in its last date, as at 31/01/20, would give a wrong day that looks sound."""
    last = len(table.header.cells) - 1
    for column in (column for column in table.layout.dates if table.header.positions.get(column) == last):
        *others, cell = table.cells[column]
        cut, shapes = re.sub(r"\d", "0", cell), {re.sub(r"\d", "0", other) for other in set(others)}
        if "0" in cut and cut not in shapes and any(shape.startswith(f"{cut}0") for shape in shapes):
            cause = f"{shown(cell)} looks cut short, as the file ends in it; if it is whole, write it like the others"
            table.report(len(others), column, cause)
            table.put(len(others), column, "")
            table.broken.add(table.rows[-1])


def _translate_words(table: BookTable, words: Mapping[str, str]) -> None:
    for column in OUR_WORDS.keys() & table.cells.keys():
        ours = {letters(theirs): word for theirs, word in words.items() if word in OUR_WORDS[column]}
        meant = {cell: ours[key] for cell in table.distinct(column) if (key := letters(cell)) in ours}
        for index, cell in enumerate(table.cells[column]):
            if cell in meant:
                table.put(index, column, meant[cell])


def _settle_date_order(tables: list[BookTable], settings: BookSettings) -> None:
    """The setting decides, else what the tab's own dates prove, else what the whole file's do."""
    dates = [set(chain.from_iterable(map(table.distinct, table.layout.dates))) for table in tables]
    in_file = proven_orders(chain.from_iterable(dates)) if len(tables) > 1 else {}
    for table, cells in zip(tables, dates, strict=True):
        proven = proven_orders(cells)
        table.date_order, table.proven_orders = settings.date_order, in_file | proven
        if settings.date_order and proven.get("/", settings.date_order) != settings.date_order:
            cause = f'some dates here cannot be in date_order "{settings.date_order}"; check those that could be either'
            table.note(table.header.row, cause)
