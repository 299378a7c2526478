"""An XLSX workbook's tabs as rows of text. Calamine reads the values; what it leaves out is found in the XML."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import cached_property

from lxml import etree
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from rights_assets import limits
from rights_assets.book.cell_styles import CellStyles, Look
from rights_assets.book.dates import EPOCH_1900, EPOCH_1904
from rights_assets.book.faulty_cells import INVISIBLE, STRUCK, UNCALCULATED
from rights_assets.book.sheets import Row, Sheet
from rights_assets.errors import Unusable
from rights_assets.rules.spelt import MONTH_NAMES

DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, etree.ParseError, KeyError, ValueError, EOFError, RuntimeError)

CELL = rb'<(?:\w+:)?c\b(?=[^<>]*\br="([A-Z]{1,3})(\d{1,7})")'
FILLED_CELL = re.compile(CELL + rb"[^<>]*(?<!/)>")
WHOLE_CELL = re.compile(CELL + rb"([^<>]*)(?<!/)>(.*?)</(?:\w+:)?c>", re.DOTALL)
STYLE = re.compile(rb'\bs="(\d+)"')
VALUE = re.compile(rb"<(?:\w+:)?v>([^<]*)")
FORMULA = re.compile(rb"<(?:\w+:)?f[ />]")
RUN = re.compile(rb"<(?:\w+:)?r>")  # one stretch of a cell of mixed formatting
PREFIX = re.compile(rb"(</?)\w+:")
HIDDEN_LINE = re.compile(rb'<(?:\w+:)?(row|col) [^<>]*\bhidden="(?:1|true)"')
DIMENSION_IN_ROWS = re.compile(rb'<(?:\w+:)?dimension ref="(?:\d+:\d+|[A-Z]+:[A-Z]+)" ?/>')  # which Calamine refuses


def read_tabs(data: bytes, file: str) -> list[Sheet]:
    """Each tab is unpacked only when its rows are asked for."""
    with _naming_damage(file):
        return _Workbook(data, file).tabs


@contextmanager
def _naming_damage(file: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise Unusable(f"{file} is damaged or is not an Excel workbook ({error}); save it again as .xlsx") from error


def _parsed(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


class _Workbook:
    def __init__(self, data: bytes, file: str) -> None:
        self._data, self._archive = data, zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in self._archive.infolist()) > limits.UNPACKED_XLSX_BYTES:
            raise Unusable(f"{file} unpacks to more than the limit of {limits.UNPACKED_XLSX_BYTES // limits.MB} MB")
        workbook = _parsed(self._archive.read("xl/workbook.xml"))
        links = _parsed(self._archive.read("xl/_rels/workbook.xml.rels"))
        parts = {
            link.get("Id"): posixpath.join("/xl", link.attrib["Target"]).lstrip("/")
            for link in links
            if link.get("Type", "").endswith("/worksheet")
        }
        from_1904 = any(item.get("date1904") in ("1", "true") for item in workbook.iterfind("{*}workbookPr"))
        # A program that writes formulas without working them out asks Excel to, and saves a 0 for each meanwhile.
        self._uncalculated = any(item.get("fullCalcOnLoad") in ("1", "true") for item in workbook.iterfind("{*}calcPr"))
        self._styles = CellStyles(_parsed(self._optional("xl/styles.xml") or b"<none/>"))
        self.tabs = []
        for tab in workbook.iterfind(".//{*}sheet"):
            if part := next((parts.get(value) for name, value in tab.items() if name.endswith("}id")), None):
                sheet = Sheet(file, tab.attrib["name"], iter(()), epoch=EPOCH_1904 if from_1904 else EPOCH_1900)
                sheet.hidden, sheet.rows = tab.get("state", "visible") != "visible", self._rows(sheet, part)
                self.tabs.append(sheet)

    def _optional(self, part: str) -> bytes:
        return self._archive.read(part) if part in self._archive.namelist() else b""

    @cached_property
    def _mixed_strings(self) -> dict[bytes, etree._Element]:
        """The shared strings that have mixed formatting, by their numbers."""
        xml = self._optional("xl/sharedStrings.xml")
        strings = enumerate(_parsed(xml).iterfind("{*}si")) if RUN.search(xml) else ()
        return {b"%d" % number: text for number, text in strings if text.find("{*}r") is not None}

    @cached_property
    def _values(self) -> CalamineWorkbook:
        return CalamineWorkbook.from_filelike(io.BytesIO(self._data))

    def _rows(self, sheet: Sheet, part: str) -> Iterator[Row]:
        with _naming_damage(sheet.file):
            xml = self._archive.read(part)
            width, height = _extent(xml, f"{sheet.file}[{sheet.name}]")
            source = self._with_part(part, DIMENSION_IN_ROWS.sub(b"", xml)) if DIMENSION_IN_ROWS.search(xml) else None
            tab = (source or self._values).get_sheet_by_name(sheet.name)
            values = tab.to_python(skip_empty_area=False)
            rows = [[each if type(each) is str else _text(each, sheet.numbers) for each in row] for row in values]
            rows += ([] for _ in range(height - len(rows)))
            width = max([width, *map(len, rows)])
            for cells in rows:
                cells += [""] * (width - len(cells))
            self._show_as_seen(xml, rows)
            _fill_merged(tab, values, rows)
            if b'hidden="' in xml and (hidden := set(HIDDEN_LINE.findall(xml))):
                lines = " and ".join(name for tag, name in ((b"row", "rows"), (b"col", "columns")) if tag in hidden)
                sheet.remarks.append(f"some {lines} here are hidden or filtered out, and are read like the rest")
        yield from enumerate(rows, 1)

    def _with_part(self, part: str, xml: bytes) -> CalamineWorkbook:
        with zipfile.ZipFile(copy := io.BytesIO(), "w") as archive:
            for name in self._archive.namelist():
                archive.writestr(name, xml if name == part else self._archive.read(name))
        return CalamineWorkbook.from_filelike(io.BytesIO(copy.getvalue()))

    def _show_as_seen(self, xml: bytes, rows: list[list[str]]) -> None:
        """Put in what a person sees where Calamine gives something else, such as a blank for #REF!."""
        looks, mixed = self._styles.looks, self._mixed_strings
        if not (looks or mixed or b't="e"' in xml or FORMULA.search(xml) or RUN.search(xml)):
            return
        for found in WHOLE_CELL.finditer(xml):
            letters, row, attributes, body = found.groups()
            cells, at = rows[int(row) - 1], _position(letters)
            style = int(given[1]) if (given := STYLE.search(attributes)) else 0
            value = saved[1] if (saved := VALUE.search(body)) else b""
            look, text = looks.get(style, Look.PLAIN), mixed.get(value) if b't="s"' in attributes else None
            if RUN.search(body):
                text = _parsed(PREFIX.sub(rb"\1", body))
            if text is not None:
                cells[at], look = self._styles.seen_in(text, style)
            if b't="e"' in attributes:
                cells[at] = value.decode(errors="replace")
            elif FORMULA.match(body) and self._lacks_result(value, attributes):
                cells[at] = UNCALCULATED
            elif look and cells[at].strip():
                cells[at] = _as_shown(cells[at], look)

    def _lacks_result(self, value: bytes, attributes: bytes) -> bool:
        """A formula whose result is empty text has t="str" and an empty value. That one is truly blank."""
        return (value == b"0" and self._uncalculated) or (not value and b't="str"' not in attributes)


