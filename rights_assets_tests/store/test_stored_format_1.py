"""Stores outlive releases. The files in format-1/ are never written again: if this fails, the code is wrong.

It holds 2026-Q1, which is sealed, and 2026-Q2, each beside its export of the day. DEPARTED left the book between them.
"""

import csv
import shutil
from pathlib import Path

import duckdb
import pytest

from rights_assets.pipeline.steps import TABLES
from rights_assets.reports.formats import Format
from rights_assets.store.store import Store
from rights_assets_tests.desk import ask, contents, ran, rights, watchlist

FIXTURE = Path(__file__).with_name("format-1")
QUARTERS = ("2026-Q1", "2026-Q2")


@pytest.fixture(autouse=True)
def copied(own_folder, monkeypatch):
    shutil.copytree(FIXTURE, ".", dirs_exist_ok=True)
    monkeypatch.setenv("RIGHTS_STORE", "store")


def exported_then(quarter):
    with Path(f"{quarter}.csv").open(encoding="utf-8", newline="") as export:
        return {row["licence_id"]: row for row in csv.DictReader(export)}


def assert_answers_stand(quarter):
    """A later release may add columns."""
    then, now = exported_then(quarter), watchlist("--quarter", quarter)
    assert now.keys() == then.keys()
    assert {key: {name: now[key][name] for name in row} for key, row in then.items()} == then


def test_every_table_is_read_whole_as_records_and_as_a_view():
    store = Store(Path("store"))
    for name in store.stored(store.choose()).tables:
        rows = [store.stored(quarter).tables[name].rows for quarter in store.quarters]
        assert [len(store.read(TABLES[name], quarter)) for quarter in store.quarters] == rows
        assert ask(f"SELECT count(*) FROM {name}") == [(str(sum(rows)),)]
    with duckdb.connect("store/rights.duckdb", read_only=True) as analyst:
        marks = analyst.sql("SELECT quarter, sealed, stale FROM quarters ORDER BY quarter").fetchall()
    assert marks == [("2026-Q1", True, False), ("2026-Q2", False, False)]


def test_columns_added_since_have_their_defaults_at_any_depth():
    added = "SELECT DISTINCT direction, act_by, facts.licence.status, answer.questions"
    assert ask(f"{added} FROM watchlist JOIN carried_state USING (quarter, licence_id)") == [
        ("OUT", "", "EXECUTED", "[]")
    ]


def test_a_position_opens_from_the_last_quarter_and_changes_none_of_its_files():
    before = contents("store/quarters")
    ran("book", "--as-of", "2026-04-15", "--book-moved")
    assert ask("SELECT alerts FROM position WHERE licence_id = 'DEPARTED'", "--as-of", "2026-07-15") == [
        ("MISSING_FROM_BOOK",)
    ]
    assert contents("store/quarters") == before


@pytest.mark.parametrize("quarter", QUARTERS)
def test_each_quarter_is_exported_and_explained_as_it_was(quarter):
    assert_answers_stand(quarter)
    for kind in Format:
        assert rights("export", "--quarter", quarter, "--format", kind, "-o", "out").code == 0
    for key, row in exported_then(quarter).items():
        assert row["title"] in rights("explain", key, "--quarter", quarter).out
    assert "A. Reviewer" in rights("explain", "REVIEWED", "--quarter", quarter).out


def test_the_next_quarter_carries_the_state_honours_the_review_and_extends_the_chain(monkeypatch):
    monkeypatch.setattr("rights_assets.pipeline.readings.grammar_fingerprint", lambda: "a later grammar")
    before = contents("store/quarters")
    ran("book", "--through", "2026-Q3", "--book-moved")

    rows = watchlist()
    assert (rows["FLAGGED"]["stage"], rows["FLAGGED"]["raise_flag"]) == ("WINDOW_CLOSING", "NO")
    assert (rows["DEPARTED"]["alerts"], rows["DEPARTED"]["window_close"]) == ("MISSING_FROM_BOOK", "2028-03-30")
    assert (rows["LAPSED"]["breach_case"], rows["LAPSED"]["last_evidence_on"]) == ("OPEN", "2026-04-30")
    reviewed = [rows["REVIEWED"][name] for name in ("read_by", "window_open", "window_close", "raise_flag")]
    assert reviewed == ["review", "2026-08-31", "2027-01-31", "YES"]
    assert ask("SELECT DISTINCT grammar FROM grammar_readings WHERE quarter = '2026-Q3'") == [("a later grammar",)]
    assert ask("SELECT quarter FROM quarters WHERE stale") == []
    assert before.items() < contents("store/quarters").items()
    for quarter in QUARTERS:
        assert_answers_stand(quarter)

    assert rights("seal", "2026-Q3", "--key", "keys/new.pem").code == 0
    packs = ("store/packs/2026-Q3.pack.json", "--previous", "store/packs/2026-Q2.pack.json")
    assert rights("verify", *packs, "--key", "keys/new.pem.pub").out.startswith("ACCEPTED 2026-Q3")


def test_the_sealed_quarter_verifies_and_cannot_change():
    store = Store(Path("store"))
    verdict = rights("verify", "store/packs/2026-Q1.pack.json", "--key", "key.pub").out
    assert verdict.startswith(f"ACCEPTED 2026-Q1\n  Seal: {store.stored(store.quarters[0]).seal}")
    refusal = rights("run", "book", "--from", "2026-Q1", "--through", "2026-Q1", "--book-moved")
    assert (refusal.code, "2026-Q1 is sealed" in refusal.err) == (2, True)
    assert Store(Path("store")).manifest == store.manifest
