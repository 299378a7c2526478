"""Everything behind one grant's answer. The page, `rights explain` and the brief for counsel all show this."""

from rights_assets.book.records import Review
from rights_assets.book.reviews import ReviewIndex
from rights_assets.reading.chosen_reading import faulty_file
from rights_assets.reading.records import Contract
from rights_assets.reports import audit_panels, panels
from rights_assets.reports.clause import Excerpt, Term, excerpts, terms_read
from rights_assets.reports.desk_words import READER_NAMES, day
from rights_assets.reports.lines import Line
from rights_assets.reports.panels import Panel
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.answers import Facts, Stage
from rights_assets.rules.carry import evidence_of
from rights_assets.rules.standing import course_of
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
    tracker_row: Panel
    reasoning: list[Panel]  # how its dates were reached
    record: list[Panel]  # its use after the term, and its earlier quarters
    audit: list[Panel]

    @property
    def panels(self) -> list[Panel]:
        return [*self.reasoning, *self.record]


def dossier_of(answers: PeriodAnswers, licence_id: str) -> Dossier | None:
    line = answers.line(licence_id)
    return dossier_for(answers, line) if line else None


def dossier_for(answers: PeriodAnswers, line: Line) -> Dossier:
    state = answers.states([line.licence_id])[line.licence_id]
    facts, clause = state.facts, state.facts.licence.clause
    contract = _contract(answers, facts)
    review = _review(answers, facts, contract)
    course = None if line.stage is Stage.CONTEXT_INCOMPLETE else course_of(facts, answers.day, answers.policy)
    entries = evidence_of(state, answers.day, answers.policy)
    return Dossier(
        line=line,
        facts=facts,
        excerpts=excerpts(clause, facts.reading, contract),
        terms=terms_read(clause, facts.reading, contract),
        reader=_reader(facts, review, contract),
        review=review,
        tracker_row=panels.tracker_row(facts.licence),
        reasoning=_with_rows(
            panels.contract_differs(state),
            panels.arithmetic(course, answers.policy),
            panels.paperwork(facts, course, answers.day),
            panels.contract_doubts(contract),
        ),
        record=_with_rows(panels.use(line, entries), panels.history(answers, line.licence_id)),
        audit=_with_rows(audit_panels.carried_state(state), audit_panels.other_answers(answers, line)),
    )


def _with_rows(*candidates: Panel) -> list[Panel]:
    return [panel for panel in candidates if panel.rows]


def _contract(answers: PeriodAnswers, facts: Facts) -> Contract | None:
    """The agreement, where the clause was taken from it and not from the tracker."""
    licence = facts.licence
    return next(
        answers.rows(t.CONTRACTS, "WHERE contract_file = ? AND clause = ?", licence.contract_file, licence.clause), None
    )


def _review(answers: PeriodAnswers, facts: Facts, contract: Contract | None) -> Review | None:
    if facts.reading.read_by is not Reader.REVIEW:
        return None
    licence = facts.licence
    reviews = answers.rows(t.REVIEWS, "WHERE licence_id IN ('', ?, ?)", licence.licence_id, licence.deal_id)
    return ReviewIndex(reviews).review_of(licence, faulty_file(contract))


def _reader(facts: Facts, review: Review | None, contract: Contract | None) -> str:
    reading = facts.reading
    if review:
        shared = "" if review.licence_id else ", for every licence with these words"
        note = f" Note: {sentence(review.note)}" if review.note else ""
        return f"Reviewed by {review.reviewer} on {day(review.reviewed_on)}{shared}.{note}"
    source = f" from {contract.contract_file}" if contract else ""
    if reading.terms is None:
        return sentence(f"not read{source}: {reading.reason}")
    if not facts.licence.clause:
        return "The tracker gives no clause, and the book's settings take that as no renewal."
    unconfirmed = ", and not yet confirmed by a person" if reading.read_by is Reader.MODEL else ""
    return f"Read{source} by {READER_NAMES[reading.read_by]}{unconfirmed}."
