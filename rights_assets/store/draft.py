"""A quarter in the making. Its tables stay out of every reader's sight until all of them are stored at once.

Each step of a run opens its own draft, perhaps in its own process. A receipt beside each table names the tables
that it was made from, so a quarter whose steps ran on different inputs is refused.
"""

import hashlib
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import pyarrow as pa

from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place, sha256_of, sync_folder, write_whole
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.terms import Record
from rights_assets.store.columns import R
from rights_assets.store.keeping import CACHE, DRAFTS, clear_leftovers, locked, record
from rights_assets.store.manifest import STATE_TABLE, StoredFile, StoredQuarter
from rights_assets.store.store import QUARTERS, Store
from rights_assets.store.table import ROW_GROUP, Table
from rights_assets.store.views import create_view, offline_duckdb

WAIT_FOR_THE_LOCK = 3600
_PREVIOUS = "the previous quarter's "

# Rows by their file's digest, so that steps in one process do not decode what an earlier step has just encoded.
RowsInHand = dict[str, Sequence[Any]]


class Receipt(Record, frozen=True):
    file: StoredFile
    made_from: dict[str, str]


class Draft:
    def __init__(
        self, store: Store, quarter: Quarter, in_hand: RowsInHand | None = None, in_backfill: bool = False
    ) -> None:
        self.store, self.quarter, self._in_backfill = store, quarter, in_backfill
        self.folder = store.folder / DRAFTS / quarter.label
        self.written: dict[str, StoredFile] = {}
        self._made_from: dict[str, str] = {}
        self._in_hand = {} if in_hand is None else in_hand

    def cache(self, name: str) -> Path:
        """A folder for work that outlives the run, such as a model's replies."""
        return self.store.folder / CACHE / name

    def read(self, table: Table[R]) -> Sequence[R]:
        digest = self.file(table).sha256
        if digest not in self._in_hand:
            self._in_hand[digest] = table.read(self.path(table))
        return self._in_hand[digest]

    def file(self, table: Table[R]) -> StoredFile:
        """The table as this run wrote it, else as the quarter was last stored."""
        found = self._current(table.name)
        if found is None:
            raise Unusable(f"{self.quarter} has no {table.name} yet. Run the quarter from its corpus.")
        self._made_from[table.name] = found.sha256
        return found

    def path(self, table: Table[R]) -> Path:
        self.file(table)
        drafted = self._receipt(table.name) is not None
        return self._drafted(table.name) if drafted else self.store.checked_path(table.name, self.quarter)

    @property
    def follows_a_draft(self) -> bool:
        """Dagster's backfill orders each asset's quarters, so it may reach this one before the last is stored."""
        return self._in_backfill and self.folder.with_name(self.quarter.previous.label).is_dir()

    def opening_path(self, table: Table[R]) -> Path | None:
        """The table's file in the previous quarter, if there is one."""
        previous = Draft(self.store, self.quarter.previous)
        if self.follows_a_draft and (receipt := previous._receipt(table.name)):
            self._made_from[_PREVIOUS + table.name] = receipt.file.sha256
            return previous._drafted(table.name)
        stored = previous._stored()
        self._made_from[_PREVIOUS + table.name] = stored.get(table.name, "")
        return self.store.checked_path(table.name, previous.quarter) if table.name in stored else None

    def opening(self, table: Table[R]) -> list[R]:
        path = self.opening_path(table)
        return table.read(path) if path else []

    def last_stored(self, table: Table[R]) -> list[R]:
        """The rows of the latest quarter stored, as a cache: where they are damaged there are none."""
        with suppress(Unusable):
            return self.store.read(table, self.store.choose())
        return []

    def write(self, table: Table[R], rows: Sequence[R]) -> None:
        self.write_batches(table, table.batches(rows))
        self._in_hand[self.written[table.name].sha256] = rows

    def derive(self, table: Table[R], sql: str, *sources: Table[Any]) -> None:
        """Write the rows of a query over other tables of this quarter."""
        self.write_batches(table, self.select(sql, *sources))

    def select(self, sql: str, *sources: Table[Any]) -> Iterator[pa.RecordBatch]:
        with offline_duckdb() as session:
            for source in sources:
                create_view(session, source.name, [self.path(source)])
            yield from session.sql(sql).to_arrow_reader(ROW_GROUP)

    def write_batches(self, table: Table[R], batches: Iterable[pa.RecordBatch]) -> None:
        path = self._drafted(table.name)
        path.with_suffix(".json").unlink(missing_ok=True)
        rows = table.write(path, self.quarter, batches)
        self.written[table.name] = StoredFile(sha256_of(path), rows)
        made_from = {name: digest for name, digest in self._made_from.items() if name != table.name}
        write_whole(path.with_suffix(".json"), msgspec.json.encode(Receipt(self.written[table.name], made_from)))

    def publish(self, tables: Sequence[Table[Any]], forecast: bool) -> StoredQuarter:
        """Store the quarter whole. Until the manifest is renamed into place, readers see the run before."""
        with locked(self.store.folder, WAIT_FOR_THE_LOCK):
            self.store = Store(self.store.folder)
            files = {table.name: self.file(table) for table in tables}
            opened_from = self._check_receipts(files)
            digest = hashlib.sha256(msgspec.json.encode(files, order="deterministic")).hexdigest()
            stored = StoredQuarter(f"{self.quarter}.{digest[:12]}", files, opened_from, forecast)
            before = self.store.manifest.quarters.get(self.quarter.label)
            if before and before.folder == stored.folder:
                stored = msgspec.structs.replace(stored, replaced=before.replaced, seal=before.seal)
            else:
                self._check_seals()
                stored = msgspec.structs.replace(stored, replaced=before.folder if before else "")
            self._move_into(self.store.folder / QUARTERS / stored.folder, tables)
            self.store = record(self.store, self.quarter, stored)
            self.discard()
            clear_leftovers(self.store, drafts=False)
        return stored

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        with suppress(OSError):
            self.folder.parent.rmdir()
        self._in_hand.clear()

    def _check_receipts(self, files: dict[str, StoredFile]) -> str:
        """Return the state that the quarter opened from, once every table is known to be made from the same inputs."""
        previous = Draft(self.store, self.quarter.previous)._stored()
        current = {name: file.sha256 for name, file in files.items()}
        current |= {_PREVIOUS + name: previous.get(name, "") for name in files}
        before = self.store.manifest.quarters.get(self.quarter.label)
        as_stored = self._stored() | {_PREVIOUS + STATE_TABLE: before.opened_from if before else ""}
        for name in files:
            receipt = self._receipt(name)
            # A table kept from the stored quarter has no receipt, so it is sound only if nothing has changed.
            for source, digest in (receipt.made_from if receipt else as_stored).items():
                if current.get(source, digest) != digest:
                    raise Unusable(f"{name} was made before {source} changed. Run all of {self.quarter} again.")
        return previous.get(STATE_TABLE, "")

    def _stored(self) -> dict[str, str]:
        stored = self.store.manifest.quarters.get(self.quarter.label)
        return {name: file.sha256 for name, file in stored.tables.items()} if stored else {}

    def _check_seals(self) -> None:
        for quarter in reversed(self.store.quarters):
            if quarter >= self.quarter and self.store.stored(quarter).seal:
                raise Unusable(
                    f"{quarter} is sealed, so {self.quarter} cannot change. "
                    f"What you have learned since will show in {quarter.next}."
                )

    def _move_into(self, folder: Path, tables: Sequence[Table[Any]]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for table in tables:
            source, target = self.path(table), folder / f"{table.name}.parquet"
            if source.parent == self.folder:
                source.with_suffix(".json").unlink()
                source.replace(target)
            elif source != target:
                with renamed_into_place(target) as scratch:
                    shutil.copyfile(source, scratch)
        sync_folder(folder)
        sync_folder(folder.parent)

    def _current(self, name: str) -> StoredFile | None:
        if receipt := self._receipt(name):
            return receipt.file
        return self.store.stored(self.quarter).tables[name] if self.store.holds(name, self.quarter) else None

    def _drafted(self, name: str) -> Path:
        return self.folder / f"{name}.parquet"

    def _receipt(self, name: str) -> Receipt | None:
        path = self._drafted(name).with_suffix(".json")
        return msgspec.json.decode(path.read_bytes(), type=Receipt) if path.exists() else None
