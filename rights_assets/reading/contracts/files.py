"""Find a contract's file in the book, and hash it."""

import stat
from pathlib import Path, PureWindowsPath

from rights_assets import limits
from rights_assets.book.folder import contracts_folder
from rights_assets.book.settings import load_settings
from rights_assets.files import sha256_of
from rights_assets.reading.contracts.pages import Refused


def locate(book: Path, name: str) -> Path:
    """The file must be in the book or in its `contracts` folder. Links are followed first, so that none leads out."""
    try:
        path = (book / name.strip().replace("\\", "/")).resolve()
    except (OSError, RuntimeError, ValueError):
        raise Refused("has a path that cannot be followed") from None
    inside = path.is_relative_to(book.resolve()) or _is_in_contracts_folder(book, path)
    if not inside or (PureWindowsPath(name).drive and not Path(name).drive):
        raise Refused("is outside the book; give its path from the book's folder")
    return path


def _is_in_contracts_folder(book: Path, path: Path) -> bool:
    folder = contracts_folder(book, load_settings(book))
    return folder is not None and path.is_relative_to(folder.resolve())


def content_hash(path: Path) -> str:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused("is not a file")
        if status.st_size > limits.CONTRACT_BYTES:
            raise Refused(f"is larger than the limit of {limits.CONTRACT_BYTES // limits.MB} MB")
        return sha256_of(path)
    except (FileNotFoundError, NotADirectoryError):
        raise Refused("is missing") from None
    except OSError as error:
        raise Refused(f"cannot be opened: {error.strerror}") from None
