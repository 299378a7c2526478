"""Which words are a licence's clause, and which reading of them stands: a person's, else the grammar's or a model's."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from rights_assets.book.records import Review
from rights_assets.book.reviews import ReviewIndex
from rights_assets.reading.contracts.read import reading_of
from rights_assets.reading.records import Contract
from rights_assets.rules.records import Licence, Policy
from rights_assets.rules.terms import Quote, Reader, Reading, RenewalType, Terms

NO_CLAUSE = Reading(reason="the book gives no clause for this licence, and no contract file", final=True)
NO_RENEWAL = Reading(Terms(RenewalType.NONE))

_SAYS_NO = re.compile(r"(?:none|no|nil|n|false|[-–—]+)\.?", re.IGNORECASE)
_SAYS_NOTHING = re.compile(r"(?:n/?a|not applicable)?\.?", re.IGNORECASE)
_DOCUMENT = r"(?:contract|agreement|agmt|agt|long[- ]?form|deal memo|licen[cs]e|file|pdf|attached)"
_PART = r"(?:cl|clauses?|sec|sections?|s|§|para|paragraphs?|art|article|schedule|sch|p|page)\.? ?[\d(][\d.()a-z]*"
_SEE = r"(?:(?:yes|y)\W+)?(?:see|refer to|check|as per|per|as in|in)"
_POINTS_ELSEWHERE = re.compile(
    rf"{_SEE}(?:\W+(?:the|of|in|signed|main|{_DOCUMENT}|{_PART}))+\W*|(?:{_DOCUMENT}\W+)?{_PART}\W*",
    re.IGNORECASE,
)
_LONGEST_POINTER = 80


class ChosenReadings:
    def __init__(
        self,
        readings: Mapping[str, Reading],
        contracts: Sequence[Contract],
        reviews: Sequence[Review],
        policy: Policy | None = None,
    ) -> None:
        self._readings = readings
        self._contracts = {contract.contract_file: contract for contract in contracts}
        self._reviews = ReviewIndex(reviews) if reviews else None
        self._of_a_blank = NO_RENEWAL if policy and policy.blank_clause_is_no_renewal else NO_CLAUSE
        self._of_cell, self._of_contract = cache(self._read_cell), cache(self._read_contract)

    def of(self, licence: Licence) -> tuple[Licence, Reading]:
        """The licence, with its contract's passages for a clause if they stand in for its cell, and the reading."""
        contract = self._contracts.get(licence.contract_file)
        if contract and gives_way_to_contract(licence.clause):
            licence, reading = replace(licence, clause=contract.clause), self._of_contract(contract.contract_file)
        else:
            reading = self._of_cell(licence.clause)
        return licence, self.with_review(licence, reading)

    def with_review(self, licence: Licence, reading: Reading) -> Reading:
        review = self._review_of(licence)
        if review is None:
            return reading
        if review.fault:
            return replace(reading, terms=None, reason=review.fault, final=True, suggested=reading.terms)
        return reviewed(reading, review.terms)

    def lapsed_review(self, licence: Licence) -> Review | None:
        if not self._reviews or self._review_of(licence):
            return None
        return self._reviews.lapsed(licence, faulty_file(self._contract_behind(licence)))

    def _review_of(self, licence: Licence) -> Review | None:
        """A review of an agreement still holds where another release chose slightly different passages of it."""
        if not self._reviews:
            return None
        contract = self._contract_behind(licence)
        earlier = (replace(licence, clause=words) for words in (contract.earlier_wordings if contract else ()))
        of_these_words = self._reviews.review_of(licence, faulty_file(contract))
        return of_these_words or next(filter(None, map(self._reviews.review_of, earlier)), None)

    def _contract_behind(self, licence: Licence) -> Contract | None:
        contract = self._contracts.get(licence.contract_file)
        return contract if contract and contract.clause == licence.clause else None

    def _read_cell(self, cell: str) -> Reading:
        if _SAYS_NOTHING.fullmatch(cell):
            return self._of_a_blank
        if _SAYS_NO.fullmatch(cell):
            return replace(NO_RENEWAL, quotes=(Quote("renewal_type", 0, len(cell)),))
        if gives_way_to_contract(cell):
            return Reading(reason=f"the tracker says “{cell}”, and names no contract file", final=True)
        return self._readings.get(cell, NO_CLAUSE)

    def _read_contract(self, name: str) -> Reading:
        contract = self._contracts[name]
        return reading_of(contract, self._readings.get(contract.clause, NO_CLAUSE))


def gives_way_to_contract(cell: str) -> bool:
    """Whether a clause cell is blank, or only points elsewhere, as "See contract cl. 4" does."""
    return len(cell) <= _LONGEST_POINTER and bool(_SAYS_NOTHING.fullmatch(cell) or _POINTS_ELSEWHERE.fullmatch(cell))


def faulty_file(contract: Contract | None) -> str | None:
    """The hash of an agreement whose words are too few to bind a review, so that the review is bound to the file."""
    return contract.sha256 if contract and (contract.reason or not contract.clause) else None


def reviewed(reading: Reading, terms: Terms) -> Reading:
    """A person's terms, with the reader's quotes for each of them that is unchanged, and for any condition."""
    read = reading.terms or reading.suggested
    if read and terms.party is None and terms.renewal_type is read.renewal_type:
        terms = replace(terms, party=read.party, party_name=read.party_name)  # a review need not say who
    changed = {name for name in Terms.__struct_fields__ if read is None or getattr(read, name) != getattr(terms, name)}
    quotes = tuple(each for each in reading.quotes if each.fact not in changed and each.fact != "refusal")
    return Reading(terms, quotes, read_by=Reader.REVIEW)
