"""Copying a step's stored tables in place of running it, when nothing that it reads has changed."""

from contextlib import suppress

import msgspec

from rights_assets.files import write_whole
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.inputs import digest, setup_digest
from rights_assets.pipeline.step import Check, Step, Work
from rights_assets.rules.terms import Record
from rights_assets.store.manifest import StoredFile
from rights_assets.store.writing import CACHE


class _Result(Record, frozen=True):
    inputs: str
    tables: dict[str, StoredFile]
    checks: list[Check]
    notes: dict[str, str | int]


class LastResults:
    """The last result of each reusable step, with a digest of all that it was made from."""

    def __init__(self, desk: Desk) -> None:
        self._path = desk.store / CACHE / "steps.json"
        self._setup = setup_digest(desk)
        self._results: dict[str, _Result] = {}
        with suppress(OSError, msgspec.DecodeError):  # without it, every step runs
            self._results = msgspec.json.decode(self._path.read_bytes(), type=dict[str, _Result])

    def copy_or_compute(self, step: Step, work: Work) -> None:
        if not (step.reusable(work) if callable(step.reusable) else step.reusable):
            step.compute(work)
            return
        read = [work.staging.file(table).sha256 for table in step.reads]
        inputs = digest(self._setup, work.book_digest if step.sources else None, read)
        last = self._results.get(step.name)
        if last and last.inputs == inputs and work.staging.copy_stored(last.tables):
            work.checks, work.notes, work.reused = last.checks, last.notes, True
        else:
            step.compute(work)
            tables = {table.name: work.staging.file(table) for table in step.writes}
            self._results[step.name] = _Result(inputs, tables, work.checks, work.notes)

    def save(self) -> None:
        with suppress(OSError):  # the period is stored, and a full disk now costs only time
            write_whole(self._path, msgspec.json.encode(self._results, order="deterministic"))
