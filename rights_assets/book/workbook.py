"""An XLSX workbook's tabs as rows of text. Calamine reads the values; what it leaves out is found in the XML."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date
from xml.etree.ElementTree import ParseError

from defusedxml import ElementTree
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rights_assets import limits
from rights_assets.book.dates import EPOCH_1900, EPOCH_1904
from rights_assets.errors import Unusable
from rights_assets.rules.terms import Record

UNCALCULATED = "#FORMULA with no saved value"
DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, KeyError, ValueError, EOFError, RuntimeError)

CELL = rb'<(?:\w+:)?c\b(?=[^<>]*\br="([A-Z]{1,3})(\d{1,7})")'
FILLED_CELL = re.compile(CELL + rb"[^<>]*(?<!/)>")
ERROR_CELL = re.compile(CELL + rb'[^<>]*\bt="e"[^<>]*>(?:<(?:\w+:)?f\b[^<]*(?:</[^<]*)?)?<(?:\w+:)?v>([^<]*)')
# A formula whose result is empty text has t="str" and an empty value. That one is truly blank.
BARE_FORMULA = re.compile(
    CELL + rb'(?![^<>]*\bt="str")[^<>]*><(?:\w+:)?f\b[^<]*(?:</(?:\w+:)?f>)?'
    rb"(?:<(?:\w+:)?v ?/>|<(?:\w+:)?v></(?:\w+:)?v>)?</(?:\w+:)?c>"
)


class Tab(Record, frozen=True):
    name: str
    rows: list[list[str]]
    hidden: bool
    epoch: date
    numbers: set[str]


def read_tabs(data: bytes, file: str) -> Iterator[Tab]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_XLSX_BYTES:
                raise Unusable(f"{file} unpacks to more than the limit of {limits.UNPACKED_XLSX_BYTES // limits.MB} MB")
            parts, epoch = _contents(archive)
            workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
            for tab in workbook.sheets_metadata:
                if tab.typ == SheetTypeEnum.WorkSheet:
                    unread = _unread_cells(archive.read(parts[tab.name]), f"{file}[{tab.name}]")
                    rows, numbers = _rows(workbook.get_sheet_by_name(tab.name), unread)
                    yield Tab(tab.name, rows, tab.visible != SheetVisibleEnum.Visible, epoch, numbers)
    except DAMAGE as error:
        raise Unusable(f"{file} is damaged or is not an Excel workbook ({error}); save it again as .xlsx") from error


def _contents(archive: zipfile.ZipFile) -> tuple[dict[str, str], date]:
    """Each tab's part of the archive, and the day from which the workbook counts its dates."""
    workbook = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"]).lstrip("/") for link in links}
    parts = {
        tab.attrib["name"]: targets[value]
        for tab in workbook.iterfind(".//{*}sheet")
        for name, value in tab.items()
        if name.endswith("}id") and value in targets
    }
    from_1904 = any(item.get("date1904") in ("1", "true") for item in workbook.iterfind("{*}workbookPr"))
    return parts, EPOCH_1904 if from_1904 else EPOCH_1900


def _unread_cells(xml: bytes, where: str) -> dict[tuple[int, int], str]:
    """Errors and uncalculated formulas, which Calamine gives as blanks. A blank would pass for "unknown"."""
    columns, last_row = {b"A"}, 0
    for found in FILLED_CELL.finditer(xml):
        columns.add(found[1])
        last_row = max(last_row, int(found[2]))
    # Calamine sets aside memory for the whole rectangle, however little of it is filled.
    if last_row * (max(map(_position, columns)) + 1) > limits.SHEET_CELLS:
        raise Unusable(f"{where} spans more than the limit of {limits.SHEET_CELLS:,} cells; clear its stray far cells")
    unread: dict[tuple[int, int], str] = {}
    if b"f>" in xml or b"<f " in xml:
        unread |= {(int(row) - 1, _position(column)): UNCALCULATED for column, row in BARE_FORMULA.findall(xml)}
    if b't="e"' in xml:
        for column, row, error in ERROR_CELL.findall(xml):
            unread[int(row) - 1, _position(column)] = error.decode(errors="replace")
    return unread


def _position(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _rows(sheet: CalamineSheet, unread: dict[tuple[int, int], str]) -> tuple[list[list[str]], set[str]]:
    values = sheet.to_python(skip_empty_area=False)
    numbers: set[str] = set()
    rows = [[value if type(value) is str else _text(value, numbers) for value in row] for row in values]
    for (row, column), text in unread.items():
        rows.extend([] for _ in range(row + 1 - len(rows)))
        rows[row].extend([""] * (column + 1 - len(rows[row])))
        rows[row][column] = text
    width = max(map(len, rows), default=0)
    for cells in rows:
        cells.extend([""] * (width - len(cells)))
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        if top < len(values) and left < len(values[top]):
            # Words merged across columns are a banner, and belong to the first. A date is true of each.
            across = range(left, min(right + 1, width)) if isinstance(values[top][left], date) else [left]
            for cells in rows[top : bottom + 1]:
                for column in across:
                    cells[column] = rows[top][left]
    return rows, numbers


def _text(value: object, numbers: set[str]) -> str:
    if isinstance(value, float):
        text = str(int(value)) if value.is_integer() else f"{value:.15g}"
        numbers.add(text)
        return text
    return str(value)
