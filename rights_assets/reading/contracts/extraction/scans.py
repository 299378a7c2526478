"""Read the image of a page by OCR."""

from itertools import groupby, pairwise
from statistics import fmean

from PIL import Image

from rights_assets import limits
from rights_assets.reading.contracts.extraction.legibility import DOUBTFUL, Picture, of_scan, worst
from rights_assets.reading.contracts.extraction.pictures import measure
from rights_assets.reading.contracts.pages import NeedsOcr, PageText
from rights_assets.reading.grammar.figures import find_durations
from rights_assets.reading.records import Legibility, Page

INSTALL = 'install the Tesseract program, and run `pip install ".[ocr]"` in the folder that Rights Watch came in'
SURE_FIGURE = 70  # out of 100, by Tesseract's own confidence


def read_scan(number: int, image: Image.Image, picture: Picture) -> PageText:
    """Clear print that makes no sense may have been fed in sideways, so it is tried each way up."""
    for angle in (0, 180, 90, 270) if picture.clear else (0,):
        text, confidence = _recognise(number, image.rotate(angle, expand=True))
        legibility = of_scan(text, confidence, picture)
        if legibility is not Legibility.UNREADABLE:
            return PageText(Page(number, legibility, ocr=True), text)
    return PageText(Page(number, Legibility.UNREADABLE, ocr=True), "")


def read_figure(typed: PageText, image: Image.Image) -> PageText:
    """A typed page with a picture of text pasted in. No rescan would mend it, so at worst it is degraded."""
    number = typed.page.number
    try:
        text, confidence = _recognise(number, image)
    except NeedsOcr:
        return PageText(Page(number, Legibility.DEGRADED), typed.text, lacked_ocr=True)
    legibility = of_scan(text, confidence, measure(image))
    if legibility is Legibility.UNREADABLE:
        return PageText(Page(number, Legibility.DEGRADED), typed.text)
    return PageText(Page(number, worst(legibility, typed.page.legibility), ocr=True), f"{typed.text}\n\n{text}")


def _recognise(number: int, image: Image.Image) -> tuple[str, float]:
    try:
        import pytesseract
    except ImportError:
        raise NeedsOcr(f"needs OCR for page {number}: {INSTALL}") from None
    try:
        found = pytesseract.image_to_data(image, output_type=pytesseract.Output.DICT, timeout=limits.OCR_PAGE_SECONDS)
    except pytesseract.TesseractNotFoundError:
        raise NeedsOcr(f"needs OCR for page {number}: {INSTALL}") from None
    except RuntimeError as error:
        raise NeedsOcr(f"could not be read by OCR on page {number}: {error}") from None
    words = [index for index, word in enumerate(found["text"]) if word.strip()]
    paragraphs = []
    for _, paragraph in groupby(words, lambda index: (found["block_num"][index], found["par_num"][index])):
        lines = groupby(paragraph, found["line_num"].__getitem__)
        paragraphs.append("\n".join(" ".join(found["text"][index] for index in line) for _, line in lines))
    confidence = fmean([found["conf"][index] for index in words] or [0]) / 100
    # One doubtful "(30)" matters more than a page of sure words around it.
    doubtful = (
        f"{found['text'][at]} {found['text'][unit]}" for at, unit in pairwise(words) if found["conf"][at] < SURE_FIGURE
    )
    if any(map(find_durations, doubtful)):
        confidence = min(confidence, DOUBTFUL)
    return "\n\n".join(paragraphs), confidence
