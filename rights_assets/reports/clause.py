"""A clause with the words behind each term picked out, and the page of the contract that they stand on."""

from collections.abc import Iterator
from itertools import pairwise

from rights_assets.book.edges import write_edge
from rights_assets.reading.contracts.read import page_of
from rights_assets.reading.records import Contract
from rights_assets.reports.wording import ANCHOR_NAMES, RENEWAL_NAMES
from rights_assets.rules.terms import Quote, Reading, Record, Terms
from rights_assets.rules.wording import counted

FACT_NAMES = {
    "renewal_type": "Renewal",
    "anchor": "Measured from",
    "opens": "Window opens",
    "closes": "Window closes",
    "renewal_months": "Renewal length",
    "renewals": "Renewals",
    "definition": "Definition used",
    "condition": "Condition, not checked",
    "refusal": "Cause of referral",
}


class Words(Record, frozen=True):
    """A run of the clause, and the fact that it supports, if any."""

    text: str
    fact: str


class Excerpt(Record, frozen=True):
    citation: str  # the contract's file and page; blank where the book itself gives the clause
    runs: list[Words]


class Term(Record, frozen=True):
    fact: str
    name: str
    value: str
    quoted: list[str]


def excerpts(clause: str, reading: Reading, contract: Contract | None) -> list[Excerpt]:
    """The whole clause, once: one excerpt for each passage of a contract."""
    starts = sorted({0, *(each.start for each in contract.passages if each.start)}) if contract else [0]
    return [
        Excerpt(
            f"{contract.contract_file}, {_pages(contract, start, start + len(words))}" if contract else "",
            list(_runs(clause, reading.quotes, start, start + len(words))),
        )
        for start, end in pairwise([*starts, len(clause)])
        if (words := clause[start:end].rstrip())
    ]


def terms_read(clause: str, reading: Reading, contract: Contract | None) -> list[Term]:
    values, terms = _values(reading.terms) if reading.terms else {}, []
    for fact, name in FACT_NAMES.items():
        quoted = [_quoted(clause, quote, contract) for quote in reading.quotes if quote.fact == fact]
        if quoted or fact in values:
            terms.append(Term(fact, name, values.get(fact, ""), list(dict.fromkeys(quoted))))
    return terms


def _runs(clause: str, quotes: tuple[Quote, ...], start: int, end: int) -> Iterator[Words]:
    """Where quotes overlap, the shortest names the words."""
    cuts = {start, end, *(cut for quote in quotes for cut in (quote.start, quote.end) if start < cut < end)}
    for left, right in pairwise(sorted(cuts)):
        covering = [quote for quote in quotes if quote.start <= left and right <= quote.end]
        yield Words(clause[left:right], min(covering, key=lambda each: each.end - each.start).fact if covering else "")


def _quoted(clause: str, quote: Quote, contract: Contract | None) -> str:
    words = f"“{' '.join(clause[quote.start : quote.end].split())}”"
    return f"{words} ({_pages(contract, quote.start, quote.end)})" if contract else words


def _pages(contract: Contract, start: int, end: int) -> str:
    first, last = page_of(contract, start), page_of(contract, max(start, end - 1))
    return f"page {first}" if first == last else f"pages {first} to {last}"


def _values(terms: Terms) -> dict[str, str]:
    values = {"renewal_type": RENEWAL_NAMES[terms.renewal_type]}
    if terms.closes is None:
        return values
    return values | {
        "anchor": ANCHOR_NAMES[terms.anchor],
        "opens": write_edge(terms.opens) or "No opening edge",
        "closes": write_edge(terms.closes),
        "renewal_months": counted(terms.renewal_months, "month") if terms.renewal_months else "Not stated",
        "renewals": "Unlimited" if terms.renewals is None else str(terms.renewals),
    }
