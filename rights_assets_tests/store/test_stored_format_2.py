"""Stores outlive releases. The files in format-2/ are never written again: if this fails, the code is wrong.

It holds 2026-Q1 and the position for 15 May 2026, each beside its export of the day. The end of EDITED was retyped
between them.
"""

import csv
import shutil
from pathlib import Path

import pytest

from rights_assets.pipeline.steps import TABLES
from rights_assets.store.store import Store
from rights_assets.store.views import analysts_views, query
from rights_assets_tests.desk import ask, contents, ran, rights, watchlist

FIXTURE = Path(__file__).with_name("format-2")
DAY = "2026-05-15"


@pytest.fixture(autouse=True)
def store(own_folder, monkeypatch):
    shutil.copytree(FIXTURE, ".", dirs_exist_ok=True)
    monkeypatch.setenv("RIGHTS_STORE", "store")
    return Store(Path("store"))


def stored(store, sql):
    """Not through a command, which would first make the position again."""
    with query(store, sql) as rows:
        return rows.fetchall()


def exported_then(period):
    with Path(f"{period}.csv").open(encoding="utf-8", newline="") as export:
        return {row["licence_id"]: row for row in csv.DictReader(export)}


def test_every_table_is_read_whole_as_records_and_as_a_view(store):
    assert list(map(str, store.periods)) == ["2026-Q1", DAY]
    for period in store.periods:
        for name, file in store.stored(period).tables.items():
            assert len(store.read(TABLES[name], period)) == file.rows
    for view, (name, (period,)) in analysts_views(store).items():
        assert len(stored(store, f"FROM {view}")) == store.stored(period).tables[name].rows


def test_the_quarter_is_exported_and_explained_as_it_was():
    """A later release may add columns."""
    then, now = exported_then("2026-Q1"), watchlist("--quarter", "2026-Q1")
    assert now.keys() == then.keys()
    for key, row in then.items():
        assert row.items() <= now[key].items()
        assert row["title"] in rights("explain", key, "--quarter", "2026-Q1").out


def test_the_position_shows_what_it_did(store):
    then = {(key, row["stage"], row["rationale"]) for key, row in exported_then(DAY).items()}
    assert set(stored(store, "SELECT licence_id, stage, rationale FROM position")) == then


def test_a_new_day_remembers_the_position_and_changes_no_quarter():
    before = contents("store/quarters")
    ran("book", "--as-of", "2026-05-20", "--book-moved")
    later = "--as-of", "2026-05-20"
    conflicts = "SELECT deal_id, other_deal_id, first_seen_on FROM conflicts WHERE kind = 'DOUBLE_SALE'"
    assert ask(conflicts, *later) == [("DEAL", "SOLD-TWICE", DAY)]
    assert watchlist(*later)["EDITED"]["alerts"] == "TRACKER_CHANGED"
    assert before.items() <= contents("store/quarters").items()


def test_the_next_quarter_carries_the_state():
    ran("book", "--through", "2026-Q2", "--book-moved")
    rows = watchlist("--quarter", "2026-Q2")
    assert rows["EDITED"]["alerts"] == "TRACKER_CHANGED"
    assert (rows["LAPSED"]["breach_case"], rows["LAPSED"]["first_evidence_on"]) == ("OPEN", "2026-03-14")
    assert ask("SELECT quarter FROM quarters WHERE stale") == []
