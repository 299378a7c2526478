"""What a PDF page draws, in the order of painting: runs of text, shapes and pictures, each with its box on the page."""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_float, c_int, c_uint, c_ulong, c_void_p, cast
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

Handle = Any  # pdfium's pointer to something on a page
Colour = tuple[int, int, int, int]
UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
MOST_SEGMENTS = 2_000  # a path with more is artwork


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def meets(self, other: "Box") -> bool:
        return self[0] <= other[2] and other[0] <= self[2] and self[1] <= other[3] and other[1] <= self[3]


@dataclass(slots=True)
class Run:
    """Text drawn in one go. `matrix` places its baseline on the page, and `size` is in the units of that matrix."""

    order: int
    box: Box
    handle: Handle
    matrix: pdfium.PdfMatrix
    size: float
    colour: Colour
    painted: bool  # False for the unseen text that a scanner lays over its picture

    @property
    def points(self) -> float:
        return float(self.size * (self.matrix.c**2 + self.matrix.d**2) ** 0.5)

    def from_baseline(self, x: float, y: float) -> tuple[float, float]:
        """How far a point lies along and above the baseline, in units of the type size, whichever way it runs."""
        a, b, c, d, e, f = self.matrix.get()
        scale = (a * d - b * c) * self.size or 1
        return ((x - e) * d - (y - f) * c) / scale, ((y - f) * a - (x - e) * b) / scale


@dataclass(slots=True)
class Shape:
    order: int
    box: Box
    fill: Colour | None = None  # None for an outline or a picture


@dataclass
class Drawing:
    runs: list[Run] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    pictures: list[Shape] = field(default_factory=list)
    layered: list[Run] = field(default_factory=list)  # on a layer that may be switched off


def drawing_of(page: pdfium.PdfPage) -> Drawing:
    drawing = Drawing()
    top_level = [raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw))]
    for order, (kind, handle, outer) in enumerate(_objects(top_level, None)):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            drawing.runs.append(_run(order, handle, outer))
            if _on_a_layer(handle):
                drawing.layered.append(drawing.runs[-1])
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            drawing.shapes += _shapes(order, handle, outer)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            drawing.pictures.append(Shape(order, _bounds(handle, outer)))
    return drawing


@contextmanager
def switched_off(runs: list[Run]) -> Iterator[None]:
    """The page is rendered without these runs for as long as the block lasts."""
    for run in runs:
        raw.FPDFPageObj_SetIsActive(run.handle, False)
    yield
    for run in runs:
        raw.FPDFPageObj_SetIsActive(run.handle, True)


def address(handle: Handle) -> int | None:
    return cast(handle, c_void_p).value


def _objects(
    handles: list[Handle], outer: pdfium.PdfMatrix | None
) -> Iterator[tuple[int, Handle, pdfium.PdfMatrix | None]]:
    """Each object, with the matrix of any forms that it stands inside."""
    for handle in handles:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            inside = [raw.FPDFFormObj_GetObject(handle, index) for index in range(raw.FPDFFormObj_CountObjects(handle))]
            yield from _objects(inside, _matrix(handle, outer))
        else:
            yield kind, handle, outer


def _run(order: int, handle: Handle, outer: pdfium.PdfMatrix | None) -> Run:
    size = c_float()
    raw.FPDFTextObj_GetFontSize(handle, byref(size))
    painted = raw.FPDFTextObj_GetTextRenderMode(handle) not in UNPAINTED
    return Run(order, _bounds(handle, outer), handle, _matrix(handle, outer), size.value, _fill(handle), painted)


def _shapes(order: int, handle: Handle, outer: pdfium.PdfMatrix | None) -> list[Shape]:
    """One path may draw many separate lines or boxes."""
    filled, stroked, x, y = c_int(), c_int(), c_float(), c_float()
    raw.FPDFPath_GetDrawMode(handle, byref(filled), byref(stroked))
    fill = _fill(handle) if filled.value else None
    matrix, count = _matrix(handle, outer), raw.FPDFPath_CountSegments(handle)
    if count > MOST_SEGMENTS:
        return [Shape(order, _bounds(handle, outer), fill)]
    outlines: list[list[tuple[float, float]]] = []
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(handle, index)
        if not outlines or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            outlines.append([])
        raw.FPDFPathSegment_GetPoint(segment, byref(x), byref(y))
        outlines[-1].append(matrix.on_point(x.value, y.value))
    corners = (zip(*outline, strict=True) for outline in outlines)
    return [Shape(order, Box(min(xs), min(ys), max(xs), max(ys)), fill) for xs, ys in corners]


def _on_a_layer(handle: Handle) -> bool:
    name, length = (raw.FPDF_WCHAR * 8)(), c_ulong()
    for index in range(raw.FPDFPageObj_CountMarks(handle)):
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(handle, index), name, 16, byref(length))
        if name[:3] == [*b"OC\0"]:
            return True
    return False


def _bounds(handle: Handle, outer: pdfium.PdfMatrix | None) -> Box:
    left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    raw.FPDFPageObj_GetBounds(handle, byref(left), byref(bottom), byref(right), byref(top))
    box = Box(left.value, bottom.value, right.value, top.value)
    return Box(*outer.on_rect(*box)) if outer else box


def _matrix(handle: Handle, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, byref(own))
    matrix = pdfium.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def _fill(handle: Handle) -> Colour:
    red, green, blue, opacity = c_uint(), c_uint(), c_uint(), c_uint(255)
    raw.FPDFPageObj_GetFillColor(handle, byref(red), byref(green), byref(blue), byref(opacity))
    return red.value, green.value, blue.value, opacity.value
