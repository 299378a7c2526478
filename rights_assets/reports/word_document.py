"""A plain Word document of headings, paragraphs, quotations and tables. A user's text in it is only ever text."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from docx import Document
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Length, Mm, Pt, RGBColor
from docx.table import _Row

from rights_assets.reports.formatting import shown
from rights_assets.reports.panels import Panel
from rights_assets.reports.plain_text import printable

_A4 = Mm(210), Mm(297)
_MARGIN = Mm(20)
_INK, _GREY = RGBColor(0x18, 0x21, 0x2B), RGBColor(0x56, 0x61, 0x6E)
_SIZES = {"Normal": 10, "Title": 20, "Heading 1": 14, "Heading 2": 11.5, "Heading 3": 10}
_NARROWEST, _WIDEST = 13, 30  # a column's share of the width, in characters
_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


class WordDocument:
    def __init__(self, title: str, footer: str) -> None:
        self._document = document = Document()
        properties = document.core_properties
        properties.title, properties.author, properties.comments = _text(title)[:255], "Rights Watch", ""
        (page,) = document.sections
        page.page_width, page.page_height = _A4
        page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
        document.styles["Normal"].font.name = "Calibri"
        document.styles["Normal"].paragraph_format.space_after = Pt(4)
        for name, size in _SIZES.items():
            document.styles[name].font.size, document.styles[name].font.color.rgb = Pt(size), _INK
        document.styles["Quote"].paragraph_format.left_indent = Mm(8)
        document.styles["Footer"].font.size = Pt(8)
        (last_line,) = page.footer.paragraphs
        last_line.add_run(_text(f"{title}. {footer} Page "))
        last_line._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
        document.add_heading(_text(title), 0)

    def heading(self, words: str, level: int = 1) -> None:
        self._document.add_heading(_text(words), level)

    def paragraph(self, words: str, lead: str = "") -> None:
        paragraph = self._document.add_paragraph()
        paragraph.add_run(_text(lead)).bold = True
        paragraph.add_run(_text(words))

    def note(self, words: str) -> None:
        self._document.add_paragraph().add_run(_text(words)).font.color.rgb = _GREY

    def quotation(self, pieces: Iterable[tuple[str, bool]], source: str) -> None:
        """The pieces marked True are in bold."""
        paragraph = self._document.add_paragraph(style="Quote")
        for words, picked_out in pieces:
            paragraph.add_run(_text(words)).bold = picked_out
        cited = paragraph.add_run(_text(f"\n{source}"))
        cited.italic, cited.font.color.rgb = False, _GREY

    def table(self, panel: Panel) -> None:
        if panel.about:
            self.paragraph(panel.about)
            self._document.paragraphs[-1].paragraph_format.keep_with_next = True
        rows = [[_text(shown(cell)) for cell in row] for row in (*filter(None, [panel.headings]), *panel.rows)]
        shares = [min(max(*map(len, column), _NARROWEST), _WIDEST) for column in zip(*rows, strict=True)]
        table = self._document.add_table(0, len(shares), "Table Grid")
        table.autofit = False
        for column, share in zip(table.columns, shares, strict=True):
            column.width = Length((_A4[0] - 2 * _MARGIN) * share // sum(shares))
        for number, cells in enumerate(rows):
            _fill(table.add_row(), cells, is_heading=bool(panel.headings) and number == 0)
        self._document.add_paragraph().paragraph_format.space_after = Pt(0)

    def save(self, out: BinaryIO) -> None:
        self._document.save(out)


def _fill(row: _Row, cells: list[str], is_heading: bool) -> None:
    properties = row._tr.get_or_add_trPr()
    properties.append(OxmlElement("w:cantSplit"))
    if is_heading:
        properties.append(OxmlElement("w:tblHeader"))  # repeated on every page
    for cell, words in zip(row.cells, cells, strict=True):
        (paragraph,) = cell.paragraphs
        layout = paragraph.paragraph_format
        layout.keep_with_next, layout.space_before, layout.space_after = is_heading, Pt(2), Pt(2)
        run = paragraph.add_run(words)
        run.bold, run.font.size = is_heading, Pt(9)


def _text(words: str) -> str:
    return _NOT_XML.sub(" ", printable(words))
