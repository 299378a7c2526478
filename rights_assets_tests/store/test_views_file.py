from pathlib import Path

import duckdb
import pytest

from rights_assets_tests.desk import ask, book_of, licence, ran

VIEWS = Path("store/rights.duckdb")


def refuse_renames(monkeypatch, name, times):
    """As Windows does while another program has the file open."""
    rename, refusals = Path.replace, iter(range(times))

    def refusing(path, target):
        if Path(target).name == name and next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "replace", refusing)


def seen(sql):
    with duckdb.connect(VIEWS, read_only=True) as analyst:
        return analyst.sql(sql).fetchall()


def test_the_file_has_the_positions_views_and_the_header_that_duckdb_1_reads():
    ran(book_of(licence("A", title="Low Tide")), "--as-of", "2026-07-10", "--store", "store")
    assert seen("SELECT as_of::TEXT, days_left, kind FROM due WHERE days_left < 9") == [("2026-07-10", 5, "RENEW")]
    assert seen("SELECT (SELECT count(*) FROM position), (SELECT count(*) FROM conflicts)") == [(1, 0)]
    assert seen("SELECT DISTINCT as_of::TEXT FROM avails") == [("2026-07-10",)]
    assert int.from_bytes(VIEWS.read_bytes()[12:20], "little") == 64  # the storage version of DuckDB 1.0


def test_a_run_is_stored_while_an_analyst_holds_the_file_and_says_what_to_close(monkeypatch):
    book = book_of(licence("A"))
    ran(book, "--through", "2026-Q1", "--store", "store")
    with pytest.MonkeyPatch.context() as patch:
        refuse_renames(patch, VIEWS.name, 99)
        assert "rights.duckdb is open in another program" in ran(book, "--through", "2026-Q2", "--store", "store").err
        assert ask("SELECT count(*) FROM watchlist") == [("2",)]
    assert seen("SELECT count(*) FROM watchlist") == [(1,)]
    ask("SELECT 1")
    assert seen("SELECT count(*) FROM watchlist") == [(2,)]


def test_a_reader_who_has_the_manifest_open_for_a_moment_does_not_fail_a_run(monkeypatch):
    refuse_renames(monkeypatch, "store.json", 1)
    ran(book_of(licence("A")), "--through", "2026-Q1", "--store", "store")
    assert ask("SELECT quarter FROM quarters") == [("2026-Q1",)]
