"""The pages of a PDF: from the text layer where there is a usable one, else by OCR."""

from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from rights_assets.reading.contracts.extraction.legibility import of_text, worst
from rights_assets.reading.contracts.pages import PageText, Refused, check_length, check_page_count
from rights_assets.reading.records import Legibility, Page

DOTS_PER_POINT = 250 / 72
LONGEST_SIDE = 4200  # dots; a poster-sized page must not fill the memory
STAMP_WORDS = 60  # a scan may carry this much real text: a header, an e-signature stamp
LOGO, WHOLE_PAGE = 0.15, 0.7  # shares of the page that pictures cover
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
    text = page.get_textpage().get_text_bounded().translate(LINE_END_HYPHEN)
    legibility, words, pictured = of_text(text), len(text.split()), _pictured_share(page)
    usable = legibility is not Legibility.UNREADABLE and (words > STAMP_WORDS or (words > 0 and pictured < LOGO))
    if usable and pictured < WHOLE_PAGE:
        return PageText(Page(number, legibility), text)

    from rights_assets.reading.contracts.extraction.scans import measure, read_figure, read_scan

    image = page.render(scale=min(DOTS_PER_POINT, LONGEST_SIDE / max(page.get_size())), grayscale=True).to_pil()
    image = image.convert("L")
    picture = measure(image)
    if picture.blank:
        return PageText(Page(number, legibility), text)
    if usable:  # the scanner's own OCR, which is no better than the image under it
        return PageText(Page(number, legibility if picture.clear else worst(legibility, Legibility.DEGRADED)), text)
    if words and legibility is not Legibility.UNREADABLE and pictured < WHOLE_PAGE:
        return read_figure(number, image, picture, text)
    return read_scan(number, image, picture)


def _pictured_share(page: pdfium.PdfPage) -> float:
    width, height = page.get_size()
    return float(sum(map(_area, page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))) / (width * height))


def _area(drawn: pdfium.PdfObject) -> float:
    """An image is a unit square, scaled by its own matrix and by that of each form around it."""
    matrix = drawn.get_matrix()
    return float(abs(matrix.a * matrix.d - matrix.b * matrix.c) * (_area(drawn.container) if drawn.container else 1))
