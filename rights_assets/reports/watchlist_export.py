"""The watchlist's own columns, as CSV and JSON."""

import codecs
import csv
import io
from decimal import Decimal
from typing import BinaryIO

import msgspec
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from rights_assets.reports.filters import EVERYTHING
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.plain_text import as_text, inert, rows_of


def write_csv(answers: PeriodAnswers, out: BinaryIO) -> None:
    text = io.TextIOWrapper(out, encoding="utf-8", newline="")
    table = csv.writer(text)
    with answers.cursor() as cursor:
        chosen = _chosen_rows(answers, cursor)
        table.writerow(chosen.columns)
        table.writerows(
            [inert(cell) if type(cell) is str else as_text(cell) for cell in row] for row in rows_of(chosen)
        )
    text.detach()


def write_csv_for_excel(answers: PeriodAnswers, out: BinaryIO) -> None:
    """Without a byte order mark, Excel reads UTF-8 in the computer's own code page and spoils every accent."""
    out.write(codecs.BOM_UTF8)
    write_csv(answers, out)


def write_json(answers: PeriodAnswers, out: BinaryIO) -> None:
    """An array of objects with the CSV's columns. Money is a string, so that no reader rounds it."""
    with answers.cursor() as cursor:
        chosen = _chosen_rows(answers, cursor)
        names, separator = chosen.columns, b"\n"
        out.write(b"[")
        for row in rows_of(chosen):
            cells = (as_text(cell) if isinstance(cell, Decimal) else cell for cell in row)
            out.write(separator + msgspec.json.encode(dict(zip(names, cells, strict=True))))
            separator = b",\n"
        out.write(b"\n]\n")


def _chosen_rows(answers: PeriodAnswers, cursor: DuckDBPyConnection) -> DuckDBPyRelation:
    if answers.chosen == EVERYTHING:
        return cursor.table("watchlist")
    narrowing, values = answers.condition()
    sql = f"FROM watchlist WHERE licence_id IN (SELECT licence_id FROM lines WHERE {narrowing}) ORDER BY licence_id"
    return cursor.sql(sql, params=values)
