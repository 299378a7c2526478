"""Headers and cells in the words of desks other than the sample's."""

from datetime import date

import pytest

from rights_assets.book.text import decode
from rights_assets.errors import Unusable
from rights_assets.rules.records import PERPETUITY, DateField, Status
from rights_assets_tests.book.books import load, table


def grant(cells):
    book = load({"tracker.csv": table(["id", *cells], ["L1", *cells.values()])})
    return book.licences[0], [problem.cause for problem in book.problems]


@pytest.mark.parametrize(
    ("header", "cell", "field", "value"),
    [
        ("Rights Acquired", "All media", "media", "All media"),
        ("Media / Platform", "SVOD", "media", "SVOD"),
        ("Version", "German dub", "language", "German dub"),
        ("Season / Series", "S2", "season", "S2"),
        ("Ex/Non-Ex", "N", "exclusive", False),
        ("Term Begin", "2024-03-01", "commencement_date", date(2024, 3, 1)),
        ("Reversion Date", "2029-03-01", "expiration_date", date(2029, 3, 1)),
        ("Reversion", "No renewal", "clause", "No renewal"),
        ("NOD Date", "2024-03-01", "delivery_date", date(2024, 3, 1)),
        ("Net Fee EUR", "5000", "currency", "EUR"),
        ("Fee （£）", "5000", "currency", "GBP"),
        ("MG (US$)", "5000", "currency", "USD"),
        ("Sales Manager", "Ines", "owner", "Ines"),
        ("Producer", "Ash Films", "licensee", "Ash Films"),
        ("Licence Comm.", "2024-03-01", "commencement_date", date(2024, 3, 1)),
        ("Licensee Co.", "Reef TV", "licensee", "Reef TV"),
        ("Paperwork", "In negotiation", "status", Status.OFFER),
        ("Where", "France, Monaco", "territory", "France, Monaco"),
        ("What", "Free TV", "media", "Free TV"),
        ("Batch", "S1-2", "season", "S1-2"),
        ("Special terms", "Option to renew", "clause", "Option to renew"),
        ("BA Comments", "Chase the option", "clause", ""),
        ("H/back", "No SVOD", "holdback", "No SVOD"),
        ("Current Stage", "Negotiating - Deal Memo", "status", Status.OFFER),
        ("Season No(s).", "Ssn 1-2", "season", "Ssn 1-2"),
        ("Holdback Provisions", "No SVOD", "holdback", "No SVOD"),
        ("Feature Title", "Amber", "title", "Amber"),
        ("Avail To", "2029-03-01", "expiration_date", date(2029, 3, 1)),
        ("Restrictions", "No SVOD", "holdback", "No SVOD"),
        ("Valid until", "unlimited", "expiration_date", PERPETUITY),
        ("Option", "Yes - 2 years, 90 days notice", "clause", "Option: 2 years, 90 days notice"),
        ("Auto-renew?", "Y (1 yr; 60 days notice)", "clause", "Auto-renew: 1 yr; 60 days notice"),
        ("Signed?", "N", "status", Status.OFFER),
        ("Freeze", "No SVOD for 12 months", "holdback", "No SVOD for 12 months"),
        ("Who", "Reef Media Ltd", "licensee", "Reef Media Ltd"),
        ("Material received", "2024-03-01", "delivery_date", date(2024, 3, 1)),
        ("Run-off", "2029-03-01", "sell_off_until", date(2029, 3, 1)),
        ("LPED", "2029-03-01", "expiration_date", date(2029, 3, 1)),
        ("No. of TXs", "4", "runs", 4),
        ("Renewal", "Yes - 2 years", "clause", "Yes - 2 years"),
    ],
)
def test_a_header_is_known_by_its_words_and_cells(header, cell, field, value):
    licence, causes = grant({header: cell})
    assert (getattr(licence, field), causes) == (value, [])


@pytest.mark.parametrize(
    "cells",
    [
        {"Version": "v3"},
        {"Original language": "Danish"},
        {"Media": "SVOD", "Rights retained": "Free TV"},
        {"Payment": "Pending approval"},
        {"Country of origin": "Denmark"},
        {"Who": "MT"},
        {"End of promotion": "2027-01-01"},
        {"Restrictions": "No editing"},
        {"Genre": "Live action"},
        {"Close date": "2024-01-01"},
        {"Our entity": "Reef Media Ltd"},
        {"Rights reserved": "SVOD"},
    ],
)
def test_a_telling_word_is_not_enough(cells):
    licence, [cause] = grant(cells)
    assert (licence.language, licence.media) == ("", cells.get("Media", ""))
    assert "is not known" in cause


