import pytest

from rights_assets.rules.records import Licence
from rights_assets.rules.scope.market_words import countries_in_words, markets_in_words
from rights_assets.rules.scope.markets import markets
from rights_assets.rules.scope.media import media_in_words
from rights_assets.rules.scope.names import company_name, title_name
from rights_assets.rules.scope.seasons import seasons_in, seasons_in_words, title_and_season
from rights_assets.rules.scope.vocabulary import Fit, Narrowed, Vocabulary, party_key, title_key

GROUPS = {"Nordics": ["Scandinavia", "Finland", "IS"], "Scandinavia": ["DK", "NO", "SE"], "Europe": ["Nordics", "FR"]}
BUILT_IN = Vocabulary({}, {})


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
        ("JP", "Worldwide excluding Asia", "OUTSIDE"),
        ("JP", "Worldwide excluding Narnia", "UNSURE"),
        ("NO", "Worldwide excluding Nordics, but including Norway", "INSIDE"),
        ("JP", "Europe excluding France, and Japan", "UNSURE"),
        ("Nordics", "Norway", "PARTLY"),
        ("Benelux", "benelux", "INSIDE"),
        ("BE", "Benelux", "INSIDE"),
        ("BR", "Benelux", "OUTSIDE"),
        ("Narnia", "NARNIA", "INSIDE"),
        ("SN", "France & French-speaking territories", "INSIDE"),
        ("MX", "Latin America", "INSIDE"),
        ("CU", "Latin America", "UNSURE"),
        ("BR", "LatAm excl. Brazil", "OUTSIDE"),
        ("Scotland", "UK", "INSIDE"),
        ("GB", "Scotland", "UNSURE"),
        ("CH", "Germany, German-speaking Switzerland", "INSIDE"),
        ("IT", "Italy, Narnia", "INSIDE"),
        ("FR", "Italy, Narnia", "UNSURE"),
        ("PR", "United States and its territories", "UNSURE"),
        ("", "France", "UNSURE"),
        ("FR", "", "UNSURE"),
        ("", "Worldwide", "INSIDE"),
    ],
)
def test_territories(reported, granted, fit):
    assert Vocabulary(GROUPS, {}).reported_fit("territory", reported, granted).fit.name == fit


def test_a_book_may_say_what_an_ambiguous_code_means():
    assert Vocabulary({"NA": ["US", "CA"]}, {}).reported_fit("territory", "US", "NA").fit is Fit.INSIDE
    assert Vocabulary({"NA": ["Namibia"]}, {}).reported_fit("territory", "US", "NA").fit is Fit.OUTSIDE


@pytest.mark.parametrize(
    ("reported", "granted", "fit"),
    [
        ("Pay Television", "Pay-TV, Free-TV", "INSIDE"),
        ("SVOD", "Exclusive VOD rights", "INSIDE"),
        ("SVOD", "Pay TV (non-exclusive)", "OUTSIDE"),
        ("Theatrical", "All media except theatrical", "OUTSIDE"),
        ("AVOD", "All Rights", "INSIDE"),
        ("Streaming", "SVOD", "PARTLY"),
        ("Catch-up", "Free TV", "OUTSIDE"),
        ("Catch-up", "VOD", "UNSURE"),
        ("AVOD", "AVOD/FAST", "INSIDE"),
        ("Holograms", "SVOD", "UNSURE"),
    ],
)
def test_media(reported, granted, fit):
    assert Vocabulary({}, {}).reported_fit("media", reported, granted).fit.name == fit


def test_a_book_may_widen_a_medium():
    assert Vocabulary({}, {"Pay TV": ["Pay TV", "SVOD"]}).reported_fit("media", "SVOD", "Pay-TV").fit is Fit.INSIDE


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


@pytest.mark.parametrize(
    ("territory", "language", "expected"),
    [
        ("GSA", "", "DACH: All"),
        ("UK & Eire", "English", "Ireland, United Kingdom: English"),
        ("Aus/NZ", "All languages", "Australia, New Zealand: All"),
        ("Worldwide excl. US/Canada", "", "Worldwide excl. Canada, United States: All"),
        ("World (ex-US), ", "", "Worldwide excl. United States: All"),
        ("France (incl. Monaco)", "French dub + subs", "France, Monaco: French"),
        ("CEE (Poland, Czech)", "", "Czechia, Poland: All"),
        ("Ex-Yugoslavia & Poland", "", "Former Yugoslavia, Poland: All"),
        ("NO SE DK", "", "Denmark, Norway, Sweden: All"),
        ("Worldwide - US", "N/A", "Worldwide excl. United States: All"),
        ("French-speaking Belgium & Switzerland", "", "Belgium, Switzerland: French"),
        ("China (excl. Hong Kong, Taiwan)", "", "China: All"),
        ("CH, AD", "", "Andorra, Switzerland: All"),
        ("FRA, AND", "", "Andorra, France: All"),
        ("Deutschland, Österreich", "Deutsch", "Austria, Germany: German"),
        ("Austria, German-speaking Switzerland", "", "Austria: All; Switzerland: German"),
        ("Canada (French)", "", "Canada: French"),
        ("French Guiana", "", "French Guiana: All"),
        ("Poland, Canada", "Local dub + sub", "Canada, Poland: Local"),
        ("Canada", "Local", "Canada: English, French"),
        ("Nordics", "All excl. Local", "Nordics: All excl. Local"),
        ("Belgium", "Flemish, FR", "Belgium: Dutch, French"),
        ("Mexico", "Spanish (LatAm)", "Mexico: Spanish"),
        ("Japan only", "All excl. English", "Japan: All excl. English"),
    ],
)
def test_territory_and_language_make_exact_markets(territory, language, expected):
    scope = BUILT_IN.scope("", territory, "SVOD", language)
    assert "; ".join(sorted(map(": ".join, markets_in_words(scope.sure.markets)))) == expected
    assert scope.fringe == ()


