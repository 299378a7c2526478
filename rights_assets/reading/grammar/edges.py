"""Turn one statement's time limits into edges: keep the notice's, fill in what each leaves unsaid, weigh negatives."""

from enum import Enum, auto
from itertools import takewhile

from msgspec.structs import replace

from rights_assets.reading.grammar.figures import rough_days
from rights_assets.reading.grammar.first_term import FirstTerm
from rights_assets.reading.grammar.limits import Limit, Sense
from rights_assets.reading.grammar.patterns import Pattern, kinds
from rights_assets.reading.grammar.points import BACK, EXPIRY, FORWARD, THAT_DATE, Point, Unplaced
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Anchor, Record, Step, Unit

LONGEST_NOTICE = Step(5, Unit.YEAR)


class Firmness(Enum):
    """How plainly the words set an edge. A firmer one outranks the rest."""

    NO_FIGURE = auto()  # "before expiry"
    NO_DATE = auto()  # "60 days' notice"
    WHOLE = auto()


class Bound(Record, frozen=True):
    """One edge of a window, and the words that set it."""

    closes: bool
    point: Point
    token: Token
    firmness: Firmness = Firmness.WHOLE
    sense: Sense = Sense.BARE


_OF_THE_NOTICE = frozenset(kinds("NOTICE|EXERCISE|WINDOW|OPTION|DECLINE|CANCEL|EARLY_END|REQUEST|FIRST_RIGHT|MAY|CANNOT|VOID"))
_OF_BUSINESS = frozenset(kinds("MATTER|PAY|FAULT|OTHER_TERM|SURVIVE|TARGET|DELIVER|NEGOTIATE|AMOUNT"))
_OF_THE_TERM = frozenset(kinds("RENEW|LENGTH|NEW_TERM|CONTINUE|IN_FORCE|START|END|RUN|SPAN|TERM_START|TERM_END"))
_NEW_VERB = frozenset(kinds("WILL|BE|COLON|DUE|MAY|HAVE"))
_TELLING = _OF_THE_NOTICE | _OF_BUSINESS | _OF_THE_TERM

_FORBIDDEN = Pattern(
    "(NOT|CANNOT | VOID [IF]) ... {LIMIT}",
    without="unless|LIMIT|but|COLON|COMMA|only|by|MATTER|and|FAULT|RENEW|MUTUAL|OBLIGED|IF|CANCEL",
)
_TOO_SOON_OR_LATE = Pattern("VOID (COLON | COMMA as BE ..) {LIMIT}")
_FORBIDDEN_TO_RENEW = Pattern("NOT|CANNOT [BE] RENEW|EXERCISE .. {LIMIT}", without="unless|IF|LIMIT|COMMA|only|by")
_SUPPOSED = Pattern("(not_after(VOID) IF|unless|FAILING ... NOT | NOT HAVE|SERVE|NOTICE|RECEIPT) ... {LIMIT}", without="COMMA|LIMIT")
_VOIDED = Pattern(
    "{LIMIT} before([[COMMA] [or] LIMIT] .. (VOID|REFUSE | NOT|CANNOT [BE] ACCEPT|IN_FORCE))",
    without="FAILING|and|IF|NOTICE|OPEN|unless|WORD|LIMIT",
)
_ALTERNATIVE = Pattern("after(LIMIT) [COMMA] or|and|NOT [by] {LIMIT}")

# The sense of a limit where the statement allows the days that it names, and where it forbids them.
_WHEN_ALLOWED = {Sense.MORE: Sense.AT_LEAST, Sense.EARLIER: Sense.LATEST, Sense.LATER: Sense.EARLIEST}
_WHEN_FORBIDDEN = {
    Sense.MORE: Sense.AT_MOST,
    Sense.LESS: Sense.AT_LEAST,
    Sense.EARLIER: Sense.EARLIEST,
    Sense.BEFORE: Sense.EARLIEST,
    Sense.UNTIL: Sense.EARLIEST,
    Sense.LATER: Sense.LATEST,
    Sense.AFTER: Sense.LATEST,
}


def notice_limits(phrase: Phrase) -> list[Token]:
    """The limits that are not on other business, such as a payment or a cure."""
    subjects = {index: _subject(phrase, index) for index, token in enumerate(phrase.tokens) if token.kind == "LIMIT"}
    sure = [phrase.tokens[index] for index, subject in subjects.items() if subject]
    return sure or [phrase.tokens[index] for index, subject in subjects.items() if subject is None]