@pytest.mark.parametrize(
    ("cell", "status"),
    [
        ("Draft v3", Status.OFFER),
        ("Draft with licensee", Status.OFFER),
        ("Terminated (insolvency)", Status.TERMINATED),
        ("Cancelled by buyer", Status.DEAD),
        ("Executed - Long Form", Status.EXECUTED),
        ("Dead - buyer passed", Status.DEAD),
        ("Signed by licensee", None),
        ("Countersigned by us", None),
        ("Cancelled - reinstated", None),
        ("Cancelled - buyer default", Status.DEAD),
        ("Signed (LF to follow)", Status.EXECUTED),
        ("Offer - expires 31 Jan", Status.OFFER),
        ("Draft agreement", Status.OFFER),
        ("Signed - not yet delivered", Status.EXECUTED),
        ("Signed - not yet countersigned", None),
        ("Cancelled - Italy only", None),
        ("Cancelled (disputed)", None),
        ("Draft, signed yesterday", None),
        ("Signed, subject to board approval", None),
        ("Live - notice given", None),
        ("Active (offer)", None),
        ("Signed?", None),
    ],
)
def test_only_a_harmless_remark_may_follow_a_status(cell, status):
    licence, causes = grant({"Status": cell})
    assert (None if causes else licence.status) is status


@pytest.mark.parametrize(
    ("cells", "origin"),
    [
        ({"End": "NOD + 7 yrs"}, DateField.DELIVERY),
        ({"Term Description": "Twenty-four (24) months"}, DateField.COMMENCEMENT),
        ({"Delivery accepted": "2024-03-01", "Term": "5 years from acceptance"}, DateField.DELIVERY),
        ({"Term": "forty-two months"}, DateField.COMMENCEMENT),
        ({"Term": "5 yrs from LP start"}, DateField.COMMENCEMENT),
        ({"Avail Date": "2024-03-01", "Term": "2 years from avail date"}, DateField.COMMENCEMENT),
    ],
)
def test_a_length_counts_from_a_date_by_the_desks_name_for_it(cells, origin):
    licence, causes = grant(cells)
    assert ([length.counted_from for length in licence.lengths], causes) == ([origin], [])


def test_a_length_counts_from_signature_or_acceptance_where_the_row_has_the_day():
    cells = {"Date signed": "2024-01-10", "Start": "On signature", "Term": "3 yrs from acceptance"}
    licence, causes = grant(cells | {"Acceptance Date": "2024-03-15"})
    assert (licence.commencement_date, licence.expiration_date, causes) == (date(2024, 1, 10), date(2027, 3, 14), [])
    licence, [cause] = grant(cells)
    assert licence.expiration_date is None
    assert "counts from acceptance" in cause


def test_a_mapped_column_that_has_gone_is_listed():
    settings = '[columns]\n"Way" = "direction"\n"Off" = "expiration_date"'
    [problem] = load({"tracker.csv": "Internal Ref,End\nL1,2027-06-30\n", "book.toml": settings}).problems
    assert "names the header 'Way', which no tab has" in problem.cause


def test_a_file_of_two_encodings_is_refused():
    with pytest.raises(Unusable, match="mixes Windows-1252 with UTF-8, as on line 2"):
        decode("Télé\n".encode("cp1252") + "Björk\n".encode())
    assert decode("“IRMÃ” – São Paulo, £5".encode("cp1252")) == "“IRMÃ” – São Paulo, £5"


@pytest.mark.parametrize(
    ("cells", "title"),
    [
        ({"Original title": "Le Phare", "Local title": "Fyret"}, "Le Phare"),
        ({"Original title": "Le Phare", "English title": "The Lighthouse"}, "The Lighthouse"),
        ({"Brand / Series": "Bean Town", "Series type": "Animation"}, "Bean Town"),
        ({"Working title": "Untitled Heist"}, "Untitled Heist"),
    ],
)
def test_of_two_titles_the_one_that_buyers_know_is_read(cells, title):
    assert grant(cells)[0].title == title


