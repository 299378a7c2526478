"""What a person sees when a run ends."""

from pathlib import Path

from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store
from rights_assets.store.views import connect


def show_summary(store: Store, quarter: Quarter, named_store: Path | None) -> None:
    with connect(store, ["watchlist"], quarter) as session:
        for stage, count in session.sql("SELECT stage, count(*) FROM watchlist GROUP BY ALL ORDER BY ALL").fetchall():
            print(f"{stage:20}{count:>8,}")
