"""A clause's terms as plain cells, the same in the reviews table and in the page's form."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from msgspec.structs import replace

from rights_assets.book.dates import parse_date
from rights_assets.book.edges import WrittenEdge, in_digits, parse_edge, write_edge
from rights_assets.book.layout import header_key
from rights_assets.book.saved_tables import YES, BadCell, DateReader, blaming
from rights_assets.book.text import shown
from rights_assets.rules.terms import Anchor, Edge, Negotiation, Party, RenewalType, Terms

Choice = TypeVar("Choice", bound=StrEnum)

TERMS_COLUMNS = (
    "renewal_type",
    "anchor",
    "opens",
    "closes",
    "renewal_months",
    "renewals",
    "party",
    "conditional",
    "notice_to_month_end",
    "last_run",
    "negotiation_opens",
    "negotiation_closes",
    "negotiation_months",
)
UNLIMITED = "unlimited"
NOT_STATED = "not stated"
LAST_LICENSED_RUN = "last"
USUAL_NEGOTIATION_MONTHS = 12
LARGEST_COUNT = 1200
MONTHS_IN = {"": 1, "month": 1, "year": 12}


def parse_terms(cells: Mapping[str, str], read_date: DateReader = parse_date) -> Terms:
    """The terms in the cells of TERMS_COLUMNS. Raises BadCell, which names the one at fault."""
    text = {column: cells.get(column, "").strip() for column in TERMS_COLUMNS}
    party, party_name = _party(text["party"])
    terms = Terms(
        _choice("renewal_type", text["renewal_type"], list(RenewalType)),
        party=party,
        party_name=party_name,
        conditional=_yes("conditional", text["conditional"]),
        notice_to_month_end=_yes("notice_to_month_end", text["notice_to_month_end"]),
        last_run=_last_run(text["last_run"]),
        negotiation=_negotiation(text, read_date),
    )
    if terms.renewal_type not in (RenewalType.MUTUAL, RenewalType.NONE):
        return _with_window(terms, text, read_date)
    for column in ("opens", "closes"):
        if _edge(column, text[column], read_date):
            raise BadCell(column, "must be blank, since no notice renews or stops this kind of licence")
    return terms


def write_terms(terms: Terms) -> dict[str, str]:
    negotiation = terms.negotiation or Negotiation()
    return {
        "renewal_type": terms.renewal_type.value,
        "anchor": terms.anchor.value,
        "opens": write_edge(terms.opens),
        "closes": NOT_STATED if terms.implied else write_edge(terms.closes),
        "renewal_months": str(terms.renewal_months or ""),
        "renewals": UNLIMITED if terms.renewals is None else str(terms.renewals or ""),
        "party": terms.party_name or terms.party or "",
        "conditional": YES if terms.conditional else "",
        "notice_to_month_end": YES if terms.notice_to_month_end else "",
        "last_run": "" if terms.last_run is None else str(terms.last_run or LAST_LICENSED_RUN),
        "negotiation_opens": write_edge(negotiation.opens),
        "negotiation_closes": write_edge(negotiation.closes),
        "negotiation_months": str(negotiation.months_after_term) if terms.negotiation else "",
    }


def _with_window(terms: Terms, text: Mapping[str, str], read_date: DateReader) -> Terms:
    implied = text["closes"].lower() == NOT_STATED
    opens = _edge("opens", text["opens"], read_date)
    closes = WrittenEdge(Edge(), Anchor.EXPIRATION) if implied else _edge("closes", text["closes"], read_date)
    if closes is None:
        raise BadCell("closes", f'is missing; write "{NOT_STATED}" if the clause gives no time')
    anchor = _anchor(text["anchor"], {"closes": closes} | ({"opens": opens} if opens else {}))
    terms = replace(terms, anchor=anchor, opens=opens.edge if opens else None, closes=closes.edge, implied=implied)
    if terms.renewal_type is RenewalType.ROLLING:
        return replace(terms, renewals=None)
    renewals = text["renewals"].lower() or ("1" if terms.renewal_type is RenewalType.OPTION else UNLIMITED)
    return replace(
        terms,
        renewal_months=_months("renewal_months", text["renewal_months"]) if text["renewal_months"] else None,
        renewals=None if renewals == UNLIMITED else _count("renewals", renewals),
    )


def _choice(column: str, text: str, choices: list[Choice]) -> Choice:
    for choice in choices:
        if header_key(text) in (header_key(choice), header_key(choice + " date")):
            return choice
    raise BadCell(column, f"{shown(text)} is not one of {', '.join(choices)}" if text else "is missing")


def _edge(column: str, text: str, read_date: DateReader) -> WrittenEdge | None:
    with blaming(column):
        written = parse_edge(text, read_date)
    if written and written.is_close is not None and written.is_close != column.endswith("closes"):
        raise BadCell(column, f"{shown(text)} gives the {'last' if written.is_close else 'first'} day of the window")
    return written


def _anchor(text: str, edges: Mapping[str, WrittenEdge]) -> Anchor:
    """The date that was chosen, else the one that the edges name. All of them must agree."""
    all_fixed = all(each.edge.fixed for each in edges.values())
    named = next((each.anchor for each in edges.values() if each.anchor), Anchor.FIXED_DATE if all_fixed else "")
    anchor = _choice("anchor", text or named, [anchor for anchor in Anchor if anchor is not Anchor.UNDETERMINED])
    for column, each in edges.items():
        if anchor is Anchor.FIXED_DATE and not each.edge.fixed:
            raise BadCell(column, "must be a date, since the window is measured from dates printed in the clause")
        if each.anchor not in (None, anchor):
            raise BadCell(column, "counts from a different date than the window is measured from")
    return anchor


def _party(text: str) -> tuple[Party | None, str]:
    """Anything but a side of the licence is a party's own name."""
    if text.upper() in list(Party):
        return Party(text.upper()), ""
    return Party.NAMED if text else None, text