def test_a_column_of_references_is_the_id_unless_its_header_says_otherwise():
    def ids(header):
        return [
            each.licence_id
            for each in load({"tracker.csv": f"{header},Title,Media,End\nK-12,Amber,TV,2027-06-30\n"}).licences
        ]

    assert ids("Dossier") == ids("File") == ["K-12"]
    with pytest.raises(Unusable, match="licence_id"):
        ids("Invoice")
    with pytest.raises(Unusable, match="licence_id"):
        load({"tracker.csv": "K-11,Signed,France,SVOD\nK-12,Signed,Spain,SVOD\nK-13,Draft,Italy,AVOD\n"})


@pytest.mark.parametrize(
    ("cells", "field", "value"),
    [
        ({"Term": "Life of copyright"}, "expiration_date", PERPETUITY),
        ({"Term": "5 years from 1 March 2022"}, "commencement_date", date(2022, 3, 1)),
        ({"Term": "earlier of 4 years and last run"}, "ends_with_last_run", True),
        ({"Term": "2 years + 2 year option"}, "clause", "Term: 2 years + 2 year option"),
        ({"Exclusive": "Non-exclusive basis"}, "exclusive", False),
        ({"Runs": "Unlimited plays"}, "runs", None),
    ],
)
def test_everyday_cells(cells, field, value):
    licence, causes = grant(cells)
    assert (getattr(licence, field), causes) == (value, [])


@pytest.mark.parametrize(
    ("short", "long"),
    [("2½ years", "30 months"), ("5 years (from delivery)", "5 yrs from NOD"), ("12 months, auto-renewing", "12m")],
)
def test_lengths_in_other_words(short, long):
    assert grant({"Term": short})[0].lengths == grant({"Term": long})[0].lengths != ()


@pytest.mark.parametrize("term", ["5 years from 1 March 2022", "12 months (renewed to 2028)"])
def test_a_term_that_may_end_on_another_day_is_asked_about(term):
    [cause] = grant({"Start": "2022-04-01", "Term": term})[1]
    assert "is not a length" in cause


def test_a_column_of_statuses_is_known_by_its_usual_word_so_that_its_rare_ones_are_asked_about():
    cells = ["Signed", "Signed", "Signed", "Went quiet", "Parked"]
    book = load({"tracker.csv": table(["id", "Where it stands"], *([f"L{n}", cell] for n, cell in enumerate(cells)))})
    assert [problem.licence_id for problem in book.problems if problem.blocks] == ["L3", "L4"]


@pytest.mark.parametrize(
    ("cells", "field", "words"),
    [
        ({"Holdbacks we gave": "Free TV for 2 years"}, "holdback", "Free TV for 2 years"),
        ({"Holdbacks on buyer": "Free TV for 2 years"}, "holdback", "Holdbacks on buyer: Free TV for 2 years"),
        ({"Territory": "Peru", "Holdback": "No SVOD in Peru for 1y"}, "holdback", "No SVOD in the Territory for 1y"),
        ({"Territory": "Peru", "Holdback": "No SVOD in Peru or Chile"}, "holdback", "No SVOD in Peru or Chile"),
        ({"Renewal mechanism": "Licensee may extend by a year"}, "clause", "Licensee may extend by a year"),
        ({"Clause": "ROFN", "Term": "2 yrs + 1 yr option"}, "clause", "ROFN; Term: 2 yrs + 1 yr option"),
        ({"Clause": "No renewal", "Last refusal": "Yes"}, "clause", "No renewal; Last refusal: Yes"),
    ],
)
def test_a_header_joins_its_cell_only_where_it_adds_to_it(cells, field, words):
    assert getattr(grant(cells)[0], field) == words


def test_a_row_of_group_titles_is_not_the_header_even_with_a_row_between():
    rows = "Contract,Programme,Rights,\nAs at June,,,\nContract ref,Programme,Rights,End\nL1,Amber,TV,2027-06-30\n"
    book = load({"tracker.csv": rows})
    assert [(each.licence_id, each.expiration_date) for each in book.licences] == [("L1", date(2027, 6, 30))]
