"""The edges that one statement sets on a notice, provided that every figure in it is accounted for."""

from rights_assets.reading.grammar import refusals
from rights_assets.reading.grammar.bounds.marks import BACK, Mark, Sense
from rights_assets.reading.grammar.bounds.senses import with_sense
from rights_assets.reading.grammar.durations import in_months
from rights_assets.reading.grammar.meaning.completion import Setting
from rights_assets.reading.grammar.meaning.edges import Bound, bounds_of
from rights_assets.reading.grammar.meaning.topics import Limit, Topic
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.references.points import EXPIRY, Point
from rights_assets.reading.grammar.tokens import Phrase, Refusal, Token
from rights_assets.rules.terms import Step

_DISTANT_SENSES = {
    **dict.fromkeys(("EARLIEST", "OPENS"), Sense.OPENS),
    **dict.fromkeys(("LATEST", "CLOSES", "DUE", "LOSE"), Sense.CLOSES),
}
_BEFORE_A_MARK = Pattern("MARK (COMMA|and|but|OPEN|or){0,2} MARK")
_AFTER_A_MARK = Pattern("(MARK (COMMA|and|but|OPEN){0,2} | ANY_TIME) $")
_SAYS_WHAT_ENDS = Pattern("DECLINE TERM? $")
_THE_RENEWAL_RUNS = Pattern("(RENEW _{0,3} for a? FURTHER? TERM of?) $")
_JUST_RENEWED = Pattern("RENEW|LENGTH _{0,3} $")
_TAKES_EFFECT = Pattern("(ACCEPTED|RUN|CANCEL TERM? on|at|of|as? | TERM|NOTICE of | TERM|WILL on|at) $")
_NO_PART_OF_A_LIMIT = Pattern(
    "Count|BLANK FURTHER? WORD|MATERIALS|MATTER|EVENT|AMOUNT",
    "DIGITS CLOSE | NUMBER of|RECEIPT|SERVE | DURATION RENEW|MATTER",
    "WITHIN a? Span|MARK | DUE MARK | LOSE | CLOSES IF|unless",
    "AT_LEAST|AT_MOST|MORE|LESS (AMOUNT|MATTER|GUARANTEE|MATERIALS|PAY|OBLIGED | WORD (?! as|WORD))",
    "AT_LEAST|AT_MOST|MORE|LESS Count WORD|MATERIALS|MATTER|EVENT|of",
)
_MISSING_FIGURE = (
    (Pattern("NOTICE _{0,16} [SCHEDULE]"), refusals.DEFINED_ELSEWHERE),
    (Pattern("[BLANK] _{0,3} MARK|NOTICE"), refusals.BLANK),
    (Pattern("ENOUGH _{0,3} MARK|NOTICE | NOTICE MARK COMMA as"), refusals.VAGUE),
    (Pattern("[AT_LEAST|AT_MOST|LATEST|UNIT|UNITS] _{0,3} MARK|NOTICE"), refusals.STRAY_FIGURE),
)
_OPENS_ON_AN_EVENT = Pattern("(?<= SERVE|NOTICE|ANY_TIME|only|and|but|EXERCISE) AFTER ~which|CONDITIONS|COLON|MARK")
_INTRODUCES_A_TERM = Pattern(
    "for|by|of|a|OPEN|COMMA|COLON|HAVE|BE|TERM|it|UP_TO|WORD|EXERCISE|CONTINUE|RENEW|OPTION|AFTER $ | ^ $"
)
_A_TERM = Pattern("(?<! DURING|in|WITHIN) DURATION TERM (?! Way|ENDING|STARTING|which|that)")
_PART_OF_A_PERIOD = Pattern("LAST|ORDINAL|unless $")
_FIRST_TERM = Pattern("INITIAL (TERM of)? $")
_ALWAYS_STRAY = frozenset(("WHICHEVER", "VAGUE"))
_STRAY_BESIDE_A_MARK = frozenset(("NUMBER", "DIGITS", "between", "WITHIN", "OPENS", "CLOSES", "INSTEAD", "DUE"))
_STRAY_AFTER_NOTICE = frozenset(("BLANK", "UNITS", "VAGUE", "anniversary", "WHOLE_MONTH"))


def read_statement(statement: Phrase, limits: list[Limit], setting: Setting) -> list[Bound] | Refusal:
    limits = _joined(limits)
    marks = [limit for limit in limits if limit.token.kind == "MARK" and not _is_aside(statement, limit)]
    bounds = bounds_of(statement, marks, setting)
    if isinstance(bounds, Refusal):
        return bounds
    if bounds and all(bound.weak for bound in bounds):
        # "Before expiry" is the whole deadline only if nothing suggests that a figure is missing.
        for pattern, refusal in _MISSING_FIGURE:
            if found := pattern.find(statement):
                return refusal.at(found[0])
    complete = len({bound.closes for bound in bounds if not bound.weak or len(bounds) == 2}) == 2
    for limit in limits:
        if limit.token.kind != "MARK" and _is_stray(statement, limit, marks, complete):
            cause = limit.token.value if isinstance(limit.token.value, Refusal) else refusals.STRAY_FIGURE
            return cause.at(limit.token)
    return bounds


