"""The tracker: one row for each licence."""

import re
from functools import partial
from itertools import repeat
from unicodedata import normalize

from rights_assets.book.dates import UNKNOWN
from rights_assets.book.money import SIGNS, Money, parse_money, proven_decimal_mark
from rights_assets.book.records import Aside, Book
from rights_assets.book.table import Table
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.records import Licence

COVERAGE = dict.fromkeys(("complete", "full", "yes", "y", "true"), True)
COVERAGE |= dict.fromkeys(("incomplete", "partial", "no", "n", "false"), False)
HEADER_CURRENCY = re.compile(r"[(\[](?:in )?([A-Z]{3}|[€£])[)\]]$")


def add_licences(table: Table, book: Book) -> None:
    ending = partial(table.date, ending=True)
    values = _values(table)
    currencies = _currencies(table, values)
    # By position, in the order of Licence's fields: keywords would double the time that a large book takes.
    book.licences += map(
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
        table.parsed("delivery_date", table.date),
        table.parsed("commencement_date", table.date),
        table.parsed("mg_deadline", table.date),
        table.parsed("expiration_date", ending),
        table.parsed("sell_off_until", ending),
        map(bool, table.parsed("feed_coverage", parse_coverage, blocks=False)),
        table.texts("clause"),
        table.texts("contract_file"),
        repeat(table.sheet.file),
        repeat(table.sheet.name),
        table.rows,
    )
    asides = zip(table.ids, table.texts("notes"), table.texts("contact"), strict=True)
    book.asides += (Aside(licence_id, notes, contact) for licence_id, notes, contact in asides if notes or contact)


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
