"""Spreading pure work over the machine's cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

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
    inboxes: list[Connection] = []
    workers = []
    try:
        for number in range(count):
            inbox, outbox = fork.Pipe(duplex=False)
            inboxes.append(inbox)
            workers.append(fork.Process(target=_serve, args=(work, batches[number::count], outbox, inboxes)))
            workers[-1].start()
            outbox.close()
        for number, batch in enumerate(batches):
            try:
                result = inboxes[number % count].recv()
            except (EOFError, OSError):
                result = work(batch)  # the worker died; if the work is at fault, it raises here
            yield result
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _serve(work: Callable[[Any], object], batches: list[Any], outbox: Connection, inboxes: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for inbox in inboxes:
        inbox.close()
    with suppress(Exception):
        for batch in batches:
            outbox.send(work(batch))
    os._exit(0)  # the parent's buffers and locks are not ours to flush


def _usable_cores() -> int:
    """Only Linux forks safely, and a daemon, as a Celery worker is, may have no children."""
    if sys.platform != "linux" or multiprocessing.current_process().daemon:
        return 1
    return len(os.sched_getaffinity(0))
