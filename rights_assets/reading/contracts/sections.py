"""The sentences that belong with a term or renewal sentence because of where they stand."""

import re
from collections.abc import Iterator, Sequence

from rights_assets.reading.contracts import signs
from rights_assets.reading.contracts.exhibits import SIGNING
from rights_assets.reading.contracts.layout import Sentence

REACH = 16  # sentences; a bound for contracts whose sections cannot be told apart
UNFINISHED = re.compile(r"(?:[:;,]|\b(?:and|or))$")


def around(sentences: Sequence[Sentence], seed: int) -> Iterator[int]:
    """Its heading, the sentences on time in its paragraph, its list, and what carries it on in later paragraphs."""
    opening = next(index for index in range(seed, -1, -1) if sentences[index].opens_paragraph)
    for index in range(max(opening, seed - 2), seed):
        if _speaks_of_time(sentences[index]):
            yield index
    for index in range(opening, max(-1, opening - 3), -1):
        if _is_term_heading(sentences[index]):
            yield index
        elif index < opening:
            break
    yield from lead_in(sentences, opening)
    yield from _list_after(sentences, seed)
    same_paragraph = True
    for index in _rest_of_section(sentences, seed):
        same_paragraph = same_paragraph and not sentences[index].opens_paragraph
        if _speaks_of_time(sentences[index]) and (same_paragraph or _carries_on(sentences[index])):
            yield index
            yield from _list_after(sentences, index)


def under_heading(sentences: Sequence[Sentence], heading: int) -> Iterator[int]:
    """Under "Term" or "Renewal", the first paragraph and any sentence on time belong, however they are worded."""
    title = sentences[heading].words
    if not _is_term_heading(sentences[heading]) or not signs.OWN_HEADING.search(title):
        return
    first_paragraph = True
    for index in _rest_of_section(sentences, heading):
        sentence = sentences[index]
        if sentence.heading:
            return
        first_paragraph = first_paragraph and (index == heading + 1 or not sentence.opens_paragraph)
        on_termination = not first_paragraph and "terminat" in (title + sentence.words).lower()
        plain = first_paragraph and not (signs.EARLY_ENDING.search(sentence.words) or _is_idle(sentence))
        if plain or (_speaks_of_time(sentence) and not on_termination):
            yield from (heading, index)
            yield from _list_after(sentences, index)


def _is_term_heading(sentence: Sentence) -> bool:
    return sentence.heading and bool(signs.TERM_HEADING.fullmatch(sentence.words))


def _speaks_of_time(sentence: Sentence) -> bool:
    words = sentence.words
    if _is_idle(sentence):
        return False
    if signs.RENEWAL_WORD.search(words):
        return True
    return not sentence.heading and bool(signs.TIME.search(words)) and not signs.EARLY_ENDING.search(words)


def _is_idle(sentence: Sentence) -> bool:
    return bool(signs.IDLE.search(sentence.words)) and not signs.NOTICE.search(sentence.words)


def _carries_on(sentence: Sentence) -> bool:
    if sentence.heading:
        return _is_term_heading(sentence)
    if signs.EARLY_ENDING.search(sentence.words):
        return False
    return bool(signs.RENEWAL_WORD.search(sentence.words) or signs.THAT_NOTICE.search(sentence.words))


def _rest_of_section(sentences: Sequence[Sentence], start: int) -> Iterator[int]:
    """Up to the next heading on another subject, or the next section's number."""
    before = (_section_number(sentences[index]) for index in range(start, max(-1, start - REACH), -1))
    section = next(filter(None, before), "")
    for index in range(start + 1, min(start + 1 + REACH, len(sentences))):
        sentence = sentences[index]
        if (sentence.heading and not _is_term_heading(sentence)) or SIGNING.search(sentence.words):
            return
        if _section_number(sentence) not in ("", section):
            return
        yield index


def _section_number(sentence: Sentence) -> str:
    number = re.match(r"[^(\d]*(\d+)", sentence.label)
    return number[1] if number else ""


def lead_in(sentences: Sequence[Sentence], item: int) -> Iterator[int]:
    """The words before the colon, without which an item of a list has no verb."""
    for index in range(item - 1, max(-1, item - REACH), -1):
        if sentences[index].heading or not UNFINISHED.search(sentences[index].words):
            return
        if sentences[index].words.endswith(":"):
            yield index
            return


def _list_after(sentences: Sequence[Sentence], lead: int) -> Iterator[int]:
    """The items that a colon promises: while they are left unfinished, or keep the first one's kind of label."""
    if not sentences[lead].words.endswith(":"):
        return
    kind = None
    for index in range(lead + 1, min(lead + 1 + REACH, len(sentences))):
        sentence = sentences[index]
        own_kind = re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", re.sub(r"\d+", "0", sentence.label)))
        kind = own_kind if kind is None else kind
        listed = UNFINISHED.search(sentences[index - 1].words) or (kind and own_kind == kind and not sentence.heading)
        if SIGNING.search(sentence.words) or (sentence.opens_paragraph and not listed):
            return
        yield index
