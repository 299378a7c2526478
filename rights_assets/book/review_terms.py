"""A clause's terms as plain cells, the same in the reviews table and in the page's form."""

from collections.abc import Callable, Mapping
from datetime import date
from enum import StrEnum
from typing import TypeVar

from rights_assets.book.columns import header_key
from rights_assets.book.dates import parse_date
from rights_assets.book.edges import parse_edge, write_edge
from rights_assets.book.text import shown
from rights_assets.rules.terms import Anchor, Edge, RenewalType, Terms

Choice = TypeVar("Choice", bound=StrEnum)

TERMS_COLUMNS = ("renewal_type", "anchor", "opens", "closes", "renewal_months", "renewals")
UNLIMITED = "unlimited"
LARGEST_COUNT = 1200


class BadCell(ValueError):
    def __init__(self, column: str, cause: str) -> None:
        super().__init__(f"{column} {cause}")
        self.column, self.cause = column, cause


def parse_terms(cells: Mapping[str, str], read_date: Callable[[str], date | None] = parse_date) -> Terms:
    """The terms in the cells of TERMS_COLUMNS. Raises BadCell, which names the one at fault."""
    text = {column: cells.get(column, "").strip() for column in TERMS_COLUMNS}
    renewal_type = _choice("renewal_type", text["renewal_type"], list(RenewalType))
    opens, closes = (_edge(column, text[column], read_date) for column in ("opens", "closes"))
    if renewal_type in (RenewalType.MUTUAL, RenewalType.NONE):
        if opens or closes:
            raise BadCell("opens" if opens else "closes", f"must be blank, since {renewal_type} has no window")
        return Terms(renewal_type)
    if closes is None:
        raise BadCell("closes", f"is missing, and every {renewal_type} has a deadline")
    anchor = _anchor(text["anchor"], [edge for edge in (opens, closes) if edge])
    months = _count("renewal_months", text["renewal_months"]) if text["renewal_months"] else None
    renewals = text["renewals"].lower() or ("1" if renewal_type is RenewalType.OPTION else UNLIMITED)
    count = None if renewals == UNLIMITED else _count("renewals", renewals)
    return Terms(renewal_type, anchor, opens, closes, months, count)


def write_terms(terms: Terms) -> dict[str, str]:
    renewals = UNLIMITED if terms.renewals is None else str(terms.renewals or "")
    edges = write_edge(terms.opens), write_edge(terms.closes)
    cells = terms.renewal_type.value, terms.anchor.value, *edges, str(terms.renewal_months or ""), renewals
    return dict(zip(TERMS_COLUMNS, cells, strict=True))


def _choice(column: str, text: str, choices: list[Choice]) -> Choice:
    for choice in choices:
        if header_key(text) in (header_key(choice), header_key(choice + " date")):
            return choice
    raise BadCell(column, f"{shown(text) + ' is not' if text else 'must be'} one of {', '.join(choices)}")


def _edge(column: str, text: str, read_date: Callable[[str], date | None]) -> Edge | None:
    try:
        return parse_edge(text, read_date)
    except ValueError as error:
        raise BadCell(column, str(error)) from None


def _anchor(text: str, edges: list[Edge]) -> Anchor:
    all_fixed = all(edge.fixed for edge in edges)
    if all_fixed and not text:
        return Anchor.FIXED_DATE
    anchor = _choice("anchor", text, [anchor for anchor in Anchor if anchor is not Anchor.UNDETERMINED])
    if anchor is Anchor.FIXED_DATE and not all_fixed:
        raise BadCell("anchor", "is FIXED_DATE, so each edge must be a date")
    return anchor


def _count(column: str, text: str) -> int:
    digits = text.removesuffix(".0")
    if not (digits.isdecimal() and len(digits) <= 4 and 1 <= int(digits) <= LARGEST_COUNT):
        raise BadCell(column, f"{shown(text)} is not a whole number from 1 to {LARGEST_COUNT}")
    return int(digits)
