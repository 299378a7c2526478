"""Tokens, and the refusal that takes the place of a token's value when its words cannot be trusted."""

from typing import Any

from rights_assets.rules.terms import Record


class Token(Record, frozen=True):
    """A stretch of the passage, `text[start:end]`, and what it means. Each kind has its own type of value."""

    kind: str
    start: int
    end: int
    value: Any = None


class Refusal(Record, frozen=True):
    """Why some words give no answer. It is `final` where no better reader could find one in them."""

    reason: str
    final: bool = False
    start: int = 0
    end: int = 0

    def at(self, first: Token, last: Token | None = None) -> "Refusal":
        """The same refusal, pointing at these tokens unless it already points at its cause."""
        return self if self.end else Refusal(self.reason, self.final, first.start, (last or first).end)


class _Symbols(dict[str, str]):
    def __missing__(self, kind: str) -> str:
        return self.setdefault(kind, chr(len(self) + 1))


SYMBOLS = _Symbols()
"""One character for each kind, so that a pattern over tokens can run as a regular expression."""


class Phrase:
    """A run of tokens beside its spelling in symbols. Rules rewrite both together."""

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
