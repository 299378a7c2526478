"""store.json: which files make up each quarter and the position. Renaming it into place is what stores them."""

import time
from datetime import date
from pathlib import Path

import msgspec

from rights_assets.errors import Unusable
from rights_assets.files import FileInUse, sync_folder, write_whole
from rights_assets.hints import command
from rights_assets.rules.quarter import Day, Period, Quarter
from rights_assets.rules.terms import Record

FORMAT = 2
MANIFEST = "store.json"
STATE_TABLE = "carried_state"
_PAUSES = (0.05, 0.25, 1)  # seconds; Windows refuses the rename for as long as a reader has the manifest open


class StoredFile(Record, frozen=True):
    sha256: str
    rows: int


class StoredPeriod(Record, frozen=True):
    folder: str
    tables: dict[str, StoredFile]
    opened_from: str  # the digest of the carried state that it began with; blank for a first quarter
    forecast: bool  # run before the quarter had ended
    replaced: str = ""  # the folder of the run before, kept so that an open DuckDB session does not lose its files
    seal: str = ""  # the digest of its sealed pack


class StoredPosition(StoredPeriod, frozen=True, kw_only=True):
    day: date
    made_from: str  # a digest of the day, the book, the code, the model and the quarter that it opens from
    by_setting: bool = False  # the day is the book's `as_of`


class Manifest(Record, frozen=True):
    format: int
    book: str
    quarters: dict[str, StoredPeriod]
    position: StoredPosition | None = None

    def entry(self, period: Period) -> StoredPeriod | None:
        if isinstance(period, Quarter):
            return self.quarters.get(period.label)
        return self.position if self.position and self.position.day == period.snapshot else None

    def stored(self) -> list[Quarter]:
        return sorted(map(Quarter.parse, self.quarters))

    def closing_state(self, quarter: Quarter) -> str:
        stored = self.quarters.get(quarter.label)
        return stored.tables[STATE_TABLE].sha256 if stored else ""

    def stale(self) -> list[Quarter]:
        """The quarters that began from a state that has since changed, and all that follow them."""
        stored = self.stored()
        for position, quarter in enumerate(stored):
            after_a_gap = position > 0 and stored[position - 1] != quarter.previous
            if after_a_gap or self.quarters[quarter.label].opened_from != self.closing_state(quarter.previous):
                return stored[position:]
        return []


def quarter_of(period: Period) -> Quarter:
    return period.quarter if isinstance(period, Day) else period


class _Format(Record, frozen=True):
    format: int


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        content = path.read_bytes()
        if (found := msgspec.json.decode(content, type=_Format).format) > FORMAT:
            raise Unusable(
                f"The store at {folder} has format {found}, and this release reads up to format {FORMAT}. "
                "Upgrade Rights Watch; the store has not been touched."
            )
        manifest = msgspec.json.decode(content, type=Manifest)
        manifest.stale()  # every label parses, and every quarter has its state
    except (FileNotFoundError, NotADirectoryError):
        raise Unusable(
            f"There is no store at {folder}. Make one with `{command('run', 'BOOK', '--store', folder)}`."
        ) from None
    except (ValueError, KeyError) as error:
        raise Unusable(
            f"{path} is damaged ({error}). Restore it from a backup, or rebuild the store in a new folder with "
            "`rights run BOOK --from QUARTER --store NEW`."
        ) from None
    return manifest


def write_manifest(folder: Path, manifest: Manifest) -> None:
    content = msgspec.json.format(msgspec.json.encode(manifest, order="deterministic")) + b"\n"
    for pause in (*_PAUSES, None):
        try:
            write_whole(folder / MANIFEST, content)
            break
        except FileInUse:
            if pause is None:
                raise
            time.sleep(pause)
    sync_folder(folder)
