"""Each time limit in a statement: which edge its own words let it be, and whether it bears on the renewal notice.

These rules share the grammar's figures and dates but not its bounds, so that a cross-check is a second opinion.
"""

from collections.abc import Iterator
from enum import Enum, auto

from rights_assets.reading.grammar.anchors import EXPIRY, Point
from rights_assets.reading.grammar.patterns import DROP, Pattern, Rule
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Record, RenewalType, Step

OPENS, CLOSES = "opens", "closes"
_BACK, _FORWARD = -1, 1

_NOT = "NOT|CANNOT (BE|SERVE|EXERCISE|to){0,3}"
LIMIT_RULES = (
    Rule("(Monday to Friday)", DROP, "DURATION [OPEN WORD|to|minus|LETTER_UNIT{1,5} CLOSE]"),
    Rule("not less than", "AT_LEAST", f"{_NOT} LESS"),
    Rule("not more than", "AT_MOST", f"{_NOT} MORE"),
    Rule("not later than", "LATEST", f"{_NOT} LATER|AFTER"),
    Rule("not earlier than", "EARLIEST", f"{_NOT} EARLIER|BEFORE|UNTIL"),
    Rule(
        "by a date in a schedule",
        "VAGUE",
        "by|BEFORE|AFTER|UNTIL (DATE_WORD|WORD|in|of){0,5} [REFERENCE|SCHEDULE|EVENT]",
    ),
)


