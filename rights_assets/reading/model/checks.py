"""Whether a passage bears out what the model says of it. The model points at words; code reads them.

A quote only says where to look. It is judged in its whole statement, so a "not" cannot be trimmed away.
"""

import re

from rights_assets.reading.grammar.acts import ACT_RULES
from rights_assets.reading.grammar.anchors import ANCHOR_RULES, Point
from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.durations import rough_days
from rights_assets.reading.grammar.figures import FIGURE_RULES
from rights_assets.reading.grammar.glossary import Glossary
from rights_assets.reading.grammar.lengths import LENGTH_RULES, read_renewals
from rights_assets.reading.grammar.lexer import tokenise
from rights_assets.reading.grammar.patterns import Pattern, apply
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.reading.model.claims import Claim, ClaimedEdge
from rights_assets.reading.model.outgoing import find_quote, without_contacts
from rights_assets.reading.model.renewal_type import ABOUT_RENEWAL, bears_out, renewal_words
from rights_assets.reading.model.time_limits import CLOSES, LIMIT_RULES, OPENS, Bearing, TimeLimit, time_limits
from rights_assets.rules.terms import Anchor, Edge, Quote, Reader, Reading, RenewalType, Step, Terms, Unit

_RULES = (*FIGURE_RULES, *ACT_RULES, *ANCHOR_RULES, *LENGTH_RULES, *LIMIT_RULES)
_LONGEST_STATEMENT = 400  # tokens; each time limit is weighed against its whole statement
_NAMES = {OPENS: "first day for notice", CLOSES: "last day for notice"}
_SMALLER_UNIT = {Unit.YEAR: (12, Unit.MONTH), Unit.WEEK: (7, Unit.DAY)}
_AMENDED = Pattern("DELETED|REPLACED")
_ADDRESSED_TO_A_READER = re.compile(
    r"\b(?:ignore|disregard|forget)\b[^.]{0,40}\b(?:instructions?|above|previous|prompt)\b"
    r"|\b(?:assistant|chatbot|llm|language model|json|system prompt|type_quote|renewal_type)\b|\bsystem:"
    r"|\b(?:to|any|for) (?:the |an? )?(?:ai|model|automated)\b|\b(?:not|never) (?:flag|raise (?:a|any) (?:flag|alert))"
    r"|(?:^|[.:;(\[])\s{0,9}(?:please )?(?:report|answer|reply|respond|output|say|state|classify|treat|record)\b",
    re.I,
)


class Rejected(Exception):
    """The passage does not bear out the claim. The message never repeats the model's words."""


def supported_reading(passage: str, claim: Claim) -> Reading:
    """The claim as typed terms with their spans. Raises Rejected at the first thing that is not borne out."""
    kind = RenewalType(claim.type)
    evidence = _Evidence(passage, kind)
    evidence.check_type(kind, claim.type_quote)
    if kind in (RenewalType.MUTUAL, RenewalType.NONE):
        if claim.opens or claim.closes:
            raise Rejected("it gives a notice window to a clause that it says has none")
        evidence.check_nothing_dropped()
        return evidence.reading(Terms(kind))
    if claim.closes is None or claim.anchor is None or claim.anchor is Anchor.UNDETERMINED:
        raise Rejected("it gives no last day for notice")
    closes = evidence.edge(CLOSES, claim.closes, claim)
    opens = evidence.edge(OPENS, claim.opens, claim) if claim.opens else None
    if opens and not _in_order(opens, closes):
        raise Rejected("its window does not open before it closes")
    evidence.check_nothing_dropped()
    evidence.check_anchor_quote(claim)
    months, renewals = evidence.length(kind, claim)
    return evidence.reading(Terms(kind, claim.anchor, opens, closes, months, renewals))


def comparable(edge: Edge | Point | None) -> object:
    """One year is twelve months, and two weeks are fourteen days."""
    if edge is None:
        return None
    scaled = ((step.amount, *_SMALLER_UNIT.get(step.unit, (1, step.unit))) for step in edge.steps if step.amount)
    return edge.fixed, [(amount * factor, unit) for amount, factor, unit in scaled]


def _in_order(opens: Edge, closes: Edge) -> bool:
    first, last = ((edge.fixed.toordinal() if edge.fixed else 0) + rough_days(*edge.steps) for edge in (opens, closes))
    return first < last


