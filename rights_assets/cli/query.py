"""rights query"""

from typing import Annotated

import typer

from rights_assets.cli.options import (
    AsOfOption,
    FormatOption,
    RowsFormat,
    StoreOption,
    open_position,
    open_store,
    warn_if_stale,
)

_ROWS_IN_A_TABLE = 200


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help='Such as "SELECT * FROM watchlist", or "SHOW TABLES".')],
    store: StoreOption = None,
    as_of: AsOfOption = None,
    kind: FormatOption = RowsFormat.TABLE,
) -> None:
    """Ask the store's DuckDB views a question. The statement may only read."""
    from rights_assets.cli.printing import print_rows
    from rights_assets.reports.plain_text import rows_of
    from rights_assets.store import views

    opened = open_store(store)
    if as_of or views.reads_the_position(sql):
        if as_of or opened.book.is_dir() or not opened.position:
            opened, _ = open_position(None, opened.folder, as_of)
        else:
            typer.echo(f"The book is not at {opened.book}, so this is the position of {opened.position}.", err=True)
    with views.query(opened, sql) as result:
        warn_if_stale(opened)
        print_rows(result.columns, rows_of(result), kind, _ROWS_IN_A_TABLE)
