"""The sentences that belong with a term or renewal sentence because of where they stand."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from rights_assets.reading.contracts.exhibits import SIGNING
from rights_assets.reading.contracts.findings import SPEAKS_OF_RENEWAL, Words
from rights_assets.reading.contracts.layout import Sentence
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role

REACH = 16  # sentences; a bound for contracts whose sections cannot be told apart
UNFINISHED = re.compile(r"(?:[:;,]|\b(?:and|or))$")

_NAMES_THE_TERM = "THIS|THE_TERM|TERM|RENEWAL|RENEW|NEW_TERM|DECLINE|OPTION"
_BESIDE_IT = (
    "TERMS|INITIAL|AUTO|CANCEL|EARLY_END|END|START|NAMED_DATE|NOTICE|RIGHTS|FAULT|COMMA|COLON|SLASH|STOP|and|of|to"
)
_TERM_HEADING = Pattern(f"^ [{_BESIDE_IT}+] {_NAMES_THE_TERM} [{_NAMES_THE_TERM}|{_BESIDE_IT}+] $")
_THE_TERM_ITSELF = re.compile(r"\b(?:term|duration|period|renew\w*)\b", re.IGNORECASE)
_THAT_NOTICE = Pattern("^ [a|RENEWAL|EXERCISE|of+] NOTICE|OPTION", "EXERCISE [of] OPTION")
_OTHER_BUSINESS = Pattern("SURVIVE|FAULT|PAY|MATTER|OTHER_TERM|AMOUNT|OBLIGED")
_TOUCHES_THE_TERM = Pattern(
    "THE_TERM|DURATION|DATE|NOTICE|OPTION|EXERCISE|WINDOW|RENEW|RENEWAL|NEW_TERM|CONTINUE|FOR_EVER|END|REVERT"
)
_RENEWS = Pattern("RENEW|RENEWAL|NEW_TERM|EVERGREEN|NO_RENEWAL|FURTHER|SUCCESSIVE")
_GIVES_A_RIGHT = Pattern("^ not_before(IF) .. MAY|OPTION not_before(.. CANCEL|MATTER | ... SURVIVE)")
_BEARS_ON_THE_TERM = (Role.TERM, Role.RENEWAL, Role.NOTICE, Role.CONDITION, Role.UNKNOWN)


class Sections:
    """An agreement's sentences, beside their words as the grammar reads them."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentences = sentences
        self.words = [Words(sentence.words) for sentence in sentences]

    def around(self, seed: int) -> Iterator[int]:
        """Its heading, what bears on the term in its paragraph, its list, and what carries it on further down."""
        opening = next(index for index in range(seed, -1, -1) if self.sentences[index].opens_paragraph)
        for index in range(opening, max(-1, opening - 3), -1):
            if self.is_term_heading(index):
                yield index
            elif index < opening:
                break
        yield from (
            index
            for index in range(max(opening, seed - 2), seed)
            if self._carries_on(index) and self._bears_on_the_term(index)
        )
        yield from self.lead_in(opening)
        yield from self.list_after(seed)
        same_paragraph = True
        for index in self.rest_of_section(seed):
            same_paragraph = same_paragraph and not self.sentences[index].opens_paragraph
            if (same_paragraph or self._carries_on(index)) and self._bears_on_the_term(index):
                yield index
                yield from self.list_after(index)

    def under(self, heading: int) -> Iterator[int]:
        """The sentences under a heading such as "Term" or "Renewal", up to the next heading."""
        if self.is_term_heading(heading) and _THE_TERM_ITSELF.search(self.sentences[heading].words):
            yield from takewhile(lambda index: not self.sentences[index].heading, self.rest_of_section(heading))

    def headed_by(self, heading: int, term_stated: bool) -> Iterator[int]:
        """Under such a heading a renewal is this agreement's, however it is worded. So is a term, if no other is stated."""
        first_paragraph = True
        for index in self.under(heading):
            first_paragraph = first_paragraph and (index == heading + 1 or not self.sentences[index].opens_paragraph)
            wanted = first_paragraph and (not term_stated or self.words[heading].says(SPEAKS_OF_RENEWAL))
            opens = wanted and index == heading + 1 and not self.words[index].phrase.has("FAULT")
            if opens or ((wanted or self._carries_on(index)) and self._bears_on_the_term(index)):
                yield from (heading, index)
                yield from self.list_after(index)

    def is_term_heading(self, index: int) -> bool:
        phrase = self.words[index].phrase
        found = _TERM_HEADING.search(phrase) if self.sentences[index].heading else None
        named = _THE_TERM_ITSELF.search(self.sentences[index].words) or phrase.has("RENEWAL") or phrase.has("OPTION")
        return bool(found and named and found.index == 0)

    def follows_term_heading(self, index: int) -> bool:
        return index > 0 and self.is_term_heading(index - 1)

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

    def _bears_on_the_term(self, index: int) -> bool:
        if self.sentences[index].heading:
            return self.is_term_heading(index) and self.words[index].says(SPEAKS_OF_RENEWAL)
        words = self.words[index]
        if not words.says(_GIVES_A_RIGHT) and (words.says(_OTHER_BUSINESS) or not words.says(_TOUCHES_THE_TERM)):
            return words.says(_RENEWS) and words.plays(Role.RENEWAL, Role.NOTICE, Role.CONDITION)
        return words.plays(*_BEARS_ON_THE_TERM) or (words.plays(Role.ENDING) and words.says(SPEAKS_OF_RENEWAL))

    def _carries_on(self, index: int) -> bool:
        words = self.words[index]
        return words.says(SPEAKS_OF_RENEWAL) or (words.says(_THAT_NOTICE) and not words.phrase.has("FAULT"))

    def rest_of_section(self, start: int) -> Iterator[int]:
        """Up to the next heading on another subject, or the next section's number."""
        section = _top_number(self.sentences[start])
        for index in range(start + 1, min(start + 1 + REACH, len(self.sentences))):
            sentence = self.sentences[index]
            other_heading = sentence.heading and not self.is_term_heading(index)
            if other_heading or SIGNING.search(sentence.words) or _top_number(sentence) != section:
                return
            yield index


def _top_number(sentence: Sentence) -> str:
    return re.split(r"[.(]", sentence.section)[0]
