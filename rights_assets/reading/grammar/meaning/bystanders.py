"""Once a clause plainly says "notice N days before expiry", its other time limits are about something else.

The exceptions are those that could be the window's other edge or a rival deadline, and they stay in.
"""

from rights_assets.reading.grammar.bounds.marks import BACK, FORWARD, Mark, Sense, marks_in
from rights_assets.reading.grammar.meaning.topics import Limit, Topic
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.references.points import EXPIRY, Point
from rights_assets.reading.grammar.tokens import Phrase
from rights_assets.rules.terms import Anchor

_CHAINED = 3
_SETS_THE_WINDOW = Pattern("WINDOW|VOID|DUE|CLOSES|OPENS|LOSE|INSTEAD|REPLACED|STAYS_OPEN")
_OTHER_BUSINESS = Pattern("FAULT|AT_WILL|MATTER|PAY")
_ANOTHER_ACT = Pattern("WILL (COMMA? MARK COMMA?)? BE? WORD|MATTER|RUN|CONTINUE")
_CHOOSES = Pattern("Claims|SpeaksUp|MAY|WISH | OPTION (?! UNIT|TERM) | it _{0,3} SERVE|RECEIPT | SERVE it")
_A_TERM_OF = Pattern("(?<! NOTICE|EXERCISE|OPTION) TERM of $")
_LENT_A_DATE = Pattern("MARK ~unless|MARK|IF|CLOSE{0,12} Limit")


def is_plain(limit: Limit) -> bool:
    """Whether this is a figure, on a notice, counted back from the end of the term in so many words."""
    return limit.topic is Topic.NOTICE and any(
        mark.distance and mark.direction == BACK and _is_expiry(mark.point) for mark in marks_in(limit.token)
    )


def _is_expiry(point: Point | None) -> bool:
    return point is not None and point.anchor is Anchor.EXPIRATION


def without_bystanders(statement: Phrase, limits: list[Limit]) -> list[Limit]:
    counted_back = [limit.index for limit in limits if any(map(_counts_back, marks_in(limit.token)))]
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
