"""DuckDB views over the stored Parquet files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Period
from rights_assets.store import tables, usage_tables
from rights_assets.store.store import Store
from rights_assets.store.table import Table
from rights_assets.store.view_sql import literal, not_a_glob, scan, stored_rows

# A view holds every quarter's rows of its table. These hold the position's, by the name of the table behind each.
POSITION_VIEWS = {
    "position": "watchlist",
    "position_problems": "problems",
    "due": "due",
    "conflicts": "conflicts",
    "avails": "avails",
}
_DECLARED = (*vars(tables).values(), *vars(usage_tables).values())
_RECORDS = {each.name: each.record for each in _DECLARED if isinstance(each, Table)}


def offline_duckdb(database: str = ":memory:", **config: str) -> duckdb.DuckDBPyConnection:
    """DuckDB downloads extensions unless it is told not to."""
    offline = {"autoinstall_known_extensions": "false", "autoload_known_extensions": "false"}
    return duckdb.connect(database, config={**offline, **config})


def connect(store: Store, names: Iterable[str], period: Period | None = None) -> duckdb.DuckDBPyConnection:
    """A private session with a view of each named table, over one period or every quarter, and the `quarters` view."""
    session = offline_duckdb()
    for name in names:
        if held := [each for each in ([period] if period else store.quarters) if store.holds(name, each)]:
            _create_checked_view(session, store, name, name, held)
    create_quarters_view(session, store)
    return session


def attach(
    session: duckdb.DuckDBPyConnection, store: Store, table: Table[Any], period: Period, view: str | None = None
) -> None:
    """Give a session a view of one period's table. A period stored without the table has no rows in it."""
    if store.holds(table.name, period):
        rows = stored_rows(store.checked_path(table.name, period), period, table.record)
        session.execute(f'CREATE VIEW "{view or table.name}" AS {rows}')
    else:
        empty = table.schema.insert(0, pa.field("quarter", pa.string())).empty_table()
        session.from_arrow(empty).create(view or table.name)


@contextmanager
def query(store: Store, sql: str) -> Iterator[duckdb.DuckDBPyRelation]:
    """The result of one statement that only reads, and only from the store."""
    words, views = _words_in(sql), analysts_views(store)
    browsing = words & {"show", "information_schema", "duckdb_views", "duckdb_columns"}
    if not views:
        raise Unusable(f"The store at {store.folder} holds nothing yet. Run `rights run` first.")
    with connect(store, []) as session:
        for view, (name, periods) in views.items():
            if browsing or view in words:
                _create_checked_view(session, store, view, name, periods, dated=True)
        session.execute("SET allowed_directories = ?", [[str(store.folder), not_a_glob(store.folder)]])
        session.execute("SET enable_external_access = false; SET lock_configuration = true")
        try:
            statements = session.extract_statements(sql)
            if len(statements) != 1 or statements[0].type != duckdb.StatementType.SELECT:
                raise Unusable("A query is one statement that only reads: SELECT, FROM, DESCRIBE, SUMMARIZE or SHOW.")
            yield session.sql(sql)
        except duckdb.Error as error:
            hint = f"\nThe views are: {', '.join(views)}." if "Table with name" in str(error) else ""
            raise Unusable(f"The query failed. {error}{hint}") from None


def reads_the_position(sql: str) -> bool:
    """Whether a query names one of the position's views, and not merely a column or some text with the same name."""
    if not _words_in(sql) & POSITION_VIEWS.keys():
        return False
    with offline_duckdb(enable_external_access="false") as session, suppress(duckdb.Error):
        return bool({name.lower() for name in session.get_table_names(sql)} & POSITION_VIEWS.keys())
    return True


def _words_in(sql: str) -> set[str]:
    return set(re.findall(r"\w+", sql.lower()))


def analysts_views(store: Store) -> dict[str, tuple[str, list[Period]]]:
    """Each view that `rights query` and rights.duckdb offer, with its table's name and the periods that it holds."""
    names = {name for period in store.periods for name in store.stored(period).tables}
    views: dict[str, tuple[str, list[Period]]] = {}
    for name in names:
        if quarters := [each for each in store.quarters if store.holds(name, each)]:
            views[quarterly_view(name)] = name, [*quarters]
    if day := store.position:
        # Where no quarter holds one of the position's other tables, its name is free for the position's rows.
        alone = {name: name for name in names - views.keys() - set(POSITION_VIEWS.values())}
        views |= {view: (name, [day]) for view, name in (alone | POSITION_VIEWS).items() if store.holds(name, day)}
    return dict(sorted(views.items()))


def quarterly_view(name: str) -> str:
    """The view of a table's quarters has the table's name, unless a view of the position has that."""
    return f"quarterly_{name}" if name in POSITION_VIEWS else name


def create_view(session: duckdb.DuckDBPyConnection, name: str, paths: list[Path]) -> None:
    """A view of Parquet files just as they are."""
    session.execute(f'CREATE VIEW "{name}" AS {" UNION ALL BY NAME ".join(f"FROM {scan(path)}" for path in paths)}')


def rows_of_period(store: Store, name: str, period: Period, dated: bool = False) -> str:
    """A query for a stored table's rows, whose file is not checked."""
    return stored_rows(store.path(name, period), period, _RECORDS.get(name), dated)


def _create_checked_view(
    session: duckdb.DuckDBPyConnection,
    store: Store,
    view: str,
    name: str,
    periods: Sequence[Period],
    dated: bool = False,
) -> None:
    rows = [stored_rows(store.checked_path(name, each), each, _RECORDS.get(name), dated) for each in periods]
    session.execute(f'CREATE VIEW "{view}" AS {" UNION ALL BY NAME ".join(rows)}')


def create_quarters_view(session: duckdb.DuckDBPyConnection, store: Store) -> None:
    stale = store.manifest.stale()
    rows = [
        f"('{quarter}', DATE '{quarter.snapshot}', {quarter in stale}, {stored.forecast}, {bool(stored.seal)}, "
        f"{literal(stored.folder)})"
        for quarter in store.quarters
        if (stored := store.stored(quarter))
    ]
    if rows:
        columns = "quarter, snapshot, stale, forecast, sealed, folder"
        session.execute(f"CREATE VIEW quarters AS SELECT * FROM (VALUES {', '.join(rows)}) AS stored({columns})")
