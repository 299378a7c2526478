"""Whether a passage bears out what the model says of it. The model points at words; code tests them."""

from rights_assets.reading.model import vocabulary as say
from rights_assets.reading.model.claims import Claim, ClaimedEdge
from rights_assets.reading.model.outgoing import find_quote
from rights_assets.reading.model.points import DATE_WORDS, Point, nearest
from rights_assets.reading.model.renewals import bears_out, stated_counts, states_length
from rights_assets.reading.model.time_limits import CLOSES, OPENS, Offer, TimeLimit, time_limits
from rights_assets.reading.model.wording import Wording
from rights_assets.rules.terms import Anchor, Edge, Quote, Reader, Reading, RenewalType, Step, Terms, Unit

_LONGEST_PASSAGE = 6_000  # characters; each time limit is weighed against its whole sentence
_NAMES = {OPENS: "first day for notice", CLOSES: "last day for notice"}
_SMALLER_UNIT = {Unit.YEAR: (12, Unit.MONTH), Unit.WEEK: (7, Unit.DAY)}
_ROUGH_DAYS = {Unit.DAY: 1, Unit.BUSINESS_DAY: 1.4, Unit.WEEK: 7, Unit.MONTH: 30.4, Unit.YEAR: 365}


class Rejected(Exception):
    """The passage does not bear out the claim. The message never repeats the model's words."""


def supported_reading(passage: str, claim: Claim) -> Reading:
    """The claim as typed terms with their spans. Raises Rejected at the first thing that is not borne out."""
    if len(passage) > _LONGEST_PASSAGE:
        raise Rejected("the passage is too long to check")
    kind = RenewalType(claim.type)
    evidence = _Evidence(passage)
    evidence.check_type(kind, claim.type_quote)
    if kind in (RenewalType.MUTUAL, RenewalType.NONE):
        if claim.opens or claim.closes:
            raise Rejected("it gives a notice window to a clause that it says has none")
        evidence.check_no_window(kind)
        return evidence.reading(Terms(kind))
    if claim.closes is None or claim.anchor is None or claim.anchor is Anchor.UNDETERMINED:
        raise Rejected("it gives no last day for notice")
    closes = evidence.edge(CLOSES, claim.closes, claim.anchor)
    opens = evidence.edge(OPENS, claim.opens, claim.anchor) if claim.opens else None
    if opens and _rough_day(opens) >= _rough_day(closes):
        raise Rejected("its window does not open before it closes")
    evidence.check_nothing_dropped(closes)
    evidence.check_anchor_quote(claim)
    evidence.check_length(claim)
    return evidence.reading(Terms(kind, claim.anchor, opens, closes, claim.months, evidence.renewals(kind, claim)))


def comparable(edge: Edge | None) -> object:
    """One year is twelve months, and two weeks are fourteen days."""
    if edge is None:
        return None
    scaled = ((step.amount, *_SMALLER_UNIT.get(step.unit, (1, step.unit))) for step in edge.steps if step.amount)
    return edge.fixed, [(amount * factor, unit) for amount, factor, unit in scaled]


def _rough_day(edge: Edge) -> float:
    return (edge.fixed.toordinal() if edge.fixed else 0) + sum(s.amount * _ROUGH_DAYS[s.unit] for s in edge.steps)


