"""What has been added on top of a PDF page: strikes, notes, drawings and the fields of a form."""

from collections.abc import Iterator
from ctypes import byref
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from rights_assets.reading.contracts.extraction import marks
from rights_assets.reading.contracts.extraction.pdf_drawing import Box, Handle

CROSSING = (
    raw.FPDF_ANNOT_STRIKEOUT,
    raw.FPDF_ANNOT_REDACT,
    raw.FPDF_ANNOT_INK,
    raw.FPDF_ANNOT_LINE,
    raw.FPDF_ANNOT_POLYLINE,
)
WRITING = (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_CARET)
COVERING = (
    raw.FPDF_ANNOT_SQUARE,
    raw.FPDF_ANNOT_CIRCLE,
    raw.FPDF_ANNOT_POLYGON,
    raw.FPDF_ANNOT_STAMP,
    raw.FPDF_ANNOT_HIGHLIGHT,
)


class Addition(NamedTuple):
    """`mark` goes into each line that is level with the box, or only into those that it lies `across`."""

    box: Box
    mark: str
    across: bool


def additions_to(page: pdfium.PdfPage) -> Iterator[Addition]:
    """Links, underlines and sticky notes change no word, so they are passed over."""
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        handle = raw.FPDFPage_GetAnnot(page.raw, index)
        if not raw.FPDFAnnot_GetFlags(handle) & raw.FPDF_ANNOT_FLAG_HIDDEN:
            yield from _additions(handle)
        raw.FPDFPage_CloseAnnot(handle)


def _additions(handle: Handle) -> Iterator[Addition]:
    kind, corners = raw.FPDFAnnot_GetSubtype(handle), raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(handle, byref(corners))
    (left, right), (bottom, top) = sorted((corners.left, corners.right)), sorted((corners.bottom, corners.top))
    box = Box(left, bottom, right, top)
    if kind in CROSSING or kind in WRITING:
        yield Addition(box, marks.annotation(_entry(handle, "Contents")), across=kind in CROSSING)
    elif kind in COVERING:
        yield Addition(box, "", across=True)
    elif kind == raw.FPDF_ANNOT_WIDGET:
        if state := _entry(handle, "AS"):
            yield Addition(box, marks.UNTICKED if state == "Off" else marks.TICKED, across=False)
        else:
            yield Addition(box, marks.annotation(_entry(handle, "V")), across=False)


def _entry(handle: Handle, key: str) -> str:
    size = raw.FPDFAnnot_GetStringValue(handle, key.encode(), None, 0)
    letters = (raw.FPDF_WCHAR * (size // 2))()
    raw.FPDFAnnot_GetStringValue(handle, key.encode(), letters, size)
    return bytes(letters).decode("utf-16-le", "replace").rstrip("\0")
