"""Finding a sheet's header, and which of its cells is which column. A doubt is asked about, never guessed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum

from rights_assets.book.cell_words import is_whole_clause, says_nothing
from rights_assets.book.columns import IGNORE, TRACKER
from rights_assets.book.faulty_cells import words_in
from rights_assets.book.layout import CellTest, TableLayout, core_key, header_key, header_words
from rights_assets.book.text import squeeze
from rights_assets.rules.terms import Record

HEADER_ROWS = 50
HEADER_DEPTH = 4
LONGEST_HEADER = 120
FEWEST_NAMED = 3
COMMENT = "//"  # begins a cell of the rows under the header of an EMA avails sheet
REMARK = re.compile(r"\s*(?:[(\[][^()\[\]]*[)\]]|\by/n\b\W*)\s*$", re.IGNORECASE)  # as in "Value (USD)"
ON_RENEWAL = re.compile(
    r"renew|option|deadline|exten[ds]|prolong|notice|roll|evergreen|refusal|negotiation|\bro[fl][nr]\b", re.IGNORECASE
)
ON_HOLDBACK = re.compile(r"h(?:old[- ]?|/)back|\bh/b\b", re.IGNORECASE)
RELATED = re.compile(f"{ON_RENEWAL.pattern}|{ON_HOLDBACK.pattern}", re.IGNORECASE)
ALTERNATIVES = re.compile(r"[/&]|\b(?:or|and)\b", re.IGNORECASE)  # as in "Buyer / Seller"
# Left unread, these would give wrong answers, where any other column gives a question for a person.
NEVER_LEFT_OUT = ("licence_id", "direction", "status", "season", "holdback")
OFTEN_ABSENT = ("delivery_date", "mg_deadline")  # so a spare "Date" is more likely something else

Rows = Sequence[tuple[int, list[str]]]


class HeaderMatch(IntEnum):
    """Why a header might be a column, the best reason first."""

    MAPPED = 0
    EXACT = 1
    ALIAS = 2
    LOOSE = 3  # counts only where no better header names the column
    HINTED = 4  # likewise, and only a word of the header names it
    WEAKLY_HINTED = 5  # likewise, and little but its cells do
    IGNORED = 6  # a required column, whose header [columns] ignores for the sake of another table


ID_BY_CELLS = HeaderMatch.WEAKLY_HINTED, ["licence_id"]


class Header(Record, frozen=True):
    row: int
    cells: tuple[str, ...]
    positions: dict[str, int]  # by our name for the column
    unknown: tuple[int, ...]
    missing: tuple[str, ...]
    questions: tuple[str, ...]  # what [columns] must settle before the sheet can be read
    related: tuple[int, ...] = ()  # unknown headers that speak of renewal or a holdback, as "Notice period" does

    @property
    def kept(self) -> dict[str, int]:
        """The columns whose cells are kept: ours by name, and the `related` by position."""
        return self.positions | {str(at): at for at in self.related}

    def by_column(self, cells: Sequence[str]) -> dict[str, str]:
        return {column: cells[at] for column, at in self.positions.items() if at < len(cells)}


def find_header(rows: Rows, layout: TableLayout, mapping: Mapping[str, str]) -> Header | None:
    """The first row that plainly is a header, else the one that names the most columns, else None."""
    mapped = {} if layout.saved_by_page else {header_key(header): column for header, column in mapping.items()}
    named = []
    for index in range(min(len(rows), HEADER_ROWS)):
        header = _read_header(rows[index:], layout, mapped)
        if not header.missing and len(header.positions) > 2:
            # A header of two rows has "Term" above "Start" and "End", and its other cells are merged downwards.
            below = range(index + 1, min(len(rows), index + HEADER_DEPTH))
            lower = (
                _read_header(rows[at:], layout, mapped) for at in below if _has_headers(rows[at][1], layout, mapped)
            )
            return max([header, *(each for each in lower if not each.missing)], key=_size)
        if header.positions or header.questions:
            named.append(header)
    return max(named, key=_size, default=None)


def _has_headers(cells: Sequence[str], layout: TableLayout, mapped: Mapping[str, str]) -> bool:
    keys = [header_key(words_in(cell)) for cell in cells if len(cell) <= LONGEST_HEADER]
    return any(key in layout.meanings or key in layout.loose_meanings or key in mapped for key in keys)


def _size(header: Header) -> int:
    return len(header.positions) + len(header.questions) - len(header.missing)


def _match(
    cell: str, below: Counter[str], layout: TableLayout, mapped: Mapping[str, str]
) -> tuple[HeaderMatch, list[str]]:
    if len(cell) > LONGEST_HEADER:
        return HeaderMatch.ALIAS, []
    key, bare = header_key(cell), REMARK.sub("", cell)
    if mapped.get(key) in layout.columns:
        return HeaderMatch.MAPPED, [mapped[key]]
    columns = layout.meanings.get(key) or layout.meanings.get(header_key(bare), [])
    if mapped.get(key) == IGNORE or key in layout.unused_keys:
        needed = len(columns) == 1 and columns[0] in (*layout.required, "dated")
        return HeaderMatch.IGNORED, columns if needed else []
    if columns:
        return HeaderMatch.EXACT if [key] == [header_key(column) for column in columns] else HeaderMatch.ALIAS, columns
    if columns := _loose_meaning(bare, below, layout):
        return HeaderMatch.LOOSE, columns
    below = Counter({each: rows for each, rows in below.items() if not says_nothing(each)}) or below
    if RELATED.search(cell):  # left unknown, its cells are read with their header, which whole clauses do not need
        is_clause = layout is TRACKER and not ON_HOLDBACK.search(cell) and _half(is_whole_clause, below)
        return HeaderMatch.WEAKLY_HINTED, ["clause"] if is_clause else []
    words = " ".join(header_words(bare))
    for match, hints in ((HeaderMatch.HINTED, layout.hints), (HeaderMatch.WEAKLY_HINTED, layout.weak_hints)):
        for column, hint, fits in hints:
            if re.search(rf"\b({hint})\b", words) and _half(fits, below):
                return match, [column]
    return HeaderMatch.HINTED, []


def _half(fits: CellTest, cells: Counter[str]) -> bool:
    """Of the wordings or of the rows: one usual word may stand beside many rare ones."""
    fitting = [rows for cell, rows in cells.items() if fits(cell)]
    return bool(cells) and (len(fitting) >= len(cells) / 2 or sum(fitting) >= cells.total() / 2)


def _loose_meaning(header: str, below: Counter[str], layout: TableLayout) -> list[str]:
    """What a vague header's cells show it to be, else what it, or each of its alternatives, loosely names."""
    keys = header_key(header), core_key(header)
    for column, fits in next(filter(None, map(layout.vague_meanings.get, keys)), []):
        if _half(fits, below):
            return [column]
    if meant := next(filter(None, map(layout.loose_meanings.get, keys)), None):
        return [meant]
    parts = ALTERNATIVES.split(header)
    columns = {
        layout.loose_meanings.get(header_key(part)) or layout.loose_meanings.get(core_key(part)) for part in parts
    }
    columns = {"licensee"} if columns == {"licensee", "licensor"} else columns
    if len(columns) == 1 and None not in columns:
        return list(filter(None, columns))
    return [column for column, fits in layout.telling.items() if len(below) > 1 and all(map(fits, below))]


