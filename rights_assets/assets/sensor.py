"""The sensor: it keeps Dagster's record equal to the store, and starts each quarter that is missing or stale."""

import time
from collections.abc import Sequence

import dagster as dg

from rights_assets.assets import events
from rights_assets.assets.materializing import HOLDING, UNFINISHED, fail_dead_runs
from rights_assets.assets.quarters import JOB
from rights_assets.assets.resources import BookResource, StoreResource, desk_of
from rights_assets.assets.specs import position_specs, quarter_specs
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.store.plan import oldest_due
from rights_assets.store.store import Store
from rights_assets.store.writing import check_ownership, locked

Event = dg.AssetMaterialization | dg.AssetObservation | dg.AssetCheckEvaluation

SECONDS_TO_START = 120  # a run that has not taken the store's lock by then is not waited for
SECONDS_TO_REST = 3600


@dg.sensor(job_name=JOB, minimum_interval_seconds=30, default_status=dg.DefaultSensorStatus.RUNNING)
def quarter_ended(context: dg.SensorEvaluationContext, book: BookResource, store: StoreResource) -> dg.SensorResult:
    """Starts the oldest quarter that has ended and is not stored, or that is stale."""
    desk, instance = desk_of(book, store), context.instance
    try:
        with locked(desk.store, wait=0):
            fail_dead_runs(instance, desk)
            found = check_ownership(desk.store, desk.book)
            quarter = oldest_due(desk.book, found, desk.today())
            if _is_reporting(instance):
                return dg.SensorResult(skip_reason="A run is under way.")
            news = _news(context, found)
    except Unusable as cause:
        return dg.SensorResult(skip_reason=str(cause))
    if quarter is None:
        return dg.SensorResult(skip_reason="Every quarter that has ended is stored.", asset_events=news)
    if reason := _reason_to_wait(instance, quarter):
        return dg.SensorResult(skip_reason=reason, asset_events=news)
    request = dg.RunRequest(partition_key=events.partition_key(quarter), tags={"quarter": quarter.label})
    return dg.SensorResult(run_requests=[request], asset_events=news)


def _is_reporting(instance: dg.DagsterInstance) -> bool:
    """Whether a run has just let go of the store, and may still be telling Dagster what it stored."""
    records = instance.get_run_records(dg.RunsFilter(statuses=UNFINISHED, tags={HOLDING: ""}))
    return any(_age(record) < SECONDS_TO_START for record in records)


def _reason_to_wait(instance: dg.DagsterInstance, quarter: Quarter) -> str | None:
    """A run key could not do this: a failed run uses its key up."""
    latest = instance.get_run_records(dg.RunsFilter(tags={"quarter": quarter.label}), limit=2)
    runs = [record.dagster_run for record in latest]
    if not latest or _age(latest[0]) > SECONDS_TO_REST:
        return None
    if runs[0].status in (dg.DagsterRunStatus.CANCELED, dg.DagsterRunStatus.CANCELING):
        return f"The run of {quarter} was cancelled. It is tried again in an hour, unless you materialize it first."
    if not runs[0].is_finished and _age(latest[0]) < SECONDS_TO_START:
        return f"The run of {quarter} is starting."
    if sum(run.is_failure for run in runs) == 2:
        return f"{quarter} has failed twice in a row, and is now tried once an hour."
    return None


def _age(record: dg.RunRecord) -> float:
    return time.time() - record.update_timestamp.timestamp()


def _news(context: dg.SensorEvaluationContext, store: Store | None) -> list[Event]:
    quarters, position = (store.quarters, store.position) if store else ([], None)
    news: list[Event] = [
        *_corrections(context.instance, quarter_specs(), store, quarters),
        *_corrections(context.instance, position_specs(), store, [position] if position else []),
    ]
    # Any run resets a check, even one that is then cancelled, so staleness is reported again after each.
    latest = [run.run_id for run in context.instance.get_runs(limit=1)]
    if store and store.quarters and (news or (store.manifest.stale() and context.cursor != str(latest))):
        news.append(events.stale_evaluation(store))
        context.update_cursor(str(latest))
    return news


def _corrections(
    instance: dg.DagsterInstance, specs: Sequence[dg.AssetSpec], store: Store | None, periods: Sequence[Period]
) -> list[dg.AssetMaterialization]:
    """The materializations that Dagster lacks, after forgetting any that this store does not hold.

    One history serves every book that is run from a folder, and a command may store a position without Dagster.
    """
    shown = _shown(instance, specs[-1].key)
    keys = {events.partition_key(period) if isinstance(period, Quarter) else None: period for period in periods}
    if shown.keys() - keys.keys():
        instance.wipe_assets([spec.key for spec in specs])  # Dagster cannot forget one partition; the runs' logs stay
        shown = {}
    if store is None:
        return []
    new = [each for key, each in keys.items() if shown.get(key) != (str(store.folder), store.stored(each).folder)]
    return [
        events.materialization_of(spec, store, each)
        for each in new
        for spec in specs
        if events.holds(spec, store, each)
    ]


def _shown(instance: dg.DagsterInstance, asset: dg.AssetKey) -> dict[str | None, tuple[object, ...]]:
    """The store and folder of each partition's latest materialization."""
    shown: dict[str | None, tuple[object, ...]] = {}
    for key in instance.get_materialized_partitions(asset) or [None]:
        wanted = dg.AssetRecordsFilter(asset, asset_partitions=[key] if key else None)
        for record in instance.fetch_materializations(wanted, limit=1).records:
            metadata = record.asset_materialization.metadata if record.asset_materialization else {}
            shown[key] = tuple(metadata[name].value for name in ("store", "folder") if name in metadata)
    return shown
