"""The text of a DOCX as a person sees it, with every tracked change accepted."""

import io
import re
import zipfile
import zlib

from lxml import etree

from rights_assets.reading.contracts.extraction import marks
from rights_assets.reading.contracts.extraction.docx_numbering import Numbering
from rights_assets.reading.contracts.extraction.docx_package import (
    Element,
    Package,
    R,
    Styles,
    W,
    switched_on,
    value_of,
)
from rights_assets.reading.contracts.pages import Refused

# Fallback repeats a text box for older programs.
LEFT_OUT = {f"{W}{name}" for name in ("del", "moveFrom", "pPr", "rPr", "sdtPr")} | {
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
}
LAID_OUT_BREAK = "\v"  # where Word last turned the page; it also notes one after each break that was typed
CHARACTERS = {"tab": " ", "ptab": " ", "cr": "\n", "noBreakHyphen": "-", "lastRenderedPageBreak": LAID_OUT_BREAK}
PAPER = "FFFFFF"
HIGHLIGHTS = {"black": "000000", "white": PAPER}
SMALLEST_PRINT = 5  # half-points


def text_of_docx(content: bytes) -> tuple[str, str]:
    """The text, with blank lines between paragraphs and form feeds between pages, and any part left unread."""
    try:
        document = _Document(Package(content))
        text = document.text()
    except (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError, ValueError):
        raise Refused("is corrupt: it does not open as a DOCX") from None
    text = re.sub(rf"\f([^{LAID_OUT_BREAK}\f]{{0,16}}){LAID_OUT_BREAK}", "\f\\1", text)
    return text.replace(LAID_OUT_BREAK, "\f"), document.unread


