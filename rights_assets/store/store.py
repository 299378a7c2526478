"""Reading a store. A `Store` is a snapshot: it shows the quarters as they stood when it was opened."""

import shlex
from functools import lru_cache
from pathlib import Path

from rights_assets.errors import Unusable
from rights_assets.files import sha256_of
from rights_assets.rules.quarter import Quarter
from rights_assets.store.columns import R
from rights_assets.store.manifest import Manifest, StoredQuarter, read_manifest
from rights_assets.store.table import Table

QUARTERS = "quarters"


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

    def choose(self, quarter: Quarter | None = None) -> Quarter:
        """The quarter asked for, else the latest."""
        stored = self.quarters
        if not stored:
            raise Unusable(f"The store at {self.folder} holds no quarter yet. Run `rights run` first.")
        if quarter and quarter not in stored:
            raise Unusable(f"The store holds no {quarter}. It holds {', '.join(map(str, stored))}.")
        return quarter or stored[-1]

    def stored(self, quarter: Quarter) -> StoredQuarter:
        return self.manifest.quarters[self.choose(quarter).label]

    def holds(self, name: str, quarter: Quarter) -> bool:
        stored = self.manifest.quarters.get(quarter.label)
        return stored is not None and name in stored.tables

    def path(self, name: str, quarter: Quarter) -> Path:
        return self.folder / QUARTERS / self.manifest.quarters[quarter.label].folder / f"{name}.parquet"

    def checked_path(self, name: str, quarter: Quarter) -> Path:
        """The path of a table's file, once it is known to be the file that was stored."""
        path, stored = self.path(name, quarter), self.manifest.quarters[quarter.label]
        if path.is_file():
            status = path.stat()
            if _digest(path, status.st_ctime_ns, status.st_size) == stored.tables[name].sha256:
                return path
        raise Unusable(self.damage(name, quarter))

    def damage(self, name: str, quarter: Quarter) -> str:
        """What to tell whoever needs a file that is not the one stored."""
        path, span = self.path(name, quarter), ("--from", quarter.label, "--through", quarter.label)
        rebuild = shlex.join(["rights", "run", str(self.book), *span, "--store", str(self.folder)])
        sealed = ", which a sealed quarter allows only from the book and the release that made it"
        return (
            f"{path} is {'damaged' if path.exists() else 'missing'}. Restore it from a backup, or rebuild it with "
            f"`{rebuild}`{sealed if self.stored(quarter).seal else ''}."
        )

    def read(self, table: Table[R], quarter: Quarter) -> list[R]:
        """A quarter's rows. A quarter stored before the table existed has none."""
        self.choose(quarter)
        return table.read(self.checked_path(table.name, quarter)) if self.holds(table.name, quarter) else []


@lru_cache(maxsize=4096)
def _digest(path: Path, changed_at: int, size: int) -> str:
    """The time and size are here to key the cache: the page checks the same files at every request."""
    return sha256_of(path)