def _kinds(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_DIRECTIONS = {
    **dict.fromkeys(_kinds("BEFORE BEFOREHAND ENDING"), _BACK),
    **dict.fromkeys(_kinds("AFTER THEREAFTER STARTING from"), _FORWARD),
}
# The edge that a word marks, when the distance runs back from its date and when it runs forward.
_EDGES = {
    **dict.fromkeys(_kinds("AT_LEAST OR_MORE"), (CLOSES, OPENS)),
    "AT_MOST": (OPENS, CLOSES),
    **dict.fromkeys(_kinds("LATEST UNTIL UP_TO CLOSES DUE BEFORE by"), (CLOSES, CLOSES)),
    **dict.fromkeys(_kinds("EARLIEST OPENS STARTING AFTER"), (OPENS, OPENS)),
}
_PERIODS = _kinds("WITHIN DURING LAST in")
_RANGES = _kinds("between from and to minus ENDING")
_GLUE = _kinds("a DATE_WORD that which BE WILL on at of than COLON COMMA CLOSE")
_ASIDES = _kinds("and or but to minus UNTIL OPEN DURATION TERM WINDOW ELAPSED NOTICE SERVE PARTY RENEW DECLINE CANCEL")
_TO_THE_DIRECTION = _GLUE | _ASIDES | _kinds("AT_LEAST AT_MOST OR_MORE LATEST EARLIEST CLOSES")
_LOOSE = _kinds(
    "AT_LEAST AT_MOST LATEST EARLIEST MORE LESS EARLIER LATER WITHIN WHICHEVER EITHER_SIDE VAGUE BLANK INSTEAD VOID "
    "NOT CANNOT WHOLE_MONTH"
)

_RENEWAL = _kinds("RENEW OPTION EXERCISE DECLINE LENGTH EVERGREEN WINDOW")
_NOTICE = _RENEWAL | _kinds("NOTICE CANCEL")
_OTHER = _kinds("MATTER PAY FAULT NEGOTIATE AT_WILL")
_HARMLESS_NOT = Pattern("IF _{0,3} [NOT]")
_TIMES_THE_NOTICE = Pattern(
    "NOTICE|EXERCISE|WINDOW _{0,20} LATEST|EARLIEST|LATER|EARLIER|WITHIN|BLANK|VAGUE|WHOLE_MONTH|MONTH"
)
_THE_TERM = Pattern("TERM|RUN|CONTINUE|FOR_EVER")


class Bearing(Enum):
    NOTICE = auto()
    OTHER = auto()  # a cure period, a sell-off, a payment, the term itself
    DOUBTFUL = auto()


class TimeLimit(Record, frozen=True):
    """`figure` is its own duration or date. It `may_be` any one of these edges or, as a `period`, must be both."""

    figure: Token
    last: Token
    may_be: tuple[tuple[str, Point], ...]
    period: bool
    bearing: Bearing


class _Found(Record, frozen=True):
    first: int
    figure: int
    last: int
    may_be: tuple[tuple[str, Point], ...] = ()
    period: bool = False


def time_limits(statement: Phrase, kind: RenewalType) -> Iterator[TimeLimit]:
    tokens = statement.tokens
    found: list[_Found] = []
    for index, token in enumerate(tokens):
        if token.kind == "DURATION":
            limit = _from_duration(tokens, index)
        else:
            limit = _from_date(tokens, index) if token.kind == "POINT" else None
        if limit and not (found and _belongs_to(tokens, limit, found[-1])):
            found.append(limit)
    spoken_for = {index for limit in found for index in range(limit.first, limit.last + 1)}
    harmless = _HARMLESS_NOT.find(statement)
    loose = [
        _Found(index, index, index)
        for index, token in enumerate(tokens)
        if token.kind in _LOOSE and index not in spoken_for and token not in harmless
    ]
    for limit in found + (loose if found or _TIMES_THE_NOTICE.within(statement) else []):
        yield TimeLimit(
            tokens[limit.figure], tokens[limit.last], limit.may_be, limit.period, _bearing(statement, limit, kind)
        )


def _belongs_to(tokens: list[Token], limit: _Found, previous: _Found) -> bool:
    """In "60 days before expiry", "before expiry" is no limit of its own."""
    return limit.figure <= previous.last and tokens[limit.first].kind in _DIRECTIONS


def _skip(tokens: list[Token], index: int, kinds: frozenset[str], way: int = 1) -> int:
    while _kind(tokens, index) in kinds:
        index += way
    return index


def _kind(tokens: list[Token], index: int) -> str:
    return tokens[index].kind if 0 <= index < len(tokens) else ""


def _from_date(tokens: list[Token], index: int) -> _Found | None:
    first = _skip(tokens, index - 1, _GLUE, _BACK)
    word, point = _kind(tokens, first), tokens[index].value
    ranged = word in _RANGES and (word in ("between", "from") or _kind(tokens, first - 1) == "POINT")
    if not ranged and word not in _EDGES:
        return None
    edges = (OPENS, CLOSES) if ranged else _EDGES[word][:1]
    return _Found(first, index, index, tuple((edge, point) for edge in edges if isinstance(point, Point)))


def _from_duration(tokens: list[Token], index: int) -> _Found | None:
    first = _skip(tokens, index - 1, _GLUE | {"TERM", "WINDOW"}, _BACK)
    word, step = _kind(tokens, first), tokens[index].value
    direction, base, last = _measured_from(tokens, index, word)
    if _kind(tokens, index + 1) in ("AT_LEAST", "AT_MOST", "OR_MORE") and _kind(tokens, index + 2) != "DURATION":
        first, word = index, tokens[index + 1].kind
    elif word not in _EDGES and word not in _PERIODS:
        first = index
    starts_a_range = any(token.kind == "DURATION" for token in tokens[index + 1 : index + 4])
    if not (direction or starts_a_range) and first == index and _kind(tokens, index + 1) != "NOTICE":
        return None
    if not (base and isinstance(step, Step)):
        return _Found(first, index, last)
    far = base.moved(step, direction)
    if word in _PERIODS:
        opens, closes = (far, base) if direction == _BACK else (base, far)
        return _Found(first, index, last, ((OPENS, opens), (CLOSES, closes)), period=True)
    edges: tuple[str, ...] = (CLOSES,) if direction == _BACK else ()
    if word in _EDGES:
        edges = (_EDGES[word][direction == _FORWARD],)
    elif word in _RANGES or _kind(tokens, index + 1) in _RANGES:
        edges = (OPENS, CLOSES)
    return _Found(first, index, last, tuple((edge, far) for edge in edges))


def _measured_from(tokens: list[Token], index: int, word_before: str) -> tuple[int, Point | None, int]:
    """Which way a duration runs, from what date, and where the words that say so end."""
    if word_before == "LAST" and _kind(tokens, index + 1) == "of":
        term = _skip(tokens, index + 2, _kinds("INITIAL that"))
        return _BACK, EXPIRY if _kind(tokens, term) == "TERM" else None, min(term, len(tokens) - 1)
    at = _skip(tokens, index + 1, _TO_THE_DIRECTION)
    if _kind(tokens, at) in ("BEFORE", "BEFOREHAND") and _kind(tokens, at + 1) == "NOTICE":  # 60 days' prior notice
        onward = _skip(tokens, at + 1, _TO_THE_DIRECTION)
        at = onward if _kind(tokens, onward) in _DIRECTIONS else at
    direction = _DIRECTIONS.get(_kind(tokens, at), 0)
    if not direction:
        return 0, None, index
    target = _skip(tokens, at + 1, _GLUE | {"to"})
    if _kind(tokens, target) in ("and", "but"):  # the next limit's date serves for both
        target = _skip(tokens, target, _TO_THE_DIRECTION | {"BEFORE", "AFTER"})
    if _kind(tokens, target) == "DURATION":
        inner, base, last = _measured_from(tokens, target, "")
        step = tokens[target].value
        return direction, base.moved(step, inner) if base and isinstance(step, Step) else None, last
    refers_back = tokens[at].kind == "THEREAFTER" or _kind(tokens, target) == "it"
    if refers_back or (tokens[at].kind == "BEFOREHAND" and _kind(tokens, target) != "POINT"):
        return direction, _only_date(tokens[:index]), at
    point = tokens[target].value if _kind(tokens, target) == "POINT" else None
    if not isinstance(point, Point) or (tokens[at].kind == "from" and point == EXPIRY):  # which may mean either way
        return direction, None, at
    return direction, point, target


def _only_date(tokens: list[Token]) -> Point | None:
    """What "thereafter" refers to, where there is no choice."""
    dates = [token.value for token in tokens if token.kind in ("POINT", "EVENT")]
    return dates[0] if len(set(dates)) == 1 and isinstance(dates[0], Point) else None


def _bearing(statement: Phrase, limit: _Found, kind: RenewalType) -> Bearing:
    kinds = [token.kind for token in statement.tokens]
    if _NOTICE.isdisjoint(kinds):
        plainly_other = _OTHER.intersection(kinds) or (_THE_TERM.within(statement) and not limit.period)
        return Bearing.OTHER if plainly_other else Bearing.DOUBTFUL
    ends_it_early = "CANCEL" in kinds and (kind is RenewalType.OPTION or not limit.may_be)
    if _RENEWAL.isdisjoint(kinds) and (_OTHER.intersection(kinds) or ends_it_early):
        return Bearing.OTHER
    if kinds[limit.figure] not in _LOOSE and _dates_the_term(kinds, limit):
        return Bearing.OTHER
    subject = max((index for index in range(limit.figure) if kinds[index] in _NOTICE), default=None)
    own_start, own_end = _part(kinds, limit.figure, limit.last)
    governing = kinds if subject is None else kinds[_part(kinds, subject, subject)[0] : own_end]
    if _OTHER.isdisjoint(governing):
        return Bearing.NOTICE
    own = kinds[own_start:own_end]
    return Bearing.OTHER if _OTHER.intersection(own) and _NOTICE.isdisjoint(own) else Bearing.DOUBTFUL


def _dates_the_term(kinds: list[str], limit: _Found) -> bool:
    """ "The term is three years from delivery and then renews": no bound word, and no one has yet been asked to act."""
    earlier = set(kinds[: limit.figure])
    unbounded = limit.first == limit.figure or (kinds[limit.first] == "from" and kinds[limit.figure] == "POINT")
    forward = not {"BEFORE", "BEFOREHAND", "NOTICE"}.intersection(kinds[limit.figure : limit.last + 2])
    return unbounded and forward and "TERM" in earlier and earlier.isdisjoint(_RENEWAL | {"NOTICE", "MAY", "between"})


def _part(kinds: list[str], first: int, last: int) -> tuple[int, int]:
    """The stretch between commas that holds these tokens."""
    commas = [index for index, kind in enumerate(kinds) if kind == "COMMA"]
    return (
        max((index for index in commas if index < first), default=0),
        min((index for index in commas if index > last), default=len(kinds)),
    )
