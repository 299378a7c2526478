"""Reasons in the rest of a contract not to trust what a reader made of its clause."""

from collections.abc import Iterator

from msgspec.structs import replace

from rights_assets.reading.contracts.citations import cite_passage, page_of
from rights_assets.reading.grammar.refusals import Reason
from rights_assets.reading.records import Contract, Doubt, Legibility, Passage, Verdict
from rights_assets.rules.terms import Deadline, Quote, Reader, Reading, RenewalType, Terms

NO_WORD_OF_RENEWAL = (Reason.NO_MECHANISM, Reason.UNKNOWN_STATEMENT, Reason.STATED_ELSEWHERE, Reason.STRAY_FIGURE)

Doubts = Iterator[tuple[str, str]]
"""Each a reason's code and its words."""


def reading_of(contract: Contract, clause_reading: Reading) -> Reading:
    """The reading of `contract.clause`, unless the rest of the contract gives cause to refer it.

    A referred reading keeps every deadline that the words point to, and offers its terms to the review form.
    """
    if implied := _implied_terms(contract, clause_reading):
        facts = ("renewal_type", "closes") if implied.closes else ("renewal_type",)
        return Reading(implied, tuple(Quote(fact, 0, len(contract.clause)) for fact in facts))
    terms = clause_reading.terms
    if contract.reason:
        code, reason = contract.reason_code or Doubt.FILE, contract.reason
    elif terms:
        doubts = _about_window(contract, clause_reading.quotes) if terms.closes else _about_no_renewal(contract, terms)
        code, reason = next(doubts, ("", ""))
        if not reason:
            return clause_reading
    else:
        code, reason = "", ""
    closes = [Deadline(terms.anchor, terms.closes)] if terms and terms.closes else []
    deadlines = tuple(dict.fromkeys((*closes, *clause_reading.possible_deadlines, *contract.possible_deadlines)))
    reading = replace(
        clause_reading, terms=None, possible_deadlines=deadlines, suggested=terms or clause_reading.suggested
    )
    return replace(reading, reason=reason, reason_code=code, final=True) if reason else reading


def _implied_terms(contract: Contract, reading: Reading) -> Terms | None:
    """A clause that names no way of renewing is settled by the rest of the agreement, if all of that was heard."""
    unheard = contract.reason or _degraded(contract) or any(p.verdict is Verdict.UNCERTAIN for p in contract.passages)
    if unheard or reading.terms or reading.read_by is not Reader.GRAMMAR:
        return None
    if contract.implies is RenewalType.NONE and reading.reason_code in NO_WORD_OF_RENEWAL:
        return Terms(RenewalType.NONE)
    agrees = reading.suggested and reading.suggested.renewal_type is contract.implies
    return reading.suggested if agrees and reading.reason_code == Reason.NO_MECHANISM else None


def _about_no_renewal(contract: Contract, terms: Terms) -> Doubts:
    """Silence proves that there is no renewal only where the whole agreement was heard."""
    if terms.renewal_type is RenewalType.NONE and not contract.term_found:
        yield Doubt.NO_TERM, "no clause that states the term was found, so a renewal cannot be ruled out"
    for page in sorted(_degraded(contract)):
        yield Doubt.ILLEGIBLE, f"page {page} is degraded, so a renewal cannot be ruled out"
    for passage in contract.passages:
        if passage.verdict is Verdict.UNCERTAIN:
            yield Doubt.OTHER_PASSAGE, f"a renewal cannot be ruled out: {_quoted(contract, passage)}"


def _about_window(contract: Contract, quotes: tuple[Quote, ...]) -> Doubts:
    spans = [(quote.start, quote.end) for quote in quotes] or [(0, len(contract.clause))]
    pages = {page for start, end in spans for page in range(page_of(contract, start), page_of(contract, end - 1) + 1)}
    for page in sorted(pages & _degraded(contract)):
        yield Doubt.ILLEGIBLE, f"the figures come from page {page}, which is degraded; check them against the original"
    for passage in contract.passages:
        if passage.may_change_window:
            yield Doubt.OTHER_PASSAGE, f"the window may have changed: {_quoted(contract, passage)}"


def _degraded(contract: Contract) -> set[int]:
    return {page.number for page in contract.pages if page.legibility is Legibility.DEGRADED}


def _quoted(contract: Contract, passage: Passage) -> str:
    words, where = " ".join(passage.text.split()), cite_passage(contract, passage)
    where = f" {'on' if contract.paged else 'in'} {where}" if where else ""
    return f'a passage{where} {passage.why} ("{words[:120]}{"…" if len(words) > 120 else ""}")'
