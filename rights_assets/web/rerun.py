"""The "run again" button: `rights run` in a process of its own, so that the page never loads Dagster."""

import subprocess
import sys
import threading

from rights_assets.rules.quarter import Quarter
from rights_assets.rules.terms import Record
from rights_assets.store.store import Store

_LAST_LINES = 20


class Run(Record, frozen=True):
    quarter: Quarter
    exit_code: int | None = None  # None while it is running
    messages: str = ""


class Rerunner:
    """One run at a time. `last` is the one under way, else the one that ended last."""

    def __init__(self) -> None:
        self.last: Run | None = None
        self._starting = threading.Lock()

    @property
    def running(self) -> bool:
        return self.last is not None and self.last.exit_code is None

    def start(self, store: Store) -> None:
        with self._starting:
            if not self.running:
                self.last = Run(store.choose())
                threading.Thread(target=self._run, args=(store,), daemon=True).start()

    def _run(self, store: Store) -> None:
        latest = store.choose()
        command = [sys.executable, "-m", "rights_assets", "run", str(store.book), "--store", str(store.folder)]
        try:
            ended = subprocess.run(
                [*command, "--through", latest.label],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
            )
        except OSError as error:
            self.last = Run(latest, 1, f"The run could not start: {error}")
        else:
            self.last = Run(latest, ended.returncode, "\n".join(ended.stderr.splitlines()[-_LAST_LINES:]))
