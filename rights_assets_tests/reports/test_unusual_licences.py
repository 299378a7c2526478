"""Licences that the shared book lacks: each must read sensibly in every view and export."""

import re

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.run import run_quarter
from rights_assets.reading.chosen_reading import ChosenReadings
from rights_assets.reports import views
from rights_assets.reports.dossier import dossier_of
from rights_assets.reports.formats import Format
from rights_assets.reports.listings import Listing
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.terms import Anchor, Edge, Reader, Reading, RenewalType, Step, Terms, Unit
from rights_assets_tests.desk import book_of, licence
from rights_assets_tests.desk_book import Q2, Q3
from rights_assets_tests.reports.deal_book import exported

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
    stands = ChosenReadings.of
    monkeypatch.setattr(
        ChosenReadings,
        "of",
        lambda self, each: (each, BY_A_MODEL) if each.licence_id == "GUESSED" else stands(self, each),
    )
    desk = Desk(book_of(*STAYING, licence("GONE", "2030-01-31"), instruments=INSTRUMENTS), tmp_path / "store", Q2)
    run_quarter(desk, Q2)
    book_of(*STAYING, licence("NEW", "2031-01-31"))
    store = run_quarter(desk, Q3)
    with PeriodAnswers(store, Q3) as answers:
        said = {
            (listing.key, line.licence_id): listing.says(line)
            for view in views.VIEWS
            for listing in view.lists
            if isinstance(listing, Listing)
            for line in answers.lines(listing)
        }
        readers = {key: dossier_of(answers, key).reader for listed_in, key in said if listed_in == "licences"}
    assert said["licences", "FOR-EVER"] == said["licences", "MADE-PERPETUAL"] == "Perpetual; no end and no window."
    assert said["changes", "NEW"].startswith("New to the watch.")
    assert said["changes", "GONE"].startswith("The book no longer holds it.")
    assert said["waiting", "GONE"].startswith("The book no longer holds")
    assert re.fullmatch("Renews unless .* by 15 Nov 2026.", said["licences", "EVERGREEN"])
    assert "not known" in said["missing-dates", "NO-LENGTH"]
    assert said["licences", "CUT-SHORT"] == "Terminated; rights return on 31 Dec 2026."
    assert said["licences", "GUESSED"].endswith("A model read the clause, and nobody has confirmed it.")
    assert readers["GUESSED"] == "Read by a model, and not yet confirmed by a person."
    assert exported(Format.XLSX, store, Q3).startswith(b"PK")
    assert b"Unconfirmed reading" in exported(Format.HTML, store, Q3)
    assert b"MADE-PERPETUAL" not in exported(Format.ICS, store, Q3)
