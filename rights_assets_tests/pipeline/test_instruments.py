from pathlib import Path

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.instruments import READ_INSTRUMENTS
from rights_assets.pipeline.run import staged
from rights_assets.pipeline.steps import steps_behind
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Kind
from rights_assets_tests.desk import book_of, licence

LETTER = "By notice dated 3 May 2026 the Licensee exercised its option to renew the licence."


def test_an_instrument_is_read_from_its_cell_or_else_from_its_document():
    rows = [
        {"licence_id": "A", "text": LETTER, "document": "missing.txt"},
        {"licence_id": "A", "text": "", "document": "letter.txt"},
        {"licence_id": "A", "text": "", "document": "missing.txt"},
    ]
    book = book_of(licence("A"), instruments=rows)
    (book / "letter.txt").write_text(LETTER)
    with staged(Desk(book, Path("store")), Quarter.parse("2026-Q2"), steps_behind([READ_INSTRUMENTS])) as staging:
        typed, filed, missing = staging.read(READ_INSTRUMENTS)
    assert (typed.kind, filed.kind, filed.text) == (Kind.RENEWAL_NOTICE, Kind.RENEWAL_NOTICE, LETTER)
    assert (missing.kind, missing.reason) == (Kind.UNREAD, "its document missing.txt is missing")
