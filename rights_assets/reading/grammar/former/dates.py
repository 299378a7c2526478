"""Printed calendar dates. A DATE's value is a date, and a WHOLE_MONTH's is its first and last."""

import calendar
import re
from datetime import date

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.patterns import Rule
from rights_assets.reading.grammar.former.tokens import Refusal

_YEARS = range(1900, 2200)


def _date(day: int, month: int, year: int) -> date | Refusal | None:
    if year not in _YEARS:
        return None
    try:
        return date(year, month, day)
    except ValueError:
        return refusals.IMPOSSIBLE_DATE


def _month_first(month: int, day: int, year: int) -> date | Refusal | None:
    return _date(day, month, year)


def _in_figures(printed: str) -> date | Refusal | None:
    first, second, third = map(int, re.split("[/.-]", printed))
    if first in _YEARS:
        return _date(third, second, first)
    if third < 100:
        return refusals.AMBIGUOUS_DATE if "/" in printed else None
    if first != second and max(first, second) <= 12:
        return refusals.AMBIGUOUS_DATE
    return _date(first, second, third) if second <= 12 else _date(second, first, third)


def _sharing_year(day: int, month: int | None, later: date) -> date | Refusal | None:
    earlier = _date(day, month or later.month, later.year)
    return refusals.NO_YEAR if isinstance(earlier, date) and earlier > later else earlier


def _whole_month(month: int, year: int) -> tuple[date, date] | None:
    return (date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1])) if year in _YEARS else None


def _two_months(first: int, second: tuple[date, date]) -> tuple[date, date] | None:
    return (second[0].replace(month=first), second[1]) if first == second[0].month - 1 else None


_DAY = "DIGITS|ORDINAL"
_MONTH = "MONTH|may"
_ONWARD = "COMMA? (and|but|to|minus|UNTIL) (NOT LATER|AFTER | LATEST)?"

DATE_RULES = (
    Rule("2027-03-31", "DATE", "<FIGURE_DATE>", _in_figures),
    Rule("31st day of March 2027", "DATE", f"<{_DAY}> UNIT? of? <{_MONTH}> COMMA|of|minus? <DIGITS>", _date),
    Rule("March 31, 2027", "DATE", f"<{_MONTH}> <{_DAY}> COMMA|STOP? <DIGITS>", _month_first),
    Rule(
        "March 1-31, 2027",
        "DATE",
        f"<{_MONTH}> {_DAY} minus|to|and|UNTIL [<{_DAY}> COMMA? <DIGITS>]",
        _month_first,
    ),
    Rule(
        "March 1 to May 31, 2027",
        "DATE",
        f"<{_MONTH}> <{_DAY}> (?= {_ONWARD} <DATE>)",
        lambda month, day, later: _sharing_year(day, month, later),
    ),
    Rule("1 March to 31 May 2027", "DATE", f"<{_DAY}> (of? <{_MONTH}>)? (?= {_ONWARD} <DATE>)", _sharing_year),
    Rule("June 2028", "WHOLE_MONTH", f"<{_MONTH}> COMMA|of? <DIGITS>", _whole_month),
    Rule("the end of May 2028", "DATE", "(END|CLOSES | LAST UNIT) of <WHOLE_MONTH>", lambda days: days[1]),
    Rule("March or April 2028", "WHOLE_MONTH", f"<{_MONTH}> or|and|to|minus|UNTIL <WHOLE_MONTH>", _two_months),
    Rule("30 September", "YEARLESS", f"{_DAY} (UNIT? of)? MONTH | MONTH {_DAY}", lambda: refusals.NO_YEAR),
    Rule("may, the verb", "MAY", "may"),
)
