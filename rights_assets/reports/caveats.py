"""What to know about all the answers: their day, and that they are stale, a forecast, sealed, partial or filtered."""

from collections.abc import Iterator

from rights_assets.reports.filters import Filter
from rights_assets.reports.formatting import day
from rights_assets.reports.plain_text import printable
from rights_assets.rules.quarter import Day, Period, Quarter
from rights_assets.rules.terms import Record
from rights_assets.store.store import Store
from rights_assets.store.tables import BOOK_PROBLEMS


class Caveat(Record, frozen=True):
    name: str
    words: str

    def __str__(self) -> str:
        return f"{self.name}. {self.words}"


def true_for(store: Store, period: Period) -> str:
    if isinstance(period, Quarter):
        return f"As of {day(period.snapshot)}, the last day of {period}."
    if (position := store.manifest.position) and position.by_setting:
        return f"As of {day(period.snapshot)}, which as_of in book.toml sets in place of today."
    return f"As of {day(period.snapshot)}."


def filter_caveats(chosen: Filter) -> list[Caveat]:
    return [Caveat("Filtered", f"Only what matches {words}.")] if (words := chosen.in_words()) else []


def caveats_of(store: Store, period: Period, with_tabs: bool = False) -> Iterator[Caveat]:
    """A tab that is left out on purpose is named beside an answer, and not at the head of every page."""
    yield from _standing_of(store, period)
    problems = store.read(BOOK_PROBLEMS, period)
    if columns := dict.fromkeys(f"“{each.column}”" for each in problems if each.unread_column):
        words = f"These answers leave out the tracker's {', '.join(columns)}. `rights check` says what to do."
        yield Caveat("Columns not read", words)
    if with_tabs and (tabs := dict.fromkeys(each.sheet for each in problems if each.sheet and not each.row)):
        yield Caveat("Tabs not read", f"{', '.join(tabs)}.")


def preamble(store: Store, day: Day) -> list[str]:
    """The lines that go before a command's answer."""
    return [true_for(store, day), *(printable(str(each)) for each in caveats_of(store, day, with_tabs=True))]


def _standing_of(store: Store, period: Period) -> Iterator[Caveat]:
    stale = [each for each in store.manifest.stale() if each.snapshot <= period.snapshot]
    if stale:
        mend = f"Run the book again with --from {stale[0]} --through {store.quarters[-1]}."
        yield Caveat("Stale", f"An earlier quarter has changed since this one was run. {mend}")
    if not isinstance(period, Quarter):
        return
    stored = store.stored(period)
    if stored.forecast:
        assumed = f"It shows {day(period.snapshot)} as it will be if nothing more is filed."
        yield Caveat("Forecast", f"This quarter was run before it ended. {assumed}")
    if stored.seal:
        yield Caveat("Sealed", f"These answers are final. Anything new shows in {period.next}.")


def period_name(store: Store, period: Period) -> str:
    """As "25 Dec 2026" or "2026-Q3 (sealed)"."""
    name = period.label if isinstance(period, Quarter) else day(period.snapshot)
    marks = ", ".join(caveat.name.lower() for caveat in _standing_of(store, period))
    return f"{name} ({marks})" if marks else name
