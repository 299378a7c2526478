"""Running a book in this process, for the measurements that read its store afterwards."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from rights_assets.assets.desk import Desk
from rights_assets.assets.graph import JOB, definitions_for
from rights_assets.assets.history import history_in, run_quarters
from rights_assets.rules.quarter import Quarter
from rights_assets.store.keeping import writing
from rights_assets.store.store import Store

RESULTS = Path(__file__).resolve().parents[1] / "results"


def run_book(book: Path, store: Path, quarters: Sequence[Quarter]) -> Store:
    desk = Desk(book.resolve(), store.resolve(), opening=quarters[0])
    with writing(store, book, False), history_in(None) as instance:
        run_quarters(definitions_for(desk, quarters[0].previous).resolve_job_def(JOB), quarters, store, instance)
    return Store(store)


def write_result(name: str, result: object) -> None:
    (RESULTS / name).write_bytes(msgspec.json.format(msgspec.json.encode(result)) + b"\n")
