"""Everything behind one grant's answer. The page, `rights explain` and the brief for counsel all show this."""

from functools import cached_property

from rights_assets.book.records import Review
from rights_assets.book.reviews import ReviewIndex
from rights_assets.reading.chosen_reading import faulty_file
from rights_assets.reading.records import Contract
from rights_assets.reports import audit_panels, panels
from rights_assets.reports.clause import excerpts, terms_read
from rights_assets.reports.desk_words import READER_NAMES
from rights_assets.reports.formatting import day, short_path
from rights_assets.reports.lines import Line
from rights_assets.reports.panels import Panel
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.answers import Facts, Stage
from rights_assets.rules.carry import CarriedState, evidence_of
from rights_assets.rules.standing import course_of
from rights_assets.rules.terms import Reader
from rights_assets.rules.wording import sentence
from rights_assets.store import tables as t


class Dossier:
    """Each panel is made only when it is asked for, since a deal may have hundreds of grants."""

    def __init__(self, answers: PeriodAnswers, line: Line, state: CarriedState) -> None:
        self._answers, self._state = answers, state
        self.line, self.facts = line, state.facts
        self._contract = _contract(answers, self.facts)
        self.review = _review(answers, self.facts, self._contract)
        self.reader = _reader(self.facts, self.review, self._contract)  # who read the clause, or why nobody has
        self.excerpts = excerpts(self.facts.licence.clause, self.facts.reading, self._contract)
        self.terms = terms_read(self.facts.licence.clause, self.facts.reading, self._contract)
        self.tracker_row = panels.tracker_row(self.facts.licence)

    @cached_property
    def reasoning(self) -> list[Panel]:
        """How its dates were reached."""
        as_of, policy = self._answers.day, self._answers.policy
        course = None if self.line.stage is Stage.CONTEXT_INCOMPLETE else course_of(self.facts, as_of, policy)
        last_run = self._state.answer.runs_used_on
        return _with_rows(
            panels.contract_differs(self._state),
            panels.arithmetic(course, policy, last_run if last_run == self.line.term_ends_on else None),
            panels.paperwork(self.facts, course, as_of),
            panels.contract_doubts(self._contract),
        )

    @cached_property
    def panels(self) -> list[Panel]:
        """All that the desk reads: the reasoning, any use after the term, and the earlier quarters."""
        entries = evidence_of(self._state, self._answers.day, self._answers.policy)
        history = panels.history(self._answers, self.line.licence_id)
        return [*self.reasoning, *_with_rows(panels.use(self.line, entries), history)]

    @cached_property
    def audit(self) -> list[Panel]:
        return _with_rows(audit_panels.carried_state(self._state), audit_panels.other_answers(self._answers, self.line))


def dossier_of(answers: PeriodAnswers, licence_id: str) -> Dossier | None:
    line = answers.line(licence_id)
    return dossier_for(answers, line) if line else None


def dossier_for(answers: PeriodAnswers, line: Line) -> Dossier:
    return Dossier(answers, line, answers.states([line.licence_id])[line.licence_id])


def _with_rows(*candidates: Panel) -> list[Panel]:
    return [panel for panel in candidates if panel.rows]


def _contract(answers: PeriodAnswers, facts: Facts) -> Contract | None:
    """The agreement, where the clause was taken from it and not from the tracker."""
    licence = facts.licence
    if not licence.contract_file:
        return None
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
    source = f" from {short_path(contract.contract_file)}" if contract else ""
    if reading.terms is None:
        return sentence(f"not read{source}: {reading.reason}")
    if not facts.licence.clause:
        return "The tracker gives no clause, and the book's settings take that as no renewal."
    unconfirmed = ", and not yet confirmed by a person" if reading.read_by is Reader.MODEL else ""
    return f"Read{source} by {READER_NAMES[reading.read_by]}{unconfirmed}."
