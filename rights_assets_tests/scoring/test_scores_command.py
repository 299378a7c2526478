import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rights_assets.cli.main import app
from rights_assets.errors import Unusable
from rights_assets.scoring import record
from rights_assets.scoring.costs import RateCard, read_rate_card, spending_of
from rights_assets.scoring.side_by_side import spending_table
from rights_assets.scoring.tables import Arm, PageReading
from rights_assets_tests.scoring.books import Q1, run, write_book

TRACKER = "licence_id,expiration_date,clause\nA,2030-01-31,This Licence shall not be renewed.\n"


def scores(store, *options):
    return CliRunner().invoke(app, ["scores", "--store", str(store.folder), *options], catch_exceptions=False)


def cells(output, label):
    return next(line for line in output.splitlines() if line.startswith(label)).removeprefix(label).split()


def test_a_desk_scores_its_own_book():
    gold = [{"licence_id": name, "quarter": "2026-Q1", "stage": "PENDING"} for name in ("A", "Absent")]
    result = scores(run(write_book(tracker_csv=TRACKER, gold_jsonl=[*gold, "oops"]), Q1))
    assert result.exit_code == 0
    assert cells(result.stdout, "stage") == ["1/2", "1/2", "1/2", "0/2", "0/2", "-", "-"]
    assert cells(result.stdout, "anchor") == ["-"] * 7
    assert result.stderr.startswith("gold.jsonl:3: ")


def test_a_book_with_no_key_has_nothing_to_record():
    store = run(write_book(tracker_csv=TRACKER), Q1)
    assert scores(store).stdout.startswith("Nothing is scored")
    with pytest.raises(Unusable, match="Nothing is scored"):
        scores(store, "--record", "baseline.json")


@pytest.fixture
def baseline(kit_store):
    """The store's own record, with a change made to the runs of one floor."""

    def write(change):
        scores(kit_store, "--record", "baseline.json")
        runs = json.loads(Path("baseline.json").read_text())
        change(next(each for each in runs if each["conditions"]["arm"] == "b000"))
        Path("baseline.json").write_text(json.dumps(runs))
        return "baseline.json"

    return write


def one_more_hit(run):
    run["metrics"]["anchor"]["hits"] += 1


def test_a_fall_exits_1_and_is_not_recorded(kit_store, baseline):
    before = Path(baseline(one_more_hit)).read_text()
    result = scores(kit_store, "--against", "baseline.json", "--record", "baseline.json")
    assert result.exit_code == 1
    assert "b000: anchor fell from 41/120 to 40/120" in result.stdout
    assert "b001: no metric has fallen" in result.stdout
    assert Path("baseline.json").read_text() == before


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("corpus", "0", "corpus"),
        ("cadence", "monthly", "cadence"),
        ("stateful", True, "statefulness"),
        ("grader_version", 0, "grader version"),
    ],
)
def test_runs_that_differ_are_not_compared(kit_store, baseline, name, value, words):
    def change(run):
        one_more_hit(run)
        run["conditions"][name] = value

    result = scores(kit_store, "--against", baseline(change))
    assert result.exit_code == 0
    assert f"b000: not compared, as the runs differ in {words} (2026-Q1)\n" in result.stdout


def test_an_arm_that_did_not_run_is_not_a_fall(kit_store, baseline):
    result = scores(kit_store, "--against", baseline(lambda run: run["conditions"].update(arm="full_page")))
    assert (result.exit_code, cells(result.stdout, "  full_page:")[:2]) == (0, ["not", "compared,"])


def test_a_score_from_an_older_grader_is_stale(kit_store, monkeypatch):
    monkeypatch.setattr(record, "GRADER_VERSION", record.GRADER_VERSION + 1)
    output = scores(kit_store).stdout
    assert "watch (stale)" in output
    assert "--from 2026-Q1" in output


@pytest.mark.parametrize("option", ["--against", "--record", "--rates"])
def test_some_other_file_is_refused_and_left_alone(kit_store, option):
    Path("tracker.csv").write_text(TRACKER)
    with pytest.raises(Unusable, match=r"tracker\.csv (was not written by|is not a rate card)"):
        scores(kit_store, option, "tracker.csv")
    assert Path("tracker.csv").read_text() == TRACKER


def test_tokens_latency_and_cost():
    Path("rates.toml").write_text('input_per_million = 2\noutput_per_million = 10.0\ncurrency = "GBP"\n')
    card = read_rate_card(Path("rates.toml"))
    readings = [PageReading("A", tokens_in=1000, tokens_out=100, seconds=float(n)) for n in range(1, 21)]
    spent = {Arm.FULL_PAGE: spending_of([*readings, PageReading("B")]), Arm.FULL_PAGE_STATELESS: spending_of([])}
    table = spending_table(spent, card, licences=500)
    assert cells(table, "readings with a token count") == ["20/21", "0/0"]
    assert (cells(table, "p50 seconds"), cells(table, "p95 seconds")) == (["10.0", "-"], ["19.0", "-"])
    assert cells(table, "cost of a reading (GBP)") == ["0.003000", "-"]
    assert cells(table, "cost of a year, 500 licences (GBP)") == ["6.00", "-"]
    assert "120.00" in spending_table(spent, RateCard(2, 10, licences=10_000), licences=500)
    assert cells(spending_table(spent, None, licences=500), "cost of a reading") == ["-", "-"]
