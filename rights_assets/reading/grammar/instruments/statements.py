"""An instrument cut into statements, each with what it asserts, what it only mentions, and its dates."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.figures import find_dates
from rights_assets.reading.grammar.instruments import memo_words as memo
from rights_assets.reading.grammar.instruments.act_words import ACTS
from rights_assets.reading.grammar.instruments.date_words import NAMED_AFTER, ROLES_AFTER, ROLES_BEFORE, Role
from rights_assets.reading.grammar.instruments.wording import Span, Wording
from rights_assets.reading.grammar.tokens import Refusal
from rights_assets.rules.records import Kind

_FULL_STOP = r"(?<!\bno)(?<!\bltd)(?<!\binc)(?<!\bco)(?<!\bcl)(?<!\bref)(?<!\b[a-z]\.[a-z])[.?!](?=[\s\"']|$)"
_BREAK = rf"{_FULL_STOP}|;|(?<=[@)]):|(?<=@)\s-+\s|\n[ \t\r]*\n|{memo.TURNS}"
_WEEKDAY = r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,?\s(?:the\s)?(?=@)"
_NEAR = 90  # how many characters on either side of a date can give its role


@dataclass(frozen=True)
class Dated(Span):
    day: date | Refusal
    role: Role | None


@dataclass(frozen=True)
class Statement(Span):
    words: str  # lower case, with each date masked and idle phrases struck out
    asserted: str  # the same, less whatever a denial, a proposal or an instruction governs
    governed: str  # what those govern
    acts: dict[Kind, Span]
    mentions: dict[Kind, Span]
    dates: tuple[Dated, ...]  # asserted dates only
    printed: str  # lower case, with each date masked and nothing struck out

    def asserts(self, wording: Wording) -> list[Span]:
        return wording.spans(self.asserted, self.start)


def statements_of(text: str) -> list[Statement]:
    cleaned = clean(text)
    letters, days = list(cleaned.lower().replace("@", " ").replace("#", " ")), {}
    for token in find_dates(cleaned):
        letters[token.start : token.end] = "@" * (token.end - token.start)
        days[token.start] = (token.end, token.value)
    masked = re.sub(_WEEKDAY, lambda found: " " * len(found[0]), "".join(letters))
    return [_statement(masked[span.start : span.end], span, days) for span in _stretches(masked)]


def first(statements: Iterable[Statement], wording: Wording) -> Span | None:
    """The first place at which any of the statements asserts this wording."""
    return next((span for each in statements for span in each.asserts(wording)), None)


def with_role(statements: Iterable[Statement], *roles: Role | None) -> list[Dated]:
    return [dated for each in statements for dated in each.dates if dated.role in roles]


def _stretches(masked: str) -> Iterator[Span]:
    start = 0
    for stop in re.finditer(_BREAK, masked + " ."):
        if masked[start : stop.start()].strip(" \n\"',"):
            yield Span(start, min(stop.start(), len(masked)))
        start = stop.end()


def _statement(printed: str, span: Span, days: dict[int, tuple[int, date | Refusal]]) -> Statement:
    words = memo.IDLE.struck_from(memo.INSTRUCTS.struck_from(printed))
    # The "not" of a refusal to renew is the act itself, and no denial of one.
    aside = _set_aside(ACTS[Kind.NON_RENEWAL_NOTICE].struck_from(words))
    asserted = "".join("#" if gone else letter for letter, gone in zip(words, aside, strict=True))
    governed = "".join(letter if gone else "#" for letter, gone in zip(words, aside, strict=True))
    acts: dict[Kind, Span] = {}
    mentions: dict[Kind, Span] = {}
    unread = words
    for kind, wording in ACTS.items():
        for act in wording.spans(unread):
            among = mentions if any(aside[act.start : act.end]) else acts
            among.setdefault(kind, Span(span.start + act.start, span.start + act.end))
        unread = wording.struck_from(unread)
    dates = tuple(
        Dated(start, *days[start], _role(words, start - span.start, days[start][0] - span.start))
        for start in range(span.start, span.end)
        if start in days and asserted[start - span.start] == "@"
    )
    return Statement(span.start, span.end, words, asserted, governed, acts, mentions, dates, printed)


def _set_aside(words: str) -> list[bool]:
    """For each character, whether a denial or a proposal governs it."""
    if memo.UNDONE.is_in(words):
        return [True] * len(words)
    aside = [False] * len(words)
    opening_aside = words.find(",") if memo.ASIDE.is_in(words) else -1
    for governors, ends in ((memo.DENIES, memo.DENIAL_ENDS), (memo.PROPOSES, memo.PROPOSAL_ENDS)):
        end = 0
        for governor in governors.spans(words):
            if governor.start >= end:
                stop = re.compile(ends).search(words, governor.end)
                end = opening_aside if governor.start < opening_aside else stop.start() if stop else len(words)
                aside[governor.start : end] = [True] * (end - governor.start)
    return aside


def _role(words: str, start: int, end: int) -> Role | None:
    before, after = words[max(start - _NEAR, 0) : start], words[end : end + _NEAR]
    around = ((ROLES_AFTER, after), (ROLES_BEFORE, before), (((Role.STATED, NAMED_AFTER),), after))
    return next((role for roles, near in around for role, wording in roles if wording.is_in(near)), None)
