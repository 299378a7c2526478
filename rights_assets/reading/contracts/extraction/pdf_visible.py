"""The typed text of a PDF page as a person sees it: without what is struck or hidden, and with marks for the rest.

Boxes on the page show cheaply which runs of text might be affected. Only those are examined letter by letter.
"""

import sys
from collections.abc import Iterator
from ctypes import byref
from functools import cached_property
from itertools import groupby, pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from rights_assets.reading.contracts.extraction import marks
from rights_assets.reading.contracts.extraction.pdf_annotations import Addition, additions_to
from rights_assets.reading.contracts.extraction.pdf_drawing import (
    Box,
    Colour,
    Drawing,
    Run,
    Shape,
    address,
    switched_off,
)

THICKEST_RULE = 2.5  # points
SMALLEST_PRINT = 2.5  # points
STRIKE_HEIGHT = (0.12, 0.6)  # above the baseline, as a share of the type size; an underline is lower
FAINT = 24  # levels of grey, out of 255, that the eye does not tell apart in print
DOTS_PER_POINT, LONGEST_SIDE = 1.5, 2000
PAPER: Colour = (255, 255, 255, 255)


def visible_text(page: pdfium.PdfPage, drawing: Drawing) -> str:
    letters = _Letters(page)
    additions = [*additions_to(page), *_empty_boxes(drawing)]
    _leave_out_struck(letters, drawing)
    _mark_raised(letters, drawing)
    _leave_out_unseen(letters, drawing, [each.box for each in additions])
    _mark_recoloured(letters, drawing)
    for addition in additions:
        _add(letters, drawing, addition)
    return letters.text()


class _Letters:
    """The page's letters by their index, and what is to be shown in place of some."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.page, self._text = page, page.get_textpage()
        self.shown: dict[int, str] = {}

    @cached_property
    def typed(self) -> list[str]:
        codes = (raw.FPDFText_GetUnicode(self._text.raw, index) for index in range(self._text.count_chars()))
        return [chr(code) if code < 0xD800 or 0xDFFF < code <= 0x10FFFF else "" for code in codes]

    @cached_property
    def _by_run(self) -> dict[int | None, list[int]]:
        indexes: dict[int | None, list[int]] = {}
        for index, letter in enumerate(self.typed):
            if letter.strip():
                indexes.setdefault(address(raw.FPDFText_GetTextObject(self._text.raw, index)), []).append(index)
        return indexes

    def of(self, run: Run) -> list[int]:
        return self._by_run.get(address(run.handle), [])

    def box(self, index: int) -> Box:
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self._text.raw, index, byref(box))
        return Box(box.left, box.bottom, box.right, box.top)

    def ink(self, index: int) -> Box:
        return Box(*self._text.get_charbox(index))

    def replace(self, indexes: list[int], words: str) -> None:
        """Show `words` once in place of each stretch of these letters."""
        previous = -9
        for index in sorted(indexes):
            self.shown[index] = (
                words if index - previous > 3 or "".join(self.typed[previous + 1 : index]).strip() else ""
            )
            previous = index

    def text(self) -> str:
        if not self.shown:
            return str(self._text.get_text_range())
        return "".join(self.shown.get(index, letter) for index, letter in enumerate(self.typed))


def _leave_out_struck(letters: _Letters, drawing: Drawing) -> None:
    """A strike ends where its words do. A rule that runs on past them is a border or a line to write on."""
    for rule in (shape.box for shape in drawing.shapes if _is_rule(shape)):
        crossed = [run for run in drawing.runs if run.box.meets(rule) and _strikes(rule, run)]
        struck = [index for run in crossed for index in letters.of(run) if _passes(rule, letters.box(index))]
        if struck:
            length = sum(max(letters.box(index).width, letters.box(index).height / 2) for index in struck)
            if max(rule.width, rule.height) < 1.5 * length + 2 * crossed[0].points:
                letters.replace(struck, "")


def _is_rule(shape: Shape) -> bool:
    return min(shape.box.width, shape.box.height) <= THICKEST_RULE < max(shape.box.width, shape.box.height)


def _strikes(rule: Box, run: Run) -> bool:
    heights = (run.from_baseline(rule.left, rule.bottom)[1], run.from_baseline(rule.right, rule.top)[1])
    return all(STRIKE_HEIGHT[0] <= height <= STRIKE_HEIGHT[1] for height in heights)


def _passes(rule: Box, letter: Box) -> bool:
    x, y = letter.centre
    return rule.left <= x <= rule.right if rule.width > rule.height else rule.bottom <= y <= rule.top


def _mark_raised(letters: _Letters, drawing: Drawing) -> None:
    for before, run in pairwise(drawing.runs):
        if run.box.width > 3 * before.points or run.box.left - before.box.right > before.points:
            continue
        along, above = before.from_baseline(run.matrix.e, run.matrix.f)
        if along > 0 and 0.18 < above < 0.7 and (indexes := letters.of(run)):
            sign = "".join(letters.typed[index] for index in indexes)
            if marks.raised(sign) != sign:
                letters.replace(indexes, marks.raised(sign))
                letters.shown.update(_breaks_around(letters.typed, indexes))


def _mark_recoloured(letters: _Letters, drawing: Drawing) -> None:
    """A figure that changes colour half way is a redline's old figure and new one, with no strike to tell which."""
    for before, run in pairwise(drawing.runs):
        if run.colour != before.colour and abs(run.box.left - before.box.right) < run.points / 3:
            for index in letters.of(run)[:1]:
                if (
                    not {index - 1, index} & letters.shown.keys()
                    and "".join(letters.typed[index - 1 : index + 1]).isdigit()
                ):
                    letters.shown[index] = marks.annotation("") + letters.typed[index]


