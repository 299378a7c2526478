"""Licence ids, which must join across tables although Excel turns 007 into 7 and 1001 into 1001.0."""

import re
from collections.abc import Collection
from decimal import Decimal
from functools import cached_property

from rights_assets.book.text import squeeze
from rights_assets.rules.spelt import SHORT_MONTH_NAMES

INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff\x00")
DRESSED = re.compile(r"""(\d+)[.,]0{1,2}|="(.*)"|'([\d=+@-].*)""")  # as a float, or kept from becoming one
ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d\d", re.IGNORECASE)  # how Excel saves 202600001234 in a CSV
MONTH = f"(?:{'|'.join(SHORT_MONTH_NAMES)})"
AS_A_DATE = re.compile(rf"\d\d?-{MONTH}(?:-\d\d)?|{MONTH}-\d\d")


def is_rounded(licence_id: str) -> bool:
    return bool(ROUNDED.fullmatch(licence_id))


def may_be_a_date(licence_id: str) -> bool:
    """Excel turns the id 3-12 into 03-Dec."""
    return bool(AS_A_DATE.fullmatch(licence_id))


def clean_id(cell: str) -> str:
    text = squeeze(cell if cell.isprintable() else cell.translate(INVISIBLE))
    found = DRESSED.fullmatch(text)
    return "".join(found.groups("")) if found else text


class KnownIds:
    """The ids of the book's licences, for the other tables to join to."""

    def __init__(self, ids: Collection[str]) -> None:
        self.ids = ids

    def meant_by(self, written: str) -> list[str]:
        """The id itself, else every id that differs from it only in letter case or a number's leading zeros."""
        return [written] if written in self.ids else self._alike.get(_loosely(written), [])

    def rounded_to(self, written: str) -> list[str]:
        """The long numbers that Excel would save as `written`, such as 2.026E+11."""
        if not is_rounded(written):
            return []
        rounded = Decimal(written.replace(",", "."))
        margin = Decimal(5).scaleb(int(rounded.as_tuple().exponent) - 1)
        return sorted(each for each in self.ids if each.isdecimal() and abs(Decimal(each) - rounded) <= margin)

    @cached_property
    def _alike(self) -> dict[str, list[str]]:
        alike: dict[str, list[str]] = {}
        for licence_id in sorted(self.ids):
            alike.setdefault(_loosely(licence_id), []).append(licence_id)
        return alike


def _loosely(licence_id: str) -> str:
    return licence_id.lstrip("0") or "0" if licence_id.isdigit() else licence_id.casefold()
