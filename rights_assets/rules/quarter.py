"""The periods that answers are stored for: a calendar quarter, or one day."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from typing import Self


@dataclass(frozen=True, order=True)
class Quarter:
    year: int
    number: int

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := re.fullmatch(r"((?:19|2[01])\d\d)[- ]?Q([1-4])", text.strip(), re.IGNORECASE)):
            raise ValueError(f"{text!r} is not a quarter; write it like 2026-Q3")
        return cls(int(found[1]), int(found[2]))

    @classmethod
    @cache  # so that a whole book shares one quarter, and its cached days
    def of(cls, day: date) -> Self:
        return cls(day.year, (day.month + 2) // 3)

    def __str__(self) -> str:
        return self.label

    @cached_property
    def label(self) -> str:
        return f"{self.year}-Q{self.number}"

    @cached_property
    def first_day(self) -> date:
        return date(self.year, self.number * 3 - 2, 1)

    @cached_property
    def snapshot(self) -> date:
        """The quarter's last day, on which every answer is given."""
        return self.next.first_day - timedelta(1)

    @cached_property
    def next(self) -> "Quarter":
        return Quarter(self.year + self.number // 4, self.number % 4 + 1)

    @cached_property
    def previous(self) -> "Quarter":
        return Quarter.of(self.first_day - timedelta(1))

    def through(self, last: "Quarter") -> list["Quarter"]:
        quarters, quarter = [], self
        while quarter <= last:
            quarters.append(quarter)
            quarter = quarter.next
        return quarters


@dataclass(frozen=True, order=True)
class Day:
    """The period of a position: its quarter so far."""

    snapshot: date

    def __str__(self) -> str:
        return self.label

    @property
    def label(self) -> str:
        return self.snapshot.isoformat()

    @property
    def quarter(self) -> Quarter:
        return Quarter.of(self.snapshot)

    @property
    def first_day(self) -> date:
        return self.quarter.first_day


Period = Quarter | Day
