"""Writing a file so that it is either whole or absent, whenever the process dies."""

import hashlib
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rights_assets.errors import Unusable

PARTIAL = ".partial"


class FileInUse(Unusable, PermissionError):
    """Windows refuses to replace a file while another program has it open."""

    def __str__(self) -> str:
        return f"{self.filename} is open in another program, such as Excel, or is read-only. Close it and try again."


@contextmanager
def renamed_into_place(path: Path) -> Iterator[Path]:
    """Yield a scratch path beside `path`, which takes its place once it is written and on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex}{PARTIAL}")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        try:
            scratch.replace(path)
        except PermissionError as error:
            raise FileInUse(error.errno, error.strerror, str(path)) from error
    except OSError as error:
        if error.errno and error.filename in (None, str(scratch)):
            error.filename = str(path)  # a full disk names no file, and the scratch one means nothing to a person
        raise
    finally:
        scratch.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with renamed_into_place(path) as scratch:
        scratch.write_bytes(content)


def sync_folder(folder: Path) -> None:
    """Make the renames in a folder survive a power cut. Windows has no such call, and journals them itself."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def sha256_of(path: Path) -> str:
    with path.open("rb") as source:
        return hashlib.file_digest(source, "sha256").hexdigest()
