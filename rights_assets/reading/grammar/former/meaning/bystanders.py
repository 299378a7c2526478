"""Once a clause plainly says "notice N days before expiry", its other time limits are about something else.

The exceptions are those that could be the window's other edge or a rival deadline, and they stay in.
"""

from rights_assets.reading.grammar.former.bounds.marks import BACK, FORWARD, Mark, Sense, marks_in
from rights_assets.reading.grammar.former.meaning.topics import Limit, Topic
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import EXPIRY
from rights_assets.reading.grammar.former.tokens import Phrase
from rights_assets.rules.terms import Anchor

_CHAINED = 3
_SETS_THE_WINDOW = Pattern("WINDOW|VOID|DUE|CLOSES|OPENS|LOSE|INSTEAD|REPLACED|STAYS_OPEN")
_OTHER_BUSINESS = Pattern("FAULT|AT_WILL|MATTER|PAY")
_ANOTHER_ACT = Pattern("WILL (COMMA? MARK COMMA?)? NOT? BE? WORD|MATTER|RUN|CONTINUE")
_FOLLOWS_FROM_IT = Pattern(
    "^ IF|AFTER|on|FAILING ~NOT|FAILING|COMMA{0,6} SpeaksUp|EXERCISE (?! _* MAY _{0,8} RENEW|EXERCISE)"
)
_GOES_ON_TO = Pattern(
    "COMMA and (?= _{0,12} WILL|MAY) (?! _{0,40} Claims|DECLINE|WINDOW|VOID|SERVE|RECEIPT|ACCEPTED|LOSE|OPTION)",
    "COMMA and _{0,6} MAY CANCEL",
)
_CHOOSES = Pattern("Claims|SpeaksUp|MAY|WISH | OPTION (?! UNIT|TERM) | it _{0,3} SERVE|RECEIPT | SERVE it")
_A_TERM_OF = Pattern("(?<! NOTICE|EXERCISE|OPTION) TERM of $")
_LENT_A_DATE = Pattern("MARK ~unless|MARK|IF|CLOSE{0,12} Limit")


def plain_limit(limits: list[Limit]) -> Limit | None:
    """The first limit on a notice that is a printed date, or a figure counted back from the end of the term."""
    of_notice = False
    for limit in limits:
        for mark in marks_in(limit.token) if limit.topic is Topic.NOTICE else ():
            if _is_plain(mark) or (of_notice and mark.sense is Sense.BEFORE and mark.point == EXPIRY):
                return limit
            of_notice = mark.of_notice
    return None


def _is_plain(mark: Mark) -> bool:
    if mark.point is None:
        return False
    if mark.point.fixed:
        return mark.sense is Sense.CLOSES
    return bool(mark.distance) and mark.direction == BACK and mark.point.anchor is Anchor.EXPIRATION


def without_bystanders(statement: Phrase, limits: list[Limit]) -> list[Limit]:
    counted_back = [limit.index for limit in limits if any(map(_counts_back, marks_in(limit.token)))]
    if (
        not (counted_back or plain_limit(limits))
        and _FOLLOWS_FROM_IT.within(statement)
        and not _SETS_THE_WINDOW.within(statement)
    ):
        return [limit for limit in limits if any(map(_could_open, marks_in(limit.token)))]
    if (plain := plain_limit(limits)) and (sequel := _GOES_ON_TO.find(statement.part(plain.index))):
        limits = [limit for limit in limits if limit.token.start < sequel[0].start]
    return [
        limit
        for limit in limits
        if any(abs(limit.index - index) <= _CHAINED for index in counted_back) or not _stands_by(statement, limit)
    ]


def _counts_back(mark: Mark) -> bool:
    return bool(mark.distance and mark.direction == BACK and mark.point and not mark.vague)


def _stands_by(statement: Phrase, limit: Limit) -> bool:
    marks = marks_in(limit.token)
    if not marks:
        return False
    if marks[-1].of_notice and not _LENT_A_DATE.starts_at(statement, limit.index):
        return _OTHER_BUSINESS.within(statement)
    if limit.topic is Topic.NOTICE and _CHOOSES.within(statement):
        return _A_TERM_OF.ends_at(statement, limit.index) and all(map(_is_a_span, marks))
    if not _CHOOSES.within(statement):
        apart = _ANOTHER_ACT.within(statement) and not _SETS_THE_WINDOW.within(statement)
        return apart and not any(map(_could_open, marks))
    return all(map(_is_a_span, marks))


def _could_open(mark: Mark) -> bool:
    return mark.direction != FORWARD and mark.sense not in (Sense.AT_LEAST, Sense.CLOSES, Sense.BEFORE)


def _is_a_span(mark: Mark) -> bool:
    """As in "for two years from launch"."""
    return mark.direction == FORWARD and mark.sense in (Sense.BARE, Sense.WITHIN) and mark.point != EXPIRY
