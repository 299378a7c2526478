"""Dates, money and places in files, as people read them."""

import re
from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from pathlib import PureWindowsPath

from rights_assets.reports.lines import Money
from rights_assets.rules.records import PERPETUITY, DateField
from rights_assets.rules.spelt import SHORT_MONTH_NAMES
from rights_assets.rules.wording import counted

# A date that stands as a word: not one inside an id or a file's name,
# and not inside a quotation, which is passed over whole.
DATE_IN_PROSE = re.compile(r"“[^”]*”|(?<![^\s(])(?:(\d{4}-\d\d-\d\d)|\d\d? [A-Z][a-z]{2} \d{4})(?=[.,;:)]*(?:\s|$))")
QUOTATION = re.compile(r"(“[^”]*”)")
OUR_COLUMN = re.compile(rf" \((?:{'|'.join(DateField)})\)")
SUFFIX = r"\.(?i:csv|tsv|xlsx|jsonl?|pdf|docx|txt)\b"
HAS_A_FILE = re.compile(SUFFIX)
OUTSIDE_THE_BOOK = re.compile(r"(?:[A-Za-z]:|\.\.)?/(?=\S)")
NAME = rf"(?:(?!{SUFFIX})[^/\n]){{0,255}}+"
FOLDERS = re.compile(rf"(?<![^\s(]){OUTSIDE_THE_BOOK.pattern}(?:{NAME}/){{0,40}}(?={NAME}{SUFFIX})")
TAB_AND_ROW = re.compile(rf"({SUFFIX})(?:\[([^\[\]]+)\])?(?::(\d+))?")


def day(when: date | None) -> str:
    """The month is named, since 03/04 is two different days to the two sides of a licence."""
    if when == PERPETUITY:
        return "perpetuity"
    return f"{when.day} {SHORT_MONTH_NAMES[when.month - 1]} {when.year}" if when else ""


def period(first: date | None, last: date | None) -> str:
    """Whole months are named without their days."""
    if first is None or last is None or first == last:
        return day(first)
    ends = day(first), day(last)
    if first.day == 1 and last.day == monthrange(last.year, last.month)[1]:
        return " to ".join(dict.fromkeys(end.partition(" ")[2] for end in ends))
    return " to ".join(ends)


def readable(prose: str) -> str:
    """The rules' sentences with their dates and places in words, and without our names for columns."""
    parts = QUOTATION.split(DATE_IN_PROSE.sub(_date_in_words, prose))
    parts[::2] = map(_without_jargon, parts[::2])
    return "".join(parts)


def _without_jargon(words: str) -> str:
    words = OUR_COLUMN.sub("", words).replace("tracker as abstracted on", "tracker as it stood on")
    if not HAS_A_FILE.search(words):
        return words
    return TAB_AND_ROW.sub(lambda found: row_place(found[1], found[2], int(found[3] or 0)), FOLDERS.sub("", words))


def short_path(path: str) -> str:
    """A file outside the book goes by its name alone, since the way to it may be very long."""
    return PureWindowsPath(path).name if OUTSIDE_THE_BOOK.match(path) else path


def row_place(file: str, sheet: str = "", row: int = 0) -> str:
    """As "Tracker.xlsx, tab Deals, row 14"."""
    return ", ".join(filter(None, (short_path(file), sheet and f"tab {sheet}", f"row {row}" if row else "")))


def _date_in_words(found: re.Match[str]) -> str:
    try:
        return day(date.fromisoformat(found[1])) if found[1] else found[0]
    except ValueError:
        return found[0]


def window(opens: date | None, closes: date | None) -> str:
    if closes is None:
        return ""
    return f"{day(opens)} to {day(closes)}" if opens else f"Up to {day(closes)}"


def in_words(name: str | None) -> str:
    """A stored name such as AFTER_TERM, as a person writes it."""
    return (name or "").replace("_", " ").capitalize().replace("Mg ", "MG ")


def shown(cell: object) -> str:
    if isinstance(cell, date):
        return day(cell)
    if isinstance(cell, Decimal):
        return money(cell, "")
    return f"{cell:,}" if isinstance(cell, int) else str(cell or "")


def days_away(days: int) -> str:
    if days == 0:
        return "last day"
    return f"{counted(days, 'day')} left" if days > 0 else f"{counted(-days, 'day')} ago"


def money(amount: Decimal | None, currency: str) -> str:
    return "" if amount is None else f"{currency} {amount:,.2f}".removesuffix(".00").strip()


def sums(values: Iterable[Money]) -> str:
    return " · ".join(
        money(each.amount, each.currency) + ("" if each.currency else " (no currency)") for each in values
    )
