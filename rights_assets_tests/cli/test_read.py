from rights_assets.store.places import sample_book
from rights_assets_tests.desk import OPTION, rights


def test_a_clause_shows_its_terms_their_words_and_given_a_date_its_window():
    assert "Add --expiration DATE" in rights("read", OPTION).out
    out = rights("read", OPTION, "--expiration", "31 Aug 2027").out
    assert "Read as OPTION" in out
    assert "24 months”" in out
    assert "From 2027-02-28 to 2027-05-31." in out


def test_a_referred_clause_says_why_and_has_no_window():
    out = rights("read", OPTION.replace("3 months", "[***] months"), "--expiration", "2027-08-31").out
    assert "Referred to a person" in out
    assert "2027" not in out


def test_a_contract_is_cited_by_page():
    out = rights("read", sample_book() / "contracts" / "LIC-1144.pdf", "--expiration", "2027-04-30").out
    assert "page 2" in out
    assert "From 2026-07-30 to 2026-12-30." in out


def test_a_missing_file_and_an_ambiguous_date_are_refused():
    assert "no file at" in rights("read", "deal.pdf").err
    assert rights("read", OPTION, "--expiration", "03/04/2027").code == 2