def _extent(xml: bytes, where: str) -> tuple[int, int]:
    """How many columns and rows a tab spans. Calamine sets aside memory for all of them, however few are filled."""
    columns, height, filled = {b"A"}, 0, 0
    for found in FILLED_CELL.finditer(xml):
        columns.add(found[1])
        height, filled = max(height, int(found[2])), filled + 1
    last = max(columns, key=_position)
    width = _position(last) + 1
    if width * height > (limit := min(limits.SHEET_CELLS, limits.EMPTY_SHEET_CELLS + 10 * filled)):
        far = f"it reaches column {last.decode()} and row {height}, so clear its stray far cells"
        raise Unusable(f"{where} spans more than the limit of {limit:,} cells; {far}")
    return width, height


def _position(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _as_shown(text: str, look: Look) -> str:
    """Excel makes "Jun-27" the first of that month, or 27 June of this year, and its format hides what it made up."""
    if look & (Look.STRUCK | Look.INVISIBLE):
        return (STRUCK if Look.STRUCK in look else INVISIBLE) + text
    if not (found := re.match(r"(\d{4})-(\d\d)-(\d\d)\b", text)):
        return text
    month = MONTH_NAMES[int(found[2]) - 1]
    if Look.NO_YEAR in look:
        return f"{int(found[3])} {month}"
    return f"{month} {found[1]}" if found[3] == "01" else text


def _fill_merged(tab: CalamineSheet, values: Sequence[Sequence[object]], rows: list[list[str]]) -> None:
    for (top, left), (bottom, right) in tab.merged_cell_ranges or []:
        if top < len(values) and left < len(values[top]):
            # Words merged across columns are a banner, and belong to the first. A date is true of each.
            across = range(left, min(right + 1, len(rows[top]))) if isinstance(values[top][left], date) else [left]
            for cells in rows[top : bottom + 1]:
                for column in across:
                    cells[column] = rows[top][left]


def _text(value: object, numbers: set[str]) -> str:
    if isinstance(value, float):
        text = str(int(value)) if value.is_integer() else f"{value:.15g}"
        numbers.add(text)
        return text
    return str(value)
