"""Counting. A month or year step that lands on a missing day takes that month's last day; no other step is moved."""

from calendar import monthrange
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from rights_assets.rules.terms import DayOfYear, Step, Unit

_DAYS = {Unit.DAY: 1, Unit.WEEK: 7}
_MONTHS = {Unit.MONTH: 1, Unit.YEAR: 12}
_FRIDAY = 4


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if not date.min.year <= year <= date.max.year:
        raise OverflowError("date value out of range")
    return date(year, month + 1, day.day if day.day <= 28 else min(day.day, monthrange(year, month + 1)[1]))


def add_business_days(day: date, count: int, holidays: frozenset[date]) -> date:
    """Monday to Friday less the holidays, counted from the day next to `day`."""
    one_day = timedelta(1 if count > 0 else -1)
    for _ in range(abs(count)):
        day += one_day
        while day.weekday() > _FRIDAY or day in holidays:
            day += one_day
    return day


def take_step(day: date, step: Step, holidays: frozenset[date]) -> date:
    if step.unit in _DAYS:
        return day + timedelta(step.amount * _DAYS[step.unit])
    if step.unit in _MONTHS:
        return add_months(day, step.amount * _MONTHS[step.unit])
    return add_business_days(day, step.amount, holidays)


def take_steps(day: date, steps: Iterable[Step], holidays: frozenset[date] = frozenset()) -> date:
    for step in steps:
        day = take_step(day, step, holidays)
    return day


def last_day_of_term(first_day: date, steps: Sequence[Step]) -> date:
    """A term counts its first day. A year from 29 February ends on 28 February, which is not moved back again."""
    reached = take_steps(first_day, steps)
    fell_short = steps and steps[-1].unit in _MONTHS and reached.day < first_day.day and reached == month_end(reached)
    return reached if fell_short or not steps else reached - timedelta(1)


def month_end(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])


def last_on_or_before(day: date, wanted: DayOfYear) -> date:
    """29 February is the 28th in a year that lacks it."""
    in_leap_year = date(2000, wanted.month, wanted.day)
    found = add_months(in_leap_year, 12 * (day.year - 2000))
    return found if found <= day else add_months(in_leap_year, 12 * (day.year - 2001))
