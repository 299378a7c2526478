"""Turn one statement's time limits into edges: fill in what each leaves unsaid, and weigh the statement's negatives."""

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import chain

from msgspec.structs import replace

from rights_assets.reading.grammar.figures import rough_days
from rights_assets.reading.grammar.meaning.setting import Setting
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.syntax.limits import Limit, Sense
from rights_assets.reading.grammar.syntax.points import BACK, EXPIRY, FORWARD, THAT_DATE, Point
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Anchor, Record, Step, Unit

LONGEST_NOTICE = Step(5, Unit.YEAR)


class Firmness(IntEnum):
    """How plainly the words set an edge. A firmer one outranks the rest."""

    NO_FIGURE = auto()  # "before expiry"
    NO_DATE = auto()  # "60 days' notice"
    WHOLE = auto()


class Bound(Record, frozen=True):
    """One edge of a window, and the words that set it."""

    closes: bool
    point: Point
    token: Token
    firmness: Firmness
    sense: Sense


# fmt: off
_FORBIDDEN = (
    Pattern("(NOT|CANNOT | VOID [IF]) ... {LIMIT}",
        without="unless|LIMIT|but|COLON|COMMA|only|by|MATTER|and|FAULT|RENEW|MUTUAL|OBLIGED|IF|CANCEL|EXERCISE"),
    Pattern("NOT|CANNOT [BE] RENEW|EXERCISE .. {LIMIT}", without="unless|IF|LIMIT|COMMA|only|by"),
    Pattern("NOT|CANNOT ... LIMIT or {LIMIT}", without="unless|IF|LIMIT|COMMA|only|by|and|RENEW"),
    Pattern("VOID (COLON | COMMA as BE ..) {LIMIT}"),
)
_SUPPOSED = Pattern("(not_after(VOID) IF|unless|FAILING ... NOT | HAVE|BE|PARTY NOT HAVE|SERVE|NOTICE|RECEIPT"
    " | NOT PARTY not_before(MAY|WILL)) ... {LIMIT}", without="COMMA|LIMIT")
_VOIDED = Pattern("{LIMIT} before([[COMMA] [or] LIMIT] .. (VOID|REFUSE | NOT|CANNOT [BE] ACCEPT|IN_FORCE))",
    without="FAILING|and|IF|NOTICE|OPEN|unless|WORD|LIMIT")
_ALTERNATIVE = Pattern("after(LIMIT) [COMMA] or|and|NOT [by] {LIMIT}")
# fmt: on

# The sense of a limit where the statement allows the days that it names, and where it forbids them.
_WHEN_ALLOWED = {Sense.MORE: Sense.AT_LEAST, Sense.EARLIER: Sense.LATEST, Sense.LATER: Sense.EARLIEST}
_WHEN_FORBIDDEN = {
    **dict.fromkeys((Sense.EARLIER, Sense.BEFORE, Sense.UNTIL), Sense.EARLIEST),
    **dict.fromkeys((Sense.LATER, Sense.AFTER), Sense.LATEST),
    Sense.MORE: Sense.AT_MOST,
    Sense.LESS: Sense.AT_LEAST,
}
_COMPARATIVES = (Sense.MORE, Sense.LESS, Sense.EARLIER, Sense.LATER)
_PERIODS = (Sense.WITHIN, Sense.PERIOD)


def bounds_in(phrase: Phrase, tokens: list[Token], setting: Setting, known: list[Bound]) -> list[Bound] | Refusal:
    """The edges that these limits of a statement set. `known` are those that earlier statements have set."""
    if refused := next((token.value for token in tokens if isinstance(token.value, Refusal)), None):
        return refused
    bounds: list[Bound] = []
    for token, limit, firmness in _completed(tokens, setting):
        point = limit.point
        if limit.sense is Sense.LASTS:
            opened = [bound.point for bound in known + bounds if not bound.closes]
            point = opened[-1] if opened else setting.meant_by(THAT_DATE, token)
        base, sense = setting.place(point) if point else None, _sense(phrase, token, limit.sense)
        if base is None or sense is None:
            return token.refused(Reason.UNKNOWN_DATE if sense else Reason.STRAY_NEGATION)
        if limit.distance and base.fixed and setting.automatic and setting.term.last_day is None:
            return token.refused(Reason.UNKNOWN_DATE)  # it may be the term's own end, and so recur
        direction = limit.direction or _implied_direction(base, sense, setting)
        edges = _edges(Limit(limit.distance, direction, base, sense), base, token, firmness)
        if isinstance(edges, Reason):
            return token.refused(edges)
        bounds += edges
    ranged = sorted((bound for bound in bounds if bound.sense is Sense.RANGE), key=lambda bound: bound.point.position)
    others = [bound for bound in bounds if bound.sense is not Sense.RANGE]
    return others + [replace(bound, closes=place > 0) for place, bound in enumerate(ranged)]


