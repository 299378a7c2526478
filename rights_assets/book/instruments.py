"""The instruments table: one row for each thing filed against a licence, typed or in prose."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any

from msgspec.structs import replace

from rights_assets.book.cell_words import ADVICE, letters, vocabulary
from rights_assets.book.columns import NARROWING, TRACKER
from rights_assets.book.dates import UNKNOWN
from rights_assets.book.ids import KnownIds, clean_id
from rights_assets.book.layout import header_key
from rights_assets.book.records import Book, ProseInstrument
from rights_assets.book.remarks import WHOLE_DEAL, narrowing_by
from rights_assets.book.table import BookTable
from rights_assets.book.text import shown
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Licence, Policy
from rights_assets.rules.scope.vocabulary import vocabulary_of
from rights_assets.rules.terms import Record

EXTENSIONS = "extension, term extension, extension agreement, extension letter"
DELIVERIES = "delivery certificate, certificate of delivery, delivery notice, notice of delivery, delivery acceptance"
KINDS = vocabulary(
    {
        Kind.AMENDMENT: f"amendment, amdt, addendum, variation, deed of variation, {EXTENSIONS}",
        Kind.CERTIFICATE: f"certificate, {DELIVERIES}",
        Kind.RENEWAL_NOTICE: "renewal notice, notice of renewal, notice renewal, notice to renew, renewal, renewed,"
        "option exercised, option exercise, exercise of option, exercise option, exercised, exercise notice,"
        "notice of exercise, option exercise notice, renewal exercised, renewal option exercised, option taken up,"
        "extension option exercised, option taken",
        Kind.NON_RENEWAL_NOTICE: "non renewal notice, notice of non renewal, notice non renewal, non renewal,"
        "notice not to renew, not renewing, will not renew, opt out, opt out notice, opted out, option declined,"
        "option waived, renewal declined",
        Kind.TERMINATION: "termination, terminated, termination notice, notice of termination, early termination,"
        "termination letter, termination agreement",
        Kind.CASE_CLOSED: "case closed",
        Kind.RETIRED: "retired",
        Kind.MEMO: "memo, memorandum, note, file note, reminder, reminder sent, acknowledgement, change of address",
    }
)
IMPLIED_FIELDS = vocabulary({DateField.EXPIRATION: EXTENSIONS, DateField.DELIVERY: DELIVERIES})
NEW_END = re.compile(r"\b(?:end|expir\w+)\b", re.IGNORECASE)  # in a header such as "New end date"
MOVES_A_DATE = (Kind.AMENDMENT, Kind.CERTIFICATE)
SETS_A_DATE = (*MOVES_A_DATE, Kind.TERMINATION)


class _Row(Record, frozen=True):
    """A row's cells, each parsed on its own."""

    licence_id: str
    row: int
    instrument_id: str
    kind: Kind | None
    dated: date | None
    recorded_on: date | None
    field: DateField | None
    new_date: date | None
    effective_on: date | None
    supersedes: tuple[str, ...]
    text: str
    notes: str


def add_instruments(table: BookTable, book: Book, policy: Policy) -> None:
    rows, details = _rows(table), _details(table)
    grants = _grants_by_id(book) if any(row.kind and (row.text or row.notes) for row in rows) else {}
    unreadable = table.broken | {problem.row for problem in table.problems if problem.blocks}
    for index, row in enumerate(rows):
        paper = None
        if row.row not in unreadable:
            paper = _paper(row, {column: cells[index] for column, cells in details.items()}, table, index)
        if isinstance(paper, Instrument):
            deal = grants.get(row.licence_id)
            book.instruments.append(_narrowed(paper, row, deal, policy, table) if deal else paper)
        elif paper:
            book.prose_instruments.append(paper)
        else:
            table.refused += 1
    # A memo never changes an answer, so neither does a fault in one.
    memos = {row.row for row in rows if row.kind is Kind.MEMO}
    table.problems = [replace(p, blocks=False) if p.row in memos else p for p in table.problems]


def _rows(table: BookTable) -> list[_Row]:
    names = [clean_id(cell) if cell else "" for cell in table.written("instrument_id")]
    columns = (
        table.parsed("kind", _kind),
        table.parsed("dated", table.date),
        table.parsed("recorded_on", table.date),
        _fields(table),
        table.parsed("new_date", partial(table.date, ending=True)),
        table.parsed("effective_on", table.date),
        _superseded(table, names),
        table.texts("text"),
        table.texts("notes"),
    )
    return list(map(_Row, table.ids, table.rows, names, *columns))


