"""CPU seconds for the run's summary, each page and each export: `python -m evals.desk_speed STORE`."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from rights_assets.reports.edition import Edition
from starlette.testclient import TestClient

from rights_assets.cli.summary import show_summary
from rights_assets.reports.formats import Format, writer_of
from rights_assets.reports.views import DEADLINES, VIEWS
from rights_assets.store.store import Store
from rights_assets.web.app import create_app


@contextmanager
def timed(name: str) -> Iterator[None]:
    started = time.process_time()
    yield
    print(f"{name:40}{time.process_time() - started:7.2f}", flush=True)


def main(folder: Path) -> None:
    store = Store(folder)
    quarter = store.choose()
    with Edition(store, quarter) as edition:  # a run has loaded the libraries too, by the time of its summary
        licence_id = next(edition.lines(DEADLINES, limit=1)).licence_id
        print(f"CPU seconds, on {sum(each.count for each in edition.stages()):,} licences")
    with timed("the run's summary"), redirect_stdout(io.StringIO()):
        show_summary(store, quarter, None)

    client = TestClient(create_app(folder), base_url="http://127.0.0.1")
    with timed("the first page, which loads the quarter"):
        client.get("/").raise_for_status()
    others = ["/licences?list=licences&page=1900", "/licences?search=title+77", f"/licence?id={licence_id}"]
    for address in [*(f"/{view.key}" for view in VIEWS), *others]:
        with timed(address):
            client.get(address).raise_for_status()
    for kind in (Format.XLSX, Format.ICS, Format.HTML):
        with timed(f"export as {kind}"):
            writer_of(kind)(store, quarter, io.BytesIO())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
