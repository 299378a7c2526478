"""Whether a clause bears out what a model says of it.

Each quote must be exact, and each figure, unit and direction must be what the grammar's tokens find in its quote.
That does not prove a reading right, so the rules treat it as unconfirmed until a person has looked (R-28).
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from rights_assets.reading.grammar.figures import in_months, read_figures, rough_days
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.tokens import Token
from rights_assets.reading.model.claims import ClaimedEdge, ClaimedTerms
from rights_assets.reading.model.clause import same_steps
from rights_assets.reading.model.outgoing import find_quote
from rights_assets.reading.model.records import Reply
from rights_assets.rules.terms import Anchor, Edge, Quote, Reader, Reading, Step, Terms, Unit

_NAMES = {"opens": "first day for notice", "closes": "last day for notice", "renewal_months": "renewal length"}
_BACK, _FORWARD = ("BEFORE", "BEFOREHAND"), ("AFTER", "THEREAFTER")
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
        if claim.opens or claim.closes:
            yield from self._window(claim, terms)
        if months := terms.renewal_months:
            yield self._quote("renewal_months", [claim.months_quote], lambda token: self._months(token) == months)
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

    def _window(self, claim: ClaimedTerms, terms: Terms) -> Iterator[Quote]:
        anchor = Anchor(claim.anchor or Anchor.EXPIRATION)
        _check_window(claim, terms, anchor)
        if kinds := _ANCHOR_WORDS.get(anchor):
            yield self._quote("anchor", [claim.anchor_quote], lambda token: token.kind in kinds)
        elif claim.anchor_quote:
            yield self._quote("anchor", [claim.anchor_quote])
        edges = {fact: claimed for fact, claimed in (("opens", claim.opens), ("closes", claim.closes)) if claimed}
        quotes = [quote for fact, claimed in edges.items() for quote in self._edge(fact, claimed, anchor)]
        self._check_no_figure_is_dropped(quotes, [step for each in edges.values() for step in each.edge.steps], anchor)
        yield from quotes

    def _edge(self, fact: str, claimed: ClaimedEdge, anchor: Anchor) -> Iterator[Quote]:
        edge = claimed.edge
        for day in filter(None, (edge.fixed, edge.day_of_year)):
            yield self._quote(fact, claimed.quotes, lambda token, day=day: day in _days(token))
        for step in edge.steps:
            yield self._quote(
                fact, claimed.quotes, lambda token, step=step: same_steps(self._step(token, anchor), [step])
            )
        yield from (self._quote(fact, [words]) for words in claimed.quotes or [""])

    def _step(self, token: Token, anchor: Anchor) -> list[Step]:
        """The step that the token gives, if it is a period or the number of an anniversary."""
        if token.kind == "ORDINAL" and any(each.kind == "anniversary" for each in self._after(token)[:1]):
            return [Step(token.value, Unit.YEAR)]
        if token.kind != "DURATION" or not isinstance(token.value, Step):
            return []
        return [Step(self._direction(token, anchor) * token.value.amount, token.value.unit)]

    def _direction(self, period: Token, anchor: Anchor) -> int:
        """The sentence's next word for a direction. With none, back from the term's end or on from any other date."""
        is_a_notice_period = False  # in "30 days' notice after the first year", the 30 days do not count forward
        for place, token in enumerate(takewhile(lambda each: each.kind != "STOP", self._after(period))):
            if token.kind in _BACK:
                return -1
            if (token.kind in _FORWARD and not is_a_notice_period) or (token.kind == "from" and place == 0):
                return 1
            is_a_notice_period |= token.kind == "NOTICE"
        return -1 if anchor is Anchor.EXPIRATION else 1

    def _check_no_figure_is_dropped(self, quotes: Sequence[Quote], steps: Sequence[Step], anchor: Anchor) -> None:
        for token in (token for quote in quotes for token in self._within(quote.start, quote.end)):
            if isinstance(token.value, Refusal):
                raise _Rejected("its window rests on a figure that is blank or in doubt")
            counted = any(each.kind in (*_BACK, *_FORWARD) for each in self._after(token)[:1])
            if counted and (step := self._step(token, anchor)) and not any(same_steps(step, [it]) for it in steps):
                raise _Rejected("its window leaves out a period that it quotes")

    def _months(self, token: Token) -> int | None:
        """The length that starts here: "two years", "two further years" or "from year to year"."""
        match [token, *self._after(token)[:2]]:
            case [Token(value=Step() as length), *_]:
                return in_months(length)
            case [Token(kind="NUMBER" | "DIGITS", value=int(count)), Token(), Token(value=Unit() as unit)]:
                return in_months(Step(count, unit))
        return 12 if token.kind in ("YEARLY", "anniversary") else None

    def _within(self, start: int, end: int) -> list[Token]:
        return [token for token in self._tokens if token.start < end and start < token.end]

    def _after(self, token: Token) -> list[Token]:
        return self._within(token.end, len(self._passage))

    def _quote(self, fact: str, quotes: Sequence[str | None], holds: Callable[..., bool] | None = None) -> Quote:
        """The first place where one of `quotes` stands, and takes in a token that `holds`."""
        name = _NAMES.get(fact, fact.replace("_", " "))
        places = [place for words in quotes for place in find_quote(self._passage, words or "")]
        if not places:
            raise _Rejected(f"its quote for the {name} is not in the passage")
        for start, end in places:
            if holds is None or any(map(holds, self._within(start, end))):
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


def _days(token: Token) -> tuple[object, ...]:
    """A month gives its first day and its last."""
    return token.value if token.kind == "WHOLE_MONTH" and isinstance(token.value, tuple) else (token.value,)


def _count(token: Token) -> int | None:
    return token.value if token.kind in ("NUMBER", "DIGITS", "ORDINAL", "TIMES") else None