def _paper(row: _Row, details: dict[str, Any], table: BookTable, index: int) -> Instrument | ProseInstrument | None:
    """The row's record, or None once what it lacks is reported."""
    name, text, recorded_on = row.instrument_id, row.text or row.notes, row.recorded_on or row.dated
    where = table.sheet.file, table.sheet.name, row.row
    if row.kind is None:
        if text or details.get("document"):
            filed = name, row.dated, recorded_on, row.supersedes
            return ProseInstrument(row.licence_id, text, *filed, "", *where, **details)
        table.report(index, "kind", "is missing, and the row has no text or document to read instead")
    elif row.dated is None or recorded_on is None:
        table.report(index, "dated", "is missing")
    else:
        # The day on which an amendment takes effect is not the date that it sets.
        new_date = row.new_date or (row.effective_on if row.kind is Kind.TERMINATION else None)
        effect = row.field, new_date, row.supersedes
        paper = Instrument(
            row.licence_id, row.kind, row.dated, recorded_on, name, *effect, text, "", "", *where, **details
        )
        if not (lack := _lack(paper)):
            return paper
        table.report(index, *lack)
    return None


def _narrowed(paper: Instrument, row: _Row, grants: Sequence[Licence], policy: Policy, table: BookTable) -> Instrument:
    """The paper as its remark narrows it. If that is in doubt it is UNREAD, and so goes to a person."""
    # Beside a deal of one grant, `text` is the paper's own wording, which its kind and dates already sum up.
    remark = "\n".join([row.text if grants[1:] else "", row.notes]).strip()
    if not remark or paper.kind is Kind.MEMO:
        return paper
    fields = narrowing_by(remark, grants, vocabulary_of(policy))
    if fields is not None and all(letters(getattr(paper, name)) in ("", letters(fields[name])) for name in fields):
        return replace(paper, **fields)
    reason = f"the remark {shown(remark)} may narrow it to part of the deal"
    advice = "put what it concerns under Title, Season, Territory or Media, and clear the remark"
    table.note(paper.row, f"{reason}, so a person must read it; {advice}", "", paper.licence_id)
    return replace(paper, kind=Kind.UNREAD, reason=reason, text=remark, field=None, new_date=None, supersedes=())


def _grants_by_id(book: Book) -> Mapping[str, Sequence[Licence]]:
    grants: dict[str, list[Licence]] = {}
    for grant in book.licences:
        for name in {grant.licence_id, grant.deal_id}:
            grants.setdefault(name, []).append(grant)
    return grants


def _details(table: BookTable) -> dict[str, list[str]]:
    """The optional columns that the table has. "All titles" narrows nothing."""
    details: dict[str, list[str]] = {
        column: table.texts(column) for column in ("document", "recorded_by") if column in table.cells
    }
    for column in NARROWING.keys() & table.cells.keys():
        details[column] = ["" if WHOLE_DEAL.fullmatch(cell) else cell for cell in table.texts(column)]
    return details


def _kind_key(cell: str) -> str:
    return re.sub(r"^(amendment|amdt|addendum)(?:no)?\d+$", r"\1", letters(cell))


def _kind(cell: str) -> Kind | None:
    key = _kind_key(cell)
    if cell.strip() and (key not in KINDS or "?" in cell):
        raise ValueError(f"{shown(cell)} is not one of {', '.join(dict.fromkeys(KINDS.values()))}; {ADVICE}")
    return KINDS.get(key)


def _fields(table: BookTable) -> list[DateField | None]:
    """The date that each row sets: as its `field` says, else as its kind or the new date's header implies."""
    by_header = DateField.EXPIRATION if NEW_END.search(table.header_of("new_date")) else None

    def implied_by(kind: str) -> DateField | None:
        return IMPLIED_FIELDS.get(letters(kind)) or (
            by_header if KINDS.get(_kind_key(kind)) is Kind.AMENDMENT else None
        )

    implied = table.parsed("kind", implied_by)
    return [field or otherwise for field, otherwise in zip(table.parsed("field", _field), implied, strict=True)]


def _field(cell: str) -> DateField | None:
    if UNKNOWN.fullmatch(cell.strip().lower()[:80]):
        return None
    match TRACKER.meanings.get(header_key(cell)):
        case [column] if column in list(DateField):
            return DateField(column)
    raise ValueError(f"{shown(cell)} is not one of {', '.join(DateField)}")


def _superseded(table: BookTable, names: list[str]) -> list[tuple[str, ...]]:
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