def _subject(phrase: Phrase, index: int) -> bool | None:
    """Whether a limit is the notice's, by the nearest word that tells. None where business only interrupts a notice."""
    before = list(takewhile("unless".__ne__, [token.kind for token in reversed(phrase.tokens[:index])]))
    after = [token.kind for token in phrase.tokens[index + 1 :]]
    value = phrase.tokens[index].value
    limit = Limit() if isinstance(value, Refusal) else value[0]
    leads_to_a_notice = "NOTICE" in after[:2] or (before[:1] == ["COMMA"] and "NOTICE" in after[:6])
    if (limit.of_notice and "FAULT" not in before[:6]) or leads_to_a_notice:
        return True
    told = next((kind for kind in before + after if kind in _TELLING), "NOTICE")
    notice = next((place for place, kind in enumerate(before) if kind in _OF_THE_NOTICE), None)
    interrupted = notice is not None and _NEW_VERB.isdisjoint(before[:notice])
    if told in _OF_THE_TERM:
        counts_back = limit.distance is not None and limit.direction != FORWARD and limit.sense is not Sense.PERIOD
        return counts_back or interrupted or (not _OF_THE_NOTICE.isdisjoint(after[:8]) and "unless" not in after[:8] and told not in before)
    return True if told in _OF_THE_NOTICE else None if interrupted and limit.point else False


def bounds_in(phrase: Phrase, tokens: list[Token], term: FirstTerm, known: list[Bound]) -> list[Bound] | Refusal:
    """The edges that these limits of a statement set. `known` are those that earlier statements have set."""
    if refused := next((token.value for token in tokens if isinstance(token.value, Refusal)), None):
        return refused
    bounds: list[Bound] = []
    for token, limit, firmness in _completed(phrase, tokens, known):
        if limit.sense is Sense.LASTS:
            opened = [bound.point for bound in known + bounds if not bound.closes]
            limit = replace(limit, point=opened[-1] if opened else _last_point(phrase, token, known))
        edges = _edges(limit, _sense(phrase, token, limit.sense), token, term, firmness)
        if isinstance(edges, Reason):
            return token.refused(edges)
        bounds += edges
    ranged = sorted((bound for bound in bounds if bound.sense is Sense.RANGE), key=lambda bound: bound.point.position)
    others = [bound for bound in bounds if bound.sense is not Sense.RANGE]
    return others + [replace(bound, closes=place > 0) for place, bound in enumerate(ranged)]


def _completed(phrase: Phrase, tokens: list[Token], known: list[Bound]) -> list[tuple[Token, Limit, Firmness]]:
    """Each limit with the direction and date that it shares with a neighbour: "6 to 9 months before expiry"."""
    limits: list[tuple[Token, Limit]] = []
    for token in tokens:
        for limit in token.value:
            if limit.point and limit.point.unplaced is Unplaced.THAT_DATE:
                meant = _last_point(phrase, token, known)
                limit = replace(limit, point=replace(meant, steps=meant.steps + limit.point.steps))
            limits.append((token, limit))
    completed, lent = [], set()
    for place, (token, limit) in enumerate(limits):
        firmness = Firmness.WHOLE
        if limit.point is None and limit.sense is not Sense.LASTS:
            lender = _lender([each for _, each in limits], place)
            if lender is None:
                limit, firmness = _tied_to_no_date(limit, known)
            else:
                if not limit.direction or limits[lender][1].sense in (Sense.BEFORE, Sense.AFTER):
                    lent.add(lender)
                limit = _borrowing(limit, limits[lender][1])
        if limit.distance or place not in lent:
            completed.append((token, limit, firmness))
    return completed


def _lender(limits: list[Limit], place: int) -> int | None:
    neighbours = [*range(place + 1, len(limits)), *range(place - 1, -1, -1)]
    counts_back = limits[place].of_notice and not any(limit.direction == FORWARD for limit in limits[place + 1 :])
    for other in neighbours:
        limit = limits[other]
        lends_nothing = not limit.distance and (limit.sense in (Sense.AFTER, Sense.EARLIEST) and counts_back)
        if limit.point and not lends_nothing and (other > place or limit.distance or limit.sense is Sense.BEFORE):
            return other
    return None


