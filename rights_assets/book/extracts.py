"""The book's corpus of extracts, and the quarter to which each belongs."""

import re
from collections.abc import Iterator
from pathlib import Path

from rights_assets import limits
from rights_assets.book.dates import DateOrder, proven_orders
from rights_assets.book.extract_prose import MISSING, date_value, without_remark
from rights_assets.book.ids import clean_id
from rights_assets.book.parse_extract import Extract
from rights_assets.book.records import Book, BookFile, Problem
from rights_assets.book.settings import load_settings
from rights_assets.book.text import decode, fingerprint, read_bytes
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.terms import Record

CORPUS = "corpus"
SNAPSHOT = re.compile(r"^[^\S\n]*Snapshot\s+taken[^\S\n]*:(.*)", re.IGNORECASE | re.MULTILINE)
REFERENCE = re.compile(r"^[^\S\n]*Title\s+reference[^\S\n]*:(.*)", re.IGNORECASE | re.MULTILINE)
NUMERIC_DATE = re.compile(r"\b\d\d?[-/.]\d\d?[-/.]\d{4}\b")
NAMED_FOR_RUN = re.compile(r"(.+)-R\d+")


class ExtractFile(Record, frozen=True):
    """An extract with only its quarter read. Where that is None, `fault` says why."""

    source: BookFile
    text: str = ""
    quarter: Quarter | None = None
    order: DateOrder | None = None
    fault: str = ""


def extract_files(folder: Path) -> list[Path]:
    corpus = folder / CORPUS
    paths = corpus.rglob("*") if corpus.is_dir() else ()
    return sorted(path for path in paths if not path.name.startswith((".", "~$")) and not path.is_dir())


def extract_quarters(folder: Path) -> list[Quarter]:
    """The quarters for which the book has an extract, in order."""
    return sorted({filed.quarter for filed in _filed(folder, load_settings(folder).date_order) if filed.quarter})


def add_extracts(folder: Path, quarter: Quarter, order: DateOrder | None, book: Book) -> None:
    """Add that quarter's extracts to `book`. One that names no quarter is a problem in every quarter."""
    unplaced, from_tracker = [], len(book.licences)
    for filed in _filed(folder, order):
        if filed.quarter == quarter:
            _add(filed, book)
        elif filed.quarter is None:
            unplaced.append(filed)
    present = {licence.licence_id for licence in book.licences[from_tracker:]}
    for filed in unplaced:
        licence_id = _reference(filed) or _named_for(filed)
        # It may be this quarter's, unless its title has another that is.
        blocks = licence_id not in present
        book.problems.append(Problem(filed.source.file, filed.fault, "", 1, "", licence_id, blocks))
        if blocks and licence_id:
            present.add(licence_id)
            _add(filed, book)
        else:
            _refuse(filed, book)
    book.problems += (
        Problem(path.relative_to(folder).as_posix(), "this file is not read; an extract must be a .txt file")
        for path in extract_files(folder)
        if path.suffix.lower() != ".txt"
    )


def _add(filed: ExtractFile, book: Book) -> None:
    file, licence_id = filed.source.file, _reference(filed)
    if not licence_id:
        licence_id = _named_for(filed)
        cause = 'the extract has no readable "Title reference"'
        book.problems.append(Problem(file, cause, "", 1, "Title reference", licence_id, blocks=True))
    if licence_id:
        book.files.append(filed.source)
        Extract(file, filed.text, licence_id, filed.order).add_to(book, filed.quarter)
    else:
        _refuse(filed, book)


def _refuse(filed: ExtractFile, book: Book) -> None:
    book.files.append(filed.source)
    book.rows_read += 1
    book.rows_refused += 1


def _reference(filed: ExtractFile) -> str:
    value = found[1].strip() if (found := REFERENCE.search(filed.text)) else ""
    missing = MISSING.match(value[:80]) and not re.search(r"\d", without_remark(value))
    return "" if missing else clean_id(without_remark(value)).strip("-–—? ")


def _named_for(filed: ExtractFile) -> str:
    """The title in a name such as TTL-0038-R2.txt, which serves only to say whose extract is faulty."""
    return found[1] if (found := NAMED_FOR_RUN.fullmatch(Path(filed.source.file).stem)) else ""


def _filed(folder: Path, order: DateOrder | None) -> Iterator[ExtractFile]:
    for path in extract_files(folder):
        if path.suffix.lower() == ".txt":
            yield _place(path, path.relative_to(folder).as_posix(), order)


def _place(path: Path, file: str, order: DateOrder | None) -> ExtractFile:
    try:
        data = read_bytes(path, limits.EXTRACT_BYTES)
        text = decode(data, path.name)
    except Unusable as error:
        return ExtractFile(BookFile(file, "", 0), fault=str(error))
    source = fingerprint(file, data)
    if order is None and len(proven := set(proven_orders(NUMERIC_DATE.findall(text)).values())) == 1:
        order = proven.pop()
    try:
        if (found := SNAPSHOT.search(text)) and (snapshot := date_value(found[1].strip(), order)):
            return ExtractFile(source, text, Quarter.of(snapshot), order)
        cause = "is missing"
    except ValueError as error:
        cause = str(error)
    return ExtractFile(source, text, None, order, f'"Snapshot taken" {cause}, so the extract belongs to no quarter')
