"""The days that an agreement refers to by name: "the date hereof", "the Effective Date" and the like."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate

from rights_assets.reading.contracts.findings import Words
from rights_assets.reading.grammar.patterns import Match, Pattern
from rights_assets.reading.grammar.tokens import Token

OPENING = 12_000  # characters; a cover and a table of contents may come before the preamble
COVER = 12  # sentences
EFFECTIVE_DATE = "effective date"
STARTS = (EFFECTIVE_DATE, "commencement date", "start date")
ENDS = ("expiration date", "expiry date", "termination date", "end date")

ON = "[on|at|as|of|from|EARLIEST|this|IN_FORCE|COMMA+]"
WITH_NO_ALTERNATIVE = "not_before(.. WHICHEVER | [COMMA] or not_before(UNTIL|as|EARLIER|EARLY_END|BEFOREHAND))"

_THE_AGREEMENT = "(^ [WORD|DIGITS|DECIMAL+] | THIS ... | ^ [WORD|MATTER|OTHER_TERM|MATERIALS|EVENT|and+] TERM ...)"
_IS_MADE_ON = Pattern(
    f"{_THE_AGREEMENT} MADE|IN_FORCE [in WORD+] {ON} [THIS] day:DATE", without="WHOSE|MUTUAL|AS_STATED|AMEND|a"
)
_DATE_ALONE = Pattern("^ [DAY|MADE COLON] day:DATE $")
_DEFINITIONS = (
    Pattern("day:DATE|SIGNING_DATE [COMMA] OPEN [WORD|HEREIN|AS_STATED|as|to|COMMA|THAT_DAY+] name:NAMED_DATE CLOSE"),
    Pattern(
        "not_after(DATE|to|from|of|on|AFTER|BEFORE|UNTIL) name:NAMED_DATE [of THIS|THE_TERM]"
        f" [WILL|BE|MEANS|COLON|minus|COMMA+] day:DATE|SIGNING_DATE {WITH_NO_ALTERNATIVE}"
    ),
)
_DEFINED_SOMEHOW = Pattern("^ NAMED_DATE [of THIS] [WILL] MEANS|BE not_before(.. AS_STATED|HEREIN)", "NAMED_DATE CLOSE")

Meanings = dict[date | None, str]
"""Each day that a name is given, with the words that give it. None is an event, or a date that cannot be read."""


class NamedDates:
    """`relied_on` gathers the words behind each name that has been looked up."""

    def __init__(self, sentences: Sequence[Words]) -> None:
        self._signed = _date_of_agreement(sentences)
        self._named: dict[str, Meanings] = {}
        self.relied_on: list[str] = []
        for words in sentences:
            if words.phrase.has("NAMED_DATE"):
                self._learn(words)

    def day_of(self, token: Token | None) -> date | None:
        """The one day that a printed or named date stands for."""
        if token is None or token.kind == "DATE":
            return _printed(token)
        return self._only(self._signed) if token.kind == "SIGNING_DATE" else self._day_named(token.value)

    def takes_effect_on(self) -> date | None:
        days = {self._day_named(name) for name in [name for name in STARTS if name in self._named] or [EFFECTIVE_DATE]}
        return days.pop() if len(days) == 1 else None

    def _day_named(self, name: str) -> date | None:
        """An Effective Date that is never defined is the date of the agreement."""
        return self._only(self._named.get(name, self._signed if name == EFFECTIVE_DATE else {}))

    def _only(self, meanings: Meanings) -> date | None:
        if len(meanings) != 1 or None in meanings:
            return None
        self.relied_on += meanings.values()
        return next(iter(meanings))

    def _learn(self, words: Words) -> None:
        for found in (found for pattern in _DEFINITIONS for found in pattern.all_in(words.phrase)):
            name, day = found["name"], found["day"]
            assert name and day
            meant = next(iter(self._signed), None) if day.kind == "SIGNING_DATE" else _printed(day)
            self._named.setdefault(name.value, {}).setdefault(meant, _quoted(found, words))
        for found in _DEFINED_SOMEHOW.all_in(words.phrase):
            self._named.setdefault(found.tokens[0].value, {None: ""})


def _date_of_agreement(sentences: Sequence[Words]) -> Meanings:
    starts = accumulate((len(words.text) for words in sentences), initial=0)
    opening = [words for words, start in zip(sentences, starts, strict=False) if start < OPENING]
    for pattern, candidates in ((_IS_MADE_ON, opening), (_DATE_ALONE, opening[:COVER])):
        for words in candidates:
            if found := pattern.search(words.phrase):
                return {_printed(found["day"]): _quoted(found, words)}
    return {}


def _printed(token: Token | None) -> date | None:
    return token.value if token and isinstance(token.value, date) else None


def _quoted(found: Match, words: Words) -> str:
    return words.text[found.words.start : found.words.end]
