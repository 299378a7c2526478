"""The extract format: nine headed sections, some of them lists of `Label : value` lines."""

import re
from collections.abc import Iterable

from rights_assets.book.layout import header_key
from rights_assets.book.text import squeeze
from rights_assets.rules.terms import Record

PROVENANCE = "Synthetic Record"
GRANT = "Title & Rights Grant"
TERM_DATES = "Term Dates"
CLAUSE = "Reversion Clause"
POSITION = "Watch Position"
ACTIONS = "Business Affairs Actions This Window"
ACTIVITY = "Exploitation Activity"
CONTACT = "Rights Holder Contact"
NOTES = "Administration Notes"
HEADINGS = (PROVENANCE, GRANT, TERM_DATES, CLAUSE, POSITION, ACTIONS, ACTIVITY, CONTACT, NOTES)
FREE_TEXT = (CLAUSE, ACTIONS, ACTIVITY)  # where nothing but the next heading says that the section has ended
UNHEADED = "(no heading)"

UNDERLINE = re.compile(r"\s*[-=_–—─]{4,}\s*")
LABELLED = re.compile(r"\s*([A-Za-z][^:]{0,70}):(.*)")
CONTACT_LINE = re.compile(r"\s*(?:rights administrator|mobile|(?:tele)?phone|tel|e-?mail)\s*:", re.IGNORECASE)
LONGEST_HEADING = 80

NumberedLine = tuple[int, str]


class WrittenSection(Record, frozen=True):
    """`heading` is one of HEADINGS where the section is one of the nine, and as written otherwise."""

    heading: str
    row: int
    lines: list[NumberedLine]

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for _, line in self.lines).strip("\n")


def _key(heading: str) -> str:
    return header_key(re.sub(r"\band\b", "", heading, flags=re.IGNORECASE))


KNOWN = {_key(heading): heading for heading in HEADINGS}


def split_sections(text: str) -> list[WrittenSection]:
    """Every underlined line starts a section, known or not, so that no section's text can run into another's."""
    lines = text.split("\n")
    sections = [WrittenSection(UNHEADED, 1, [])]
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if UNDERLINE.fullmatch(line):
            continue
        words = squeeze(line)
        titled = 0 < len(words) <= LONGEST_HEADING and ":" not in words[:-1] and words[-1] not in '."”'
        known = KNOWN.get(_key(words)) if titled else None
        underlined = words and UNDERLINE.fullmatch(following) and (titled or not lines[number - 2].strip())
        if underlined or (known and (words[0].isupper() or not line[0].isspace())):
            sections.append(WrittenSection(known or words, number, []))
            continue
        if sections[-1].heading in FREE_TEXT and CONTACT_LINE.match(line):
            sections.append(WrittenSection(UNHEADED, number, []))  # contact details whose heading is lost
        sections[-1].lines.append((number, line))
    return [section for section in sections if section.heading != UNHEADED or section.text]


def labelled_lines(lines: Iterable[NumberedLine]) -> dict[str, list[NumberedLine]]:
    """The value on each `Label : value` line, by the label's key. A label may be repeated."""
    values: dict[str, list[NumberedLine]] = {}
    for number, line in lines:
        if found := LABELLED.match(line.lstrip()):
            values.setdefault(header_key(found[1]), []).append((number, found[2].strip()))
    return values
