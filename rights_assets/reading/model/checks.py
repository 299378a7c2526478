"""Whether a clause bears out what a model says of it.

Each quote must be exact, and each figure, unit and direction must be what the grammar's tokens find in its quote.
That does not prove a reading right, so the rules treat it as unconfirmed until a person has looked (R-28).
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from rights_assets.reading.grammar.figures import in_months, read_figures, rough_days
from rights_assets.reading.grammar.tokens import Token
from rights_assets.reading.model.claims import ClaimedEdge, ClaimedTerms
from rights_assets.reading.model.clause import same_steps
from rights_assets.reading.model.outgoing import find_quote
from rights_assets.reading.model.records import Reply
from rights_assets.rules.terms import Anchor, Edge, Quote, Reader, Reading, Step, Terms

_NAMES = {"opens": "first day for notice", "closes": "last day for notice", "renewal_months": "renewal length"}
_DIRECTIONS = {"BEFORE": -1, "BEFOREHAND": -1, "AFTER": 1, "THEREAFTER": 1}
_ANCHOR_WORDS = {
    Anchor.COMMENCEMENT: {"START", "STARTING", "EFFECTIVE_DATE"},
    Anchor.DELIVERY: {"DELIVER"},
    Anchor.MG_DEADLINE: {"GUARANTEE"},
}
_LONGEST_NOTICE_DAYS = 5 * 366


class _Rejected(Exception):
    """The clause does not bear out the claim. The message never repeats the model's words."""


def check_reply(passage: str, reply: Reply) -> Reading:
    """The model's terms, if the passage bears them out. Otherwise the cause, with the terms as a suggestion."""
    claim = None if reply.fault else ClaimedTerms.read(reply.text)
    if claim is None:
        return Reading(reason=reply.fault or "the model's reply was malformed", read_by=Reader.MODEL)
    if claim.type == "UNCLEAR":
        return Reading(reason="the model found the clause unclear", read_by=Reader.MODEL)
    terms = claim.terms()
    try:
        return Reading(terms, tuple(dict.fromkeys(_Clause(passage).quotes_for(claim, terms))), read_by=Reader.MODEL)
    except _Rejected as cause:
        return Reading(reason=f"the model's reading was rejected: {cause}", read_by=Reader.MODEL, suggested=terms)


class _Clause:
    def __init__(self, passage: str) -> None:
        self._passage = passage
        self._tokens = read_figures(passage)  # of the whole passage, so that a quote cannot cut a figure in two

    def quotes_for(self, claim: ClaimedTerms, terms: Terms) -> Iterator[Quote]:
        """Raises _Rejected at the first thing that is not borne out."""
        yield self._quote("renewal_type", [claim.type_quote])
        anchor = Anchor(claim.anchor or Anchor.EXPIRATION)
        if claim.opens or claim.closes:
            _check_window(claim, terms, anchor)
            if kinds := _ANCHOR_WORDS.get(anchor):
                yield self._quote("anchor", [claim.anchor_quote], lambda token: token.kind in kinds)
        for fact, claimed in (("opens", claim.opens), ("closes", claim.closes)):
            yield from self._edge(fact, claimed, anchor) if claimed else ()
        if months := terms.renewal_months:
            yield self._quote("renewal_months", [claim.months_quote], lambda token: _months(token) == months)
        if (renewals := terms.renewals or 0) > 1:
            yield self._quote("renewals", [claim.renewals_quote], lambda token: _count(token) == renewals)
        plain_facts = {
            "party": claim.party and (claim.party_quote or ""),
            "condition": claim.condition_quote or None,
            "negotiation": claim.first_refusal_quote or None,
            "notice_to_month_end": claim.month_end_quote or None,
            "last_run": claim.last_run_quote or None,
        }
        yield from (self._quote(fact, [words]) for fact, words in plain_facts.items() if words is not None)

    def _edge(self, fact: str, claimed: ClaimedEdge, anchor: Anchor) -> Iterator[Quote]:
        edge = claimed.edge
        for day in filter(None, (edge.fixed, edge.day_of_year)):
            yield self._quote(fact, claimed.quotes, lambda token, day=day: token.value == day)
        for step in edge.steps:
            yield self._quote(fact, claimed.quotes, lambda token, step=step: self._is_step(token, step, anchor))
        yield from (self._quote(fact, [words]) for words in claimed.quotes or [""])

    def _is_step(self, token: Token, step: Step, anchor: Anchor) -> bool:
        """With no word for its direction, a period counts back from the end of the term, or on from another date."""
        if token.kind != "DURATION" or not isinstance(token.value, Step):
            return False
        onward = takewhile(lambda each: each.kind != "STOP", self._tokens[self._tokens.index(token) :])
        stated = (_DIRECTIONS[each.kind] for each in onward if each.kind in _DIRECTIONS)
        direction = next(stated, -1 if anchor is Anchor.EXPIRATION else 1)
        return same_steps([Step(direction * token.value.amount, token.value.unit)], [step])

    def _quote(self, fact: str, quotes: Sequence[str | None], holds: Callable[..., bool] | None = None) -> Quote:
        """The first place where one of `quotes` stands, and takes in a token that `holds`."""
        name = _NAMES.get(fact, fact.replace("_", " "))
        places = [place for words in quotes for place in find_quote(self._passage, words or "")]
        if not places:
            raise _Rejected(f"its quote for the {name} is not in the passage")
        for start, end in places:
            if holds is None or any(holds(each) for each in self._tokens if each.start < end and start < each.end):
                return Quote(fact, start, end)
        raise _Rejected(f"its {name} is not what its quote says")


def _check_window(claim: ClaimedTerms, terms: Terms, anchor: Anchor) -> None:
    edges = [claimed.edge for claimed in (claim.opens, claim.closes) if claimed]
    if claim.type == "NONE":
        raise _Rejected("it gives a time for notice to a clause that it says has none")
    if anchor is Anchor.FIXED_DATE and not all(edge.fixed for edge in edges):
        raise _Rejected("it names no date to count from")
    if (terms.implied or claim.type == "MUTUAL") and anchor not in (Anchor.EXPIRATION, Anchor.FIXED_DATE):
        raise _Rejected("it gives no last day that can be worked out")
    if any(rough_days(*edge.steps) < -_LONGEST_NOTICE_DAYS for edge in edges):
        raise _Rejected("its notice period is over five years")
    if len(edges) == 2 and _rough_day(edges[0]) >= _rough_day(edges[1]):
        raise _Rejected("its window does not open before it closes")


def _rough_day(edge: Edge) -> float:
    return (edge.fixed.toordinal() if edge.fixed else 0) + rough_days(*edge.steps)


def _months(token: Token) -> int | None:
    return in_months(token.value) if isinstance(token.value, Step) else None


def _count(token: Token) -> int | None:
    return token.value if token.kind in ("NUMBER", "DIGITS", "ORDINAL") else None
