"""Take the page furniture off a contract's lines: running headers, footers, page numbers and rules."""

import re
import unicodedata
from collections import Counter

from rights_assets.reading.contracts.extraction.marks import with_marks
from rights_assets.reading.grammar.figures import read_figures

INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff\x00-\x08\x0e-\x1f]")
FRACTION = re.compile(r"(?<=\d)[¼-¾⅐-⅞]")  # or 2½ would become 21/2
SPLIT_ORDINAL = re.compile(r"(?<=\d)(t) (h)\b|(?<=\d) (th|st|nd|rd)\b")  # as a raised "th" is often extracted
RULE = re.compile(r"(?<!\S)[-=]{3,}(?!\S)")  # typewritten underlining
PAGE_NUMBER = re.compile(r"[-–] ?(?:\d{1,4}|[ivx]{1,5}) ?[-–]|page \d{1,4}(?: of \d{1,4})?|<page>(?: \d+)?", re.I)
BARE_NUMBER = re.compile(r"[0-9]{1,3}")
MARGIN_LINES = 3


def bare_pages(pages: list[str]) -> list[list[str]]:
    """Each page's own lines, with single spaces. An empty line stands for a gap."""
    lined = [[_tidy(line) for line in page.splitlines()] for page in pages]
    margins = [_margin(lines) for lines in lined]
    seen = Counter(
        shape for lines, margin in zip(lined, margins, strict=True) for shape in {_shape(lines[at]) for at in margin}
    )
    running = {shape for shape, count in seen.items() if count >= max(2, len(pages) * 0.3)}
    bare, folio = [], 0
    for lines, margin in zip(lined, margins, strict=True):
        kept = []
        for at, line in enumerate(lines):
            if BARE_NUMBER.fullmatch(line) and _is_folio(lines, at, at in margin or 0 < int(line) - folio <= 2):
                folio = int(line)
            elif not (PAGE_NUMBER.fullmatch(line) or _is_running(line, at in margin, running)):
                kept.append(line)
        bare.append("\n".join(kept).strip().split("\n"))
    return bare


def _tidy(line: str) -> str:
    line = unicodedata.normalize("NFKC", FRACTION.sub(r" \g<0>", INVISIBLE.sub("", with_marks(line))))
    return " ".join(SPLIT_ORDINAL.sub(r"\1\2\3", RULE.sub(" ", line)).split())


def _margin(lines: list[str]) -> set[int]:
    printed = [at for at, line in enumerate(lines) if line]
    return {*printed[:MARGIN_LINES], *printed[-MARGIN_LINES:]}


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line)


def _is_folio(lines: list[str], at: int, expected: bool) -> bool:
    """A contract that was printed twice keeps its first page numbers in the middle of its prose."""
    before = next(filter(None, reversed(lines[max(0, at - 9) : at])), "")
    after = next(filter(None, lines[at + 1 : at + 10]), "")
    if _starts_with_a_period(f"{lines[at]} {after}"):  # it is the figure of a period, unless that has one already
        return _starts_with_a_period(f"{before.rpartition(' ')[2].strip('()')} {after}")
    return expected or (len(before) > 40 and not after[:1].isupper())


def _starts_with_a_period(words: str) -> bool:
    return [token.kind for token in read_figures(words[:40])[:1]] == ["DURATION"]


def _is_running(line: str, in_margin: bool, running: set[str]) -> bool:
    """A line that speaks of time is never furniture, however often it is repeated."""
    repeated = (in_margin or len(line) > 25) and _shape(line) in running and any(map(str.isalpha, line))
    return repeated and not any(token.kind in ("DURATION", "RENEW", "RENEWAL") for token in read_figures(line))
