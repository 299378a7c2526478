"""Dates as desks type them. A cell that could be two days, or names no day, is refused."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Literal
from unicodedata import normalize

from rights_assets.book.text import shown, squeeze
from rights_assets.rules.records import PERPETUITY
from rights_assets.rules.spelt import MONTH_NAMES

DateOrder = Literal["dmy", "mdy"]

EPOCH_1900 = date(1899, 12, 30)
EPOCH_1904 = date(1904, 1, 1)
# A year typed into a date cell becomes a day in 1905, or 1909 in the other epoch; a slipped digit lands far beyond.
YEARS = range(1910, 2400)
LAST_CENTURY_FROM = 70
LONGEST_DATE = 80

MONTHS = {name[:size].lower(): n for n, name in enumerate(MONTH_NAMES, 1) for size in (3, 9)} | {"sept": 9}

UNKNOWN = re.compile(
    r"[-–—?\s(\[<*_]*(?:t\.?b\.?[dca]\.?|to be (?:determined|confirmed|advised|agreed)|n/?a|n\.a\.|none|null|blank"
    r"|unknown|missing|pending|not (?:yet )?(?:on file|recorded|known|stated|set|available|applicable|supplied))?"
    r"[-–—?\s)\]>*_.]*"
)
NO_END = re.compile(
    r"(?:in )?perp(?:etuity|\.)?|perpetual|forever|unlimited|open(?:[- ]ended)?|indefinite(?:ly)?"
    r"|no (?:end|expiry|expiration)(?: date)?"
)
WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
TIME = re.compile(
    r"(?:t|,? (?:at )?)\d\d?(?::\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\.?)"
    r" ?(?:z|utc|gmt|[a-z]{1,3}t)? ?(?:[+-]\d\d(?::?\d\d)?)?$"
)
ISO = re.compile(r"\d{4}-\d\d-\d\d")
SERIAL = re.compile(r"(\d{5}|29\d{5})(?:[.,]\d+)?")
NUMERIC = re.compile(r"(\d\d?) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)\.?")
DAY, MONTH, YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})", r"'?(?P<year>\d{4}|\d\d)"
FORMS = [
    re.compile(form)
    for form in (
        r"(?P<year>\d{4})[-/. ]+(?P<month>\d\d?|[a-z]{3,9})[-/. ]+(?P<day>\d\d?)z?",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
        rf"(?:the )?{DAY}(?: day)?(?: of)?[-/. ]*{MONTH}[-/., ]*{YEAR}",
        rf"{MONTH}[-/. ]*{DAY}[-/., ]+{YEAR}",
    )
]
DASHES = str.maketrans("‐‑‒–−’", "-----'", "\u200b\u200e\u200f\ufeff")


def parse_date(
    text: str, order: DateOrder | None = None, epoch: date = EPOCH_1900, *, ending: bool = False
) -> date | None:
    """The day that a cell names, or None where it says that the day is unknown. Raises ValueError with the cause.

    Only an `ending` may be PERPETUITY.
    """
    words = text if ISO.fullmatch(text) else _bare(text)
    if len(words) > LONGEST_DATE:
        raise ValueError(f"{shown(text)} is not a date")
    if not words[:1].isdigit() and UNKNOWN.fullmatch(words):
        return None
    try:
        day = PERPETUITY if NO_END.fullmatch(words) else _day(words, order, epoch, ending)
    except ValueError as error:
        raise ValueError(f"{shown(text)} {error}") from None
    if day == PERPETUITY and not ending:
        raise ValueError(f"{shown(text)} means no end, and this date needs a day")
    if day != PERPETUITY and day.year not in YEARS:
        raise ValueError(f"{shown(text)} falls in the year {day.year}, which must be a slip")
    return day


def proven_orders(cells: Iterable[str]) -> dict[str, DateOrder | None]:
    """The order that cells such as 30/06/2027 prove, for each separator. It is None where they prove both.

    Dots prove nothing about slashes: a file that has both was typed by two hands.
    """
    orders: dict[str, DateOrder | None] = {}
    for cell in cells:
        if ISO.match(cell):
            continue
        if (found := NUMERIC.fullmatch(_bare(cell))) and (order := _evident_order(int(found[1]), int(found[3]))):
            orders[found[2]] = order if orders.get(found[2], order) == order else None
    return orders


def order_for(cell: str, proven: Mapping[str, DateOrder | None]) -> DateOrder | None:
    found = NUMERIC.fullmatch(_bare(cell)) if proven else None
    return proven.get(found[2]) if found else None


def _bare(text: str) -> str:
    """The cell in lower case, less a weekday before the date and a time after it."""
    words = squeeze(text if text.isascii() else normalize("NFKC", text).translate(DASHES)).lower().removeprefix("'")
    return words if len(words) > LONGEST_DATE else TIME.sub("", WEEKDAY.sub("", words))


def _evident_order(first: int, second: int) -> DateOrder | None:
    if 1 <= second <= 12 < first <= 31:
        return "dmy"
    return "mdy" if 1 <= first <= 12 < second <= 31 else None


def _day(words: str, order: DateOrder | None, epoch: date, ending: bool) -> date:
    if found := SERIAL.fullmatch(words):
        return epoch + timedelta(min(int(found[1]), (PERPETUITY - epoch).days))
    if found := NUMERIC.fullmatch(words):
        first, second = int(found[1]), int(found[3])
        order = _evident_order(first, second) or order
        if order is None and first != second and {first, second} <= set(range(1, 13)):
            raise ValueError('could be day first or month first; set date_order = "dmy" or "mdy" in book.toml')
        return _calendar_day(found[4], *((first, second) if order == "mdy" else (second, first)), ending)
    for form in FORMS:
        if (found := form.fullmatch(words)) and (found["month"].isdigit() or found["month"] in MONTHS):
            month = MONTHS.get(found["month"]) or int(found["month"])
            return _calendar_day(found["year"], month, int(found["day"]), ending)
    raise ValueError("is not a date; write the day in full, like 2027-06-30")


def _calendar_day(digits: str, month: int, day: int, ending: bool) -> date:
    year = int(digits)
    if len(digits) == 2:
        if ending and year >= LAST_CENTURY_FROM:
            raise ValueError(f"could end in 19{digits} or 20{digits}; write the year in full")
        year += 1900 if year >= LAST_CENTURY_FROM else 2000
    try:
        return date(year, month, day)
    except ValueError:
        raise ValueError("is not a day of the calendar") from None
