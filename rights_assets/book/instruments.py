"""The instruments table: one row for each thing filed against a licence, typed or in prose."""

import re
from functools import partial
from typing import Any

from msgspec.structs import replace

from rights_assets.book.columns import NARROWING, TRACKER, header_key
from rights_assets.book.dates import UNKNOWN
from rights_assets.book.ids import KnownIds, clean_id
from rights_assets.book.records import Book, ProseInstrument
from rights_assets.book.table import Table
from rights_assets.book.text import shown
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind

KINDS = {header_key(kind): kind for kind in Kind if kind is not Kind.UNREAD}
KINDS |= {"noticerenewal": Kind.RENEWAL_NOTICE, "noticenonrenewal": Kind.NON_RENEWAL_NOTICE, "memorandum": Kind.MEMO}
MOVES_A_DATE = (Kind.AMENDMENT, Kind.CERTIFICATE)
SETS_A_DATE = (*MOVES_A_DATE, Kind.TERMINATION)


def add_instruments(table: Table, book: Book) -> None:
    earlier = len(table.problems)
    kinds = table.parsed("kind", _kind)
    dated = table.parsed("dated", table.date)
    recorded = table.parsed("recorded_on", table.date)
    fields = table.parsed("field", _field)
    new_dates = table.parsed("new_date", partial(table.date, ending=True))
    texts, names = table.texts("text"), [clean_id(cell) if cell else "" for cell in table.written("instrument_id")]
    supersedes = _superseded(table, names)
    details = {
        column: table.texts(column) for column in (*NARROWING, "document", "recorded_by") if column in table.cells
    }
    unreadable = table.broken | {problem.row for problem in table.problems[earlier:]}
    file, sheet, kept = table.sheet.file, table.sheet.name, len(book.instruments) + len(book.prose_instruments)
    for index, (licence_id, row, kind, day) in enumerate(zip(table.ids, table.rows, kinds, dated, strict=True)):
        recorded_on, name, text = recorded[index] or day, names[index], texts[index]
        if row in unreadable:
            continue
        detail: dict[str, Any] = {column: cells[index] for column, cells in details.items()}
        if kind is None and (text or detail.get("document")):
            filed = name, day, recorded_on, supersedes[index], "", file, sheet, row
            book.prose_instruments.append(ProseInstrument(licence_id, text, *filed, **detail))
        elif kind is None:
            table.report(index, "kind", "is missing, and the row has no text or document to read instead")
        elif day is None or recorded_on is None:
            table.report(index, "dated", "is missing")
        else:
            effect = fields[index], new_dates[index], supersedes[index]
            instrument = Instrument(
                licence_id, kind, day, recorded_on, name, *effect, text, "", "", file, sheet, row, **detail
            )
            if lack := _lack(instrument):
                table.report(index, *lack)
            else:
                book.instruments.append(instrument)
    table.refused += len(table.rows) - (len(book.instruments) + len(book.prose_instruments) - kept)
    # A memo never changes an answer, so neither does a fault in one.
    memos = {row for row, kind in zip(table.rows, kinds, strict=True) if kind is Kind.MEMO}
    table.problems = [replace(p, blocks=False) if p.row in memos else p for p in table.problems]


def _kind(cell: str) -> Kind | None:
    if cell.strip() and header_key(cell) not in KINDS:
        raise ValueError(f"{shown(cell)} is not one of {', '.join(dict.fromkeys(KINDS.values()))}")
    return KINDS.get(header_key(cell))


def _field(cell: str) -> DateField | None:
    if UNKNOWN.fullmatch(cell.strip().lower()[:80]):
        return None
    match TRACKER.meanings.get(header_key(cell)):
        case [column] if column in list(DateField):
            return DateField(column)
    raise ValueError(f"{shown(cell)} is not one of {', '.join(DateField)}")


def _superseded(table: Table, names: list[str]) -> list[tuple[str, ...]]:
    """The ids in each `supersedes` cell, spelt as their own rows spell them."""
    known = KnownIds(set(names))

    def spelt(name: str) -> str:
        return meant[0] if len(meant := known.meant_by(name)) == 1 else name

    def split(cell: str) -> tuple[str, ...]:
        parts = [cell] if clean_id(cell) in known.ids else re.split(r"[;,\n]", cell)
        return tuple(spelt(name) for name in map(clean_id, parts) if name)

    return [ids or () for ids in table.parsed("supersedes", split)]


def _lack(instrument: Instrument) -> tuple[str, str] | None:
    """The column that keeps an instrument from taking effect, and why."""
    kind = instrument.kind
    if kind in MOVES_A_DATE and instrument.field is None:
        return "field", f"is missing, and every {kind} must say which date it sets"
    if kind in SETS_A_DATE and instrument.new_date is None:
        return "new_date", f"is missing, and every {kind} needs one"
    extends = kind in MOVES_A_DATE and instrument.field is DateField.EXPIRATION
    if kind in SETS_A_DATE and instrument.new_date == PERPETUITY and not extends:
        return "new_date", "means no end, and this date needs a day"
    return None
