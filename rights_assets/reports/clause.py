"""A clause with the words behind each term picked out, and where in the contract they stand."""

from collections.abc import Iterator
from itertools import pairwise

from rights_assets.book.edges import write_edge
from rights_assets.reading.contracts.citations import cite, page_of, place
from rights_assets.reading.records import Contract
from rights_assets.reports.desk_words import ANCHOR_NAMES, RENEWAL_NAMES
from rights_assets.reports.formatting import short_path
from rights_assets.rules.terms import Negotiation, Party, Quote, Reading, Record, RenewalType, Terms
from rights_assets.rules.wording import counted
from rights_assets.search.records import Hit

FACT_NAMES = {
    "renewal_type": "Renewal",
    "anchor": "Measured from",
    "opens": "Window opens",
    "closes": "Window closes",
    "renewal_months": "Renewal length",
    "renewals": "Renewals",
    "party": "Who may serve it",
    "negotiation": "First negotiation or refusal",
    "last_run": "Ends with a run",
    "definition": "Definition used",
    "condition": "Condition, not checked",
    "refusal": "Cause of referral",
}
PARTY_NAMES = {
    Party.LICENSEE: "The licensee",
    Party.LICENSOR: "The licensor",
    Party.EITHER: "Either party",
    Party.US: "We may",
    Party.THEM: "They may",
}


class ClauseWords(Record, frozen=True):
    """A run of the clause, and the fact that it supports, if any."""

    text: str
    fact: str


class PlaceInContract(Record, frozen=True):
    file: str
    page: int | None  # None where the file stores no pages
    label: str  # as "pages 3 to 4" or "clause 4.2"; blank where the file has neither

    def __str__(self) -> str:
        return ", ".join(filter(None, (short_path(self.file), self.label)))


class Excerpt(Record, frozen=True):
    citation: PlaceInContract | None  # None where the book itself gives the clause
    runs: list[ClauseWords]


class Quoted(Record, frozen=True):
    words: str
    citation: PlaceInContract | None

    def __str__(self) -> str:
        return f"“{self.words}” ({self.citation.label})" if self.citation and self.citation.label else f"“{self.words}”"


class TermRead(Record, frozen=True):
    fact: str
    name: str
    value: str
    quoted: list[Quoted]


def excerpts(clause: str, reading: Reading, contract: Contract | None) -> list[Excerpt]:
    """The whole clause, once: one excerpt for each passage of a contract."""
    starts = sorted({0, *(each.start for each in contract.passages if each.start)}) if contract else [0]
    return [
        Excerpt(
            _citation(contract, start, start + len(words)),
            list(_runs(clause, reading.quotes, start, start + len(words))),
        )
        for start, end in pairwise([*starts, len(clause)])
        if (words := clause[start:end].rstrip())
    ]


def terms_read(clause: str, reading: Reading, contract: Contract | None) -> list[TermRead]:
    values, terms = _values(reading.terms) if reading.terms else {}, []
    for fact, name in FACT_NAMES.items():
        quoted = [
            Quoted(" ".join(clause[quote.start : quote.end].split()), _citation(contract, quote.start, quote.end))
            for quote in reading.quotes
            if quote.fact == fact
        ]
        if quoted or values.get(fact):
            terms.append(TermRead(fact, name, values.get(fact, ""), list(dict.fromkeys(quoted))))
    return terms


def citation_of(hit: Hit) -> PlaceInContract:
    return PlaceInContract(hit.contract_file, hit.page, place(hit.page, hit.section))


def _runs(clause: str, quotes: tuple[Quote, ...], start: int, end: int) -> Iterator[ClauseWords]:
    """Where quotes overlap, the shortest names the words."""
    cuts = {start, end, *(cut for quote in quotes for cut in (quote.start, quote.end) if start < cut < end)}
    for left, right in pairwise(sorted(cuts)):
        covering = [quote for quote in quotes if quote.start <= left and right <= quote.end]
        yield ClauseWords(
            clause[left:right], min(covering, key=lambda each: each.end - each.start).fact if covering else ""
        )


def _citation(contract: Contract | None, start: int, end: int) -> PlaceInContract | None:
    if contract is None:
        return None
    page = page_of(contract, start) if contract.paged else None
    return PlaceInContract(contract.contract_file, page, cite(contract, start, end))


def _values(terms: Terms) -> dict[str, str]:
    values = {
        "renewal_type": RENEWAL_NAMES[terms.renewal_type],
        "party": PARTY_NAMES.get(terms.party, terms.party_name) if terms.party else "",
        "negotiation": _negotiation(terms.negotiation) if terms.negotiation else "",
        "last_run": "" if terms.last_run is None else f"Run {terms.last_run}" if terms.last_run else "The last run",
        "condition": "The renewal depends on it" if terms.conditional else "",
    }
    if terms.closes is None:
        return values
    values |= {
        "anchor": ANCHOR_NAMES[terms.anchor],
        "opens": write_edge(terms.opens) or "No first day",
        "closes": "The term's last day: implied, as no time is stated" if terms.implied else write_edge(terms.closes),
    }
    if terms.renewal_type is RenewalType.ROLLING:
        return values
    return values | {
        "renewal_months": counted(terms.renewal_months, "month") if terms.renewal_months else "Not stated",
        "renewals": "Unlimited" if terms.renewals is None else str(terms.renewals),
    }


def _negotiation(negotiation: Negotiation) -> str:
    edges = (("from", negotiation.opens), ("to", negotiation.closes))
    period = " ".join(f"{word} {write_edge(edge)}" for word, edge in edges if edge)
    months = negotiation.months_after_term
    binds = f"binds the rights for {counted(months, 'month')} after the term" if months else ""
    return "; ".join(filter(None, (period and f"{period}, counted from the end of the term", binds))).capitalize()
