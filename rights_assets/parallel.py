"""Spreading pure work over the machine's cores."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, BinaryIO, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 4  # each touches, and so copies, its share of the book's memory


def in_batches(work: Callable[[Sequence[Item]], Result], items: Sequence[Item], size: int) -> Iterator[Result]:
    """The result of `work` on each batch of `items`, in order.

    Workers are forked, so they see the book without its being copied to them. A pool would do, except that its
    workers outlive a killed parent, and would hold the store's lock for ever; these stop at their next result.
    """
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    count = min(_usable_cores(), MOST_WORKERS, len(batches))
    if count < 2:
        yield from map(work, batches)
        return
    fork = multiprocessing.get_context("fork")
    inboxes: list[BinaryIO] = []
    workers = []
    try:
        for number in range(count):
            reading, writing = os.pipe()
            inboxes.append(os.fdopen(reading, "rb"))
            with os.fdopen(writing, "wb") as outbox:
                worker = fork.Process(target=_serve, args=(work, batches[number::count], outbox, inboxes))
                worker.start()
            workers.append(worker)
        for number, batch in enumerate(batches):
            try:
                result = pickle.load(inboxes[number % count])
            except (EOFError, pickle.UnpicklingError):
                result = work(batch)  # the worker died; if the work is at fault, it raises here
            yield result
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        for inbox in inboxes:
            inbox.close()


def _serve(work: Callable[[Any], object], batches: list[Any], outbox: BinaryIO, inboxes: list[BinaryIO]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for inbox in inboxes:
        inbox.close()
    with suppress(Exception):
        for batch in batches:
            pickle.dump(work(batch), outbox, protocol=5)  # which sends Arrow's buffers without copying them
            outbox.flush()
    os._exit(0)  # the parent's buffers and locks are not ours to flush


def _usable_cores() -> int:
    """Only Linux forks safely, and a daemon, as a Celery worker is, may have no children."""
    if sys.platform != "linux" or multiprocessing.current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0))
