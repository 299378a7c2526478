from dataclasses import replace

import dagster as dg
import pytest

from rights_assets import definitions
from rights_assets.assets import sensor
from rights_assets.assets.materializing import HOLDING
from rights_assets.assets.quarters import JOB
from rights_assets.pipeline.position import current_position
from rights_assets.pipeline.run import run_quarter
from rights_assets.rules.quarter import Quarter
from rights_assets_tests.desk import book_of, licence

Q1, Q2 = Quarter(2025, 1), Quarter(2025, 2)
Status = dg.DagsterRunStatus


def tick(instance):
    """As the daemon does it: the sensor's events are recorded."""
    defs = definitions.defs()
    context = dg.build_sensor_context(instance, definitions=defs, resources=defs.resources)
    result = defs.resolve_sensor_def("quarter_ended")(context)
    for event in result.asset_events:
        instance.report_runless_asset_event(event)
    return result


def requested(instance):
    return [request.partition_key for request in tick(instance).run_requests or []]


def add_run(instance, status, job=JOB, **tags):
    return instance.add_run(dg.DagsterRun(job, status=status, tags={"quarter": "2025-Q1", **tags}))


def green(instance):
    return instance.get_materialized_partitions(dg.AssetKey("watchlist"))


def test_it_catches_up_oldest_first_rests_and_then_rebuilds_a_stale_quarter(desk, instance):
    for quarter in (Q1, Q2):
        assert requested(instance) == [str(quarter.first_day)]
        run_quarter(desk, quarter)
    assert requested(instance) == []
    book_of(licence("A", "2030-01-01"))
    run_quarter(desk, Q1)
    result = tick(instance)
    assert [request.partition_key for request in result.run_requests] == ["2025-04-01"]
    assert (result.asset_events[-1].check_name, result.asset_events[-1].passed) == ("no_quarter_is_stale", False)


def test_dagster_shows_what_this_store_holds_and_nothing_of_another(desk, instance, monkeypatch):
    run_quarter(desk, Q1), run_quarter(desk, Q2), current_position(desk)
    assert tick(instance).asset_events
    assert (green(instance), tick(instance).asset_events) == ({"2025-01-01", "2025-04-01"}, [])
    assert instance.get_latest_materialization_event(dg.AssetKey("position"))

    other = replace(desk, book=book_of(licence("C"), folder="other"), store=desk.store.with_name("other-store"))
    run_quarter(other, Q1)
    monkeypatch.setenv("RIGHTS_BOOK", str(other.book))
    monkeypatch.setenv("RIGHTS_STORE", str(other.store))
    tick(instance)
    assert green(instance) == {"2025-01-01"}
    assert instance.get_latest_materialization_event(dg.AssetKey("position")) is None


def test_a_run_that_died_is_marked_failed_and_blocks_nothing(desk, instance):
    dead = add_run(instance, Status.STARTED, **{HOLDING: str(desk.store)})
    instance.add_run(dg.DagsterRun("another_job", status=Status.STARTED))
    assert requested(instance) == ["2025-01-01"]
    assert instance.get_run_by_id(dead.run_id).is_failure


@pytest.mark.parametrize(
    ("statuses", "reason"),
    [([Status.CANCELED], "cancelled"), ([Status.FAILURE] * 2, "failed twice"), ([Status.STARTED], "is starting")],
)
def test_it_waits_for_a_while_and_never_for_ever(desk, instance, monkeypatch, statuses, reason):
    for status in statuses:
        add_run(instance, status)
    assert reason in tick(instance).skip_reason.skip_message
    monkeypatch.setattr(sensor, "_age", lambda record: sensor.SECONDS_TO_REST + 1)
    assert requested(instance) == ["2025-01-01"]
