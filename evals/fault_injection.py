"""Kill `rights run` at many moments, or fill its disk, and check what the store holds then and after the next run.

    python -m evals.fault_injection kill [--moments 16]
    python -m evals.fault_injection disk FOLDER [--moments 16]

FOLDER is on a small file system of its own, such as `mount -t tmpfs -o size=40m tmpfs FOLDER`, which this fills.
Each fault is tried on an empty store, and on one whose quarters the run replaces. It needs Linux, and some minutes.
"""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import duckdb

from rights_assets.files import PARTIAL, sha256_of
from rights_assets.limits import MB
from rights_assets.store.manifest import MANIFEST, StoredPeriod
from rights_assets.store.places import sample_book
from rights_assets.store.store import Store
from rights_assets.store.views_file import VIEWS_FILE
from rights_assets.store.writing import CACHE

RESULTS = Path(__file__).with_name("results") / "fault_injection.json"
ADDED_LICENCES = 6_000  # enough that both the grammar and the rules fork workers
MOST_TO_FILL = 256 * MB
CLAUSE = "Licensee may renew for 24 months by written notice not less than {} days before the Expiration Date."


class Scene:
    """A working folder, put back as it was before each fault, and what an undisturbed run leaves in it."""

    def __init__(self, scratch: Path, folder: Path, replacing: bool) -> None:
        self.book, self.start, self.folder, self.store = scratch / "book", scratch / "start", folder, folder / "store"
        self.left_behind: list[int] = []
        shutil.copytree(sample_book(), self.book)
        add_licences(self.book, "EARLY")
        if replacing:
            self.run_to_the_end()
            add_licences(self.book, "LATE")
        shutil.copytree(folder, self.start)
        self.before = self.quarters()
        started = time.monotonic()
        self.run_to_the_end()
        self.seconds, self.growth = time.monotonic() - started, size_of(folder) - size_of(self.start)
        self.after, self.files, self.seen = self.quarters(), self.digests(), self.seen_by_an_analyst()

    def reset(self) -> None:
        shutil.rmtree(self.folder)
        shutil.copytree(self.start, self.folder)

    def begin(self) -> subprocess.Popen[str]:
        command = ["run", str(self.book), "--from", "2026-Q1", "--through", "2026-Q2", "--store", "store"]
        return subprocess.Popen(
            [sys.executable, "-m", "rights_assets", *command],
            cwd=self.folder,
            env={name: value for name, value in os.environ.items() if not name.startswith(("RIGHTS_", "DAGSTER_HOME"))},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run_to_the_end(self) -> None:
        run = self.begin()
        messages = run.communicate()[1]
        require(run.returncode == 0, f"a run failed: {messages}")

    def quarters(self) -> dict[str, StoredPeriod]:
        """The stored quarters, once every file of each is known to match its hash."""
        if not (self.store / MANIFEST).exists():
            return {}
        store = Store(self.store)
        for quarter in store.quarters:
            for name in store.stored(quarter).tables:
                store.checked_path(name, quarter)
        return store.manifest.quarters

    def digests(self) -> dict[Path, str]:
        """DuckDB writes a random id into its file, so that one is compared by what it shows. The cache may differ."""
        paths = (path for path in self.store.rglob("*") if path.name != VIEWS_FILE and CACHE not in path.parts)
        return {path: sha256_of(path) if path.is_file() else "a folder" for path in paths}

    def seen_by_an_analyst(self) -> list[tuple[str, str, int]]:
        if not (self.store / VIEWS_FILE).exists():
            return []
        with duckdb.connect(self.store / VIEWS_FILE, read_only=True) as analyst:
            sql = "SELECT quarter, folder, count(licence_id) FROM quarters LEFT JOIN watchlist USING (quarter)"
            return analyst.sql(f"{sql} GROUP BY ALL ORDER BY ALL").fetchall()

    def check(self) -> int:
        """Return how many quarters the fault let through. The next run starts at once, beside any stray workers."""
        found = self.quarters()
        require(found.keys() >= self.before.keys(), "a quarter is lost")
        whole = [*self.before.values(), *self.after.values()]
        require(all(stored in whole for stored in found.values()), "a quarter is neither as it was nor as it should be")
        rows = {stored.folder: stored.tables["watchlist"].rows for stored in whole}
        require(all(rows[folder] == n for _, folder, n in self.seen_by_an_analyst()), "an analyst sees half a quarter")
        self.run_to_the_end()
        differing = sorted({str(path) for path, _ in self.digests().items() ^ self.files.items()})
        require(not differing, f"the next run differs from an undisturbed one in {differing[:5]}")
        require(self.seen_by_an_analyst() == self.seen, "the analyst's file differs")
        require(not any(map(is_running, self.left_behind)), "a worker has outlived the next run")
        return sum(found.get(label) == stored for label, stored in self.after.items())


def kills(scene: Scene, moments: int) -> Iterator[str]:
    """At even steps through the run, and at the brief moments that even steps would miss."""
    folders = [scene.store / "quarters" / stored.folder for stored in scene.after.values()]

    def storing(folder: Path) -> bool:
        return (scene.store / MANIFEST).exists() and folder.name in (scene.store / MANIFEST).read_text()

    def forked_after(table: str) -> Callable[[int], bool]:
        return lambda pid: any(scene.store.glob(f"drafts/{table}.parquet")) and bool(children_of(pid))

    cues: list[Callable[[int], bool]] = [
        *map(forked_after, ("corpus", "segmented_sections", "model_readings")),
        lambda _: any(scene.store.glob(f".*{PARTIAL}.wal")),
        *(lambda _, folder=folder: any(folder.glob("*")) for folder in folders),
        *(lambda _, folder=folder: storing(folder) for folder in folders),
    ]
    for step in range(moments):
        yield kill(scene, partial(waited, scene.seconds * (step + 0.5) / moments))
    for cue in cues:
        yield kill(scene, cue)


def kill(scene: Scene, is_time: Callable[[int], bool]) -> str:
    """Only the command itself is killed, so its workers are left behind."""
    scene.reset()
    with scene.begin() as run:
        while run.poll() is None and not is_time(run.pid):
            time.sleep(0.0005)
        scene.left_behind = children_of(run.pid)
        run.kill()
    if run.returncode == 0:
        return "ended before the kill"
    return "killed, leaving workers" if scene.left_behind else "killed"


def full_disks(scene: Scene, moments: int) -> Iterator[str]:
    ballast = scene.folder / "ballast"
    for step in range(moments):
        scene.reset()
        room = scene.growth * step // (moments - 1)
        ballast.write_bytes(bytes(max(shutil.disk_usage(scene.folder).free - room, 0)))
        run = scene.begin()
        messages = run.communicate()[1]
        ballast.unlink()
        require(run.returncode in (0, 2) and "Traceback" not in messages, f"it did not stop cleanly: {messages}")
        yield "stopped with a message" if run.returncode else "had room"


def add_licences(book: Path, prefix: str) -> None:
    with (book / "tracker.csv").open("r+", encoding="utf-8", newline="") as tracker:
        rows = csv.DictWriter(tracker, next(csv.reader(tracker.readlines())))
        for n in range(ADDED_LICENCES):
            clause = CLAUSE.format(30 + n % 600) + f" This is form {prefix}."
            rows.writerow({"licence_id": f"{prefix}-{n}", "expiration_date": f"{2025 + n % 5}-11-30", "clause": clause})


def waited(seconds: float, _: int) -> bool:
    time.sleep(seconds)
    return True


def children_of(pid: int) -> list[int]:
    found = []
    for path in Path("/proc").glob("[0-9]*"):
        if status_of(int(path.name))[1:2] == [str(pid)]:
            found.append(int(path.name))
    return found


def is_running(pid: int) -> bool:
    return status_of(pid)[:1] not in ([], ["Z"])


def status_of(pid: int) -> list[str]:
    """A process's state, its parent, and so on; nothing if it has gone."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return []


def size_of(folder: Path) -> int:
    return sum(path.stat().st_blocks * 512 for path in folder.rglob("*"))


def require(condition: bool, fault: str) -> None:
    if not condition:
        sys.exit(f"FAILED: {fault}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("fault", choices=("kill", "disk"))
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--moments", type=int, default=16)
    args = parser.parse_args()
    if args.fault == "disk" and not (args.folder and shutil.disk_usage(args.folder).total <= MOST_TO_FILL):
        parser.error(f"give a folder on a file system of at most {MOST_TO_FILL // MB} MB")
    outcomes: Counter[str] = Counter()
    for replacing in (False, True):
        with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory(dir=args.folder) as folder:
            scene = Scene(Path(scratch), Path(folder).resolve(), replacing)
            for outcome in (kills if args.fault == "kill" else full_disks)(scene, args.moments):
                outcome += f", {scene.check()} of {len(scene.after)} quarters stored"
                print(f"{'replacing' if replacing else 'first run'}: {outcome}", flush=True)
                outcomes[outcome] += 1
    command = f"python -m evals.fault_injection {args.fault}{' FOLDER' if args.folder else ''} --moments {args.moments}"
    results = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    results[args.fault] = {"command": command, "passed": outcomes.total(), "outcomes": dict(sorted(outcomes.items()))}
    RESULTS.write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    main()
