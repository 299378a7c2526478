"""Running the graph from the command line, into the history that Dagster's UI shows."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import dagster as dg
from filelock import FileLock
from sqlalchemy import Engine, event
from sqlalchemy.exc import DBAPIError

from rights_assets.errors import Unusable
from rights_assets.files import write_whole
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


@contextmanager
def history_in(home: Path | None) -> Iterator[dg.DagsterInstance]:
    """Dagster's record of runs in `home`. Without a folder that can be written, the run goes unrecorded."""
    try:
        with _databases_kept_open(), _opened(home) as instance:
            yield instance
    except DBAPIError as error:
        raise Unusable(
            f"Dagster's history in {home} cannot be written: {error.orig}. Every stored quarter is whole. "
            "If the disk is not full, the history is damaged: move that folder away, as no answer rests on it."
        ) from None


def _opened(home: Path | None) -> dg.DagsterInstance:
    if home is not None:
        try:
            home.mkdir(parents=True, exist_ok=True)
            with FileLock(home / "opening.lock"):  # two first runs must not both create the tables
                if not (settings := home / "dagster.yaml").exists():
                    write_whole(settings, b"telemetry:\n  enabled: false\n")
                return dg.DagsterInstance.local_temp(str(home.resolve()), overrides=_PRIVATE)
        except OSError:
            pass
    return dg.DagsterInstance.ephemeral(settings={"telemetry": _PRIVATE["telemetry"]})


@contextmanager
def _databases_kept_open() -> Iterator[None]:
    """Dagster connects 500 times a quarter, and SQLite waits for the disk whenever its last connection closes."""
    kept: dict[str, sqlite3.Connection] = {}

    def keep(connection: object, _: object) -> None:
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA synchronous = NORMAL")  # a power cut may lose the last events, and no more
            file = connection.execute("PRAGMA database_list").fetchone()[2]
            if file and file not in kept and connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                kept[file] = sqlite3.connect(file, check_same_thread=False)
                kept[file].execute("PRAGMA schema_version").fetchall()  # a file is not opened until it is read

    event.listen(Engine, "connect", keep)
    try:
        yield
    finally:
        event.remove(Engine, "connect", keep)
        for connection in kept.values():
            connection.close()
