"""Find the names in an agreement's opening: its parties with their roles, and the title that it licenses.

Names are told by their capitals and quotation marks, which the grammar's tokens do not keep.
"""

import re
from collections.abc import Iterator

from rights_assets.reading.contracts.layout import Layout
from rights_assets.reading.contracts.named_dates import OPENING
from rights_assets.reading.records import Named

LONGEST_PREAMBLE = 1_500

_LEGAL_FORM = (
    r"(?i:inc|incorporated|corp|corporation|company|co|ltd|limited|plc|l\.?l\.?[cp]|l\.?p|gmbh|ag|kg|[bn]\.?v"
    r"|s\.?a(?:\.?[su])?|s\.?[ap]\.?(?:r\.?l|a)|s\.?r\.?l|s\.?l|ab|a/?s|aps|oy|k\.?k|pty|pte)\b\.?"
)
_WORD = r"(?!AND\b|WHEREAS|THIS\b)[ei]?[A-ZÀ-Þ\d][\w&.'’+!-]*"
_NEXT_WORD = rf"(?<![^\W\d]{{4}}\.) (?:(?:&|of|for|de|van|von) )?{_WORD}"  # not past a long word's full stop
_BRACKETED_PLACE = rf" \([A-Z][\w .]+\)(?= {_LEGAL_FORM})"
_NAME = rf"(?P<name>(?!\d+\b){_WORD}(?:{_NEXT_WORD}|{_BRACKETED_PLACE})*(?:,? {_LEGAL_FORM})*)"
_NUMBERED = r"(?:\(?[1-4AB][.)] ?)?"
_WORK = r"\b(?i:programme|program|picture|film|series)"

INTRODUCTION = re.compile(rf"\b(?i:between|among|parties)\b:?\s+{_NUMBERED}{_NAME}")
NEXT_PARTY = re.compile(rf"(?:(?:\s(?:and|AND)\b[:,]?|(?<=\))[,;])\s+{_NUMBERED}(?:the )?|\s\([2-4B]\) ?){_NAME}")
ROLE = re.compile(
    r"""\([^()"“]{0,80}["“](?P<role>[^"”]{2,40}?)(?<!Agreement)(?<!Date)[.,]?["”][^()]{0,80}\)"""
    r"|\((?:the )?(?P<bare>Licen[sc](?:or|ee)|Distributor)\)"
)
COMPANY = re.compile(rf" {_LEGAL_FORM}$")
PREAMBLE_ENDS = re.compile(
    r"(?i:whereas|recitals|witnesseth|background|now,? therefore)"
    r"|\n\d{1,2}\.\d* ?[A-Z][a-z]+\."  # the first clause
    r"|(?:[a-z]{5}|\))\.\s[A-Z]"  # the next sentence
)
LABELLED = re.compile(rf"^(?P<role>(?i:licen[sc]or|licen[sc]ee|distributor|broadcaster|producer)):? {_NAME}", re.M)
TITLE = re.compile(
    rf"""{_WORK}(?:(?: currently)?(?: entitled| titled| known as):?|:)? ["“](?P<quoted>[^"”]{{2,80}}?)[.,]?["”]"""
    rf"""|["“](?P<before>[^"”]{{2,80}})["”] \(the ["“]?{_WORK}["”]?\)"""
    r"|^(?:Programme|Program|Picture|Film): (?P<line>.{2,80})$",
    re.MULTILINE,
)


def parties_of(layout: Layout, paged: bool) -> tuple[Named, ...]:
    """Two or more parties, or none: one alone means that the opening was misread."""
    for found in (_in_preamble(layout.text), _labelled(layout.text)):
        names = {name: (start, role) for start, name, role in found}
        if len(names) >= 2:
            return tuple(
                Named(name, role, layout.page_at(start) if paged else None) for name, (start, role) in names.items()
            )
    return ()


def title_of(layout: Layout, paged: bool) -> Named | None:
    """The work that is licensed, where the agreement names exactly one."""
    found = {each[each.lastgroup or 0]: each.start() for each in TITLE.finditer(layout.text)}
    if len(found) != 1:
        return None
    title, start = found.popitem()
    return Named(title, "", layout.page_at(start) if paged else None)


def _in_preamble(text: str) -> list[tuple[int, str, str]]:
    """A cover often names the parties without their roles, so a later introduction that gives roles is preferred."""
    lists = [list(_introduced(text, first)) for first in INTRODUCTION.finditer(text, 0, OPENING)]
    lists = [parties for parties in lists if len(parties) >= 2]
    return next((parties for parties in lists if all(role for _, _, role in parties)), lists[0] if lists else [])


def _introduced(text: str, first: re.Match[str]) -> Iterator[tuple[int, str, str]]:
    stop = PREAMBLE_ENDS.search(text, first.end(), first.end() + LONGEST_PREAMBLE)
    end = stop.start() + 2 if stop else first.end() + LONGEST_PREAMBLE
    later = NEXT_PARTY.finditer(text, first.end(), end)
    # A name with no legal form may be part of an address, as in "England and Wales", unless a party has just ended.
    names = [
        first,
        *(each for each in later if COMPANY.search(each["name"]) or ")" in text[each.start() - 2 : each.start()]),
    ]
    for name, limit in zip(names, [*(each.start() for each in names[1:]), end], strict=True):
        role = ROLE.search(text, name.end(), limit)
        if role or COMPANY.search(name["name"]):
            yield name.start("name"), _tidy(name["name"]), (role["role"] or role["bare"]) if role else ""


def _labelled(text: str) -> Iterator[tuple[int, str, str]]:
    """A deal memo's "Licensee: Northlight Television Ltd"."""
    for line in LABELLED.finditer(text, 0, OPENING):
        if COMPANY.search(line["name"]):
            yield line.start(), _tidy(line["name"]), line["role"].title()


def _tidy(name: str) -> str:
    """A full stop after "Ltd" or "GmbH" ends the sentence, but one in "B.V." or "Inc." is part of the name."""
    name = name.replace("..", ".")
    last = name.rpartition(" ")[2]
    return name if last.count(".") > 1 or last.lower() in ("inc.", "corp.", "co.") else name.removesuffix(".")
