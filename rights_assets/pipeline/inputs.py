"""Digests of what a result depends on outside the store: the book's files, this code and the model."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from rights_assets.book.settings import load_settings
from rights_assets.pipeline.desk import Desk

_PACKAGE = Path(__file__).resolve().parents[1]
_NEVER_READ = (".", "~$")  # hidden files and folders, and the file that Excel keeps beside an open workbook


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def book_digest(desk: Desk) -> str:
    """Changes when a file of the book is saved, added or removed. It opens only the settings, so it is quick."""
    tracker = getattr(load_settings(desk.book), "tracker", None)
    paths = [*_files_in(desk.book, desk.store), *([str(desk.book / tracker)] if tracker else [])]
    return digest(str(desk.book), [(path, _status(path)) for path in sorted(paths)])


def setup_digest(desk: Desk) -> str:
    """Changes with the release, and with the model that reads clauses."""
    return digest(_code_digest(), desk.model and (desk.model.model, desk.model.base_url, desk.model.cross_check))


@cache
def _code_digest() -> str:
    sources = [path for path in sorted(_PACKAGE.rglob("*.*")) if path.suffix != ".pyc" and path.is_file()]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def _files_in(book: Path, store: Path) -> Iterator[str]:
    seen = {store.resolve()} - {book.resolve()}  # a store may lie inside its book, and a link may lead in a circle
    for folder, folders, files in os.walk(book, followlinks=True):
        if (real := Path(folder).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(_NEVER_READ))
        yield from (f"{folder}{os.sep}{name}" for name in files if not name.startswith(_NEVER_READ))


def _status(path: str) -> tuple[int, ...]:
    with suppress(OSError):  # whichever step needs the file will say what is wrong with it
        status = Path(path).stat()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()
