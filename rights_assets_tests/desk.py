"""A small book, and the `rights` command run in the test's own process."""

import csv
import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from rights_assets.cli.main import main

OPTION = (
    "Licensee may renew for 24 months by written notice given not less than 3 months nor more than 6 months "
    "before the Expiration Date."
)


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def rows(self):
        assert self.code == 0, self.err
        return list(csv.DictReader(io.StringIO(self.out)))


def rights(*arguments):
    """Recording a run for Dagster's UI would double its time, so none is recorded."""
    out, err, code = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True), io.StringIO(), 0
    with (
        patch.object(sys, "argv", ["rights", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
        patch("rights_assets.store.places.dagster_home", return_value=None),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    return Outcome(code, out.buffer.getvalue().decode(), err.getvalue())


def ran(*arguments):
    outcome = rights("run", *arguments)
    assert outcome.code == 0, outcome.err
    return outcome


def watchlist(*arguments):
    return {row["licence_id"]: row for row in rights("export", *arguments).rows}


def ask(sql, *arguments):
    return [tuple(row.values()) for row in rights("query", sql, "--format", "csv", *arguments).rows]


def write_table(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as out:
        table = csv.DictWriter(out, list({name: None for row in rows for name in row}))
        table.writeheader()
        table.writerows(rows)


def licence(licence_id, expires="2026-10-15", **more):
    return {"licence_id": licence_id, "expiration_date": expires, "clause": OPTION, **more}


def book_of(*licences, folder="book", **tables):
    folder = Path(folder).resolve()
    for name, rows in {"tracker": licences, **tables}.items():
        write_table(folder / f"{name}.csv", rows)
    return folder


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
