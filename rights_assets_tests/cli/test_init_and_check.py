from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from rights_assets.book.settings import load_settings
from rights_assets.cli.check import check
from rights_assets.cli.init import init
from rights_assets.errors import Unusable
from rights_assets_tests.book.books import EXTRACT, TRACKER, load, workbook, write

app = typer.Typer()
app.command()(init)
app.command()(check)


def rights(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_a_new_book_has_no_problems():
    rights("init", "book")
    result = rights("check", "book")
    assert (result.exit_code, result.output) == (0, "1 licence: 0 errors, 0 warnings.\nNext: rights run book\n")
    assert load_settings(Path("book")).last_day_licensed


def test_nothing_is_overwritten():
    write({"tracker.csv": TRACKER})
    with pytest.raises(Unusable, match=r"already has tracker\.csv"):
        rights("init", "book")
    assert [path.read_text() for path in Path("book").iterdir()] == [TRACKER]


def test_starting_from_a_workbook_shows_and_saves_the_mapping():
    data = workbook({"EMEA": [["Our deals"], ["Deal #", "License End", 'Size "XL"'], [7, "30-Jun-27", "x"]]})
    Path("theirs.xlsx").write_bytes(data)
    lines = [" ".join(line.split()) for line in rights("init", "book", "--from", "theirs.xlsx").output.splitlines()]
    assert {"Deal # licence_id", "License End expiration_date", 'Size "XL" (not read)'} <= set(lines)
    assert load_settings(Path("book")).columns == {"Deal #": "licence_id", "License End": "expiration_date"}
    assert Path("book/tracker.xlsx").read_bytes() == data
    assert str(load({}).licences[0].expiration_date) == "2027-06-30"


def test_starting_does_not_answer_a_question_for_the_desk():
    Path("theirs.csv").write_text("id,Expiry,End Date\n1,,\n")
    assert 'both "Expiry" and "End Date"' in rights("init", "book", "--from", "theirs.csv").output
    with pytest.raises(Unusable, match='both "Expiry" and "End Date"'):
        rights("check", "book")


def test_an_unusable_source_leaves_no_folder():
    with pytest.raises(Unusable, match="does not exist"):
        rights("init", "book", "--from", "theirs.xlsx")
    assert not Path("book").exists()


def test_check_lists_every_problem_with_its_place_and_stores_nothing():
    rows = [["id", "Expiry", "clause"], ["L1", "2027", "Renewal is as set out in Schedule 9."]]
    write({"tracker.xlsx": workbook({"EMEA": rows}), "activity.csv": "id,date\nL9,2026-01-01\n"})
    before = sorted(Path().rglob("*"))
    result = rights("check", "book")
    stray, fault, total, referred, *_ = result.output.splitlines()
    assert stray.startswith("warning activity.csv:2: unknown licence 'L9'")
    assert fault.startswith("error   tracker.xlsx[EMEA]:2: Expiry '2027'") and "column Expiry, licence L1" in fault
    assert (total, result.exit_code) == ("1 licence: 1 error, 1 warning.", 1)
    assert "clause of 1 licence" in referred
    assert sorted(Path().rglob("*")) == before


def test_check_covers_every_quarters_extracts():
    earlier = EXTRACT.replace("2026-06-30", "2026-03-31").replace("2020-10-30", "soon")
    write({"corpus/1.txt": earlier, "corpus/2.txt": EXTRACT})
    assert rights("check", "book").output.startswith("error   corpus/1.txt:18: Delivery date 'soon'")


def test_a_live_tracker_is_read_in_place_with_its_tabs_and_questions_saved():
    deals = [["Deal #", "Title", "Expiry"], ["D1", "Amber", "03/04/2027"]]
    tabs = {"Deals": deals, "Log": [["Deal #", "Type", "Received"], ["D1", "Renewal", "2026-01-05"]], "Key": [["Red"]]}
    drive = write({"Master.xlsx": workbook(tabs), "Signed contracts/D1.pdf": ""}, Path("drive"))
    output = rights("init", "book", "--tracker", "drive/Master.xlsx").output
    settings, saved = load_settings(Path("book")), Path("book/book.toml").read_text()
    assert (settings.sheets, settings.instrument_sheets, settings.blank_clause) == (["Deals"], ["Log"], "refer")
    for question in ("No column holds the renewal clause", "Is 03/04/2027 day first?"):
        assert question in output and f"# To settle: {question}" in saved
    write({"Master.xlsx": workbook(tabs | {"Deals": [*deals, ["D2", "Birch", "2030-01-01"]]})}, drive)
    book = load({})
    assert (len(book.licences), len(book.instruments)) == (2, 1)
    assert Path(book.licences[0].contract_file) == (drive / "Signed contracts/D1.pdf").resolve()


def test_from_says_that_it_copies():
    Path("theirs.csv").write_text(TRACKER)
    assert "a copy of theirs.csv" in rights("init", "book", "--from", "theirs.csv").output


def test_a_log_of_plays_beside_the_tracker_is_proposed_and_then_read():
    write({"Deals.csv": TRACKER, "Aired May.csv": "Channel,TX Date,Title\nOne,2026-05-01,Harbour\n"}, Path("drive"))
    assert "Aired May.csv will be matched" in rights("init", "book", "--tracker", "drive/Deals.csv").output
    assert "2 licences: 0 errors, 0 warnings." in rights("check", "book").output


def test_a_book_drafted_from_agreements_loads():
    write({"K-12 Reef.txt": "1. Term. The Term is five years. This licence shall not be renewed.\n"}, Path("signed"))
    assert "a row for each agreement (1)" in rights("init", "book", "--contracts", "signed").output
    assert [licence.licence_id for licence in load({}).licences] == ["K-12"]


def test_a_book_has_one_source():
    with pytest.raises(Unusable, match="only one of"):
        rights("init", "book", "--contracts", "signed", "--tracker", "a.csv")


def test_init_on_a_folder_with_settings_keeps_them_and_adds_the_tracker():
    Path("desk").mkdir()
    Path("desk/Deals.csv").write_text("Deal No,End Date\nA,2030-01-31\n")
    Path("desk/book.toml").write_text("lead_days = 30\n[columns]\n")
    for _ in range(2):
        assert rights("init", "desk", "--tracker", "desk/Deals.csv").exit_code == 0
        assert Path("desk/book.toml").read_text() == 'tracker = "Deals.csv"\nlead_days = 30\n[columns]\n'
    Path("Other.csv").write_text("Deal No,End Date\nB,2030-01-31\n")
    with pytest.raises(Unusable, match=r"already reads Deals\.csv"):
        rights("init", "desk", "--tracker", "Other.csv")
