"""The reviews table: people's readings of clauses. It is the only part of a book that the watch ever writes."""

import csv
import re
import shutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rights_assets.book.columns import REVIEWS
from rights_assets.book.header import find_header
from rights_assets.book.records import Book, Review
from rights_assets.book.review_terms import TERMS_COLUMNS, BadCell, parse_terms, write_terms
from rights_assets.book.settings import load_settings
from rights_assets.book.sheets import read_sheets
from rights_assets.book.table import Table
from rights_assets.book.tables import table_files
from rights_assets.book.text import squeeze
from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place

LOCK_SECONDS = 30
# An apostrophe before such a cell keeps a spreadsheet from running it. One before an apostrophe keeps that exact.
FORMULA = re.compile(r"'*[\s=+\-@＝＋－＠]")


class ReviewIndex:
    """Reviews by the licence and the words that they were made for, so that each lapses when the words change."""

    def __init__(self, reviews: Iterable[Review]) -> None:
        self._words = cache(squeeze)
        self._latest = {
            (review.licence_id, squeeze(review.clause)): review
            for review in sorted(reviews, key=lambda review: review.reviewed_on)  # on one day, the later row wins
            if review.licence_id or review.clause.strip()
        }

    def governing(self, licence_id: str, clause: str) -> Review | None:
        """The licence's own latest review, else the latest that covers every licence with this clause."""
        if not self._latest:
            return None
        words = self._words(clause)
        return self._latest.get((licence_id, words)) or self._latest.get(("", words))


def add_reviews(table: Table, book: Book) -> None:
    cells = {column: list(map(_unguarded, table.written(column))) for column in REVIEWS.columns}
    for index, (day, row) in enumerate(zip(table.parsed("reviewed_on", table.needed_date), table.rows, strict=True)):
        licence_id, clause, reviewer = table.ids[index], cells["clause"][index], cells["reviewer"][index]
        try:
            terms = parse_terms({column: cells[column][index] for column in TERMS_COLUMNS}, table.date)
            _require_names(licence_id, clause, reviewer)
        except BadCell as error:
            table.report(index, error.column, error.cause)
        else:
            if day:
                where = table.sheet.file, table.sheet.name, row
                book.reviews.append(Review(licence_id, clause, terms, reviewer, day, cells["note"][index], *where))
                continue
        table.refused += 1
        if not licence_id and (words := squeeze(clause)):
            for licence in (licence for licence in book.licences if squeeze(licence.clause) == words):
                table.note(row, "the review of this licence's clause is faulty", "", licence.licence_id, blocks=True)


def append_review(folder: Path, review: Review) -> None:
    """Add a row to the book's reviews. A workbook of reviews is left as it is, and reviews.csv is read beside it."""
    from filelock import FileLock, Timeout

    cells = write_terms(review.terms)
    try:
        parse_terms(cells)
        _require_names(review.licence_id, review.clause, review.reviewer)
    except BadCell as error:
        raise Unusable(f"the review was not saved: {error}") from None
    cells |= {"licence_id": review.licence_id, "reviewer": review.reviewer, "note": review.note}
    cells |= {"reviewed_on": review.reviewed_on.isoformat(), "clause": review.clause}
    try:
        with FileLock(folder / ".reviews.lock", timeout=LOCK_SECONDS):
            _append(folder, {column: _guarded(cells[column]) for column in REVIEWS.columns})
    except Timeout:
        raise Unusable("the review was not saved: another is still being written; try again") from None
    except OSError as error:
        raise Unusable(f"the review was not saved: {error.strerror}; close the table if Excel has it open") from error


def _append(folder: Path, cells: dict[str, str]) -> None:
    texts = [path for path in table_files(folder, REVIEWS) if path.suffix.lower() != ".xlsx"]
    path = texts[-1] if texts else folder / "reviews.csv"
    rows, delimiter = _existing_rows(path) if texts else ([], ",")
    if not any(cell.strip() for row in rows for cell in row):
        rows, delimiter = [list(REVIEWS.columns)], "\t" if path.suffix.lower() == ".tsv" else ","
    header = find_header(list(enumerate(rows)), REVIEWS, load_settings(folder).columns)
    if header is None or header.missing or header.questions:
        raise Unusable(f"the review was not saved: {path.name} has no usable header; `rights check` says why")
    width, added = len(header.cells), [column for column in cells if column not in header.positions]
    for at in range(header.row, len(rows) if added else 0):
        rows[at] += added if at == header.row else [""] * len(added)
    ours = {at: column for column, at in header.positions.items()} | dict(enumerate(added, width))
    rows.append([cells[ours[at]] if at in ours else "" for at in range(width + len(added))])
    _replace(path, rows, delimiter)


def _existing_rows(path: Path) -> tuple[list[list[str]], str]:
    sheet = next(read_sheets(path))
    rows = [cells for _, cells in sheet.rows]
    if sheet.faults or not sheet.delimiter:
        raise Unusable(f"the review was not saved: {path.name} must be mended first; `rights check` says where")
    return rows, sheet.delimiter


def _replace(path: Path, rows: list[list[str]], delimiter: str) -> None:
    """Write beside the table and rename over it, so that a kill leaves the old table or the new."""
    with renamed_into_place(path) as draft:
        # Excel takes a CSV for UTF-8 only where it has the byte-order mark.
        with draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as out:
            csv.writer(out, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
        if path.exists():
            shutil.copymode(path, draft)


def _require_names(licence_id: str, clause: str, reviewer: str) -> None:
    if not reviewer.strip():
        raise BadCell("reviewer", "is missing")
    if not licence_id and not clause.strip():
        raise BadCell("clause", "is missing, and so is the licence id, so the review covers nothing")


def _guarded(text: str) -> str:
    return "'" + text if FORMULA.match(text) else text


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA.match(cell) else cell
