"""What a clause says of its first term, and the dates that this lets the grammar place."""

from datetime import date, timedelta
from typing import Any

from msgspec.structs import replace

from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.points import COMMENCEMENT, EXPIRY, Point, Unplaced
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.dates import take_step
from rights_assets.rules.terms import Anchor, DayOfYear, Record, Step

_A_DAY = timedelta(1)


class FirstTerm(Record, frozen=True):
    """The term's `length` and the points on which it `starts` and `ends`, where the words give them."""

    length: Step | None = None
    starts: Point | None = None
    ends: Point | None = None

    @property
    def months(self) -> int | None:
        runs_to_an_anniversary = self.ends and self.ends.anchor is Anchor.COMMENCEMENT and self.ends.steps
        length = self.length or (self.ends.steps[0] if self.ends and runs_to_an_anniversary else None)
        return in_months(length) if length else None

    @property
    def last_day(self) -> date | None:
        if self.ends and self.ends.fixed and not self.ends.steps:
            return self.ends.fixed
        if self.starts and self.starts.fixed and self.length:
            return take_step(self.starts.fixed, self.length, frozenset()) - _A_DAY
        return None

    def place(self, point: Point) -> Point | None:
        """The point as the register knows it: the term's own end is expiry, however it is named. None if unknown."""
        last_day = self.last_day
        ends = (last_day, last_day + _A_DAY) if last_day else ()
        if point.fixed in ends or point.day_of_year in [DayOfYear(day.month, day.day) for day in ends]:
            return replace(EXPIRY, steps=point.steps)
        if point.day_of_year and last_day:
            return replace(point, anchor=Anchor.FIXED_DATE, fixed=_last_before(point.day_of_year, last_day))
        if point.anchor is Anchor.COMMENCEMENT and point.steps and in_months(point.steps[0]) == (self.months or 0):
            return replace(EXPIRY, steps=point.steps[1:])
        if point.unplaced is Unplaced.EFFECTIVE_DATE:
            return replace(COMMENCEMENT, steps=point.steps) if self.starts and self.starts.unplaced else None
        return None if point.unplaced is Unplaced.THAT_DATE else replace(point, unplaced=None)


def _last_before(day: DayOfYear, limit: date) -> date:
    year = limit.year - ((day.month, day.day) > (limit.month, limit.day))
    return min(date(year, day.month, 1) + timedelta(day.day - 1), limit)


def read_first_term(statements: list[Statement]) -> FirstTerm:
    tokens = [token for each in statements if each.role is not Role.OTHER for token in each.phrase.tokens]
    span = next((token for token in tokens if token.kind == "SPAN"), None)
    starts = _first(tokens, "TERM_START") or _first(list(span.parts) if span else [], "POINT")
    return FirstTerm(_first(tokens, "SPAN"), starts, _first(tokens, "TERM_END"))


def _first(tokens: list[Token], kind: str) -> Any:
    return next((token.value for token in tokens if token.kind == kind and not isinstance(token.value, Refusal)), None)