def _read_header(rows: Rows, layout: TableLayout, mapped: Mapping[str, str]) -> Header:
    """The first of `rows` as a header."""
    cells = tuple(squeeze(words_in(cell)) for cell in rows[0][1])
    matches = {
        at: _match(cell, _cells_below(rows, at, layout), layout, mapped) for at, cell in enumerate(cells) if cell
    }
    if sum(match <= HeaderMatch.LOOSE for match, _ in matches.values()) < FEWEST_NAMED:
        # A title row, or a first record with no header, also stands above a column of references.
        matches |= {at: (HeaderMatch.HINTED, []) for at, match in matches.items() if match == ID_BY_CELLS}
    rivals: dict[str, list[tuple[HeaderMatch, int]]] = {}
    for at, (match, columns) in matches.items():
        if len(columns) == 1:
            rivals.setdefault(columns[0], []).append((match, at))
    positions, questions = {}, []
    for column, matched in rivals.items():
        (best, at), *others = sorted(matched)
        # Where an answer turns on the column, not even our own name for it outranks a second header.
        decisive = column in (*layout.dates, "clause") and best is HeaderMatch.EXACT
        tied = [cells[other] for match, other in others if match is best or (decisive and match is HeaderMatch.ALIAS)]
        uncertain = HeaderMatch.LOOSE <= best < HeaderMatch.IGNORED
        if tied and (column in layout.incidental or (uncertain and column not in NEVER_LEFT_OUT)):
            continue  # not worth refusing the book for; both are listed as not read
        positions[column] = at
        if tied:
            questions.append(_two_headers(column, cells[at], tied[0]))
    for at, (_, columns) in matches.items():
        if len(columns) > 1 and (free := [column for column in columns if column not in (*positions, *OFTEN_ABSENT)]):
            questions.append(
                f'the header "{cells[at]}" could be {" or ".join(columns)}; under [columns] in book.toml '
                f'put "{cells[at]}" = "{free[0]}" or whichever it is, or "{IGNORE}"'
            )
    unknown = [
        at for at, (match, _) in matches.items() if at not in positions.values() and match is not HeaderMatch.IGNORED
    ]
    missing = (column for column in layout.required if column not in positions)
    related = (at for at in unknown if layout is TRACKER and RELATED.search(cells[at]))
    return Header(rows[0][0], cells, positions, tuple(unknown), tuple(missing), tuple(questions), tuple(related))


def _cells_below(rows: Rows, at: int, layout: TableLayout) -> Counter[str]:
    """A column's first cells, less blanks, comments and repeats of its header."""
    cells = (words_in(row[at]).strip(" -") for _, row in rows[1:] if layout.vague and at < len(row))
    header = rows[0][1][at].strip(" -")
    return Counter(cell for cell in cells if cell and cell != header and not cell.startswith(COMMENT))


def _two_headers(column: str, one: str, other: str) -> str:
    if header_key(one) == header_key(other):
        return f'two columns are headed "{one}", and either could be {column}; rename or remove one'
    return (
        f'both "{one}" and "{other}" could be {column}; under [columns] in book.toml '
        f'put "{one}" = "{column}" or "{other}" = "{column}"'
    )
