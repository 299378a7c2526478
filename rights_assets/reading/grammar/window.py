"""The notice window of a whole clause: which statements set it, whether they agree, and what is left over."""

from msgspec.structs import replace

from rights_assets.reading.grammar import refusals
from rights_assets.reading.grammar.anchors import EXPIRY
from rights_assets.reading.grammar.edges import Bound, bounds_of, position
from rights_assets.reading.grammar.marks import BACK, FOLLOWS_NOTICE, SENSES, Sense
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Phrase, Refusal
from rights_assets.reading.grammar.topics import Limit, Topic, limits_of
from rights_assets.rules.terms import Record, RenewalType

_TIMED = Pattern("MARK|DURATION|BLANK|VAGUE|POINT|LATEST|EARLIEST|WHOLE_MONTH")
_ON_RENEWAL = Pattern("RENEW|DECLINE|LENGTH|EVERGREEN|WINDOW | OPTION|EXERCISE (?! _{0,4} CANCEL)")
_ENDS_EARLY = Pattern("CANCEL|EARLY_END|FAULT|AT_WILL")
_RUNS_TO_RENEWAL = Pattern("NOTICE ~unless|CANCEL{0,10} DECLINE | DECLINE ~unless|CANCEL{0,12} NOTICE")
_SECOND_CHANCE = Pattern("MAY|OPTION _{0,8} RENEW|EXERCISE|NOTICE | WINDOW|DUE _{0,6} RENEW")
_COUNTS_THINGS = Pattern(
    "NUMBER|DIGITS|BLANK FURTHER? WORD|MATERIALS|MATTER|EVENT|AMOUNT | DIGITS CLOSE | DURATION TERM|RENEW"
)
_BESIDE_A_MARK = Pattern("MARK (COMMA|and|but|OPEN){0,2} MARK")
_AFTER_A_MARK = Pattern("(MARK (COMMA|and|but|OPEN){0,2} | ANY_TIME) $")
_TAKES_EFFECT = Pattern("(ACCEPTED|RUN|CANCEL TERM? on|at|of? | TERM on|at|of) $")


class Window(Record, frozen=True):
    """The two edges. `staged` says that later renewals have a different deadline from this first one."""

    opens: Bound | None
    closes: Bound
    staged: bool = False


def find_window(statements: list[Phrase], kind: RenewalType, text: str) -> Window | Refusal:
    bounds: list[Bound] = []
    doubts: list[Refusal] = []
    topic = Topic.OTHER
    for statement in statements:
        on_renewal = _ON_RENEWAL.within(statement)
        limits = _on_notice(statement, topic) if _TIMED.within(statement) else []
        topic = Topic.NOTICE if on_renewal or limits or statement.has("NOTICE") else Topic.OTHER
        if not limits:
            continue
        found = _read(statement, limits, kind, on_renewal)
        if not on_renewal and _ENDS_EARLY.within(statement):
            # A right to end the licence early is no part of renewal, unless it is how an automatic one is stopped.
            if kind is RenewalType.AUTO_RENEWAL and isinstance(found, Refusal):
                doubts.append(found)
            elif (
                kind is RenewalType.AUTO_RENEWAL
                and isinstance(found, list)
                and _stops_renewal(statement, found, bounds)
            ):
                bounds += found
        elif isinstance(found, list):
            bounds += found
        elif found.reason == FOLLOWS_NOTICE.reason and not _SECOND_CHANCE.within(statement):
            doubts.append(found)
        elif found.reason == refusals.ROLLING_NOTICE.reason and bounds and not on_renewal:
            return replace(found, reason=refusals.STRAY_FIGURE.reason)
        else:
            return found
    if not bounds:
        return doubts[0] if doubts else refusals.NO_DEADLINE
    return _agreed(bounds, text)


def has_deadline(statements: list[Phrase]) -> bool:
    """Whether any notice, other than one for a fault, must be given a set time from one of the register's dates."""
    for statement in statements:
        if statement.has("MARK") and not statement.has("FAULT"):
            marks = [
                limit.token.value
                for limit in limits_of(statement)
                if limit.token.kind == "MARK" and limit.topic is not Topic.OTHER
            ]
            if any(
                isinstance(each, tuple)
                and each[-1].distance
                and each[-1].point
                and (each[-1].direction == BACK or not statement.has("CANCEL"))
                for each in marks
            ):
                return True
    return False


def _stops_renewal(statement: Phrase, found: list[Bound], others: list[Bound]) -> bool:
    if statement.has("FAULT") or all(bound.weak for bound in found):
        return False
    return not others or all(bound.point.anchor is others[0].point.anchor for bound in found)


def _on_notice(statement: Phrase, carried: Topic) -> list[Limit]:
    limits = limits_of(statement)
    ours = []
    for limit in limits:
        topic = carried if limit.topic is Topic.UNSAID else limit.topic
        if topic is not Topic.OTHER:
            ours.append(limit if limit.topic is topic or limit.token.kind != "MARK" else replace(limit, topic=topic))
    return ours


