"""The activity table: one row for each delivery, telecast or stream."""

from rights_assets.book.records import Book
from rights_assets.book.table import Table
from rights_assets.rules.records import Entry


def add_activity(table: Table, book: Book) -> None:
    file, sheet = table.sheet.file, table.sheet.name
    columns = zip(
        table.ids, table.parsed("date", table.needed_date), table.texts("description"), table.rows, strict=True
    )
    entries = [Entry(licence_id, day, text, file, sheet, row) for licence_id, day, text, row in columns if day]
    book.activity += entries
    table.refused += len(table.rows) - len(entries)
