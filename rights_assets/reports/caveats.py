"""What a reader must know about a whole quarter: that it is stale, a forecast or sealed."""

from collections.abc import Iterator

from rights_assets.reports.wording import day
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.terms import Record
from rights_assets.store.store import Store


class Caveat(Record, frozen=True):
    name: str
    words: str


def caveats_of(store: Store, quarter: Quarter) -> Iterator[Caveat]:
    stored, stale = store.stored(quarter), store.manifest.stale()
    if quarter in stale:
        mend = f"Run the book again with --from {stale[0]} --through {stale[-1]}."
        yield Caveat("Stale", f"An earlier quarter has changed since this one was run. {mend}")
    if stored.forecast:
        assumed = f"It shows {day(quarter.snapshot)} as it will be if nothing more is filed."
        yield Caveat("Forecast", f"This quarter was run before it ended. {assumed}")
    if stored.seal:
        yield Caveat("Sealed", f"These answers are final. Anything new shows in {quarter.next}.")


def quarter_name(store: Store, quarter: Quarter) -> str:
    names = ", ".join(caveat.name.lower() for caveat in caveats_of(store, quarter))
    return f"{quarter} ({names})" if names else quarter.label
