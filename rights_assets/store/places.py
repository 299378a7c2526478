"""Where things are when nobody says: the sample book, each book's store, and the store last run."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from rights_assets.errors import Unusable
from rights_assets.files import write_whole
from rights_assets.settings import path_setting

WORKING_FOLDER = Path(".rights")
_LAST_STORE = WORKING_FOLDER / "last-store"


def sample_book() -> Path:
    """A wheel carries it inside the package; a checkout keeps it in data/."""
    package = Path(__file__).resolve().parents[1]
    return packaged if (packaged := package / "sample_book").is_dir() else package.parent / "data" / "sample"


def own_store(book: Path) -> Path:
    """Two books with the same folder name get different stores."""
    book = book.resolve()
    name = re.sub(r"[^\w-]+", "-", book.name)
    return WORKING_FOLDER / f"{name}-{hashlib.sha256(bytes(book)).hexdigest()[:8]}"


def dagster_home(book: Path, store: Path) -> Path | None:
    return path_setting("DAGSTER_HOME") or (WORKING_FOLDER / "dagster" if _may_work_here(book, store) else None)


def remember(book: Path, store: Path) -> None:
    if not _may_work_here(book, store):
        return
    store, here = store.resolve(), Path.cwd().resolve()
    with suppress(OSError):  # a read-only working folder costs only the convenience
        write_whole(_LAST_STORE, bytes(store.relative_to(here) if store.is_relative_to(here) else store))


def last_store() -> Path | None:
    return Path(_LAST_STORE.read_text(encoding="utf-8")) if _LAST_STORE.is_file() else None


def chosen_store(store: Path | None) -> Path:
    if found := store or path_setting("RIGHTS_STORE") or last_store():
        return found
    raise Unusable("Nothing has been run from this folder. Run `rights run BOOK` first, or name a store with --store.")


def _may_work_here(book: Path, store: Path) -> bool:
    """A run from inside the book, with its store elsewhere, leaves nothing in the book."""
    book = book.resolve()
    return not Path.cwd().resolve().is_relative_to(book) or store.resolve().is_relative_to(book)
