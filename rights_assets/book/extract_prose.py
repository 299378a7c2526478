"""The words of an extract that matter, apart from the labels, remarks and standing text around them."""

import re
from collections.abc import Iterable
from datetime import date

from rights_assets.book.dates import UNKNOWN, DateOrder, parse_date
from rights_assets.book.sections import NumberedLine
from rights_assets.book.text import squeeze

BULLET = re.compile(r"\s*(?:[-*•–]|\d{1,2}[.)])\s+(?=\S)")
REMARK = re.compile(r"\s(?:\s|--|[-–—] |[(\[])|\t|; ")
MISSING = re.compile(r"\W*(?:not?\b|none\b|blank\b|missing\b|unknown\b|unrecorded\b|left blank\b|tb[dca]\b)", re.I)
LONGEST_VALUE = 500
DATE_WORDS = 6

RULE = re.compile(r"\s*Rule R-\d+\b")
CLAUSE_LABEL = re.compile(
    r"[^\"“]{0,120}\bverbatim\)?\s*:\s*"
    r"|(?:clause|section|article|schedule|definitions?|defined terms?)\b[\s\d.]*(?:\([^()]*\))?\s*:\s*(?=$|[\"“])",
    re.IGNORECASE,
)
QUOTE_MARKS = re.compile(r'["“”]')

PREAMBLE = re.compile(
    r"Everything recorded against this title between the previous scheduled run and this one\.?"
    r"|Everything recorded against this title\b[^.:]{0,120}[.:]"
    r"|THIS WINDOW ONLY\b[^.]{0,120}\bnot repeated\b[^.]{0,30}\.?",
    re.IGNORECASE,
)
# An instrument on a line of its own opens with its name and date, then a colon.
INSTRUMENT_LABEL = re.compile(r"[A-Z][^:]{0,80}\d{4}-\d\d-\d\d[^:.]{0,40}:|\d{4}-\d\d-\d\d(?:\s\s|:| --)")
NOTHING = re.compile(
    r"(?:no|none|nothing|nil)(?: (?:new|further|business|affairs|instruments?|actions?|entries|entry|items?|activity"
    r"|notices?|amendments?|certificates?|memos?|or|was|were|is|has|have|been|recorded|filed|logged|to|report|on|file"
    r"|against|for|in|during|since|this|the|last|previous|scheduled|run|title|window|quarter|period|none|nothing|no"
    r"|between|and|one|taken|received|served|executed|relevant|decisions?))*"
)


def without_remark(value: str) -> str:
    """A value less what follows a wide gap, a dash or a bracket."""
    return REMARK.split(value[:LONGEST_VALUE], maxsplit=1)[0].strip()


def leading_date(text: str, order: DateOrder | None, *, ending: bool = False) -> tuple[date, str] | None:
    """The date with which `text` starts, and the words after it."""
    words = text.split()
    for size in range(min(len(words), DATE_WORDS), 0, -1):
        start = " ".join(words[:size]).rstrip(":,;.")
        try:
            # An extract has no serials, so a bare number is a count.
            if not start.isdigit() and (day := parse_date(start, order, ending=ending)):
                return day, " ".join(words[size:])
        except ValueError:
            continue
    return None


def date_value(value: str, order: DateOrder | None, *, ending: bool = False) -> date | None:
    """The date on a labelled line, or None where the line marks it missing. Raises ValueError with the cause."""
    bare = without_remark(value)
    if (found := leading_date(bare, order, ending=ending)) and not re.search(r"\d", found[1]):
        return found[0]
    if MISSING.match(value[:LONGEST_VALUE]) or UNKNOWN.fullmatch(bare.lower()[:80]):
        return None
    return parse_date(bare, order, ending=ending)


def says_nothing(text: str) -> bool:
    """Whether a line only says that there is nothing to list, as "(no entries)" does."""
    words = " ".join(re.findall(r"\w+", text.lower()))
    return words in ("", "n a") or bool(NOTHING.fullmatch(words))


def clause_text(lines: Iterable[NumberedLine]) -> str:
    """The quoted clause and any definition beside it, less labels, wrapping quotes and the standing rules."""
    paragraphs: list[list[str]] = [[]]
    in_rule = after_rules = False
    for _, line in lines:
        words = squeeze(line)
        label = CLAUSE_LABEL.match(words)
        in_rule = bool(RULE.match(line)) or (in_rule and bool(words) and not label)
        after_rules |= in_rule
        if in_rule or label or not words:
            paragraphs.append([])
        if not in_rule and (words := words[label.end() :] if label else words):
            opens_clause = label or words[0] in '"“' or " means " in words
            if paragraphs[-1] or not after_rules or opens_clause:
                paragraphs[-1].append(words)
    texts = [" ".join(paragraph) for paragraph in paragraphs if paragraph]
    if len(texts) > 1 and texts[0].endswith(":") and texts[1][0] in '"“' and not QUOTE_MARKS.search(texts[0]):
        del texts[0]  # a label in other words
    return _unwrapped("\n\n".join(map(_unwrapped, texts)))


def _unwrapped(text: str) -> str:
    """The text less the quotes round the whole of it. Those of `"Term" means the "Period"` are not such."""
    if len(text) < 2 or text[0] not in '"“' or text[-1] not in '"”':
        return text
    inside = text[1:-1]
    first = QUOTE_MARKS.search(inside)
    return inside if not first or inside[: first.start()][-1:] in ("", " ", "(", "\n") else text


def action_items(lines: Iterable[NumberedLine]) -> list[NumberedLine]:
    """Each paragraph or bullet of the actions section, by its first line, less the standing preamble."""
    items: list[tuple[int, list[str]]] = []
    closed = True
    for number, line in lines:
        bullet = BULLET.match(line)
        words = squeeze(line[bullet.end() :] if bullet else line)
        labelled = bool(items) and items[-1][1][-1].endswith((".", ")", '"')) and INSTRUMENT_LABEL.match(words)
        if words and (closed or bullet or labelled):
            items.append((number, [words]))
        elif words:
            items[-1][1].append(words)
        closed = not words or bool(PREAMBLE.fullmatch(words))
    texts = [(number, PREAMBLE.sub("", " ".join(words)).strip()) for number, words in items]
    return [(number, text) for number, text in texts if not says_nothing(text)]
