"""Where an agreement's sentences stand: under which heading, in which section, paragraph and list."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from rights_assets.reading.contracts.exhibits import SIGNING
from rights_assets.reading.contracts.layout import Sentence
from rights_assets.reading.contracts.sentence_tokens import phrase_of
from rights_assets.reading.grammar.patterns import Pattern

REACH = 16  # sentences; a bound for contracts whose sections cannot be told apart
UNFINISHED = re.compile(r"(?:[:;,]|\b(?:and|or))$")
NAMES_THE_TERM = re.compile(r"\b(?:term|duration|period|renew\w*|exten\w+)\b", re.IGNORECASE)

_ENDING_OR_STARTING = "CANCEL|EARLY_END|END|START|IN_FORCE|NAMED_DATE|NOTICE|FAULT"
_IN_A_TERM_HEADING = (
    f"THIS|THE_TERM|TERM|TERMS|INITIAL|RIGHTS|AUTO|RENEW|RENEWAL|NEW_TERM|DECLINE|OPTION|{_ENDING_OR_STARTING}"
)
_NAMES_NOTHING_ELSE = Pattern(f"^ {_IN_A_TERM_HEADING}|COMMA|COLON|SLASH|and|of|to+ $")


class Sections:
    """Sentences are known by their index in the layout."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentences = sentences
        self.term_headings = {index for index, each in enumerate(sentences) if _is_term_heading(each)}

    def under(self, heading: int) -> Iterator[int]:
        """Up to the next heading."""
        first = heading + 1
        if first < len(self.sentences):
            yield from takewhile(
                lambda index: not self.sentences[index].heading, (first, *self._rest_of_section(first))
            )

    def around(self, index: int) -> Iterator[int]:
        """The sentence, the two before it in its paragraph, and the rest of its section."""
        yield from range(max(self.opening(index), index - 2), index + 1)
        yield from self._rest_of_section(index)

    def opening(self, index: int) -> int:
        """The first sentence of its paragraph."""
        return next(each for each in range(index, -1, -1) if self.sentences[each].opens_paragraph)

    def framing(self, index: int) -> Iterator[int]:
        """What a sentence cannot be shown without: the term headings just above it, its lead-in and its list."""
        opening = self.opening(index)
        yield from {opening} & self.term_headings
        yield from takewhile(self.term_headings.__contains__, (opening - 1, opening - 2))
        yield from self.lead_in(opening)
        yield from self.list_after(index)

    def lead_in(self, item: int) -> Iterator[int]:
        """The words before the colon, without which an item of a list has no verb."""
        for index in range(item - 1, max(-1, item - REACH), -1):
            sentence = self.sentences[index]
            if sentence.heading or not UNFINISHED.search(sentence.words):
                return
            if sentence.words.endswith(":"):
                yield index
                return

    def list_after(self, lead: int) -> Iterator[int]:
        """The items that a colon promises: while they are left unfinished, or keep the first one's kind of label."""
        if not self.sentences[lead].words.endswith(":"):
            return
        kind = None
        for index in range(lead + 1, min(lead + 1 + REACH, len(self.sentences))):
            sentence = self.sentences[index]
            own_kind = re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"\d+", "0", sentence.label)))
            kind = own_kind if kind is None else kind
            same_kind = kind and own_kind == kind and not sentence.heading
            listed = same_kind or UNFINISHED.search(self.sentences[index - 1].words)
            if SIGNING.search(sentence.words) or (sentence.opens_paragraph and not listed):
                return
            yield index

    def _rest_of_section(self, start: int) -> Iterator[int]:
        """Up to the next heading on another subject, or the next section's number."""
        section = _top_number(self.sentences[start])
        for index in range(start + 1, min(start + 1 + REACH, len(self.sentences))):
            sentence = self.sentences[index]
            other_heading = sentence.heading and index not in self.term_headings
            if other_heading or SIGNING.search(sentence.words) or _top_number(sentence) != section:
                return
            yield index


def _is_term_heading(sentence: Sentence) -> bool:
    """Such as "Term and Termination" or "Renewal Option", and not "Payment Term" or "Renewal of Insurance"."""
    if not (sentence.heading and NAMES_THE_TERM.search(sentence.words)):
        return False
    return any(map(_NAMES_NOTHING_ELSE.within, phrase_of(sentence.words).split("STOP")))


def _top_number(sentence: Sentence) -> str:
    return re.split(r"[.(]", sentence.section)[0]
