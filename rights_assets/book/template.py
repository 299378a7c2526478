"""Starting a book: from a template, or from the desk's own tracker with the column mapping found in it."""

import csv
import io
from pathlib import Path

import tomlkit

from rights_assets import limits
from rights_assets.book.columns import ACTIVITY, IGNORE, INSTRUMENTS, LAYOUTS, TRACKER, header_key
from rights_assets.book.folder import table_files
from rights_assets.book.header import find_header
from rights_assets.book.settings import SETTINGS_FILE
from rights_assets.book.sheets import SUFFIXES, sheets_of
from rights_assets.book.tables import opening_rows, why_unread
from rights_assets.book.text import read_bytes
from rights_assets.errors import Unusable
from rights_assets.rules.terms import Record

SETTINGS = """\
# Every setting is optional. Remove the # before one to use it.

# Most terms include their last day, so a play on that day is not use after the term.
last_day_licensed = true

# How to read 03/04/2027 where no other date in the file settles it: "dmy" or "mdy".
# date_order = "dmy"

# The first quarter to run, and the last.
# first_quarter = "2026-Q1"
# last_quarter = "2026-Q4"

# How many days ahead to flag a deadline that has no opening date.
# lead_days = 180

# Days that are not business days: a country code, or a list such as [2026-12-25, 2027-01-01].
# holidays = "GB-ENG"

# Your header on the left; on the right, the watch's column or "ignore".
[columns]
"""

EXAMPLE = {
    "licence_id": "EXAMPLE-1",
    "title": "An invented title: replace this row",
    "licensee": "Example Broadcasting",
    "territory": "Japan",
    "media": "SVOD",
    "value": "25000.00",
    "currency": "USD",
    "commencement_date": "2025-07-01",
    "expiration_date": "2030-06-30",
    "feed_coverage": "INCOMPLETE",
    "clause": "Licensee may renew this Licence for one further term of 24 months by written notice given not less than "
    "6 months nor more than 12 months before the Expiration Date.",
}


class Findings(Record, frozen=True):
    """What a desk's file holds: each header with our column for it, or "" where none is known."""

    columns: dict[str, str]
    remarks: list[str]


def start_book(folder: Path) -> None:
    tracker = _csv(list(TRACKER.columns), [EXAMPLE.get(column, "") for column in TRACKER.columns])
    _write(folder, "tracker.csv", tracker, SETTINGS + '# "Deal Ref" = "licence_id"\n')


def start_book_from(folder: Path, source: Path) -> Findings:
    """Copy `source` in as the tracker, byte for byte, and save its mapping."""
    suffix = {".txt": ".tsv", ".xlsm": ".xlsx"}.get(source.suffix.lower(), source.suffix.lower())
    if suffix not in SUFFIXES:
        raise Unusable(f"{source.name} is not a .csv, .tsv or .xlsx file; save it as one of those")
    data = read_bytes(source, limits.TABLE_BYTES)
    findings = _survey(data, source.name)
    _write(folder, f"tracker{suffix}", data, SETTINGS + "".join(map(_setting, findings.columns.items())))
    return findings


def _survey(data: bytes, file: str) -> Findings:
    columns: dict[str, str] = {}
    remarks = []
    for sheet in sheets_of(data, file):
        if not (opening := opening_rows(sheet)):
            continue
        header = find_header(opening, TRACKER, {})
        causes = [cause] if (cause := why_unread(sheet, header, TRACKER)) else header.questions if header else ()
        remarks += [f"{sheet.name or file}: {cause}" for cause in causes]
        if header and (not cause or len(header.positions) > 1) and not sheet.hidden:
            # A header that is asked about stays unmapped, so that saving the mapping does not answer for the desk.
            found = {header.cells[at]: column for column, at in header.positions.items()}
            settled = {cell: column for cell, column in found.items() if f'"{cell}"' not in " ".join(header.questions)}
            columns |= {cell: settled.get(cell, "") for cell in header.cells if cell}
    if not columns and not remarks:
        raise Unusable(f"{file} is empty")
    return Findings(columns, remarks)


def _setting(mapping: tuple[str, str]) -> str:
    header, column = mapping
    line = f'{tomlkit.string(header).as_string()} = "{column or IGNORE}"\n'
    # [columns] speaks for every table, so a header that another table reads differently is left to be found again.
    shared = any(len(layout.meanings.get(header_key(header), ())) > 1 for layout in LAYOUTS)
    return "" if header == column else line if column and not shared else f"# {line}"


def _csv(*rows: list[str]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue().encode("utf-8-sig")


def _write(folder: Path, tracker_name: str, tracker: bytes, settings: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if taken := [path for path in (*table_files(folder, TRACKER), folder / SETTINGS_FILE) if path.exists()]:
            raise Unusable(f"{folder} already has {taken[0].name}; choose a new folder, as nothing is overwritten")
        (folder / tracker_name).write_bytes(tracker)
        (folder / SETTINGS_FILE).write_text(settings, encoding="utf-8")
        for layout in (INSTRUMENTS, ACTIVITY):
            if not table_files(folder, layout):
                (folder / f"{layout.name}.csv").write_bytes(_csv(list(layout.columns)))
    except OSError as error:
        raise Unusable(f"{folder} cannot be written: {error.strerror}") from error
