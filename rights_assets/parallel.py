"""Spreading pure work over the machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, TypeVar

from rights_assets.errors import Unusable

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 4  # each touches, and so copies, its share of the book's memory

_work_on: Callable[[int], Any]  # set in each worker: the result for the batch that starts at an index


def in_batches(work: Callable[[Sequence[Item]], Result], items: Sequence[Item], size: int) -> Iterator[Result]:
    """The result of `work` on each batch of `items`, in order. An exception in a worker is raised here.

    Workers are forked, so they see `work` and the book without either being sent to them.
    """

    def work_on(start: int) -> Result:
        return work(items[start : start + size])

    starts = range(0, len(items), size)
    if (workers := min(_usable_cores(), MOST_WORKERS, len(starts))) < 2:
        yield from map(work_on, starts)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (work_on,))
    try:
        yield from pool.map(_work, starts)
    except BrokenProcessPool:
        raise Unusable("A worker process was ended, perhaps for lack of memory. Nothing was stored.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work_on: Callable[[int], Any]) -> None:
    global _work_on
    _work_on = work_on
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _work(start: int) -> Any:
    return _work_on(start)


def _exit_with_parent() -> None:
    """A pool's workers outlive a killed parent, and would hold the store's lock for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _usable_cores() -> int:
    """Only Linux forks safely, and not from a web server's thread. A Celery worker is a daemon, and may not fork."""
    in_a_thread = threading.current_thread() is not threading.main_thread()
    if sys.platform != "linux" or in_a_thread or multiprocessing.current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0))
