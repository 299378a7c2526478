"""DuckDB views over the stored Parquet files: in memory for our own readers, and in a file for an analyst's."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store

VIEWS_FILE = "rights.duckdb"


def offline_duckdb(database: str = ":memory:") -> duckdb.DuckDBPyConnection:
    """DuckDB downloads extensions unless it is told not to."""
    return duckdb.connect(database, config={"autoinstall_known_extensions": False, "autoload_known_extensions": False})


def connect(store: Store, names: Iterable[str], quarter: Quarter | None = None) -> duckdb.DuckDBPyConnection:
    """A private session with a view of each named table, over one quarter or all, and the `quarters` view."""
    session = offline_duckdb()
    for name in names:
        held = [each for each in ([quarter] if quarter else store.quarters) if store.holds(name, each)]
        create_view(session, name, [store.checked_path(name, each) for each in held])
    _create_quarters_view(session, store)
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


def write_views_file(store: Store) -> None:
    """Rename a new file of views into place, so that one held open by an analyst never blocks a run."""
    with renamed_into_place(store.folder / VIEWS_FILE) as scratch, offline_duckdb(str(scratch)) as session:
        session.begin()
        for name in table_names(store):
            # A damaged file must not stop a later quarter from being stored; whoever reads it is told.
            paths = [store.path(name, each) for each in store.quarters if store.holds(name, each)]
            create_view(session, name, [path for path in paths if _looks_whole(path)])
        _create_quarters_view(session, store)
        session.execute(f"CREATE VIEW location AS SELECT {_literal(str(store.folder))} AS folder")
        session.commit()


def views_file_is_current(store: Store) -> bool:
    """The views hold absolute paths, so they break when the folder moves."""
    try:
        with duckdb.connect(store.folder / VIEWS_FILE, read_only=True) as session:
            folders = session.sql("SELECT folder FROM location UNION ALL SELECT folder FROM quarters").fetchall()
    except duckdb.Error:
        return False
    expected = {str(store.folder), *(each.folder for each in store.manifest.quarters.values())}
    return {folder for (folder,) in folders} == expected


def table_names(store: Store) -> list[str]:
    return sorted({name for stored in store.manifest.quarters.values() for name in stored.tables})


def create_view(session: duckdb.DuckDBPyConnection, name: str, paths: list[Path]) -> None:
    if paths:
        files = ", ".join(_literal(_not_a_glob(path)) for path in paths)
        source = f"read_parquet([{files}], union_by_name = true, hive_partitioning = false)"
        session.execute(f'CREATE VIEW "{name}" AS SELECT * FROM {source}')


def _create_quarters_view(session: duckdb.DuckDBPyConnection, store: Store) -> None:
    stale = store.manifest.stale()
    rows = [
        f"('{quarter}', DATE '{quarter.snapshot}', {quarter in stale}, {stored.forecast}, {bool(stored.seal)}, "
        f"{_literal(stored.folder)})"
        for quarter in store.quarters
        if (stored := store.stored(quarter))
    ]
    if rows:
        columns = "quarter, snapshot, stale, forecast, sealed, folder"
        session.execute(f"CREATE VIEW quarters AS SELECT * FROM (VALUES {', '.join(rows)}) AS stored({columns})")


def _looks_whole(path: Path) -> bool:
    from pyarrow import ArrowException, parquet

    try:
        parquet.read_metadata(path)
    except (OSError, ArrowException):
        return False
    return True


def _not_a_glob(path: Path) -> str:
    """DuckDB takes every path for a glob, and a folder may be called "Rights [2026]"."""
    return re.sub(r"([*?\[])", r"[\1]", str(path))


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
