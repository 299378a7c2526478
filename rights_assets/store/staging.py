"""A period's tables while a run writes them. No reader sees any of them until all are stored at once."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import msgspec
import pyarrow as pa
from duckdb import DuckDBPyConnection
from msgspec.structs import replace

from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place, sha256_of, sync_folder
from rights_assets.rules.quarter import Period
from rights_assets.store.columns import R
from rights_assets.store.manifest import StoredFile, StoredPeriod, StoredPosition, quarter_of
from rights_assets.store.store import Store, parent_of
from rights_assets.store.table import ROW_GROUP, Table
from rights_assets.store.view_sql import scan
from rights_assets.store.views import offline_duckdb
from rights_assets.store.writing import CACHE, STAGING, clear_leftovers, record


class Staging:
    """Use it under the store's lock, as a context manager."""

    def __init__(self, store: Store, period: Period) -> None:
        self.store, self.period = store, period
        self.quarter, self.opened_from = quarter_of(period), store.opened_from(period)
        self.published = False
        self.written: dict[str, StoredFile] = {}
        self._folder = store.folder / STAGING
        self._rows: dict[str, Sequence[Any]] = {}  # so that no step decodes what an earlier one has just encoded
        self._limit: tuple[str, set[str], set[str]] | None = None

    def __enter__(self) -> Self:
        self._folder.mkdir(exist_ok=True)
        self._duckdb = offline_duckdb()  # one for the run, as starting it takes longer than a small book's query
        return self

    def __exit__(self, *_: object) -> None:
        self._duckdb.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    @contextmanager
    def limited_to(
        self, step: str, reads: Sequence[Table[Any]], writes: Sequence[Table[Any]], remembers: Sequence[Table[Any]]
    ) -> Iterator[None]:
        """Hold a step to the tables that it declares, since the lineage is drawn from its declaration."""
        self._limit = step, {table.name for table in (*reads, *writes)}, {table.name for table in remembers}
        yield
        self._limit = None

    def cache(self, name: str) -> Path:
        """A folder for work that outlives the run, such as a model's replies."""
        return self.store.folder / CACHE / name

    def read(self, table: Table[R]) -> Sequence[R]:
        path = self.path(table)
        if table.name not in self._rows:
            self._rows[table.name] = table.read(path)
        return self._rows[table.name]

    def file(self, table: Table[R]) -> StoredFile:
        """The table's hash and number of rows."""
        self.path(table)
        return self.written[table.name]

    def path(self, table: Table[R]) -> Path:
        if self._limit and table.name not in self._limit[1]:
            raise LookupError(f"The step {self._limit[0]} uses {table.name}, which is not in its `reads` or `writes`.")
        return self._folder / f"{table.name}.parquet"

    def opening_path(self, table: Table[R]) -> Path | None:
        """The table's file in the quarter that this period opens from, if there is one."""
        return self._earlier(table, self.opened_from)

    def opening(self, table: Table[R]) -> list[R]:
        path = self.opening_path(table)
        return table.read(path) if path else []

    def last_position_path(self, table: Table[R]) -> Path | None:
        """The table's file in the stored position, whatever its day. A damaged one must not stop its own mending."""
        with suppress(Unusable):
            return self._earlier(table, self.store.position)
        return None

    def last_stored(self, table: Table[R]) -> list[R]:
        """The rows of the latest period stored, as a cache: where they are damaged there are none."""
        holding = [each for each in self.store.periods if self.store.holds(table.name, each)]
        with suppress(Unusable):
            return self.store.read(table, holding[-1]) if holding else []
        return []

    def copy_stored(self, files: Mapping[str, StoredFile]) -> bool:
        """Take these tables from any period that holds them whole, and say whether all were found."""
        for name, file in files.items():
            same = (each for each in self.store.periods[::-1] if self.store.stored(each).tables.get(name) == file)
            if (source := next((each for each in same if self.store.is_whole(name, each)), None)) is None:
                return False
            with renamed_into_place(self._folder / f"{name}.parquet") as scratch:
                shutil.copyfile(self.store.path(name, source), scratch)
        self.written.update(files)
        return True

    def keep_in_memory(self, tables: Iterable[Table[Any]]) -> None:
        """Let go of the records of every other table."""
        wanted = {table.name for table in tables}
        self._rows = {name: rows for name, rows in self._rows.items() if name in wanted}

    def write(self, table: Table[R], rows: Sequence[R]) -> None:
        self.write_batches(table, table.batches(rows))
        self._rows[table.name] = rows

    def derive(self, table: Table[R], sql: str, *sources: Table[Any]) -> None:
        """Write the rows of a query over other tables of this period."""
        self.write_batches(table, self.select(sql, *sources))

    def select(self, sql: str, *sources: Table[Any]) -> Iterator[pa.RecordBatch]:
        with self.session(*sources) as session:
            yield from session.sql(sql).to_arrow_reader(ROW_GROUP)

    def session(self, *tables: Table[Any], **files: Path) -> DuckDBPyConnection:
        """A DuckDB connection of its own, with a view of each table and each named file."""
        session = self._duckdb.cursor()
        for name, path in ({table.name: self.path(table) for table in tables} | files).items():
            session.execute(f'CREATE TEMPORARY VIEW "{name}" AS FROM {scan(path)}')
        return session

    def write_batches(self, table: Table[R], batches: Iterable[pa.RecordBatch]) -> None:
        path = self.path(table)
        rows = table.write(path, batches)
        self.written[table.name] = StoredFile(sha256_of(path), rows)

    def publish_quarter(self, forecast: bool) -> Store:
        stored, before = self._entry(forecast), self.store.manifest.entry(self.period)
        if before and before.folder == stored.folder:
            stored = replace(stored, seal=before.seal)
        else:
            self._check_seals()
        return self._publish(stored, before)

    def publish_position(self, made_from: str, by_setting: bool) -> Store:
        entry = msgspec.structs.asdict(self._entry(forecast=False))
        stored = StoredPosition(**entry, day=self.period.snapshot, made_from=made_from, by_setting=by_setting)
        return self._publish(stored, self.store.manifest.position)

    def _entry(self, forecast: bool) -> StoredPeriod:
        digest = hashlib.sha256(msgspec.json.encode(self.written, order="deterministic")).hexdigest()
        opening = self.store.manifest.closing_state(self.opened_from) if self.opened_from else ""
        return StoredPeriod(f"{self.period}.{digest[:12]}", self.written, opening, forecast)

    def _publish(self, stored: StoredPeriod, before: StoredPeriod | None) -> Store:
        """Store the period whole. Until the manifest is renamed into place, readers see the run before."""
        if before:
            stored = replace(stored, replaced=before.replaced if before.folder == stored.folder else before.folder)
        self._move_into(self.store.folder / parent_of(self.period) / stored.folder)
        self.store, self.published = record(self.store, self.period, stored), True
        clear_leftovers(self.store)
        return self.store

    def _earlier(self, table: Table[R], period: Period | None) -> Path | None:
        if self._limit and table.name not in self._limit[2]:
            raise LookupError(f"The step {self._limit[0]} opens from {table.name}, which is not in its `remembers`.")
        return self.store.checked_path(table.name, period) if period and self.store.holds(table.name, period) else None

    def _check_seals(self) -> None:
        for quarter in reversed(self.store.quarters):
            if quarter >= self.quarter and self.store.stored(quarter).seal:
                raise Unusable(
                    f"{quarter} is sealed, so {self.quarter} cannot change. "
                    f"What you have learned since will show in {quarter.next}."
                )

    def _move_into(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, file in self.written.items():
            target = folder / f"{name}.parquet"
            # Windows refuses to replace a file that a reader has open, and one that has not changed can stay.
            if not target.is_file() or sha256_of(target) != file.sha256:
                (self._folder / target.name).replace(target)
        sync_folder(folder)
        sync_folder(folder.parent)
