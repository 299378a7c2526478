"""The position: the answers for one day, kept up to date for whatever reads them."""

from datetime import date
from typing import TYPE_CHECKING

from rights_assets.book.settings import load_settings
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.inputs import book_digest, digest, setup_digest
from rights_assets.rules.quarter import Day
from rights_assets.store.store import Store
from rights_assets.store.writing import WAIT_FOR_THE_LOCK, check_ownership, is_locked, writing

if TYPE_CHECKING:
    from rights_assets.pipeline.run import Observer


def day_of(desk: Desk, as_of: date | None = None) -> Day:
    """The day asked for, else the book's `as_of` setting, else today."""
    return Day(as_of or load_settings(desk.book).as_of or desk.today())


def current_position(desk: Desk, as_of: date | None = None) -> tuple[Store, Day]:
    """The store, once it holds a position that is true for the day. Waits for any run that is under way."""
    day = day_of(desk, as_of)
    if store := store_if_current(desk, day):
        return store, day
    if is_locked(desk.store):
        desk.progress("Waiting for another run on this store", 0, 0)
    with writing(desk.store, desk.book, wait=WAIT_FOR_THE_LOCK):
        return store_if_current(desk, day) or run_position(desk, day), day


def store_if_current(desk: Desk, day: Day) -> Store | None:
    """The store, if its position needs no work. This takes no lock and reads no table."""
    store = check_ownership(desk.store, desk.book)
    if store is None or (stored := store.manifest.position) is None or stored.made_from != _inputs(desk, store, day):
        return None
    return store if all(store.path(name, day).is_file() for name in stored.tables) else None


def run_position(desk: Desk, day: Day, observer: "Observer | None" = None) -> Store:
    """Make and store the position, whether or not anything has changed."""
    from rights_assets.pipeline.run import staged  # the readers and rules take a second to import
    from rights_assets.pipeline.steps import steps_for

    with writing(desk.store, desk.book, wait=WAIT_FOR_THE_LOCK):
        inputs = _inputs(desk, Store(desk.store), day)  # taken first, so that an edit during the run counts as a change
        with staged(desk, day, steps_for(Day), observer) as staging:
            return staging.publish_position(inputs, by_setting=load_settings(desk.book).as_of == day.snapshot)


def _inputs(desk: Desk, store: Store, day: Day) -> str:
    opening = store.opened_from(day)
    return digest(day.label, book_digest(desk), setup_digest(desk), opening and store.stored(opening).folder)
