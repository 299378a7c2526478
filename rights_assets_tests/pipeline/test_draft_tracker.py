import csv
from datetime import date

import pytest

from rights_assets.book.load import load_book
from rights_assets.errors import Unusable
from rights_assets.pipeline.draft_tracker import draft_book
from rights_assets.reading.contracts.extraction.formats import paginate
from rights_assets.reading.contracts.worker import agreement_of
from rights_assets.rules.quarter import Quarter
from rights_assets_tests.reading.contracts.papers import LAW, docx_of, pdf_of


def licence(licensor, licensee, term, title="Amber Tide"):
    return (
        f'This Agreement is made on 3 March 2024 between {licensor} ("Licensor") and {licensee} ("Licensee").\n\n'
        f'1. Grant. The Licensor grants the right to show the film entitled "{title}".\n\n\f2. Term. {term}\n\n{LAW}'
    )


@pytest.fixture(scope="module")
def drafted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk") / "signed"
    (folder / "bought").mkdir(parents=True)
    dated = "The Term is three years from 1 July 2024."
    files = {
        "HP-101 Northlight.pdf": pdf_of(licence("Heron Pictures Ltd", "Northlight TV GmbH", dated)),
        "HP-101 Amendment 1.docx": docx_of("The Term is extended."),
        "bought/Tide.txt": licence(
            "Kelp Films, Inc.", "Heron Pictures Limited", "The Term is 5 years from Delivery.", "=1+1"
        ).encode(),
        "torn.pdf": b"%PDF-1.4",
        "poster.jpg": b"",
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder.parent / "book", draft_book(folder.parent / "book", folder)


def test_each_agreement_is_a_row_with_its_pages_and_blanks_where_unsure(drafted):
    with (drafted[0] / "tracker.csv").open(encoding="utf-8-sig") as file:
        sold, bought, torn = csv.DictReader(file)
    columns = ("licence_id", "direction", "licensee", "parties_found_at", "expiration_date", "dates_found_at")
    assert [[row[column] for column in columns] for row in (sold, bought, torn)] == [
        ["HP-101", "OUT", "Northlight TV GmbH", "page 1", "2027-06-30", "page 2, clause 2"],
        ["Tide", "IN", "Kelp Films, Inc.", "page 1", "", ""],
        ["torn", "", "", "", "", ""],
    ]
    assert (sold["title"], bought["title"]) == ("Amber Tide", " =1+1")
    assert "is corrupt" in torn["notes"]


def test_the_person_is_told_what_was_assumed_and_left_out(drafted):
    told = " ".join(drafted[1].remarks)
    assert all(words in told for words in ("Heron Pictures", "HP-101 Amendment 1.docx", "poster.jpg", "torn.pdf"))


def test_the_draft_loads_as_a_book(drafted):
    book = load_book(drafted[0], Quarter(2026, 1))
    assert [each.expiration_date for each in book.licences] == [date(2027, 6, 30), None, None]
    assert not [problem for problem in book.problems if problem.blocks]


def test_nothing_is_overwritten_and_an_empty_folder_is_named(drafted, tmp_path):
    with pytest.raises(Unusable, match="already has"):
        draft_book(drafted[0], drafted[0].parent / "signed")
    with pytest.raises(Unusable, match="holds no agreement"):
        draft_book(tmp_path / "book", tmp_path)


@pytest.mark.parametrize(
    ("opening", "parties"),
    [
        ("Made between Heron Ltd and Kanaal Zee B.V.", [("Heron Ltd", ""), ("Kanaal Zee B.V.", "")]),
        (
            "BETWEEN:\n\n(1) HERON PLC, registered in England and Wales (the “Licensor”); and\n\n"
            "(2) Ode & Lark, LLC, a Delaware company (the “Distributor”).",
            [("HERON PLC", "Licensor"), ("Ode & Lark, LLC", "Distributor")],
        ),
        ("Licensor: Heron Ltd\n\nLicensee: Fjord AS", [("Heron Ltd", "Licensor"), ("Fjord AS", "Licensee")]),
        ('Made between Heron Ltd ("Licensor") and ________ ("Licensee").', []),
        ("Any dispute between Licensor and Licensee goes to court.", []),
    ],
)
def test_the_parties_are_read_from_the_opening(opening, parties):
    assert [(each.name, each.role) for each in agreement_of(paginate(opening)).parties] == parties
