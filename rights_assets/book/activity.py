"""The activity table: one row for each delivery, telecast or stream."""

from itertools import compress, repeat

from rights_assets.book.columns import NARROWING
from rights_assets.book.ids import clean_id
from rights_assets.book.records import Book
from rights_assets.book.table import Table
from rights_assets.rules.records import Entry


def add_activity(table: Table, book: Book) -> None:
    days, earlier = table.parsed("date", table.needed_date), len(book.activity)
    if table.broken:
        days = [None if row in table.broken else day for row, day in zip(table.rows, days, strict=True)]
    where = repeat(table.sheet.file), repeat(table.sheet.name), table.rows
    names, episodes = (*NARROWING, "channel"), table.parsed("episode", clean_id)
    rest = (
        [repeat(""), repeat(None), *map(table.texts, names), episodes]
        if table.cells.keys() & {*names, "episode"}
        else []
    )
    # By position, in the order of Entry's fields: keywords would double the time that a large log takes.
    entries = map(Entry, table.ids, days, table.texts("description"), *where, *rest)
    book.activity += compress(entries, days)
    table.refused += len(table.rows) - (len(book.activity) - earlier)
