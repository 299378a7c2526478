"""A first look at a desk's tracker: which tabs and columns can be read, and what the desk must still settle."""

from dataclasses import dataclass, field
from itertools import chain

from rights_assets.book.columns import TRACKER
from rights_assets.book.dates import NUMERIC, order_for, parse_date, proven_orders
from rights_assets.book.header import Header
from rights_assets.book.settings import BookSettings
from rights_assets.book.tabs import Tab, sort_tabs
from rights_assets.errors import Unusable

IF_NO_RENEWAL = 'If that means no renewal, put blank_clause = "none" in book.toml.'
NO_CLAUSE_COLUMN = (
    "No column holds the renewal clause, so no option or notice deadline can be found, and every row goes to a person. "
    'If one does, put "Its header" = "clause" under [columns]. If no deal here can be renewed, put '
    'blank_clause = "none" in book.toml, and only the ends of terms are listed.'
)


@dataclass
class TrackerSurvey:
    columns: dict[str, str] = field(default_factory=dict)  # each header of the grants, with our column for it or ""
    sheets: list[str] = field(default_factory=list)
    instrument_sheets: list[str] = field(default_factory=list)
    unread_tabs: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)


def survey_tracker(data: bytes, file: str) -> TrackerSurvey:
    if not (tabs := sort_tabs(data, file, TRACKER, BookSettings())):
        raise Unusable(f"{file} is empty")
    found, dates, blank_clauses = TrackerSurvey(), set(), 0
    for tab in tabs:
        name, header = tab.sheet.name or file, tab.header
        if filed := tab.as_instruments:
            found.instrument_sheets.append(name)
            found.questions += (f"{name}: {question}" for question in filed.questions)
        elif header and not tab.sheet.hidden and (not tab.why_unread or tab.lacks_only_an_id or len(tabs) == 1):
            found.sheets += filter(None, [tab.sheet.name])
            found.questions += (f"{name}: {cause}" for cause in filter(None, (tab.why_unread, *header.questions)))
            _add_columns(header, found)
            cells = _cells_by_column(tab, header)
            dates |= {cell for column in TRACKER.dates for cell in cells.get(column, ())}
            blank_clauses += 0 if "contract_file" in cells else cells.get("clause", []).count("")
        else:
            found.unread_tabs.append(name)
    if not found.columns:
        found.questions += (f"{tab.sheet.name or file}: {tab.why_unread}" for tab in tabs if tab.why_unread)
    elif not {"clause", "contract_file"} & set(found.columns.values()):
        found.questions.append(NO_CLAUSE_COLUMN)
    elif blank_clauses:
        found.questions.append(f"Rows with a blank clause ({blank_clauses:,}) go to a person. {IF_NO_RENEWAL}")
    if example := _either_way(dates):
        found.questions.append(f'Is {example} day first? Put date_order = "dmy" in book.toml if so, or else "mdy".')
    return found


def _add_columns(header: Header, found: TrackerSurvey) -> None:
    """A header that is asked about stays unmapped, so that saving the mapping does not answer for the desk."""
    read_as = {header.cells[at]: column for column, at in header.positions.items()}
    for cell in filter(None, header.cells):
        column = "" if f'"{cell}"' in " ".join(header.questions) else read_as.get(cell, "")
        found.columns[cell] = column if found.columns.get(cell, column) == column else ""


def _cells_by_column(tab: Tab, header: Header) -> dict[str, list[str]]:
    """The cells of the rows that fill more than a heading or a total does."""
    below = (cells for number, cells in chain(tab.opening, tab.sheet.rows) if number > header.row)
    rows = [cells for cells in below if len(cells) >= len(header.cells) and sum(map(bool, cells)) > 2]
    return {column: [cells[at].strip() for cells in rows] for column, at in header.positions.items()}


def _either_way(dates: set[str]) -> str:
    """A date that could be day first or month first, and that no other settles."""
    proven = proven_orders(dates)
    for cell in sorted(filter(NUMERIC.match, dates)):
        try:
            parse_date(cell, order_for(cell, proven))
        except ValueError as error:
            if "date_order" in str(error):
                return cell
    return ""
