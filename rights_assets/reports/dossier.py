"""Everything behind one licence's answer. Its page and `rights explain` both show exactly this."""

from rights_assets.book.records import Review
from rights_assets.book.reviews import ReviewIndex
from rights_assets.reading.records import Contract
from rights_assets.reports import panels
from rights_assets.reports.arithmetic import course_of
from rights_assets.reports.clause import Excerpt, Term, excerpts, terms_read
from rights_assets.reports.edition import Edition
from rights_assets.reports.lines import Line
from rights_assets.reports.panels import Panel
from rights_assets.reports.wording import READER_NAMES, day
from rights_assets.rules.answers import Facts, Stage
from rights_assets.rules.terms import Reader, Record
from rights_assets.rules.wording import sentence
from rights_assets.store import tables as t


class Dossier(Record, frozen=True):
    line: Line
    facts: Facts
    excerpts: list[Excerpt]
    terms: list[Term]
    reader: str  # who read the clause, or why nobody has
    review: Review | None
    register: Panel
    memory: Panel
    panels: list[Panel]


def dossier_of(edition: Edition, licence_id: str) -> Dossier | None:
    line = edition.line(licence_id)
    if line is None:
        return None
    (state,) = edition.rows(t.CARRIED_STATE, "WHERE licence_id = ?", licence_id)
    facts, clause = state.facts, state.facts.licence.clause
    contract, review = _contract(edition, facts), _review(edition, facts)
    course = None if line.stage is Stage.CONTEXT_INCOMPLETE else course_of(facts, line.snapshot, edition.policy)
    below = (
        panels.arithmetic(course, edition.policy),
        panels.instruments(facts, course, line.snapshot),
        panels.evidence(edition, line),
        panels.contract_doubts(contract),
        panels.history(edition, licence_id),
        panels.other_answers(edition, line),
    )
    return Dossier(
        line=line,
        facts=facts,
        excerpts=excerpts(clause, facts.reading, contract),
        terms=terms_read(clause, facts.reading, contract),
        reader=_reader(facts, review, contract),
        review=review,
        register=panels.register(facts.licence),
        memory=panels.memory(state, line),
        panels=[panel for panel in below if panel.rows],
    )


def _contract(edition: Edition, facts: Facts) -> Contract | None:
    """The agreement, where the clause was taken from it and not from the tracker."""
    licence = facts.licence
    return next(
        edition.rows(t.CONTRACTS, "WHERE contract_file = ? AND clause = ?", licence.contract_file, licence.clause), None
    )


def _review(edition: Edition, facts: Facts) -> Review | None:
    if facts.reading.read_by is not Reader.REVIEW:
        return None
    licence = facts.licence
    reviews = edition.rows(t.REVIEWS, "WHERE licence_id IN ('', ?)", licence.licence_id)
    return ReviewIndex(reviews).governing(licence.licence_id, licence.clause)


def _reader(facts: Facts, review: Review | None, contract: Contract | None) -> str:
    reading = facts.reading
    if review:
        note = f" Note: {sentence(review.note)}" if review.note else ""
        return f"Reviewed by {review.reviewer} on {day(review.reviewed_on)}.{note}"
    source = f" from {contract.contract_file}" if contract else ""
    if reading.terms is None:
        return sentence(f"not read{source}: {reading.reason}")
    unconfirmed = ", and not yet confirmed by a person" if reading.read_by is Reader.MODEL else ""
    return f"Read{source} by {READER_NAMES[reading.read_by]}{unconfirmed}."
