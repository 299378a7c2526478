"""Licences that the shared book lacks: each must read sensibly in every view and export."""

import io

from rights_assets.reports.edition import Edition

from rights_assets.reading import standing
from rights_assets.reports import views
from rights_assets.reports.dossier import dossier_of
from rights_assets.reports.formats import Format, writer_of
from rights_assets.rules.terms import Anchor, Edge, Reader, Reading, RenewalType, Step, Terms, Unit
from rights_assets.store.store import Store
from rights_assets_tests.desk import book_of, licence, ran
from rights_assets_tests.desk_book import Q2, Q3

EVERGREEN = (
    "This Licence renews automatically for successive terms of 3 months unless either party gives notice "
    "at least 30 days before the Expiration Date."
)
NO_LENGTH = "Licensee may renew this Licence by written notice given at least 3 months before the Expiration Date."
BY_A_MODEL = Reading(
    Terms(RenewalType.OPTION, Anchor.EXPIRATION, None, Edge((Step(-9, Unit.DAY),)), 12, 1), read_by=Reader.MODEL
)
STAYING = (
    licence("FOR-EVER", "Perpetuity"),
    licence("MADE-PERPETUAL", "2026-11-30"),
    licence("EVERGREEN", "2026-06-15", clause=EVERGREEN),
    licence("NO-LENGTH", "2026-11-30", clause=NO_LENGTH),
    licence("CUT-SHORT", "2030-01-31"),
    licence("BACKWARDS", "1899-01-31", commencement_date="2027-01-01", clause="This Licence shall not be renewed."),
    licence("GUESSED", "2030-01-31"),
)
INSTRUMENTS = (
    {"licence_id": "MADE-PERPETUAL", "kind": "RENEWAL_NOTICE", "dated": "2026-07-10"},
    {
        "licence_id": "MADE-PERPETUAL",
        "kind": "AMENDMENT",
        "dated": "2026-08-01",
        "field": "expiration_date",
        "new_date": "Perpetuity",
    },
    {"licence_id": "NO-LENGTH", "kind": "RENEWAL_NOTICE", "dated": "2026-07-10"},
    {"licence_id": "CUT-SHORT", "kind": "TERMINATION", "dated": "2026-08-01", "new_date": "2026-12-31"},
)


def test_each_reads_sensibly_everywhere(monkeypatch, tmp_path):
    stands = standing.ChosenReadings.of
    monkeypatch.setattr(
        standing.ChosenReadings,
        "of",
        lambda self, each: (each, BY_A_MODEL) if each.licence_id == "GUESSED" else stands(self, each),
    )
    ran(book_of(*STAYING, licence("GONE", "2030-01-31"), instruments=INSTRUMENTS), "--through", Q2, "--store", "store")
    ran(book_of(*STAYING, licence("NEW", "2030-01-31")), "--through", Q3, "--store", "store")
    store = Store(tmp_path / "store")
    with Edition(store, Q3) as edition:
        said = {
            (listing.key, line.licence_id): listing.says(line)
            for view in views.VIEWS
            for listing in view.listings
            for line in edition.lines(listing)
        }
        readers = {key: dossier_of(edition, key).reader for listed_in, key in said if listed_in == "licences"}
    assert said["licences", "FOR-EVER"] == said["licences", "MADE-PERPETUAL"] == "Perpetual; no end and no window."
    assert said["changes", "NEW"].startswith("New to the watch.")
    assert said["changes", "GONE"].startswith("The book no longer holds it.")
    assert said["absent", "GONE"].endswith("file a RETIRED instrument.")
    assert said["deadlines", "EVERGREEN"] == "Renews unless notice is served by 15 Nov 2026."
    assert said["missing-dates", "NO-LENGTH"] == "It has renewed, and its new end cannot be computed."
    assert said["certain", "CUT-SHORT"] == "Terminated; rights return on 31 Dec 2026."
    assert said["model", "GUESSED"].startswith("A model read this clause, and nobody has confirmed it.")
    assert readers["GUESSED"] == "Read by a model, and not yet confirmed by a person."
    for kind in (Format.XLSX, Format.HTML, Format.ICS):
        writer_of(kind)(store, Q3, out := io.BytesIO())
    assert b"SUMMARY:Window used: MADE-PERPETUAL" in out.getvalue()
