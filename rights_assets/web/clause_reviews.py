"""The book's reviews as they stand this moment: the queue of clauses to read, each one's history, and what to save."""

from collections.abc import Iterator, Sequence
from datetime import date
from difflib import SequenceMatcher
from enum import StrEnum
from functools import cached_property

from msgspec.structs import replace

from rights_assets.book.records import Review
from rights_assets.book.reviews import EVERY_LICENCE, ReviewIndex, contract_state, read_reviews
from rights_assets.book.text import squeeze
from rights_assets.errors import Unusable
from rights_assets.reading.chosen_reading import faulty_file, gives_way_to_contract
from rights_assets.reading.records import Contract
from rights_assets.reports.clause import terms_read
from rights_assets.rules.records import Licence
from rights_assets.rules.terms import Reading, Record
from rights_assets.store import tables as t
from rights_assets.web.visit import Visit

_WORDS_AROUND = 5
_GRANTS = """SELECT licence_id, facts.licence.deal_id, facts.licence.clause, facts.licence.contract_file
             FROM carried_state"""
_UNREAD = """regexp_matches(questions, '"need":"(CLAUSE|MODEL)"')"""
_EDITED = """contains(questions, '"need":"CHANGE"')"""  # a review that has lapsed is among these


class Covers(StrEnum):
    GRANT = "grant"
    DEAL = "deal"
    EVERY = "every"


class Fate(StrEnum):
    """What has become of a row of the reviews table, for one grant."""

    HOLDS = "In force"
    OUTRANKED = "Outranked"  # by a review of this grant or deal alone
    LAPSED = "Lapsed"
    REPLACED = "Replaced"
    WITHDRAWAL = "Withdrawal"
    FAULTY = "Faulty row"


class PastReview(Record, frozen=True):
    review: Review
    fate: Fate
    summary: str
    changes: list[tuple[str, str]]  # from its words to today's: runs marked "-", "+" or "", where they differ


