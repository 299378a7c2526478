"""The book's answer key, gold.jsonl: one line for each licence and quarter, with whichever answers are known."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from rights_assets import limits
from rights_assets.book.ids import clean_id
from rights_assets.book.records import Problem
from rights_assets.book.text import read_text, shown
from rights_assets.errors import Unusable
from rights_assets.rules.answers import Breach, Flag, Stage
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Entry, Instrument, Licence
from rights_assets.rules.terms import Anchor, Record, Terms
from rights_assets.scoring.tables import FIELDS

KEY_FILE = "gold.jsonl"

_CHOICES = {"stage": Stage, "anchor": Anchor, "raise_flag": Flag, "exploitation_breach": Breach}
_EXPECTED = {
    **{name: f"one of {', '.join(choices)}" for name, choices in _CHOICES.items()},
    **dict.fromkeys(("window_open", "window_close", "anchor_date"), "a date such as 2026-03-31, or null"),
    "exploitation_gap_days": "a whole number, or null",
    "memory_dependent": "true or false",
    "planted": "as the generator wrote it",
}


class Planted(Record, frozen=True):
    """The facts from which a generated extract and its answers were both made."""

    licence: Licence
    terms: Terms
    instruments: tuple[Instrument, ...]
    entries: tuple[Entry, ...]


class KeyRow(Record, frozen=True):
    """UNSET is an answer that the key does not know, and None is the answer "none"."""

    licence_id: str
    quarter: str
    stage: Stage | UnsetType = UNSET
    anchor: Anchor | UnsetType = UNSET
    window_open: date | UnsetType | None = UNSET
    window_close: date | UnsetType | None = UNSET
    raise_flag: Flag | UnsetType = UNSET
    exploitation_breach: Breach | UnsetType = UNSET
    exploitation_gap_days: int | UnsetType | None = UNSET
    anchor_date: date | UnsetType | None = UNSET
    memory_dependent: bool = False
    planted: Planted | None = None

    @property
    def known(self) -> list[str]:
        return [name for name in FIELDS if getattr(self, name) is not UNSET]


_TYPES = {each.name: each.type for each in msgspec.structs.fields(KeyRow)}


@dataclass
class Key:
    rows: list[KeyRow] = field(default_factory=list)  # by quarter, then licence
    problems: list[Problem] = field(default_factory=list)

    def of(self, quarter: Quarter) -> list[KeyRow]:
        return [row for row in self.rows if row.quarter == quarter.label]

    def flagged_before(self, quarter: Quarter) -> set[str]:
        return {row.licence_id for row in self.rows if row.quarter < quarter.label and row.raise_flag is Flag.YES}


def load_key(book: Path) -> Key:
    """Empty where the book has none. A line that cannot be used is a problem, and the rest still count."""
    key = Key()
    if not (book / KEY_FILE).exists():
        return key
    try:
        lines = read_text(book / KEY_FILE, limits.TABLE_BYTES).split("\n")
    except Unusable as cause:
        return Key(problems=[Problem(KEY_FILE, f"{cause}, so nothing is scored")])
    first_lines: dict[tuple[str, str], int] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            values = _object(line)
            key.problems += (Problem(KEY_FILE, cause, row=number) for cause in _misspelt(values))
            row = _row(values)
            if (first := first_lines.setdefault((row.quarter, row.licence_id), number)) != number:
                raise ValueError(f"{row.licence_id} in {row.quarter} is already on line {first}")
            key.rows.append(row)
        except ValueError as cause:
            key.problems.append(Problem(KEY_FILE, f"{cause}; the line is not scored", row=number))
    key.rows.sort(key=lambda row: (row.quarter, row.licence_id))
    return key


def _object(line: str) -> dict[str, Any]:
    try:
        values = json.loads(line.strip().removesuffix(","))
        json.dumps(values, ensure_ascii=False).encode()  # half of a surrogate pair could not be stored
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise ValueError(f"{shown(line)} is not a JSON object")
    return values


def _misspelt(values: dict[str, Any]) -> Iterator[str]:
    """Other names are the desk's own business, but a near miss would leave an answer unscored in silence."""
    for name in values:
        if name not in _TYPES and (meant := _nearest_field(name)):
            yield f"{shown(name)} is not scored; did you mean {meant}?"


@cache
def _nearest_field(name: str) -> str:
    return next(iter(get_close_matches(name.lower(), FIELDS, n=1, cutoff=0.8)), "")


def _row(values: dict[str, Any]) -> KeyRow:
    licence_id, quarter = values.get("licence_id"), values.get("quarter")
    if type(licence_id) not in (str, int) or not (licence_id := clean_id(str(licence_id))):
        raise ValueError("licence_id is missing")
    if not isinstance(quarter, str):
        raise ValueError("quarter is missing; write it like 2026-Q3")
    given = {name: _value(name, value) for name, value in values.items() if name in _EXPECTED}
    row = KeyRow(licence_id, Quarter.parse(quarter).label, **given)
    if not row.known:
        raise ValueError(f"there is no answer; give any of {', '.join(FIELDS)}")
    return row


def _value(name: str, value: Any) -> Any:
    """A spreadsheet's export is welcome: a blank is null, a number may be in quotes, and case is ignored."""
    if isinstance(value, str):
        value = value.strip().upper() or None
    if value is None and name in _CHOICES:
        return UNSET  # "none" is no answer to these
    try:
        return msgspec.convert(value, _TYPES[name], strict=False)
    except msgspec.ValidationError:
        raise ValueError(f"{name} is {shown(json.dumps(value))}, and must be {_EXPECTED[name]}") from None
