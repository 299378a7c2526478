"""Find a contract's file in the book, and hash it."""

import hashlib
import stat
from pathlib import Path, PureWindowsPath

from rights_assets import limits
from rights_assets.reading.contracts.pages import Refused


def locate(book: Path, name: str) -> Path:
    """Links are followed before the check, so that none leads out of the book."""
    try:
        path = (book / name.strip().replace("\\", "/")).resolve()
    except (OSError, RuntimeError, ValueError):
        raise Refused("has a path that cannot be followed") from None
    if (PureWindowsPath(name).drive and not Path(name).drive) or not path.is_relative_to(book.resolve()):
        raise Refused("is outside the book; give its path from the book's folder")
    return path


def content_hash(path: Path) -> str:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused("is not a file")
        if status.st_size > limits.CONTRACT_BYTES:
            raise Refused(f"is larger than the limit of {limits.CONTRACT_BYTES // limits.MB} MB")
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        raise Refused("is missing") from None
    except OSError as error:
        raise Refused(f"cannot be opened: {error.strerror}") from None