def _read(statement: Phrase, limits: list[Limit], kind: RenewalType, on_renewal: bool) -> list[Bound] | Refusal:
    limits = _joined(limits)
    marks = [limit for limit in limits if limit.token.kind == "MARK" and not _is_aside(statement, limit)]
    renewing = _RUNS_TO_RENEWAL.within(statement) or (
        kind is RenewalType.OPTION and on_renewal and not statement.has("CANCEL")
    )
    bounds = bounds_of(statement, marks, renewing)
    if isinstance(bounds, Refusal):
        return bounds
    for limit in limits:
        if limit.token.kind != "MARK" and _is_stray(statement, limit, marks):
            cause = limit.token.value if isinstance(limit.token.value, Refusal) else refusals.STRAY_FIGURE
            return cause.at(limit.token)
    return bounds


def _joined(limits: list[Limit]) -> list[Limit]:
    """In "the earliest we can accept it is four months before", the first word belongs to the mark."""
    joined: list[Limit] = []
    for limit in limits:
        word, marks = joined[-1].token.kind if joined else "", limit.token.value
        if (
            word in ("EARLIEST", "LATEST", "OPENS", "CLOSES")
            and isinstance(marks, tuple)
            and marks[0].sense is Sense.BARE
        ):
            joined[-1] = replace(limit, token=replace(limit.token, value=(replace(marks[0], sense=SENSES[word]),)))
        else:
            joined.append(limit)
    return joined


def _is_aside(statement: Phrase, limit: Limit) -> bool:
    """Whether the mark says when the renewal runs, as in "extend until 2031", and not when to ask for it."""
    marks = limit.token.value
    if (
        limit.topic is not Topic.RENEWAL
        or not isinstance(marks, tuple)
        or _BESIDE_A_MARK.starts_at(statement, limit.index)
    ):
        return False
    mark = marks[0]
    if _AFTER_A_MARK.ends_at(statement, limit.index):
        return False
    if mark.distance:
        return (
            mark.direction != BACK and mark.point == EXPIRY and mark.sense in (Sense.BARE, Sense.AT_MOST, Sense.UNTIL)
        )
    return mark.sense in (Sense.OPENS, Sense.AFTER, Sense.UNTIL)


def _is_stray(statement: Phrase, limit: Limit, marks: list[Limit]) -> bool:
    """Whether a word that no rule has accounted for could be part of a time limit on the notice."""
    kind = limit.token.kind
    if _COUNTS_THINGS.starts_at(statement, limit.index):
        return False
    beside_mark = any(abs(mark.index - limit.index) <= 2 for mark in marks)
    if kind == "POINT":
        printed = isinstance(limit.token.value, Refusal) or bool(limit.token.value.fixed or limit.token.value.steps)
        return printed and limit.topic is Topic.NOTICE and not _TAKES_EFFECT.ends_at(statement, limit.index)
    if kind in ("NUMBER", "DIGITS", "between", "WITHIN", "OPENS", "CLOSES", "INSTEAD"):
        return beside_mark and limit.index > 0
    if kind in ("DURATION", "BLANK", "UNITS", "VAGUE", "anniversary", "WHOLE_MONTH"):
        return limit.topic is Topic.NOTICE or beside_mark
    return limit.topic is not Topic.RENEWAL or bool(marks)


def _agreed(bounds: list[Bound], text: str) -> Window | Refusal:
    opening, closing = ([bound for bound in bounds if bound.closes is side] for side in (False, True))
    opening, closing = ([bound for bound in side if not bound.weak] or side for side in (opening, closing))
    if not closing:
        return refusals.NO_CLOSE.at(opening[0].token)
    staged = False
    for side in (opening, closing):
        for other in side[1:]:
            if replace(other.point, yearly=False) != replace(side[0].point, yearly=False):
                staged = _is_later_stage(side[0], other, text)
                if not staged:
                    return refusals.TWO_DEADLINES.at(other.token)
    opens, closes = opening[0] if opening else None, closing[0]
    if opens and not (opens.point.fixed or closes.point.fixed) and opens.point.anchor is not closes.point.anchor:
        return refusals.TWO_ANCHORS.at(opens.token)
    if opens and opens.point.anchor is closes.point.anchor and position(opens.point) > position(closes.point):
        return refusals.CONTRADICTORY_EDGES.at(*sorted((opens.token, closes.token), key=lambda token: token.start))
    return Window(opens, closes, staged)


def _is_later_stage(first: Bound, later: Bound, text: str) -> bool:
    early, late = (text[bound.token.start : bound.token.end].lower() for bound in (first, later))
    renewed = ("renewal", "exten", "subsequent", "successive")
    return "initial" in early and not any(word in early for word in renewed) and any(word in late for word in renewed)
