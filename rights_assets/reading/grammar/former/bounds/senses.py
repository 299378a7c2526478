"""Which edge a mark is: ranges, periods, and the words such as "at least" that stand before or after it."""

from collections.abc import Callable

from msgspec.structs import replace

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.bounds.marks import BACK, FORWARD, SENSES, Mark, Marks, Sense, as_point
from rights_assets.reading.grammar.former.patterns import DROP, Rule
from rights_assets.reading.grammar.former.references.points import COMMENCEMENT, EXPIRY, Point
from rights_assets.rules.terms import Step


def _marks(limit: Marks | Point) -> Marks:
    return (Mark(point=limit),) if isinstance(limit, Point) else limit


def with_sense(sense: Sense, limit: object) -> Marks | None:
    """Give a sense to a date or to a mark that has none. Before a range, "within" and "from" add nothing."""
    if not isinstance(limit, tuple | Point):
        return None
    marks = _marks(limit)
    if len(marks) == 2:
        return marks if sense in (Sense.WITHIN, Sense.OPENS) else None
    return (replace(marks[0], sense=sense),) if marks[0].sense is Sense.BARE else None


def _always(sense: Sense) -> Callable[[Marks | Point], Marks | None]:
    return lambda limit: with_sense(sense, limit)


def _compared(word: str, limit: Marks | Point) -> Marks | None:
    return with_sense(SENSES[word], limit)


def _range(first: Marks | Point, second: Marks | Point) -> Marks | None:
    ends = _marks(first) + _marks(second)
    if len(ends) != 2 or any(end.sense is not Sense.BARE for end in ends):
        return None
    return tuple(replace(end, sense=Sense.RANGE) for end in ends)


def _from_until(first: Marks | Point, second: Marks | Point) -> Marks | None:
    """Two ends spelt out in full keep their order. Two figures that share their words may come in either."""
    ends = _range(first, second)
    if ends is None or not (ends[0].direction or ends[0].point):
        return ends
    return replace(ends[0], sense=Sense.OPENS), replace(ends[1], sense=Sense.CLOSES)


def _between(first: Marks | Point, second: Marks | Point) -> Marks | None:
    printed = all(isinstance(end, Point) and end.fixed for end in (first, second))
    return _from_until(first, second) if printed else _range(first, second)


def _straddle(first: Marks, second: Marks) -> Marks | None:
    return _range(first, second) if first[0].direction == -second[0].direction != 0 else None


def _outer_limits(first: Marks, second: Marks) -> Marks | None:
    plain = [(replace(marks[0], sense=Sense.BARE),) for marks in (first, second) if marks[0].sense is Sense.UNTIL]
    return _straddle(*plain) if len(plain) == 2 else None


def _allowed(marks: Marks) -> Marks | None:
    return with_sense(Sense.WITHIN, marks) if marks[0].direction == FORWARD else None


def _period(direction: int) -> Callable[[Step, Marks | Point], Marks | None]:
    def build(length: Step, limit: Marks | Point) -> Marks | None:
        point = as_point(_marks(limit))
        return (Mark(Sense.WITHIN, length, direction, point),) if point else None

    return build


def _verb(parsed_as: Point, kind: str) -> Callable[[Point | None], str | None]:
    """In "the window ends on 1 May", "ends" was taken for a date, and is the word that closes the window."""
    return lambda point: kind if point in (None, parsed_as) else None


_PERIOD = "WITHIN|DURING|in? (a? Span of)? a? <DURATION> (Claims|OPTION? Span)? COMMA?"


SENSE_RULES = (
    Rule(
        "the 14 days ending on",
        "MARK",
        f"{_PERIOD} (ENDING on|with|at? | (that|which RUN?)? UP_TO|UNTIL|CLOSES on|with|at?) <Limit>",
        _period(BACK),
    ),
    Rule("the 30 days beginning on", "MARK", f"{_PERIOD} STARTING on|with|from? <Limit>", _period(FORWARD)),
    Rule(
        "90 to 30 days before",
        "MARK",
        "STARTING? from|between? <Limit> OUT? to|minus|UNTIL|UP_TO <Limit>",
        _from_until,
    ),
    Rule("between two dates", "MARK", "between DATE_WORD? <Limit> COMMA? and DATE_WORD? <Limit>", _between),
    Rule("within 30 days before or 30 days after", "MARK", "WITHIN <MARK> or|and WITHIN? <MARK>", _straddle),
    Rule(
        "and ends on",
        "CLOSES",
        "(ENDING | (?<= and|COMMA|WILL|which|that|WINDOW|OPTION) <POINT>) (?= on|at|with? MARK|POINT)",
        _verb(EXPIRY, "CLOSES"),
    ),
    Rule(
        "the window begins on",
        "OPENS",
        "(STARTING | (?<= WILL|which|that|WINDOW|RENEW|OPTION|TERM|NOTICE) <POINT>) (?= on|at|with|from? MARK|POINT)",
        _verb(COMMENCEMENT, "OPENS"),
    ),
    Rule(
        "once 18 months have passed",
        "MARK",
        "<TIMES> <MARK>",
        lambda times, marks: with_sense(Sense.OPENS, marks) if times == 1 else None,
    ),
    Rule("at least 90 days before", "MARK", "(by|from|UNTIL)? <Comparison> by? Is a? <Limit>", _compared),
    Rule(
        "90 days before, at the latest",
        "MARK",
        "by|on? <Limit> COMMA? <LATEST|EARLIEST|AT_LEAST|AT_MOST> (?= STOP|COMMA|and|but|CLOSE | $)",
        lambda limit, word: _compared(word, limit),
    ),
    Rule("a range, at the latest", DROP, "MARK [LATEST] (?= STOP|COMMA)"),
    Rule("by 30 June", "MARK", "(by|DUE|LAST DATE_WORD | by|DUE) Is <Limit>", _always(Sense.CLOSES)),
    Rule("from delivery", "MARK", "OPENS? from <Limit>", _always(Sense.OPENS)),
    Rule(
        "two months from delivery in which to",
        "MARK",
        "HAVE|BE|SERVE|COLON PARTY? [<MARK>] COMMA?"
        " (?= to|for (?! plus? Limit|DURATION|DIGITS) | in|WITHIN|DURING which)",
        _allowed,
    ),
    Rule("up to 30 days before or up to 15 after", "MARK", "<MARK> or|and <MARK>", _outer_limits),
    Rule(
        "the six weeks after delivery are the time for notice",
        "MARK",
        "(^ | (?<= STOP)) <MARK> (?= BE|CONSTITUTES)",
        _allowed,
    ),
    Rule("before expiry", "MARK", "BEFORE (or on)? <Limit>", _always(Sense.BEFORE)),
    Rule("after delivery", "MARK", "AFTER <Limit>", _always(Sense.AFTER)),
    Rule(
        "one limit or another",
        "MARK",
        "MARK COMMA|OPEN? (WHICHEVER"
        " | or|SLASH ~NOTICE|CANCEL|MARK|unless|IF|COMMA|EARLY_END|PARTY|RENEW|TERM{0,5}? POINT|EVENT|WHICHEVER)",
        lambda: refusals.TWO_ANCHORS,
    ),
    Rule(
        "but not in August",
        "MARK",
        "MARK COMMA|OPEN? but|and|unless NOT DURING|in|on|WITHIN (?! MARK) | MARK COMMA? minus|unless LAST",
        lambda: refusals.STRAY_NEGATION,
    ),
)
