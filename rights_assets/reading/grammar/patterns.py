"""Patterns over tokens, and the rules that rewrite what they match into one larger token.

    NUMBER UNIT        one kind of token after another; a kind in lower case is that small word
    of|for             either kind
    (a TERM | TERMS)   either sequence
    [of TERM]          perhaps
    WORD+              one or more
    ..  ...            a few other tokens, or many, within the statement; `without` names kinds that may not be there
    unit:UNIT          call this token "unit"
    {DURATION}         only this part is the match, and the rest is its context
    before(of TERM)    these come next; likewise not_before, and (for one token) after and not_after
    ^  $               the start and the end of the statement

A kind that neither a lexicon nor `tokens` has declared is an error. Every repeat is bounded.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from rights_assets.reading.grammar import lexer  # noqa: F401  (it declares the kinds of word)
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.tokens import SYMBOLS, Phrase, Token

_FEW, _MANY, _REPEATS = 4, 40, 12
_PIECE = re.compile(r"(?:not_)?(?:before|after)\(|(?:\w+:)?\w+(?:\|\w+)*|\.{2,3}|\S")
_STOP = re.escape(SYMBOLS["STOP"])
_SIGNS = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "{": "(?P<_part>",
    "}": ")",
    "|": "|",
    "+": f"{{1,{_REPEATS}}}",
    "^": f"(?<![^{_STOP}])",
    "$": f"(?![^{_STOP}])",
    "before(": "(?=",
    "not_before(": "(?!",
    "after(": "(?<=",
    "not_after(": "(?<!",
}


def _span(found: re.Match[str]) -> tuple[int, int]:
    """The part in braces, or the whole match where its alternative has none."""
    return found.span("_part" if "_part" in found.re.groupindex and found["_part"] is not None else 0)


class Match:
    """The `tokens` that a pattern matched, which begin at `index` in their phrase. `match["unit"]` is a named one."""

    __slots__ = ("_found", "_phrase", "index", "tokens")

    def __init__(self, phrase: Phrase, found: re.Match[str]) -> None:
        self._phrase, self._found = phrase, found
        self.index, end = _span(found)
        self.tokens = phrase.tokens[self.index : end]

    def __getitem__(self, name: str) -> Token | None:
        index = self._found.start(name)
        return self._phrase.tokens[index] if index >= 0 else None

    @property
    def words(self) -> Token:
        """One token that spans the match, with the value of its first."""
        return Token("WORD", self.tokens[0].start, self.tokens[-1].end, self.tokens[0].value)


class Pattern:
    """Any of the `alternatives`, in a phrase that also holds everything in `needs` and nothing in `unless`."""

    def __init__(
        self,
        *alternatives: str,
        without: str = "",
        needs: "Iterable[str | Pattern]" = (),
        unless: "Iterable[str | Pattern]" = (),
    ) -> None:
        other = f"[^{_symbols(f'{without}|STOP' if without else 'STOP')}]"
        signs = _SIGNS | {"..": f"{other}{{0,{_FEW}}}?", "...": f"{other}{{0,{_MANY}}}?"}
        pieces = _PIECE.findall(" | ".join(alternatives))
        self._translation = "".join(signs.get(piece) or _one_token(piece) for piece in pieces)
        self._needs, self._unless = (
            [Pattern(p) if isinstance(p, str) else p for p in each] for each in (needs, unless)
        )

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._translation)

    def search(self, phrase: Phrase) -> Match | None:
        found = self.regex.search(phrase.symbols)
        return Match(phrase, found) if found and self._suits(phrase) else None

    def within(self, phrase: Phrase) -> bool:
        return self.regex.search(phrase.symbols) is not None and self._suits(phrase)

    def all_in(self, phrase: Phrase) -> list[Match]:
        return [Match(phrase, found) for found in self.regex.finditer(phrase.symbols) if self._suits(phrase)]

    def _suits(self, phrase: Phrase) -> bool:
        return all(each.within(phrase) for each in self._needs) and not any(
            each.within(phrase) for each in self._unless
        )


def kinds(choice: str) -> frozenset[str]:
    """The kinds in a choice such as "PAY|MATTER", checked as a pattern's are."""
    _symbols(choice)
    return frozenset(choice.split("|"))


