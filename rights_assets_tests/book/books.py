"""Small books written on the spot."""

import csv
import io
from pathlib import Path

import openpyxl

from rights_assets.book.load import load_book
from rights_assets.rules.quarter import Quarter

Q2 = Quarter(2026, 2)
CLAUSE = "Licensee may renew by written notice given not less than 6 months before the Expiration Date."
TRACKER = "licence_id,title,expiration_date\nL1,Harbour,2027-06-30\nL2,Meadow,2028-01-31\n"
RULE = "-" * 64

EXTRACT = f"""\
Synthetic Record
{RULE}
Invented for a test.

Title & Rights Grant
{RULE}
Title reference                 : TTL-0001
Title (working name)            : Harbour Lights
Licensee entity                 : LEE-1
Territory                       : NO
Media rights granted            : Pay-TV, Free-TV
Value of the grant, on file     : 1,250.75 USD  (invented)

Term Dates
{RULE}
Register abstracted on          : 2020-08-02   -- a remark that runs on
                                  over a second line: like this.
Delivery date                   : 2020-10-30
Commencement date               : 2021-03-04
Minimum guarantee deadline      : 2022-03-04
Expiration date                 : 2026-03-04

Reversion Clause
{RULE}
Clause 14.2 (Renewal Option), verbatim:

  "{CLAUSE}"

Rule R-1  A standing rule, which mentions 90 days
          and runs on.

Watch Position
{RULE}
Snapshot taken                  : 2026-06-30   (scheduled run 2 of 3)

Business Affairs Actions This Window
{RULE}
Everything recorded against this title since the last run.
THIS WINDOW ONLY -- older ones are not repeated.

Memo dated 2026-06-28: Files archived.

Exploitation Activity
{RULE}
Feed coverage for this title     : COMPLETE
Delivery/telecast/stream entries logged in this window:

  - 2026-04-23  Telecast

Rights Holder Contact
{RULE}
Rights administrator            : Sample Administrator
Mobile                          : +1 202 555 0100

Administration Notes
{RULE}
A private note.
"""


def write(files, folder=Path("book")):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def load(files, quarter=Q2):
    """The book, once every row read is shown to be a record or a refusal."""
    book = load_book(write(files), quarter)
    records = book.licences, book.instruments, book.prose_instruments, book.activity, book.reviews
    assert book.rows_read == sum(map(len, records)) + book.rows_refused
    assert book.problems or not book.rows_refused
    return book


def faults(book):
    return [(problem.row, problem.column, problem.licence_id, problem.blocks) for problem in book.problems]


def table(*rows):
    csv.writer(out := io.StringIO()).writerows(rows)
    return out.getvalue()


def workbook(tabs, adjust=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    adjust(book)
    book.save(out := io.BytesIO())
    return out.getvalue()
