"""What outlives a run: each reply that was paid for, and the count of each day's calls."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from filelock import FileLock

from rights_assets.errors import Unusable
from rights_assets.files import write_whole
from rights_assets.reading.model.records import Prompt, Reply
from rights_assets.settings import ModelSettings


class ReplyCache:
    """One file a reply, renamed into place, so that a killed run leaves it whole or absent.

    A truncated reply is kept for the token cap and reasoning effort that cut it short: under those it would be billed
    and truncated again.
    """

    def __init__(self, folder: Path, settings: ModelSettings) -> None:
        self._folder, self._settings = folder, settings

    def get(self, prompt: Prompt) -> Reply | None:
        return self._read(self._file(prompt, truncated=False)) or self._read(self._file(prompt, truncated=True))

    def _read(self, file: Path) -> Reply | None:
        with _explained(self._folder):
            try:
                reply = msgspec.json.decode(file.read_bytes(), type=Reply)
            except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
                return None
        return msgspec.structs.replace(reply, cached=True)

    def put(self, prompt: Prompt, reply: Reply) -> None:
        with _explained(self._folder):
            write_whole(self._file(prompt, reply.truncated), msgspec.json.encode(reply))

    def _file(self, prompt: Prompt, truncated: bool) -> Path:
        limits = f"-{prompt.cap(self._settings)}-{self._settings.reasoning_effort}" if truncated else ""
        return self._folder / f"{prompt.key}{limits}.json"


class DailyCap:
    """A tally of one mark a call, in one file a day (UTC), shared by every process that uses the folder."""

    def __init__(self, folder: Path, calls: int) -> None:
        self._folder = folder
        self._calls = calls

    def left(self) -> int:
        tally = self._tally()
        return max(0, self._calls - (tally.stat().st_size if tally.exists() else 0))

    def take(self) -> bool:
        """Count a call before it is made, so that a killed run cannot spend uncounted. False once the day is spent."""
        with _explained(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / "lock"):
                if not self.left():
                    return False
                with self._tally().open("ab") as out:
                    out.write(b"|")
        return True

    def _tally(self) -> Path:
        return self._folder / f"{datetime.now(UTC).date()}.tally"


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(f"The model's folder {folder} cannot be used: {error.strerror}.") from None
