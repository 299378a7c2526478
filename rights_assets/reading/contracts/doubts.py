"""Reasons in the rest of a contract not to trust what a reader made of its clause."""

import re

from rights_assets.reading.contracts import signs
from rights_assets.reading.contracts.citations import page_of
from rights_assets.reading.contracts.verdicts import Finding
from rights_assets.reading.records import Contract, Legibility, Passage, Verdict
from rights_assets.rules.terms import Quote

EDGES = ("opens", "closes")


def doubt_no_renewal(contract: Contract) -> str:
    """Silence proves that there is no renewal only where the whole agreement was heard."""
    if not contract.term_found:
        return "no clause that states the term was found, so a renewal cannot be ruled out"
    if degraded := _degraded(contract):
        return f"page {min(degraded)} is degraded, so a renewal cannot be ruled out"
    for passage in contract.passages:
        if passage.verdict is Verdict.UNCERTAIN:
            return f"a renewal cannot be ruled out: {_cite(passage, passage.why)}"
    return ""


def doubt_window(contract: Contract, quotes: tuple[Quote, ...]) -> str:
    spans = [(quote.start, quote.end) for quote in quotes] or [(0, len(contract.clause))]
    pages = {page for start, end in spans for page in range(page_of(contract, start), page_of(contract, end - 1) + 1)}
    if degraded := pages & _degraded(contract):
        return f"the figures come from page {min(degraded)}, which is degraded; check them against the original"
    edges = [quote for quote in quotes if quote.fact in EDGES]
    used = [passage for passage in contract.passages if any(_holds(passage, quote) for quote in edges)]
    known = {period for passage in used for period in _notice_periods(passage)}
    for passage in contract.passages:
        if passage.why in (Finding.AMENDMENT.why, Finding.UNBROKEN.why):
            return f"the window may have changed: {_cite(passage, passage.why)}"
        rival = passage.verdict is Verdict.UNCERTAIN or (passage.verdict is Verdict.RELEVANT and used)
        if rival and _notice_periods(passage) - known:
            return f"the window may have changed: {_cite(passage, 'sets another time for notice')}"
    return ""


def _degraded(contract: Contract) -> set[int]:
    return {page.number for page in contract.pages if page.legibility is Legibility.DEGRADED}


def _holds(passage: Passage, quote: Quote) -> bool:
    return passage.start is not None and passage.start <= quote.start < passage.start + len(passage.text)


def _notice_periods(passage: Passage) -> set[str]:
    """The periods, such as "90 day", by which the passage times a notice to renew or to leave."""
    if passage.verdict is Verdict.RELEVANT and not any(f.why in passage.why for f in (Finding.RENEWAL, Finding.NOTICE)):
        return set()
    if not signs.NOTICE.search(passage.text):
        return set()
    periods = signs.NOTICE_PERIOD.finditer(passage.text)
    return {" ".join(re.findall(r"\w+", period[1] or period[2])).lower().removesuffix("s") for period in periods}


def _cite(passage: Passage, why: str) -> str:
    words = " ".join(passage.text.split())
    return f'a passage on page {passage.page} {why} ("{words[:120]}{"…" if len(words) > 120 else ""}")'
