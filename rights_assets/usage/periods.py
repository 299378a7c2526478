"""When a use took place, as statements write it: a day, a month, a quarter or a range."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from rights_assets.book.dates import DASHES, MONTHS, YEARS
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.quarter import Quarter

ReadDay = Callable[[str], date | None]

YEAR, SHORT_YEAR = r"(?P<year>(?:19|2[01])\d\d)", r"'?(?P<year>(?:19|2[01])?\d\d)"
MONTH = r"(?P<month>\d\d?|[a-z]{3,9})"
QUARTER_FORMS = (
    rf"{YEAR}[-/ ]?q(?P<n>[1-4])",
    rf"q(?P<n>[1-4])[-/ ]*{SHORT_YEAR}",
    rf"(?P<n>[1-4])q[-/ ]*{SHORT_YEAR}",
)
MONTH_FORMS = (rf"{YEAR}(?:[-/. ]|-?m(?=\d)){MONTH}", rf"{YEAR}(?P<month>\d\d)", rf"{MONTH}[-/., ]+{YEAR}")
SHORT_MONTH_FORM = rf"(?P<month>[a-z]{{3,9}})[-/. ]*{SHORT_YEAR}"  # outside a month column, Jul-26 may be a day
RANGE = re.compile(r" (?:to|through|until|-) | ?\.\. ?|(?<=\d{4}-\d\d-\d\d)/")
ONE_DAY = timedelta(1)


class Period(NamedTuple):
    start: date
    end: date

    def __str__(self) -> str:
        return str(self.start) if self.start == self.end else f"{self.start} to {self.end}"


def month_of(day: date) -> Period:
    return Period(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def quarter_of(day: date) -> Period:
    quarter = Quarter.of(day)
    return Period(quarter.first_day, quarter.snapshot)


def each_period(unit: Callable[[date], Period], first: date, last: date) -> Iterator[Period]:
    """The months or quarters from the one that holds `first` to the one that holds `last`."""
    while first <= last:
        yield (period := unit(first))
        first = period.end + ONE_DAY


def parse_period(text: str, column: str, read_day: ReadDay) -> Period:
    """Raises ValueError with the cause. In a month or quarter column a day stands for all of it, as Excel saves it."""
    words = squeeze(text.translate(DASHES)).lower()
    first, *rest = (_single(part, column, read_day) for part in RANGE.split(words, maxsplit=1))
    period = Period(first.start, rest[0].end) if rest else first
    if period.end < period.start:
        raise ValueError(f"{shown(text)} ends before it starts")
    if unit := {"month": month_of, "quarter": quarter_of}.get(column):
        return Period(unit(period.start).start, unit(period.end).end)
    return period


def _single(words: str, column: str, read_day: ReadDay) -> Period:
    for form in QUARTER_FORMS:
        if found := re.fullmatch(form, words):
            return quarter_of(date(_year(found["year"]), int(found["n"]) * 3, 1))
    for form in (*MONTH_FORMS, SHORT_MONTH_FORM) if column == "month" else MONTH_FORMS:
        if found := re.fullmatch(form, words):
            month = int(found["month"]) if found["month"].isdigit() else MONTHS.get(found["month"], 0)
            if not 1 <= month <= 12:
                raise ValueError(f"{shown(words)} is not a month of the calendar")
            if re.fullmatch(r"\d{4}\.1", words):
                raise ValueError(f"{shown(words)} could be January, or October less its last zero")
            return month_of(date(_year(found["year"]), month, 1))
    if (day := read_day(words)) is None:
        raise ValueError("is missing")
    return Period(day, day)


def _year(digits: str) -> int:
    year = int(digits) + 2000 * (len(digits) == 2)
    if year not in YEARS:
        raise ValueError(f"falls in the year {year}, which must be a slip")
    return year
