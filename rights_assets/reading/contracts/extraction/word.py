"""The text of a DOCX as it reads with every tracked change accepted."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

import docx
from docx.oxml.parser import parse_xml
from lxml import etree

from rights_assets import limits
from rights_assets.reading.contracts.extraction.numbering import Numbering, W, switched_on
from rights_assets.reading.contracts.pages import Refused

# Fallback repeats a text box for older programs.
LEFT_OUT = {f"{W}del", f"{W}moveFrom", "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"}
LAID_OUT_BREAK = "\v"  # where Word last turned the page; it also notes one after each break that was typed
CHARACTERS = {
    f"{W}tab": " ",
    f"{W}cr": "\n",
    f"{W}noBreakHyphen": "-",
    f"{W}lastRenderedPageBreak": LAID_OUT_BREAK,
}


def text_of_docx(content: bytes) -> str:
    """Paragraphs are parted by blank lines and pages by form feeds."""
    try:
        _check_package(content)
        document = docx.Document(io.BytesIO(content))
        parts = {link.reltype.rsplit("/")[-1]: link for link in document.part.rels.values() if not link.is_external}
        styles, lists, footnotes, endnotes = (
            parse_xml(parts[name].target_part.blob) if name in parts else etree.Element("absent")
            for name in ("styles", "numbering", "footnotes", "endnotes")
        )
        numbering = Numbering(lists, styles)
        text = "".join(_text(part, numbering) for part in (document.element, footnotes, endnotes))
    except (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError, ValueError):
        raise Refused("is corrupt: it does not open as a DOCX") from None
    return re.sub(rf"\f([^{LAID_OUT_BREAK}\f]{{0,16}}){LAID_OUT_BREAK}", "\f\\1", text).replace(LAID_OUT_BREAK, "\f")


def _check_package(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        members = package.infolist()
    if sum(member.file_size for member in members) > limits.UNPACKED_DOCX_BYTES:
        raise Refused(f"unpacks to more than the limit of {limits.UNPACKED_DOCX_BYTES // limits.MB} MB")
    if not any(member.filename.startswith("word/") for member in members):
        raise Refused("is in an unsupported format, an archive with no Word document; save it as PDF, DOCX or text")


def _text(element: etree._Element, numbering: Numbering) -> str:
    return "".join(piece for child in element if not _struck_out(child) for piece in _pieces(child, numbering))


def _struck_out(element: etree._Element) -> bool:
    if element.tag == f"{W}r":
        return any(switched_on(element.find(f"{W}rPr/{W}{mark}")) for mark in ("vanish", "strike", "dstrike"))
    return element.tag in LEFT_OUT or (element.tag == f"{W}tr" and element.find(f"{W}trPr/{W}del") is not None)


def _pieces(element: etree._Element, numbering: Numbering) -> Iterator[str]:
    if element.tag == f"{W}t":
        yield element.text or ""
    elif element.tag == f"{W}br":
        yield "\f" if element.get(f"{W}type") == "page" else "\n"
    elif element.tag in CHARACTERS:
        yield CHARACTERS[element.tag]
    elif element.tag == f"{W}p":
        yield from _paragraph(element, numbering)
    elif element.tag == f"{W}tr":
        # A row reads across, so that a label stays with its value. Each cell notes the same turn of the page.
        cells = [_text(cell, numbering) for cell in element]
        turns = max((cell.count(LAID_OUT_BREAK) for cell in cells), default=0)
        row = " ".join(cell.replace(LAID_OUT_BREAK, "").strip("\n") for cell in cells)
        yield LAID_OUT_BREAK * turns + row + "\n\n"
    elif element.tag != f"{W}pPr":
        yield _text(element, numbering)


def _paragraph(paragraph: etree._Element, numbering: Numbering) -> Iterator[str]:
    if any(paragraph.find(f"{W}pPr/{W}rPr/{W}{change}") is not None for change in ("del", "moveFrom")):
        yield _text(paragraph, numbering)  # its mark is deleted, so what is left runs on into the next
        return
    if switched_on(paragraph.find(f"{W}pPr/{W}pageBreakBefore")):
        yield "\f"
    yield numbering.label(paragraph) + _text(paragraph, numbering) + "\n\n"
    section = paragraph.find(f"{W}pPr/{W}sectPr")
    if section is not None and section.find(f"{W}type[@{W}val='continuous']") is None:
        yield "\f"
