"""The activity table: one row for each delivery, telecast or stream."""

from collections.abc import Iterable
from itertools import compress, repeat
from typing import Any

from rights_assets.book.columns import NARROWING
from rights_assets.book.ids import clean_id
from rights_assets.book.records import Book
from rights_assets.book.table import BookTable
from rights_assets.rules.records import Entry


def add_activity(table: BookTable, book: Book) -> None:
    days, earlier = table.parsed("date", table.needed_date), len(book.activity)
    if table.broken:
        days = [None if row in table.broken else day for row, day in zip(table.rows, days, strict=True)]
    place = repeat(table.sheet.file), repeat(table.sheet.name), table.rows
    # By position, in the order of Entry's fields: keywords would double the time that a large log takes.
    columns: list[Iterable[Any]] = [table.ids, days, table.texts("description"), *place]
    if table.cells.keys() & {*NARROWING, "channel", "episode"}:
        columns += repeat(""), repeat(None), *map(table.texts, (*NARROWING, "channel"))
        columns.append(table.parsed("episode", clean_id))
    book.activity += compress(map(Entry, *columns), days)
    table.refused += len(table.rows) - (len(book.activity) - earlier)
