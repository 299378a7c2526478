"""A book's statements/ folder as lines and problems. No fault in a statement stops a run or blocks a licence."""

from collections.abc import Iterable
from pathlib import Path

from rights_assets import limits
from rights_assets.book.dates import DateOrder
from rights_assets.book.records import Problem
from rights_assets.book.settings import BookSettings
from rights_assets.book.sheets import SUFFIXES, Sheet, sheets_of
from rights_assets.book.text import fingerprint, read_bytes
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.usage.json_sheets import json_sheets
from rights_assets.usage.lines import lines_of
from rights_assets.usage.mappings import Mappings, Source, mappings_in
from rights_assets.usage.records import LineKind, SavedMappings, Statements
from rights_assets.usage.repeats import Ledger

FOLDER = "statements"
JSON_SUFFIXES = (".json", ".jsonl")
CLUTTER = (".", "~$", "thumbs.db", "desktop.ini", "__macosx")


def load_statements(book: Path, settings: BookSettings, quarter: Quarter) -> Statements:
    """Raises Unusable only for a bad mapping."""
    found = Statements()
    if not (settings.statements or settings.aliases or settings.territories or (book / FOLDER).exists()):
        return found
    mappings = mappings_in(settings)
    found.mappings.append(SavedMappings(mappings.model_dump_json()))
    for file in _files(book):
        try:
            _read(book, file, mappings, settings.date_order, found)
        except Unusable as cause:
            found.problems.append(Problem(file, str(cause).replace(f"{file} ", "it ", 1)))

    ledger = Ledger(found.lines)
    ledger.apply_corrections(_replaced_by(mappings, found))
    found.problems += ledger.compare_versions()
    ledger.mark_duplicates()
    ledger.mark_reversals()
    ledger.mark_not_due(quarter.snapshot)
    found.lines = ledger.lines
    found.problems += (
        Problem(line.file, line.remark, line.sheet, line.row)
        for line in found.lines
        if line.kind is LineKind.UNREADABLE
    )
    return found


def _files(book: Path) -> list[str]:
    """By name less its suffix, so that `july.csv` is the original of `july (1).csv`."""
    paths = [path.relative_to(book) for path in (book / FOLDER).rglob("*") if path.is_symlink() or not path.is_dir()]
    kept = [path for path in paths if not any(part.lower().startswith(CLUTTER) for part in path.parts)]
    return [path.as_posix() for path in sorted(kept, key=lambda path: (path.with_suffix("").as_posix(), path.suffix))]


def _read(book: Path, file: str, mappings: Mappings, date_order: DateOrder | None, found: Statements) -> None:
    name = _claimant(file, mappings)
    if not (book / file).resolve().is_relative_to(book.resolve()):
        raise Unusable("it is a link to somewhere outside the book, so it is not read")
    data = read_bytes(book / file, limits.TABLE_BYTES)
    found.files.append(fingerprint(file, data))
    if not data.strip():
        raise Unusable("it is empty")
    source = mappings.statements[name]
    for sheet in _sheets(data, file, source):
        try:
            found.lines += lines_of(sheet, name, source, date_order)
        except Unusable as cause:
            found.problems.append(Problem(file, str(cause), sheet.name))


def _claimant(file: str, mappings: Mappings) -> str:
    if not file.lower().endswith((*SUFFIXES, *JSON_SUFFIXES, ".txt")):
        raise Unusable("it is not read; a statement must be CSV, TSV, XLSX or JSON")
    names = mappings.claiming(file.removeprefix(f"{FOLDER}/"))
    if not names:
        raise Unusable("no mapping claims it, so it is not read; add a [statements.NAME] to book.toml whose files fit")
    if len(names) > 1:
        raise Unusable(f"both {names[0]} and {names[1]} claim it, so it is not read; narrow their files in book.toml")
    return names[0]


def _sheets(data: bytes, file: str, source: Source) -> Iterable[Sheet]:
    return json_sheets(data, file, source.columns) if file.lower().endswith(JSON_SUFFIXES) else sheets_of(data, file)


def _replaced_by(mappings: Mappings, found: Statements) -> dict[str, str]:
    """Each replaced statement's correction. The old one stays out even while the new one cannot be read."""
    files = {each.file.removeprefix(f"{FOLDER}/").casefold(): each.file for each in found.files}
    replaced: dict[str, str] = {}
    for name, source in mappings.statements.items():
        for new, olds in source.replaces.items():
            if new.casefold() not in files:
                cause = f"[statements.{name}.replaces] in book.toml names it, but no such statement was read"
                found.problems.append(Problem(f"{FOLDER}/{new}", cause))
            replaced |= {files[old.casefold()]: f"{FOLDER}/{new}" for old in olds if old.casefold() in files}
    return replaced
