import pytest
from rights_assets.usage.scope import Fit, media_vocabulary, territory_vocabulary

from rights_assets.rules.scope.names import company_name, title_name

GROUPS = {"Nordics": ["Scandinavia", "Finland", "IS"], "Scandinavia": ["DK", "NO", "SE"], "Europe": ["Nordics", "FR"]}


@pytest.mark.parametrize(
    ("reported", "granted", "fit"),
    [
        ("NO", "Norway", "INSIDE"),
        ("Norway", "Europe", "INSIDE"),
        ("NOR", "Sweden", "OUTSIDE"),
        ("IE", "UK & Ireland", "INSIDE"),
        ("TT", "Jamaica, Trinidad and Tobago", "INSIDE"),
        ("South Korea", "Japan; Korea, Republic of", "INSIDE"),
        ("CI", "Côte d’Ivoire", "INSIDE"),
        ("US", "U.S.A. and Canada", "INSIDE"),
        ("NA", "Namibia", "INSIDE"),
        ("NA", "United States", "UNSURE"),
        ("US", "NA", "UNSURE"),
        ("N/A", "France", "UNSURE"),
        ("JP", "Worldwide excluding Nordics and the US", "INSIDE"),
        ("NO", "Worldwide excluding Nordics and the US", "OUTSIDE"),
        ("US", "World (excl. US, Canada)", "OUTSIDE"),
        ("JP", "Worldwide excluding Asia", "UNSURE"),
        ("NO", "Worldwide excluding Nordics, but including Norway", "UNSURE"),
        ("JP", "Europe excluding France, and Japan", "UNSURE"),
        ("Nordics", "Norway", "UNSURE"),
        ("Benelux", "benelux", "INSIDE"),
        ("BE", "Benelux", "UNSURE"),
        ("PR", "United States and its territories", "UNSURE"),
        ("", "France", "UNSURE"),
        ("FR", "", "UNSURE"),
        ("", "Worldwide", "INSIDE"),
    ],
)
def test_territories(reported, granted, fit):
    assert territory_vocabulary(GROUPS).fit(reported, granted)[0].name == fit


def test_a_book_may_say_what_an_ambiguous_code_means():
    assert territory_vocabulary({"NA": ["US", "CA"]}).fit("US", "NA")[0] is Fit.INSIDE
    assert territory_vocabulary({"NA": ["Namibia"]}).fit("US", "NA")[0] is Fit.OUTSIDE


@pytest.mark.parametrize(
    ("reported", "granted", "fit"),
    [
        ("Pay Television", "Pay-TV, Free-TV", "INSIDE"),
        ("SVOD", "Exclusive VOD rights", "INSIDE"),
        ("SVOD", "Pay TV (non-exclusive)", "OUTSIDE"),
        ("Theatrical", "All media except theatrical", "OUTSIDE"),
        ("AVOD", "All Rights", "INSIDE"),
        ("Streaming", "SVOD", "UNSURE"),
        ("Catch-up", "Free TV", "UNSURE"),
    ],
)
def test_media(reported, granted, fit):
    assert media_vocabulary({}).fit(reported, granted)[0].name == fit


def test_a_book_may_widen_a_medium():
    assert media_vocabulary({"Pay TV": ["Pay TV", "SVOD"]}).fit("SVOD", "Pay-TV")[0] is Fit.INSIDE


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Heron Inquiry, The", "the heron inquiry", True),
        ("L’Été & Moi", "Lete and moi", True),
        ("S.K.A.R.N.", "Skarn", True),
        ("Signal 1.1", "Signal 11", False),
        ("दिल", "दाल", False),
        ("カラス", "ガラス", False),
        ("?", "!", False),
    ],
)
def test_titles_are_equal_only_when_their_words_are(one, other, same):
    assert (title_name(one).key == title_name(other).key) is same


def test_a_plus_is_part_of_a_companys_name():
    assert company_name("Meridiana+").key == company_name("Meridiana Plus").key != company_name("Meridiana").key
