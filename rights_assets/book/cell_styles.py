"""What formatting makes a person see in a cell: struck, invisible or raised text, and dates shown in part."""

import re
from enum import Flag, auto

from lxml.etree import _Element as Element

MONTH_AND_YEAR, DAY_AND_MONTH = "17", "16"  # Excel's own numbers for mmm-yy and d-mmm
LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')
WHITE = "FFFFFF"
WHITES = ({"theme": "0"}, {"indexed": "1"}, {"indexed": "9"})


class Look(Flag):
    PLAIN = 0
    STRUCK = auto()
    INVISIBLE = auto()
    NO_DAY = auto()  # a date shown as Jun-27
    NO_YEAR = auto()  # a date shown as 27-Jun


class CellStyles:
    """The look of each of a workbook's cell styles, by the number that a cell gives as `s`."""

    def __init__(self, stylesheet: Element) -> None:
        fonts = dict(enumerate(stylesheet.iterfind("{*}fonts/{*}font")))
        fills = dict(enumerate(map(_background, stylesheet.iterfind("{*}fills/{*}fill"))))
        codes = {MONTH_AND_YEAR: "mmm-yy", DAY_AND_MONTH: "d-mmm"}
        codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in stylesheet.iterfind("{*}numFmts/*")}
        self.looks: dict[int, Look] = {}
        self._backgrounds: dict[int, str] = {}
        for number, style in enumerate(stylesheet.iterfind("{*}cellXfs/{*}xf")):
            background = self._backgrounds[number] = fills.get(int(style.get("fillId", 0)), WHITE)
            look = _font_look(fonts.get(int(style.get("fontId", 0))), background)
            if look := look | _format_look(codes.get(style.get("numFmtId", ""), "General")):
                self.looks[number] = look

    def seen_in(self, text: Element, style: int) -> tuple[str, Look]:
        """A cell of mixed formatting, less its struck words and footnote marks. If all is struck, all is returned."""
        whole = self.looks.get(style, Look.PLAIN)
        seen, struck, look = "", "", whole & ~Look.STRUCK
        for run in text.iterfind("{*}r"):
            words, font = run.findtext("{*}t", ""), run.find("{*}rPr")
            own = whole if font is None else _font_look(font, self._backgrounds.get(style, WHITE))
            if Look.STRUCK in own:
                struck += words
                seen += " " * (words != words.strip())
            elif font is None or font.find("{*}vertAlign[@val='superscript']") is None:
                seen += words
                look |= own if words.strip() else Look.PLAIN
        return (seen, look) if seen.strip() or not struck else (struck, Look.STRUCK)


def _font_look(font: Element | None, background: str) -> Look:
    if font is None:
        return Look.PLAIN
    strike = font.find("{*}strike")
    look = Look.STRUCK if strike is not None and strike.get("val") not in ("0", "false") else Look.PLAIN
    return look | Look.INVISIBLE if _colour(font.find("{*}color")) == background else look


def _format_look(code: str) -> Look:
    if code.startswith(";") and not code.strip("; "):
        return Look.INVISIBLE
    letters = set(LITERALS.sub("", code).lower())
    if "y" in letters and "d" not in letters:
        return Look.NO_DAY
    return Look.NO_YEAR if {"d", "m"} <= letters and "y" not in letters else Look.PLAIN


def _background(fill: Element) -> str:
    pattern = fill.find("{*}patternFill")
    if pattern is not None and pattern.get("patternType", "none") == "none":
        return WHITE
    return _colour(fill.find("{*}patternFill[@patternType='solid']/{*}fgColor")) or "patterned"


def _colour(colour: Element | None) -> str:
    """Equal for two colours that are written alike, or are both white."""
    if colour is None:
        return ""
    return WHITE if dict(colour.attrib) in WHITES else colour.get("rgb", "")[-6:].upper() or str(sorted(colour.items()))