def _negotiation(text: Mapping[str, str], read_date: DateReader) -> Negotiation | None:
    edges: list[Edge | None] = []
    for column in ("negotiation_opens", "negotiation_closes"):
        written = _edge(column, text[column], read_date)
        if written and written.anchor not in (None, Anchor.EXPIRATION):
            raise BadCell(column, "must count from the end of the term")
        edges.append(written.edge if written else None)
    if months := text["negotiation_months"]:
        return Negotiation(edges[0], edges[1], 0 if months == "0" else _months("negotiation_months", months))
    return Negotiation(edges[0], edges[1], USUAL_NEGOTIATION_MONTHS) if any(edges) else None


def _yes(column: str, text: str) -> bool:
    if text.lower() not in (YES, "true", "no", "false", ""):
        raise BadCell(column, f"{shown(text)} is not yes or no")
    return text.lower() in (YES, "true")


def _last_run(text: str) -> int | None:
    if text.lower() == LAST_LICENSED_RUN:
        return 0
    return _count("last_run", text) if text else None


def _months(column: str, text: str) -> int:
    """A number of months, which may be written "24", "24 months" or "two years"."""
    with blaming(column):
        number, _, unit = in_digits(text.lower()).partition(" ")
    if (months := MONTHS_IN.get(unit.removesuffix("s"))) is None:
        raise BadCell(column, f'{shown(text)} is not understood; write it like "18 months" or "two years"')
    return _count(column, str(months * _count(column, number)))


def _count(column: str, text: str) -> int:
    with blaming(column):
        digits = in_digits(text.lower()).removesuffix(".0")
    if not (digits.isdecimal() and len(digits) <= 4 and 1 <= int(digits) <= LARGEST_COUNT):
        raise BadCell(column, f"{shown(text)} is not a whole number from 1 to {LARGEST_COUNT}")
    return int(digits)
