"""A distance from a date, such as "90 days before expiry", whether or not the date is one that the register holds."""

from functools import partial

from msgspec.structs import replace

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.bounds.marks import BACK, FOLLOWS_NOTICE, FORWARD, SENSES, Mark, Marks, Sense
from rights_assets.reading.grammar.former.patterns import Rule
from rights_assets.reading.grammar.former.references.points import COMMENCEMENT, EXPIRY, THAT_DATE, Point
from rights_assets.reading.grammar.former.tokens import Refusal
from rights_assets.rules.terms import Anchor, Step


def _towards(direction: int, distance: Step, point: Point | None = None) -> Marks:
    return (Mark(Sense.BARE, distance, direction, point),)


def _compared(direction: int, distance: Step, word: str | None, point: Point | None = None) -> Marks:
    return (Mark(SENSES[word] if word else Sense.BARE, distance, direction, point),)


def _from_date(direction: int, point: Point, word: str | None, distance: Step) -> Marks:
    return _compared(direction, distance, word, point)


def _notice_of(length: Step) -> Marks:
    return (Mark(Sense.BARE, length, of_notice=True),)


def _unknown(name: str, source: str, refusal: Refusal) -> Rule:
    point = Point(Anchor.UNDETERMINED, unknown=refusal)
    return Rule(
        name, "MARK", source, lambda distance, before=None: _towards(BACK if before else FORWARD, distance, point)
    )


def _completed(direction: int, marks: Marks, point: Point = THAT_DATE) -> Marks | None:
    return None if marks[0].direction else (replace(marks[0], direction=direction, point=point),)


