"""The one resource: whose book is watched, where its store is, and who is told of progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from rights_assets.rules.quarter import Quarter
from rights_assets.store.draft import RowsInHand

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is, and of how much


@dataclass(frozen=True)
class Desk:
    book: Path
    store: Path
    opening: Quarter | None = None  # a quarter that may begin from nothing, although the book has earlier ones
    progress: Progress = lambda doing, done, total: None
    today: Callable[[], date] = date.today
    in_hand: RowsInHand = field(default_factory=dict, repr=False)
