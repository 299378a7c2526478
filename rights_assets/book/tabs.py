"""Which tabs of a file hold a table, and why each of the others is not read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice

from rights_assets.book.columns import INSTRUMENTS, LAYOUTS, TRACKER
from rights_assets.book.header import HEADER_ROWS, Header, find_header
from rights_assets.book.layout import TableLayout
from rights_assets.book.settings import SETTINGS_FILE, BookSettings
from rights_assets.book.sheets import Row, Sheet, sheets_of
from rights_assets.book.text import shown
from rights_assets.errors import Unusable

GRANT_COLUMNS = {"commencement_date", "expiration_date", "term", "clause", "contract_file"}


@dataclass
class Tab:
    sheet: Sheet
    layout: TableLayout
    named: bool = False  # by the settings, so it must be read
    opening: list[Row] = field(default_factory=list)
    header: Header | None = None
    why_unread: str = ""
    as_instruments: Header | None = None  # where it is a log of notices that the settings do not name

    @property
    def lacks_only_an_id(self) -> bool:
        """Whether its rows look like records, which would be lost."""
        header = self.header
        return not self.sheet.hidden and header is not None and bool(header.missing) and len(header.positions) > 2


def sort_tabs(data: bytes, file: str, layout: TableLayout, settings: BookSettings) -> list[Tab]:
    """Every tab that holds anything. Each has `layout`, except a tracker's that the settings name for instruments."""
    sheets = list(sheets_of(data, file, settings.columns))
    named = _named_tabs(sheets, settings) if layout is TRACKER and any(sheet.name for sheet in sheets) else {}
    tabs: list[Tab] = []
    for sheet in sorted(sheets, key=lambda sheet: named.get(sheet.name) is INSTRUMENTS):
        tab = Tab(sheet, named.get(sheet.name, layout), sheet.name in named)
        if named and settings.sheets and not tab.named:
            tab.why_unread = f"this tab is not read, as {SETTINGS_FILE} does not name it under sheets"
        elif opening := opening_rows(sheet):
            mapping = settings.columns if tab.layout is layout else _with_id_headers(tabs, settings)
            tab.opening, tab.header = opening, find_header(opening, tab.layout, mapping)
            tab.why_unread = _why_unread(tab)
        else:
            continue
        tabs.append(tab)
    if layout is TRACKER and any(not tab.why_unread and _has_grant_columns(tab) for tab in tabs):
        for tab in (tab for tab in tabs if tab.opening and not (tab.named or tab.sheet.hidden)):
            _set_aside_unless_grants(tab, _with_id_headers(tabs, settings))
    return tabs


def opening_rows(sheet: Sheet) -> list[Row]:
    """The first rows that hold anything, taken from the sheet. The header is among them."""
    return list(islice((row for row in sheet.rows if any(map(str.strip, row[1]))), HEADER_ROWS))


def _named_tabs(sheets: list[Sheet], settings: BookSettings) -> dict[str, TableLayout]:
    names = {sheet.name.strip().casefold(): sheet.name for sheet in sheets}
    named: dict[str, TableLayout] = {}
    for layout, listed in ((TRACKER, settings.sheets), (INSTRUMENTS, settings.instrument_sheets)):
        for written in listed or ():
            if (name := names.get(written.strip().casefold())) is None:
                tabs = ", ".join(map(shown, names.values()))
                raise Unusable(f"{SETTINGS_FILE} names the tab {shown(written)}, but {sheets[0].file} has only {tabs}")
            if named.setdefault(name, layout) is not layout:
                raise Unusable(f"{SETTINGS_FILE} has the tab {shown(name)} in both sheets and instrument_sheets")
    return named


def _why_unread(tab: Tab) -> str:
    header, layout, name = tab.header, tab.layout, tab.sheet.name.strip().lower()
    if tab.sheet.hidden and not tab.named:
        return "this tab is hidden, so it is not read; unhide it if its rows count"
    if not tab.named and name != layout.name and name in [other.name for other in LAYOUTS]:
        return f"this tab is not read as part of the {layout.name} table; save it as {name}.xlsx"
    if header and (not header.missing or (header.questions and len(header.positions) > 1)):
        return ""
    column = header.missing[0] if header else layout.required[0]
    unknown = ", ".join(shown(header.cells[at]) for at in header.unknown[:12]) if header else ""
    return (
        f"no header names the required column {column}, so nothing here is read; under [columns] in book.toml "
        f'put "Your header" = "{column}"' + (f" (headers not known: {unknown})" if unknown else "")
    )


def _with_id_headers(tabs: list[Tab], settings: BookSettings) -> dict[str, str]:
    """What heads the deal's id on a tab of grants, such as "Ref", heads it on a tab of notices too."""
    headers = (tab.header for tab in tabs if tab.header and _has_grant_columns(tab) and not tab.header.missing)
    return {header.cells[header.positions["licence_id"]]: "licence_id" for header in headers} | settings.columns


def _has_grant_columns(tab: Tab) -> bool:
    return tab.layout is TRACKER and tab.header is not None and not GRANT_COLUMNS.isdisjoint(tab.header.positions)


def _set_aside_unless_grants(tab: Tab, mapping: Mapping[str, str]) -> None:
    """Beside a tab of grants, one that names deals and has no term is a log of notices, payments or the like."""
    filed = find_header(tab.opening, INSTRUMENTS, mapping)
    ours = set(tab.header.positions) if tab.header else set()
    is_log = filed and {"licence_id", "kind", "dated"} <= filed.positions.keys()
    if is_log and ours.isdisjoint({"expiration_date", "term", "clause"}):
        tab.as_instruments, tab.header = filed, None
        advice = f'to read it, put instrument_sheets = ["{tab.sheet.name}"] in {SETTINGS_FILE}'
        tab.why_unread = f"this tab does not hold grants but notices or other papers, so it is not read; {advice}"
    elif not _has_grant_columns(tab) and not {"title", "licensee", "territory", "media"} <= ours:
        advice = f"if it does, name it under sheets in {SETTINGS_FILE}"
        tab.header, tab.why_unread = None, f"this tab does not seem to hold grants, so it is not read; {advice}"
