"""Statements and as-run logs as they come, read where they lie."""

from datetime import date
from pathlib import Path

import pytest
import xlsxwriter

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.position import current_position
from rights_assets.store import tables, usage_tables
from rights_assets.usage.proposals import propose_sources
from rights_assets_tests.usage.desk import read

TRACKER = """licence_id,title,season,licensee,territory,media,commencement_date,expiration_date,runs,clause
D1,Night Ferry,1,Northlight TV Ltd,UK & Eire,Free TV,2024-01-01,2026-03-31,,None
D1,Night Ferry,2,Northlight TV Ltd,UK & Eire,Free TV,2024-01-01,2028-03-31,2,None
"""
AS_RUN = """Broadcaster;Channel;Air Date;Time;Programme;Series;Ep;Country
Northlight TV;North One;2026-04-20;20:00;Night Ferry;1;4;GB
Northlight TV;North One;2026-06-01;20:00;Night Ferry;2;1;GB
Northlight TV;North One;2026-06-01;23:00;Night Ferry;2;2;GB
Northlight TV;North Two;2026-11-09;20:00;Night Ferry;2;1;IE
Northlight TV;North Two;2026-12-09;20:00;Night Ferry;1;1;IE
"""
STATEMENT = "Southwind Ltd - Royalty Statement\nMonth,Title,Streams,Net Revenue (EUR)\n2026-07,Night Ferry,9,1.50\n"
BARE = '[statements.north]\nplatform = "Northlight"\n'


def beside_the_book(**files):
    Path("desk").mkdir()
    for name, text in files.items():
        Path("desk", name).write_text(text)
    return sorted(Path("desk").iterdir())


def test_an_as_run_log_is_matched_counts_runs_and_asks_for_no_statement(tmp_path):
    (book := tmp_path / "book").mkdir()
    (book / "tracker.csv").write_text(TRACKER)
    (book / "book.toml").write_text(propose_sources(book, beside_the_book(**{"As-run 2026.csv": AS_RUN})).settings)
    store, day = current_position(Desk(book, tmp_path / "store"), date(2026, 11, 20))

    matches = store.read(usage_tables.STATEMENT_MATCHES, day)
    assert [each.outcome if each.kind == "PLAY" else each.kind for each in matches] == [
        *("AFTER_TERM", "COVERED", "COVERED", "COVERED", "NOT_DUE")
    ]
    assert store.read(usage_tables.MISSING_STATEMENTS, day) == []
    answers = {each.facts.licence.season: each.answer for each in store.read(tables.CARRIED_STATE, day)}
    assert (answers["1"].breach_case, answers["1"].last_evidence_on) == ("OPEN", date(2026, 4, 20))
    assert (answers["2"].breach_case, answers["2"].runs_used_on) == (None, date(2026, 11, 9))


def test_one_source_is_proposed_for_a_run_of_statements_and_none_for_other_lists():
    files = {
        "SW [eu] Q2 2026.csv": STATEMENT,
        "SW [eu] Q3 2026.csv": STATEMENT,
        "Releases.csv": "Title,Date\nA,2026-01-01",
    }
    proposal = propose_sources(Path(), beside_the_book(**files))
    assert len(proposal.remarks) == 1
    Path("desk/SW [eu] Q4 2026.csv").write_text(STATEMENT.replace("07", "09"))
    found = read({}, proposal.settings)
    assert ({line.platform for line in found.lines}, len(found.files), found.problems) == ({"Southwind Ltd"}, 3, [])


def test_a_pattern_never_claims_the_books_own_tables():
    Path("tracker.csv").write_text(TRACKER)
    found = read({}, BARE + 'files = ["*", "gone.csv"]')
    assert found.files == []
    assert list(map(str, found.problems)) == ["gone.csv: [statements.north] in book.toml names it, but it is not there"]


def test_a_bare_date_beside_money_is_not_taken_for_the_date_of_use():
    (problem,) = read({"north.csv": "Date,Title,Royalty\n2026-08-15,Night Ferry,4.00\n"}, BARE).problems
    assert "[statements.north.columns]" in problem.cause


def test_a_season_is_read_where_the_mapping_leaves_it_out_unless_it_is_a_name():
    mapped = BARE + '[statements.north.columns]\nWhen = "date"\nTitle = "title"'
    lines = read({"north.csv": "When,Title,Series\n2026-07,Night Ferry,2\n2026-07,Pilot,Night Ferry\n"}, mapped).lines
    assert [line.season for line in lines] == ["2", ""]


@pytest.mark.parametrize("footer", ["Total_Rows\t1", "Total Amount\t9.00\tEUR", "Record count: 1", "END OF REPORT"])
def test_a_footer_is_a_total(footer):
    rows = f"Title\tMonth\tCountry\tUnits\nTotal Recall\t2026-07\tGB\t3\n{footer}\n"
    found = read({"north.txt": rows}, BARE)
    assert ([line.kind for line in found.lines], found.problems) == (["PLAY", "TOTAL"], [])


def test_a_workbook_that_was_never_calculated_is_not_read_as_no_plays():
    with xlsxwriter.Workbook("made.xlsx") as workbook:
        tab = workbook.add_worksheet()
        tab.write_row(0, 0, ["Month", "Title", "Plays"])
        tab.write_row(1, 0, ["2026-07", "Night Ferry", "=40+60"])
    found = read({"north.xlsx": Path("made.xlsx").read_bytes()}, BARE)
    assert [line.kind for line in found.lines] == ["UNREADABLE"]
    assert "never calculated" in found.problems[0].cause


def test_an_amounts_header_gives_its_currency():
    (line,) = read({"north.csv": STATEMENT}, BARE).lines
    assert line.currency == "EUR"
