"""Printing rows as a table, CSV or JSON. No control character reaches the terminal, and a whole number stays whole."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import islice
from operator import attrgetter

from rights_assets.cli.options import RowsFormat
from rights_assets.reports.plain_text import as_text, inert, printable


def print_records(columns: Sequence[str], records: Iterable[object], kind: RowsFormat) -> None:
    """Each column is the record's field of that name, or of that name and an underscore, as in `from_`."""
    records = list(records)
    fields = [attrgetter(name if hasattr(each, name) else f"{name}_") for each in records[:1] for name in columns]
    print_rows(columns, ([field(record) for field in fields] for record in records), kind)


def print_rows(
    columns: Sequence[str], rows: Iterable[Sequence[object]], kind: RowsFormat, most_in_a_table: int | None = None
) -> None:
    cells = ([_whole(cell) for cell in row] for row in rows)
    if kind is RowsFormat.TABLE:
        _print_table(columns, cells, most_in_a_table)
        return
    out = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="")  # whatever the console's own encoding
    try:
        (_write_csv if kind is RowsFormat.CSV else _write_json)(columns, cells, out)
    finally:
        out.detach()


def _whole(cell: object) -> object:
    """DuckDB gives a sum of counts as a decimal with no places. Money always has some."""
    return int(cell) if isinstance(cell, Decimal) and cell.as_tuple().exponent == 0 else cell


def _write_csv(columns: Sequence[str], rows: Iterable[Sequence[object]], out: io.TextIOWrapper) -> None:
    table = csv.writer(out)
    table.writerow(map(_csv_cell, columns))
    table.writerows(map(_csv_cell, row) for row in rows)


def _csv_cell(cell: object) -> str:
    return inert(printable(cell)) if isinstance(cell, str) else printable(as_text(cell))


def _write_json(columns: Sequence[str], rows: Iterable[Sequence[object]], out: io.TextIOWrapper) -> None:
    """Money is a string, so that no reader rounds it. Escaping all but ASCII also escapes every control character."""
    out.write("[")
    for number, row in enumerate(rows):
        out.write((",\n" if number else "\n") + json.dumps(dict(zip(columns, row, strict=True)), default=as_text))
    out.write("\n]\n")


def _print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], most: int | None) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    rows = iter(rows)
    table = Table(*(Column(Text(printable(name)), overflow="fold") for name in columns), box=box.SIMPLE_HEAD)
    for row in islice(rows, most):
        table.add_row(*(Text(printable(as_text(cell))) for cell in row))
    console = Console() if sys.stdout.isatty() else Console(width=10_000)
    console.print(table)
    if next(rows, None) is not None:
        console.print(f"These are the first {most} rows. Add --format csv for all of them.")
