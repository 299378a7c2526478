"""Time limits, such as "not less than 90 days before expiry". A LIMIT's value is one `Limit`, or two for a range."""

from enum import StrEnum
from functools import partial

from msgspec.structs import replace

from rights_assets.reading.grammar.figures import COMPARISON, in_months
from rights_assets.reading.grammar.patterns import Rule
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.syntax.points import BACK, COMMENCEMENT, EXPIRY, FORWARD, THAT_DATE, Point, printed
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Record, Step, Unit


class Sense(StrEnum):
    """What a limit says about the notice. Most are named after the kind of word that gives them."""

    BARE = "BARE"
    AT_LEAST = "AT_LEAST"
    AT_MOST = "AT_MOST"
    EARLIEST = "EARLIEST"
    LATEST = "LATEST"
    UNTIL = "UNTIL"
    UP_TO = "UP_TO"
    BEFORE = "BEFORE"
    AFTER = "AFTER"
    WITHIN = "WITHIN"  # "within 60 days before expiry", which some take for "at least"
    PERIOD = "PERIOD"  # "in the last 60 days"
    LASTS = "LASTS"  # closes the window this long after it opens
    RANGE = "RANGE"  # one of two ends, in either order
    # These four name days that a sentence may allow or, more often, forbid.
    MORE = "MORE"
    LESS = "LESS"
    EARLIER = "EARLIER"
    LATER = "LATER"


class Limit(Record, frozen=True):
    """A `distance` from a `point`. What the words leave out is None or 0, and is borrowed from a neighbour."""

    distance: Step | None = None
    direction: int = 0
    point: Point | None = None
    sense: Sense = Sense.BARE
    of_notice: bool = False  # "60 days' notice"


Limits = tuple[Limit, ...]
Marked = Limits | Point
"""The value of a LIMIT, or of a POINT that may become one."""


def limits_in(token: Token) -> Limits:
    """None for a token that is no LIMIT, or that was refused."""
    return token.value if token.kind == "LIMIT" and not isinstance(token.value, Refusal) else ()


def as_point(limit: Marked) -> Point | None:
    """The day that a plain, complete limit names."""
    if isinstance(limit, Point):
        return limit
    first = limit[0]
    if len(limit) > 1 or first.sense is not Sense.BARE or not (first.point and first.distance and first.direction):
        return None
    return first.point.moved(first.distance, first.direction)


def _limits(limit: Marked | Step) -> Limits:
    if isinstance(limit, tuple):
        return limit
    return (Limit(point=limit),) if isinstance(limit, Point) else (Limit(limit),)


def _away(direction: int, distance: Step, point: Point | None = None, sense: str = "BARE") -> Limits:
    return (Limit(distance, direction, point, Sense(sense)),)


def _period(direction: int, length: Step | None = None, unit: Unit = Unit.DAY, of: Marked = EXPIRY) -> Limits | None:
    point = as_point(of)
    return (Limit(length or Step(1, unit), direction, point, Sense.PERIOD),) if point else None


def _either_side(distance: Step, point: Point) -> Limits:
    return tuple(Limit(distance, direction, point, Sense.RANGE) for direction in (BACK, FORWARD))


def _of_notice(distance: Step) -> Limits:
    return (Limit(distance, of_notice=True),)


def _with_sense(sense: str, limit: Marked | Step) -> Limits | None:
    """Give a sense to a limit that has none. Before a range, "within" and "from" add nothing."""
    limits = _limits(limit)
    if len(limits) == 2 or limits[0].sense is Sense.PERIOD:
        return limits if sense in (Sense.WITHIN, Sense.EARLIEST) else None
    return (replace(limits[0], sense=Sense(sense)),) if limits[0].sense is Sense.BARE else None


def _range(first: Marked | Step, second: Marked | Step) -> Limits | None:
    ends = _limits(first) + _limits(second)
    if len(ends) != 2 or any(end.sense is not Sense.BARE for end in ends):
        return None
    return tuple(replace(end, sense=Sense.RANGE) for end in ends)


