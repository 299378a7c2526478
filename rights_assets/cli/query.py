"""rights query"""

import sys
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.options import StoreOption, open_store, warn_if_stale

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

_ROWS_IN_A_TABLE = 200


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help='Such as "SELECT * FROM watchlist", or "SHOW TABLES".')],
    store: StoreOption = None,
    kind: Annotated[Format, typer.Option("--format")] = Format.TABLE,
) -> None:
    """Ask the store's DuckDB views a question. It only reads."""
    from rights_assets.reports.flat import write_rows
    from rights_assets.store import views

    opened = open_store(store)
    with views.query(opened, sql) as result:
        warn_if_stale(opened)
        if kind is Format.CSV:
            write_rows(result, sys.stdout.buffer)
        else:
            _show_table(result)


def _show_table(result: "DuckDBPyRelation") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from rights_assets.reports.flat import as_text, printable, rows_of

    rows = list(islice(rows_of(result), _ROWS_IN_A_TABLE + 1))
    table = Table(*(Column(Text(name), overflow="fold") for name in result.columns), box=box.SIMPLE_HEAD)
    for row in rows[:_ROWS_IN_A_TABLE]:
        table.add_row(*(Text(printable(as_text(cell))) for cell in row))
    console = Console() if sys.stdout.isatty() else Console(width=10_000)
    console.print(table)
    if len(rows) > _ROWS_IN_A_TABLE:
        console.print(f"These are the first {_ROWS_IN_A_TABLE} rows. Add --format csv for all of them.")
