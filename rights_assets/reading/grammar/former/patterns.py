"""Patterns over tokens, and the rules that rewrite what they match into one larger token.

A pattern is a regular expression whose letters are kinds of token:

    NUMBER UNIT      one kind after another; a lower-case kind is that very word
    of|for           either kind; with spaces, `|` separates whole sequences
    AnyTerm          a named part, from `vocabulary.parts`
    ~COMMA|unless    any token but these, within one statement
    _                any token, within one statement
    <NUMBER>         hand this token's value to the rule's builder, or None if the part is absent
    to [NUMBER] of   rewrite only the bracketed part; the rest is context

Groups, `?`, `{0,3}` and look-arounds are as usual. To keep the time linear, only a pattern that begins with `^` may
use `*`.
"""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from rights_assets.reading.grammar.former.notation import Needs, bits_of, needs_of, translate
from rights_assets.reading.grammar.former.tokens import SYMBOLS, Phrase, Refusal, Token

_REACH = 48
DROP = ""
"""The kind of a rule whose match means nothing and is left out."""


class Pattern:
    def __init__(self, *alternatives: str) -> None:
        self.source = " | ".join(alternatives)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(translate(self.source))

    @cached_property
    def _part(self) -> int:
        return self.regex.groupindex.get("part", 0)

    def within(self, phrase: Phrase) -> bool:
        return self.regex.search(phrase.symbols) is not None

    def starts_at(self, phrase: Phrase, index: int) -> bool:
        return self.regex.match(phrase.symbols, index) is not None

    def ends_at(self, phrase: Phrase, index: int) -> bool:
        """Whether the pattern is found in the few tokens before `index`, where `$` stands for that place."""
        return self.regex.search(phrase.symbols, max(0, index - _REACH), index) is not None

    def find(self, phrase: Phrase) -> list[Token]:
        """The tokens of the first match, or of its bracketed part. Empty if there is no match."""
        found = self.regex.search(phrase.symbols)
        return phrase.tokens[found.start(self._part) : found.end(self._part)] if found else []


class Rule(Pattern):
    """Rewrites each match as one token of `kind`, whose value `build` makes from the captured values.

    With no builder the value is the first one captured, or else the kind. A builder declines a match by returning
    None. A refusal, captured or built, becomes the value, and so rises to whatever is made of the token.
    """

    def __init__(self, name: str, kind: str, source: str, build: Callable[..., Any] | None = None) -> None:
        super().__init__(source)
        self.name, self.kind, self.build = name, kind, build
        self.symbol = SYMBOLS[kind] if kind else ""

    @cached_property
    def needs(self) -> Needs:
        return needs_of(self.source)

    @cached_property
    def _captures(self) -> list[int]:
        return [group for group in range(1, self.regex.groups + 1) if group != self._part]

    def rewrite(self, phrase: Phrase, found: re.Match[str] | None) -> None:
        """Rewrite the phrase in place, from its first match onward."""
        old, spelling = phrase.tokens, phrase.symbols
        tokens: list[Token] = []
        symbols, done = "", 0
        while found:
            start, end = found.span(self._part)
            value = self._value(old, found)
            if value is not None:
                tokens += old[done:start]
                symbols += spelling[done:start] + self.symbol
                done = end
                if type(value) is Refusal:
                    value = value.at(old[start], old[end - 1])
                if self.kind:
                    tokens.append(Token(self.kind, old[start].start, old[end - 1].end, value))
            found = self.regex.search(spelling, end)
        phrase.tokens, phrase.symbols = tokens + old[done:], symbols + spelling[done:]

    def _value(self, tokens: list[Token], found: re.Match[str]) -> Any:
        values = []
        for group in self._captures:
            start, end = found.span(group)
            value = tokens[start].value if end > start else None
            if type(value) is Refusal:
                return value
            values.append(value)
        if self.build is None:
            return values[0] if values else self.kind
        return self.build(*values)


def only(*words: object) -> Callable[[object], object]:
    """A builder that accepts a match only where the captured value is one of these."""
    return lambda word: word if word in words else None


def apply(rules: Iterable[Rule], phrase: Phrase) -> Phrase:
    """Run each rule once, in order, so that later rules see the tokens that earlier ones made."""
    seen = bits_of(phrase.symbols)
    for rule in rules:
        rarest, next_rarest = rule.needs
        if seen & rarest and seen & next_rarest and (found := rule.regex.search(phrase.symbols)):
            rule.rewrite(phrase, found)
            seen |= bits_of(rule.symbol)
    return phrase
