"""Where things are when nobody says: the sample book, each book's store, and the store last run."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from rights_assets.errors import Unusable
from rights_assets.files import write_whole
from rights_assets.hints import command
from rights_assets.settings import path_setting
from rights_assets.store.manifest import MANIFEST, read_manifest

WORKING_FOLDER = Path(".rights")
_DAGSTER = WORKING_FOLDER / "dagster"  # as dagster.yaml has it
_LAST_STORE = WORKING_FOLDER / "last-store"


def sample_book() -> Path:
    """A wheel carries it inside the package; a checkout keeps it in data/."""
    package = Path(__file__).resolve().parents[1]
    return packaged if (packaged := package / "sample_book").is_dir() else package.parent / "data" / "sample"


def own_store(book: Path) -> Path:
    """The store that followed the book when it moved, else one named after its folder and its whole path."""
    book = book.resolve()
    name = re.sub(r"[^\w-]+", "-", book.name)
    named = WORKING_FOLDER / f"{name}-{hashlib.sha256(bytes(book)).hexdigest()[:8]}"
    return next((store for store, owner in _own_stores().items() if owner == book and store != named), named)


def orphaned_stores() -> dict[Path, Path]:
    """Each store under the working folder whose book is no longer where it was, with that place."""
    return {store: book for store, book in _own_stores().items() if not book.is_dir()}


def store_left_behind(book: Path) -> Path | None:
    """For --book-moved with no store named: the one store whose book is gone."""
    orphans = list(orphaned_stores())
    if path_setting("RIGHTS_STORE") or not orphans:
        return None
    if len(orphans) > 1:
        raise Unusable(f"Say with --store which was the store of {book}: {', '.join(map(str, orphans))}.")
    return orphans[0]


def _own_stores() -> dict[Path, Path]:
    books = {}
    for folder in sorted(WORKING_FOLDER.glob("*-" + "[0-9a-f]" * 8)):
        with suppress(Unusable, OSError):
            books[folder] = Path(read_manifest(folder).book)
    return books


def book_and_store(book: Path | None, store: Path | None) -> tuple[Path, Path]:
    """With no book named: RIGHTS_BOOK, else the book of the store named or last run, else the sample book."""
    book, store = book or path_setting("RIGHTS_BOOK"), store or path_setting("RIGHTS_STORE")
    if book is None and (known := store or last_store()) and (known / MANIFEST).is_file():
        book, store = Path(read_manifest(known).book), known
        if not book.is_dir():
            moved = command("run", "BOOK", "--store", known, "--book-moved")
            raise Unusable(f"The book of the store at {known} is no longer at {book}. If it has moved, run `{moved}`.")
    book = book or sample_book()
    if not book.is_dir():
        raise Unusable(f"{book} is not a folder. A book is a folder; `rights init FOLDER --tracker FILE` starts one.")
    return book, store or own_store(book)


def dagster_home() -> Path | None:
    """Dagster's history, if this folder has one. A desk that never opens Dagster does not wait for it at each run."""
    return path_setting("DAGSTER_HOME") or (_DAGSTER if _DAGSTER.is_dir() else None)


def remember(book: Path, store: Path) -> None:
    if not _may_work_here(book, store):
        return
    store, here = store.resolve(), Path.cwd().resolve()
    with suppress(OSError):  # a read-only working folder costs only the convenience
        if (store := store.relative_to(here) if store.is_relative_to(here) else store) != last_store():
            write_whole(_LAST_STORE, bytes(store))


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
