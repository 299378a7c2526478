"""Hand files to worker processes, each of which reads many, and replace a worker that crashes or hangs."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue

import msgspec

from rights_assets import limits
from rights_assets.reading.contracts.pages import ABOUT_THE_FILE
from rights_assets.reading.records import Agreement, Contract, Doubt
from rights_assets.rules.terms import Record

WORKER = (sys.executable, "-m", "rights_assets.reading.contracts.worker")
AT_ONCE = min(8, os.cpu_count() or 1)
# Started beside this package, a worker imports this very copy of it and nothing from the user's folder.
PACKAGE_PARENT = Path(__file__).resolve().parents[3]


class Request(Record, frozen=True):
    path: str
    sha256: str
    cache: str = ""


class Result(Record, frozen=True):
    """What came of reading a file. It is `lasting` where another try would end the same way."""

    agreement: Agreement
    lasting: bool

    @classmethod
    def refused(cls, cause: str, lasting: bool = False) -> "Result":
        return cls(Agreement(Contract("", reason=ABOUT_THE_FILE + cause, reason_code=Doubt.FILE)), lasting)


def read_apart(requests: Sequence[Request]) -> Iterator[Result]:
    """A result for each request, in order."""
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def ask(request: Request) -> Result:
        worker = idle.get()
        try:
            return worker.ask(request)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(AT_ONCE))  # each only waits for a process
        for worker in [_Worker() for _ in range(AT_ONCE)]:
            idle.put(worker)
            stack.callback(worker.close)
        stack.callback(threads.shutdown, wait=False, cancel_futures=True)
        yield from threads.map(ask, requests)


class _Worker:
    """A new interpreter, not a fork: that is safe beside threads, and allowed in a daemon such as a Celery worker."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115

    def ask(self, request: Request) -> Result:
        try:
            seconds = limits.CONTRACT_SECONDS * (1 + Path(request.path).stat().st_size // limits.MB)
            process = self._running()
        except OSError as error:
            return Result.refused(f"could not be read: {error.strerror}")
        assert process.stdin and process.stdout
        watchdog = threading.Timer(seconds, process.kill)
        watchdog.start()
        try:
            process.stdin.write(msgspec.json.encode(request) + b"\n")
            process.stdin.flush()
            return msgspec.json.decode(process.stdout.readline(), type=Result)
        except (OSError, msgspec.DecodeError):
            timed_out = watchdog.finished.wait(0.1)
            self._stop()
            if timed_out:
                return Result.refused(f"was not read within the limit of {seconds:.0f} seconds")
            cause = self._last_error() or f"exit code {process.returncode}"
            return Result.refused(f"crashed its reader ({cause[:200]}); it may be corrupt")
        finally:
            watchdog.cancel()

    def close(self) -> None:
        self._stop()
        self._errors.close()

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None:
            self._errors.truncate(0)
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(WORKER, stdin=pipe, stdout=pipe, stderr=self._errors, cwd=PACKAGE_PARENT)
        return self._process

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # leaving the block closes its pipes and waits for it
                process.kill()

    def _last_error(self) -> str:
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace").strip("\0\r\n ").rpartition("\n")[2]
