"""Writing to a store: its lock, the book that it belongs to, changes to its manifest, and removing unused files."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from msgspec.structs import replace

from rights_assets.errors import Unusable
from rights_assets.files import PARTIAL
from rights_assets.hints import command
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.store.manifest import FORMAT, MANIFEST, Manifest, StoredPeriod, StoredPosition, write_manifest
from rights_assets.store.store import POSITIONS, QUARTERS, Store
from rights_assets.store.views_file import replacing_views_file, views_file_needs_mending, write_views_file

STAGING = "drafts"
WAIT_FOR_THE_LOCK = 3600
CACHE = "cache"
_LOCK = "store.lock"
_A_MOMENT = 3  # seconds for which the sensor, or a killed run's workers, may hold the lock


@contextmanager
def locked(folder: Path, wait: float = _A_MOMENT) -> Iterator[None]:
    """One writer at a time. The operating system frees the lock when its holder dies; a thread may hold it twice."""
    lock = FileLock(folder.resolve() / _LOCK, is_singleton=True)
    try:
        lock.acquire(timeout=wait)
    except Timeout:
        raise Unusable(f"Another run is using the store at {folder}. Try again when it has finished.") from None
    try:
        yield
    finally:
        lock.release()


def is_locked(folder: Path) -> bool:
    """Whether another run is writing to the store at this moment."""
    if not (folder / _LOCK).exists():
        return False
    with suppress(Unusable), locked(folder, wait=0):
        return False
    return True


def check_ownership(folder: Path, book: Path, book_moved: bool = False) -> Store | None:
    """The store in `folder`, if there is one yet, provided that it is this book's. Changes nothing."""
    if not (folder / MANIFEST).exists():
        if folder.is_file() or any((folder / name).exists() for name in (QUARTERS, POSITIONS, STAGING, CACHE)):
            raise Unusable(f"{folder} is in use and has no {MANIFEST}. Restore that file, or choose another folder.")
        return None
    store = Store(folder)
    if store.book != book.resolve() and store.periods and not book_moved:
        raise Unusable(
            f"The store at {store.folder} belongs to the book at {store.book}, not to {book.resolve()}. "
            "Choose another --store or, if this is the same book in a new place, run "
            f"`{command('run', book, '--store', folder, '--book-moved')}`."
        )
    return store


def open_for(folder: Path, book: Path, book_moved: bool = False) -> Store:
    """The book's store, made if need be. Call it under the lock."""
    store = check_ownership(folder, book, book_moved)
    if store is None or store.book != book.resolve():
        write_manifest(folder, replace(store.manifest if store else Manifest(FORMAT, "", {}), book=str(book.resolve())))
    return Store(folder)


@contextmanager
def writing(folder: Path, book: Path, book_moved: bool = False, wait: float = _A_MOMENT) -> Iterator[None]:
    """Hold the store for a whole run. If the run stores nothing, the store is left as it was found."""
    with locked(folder, wait):
        found = check_ownership(folder, book, book_moved)
        clear_leftovers(open_for(folder, book, book_moved))
        try:
            yield
        except BaseException:
            store = Store(folder)
            clear_leftovers(store)
            if found is None:
                _remove_if_unused(store)
            elif store.book != found.book and replace(store.manifest, book=found.manifest.book) == found.manifest:
                write_manifest(folder, found.manifest)
            raise


def record(store: Store, period: Period, stored: StoredPeriod) -> Store:
    """Make `stored` the period's entry in the manifest. Call it under the lock, on a store opened under it."""
    if isinstance(stored, StoredPosition):
        manifest = replace(store.manifest, format=FORMAT, position=stored)
    else:
        manifest = replace(store.manifest, format=FORMAT, quarters=store.manifest.quarters | {period.label: stored})
    changed = Store(store.folder, manifest)
    with replacing_views_file(changed):
        if manifest != store.manifest:
            write_manifest(store.folder, manifest)
    return changed


def mark_sealed(folder: Path, quarter: Quarter, digest: str) -> Store:
    with locked(folder):
        store = Store(folder)
        return record(store, quarter, replace(store.stored(quarter), seal=digest))


def clear_leftovers(store: Store) -> None:
    """Remove what a killed or failed run left, and the runs that have been replaced twice. Call it under the lock."""
    kept = {name for stored in map(store.stored, store.periods) for name in (stored.folder, stored.replaced)}
    for folder in (*(store.folder / QUARTERS).glob("*"), *(store.folder / POSITIONS).glob("*")):
        if folder.name not in kept:
            shutil.rmtree(folder, ignore_errors=True)
    shutil.rmtree(store.folder / STAGING, ignore_errors=True)
    for partial in list(store.folder.rglob(f".*{PARTIAL}*")):
        partial.unlink(missing_ok=True)


def refresh_views(store: Store) -> None:
    """Bring the analyst's file up to date, if a move or a run left it behind. A busy or read-only store can wait."""
    if store.periods and views_file_needs_mending(store):
        with suppress(Unusable, OSError), locked(store.folder, wait=0):
            write_views_file(Store(store.folder))


def _remove_if_unused(store: Store) -> None:
    """Take back a store that a failed first run made, unless it holds replies that were paid for."""
    if not store.periods and not any(path.is_file() for path in (store.folder / CACHE / "model").rglob("*")):
        for name in (QUARTERS, POSITIONS, CACHE):  # first: without the manifest, they would pass for somebody else's
            shutil.rmtree(store.folder / name, ignore_errors=True)
        (store.folder / MANIFEST).unlink()
        with suppress(OSError):  # Windows keeps the lock's file while it is held
            (store.folder / _LOCK).unlink()
            store.folder.rmdir()
