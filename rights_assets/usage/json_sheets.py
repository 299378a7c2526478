"""A JSON statement as sheets: each list of objects is one, and its rows inherit the fields of the objects round it."""

import json
from collections.abc import Collection, Iterator
from typing import Any

from rights_assets.book.layout import header_key
from rights_assets.book.sheets import Sheet
from rights_assets.book.text import decode
from rights_assets.errors import Unusable

Cells = dict[str, str]
Lists = dict[str, list[Any]]
Item = tuple[Cells, Any]  # what it inherits, and the value itself


def json_sheets(data: bytes, file: str, headers: Collection[str]) -> list[Sheet]:
    """The outermost lists that have all of `headers`, and any that end without them. Rows are numbered from 1."""
    numbers: set[str] = set()
    try:
        document = _parsed(decode(data), numbers)
        items: list[Item] = [({}, each) for each in (document if isinstance(document, list) else [document])]
        tables = list(_tables("", items, set(map(header_key, headers))))
    except json.JSONDecodeError as error:
        raise Unusable(f"{file} is not valid JSON: {error}") from None
    except RecursionError:
        raise Unusable(f"{file} is nested too deeply to be a statement") from None
    return [_sheet(file, path, rows, numbers) for path, rows in tables]


def _parsed(text: str, numbers: set[str]) -> Any:
    """Numbers stay as they are written. A file may also hold one object on each line."""

    def number(written: str) -> str:
        numbers.add(written)
        return written

    decoder = json.JSONDecoder(parse_float=number, parse_int=number, parse_constant=str)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
    return [decoder.decode(line) for line in text.split("\n") if line.strip()]


def _tables(path: str, items: list[Item], wanted: set[str]) -> Iterator[tuple[str, list[Cells]]]:
    rows: list[Cells] = []
    inner: dict[str, list[Item]] = {}
    for inherited, value in items:
        cells, lists = dict(inherited), Lists()
        _flatten(value, "", cells, lists)
        rows.append(cells)
        for name, values in lists.items():
            inner.setdefault(name, []).extend((cells, each) for each in values)
    if not inner or wanted <= set(map(header_key, {name for cells in rows for name in cells})):
        yield path, rows
    else:
        for name, below in inner.items():
            yield from _tables(f"{path}.{name}".strip("."), below, wanted)


def _flatten(value: Any, name: str, cells: Cells, lists: Lists) -> None:
    if isinstance(value, dict):
        for key, each in value.items():
            _flatten(each, f"{name}.{key}" if name else key, cells, lists)
    elif isinstance(value, list) and (not value or any(isinstance(each, dict) for each in value)):
        lists[name] = value
    else:
        text = ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
        # JSON can spell half of a surrogate pair, which no table can store.
        cells[name or "value"] = text if text.isascii() else text.encode(errors="replace").decode()


def _sheet(file: str, path: str, rows: list[Cells], numbers: set[str]) -> Sheet:
    header = list(dict.fromkeys(name for cells in rows for name in cells))
    table = [header, *([cells.get(name, "") for name in header] for cells in rows)]
    return Sheet(file, path, enumerate(table), numbers=numbers)
