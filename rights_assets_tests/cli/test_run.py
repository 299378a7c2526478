import csv
import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from rights_assets.rules.answers import Alert, Stage
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store
from rights_assets_tests.desk import ask, book_of, contents, licence, ran, rights, watchlist, write_table


def test_the_sample_book_shows_every_stage_and_alert_and_no_log_noise():
    outcome = ran()
    assert "LIC-1041" in outcome.out
    assert "dagster" not in (outcome.out + outcome.err).lower()
    rows, needs_an_edit = watchlist().values(), {Alert.TRACKER_CHANGED, Alert.CONTRACT_DIFFERS}
    assert {row["stage"] for row in rows} == set(Stage)
    assert {alert for row in rows for alert in row["alerts"].split(";") if alert} >= set(Alert) - needs_an_edit


@pytest.mark.parametrize("name", ["desk-book", "worked-extract"])
def test_the_shared_books_get_their_expected_answers(shared, name):
    expected = list(csv.DictReader((shared / "cases" / name / "expected.csv").open(encoding="utf-8")))
    quarters = sorted({row["quarter"] for row in expected})
    ran(shared / "cases" / name, "--from", quarters[0], "--through", quarters[-1])
    got = {quarter: watchlist("--quarter", quarter) for quarter in quarters}
    assert [{name: got[row["quarter"]][row["licence_id"]][name] for name in row} for row in expected] == expected


def test_faulty_rows_are_listed_and_hold_only_their_own_licence():
    book = book_of(
        *(licence("GOOD"), licence("DATE", "soon"), licence("TWICE"), licence("TWICE"), licence("PROSE")),
        instruments=[
            {"licence_id": "NOBODY", "kind": "RENEWAL_NOTICE", "dated": "2026-01-05"},
            {"licence_id": "PROSE", "dated": "2026-01-05", "text": "The Term is extended by a year."},
        ],
    )
    before = contents(book)
    outcome = ran(book, "--through", "2026-Q1")
    places = ["instruments.csv:2", "instruments.csv:3", "tracker.csv:3", "tracker.csv:4", "tracker.csv:5"]
    assert [line.partition(": ")[0] for line in outcome.err.splitlines() if ".csv:" in line] == places
    assert ask("SELECT file || ':' || row FROM problems") == [(place,) for place in places]
    rows = watchlist()
    assert {key for key, row in rows.items() if row["reason"]} == {"DATE", "TWICE", "PROSE"}
    assert rows["GOOD"]["stage"] == "PENDING"
    assert contents(book) == before


def test_an_unusable_book_leaves_the_store_as_it_was():
    book = book_of(licence("A"))
    ran(book, "--through", "2026-Q1", "--store", "store")
    before = contents("store")
    write_table(book / "tracker.csv", [{"title": "No id", "expiration_date": "2027-01-01"}])
    for store in ("store", "new"):
        outcome = rights("run", book, "--through", "2026-Q2", "--store", store)
        assert (outcome.code, "licence_id" in outcome.err) == (2, True)
    assert contents("store") == before
    assert not Path("new").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run", "nowhere"], "not a folder"),
        (["run", "--through", "2026-05"], "not a quarter"),
        (["run", "--through", Quarter.of(date.today()).next], "has not begun"),
        (["run", "--from", "2026-Q3", "--through", "2026-Q1"], "is after"),
        (["run", "--as-of", "03/04/2026"], "not a day"),
        (["run", "--as-of", "2026-04-03", "--through", "2026-Q1"], "not both"),
        (["export"], "Nothing has been run"),
        (["query", "SELECT 1", "--store", "nowhere"], "no store"),
    ],
)
def test_an_unusable_call_is_one_message(arguments, cause):
    outcome = rights(*arguments)
    assert (outcome.code, cause in outcome.err, outcome.err.count("\n")) == (2, True, 1)


def test_a_store_refuses_another_book_unless_the_book_has_moved():
    book = book_of(licence("A"))
    ran(book, "--through", "2026-Q1", "--store", "store")
    book.rename("moved")
    assert "--book-moved" in rights("run", "moved", "--through", "2026-Q1", "--store", "store").err
    ran("moved", "--through", "2026-Q1", "--store", "store", "--book-moved")
    assert json.loads(Path("store/store.json").read_text())["book"] == str(Path("moved").resolve())


@pytest.mark.parametrize("named", [True, False])
def test_a_renamed_book_is_told_of_its_history_and_can_take_it_along(named):
    book = book_of(licence("A"), licence("B"))
    ran(book, "--through", "2026-Q1")
    (old,) = Path(".rights").glob("book-*")
    book_of(licence("A")).rename("renamed")
    assert f"--store {old} --book-moved" in ran("renamed", "--through", "2026-Q2").err
    ran("renamed", "--through", "2026-Q2", "--book-moved", *["--store", old] * named)
    assert "history" not in ran("renamed", "--through", "2026-Q2").err
    assert "MISSING_FROM_BOOK" in watchlist()["B"]["alerts"]


def test_a_run_ends_on_the_position_unless_it_is_given_a_quarter():
    book = book_of(licence("A"))
    ran(book, "--through", "2026-Q1", "--store", "store")
    assert Store(Path("store")).position is None
    assert "10 Jul 2026" in ran(book, "--as-of", "2026-07-10", "--store", "store").out
    assert list(map(str, Store(Path("store")).periods)) == ["2026-Q1", "2026-Q2", "2026-07-10"]
    assert watchlist()["A"]["quarter"] == "2026-Q2"


def test_a_change_to_an_earlier_quarter_makes_the_later_ones_stale_until_they_are_run():
    book = book_of(licence("A"), licence("B"))
    ran(book, "--from", "2026-Q1", "--through", "2026-Q2")
    book_of(licence("A", "2030-01-01"))
    assert "--from 2026-Q2" in ran(book, "--through", "2026-Q1").err
    assert ask("SELECT quarter FROM quarters WHERE stale") == [("2026-Q2",)]
    assert watchlist()["A"]["term_ends_on"] == "2026-10-15"
    ran(book, "--through", "2026-Q2")
    assert ask("SELECT quarter FROM quarters WHERE stale") == []


def test_a_licence_that_leaves_the_book_stays_until_it_is_retired():
    book = book_of(licence("A"), licence("B"))
    ran(book, "--through", "2026-Q1")
    book_of(licence("A"), instruments=[{"licence_id": "B", "kind": "RETIRED", "dated": "2026-08-01"}])
    assert ran(book, "--through", "2026-Q3").err.count(".csv:") == 0
    missing = watchlist("--quarter", "2026-Q2")["B"]
    assert (missing["alerts"], missing["window_close"]) == ("MISSING_FROM_BOOK", "2026-07-15")
    assert list(watchlist()) == ["A"]


def test_reading_commands_do_not_import_dagster():
    ran(book_of(licence("A")), "--through", "2026-Q1")
    for command in ("--help", "export", "due"):
        call = [sys.executable, "-X", "importtime", "-m", "rights_assets", command]
        imported = subprocess.run(call, capture_output=True, text=True, check=True).stderr
        assert "typer" in imported
        assert "dagster" not in imported