def _joined(limits: list[Limit]) -> list[Limit]:
    """In "the earliest we can accept it is four months before", the first word belongs to the mark."""
    joined: list[Limit] = []
    for limit in limits:
        pair = (joined[-1].token, limit.token) if joined else ()
        word = next((token for token in pair if token.kind in _DISTANT_SENSES), None)
        mark = next(
            (token for token in pair if token.kind == "MARK" or (token is limit.token and _sets_a_day(token))), None
        )
        leads = word is not None and (word is pair[0] or limit is limits[-1])
        if word and mark and leads and (marks := with_sense(_DISTANT_SENSES[word.kind], mark.value)):
            placed = limit if mark is limit.token else joined[-1]
            joined[-1] = Limit(Token("MARK", pair[0].start, pair[1].end, marks), placed.index, Topic.NOTICE)
        else:
            joined.append(limit)
    return joined


def _sets_a_day(token: Token) -> bool:
    """Whether this is a printed date or an anniversary, as opposed to a mere mention of expiry or delivery."""
    point = token.value
    return token.kind == "POINT" and (not isinstance(point, Point) or bool(point.fixed or point.steps))


def _is_aside(statement: Phrase, limit: Limit) -> bool:
    """Whether the mark says when a term runs, as in "extend until 2031", and not when to ask for one."""
    if isinstance(limit.token.value, Refusal) or (
        limit.topic is Topic.NOTICE and not _SAYS_WHAT_ENDS.ends_at(statement, limit.index)
    ):
        return False
    if _BEFORE_A_MARK.starts_at(statement, limit.index) or _AFTER_A_MARK.ends_at(statement, limit.index):
        return False
    mark: Mark = limit.token.value[0]
    if _THE_RENEWAL_RUNS.ends_at(statement, limit.index) and mark.direction != BACK and not mark.of_notice:
        return True
    if mark.direction == BACK or mark.of_notice or len(limit.token.value) > 1:
        return False
    if mark.distance:
        of_a_term = mark.point is not None and (
            bool(mark.point.fixed) or mark.point == EXPIRY or mark.point.effective or bool(mark.point.unknown)
        )
        return (of_a_term and mark.sense is Sense.BARE) or (
            mark.point == EXPIRY and mark.sense in (Sense.AT_MOST, Sense.UNTIL)
        )
    sets_a_day = mark.point and mark.point.steps and statement.has("MAY")
    if sets_a_day and not _JUST_RENEWED.ends_at(statement, limit.index):
        return False
    return mark.sense in (Sense.OPENS, Sense.AFTER, Sense.UNTIL)


def _is_stray(statement: Phrase, limit: Limit, marks: list[Limit], complete: bool) -> bool:
    """Whether a word that no rule has accounted for could be part of a time limit on the notice."""
    kind, value = limit.token.kind, limit.token.value
    if _NO_PART_OF_A_LIMIT.starts_at(statement, limit.index):
        return False
    if kind in _ALWAYS_STRAY and (marks or limit.topic is Topic.NOTICE):
        return True
    beside_mark = any(abs(mark.index - limit.index) <= 2 for mark in marks)
    if kind == "AFTER":
        return not complete and limit.topic is Topic.NOTICE and _OPENS_ON_AN_EVENT.starts_at(statement, limit.index)
    if kind == "POINT":
        return (
            _sets_a_day(limit.token)
            and limit.topic is Topic.NOTICE
            and not complete
            and not _TAKES_EFFECT.ends_at(statement, limit.index)
        )
    if kind in _STRAY_BESIDE_A_MARK or (kind == "BLANK" and marks):
        return beside_mark and limit.index > 0
    if isinstance(value, Step) and in_months(value) and not _PART_OF_A_PERIOD.ends_at(statement, limit.index):
        could_be_a_term = _INTRODUCES_A_TERM.ends_at(statement, limit.index) or _A_TERM.starts_at(
            statement, limit.index
        )
        if (
            complete
            or (could_be_a_term and limit.topic is Topic.RENEWAL)
            or _FIRST_TERM.ends_at(statement, limit.index)
        ):
            return False
    if complete:
        return beside_mark or (kind == "DURATION" and _PART_OF_A_PERIOD.ends_at(statement, limit.index))
    return beside_mark or limit.topic is not Topic.RENEWAL or (bool(marks) and kind not in _STRAY_AFTER_NOTICE)
