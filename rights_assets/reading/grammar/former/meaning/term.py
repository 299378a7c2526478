"""What a clause says of the term itself: how long it first runs, and whether it simply ends."""

from datetime import timedelta
from itertools import chain, pairwise

from dateutil.relativedelta import relativedelta

from rights_assets.reading.grammar.former.bounds.marks import BACK, marks_in
from rights_assets.reading.grammar.former.durations import in_months
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import Point
from rights_assets.reading.grammar.former.tokens import Phrase, Token
from rights_assets.rules.terms import Step, Unit

_LEAD = "~RENEW|LENGTH|NOTICE|MATTER|PAY|OPTION|MAY"
_FIRST_TERM = Pattern(f"^ {_LEAD}{{0,40}}? TERM|TERM_IS|RUN|CONTINUE|POINT [{_LEAD}{{1,40}}]")
_OPENS_WITH_IT = Pattern(f"^ (PARTY|WORD WILL {_LEAD}{{1,20}}? | ) [MARK|DURATION] $")
_STATES_THE_TERM = Pattern(
    "FOR_EVER",
    "TERM|RIGHTS ~MAY|NOTICE|PAY|MATTER{0,24} (TERM_IS|DURATION|Limit|RUN|CONTINUE|END|REVERT|BLANK | WILL CANCEL)",
    "TERM WILL? BE? LAST | TERM _{0,6} WILL LAST | POINT on|at _{0,24} and WILL MARK",
    "START _{0,2} POINT | ^ DURATION $",
    "DURATION TERM | TERM MEANS|COLON | TERM _{0,3} INDEFINITELY",
    "POINT on|at|COLON|as|of{1,2} POINT | WILL POINT on|at | WILL AUTO? TERM_IS",
    "RUN|CONTINUE _{0,8} DURATION|MARK|UNTIL",
    "START|STARTING|from|POINT ~MATTER|PAY|NOTICE{0,16} UNTIL|TERM_IS|END|ENDING",
    "TERM _{0,12} for IF | ^ POINT on|at | UNTIL COMPLETION|END",
    "^ ~MAY|NOTICE|PAY|MATTER|DELIVER|POINT|Limit* from ~MAY|NOTICE|PAY|MATTER{0,6} MARK",
    "(^ | WILL) MARK ($ | COMMA? IF|unless|but)",
    "MARK|DURATION COMMA? OPEN WORD|INITIAL{0,2} TERM CLOSE | POINT on|at _{0,12} and WILL? POINT on|at",
)
_OTHER_BUSINESS = Pattern(
    "^ (?! _* (WILL|BE|AUTO|MAY|to|TERM|it RENEW|ADD | RENEW _{0,3} LENGTH|TERM|TERMS|SAME_LENGTH | EVERGREEN|DECLINE))"
    " (?! _* TERM|it|RIGHTS _{0,4} CONTINUE|RUN|THEREAFTER|AUTO) (?! _* DURATION COMMA? and YEARLY THEREAFTER)"
    " ~GoesOn|FURTHER|THEREAFTER|AUTO|YEARLY|unless|UNTIL|DURATION* FAULT|MATTER|PAY|CANCEL"
)
_HEADING = Pattern("^ DIGITS|REFERENCE|SECTION|WORD{0,2} TERM (of TERM | and TERM_IS|CANCEL)? $")
_SAYS_WHEN = Pattern("^ ~NOTICE|PAY|CANCEL* Limit|DURATION")
_UNTIL_NOTICE = Pattern("RUN|CONTINUE _{0,4} (UNTIL|unless _{0,6} NOTICE|CANCEL | INDEFINITELY|FOR_EVER)")
_MAY_GO_ON = Pattern(
    "More|MENTION|EVERGREEN|DECLINE|SAME_LENGTH|WINDOW | AT_LEAST TERM",
    "DURATION|MARK _{0,30} and TERM|it? WILL? REMAIN? CONTINUE|RUN{1,2} (AFTER | MARK? UNTIL _{0,3} CANCEL|NOTICE)",
    "New DURATION? TERM|TERMS|DURATION|UNIT | DURATION COMMA? plus | TERM _{0,4} Count plus",
    "DURATION|Limit _{0,40} CONTINUE|RUN _{0,4} THEREAFTER|INDEFINITELY (?! for (a TERM of)? DURATION)",
    "DURATION|Limit _{0,40} THEREAFTER|INDEFINITELY _{0,6} CONTINUE|RUN|UNTIL|unless|YEARLY|MONTHLY",
    "DURATION|MARK _{0,16} (AFTER which | but) _{0,4} CONTINUE|RUN",
    "CONTINUE AFTER that|INITIAL|TERM | DURATION _{0,4} and WILL? CONTINUE _{0,4} UNTIL|MARK _{0,8} NOTICE",
    "^ (?! _* CANCEL|EARLY_END|FAULT|MATTER|PAY|AT_WILL|NOT|ANY_TIME) (?! _* MARK BEFORE? NOTICE)"
    " _* MAY|OPTION _{0,20} Claims",
    "DURATION|MARK _{0,3} and THEREAFTER (?! _{0,8} FOR_EVER|MATTER|PAY|CANCEL|REVERT)",
    "(DURATION | ^ MARK) _{0,30} (?<! or) UNTIL (Day as)? ~COMMA|POINT{0,10} CANCEL|NOTICE",
    "REPEATEDLY YEARLY | DURATION _{0,3} AUTO (?! _{0,3} CANCEL|TERM_IS|POINT|REVERT|MARK|END)",
    "YEARLY|MONTHLY THEREAFTER | CONTINUE|RUN _{0,3} YEARLY|MONTHLY | AUTO _{0,2} CONTINUE|RUN",
    "to a? MONTHLY|YEARLY TERM | ^ FAILING NOTICE _{0,4} CONTINUE|RUN",
    "^ THEREAFTER (?! _{0,8} FOR_EVER|MATTER|PAY) | AFTER INITIAL? TERM _{0,6} CONTINUE|RUN",
    "MAY|OPTION _{0,6} (CONTINUE (?! to WORD (?! _{0,6} for|UNTIL|MARK)) | ADD)",
    "EXERCISE (?! _{0,6} CANCEL|RIGHTS) _{0,12} DURATION",
    "^ MARK|AFTER ~MAY|MATTER|PAY{0,8} CONTINUE|RUN (?! to)",
    "TERM|it WORD|BECOMES{1,2} YEARLY|MONTHLY (?! MATTER|PAY|WORD)",
    "CANCEL _{0,6} at|on POINT _{0,4} THEREAFTER | unless ~CANCEL|EARLY_END{0,8} NOTICE ~CANCEL{0,4} MARK|Size",
    "AUTO ~CANCEL|TERM_IS|END|POINT|REVERT|MARK{0,6} DURATION|New|TERMS | DURATION _{0,12} AFTER|WORD by _{0,4} TERMS",
)


