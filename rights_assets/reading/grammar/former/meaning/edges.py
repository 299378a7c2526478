"""Turn one statement's marks into edges: fill in what each leaves unsaid, and weigh the statement's negatives."""

from msgspec.structs import replace

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.bounds.marks import BACK, FORWARD, Mark, Sense
from rights_assets.reading.grammar.former.durations import rough_days
from rights_assets.reading.grammar.former.meaning.completion import Placed, Setting, complete
from rights_assets.reading.grammar.former.meaning.topics import Limit
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import EXPIRY, Point
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal, Token
from rights_assets.rules.terms import Anchor, Record


class Bound(Record, frozen=True):
    """One edge and the words that set it. A `weak` one, such as "before expiry", gives way to one with a figure."""

    closes: bool
    point: Point
    token: Token
    weak: bool = False
    bare: int = 0  # the direction of a figure that stands alone, with no word to say which edge it is


_ALLOWED = {
    Sense.MORE: Sense.AT_MOST,
    Sense.LESS: Sense.AT_LEAST,
    Sense.EARLIER: Sense.OPENS,
    Sense.LATER: Sense.CLOSES,
}
_ALLOWED_SIDE = {Sense.BEFORE: Sense.OPENS, Sense.UNTIL: Sense.OPENS, Sense.AFTER: Sense.CLOSES}
_NEGATED = Pattern(
    "NOT|CANNOT|VOID ~unless|MARK|but|COLON|COMMA|only|by|MATTER|and|FAULT|RENEW|MUTUAL|OBLIGED{0,14} $",
    "NOT|CANNOT _{0,8} MARK or $",
    "NOT|CANNOT BE? RENEW|EXERCISE ~unless|IF|MARK|but|COMMA|only|by|INSTEAD{0,6} $",
)
_TOO_SOON_OR_LATE = Pattern("(VOID COLON | VOID COMMA? as|and BE|WILL _{0,4}) $")
_ALTERNATIVE = Pattern("or|and by? $")
_SUPPOSED = Pattern("(IF|unless|FAILING ~COMMA{0,8} NOT | NOT PARTY HAVE) ~COMMA{0,14} $")
_VOIDED = Pattern(
    "MARK (COMMA? or? MARK)? ~FAILING|and|IF|NOTICE|OPEN|unless|WORD|MARK{0,5} (VOID|REFUSE | NOT|CANNOT BE? ACCEPTED)",
    "MARK WILL? BE ACCEPTED only (as to | for) AFTER|FURTHER",
)


def bounds_of(statement: Phrase, limits: list[Limit], setting: Setting) -> list[Bound] | Refusal:
    """The edges that these marks set."""
    placed: list[Placed] = []
    for limit in limits:
        if isinstance(limit.token.value, Refusal):
            return limit.token.value
        placed += [Placed(mark, limit.token, limit.index) for mark in limit.token.value]
    bounds: list[Bound] = []
    ranged: list[Bound] = []
    for place, each in enumerate(complete(statement, placed, setting)):
        opened = next((bound.point for bound in bounds if not bound.closes), setting.opened)
        mark = replace(each.mark, point=opened) if each.mark.sense is Sense.LASTS else each.mark
        sense = _sense(statement, each, place > 0)
        edges = sense if isinstance(sense, Refusal) else _edges(mark, sense, each.token)
        if isinstance(edges, Refusal):
            return edges.at(each.token)
        (ranged if sense is Sense.RANGE else bounds).extend(edges)
    ranged.sort(key=lambda bound: position(bound.point))
    return bounds + [replace(bound, closes=place > 0) for place, bound in enumerate(ranged)]


def position(point: Point) -> float:
    """Roughly where a point falls, for ordering two that share an anchor."""
    return (point.fixed.toordinal() if point.fixed else 0) + rough_days(*point.steps)


def _sense(statement: Phrase, each: Placed, follows_mark: bool) -> Sense | Refusal:
    """The mark's sense once "may not be given" and "is void" have turned it round."""
    sense, index = each.mark.sense, each.index
    negated = _NEGATED.ends_at(statement, index) or _TOO_SOON_OR_LATE.ends_at(statement, index)
    voided = _VOIDED.starts_at(statement, index)
    forbidden = negated != voided and not (negated and _SUPPOSED.ends_at(statement, index))
    if sense in _ALLOWED:
        carried = (follows_mark or index == 1) and _ALTERNATIVE.ends_at(statement, index)
        return _ALLOWED[sense] if forbidden or carried else refusals.STRAY_NEGATION
    if forbidden and sense is Sense.WITHIN and follows_mark:
        return Sense.AT_LEAST
    return _ALLOWED_SIDE.get(sense, refusals.STRAY_NEGATION) if forbidden else sense


def _edges(mark: Mark, sense: Sense, token: Token) -> list[Bound] | Refusal:
    base, direction = mark.point, mark.direction
    if base is None:
        return refusals.ROLLING_NOTICE
    if base.unknown:
        return base.unknown
    if mark.distance is None:
        return _dated(base, sense, token)
    direction = direction or _implied_direction(base, sense)
    if not direction:
        return refusals.NO_DIRECTION
    point = base.moved(mark.distance, direction)
    if sense is Sense.WITHIN:
        return [
            Bound(direction == FORWARD, point, token),
            Bound(direction == BACK, base, token, weak=not (base.steps or base.fixed)),
        ]
    closes = {
        Sense.AT_LEAST: direction == BACK,
        Sense.AT_MOST: direction == FORWARD,
        Sense.OPENS: False,
        Sense.AFTER: False,
    }.get(sense, True)
    return [Bound(closes, point, token, bare=direction if sense is Sense.BARE else 0)]


def _implied_direction(base: Point, sense: Sense) -> int:
    """ "Within 30 days of Delivery" can only look forward, and "at least a year from expiry" only back."""
    if base.anchor in (Anchor.DELIVERY, Anchor.COMMENCEMENT) and not base.steps:
        return FORWARD
    return BACK if base == EXPIRY and sense is Sense.AT_LEAST else 0


def _dated(point: Point, sense: Sense, token: Token) -> list[Bound] | Refusal:
    if sense in (Sense.AT_LEAST, Sense.AT_MOST, Sense.WITHIN):
        return refusals.STRAY_FIGURE
    closes = sense not in (Sense.OPENS, Sense.AFTER)
    return [
        Bound(closes, point, token, weak=not (point.steps or point.fixed) and sense not in (Sense.RANGE, Sense.OPENS))
    ]
