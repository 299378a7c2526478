"""Time whole `rights` commands on a generated book, beside yardstick.py.

    python -m evals.speed [--licences 100000] [--dagster] [--record]

One clause in ten is distinct, each licence has five entries in the log, and one in five has an amendment. It needs
Linux, for each process's peak memory.
"""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

import typer

EVALS = Path(__file__).resolve().parent
RIGHTS = (sys.executable, "-m", "rights_assets")
DATES = ("delivery_date", "commencement_date", "mg_deadline", "expiration_date")


def write_book(book: Path, size: int) -> None:
    chance = random.Random(size)
    files = sorted((EVALS / "clauses").glob("*.jsonl"))
    forms = [json.loads(line)["text"] for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    clauses = [f"{chance.choice(forms)} Form number {number} applies." for number in range(size // 10 + 1)]
    tracker, amendments, log = [], [], []
    for number in range(size):
        key, begins = f"G{number}", date(2020, 1, 1) + timedelta(chance.randint(0, 2000))
        ends = begins + timedelta(chance.randint(3 * 365, 8 * 365))
        dates = begins - timedelta(45), begins, begins + timedelta(365), ends
        tracker.append((key, f"Programme {number}", *dates, "COMPLETE", chance.choice(clauses)))
        if chance.random() < 0.2:
            amendments.append((key, "AMENDMENT", date(2026, 2, 16), "expiration_date", ends + timedelta(365)))
        log += [(key, date(2026, 6, 30) - timedelta(chance.randint(0, 180)), "Telecast") for _ in range(5)]
    book.mkdir()
    write_table(book / "tracker.csv", ("licence_id", "title", *DATES, "feed_coverage", "clause"), tracker)
    write_table(book / "instruments.csv", ("licence_id", "kind", "dated", "field", "new_date"), amendments)
    write_table(book / "activity.csv", ("licence_id", "date", "description"), log)


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows([header, *rows])


def measured(command: Sequence[object], folder: Path) -> dict[str, float]:
    """Seconds by the clock, seconds of processor time in all its processes, and its largest process's memory."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("RIGHTS_", "DAGSTER_HOME"))}
    started = time.monotonic()
    with subprocess.Popen(list(map(str, command)), cwd=folder, env=clean, stdout=subprocess.DEVNULL) as process:
        _, failed, used = os.wait4(process.pid, 0)
    if failed:
        sys.exit(f"This failed: {command}")
    return {
        "seconds": round(time.monotonic() - started, 1),
        "processor_seconds": round(used.ru_utime + used.ru_stime, 1),
        "peak_mb": used.ru_maxrss // 1024,
    }


def main(
    licences: int = 100_000,
    dagster: Annotated[bool, typer.Option(help="Give the folder a Dagster history, so that runs go in it.")] = False,
    record: Annotated[bool, typer.Option(help="Keep the figures in evals/results/speed.json.")] = False,
) -> None:
    due = (*RIGHTS, "due", "book", "--as-of", "2026-08-17", "--format", "csv")
    commands = {
        "yardstick": (sys.executable, EVALS / "yardstick.py", "book/tracker.csv"),
        "first quarter": (*RIGHTS, "run", "book", "--through", "2026-Q1"),
        "next quarter": (*RIGHTS, "run", "book", "--through", "2026-Q2"),
        "a new day": due,
        "nothing changed": due,
    }
    figures = {}
    with tempfile.TemporaryDirectory() as scratch:
        with ProcessPoolExecutor(1) as apart:  # a child process would otherwise start with this one's peak memory
            apart.submit(write_book, Path(scratch, "book"), licences).result()
        if dagster:
            Path(scratch, ".rights", "dagster").mkdir(parents=True)
        for name, command in commands.items():
            figures[name] = found = measured(command, Path(scratch))
            found["times_the_yardstick"] = round(found["seconds"] / max(figures["yardstick"]["seconds"], 0.1), 2)
            typer.echo(f"{name:16}" + "".join(f"{value:>8} {unit.replace('_', ' ')}" for unit, value in found.items()))
    if record:
        result = {"licences": licences, "dagster": dagster, "cores": os.cpu_count(), "figures": figures}
        (EVALS / "results" / "speed.json").write_text(json.dumps(result, indent=2) + "\n")


if __name__ == "__main__":
    typer.run(main)