def first_term(statements: list[Phrase]) -> Step | None:
    """The length of the initial term, where the clause states it in months or years."""
    for statement in statements:
        tokens = _FIRST_TERM.find(statement) or _OPENS_WITH_IT.find(statement)
        for place, token in enumerate(tokens):
            ends_the_term = token.kind != "POINT" or (place > 0 and tokens[place - 1].kind in ("on", "at"))
            step = _length(token) if ends_the_term else None
            if step and in_months(step):
                return step
        if step := _between_dates(tokens):
            return step
    return None


def _between_dates(tokens: list[Token]) -> Step | None:
    """The whole months from one printed date to another, whether or not the second is counted in."""
    points = [each for token in tokens for each in [mark.point for mark in marks_in(token)] or [token.value]]
    days = [point.fixed for point in points if isinstance(point, Point) and point.fixed]
    if len(days) != 2 or days[0] >= days[1]:
        return None
    spans = relativedelta(days[1], days[0]), relativedelta(days[1], days[0] - timedelta(1))
    return next((Step(12 * span.years + span.months, Unit.MONTH) for span in spans if not span.days), None)


def _length(token: Token) -> Step | None:
    value = token.value
    if (marks := marks_in(token)) and marks[-1].direction != BACK:
        value = marks[-1].distance or marks[-1].point
    if isinstance(value, Point):
        return value.steps[0] if len(value.steps) == 1 else None
    return value if isinstance(value, Step) else None


def starts_on_effective_date(statements: list[Phrase]) -> bool:
    """Whether the Effective Date is named in a statement of the term, and so is the day that it commences."""
    for statement in statements:
        for token in _FIRST_TERM.find(statement):
            point = marks[0].point if (marks := marks_in(token)) else token.value
            if isinstance(point, Point) and point.effective:
                return True
    return False


def _spans_dates(statement: Phrase) -> bool:
    """Whether something other than a notice or a payment runs from one printed date to another."""
    ranges = (marks for token in statement.tokens if len(marks := marks_in(token)) == 2)
    return _SAYS_WHEN.within(statement) and any(all(end.point and end.point.fixed for end in ends) for ends in ranges)


def fixed_term(statements: list[Phrase]) -> Token | None:
    """The words that state a term, provided that nothing in the clause hints at more."""
    if any(_MAY_GO_ON.within(each) and not _OTHER_BUSINESS.within(each) for each in statements):
        return None
    open_ended = [place for place, statement in enumerate(statements) if _UNTIL_NOTICE.within(statement)]
    if open_ended and first_term(statements[: open_ended[-1]]):
        return None
    headed = (each for heading, each in pairwise(statements) if _HEADING.within(heading) and _SAYS_WHEN.within(each))
    stating = next(chain(filter(_STATES_THE_TERM.within, statements), headed, filter(_spans_dates, statements)), None)
    return Token("TERM", stating.tokens[0].start, stating.tokens[-1].end) if stating else None
