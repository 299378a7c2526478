"""Tokens, their kinds, and the phrases that they make."""

from collections.abc import Iterator
from typing import Any

from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.rules.terms import Record

SYMBOLS: dict[str, str] = {}
"""One character for each declared kind, so that a pattern over tokens can run as a regular expression."""


def declare(*kinds: str) -> None:
    for kind in kinds:
        SYMBOLS.setdefault(kind, chr(len(SYMBOLS) + 1))


# The kinds that rules make, and the type of each one's value. The vocabulary declares the kinds of word.
declare(
    "NUMBER",  # int
    "DATE",  # date
    "DAY_OF_YEAR",  # DayOfYear
    "WHOLE_MONTH",  # its first and last days
    "DURATION",  # a forward Step
    "REFERENCE",  # "clause 4.2"
    "MENTION",  # a renewal that is granted somewhere else: "or any extension of it"
    "POINT",  # points.Point
    "MONTH_END",  # "the end of a calendar month"
    "SPAN",  # the Step that the first term lasts
    "TERM_START",  # points.Point
    "TERM_END",  # points.Point
    "LENGTH",  # the Step that a renewal lasts
    "COUNT",  # how many renewals there are
    "RENEWAL_DATE",  # the points.Point on which a renewal starts or ends
    "LIMIT",  # limits.Limits
)


class Token(Record, frozen=True):
    """The words `text[start:end]` and what they mean. One that a `rule` made keeps the `parts` that it was made of."""

    kind: str
    start: int
    end: int
    value: Any = None
    rule: str = ""
    parts: "tuple[Token, ...]" = ()

    def all_parts(self) -> "Iterator[Token]":
        """This token, and every smaller one inside it."""
        yield self
        for part in self.parts:
            yield from part.all_parts()

    def refused(self, code: Reason) -> Refusal:
        return Refusal(code, self.start, self.end)


class Phrase:
    """A run of tokens beside its spelling in symbols."""

    __slots__ = ("symbols", "tokens")

    def __init__(self, tokens: list[Token], symbols: str | None = None) -> None:
        self.tokens = tokens
        self.symbols = "".join([SYMBOLS[token.kind] for token in tokens]) if symbols is None else symbols

    def part(self, start: int, end: int | None = None) -> "Phrase":
        return Phrase(self.tokens[start:end], self.symbols[start:end])

    def has(self, kind: str) -> bool:
        return SYMBOLS[kind] in self.symbols

    def of_kind(self, kind: str) -> list[Token]:
        return [token for token in self.tokens if token.kind == kind] if self.has(kind) else []

    def split(self, kind: str) -> list["Phrase"]:
        parts, start = [], 0
        for symbols in self.symbols.split(SYMBOLS[kind]):
            if symbols:
                parts.append(Phrase(self.tokens[start : start + len(symbols)], symbols))
            start += len(symbols) + 1
        return parts
