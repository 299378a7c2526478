"""Time limits, such as "not less than 90 days before expiry". A MARK's value is one `Mark`, or two for a range."""

from collections.abc import Callable
from datetime import date

from msgspec.structs import replace

from rights_assets.reading.grammar import refusals
from rights_assets.reading.grammar.anchors import COMMENCEMENT, EXPIRY, THAT_DATE, Point
from rights_assets.reading.grammar.marks import BACK, FOLLOWS_NOTICE, FORWARD, SENSES, Mark, Marks, Sense
from rights_assets.reading.grammar.patterns import Rule
from rights_assets.reading.grammar.tokens import Refusal
from rights_assets.reading.grammar.vocabulary.timing import COMPARISONS
from rights_assets.rules.terms import Anchor, Step, Unit


def _towards(direction: int) -> Callable[..., Marks]:
    return lambda distance, point=None: (Mark(Sense.BARE, distance, direction, point),)


def _qualified(direction: int) -> Callable[[Step, str | None, Point | None], Marks]:
    return lambda distance, word, point: (Mark(SENSES[word] if word else Sense.BARE, distance, direction, point),)


def _lasting(length: Step) -> Marks:
    return (Mark(Sense.LASTS, length, FORWARD, THAT_DATE),)


def _either_side(distance: Step, point: Point) -> Marks:
    return tuple(Mark(Sense.RANGE, distance, direction, point) for direction in (BACK, FORWARD))


def _starts_a_period(point: Point, verb: Point | None, length: Step | None, length_first: Step | None) -> Marks | None:
    return (Mark(Sense.WITHIN, length or length_first, FORWARD, point),) if verb in (None, COMMENCEMENT) else None


def _final(length: Step | None, unit: Unit | None, point: Point | None) -> Marks:
    return (Mark(Sense.WITHIN, length or Step(1, unit or Unit.DAY), BACK, point or EXPIRY),)


def _opening(place: int, length: Step | None, unit: Unit | None, point: Point | None) -> Marks | None:
    mark = Mark(Sense.WITHIN, length or Step(1, unit or Unit.DAY), FORWARD, point or COMMENCEMENT)
    return (mark,) if place == 1 else None


def _whole_month(days: tuple[date, date]) -> Marks:
    return tuple(Mark(Sense.RANGE, point=Point(Anchor.FIXED_DATE, fixed=day)) for day in days)


def _unknown(refusal: Refusal) -> Callable[[Step, str | None], Marks]:
    point = Point(Anchor.UNDETERMINED, unknown=refusal)
    return lambda distance, before: (Mark(Sense.BARE, distance, BACK if before else FORWARD, point),)


_ELIDED = "(?= COMMA|and|or|but|NOT|to|UNTIL|OPEN|CLOSE|STOP|minus|SLASH|AT_LEAST|AT_MOST|LATEST|EARLIEST | $)"
_SPAN = "DURATION TERM|WINDOW? BEFORE|AFTER|from|of|THEREAFTER"
_WHAT = "~COMMA|MARK|POINT|DURATION|BEFORE|AFTER|and|unless|MAY|WILL|RENEW|NOTICE|by"
_AWAY = "<DURATION> TERM|WINDOW? (<BEFORE> | AFTER|from|of)"
_WAY = "BEFORE|AFTER|from|THEREAFTER"
_IS = "(on|at|than|which|BE|COLON|COMMA|WILL|DATE_WORD|that){0,4}"