def _completed(tokens: list[Token], setting: Setting) -> Iterator[tuple[Token, Limit, Firmness]]:
    """Each limit with the direction and date that it shares with a neighbour: "6 to 9 months before expiry"."""
    owners = [token for token in tokens for _ in token.value]
    limits = [
        replace(limit, point=setting.meant_by(limit.point, token)) if limit.point else limit
        for token in tokens
        for limit in token.value
    ]
    lent = set()
    for place, (token, limit) in enumerate(zip(owners, limits, strict=True)):
        if limit.point or limit.sense is Sense.LASTS:
            if limit.distance or place not in lent:
                yield token, limit, Firmness.WHOLE
        elif (other := _lender(limits, place)) is not None:
            lender = limits[other]
            unsaid = 0 if lender.distance else FORWARD if lender.sense in (Sense.AFTER, Sense.EARLIEST) else BACK
            if not limit.direction or lender.sense in (Sense.BEFORE, Sense.AFTER):
                lent.add(other)
            direction = limit.direction or lender.direction or unsaid
            yield token, replace(limit, direction=direction, point=lender.point), Firmness.WHOLE
        elif limit.direction == FORWARD:
            yield token, replace(limit, point=setting.meant_by(THAT_DATE, token)), Firmness.WHOLE
        else:  # a length of notice tied to no date counts back from expiry
            yield token, replace(limit, direction=BACK, point=EXPIRY), Firmness.NO_DATE


def _lender(limits: list[Limit], place: int) -> int | None:
    """The nearest limit, looking forward first, whose date this one could share."""
    for other in chain(range(place + 1, len(limits)), reversed(range(place))):
        limit = limits[other]
        starts_a_right = limits[place].of_notice and limit.sense in (Sense.AFTER, Sense.EARLIEST) and not limit.distance
        if limit.point and not starts_a_right and (other > place or limit.distance or limit.sense is Sense.BEFORE):
            return other
    return None


def _sense(phrase: Phrase, token: Token, sense: Sense) -> Sense | None:
    """The limit's sense once "may not be given" and "is void" have turned it round. None if that leaves no edge."""

    def marks(pattern: Pattern) -> bool:
        return any(match.tokens[0] is token for match in pattern.all_in(phrase))

    negated = any(map(marks, _FORBIDDEN)) and not marks(_SUPPOSED)
    if negated != marks(_VOIDED) or (sense in _COMPARATIVES and marks(_ALTERNATIVE)):
        return _WHEN_FORBIDDEN.get(sense)
    return None if sense is Sense.LESS else _WHEN_ALLOWED.get(sense, sense)


def _implied_direction(base: Point, sense: Sense, setting: Setting) -> int:
    """ "Within 30 days of Delivery" can only look forward, and "at least a year from expiry" only back.

    So can a notice that stops a renewal, which would be no use once the renewal had happened.
    """
    if base.anchor is not Anchor.EXPIRATION:
        return 0 if base.fixed else FORWARD
    return 0 if sense in (*_PERIODS, Sense.BARE, Sense.UP_TO) and not setting.automatic else BACK


def _edges(limit: Limit, base: Point, token: Token, firmness: Firmness) -> list[Bound] | Reason:
    distance, direction, sense = limit.distance, limit.direction, limit.sense
    of_base = Firmness.WHOLE if base.steps or base.fixed or base.day_of_year else Firmness.NO_FIGURE
    if distance is None:
        if sense in (Sense.AT_LEAST, Sense.AT_MOST, Sense.WITHIN):
            return Reason.STRAY_FIGURE
        return [Bound(sense not in (Sense.EARLIEST, Sense.AFTER), base, token, of_base, sense)]
    if not direction:
        return Reason.NO_DIRECTION
    if rough_days(distance) > rough_days(LONGEST_NOTICE) and (direction, distance.unit) != (FORWARD, Unit.YEAR):
        return Reason.NOTICE_TOO_LONG
    opening = (Sense.EARLIEST, Sense.AFTER, *((Sense.AT_MOST, *_PERIODS) if direction == BACK else (Sense.AT_LEAST,)))
    bound = Bound(sense not in opening, base.moved(distance, direction), token, firmness, sense)
    return [bound, Bound(not bound.closes, base, token, of_base, sense)] if sense in _PERIODS else [bound]
