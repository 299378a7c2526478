"""The previous quarter's carried state, decoding no more of it than the next run needs."""

from collections.abc import Set
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from rights_assets.rules.answers import Facts, Memory
from rights_assets.store.columns import from_arrow

_FILED = ("instruments", "entries")


@dataclass
class Opening:
    memories: dict[str, Memory] = field(default_factory=dict)
    facts: dict[str, Facts] = field(default_factory=dict)  # only where the book may no longer supply them


def opening_state(path: Path | None, in_book: Set[str]) -> Opening:
    opening = Opening()
    if path is None:
        return opening
    with pq.ParquetFile(path) as source:
        for group in range(source.num_row_groups):
            rows = source.read_row_group(group, ["licence_id", "memory", *(f"facts.{name}" for name in _FILED)])
            keys = rows["licence_id"].to_pylist()
            opening.memories.update(zip(keys, from_arrow(Memory, rows["memory"].combine_chunks()), strict=True))
            needed = pc.or_(
                pa.array([key not in in_book for key in keys], pa.bool_()), _lists_an_extract(rows["facts"])
            )
            if pc.any(needed).as_py():
                facts = source.read_row_group(group, ["facts"])["facts"].filter(needed).combine_chunks()
                opening.facts.update((each.licence.licence_id, each) for each in from_arrow(Facts, facts))
    return opening


def _lists_an_extract(facts: pa.ChunkedArray) -> pa.ChunkedArray:
    """Whether any instrument or entry, stored as JSON, has a quarter for its `listed_in`."""
    return pc.or_(*(pc.match_substring_regex(pc.struct_field(facts, name), r'"listed_in":"\d') for name in _FILED))
