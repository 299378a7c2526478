import subprocess
import sys
from pathlib import Path

import dagster as dg

from rights_assets import definitions
from rights_assets.assets.position import POSITION_JOB
from rights_assets.assets.quarters import JOB
from rights_assets.assets.resources import ModelResource
from rights_assets.pipeline import answers
from rights_assets.pipeline.run import run_quarter
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store
from rights_assets_tests.desk import book_of, licence, watchlist

Q1, Q2 = Quarter(2025, 1), Quarter(2025, 2)
BOTH = {"dagster/asset_partition_range_start": "2025-01-01", "dagster/asset_partition_range_end": "2025-04-01"}
WATCHLIST = dg.AssetKey("watchlist")


def materialize(key=None, instance=None, job=JOB, **options):
    found = definitions.defs().resolve_job_def(job)
    return found.execute_in_process(partition_key=key, instance=instance, raise_on_error=False, **options)


def reported(result, key):
    events = (event.materialization for event in result.get_asset_materialization_events())
    return [{name: value.value for name, value in each.metadata.items()} for each in events if each.asset_key == key]


def failed_checks(result):
    return {each.check_name: each.severity for each in result.get_asset_check_evaluations() if not each.passed}


def test_one_selected_asset_stores_its_whole_quarter_where_the_commands_find_it(desk, monkeypatch):
    result = materialize("2025-01-01", asset_selection=[WATCHLIST])
    (told,) = reported(result, WATCHLIST)
    expected = {"book": str(desk.book), "store": str(desk.store), "forecast": False, "dagster/row_count": 2}
    assert expected.items() <= told.items()
    assert reported(result, dg.AssetKey("stored_quarter"))
    monkeypatch.delenv("RIGHTS_STORE")
    assert list(watchlist()) == ["A", "B"]


def test_a_quarter_that_loses_a_row_is_red_and_neither_green_nor_stored(desk, monkeypatch):
    monkeypatch.setattr(answers, "_WATCHLIST", answers._WATCHLIST + " LIMIT 1")
    result = materialize("2025-01-01")
    assert failed_checks(result) == {"every_licence_is_answered": dg.AssetCheckSeverity.ERROR}
    assert (result.success, result.get_asset_materialization_events(), desk.store.exists()) == (False, [], False)


def test_a_missing_predecessor_is_named_as_the_picker_shows_it(desk):
    (failure,) = materialize("2025-04-01").get_step_failure_events()
    assert failure.step_failure_data.user_failure_data.description.endswith(
        "Run 2025-Q1 first. Its partition is 2025-01-01."
    )


def test_a_backfill_is_one_run_and_a_changed_earlier_quarter_is_warned_of(desk):
    result = materialize(tags=BOTH, asset_selection=[WATCHLIST])
    assert Store(desk.store).quarters == [Q1, Q2]
    assert sorted(each["quarter"] for each in reported(result, WATCHLIST)) == ["2025-Q1", "2025-Q2"]
    book_of(licence("A", "2030-01-01"), licence("B", "soon"))
    warned = failed_checks(materialize("2025-01-01"))
    assert warned == dict.fromkeys(("no_quarter_is_stale", "no_row_is_faulty"), dg.AssetCheckSeverity.WARN)


def test_the_position_is_materialized_for_the_books_day(desk):
    run_quarter(desk, Q1)
    result = materialize(job=POSITION_JOB)
    assert [each["as of"] for each in reported(result, dg.AssetKey("due"))] == ["2025-08-01"]
    assert str(Store(desk.store).position) == "2025-08-01"


def test_the_model_resource_changes_only_what_it_is_given(monkeypatch):
    monkeypatch.setenv("RIGHTS_MODEL", "small")
    monkeypatch.setenv("RIGHTS_BASE_URL", "http://127.0.0.1:9/v1")
    chosen = ModelResource(cross_check=True).settings()
    assert (chosen.model, chosen.cross_check, ModelResource(enabled=False).settings()) == ("small", True, None)


def test_where_dagster_has_a_history_the_commands_runs_are_in_it(desk):
    Path(".rights/dagster").mkdir(parents=True)
    (desk.book / "book.toml").unlink()
    done = subprocess.run([sys.executable, "-m", "rights_assets", "run", "--as-of", "2025-05-01"], capture_output=True)
    assert (done.returncode, b"dagster" in done.stderr.lower()) == (0, False)
    with dg.DagsterInstance.from_config(".rights/dagster") as instance:
        runs = [(run.job_name, run.tags.get("quarter"), run.is_success) for run in instance.get_runs()]
        assert runs == [(POSITION_JOB, None, True), (JOB, "2025-Q1", True)]
        assert not instance.telemetry_enabled
