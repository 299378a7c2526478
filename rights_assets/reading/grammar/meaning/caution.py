"""The days by which a person should have read a referred clause: every one that its dates and periods could mean."""

from collections.abc import Iterator

from rights_assets.reading.grammar.figures import rough_days
from rights_assets.reading.grammar.meaning.edges import LONGEST_NOTICE, bounds_in
from rights_assets.reading.grammar.meaning.setting import Setting
from rights_assets.reading.grammar.meaning.subjects import notice_limits
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.limits import limits_in
from rights_assets.reading.grammar.syntax.points import BACK, COMMENCEMENT, EXPIRY, FORWARD, Point
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Anchor, Step, Unit

_REGISTER_DATES = {"DELIVER": Anchor.DELIVERY, "GUARANTEE": Anchor.MG_DEADLINE}
_ABOUT_A_NOTICE = Pattern("NOTICE|EXERCISE|OPTION|MAY|SERVE|RENEW|RENEWAL|LENGTH|WINDOW", "^ .. LIMIT", "BEFORE|LATEST")
_NOTICE_OR_RENEWAL = Pattern("NOTICE|EXERCISE|RENEW|RENEWAL")
_FIGURES = ("SMALL", "TENS", "DIGITS")


def possible_deadlines(statements: list[Statement], setting: Setting, words: Phrase) -> list[Point]:
    """`words` is the whole passage, definitions included. Other business counts only if nothing else gives a day."""
    named = [Point(anchor) for kind, anchor in _REGISTER_DATES.items() if words.has(kind)]
    bearing = [each for each in statements if _may_set_a_deadline(each)]
    named += [point for each in statements for point in _counted_dates(each.phrase, setting)]
    points = [point for each in bearing for point in _in_statement(each.phrase, setting, named)]
    for each in statements:
        if each.role is Role.OTHER and (each.phrase.has("NOTICE") or not points):
            points += [point for point in _read(each.phrase, setting) or () if point.position < 0 or not points]
    return list(dict.fromkeys(points))


def _may_set_a_deadline(statement: Statement) -> bool:
    return statement.role is Role.UNKNOWN or (
        statement.role is not Role.OTHER and _ABOUT_A_NOTICE.within(statement.phrase)
    )


def _counted_dates(phrase: Phrase, setting: Setting) -> Iterator[Point]:
    """The anniversaries that a statement names, from which a period that was not understood may run."""
    for token in phrase.of_kind("POINT"):
        point = setting.place(token.value) if isinstance(token.value, Point) else None
        if point and point.steps and point.position > 0:
            yield point


def _read(phrase: Phrase, setting: Setting) -> list[Point] | None:
    """The days that a statement's limits set, or None if they cannot be read."""
    limits = notice_limits(phrase) or [each for each in phrase.of_kind("LIMIT") if limits_in(each)]
    bounds = bounds_in(phrase, limits, setting, [])
    if isinstance(bounds, Refusal):
        return None
    return [each.point for each in bounds if each.point.steps or (each.closes and each.point.edge != EXPIRY.edge)]


def _in_statement(phrase: Phrase, setting: Setting, named: list[Point]) -> Iterator[Point]:
    read = _read(phrase, setting)
    yield from read or ()
    for token in notice_limits(phrase) if read is None else ():
        yield from _in_unread_limit(token, setting, named)
    for token in phrase.of_kind("DURATION") if phrase.has("NOTICE") else ():
        lengths = [length for length in _lengths(token) if length.unit is not Unit.YEAR]
        yield from (EXPIRY.moved(length, BACK) for length in lengths)
    if not read and _NOTICE_OR_RENEWAL.within(phrase):
        dates = (token.value for token in phrase.of_kind("POINT") if isinstance(token.value, Point))
        yield from (point for point in dates if point.anchor in _REGISTER_DATES.values())


def _in_unread_limit(token: Token, setting: Setting, named: list[Point]) -> Iterator[Point]:
    """Each period in the limit, counted from its own date or, failing that, from each date that the passage names."""
    if isinstance(token.value, Refusal) and token.value.code is Reason.FOLLOWS_NOTICE and not named:
        return
    parts = list(token.all_parts())
    forward = not any(part.kind in ("BEFORE", "BEFOREHAND") for part in parts) and any(
        part.kind in ("AFTER", "THEREAFTER", "from", "WITHIN") for part in parts
    )
    placed = [setting.place(part.value) for part in parts if part.kind == "POINT" and isinstance(part.value, Point)]
    unknown = [COMMENCEMENT, *named] if forward else [EXPIRY, *named] if isinstance(token.value, Refusal) else [EXPIRY]
    bases = [point for point in placed if point][-1:] or unknown
    lengths = [length for part in parts if part.kind == "DURATION" for length in _lengths(part)]
    yield from (base.moved(length, FORWARD if forward else BACK) for base in bases for length in lengths)
    yield from (base for base in bases if not lengths and (base.steps or base.fixed))


def _lengths(duration: Token) -> list[Step]:
    """The length, or both lengths where words and digits disagree. One too long to be a notice period is left out."""
    parts = list(duration.all_parts())
    units = [part.value for part in parts if part.kind in ("UNIT", "UNITS")]
    lengths = [Step(part.value, units[0]) for part in parts if units and part.kind in _FIGURES]
    lengths = [duration.value] if isinstance(duration.value, Step) else lengths
    return [length for length in lengths if rough_days(length) <= rough_days(LONGEST_NOTICE)]
