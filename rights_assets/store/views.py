"""DuckDB views over the stored Parquet files."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store


def offline_duckdb(database: str = ":memory:") -> duckdb.DuckDBPyConnection:
    """DuckDB downloads extensions unless it is told not to."""
    return duckdb.connect(database, config={"autoinstall_known_extensions": False, "autoload_known_extensions": False})


def connect(store: Store, names: Iterable[str], quarter: Quarter | None = None) -> duckdb.DuckDBPyConnection:
    """A private session with a view of each named table, over one quarter or all, and the `quarters` view."""
    session = offline_duckdb()
    for name in names:
        held = [each for each in ([quarter] if quarter else store.quarters) if store.holds(name, each)]
        create_view(session, name, [store.checked_path(name, each) for each in held])
    create_quarters_view(session, store)
    return session


@contextmanager
def query(store: Store, sql: str) -> Iterator[duckdb.DuckDBPyRelation]:
    """The result of one statement that only reads, and only from the store."""
    words = set(re.findall(r"\w+", sql.lower()))
    browsing = words & {"show", "information_schema", "duckdb_views", "duckdb_columns"}
    store.choose()
    with connect(store, [name for name in table_names(store) if browsing or name in words]) as session:
        session.execute("SET allowed_directories = ?", [[str(store.folder), _not_a_glob(store.folder)]])
        session.execute("SET enable_external_access = false; SET lock_configuration = true")
        try:
            statements = session.extract_statements(sql)
            if len(statements) != 1 or statements[0].type != duckdb.StatementType.SELECT:
                raise Unusable("A query is one statement that only reads: SELECT, FROM, DESCRIBE, SUMMARIZE or SHOW.")
            yield session.sql(sql)
        except duckdb.Error as error:
            hint = f"\nThe views are: {', '.join(table_names(store))}." if "Table with name" in str(error) else ""
            raise Unusable(f"The query failed. {error}{hint}") from None


def table_names(store: Store) -> list[str]:
    return sorted({name for stored in store.manifest.quarters.values() for name in stored.tables})


def create_view(session: duckdb.DuckDBPyConnection, name: str, paths: list[Path]) -> None:
    if paths:
        session.execute(f'CREATE VIEW "{name}" AS {rows_in(paths)}')


def rows_in(paths: list[Path]) -> str:
    files = ", ".join(literal(_not_a_glob(path)) for path in paths)
    return f"SELECT * FROM read_parquet([{files}], union_by_name = true, hive_partitioning = false)"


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


def _not_a_glob(path: Path) -> str:
    """DuckDB takes every path for a glob, and a folder may be called "Rights [2026]"."""
    return re.sub(r"([*?\[])", r"[\1]", str(path))


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
