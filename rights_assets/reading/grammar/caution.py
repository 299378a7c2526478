"""The days by which a person should have read a referred clause: every one that its dates and periods could mean."""

from collections.abc import Iterator

from rights_assets.reading.grammar.edges import LONGEST_NOTICE, bounds_in
from rights_assets.reading.grammar.figures import rough_days
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.points import BACK, COMMENCEMENT, DELIVERY, EXPIRY, Point
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.setting import Setting
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.subjects import notice_limits
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Anchor, Step, Unit

_REGISTER_DATES = {"DELIVER": Anchor.DELIVERY, "GUARANTEE": Anchor.MG_DEADLINE}
_ABOUT_A_NOTICE = Pattern("NOTICE|EXERCISE|OPTION|MAY|SERVE|RENEW|RENEWAL|LENGTH|WINDOW", "^ .. LIMIT", "BEFORE|LATEST")
_FIGURES = ("SMALL", "TENS", "DIGITS")


def possible_deadlines(statements: list[Statement], setting: Setting) -> list[Point]:
    points: list[Point] = []
    for statement in statements:
        if statement.role in (Role.RENEWAL, Role.NOTICE, Role.ENDING) or _ABOUT_A_NOTICE.within(statement.phrase):
            points += _in_statement(statement.phrase, setting, statement.role is Role.OTHER)
    return [point for point in dict.fromkeys(points) if point != EXPIRY and point != COMMENCEMENT]


def _in_statement(phrase: Phrase, setting: Setting, other_business: bool) -> Iterator[Point]:
    limits = notice_limits(phrase)
    bounds = bounds_in(phrase, limits, setting, [])
    if not isinstance(bounds, Refusal):
        points = [bound.point for bound in bounds if bound.point.steps or (bound.closes and bound.point.fixed)]
        yield from (point for point in points if not other_business or point.position < 0 or phrase.has("LENGTH"))
    elif not other_business:
        for token in limits:
            yield from _in_unread_limit(token, phrase, setting)
    if phrase.has("NOTICE") and not other_business:
        lengths = (length for token in phrase.of_kind("DURATION") for length in _lengths(token))
        yield from (EXPIRY.moved(length, BACK) for length in lengths if length.unit is not Unit.YEAR)


def _in_unread_limit(token: Token, phrase: Phrase, setting: Setting) -> Iterator[Point]:
    """Each period in the limit, counted from each date that it names. An unknown event may be as early as the start."""
    if isinstance(token.value, Refusal) and token.value.code is Reason.FOLLOWS_NOTICE:
        return
    parts = list(token.all_parts())
    forward = any(part.kind in ("AFTER", "THEREAFTER") for part in parts) and not phrase.has("unless")
    named = [setting.place(part.value) for part in parts if part.kind == "POINT" and isinstance(part.value, Point)]
    named += [Point(anchor) for kind, anchor in _REGISTER_DATES.items() if phrase.has(kind) and not any(named)]
    bases = [point for point in named if point] or ([COMMENCEMENT, DELIVERY] if forward else [EXPIRY])
    lengths = [length for part in parts if part.kind == "DURATION" for length in _lengths(part)]
    yield from (base.moved(length, -BACK if forward else BACK) for base in bases for length in lengths)
    yield from (base for base in bases if not lengths and (base.steps or base.fixed))


def _lengths(duration: Token) -> list[Step]:
    """The length, or both lengths where words and digits disagree. One too long to be a notice period is left out."""
    parts = list(duration.all_parts())
    units = [part.value for part in parts if part.kind in ("UNIT", "UNITS")]
    lengths = [Step(part.value, units[0]) for part in parts if units and part.kind in _FIGURES]
    lengths = [duration.value] if isinstance(duration.value, Step) else lengths
    return [length for length in lengths if rough_days(length) <= rough_days(LONGEST_NOTICE)]
