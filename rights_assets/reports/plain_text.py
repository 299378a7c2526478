"""Stored values as plain text, for a CSV file or a terminal."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BATCH = 10_000


def as_text(cell: object) -> str:
    """None is empty, a date is ISO, and money has two places unless it needs more."""
    if isinstance(cell, Decimal):
        cents = f"{cell:.2f}"
        return cents if Decimal(cents) == cell else f"{cell:f}".rstrip("0")
    return "" if cell is None else str(cell)


def printable(text: str) -> str:
    """A user's text without the control characters that would drive a terminal."""
    return _CONTROL.sub(" ", text)


def inert(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a user's text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def rows_of(result: "DuckDBPyRelation") -> Iterator[tuple[Any, ...]]:
    for batch in result.to_arrow_reader(_BATCH):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
