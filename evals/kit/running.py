"""Running a book in this process, for the measurements that read its store afterwards."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.run import run_quarter
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store

RESULTS = Path(__file__).resolve().parents[1] / "results"


def run_book(book: Path, store: Path, quarters: Sequence[Quarter]) -> Store:
    desk = Desk(book.resolve(), store.resolve(), opening=quarters[0])
    for quarter in quarters:
        run_quarter(desk, quarter)
    return Store(store)


def write_result(name: str, result: object) -> None:
    (RESULTS / name).write_bytes(msgspec.json.format(msgspec.json.encode(result)) + b"\n")
