"""Running the steps of one period, and storing its tables."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.inputs import book_digest
from rights_assets.pipeline.reuse import LastResults
from rights_assets.pipeline.step import Step, Work
from rights_assets.pipeline.steps import steps_for
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.store.plan import require_predecessor
from rights_assets.store.staging import Staging
from rights_assets.store.store import Store
from rights_assets.store.writing import WAIT_FOR_THE_LOCK, writing

Observer = Callable[[Step, Work], None]  # told of each step when it ends, even by failing


def run_quarter(desk: Desk, quarter: Quarter, observer: Observer | None = None) -> Store:
    """Run and store a quarter, once any other run on the store has finished."""
    with writing(desk.store, desk.book, wait=WAIT_FOR_THE_LOCK):
        require_predecessor(desk.book, Store(desk.store), quarter, desk.opening)
        with staged(desk, quarter, steps_for(Quarter), observer) as staging:
            return staging.publish_quarter(forecast=quarter.snapshot >= desk.today())


@contextmanager
def staged(desk: Desk, period: Period, steps: Sequence[Step], observer: Observer | None = None) -> Iterator[Staging]:
    """The tables that `steps` write for `period`. Unless the caller publishes them, they are thrown away."""
    with writing(desk.store, desk.book), _no_collecting(), Staging(Store(desk.store), period) as staging:
        results, book = LastResults(desk), book_digest(desk)
        for position, step in enumerate(steps):
            desk.progress(f"Working out {period}, step {position + 1} of {len(steps)}", 0, 0)
            work = Work(desk, staging, book)
            try:
                with staging.limited_to(step.name, step.reads, step.writes, step.remembers):
                    results.copy_or_compute(step, work)
            finally:
                if observer:
                    observer(step, work)
            staging.keep_in_memory(table for later in steps[position + 1 :] for table in later.reads)
        yield staging
        if staging.published:
            results.save()


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A run makes millions of records and no cycles, so looking for garbage only costs time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
