"""Running the jobs from the command line, into the history that Dagster's UI shows."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import dagster as dg
from filelock import FileLock
from sqlalchemy.exc import DBAPIError

from rights_assets.assets.events import partition_key
from rights_assets.assets.graph import definitions_for
from rights_assets.assets.position import POSITION_JOB, PositionConfig, position
from rights_assets.assets.quarters import JOB, quarter_partitions
from rights_assets.errors import Unusable
from rights_assets.files import write_whole
from rights_assets.pipeline.desk import Desk
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.store.manifest import quarter_of

_NO_NOISE = {"console": {"config": {"log_level": "CRITICAL"}}}
_PRIVATE = {
    "telemetry": {"enabled": False},
    # The default manager would take over the terminal that shows our progress.
    "compute_logs": {"module": "dagster.core.storage.noop_compute_log_manager", "class": "NoOpComputeLogManager"},
}


def run_recorded(desk: Desk, periods: Sequence[Period], home: Path) -> None:
    """One run for each period, in order."""
    partitions = quarter_partitions(min(quarter_of(periods[0]), Quarter.of(desk.today())), None, forecast=True)
    definitions = definitions_for(desk, partitions, progress=desk.progress)
    try:
        with _history_in(home) as instance:
            for period in periods:
                _run(definitions, instance, period)
    except dg.Failure as failure:
        raise Unusable(failure.description) from None
    except DBAPIError as error:
        raise Unusable(
            f"Dagster's history in {home} cannot be written: {error.orig}. Every stored quarter is whole. "
            "If the disk is not full, the history is damaged: move that folder away, as no answer rests on it."
        ) from None


def _run(definitions: dg.Definitions, instance: dg.DagsterInstance, period: Period) -> None:
    if isinstance(period, Quarter):
        job, config = definitions.resolve_job_def(JOB), dg.RunConfig(loggers=_NO_NOISE)
        job.execute_in_process(config, instance, partition_key(period))
    else:
        config = dg.RunConfig({position.op.name: PositionConfig(as_of=period.label)}, loggers=_NO_NOISE)
        definitions.resolve_job_def(POSITION_JOB).execute_in_process(config, instance)


def _history_in(home: Path) -> dg.DagsterInstance:
    """Where the folder cannot be written, the run goes unrecorded."""
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "opening.lock"):  # two first runs must not both create the tables
            if not (settings := home / "dagster.yaml").exists():
                write_whole(settings, b"telemetry:\n  enabled: false\n")
            return dg.DagsterInstance.local_temp(str(home.resolve()), overrides=_PRIVATE)
    return dg.DagsterInstance.ephemeral(settings={"telemetry": _PRIVATE["telemetry"]})
