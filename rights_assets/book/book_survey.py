"""A whole book looked over at once, every quarter's extracts included, before any run."""

from pathlib import Path

from rights_assets.book.extracts import extract_quarters
from rights_assets.book.load import load_book, unknown_licence_problems
from rights_assets.book.records import Problem
from rights_assets.book.reviews import ReviewIndex
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Licence, Status
from rights_assets.rules.terms import Record


class BookSurvey(Record, frozen=True):
    licences: int
    problems: list[Problem]
    unreviewed: list[Licence]  # the grants, other than dead ones, whose clause no person has settled


def survey_book(folder: Path, current: Quarter) -> BookSurvey:
    """The book in each quarter that has extracts, or in the `current` one where none has."""
    grants: dict[str, Licence | None] = {}
    known: set[str] = set()
    problems: dict[Problem, None] = {}
    strays: dict[Problem, None] = {}
    for quarter in extract_quarters(folder) or [current]:
        book = load_book(folder, quarter)
        reviews = ReviewIndex(book.reviews)
        for licence in book.licences:
            reviewed = reviews.review_of(licence)
            settled = licence.status is Status.DEAD or (reviewed and not reviewed.fault)
            grants[licence.licence_id] = None if settled else licence
            known |= {licence.licence_id, licence.deal_id}
        strays |= dict.fromkeys(
            unknown_licence_problems(book.instruments, book.prose_instruments, book.activity, known)
        )
        problems |= dict.fromkeys(book.problems)
    found = [*problems, *(problem for problem in strays if problem.licence_id not in known)]
    found.sort(key=lambda problem: (problem.file, problem.sheet, problem.row))
    return BookSurvey(len(grants), found, list(filter(None, grants.values())))
