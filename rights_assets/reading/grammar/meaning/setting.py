"""What the rest of a clause says about a date: which one a pronoun means, and whether it is the term's own end."""

from collections.abc import Iterator
from datetime import date, timedelta

from msgspec.structs import replace

from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.meaning.first_term import read_first_term
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.points import BACK, COMMENCEMENT, EXPIRY, Point, Unplaced
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.dates import last_on_or_before
from rights_assets.rules.terms import Anchor, DayOfYear, RenewalType, Step, Unit

_RENEWS_ON = Pattern("(^ | RENEW) ... on|at [each|FURTHER|SUCCESSIVE+] {POINT}", without="unless|NOTICE")
_BEFORE_THE_NOTICE = Pattern("POINT|LIMIT before(... unless)", without="NOTICE")
_ONLY_AT_THE_END = Pattern("THEREAFTER|SUCCESSIVE|TERMS|INITIAL")


class Setting:
    def __init__(self, statements: list[Statement]) -> None:
        self.term = read_first_term(statements)
        self._statements = statements
        self._automatic = [each.phrase for each in statements if each.renewal_type is RenewalType.AUTO_RENEWAL]
        self.automatic = bool(self._automatic)
        # The term's last day and the day after it are both called its end, and so is the day on which it renews.
        last_day = self.term.last_day
        self._ends: list[date] = [last_day, last_day + timedelta(1)] if last_day else []
        renews_on = [match.tokens[0].value for phrase in self._automatic if (match := _RENEWS_ON.search(phrase))]
        self._yearly_ends = [DayOfYear(day.month, day.day) for day in self._ends]
        self._yearly_ends += [each.day_of_year for each in renews_on if isinstance(each, Point) and each.day_of_year]

    def early_renewal(self) -> Point | None:
        """The day on which a term that is topped up each year is first extended, where that is before its end."""
        last_day, months = self.term.last_day, self.term.months or 0
        for phrase in self._automatic:
            for point in (point for each in _BEFORE_THE_NOTICE.all_in(phrase) for point in _points_in(each.tokens[0])):
                if point.unplaced is Unplaced.EACH_YEAR and not _ONLY_AT_THE_END.within(phrase):
                    point = COMMENCEMENT.moved(Step(1, Unit.YEAR))
                if (
                    point.anchor is Anchor.COMMENCEMENT
                    and point.steps
                    and (in_months(point.steps[0]) or months) < months
                ):
                    return COMMENCEMENT.moved(point.steps[0])
                if last_day and point.fixed and (years := (last_day - point.fixed).days // 364) > 0:
                    return EXPIRY.moved(Step(years, Unit.YEAR), BACK)
        return None

    def meant_by(self, point: Point, token: Token) -> Point:
        """ "That date" is the last one named so far, and an option's "the anniversary" the last anniversary."""
        if point.unplaced is Unplaced.THAT_DATE:
            named = list(self._named_before(token))
        elif point.unplaced is Unplaced.EACH_YEAR and not self.automatic:
            named = [each for each in self._named_before(token) if each.steps and each.steps[-1].unit is Unit.YEAR]
        else:
            return point
        return replace(named[-1], steps=named[-1].steps + point.steps) if named else point

    def _named_before(self, token: Token) -> Iterator[Point]:
        tokens = (
            each for statement in self._statements for each in statement.phrase.tokens if each.start <= token.start
        )
        return (point for each in tokens for point in _points_in(each) if point.unplaced is not Unplaced.THAT_DATE)

    def place(self, point: Point) -> Point | None:
        """The point as the register knows it, or None if it does not."""
        if point.fixed in self._ends or point.day_of_year in self._yearly_ends:
            return replace(EXPIRY, steps=point.steps)
        if point.fixed and self.term.starts and point.fixed < (self.term.starts.fixed or date.min):
            return None
        if point.day_of_year and self._ends:
            return replace(point, anchor=Anchor.FIXED_DATE, fixed=last_on_or_before(self._ends[0], point.day_of_year))
        if point.anchor is Anchor.COMMENCEMENT and point.steps and in_months(point.steps[0]) == (self.term.months or 0):
            return replace(EXPIRY, steps=point.steps[1:])
        if point.unplaced is Unplaced.EFFECTIVE_DATE:
            starts_then = self.term.starts and self.term.starts.unplaced
            return replace(COMMENCEMENT, steps=point.steps) if starts_then else None
        return None if point.unplaced is Unplaced.THAT_DATE else replace(point, unplaced=None)


def _points_in(token: Token) -> Iterator[Point]:
    if isinstance(token.value, Point):
        yield token.value
    else:
        for part in token.parts:
            yield from _points_in(part)
