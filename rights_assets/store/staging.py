"""A period's tables while a run writes them. No reader sees any of them until all are stored at once."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import msgspec
import pyarrow as pa

from rights_assets.errors import Unusable
from rights_assets.files import sha256_of, sync_folder
from rights_assets.rules.quarter import Day, Period, Quarter
from rights_assets.store.columns import R
from rights_assets.store.keeping import CACHE, STAGING, clear_leftovers, record
from rights_assets.store.manifest import StoredFile, StoredQuarter
from rights_assets.store.store import QUARTERS, Store
from rights_assets.store.table import ROW_GROUP, Table
from rights_assets.store.views import create_view, offline_duckdb


class Staging:
    """Use it under the store's lock, as a context manager."""

    def __init__(self, store: Store, period: Period) -> None:
        self.store, self.period = store, period
        self.quarter = period.quarter if isinstance(period, Day) else period
        # The latest quarter stored before this period. A position may open from one that ended long ago.
        self.opened_from = max((each for each in store.quarters if each < self.quarter), default=None)
        self.written: dict[str, StoredFile] = {}
        self._folder = store.folder / STAGING
        self._rows: dict[str, Sequence[Any]] = {}  # so that no step decodes what an earlier one has just encoded
        self._limit: tuple[str, set[str], set[str]] | None = None

    def __enter__(self) -> Self:
        self._folder.mkdir(exist_ok=True)
        return self

    def __exit__(self, *_: object) -> None:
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

    @property
    def last_position(self) -> Day | None:
        """The position that this one replaces, whose day may be earlier, the same or later. None for a quarter."""
        return None

    def last_position_path(self, table: Table[R]) -> Path | None:
        return None

    def last_stored(self, table: Table[R]) -> list[R]:
        """The rows of the latest period stored, as a cache: where they are damaged there are none."""
        with suppress(Unusable):
            return self.store.read(table, self.store.choose())
        return []

    def write(self, table: Table[R], rows: Sequence[R]) -> None:
        self.write_batches(table, table.batches(rows))
        self._rows[table.name] = rows

    def derive(self, table: Table[R], sql: str, *sources: Table[Any]) -> None:
        """Write the rows of a query over other tables of this period."""
        self.write_batches(table, self.select(sql, *sources))

    def select(self, sql: str, *sources: Table[Any]) -> Iterator[pa.RecordBatch]:
        with offline_duckdb() as session:
            for source in sources:
                create_view(session, source.name, [self.path(source)])
            yield from session.sql(sql).to_arrow_reader(ROW_GROUP)

    def write_batches(self, table: Table[R], batches: Iterable[pa.RecordBatch]) -> None:
        path = self.path(table)
        rows = table.write(path, self.quarter, batches)
        self.written[table.name] = StoredFile(sha256_of(path), rows)

    def publish(self, forecast: bool) -> Store:
        """Store the period whole. Until the manifest is renamed into place, readers see the run before."""
        digest = hashlib.sha256(msgspec.json.encode(self.written, order="deterministic")).hexdigest()
        opened_from = self.store.manifest.closing_state(self.quarter.previous)
        stored = StoredQuarter(f"{self.quarter}.{digest[:12]}", self.written, opened_from, forecast)
        before = self.store.manifest.quarters.get(self.quarter.label)
        if before and before.folder == stored.folder:
            stored = msgspec.structs.replace(stored, replaced=before.replaced, seal=before.seal)
        else:
            self._check_seals()
            stored = msgspec.structs.replace(stored, replaced=before.folder if before else "")
        self._move_into(self.store.folder / QUARTERS / stored.folder)
        self.store = record(self.store, self.quarter, stored)
        clear_leftovers(self.store)
        return self.store

    def _earlier(self, table: Table[R], period: Quarter | None) -> Path | None:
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
        for name in self.written:
            (self._folder / f"{name}.parquet").replace(folder / f"{name}.parquet")
        sync_folder(folder)
        sync_folder(folder.parent)
