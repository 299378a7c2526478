"""The notice window of a whole clause: which statements set it, and whether they agree."""

import re

from msgspec.structs import replace

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.bounds.marks import BACK, FOLLOWS_NOTICE, FORWARD
from rights_assets.reading.grammar.former.meaning.edges import Bound, position
from rights_assets.reading.grammar.former.meaning.findings import Bearing, Finding, findings_of
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal
from rights_assets.rules.terms import Record, RenewalType

_OTHER_NOTICE = Pattern("CANCEL|MATTER | MAY DECLINE | MAY BE? WORD|DELETED|MOVES")
_AT_ANY_TIME = Pattern("ANY_TIME|AT_WILL")
_COULD_SET_AN_EDGE = Pattern(
    "MARK|RENEW|DECLINE|OPTION|EXERCISE|WINDOW|SERVE|RECEIPT|VOID|ACCEPTED|OPENS|CLOSES|DUE",
    "Size _{0,2} DURATION|Count|BLANK",
    "NOTICE TERM? COLON|BE",
)
_RENEWS_UNLESS = Pattern(
    "^ ~MAY|OPTION* (AUTO|WILL|TERM|it _{0,4} RENEW | AUTO _{0,4} CONTINUE | CONTINUE _{0,6} LENGTH)"
    " _{0,40} (Unless | UNTIL) _{0,20} SpeaksUp",
    "^ ~MAY|OPTION* Unless _{0,16} SpeaksUp ~MAY|OPTION{0,40} AUTO|WILL _{0,4} RENEW",
)
_RETURNS_TO_THE_NOTICE = Pattern(
    "DECLINE|VOID|EARLIEST|AT_MOST|OPENS|WINDOW|INSTEAD|REPLACED",
    "^ _{0,3} NOTICE",
    "NOTICE TERM",
    "Stops _{0,12} POINT",
)
ONLY_TALKS = Pattern("^ (?! _* SpeaksUp) _* NEGOTIATE|MATTER")
_JOINED = re.compile(r"(?i)[\s,]{0,20}(?:and|but|to)\b[\s\w]{0,20}")
_INITIAL = re.compile("(?i)initial")
_LATER = re.compile(r"(?i)renewal|exten|subsequent|successive|\bor\b")
_SECOND_CHANCE = Pattern("MAY|OPTION _{0,8} RENEW|EXERCISE|NOTICE | WINDOW|DUE|CLOSES _{0,6} RENEW")


class Window(Record, frozen=True):
    opens: Bound | None
    closes: Bound
    staged: bool  # later renewals have a different deadline from this first one
    first_only: bool  # the deadline is set for the initial term, and for no later one


def find_window(statements: list[Phrase], kind: RenewalType, text: str) -> Window | Refusal:
    findings = sorted(
        findings_of(statements, kind), key=lambda finding: (finding.bearing.value, isinstance(finding.found, Refusal))
    )
    if kind is RenewalType.AUTO_RENEWAL and (settling := next(filter(_settles_it, findings), None)):
        findings = [each for each in findings if each is settling or not _stands_apart(each)]
    bounds: list[Bound] = []
    for finding in findings:
        if not isinstance(finding.found, Refusal):
            bounds += _usable(finding.found, finding, bounds)
        elif not _is_harmless(finding.found, finding, bounds):
            return finding.found
    if bounds:
        return _agreed(bounds, text)
    return next((each.found for each in findings if isinstance(each.found, Refusal)), refusals.NO_DEADLINE)


def _usable(found: list[Bound], finding: Finding, known: list[Bound]) -> list[Bound]:
    """The edges to take from a statement. The less sure its bearing, the more they must fit what is known."""
    if finding.bearing is Bearing.DIRECT:
        return found
    if known and any(bound.point.anchor is not known[0].point.anchor for bound in found):
        return []
    if finding.bearing is Bearing.LEAVING:
        at_will = finding.statement.has("FAULT") or (known and _AT_ANY_TIME.within(finding.statement))
        sets_a_deadline = any(bound.closes for bound in found) and not all(bound.weak for bound in found)
        afterwards = known and all(position(bound.point) >= 0 and not bound.point.fixed for bound in found)
        return found if sets_a_deadline and not (at_will or afterwards) else []
    if (known and len(found) > 1) or all(bound.weak for bound in found):
        return []
    sides = {bound.closes for bound in known if not bound.weak}
    return [bound for bound in found if bound.closes not in sides or (bound.bare == FORWARD and len(sides) < 2)]


