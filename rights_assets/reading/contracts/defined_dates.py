"""Find the definitions of the dates and periods that a clause names, wherever in the agreement they stand."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rights_assets.reading.contracts.findings import Words
from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.definitions import find_definitions
from rights_assets.reading.grammar.patterns import Pattern

NAME_OF_A_TIME = re.compile(r"\b(?:date|day|period|deadline|window|notice|anniversary)s?$|^delivery$", re.IGNORECASE)
# A name given in brackets is followed only where it can set a deadline: the Effective Date would bring the parties in.
SETS_A_DEADLINE = re.compile(r"Deadline|Window|Notice|Expir|Renewal|Option")
_POINTS_ELSEWHERE = Pattern("HAVE MEANS", "MEANS|BE AS_STATED")


def definitions_used(sentences: Mapping[int, Words], texts: Iterable[str]) -> set[int]:
    """The sentences that define what the texts use, and those that the definitions use in turn."""
    unread, found = list(filter(None, texts)), set()
    glossary: dict[str, list[int]] = {}
    for index, words in sentences.items() if unread else ():
        for name in _names_defined(words):
            glossary.setdefault(name, []).append(index)
    while unread:
        text = unread.pop()
        for name in [name for name in glossary if _uses(text, name)]:
            found.update(glossary[name])
            unread += [sentences[index].text for index in glossary.pop(name)]
    return found


def _uses(text: str, name: str) -> bool:
    return bool(re.search(rf"\b{re.escape(name)}s?\b", text, re.IGNORECASE if name.isupper() else re.NOFLAG))


def _names_defined(words: Words) -> Iterator[str]:
    if not words.says(_POINTS_ELSEWHERE):
        for definition in find_definitions(clean(words.text)):
            name = definition.name
            if NAME_OF_A_TIME.search(name) and name not in ("Date", "Notice", "Business Day", "Business Days"):
                yield from [name] if not definition.is_label or SETS_A_DEADLINE.search(name) else []
