"""The notice window of a whole clause: whether the edges that its statements set agree."""

from msgspec.structs import replace

from rights_assets.reading.grammar.meaning.edges import Bound, Firmness, bounds_in
from rights_assets.reading.grammar.meaning.notice_statements import (
    COULD_STOP,
    about_the_notice,
    gather_bounds,
    has_close,
)
from rights_assets.reading.grammar.meaning.renewal_roles import AUTO, OPTION, ROLLING
from rights_assets.reading.grammar.meaning.setting import Setting
from rights_assets.reading.grammar.meaning.silence import doubt_about_silence
from rights_assets.reading.grammar.meaning.subjects import notice_limits
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.limits import Sense
from rights_assets.reading.grammar.syntax.points import BACK, EXPIRY, Point
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Anchor, Party, Record, RenewalType, Step, Unit

_LATER_TERMS = frozenset(("NEW_TERM", "MENTION", "RENEWAL", "FURTHER", "SUCCESSIVE"))
_SAME_BREATH = 12  # characters between two limits, enough for ", and by "


class NoticeWindow(Record, frozen=True):
    opens: Bound | None
    closes: Bound | None  # None where no time is stated, and the window closes with the term
    staged: bool = False  # later renewals have a different deadline from this first one
    other_closes: tuple[Point, ...] = ()  # the days on which a second reading would close it

    @property
    def first_only(self) -> bool:
        """Whether the deadline is set for the initial term, and for no later one."""
        kinds = {part.kind for part in self.closes.token.all_parts()} if self.closes else set()
        return "INITIAL" in kinds and kinds.isdisjoint(_LATER_TERMS | {"or", "and"})


_FROM_ANOTHER_DATE = (Reason.FOLLOWS_NOTICE, Reason.UNKNOWN_DATE, Reason.NOT_IN_REGISTER)

# fmt: off
_ON_AN_EVENT = Pattern("NOTICE .. on|AFTER [a] WORD", unless=["AT_WILL"])
_GIVES_NOTICE = Pattern("(^ | unless|or|and|COMMA) who:PARTY|WORD [WORD] [MAY] SERVE|NOTICE|CANCEL ... LIMIT")
_STOPS_NOTHING = Pattern("NOTICE [PARTY] of [a|each|AT_LEAST] WORD|MATTER|MATERIALS|FAULT|TARGET",
    "WILL|MAY SERVE|AMEND|MATTER ... LIMIT NOTICE", unless=[COULD_STOP])
# fmt: on


def find_window(statements: list[Statement], kind: RenewalType, setting: Setting) -> NoticeWindow | Refusal:
    """The renewal's own notice sets the window. Failing that, and except for an option, a right to end does."""
    own, reminders = about_the_notice(statements, kind)
    bounds = gather_bounds(own, setting)
    if isinstance(bounds, Refusal):
        return bounds
    window = _agreed(bounds if kind is OPTION else _longest_notice(bounds, own))
    if isinstance(window, Refusal):
        return window
    # What seems a reminder may be the notice itself, so the day to act by allows for it.
    if isinstance(reminded := gather_bounds(reminders, setting), Refusal):
        return reminded
    window = replace(window, other_closes=(*window.other_closes, *(each.point for each in reminded if each.closes)))
    if window.opens or has_close(bounds):
        return _as_automatic(window, window.closes, own, setting) if kind is AUTO and window.closes else window
    endings = [each for each in statements if each.role is Role.ENDING or each.renewal_type is ROLLING]
    at_will = _notices_to_end([each for each in endings if each not in own and kind is not OPTION], setting)
    if isinstance(at_will, Refusal):
        return at_will
    if at_will and window.closes is None:
        return NoticeWindow(None, min(at_will, key=lambda bound: bound.point.position))
    doubt = doubt_about_silence(statements, own, implied=window.closes is None)
    return doubt or replace(window, other_closes=tuple(bound.point for bound in at_will))


def _as_automatic(
    window: NoticeWindow, closes: Bound, own: list[Statement], setting: Setting
) -> NoticeWindow | Refusal:
    """The notice must be one that could stop the renewal, and is due sooner if the term is extended before its end."""
    first = (window.opens or closes).point
    is_too_late = first.anchor is Anchor.EXPIRATION and first.position >= 0 and closes.point.position > 0
    if is_too_late or any(each.holds(closes.token) and _STOPS_NOTHING.within(each.phrase) for each in own):
        return closes.token.refused(Reason.STRAY_FIGURE)
    if closes.point.anchor is Anchor.EXPIRATION and (day := setting.early_renewal()):
        return replace(window, other_closes=(*window.other_closes, replace(day, steps=day.steps + closes.point.steps)))
    return window


