"""Measure the image of a page, and read it by OCR."""

from itertools import accumulate, groupby, pairwise
from statistics import fmean

from PIL import Image, ImageChops, ImageFilter

from rights_assets import limits
from rights_assets.reading.contracts.extraction.legibility import DOUBTFUL, Picture, of_scan
from rights_assets.reading.contracts.pages import NeedsOcr, PageText
from rights_assets.reading.contracts.signs import PERIOD
from rights_assets.reading.records import Legibility, Page

INSTALL = "install the Tesseract program and `pip install 'rights-watch[ocr]'`"
FAINTEST_INK = 2  # grey levels below the paper, where it has no grain
SURE_FIGURE = 70  # out of 100, by Tesseract's own confidence
MEASURED_WIDTH = 1200  # blur is measured in pixels, so every page is brought to one size


def measure(image: Image.Image) -> Picture:
    page = image.resize((MEASURED_WIDTH, max(1, image.height * MEASURED_WIDTH // image.width)), Image.Resampling.BOX)
    page = page.crop((24, 24, page.width - 24, max(25, page.height - 24)))  # a scanner's shadow is not ink
    smooth = page.filter(ImageFilter.BoxBlur(1))  # nor is its grain
    shades = smooth.histogram()
    paper = _quantile(shades, 0.6)
    grain = _quantile(shades, 0.95) - paper
    ink = sum(shades[: max(0, paper - FAINTEST_INK - 3 * grain)]) / sum(shades)
    depth = paper - _quantile(page.histogram(), ink * 0.05)
    if not ink or depth <= 0:
        return Picture(0, 0, 0)
    # Sharp print falls from paper to ink within a pixel or two.
    slopes = ImageChops.difference(page, ImageChops.offset(page, 1, 0)).histogram()
    return Picture(ink, depth / 255, min(1, _quantile(slopes, 1 - ink * 0.05) / depth))


def read_scan(number: int, image: Image.Image, picture: Picture) -> PageText:
    """Clear print that makes no sense may have been fed in sideways, so it is tried each way up."""
    for angle in (0, 180, 90, 270) if picture.clear else (0,):
        text, confidence = _recognise(number, image.rotate(angle, expand=True))
        legibility = of_scan(text, confidence, picture)
        if legibility is not Legibility.UNREADABLE:
            return PageText(Page(number, legibility, ocr=True), text)
    return PageText(Page(number, Legibility.UNREADABLE, ocr=True), "")


def read_figure(number: int, image: Image.Image, picture: Picture, typed: str) -> PageText:
    """A typed page with a chart or a table pasted in. No rescan would mend it, so at worst it is degraded."""
    try:
        text, confidence = _recognise(number, image)
    except NeedsOcr:
        return PageText(Page(number, Legibility.DEGRADED), typed, lacked_ocr=True)
    legibility = of_scan(text, confidence, picture)
    if legibility is Legibility.UNREADABLE or len(text.split()) <= len(typed.split()):
        return PageText(Page(number, Legibility.DEGRADED), typed)
    return PageText(Page(number, legibility, ocr=True), text)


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
    periods = [at for at, unit in pairwise(words) if PERIOD.search(f"{found['text'][at]} {found['text'][unit]}")]
    if any(found["conf"][at] < SURE_FIGURE for at in periods):
        confidence = min(confidence, DOUBTFUL)
    return "\n\n".join(paragraphs), confidence


def _quantile(histogram: list[int], share: float) -> int:
    wanted = share * sum(histogram)
    return next(level for level, seen in enumerate(accumulate(histogram)) if seen and seen >= wanted)