class _Document:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = Styles(package.part("styles"))
        self._numbering = Numbering(package.part("numbering"), self._styles)
        self._notes = {
            (f"{W}{kind}Reference", note.get(f"{W}id")): note
            for kind in ("footnote", "endnote")
            for note in package.part(f"{kind}s")
        }
        self._cited: list[Element] = []
        self.unread = ""

    def text(self) -> str:
        body = self._children(self._package.document)
        notes = [marks.note(str(number)) + self._children(note) for number, note in enumerate(self._cited[:], 1)]
        return body + "".join(notes)

    def _children(self, element: Element) -> str:
        return "".join(self._text(child) for child in element if child.tag not in LEFT_OUT)

    def _text(self, element: Element) -> str:
        name = etree.QName(element).localname
        match name:
            case "t":
                return element.text or ""
            case "br":
                return "\f" if element.get(f"{W}type") == "page" else "\n"
            case "sym":
                return chr(int(element.get(f"{W}char", "20"), 16) | 0xF000)
            case "r":
                return self._run(element)
            case "p":
                return self._paragraph(element)
            case "tr":
                return self._row(element)
            case "footnoteReference" | "endnoteReference":
                self._cited.append(self._notes.get((element.tag, element.get(f"{W}id")), etree.Element("absent")))
                return marks.note(str(len(self._cited)))
            case "sdt" if switched_on(element.find(f"{W}sdtPr/{W}showingPlcHdr")):
                words = self._children(element)
                return marks.placeholder(words) + ("\n\n" if words.endswith("\n") else "")
        return CHARACTERS.get(name) or self._inserted(name, element) + self._children(element)

    def _inserted(self, name: str, element: Element) -> str:
        """What a form field shows, or a shape hides. An embedded document or a picture of prose is noted as unread."""
        if name == "checkBox":
            state = element.find(f"{W}checked")
            return (
                marks.TICKED if switched_on(element.find(f"{W}default") if state is None else state) else marks.UNTICKED
            )
        if name == "ddList":
            choices = [value_of(entry) for entry in element.findall(f"{W}listEntry")]
            return "".join(choices[int(value_of(element, "result") or 0) :][:1])
        if name == "anchor" and _lies_over_text(element):
            return marks.COVERED
        if name == "altChunk":
            self.unread = "holds another document inside it, which was not read; open it in Word and save it again"
        elif name == "blip" and _shows_prose(self._package.linked(element.get(f"{R}embed", ""))):
            self.unread = "holds a picture of text, which was not read; save it as PDF"
        return ""

    def _run(self, run: Element) -> str:
        font = self._styles.of_run(run)
        too_small = 0 < _half_points(font.get("sz")) < SMALLEST_PRINT
        if too_small or any(switched_on(font.get(setting)) for setting in ("vanish", "strike", "dstrike")):
            return LAID_OUT_BREAK * len(run.findall(f"{W}lastRenderedPageBreak"))
        words = self._children(run)
        if not words.strip():
            return words
        if (ink := value_of(font.get("color")).upper()) == self._background(run, font):
            return "" if ink == PAPER else marks.COVERED
        if value_of(font.get("highlight")) == "black" and ink in ("", "AUTO"):
            return marks.COVERED
        if value_of(font.get("rStyle")) == "PlaceholderText" and next(run.iterancestors(f"{W}sdt"), None) is None:
            return marks.placeholder(words)
        off_the_line = value_of(font.get("vertAlign")) in ("superscript", "subscript")
        return marks.raised(words) if off_the_line or _half_points(font.get("position")) > 2 else words

    def _background(self, run: Element, font: dict[str, Element]) -> str:
        """The colour behind a run. That which a table's style or a shape gives is not worked out."""
        if (highlight := value_of(font.get("highlight"))) not in ("", "none"):
            return HIGHLIGHTS.get(highlight, highlight)
        shadings = [font.get("shd")]
        for outer in run.iterancestors(f"{W}p", f"{W}tc"):
            sources = self._styles.of_paragraph(outer) if outer.tag == f"{W}p" else [outer]
            shadings += [source.find(f"*/{W}shd") for source in sources]
        fills = (str(shading.get(f"{W}fill", "")).upper() for shading in shadings if shading is not None)
        boxed = next(run.iterancestors(f"{W}tbl", f"{W}txbxContent"), None) is not None
        return next((fill for fill in fills if fill not in ("", "AUTO")), "unknown" if boxed else PAPER)

    def _paragraph(self, paragraph: Element) -> str:
        if any(paragraph.find(f"{W}pPr/{W}rPr/{W}{change}") is not None for change in ("del", "moveFrom")):
            return self._children(paragraph)  # its mark is deleted, so what is left runs on into the next
        words = self._children(paragraph)
        hidden = not words and switched_on(paragraph.find(f"{W}pPr/{W}rPr/{W}vanish"))
        before = "\f" if switched_on(paragraph.find(f"{W}pPr/{W}pageBreakBefore")) else ""
        section = paragraph.find(f"{W}pPr/{W}sectPr")
        after = "\f" if section is not None and value_of(section, "type") != "continuous" else ""
        return f"{before}{'' if hidden else self._numbering.label(paragraph)}{words}\n\n{after}"

    def _row(self, row: Element) -> str:
        """A row reads across, so that a label stays with its value. Each cell notes the same turn of the page."""
        if any(switched_on(row.find(f"{W}trPr/{W}{setting}")) for setting in ("del", "hidden")):
            return ""
        cells = [self._children(cell) for cell in row]
        turns = max((cell.count(LAID_OUT_BREAK) for cell in cells), default=0)
        return (
            LAID_OUT_BREAK * turns + " ".join(cell.replace(LAID_OUT_BREAK, "").strip("\n") for cell in cells) + "\n\n"
        )


def _half_points(setting: Element | None) -> float:
    """Strict Open XML may give a size as "11pt"."""
    size = value_of(setting) or "0"
    return 2 * float(size.removesuffix("pt")) if size.endswith("pt") else float(size)


def _lies_over_text(shape: Element) -> bool:
    in_front = shape.get("behindDoc") in ("0", "false") and shape.find("{*}wrapNone") is not None
    return in_front and shape.find(".//{*}spPr/{*}solidFill") is not None


def _shows_prose(picture: bytes) -> bool:
    from PIL import Image

    from rights_assets.reading.contracts.extraction.pictures import shows_prose

    try:
        return shows_prose(Image.open(io.BytesIO(picture)).convert("L"))
    except (OSError, Image.DecompressionBombError):  # a drawing in a format of Windows, or no picture at all
        return False
