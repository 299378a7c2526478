"""Read one renewal clause into typed terms with the words behind them, or refer it with a reason."""

from msgspec.structs import replace

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.durations import in_months
from rights_assets.reading.grammar.former.glossary import Glossary
from rights_assets.reading.grammar.former.lengths import Renewals, read_renewals
from rights_assets.reading.grammar.former.lexer import tokenise
from rights_assets.reading.grammar.former.meaning.conditions import find_conditions
from rights_assets.reading.grammar.former.meaning.doubts import doubt_about, missed_opening
from rights_assets.reading.grammar.former.meaning.edges import Bound
from rights_assets.reading.grammar.former.meaning.findings import has_deadline
from rights_assets.reading.grammar.former.meaning.mechanism import about_renewal, find_mechanism
from rights_assets.reading.grammar.former.meaning.term import first_term, fixed_term, starts_on_effective_date
from rights_assets.reading.grammar.former.meaning.window import Window, find_window
from rights_assets.reading.grammar.former.parser import read_dates, read_limits
from rights_assets.reading.grammar.former.references.points import EXPIRY, Point
from rights_assets.reading.grammar.former.tokens import Refusal, Token
from rights_assets.rules.terms import Edge, Quote, Reading, RenewalType, Step, Terms, Unit

GRAMMAR_VERSION = 1
"""Raise this for a release that reads any clause differently."""


def read_clause(text: str) -> Reading:
    """The clause's terms and their quotes, or the reason that a person must read it."""
    if len(text) > CLAUSE_CHARACTERS:
        return _referred(refusals.TOO_LONG)
    if not text.strip():
        return _referred(refusals.NO_TEXT)
    return _Clause(clean(text)).read()


class _Clause:
    def __init__(self, cleaned: str) -> None:
        self.text = cleaned
        self.glossary = Glossary(cleaned)
        words = tokenise(self.glossary.operative_text(), names=self.glossary.names)
        self.dates = read_dates(words).of_kind("POINT")
        self.statements = read_limits(words).split("STOP")
        self.about = about_renewal(self.statements)

    def read(self) -> Reading:
        cue = find_mechanism(self.statements, self.about)
        if cue is None:
            return self._fixed_term(refusals.NO_MECHANISM)
        if isinstance(cue, Refusal):
            return self._fixed_term(cue)
        kind = cue.kind
        if doubt := doubt_about(kind, self.statements):
            return self._fixed_term(doubt)
        if kind in (RenewalType.MUTUAL, RenewalType.NONE):
            return Reading(Terms(kind), (_quote("renewal_type", cue.words),))
        window = find_window(self.statements, kind, self.text)
        reading = window if isinstance(window, Refusal) else self._with_window(kind, cue.words, window)
        if isinstance(reading, Refusal):
            return self._fixed_term(reading.at(cue.words))
        return reading

    def _fixed_term(self, otherwise: Refusal) -> Reading:
        """No renewal, if the clause states a term and nothing in it hints at more."""
        words = fixed_term(self.statements)
        if words is None or otherwise.final or has_deadline(self.statements):
            return _referred(otherwise, *self.glossary.quotes(otherwise.start, otherwise.end))
        return Reading(Terms(RenewalType.NONE), (_quote("renewal_type", words),))

    def _with_window(self, kind: RenewalType, said: Token, window: Window) -> Reading | Refusal:
        if doubt := missed_opening(window, kind, self.statements):
            return doubt
        renewals = read_renewals(self.about, kind, first_term(self.statements))
        closes = self._placed(window.closes, kind, renewals)
        if isinstance(closes, Refusal):
            return closes
        opens = self._placed(window.opens, kind, renewals) if window.opens else None
        if isinstance(opens, Refusal):
            return opens
        if window.staged:
            # One window cannot describe the later renewals, so the term after this one is left unknown.
            renewals = replace(renewals, months=None, months_token=None)
        elif window.first_only and renewals.count_token is None:
            renewals = replace(renewals, count=1)
        anchor = opens.anchor if opens and closes.fixed else closes.anchor
        first = Edge(opens.steps, opens.fixed) if opens else None
        terms = Terms(kind, anchor, first, Edge(closes.steps, closes.fixed), renewals.months, renewals.count)
        return Reading(terms, self._quotes(said, window, renewals))

    def _placed(self, bound: Bound, kind: RenewalType, renewals: Renewals) -> Point | Refusal:
        """Settle the kinds of date that depend on what the rest of the clause says."""
        point = bound.point
        yearly = renewals.months == 12 and (kind is RenewalType.AUTO_RENEWAL or renewals.count != 1)
        if (
            point.yearly
            and not yearly
            and first_term(self.statements) not in (Step(1, Unit.YEAR), Step(12, Unit.MONTH))
        ):
            return refusals.UNKNOWN_DATE.at(bound.token)
        term = first_term(self.statements) if point.ends_month or point.effective else None
        if point.ends_month and not (term and in_months(term) == point.ends_month):
            return refusals.UNKNOWN_DATE.at(bound.token)
        if point.effective:
            if term and point.steps and in_months(point.steps[0]) == in_months(term):
                return replace(EXPIRY, steps=point.steps[1:])
            if point.event:
                return refusals.NOT_IN_REGISTER.at(bound.token)
            if not starts_on_effective_date(self.statements):
                return refusals.UNKNOWN_DATE.at(bound.token)
        return point

    def _quotes(self, said: Token, window: Window, renewals: Renewals) -> tuple[Quote, ...]:
        closes, opens = window.closes.token, window.opens and window.opens.token
        edges = [closes, opens] if opens else [closes]
        anchors = (date for edge in edges for date in self.dates if edge.start <= date.start < edge.end)
        stated = {
            "renewal_type": said,
            "anchor": next(anchors, None),
            "opens": opens,
            "closes": closes,
            "renewal_months": renewals.months_token,
            "renewals": renewals.count_token,
        }
        quotes = [_quote(fact, token) for fact, token in stated.items() if token]
        quotes += [quote for edge in edges for quote in self.glossary.quotes(edge.start, edge.end)]
        return tuple(dict.fromkeys(quotes + find_conditions(self.statements, self.about)))


def _quote(fact: str, token: Token) -> Quote:
    return Quote(fact, token.start, token.end)


def _referred(refusal: Refusal, *definitions: Quote) -> Reading:
    quotes = (Quote("refusal", refusal.start, refusal.end), *definitions) if refusal.end else ()
    return Reading(quotes=quotes, reason=refusal.reason, final=refusal.final)
