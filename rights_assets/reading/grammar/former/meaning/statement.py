"""The edges that one statement sets on a notice, provided that every figure in it is accounted for."""

from rights_assets.reading.grammar.former.bounds.marks import BACK, Sense, marks_in
from rights_assets.reading.grammar.former.bounds.senses import with_sense
from rights_assets.reading.grammar.former.meaning.completion import Setting
from rights_assets.reading.grammar.former.meaning.edges import Bound, bounds_of
from rights_assets.reading.grammar.former.meaning.strays import find_stray, sets_a_day
from rights_assets.reading.grammar.former.meaning.topics import Limit, Topic
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import EXPIRY, Point
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal, Token

_DISTANT_SENSES = {
    **dict.fromkeys(("EARLIEST", "OPENS"), Sense.OPENS),
    **dict.fromkeys(("LATEST", "CLOSES", "DUE", "LOSE"), Sense.CLOSES),
}
_BEFORE_A_MARK = Pattern("MARK COMMA|and|but|OPEN|or{0,2} MARK")
_AFTER_A_MARK = Pattern("(MARK (COMMA|and|but|or|OPEN{0,2} | and WORD{1,2}) | ANY_TIME) $")
_SAYS_WHAT_ENDS = Pattern("DECLINE TERM? $")
_THE_RENEWAL_RUNS = Pattern("RENEW _{0,3} for a? FURTHER? TERM of? $")
_JUST_RENEWED = Pattern("More _{0,3} $")
_A_YEAR = 364


def read_statement(statement: Phrase, limits: list[Limit], setting: Setting) -> list[Bound] | Refusal:
    limits = _joined(limits)
    marks = [limit for limit in limits if limit.token.kind == "MARK" and not _is_aside(statement, limit)]
    bounds = bounds_of(statement, marks, setting)
    return bounds if isinstance(bounds, Refusal) else find_stray(statement, limits, marks, bounds) or bounds


def _joined(limits: list[Limit]) -> list[Limit]:
    """In "the earliest we can accept it is four months before", the first word belongs to the mark."""
    joined: list[Limit] = []
    for limit in limits:
        earlier = joined[-1] if joined else None
        whole = earlier and _join(earlier, limit)
        if earlier and not whole and limit is limits[-1] and earlier.token.kind == "MARK":
            whole = _join(limit, earlier)
        if whole:
            joined.pop()
        joined.append(whole or limit)
    return joined


def _join(word: Limit, day: Limit) -> Limit | None:
    sense = _DISTANT_SENSES.get(word.token.kind)
    if sense is None or not (day.token.kind == "MARK" or sets_a_day(day.token)):
        return None
    marks = with_sense(sense, day.token.value)
    start, end = min(word.token.start, day.token.start), max(word.token.end, day.token.end)
    return Limit(Token("MARK", start, end, marks), day.index, Topic.NOTICE) if marks else None


def _is_aside(statement: Phrase, limit: Limit) -> bool:
    """Whether the mark says when a term runs, as in "extend until 2031", and not when to ask for one."""
    marks, index = marks_in(limit.token), limit.index
    on_the_notice = limit.topic is Topic.NOTICE and not _SAYS_WHAT_ENDS.ends_at(statement, index)
    in_a_chain = _BEFORE_A_MARK.starts_at(statement, index) or _AFTER_A_MARK.ends_at(statement, index)
    if not marks or on_the_notice or in_a_chain or marks[0].direction == BACK or marks[0].of_notice:
        return False
    if _THE_RENEWAL_RUNS.ends_at(statement, index):
        return True
    if len(marks) > 1:
        first, last = (mark.point and mark.point.fixed for mark in marks)
        return bool(first and last and (last - first).days >= _A_YEAR and _JUST_RENEWED.ends_at(statement, index))
    mark = marks[0]
    if mark.distance:
        return mark.point is not None and _measures_a_term(mark.sense, mark.point)
    if mark.point and mark.point.steps and statement.has("MAY") and not _JUST_RENEWED.ends_at(statement, index):
        return False
    return mark.sense in (Sense.OPENS, Sense.AFTER, Sense.UNTIL)


def _measures_a_term(sense: Sense, start: Point) -> bool:
    if start == EXPIRY:
        return sense in (Sense.BARE, Sense.AT_MOST, Sense.UNTIL)
    return sense is Sense.BARE and bool(start.fixed or start.effective or start.unknown)