def _from_until(first: Marked | Step, second: Marked | Step) -> Limits | None:
    """Two ends spelt out in full keep their order. Two figures that share their words may come in either."""
    ends = _range(first, second)
    if ends is None or not (ends[0].direction or ends[0].point):
        return ends
    return replace(ends[0], sense=Sense.EARLIEST), replace(ends[1], sense=Sense.LATEST)


def _between(first: Marked | Step, second: Marked | Step) -> Limits | None:
    both_printed = all(isinstance(end, Point) and end.fixed for end in (first, second))
    return _from_until(first, second) if both_printed else _range(first, second)


def _straddle(first: Limits, second: Limits) -> Limits | None:
    ends = [replace(limits[0], sense=Sense.RANGE) for limits in (first, second)]
    outer = all(limits[0].sense in (Sense.BARE, Sense.WITHIN, Sense.UP_TO) for limits in (first, second))
    return tuple(ends) if outer and ends[0].direction == -ends[1].direction != 0 else None


def _allowed(limit: Limits) -> Limits | None:
    """The time that a party has, or in which it may act, is a whole period."""
    first = limit[0]
    is_a_distance = len(limit) == 1 and first.sense in (Sense.BARE, Sense.UP_TO) and first.distance and first.point
    return (replace(first, sense=Sense.PERIOD),) if is_a_distance else None


_back, _forward = partial(_away, BACK), partial(_away, FORWARD)
_lasting = partial(_away, FORWARD, sense="LASTS")
_earliest, _latest = partial(_with_sense, "EARLIEST"), partial(_with_sense, "LATEST")

_ANY = "LIMIT|POINT"
_SIZE = "[sense:AT_LEAST|AT_MOST|LATEST|EARLIEST]"
_PERIOD_OF = "[WITHIN|DURING|in|for] [a] [TERM|WINDOW of] [a] length:DURATION [NOTICE|OPTION|NEGOTIATE] [TERM|WINDOW]"
_AWAY = "DURATION [TERM|WINDOW] BEFORE|AFTER|from|of"
_IS = "[by|on|at|of|for|BE|WILL|COLON|MEANS|COMMA|a|DAY|that|which+]"
_FOR_NOTICE_IS = f"[[DAY] [for|to] [WHOSE] NOTICE|EXERCISE | PARTY MAY ACCEPT it] {_IS}"
_A_PAUSE = "before(COMMA|and|but|or|to|UNTIL|NOT|OPEN|CLOSE|AT_LEAST|AT_MOST|LATEST|EARLIEST | $)"
_NEW_CLAUSE = "COMMA|LIMIT|POINT|DURATION|BEFORE|AFTER|and|unless|MAY|RENEW"

