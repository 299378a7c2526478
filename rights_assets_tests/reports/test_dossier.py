from datetime import date

from rights_assets.reports.clause import excerpts
from rights_assets.reports.dossier import dossier_of
from rights_assets.rules.terms import Quote, Reading
from rights_assets_tests.desk import OPTION


def panel(edition, licence_id, title):
    return next(each for each in dossier_of(edition, licence_id).panels if each.title == title).rows


def test_the_clause_is_shown_whole_with_its_words_picked_out(edition):
    dossier = dossier_of(edition, "OPEN")
    (excerpt,) = dossier.excerpts
    assert "".join(run.text for run in excerpt.runs) == OPTION
    assert "3 months" in "".join(run.text for run in excerpt.runs if run.fact == "closes")
    assert {term.name: term.value for term in dossier.terms}["Window opens"] == "6 months before"


def test_overlapping_quotes_lose_no_words():
    (excerpt,) = excerpts("abcdef", Reading(quotes=(Quote("closes", 1, 5), Quote("anchor", 3, 4))), None)
    runs = [(run.text, run.fact) for run in excerpt.runs]
    assert runs == [("a", ""), ("bc", "closes"), ("d", "anchor"), ("e", "closes"), ("f", "")]


def test_a_contract_is_cited_by_file_and_page(edition):
    dossier = dossier_of(edition, "SIGNED")
    assert {excerpt.citation for excerpt in dossier.excerpts} == {"contracts/signed.txt, page 2"}
    (quoted,) = next(term.quoted for term in dossier.terms if term.fact == "closes")
    assert "four (4) months" in quoted
    assert quoted.endswith("(page 2)")


def test_the_arithmetic_shows_each_step_and_a_short_month(edition):
    assert panel(edition, "OPEN", "The arithmetic") == [
        ("Expiration date", "From the register.", date(2027, 3, 31)),
        (
            "Window opens",
            "6 months before 31 Mar 2027; that month has no day 31, so its last day is taken.",
            date(2026, 9, 30),
        ),
        ("Window closes", "3 months before 31 Mar 2027.", date(2026, 12, 31)),
        ("Term ends", "The expiration date, from the register.", date(2027, 3, 31)),
    ]


def test_the_arithmetic_reaches_the_stored_answer_for_every_licence(edition):
    settled = edition.fetch("SELECT licence_id, window_close, term_ends_on FROM watchlist WHERE reason = ''")
    assert len(settled) == 12
    for licence_id, closes, ends in settled:
        reached = {name: day for name, _, day in panel(edition, licence_id, "The arithmetic")}
        assert (reached["Window closes"], reached["Term ends"]) == (closes, ends)


def test_each_instrument_says_what_it_did(edition):
    effects = {key: panel(edition, key, "Instruments")[0][3] for key in ("LAPSED", "USED", "MOVED")}
    assert effects == {
        "LAPSED": "Invalid: it was served 5 days after the window closed.",
        "USED": "Valid: it was served in time.",
        "MOVED": "Gives the expiration date as 31 Mar 2028.",
    }


def test_history_and_the_floors_stand_beside_the_answer(edition):
    history = [row[:2] for row in panel(edition, "LAPSED", "History")]
    assert history == [("2026-Q2", "Window closing, in term"), ("2026-Q3", "Option lapsed, in term")]
    answers = {row[0]: row[3] for row in panel(edition, "OPEN", "Other ways of answering")}
    assert answers["The watch"] == "30 Sep 2026 to 31 Dec 2026"
    assert answers["Floor b000: countdown"] == "Up to 31 Mar 2027"