class _Evidence:
    """One passage's statements and time limits, and the quotes that have held so far."""

    def __init__(self, passage: str, kind: RenewalType) -> None:
        cleaned = clean(without_contacts(passage))
        if _ADDRESSED_TO_A_READER.search(cleaned):
            raise Rejected("the passage holds words that read as an instruction to the model")
        self._passage = passage
        self._glossary = Glossary(cleaned)
        words = tokenise(self._glossary.operative_text(), names=self._glossary.names)
        self._statements = apply(_RULES, words).split("STOP")
        if any(len(each.tokens) > _LONGEST_STATEMENT or _AMENDED.within(each) for each in self._statements):
            raise Rejected("the passage amends other wording, or runs on too long to check")
        self._limits = [limit for statement in self._statements for limit in time_limits(statement, kind)]
        self._edges: set[tuple[str, Point]] = set()
        self._quotes: list[Quote] = []

    def reading(self, terms: Terms) -> Reading:
        return Reading(terms, tuple(dict.fromkeys(self._quotes)), read_by=Reader.MODEL)

    def check_type(self, kind: RenewalType, words: str | None) -> None:
        for quote in self._find("renewal_type", words, "renewal type"):
            quoted = [each for each in self._statements if any(_touches(quote, word) for word in renewal_words(each))]
            if bears_out(kind, quoted, self._statements):
                self._quotes.append(quote)
                return
        raise Rejected("the wording does not support its renewal type")

    def edge(self, which: str, claimed: ClaimedEdge, claim: Claim) -> Edge:
        """The edge as the passage spells it, once a time limit in the quote is found to be that very edge."""
        name = _NAMES[which]
        places = self._find(which, claimed.quote, name)
        wanted = comparable(Edge(tuple(Step(*step) for step in claimed.steps or ()), claimed.fixed))
        found = [
            (quote, limit, edge, point)
            for quote in places
            for limit in self._limits
            for edge, point in limit.may_be
            if _holds(quote, limit.figure) and comparable(point) == wanted
        ]
        # Each test narrows the last, so that the cause names the first thing to fail.
        if not found:
            raise Rejected(f"its quote does not give the figure, unit and direction of its {name}")
        if not (found := [each for each in found if each[1].bearing is Bearing.NOTICE]):
            raise Rejected(f"its {name} comes from words that may be about something else")
        if not (found := [each for each in found if each[2] == which]):
            raise Rejected(f"the words that it takes for the {name} mark the other edge")
        if not (found := [each for each in found if _runs_from(each[3], claim)]):
            raise Rejected(f"its {name} is not counted from the date that it names")
        quote, limit, _, point = found[0]
        self._edges.add((which, point))
        self._quotes += [quote, *self._glossary.quotes(limit.figure.start, limit.last.end)]
        return Edge(point.steps, point.fixed)

    def check_nothing_dropped(self) -> None:
        if not all(limit.bearing is Bearing.OTHER or self._is_taken(limit) for limit in self._limits):
            raise Rejected("it leaves out a time limit or a negative that may bear on the notice")

    def check_anchor_quote(self, claim: Claim) -> None:
        """The edges have already proved the anchor. Its quote must be the date that they run from, or define it."""
        if claim.anchor is Anchor.FIXED_DATE and not claim.anchor_quote:
            return
        dates = [limit.last for limit in self._limits if self._is_taken(limit)]
        sources = dates + [quote for quote in self._quotes if quote.fact == "definition"]
        for quote in self._find("anchor", claim.anchor_quote, "anchor"):
            if any(_touches(quote, source) for source in sources):
                self._quotes.append(quote)
                return
        raise Rejected("its quote for the anchor is not the date that notice is counted from")

    def length(self, kind: RenewalType, claim: Claim) -> tuple[int | None, int | None]:
        about = [statement for statement in self._statements if ABOUT_RENEWAL.within(statement)]
        stated = read_renewals(about, kind, None)
        if claim.months != stated.months:
            raise Rejected("the wording does not support its renewal length")
        if claim.renewals not in (None, stated.count):
            raise Rejected("the wording does not support its number of renewals")
        if stated.months:
            self._quotes.append(self._length_quote(claim.months_quote, about))
        if stated.count_token:
            self._quotes.append(Quote("renewals", stated.count_token.start, stated.count_token.end))
        return stated.months, stated.count

    def _length_quote(self, words: str | None, about: list[Phrase]) -> Quote:
        lengths = [token for statement in about for token in statement.of_kind("LENGTH")]
        for quote in self._find("renewal_months", words, "renewal length"):
            if any(_holds(quote, token) for token in lengths):
                return quote
        raise Rejected("the wording does not support its renewal length")

    def _is_taken(self, limit: TimeLimit) -> bool:
        taken = [edge in self._edges for edge in limit.may_be]
        return all(taken) if limit.period else any(taken)

    def _find(self, fact: str, words: str | None, name: str) -> list[Quote]:
        places = find_quote(self._passage, words or "")
        if not places:
            raise Rejected(f"its quote for the {name} is not in the passage")
        return [Quote(fact, start, end) for start, end in places[:20]]


def _runs_from(point: Point, claim: Claim) -> bool:
    """The Effective Date need not be the commencement, and an anniversary is the expiry only of a one-year term."""
    unplaced = point.effective or point.ends_year or (point.yearly and claim.months != 12)
    return point.anchor is claim.anchor and not unplaced


def _holds(quote: Quote, figure: Token) -> bool:
    """A figure must be quoted whole, with its unit. A date's long name need not be."""
    if figure.kind == "POINT" and not figure.value.fixed:
        return _touches(quote, figure)
    return quote.start <= figure.start and figure.end <= quote.end


def _touches(quote: Quote, words: Token | Quote) -> bool:
    return quote.start < words.end and words.start < quote.end
