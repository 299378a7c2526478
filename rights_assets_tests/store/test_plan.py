from datetime import date
from pathlib import Path

import pytest

from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.store.manifest import FORMAT, STATE_TABLE, Manifest, StoredFile, StoredPeriod, write_manifest
from rights_assets.store.plan import oldest_due, quarters_to_run, require_predecessor
from rights_assets.store.store import Store

TODAY = date(2026, 11, 5)
BOOK = Path()


def q(number):
    return number and Quarter(2026, number)


def store_of(*numbers, forecast=0, sealed=0):
    tables = {STATE_TABLE: StoredFile("", 0)}
    quarters = {str(q(n)): StoredPeriod("", tables, "", n == forecast, seal="x" * (n == sealed)) for n in numbers}
    write_manifest(Path("store"), Manifest(FORMAT, "book", quarters))
    return Store(Path("store"))


@pytest.mark.parametrize(
    ("settings", "stored", "start", "through", "expected"),
    [
        ("", (), None, None, [3]),
        ('first_quarter = "2026-Q1"', (), None, None, [1, 2, 3]),
        ('first_quarter = "2026-Q1"', (), 2, None, [2, 3]),
        ('last_quarter = "2026-Q2"', (), None, None, [2]),
        ("", (1,), None, 4, [2, 3, 4]),
        ("", (1, 2, 3), None, None, [3]),
        ("", (1, 2, 3), 2, None, [2, 3]),
        ("", (1,), 3, 3, [2, 3]),
    ],
)
def test_a_run_takes_what_the_store_lacks_and_its_last_quarter_afresh(settings, stored, start, through, expected):
    Path("book.toml").write_text(settings)
    assert quarters_to_run(BOOK, store_of(*stored), q(start), q(through), TODAY, TODAY) == list(map(q, expected))


def test_a_run_that_ends_on_a_day_takes_only_quarters_that_ended_before_it():
    may = date(2026, 5, 20)
    assert quarters_to_run(BOOK, None, None, None, TODAY, may) == [q(1)]
    assert quarters_to_run(BOOK, store_of(3), None, None, TODAY, may) == []
    Path("book.toml").write_text('first_quarter = "2026-Q4"')
    assert quarters_to_run(BOOK, None, None, None, TODAY, TODAY) == []


def test_the_quarter_read_by_default_is_a_forecast_only_where_none_has_ended():
    assert (store_of(2, 3, forecast=3).choose(), store_of(3, forecast=3).choose()) == (q(2), q(3))


def test_a_forecast_is_run_again_once_its_quarter_has_ended():
    store = store_of(1, 2, forecast=2)
    assert quarters_to_run(BOOK, store, None, None, TODAY, TODAY) == [q(2), q(3)]
    assert oldest_due(BOOK, store, TODAY) == q(2)
    assert oldest_due(BOOK, store, date(2026, 6, 30)) is None


def test_a_sealed_quarter_is_not_run_afresh():
    assert quarters_to_run(BOOK, store_of(3, sealed=3), None, None, TODAY, TODAY) == []


def test_a_missing_predecessor_says_which_quarter_to_run():
    with pytest.raises(Unusable, match="Run 2026-Q2 first"):
        require_predecessor(BOOK, store_of(1), q(4), None)
    Path("book.toml").write_text('first_quarter = "2026-Q1"')
    with pytest.raises(Unusable, match="Run 2026-Q1 first"):
        require_predecessor(BOOK, store_of(), q(3), None)
