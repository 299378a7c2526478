"""recorded.csv: the notices, amendments and other papers that people record on the page, and their letters.

A paper has one row for each part of the deal that it concerns, all with one `entry` id. A later row with that id
withdraws or restores it, so that nothing is ever rubbed out.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum
from itertools import groupby
from pathlib import Path, PureWindowsPath
from typing import Any

from msgspec.structs import replace

from rights_assets.book.deals import deal_of
from rights_assets.book.ids import clean_id
from rights_assets.book.layout import TableLayout
from rights_assets.book.records import Book, ProseInstrument
from rights_assets.book.saved_tables import BadCell, DateReader, append_rows, blaming, rows_of, saving_in, tables_in
from rights_assets.book.table import BookTable
from rights_assets.book.text import shown
from rights_assets.files import write_whole
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import instrument_in_words

SCOPE = ("title", "season", "territory", "media")
_COLUMNS = ("entry", "licence_id", *SCOPE, "kind", "dated", "field", "new_date", "supersedes", "note", "document")
RECORDED = TableLayout(
    "recorded",
    dict.fromkeys((*_COLUMNS, "recorded_by", "recorded_on", "saved_at"), ""),
    required=("entry", "licence_id", "kind"),
    dates=("dated", "new_date", "recorded_on"),
    saved_by_page=True,
)
LETTERS = "letters"
UNNAMED = "unnumbered "
KINDS = [kind for kind in Kind if kind is not Kind.UNREAD]
_ENTRY = re.compile(r"REC-(\d{1,9})")


class Correction(StrEnum):
    """The `kind` of a row that is about an earlier entry."""

    WITHDRAWN = "WITHDRAWN"
    RESTORED = "RESTORED"


class Signature(Record, frozen=True):
    """Who recorded, withdrew or restored an entry, when, and with what note."""

    did: str
    who: str
    when: str
    note: str


class RecordedEntry(Record, frozen=True):
    """One paper as the table has it. The cells stay text, so that even a faulty entry can be shown and withdrawn."""

    entry: str
    kind: str
    dated: str
    field: str
    new_date: str
    document: str
    licence_ids: tuple[str, ...]
    scopes: tuple[str, ...]  # the words for each part of the deal that it names
    trace: tuple[Signature, ...]
    withdrawn: bool


def add_recorded(table: BookTable, book: Book) -> None:
    """Every row becomes an instrument. One that is withdrawn, or is a correction, is a memo that says so."""
    rows = rows_of(table, RECORDED)
    withdrawn = _withdrawn(rows)
    for index, cells in enumerate(rows):
        try:
            paper = _instrument(table, index, cells)
        except BadCell as error:
            table.report(index, error.column, error.cause)
            table.refused += 1
            continue
        if paper.instrument_id in withdrawn and not _corrects(cells):
            words = f"Withdrawn: {instrument_in_words(paper)}. {paper.text}".strip()
            paper = replace(paper, kind=Kind.MEMO, supersedes=(), text=words, is_trace=True)
        book.instruments.append(replace(paper, is_trace=True) if _corrects(cells) else paper)
    # A row with no effect changes no answer, so neither does a fault in it.
    idle = {row for row, cells in zip(table.rows, rows, strict=True) if cells["entry"] in withdrawn or _corrects(cells)}
    table.problems = [replace(each, blocks=False) if each.row in idle else each for each in table.problems]
    if replaced := {name for paper in book.instruments for name in paper.supersedes if name.startswith(UNNAMED)}:
        _name_papers(replaced, book)


def name_for_replacing(paper: Instrument | ProseInstrument) -> str:
    """What stands for the id of a paper that has none. It survives sorting, and lapses if the paper is retyped."""
    scope = "" if paper.text else "|".join(getattr(paper, column) for column in SCOPE)
    digest = hashlib.sha256(f"{deal_of(paper.licence_id)}|{paper.text}|{scope}".encode(errors="replace")).hexdigest()
    return f"{UNNAMED}{digest[:6]} of {paper.recorded_on or ''}"


def _name_papers(names: set[str], book: Book) -> None:
    """Give each name to the paper that it stands for. One that fits two papers replaces neither."""
    tables: list[list[Any]] = [book.instruments, book.prose_instruments]
    unnamed = [
        (papers, at, name_for_replacing(paper))
        for papers in tables
        for at, paper in enumerate(papers)
        if not paper.instrument_id
    ]
    for name in names:
        # A row of prose may leave its day to its words, which are not read yet.
        fitting = [(papers, at) for papers, at, own in unnamed if name.startswith(own)]
        if len(fitting) == 1:
            papers, at = fitting[0]
            papers[at] = replace(papers[at], instrument_id=name)


def with_effect(paper: Instrument, cells: Mapping[str, str], read_date: DateReader) -> Instrument:
    """`paper` with the kind and dates in a row's cells, or in the page's form. Raises BadCell."""
    if cells["kind"] not in KINDS:
        raise BadCell("kind", f"{shown(cells['kind'])} cannot be recorded" if cells["kind"] else "is missing")
    kind, field, new_date = Kind(cells["kind"]), None, None
    dated = _day("dated", cells, read_date)
    if kind in (Kind.AMENDMENT, Kind.CERTIFICATE):
        if cells["field"] not in list(DateField):
            raise BadCell(
                "field", f"{shown(cells['field'])} is not a date of a licence" if cells["field"] else "is missing"
            )
        field = DateField(cells["field"])
    if field or kind is Kind.TERMINATION:
        new_date = _day("new_date", cells, read_date, ending=field is DateField.EXPIRATION)
    supersedes = tuple(filter(None, map(str.strip, cells["supersedes"].splitlines())))
    return replace(paper, kind=kind, dated=dated, field=field, new_date=new_date, supersedes=supersedes)


def recorded_entries(folder: Path) -> list[RecordedEntry]:
    """Newest first."""
    by_entry: dict[str, list[dict[str, str]]] = {}
    for cells in _rows_in(folder):
        by_entry.setdefault(cells["entry"], []).append(cells)
    return [_entry(rows) for rows in reversed(by_entry.values())]


def record(folder: Path, parts: Sequence[Instrument]) -> str:
    """Save one paper, given as an instrument for each part of the deal that it concerns. Returns its entry id."""
    with saving_in(folder):
        numbers = [int(found[1]) for cells in _rows_in(folder) if (found := _ENTRY.fullmatch(cells["entry"]))]
        entry = f"REC-{max(numbers, default=0) + 1}"
        signed = {"entry": entry, "saved_at": _now()}
        append_rows(folder, RECORDED, [_cells(part) | signed for part in parts])
    return entry


def correct(folder: Path, entry: str, correction: Correction, who: str, why: str, day: date) -> None:
    """Withdraw or restore an entry. Doing so a second time adds nothing."""
    with saving_in(folder):
        rows = _rows_in(folder)
        parts = [cells for cells in rows if cells["entry"] == entry and not _corrects(cells)]
        if not parts:
            raise BadCell("entry", f"{shown(entry)} is not in {RECORDED.name}.csv")
        if (entry in _withdrawn(rows)) != (correction is Correction.WITHDRAWN):
            signed = {"kind": correction.value, "note": why, "recorded_by": who, "recorded_on": _written(day)}
            signed["saved_at"] = _now()
            kept = ("entry", "licence_id", *SCOPE)
            append_rows(folder, RECORDED, [{column: cells[column] for column in kept} | signed for cells in parts])


def keep_letter(folder: Path, name: str, content: bytes) -> str:
    """Copy a letter into the book, and return its path from there. Its digest keeps two of one name apart."""
    given = PureWindowsPath(name)
    stem, suffix = (re.sub(r"[^\w ()&,-]+", " ", part).strip() for part in (given.stem, given.suffix))
    digest = hashlib.sha256(content).hexdigest()[:8]
    document = f"{LETTERS}/{stem[:60] or 'letter'} {digest}" + (f".{suffix[:8].lower()}" if suffix else "")
    with saving_in(folder):
        write_whole(folder / document, content)
    return document


def _rows_in(folder: Path) -> list[dict[str, str]]:
    return [cells for table in tables_in(folder, RECORDED) for cells in rows_of(table, RECORDED)]


def _corrects(cells: Mapping[str, str]) -> bool:
    return cells["kind"] in list(Correction)


def _withdrawn(rows: Sequence[dict[str, str]]) -> set[str]:
    last = {cells["entry"]: cells["kind"] for cells in rows if _corrects(cells)}
    return {entry for entry, kind in last.items() if kind == Correction.WITHDRAWN}


def _entry(rows: Sequence[dict[str, str]]) -> RecordedEntry:
    first = rows[0]
    signatures = (
        Signature(
            cells["kind"].lower() if _corrects(cells) else "recorded",
            cells["recorded_by"],
            cells["saved_at"] or cells["recorded_on"],
            cells["note"],
        )
        for cells in rows
    )
    scopes = (", ".join(filter(None, (cells[column] for column in SCOPE))) for cells in rows)
    return RecordedEntry(
        entry=first["entry"],
        kind=first["kind"],
        dated=first["dated"],
        field=first["field"],
        new_date=first["new_date"],
        document=first["document"],
        licence_ids=tuple(dict.fromkeys(clean_id(cells["licence_id"]) for cells in rows)),
        scopes=tuple(dict.fromkeys(filter(None, scopes))),
        trace=tuple(signature for signature, _ in groupby(signatures)),
        withdrawn=bool(_withdrawn(rows)),
    )


def _instrument(table: BookTable, index: int, cells: dict[str, str]) -> Instrument:
    recorded_on = _day("recorded_on", cells, table.date)
    memo = Instrument(
        table.ids[index],
        Kind.MEMO,
        recorded_on,
        recorded_on,
        cells["entry"],
        text=cells["note"],
        file=table.sheet.file,
        sheet=table.sheet.name,
        row=table.rows[index],
        title=cells["title"],
        season=cells["season"],
        territory=cells["territory"],
        media=cells["media"],
        document=cells["document"],
        recorded_by=cells["recorded_by"],
    )
    if _corrects(cells):
        return replace(memo, text=f"{cells['entry']} was {cells['kind'].lower()}. {memo.text}".strip())
    return with_effect(memo, cells, table.date)


def _day(column: str, cells: Mapping[str, str], read_date: DateReader, *, ending: bool = False) -> date:
    with blaming(column):
        day = read_date(cells[column], ending=ending)
    if day is None:
        raise BadCell(column, "is missing")
    return day


def _cells(paper: Instrument) -> dict[str, str]:
    return {
        "licence_id": paper.licence_id,
        **{column: getattr(paper, column) for column in SCOPE},
        "kind": paper.kind.value,
        "dated": _written(paper.dated),
        "field": paper.field or "",
        "new_date": _written(paper.new_date) if paper.new_date else "",
        "supersedes": "\n".join(paper.supersedes),
        "note": paper.text,
        "document": paper.document,
        "recorded_by": paper.recorded_by,
        "recorded_on": _written(paper.recorded_on),
    }


def _written(day: date) -> str:
    """The month is named, since Excel would save 2026-03-04 again as 03/04/2026 or 04/03/2026."""
    return "perpetuity" if day == PERPETUITY else f"{day.day} {day:%b %Y}"


def _now() -> str:
    return datetime.now().isoformat(" ", "minutes")
