"""The pages of a PDF: from the text layer where there is a usable one, else by OCR."""

import math
from collections import Counter
from contextlib import closing
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
from pypdfium2 import raw

from rights_assets.reading.contracts.extraction.legibility import of_text, worst
from rights_assets.reading.contracts.extraction.pdf_drawing import Drawing, drawing_of, switched_off
from rights_assets.reading.contracts.extraction.pdf_visible import visible_text
from rights_assets.reading.contracts.pages import PageText, Refused, check_length, check_page_count
from rights_assets.reading.records import Legibility, Page

if TYPE_CHECKING:
    from PIL import Image

DOTS_PER_POINT, GLANCE = 250 / 72, 1.25
LONGEST_SIDE = 4200  # dots; a poster-sized page must not fill the memory
STAMP_WORDS = 60  # a scan may carry this much real text: a header, an e-signature stamp
FEWEST_OUTLINES = 40  # a page with more shapes and no text may have its letters drawn as outlines
LOGO, WHOLE_PAGE = 0.03, 0.7  # shares of the page that pictures cover
LINE_END_HYPHEN = str.maketrans({"\x02": "-", "\ufffe": "-"})  # pdfium's marks for one


def pages_of_pdf(content: bytes) -> list[PageText]:
    try:
        document = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Refused("is encrypted; save a copy without the password") from None
        raise Refused("is corrupt: it does not open as a PDF") from None
    with closing(document):
        check_page_count(len(document))
        pages = [_read_page(document, number) for number in range(1, len(document) + 1)]
    check_length(sum(len(page.text) for page in pages))
    return pages


def _read_page(document: pdfium.PdfDocument, number: int) -> PageText:
    try:
        with closing(document[number - 1]) as page:
            return _read(page, number)
    except pdfium.PdfiumError:
        return PageText(Page(number, Legibility.UNREADABLE), "")


def _read(page: pdfium.PdfPage, number: int) -> PageText:
    drawing = drawing_of(page)
    _turn_upright(page, drawing)
    width, height = page.get_size()
    pictured = sum(each.box.width * each.box.height for each in drawing.pictures) / (width * height)
    scanned = pictured >= WHOLE_PAGE and _lies_under_pictures(drawing)
    text = page.get_textpage().get_text_range() if scanned else visible_text(page, drawing)
    text = text.translate(LINE_END_HYPHEN)
    legibility, words = of_text(text), len(text.split())
    typed = PageText(Page(number, legibility), text)
    usable = legibility is not Legibility.UNREADABLE and words > (STAMP_WORDS if pictured >= WHOLE_PAGE else 0)
    if usable and not scanned:
        return typed if pictured < LOGO else _with_pictures(page, drawing, typed)
    if not words and not drawing.pictures and len(drawing.shapes) < FEWEST_OUTLINES:
        return typed

    from rights_assets.reading.contracts.extraction.pictures import measure
    from rights_assets.reading.contracts.extraction.scans import read_scan

    image = _image_of(page, DOTS_PER_POINT)
    picture = measure(image)
    if picture.blank:
        return typed
    if usable:  # the scanner's own OCR, which is no better than the image under it
        return PageText(Page(number, legibility if picture.clear else worst(legibility, Legibility.DEGRADED)), text)
    return read_scan(number, image, picture)


def _turn_upright(page: pdfium.PdfPage, drawing: Drawing) -> None:
    """pdfium puts lines in order as the page is shown, which scrambles text that is shown sideways."""
    if drawing.runs:
        turns = Counter(round(math.atan2(run.matrix.b, run.matrix.a) / (math.pi / 2)) % 4 for run in drawing.runs)
        page.set_rotation(90 * turns.most_common(1)[0][0])


def _lies_under_pictures(drawing: Drawing) -> bool:
    """A scanner's text is unpainted or beneath its picture. Text that is painted over a letterhead was typed."""
    last_picture = drawing.pictures[-1].order
    return 2 * sum(not run.painted or run.order < last_picture for run in drawing.runs) > len(drawing.runs)


def _with_pictures(page: pdfium.PdfPage, drawing: Drawing, typed: PageText) -> PageText:
    """OCR takes seconds, so it is spent only on a picture of prose, and not on a logo, a poster or a chart."""
    from rights_assets.reading.contracts.extraction.pictures import shows_prose
    from rights_assets.reading.contracts.extraction.scans import read_figure

    with switched_off(drawing.runs):
        return read_figure(typed, _image_of(page, DOTS_PER_POINT)) if shows_prose(_image_of(page, GLANCE)) else typed


def _image_of(page: pdfium.PdfPage, dots_per_point: float) -> "Image.Image":
    bitmap = page.render(scale=min(dots_per_point, LONGEST_SIDE / max(page.get_size())), grayscale=True)
    image: Image.Image = bitmap.to_pil().convert("L")
    return image
