"""Keep what was read from a file by the file's content and by the code that read it."""

import contextlib
import hashlib
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from rights_assets import limits
from rights_assets.files import write_whole
from rights_assets.reading.contracts.pages import Extraction
from rights_assets.reading.records import Agreement

Kept = TypeVar("Kept")
HERE = Path(__file__).resolve().parent


class Cache(Generic[Kept]):
    """A cache that is damaged, or cannot be written, costs only time. With no folder it keeps nothing."""

    def __init__(self, folder: Path | None, kind: type[Kept], version: str) -> None:
        self._folder, self._kind, self._version = folder, kind, version

    def get(self, sha256: str) -> Kept | None:
        if self._folder:
            with contextlib.suppress(OSError, msgspec.DecodeError):
                return msgspec.json.decode((self._folder / self._name(sha256)).read_bytes(), type=self._kind)
        return None

    def put(self, sha256: str, value: Kept) -> None:
        if self._folder:
            with contextlib.suppress(OSError):
                write_whole(self._folder / self._name(sha256), msgspec.json.encode(value))

    def _name(self, sha256: str) -> str:
        return f"{sha256}-{self._kind.__name__.lower()}-{self._version}.json"


def extractions(folder: Path | None) -> Cache[Extraction]:
    """Kept apart from the agreements, so that a better grammar does not repeat hours of OCR."""
    return Cache(folder, Extraction, _digest(HERE / "extraction"))


def agreements(folder: Path | None) -> Cache[Agreement]:
    return Cache(folder, Agreement, reader_version())


def reader_version() -> str:
    return _digest(HERE, HERE.parent / "grammar")


@cache
def _digest(*folders: Path) -> str:
    """A digest of source code, so that no result outlives the code or the limits that made it."""
    sources = [source for folder in folders for source in sorted(folder.rglob("*.py"))]
    sources += [HERE / "pages.py", HERE.parent / "records.py", Path(limits.__file__)]
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]
