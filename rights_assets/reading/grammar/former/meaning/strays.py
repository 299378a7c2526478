"""Words in the notice wording that no rule has accounted for. Any that could be part of a time limit means refer."""

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.durations import in_months
from rights_assets.reading.grammar.former.meaning.edges import Bound
from rights_assets.reading.grammar.former.meaning.topics import Limit, Topic
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import Point
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal, Token
from rights_assets.rules.terms import Step

_COUNTS_SOMETHING_ELSE = Pattern(
    "Count|BLANK FURTHER? WORD|MATERIALS|MATTER|EVENT|AMOUNT",
    "DIGITS CLOSE | NUMBER of|RECEIPT|SERVE | DURATION RENEW|MATTER|INITIAL",
    "WITHIN a? Span|MARK | DUE MARK | LOSE | CLOSES IF|unless",
    "AT_LEAST|AT_MOST|MORE|LESS (AMOUNT|MATTER|GUARANTEE|MATERIALS|PAY|OBLIGED | WORD (?! as|WORD))",
    "AT_LEAST|AT_MOST|MORE|LESS Count|BLANK WORD|MATERIALS|MATTER|EVENT|of|AMOUNT",
)
_MISSING_FIGURE = (
    (Pattern("NOTICE _{0,16} [SCHEDULE]"), refusals.DEFINED_ELSEWHERE),
    (Pattern("[BLANK] _{0,3} MARK|NOTICE"), refusals.BLANK),
    (Pattern("ENOUGH _{0,3} MARK|NOTICE | NOTICE MARK COMMA as"), refusals.VAGUE),
    (Pattern("[AT_LEAST|AT_MOST|LATEST|Unit] _{0,3} MARK|NOTICE"), refusals.STRAY_FIGURE),
)
_SOMEONE_SPEAKS = Pattern("Claims|SpeaksUp|REQUEST|OPTION|WINDOW|SERVE|RECEIPT | PARTY|WORD MAY | on PARTY")
_OPENS_ON_AN_EVENT = Pattern("(?<= SERVE|Claims|ANY_TIME|only|and|but) AFTER ~which|CONDITIONS|COLON|MARK")
_TAKES_EFFECT = Pattern("(ACCEPTED|RUN|CANCEL TERM? on|at|of|as? | TERM|NOTICE of | TERM|WILL on|at) $")
_A_TERM = Pattern(
    "(^ | (?<= for|by|of|a|OPEN|COMMA|COLON|HAVE|BE|TERM|it|UP_TO|WORD|EXERCISE|CONTINUE|RENEW|OPTION|AFTER)) DURATION",
    "(?<! DURING|in|WITHIN) DURATION TERM (?! Way|ENDING|STARTING|which|that)",
)
_IN_ANOTHER_CLAUSE = Pattern("(IF | COMMA and|which) Elsewhere{0,8} WORD Elsewhere{0,8} $")
_THE_FIRST_TERM = Pattern("INITIAL (TERM of)? $", "^ ~Claims|MAY|OPTION* for a TERM of $")
_PART_OF_A_PERIOD = Pattern("LAST|ORDINAL|unless|OPENS $")

_ALWAYS = frozenset(("WHICHEVER", "VAGUE"))
_ONLY_BESIDE_A_MARK = frozenset(("NUMBER", "DIGITS", "between", "WITHIN", "OPENS", "CLOSES", "INSTEAD", "DUE"))
_NOT_IN_WORDS_OF_RENEWAL = frozenset(("BLANK", "UNITS", "VAGUE", "anniversary", "WHOLE_MONTH"))
_BESIDE = 2


def find_stray(statement: Phrase, limits: list[Limit], marks: list[Limit], bounds: list[Bound]) -> Refusal | None:
    """Once both edges are known, fewer words can be a third."""
    if bounds and all(bound.weak for bound in bounds):
        # "Before expiry" is the whole deadline only if nothing suggests that a figure is missing.
        for pattern, refusal in _MISSING_FIGURE:
            if found := pattern.find(statement):
                return refusal.at(found[0])
        if not _SOMEONE_SPEAKS.within(statement):
            return refusals.NO_DEADLINE.at(bounds[0].token)
    elif bounds:
        limits = [limit for limit in limits if not _IN_ANOTHER_CLAUSE.ends_at(statement, limit.index)]
    complete = len({bound.closes for bound in bounds if not bound.weak or len(bounds) == 2}) == 2
    for limit in limits:
        if limit.token.kind != "MARK" and _is_stray(statement, limit, marks, complete):
            cause = limit.token.value if isinstance(limit.token.value, Refusal) else refusals.STRAY_FIGURE
            return cause.at(limit.token)
    return None


def sets_a_day(token: Token) -> bool:
    """Whether this is a printed date or an anniversary, as opposed to a mere mention of expiry or delivery."""
    point = token.value
    return token.kind == "POINT" and (not isinstance(point, Point) or bool(point.fixed or point.steps))


def _is_stray(statement: Phrase, limit: Limit, marks: list[Limit], complete: bool) -> bool:
    kind, index = limit.token.kind, limit.index
    if _COUNTS_SOMETHING_ELSE.starts_at(statement, index) or _is_a_terms_length(statement, limit, complete):
        return False
    if kind in _ALWAYS and (marks or limit.topic is Topic.NOTICE):
        return True
    could_be_an_edge = limit.topic is Topic.NOTICE and not complete
    if kind == "AFTER":
        return could_be_an_edge and _OPENS_ON_AN_EVENT.starts_at(statement, index)
    if kind == "POINT":
        return could_be_an_edge and sets_a_day(limit.token) and not _TAKES_EFFECT.ends_at(statement, index)
    beside_mark = any(abs(mark.index - index) <= _BESIDE for mark in marks)
    if kind in _ONLY_BESIDE_A_MARK or (kind == "BLANK" and marks):
        return beside_mark and index > 0
    if complete:
        return beside_mark or (kind == "DURATION" and _PART_OF_A_PERIOD.ends_at(statement, index))
    return beside_mark or limit.topic is not Topic.RENEWAL or (bool(marks) and kind not in _NOT_IN_WORDS_OF_RENEWAL)


def _is_a_terms_length(statement: Phrase, limit: Limit, complete: bool) -> bool:
    length = limit.token.value
    if not (isinstance(length, Step) and in_months(length)) or _PART_OF_A_PERIOD.ends_at(statement, limit.index):
        return False
    of_a_renewal = limit.topic is Topic.RENEWAL and _A_TERM.starts_at(statement, limit.index)
    return complete or of_a_renewal or _THE_FIRST_TERM.ends_at(statement, limit.index)