def _borrowing(limit: Limit, lender: Limit) -> Limit:
    unsaid = 0 if lender.distance else FORWARD if lender.sense is Sense.AFTER else BACK
    direction = limit.direction or lender.direction or unsaid
    return replace(limit, direction=direction, point=lender.point)


def _tied_to_no_date(limit: Limit, known: list[Bound]) -> tuple[Limit, Firmness]:
    """A length of notice counts back from expiry."""
    if limit.direction == FORWARD:
        return replace(limit, point=_base(known[-1].point) if known else THAT_DATE), Firmness.WHOLE
    return replace(limit, direction=BACK, point=EXPIRY), Firmness.NO_DATE


def _last_point(phrase: Phrase, token: Token, known: list[Bound]) -> Point:
    """The date last named up to this token, which is what "that date" and "thereafter" mean."""
    named = [
        point
        for earlier in phrase.tokens
        if earlier.start <= token.start
        for point in ([limit.point for limit in earlier.value] if type(earlier.value) is tuple and earlier.kind == "LIMIT" else [earlier.value])
        if isinstance(point, Point) and point.unplaced is not Unplaced.THAT_DATE
    ]
    return named[-1] if named else _base(known[-1].point) if known else THAT_DATE


def _base(point: Point) -> Point:
    return replace(point, steps=point.steps[:-1])


def _sense(phrase: Phrase, token: Token, sense: Sense) -> Sense | None:
    """The limit's sense once "may not be given" and "is void" have turned it round. None if that leaves no edge."""

    def marks(pattern: Pattern) -> bool:
        return any(match.tokens[0] is token for match in pattern.all_in(phrase))

    negated = any(map(marks, (_FORBIDDEN, _FORBIDDEN_TO_RENEW, _TOO_SOON_OR_LATE))) and not marks(_SUPPOSED)
    shares_a_negative = sense in (Sense.MORE, Sense.LESS, Sense.EARLIER, Sense.LATER) and marks(_ALTERNATIVE)
    if negated != marks(_VOIDED) or shares_a_negative:
        return _WHEN_FORBIDDEN.get(sense)
    return None if sense is Sense.LESS else _WHEN_ALLOWED.get(sense, sense)


def _edges(limit: Limit, sense: Sense | None, token: Token, term: FirstTerm, firmness: Firmness) -> list[Bound] | Reason:
    base = term.place(limit.point) if limit.point else None
    if sense is None or base is None:
        return Reason.UNKNOWN_DATE if sense else Reason.STRAY_NEGATION
    named = Firmness.WHOLE if base.steps or base.fixed or base.day_of_year else Firmness.NO_FIGURE
    if limit.distance is None:
        if sense in (Sense.AT_LEAST, Sense.AT_MOST, Sense.WITHIN):
            return Reason.STRAY_FIGURE
        return [Bound(sense not in (Sense.EARLIEST, Sense.AFTER), base, token, named, sense)]
    if not (direction := limit.direction or _implied_direction(base, sense)):
        return Reason.NO_DIRECTION
    if rough_days(limit.distance) > rough_days(LONGEST_NOTICE) and (direction, limit.distance.unit) != (FORWARD, Unit.YEAR):
        return Reason.NOTICE_TOO_LONG
    point = base.moved(limit.distance, direction)
    if sense in (Sense.WITHIN, Sense.PERIOD):
        return [Bound(direction == FORWARD, point, token, firmness, sense), Bound(direction == BACK, base, token, named, sense)]
    closes = {
        Sense.AT_LEAST: direction == BACK,
        Sense.AT_MOST: direction == FORWARD,
        Sense.EARLIEST: False,
        Sense.AFTER: False,
    }.get(sense, True)
    return [Bound(closes, point, token, firmness, sense)]


def _implied_direction(base: Point, sense: Sense) -> int:
    """ "Within 30 days of Delivery" can only look forward, and "at least a year from expiry" only back."""
    if base.anchor is not Anchor.EXPIRATION:
        return FORWARD if not base.fixed else 0
    return 0 if sense in (Sense.WITHIN, Sense.PERIOD, Sense.BARE, Sense.UP_TO) else BACK