def _breaks_around(typed: list[str], indexes: list[int]) -> dict[int, str]:
    """A raised sign can be taken for a line of its own."""
    beside = (indexes[0] - 2, indexes[0] - 1, indexes[-1] + 1, indexes[-1] + 2)
    return {index: " " for index in beside if 0 <= index < len(typed) and typed[index] in "\r\n"}


def _leave_out_unseen(letters: _Letters, drawing: Drawing, annotations: list[Box]) -> None:
    """A letter is unseen if the page looks the same without it: white on white, painted over, or switched off."""
    sheet = Box(*letters.page.get_bbox())
    for run in drawing.runs:
        if run.points < SMALLEST_PRINT or not run.box.meets(sheet):
            letters.replace(letters.of(run), "")
    covers = [*drawing.pictures, *(shape for shape in drawing.shapes if shape.fill and not _is_rule(shape))]
    covers += [Shape(sys.maxsize, box) for box in annotations]
    covered = [run for run in drawing.runs if any(_may_cover(shape, run) for shape in covers)] if covers else []
    faint = [run for run in drawing.runs if not run.painted or run.colour[3] < FAINT or _alike(run.colour, PAPER)]
    if suspects := [run for run in (*covered, *faint, *drawing.layered) if run.box.width]:
        unseen = _unseen(letters, suspects)
        for runs, shown in ((faint + drawing.layered, ""), (covered, marks.COVERED)):
            letters.replace([index for run in runs for index in letters.of(run) if index in unseen], shown)


def _may_cover(shape: Shape, run: Run) -> bool:
    if not shape.box.meets(run.box) or min(shape.box.top, run.box.top) - max(shape.box.bottom, run.box.bottom) < 2:
        return False
    return shape.order > run.order or bool(
        shape.fill and _alike(shape.fill, run.colour) and not _alike(shape.fill, PAPER)
    )


def _alike(one: Colour, other: Colour) -> bool:
    return all(abs(one[channel] - other[channel]) < FAINT for channel in range(3))


def _unseen(letters: _Letters, runs: list[Run]) -> set[int]:
    from PIL import ImageChops

    indexes = [index for run in runs for index in letters.of(run)]
    if not indexes:
        return set()
    scale = min(DOTS_PER_POINT, LONGEST_SIDE / max(letters.page.get_size()))
    bitmap = letters.page.render(scale=scale, grayscale=True)
    with switched_off(runs):
        without = letters.page.render(scale=scale, grayscale=True)
    change = ImageChops.difference(bitmap.to_pil(), without.to_pil()).convert("L").point(lambda level: level >= FAINT)
    to_dots = bitmap.get_posconv(letters.page).to_bitmap

    def seen(index: int) -> bool:
        ink = letters.ink(index)
        xs, ys = zip(to_dots(ink.left, ink.bottom), to_dots(ink.right, ink.top), strict=True)
        return change.crop((min(xs), min(ys) - 1, max(xs) + (max(xs) - min(xs) < 3), max(ys) + 1)).getbbox() is not None

    unseen = {index for index in indexes if not seen(index)}
    # A thin stop or comma between letters that are seen has only slipped between the dots.
    return {index for index in unseen if letters.typed[index].isalnum() or {index - 1, index + 1} & unseen}


def _empty_boxes(drawing: Drawing) -> Iterator[Addition]:
    """A small square drawn just before some words, with nothing in it, is a box that was not ticked."""
    for shape in drawing.shapes:
        box = shape.box
        hollow = shape.fill is None or _alike(shape.fill, PAPER)
        if hollow and 6 <= box.width <= 16 and abs(box.width - box.height) < 1:
            drawn = [each.box for each in drawing.shapes] + [each.box for each in drawing.runs]
            if not any(other != box and box.holds(*other.centre) and other.width < 2 * box.width for other in drawn):
                yield Addition(box, marks.UNTICKED, across=False)


def _add(letters: _Letters, drawing: Drawing, addition: Addition) -> None:
    """Put an addition's mark before the nearest word of each line that it bears on."""
    box = addition.box
    runs = [run for run in drawing.runs if addition.mark and run.box.bottom < box.top and box.bottom < run.box.top]
    boxes = [(index, letters.box(index)) for run in runs for index in letters.of(run)]
    level = [
        (index, each) for index, each in boxes if each.bottom + each.height / 4 < box.top and box.bottom < each.top
    ]
    for _, line in groupby(level, lambda each: round(each[1].bottom / 4)):
        index, letter = min(line, key=lambda each: abs(each[1].left - box.centre[0]))
        if not addition.across or letter.meets(box):
            while index and letters.typed[index - 1].strip():
                index -= 1
            letters.shown[index] = f"{addition.mark} {letters.shown.get(index, letters.typed[index])}"
