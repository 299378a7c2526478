"""Reading a store. A `Store` shows the quarters and the position as they stood when it was opened."""

from functools import lru_cache
from pathlib import Path

from rights_assets.errors import Unusable
from rights_assets.files import sha256_of
from rights_assets.hints import command
from rights_assets.rules.quarter import Day, Period, Quarter
from rights_assets.store.columns import R
from rights_assets.store.manifest import Manifest, StoredPeriod, quarter_of, read_manifest
from rights_assets.store.table import Table

QUARTERS = "quarters"
POSITIONS = "position"


class Store:
    def __init__(self, folder: Path, manifest: Manifest | None = None) -> None:
        self.folder = folder.resolve()
        self.manifest = manifest or read_manifest(self.folder)

    @property
    def book(self) -> Path:
        return Path(self.manifest.book)

    @property
    def quarters(self) -> list[Quarter]:
        return self.manifest.stored()

    @property
    def position(self) -> Day | None:
        """The day of the stored position, which may be out of date: `pipeline.position` brings it up to date."""
        return Day(self.manifest.position.day) if self.manifest.position else None

    @property
    def periods(self) -> list[Period]:
        return [*self.quarters, *filter(None, [self.position])]

    def choose(self, quarter: Quarter | None = None) -> Quarter:
        """The quarter asked for; else the latest that had ended when it was run; else the latest forecast."""
        stored = self.quarters
        if not stored:
            raise Unusable(f"The store at {self.folder} holds no quarter yet. Run `rights run` first.")
        if quarter and quarter not in stored:
            raise Unusable(f"The store holds no {quarter}. It holds {', '.join(map(str, stored))}.")
        return quarter or max(stored, key=lambda each: (not self.manifest.quarters[each.label].forecast, each))

    def opened_from(self, period: Period) -> Quarter | None:
        """The latest quarter stored before `period`. A position may open from one that ended long ago."""
        return max((each for each in self.quarters if each < quarter_of(period)), default=None)

    def stored(self, period: Period) -> StoredPeriod:
        if isinstance(period, Quarter):
            return self.manifest.quarters[self.choose(period).label]
        if (stored := self.manifest.entry(period)) is None:
            raise Unusable(f"The store holds no position for {period}. Run `{self._rebuild(period)}`.")
        return stored

    def holds(self, name: str, period: Period) -> bool:
        stored = self.manifest.entry(period)
        return stored is not None and name in stored.tables

    def path(self, name: str, period: Period) -> Path:
        return self.folder / parent_of(period) / self.stored(period).folder / f"{name}.parquet"

    def is_whole(self, name: str, period: Period) -> bool:
        """Whether the table's file is still the one that was stored."""
        path = self.path(name, period)
        if not path.is_file():
            return False
        status = path.stat()
        digest = _digest(path, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        return digest == self.stored(period).tables[name].sha256

    def checked_path(self, name: str, period: Period) -> Path:
        if not self.is_whole(name, period):
            raise Unusable(self.damage(name, period))
        return self.path(name, period)

    def damage(self, name: str, period: Period) -> str:
        """What to tell whoever needs a file that is not the one stored."""
        path = self.path(name, period)
        sealed = ", which a sealed quarter allows only from the book and the release that made it"
        return (
            f"{path} is {'damaged' if path.exists() else 'missing'}. Restore it from a backup, or rebuild it with "
            f"`{self._rebuild(period)}`{sealed if self.stored(period).seal else ''}."
        )

    def read(self, table: Table[R], period: Period) -> list[R]:
        """A period's rows. One that was stored without the table has none."""
        return table.read(self.checked_path(table.name, period)) if table.name in self.stored(period).tables else []

    def _rebuild(self, period: Period) -> str:
        span = ("--as-of", period) if isinstance(period, Day) else ("--from", period, "--through", period)
        return command("run", self.book, *span, "--store", self.folder)


def parent_of(period: Period) -> str:
    """The folder of a store in which each run of `period` has a folder."""
    return POSITIONS if isinstance(period, Day) else QUARTERS


@lru_cache(maxsize=4096)
def _digest(path: Path, *status: int) -> str:
    """`status` is here to key the cache: the page checks the same files at every request."""
    return sha256_of(path)
