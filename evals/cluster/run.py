"""Run the sample book on two Celery workers, and check that its watchlist equals the in-process one.

    python -m evals.cluster.run

It needs the `celery` extra, Redis and PostgreSQL. It starts them on loopback, in a folder that it throws away, and
stops each process that it started.
"""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from rights_assets.assets.quarters import JOB
from rights_assets.store.places import sample_book
from rights_assets.store.plan import span_of

HOST = "127.0.0.1"
WORKERS = ("worker-1", "worker-2")
STORES = ("in-process", "shared")
PATIENCE = 180
# Debian keeps PostgreSQL's server programs off the path.
SEARCH_PATH = os.pathsep.join(
    [str(Path(sys.executable).parent), os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
)


class Cluster(ExitStack):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder, self.password = folder, secrets.token_hex(16)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("RIGHTS_", "DAGSTER_"))}
        self.env["DAGSTER_DISABLE_TELEMETRY"] = "1"

    def call(self, program: str, *arguments: object, **options: Any) -> str:
        done = subprocess.run(
            command(program, *arguments), cwd=self.folder, env=self.env, capture_output=True, text=True, **options
        )
        if done.returncode:
            sys.exit(f"{program} failed:\n{done.stderr[-3000:]}")
        return done.stdout

    def serve(self, name: str, ready: str, program: str, *arguments: object, **options: Any) -> None:
        """Start a server, and wait until its log says `ready`."""
        log = self.enter_context((self.folder / f"{name}.log").open("w"))
        server = subprocess.Popen(
            command(program, *arguments), cwd=self.folder, env=self.env, stdout=log, stderr=log, **options
        )
        self.callback(stop, server)
        wait_for(lambda: ready in self.log(name) or server.poll() is not None)
        if ready not in self.log(name):
            sys.exit(f"{name} did not start:\n{self.log(name)[-3000:]}")

    def log(self, name: str) -> str:
        return (self.folder / f"{name}.log").read_text()

    def start_postgres(self) -> None:
        data, port = self.folder / "postgres", free_port()
        data.mkdir()
        user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
        if user:
            self.folder.chmod(0o711)
            shutil.chown(data, user)
        secret = data / "password"
        secret.write_text(self.password)
        self.call("initdb", "-D", data / "db", "-U", "rights", "-A", "scram-sha-256", "--pwfile", secret, user=user)
        listening = ("-h", HOST, "-p", port, "-k", data)
        self.serve("postgres", "ready to accept", "postgres", "-D", data / "db", *listening, user=user)
        found = {"HOST": HOST, "PORT": str(port), "USER": "rights", "PASSWORD": self.password, "DATABASE": "postgres"}
        self.env |= {f"RIGHTS_PG_{name}": value for name, value in found.items()}
        shutil.copy(Path(__file__).with_name("dagster.yaml"), self.folder)
        self.env["DAGSTER_HOME"] = str(self.folder)
        self.call("dagster", "instance", "info")  # makes the tables before two workers race to

    def start_workers(self) -> None:
        port = free_port()
        options = ("--bind", HOST, "--port", port, "--requirepass", self.password, "--save", "")
        self.serve("redis", "Ready to accept", "redis-server", *options)
        broker = self.env["RIGHTS_CELERY_BROKER"] = f"redis://:{self.password}@{HOST}:{port}/0"
        app = ("-A", "dagster_celery.app", "--broker", broker, "--result-backend", broker)
        for name in WORKERS:
            self.serve(name, "ready.", "celery", *app, "worker", "-n", name, "-Q", "dagster", "-c", 1, "-l", "INFO")


def command(program: str, *arguments: object) -> list[str]:
    found = shutil.which(program, path=SEARCH_PATH) or sys.exit(f"{program} is not installed; see docs/dagster.md")
    return [found, *map(str, arguments)]


def free_port() -> int:
    with socket.create_server((HOST, 0)) as server:
        return server.getsockname()[1]


def wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.2)


def stop(server: subprocess.Popen[bytes]) -> None:
    server.send_signal(signal.SIGINT)  # to PostgreSQL, SIGTERM means "wait for every client"
    try:
        server.wait(30)
    except subprocess.TimeoutExpired:
        server.kill()


def main() -> None:
    first, last = span_of(sample_book())
    with tempfile.TemporaryDirectory() as scratch, Cluster(Path(scratch)) as cluster:
        started = time.monotonic()
        cluster.call("rights", "run", "--through", last, "--store", "in-process")
        print(f"in process: {time.monotonic() - started:.0f} s")

        cluster.env |= {"RIGHTS_BOOK": str(sample_book()), "RIGHTS_STORE": str(cluster.folder / "shared")}
        cluster.start_postgres()
        cluster.start_workers()
        started = time.monotonic()
        for quarter in first.through(last):
            tags = json.dumps({"dagster/partition": str(quarter.first_day)})
            job = ("-m", "rights_assets.definitions", "-j", JOB, "--tags", tags)
            cluster.call("dagster", "job", "execute", *job, timeout=PATIENCE * 5)
        steps = [cluster.log(name).count(" succeeded in ") for name in WORKERS]
        print(f"on Celery: {time.monotonic() - started:.0f} s, with {' and '.join(map(str, steps))} quarters a worker")

        sql = "FROM watchlist ORDER BY quarter, licence_id"
        one, other = (cluster.call("rights", "query", sql, "--format", "csv", "--store", store) for store in STORES)
    if one != other or sum(steps) != len(first.through(last)):
        sys.exit("the watchlists differ" if one != other else "a quarter did not go to a worker")
    print(f"the watchlists are equal: {len(one.splitlines()) - 1} rows")


if __name__ == "__main__":
    main()
