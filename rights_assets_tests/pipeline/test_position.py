from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from rights_assets.errors import Unusable
from rights_assets.pipeline import inputs
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.position import current_position, day_of, run_position, store_if_current
from rights_assets.pipeline.run import run_quarter
from rights_assets.rules.quarter import Day, Quarter
from rights_assets.settings import ModelSettings
from rights_assets.store import tables as t
from rights_assets_tests.desk import book_of, licence, write_table

TODAY = Day(date(2026, 7, 10))


@pytest.fixture
def desk():
    return Desk(book_of(licence("A")), Path("store").resolve(), today=lambda: TODAY.snapshot)


def reused(desk, day):
    names = set()
    store = run_position(desk, day, lambda step, work: work.reused and names.add(step.name))
    return store, names


def test_the_day_is_the_one_asked_for_else_the_setting_else_today(desk):
    assert day_of(desk) == TODAY
    (desk.book / "book.toml").write_text("as_of = 2026-02-03")
    assert (str(day_of(desk)), str(day_of(desk, date(2027, 1, 1)))) == ("2026-02-03", "2027-01-01")


def test_an_empty_store_gains_a_position_that_is_remade_for_any_change_and_only_then(desk, monkeypatch):
    def another_release():
        monkeypatch.setattr(inputs, "_code_digest", lambda: "another")

    store, day = current_position(desk)
    assert (store.quarters, [row.snapshot for row in store.read(t.WATCHLIST, day)]) == ([], [TODAY.snapshot])
    assert store_if_current(desk, Day(date(2026, 7, 11))) is None
    assert store_if_current(replace(desk, model=ModelSettings("any", "http://127.0.0.1:9/v1")), day) is None
    for change in (
        lambda: book_of(licence("A", "2026-10-16")),
        lambda: write_table(desk.book / "activity.csv", [{"licence_id": "A", "date": "2026-07-01"}]),
        (desk.book / "activity.csv").unlink,
        lambda: run_quarter(desk, Quarter(2026, 2)),
        lambda: current_position(desk)[0].path("due", day).unlink(),
        another_release,
    ):
        assert store_if_current(desk, day)
        change()
        assert store_if_current(desk, day) is None
        current_position(desk)
    assert len(list((desk.store / "position").iterdir())) == 2


def test_a_tracker_outside_the_book_is_watched_too(desk):
    live = (desk.book / "tracker.csv").rename("live.csv").resolve()
    (desk.book / "book.toml").write_text(f"tracker = '{live}'")
    current_position(desk)
    write_table(live, [licence("B")])
    store, day = current_position(desk)
    assert [row.licence_id for row in store.read(t.REGISTER, day)] == ["B"]


def test_a_new_day_copies_what_is_unchanged_and_stores_the_same_tables_as_a_fresh_run(desk):
    tomorrow = Day(date(2026, 7, 11))
    first, _ = current_position(desk)
    store, names = reused(desk, tomorrow)
    assert {"corpus", "segmented_sections", "grammar_readings"} <= names
    assert "carried_state" not in names
    fresh, none = reused(replace(desk, store=Path("fresh").resolve()), tomorrow)
    assert (store.stored(tomorrow).tables, none) == (fresh.stored(tomorrow).tables, set())

    store.path("register", tomorrow).write_bytes(b"damaged")
    store, names = reused(desk, tomorrow)
    assert ("corpus" in names, len(store.read(t.REGISTER, tomorrow))) == (False, 1)
    assert first.read(t.REGISTER, TODAY)  # a reader who opened the last position still has its files


def test_an_unusable_book_is_an_error_and_not_yesterdays_answer(desk):
    current_position(desk)
    write_table(desk.book / "tracker.csv", [{"colour": "red"}])
    with pytest.raises(Unusable):
        current_position(desk)


def test_overlapping_readers_and_runs_take_turns(desk):
    quarter = Quarter(2026, 2)
    with ThreadPoolExecutor(4) as pool:
        runs = [pool.submit(run_quarter, desk, quarter) for _ in range(2)]
        readers = [pool.submit(current_position, desk) for _ in range(2)]
    assert [len(run.result().read(t.WATCHLIST, quarter)) for run in runs] == [1, 1]
    assert [reader.result()[1] for reader in readers] == [TODAY, TODAY]
