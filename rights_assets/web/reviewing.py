"""A person's review of a clause: checked, tried against the rules, and only then added to the book."""

import hashlib
from collections.abc import Mapping
from datetime import date

from msgspec.structs import replace

from rights_assets.book.columns import REVIEWS
from rights_assets.book.records import Review
from rights_assets.book.review_terms import TERMS_COLUMNS, BadCell, parse_terms, write_terms
from rights_assets.book.reviews import append_reviews
from rights_assets.book.tables import table_files
from rights_assets.book.text import squeeze
from rights_assets.files import sha256_of
from rights_assets.reports import panels, wording
from rights_assets.reports.arithmetic import course_of
from rights_assets.reports.dossier import Dossier
from rights_assets.reports.edition import Edition
from rights_assets.rules.assess import assess
from rights_assets.rules.rationale import about_the_course
from rights_assets.rules.terms import Reader, Reading, Record, Terms
from rights_assets.store.tables import BOOK_FILES

EVERY_LICENCE = "every"
FIELDS = (*TERMS_COLUMNS, "reviewer", "note", "covers", "clause_digest")


class Preview(Record, frozen=True):
    terms: Terms
    window: str
    why: str
    arithmetic: panels.Panel


def blank_form(dossier: Dossier) -> dict[str, str]:
    """Filled with the reading that stands, so that confirming it takes only a name."""
    terms = dossier.facts.reading.terms
    return dict.fromkeys(FIELDS, "") | (write_terms(terms) if terms else {})


def preview(edition: Edition, dossier: Dossier, form: Mapping[str, str]) -> Preview:
    """The window that the next run would give with these terms. Raises BadCell, which names the field at fault."""
    if form["clause_digest"] != clause_digest(dossier):
        raise BadCell("clause", "has changed since this form was opened; read it again")
    terms = parse_terms(form)
    facts = replace(dossier.facts, reading=Reading(terms, read_by=Reader.REVIEW))
    course = course_of(facts, edition.quarter.snapshot, edition.policy)
    if course and (window := course.window) and window.opens and window.opens > window.closes:
        raise BadCell("opens", f"on {window.opens}, which is after it closes on {window.closes}")
    if not form["reviewer"].strip():
        raise BadCell("reviewer", "is missing")
    answer = assess(facts, None, edition.quarter.snapshot, edition.policy).answer
    if course is None or answer.reason:
        return Preview(terms, "No window can be computed yet", answer.reason, panels.arithmetic(None, edition.policy))
    # Nothing is said of the log: the stored facts keep only the entries that followed the term as it was then read.
    why = " ".join(about_the_course(course, answer.stage, answer.outlook, edition.quarter.snapshot))
    edges = wording.window(answer.window_open, answer.window_close) or "No window"
    return Preview(terms, edges, why, panels.arithmetic(course, edition.policy))


def save(edition: Edition, dossier: Dossier, form: Mapping[str, str], terms: Terms) -> None:
    licence = dossier.facts.licence
    review = Review(
        licence.licence_id, licence.clause, terms, form["reviewer"].strip(), date.today(), form["note"].strip()
    )
    covered = [""] if form["covers"] == EVERY_LICENCE else [licence.licence_id]
    # A licence's own review outranks one for every licence, so any that it may have must be overtaken too.
    if covered == [""] and ((dossier.review and dossier.review.licence_id) or reviews_are_waiting(edition)):
        covered.append(licence.licence_id)
    for licence_id in covered:
        append_reviews(edition.store.book, [replace(review, licence_id=licence_id)])


def licences_sharing(edition: Edition, clause: str) -> int:
    """How many licences a review of these words would cover."""
    if not (words := squeeze(clause)):
        return 1
    longest = max(words.split(), key=len)
    sql = """SELECT facts.licence.clause, count(*) FROM carried_state
             WHERE NOT retired AND contains(facts.licence.clause, ?) GROUP BY ALL"""
    return sum(count for text, count in edition.fetch(sql, longest) if squeeze(text) == words)


def reviews_are_waiting(edition: Edition) -> bool:
    """Whether the book's reviews have changed since this quarter was run."""
    try:
        now = {(path.name, sha256_of(path)) for path in table_files(edition.store.book, REVIEWS)}
    except OSError:  # the book has moved; its stored quarters can still be read
        return False
    if not now:
        return False
    read = edition.rows(BOOK_FILES, "WHERE file IN (SELECT unnest(?))", [name for name, _ in now])
    return now != {(each.file, each.sha256) for each in read}


def clause_digest(dossier: Dossier) -> str:
    return hashlib.sha256(dossier.facts.licence.clause.encode()).hexdigest()
