"""The reviews table: people's readings of clauses, and which of them holds for a licence."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from rights_assets.book.columns import REVIEWS
from rights_assets.book.records import Book, Problem, Review
from rights_assets.book.review_terms import parse_terms, write_terms
from rights_assets.book.saved_tables import YES, BadCell, append_rows, rows_of, saving_in, tables_in
from rights_assets.book.table import BookTable
from rights_assets.book.text import squeeze
from rights_assets.rules.records import Licence
from rights_assets.rules.terms import RenewalType, Terms

EVERY_LICENCE = ""  # the `licence_id` of a review that is shared by every licence with its words
MOST_GRANTS_NAMED = 500  # a cell of Excel's holds 32,767 characters
_NO_TERMS = Terms(RenewalType.NONE)


class ReviewIndex:
    """Reviews by the id and the words that they were made for, so that each lapses when the words change.

    A `faulty_file` is the SHA-256 of a licence's agreement, blank if it is missing, where the agreement could not be
    read whole. Its words then say too little to bind a review, so the review is bound to the file as well.
    """

    def __init__(self, reviews: Iterable[Review]) -> None:
        self._words = cache(squeeze)
        self._reviews = list(reviews)
        self._latest: dict[tuple[str, str | None], Review] = {}
        self._made_for: dict[str, list[Review]] = defaultdict(list)
        for review in self._reviews:
            self._latest.pop((review.licence_id, None), None)
            if (key := self._key(review))[0] or key[1]:
                held = self._latest.get(key)
                self._latest[key] = review if held is None or _replaces(review, held) else held
            for name in filter(None, (review.licence_id, *review.covered)):
                self._made_for[name].append(review)

    def review_of(self, licence: Licence, faulty_file: str | None = None) -> Review | None:
        """The grant's own review, else its deal's, else the one for every licence with these words."""
        if not self._latest:
            return None
        for name in (licence.licence_id, licence.deal_id, EVERY_LICENCE):
            review = self.filed_under(name, licence.clause)
            if review and (review.fault or _fits_file(review, faulty_file)):
                return review
        return None

    def filed_under(self, name: str, clause: str) -> Review | None:
        """The review that stands for these words under one id."""
        review = self._latest.get((name, None)) or self._latest.get((name, self._words(clause)))
        return None if review is None or review.withdrawn else review

    def lapsed(self, licence: Licence, faulty_file: str | None = None) -> Review | None:
        """Where no review holds: the latest that would, had the licence's words or its file not changed."""
        made = self._made_for.get(licence.licence_id)
        if not made or self.review_of(licence, faulty_file):
            return None
        return next((review for review in reversed(made) if self.stands(review) and not review.fault), None)

    def history(self, licence: Licence) -> list[Review]:
        """Every row that concerns the licence or once did, in the table's order."""
        words = self._words(licence.clause)
        shared = {(licence.deal_id, words), (EVERY_LICENCE, words)}
        return [
            review
            for review in self._reviews
            if licence.licence_id in (review.licence_id, *review.covered) or self._key(review) in shared
        ]

    def stands(self, review: Review) -> bool:
        """Whether no other row has replaced or withdrawn it."""
        return not review.withdrawn and self._latest.get(self._key(review)) is review

    def _key(self, review: Review) -> tuple[str, str | None]:
        """A faulty row that has lost its words may have been about any, so it is kept under None."""
        words = self._words(review.clause)
        return review.licence_id, None if review.fault and not words else words


def _replaces(lower: Review, upper: Review) -> bool:
    """The later date wins, and then the lower row. A faulty row's date, or a withdrawn one's, may be wrong."""
    withdraws_it = lower.withdrawn and lower.terms == upper.terms
    return lower.reviewed_on >= upper.reviewed_on or withdraws_it or bool(lower.fault or upper.fault)


def _fits_file(review: Review, faulty_file: str | None) -> bool:
    if faulty_file is None:
        return True
    if review.contract:
        return review.contract == contract_state(faulty_file)
    return bool(review.clause.strip()) or not faulty_file


def contract_state(sha256: str) -> str:
    """What a review's `contract` cell says of a file. The prefix keeps Excel from taking a digest for a number."""
    return f"sha256:{sha256}" if sha256 else "missing"


def add_reviews(table: BookTable, book: Book) -> None:
    """Every row becomes a Review. A faulty one refers its clause to a person until a later row replaces it."""
    days = table.parsed("reviewed_on", table.needed_date)
    reviews = []
    for index, cells in enumerate(rows_of(table, REVIEWS)):
        try:
            terms = _checked(cells | {"licence_id": table.ids[index]}, table)
        except BadCell as error:
            table.report(index, error.column, error.cause)
            terms = _NO_TERMS
        reviews.append(_review(table, index, cells, terms, days[index] or date.min))

    faults = {each.row: f"the review at {each}" for each in table.problems if each.blocks}
    by_row = {review.row: replace(review, fault=faults.get(review.row, "")) for review in reviews}
    book.reviews += by_row.values()
    every_row = ReviewIndex(book.reviews)
    table.problems = [_holding_up_nobody(each, by_row.get(each.row), every_row) for each in table.problems]


def _holding_up_nobody(problem: Problem, review: Review | None, index: ReviewIndex) -> Problem:
    """A faulty row is an error until it is replaced. Its Review, and not its Problem, says whom it holds up."""
    if review is None or problem.licence_id != review.licence_id or not (review.licence_id or review.clause.strip()):
        return problem
    return replace(problem, licence_id="", blocks=problem.blocks and index.stands(review))


def read_reviews(folder: Path) -> list[Review]:
    book = Book()
    for table in tables_in(folder, REVIEWS):
        add_reviews(table, book)
    return book.reviews


def append_reviews(folder: Path, reviews: Sequence[Review]) -> None:
    """Add the rows together. Raises BadCell for one that could not be read back."""
    rows = [_cells(review) for review in reviews]
    for cells in rows:
        _checked(cells)
    with saving_in(folder):
        append_rows(folder, REVIEWS, rows)


def _checked(cells: dict[str, str], table: BookTable | None = None) -> Terms:
    terms = parse_terms(cells, table.date) if table else parse_terms(cells)
    if not cells["reviewer"].strip():
        raise BadCell("reviewer", "is missing")
    if not cells["licence_id"] and not cells["clause"].strip():
        raise BadCell("clause", "is missing, and so is the licence id, so the review covers nothing")
    return terms


def _review(table: BookTable, index: int, cells: dict[str, str], terms: Terms, day: date) -> Review:
    return Review(
        licence_id=table.ids[index],
        clause=cells["clause"],
        terms=terms,
        reviewer=cells["reviewer"],
        reviewed_on=day,
        note=cells["note"],
        file=table.sheet.file,
        sheet=table.sheet.name,
        row=table.rows[index],
        withdrawn=cells["withdrawn"].strip().lower() not in ("", "no", "false"),
        contract=cells["contract"].strip(),
        covered=tuple(filter(None, map(str.strip, cells["covered"].splitlines()))),
    )


def _cells(review: Review) -> dict[str, str]:
    return write_terms(review.terms) | {
        "licence_id": review.licence_id,
        "reviewer": review.reviewer,
        "reviewed_on": review.reviewed_on.isoformat(),
        "note": review.note,
        "clause": review.clause,
        "withdrawn": YES if review.withdrawn else "",
        "contract": review.contract,
        "covered": "\n".join(review.covered[:MOST_GRANTS_NAMED]),
    }
