"""Word's automatic paragraph numbers, which a DOCX does not store and its cross-references rely on."""

import re

from rights_assets.reading.contracts.extraction.docx_package import Element, Styles, W, value_of

ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


class Numbering:
    """Counts the paragraphs of each list, which must be given to `label` in order.

    Lists of one design share a count, until one of them is first used and asks to start afresh.
    """

    def __init__(self, lists: Element, styles: Styles) -> None:
        self._designs = {design.get(f"{W}abstractNumId"): design for design in lists.findall(f"{W}abstractNum")}
        self._lists = {each.get(f"{W}numId"): each for each in lists.findall(f"{W}num")}
        self._styles = styles
        self._counts: dict[str, dict[int, int]] = {}
        self._started: set[tuple[str, int]] = set()

    def label(self, paragraph: Element) -> str:
        name, depth = self._setting(paragraph, "numId"), int(self._setting(paragraph, "ilvl") or 0)
        levels = self._levels(name)
        if depth not in levels:
            return ""
        if value_of(levels[depth], "numFmt") == "bullet":
            bullet = value_of(levels[depth], "lvlText")
            return f"{bullet} " if bullet in ("☐", "☒") else "• "
        counts = self._count(name, depth, levels)
        numerals = {f"%{at + 1}": _numeral(counts.get(at, _start(level)), level) for at, level in levels.items()}
        return re.sub(r"%\d", lambda slot: numerals.get(slot[0], ""), value_of(levels[depth], "lvlText")) + " "

    def _count(self, name: str, depth: int, levels: dict[int, Element]) -> dict[int, int]:
        design = value_of(self._lists[name], "abstractNumId")
        counts = {level: count for level, count in self._counts.get(design, {}).items() if level <= depth}
        restart = value_of(self._lists[name].find(f"{W}lvlOverride[@{W}ilvl='{depth}']"), "startOverride")
        if restart and (name, depth) not in self._started:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else _start(levels[depth])
        self._started.add((name, depth))
        self._counts[design] = counts
        return counts

    def _levels(self, name: str) -> dict[int, Element]:
        design = self._designs.get(value_of(self._lists.get(name), "abstractNumId"))
        levels = [] if design is None else [*design.iter(f"{W}lvl"), *self._lists[name].iter(f"{W}lvl")]
        return {int(level.get(f"{W}ilvl", 0)): level for level in levels}

    def _setting(self, paragraph: Element, setting: str) -> str:
        values = (value_of(source, "pPr", "numPr", setting) for source in self._styles.of_paragraph(paragraph))
        return next(filter(None, values), "")


def _start(level: Element) -> int:
    return int(value_of(level, "start") or 1)


def _numeral(count: int, level: Element) -> str:
    form = value_of(level, "numFmt")
    if form.endswith("Letter") and count < 100:
        numeral = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    elif form.endswith("Roman") and count < 40:
        numeral = "x" * (count // 10) + ROMAN_UNITS[count % 10]
    else:
        numeral = f"{count:02}" if form == "decimalZero" else str(count)
    return numeral.upper() if form.startswith("upper") else numeral
