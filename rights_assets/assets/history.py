"""Running the graph from the command line, into the history that Dagster's UI shows."""

from collections.abc import Sequence
from pathlib import Path

import dagster as dg
from filelock import FileLock

from rights_assets.rules.quarter import Quarter

BY_COMMAND = "rights/store"  # the tag on a run that `rights run` started
UNFINISHED = [
    dg.DagsterRunStatus.QUEUED,
    dg.DagsterRunStatus.NOT_STARTED,
    dg.DagsterRunStatus.STARTING,
    dg.DagsterRunStatus.STARTED,
]

_NO_NOISE = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
_PRIVATE = {
    "telemetry": {"enabled": False},
    # The default manager would take over the terminal that shows our progress.
    "compute_logs": {"module": "dagster._core.storage.noop_compute_log_manager", "class": "NoOpComputeLogManager"},
}


def run_quarters(job: dg.JobDefinition, quarters: Sequence[Quarter], store: Path, instance: dg.DagsterInstance) -> None:
    """Call it under the store's lock, which proves that any unfinished run of this command on that store is dead."""
    ours = {BY_COMMAND: str(store.resolve())}
    for killed in instance.get_runs(dg.RunsFilter(statuses=UNFINISHED, tags=ours)):
        instance.report_run_failed(killed, "The command was stopped before it finished.")
    for quarter in quarters:
        tags = ours | {"quarter": quarter.label}
        job.execute_in_process(_NO_NOISE, instance, partition_key=str(quarter.first_day), tags=tags)


def history_in(home: Path | None) -> dg.DagsterInstance:
    """Dagster's record of runs in `home`. Without one that can be written, the run goes unrecorded."""
    if home is not None:
        try:
            home.mkdir(parents=True, exist_ok=True)
            with FileLock(home / "opening.lock"):  # two first runs must not both create the tables
                if not (settings := home / "dagster.yaml").exists():
                    settings.write_text("telemetry:\n  enabled: false\n", encoding="utf-8")
                return dg.DagsterInstance.local_temp(str(home.resolve()), overrides=_PRIVATE)
        except OSError:
            pass
    return dg.DagsterInstance.ephemeral(settings={"telemetry": _PRIVATE["telemetry"]})
