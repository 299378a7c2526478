"""What can be told of a picture without OCR: how clear it is, and whether it shows prose."""

import re
from collections.abc import Iterator
from itertools import accumulate

from PIL import Image, ImageChops, ImageFilter

from rights_assets.reading.contracts.extraction.legibility import Picture

FAINTEST_INK = 2  # grey levels below the paper, where it has no grain
MEASURED_WIDTH = 1200  # blur is measured in pixels, so every page is brought to one size
GLANCED_WIDTH = 750
SKEWS = (0, 1, -1, 2, -2)  # degrees
LINE_OF_PRINT = re.compile(rb"(?<![^\0])[^\0]{4,24}(?![^\0])")  # so many inked rows, between blank ones
PROSE_WIDTH = GLANCED_WIDTH // 3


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


def shows_prose(image: Image.Image) -> bool:
    """Whether a line of small words runs unbroken for a third of the width. A table, a chart or a poster has none."""
    image = image.resize((GLANCED_WIDTH, max(1, image.height * GLANCED_WIDTH // image.width)), Image.Resampling.BOX)
    shades = image.histogram()
    paper = _quantile(shades, 0.6)
    threshold = paper - max(8, (paper - _quantile(shades, 0.0005)) // 3)
    ink = image.point(lambda level: 255 * (level < threshold))
    lines = (line for skew in SKEWS for line in _lines(ink.rotate(skew)))
    return any(len(line) >= max(PROSE_WIDTH, 20 * height) and line.count(b"\0\0") >= 3 for line, height in lines)


def _lines(ink: Image.Image) -> Iterator[tuple[bytes, int]]:
    """Each stretch of print that no wide gap breaks: the ink in each of its columns, and its height."""
    edges = ImageChops.difference(ink, ImageChops.offset(ink, 1, 0)).resize((1, ink.height), Image.Resampling.BOX)
    for line in LINE_OF_PRINT.finditer(edges.point(lambda level: level > 3).tobytes()):  # a border alone is not print
        height = line.end() - line.start()
        columns = ink.crop((0, line.start(), ink.width, line.end())).resize((ink.width, 1), Image.Resampling.BOX)
        yield from ((stretch.strip(b"\0"), height) for stretch in columns.tobytes().split(bytes(height + 2)))


def _quantile(histogram: list[int], share: float) -> int:
    wanted = share * sum(histogram)
    return next(level for level, seen in enumerate(accumulate(histogram)) if seen and seen >= wanted)
