"""Cut cleaned text into tokens, taking the longest phrase that the vocabulary knows at each word."""

import re
import unicodedata
from itertools import accumulate
from typing import Any

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal, Token
from rights_assets.reading.grammar.former.vocabulary.dealing import DEALING_WORDS
from rights_assets.reading.grammar.former.vocabulary.figures import VALUED_WORDS
from rights_assets.reading.grammar.former.vocabulary.joining import ABBREVIATIONS, JOINING_WORDS, SILENT_WORDS
from rights_assets.reading.grammar.former.vocabulary.slips import KEY_WORDS, slips_of
from rights_assets.reading.grammar.former.vocabulary.timing import COMPARISONS, TIMING_WORDS

_LEXEME = re.compile(
    r"""(
      [a-zß-ɏﬀ-ﬆ][a-z0-9ß-ɏﬀ-ﬆ]*+ (?:_[a-z]++)*+ (?:'[a-z]{1,2}\b)?        # a word,
          (?:(?:-[ \r]?\n\s{0,20}|\xad)[a-z]+)?                           # perhaps broken over a line
    | \d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b                                   # a date in figures
    | \d{1,2}(?:[:.]\d\d)?[ ]?[ap](?:\.m\b\.?|m\b) | \d\d?:\d\d                     # a time of day
    | [$£€¥][ ]?\d[\d,]*+(?:\.\d+)?[km]?                                  # money
    | \d++ (?:\.\d+|,\d{3})*+ (?:[ ]?%|st\b|nd\b|rd\b|th\b)?              # any other figure
    | \((?:[a-z]|[ivx]{2,4})\)                                            # a list's letter
    | \n[ \t]{0,40} (?:[-*•·]\s | [a-z\d]{1,2}[.)]\s | \d\d?\.\d[\d.]{0,6}\s(?!year|month) | (?=[a-z][a-z /]{1,24}:))
    | \[[^][]{0,120}\] | [*_●•█…]++ | \.{3,}+                             # a blank
    | -(?=[ ]?\d) | (?<=\d{4})- | (?<=\d{4}[ ])- | (?<=[a-z][ ])-[ ](?=[a-z]) | [.,;:()+=/&!?|~→>]
    )""",
    re.VERBOSE,
)
_FIGURES = re.compile(
    r"(?P<DIGITS>\d{1,4})|(?P<ORDINAL>\d{1,4})(?:st|nd|rd|th)|(?P<FIGURE_DATE>\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4})"
    r"|(?P<CLOCK>\d.*(?::\d\d|[ap]\.?m\.?))|(?P<DECIMAL>\d{1,3}(?:\.\d{1,3})+)"
)
_LINE_END_HYPHEN = re.compile(r"-(?=[ \r]?\n\s{0,20}([a-z]{1,20}))")
_BREAK_IN_WORD = re.compile(r"-\s+|\xad")

Meaning = tuple[str, Any]
"""A kind and a value. Silent words have an empty kind."""


class Lexicon:
    """Phrases and their meanings, as a tree of words."""

    __slots__ = ("meaning", "next")

    def __init__(self) -> None:
        self.meaning: Meaning | None = None
        self.next: dict[str, Lexicon] = {}

    def learn(self, phrase: str, meaning: Meaning) -> None:
        node = self
        for word in phrase.split():
            node = node.next.get(word) or node.next.setdefault(word, Lexicon())
        node.meaning = meaning

    def longest(self, words: list[str], index: int) -> tuple[Meaning | None, int]:
        """The meaning of the longest phrase that goes on from here at `words[index]`, and the index after it."""
        node, found = self, (self.meaning, index)
        while words[index] in node.next:
            node, index = node.next[words[index]], index + 1
            if node.meaning:
                found = node.meaning, index
        return found


def words_of(text: str) -> str:
    """The text as the lexicon spells it: lower case, with one space between words."""
    return " ".join(_LEXEME.findall(text.lower()))


def phrases(listed: str) -> list[str]:
    """The phrases of one vocabulary entry."""
    return re.split(r",\s+", listed)


def _vocabulary() -> Lexicon:
    lexicon = Lexicon()
    for kind, listed in {"": SILENT_WORDS, **JOINING_WORDS, **TIMING_WORDS, **DEALING_WORDS}.items():
        for phrase in phrases(listed):
            lexicon.learn(phrase, (kind, kind if kind in COMPARISONS else phrase))
    for phrase, meaning in VALUED_WORDS.items():
        lexicon.learn(phrase, meaning)
    for word in KEY_WORDS.split():
        for slip in slips_of(word):
            if (meant := lexicon.next[word].meaning) and slip not in lexicon.next:
                lexicon.learn(slip, meant)
    return lexicon


_VOCABULARY = _vocabulary().next
_SILENT: Meaning = ("", None)


def tokenise(cleaned: str, start: int = 0, end: int | None = None, names: Lexicon | None = None) -> Phrase:
    """The tokens of `cleaned[start:end]`. The passage's own `names` come before the vocabulary."""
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
        if kind and not (word == "." and _abbreviates(words[first - 1], cleaned[starts[first] : starts[first] + 3])):
            if type(value) is Refusal:
                value = Refusal(value.reason, value.final, starts[first], ends[index - 1])
            tokens.append(Token(kind, starts[first], ends[index - 1], value))
    return Phrase(tokens)


def _unless_one_word(hyphen: re.Match[str]) -> str:
    """At the end of a line, "re-newal" is one word and "one-year" is two."""
    before = hyphen.string[max(0, hyphen.start() - 20) : hyphen.start()].split()
    return "-" if before and before[-1] + hyphen[1] in _VOCABULARY else " "


def _abbreviates(word: str, onward: str) -> bool:
    short_unit = word in ("mo", "mos", "mths", "yr", "yrs", "wk", "wks") and not onward[2:].isupper()
    return short_unit or (word in ABBREVIATIONS and (len(word) > 1 or onward[1:2] != " " or not onward[2:].isupper()))


def _unlisted(word: str) -> Meaning:
    if word.isalnum() and word.isascii() and word[0] > "9":
        return "WORD", word
    if word[0].isalpha():
        mended = unicodedata.normalize("NFKC", _BREAK_IN_WORD.sub("", word)).removesuffix("'s")
        node = _VOCABULARY.get(mended)
        return (node and node.meaning) or ("WORD", word)
    if word[0] == "\n":
        return "STOP", word
    if word == "- ":
        return "COMMA", word
    if word[0] == "(":
        return _SILENT
    if word[0] in "[*_●•█….":
        return "BLANK", refusals.BLANK
    figure = _FIGURES.fullmatch(word)
    kind = (figure and figure.lastgroup) or "AMOUNT"
    return kind, int(figure[kind]) if figure and kind in ("DIGITS", "ORDINAL") else word