def _notices_to_end(statements: list[Statement], setting: Setting) -> list[Bound] | Refusal:
    """The lengths of notice on which the licence may be ended at will, each counted back from expiry."""
    found: list[Bound] = []
    for statement in statements:
        for token in notice_limits(statement.phrase):
            bounds = bounds_in(statement.phrase, [token], setting, [])
            if not isinstance(bounds, Refusal):
                found += [bound for bound in bounds if bound.closes and bound.point.position < 0]
            elif any(part.kind == "BEFORE" for part in token.all_parts()) or (
                bounds.code not in _FROM_ANOTHER_DATE and not _ON_AN_EVENT.within(statement.phrase)
            ):
                return bounds
    return found


def _longest_notice(bounds: list[Bound], statements: list[Statement]) -> list[Bound]:
    """Where each party has its own period of notice to stop the licence, the longest is the one to watch."""
    givers = [match["who"] for each in statements for match in _GIVES_NOTICE.all_in(each.phrase)]
    if len(givers) < 2 or any(who and who.value is Party.EITHER for who in givers):
        return bounds
    same_kind = all(bound.closes and bound.point.anchor is Anchor.EXPIRATION for bound in bounds)
    return sorted(bounds, key=lambda bound: bound.point.position)[:1] if same_kind else bounds


def _agreed(bounds: list[Bound]) -> NoticeWindow | Refusal:
    bounds = _paired(bounds)
    closing = _firmest([bound for bound in bounds if bound.closes])
    opening = _firmest([bound for bound in bounds if not bound.closes and _could_open(bound, closing)])
    rivals = [other for side in (closing, opening) for other in side[1:] if not other.point.same_day(side[0].point)]
    if rival := next((other for other in rivals if not _is_for_later_terms(other.token)), None):
        return rival.token.refused(Reason.TWO_DEADLINES)
    opens, closes = next(iter(opening), None), next(iter(closing), None)
    if opens is None:
        return NoticeWindow(None, closes, bool(rivals), _second_readings(None, closes))
    if closes is None and not (opens.point.anchor is Anchor.EXPIRATION and opens.point.position < 0):
        return opens.token.refused(Reason.NO_CLOSE)
    if fault := _fault_between(opens.point, closes.point if closes else EXPIRY):
        tokens = (opens.token, (closes or opens).token)
        return Refusal(fault, min(token.start for token in tokens), max(token.end for token in tokens))
    return NoticeWindow(opens, closes, bool(rivals), _second_readings(opens, closes))


def _second_readings(opens: Bound | None, closes: Bound | None) -> tuple[Point, ...]:
    """Some take "within 60 days before expiry" for "at least 60 days before", and "before 1 May" for "by 30 April"."""
    points = []
    if opens and opens.sense is Sense.WITHIN and opens.point.steps and opens.point.steps[-1].amount < 0:
        points.append(opens.point)
    if closes and closes.sense is Sense.BEFORE and closes.token.value[0].distance is None:
        named = closes.token.value[0].point
        points += [closes.point.moved(Step(1, Unit.DAY), BACK)] if named.fixed or named.day_of_year else []
    return tuple(points)


def _paired(bounds: list[Bound]) -> list[Bound]:
    """A figure with no word to say which edge it is opens the window, if a later close follows in the same breath."""
    if len(bounds) != 2:
        return bounds
    early, late = sorted(bounds, key=lambda bound: bound.point.position)
    joined = 0 <= bounds[1].token.start - bounds[0].token.end < _SAME_BREATH and early.point.anchor is late.point.anchor
    closes_later = late.closes and late.firmness is Firmness.WHOLE and early.point != late.point
    return [replace(early, closes=False), late] if joined and closes_later and early.sense is Sense.BARE else bounds


def _firmest(bounds: list[Bound]) -> list[Bound]:
    return [bound for bound in bounds if bound.firmness == max(each.firmness for each in bounds)]


def _could_open(bound: Bound, closing: list[Bound]) -> bool:
    """ "After the Initial Term" and "from 1 May 2030" say when the licence runs, unless a window closes after them."""
    if bound.sense in (Sense.WITHIN, Sense.PERIOD, Sense.RANGE):
        return True
    last = closing[0].point if closing else EXPIRY
    if bound.firmness > Firmness.NO_FIGURE:
        return bound.sense is not Sense.AFTER or (
            bool(closing) and bound.point.anchor is last.anchor and bound.point.position < last.position
        )
    if bound.point.anchor is last.anchor:
        return last.position > 0
    return bool(closing) and bound.point.anchor not in (Anchor.EXPIRATION, Anchor.COMMENCEMENT)


def _is_for_later_terms(token: Token) -> bool:
    kinds = {part.kind for part in token.all_parts()}
    return "INITIAL" not in kinds and not kinds.isdisjoint(_LATER_TERMS)


def _fault_between(opens: Point, closes: Point) -> Reason | None:
    if opens.anchor is not closes.anchor:
        return None if opens.fixed or closes.fixed else Reason.TWO_ANCHORS
    if opens.day_of_year or closes.day_of_year:
        return None if opens.day_of_year and closes.day_of_year else Reason.TWO_ANCHORS
    if opens.position > closes.position:
        return Reason.CONTRADICTORY_EDGES
    return Reason.STRAY_FIGURE if opens == closes else None
