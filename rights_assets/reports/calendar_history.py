"""The calendar events that a store has exported, kept so that the next export can outrank or cancel them."""

import hashlib
from contextlib import suppress
from datetime import date

import msgspec

from rights_assets.files import write_whole
from rights_assets.reports import first_release
from rights_assets.reports.listings import Listing
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.terms import Record
from rights_assets.store.store import Store
from rights_assets.store.tables import WATCHLIST

SENT = "sent"  # the store's folder for what has been handed to people

_EPOCH = date(2020, 1, 1)
_REVISIONS_A_DAY = 100_000  # SEQUENCE is a 32-bit number, so this lasts until 2078
_LIVE_WINDOWS = Listing("windows", "Windows", "", "outlook = 'RENEWABLE'", due="window_close")


class Exported(Record, frozen=True):
    day: date
    summary: str
    sequence: int


class _Kept(msgspec.Struct):
    book: str  # where the book stood at the first export, so that moving it changes no id
    revision: int = 0  # how many different runs have been exported
    last_run: str = ""
    events: dict[str, dict[str, Exported]] = {}  # by filter, then by id


class CalendarHistory:
    def __init__(self, answers: PeriodAnswers, run_on: date) -> None:
        store = answers.store
        self._path = store.folder / SENT / "calendar.json"
        self._day, self._filter = answers.day, answers.chosen.in_words().casefold()
        try:
            self._kept = msgspec.json.decode(self._path.read_bytes(), type=_Kept)
        except (FileNotFoundError, msgspec.DecodeError):
            self._kept = _Kept(str(store.book), events={"": _first_releases_events(store)})
        run = store.stored(answers.period).tables[WATCHLIST.name].sha256
        self._kept.revision += run != self._kept.last_run
        self._kept.last_run = run
        # A calendar keeps the version with the higher SEQUENCE. The day comes first in it, so an old quarter that is
        # run again never outranks a later one; and a forecast ranks by the day that it was made.
        days = max((min(answers.day, run_on) - _EPOCH).days, 0)
        self.sequence = days * _REVISIONS_A_DAY + self._kept.revision % _REVISIONS_A_DAY

    def uid(self, *names: object) -> str:
        return _uid(self._kept.book, *names)

    def replace(self, live: dict[str, Exported]) -> dict[str, Exported]:
        """Remember this export, and give the earlier events that it cancels. One whose day has passed is left alone."""
        earlier = self._kept.events.get(self._filter, {})
        newer = {uid: each for uid, each in earlier.items() if each.sequence > self.sequence}
        gone = {
            uid: each for uid, each in earlier.items() if each.day >= self._day and uid not in live and uid not in newer
        }
        self._kept.events[self._filter] = gone | live | newer  # cancelled again next time, in case this is not imported
        with suppress(PermissionError):  # an archived store can still be exported
            write_whole(self._path, msgspec.json.encode(self._kept))
        return gone


def _first_releases_events(store: Store) -> dict[str, Exported]:
    """That release drew each window as a banner under another id, which an import would leave beside the new event."""
    quarters = [each for each in store.quarters if first_release.stored_it(store, each)]
    if not quarters:
        return {}
    with PeriodAnswers(store, quarters[-1]) as answers:
        return {
            _uid(store.book.name, line.licence_id, line.term): Exported(
                line.due, f"the old entry for {line.licence_id}", 0
            )
            for line in answers.lines(_LIVE_WINDOWS)
            if line.due
        }


def _uid(*names: object) -> str:
    return hashlib.sha256("\0".join(map(str, names)).encode()).hexdigest()[:32] + "@rights-watch"
