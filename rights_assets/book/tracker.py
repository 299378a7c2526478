"""The tracker: one row for each grant."""

import re
from collections.abc import Iterator
from itertools import islice, repeat
from unicodedata import normalize

from msgspec.structs import replace

from rights_assets.book.cell_words import parse_direction, parse_exclusive, parse_runs, parse_status
from rights_assets.book.dates import UNKNOWN
from rights_assets.book.deals import with_grant_ids
from rights_assets.book.grant_dates import read_grant_dates
from rights_assets.book.money import SIGNS, Money, parse_money, proven_decimal_mark
from rights_assets.book.records import Aside, Book
from rights_assets.book.table import Table
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.records import DateField, Direction, Licence, Status

COVERAGE = dict.fromkeys(("complete", "full", "yes", "y", "true"), True)
COVERAGE |= dict.fromkeys(("incomplete", "partial", "no", "n", "false"), False)
HEADER_CURRENCY = re.compile(r"[(\[](?:in )?([A-Z]{3}|[€£])[)\]]$")


def add_grants(tables: list[Table], book: Book) -> None:
    """All the tracker's tabs at once, since a deal may have rows on several."""
    grants, problems = with_grant_ids([row for table in tables for row in _rows(table)])
    book.licences += grants
    book.problems += problems
    remaining = iter(grants)
    for table in tables:
        table.ids = [grant.licence_id for grant in islice(remaining, len(table.rows))]
        # A row's fault was found under its deal's id, where it would block every grant of the deal.
        ids = dict(zip(table.rows, table.ids, strict=True)) if table.problems else {}
        table.problems = [replace(p, licence_id=ids[p.row]) if p.row in ids else p for p in table.problems]
        asides = zip(table.ids, table.texts("notes"), table.texts("contact"), strict=True)
        book.asides += (Aside(grant_id, notes, contact) for grant_id, notes, contact in asides if notes or contact)


def _rows(table: Table) -> Iterator[Licence]:
    values = _values(table)
    currencies = _currencies(table, values)
    dates = read_grant_dates(table)
    # By position, in the order of Licence's fields: keywords would double the time that a large book takes.
    return map(
        Licence,
        table.ids,
        table.texts("title"),
        table.texts("licensee"),
        table.texts("territory"),
        table.texts("media"),
        [money.amount if money else None for money in values],
        currencies,
        table.texts("owner"),
        table.parsed("abstracted_on", table.date),
        *(dates.typed[field] for field in DateField),
        dates.sell_off_until,
        map(bool, table.parsed("feed_coverage", parse_coverage, blocks=False)),
        table.texts("clause"),
        table.texts("contract_file"),
        repeat(table.sheet.file),
        repeat(table.sheet.name),
        table.rows,
        table.ids,
        [direction or Direction.OUT for direction in table.parsed("direction", parse_direction)],
        [status or Status.EXECUTED for status in table.parsed("status", parse_status)],
        table.texts("season"),
        table.texts("language"),
        table.parsed("exclusive", parse_exclusive, blocks=False),
        table.parsed("runs", parse_runs, blocks=False),
        table.texts("holdback"),
        dates.lengths,
        dates.sell_off_lengths,
        dates.ends_with_last_run,
    )


def parse_coverage(text: str) -> bool:
    """Whether the feed is complete. Only a plain statement that it is makes it so."""
    word = squeeze(text).lower()
    if word not in COVERAGE and not UNKNOWN.fullmatch(word[:80]):
        raise ValueError(f"{shown(text)} is neither COMPLETE nor INCOMPLETE, so it counts as INCOMPLETE")
    return COVERAGE.get(word, False)


def _values(table: Table) -> list[Money | None]:
    sheet = table.sheet
    mark = proven_decimal_mark(set(table.written("value")) - sheet.numbers)
    return table.parsed("value", lambda cell: parse_money(cell, "." if cell in sheet.numbers else mark), blocks=False)


def _currency(cell: str) -> str:
    code = normalize("NFKC", cell).strip().rstrip(".").upper()
    return SIGNS.get(code) or code


def _currencies(table: Table, values: list[Money | None]) -> list[str]:
    """The currency column, else the sign beside the amount, else one in its header."""
    at = table.header.positions.get("value")
    found = None if at is None else HEADER_CURRENCY.search(table.header.cells[at])
    usual = SIGNS.get(found[1], found[1]) if found else ""
    currencies = [code or "" for code in table.parsed("currency", _currency)]
    for index, money in enumerate(values):
        if money and not currencies[index]:
            currencies[index] = money.currency or usual
        elif money and money.currency not in ("", currencies[index]):
            cause = f"is in {money.currency}, but the row's currency is {shown(currencies[index])}"
            table.report(index, "value", cause, blocks=False)
    return currencies