def _one_token(piece: str) -> str:
    name, _, choice = piece.rpartition(":")
    return f"(?P<{name}>[{_symbols(choice)}])" if name else f"[{_symbols(choice)}]"


def _symbols(choice: str) -> str:
    try:
        return "".join([re.escape(SYMBOLS[kind]) for kind in dict.fromkeys(choice.split("|"))])
    except KeyError as error:
        raise ValueError(f"{error} is no kind of token, and no sign of the notation.") from None


DROP = ""
"""The kind of a rule whose match means nothing and is left out."""


class Rule(Pattern):
    """Rewrites each match as one token of `kind`. Its `name` is an example of what it reads.

    `build` is the new token's value, or a function that makes it from the values of the named tokens and declines a
    match by returning None. Without it the value is the first named token's, or else the kind. A refusal, named or
    built, becomes the value, and so rises through later rules.
    """

    def __init__(self, name: str, kind: str, source: str, build: Any = None, without: str = "") -> None:
        _symbols(kind)
        super().__init__(source, without=without)
        self.name, self.kind, self._build = name, kind, build
        self.essential = frozenset(SYMBOLS[each] for each in _essential_kinds(iter(_PIECE.findall(source))))

    @cached_property
    def _named_groups(self) -> list[tuple[str, int]]:
        return [(name, group) for name, group in self.regex.groupindex.items() if name != "_part"]

    def rewrite(self, phrase: Phrase, found: re.Match[str] | None) -> None:
        """Rewrite the phrase in place, from its first match onward."""
        old, spelling = phrase.tokens, phrase.symbols
        tokens: list[Token] = []
        symbols, done = "", 0
        while found:
            start, end = _span(found)
            if (value := self._value(old, found)) is not None:
                tokens += old[done:start]
                symbols += spelling[done:start]
                done = end
                if self.kind != DROP:
                    tokens.append(self._token(old, start, end, value))
                    symbols += SYMBOLS[self.kind]
            found = self.regex.search(spelling, max(end, found.start() + 1))
        phrase.tokens, phrase.symbols = tokens + old[done:], symbols + spelling[done:]

    def _token(self, tokens: list[Token], start: int, end: int, value: Any) -> Token:
        left, right = tokens[start].start, tokens[end - 1].end
        value = value.at(left, right) if type(value) is Refusal else value
        return Token(self.kind, left, right, value, self.name, tuple(tokens[start:end]))

    def _value(self, tokens: list[Token], found: re.Match[str]) -> Any:
        values = {}
        for name, group in self._named_groups:
            if (index := found.start(group)) >= 0:
                values[name] = tokens[index].value
                if type(values[name]) is Refusal:
                    return values[name]
        if self._build is None:
            return next(iter(values.values()), self.kind)
        return self._build(**values) if callable(self._build) else self._build


def _essential_kinds(pieces: Iterator[str]) -> set[str]:
    """A few kinds, one of which a phrase must hold to match. Empty if there are none. Reads up to a closing bracket."""
    alternatives: list[list[set[str]]] = [[]]
    for piece in pieces:
        if piece in (")", "]", "}"):
            break
        if piece == "|":
            alternatives.append([])
        elif piece.endswith(("(", "[", "{")):
            inside = _essential_kinds(pieces)
            if inside and piece not in ("[", "not_before(", "not_after("):
                alternatives[-1].append(inside)
        elif piece not in ("+", "^", "$", "..", "..."):
            alternatives[-1].append(set(piece.rpartition(":")[2].split("|")))
    return {kind for choices in alternatives for kind in min(choices, key=len)} if all(alternatives) else set()


def only(*wanted: object) -> Callable[[object], object]:
    """A builder that accepts a match only where the token called "word" has one of these values."""
    return lambda word: word if word in wanted else None


def apply(rules: Iterable[Rule], phrase: Phrase) -> Phrase:
    """Run each rule once, in order, so that later rules see the tokens that earlier ones made."""
    present = set(phrase.symbols)
    for rule in rules:
        if rule.essential and present.isdisjoint(rule.essential):
            continue  # true of most rules, and quicker than a search that fails
        if found := rule.regex.search(phrase.symbols):
            rule.rewrite(phrase, found)
            present.add(SYMBOLS[rule.kind])
    return phrase
