import json
import re
import shutil
from datetime import date
from decimal import Decimal
from pathlib import Path

import duckdb
import pytest

from rights_assets_tests.desk import ask, book_of, contents, licence, ran, rights, watchlist

TITLE = '=HYPERLINK("x"), Côte d\'Or'


@pytest.fixture(scope="module")
def first_store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    book = book_of(licence("007", title=TITLE, value="1250.5", contact="kim@example.com"), folder=folder / "book")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        ran(book, "--through", "2026-Q2", "--store", "store")
    return folder / "store"


@pytest.fixture
def store(first_store):
    """Moved, and to a name that is awkward in SQL and in a glob."""
    return Path(shutil.copytree(first_store, "Kim's rights [2026]")).resolve()


def test_csv_has_iso_dates_empty_cells_no_formula_and_no_contact(store):
    row = watchlist("--store", store)["007"]
    assert (row["window_close"], row["breach_case"], row["value"]) == ("2026-07-15", "", "1250.50")
    assert row["title"] == f"'{TITLE}"
    assert "example.com" not in str(row)


def test_json_is_chosen_by_the_files_ending(store):
    assert rights("export", "--store", store, "-o", "out.json").code == 0
    (row,) = json.loads(Path("out.json").read_text(encoding="utf-8"))
    assert (row["title"], row["value"], row["breach_case"]) == (TITLE, "1250.50", None)


@pytest.mark.parametrize("kind", ["table", "csv", "json"])
def test_no_control_character_is_printed_and_a_whole_number_stays_whole(store, kind):
    sql = "SELECT e'a\\x1b[2Jb\\r' || chr(155) AS \"x\x1b\", ['\x07'], sum(64) n, sum(value) FROM watchlist"
    out = rights("query", sql, "--format", kind, "--store", store).out
    assert re.findall(r"[^\n -~─]", out.replace("\r\n", "\n")) == []
    assert re.findall(r"\b(?:64|1250)[.\d]*", out) == ["64", "1250.50"]


def test_only_a_query_of_the_position_brings_it_up_to_date(store):
    assert ask("SELECT count(*) AS due, 'avails' FROM watchlist", "--store", store) == [("1", "avails")]
    assert not (store / "position").exists()
    assert ask("SELECT as_of FROM position", "--store", store) == [(str(date.today()),)]
    manifest = json.loads((store / "store.json").read_text())
    (store / "store.json").write_text(json.dumps(manifest | {"book": "gone"}))
    outcome = rights("query", "FROM position", "--store", store)
    assert (outcome.code, f"the position of {date.today()}" in outcome.err) == (0, True)


def test_a_quarter_that_is_not_stored_is_named(store):
    assert "It holds 2026-Q2" in rights("export", "--store", store, "--quarter", "2026-Q1").err


def test_any_duckdb_client_reads_typed_columns_after_a_move(store):
    assert ask("SELECT count(*) FROM watchlist", "--store", store) == [("1",)]
    with duckdb.connect(store / "rights.duckdb", read_only=True) as analyst:
        assert analyst.sql("SELECT folder FROM location").fetchall() == [(str(store),)]
        assert analyst.sql("SELECT window_close, value FROM watchlist").fetchall() == [
            (date(2026, 7, 15), Decimal("1250.5"))
        ]


@pytest.mark.parametrize(
    "sql",
    [
        "COPY (SELECT 1) TO 'out.csv'",
        "SELECT 1; SELECT 2",
        "DROP VIEW watchlist",
        "SELECT * FROM 'private.csv'",
        "SELECT * FROM watchlists",
        "SELECT error('late')",
    ],
)
def test_a_query_only_reads_and_only_the_store(store, sql):
    Path("private.csv").write_text("a\n1\n")
    ask("SELECT 1", "--store", store)
    before = contents(".")
    assert rights("query", sql, "--store", store).code == 2
    assert contents(".") == before


def test_a_damaged_file_is_named_with_how_to_rebuild_it(store):
    (path,) = store.glob("quarters/*/watchlist.parquet")
    content = bytearray(path.read_bytes())
    content[100] ^= 1
    path.write_bytes(content)
    for command in (["export"], ["query", "FROM watchlist"]):
        outcome = rights(*command, "--store", store)
        assert (outcome.code, str(path) in outcome.err, "--from 2026-Q2" in outcome.err) == (2, True, True)
    ran(json.loads((store / "store.json").read_text())["book"], "--through", "2026-Q2", "--store", store)
    assert list(watchlist("--store", store)) == ["007"]


def test_a_store_of_a_newer_format_is_refused_untouched(store):
    (store / "store.json").write_text('{"format": 3, "anything": []}')
    before = contents(store)
    for command in (["export"], ["query", "SELECT 1"], ["run"]):
        assert "format 3" in rights(*command, "--store", store).err
    assert contents(store) == before