DISTANCE_RULES = (
    Rule("expiry plus 30 days", "MARK", "<POINT> plus <DURATION>", lambda point, step: _towards(FORWARD, step, point)),
    Rule(
        "expiry - 30 days", "MARK", "<POINT> minus <DURATION> (?! Way)", lambda point, step: _towards(BACK, step, point)
    ),
    Rule("to plus 15 months", "MARK", "(?<= MARK to|and|UNTIL) plus <DURATION>", partial(_towards, FORWARD)),
    Rule(
        "once the licence has run for nine months",
        "MARK",
        "TERM|it RUNNING_FOR <DURATION>",
        partial(_towards, FORWARD, point=COMMENCEMENT),
    ),
    Rule(
        "six months into the term",
        "MARK",
        "<DURATION> into INITIAL? TERM (?! AFTER|BEFORE)",
        partial(_towards, FORWARD, point=COMMENCEMENT),
    ),
    Rule(
        "precedes expiry by 90 days",
        "MARK",
        "BEFORE <POINT> by (a TERM of?)? <Comparison>? <DURATION>",
        partial(_from_date, BACK),
    ),
    Rule(
        "follows delivery by 90 days", "MARK", "AFTER <POINT> by <Comparison>? <DURATION>", partial(_from_date, FORWARD)
    ),
    Rule(
        "and by at least 30 days",
        "MARK",
        "MARK COMMA? and|but|or? by? [<Comparison> <DURATION>] Pause (?! COMMA Way)",
        lambda word, step: _compared(0, step, word),
    ),
    Rule(
        "eight months of the term remain",
        "MARK",
        "<DURATION> COMMA? (BE? REMAIN{1,2} (of|in|on INITIAL? TERM)? (?! BEFORE)"
        " | of INITIAL? TERM BE|WILL? REMAIN{1,2})",
        partial(_towards, BACK, point=EXPIRY),
    ),
    Rule(
        "90 days before expiry",
        "MARK",
        "<DURATION> <Size>? Span|REMAIN? (BEFOREHAND? BEFORE to|of|COMMA? | BEFOREHAND of|to) <POINT>",
        partial(_compared, BACK),
    ),
    Rule(
        "90 days after delivery",
        "MARK",
        "<DURATION> <Size>? Span? ELAPSED? AFTER to|of|COMMA? <POINT>",
        partial(_compared, FORWARD),
    ),
    Rule(
        "90 days from delivery",
        "MARK",
        "<DURATION> Span? ELAPSED? from|EARLIEST <POINT>",
        lambda step, point: _towards(0 if point == EXPIRY else FORWARD, step, point),
    ),
    Rule("30 days of expiry", "MARK", "<DURATION> of <POINT>", partial(_towards, 0)),
    Rule(
        "six weeks to the end of the term",
        "MARK",
        "(?<= of|Size|COLON) <DURATION> to|UNTIL <POINT>",
        lambda step, point: _towards(BACK, step, point) if point == EXPIRY else None,
    ),
    Rule(
        "90 days beforehand",
        "MARK",
        "<DURATION> BEFOREHAND (?! NOTICE)",
        lambda step: (Mark(Sense.BARE, step, BACK, THAT_DATE, vague=True),),
    ),
    _unknown("within ten days thereafter", "(?<= WITHIN) (?<! and WITHIN) <DURATION> THEREAFTER", FOLLOWS_NOTICE),
    Rule("90 days thereafter", "MARK", "<DURATION> THEREAFTER", partial(_towards, FORWARD, point=THAT_DATE)),
    Rule("until nine months have passed", "MARK", "<DURATION> ELAPSED Pause", partial(_towards, FORWARD)),
    _unknown("90 days' notice after an event", "<DURATION> (?= NOTICE AFTER|BEFORE (?! POINT))", refusals.UNKNOWN_DATE),
    Rule(
        "90 days' notice",
        "MARK",
        "<DURATION> (?= (a|BEFORE|BEFOREHAND|RENEW|CANCEL|DECLINE|WORD){0,3} NOTICE)",
        _notice_of,
    ),
    Rule("90 days of notice", "MARK", "(?<! WITHIN) <DURATION> (?= of BEFORE|BEFOREHAND? NOTICE)", _notice_of),
    Rule(
        "notice of 90 days",
        "MARK",
        "NOTICE TERM? (to PARTY)? of|COLON|BE Comparison? [<DURATION>] (?! BEFORE|AFTER|from|of)",
        _notice_of,
    ),
    Rule("90 days before, and", "MARK", "<DURATION> BEFORE (Pause | (?= Joiner|OPEN|Size))", partial(_towards, BACK)),
    Rule("90 days after, and", "MARK", "<DURATION> AFTER (Pause | (?= Joiner|OPEN|Size))", partial(_towards, FORWARD)),
    _unknown("days after a notice", "Away Something{0,3}? RECEIPT|Claims|SERVE|REQUEST", FOLLOWS_NOTICE),
    _unknown("days after an event", "Away Something{0,8}? EVENT|PAY|CALENDAR_PERIOD", refusals.NOT_IN_REGISTER),
    _unknown("days before a date in a schedule", "Away Something{0,8}? SCHEDULE|REFERENCE", refusals.DEFINED_ELSEWHERE),
    _unknown("days before a blank", "Away BLANK", refusals.BLANK),
    _unknown("days before something else", "<DURATION> Span? (<BEFORE> | AFTER|from)", refusals.UNKNOWN_DATE),
    _unknown(
        "within ten days", "(?<= WITHIN) <DURATION> (?! of|Span|and|to|ENDING|STARTING|COMMA|but|OPEN)", FOLLOWS_NOTICE
    ),
)

ELLIPSIS_RULES = (
    Rule(
        "two months at the least, and", "MARK", "<DURATION> <Size> (?= COMMA|and|but|OPEN|CLOSE)", partial(_compared, 0)
    ),
    Rule("and not more than 90 days, before", "MARK", "<DURATION> (?= COMMA|CLOSE{1,2} Way)", partial(_towards, 0)),
    Rule(
        "60 days and not more than 90 days before",
        "MARK",
        "<DURATION> (?= COMMA|OPEN|CLOSE{0,2} Joiner{0,2} COMMA?"
        " (Comparison | (?<= and) POINT|ENDING|BEFORE)? Is MARK)",
        partial(_towards, 0),
    ),
    Rule(
        "more than 90 days, and late if less than 60",
        "MARK",
        "Comparison [<DURATION>] (?= COMMA? and|or|but ~MARK|DURATION|BEFORE|AFTER{1,6} MARK)",
        partial(_towards, 0),
    ),
    Rule("90 days, before expiry", "MARK", "<MARK> COMMA|CLOSE{1,2} BEFORE <POINT>", partial(_completed, BACK)),
    Rule("90 days, after delivery", "MARK", "<MARK> COMMA|CLOSE{1,2} AFTER|from <POINT>", partial(_completed, FORWARD)),
    Rule("24 months, thereafter", "MARK", "<MARK> COMMA|CLOSE{1,2} THEREAFTER", partial(_completed, FORWARD)),
)
