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
