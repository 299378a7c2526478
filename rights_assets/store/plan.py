"""Which quarters a run takes, and in what order."""

from datetime import date
from pathlib import Path

from rights_assets.book.extracts import extract_quarters
from rights_assets.book.settings import load_settings
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store


class MissingQuarter(Unusable):
    def __init__(self, wanted: Quarter, missing: Quarter) -> None:
        super().__init__(f"{wanted} begins from {wanted.previous}, which is not stored. Run {missing} first.")
        self.missing = missing


def span_of(book: Path) -> tuple[Quarter | None, Quarter | None]:
    """The book's own first and last quarters, by its settings or else its extracts."""
    settings, extracts = load_settings(book), extract_quarters(book)
    first, last = (extracts[0], extracts[-1]) if extracts else (None, None)
    return settings.first_quarter or first, settings.last_quarter or last


def quarters_to_run(
    book: Path, store: Store | None, start: Quarter | None, through: Quarter | None, today: date, day: date
) -> list[Quarter]:
    """Each quarter that the store lacks, each from `start` on, and the last one afresh unless it is sealed.

    The last is `through`, else the book's own last, else the one that ended before `day`, the day of the position.
    """
    first, last = span_of(book)
    asked = through
    through = through or last or Quarter.of(min(day, today)).previous
    if through > Quarter.of(today):
        raise Unusable(f"{through} has not begun. The latest that can be run is {Quarter.of(today)}, as a forecast.")
    if start and start > through:
        raise Unusable(f"--from {start} is after {through}, the last quarter to run. Give a later --through.")
    if store and store.quarters and through < store.quarters[0] and not (asked or start):
        return []  # looking back at an early day must not begin the history again
    if store is None or not store.quarters:
        if asked and not start and first and first > through:
            raise Unusable(f"The book begins in {first}, after {through}. Add --from {through} to begin there.")
        return (start or first or through).through(through)
    afresh_from = start or through
    earliest = min(afresh_from, store.quarters[0])
    wanted = [each for each in earliest.through(through) if each >= afresh_from or _lacks(store, each, today)]
    if not start and through in store.quarters and store.stored(through).seal:
        wanted.remove(through)
    return wanted


def oldest_due(book: Path, store: Store | None, today: date) -> Quarter | None:
    """The first quarter that has ended and that the store lacks, or the first that is stale."""
    first, last = span_of(book)
    ended = Quarter.of(today).previous
    through = min(last or ended, ended)
    if store is None or not store.quarters:
        return opening if (opening := first or through) <= through else None
    missing = [each for each in store.quarters[0].through(through) if _lacks(store, each, today)]
    stale = [each for each in store.manifest.stale()[:1] if each.previous in store.quarters]
    return min([*missing, *stale], default=None)


def require_predecessor(book: Path, store: Store, quarter: Quarter, opening: Quarter | None) -> None:
    """Each quarter begins from the one before, unless it opens the store."""
    if quarter.previous in store.quarters:
        return
    if earlier := [each for each in store.quarters if each < quarter]:
        missing = earlier[-1].next
    elif quarter == opening or quarter in store.quarters or (missing := span_of(book)[0] or quarter) >= quarter:
        return
    raise MissingQuarter(quarter, missing)


def _lacks(store: Store, quarter: Quarter, today: date) -> bool:
    """A forecast does not stand for a quarter that has since ended."""
    stored = store.manifest.quarters.get(quarter.label)
    return stored is None or (stored.forecast and quarter.snapshot < today)