def _is_harmless(refusal: Refusal, finding: Finding, known: list[Bound]) -> bool:
    """Whether a time limit that could not be read can be passed over without risk to the window."""
    if finding.bearing is Bearing.LEAVING:
        return True
    if known and refusal.reason == refusals.ROLLING_NOTICE.reason and _OTHER_NOTICE.within(finding.statement):
        return True
    if _SECOND_CHANCE.within(finding.statement):
        return False
    if known and refusal.reason == refusals.STRAY_FIGURE.reason and not _COULD_SET_AN_EDGE.within(finding.statement):
        return True
    if refusal.reason == FOLLOWS_NOTICE.reason:
        return True
    complete = len({bound.closes for bound in known}) == 2
    if finding.bearing is Bearing.UNSAID:
        return complete or refusal.reason in (refusals.NOT_IN_REGISTER.reason, refusals.ROLLING_NOTICE.reason)
    return complete and not refusal.final


def _settles_it(finding: Finding) -> bool:
    """Whether this one statement says that the licence renews, and how and when to stop it."""
    firm = isinstance(finding.found, list) and any(not bound.weak for bound in finding.found)
    return firm and _RENEWS_UNLESS.within(finding.statement)


def _stands_apart(finding: Finding) -> bool:
    """Whether a statement leaves a settled notice alone: it neither returns to it nor sets a rival day."""
    if _RETURNS_TO_THE_NOTICE.within(finding.statement):
        return False
    if isinstance(finding.found, Refusal) or ONLY_TALKS.within(finding.statement):
        return True
    return not finding.statement.has("RENEW") and all(
        not bound.point.fixed and position(bound.point) >= 0 for bound in finding.found
    )


def _agreed(bounds: list[Bound], text: str) -> Window | Refusal:
    bounds = _paired(sorted(bounds, key=lambda bound: bound.token.start), text)
    if unplaced := next((bound for bound in bounds if bound.bare == FORWARD), None):
        return refusals.STRAY_FIGURE.at(unplaced.token)
    opening, closing = ([bound for bound in bounds if bound.closes is side] for side in (False, True))
    opening, closing = ([bound for bound in side if not bound.weak] or side for side in (opening, closing))
    if not closing:
        return refusals.NO_CLOSE.at(opening[0].token)
    rivals = [
        (side[0], other) for side in (opening, closing) for other in side[1:] if not other.point.same_day(side[0].point)
    ]
    for first, other in rivals:
        if not (_is_first(first, text) and _is_later(other, text)):
            return refusals.TWO_DEADLINES.at(other.token)
    opens, closes = opening[0] if opening else None, closing[0]
    return (opens and _fault_between(opens, closes)) or Window(opens, closes, bool(rivals), _is_first(closes, text))


def _paired(bounds: list[Bound], text: str) -> list[Bound]:
    """A bare figure beside one other is the other end of the window, if their order allows it.

    Alone, "90 days before expiry" is a deadline, and far from another it may be a rival one, so it must be close by.
    """
    if len(bounds) != 2:
        return bounds
    first, second = bounds
    if not (first.bare or second.bare) or first.point.anchor is not second.point.anchor:
        return bounds
    if BACK in (first.bare, second.bare) and not _JOINED.fullmatch(text, first.token.end, second.token.start):
        return bounds
    early, late = sorted(bounds, key=lambda bound: position(bound.point))
    could_open, could_close = early.bare or not (early.closes or early.weak), late.bare or late.closes
    if not (could_open and could_close) or early.point == late.point:
        return bounds
    return [replace(early, closes=False, bare=0), replace(late, closes=True, bare=0)]


def _fault_between(opens: Bound, closes: Bound) -> Refusal | None:
    both = sorted((opens.token, closes.token), key=lambda token: token.start)
    if opens.point.anchor is not closes.point.anchor:
        return None if opens.point.fixed or closes.point.fixed else refusals.TWO_ANCHORS.at(*both)
    if position(opens.point) > position(closes.point):
        return refusals.CONTRADICTORY_EDGES.at(*both)
    return refusals.STRAY_FIGURE.at(*both) if opens.point == closes.point else None


def _is_first(bound: Bound, text: str) -> bool:
    """Whether the deadline is for the initial term alone."""
    return bool(_INITIAL.search(text, bound.token.start, bound.token.end)) and not _is_later(bound, text)


def _is_later(bound: Bound, text: str) -> bool:
    return bool(_LATER.search(text, bound.token.start, bound.token.end))
