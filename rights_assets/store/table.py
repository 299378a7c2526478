"""A table: a name and a record, stored as one Parquet file for each period."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

import pyarrow as pa
import pyarrow.parquet as pq

from rights_assets.files import renamed_into_place
from rights_assets.limits import MB
from rights_assets.store.columns import R, from_arrow, schema_of, to_arrow

ROW_GROUP = 20_000  # a group of carried state is held whole until it is written, at some kilobytes a row
_PARQUET = {
    "compression": "zstd",
    "dictionary_pagesize_limit": 256 * MB,  # room for every distinct clause, so that a repeated text is stored once
    "write_statistics": ["licence_id"],  # what a reader skips by; on prose they only cost time
}


@dataclass(frozen=True)
class Table(Generic[R]):
    name: str
    record: type[R]
    description: str  # what one row is

    @property
    def schema(self) -> pa.Schema:
        """No column names the period, so a table that has not changed is the same file in the next one."""
        return schema_of(self.record)

    def batch(self, rows: Sequence[R]) -> pa.RecordBatch:
        return pa.RecordBatch.from_struct_array(to_arrow(self.record, rows))

    def batches(self, rows: Sequence[R]) -> Iterator[pa.RecordBatch]:
        for start in range(0, len(rows), ROW_GROUP):
            yield self.batch(rows[start : start + ROW_GROUP])

    def write(self, path: Path, batches: Iterable[pa.RecordBatch]) -> int:
        """Write by row group, so that memory stays flat, and return the number of rows."""
        schema, rows = self.schema, 0
        with renamed_into_place(path) as scratch, pq.ParquetWriter(scratch, schema, **_PARQUET) as writer:
            for group in _row_groups(batches):
                writer.write_table(group.select(schema.names).cast(schema))
                rows += len(group)
        return rows

    def read(self, path: Path) -> list[R]:
        with pq.ParquetFile(path) as source:
            return [row for batch in source.iter_batches(ROW_GROUP) for row in self.records(batch)]

    def records(self, batch: pa.RecordBatch) -> list[R]:
        return from_arrow(self.record, batch.to_struct_array())


def _row_groups(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    held: list[pa.RecordBatch] = []
    for batch in batches:
        held.append(batch)
        if sum(map(len, held)) >= ROW_GROUP:
            yield pa.Table.from_batches(held)
            held = []
    if held:
        yield pa.Table.from_batches(held)
