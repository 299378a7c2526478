"""The watchlist, or any query's rows, as CSV and JSON."""

import csv
import io
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, BinaryIO

import msgspec
from duckdb import DuckDBPyRelation

from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store
from rights_assets.store.views import connect

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BATCH = 10_000


def write_csv(store: Store, quarter: Quarter, out: BinaryIO) -> None:
    with connect(store, ["watchlist"], quarter) as session:
        write_rows(session.table("watchlist"), out)


def write_json(store: Store, quarter: Quarter, out: BinaryIO) -> None:
    """An array of objects with the CSV's columns. Money is a string, so that no reader rounds it."""
    with connect(store, ["watchlist"], quarter) as session:
        result = session.table("watchlist")
        names, separator = result.columns, b"\n"
        out.write(b"[")
        for row in rows_of(result):
            cells = (as_text(cell) if isinstance(cell, Decimal) else cell for cell in row)
            out.write(separator + msgspec.json.encode(dict(zip(names, cells, strict=True))))
            separator = b",\n"
        out.write(b"\n]\n")


def write_rows(result: DuckDBPyRelation, out: BinaryIO) -> None:
    text = io.TextIOWrapper(out, encoding="utf-8", newline="")
    table = csv.writer(text)
    table.writerow(map(_inert, result.columns))
    table.writerows([_inert(cell) if type(cell) is str else as_text(cell) for cell in row] for row in rows_of(result))
    text.detach()


def as_text(cell: object) -> str:
    """None is empty, a date is ISO, and money has two places unless it needs more."""
    if isinstance(cell, Decimal):
        cents = f"{cell:.2f}"
        return cents if Decimal(cents) == cell else f"{cell:f}".rstrip("0")
    return "" if cell is None else str(cell)


def printable(text: str) -> str:
    """A user's text without the control characters that would drive a terminal."""
    return _CONTROL.sub(" ", text)


def _inert(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a user's text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def rows_of(result: DuckDBPyRelation) -> Iterator[tuple[Any, ...]]:
    for batch in result.to_arrow_reader(_BATCH):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
