"""Progress on standard error: a live bar on a terminal, and an occasional line elsewhere."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def shown_progress() -> Iterator[Callable[[str, int, int], None]]:
    console = Console(stderr=True, highlight=False)
    if not console.is_terminal:
        yield _lines(console)
        return
    columns = SpinnerColumn(), TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=_in_words(doing, done, total), completed=done, total=total + 1
        )


def _lines(console: Console) -> Callable[[str, int, int], None]:
    last = time.monotonic()

    def show(doing: str, done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            console.print(_in_words(doing, done, total), markup=False)

    return show


def _in_words(doing: str, done: int, total: int) -> str:
    return doing + (f", {done:,} of {total:,}" if total else "")
