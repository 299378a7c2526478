"""Which files of a book's folder hold its tables, and which no run reads."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path

from rights_assets.book.columns import LAYOUTS, TRACKER
from rights_assets.book.layout import TableLayout
from rights_assets.book.records import Problem
from rights_assets.book.settings import SETTINGS_FILE, BookSettings, load_settings
from rights_assets.book.sheets import SUFFIXES
from rights_assets.errors import Unusable

TABLE_LIKE = (*SUFFIXES, ".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
CLUTTER = (".", "~$", "thumbs.db", "desktop.ini", "__macosx")  # what the system and Office leave in a folder


def table_files(folder: Path, layout: TableLayout) -> list[Path]:
    """The files that hold a table, whatever the case of their names, with a CSV last."""
    names = [layout.name + suffix for suffix in reversed(SUFFIXES)]
    paths = [path for path in sorted(folder.iterdir()) if path.name.lower() in names]
    return sorted(paths, key=lambda path: names.index(path.name.lower()))


def only_file(folder: Path, layout: TableLayout) -> Path | None:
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


def contracts_folder(folder: Path, settings: BookSettings) -> Path | None:
    if settings.contracts and not (folder / settings.contracts).is_dir():
        raise Unusable(f"there is no folder {folder / settings.contracts}; correct `contracts` in {SETTINGS_FILE}")
    return folder / settings.contracts if settings.contracts else None


def book_files(folder: Path, store: Path | None = None) -> list[Path]:
    """Every file that a run could read, found without opening any but the settings. A `store` inside is left out."""
    settings = load_settings(folder)
    paths = {*filter(None, [tracker_file(folder, settings)]), *claimed_statements(folder, settings)}
    for root in filter(None, (folder, contracts_folder(folder, settings))):
        paths.update(files_under(root, store))
    return sorted(paths)


def files_under(root: Path, left_out: Path | None = None) -> Iterator[Path]:
    """Linked folders are followed, each once."""
    seen = {root.resolve(), left_out.resolve() if left_out else None}
    for parent, folders, names in os.walk(root, followlinks=True):
        yield from (Path(parent, name) for name in names if not name.lower().startswith(CLUTTER))
        within = {Path(parent, name).resolve(): name for name in sorted(folders) if not name.startswith(CLUTTER)}
        folders[:] = [name for target, name in within.items() if target not in seen]
        seen |= within.keys()


def claimed_statements(folder: Path, settings: BookSettings) -> set[Path]:
    """The files that a statement source's patterns name from the book's folder, wherever they lie."""
    found: set[Path] = set()
    for source in (source for source in settings.statements.values() if isinstance(source, dict)):
        patterns = source.get("files")
        for pattern in patterns if isinstance(patterns, list) else filter(None, [patterns]):
            found |= {folder / name for name in glob.glob(str(pattern), root_dir=folder)}  # noqa: PTH207
    return found


def spreadsheets_beside(tracker: Path, folder: Path) -> list[Path]:
    """Those by the tracker, in a statements folder by it, or in the book, that are none of the book's own tables."""
    places = {tracker.parent.resolve(), folder.resolve()}
    paths = [path for place in places for path in (*place.iterdir(), *place.glob("[Ss]tatements/*"))]
    ours = {tracker.resolve(), *(path for layout in LAYOUTS for path in table_files(folder.resolve(), layout))}
    found = (path for path in paths if path.suffix.lower() in SUFFIXES and not path.name.startswith(CLUTTER))
    return sorted(path for path in found if path.resolve() not in ours)


def passed_over(folder: Path, settings: BookSettings, *other_layouts: TableLayout) -> list[Problem]:
    """The folder's spreadsheets that no run reads, and any near miss for its settings file."""
    layouts = [layout for layout in (*LAYOUTS, *other_layouts) if layout is not TRACKER]
    read = {tracker_file(folder, settings), *(path for layout in layouts for path in table_files(folder, layout))}
    read = {path.resolve() for path in read | claimed_statements(folder, settings) if path}
    return [
        Problem(path.name, f"this file is not read; {advice}")
        for path in sorted(folder.iterdir())
        if not path.name.startswith(CLUTTER) and path.resolve() not in read and (advice := _advice(path, settings))
    ]


def _advice(path: Path, settings: BookSettings) -> str:
    name = path.name.lower()
    if path.is_dir() or (name == SETTINGS_FILE and path.with_name(name).exists()):
        return ""
    if name.startswith("book") and name.endswith((".toml", ".txt")):
        return f"the settings must be named {SETTINGS_FILE}"
    meant = next((layout for layout in LAYOUTS if layout.name[:-1] in name), None)
    if not name.endswith((*TABLE_LIKE, ".txt") if meant else TABLE_LIKE):
        return ""
    if meant is TRACKER and settings.tracker:
        return f"the tracker is {settings.tracker}, as {SETTINGS_FILE} says"
    if meant:
        return f"the table must be named {meant.name}.csv, .tsv or .xlsx"
    return f"if it is a statement or a log of plays, add a [statements.NAME] for it to {SETTINGS_FILE}"
