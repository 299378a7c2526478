"""Find the definitions of the dates and periods that a clause names."""

import re
from collections.abc import Iterable, Iterator

from rights_assets.reading.contracts.layout import Sentence

NAME = r"[A-Z][\w-]*(?: (?:of )?[A-Z][\w-]*){0,4}"
MEANS = r"(?:shall mean|means?|shall be|is|refers to|falls|opens)\b"
DEFINED = re.compile(rf"""["“]({NAME})[.,]?["”]:?,? (?:{MEANS}|the\b)|^({NAME})(?: (?:shall mean|means)\b|: )""")
# A name given in brackets is followed only where it can set a deadline: the Effective Date would bring the parties in.
NAMED_IN_BRACKETS = re.compile(rf"""["“]((?=[^"”]*(?:Deadline|Window|Notice|Expir|Renewal|Option)){NAME})["”]\)""")
NAME_OF_TIME = re.compile(r"\b(?:date|day|term|period|year|deadline|window|anniversary)s?$|^(?:\w+ )?delivery$", re.I)
TIMED_BY = r"(?i:\b(?:before|after|to|than|by|on|in|within|during|of|from|until|following|preceding|means|is|and|or)(?: \w+){0,2} [\"“]?)"
MEANS_A_TIME = re.compile(rf"{MEANS} the (?:\w+ )?(?:date|day|period)\b")


def definitions_used(sentences: dict[int, Sentence], texts: Iterable[str]) -> set[int]:
    """The sentences that define what the texts use, and those that the definitions use in turn."""
    glossary: dict[str, list[int]] = {}
    for index, sentence in sentences.items():
        for name in _names_defined(sentence.words):
            glossary.setdefault(name, []).append(index)
    unread, found = list(filter(None, texts)), set()
    while unread:
        words = unread.pop()
        for name in [name for name in glossary if re.search(rf"{TIMED_BY}{re.escape(name)}s?\b", words, _case_of(name))]:
            found.update(glossary[name])
            unread += [sentences[index].words for index in glossary.pop(name)]
    return found


def _case_of(name: str) -> re.RegexFlag:
    return re.I if name.isupper() else re.NOFLAG


def _names_defined(words: str) -> Iterator[str]:
    for match in DEFINED.finditer(words):
        name = match[1] or match[2]
        if name != "Date" and (NAME_OF_TIME.search(name) or MEANS_A_TIME.search(words, match.start())):
            yield name
    yield from NAMED_IN_BRACKETS.findall(words)
