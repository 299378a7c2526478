"""Starting each quarter once it has ended."""

import time

import dagster as dg
from dagster._core.execution.backfill import BulkActionStatus

from rights_assets.assets.history import BY_COMMAND, UNFINISHED
from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.store.plan import oldest_missing
from rights_assets.store.writing import check_ownership, locked

QUICK_RETRIES = 3
SLOW_RETRY_SECONDS = 3600


def quarter_ended(desk: Desk, job_name: str) -> dg.SensorDefinition:
    @dg.sensor(
        name="quarter_ended",
        job_name=job_name,
        minimum_interval_seconds=30,
        default_status=dg.DefaultSensorStatus.RUNNING,
        description="Starts the oldest quarter that has ended and is not stored, and tries a failed one again.",
    )
    def sensor(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        # The store says what is missing. A run key could not: a failed run uses its key up.
        try:
            with locked(desk.store):
                quarter = oldest_missing(desk.book, check_ownership(desk.store, desk.book), desk.today())
        except Unusable as cause:
            return dg.SkipReason(str(cause))
        if quarter is None:
            return dg.SkipReason("Every quarter that has ended is stored.")
        if _is_busy(context.instance):
            return dg.SkipReason(f"{quarter} waits for the run under way.")
        if _keeps_failing(context.instance, str(quarter.first_day)):
            return dg.SkipReason(f"{quarter} has failed {QUICK_RETRIES} times in a row, and is now tried once an hour.")
        return dg.RunRequest(partition_key=str(quarter.first_day), tags={"quarter": quarter.label})

    return sensor


def _is_busy(instance: dg.DagsterInstance) -> bool:
    """A live `rights run` holds the store's lock, so any of its runs that is still unfinished was killed."""
    running = any(BY_COMMAND not in run.tags for run in instance.get_runs(dg.RunsFilter(statuses=UNFINISHED)))
    return running or bool(instance.get_backfills(status=BulkActionStatus.REQUESTED))


def _keeps_failing(instance: dg.DagsterInstance, partition: str) -> bool:
    latest = instance.get_run_records(dg.RunsFilter(tags={"dagster/partition": partition}), limit=QUICK_RETRIES)
    if sum(record.dagster_run.is_failure for record in latest) < QUICK_RETRIES:
        return False
    return time.time() - (latest[0].end_time or 0) < SLOW_RETRY_SECONDS