# fmt: off
_DISTANCE_RULES = (
    Rule("not less than", "AT_LEAST", "NOT [to] [BE] LESS"),
    Rule("not more than", "AT_MOST", "NOT [to] [BE] MORE"),
    Rule("not later than", "LATEST", "[by|on] NOT [to] [BE] LATER|AFTER"),
    Rule("not earlier than", "EARLIEST", "NOT [to] [BE] EARLIER|BEFORE|UNTIL"),
    Rule("the date that is 90 days before", "POINT", "DAY [that|which] [BE] distance:DURATION BEFORE point:POINT",
        lambda distance, point: point.moved(distance, BACK)),
    Rule("the date that is 90 days after", "POINT",
        "DAY [on] [that|which] [BE] distance:DURATION [ELAPSED] AFTER|from point:POINT",
        lambda distance, point: point.moved(distance)),
    Rule("the final six months", "LIMIT",
        "[WITHIN|in|DURING] [TERM] (LAST | after(WITHIN|in|DURING) CLOSES|ENDING) (length:DURATION | unit:UNIT) [TERM]"
        " (BEFORE of:POINT | of [INITIAL|that|each|a] TERM|NEW_TERM [or MENTION] | it | not_before(of|BEFORE|AFTER))",
        partial(_period, BACK)),
    Rule("the first 90 days", "LIMIT",
        "[WITHIN|in|DURING] place:ORDINAL (length:DURATION | unit:UNIT) (AFTER|from of:POINT | of [INITIAL] TERM)",
        lambda place, of=COMMENCEMENT, **length: _period(FORWARD, of=of, **length) if place == 1 else None),
    Rule("in June 2028", "LIMIT", "in|DURING|WITHIN days:WHOLE_MONTH",
        lambda days: tuple(Limit(point=printed(day), sense=Sense.RANGE) for day in days)),
    Rule("at any time during the term", "LIMIT", "ANY_TIME DURING|in|WITHIN [INITIAL] TERM",
        (Limit(point=EXPIRY, sense=Sense.BEFORE),)),
    Rule("30 days either side of", "LIMIT",
        "[WITHIN|UP_TO] distance:DURATION (EITHER_SIDE | BEFORE or|and AFTER) point:POINT", _either_side),
    Rule("expiry +/- 14 days", "LIMIT", "point:POINT EITHER_SIDE distance:DURATION", _either_side),
    Rule("delivery + 30 days", "LIMIT", "point:POINT plus distance:DURATION", _forward),
    Rule("expiry - 30 days", "LIMIT", "point:POINT minus distance:DURATION not_before(BEFORE|AFTER)", _back),
    Rule("to + 15 months", "LIMIT", "LIMIT to|and|UNTIL {plus distance:DURATION}", _forward),
    Rule("six months into the term", "LIMIT", "distance:DURATION into [INITIAL] TERM", partial(_forward,
        point=COMMENCEMENT)),
    Rule("eight months of the term remain", "LIMIT",
        f"distance:DURATION {_SIZE} [COMMA] ([BE] REMAIN+ [of|in|on [INITIAL] TERM] not_before(BEFORE)"
        " | of [INITIAL] TERM [BE|WILL] REMAIN+)", partial(_back, point=EXPIRY)),
    Rule("follows delivery by 90 days", "LIMIT", f"AFTER point:POINT by [sense:{COMPARISON}] distance:DURATION",
        _forward),
    Rule("precedes expiry by 90 days", "LIMIT", f"BEFORE point:POINT by [sense:{COMPARISON}] distance:DURATION", _back),
    Rule("90 days before expiry", "LIMIT",
        f"distance:DURATION {_SIZE} [TERM|WINDOW|REMAIN] ([BEFOREHAND] BEFORE [COMMA] [to|of] | BEFOREHAND of|to)"
        " [each|that|a] point:POINT", _back),
    Rule("90 days after delivery", "LIMIT",
        f"distance:DURATION {_SIZE} [TERM|WINDOW] [ELAPSED] [COMMA] AFTER [to|of|COMMA] [each|that|a] point:POINT",
        _forward),
    Rule("30 days of, or from, a date", "LIMIT",
        "distance:DURATION [TERM|WINDOW] [ELAPSED] of|from|EARLIEST point:POINT",
        partial(_away, 0)),
    Rule("six weeks to the end of the term", "LIMIT", "after(of|LATEST|COLON) distance:DURATION to|UNTIL point:POINT",
        _back),
    Rule("after delivery, you have ten days to", "LIMIT",
        "AFTER|TIMES|from|on|which of:POINT [COMMA] [PARTY|WORD] [WILL] HAVE [a WINDOW|TERM of] length:DURATION"
        " before(to|in|WITHIN|for)", partial(_period, FORWARD)),
    Rule("delivery starts a 30-day window", "LIMIT",
        "of:POINT START|OPENS a [WINDOW|TERM of] length:DURATION [NOTICE|OPTION] [WINDOW|TERM]", partial(_period,
        FORWARD)),
    Rule("and for 30 days thereafter", "LIMIT",
        "(and|or [IN_FORCE|RUN|OPENS|CONTINUE|EXERCISE|STAYS_OPEN] for|WITHIN|DURING | CLOSES|END|ENDING|UNTIL)"
        " distance:DURATION (THEREAFTER | AFTER [that|it] not_before(POINT|WORD))", _lasting),
    Rule("stays open for 30 days", "LIMIT",
        "(STAYS_OPEN [for] | OPENS for | and RUN|IN_FORCE [for]) distance:DURATION"
        " not_before(BEFORE|AFTER|from|of|STARTING|ENDING)", _lasting),
    Rule("within ten days thereafter", "LIMIT", "WITHIN DURATION THEREAFTER", Refusal(Reason.FOLLOWS_NOTICE)),
    Rule("90 days thereafter", "LIMIT", "distance:DURATION [COMMA] THEREAFTER",
        lambda distance: None if distance.unit is Unit.YEAR else _forward(distance, THAT_DATE)),
    Rule("within ten days of the notice", "LIMIT", "WITHIN DURATION before(of NOTICE not_before(of DECLINE))",
        Refusal(Reason.FOLLOWS_NOTICE)),
    Rule("90 days' notice", "LIMIT",
        "distance:DURATION before([of] [a|BEFORE|BEFOREHAND|RENEWAL|CANCEL|DECLINE|WORD|AT_LEAST+] NOTICE"
        " not_before([COLON] DURATION))", _of_notice),
    Rule("90 days in advance", "LIMIT", f"distance:DURATION (BEFOREHAND | BEFORE {_A_PAUSE})", _back),
    Rule("90 days after, and", "LIMIT", f"distance:DURATION AFTER|ELAPSED {_A_PAUSE}", _forward),
    Rule("to end not less than 90 days after the notice", "LIMIT",
        "CANCEL ... (which WILL | to START) {AT_LEAST|EARLIEST distance:DURATION AFTER|from .. NOTICE|SERVE|DELIVER}",
        _of_notice),
    Rule("days after a notice", "LIMIT", f"{_AWAY} .. RECEIPT|NOTICE|EXERCISE|SERVE|REQUEST",
        Refusal(Reason.FOLLOWS_NOTICE), without=_NEW_CLAUSE),
    Rule("days after an event", "LIMIT", f"{_AWAY} (.. EVENT|RUN | before(... EVENT|RUN|PAY|CALENDAR_PERIOD))",
        Refusal(Reason.NOT_IN_REGISTER), without=_NEW_CLAUSE),
    Rule("days before a date in a schedule", "LIMIT", f"{_AWAY} ... SCHEDULE|REFERENCE",
        Refusal(Reason.STATED_ELSEWHERE), without=_NEW_CLAUSE),
    Rule("days before a blank", "LIMIT", f"{_AWAY} BLANK", Refusal(Reason.BLANK)),
    Rule("days before something else", "LIMIT", "DURATION [TERM|WINDOW] BEFORE|AFTER|from not_before(DURATION|LIMIT)",
        Refusal(Reason.UNKNOWN_DATE)),
    Rule("option, 1 year, 30 days", "LIMIT",
        "^ ... DURATION|LENGTH [OPTION|RENEWAL|TERMS|CLOSE] COMMA|SLASH {distance:DURATION} $",
        lambda distance: None if in_months(distance) else _of_notice(distance), without="WILL|BE|LIMIT|NOTICE|PAY"),
    Rule("notice of 90 days", "LIMIT",
        f"(NOTICE|DECLINE|CANCEL [TERM|WINDOW] [to PARTY] | WINDOW)"
        f" [of|COLON|BE|WILL|MEANS|with|on|OPEN+] [{COMPARISON}]"
        " {distance:DURATION} not_before(ENDING|STARTING|TERM|of | to|minus DURATION|LIMIT)", _of_notice),
)
# Which edge a limit is: periods, ranges, and the words such as "at least" that stand before or after it.
_SENSE_RULES = (
    Rule("the 14 days ending on", "LIMIT",
        f"{_PERIOD_OF} [COMMA|OPEN] (ENDING | [that|which] [RUN] UP_TO|CLOSES | UNTIL"
        f" before(POINT)) [on|with|at] of:{_ANY}",
        partial(_period, BACK)),
    Rule("the 30 days beginning on", "LIMIT",
        f"{_PERIOD_OF} [COMMA|OPEN] ((STARTING | after(WINDOW|TERM) OPENS) [on|with|from] | from"
        f" before(LIMIT)) of:{_ANY}",
        partial(_period, FORWARD)),
    Rule("90 to 30 days before", "LIMIT",
        f"[STARTING] [from|between] first:{_ANY}|DURATION to|minus|UNTIL|UP_TO second:{_ANY}", _from_until),
    Rule("between two dates", "LIMIT",
        f"between [DAY [that] [BE]] first:{_ANY}|DURATION [COMMA] and [DAY] second:{_ANY}", _between),
    Rule("within ten days", "LIMIT", "WITHIN DURATION not_before(TERM|and|to|COMMA|but|OPEN)",
        Refusal(Reason.FOLLOWS_NOTICE)),
    Rule("at least 90 days before", "LIMIT",
        f"[by|from|UNTIL] sense:{COMPARISON}|WITHIN|UNTIL|UP_TO {_IS} limit:{_ANY}",
        _with_sense),
    Rule("at least 60 days, and", "LIMIT",
        f"sense:{COMPARISON} [of | DAY [that] [BE]] limit:DURATION before(... LIMIT|POINT|NOTICE)",
        _with_sense, without="RENEW|TERM|TERMS|unless|by|IF"),
    Rule("and at least 60 days", "LIMIT", f"LIMIT [COMMA|OPEN] [and|or|but] [by] {{sense:{COMPARISON} limit:DURATION}}",
        _with_sense),
    Rule("opens 26 weeks, and closes", "LIMIT",
        "OPENS|STARTING|START limit:DURATION|LIMIT before([COMMA] and CLOSES|ENDING|END)", _earliest),
    Rule("and closes 13 weeks, before", "LIMIT", "CLOSES|ENDING|END limit:DURATION before(COMMA BEFORE|AFTER)",
        _latest),
    Rule("90 days before, at the latest", "LIMIT",
        f"[by|on] limit:{_ANY}|DURATION [COMMA] sense:LATEST|EARLIEST|AT_LEAST|AT_MOST before(COMMA|and|but|CLOSE | $)",
        _with_sense),
    Rule("during the 60 days after", "LIMIT", "(DURING|in|for [a] | on [COMMA] or) limit:LIMIT", _allowed),
    Rule("has two months from delivery to", "LIMIT", "HAVE {limit:LIMIT} [COMMA] before(to|for|in|WITHIN|DURING)",
        _allowed),
    Rule("the six weeks after delivery are the only", "LIMIT", "^ limit:LIMIT before(BE|WORD only)", _allowed),
    Rule("within 30 days before or 30 days after", "LIMIT", "first:LIMIT or|and second:LIMIT", _straddle),
    Rule("closes on", "LIMIT",
        f"(CLOSES|ENDING|END|DUE|LATEST | LAST DAY | after(COMMA|and|OPTION) CANCEL) {_FOR_NOTICE_IS} limit:{_ANY}"
        " not_before(to|minus)", _latest),
    Rule("by 30 June", "LIMIT", f"by [a|COMMA] [DAY] limit:{_ANY}", _latest),
    Rule("opens on", "LIMIT",
        f"((OPENS|STARTING|START|EARLIEST | ORDINAL UNIT) {_FOR_NOTICE_IS} [from] | from|TIMES) limit:{_ANY}",
        _earliest),
    Rule("after 12 months, and", "LIMIT", "AFTER limit:DURATION [ELAPSED] before([COMMA] and|but [BEFORE] LIMIT)",
        partial(_with_sense, "AFTER")),
    Rule("before expiry", "LIMIT", f"BEFORE [or on] [COMMA] [to] limit:{_ANY}", partial(_with_sense, "BEFORE")),
    Rule("after delivery", "LIMIT", f"AFTER [COMMA] limit:{_ANY}", partial(_with_sense, "AFTER")),
    Rule("on 1 May and for 30 days thereafter", "LIMIT", "on limit:POINT before([COMMA] last:LIMIT)",
        lambda limit, last: _earliest(limit) if last[0].sense is Sense.LASTS else None),
    Rule("one limit or another", "LIMIT",
        "LIMIT [COMMA|OPEN] (WHICHEVER | or|SLASH .. POINT|EVENT|RUN|WHICHEVER|DELIVER|GUARANTEE|SCHEDULE)",
        Refusal(Reason.TWO_ANCHORS), without="NOTICE|CANCEL|LIMIT|unless|IF|COMMA|EARLY_END|PARTY|RENEW"),
    Rule("but not in August", "LIMIT", "LIMIT [COMMA|OPEN] (but|and NOT DURING|in|WITHIN | unless before(LIMIT))",
        Refusal(Reason.STRAY_NEGATION)),
)
LIMIT_RULES = _DISTANCE_RULES + _SENSE_RULES
