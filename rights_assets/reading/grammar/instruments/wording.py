"""The notation of the vocabulary: patterns over lower-case text in which a printed date reads `@`."""

import re
from dataclasses import dataclass
from functools import cached_property

_GAP = r"[^\w@]+(?:[\w@]+[^\w@]+){0,7}?"
_SPACE = r"[\s-]+"


@dataclass(frozen=True)
class Span:
    start: int
    end: int


class Doubt(Exception):
    """Why a person must read the instrument, and the words that cause it."""

    def __init__(self, reason: str, span: Span) -> None:
        super().__init__(reason)
        self.span = span


class Wording:
    """Any of some phrases, as whole words. A space is any run of spaces or hyphens, and `~` is up to seven words."""

    _FRAME = r"(?<![\w@])(?:{})(?![\w@])"

    def __init__(self, *phrases: str) -> None:
        self._phrases = phrases

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Compiled on first use, since most books have no prose."""
        source = "|".join(self._phrases).replace("@", "@+").replace(" ~ ", _GAP).replace(" ", _SPACE)
        return re.compile(self._FRAME.format(source))

    def is_in(self, words: str) -> bool:
        return self.pattern.search(words) is not None

    def spans(self, words: str, offset: int = 0) -> list[Span]:
        return [Span(offset + found.start(), offset + found.end()) for found in self.pattern.finditer(words)]

    def struck_from(self, words: str) -> str:
        """The words at the same length, with these phrases struck out."""
        return self.pattern.sub(lambda found: "#" * len(found[0]), words)


class Ending(Wording):
    """Phrases that end the words: what stands just before a date or an id."""

    _FRAME = r"(?<![\w@])(?:{})(?:\s+the)?[\s,:(\"'-]*$"


class Opening(Wording):
    """Phrases that open the words."""

    _FRAME = r"^[\s,)\"']*(?:{})(?![\w@])"
