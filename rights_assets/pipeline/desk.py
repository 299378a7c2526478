"""What a run works with: the book, its store, the model if there is one, and who is told of progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from rights_assets.rules.quarter import Quarter
from rights_assets.settings import ModelSettings, model_settings

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is, and of how much


@dataclass(frozen=True)
class Desk:
    book: Path
    store: Path
    opening: Quarter | None = None  # a quarter that may begin from nothing, although the book has earlier ones
    progress: Progress = lambda doing, done, total: None
    today: Callable[[], date] = date.today
    model: ModelSettings | None = field(default_factory=model_settings)
