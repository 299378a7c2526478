"""Comparisons, and the wordings that give a whole period at once, such as "the final six months"."""

from datetime import date
from functools import partial

from rights_assets.reading.grammar.former.bounds.marks import BACK, FORWARD, Mark, Marks, Sense, within
from rights_assets.reading.grammar.former.patterns import Rule
from rights_assets.reading.grammar.former.references.points import COMMENCEMENT, EXPIRY, THAT_DATE, Point
from rights_assets.rules.terms import Anchor, Step, Unit


def _final(length: Step | None, unit: Unit | None, point: Point | None) -> Marks:
    return within(BACK, length or Step(1, unit or Unit.DAY), point or EXPIRY)


def _opening(place: int, length: Step | None, unit: Unit | None, point: Point | None) -> Marks | None:
    return within(FORWARD, length or Step(1, unit or Unit.DAY), point or COMMENCEMENT) if place == 1 else None


def _whole_month(days: tuple[date, date]) -> Marks:
    return tuple(Mark(Sense.RANGE, point=Point(Anchor.FIXED_DATE, fixed=day)) for day in days)


def _either_side(distance: Step, point: Point) -> Marks:
    return tuple(Mark(Sense.RANGE, distance, direction, point) for direction in (BACK, FORWARD))


def _following(point: Point, length: Step) -> Marks:
    return within(FORWARD, length, point)


def _started_by(point: Point, verb: Point | None, length: Step) -> Marks | None:
    return _following(point, length) if verb in (None, COMMENCEMENT) else None


def _lasting(length: Step) -> Marks:
    return (Mark(Sense.LASTS, length, FORWARD, THAT_DATE),)


COMPARISON_RULES = (
    Rule("not less than", "AT_LEAST", "NOT (to? BE)? LESS"),
    Rule("not more than", "AT_MOST", "NOT (to? BE)? MORE"),
    Rule("not later than", "LATEST", "by|on? NOT (to? BE)? LATER|AFTER (for|of|in (?= DURATION))?"),
    Rule("not earlier than", "EARLIEST", "NOT (to? BE)? EARLIER|BEFORE|UNTIL (for|of (?= DURATION))?"),
    Rule(
        "a date that is 90 days before",
        "POINT",
        "Day (that|which? BE)? <DURATION> BEFORE <POINT>",
        lambda step, point: point.moved(step, BACK),
    ),
    Rule(
        "a date that is 90 days after",
        "POINT",
        "Day (that|which? BE | on? which)? <DURATION> ELAPSED? AFTER|from <POINT>",
        lambda step, point: point.moved(step),
    ),
)

PERIOD_RULES = (
    Rule(
        "up to 45 days after (but not before) delivery",
        "MARK",
        "LATEST|AT_MOST? <DURATION> AFTER OPEN|COMMA but|and EARLIEST CLOSE|COMMA <POINT>",
        partial(within, FORWARD),
    ),
    Rule(
        "in the closing weeks, or the term's last",
        "FINAL",
        "WITHIN|in|DURING (TERM? [LAST|CLOSES|ENDING]) (?= DURATION|UNIT)",
    ),
    Rule("the window is the last month", "FINAL", "(?<= MEANS|BE|COLON|for|on) LAST (?= DURATION|UNIT)"),
    Rule(
        "the final six months",
        "MARK",
        "FINAL (<DURATION> | <UNIT>) TERM?"
        " (BEFORE <POINT> | of INITIAL|RENEW|that|each|a? TERM (or RENEW TERM)? | it | (?! of|BEFORE|AFTER))",
        _final,
    ),
    Rule(
        "the two last months",
        "MARK",
        "WITHIN|in|DURING <Count> LAST <UNITS> (of TERM){1,2}",
        lambda amount, unit: within(BACK, Step(amount, unit), EXPIRY),
    ),
    Rule(
        "the first 90 days", "MARK", "<ORDINAL> (<DURATION> | <UNIT>) (AFTER|from <POINT> | of INITIAL? TERM)", _opening
    ),
    Rule("in June 2028", "MARK", "in|DURING|WITHIN (UNIT of)? <WHOLE_MONTH>", _whole_month),
    Rule(
        "at any time during the term",
        "MARK",
        "ANY_TIME DURING|in|WITHIN INITIAL? TERM",
        lambda: (Mark(Sense.CLOSES, point=EXPIRY),),
    ),
    Rule(
        "during a period of 60 days after",
        "WITHIN",
        "(DURING|in|WITHIN | HAVE (?! a? (TERM of)? DURATION BEFORE) | for (?= a? DURATION Span|AFTER|from))"
        " (a? Span of)? UP_TO? a? (?= DURATION Span? COMMA? Way|of|EARLIEST)",
    ),
    Rule(
        "30 days either side of",
        "MARK",
        "WITHIN|UP_TO? <DURATION> (EITHER_SIDE | BEFORE or|and AFTER) <POINT>",
        _either_side,
    ),
    Rule("expiry +/- 14 days", "MARK", "<POINT> EITHER_SIDE <DURATION>", lambda point, step: _either_side(step, point)),
    Rule(
        "after delivery, you have ten days to",
        "MARK",
        "AFTER|TIMES|from|on|which <POINT> COMMA? PARTY|WORD? WILL? HAVE (a Span of)? <DURATION> (?= to|in|WITHIN|for)",
        _following,
    ),
    Rule(
        "delivery starts a 30-day period",
        "MARK",
        "<POINT> (OPENS|EXERCISE | <POINT>) a (Span of)? <DURATION> (Claims|OPTION? Span)?",
        _started_by,
    ),
    Rule(
        "on delivery and for 30 days thereafter",
        "MARK",
        "on <POINT> COMMA? and|or for|WITHIN|DURING|in <DURATION> THEREAFTER|AFTER (?! POINT|WORD)",
        _following,
    ),
    Rule(
        "when sixty days or fewer remain",
        "MARK",
        "<DURATION> OR_LESS REMAIN (of|in|on INITIAL? TERM)?",
        lambda step: within(BACK, step, EXPIRY),
    ),
    Rule(
        "and for 30 days thereafter",
        "MARK",
        "(?<= and) RUN|OPENS|CONTINUE|EXERCISE|STAYS_OPEN? for|WITHIN <DURATION> THEREAFTER",
        _lasting,
    ),
    Rule("and closes 30 days later", "MARK", "CLOSES|POINT|ENDING|UNTIL <DURATION> LATER_ON", _lasting),
    Rule(
        "stays open for 30 days",
        "MARK",
        "(STAYS_OPEN for? | OPENS for | (?<= POINT and) RUN for?) <DURATION> (?! Way|of|STARTING|ENDING)",
        _lasting,
    ),
)
