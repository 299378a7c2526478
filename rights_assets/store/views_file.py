"""rights.duckdb, the analyst's file of views. One that an analyst holds open never stops a run."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
import msgspec
from pyarrow import ArrowException

from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place
from rights_assets.rules.quarter import Period
from rights_assets.store.store import Store
from rights_assets.store.view_sql import literal
from rights_assets.store.views import analysts_views, create_quarters_view, offline_duckdb, rows_of_period

VIEWS_FILE = "rights.duckdb"
_BEHIND = "rights.duckdb.is-out-of-date"
_OLDEST_CLIENT = "v1.0.0"  # an analyst's tools are often older than our DuckDB


@contextmanager
def replacing_views_file(store: Store) -> Iterator[None]:
    """The file is written before the body and renamed after it, so a full disk stops both or neither."""
    path, body_ended = store.folder / VIEWS_FILE, False
    try:
        with renamed_into_place(path) as scratch:
            _write(scratch, store)
            yield
            body_ended = True
            # An analyst who wrote to the old file left its log, with which DuckDB would refuse to open the new one.
            Path(f"{path}.wal").unlink(missing_ok=True)
        (store.folder / _BEHIND).unlink(missing_ok=True)
    except duckdb.Error as error:
        raise Unusable(f"{path} could not be written. Every stored quarter is whole. {error}") from None
    except PermissionError:
        if not body_ended:  # after it, this is Windows keeping an open file, which the next command will replace
            raise
        (store.folder / _BEHIND).touch()


def write_views_file(store: Store) -> None:
    with replacing_views_file(store):
        pass


def views_file_needs_mending(store: Store) -> bool:
    """Its paths are absolute, so it breaks when the folder moves; and a killed run may leave it a step behind."""
    try:
        with duckdb.connect(store.folder / VIEWS_FILE, read_only=True) as session:
            made_for = session.sql("SELECT folder, manifest FROM location").fetchall()
    except duckdb.Error as error:
        return "Could not set lock" not in str(error)  # an analyst is writing to it, and only a run may take it away
    return made_for != [(str(store.folder), _digest(store))]


def views_file_is_held(store: Store) -> bool:
    """Whether the last run was not allowed to replace the file."""
    return (store.folder / _BEHIND).exists()


def _write(path: Path, store: Store) -> None:
    with offline_duckdb(str(path), storage_compatibility_version=_OLDEST_CLIENT) as session:
        session.begin()
        whole = [_create_view(session, store, view, *held) for view, held in analysts_views(store).items()]
        create_quarters_view(session, store)
        manifest = _digest(store) if all(whole) else ""  # so that it is mended once the damaged file is restored
        location = f"{literal(str(store.folder))} AS folder, '{manifest}' AS manifest"
        session.execute(f"CREATE VIEW location AS SELECT {location}")
        session.commit()
        session.execute("CHECKPOINT")  # closing would do it, but would say nothing of a full disk


def _create_view(session: duckdb.DuckDBPyConnection, store: Store, view: str, name: str, periods: list[Period]) -> bool:
    """Whether its files are whole. One that is not must neither stop a run nor drop out of an analyst's sums."""
    parts, whole = [], True
    for period in periods:
        try:
            parts.append(rows_of_period(store, name, period, dated=True))
        except (OSError, ArrowException):
            parts.append(f"SELECT '{period}' AS quarter WHERE error({literal(store.damage(name, period))})")
            whole = False
    session.execute(f'CREATE VIEW "{view}" AS {" UNION ALL BY NAME ".join(parts)}')
    return whole


def _digest(store: Store) -> str:
    return hashlib.sha256(msgspec.json.encode(store.manifest, order="deterministic")).hexdigest()
