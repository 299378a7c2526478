import subprocess
import sys
from datetime import date
from pathlib import Path

import dagster as dg
import pytest

from rights_assets import definitions
from rights_assets.assets.desk import Desk
from rights_assets.assets.graph import JOB, definitions_for
from rights_assets.assets.sensor import QUICK_RETRIES
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.store.places import sample_book
from rights_assets.store.store import Store
from rights_assets_tests.desk import book_of, licence

Q1 = Quarter(2026, 1)


@pytest.fixture
def desk():
    book = book_of(licence("A"), licence("B"))
    (book / "book.toml").write_text('first_quarter = "2026-Q1"')
    return Desk(book, Path("store").resolve(), today=lambda: date(2026, 7, 1))


def materialize(desk, key, instance=None, **options):
    job = definitions_for(desk, Q1).resolve_job_def(JOB)
    return job.execute_in_process(partition_key=key, instance=instance, **options)


def tick(desk, instance):
    defs = definitions_for(desk, Q1)
    return defs.resolve_sensor_def("quarter_ended")(dg.build_sensor_context(instance, definitions=defs))


def test_the_workspace_loads_the_sample_book_with_every_asset_described():
    defs = definitions.defs()
    dg.Definitions.validate_loadable(defs)
    assert definitions.watched_desk().book == sample_book()
    specs = {spec.key.to_user_string(): spec for spec in defs.resolve_all_asset_specs()}
    assert all(spec.description for spec in specs.values())
    assert dg.AssetKey("carried_state") in [dep.asset_key for dep in specs["carried_state"].deps]
    columns = {column.name: column.type for column in specs["watchlist"].metadata["dagster/column_schema"].columns}
    assert (columns["window_close"], columns["value"]) == ("DATE", "DECIMAL")


def test_a_quarter_reports_its_rows_and_checks_and_one_asset_can_be_run_again(desk):
    result = materialize(desk, "2026-01-01")
    assert result.asset_materializations_for_node("watchlist")[0].metadata["dagster/row_count"].value == 2
    assert {"every_row_is_kept", "every_licence_is_answered"} <= {
        check.check_name for check in result.get_asset_check_evaluations() if check.passed
    }
    before = Store(desk.store).manifest
    materialize(desk, "2026-01-01", asset_selection=[dg.AssetKey("watchlist"), dg.AssetKey("stored_quarter")])
    assert Store(desk.store).manifest == before


def test_a_quarter_that_loses_a_row_is_not_stored(desk, monkeypatch):
    from rights_assets.assets import watch

    monkeypatch.setattr(watch, "_WATCHLIST", watch._WATCHLIST + " LIMIT 1")
    with pytest.raises(Unusable, match="2 rows in, 1 out"):
        materialize(desk, "2026-01-01")
    assert Store(desk.store).quarters == []


def test_a_quarter_without_its_predecessor_says_which_to_run(desk):
    with pytest.raises(Unusable, match="Run 2026-Q1 first"):
        materialize(desk, "2026-04-01")


def test_a_backfill_may_reach_a_quarter_before_the_last_is_stored(desk):
    last = dg.AssetKey("stored_quarter")
    rest = [spec.key for spec in definitions_for(desk, Q1).resolve_all_asset_specs() if spec.key != last]
    for selection in (rest, [last]):
        for key in ("2026-01-01", "2026-04-01"):
            materialize(desk, key, asset_selection=selection, tags={"dagster/backfill": "one"})
    backfilled = Store(desk.store).manifest
    materialize(desk, "2026-04-01")
    assert Store(desk.store).manifest == backfilled


def test_the_sensor_catches_up_oldest_first_and_stops_at_the_quarter_under_way(desk):
    instance = dg.DagsterInstance.ephemeral()
    for key in ("2026-01-01", "2026-04-01"):
        assert tick(desk, instance).partition_key == key
        materialize(desk, key, instance)
    assert "Every quarter" in tick(desk, instance).skip_message


def test_the_sensor_retries_a_failed_quarter_and_then_slows_down(desk):
    instance = dg.DagsterInstance.ephemeral()
    (desk.book / "tracker.csv").unlink()
    for _ in range(QUICK_RETRIES):
        request = tick(desk, instance)
        assert (request.partition_key, request.run_key) == ("2026-01-01", None)
        materialize(desk, request.partition_key, instance, raise_on_error=False)
    assert "once an hour" in tick(desk, instance).skip_message


def test_the_commands_runs_are_in_dagsters_history_and_its_book_is_the_one_watched(desk):
    subprocess.run([sys.executable, "-m", "rights_assets", "run", desk.book, "--through", "2026-Q1"], check=True)
    with dg.DagsterInstance.from_config(".rights/dagster") as instance:
        assert [(run.job_name, run.tags["quarter"], run.is_success) for run in instance.get_runs()] == [
            (JOB, "2026-Q1", True)
        ]
        assert not instance.telemetry_enabled
    assert definitions.watched_desk().book == desk.book