class _Evidence:
    """One passage's time limits, and the quotes and edges that have held so far."""

    def __init__(self, passage: str) -> None:
        self._passage = passage
        self._wording = Wording(passage)
        if say.TO_A_READER.search(self._wording.text):
            raise Rejected("the passage holds words that read as an instruction to the model")
        self._limits = time_limits(self._wording)
        self._taken: dict[Offer, TimeLimit] = {}
        self._quotes: list[Quote] = []

    def reading(self, terms: Terms) -> Reading:
        return Reading(terms, tuple(dict.fromkeys(self._quotes)), read_by=Reader.MODEL)

    def check_type(self, kind: RenewalType, words: str | None) -> None:
        sentences = self._wording.sentences
        timed = [self._sentence(limit) for limit in self._limits if limit.about_notice and limit.point]
        for quote in self._find("renewal_type", words, "renewal type"):
            if bears_out(kind, sentences(quote.start, quote.end), sentences(), timed):
                self._quotes.append(quote)
                return
        raise Rejected("the wording does not support its renewal type")

    def check_no_window(self, kind: RenewalType) -> None:
        """Any wording may hide an option behind "60 days before". Only a time for agreeing is harmless."""
        text = self._wording.text
        for limit in self._limits:
            agreeing = kind is RenewalType.MUTUAL and say.TIME_TO_AGREE.search(self._sentence(limit))
            after_expiry = limit.point == Point(Anchor.EXPIRATION, limit.end) and limit.edges == (OPENS,)
            # "On 60 days' notice" is only presumed to count back from expiry.
            presumed = limit.point and limit.point.end == limit.end and say.NOTICE_PERIOD.match(text, limit.end)
            counts_back = (limit.counts_back and not presumed) or say.COUNTED_BACK.match(text, limit.end)
            if (counts_back or (limit.about_notice and limit.point)) and not (agreeing or after_expiry):
                raise Rejected("it leaves out a time limit that may bear on a renewal")

    def edge(self, which: str, claimed: ClaimedEdge, anchor: Anchor) -> Edge:
        """The edge as the passage spells it, once a time limit in the quote is found to be that very edge."""
        name = _NAMES[which]
        wanted = comparable(Edge(tuple(Step(*step) for step in claimed.steps or ()), claimed.fixed))
        found = [
            (quote, limit, offer)
            for quote in self._find(which, claimed.quote, name)
            for limit in self._limits
            for offer in limit.offers
            if comparable(offer.edge) == wanted and self._shows(quote, limit, offer.edge)
        ]
        # Each test narrows the last, so that the cause names the first thing to fail.
        if not found:
            raise Rejected(f"its quote does not give the figure, unit and direction of its {name}")
        if not (found := [each for each in found if each[1].about_notice]):
            raise Rejected(f"its {name} comes from words that may be about something else")
        if not (found := [each for each in found if each[2].which == which]):
            raise Rejected(f"the words that it takes for the {name} mark the other edge")
        if not (found := [each for each in found if each[2].anchor is anchor]):
            raise Rejected(f"its {name} is not counted from the date that it names")
        quote, limit, offer = found[0]
        self._taken[offer] = limit
        self._quotes += [quote, *(limit.point.definitions if limit.point else ())]
        return offer.edge

    def check_nothing_dropped(self, closes: Edge) -> None:
        # With no word such as "by" or "at least", a lone "30 days after Delivery" could as well be the first day.
        lone = len(self._taken) == 1 and any(len(it.edges) > 1 and not it.counts_back for it in self._taken.values())
        if lone or not all(self._is_accounted_for(limit, closes) for limit in self._limits):
            raise Rejected("it leaves out a time limit that may bear on the notice")
        if not any(self._wording.text[limit.start] in "#~@^" for limit in self._taken.values()):
            self._check_bare_deadline()
        if say.UNSETTLED.search(self._wording.text) or any(map(self._has_an_empty_bound, self._taken.values())):
            raise Rejected("the passage makes its deadline turn on other wording")

    def check_anchor_quote(self, claim: Claim) -> None:
        """The edges have already proved the anchor. Its quote must be in their sentences, or in a definition."""
        if claim.anchor is Anchor.FIXED_DATE and not claim.anchor_quote:
            return
        spans = [self._wording.sentence(limit.start) for limit in self._taken.values()]
        spans += [(quote.start, quote.end) for quote in self._definitions()]
        for quote in self._find("anchor", claim.anchor_quote, "anchor"):
            if any(quote.start < end and start < quote.end for start, end in spans):
                self._quotes.append(quote)
                return
        raise Rejected("its quote for the anchor is not the date that notice is counted from")

    def check_length(self, claim: Claim) -> None:
        if claim.months is None:
            return
        for quote in self._find("renewal_months", claim.months_quote, "renewal length"):
            if states_length(self._wording, self._limits, quote, claim.months):
                self._quotes.append(quote)
                return
        raise Rejected("the wording does not support its renewal length")

    def renewals(self, kind: RenewalType, claim: Claim) -> int | None:
        """The reply has no quote for this, and its null may mean "unstated", so the whole passage is asked."""
        counts = stated_counts(self._wording)
        if claim.renewals is not None and claim.renewals in counts:
            self._quotes.append(counts[claim.renewals])
            return claim.renewals
        repeats = bool(say.REPEATS.search(self._wording.text))
        if counts or claim.renewals not in ((None,) if repeats else (None, 1)):
            raise Rejected("the wording does not support its number of renewals")
        return claim.renewals if repeats or kind is RenewalType.AUTO_RENEWAL else 1

    def _shows(self, quote: Quote, limit: TimeLimit, edge: Edge) -> bool:
        """A figure must be quoted whole. For a date that has no figure of its own, some of its words will do."""
        point = limit.point
        if point and self._wording.text[limit.start] in "#@" and edge.steps == point.steps:
            return quote.start <= limit.start and limit.end <= quote.end
        return bool(point and quote.start < max(limit.end, point.end) and limit.start < quote.end)

    def _is_accounted_for(self, limit: TimeLimit, closes: Edge) -> bool:
        taken = [offer in self._taken for offer in limit.offers]
        if any(taken):
            return all(taken) or not limit.period
        if self._wording.text[limit.start].isalpha():
            # "After expiry" says nothing of a notice that is due sooner, and "not from Delivery" says nothing at all.
            moot = limit.point and limit.point.origin is Anchor.EXPIRATION and _rough_day(closes) < 0
            if moot or say.NOT_FROM.search(self._wording.lead(limit.start)):
                return True
        return not limit.about_notice or any(it.start <= limit.start < it.end for it in self._definitions())

    def _check_bare_deadline(self) -> None:
        """ "Before expiry" is said of many things, and is the latest deadline of all, so it needs more behind it."""
        acts = all(
            say.ACT.search(self._wording.lead(it.start)) or say.RENEWAL.search(self._sentence(it))
            for it in self._taken.values()
        )
        if not acts or any(limit.counts_back for limit in self._limits):
            raise Rejected("its last day for notice comes from words that may be about something else")

    def _has_an_empty_bound(self, limit: TimeLimit) -> bool:
        """Its sentence has a "no later than" that leads to no known date, or an "at least" that may be its own."""
        text, (first, last) = self._wording.text, self._wording.sentence(limit.start)
        loose = say.LOOSE_FIGURE.search(text, max(first, limit.start - 90), limit.start + 1)
        if loose and not limit.bounded:
            return True
        return not all(
            nearest(DATE_WORDS, text, it.end(), it.end() + 45) for it in say.BOUND.finditer(text, first, last)
        )

    def _definitions(self) -> list[Quote]:
        return [quote for quote in self._quotes if quote.fact == "definition"]

    def _sentence(self, limit: TimeLimit) -> str:
        return self._wording.sentences(limit.start, limit.end)[0]

    def _find(self, fact: str, words: str | None, name: str) -> list[Quote]:
        places = find_quote(self._passage, words or "")
        if not places:
            raise Rejected(f"its quote for the {name} is not in the passage")
        return [Quote(fact, start, end) for start, end in places[:20]]
