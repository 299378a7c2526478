"""Read one renewal clause into typed terms with the words behind them, or refer it with a reason."""

from msgspec.structs import replace

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar import refusals
from rights_assets.reading.grammar.anchors import EXPIRY, Point
from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.durations import in_months
from rights_assets.reading.grammar.edges import Bound
from rights_assets.reading.grammar.glossary import Glossary
from rights_assets.reading.grammar.lengths import Renewals, read_renewals
from rights_assets.reading.grammar.lexer import tokenise
from rights_assets.reading.grammar.mechanism import ABOUT_RENEWAL, cue_of, decide
from rights_assets.reading.grammar.parser import parse
from rights_assets.reading.grammar.term import first_term, fixed_term, starts_on_effective_date
from rights_assets.reading.grammar.tokens import Phrase, Refusal
from rights_assets.reading.grammar.window import find_window
from rights_assets.rules.terms import Edge, Quote, Reading, RenewalType, Terms

GRAMMAR_VERSION = 1
"""Raise this whenever any clause would read differently, so that stored readings are made again."""


def read_clause(text: str) -> Reading:
    """The clause's terms and their quotes, or the reason that a person must read it."""
    if len(text) > CLAUSE_CHARACTERS:
        return _referred(refusals.TOO_LONG)
    if not text.strip():
        return _referred(refusals.NO_TEXT)
    cleaned = clean(text)
    glossary = Glossary(cleaned)
    statements = parse(tokenise(glossary.operative_text(), names=glossary.names)).split("STOP")
    about = [statement for statement in statements if ABOUT_RENEWAL.within(statement)]
    cue = decide(statements, [cue for statement in about if (cue := cue_of(statement))])
    if isinstance(cue, Refusal):
        return _without_renewal(statements, cleaned, cue)
    said = Quote("renewal_type", cue.start, cue.end)
    if cue.kind in (RenewalType.MUTUAL, RenewalType.NONE):
        return Reading(Terms(cue.kind), (said,))
    window = find_window(statements, cue.kind, cleaned)
    if isinstance(window, Refusal):
        return _referred(window if window.end else replace(window, start=cue.start, end=cue.end), glossary)
    renewals = read_renewals(about, cue.kind, first_term(statements))
    opens, closes = (bound and _placed(bound, statements, renewals) for bound in (window.opens, window.closes))
    for edge in (opens, closes):
        if isinstance(edge, Refusal):
            return _referred(edge)
    assert isinstance(closes, Point) and not isinstance(opens, Refusal)
    anchor = opens.anchor if opens and closes.fixed else closes.anchor
    months = None if window.staged else renewals.months
    terms = Terms(
        cue.kind,
        anchor,
        opens and Edge(opens.steps, opens.fixed),
        Edge(closes.steps, closes.fixed),
        months,
        renewals.count,
    )
    return Reading(terms, (said, Quote("closes", window.closes.token.start, window.closes.token.end)))


def _placed(bound: Bound, statements: list[Phrase], renewals: Renewals) -> Point | Refusal:
    point = bound.point
    if point.yearly and renewals.months != 12:
        return refusals.UNKNOWN_DATE.at(bound.token)
    if point.effective:
        term = first_term(statements)
        if term and point.steps and in_months(point.steps[0]) == in_months(term):
            return replace(EXPIRY, steps=point.steps[1:])
        if not starts_on_effective_date(statements):
            return refusals.UNKNOWN_DATE.at(bound.token)
    return point


def _without_renewal(statements: list[Phrase], cleaned: str, refusal: Refusal) -> Reading:
    term = [] if refusal.end else fixed_term(statements)
    if term and isinstance(find_window(statements, RenewalType.NONE, cleaned), Refusal):
        return Reading(Terms(RenewalType.NONE), (Quote("renewal_type", term[0].start, term[-1].end),))
    return _referred(refusal)


def _referred(refusal: Refusal, glossary: Glossary | None = None) -> Reading:
    quotes = [Quote("refusal", refusal.start, refusal.end)] if refusal.end else []
    if glossary:
        quotes += glossary.quotes(refusal.start, refusal.end)
    return Reading(quotes=tuple(quotes), reason=refusal.reason, final=refusal.final)
