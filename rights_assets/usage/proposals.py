"""The settings that `rights init` proposes for the statements and as-run logs that lie beside a tracker."""

import glob
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rights_assets.book.dates import MONTHS
from rights_assets.book.delimited import Row
from rights_assets.book.sheets import read_sheets
from rights_assets.book.tabs import opening_rows
from rights_assets.book.text import squeeze
from rights_assets.errors import Unusable
from rights_assets.rules.scope.names import words_of
from rights_assets.rules.terms import Record
from rights_assets.usage.headers import everyday_columns, recognised_mapping
from rights_assets.usage.mappings import quoted

_WHEN = rf"(?:[QH][1-4]|\d+|{'|'.join(MONTHS)})"
PERIOD_IN_A_NAME = re.compile(rf"(?<![a-z]){_WHEN}(?:[-_. ]*{_WHEN})*(?![a-z])", re.IGNORECASE)
QUARTER_IN_A_NAME = re.compile(r"(?<![a-z])q[1-4]", re.IGNORECASE)
KIND_OF_FILE = re.compile(r"\b(?:content partner|partner|royalty|usage|statements?|reports?|as[- ]?run|log)\b.*", re.I)
SIGNS_OF_USE = {"platform", "quantity", "amount", "episode"}  # a title and a date alone may be any list


class Proposal(Record, frozen=True):
    settings: str  # TOML to add to book.toml, with questions as comments
    remarks: list[str]


def propose_sources(book: Path, candidates: Sequence[Path]) -> Proposal:
    """One source for the files whose names differ only in their periods, so that the next of them is read too."""
    tables: dict[str, list[str]] = {}
    patterns, remarks = set(), []
    for path in sorted(candidates):
        pattern = _pattern_for(path, book)
        if pattern in patterns or not (found := _layout_of(path)):
            continue
        patterns.add(pattern)
        mapping, banner = found
        stem = squeeze(PERIOD_IN_A_NAME.sub(" ", path.stem).replace("_", " "))
        name = "-".join(words_of(stem)) or "statement"
        name += f"-{len(tables) + 1}" * (name in tables)
        columns = ", ".join(f"{header} as {column}" for header, column in mapping.items())
        key = name if name.isascii() else quoted(name)
        tables[name] = [f"[statements.{key}]  # reads {columns}", f"files = {quoted(pattern)}"]
        remarks.append(f"{path.name} will be matched against the grants, as [statements.{key}].")
        if "platform" not in mapping.values():
            sender = _sender(banner) or _sender(stem) or stem or name
            tables[name].append(f"platform = {quoted(sender)}  # is this the licensee's name as the tracker has it?")
        if "month" in mapping.values() and QUARTER_IN_A_NAME.search(path.stem):
            tables[name].append('every = "quarter"')
    return Proposal("".join("\n" + "\n".join(lines) + "\n" for lines in tables.values()), remarks)


def _layout_of(path: Path) -> tuple[dict[str, str], str] | None:
    """The mapping of its first tab that reports use, and the first line above that tab's header."""
    with suppress(Unusable):
        for sheet in read_sheets(path):
            opening = opening_rows(sheet)
            if not sheet.hidden and (mapping := recognised_mapping(opening)) and SIGNS_OF_USE & {*mapping.values()}:
                return mapping, _banner(opening[0])
    return None


def _banner(row: Row) -> str:
    filled = [cell for cell in map(squeeze, row[1]) if cell]
    return filled[0] if len(filled) == 1 and not everyday_columns(filled) else ""


def _sender(words: str) -> str:
    return KIND_OF_FILE.sub("", re.split(r" [-–—|] |:", words)[0]).strip(" -_,")


def _pattern_for(path: Path, book: Path) -> str:
    try:
        folder = Path(os.path.relpath(path.parent.resolve(), book.resolve()))
    except ValueError:  # on another drive
        folder = path.parent.resolve()
    stem = "*".join(map(glob.escape, PERIOD_IN_A_NAME.split(path.stem)))
    stem = stem if words_of(stem) else glob.escape(path.stem)
    return (Path(glob.escape(str(folder))) / f"{stem}{path.suffix}").as_posix()
