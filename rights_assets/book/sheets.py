"""Any CSV, TSV or XLSX file as sheets of numbered rows of text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from rights_assets import limits
from rights_assets.book.columns import LAYOUTS
from rights_assets.book.dates import EPOCH_1900
from rights_assets.book.delimited import DelimitedFile
from rights_assets.book.delimited import Row as Row
from rights_assets.book.layout import header_key
from rights_assets.book.text import read_bytes
from rights_assets.errors import Unusable

SUFFIXES = (".csv", ".tsv", ".xlsx")
KNOWN_HEADERS = {key for layout in LAYOUTS for key in (*layout.meanings, *layout.loose_meanings)}
ZIP_MARK = b"PK\x03\x04"
OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"


@dataclass
class Sheet:
    """One tab, or a whole text file. `rows` can be read once; each has the number that Excel shows beside it."""

    file: str
    name: str
    rows: Iterator[Row]
    delimiter: str = ""
    encoding: str = ""
    hidden: bool = False
    epoch: date = EPOCH_1900
    numbers: set[str] = field(default_factory=set)  # cells stored as numbers, whose point is surely a decimal one
    faults: dict[int, str] = field(default_factory=dict)  # by row, filled as the rows are read
    remarks: list[str] = field(default_factory=list)  # on the whole tab, filled likewise
    ends_mid_line: bool = False  # as a text file does that was cut short


def read_sheets(path: Path, file: str = "") -> Iterator[Sheet]:
    """The sheets of the file at `path`, which problems will call `file`."""
    return sheets_of(read_bytes(path, limits.TABLE_BYTES), file or path.name)


def sheets_of(data: bytes, file: str, headers: Iterable[str] = ()) -> Iterator[Sheet]:
    """The bytes decide the format, since exports are often misnamed. `headers` are those expected, besides our own."""
    if data.startswith(OLD_OFFICE_MARK):
        raise Unusable(f"{file} has a password or is an old .xls workbook; save it as .xlsx with no password")
    if data.startswith(ZIP_MARK):
        from rights_assets.book.workbook import read_tabs

        yield from read_tabs(data, file)
    elif file.lower().endswith(".xlsx"):
        raise Unusable(f"{file} is not an Excel workbook; if it is text, name it .csv")
    else:
        text = DelimitedFile(data, file, KNOWN_HEADERS | set(map(header_key, headers)))
        ends_mid_line = not data[-4:].rstrip(b"\0").endswith((b"\n", b"\r", b"\x1a"))
        yield Sheet(
            file, "", text.rows(), text.delimiter, text.encoding, faults=text.faults, ends_mid_line=ends_mid_line
        )


def column_letters(position: int) -> str:
    """Excel's name for a column, counted from 0."""
    before, letter = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + letter)
