"""Cut cleaned text into tokens, taking the longest phrase that the vocabulary knows at each word."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any

from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.tokens import Phrase, Token, declare
from rights_assets.reading.grammar.vocabulary import dealing, figures, joining, timing

_LEXEME = re.compile(
    r"""(?![ ])(                                                          # a space begins none of these:
      [a-zß-ɏﬀ-ﬆ][a-z0-9ß-ɏﬀ-ﬆ]*+ (?:_[a-z]++)*+ (?:'[a-z]{1,2}\b)?        # a word,
          (?:(?:-[ \r]?\n\s{0,20}|\xad)[a-z]+)?                           # perhaps broken over a line
    | \d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b                                   # a date in figures
    | \d{1,2}(?:[:.]\d\d)?[ ]?[ap](?:\.m\b\.?|m\b) | \d\d?:\d\d           # a time of day
    | [$£€¥][ ]?\d[\d,]*+(?:\.\d+)?[km]?                                  # money
    | \d++ (?:\.\d+|,\d{3}(?!\d))*+ (?:[ ]?%|st\b|nd\b|rd\b|th\b)?        # any other figure
    | \((?:[a-z]|[ivx]{2,4})\)                                            # a list's letter
    | \((?:[^()\d"]{0,90}+"[^()"]{1,40}+"){1,4}+[^()\d"]{0,40}+\)         # a label, such as (the "Term")
    | \n[ \t]{0,40} (?:[-*•·]\s | [a-z\d]{1,2}[.)]\s | \d\d?\.\d[\d.]{0,6}\s(?!year|month)  # a line that starts an item
          | (?=[a-z][a-z /-]{1,24}[:=]))
    | \[[^][]{0,120}\] | [*_●•█…]++ | \.{3,}+                             # a blank
    | -(?=[ ]?\d) | (?<=\d{4})- | (?<=\d{4}[ ])- | (?<=[a-z][ ])-[ ](?=[a-z])
    | [.](?![ ]?com\b) | [,;:()+=/&!?|~→>≥≤]
    )""",
    re.VERBOSE,
)
_FIGURES = re.compile(
    r"(?P<DIGITS>\d{1,4})|(?P<ORDINAL>\d{1,4})(?:st|nd|rd|th)|(?P<FIGURE_DATE>\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4})"
    r"|(?P<CLOCK>\d.*(?::\d\d|[ap]\.?m\.?))|(?P<DECIMAL>\d{1,3}(?:\.\d{1,3})+)"
)
_LINE_END_HYPHEN = re.compile(r"-(?=\s{1,20}([a-z]{1,20}))")
_BREAK_IN_WORD = re.compile(r"-\s+|\xad")
_NEW_SENTENCE = re.compile(r"\.(?:\s|\s*\n\s*\n\s*)[A-Z]")
_SHORTEST_TO_MISSPELL = 6  # one slip often turns a shorter word into another word
declare("WORD", "BLANK", "AMOUNT", *_FIGURES.groupindex)

Meaning = tuple[str, Any]
"""A kind and a value. Silent words have an empty kind."""


class Lexicon:
    """Phrases and their meanings, as a tree of words. `listed` gives each kind its phrases, between commas."""

    __slots__ = ("meaning", "next")

    def __init__(self, listed: Mapping[str, str] | None = None) -> None:
        self.meaning: Meaning | None = None
        self.next: dict[str, Lexicon] = {}
        for kind, phrases in (listed or {}).items():
            for phrase in phrases_in(phrases):
                self.learn(phrase, (kind, phrase))

    def learn(self, phrase: str, meaning: Meaning, replacing: bool = True) -> None:
        declare(meaning[0])
        node = self
        for word in phrase.split():
            node = node.next.get(word) or node.next.setdefault(word, Lexicon())
        if replacing or node.meaning is None:
            node.meaning = meaning

    def longest(self, words: list[str], index: int) -> tuple[Meaning | None, int]:
        """The meaning of the longest phrase that goes on from here at `words[index]`, and the index after it."""
        node, found = self, (self.meaning, index)
        while words[index] in node.next:
            node, index = node.next[words[index]], index + 1
            if node.meaning:
                found = node.meaning, index
        return found


def phrases_in(listed: str) -> list[str]:
    return re.split(r"(?<! ),\s+", listed)


def words_of(text: str) -> str:
    """The text as a lexicon spells it: lower case, with one space between words."""
    return " ".join(_LEXEME.findall(text.lower()))


def inflections(phrase: str) -> Iterator[str]:
    """The phrase with its first word in the plural, the past and the participle. Forms that English lacks are idle."""
    word, space, rest = phrase.partition(" ")
    stem = word.removesuffix("e")
    forms = [f"{word}s", f"{stem}es", f"{stem}ed", f"{stem}ing", f"{word}{word[-1]}ed", f"{word}{word[-1]}ing"]
    forms += [f"{word[:-1]}ies", f"{word[:-1]}ied"] if word.endswith("y") else []
    return (form + space + rest for form in forms)


def _slips(word: str) -> Iterator[str]:
    """The word broken in two, or with a letter after the first dropped, doubled or swapped with the next."""
    for place in range(1, len(word)):
        head, letter, tail = word[:place], word[place], word[place + 1 :]
        yield f"{head} {letter}{tail}"
        if len(word) >= _SHORTEST_TO_MISSPELL:
            yield from (head + tail, head + 2 * letter + tail, head + tail[:1] + letter + tail[1:])


def _vocabulary() -> Lexicon:
    inflected = timing.INFLECTED | dealing.INFLECTED
    lexicon = Lexicon({"": joining.SILENT} | joining.WORDS | timing.WORDS | dealing.WORDS)
    for phrase, meaning in (figures.VALUED | dealing.PARTIES).items():
        lexicon.learn(phrase, meaning)
    for kind, phrases in timing.EDGES.items():
        for phrase in phrases_in(phrases):
            lexicon.learn(phrase, (kind, kind))
    listed = [(kind, phrase) for kind, phrases in inflected.items() for phrase in phrases_in(phrases)]
    for kind, phrase in listed:
        lexicon.learn(phrase, (kind, phrase))
    for kind, phrase in listed:
        for form in inflections(phrase):
            lexicon.learn(form, (kind, phrase), replacing=False)
    for word in joining.OFTEN_MISTYPED.split():
        if meant := lexicon.next[word].meaning:
            for slip in _slips(word):
                lexicon.learn(slip, meant, replacing=False)
    return lexicon


_VOCABULARY = _vocabulary().next


def tokenise(cleaned: str, start: int = 0, end: int | None = None, names: Lexicon | None = None) -> Phrase:
    """The tokens of `cleaned[start:end]`. `names` come before the vocabulary. A word's value is its listed form."""
    pieces = _LEXEME.split(_LINE_END_HYPHEN.sub(_unless_one_word, cleaned[start:end].lower()))
    offsets = list(accumulate(map(len, pieces), initial=start))
    words, starts, ends = [*pieces[1::2], ""], offsets[1::2], offsets[2::2]
    tokens: list[Token] = []
    index, count = 0, len(words) - 1
    defined = names.next if names else {}
    while index < count:
        first, word = index, words[index]
        index += 1
        meaning = None
        if word in defined:
            meaning, index = defined[word].longest(words, index)
        elif word == "the" and words[index] in defined and defined[words[index]].longest(words, index + 1)[0]:
            continue  # or "the Advance Date" would be read as "the advance"
        if meaning is None and (node := _VOCABULARY.get(word)):
            meaning, index = node.longest(words, index) if words[index] in node.next else (node.meaning, index)
        kind, value = meaning or _unlisted(word)
        if kind and not (word == "." and _abbreviates(words[first - 1], cleaned, starts[first])):
            value = value.at(starts[first], ends[index - 1]) if type(value) is Refusal else value
            tokens.append(Token(kind, starts[first], ends[index - 1], value))
    return Phrase(tokens)


def _unless_one_word(hyphen: re.Match[str]) -> str:
    """At the end of a line, "re-newal" is one word and "one-year" is two."""
    before = hyphen.string[max(0, hyphen.start() - 20) : hyphen.start()].split()
    broken = hyphen.string[hyphen.start() - 1].isalpha()
    return " " if broken and before and before[-1] + hyphen[1] not in _VOCABULARY else "-"


def _abbreviates(word: str, text: str, stop: int) -> bool:
    """Whether the full stop after `word` leaves the sentence running."""
    if word in joining.ABBREVIATIONS or (len(word) == 1 and text[stop - 2 : stop - 1] == "."):
        return True
    capital_follows = _NEW_SENTENCE.match(text, stop)
    return not capital_follows and (word in joining.ABBREVIATIONS_THAT_MAY_END or (len(word) == 1 and word.isalpha()))


def _unlisted(word: str) -> Meaning:
    if word.isalnum() and word.isascii() and word[0] > "9":
        return "WORD", word
    if word[0].isalpha():
        mended = unicodedata.normalize("NFKC", _BREAK_IN_WORD.sub("", word)).removesuffix("'s")
        node = _VOCABULARY.get(mended)
        return (node and node.meaning) or ("WORD", word)
    if word[0] in "[*_●•█….":
        return "BLANK", Refusal(Reason.BLANK)
    if word[0] in "\n-(":
        return {"\n": "STOP", "-": "COMMA", "(": ""}[word[0]], word
    figure = _FIGURES.fullmatch(word)
    kind = (figure and figure.lastgroup) or "AMOUNT"
    return kind, int(figure[kind]) if figure and kind in ("DIGITS", "ORDINAL") else word
