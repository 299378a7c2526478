"""An instrument cut into statements, each with the acts that it names, its mood and its dates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.figures import find_dates
from rights_assets.reading.grammar.instruments.vocabulary import ACTS, ONLY_MENTIONS, QUALIFIES, ROLES, Role
from rights_assets.reading.grammar.tokens import Refusal
from rights_assets.rules.records import Kind

_BREAK = re.compile(r"(?<!\bno)(?<!\bltd)(?<!\binc)(?<!\bco)(?<!\bcl)\.(?=[\s\"']|$)|;|(?<=[@)]):|\n\s*\n")
_NEW_PHRASE = re.compile(r"\b(?:with|and)\s*$")
_WORDS_BEFORE = 90


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Dated(Span):
    day: date | Refusal
    role: Role | None


@dataclass(frozen=True)
class Statement(Span):
    words: str  # lower case, with each date masked
    acts: dict[Kind, Span]
    only_mentions: bool
    dates: tuple[Dated, ...]

    def find(self, pattern: re.Pattern[str]) -> list[Span]:
        return [Span(self.start + found.start(), self.start + found.end()) for found in pattern.finditer(self.words)]


def statements_of(text: str) -> list[Statement]:
    cleaned = clean(text)
    letters, printed = list(cleaned.lower().replace("@", " ")), {}
    for token in find_dates(cleaned):
        letters[token.start : token.end] = "@" * (token.end - token.start)
        printed[token.start] = token.value
    masked = "".join(letters)
    statements = []
    for start, end in _stretches(masked):
        words = masked[start:end]
        acts, rest = _acts(words, start)
        dates = tuple(
            Dated(start + mask.start(), start + mask.end(), printed[start + mask.start()], _role(words, mask.start()))
            for mask in re.finditer("@+", words)
        )
        statements.append(Statement(start, end, words, acts, _only_mentions(rest, acts, start), dates))
    return statements


def _stretches(masked: str) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in _BREAK.finditer(masked + "."):
        if masked[start : stop.start()].strip(" \n\"'"):
            yield start, stop.start()
        start = stop.end()


def _acts(words: str, offset: int) -> tuple[dict[Kind, Span], str]:
    """The acts named, and the words less a refusal to renew, whose "not" is the act itself and no denial of one."""
    acts, rest = {}, words
    for kind, wording in ACTS.items():
        if found := wording.search(words):
            acts[kind] = Span(offset + found.start(), offset + found.end())
            words = wording.sub(lambda taken: "#" * len(taken[0]), words)
            if kind is Kind.NON_RENEWAL_NOTICE:
                rest = words
    return acts, re.sub(r"\bnot(?= (?:on )?@)", "###", rest)  # "on 3 May, not 1 May" denies only a date


def _only_mentions(words: str, acts: dict[Kind, Span], offset: int) -> bool:
    if ONLY_MENTIONS.search(words):
        return True
    qualifier = QUALIFIES.search(words)
    if qualifier is None or not acts:
        return qualifier is not None
    between = words[min(span.end for span in acts.values()) - offset : qualifier.start()]
    return not _NEW_PHRASE.search(between)


def _role(words: str, position: int) -> Role | None:
    before = words[max(position - _WORDS_BEFORE, 0) : position]
    return next((role for role, wording in ROLES if wording.search(before)), None)
