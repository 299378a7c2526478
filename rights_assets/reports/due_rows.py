"""The stored rows of what is due, read with no query engine so that `rights due` answers at once."""

import pyarrow.parquet as pq

from rights_assets.rules.due import Due
from rights_assets.rules.quarter import Period
from rights_assets.store.store import Store
from rights_assets.store.tables import DUE, WATCHLIST

_BATCH = 2_000


def due_within(store: Store, period: Period, days: int) -> list[Due]:
    """With those that have passed. The table is stored soonest first, so the rest of it is never read."""
    rows: list[Due] = []
    with pq.ParquetFile(store.checked_path(DUE.name, period)) as source:
        for batch in source.iter_batches(_BATCH):
            rows += DUE.records(batch)
            if rows[-1].days_left > days:
                break
    return [row for row in rows if row.days_left <= days]


def owners_in(store: Store, period: Period) -> list[str]:
    with pq.ParquetFile(store.checked_path(WATCHLIST.name, period)) as source:
        return list(set(source.read(["owner"])["owner"].to_pylist()))
