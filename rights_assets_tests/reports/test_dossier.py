from datetime import date

from rights_assets.reports.clause import excerpts
from rights_assets.reports.deal import deal_of
from rights_assets.reports.dossier import dossier_of
from rights_assets.rules.terms import Quote, Reading
from rights_assets_tests.desk import OPTION


def panel(answers, licence_id, title):
    dossier = dossier_of(answers, licence_id)
    return next(each for each in (*dossier.panels, *dossier.audit) if each.title == title).rows


def test_the_clause_is_shown_whole_with_its_words_picked_out(quarter):
    dossier = dossier_of(quarter, "OPEN")
    (excerpt,) = dossier.excerpts
    assert "".join(run.text for run in excerpt.runs) == OPTION
    assert "3 months" in "".join(run.text for run in excerpt.runs if run.fact == "closes")
    assert {term.name: term.value for term in dossier.terms}["Window opens"] == "6 months before"


def test_overlapping_quotes_lose_no_words():
    (excerpt,) = excerpts("abcdef", Reading(quotes=(Quote("closes", 1, 5), Quote("anchor", 3, 4))), None)
    runs = [(run.text, run.fact) for run in excerpt.runs]
    assert runs == [("a", ""), ("bc", "closes"), ("d", "anchor"), ("e", "closes"), ("f", "")]


def test_a_contract_is_cited_by_file_and_page(quarter):
    dossier = dossier_of(quarter, "SIGNED")
    assert {str(excerpt.citation) for excerpt in dossier.excerpts} == {"contracts/signed.txt, page 2"}
    (quoted,) = next(term.quoted for term in dossier.terms if term.fact == "closes")
    assert "four (4) months" in quoted.words
    assert quoted.citation.page == 2


def test_the_arithmetic_shows_each_step_and_a_short_month(quarter):
    assert panel(quarter, "OPEN", "The arithmetic") == [
        ("Expiration date", "From the tracker.", date(2027, 3, 31)),
        (
            "Window opens",
            "6 months before 31 Mar 2027; that month has no day 31, so its last day is taken.",
            date(2026, 9, 30),
        ),
        ("Window closes", "3 months before 31 Mar 2027.", date(2026, 12, 31)),
        ("Term ends", "The expiration date, from the tracker.", date(2027, 3, 31)),
    ]


def test_the_arithmetic_reaches_the_stored_answer_for_every_licence(quarter):
    settled = quarter.fetch("SELECT licence_id, window_close, term_ends_on FROM watchlist WHERE reason = ''")
    assert len(settled) == 12
    for licence_id, closes, ends in settled:
        reached = {name: day for name, _, day in panel(quarter, licence_id, "The arithmetic")}
        assert (reached["Window closes"], reached["Term ends"]) == (closes, ends)


def test_each_instrument_says_what_it_did(quarter):
    effects = {key: panel(quarter, key, "Notices and amendments")[0][3] for key in ("LAPSED", "USED", "MOVED")}
    assert effects == {
        "LAPSED": "Invalid: it was served 5 days after the window closed.",
        "USED": "Valid: it was served in time.",
        "MOVED": "Gives the expiration date as 31 Mar 2028.",
    }


def test_history_and_the_floors_stand_beside_the_answer(quarter):
    history = [row[:2] for row in panel(quarter, "LAPSED", "History")]
    assert history == [("2026-Q2", "Window closing, in term"), ("2026-Q3", "Option lapsed, in term")]
    answers = {row[0]: row[3] for row in panel(quarter, "OPEN", "Other ways of answering")}
    assert answers["The watch"] == "30 Sep 2026 to 31 Dec 2026"
    assert answers["Baseline: a countdown"] == "Up to 31 Mar 2027"


def test_the_baselines_are_only_in_the_auditors_section(quarter):
    dossier = dossier_of(quarter, "OPEN")
    assert "Baseline" in str(dossier.audit)
    assert "Baseline" not in str(dossier.panels)


def test_a_deal_is_whole_whichever_grant_names_it(position):
    deal = deal_of(position, "PACK")
    assert (deal.name, len(deal.lines), len(deal.alike), len(deal.due)) == ("Alder and 3 other titles", 4, 1, 1)
    assert deal_of(position, deal.lines[2].licence_id) == deal
    seasons = deal_of(position, "OVER")
    assert [seasons.which(lines) for lines in seasons.alike] == ["Season 1", "Season 2"]
    assert deal_of(position, "pack") is deal_of(position, "") is None


def test_a_deals_key_terms_never_say_that_there_is_none(position):
    deal = deal_of(position, "OVER")
    assert "Duties after termination" in [each.subject for each in deal.key_terms if each.hits]
    assert deal.terms_not_found.startswith("Not found, though the contract may say it in other words: ")
    assert deal_of(position, "PACK").key_terms == []


def test_a_length_is_counted_from_the_date_that_it_names(position):
    assert panel(position, "LENGTH", "The arithmetic") == [
        ("Delivery date", "From the tracker.", date(2024, 3, 15)),
        ("Commencement date", "On the delivery date, from the tracker.", date(2024, 3, 15)),
        ("Term ends", "The expiration date, 5 years from the commencement date, from the tracker.", date(2029, 3, 14)),
    ]


def test_the_arithmetic_reaches_an_end_that_the_last_run_brought_forward(position):
    steps = [(name, day) for name, _, day in panel(position, "RUNS", "The arithmetic")]
    assert steps == [("Latest end", date(2029, 12, 31)), ("Term ends", date(2026, 3, 3))]


def test_a_rolling_licence_and_an_implied_deadline_explain_themselves(position):
    assert panel(position, "ROLLS", "The arithmetic")[-1] == (
        "Term ends",
        "It runs on until a notice ends it.",
        "No end",
    )
    steps = {name: how for name, how, _ in panel(position, "IMPLIED", "The arithmetic")}
    assert steps["Window closes"] == "The clause states no time, so the term's last day is implied."


def test_a_confirmed_reading_keeps_its_words_picked_out(position):
    dossier = dossier_of(position, "MISSED")
    assert dossier.reader == "Reviewed by R. Reader on 1 Jul 2026."
    assert "60 days" in "".join(run.text for run in dossier.excerpts[0].runs if run.fact == "closes")
    assert dossier_of(position, "IMPLIED").reader.endswith("for every licence with these words.")


def test_a_contract_that_differs_is_shown_with_both_dates_and_its_words(position):
    differs = dossier_of(position, "TYPO").panels[0]
    assert ("Expiration date", date(2027, 10, 31), date(2027, 4, 30)) in differs.rows
    assert ("Deadline", date(2027, 9, 1), date(2027, 3, 1)) in differs.rows
    assert "expires on 30 April 2027" in differs.about