@pytest.mark.parametrize(
    ("cell", "sure", "fringe"),
    [
        ("Free TV + 30-day Catch-up", "Free TV, Catch-up", ""),
        ("Free TV incl. catch up (7 days)", "Free TV, Catch-up", ""),
        ("Pay TV (2nd window)", "Pay TV", ""),
        ("Pay 1 & Free TV", "Free TV, Pay TV", ""),
        ("Pay TV (excl), SVOD (non-excl)", "Pay TV, SVOD", ""),
        ("All Rights excl. Airlines & Ships", "All media excl. Airlines, Ships", ""),
        ("Subscription Video on Demand (SVOD)", "SVOD", ""),
        ("EST/TVOD", "TVOD, EST", ""),
        ("Home Entertainment", "DVD/Blu-ray", "TVOD, EST"),
        ("SVOD, Holograms", "SVOD", "All media excl. SVOD"),
        ("Excl. SVOD", "", "All media"),
    ],
)
def test_a_media_cell_has_a_sure_part_and_a_fringe(cell, sure, fringe):
    media = BUILT_IN.media.read(cell)
    assert (media_in_words(media.sure), media_in_words(media.possible & ~media.sure)) == (sure, fringe)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        *[("", "All"), ("N/A", "All"), ("All seasons", "All"), ("2.0", "2"), ("Season One", "1"), ("S01E04", "1")],
        *[("S1–S3", "1-3"), ("Series 1, 3", "1, 3"), ("S1 & S2", "1-2"), ("Seasons 2 to 4", "2-4")],
        *[("S3+", "3+"), ("All excl. S2", "1, 3+"), ("S1 (8 x 52')", "1"), ("2nd season", "2")],
    ],
)
def test_seasons(cell, expected):
    assert seasons_in(cell).sure == seasons_in(cell).possible
    assert seasons_in_words(seasons_in(cell).sure) == expected


@pytest.mark.parametrize("cell", ["Pilot", "2026-03-01", "S3-1", "Season"])
def test_a_season_that_is_not_understood_may_be_any(cell):
    assert (seasons_in(cell).sure, seasons_in_words(seasons_in(cell).possible)) == (0, "All")


def test_a_title_may_name_its_season():
    assert title_and_season("Night Ferry (Series 1, 2)") == ("Night Ferry", "Series 1, 2")
    assert title_key("Night Ferry, The - S2") == title_key("night ferry") != title_key("Night Ferry 2")
    assert party_key("Vidora, Inc.") == party_key("VIDORA") != party_key("Vidora Kids")


def test_any_set_of_countries_reads_back_from_its_words():
    for every in (2, 3, 7, 40):
        for chosen in (markets().countries(list(markets().country)[::every]), markets().countries(["NA", "SA"])):
            assert BUILT_IN.territories.read(countries_in_words(chosen)).sure == markets().in_countries(chosen)


@pytest.mark.parametrize(
    ("named", "use", "notice"),
    [
        (Narrowed(), Fit.INSIDE, Fit.INSIDE),
        (Narrowed(territory="Germany"), Fit.INSIDE, Fit.PARTLY),
        (Narrowed(territory="Europe", media="VOD"), Fit.PARTLY, Fit.INSIDE),
        (Narrowed(season="1, 3"), Fit.INSIDE, Fit.PARTLY),
        (Narrowed(title="Night Ferry S4"), Fit.OUTSIDE, Fit.OUTSIDE),
        (Narrowed(title="Night Fery"), Fit.UNSURE, Fit.UNSURE),
        (Narrowed(title="Day Boat", territory="DE"), Fit.OUTSIDE, Fit.OUTSIDE),
    ],
)
def test_a_use_lies_within_a_grant_and_a_grant_within_a_notice(named, use, notice):
    grant = Licence("A", "Night Ferry", territory="DACH", media="SVOD", season="1-3")
    assert (BUILT_IN.fit(named, grant).fit, BUILT_IN.reach(named, grant).fit) == (use, notice)


def test_a_remark_narrows_only_where_all_of_it_is_understood():
    assert BUILT_IN.narrowing_in("Japan only") == Narrowed(territory="Japan only")
    assert BUILT_IN.narrowing_in("Season 2") == Narrowed(season="Season 2")
    assert BUILT_IN.narrowing_in("Japan, by courier") is None


def test_a_group_may_not_hold_itself():
    with pytest.raises(ValueError, match="contains itself"):
        Vocabulary({"North": ["South"], "South": ["North"]}, {}).territories.read("North")
