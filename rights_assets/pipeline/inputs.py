"""Digests of what a result depends on outside the store: the book's files, this code and the model."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from rights_assets.book.folder import book_files
from rights_assets.pipeline.desk import Desk

_PACKAGE = Path(__file__).resolve().parents[1]


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def book_digest(desk: Desk) -> str:
    """Changes when a file of the book is saved, added or removed. It opens only the settings, so it is quick."""
    return digest([(str(path), _status(path)) for path in book_files(desk.book, desk.store)])


def setup_digest(desk: Desk) -> str:
    """Changes with the release, and with the model that reads clauses."""
    return digest(_code_digest(), desk.model and (desk.model.model, desk.model.base_url, desk.model.cross_check))


@cache
def _code_digest() -> str:
    sources = [path for path in sorted(_PACKAGE.rglob("*.*")) if path.suffix != ".pyc" and path.is_file()]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def _status(path: Path) -> tuple[int, ...]:
    with suppress(OSError):  # whichever step needs the file will say what is wrong with it
        status = path.stat()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()
