"""Which files of a book's folder hold its tables, and which no run reads."""

import os
from pathlib import Path

from rights_assets.book.columns import LAYOUTS, TRACKER, Layout
from rights_assets.book.records import Problem
from rights_assets.book.settings import SETTINGS_FILE, BookSettings, load_settings
from rights_assets.book.sheets import SUFFIXES
from rights_assets.errors import Unusable

READ_SUFFIXES = (*SUFFIXES, ".xlsm", ".toml", ".txt", ".json", ".jsonl", ".pdf", ".docx", ".md")
CLUTTER = (".", "~$")  # hidden files, and those by which Office marks a file as open


def table_files(folder: Path, layout: Layout) -> list[Path]:
    """The files that hold a table, whatever the case of their names, with a CSV last."""
    names = [layout.name + suffix for suffix in reversed(SUFFIXES)]
    paths = [path for path in sorted(folder.iterdir()) if path.name.lower() in names]
    return sorted(paths, key=lambda path: names.index(path.name.lower()))


def only_file(folder: Path, layout: Layout) -> Path | None:
    if len(paths := table_files(folder, layout)) > 1:
        raise Unusable(f"the book has both {paths[0].name} and {paths[1].name}; move out the one that is not current")
    return paths[0] if paths else None


def tracker_file(folder: Path, settings: BookSettings) -> Path | None:
    """The desk's live file where the settings name one, else the folder's own."""
    if not settings.tracker:
        return only_file(folder, TRACKER)
    if not (path := folder / Path(settings.tracker).expanduser()).is_file():
        raise Unusable(f"the tracker is not at {path}; if it has moved, correct `tracker` in {SETTINGS_FILE}")
    return path


def book_files(folder: Path, store: Path | None = None) -> list[Path]:
    """Every file that a run could read, found without opening any but the settings. A `store` inside is left out."""
    left_out, paths = store.resolve() if store else None, set()
    settings = load_settings(folder)
    for parent, folders, names in os.walk(folder):
        folders[:] = [n for n in folders if not n.startswith(CLUTTER) and Path(parent, n).resolve() != left_out]
        paths |= {Path(parent, n) for n in names if not n.startswith(CLUTTER) and n.lower().endswith(READ_SUFFIXES)}
    return sorted(paths | {tracker} if (tracker := tracker_file(folder, settings)) else paths)


def passed_over(folder: Path, tracker: Path | None) -> list[Problem]:
    """Files that look like one of the tables, and that no run reads."""
    read = {tracker, *(path for layout in LAYOUTS if layout is not TRACKER for path in table_files(folder, layout))}
    return [
        Problem(path.name, f"this file is not read; the table must be named {layout.name}.csv, .tsv or .xlsx")
        for path in sorted(set(folder.iterdir()) - read)
        for layout in LAYOUTS
        if path.name.lower().startswith(layout.name[:-1])
        and path.suffix.lower() in (*SUFFIXES, ".xls", ".xlsm", ".ods")
    ]
