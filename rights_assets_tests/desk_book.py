"""One licence for each thing that the views must show, run once for 2026-Q2 and 2026-Q3 and shared by their tests."""

import shutil
from contextlib import chdir
from functools import cache

import msgspec

from rights_assets.rules.quarter import Quarter
from rights_assets.store.manifest import read_manifest, write_manifest
from rights_assets.store.store import Store
from rights_assets_tests.desk import book_of, licence, ran

Q2, Q3 = Quarter(2026, 2), Quarter(2026, 3)
ODD_ID = "../Ü 7/a?b#c"
MARKUP = '<script>alert("x")</script> & Co; a,b\nEND:VEVENT'
FORMULA = '=HYPERLINK("x")'
CONTACT, NOTES = "quillon.vantry@example.org", "Zephyrine is slow to pay"
SHORT = "Licensee may renew for 12 months by written notice given between 60 and 90 days before the Expiration Date."
UNCLEAR = "Licensee may renew for two (2) years by written notice given at least ninety (60) days before expiry."
AGREEMENT = (
    "LICENCE AGREEMENT\n\n1. Grant. The Licensor grants the Licensee the right to show the film in the territory.\n\f"
    "2. Term. The Term begins on 1 May 2022 and expires on 30 April 2029.\n\n"
    "3. Renewal. The Licensee may renew this Agreement for two (2) years by written notice given not less than "
    "four (4) months before the Term expires.\n"
)
SETTINGS = """
[statements.orbit]
platform = "Orbit"
territory = "Spain"
medium = "SVOD"
currency = "EUR"
columns = { Month = "month", Title = "title", Streams = "quantity" }
"""
ORBIT = {"licensee": "Orbit", "territory": "Spain", "media": "SVOD", "commencement_date": "2020-01-01"}
LICENCES = (
    licence(ODD_ID, "2027-02-15", title=MARKUP, value="1000", currency="EUR", contact=CONTACT, notes=NOTES),
    licence("RICH", "2027-02-15", title="Café Nocturne", value="5000.50", currency="USD", owner="Americas"),
    licence("OPEN", "2027-03-31", title=FORMULA, licensee="<r><t>x</t></r>", value="200", currency="EUR"),
    licence("CHANCE", "2027-02-15", clause=SHORT),
    licence("LAPSED", "2026-12-01"),
    licence("USED", "2026-11-30"),
    licence("MOVED", "2027-10-31"),
    licence("BREACH", "2026-05-31", feed_coverage="COMPLETE"),
    licence("REPORTED", "2026-05-31", title="Low Tide", feed_coverage="COMPLETE", **ORBIT),
    licence("SILENT", "2026-05-31"),
    licence("SELLING", "2026-08-31", sell_off_until="2026-12-31", feed_coverage="COMPLETE"),
    licence("UNREAD", "2027-06-30", clause=UNCLEAR, value="10"),
    licence("UNREAD-2", "2029-06-30", clause=UNCLEAR.replace(" by ", "  by "), value="20"),
    licence("NO-DATE", ""),
    licence("FAULTY", "soon"),
    licence("CONFLICT", "2030-01-31"),
    licence("SIGNED", "2029-04-30", clause="", contract_file="contracts/signed.txt"),
)
EXPIRY = {"field": "expiration_date"}
INSTRUMENTS = (
    {"licence_id": "LAPSED", "kind": "RENEWAL_NOTICE", "dated": "2026-09-06"},
    {"licence_id": "USED", "kind": "RENEWAL_NOTICE", "dated": "2026-07-10"},
    {"licence_id": "MOVED", "kind": "AMENDMENT", "dated": "2026-08-01", **EXPIRY, "new_date": "2028-03-31"},
    {"licence_id": "CONFLICT", "kind": "CERTIFICATE", "dated": "2026-01-05", **EXPIRY, "new_date": "2030-02-28"},
    {"licence_id": "CONFLICT", "kind": "CERTIFICATE", "dated": "2026-01-06", **EXPIRY, "new_date": "2030-03-31"},
)
ACTIVITY = [
    {"licence_id": "BREACH", "date": day, "description": "Stream"}
    for day in ("2026-05-01", "2026-08-20", "2026-07-04", "2026-07-30")
]


def desk_store(tmp_path_factory):
    """To be read only. A test that writes takes `own_copy`."""
    return _run_once(tmp_path_factory.getbasetemp() / "desk-book")


@cache
def _run_once(folder):
    folder.mkdir(exist_ok=True)
    with chdir(folder):
        book = book_of(*LICENCES, instruments=INSTRUMENTS, activity=ACTIVITY)
        files = {
            "book.toml": SETTINGS,
            "contracts/signed.txt": AGREEMENT,
            "statements/orbit-07.csv": "Month,Title,Streams\n2026-07,Low Tide,1200\n",
        }
        for name, text in files.items():
            (book / name).parent.mkdir(exist_ok=True)
            (book / name).write_text(text, encoding="utf-8")
        ran(book, "--from", Q2, "--through", Q3, "--store", "store")
        return Store(book.with_name("store"))


def own_copy(store, folder, **changes_to_q3):
    """The store and its book in a new folder, with any fields of 2026-Q3's entry in the manifest changed."""
    shutil.copytree(store.book, folder / "book")
    shutil.copytree(store.folder, folder / "store")
    manifest = msgspec.structs.replace(read_manifest(store.folder), book=str(folder / "book"))
    manifest.quarters[Q3.label] = msgspec.structs.replace(manifest.quarters[Q3.label], **changes_to_q3)
    write_manifest(folder / "store", manifest)
    return Store(folder / "store")
