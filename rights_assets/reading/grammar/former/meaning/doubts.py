"""A last look at a clause that seems to have been read: words anywhere in it that would make the answer a guess."""

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.bounds.marks import BACK, Sense, marks_in
from rights_assets.reading.grammar.former.meaning.window import ONLY_TALKS, Window
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import Point, overrides
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal
from rights_assets.rules.terms import RenewalType

_DOUBTS = {
    RenewalType.OPTION: (
        (
            refusals.MIXED_MECHANISM,
            Pattern(
                "MAY ACCEPTED (or | $)",
                "MAY _{0,4} MATTER a RENEW",
                "IF PARTY BE CONSENT",
                "IF COMMA? PARTY|WORD and PARTY|WORD each? NOTICE|EXERCISE",
                "AUTO RENEW _{0,16} MAY _{0,4} ANY_TIME",
            ),
        ),
        (
            refusals.MIXED_MECHANISM,
            Pattern("NEGOTIATE REQUEST", "MAY|OPTION _{0,20} unless ~Claims|COMMA|SERVE{0,8} MARK"),
        ),
        (refusals.MIXED_MECHANISM, Pattern("^ ~unless|IF* NOT BE|HAVE? OPTION to RENEW (?! _{0,30} unless|IF) COMMA")),
        (
            refusals.CHANGED,
            Pattern("OPTION|REFERENCE _{0,24} BE CANCEL $", "OPTION INSTEAD in", "^ NOT REMAIN|HAVE|BE $"),
        ),
    ),
    RenewalType.AUTO_RENEWAL: (
        (refusals.MIXED_MECHANISM, Pattern("MAY COMMA? by|on ~CANCEL|DECLINE|NOT{0,8} MARK COMMA? RENEW")),
    ),
    RenewalType.NONE: (
        (
            refusals.MIXED_MECHANISM,
            Pattern("^ (?! _* NOT|DELETED|Agrees) _* WISH _{0,2} More _{0,16} MARK", "BLANK NOT RENEW"),
        ),
    ),
    RenewalType.MUTUAL: (
        (
            refusals.MIXED_MECHANISM,
            Pattern(
                "^ (?! _* (REQUEST|NEGOTIATE|WISH|OBLIGED|REFUSE | Needs)) _* MAY ~CANCEL{0,16} NOTICE _{0,6} MARK",
                "^ ~NOT|NEGOTIATE* OPTION ~NEGOTIATE{0,8} EXERCISE _{0,8} MARK",
                "NOTICE of CANCEL|DECLINE MARK _{0,8} RENEW",
                "THEREAFTER _{0,4} IF _{0,6} CONSENT by WORD",
                "CONTINUE _{0,30} CONSENT AT_LEAST? YEARLY|LENGTH",
            ),
        ),
    ),
}
_ABOUT_ANY_WINDOW = (
    (
        refusals.DEFINED_ELSEWHERE,
        Pattern("NOTICE _{0,8} MARK COMMA|OPEN? or ~NOTICE|CANCEL|unless|EARLY_END{0,6} SCHEDULE"),
    ),
    (refusals.CHANGED, Pattern("NOTICE _{0,8} MARK _{0,8} BE REPLACED by|with? Count|DURATION")),
)
_MUST_APPEAR = {
    # An option that is for more time, and not to buy something.
    RenewalType.OPTION: Pattern("GoesOn|FURTHER|MENTION|DURATION|ORDINAL|WINDOW", "OPTION (?! to WORD)"),
    # Some way to stop the renewal, or the notice is about something else.
    RenewalType.AUTO_RENEWAL: Pattern(
        "CANCEL|DECLINE|PREVENT|REFUSE|WINDOW|OUT", "MARK NOTICE MARK", "(Unless | UNTIL|IF) _{0,30} Claims"
    ),
}
_ONE_DATE_IS_ANOTHER = Pattern("(?<! of|on|at|to|IF) POINT BE|MEANS POINT $")
_MERELY_ASKS = Pattern("MAY ~RENEW|OPTION{0,3} REQUEST _{0,3} More|FURTHER")
_MUST_BE_GRANTED = Pattern("OPTION|AUTO|OBLIGED", "WILL _{0,4} GoesOn|RUN|ACCEPTED|HAVE")


def doubt_about(kind: RenewalType, statements: list[Phrase]) -> Refusal | None:
    has_window = kind in (RenewalType.OPTION, RenewalType.AUTO_RENEWAL)
    for refusal, pattern in _DOUBTS.get(kind, ()) + (_ABOUT_ANY_WINDOW if has_window else ()):
        for statement in statements:
            if found := pattern.find(statement):
                return refusal.at(found[0], found[-1])
    if has_window and (doubt := _unheeded_definition(statements)):
        return doubt
    if kind in _MUST_APPEAR and not any(map(_MUST_APPEAR[kind].within, statements)):
        return refusals.NO_MECHANISM if kind is RenewalType.OPTION else refusals.NO_DEADLINE
    return _mere_request(statements) if kind is RenewalType.OPTION else None


def _unheeded_definition(statements: list[Phrase]) -> Refusal | None:
    """A sentence that makes one date another, in words that were not taken for a definition."""
    for named, _, meaning in filter(None, map(_ONE_DATE_IS_ANOTHER.find, statements)):
        dates = isinstance(named.value, Point) and isinstance(meaning.value, Point)
        if dates and named.value.anchor is not meaning.value.anchor and overrides(meaning.value, named.value):
            return refusals.UNKNOWN_DATE.at(named, meaning)
    return None


def _mere_request(statements: list[Phrase]) -> Refusal | None:
    """A right to ask is an option only if something says that the request must be granted."""
    asks = next(filter(None, map(_MERELY_ASKS.find, statements)), None)
    if asks and not any(map(_MUST_BE_GRANTED.within, statements)):
        return refusals.MIXED_MECHANISM.at(asks[0], asks[-1])
    return None


def missed_opening(window: Window, kind: RenewalType, statements: list[Phrase]) -> Refusal | None:
    """Where only a deadline was found, any "not before" measured from the same date may be its other edge."""
    if window.opens:
        return None
    if kind is RenewalType.AUTO_RENEWAL:
        statements = [statement for statement in statements if not ONLY_TALKS.within(statement)]
    for token in (token for statement in statements for token in statement.of_kind("MARK")):
        for mark in marks_in(token):
            opens = mark.sense in (Sense.OPENS, Sense.AT_MOST) and mark.direction == BACK
            if opens and mark.point and mark.point.anchor is window.closes.point.anchor:
                return refusals.STRAY_FIGURE.at(token)
    return None
