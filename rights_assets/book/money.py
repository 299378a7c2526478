"""Amounts as desks type them: either decimal mark, any grouping, a currency before or after."""

import re
from collections.abc import Iterable
from decimal import Decimal
from unicodedata import normalize

from rights_assets.book.dates import UNKNOWN
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.terms import Record

# A bare $, ¥ or kr is the sign of several currencies, so it names none.
SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "US$": "USD", "R$": "BRL", "HK$": "HKD", "NZ$": "NZD"}
SIGNS |= {"A$": "AUD", "AU$": "AUD", "C$": "CAD", "CA$": "CAD", "MX$": "MXN", "$": "", "¥": "", "KR": ""}
CURRENCY = "|".join(["[A-Z]{3}", *map(re.escape, SIGNS)])
AMOUNT = re.compile(
    rf"(?P<sign>[-−(])? ?(?P<before>{CURRENCY})? ?[$€£¥]?(?P<inner>[-−(])? ?(?P<digits>[\d.,](?:[\d.,'’ ]*\d)?)"
    rf"(?P<power>E[+-]?\d\d?)?(?:[.,]-)? ?\)? ?(?P<after>{CURRENCY})?\.?\)?(?P<minus>-)?"
)
IN_A_HEADER = re.compile(
    r"(?:[(\[](?:in )?| (?=USD|EUR|GBP|AUD|CAD|NZD|CHF|NOK|SEK|DKK|JPY|[€£]))([A-Z]{3}|[€£]|[A-Z]{1,2}\$)[)\]]?$"
)
WHOLE = re.compile(r"\d*|\d{1,3}([.,'’ ])(?:\d{2,3}\1)*\d{3}")
EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
MULTIPLIERS = {"MIL", "MLN", "MIO", "BLN", "TSD", "MRD"}
LONGEST_AMOUNT = 60
LARGEST_AMOUNT = Decimal(10) ** 14


class TypedAmount(Record, frozen=True):
    amount: Decimal
    currency: str = ""


def parse_money(text: str, decimal_mark: str = "") -> TypedAmount | None:
    """The amount in a cell, or None where it is unknown. Raises ValueError with the cause.

    `decimal_mark` settles 1.234 and 1,234. Without it the comma groups thousands and the point is refused.
    """
    words = squeeze(normalize("NFKC", text)).upper()
    if len(words) > LONGEST_AMOUNT:
        raise ValueError(f"{shown(text)} is not an amount")
    if UNKNOWN.fullmatch(words.lower().lstrip("$€£")):
        return None
    found = AMOUNT.fullmatch(words)
    if not found or found["after"] in MULTIPLIERS:
        raise ValueError(f"{shown(text)} is not an amount")
    digits = found["digits"]
    mark = "." if found["power"] and "." in digits else _evident_mark(digits) or decimal_mark
    if not mark and "." in digits:
        raise ValueError(f"{shown(text)} could have a decimal point or a thousands point; write it with two decimals")
    whole, _, fraction = digits.partition(mark or ".")
    if not WHOLE.fullmatch(whole) or not (re.sub(r"\D", "", whole) + fraction).isdecimal():
        raise ValueError(f"{shown(text)} is not an amount")
    amount = Decimal(re.sub(r"\D", "", whole) + "." + fraction + (found["power"] or ""))
    if amount >= LARGEST_AMOUNT:
        raise ValueError(f"{shown(text)} is too large to be an amount")
    currency = found["after"] or found["before"] or ""
    negative = found["sign"] or found["inner"] or found["minus"]
    return TypedAmount(-amount if negative else amount, SIGNS.get(currency, currency))


def proven_decimal_mark(cells: Iterable[str]) -> str:
    """The one decimal mark that a column's amounts show, or "" where they show none or both."""
    amounts = (AMOUNT.fullmatch(squeeze(cell).upper()) for cell in cells if len(cell) <= LONGEST_AMOUNT)
    marks = {_evident_mark(found["digits"]) for found in amounts if found} - {""}
    return marks.pop() if len(marks) == 1 else ""


def _evident_mark(digits: str) -> str:
    last = max(digits.rfind("."), digits.rfind(","))
    if last < 0 or EITHER_WAY.fullmatch(digits):
        return ""
    mark = digits[last]
    return mark if digits.count(mark) == 1 else ".,".replace(mark, "")


def currency_in(header: str) -> str:
    """The currency that a header such as "Fee (£)" or "Net Revenue EUR" gives its amounts."""
    found = IN_A_HEADER.search(normalize("NFKC", header))
    return SIGNS.get(found[1], "" if "$" in found[1] else found[1]) if found else ""