class ClauseReviews:
    """The position's grants with the book's reviews, which may be newer, so that a queue never waits for an update."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._answers = visit, visit.answers

    @cached_property
    def index(self) -> ReviewIndex:
        try:
            if self._visit.is_position:
                return ReviewIndex(read_reviews(self._visit.book))
        except Unusable:  # the frame already says that the book cannot be read
            pass
        return ReviewIndex(self._answers.rows(t.REVIEWS))

    def queue(self) -> list[str]:
        """One grant for each wording that waits for a person, the one that could cost a right soonest first."""
        narrowing, values = self._answers.condition()
        waiting = f"""SELECT licence_id, act_by, value, {_UNREAD} AS unread, read_by = 'review' AS was_reviewed
                      FROM lines WHERE (unread OR {_EDITED}) AND {narrowing}"""
        order = "act_by NULLS LAST, value DESC NULLS LAST, in_natural_order(licence_id)"
        sql = f"""SELECT grants.*, unread, was_reviewed
                  FROM ({_GRANTS}) AS grants JOIN ({waiting}) USING (licence_id) ORDER BY {order}"""
        firsts: dict[object, str] = {}
        for *row, unread, was_reviewed in self._answers.fetch(sql, *values):
            licence = _licence(*row)
            if (unread and (was_reviewed or not self._is_settled(licence))) or self.lapsed(licence):
                firsts.setdefault(self._shared_by(licence), licence.licence_id)
        return list(firsts.values())

    def holding(self, licence: Licence) -> Review | None:
        return self.index.review_of(licence, self._faulty_file(licence))

    def lapsed(self, licence: Licence) -> Review | None:
        return self.index.lapsed(licence, self._faulty_file(licence))

    def history(self, licence: Licence) -> list[PastReview]:
        """Newest first."""
        return [
            PastReview(each, self._fate(each, licence), _summary(each), list(_changes(each.clause, licence.clause)))
            for each in reversed(self.index.history(licence))
        ]

    def covered(self, licence: Licence) -> dict[Covers, list[Licence]]:
        """The grants that each kind of review would cover, less any kind that adds none to a narrower one."""
        shared_by, words = self._shared_by(licence), squeeze(licence.clause)
        sql = f"{_GRANTS} WHERE NOT retired AND contains(facts.licence.clause, ?) AND (? OR facts.licence.deal_id = ?)"
        rows = self._answers.fetch(sql, max(words.split(), key=len, default=""), bool(words), licence.deal_id)
        every = [each for row in rows if self._shared_by(each := _licence(*row)) == shared_by]
        of_deal = [each for each in every if each.deal_id == licence.deal_id]
        choices = {Covers.GRANT: [licence]}
        if len(of_deal) > 1:
            choices[Covers.DEAL] = of_deal
        # A shared review is corrected as one, or the next licence with these words would get the old reading.
        is_shared = shared_by == (words,) and self.index.filed_under(EVERY_LICENCE, words)
        if is_shared or len(every) > len(of_deal):
            choices[Covers.EVERY] = every
        return choices

    def rows_for(self, review: Review, licence: Licence, covers: Covers) -> list[Review]:
        """The rows that make `review` hold for all that it covers: withdrawals of narrower ones, then itself."""
        grants, fault = self.covered(licence)[covers], self._faulty_file(licence)
        name = {Covers.GRANT: licence.licence_id, Covers.DEAL: licence.deal_id, Covers.EVERY: EVERY_LICENCE}[covers]
        review = replace(
            review,
            licence_id=name,
            clause=licence.clause,
            contract="" if fault is None else contract_state(fault),
            covered=() if covers is Covers.GRANT else tuple(each.licence_id for each in grants),
        )
        in_the_way = dict.fromkeys(self._in_the_way(review, grants))
        return [*(withdrawal_of(each, review.reviewer, review.reviewed_on) for each in in_the_way), review]

    def _in_the_way(self, review: Review, grants: Sequence[Licence]) -> Iterator[Review]:
        """Those under a narrower id, and one under the same id whose date is still ahead."""
        for grant in grants:
            names = [grant.licence_id, grant.deal_id, EVERY_LICENCE]
            for name in names[: names.index(review.licence_id) + 1]:
                held = self.index.filed_under(name, review.clause)
                if held and (name != review.licence_id or (held.reviewed_on > review.reviewed_on and not held.fault)):
                    yield held

    def _fate(self, review: Review, licence: Licence) -> Fate:
        if review.withdrawn:
            return Fate.WITHDRAWAL
        if not self.index.stands(review):
            return Fate.REPLACED
        if review.fault:
            return Fate.FAULTY
        if review is self.holding(licence):
            return Fate.HOLDS
        return Fate.OUTRANKED if ReviewIndex([review]).review_of(licence, self._faulty_file(licence)) else Fate.LAPSED

    def _is_settled(self, licence: Licence) -> bool:
        return bool((review := self.holding(licence)) and not review.fault)

    def _shared_by(self, licence: Licence) -> tuple[str, ...]:
        """Equal for the grants that one review can cover: the same words, if those say anything by themselves."""
        words, fault = squeeze(licence.clause), self._faulty_file(licence)
        stand_alone = fault is None and not gives_way_to_contract(words)
        return (words,) if stand_alone else (words, licence.deal_id, licence.contract_file)

    def _faulty_file(self, licence: Licence) -> str | None:
        contract = self._faulty_contracts.get(licence.contract_file)
        return faulty_file(contract) if contract and contract.clause == licence.clause else None

    @cached_property
    def _faulty_contracts(self) -> dict[str, Contract]:
        return {
            each.contract_file: each for each in self._answers.rows(t.CONTRACTS, "WHERE reason <> '' OR clause = ''")
        }


def withdrawal_of(review: Review, who: str, day: date, note: str = "") -> Review:
    note = note or f"Withdraws the review by {review.reviewer}."
    return replace(review, reviewer=who, reviewed_on=day, note=note, withdrawn=True, covered=(), fault="")


def _summary(review: Review) -> str:
    renewal, *others = terms_read("", Reading(review.terms), None)
    stated = (f"{term.name}: {term.value}" for term in others if term.fact != "opens" or review.terms.opens)
    return " · ".join([renewal.value, *stated])


def _changes(was: str, now: str) -> Iterator[tuple[str, str]]:
    old, new = was.split(), now.split()
    for group in (
        SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_WORDS_AROUND) if old != new else ()
    ):
        yield "", "…"
        for change, old_start, old_end, new_start, new_end in group:
            if change in ("replace", "delete"):
                yield "-", " ".join(old[old_start:old_end])
            if change != "delete":
                yield "" if change == "equal" else "+", " ".join(new[new_start:new_end])


def _licence(licence_id: str, deal_id: str, clause: str, contract_file: str) -> Licence:
    """As much of a grant as its reviews go by."""
    return Licence(licence_id, deal_id=deal_id, clause=clause, contract_file=contract_file)
