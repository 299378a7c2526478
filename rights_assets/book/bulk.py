"""A large, flawless CSV, read by column through Arrow. Any doubt at all sends the file to be read row by row.

Row by row, a book of 100,000 grants takes about three times as long to load.
"""

from array import array

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from rights_assets import limits
from rights_assets.book.delimited import holds_rows
from rights_assets.book.header import Header
from rights_assets.book.layout import TableLayout
from rights_assets.book.rows import PLAIN_ID
from rights_assets.book.sheets import Sheet
from rights_assets.book.table import BookTable

BLOCK_BYTES = 4 * limits.MB


def read_in_bulk(data: bytes, sheet: Sheet, header: Header, layout: TableLayout) -> BookTable | None:
    """The very table that `read_table` would give, or None where some row needs a closer look."""
    usual = header.row == 1 and len(header.cells) > 1 and all(header.cells) and "licence_id" in header.positions
    if not usual or sheet.encoding != "utf_8_sig" or not _quotes_are_sound(data, sheet.delimiter):
        return None
    names = [str(at) for at in range(len(header.cells))]
    try:
        parsed = pyarrow.csv.read_csv(
            pa.py_buffer(data),
            pyarrow.csv.ReadOptions(use_threads=False, block_size=BLOCK_BYTES, column_names=names),
            pyarrow.csv.ParseOptions(delimiter=sheet.delimiter, newlines_in_values=True, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        ).slice(1)
    except pa.ArrowInvalid:
        return None
    if not 0 < len(parsed) < limits.TABLE_ROWS:
        return None
    table = BookTable(sheet, header, layout, rows=list(range(2, len(parsed) + 2)))
    ours = {at: column for column, at in header.kept.items()}
    for at, cells in enumerate(parsed.columns):
        encoded = cells.dictionary_encode().combine_chunks()
        distinct = encoded.dictionary.to_pylist()
        if ours.get(at) == "licence_id" and not all(map(PLAIN_ID.fullmatch, distinct)):
            return None
        if holds_rows(distinct, sheet.delimiter, len(names)):
            return None
        if at in ours:
            indexes = memoryview(encoded.indices.buffers()[1]).cast("i")[: len(parsed)]
            table.cells[ours[at]] = list(map(distinct.__getitem__, indexes))
            table.distinct_cells[ours[at]] = distinct
    table.ids = list(table.cells["licence_id"])
    return table


def _quotes_are_sound(data: bytes, delimiter: str) -> bool:
    """Whether every quote obeys RFC 4180. Arrow forgives one that does not, and would swallow the rows after it."""
    if b'"' not in data:
        return True
    cell = rf'(?:"(?:[^"]|"")*"|[^"{delimiter}\r\n]*)'
    whole = pa.Array.from_buffers(
        pa.large_binary(), 1, [None, pa.py_buffer(array("q", [0, len(data)])), pa.py_buffer(data)]
    )
    pattern = rf"\A(?:\xef\xbb\xbf)?{cell}(?:[{delimiter}\r\n]{cell})*\z"
    return bool(pc.match_substring_regex(whole, pattern)[0].as_py())
