"""Word's automatic paragraph numbers, which a DOCX does not store and its cross-references rely on."""

import re

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def switched_on(setting: etree._Element | None) -> bool:
    return setting is not None and setting.get(f"{W}val") not in ("0", "false", "off")


class Numbering:
    """Counts the paragraphs of each list, which must be given to `label` in order."""

    def __init__(self, lists: etree._Element, styles: etree._Element) -> None:
        designs = {design.get(f"{W}abstractNumId"): design for design in lists.findall(f"{W}abstractNum")}
        self._designs = {
            each.get(f"{W}numId"): designs.get(_value(each, "abstractNumId")) for each in lists.findall(f"{W}num")
        }
        self._styles = {style.get(f"{W}styleId"): style for style in styles.findall(f"{W}style")}
        self._counts: dict[str, dict[int, int]] = {}

    def label(self, paragraph: etree._Element) -> str:
        name, depth = self._inherited(paragraph, "numId"), int(self._inherited(paragraph, "ilvl") or 0)
        design = self._designs.get(name)
        levels = [] if design is None else design.findall(f"{W}lvl")
        if depth >= len(levels):
            return ""
        if _value(levels[depth], "numFmt") == "bullet":
            return "• "
        counts = {level: count for level, count in self._counts.get(name, {}).items() if level <= depth}
        counts[depth] = counts.get(depth, 0) + 1
        self._counts[name] = counts
        numerals = {
            f"%{index + 1}": _numeral(int(_value(level, "start") or 1) + counts.get(index, 1) - 1, level)
            for index, level in enumerate(levels)
        }
        return re.sub(r"%\d", lambda slot: numerals.get(slot[0], ""), _value(levels[depth], "lvlText")) + " "

    def _inherited(self, paragraph: etree._Element, setting: str) -> str:
        """A paragraph's own list setting, else that of its style or of the styles behind it."""
        found, name = _value(paragraph, "pPr", "numPr", setting), _value(paragraph, "pPr", "pStyle")
        seen = set()
        while not found and name in self._styles and name not in seen:
            seen.add(name)
            style = self._styles[name]
            found, name = _value(style, "pPr", "numPr", setting), _value(style, "basedOn")
        return found


def _value(element: etree._Element, *path: str) -> str:
    found = element.find("/".join(W + step for step in path))
    return "" if found is None else str(found.get(f"{W}val", ""))


def _numeral(count: int, level: etree._Element) -> str:
    form = _value(level, "numFmt")
    if form.endswith("Letter") and count < 100:
        numeral = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    elif form.endswith("Roman") and count < 40:
        numeral = "x" * (count // 10) + ROMAN_UNITS[count % 10]
    else:
        numeral = f"{count:02}" if form == "decimalZero" else str(count)
    return numeral.upper() if form.startswith("upper") else numeral
