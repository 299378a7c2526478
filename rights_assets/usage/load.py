"""A book's statements and as-run logs as lines and problems. No fault in one stops a run or blocks a licence."""

import glob
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from rights_assets import limits
from rights_assets.book.columns import LAYOUTS
from rights_assets.book.dates import DateOrder
from rights_assets.book.folder import CLUTTER, table_files
from rights_assets.book.records import Problem
from rights_assets.book.settings import BookSettings
from rights_assets.book.sheets import SUFFIXES, Sheet, sheets_of
from rights_assets.book.text import fingerprint, read_bytes
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Period
from rights_assets.usage.json_sheets import json_sheets
from rights_assets.usage.lines import lines_of
from rights_assets.usage.mappings import Mappings, StatementSource, fits, mappings_in
from rights_assets.usage.records import LineKind, SavedMappings, Statements
from rights_assets.usage.repeats import Ledger

FOLDER = "statements"
JSON_SUFFIXES = (".json", ".jsonl")
READABLE = (*SUFFIXES, *JSON_SUFFIXES, ".txt")


def load_statements(book: Path, settings: BookSettings, period: Period) -> Statements:
    """Raises Unusable only for a bad mapping."""
    found = Statements()
    if not (settings.statements or settings.aliases or settings.territories or (book / FOLDER).exists()):
        return found
    mappings = mappings_in(settings)
    found.mappings.append(SavedMappings(mappings.model_dump_json(exclude_defaults=True)))
    claims = {file: mappings.claiming(file.removeprefix(f"{FOLDER}/")) for file in _in_the_folder(book)}
    claims |= _elsewhere(book, settings, mappings, claims, found)
    for file in sorted(claims, key=_original_first):
        try:
            _read(book, file, _claimant(file, claims[file]), mappings, settings.date_order, found)
        except Unusable as cause:
            found.problems.append(Problem(file, str(cause).replace(f"{file} ", "it ", 1)))

    ledger = Ledger(found.lines)
    ledger.apply_corrections(_replaced_by(mappings, found))
    found.problems += ledger.compare_versions()
    ledger.mark_duplicates()
    ledger.mark_reversals()
    ledger.mark_not_due(period.snapshot)
    found.lines = ledger.lines
    found.problems += (
        Problem(line.file, line.remark, line.sheet, line.row)
        for line in found.lines
        if line.kind is LineKind.UNREADABLE
    )
    return found


def _in_the_folder(book: Path) -> list[str]:
    paths = [path.relative_to(book) for path in (book / FOLDER).rglob("*") if path.is_symlink() or not path.is_dir()]
    return [path.as_posix() for path in paths if not any(part.lower().startswith(CLUTTER) for part in path.parts)]


def _elsewhere(
    book: Path, settings: BookSettings, mappings: Mappings, in_the_folder: Mapping[str, list[str]], found: Statements
) -> dict[str, list[str]]:
    """The sources that claim each file outside statements/. A pattern that fits a file in there looks no further."""
    claims: dict[str, list[str]] = defaultdict(list)
    inside = [file.removeprefix(f"{FOLDER}/") for file in in_the_folder]
    tables = [book / settings.tracker, *(path for layout in LAYOUTS for path in table_files(book, layout))]
    taken = {path.resolve() for path in tables}
    for name, source in mappings.statements.items():
        for pattern in source.files or ():
            if any(fits(file, pattern) for file in inside):
                continue
            paths = [Path(each) for each in glob.glob(pattern, root_dir=book)]  # noqa: PTH207  it may be absolute
            if not paths and not glob.has_magic(pattern):
                found.problems.append(
                    Problem(pattern, f"[statements.{name}] in book.toml names it, but it is not there")
                )
            for path in paths:
                wanted = path.name.lower().endswith(READABLE) and not path.name.lower().startswith(CLUTTER)
                if wanted and (book / path).resolve() not in taken and name not in claims[path.as_posix()]:
                    claims[path.as_posix()].append(name)
    return claims


def _original_first(file: str) -> tuple[str, str]:
    """By name less its suffix, so that `july.csv` is the original of `july (1).csv`."""
    path = Path(file)
    return path.with_suffix("").as_posix(), path.suffix


def _read(
    book: Path, file: str, name: str, mappings: Mappings, date_order: DateOrder | None, found: Statements
) -> None:
    if file.startswith(f"{FOLDER}/") and not (book / file).resolve().is_relative_to(book.resolve()):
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


def _claimant(file: str, names: list[str]) -> str:
    if not file.lower().endswith(READABLE):
        raise Unusable("it is not read; a statement must be CSV, TSV, XLSX or JSON")
    if not names:
        raise Unusable("no mapping claims it, so it is not read; add a [statements.NAME] to book.toml whose files fit")
    if len(names) > 1:
        raise Unusable(f"both {names[0]} and {names[1]} claim it, so it is not read; narrow their files in book.toml")
    return names[0]


def _sheets(data: bytes, file: str, source: StatementSource) -> Iterable[Sheet]:
    if not file.lower().endswith(JSON_SUFFIXES):
        return sheets_of(data, file, source.columns)
    if not source.columns:
        raise Unusable("it is not read, as a JSON statement needs its fields named under its source's columns")
    return json_sheets(data, file, source.columns)


def _replaced_by(mappings: Mappings, found: Statements) -> dict[str, str]:
    """Each replaced statement's correction. The old one stays out even while the new one cannot be read."""
    files = {each.file.removeprefix(f"{FOLDER}/").casefold(): each.file for each in found.files}
    replaced: dict[str, str] = {}
    for name, source in mappings.statements.items():
        for new, olds in source.replaces.items():
            correction = files.get(new.casefold(), f"{FOLDER}/{new}")
            if new.casefold() not in files:
                cause = f"[statements.{name}.replaces] in book.toml names it, but no such statement was read"
                found.problems.append(Problem(correction, cause))
            replaced |= {files[old.casefold()]: correction for old in olds if old.casefold() in files}
    return replaced
