"""Keeping the position up to date behind the page, in a thread, so that a long update can show its progress."""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import date
from threading import Lock, Thread

from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.inputs import book_digest
from rights_assets.pipeline.position import current_position, day_of, store_if_current
from rights_assets.rules.quarter import Day
from rights_assets.rules.terms import Record
from rights_assets.store.store import Store


class Progress(Record, frozen=True):
    step: int = 0
    steps: int = 1
    doing: str = ""  # within the step, where that is worth saying


class UpdateStatus(Record, frozen=True):
    """With neither `progress` nor a `failure`, the store's position is true for the day and the book as they are."""

    store: Store | None  # None until something has been stored
    progress: Progress | None = None
    failure: str = ""


class Updater:
    """One update at a time. One that fails is not tried again until the day or the book changes, or a person asks."""

    def __init__(self, desk: Desk, as_of: date | None) -> None:
        self._desk, self._as_of = replace(desk, progress=self._hear), as_of
        self._starting = Lock()
        self._thread: Thread | None = None
        self._progress = Progress()
        self._failures: dict[object, str] = {}  # by the day and book that it was for; at most one

    def status(self, patience: float | None) -> UpdateStatus:
        """Start any update that is needed, and wait `patience` seconds for it, or with None until it ends."""
        try:
            day = day_of(self._desk, self._as_of)
            if store := store_if_current(self._desk, day):
                return UpdateStatus(store)
            inputs = day, book_digest(self._desk)
        except (Unusable, OSError) as cause:
            return UpdateStatus(self.stored(), failure=str(cause))
        with self._starting:
            ours = not (self._thread and self._thread.is_alive())
            if self._thread is None or (ours and inputs not in self._failures):
                self._progress, self._failures = Progress(), {}
                self._thread = Thread(target=self._update, args=(inputs,), daemon=True)
                self._thread.start()
            thread = self._thread
        thread.join(patience)
        if thread.is_alive():
            return UpdateStatus(self.stored(), self._progress)
        if not ours:  # it began before this request, and so perhaps before the book's last change
            return self.status(patience)
        return UpdateStatus(self.stored(), failure=self._failures.get(inputs, ""))

    def try_again(self) -> None:
        self._failures = {}

    def stored(self) -> Store | None:
        with suppress(Unusable):
            return Store(self._desk.store)
        return None

    def _update(self, inputs: object) -> None:
        try:
            current_position(self._desk, self._as_of)
        except (Unusable, OSError) as cause:
            self._failures = {inputs: str(cause)}
        except Exception as error:
            logging.getLogger(__name__).exception("The position could not be brought up to date")
            self._failures = {inputs: f"The watch itself failed with {error!r}. Its terminal has the details."}

    def _hear(self, words: str, done: int, total: int) -> None:
        """A step's own name is a table's, which means nothing to the desk, so steps are only counted."""
        from rights_assets.pipeline.steps import steps_for  # the update has loaded them by now

        step, names = self._progress.step, [each.name for each in steps_for(Day)]
        doing = words.lstrip("0123456789- ")  # the day that it is for
        if doing in names:
            self._progress = Progress(names.index(doing) + 1, len(names))
        else:
            self._progress = Progress(step, len(names), f"{doing}, {done:,} of {total:,}" if total else doing)
