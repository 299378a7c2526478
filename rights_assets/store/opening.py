"""The previous quarter's carried state, decoding no more of it than the next run needs."""

from collections.abc import Set
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from rights_assets.rules.answers import Facts, Memory
from rights_assets.store.columns import from_arrow
from rights_assets.store.table import ROW_GROUP


@dataclass
class Opening:
    memories: dict[str, Memory] = field(default_factory=dict)
    facts: dict[str, Facts] = field(default_factory=dict)  # only where the book may no longer supply them


def opening_state(path: Path | None, in_book: Set[str]) -> Opening:
    opening = Opening()
    if path is None:
        return opening
    with pq.ParquetFile(path) as source:
        for batch in source.iter_batches(ROW_GROUP, columns=["licence_id", "memory", "facts"]):
            keys = batch["licence_id"].to_pylist()
            opening.memories.update(zip(keys, from_arrow(Memory, batch["memory"]), strict=True))
            left_the_book = pa.array([key not in in_book for key in keys])
            needed = batch["facts"].filter(pc.or_(left_the_book, _lists_an_extract(batch["facts"])))
            opening.facts.update((each.licence.licence_id, each) for each in from_arrow(Facts, needed))
    return opening


def _lists_an_extract(facts: pa.StructArray) -> pa.BooleanArray:
    """Whether any instrument or entry, stored as JSON, has a quarter for its `listed_in`."""
    listed = (pc.match_substring_regex(facts.field(name), r'"listed_in":"\d') for name in ("instruments", "entries"))
    return pc.or_(*listed)
