"""Finding a sheet's header, and which of its cells is which column. A doubt is asked about, never guessed."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum

from rights_assets.book.columns import IGNORE, Layout, header_key
from rights_assets.book.text import squeeze
from rights_assets.rules.terms import Record

HEADER_ROWS = 50
LONGEST_HEADER = 120
REMARK = re.compile(r"\s*[(\[][^()\[\]]*[)\]]\s*$")  # as in "Value (USD)"


class Claim(IntEnum):
    """Why a header might be a column, the best reason first."""

    MAPPED = 0
    EXACT = 1
    ALIAS = 2
    IGNORED = 3  # a required column, whose header [columns] ignores for the sake of another table


class Header(Record, frozen=True):
    row: int
    cells: tuple[str, ...]
    positions: dict[str, int]  # by our name for the column
    unknown: tuple[int, ...]
    missing: tuple[str, ...]
    questions: tuple[str, ...]  # what [columns] must settle before the sheet can be read


def find_header(rows: Sequence[tuple[int, list[str]]], layout: Layout, mapping: Mapping[str, str]) -> Header | None:
    """The first row that plainly is a header, else the one that names the most columns, else None."""
    mapped = {header_key(header): column for header, column in mapping.items()}
    headers = [_read_header(number, cells, layout, mapped) for number, cells in rows[:HEADER_ROWS]]
    named = [header for header in headers if header.positions or header.questions]
    plain = (header for header in named if not header.missing and len(header.positions) > 2)
    return next(plain, None) or max(named, key=_size, default=None)


def _size(header: Header) -> int:
    return len(header.positions) + len(header.questions) - len(header.missing)


def _claim(cell: str, layout: Layout, mapped: Mapping[str, str]) -> tuple[Claim, list[str]]:
    if len(cell) > LONGEST_HEADER:
        return Claim.ALIAS, []
    key = header_key(cell)
    if mapped.get(key) in layout.columns:
        return Claim.MAPPED, [mapped[key]]
    columns = layout.meanings.get(key) or layout.meanings.get(header_key(REMARK.sub("", cell)), [])
    if mapped.get(key) == IGNORE:
        needed = len(columns) == 1 and columns[0] in (*layout.required, "dated")
        return Claim.IGNORED, columns if needed else []
    return Claim.EXACT if [key] == [header_key(column) for column in columns] else Claim.ALIAS, columns


def _read_header(row: int, written: list[str], layout: Layout, mapped: Mapping[str, str]) -> Header:
    cells = tuple(map(squeeze, written))
    claims = {at: _claim(cell, layout, mapped) for at, cell in enumerate(cells) if cell}
    rivals: dict[str, list[tuple[Claim, int]]] = {}
    for at, (claim, columns) in claims.items():
        if len(columns) == 1:
            rivals.setdefault(columns[0], []).append((claim, at))
    positions, questions = {}, []
    for column, claimants in rivals.items():
        (best, at), *others = sorted(claimants)
        positions[column] = at
        # Where an answer turns on the column, not even our own name for it outranks a second header.
        decisive = column in (*layout.dates, "clause") and best is Claim.EXACT
        if tied := [cells[other] for claim, other in others if claim is best or (decisive and claim is Claim.ALIAS)]:
            questions.append(_two_headers(column, cells[at], tied[0]))
    for at, (_, columns) in claims.items():
        if len(columns) > 1 and (free := [column for column in columns if column not in positions]):
            questions.append(
                f'the header "{cells[at]}" could be {" or ".join(columns)}; under [columns] in book.toml '
                f'put "{cells[at]}" = "{free[0]}" or whichever it is, or "{IGNORE}"'
            )
    unknown = (at for at, (claim, _) in claims.items() if at not in positions.values() and claim is not Claim.IGNORED)
    missing = (column for column in layout.required if column not in positions)
    return Header(row, cells, positions, tuple(unknown), tuple(missing), tuple(questions))


def _two_headers(column: str, one: str, other: str) -> str:
    if header_key(one) == header_key(other):
        return f'two columns are headed "{one}", and either could be {column}; rename or remove one'
    return (
        f'both "{one}" and "{other}" could be {column}; under [columns] in book.toml '
        f'put "{one}" = "{column}" or "{other}" = "{column}"'
    )