BOUND_RULES = (
    Rule("not less than", "AT_LEAST", "NOT (to? BE)? LESS"),
    Rule("not more than", "AT_MOST", "NOT (to? BE)? MORE"),
    Rule("not later than", "LATEST", "(by|on)? NOT (to? BE)? LATER|AFTER (for|of|in (?= DURATION))?"),
    Rule("not earlier than", "EARLIEST", "NOT (to? BE)? EARLIER|BEFORE|UNTIL (for|of (?= DURATION))?"),
    Rule(
        "after (but not before) delivery",
        "MARK",
        "LATEST|AT_MOST? <DURATION> AFTER OPEN|COMMA but|and EARLIEST CLOSE|COMMA <POINT>",
        lambda step, point: (Mark(Sense.WITHIN, step, FORWARD, point),),
    ),
    Rule(
        "a date that is 90 days before",
        "POINT",
        "DATE_WORD (that|which? BE)? <DURATION> BEFORE <POINT>",
        lambda step, point: point.moved(step, BACK),
    ),
    Rule(
        "a date that is 90 days after",
        "POINT",
        "DATE_WORD (that|which? BE | on? which)? <DURATION> ELAPSED? AFTER|from <POINT>",
        lambda step, point: point.moved(step),
    ),
    # Whole periods.
    Rule(
        "the final six months",
        "MARK",
        "(((?<= WITHIN|in|DURING|MEANS|BE|COLON|for|on) | (?<= WITHIN|in|DURING TERM)) LAST | (?<= WITHIN|in|DURING) CLOSES|ENDING) (<DURATION> | <UNIT>) TERM? (BEFORE <POINT> | of (INITIAL|RENEW|that|each)? TERM (or RENEW TERM)? | it | (?! of|BEFORE|AFTER))",
        _final,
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
        "in the 60 days before",
        "WITHIN",
        f"(DURING|in | WITHIN | HAVE (?! a? (TERM of)? DURATION BEFORE) | for (?= a? DURATION TERM|WINDOW | DURATION AFTER|from)) (a? TERM|WINDOW of)? UP_TO? a? (?= DURATION TERM|WINDOW? COMMA? BEFORE|AFTER|from|of|THEREAFTER|EARLIEST)",
    ),
    # A distance from a date.
    Rule("expiry plus 30 days", "MARK", "<POINT> plus <DURATION>", lambda point, step: _towards(FORWARD)(step, point)),
    Rule(
        "expiry minus 30 days",
        "MARK",
        "<POINT> minus <DURATION> (?! BEFORE|AFTER)",
        lambda point, step: _towards(BACK)(step, point),
    ),
    Rule("to plus 15 months", "MARK", "(?<= MARK to|and|UNTIL) plus <DURATION>", _towards(FORWARD)),
    Rule(
        "six months into the term",
        "MARK",
        "<DURATION> into INITIAL? TERM (?! AFTER|BEFORE)",
        lambda step: _towards(FORWARD)(step, COMMENCEMENT),
    ),
    Rule("either side of", "MARK", "WITHIN? <DURATION> EITHER_SIDE <POINT>", _either_side),
    Rule(
        "expiry plus or minus 14 days",
        "MARK",
        "<POINT> EITHER_SIDE <DURATION>",
        lambda point, step: _either_side(step, point),
    ),
    Rule("within 30 days before or after", "MARK", "WITHIN <DURATION> BEFORE or|and AFTER <POINT>", _either_side),
    Rule(
        "precedes expiry by at most 90 days",
        "MARK",
        f"BEFORE <POINT> by <{COMPARISONS}>? <DURATION>",
        lambda point, word, step: _qualified(BACK)(step, word, point),
    ),
    Rule(
        "follows delivery by at most 90 days",
        "MARK",
        f"AFTER <POINT> by <{COMPARISONS}>? <DURATION>",
        lambda point, word, step: _qualified(FORWARD)(step, word, point),
    ),
    Rule(
        "and by at least 30 days",
        "MARK",
        f"MARK COMMA? and|but|or? by? [<{COMPARISONS}> <DURATION>] (?= STOP|COMMA|CLOSE | $) (?! COMMA {_WAY})",
        lambda word, step: _qualified(0)(step, word, None),
    ),
    Rule(
        "after delivery, you have ten days",
        "MARK",
        "AFTER|TIMES|from|on <POINT> COMMA? PARTY|WORD? WILL? HAVE (a TERM|WINDOW of)? <DURATION> (?= to|in|WITHIN|for)",
        lambda point, step: (Mark(Sense.WITHIN, step, FORWARD, point),),
    ),
    Rule(
        "delivery starts a 30-day period",
        "MARK",
        "<POINT> (OPENS|EXERCISE | <POINT>) a (TERM|WINDOW of <DURATION> | <DURATION> EXERCISE|NOTICE|OPTION? TERM|WINDOW)",
        _starts_a_period,
    ),
    Rule(
        "sixty days or fewer remain",
        "MARK",
        "<DURATION> OR_LESS REMAIN (of|in|on INITIAL? TERM)?",
        lambda step: (Mark(Sense.WITHIN, step, BACK, EXPIRY),),
    ),
    Rule(
        "eight months of the term unexpired",
        "MARK",
        "<DURATION> COMMA? (BE? REMAIN{1,2} (of|in|on INITIAL? TERM)? (?! BEFORE) | of INITIAL? TERM BE|WILL? REMAIN{1,2})",
        lambda step: _towards(BACK)(step, EXPIRY),
    ),
    Rule(
        "90 days before expiry",
        "MARK",
        "<DURATION> <AT_LEAST|AT_MOST|OR_MORE|LATEST|EARLIEST>? TERM|WINDOW|REMAIN? (BEFOREHAND? BEFORE to|of|COMMA? | BEFOREHAND of|to) <POINT>",
        _qualified(BACK),
    ),
    Rule(
        "90 days after delivery",
        "MARK",
        "<DURATION> <AT_LEAST|AT_MOST|OR_MORE|LATEST|EARLIEST>? TERM|WINDOW? ELAPSED? AFTER to|of|COMMA? <POINT>",
        _qualified(FORWARD),
    ),
    Rule(
        "90 days from delivery",
        "MARK",
        "<DURATION> TERM|WINDOW? ELAPSED? from|EARLIEST <POINT>",
        lambda step, point: _towards(0 if point == EXPIRY else FORWARD)(step, point),
    ),
    Rule("30 days of expiry", "MARK", "<DURATION> of <POINT>", lambda step, point: _towards(0)(step, point)),
    Rule(
        "six weeks to the end of the term",
        "MARK",
        "(?<= of|AT_LEAST|AT_MOST|LATEST|COLON) <DURATION> to|UNTIL <POINT>",
        lambda step, point: _towards(BACK)(step, point) if point == EXPIRY else None,
    ),
    Rule(
        "90 days beforehand",
        "MARK",
        "<DURATION> BEFOREHAND (?! NOTICE)",
        lambda step: (Mark(Sense.BARE, step, BACK, THAT_DATE, vague=True),),
    ),
    Rule(
        "on a date and for 30 days thereafter",
        "MARK",
        "on <POINT> COMMA? and|or for|WITHIN|DURING|in <DURATION> THEREAFTER|AFTER (?! POINT|WORD)",
        lambda point, step: (Mark(Sense.WITHIN, step, FORWARD, point),),
    ),
    Rule(
        "and for 30 days thereafter",
        "MARK",
        "(?<= and) RUN|OPENS|CONTINUE|EXERCISE|STAYS_OPEN? for|WITHIN <DURATION> THEREAFTER",
        _lasting,
    ),
    Rule("and closes 30 days later", "MARK", "CLOSES|POINT|ENDING|UNTIL <DURATION> LATER_ON", _lasting),
    Rule(
        "within ten days thereafter",
        "MARK",
        "(?<= WITHIN) (?<! and WITHIN) <DURATION> <BEFORE>? THEREAFTER",
        _unknown(FOLLOWS_NOTICE),
    ),
    Rule(
        "90 days thereafter",
        "MARK",
        "<DURATION> THEREAFTER",
        lambda step: (Mark(Sense.BARE, step, FORWARD, THAT_DATE),),
    ),
    Rule(
        "stays open for 30 days",
        "MARK",
        "(STAYS_OPEN for? | OPENS for | (?<= MARK and) RUN for?) <DURATION> (?! BEFORE|AFTER|from|of|STARTING|ENDING)",
        _lasting,
    ),
    Rule("until nine months have passed", "MARK", "<DURATION> ELAPSED (?= STOP|COMMA|CLOSE | $)", _towards(FORWARD)),
    Rule(
        "90 days' notice after an event",
        "MARK",
        "<DURATION> <BEFORE>? (?= NOTICE AFTER|BEFORE (?! POINT))",
        _unknown(refusals.UNKNOWN_DATE),
    ),
    Rule(
        "90 days' notice",
        "MARK",
        "<DURATION> (?= (a|BEFORE|BEFOREHAND|RENEW|CANCEL|DECLINE|WORD){0,3} NOTICE | (?<! WITHIN DURATION) of BEFORE|BEFOREHAND? NOTICE)",
        lambda step: (Mark(Sense.BARE, step, of_notice=True),),
    ),
    Rule(
        "notice of 90 days",
        "MARK",
        f"NOTICE TERM? (to PARTY)? of|COLON|BE {COMPARISONS}? [<DURATION>] (?! BEFORE|AFTER|from|of)",
        lambda step: (Mark(Sense.BARE, step, of_notice=True),),
    ),
    Rule("90 days before, and", "MARK", f"<DURATION> BEFORE {_ELIDED}", _towards(BACK)),
    Rule("90 days after, and", "MARK", f"<DURATION> AFTER {_ELIDED}", _towards(FORWARD)),
    Rule(
        "days after a notice",
        "MARK",
        f"{_AWAY} {_WHAT}{{0,3}}? RECEIPT|NOTICE|EXERCISE|SERVE|REQUEST",
        _unknown(FOLLOWS_NOTICE),
    ),
    Rule(
        "days after an event",
        "MARK",
        f"{_AWAY} {_WHAT}{{0,8}}? EVENT|PAY|CALENDAR_PERIOD",
        _unknown(refusals.NOT_IN_REGISTER),
    ),
    Rule(
        "days before a date in a schedule",
        "MARK",
        f"{_AWAY} {_WHAT}{{0,8}}? SCHEDULE|REFERENCE",
        _unknown(refusals.DEFINED_ELSEWHERE),
    ),
    Rule("days before a blank", "MARK", f"{_AWAY} BLANK", _unknown(refusals.BLANK)),
    Rule(
        "days before something else",
        "MARK",
        "<DURATION> TERM|WINDOW? (<BEFORE> | AFTER|from)",
        _unknown(refusals.UNKNOWN_DATE),
    ),
    Rule(
        "within ten days",
        "MARK",
        "(?<= WITHIN) <DURATION> <BEFORE>? (?! of|TERM|WINDOW|and|to|ENDING|STARTING|COMMA|but|OPEN)",
        _unknown(FOLLOWS_NOTICE),
    ),
    Rule(
        "two months at the least,",
        "MARK",
        "<DURATION> <AT_LEAST|AT_MOST|OR_MORE|EARLIEST|LATEST> (?= COMMA|and|but|OPEN|CLOSE)",
        lambda step, word: _qualified(0)(step, word, None),
    ),
    Rule(
        "a figure that shares the next one's date",
        "MARK",
        f"<DURATION> (?= COMMA|OPEN|CLOSE{{0,2}} (and|or|but|to|minus|UNTIL|NOT|SLASH|OUT){{0,2}} COMMA? ({COMPARISONS} | (?<= and) POINT|ENDING)? {_IS} (MARK | DURATION COMMA|CLOSE{{1,2}} {_WAY}) | COMMA|CLOSE{{1,2}} {_WAY} | (?<= MORE|LESS|AT_LEAST|AT_MOST|EARLIEST|LATEST|EARLIER|LATER DURATION) COMMA? and|or|but ~MARK|DURATION|BEFORE|AFTER{{1,6}} MARK)",
        _towards(0),
    ),
    Rule(
        "90 days, before expiry",
        "MARK",
        "<MARK> COMMA|CLOSE{1,2} BEFORE <POINT>",
        lambda marks, point: None if marks[0].direction else (replace(marks[0], direction=BACK, point=point),),
    ),
    Rule(
        "90 days, after delivery",
        "MARK",
        "<MARK> COMMA|CLOSE{1,2} AFTER|from <POINT>",
        lambda marks, point: None if marks[0].direction else (replace(marks[0], direction=FORWARD, point=point),),
    ),
    Rule(
        "24 months, thereafter",
        "MARK",
        "<MARK> COMMA|CLOSE{1,2} THEREAFTER",
        lambda marks: None if marks[0].direction else (replace(marks[0], direction=FORWARD, point=THAT_DATE),),
    ),
)
