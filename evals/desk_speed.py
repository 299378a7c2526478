"""Times each page and download in processor time, on a generated book with five grants a title.

    python -m evals.desk_speed [GRANTS]

Each page is asked for three times. Its first answer also fills what the page keeps in memory, such as a list's count.
"""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from starlette.testclient import TestClient

from evals.avails_speed import DAY, Row, many_titles, position_of, timed
from rights_assets.pipeline.desk import Desk
from rights_assets.reports.views import VIEWS
from rights_assets.web.app import create_app

UNREAD_EVERY = 50
PAGES = (
    *(f"/title?name=Picture+{number}" for number in (7, 700)),
    *(f"/{view.key}" for view in VIEWS),
    "/licences?list=licences&page=100",
    "/licences?search=picture+77",
    "/deal?id=D000036",
    "/record?id=D000036",
    "/review",
    "/conflicts",
    "/avails?title=Picture+7",
    "/avails?where=Germany&media=SVOD",
)
DOWNLOADS = ("/watch.xlsx?territory=Japan", "/watch.ics?territory=Japan", "/avails.xlsx?where=Germany&media=SVOD")


def with_unread_clauses(rows: Iterator[Row]) -> Iterator[Row]:
    for number, row in enumerate(rows, 1):
        yield row if number % UNREAD_EVERY else row | {"clause": f"Renewable on the terms of Schedule {number}."}


def time_the_page(book: Path, store: Path) -> None:
    client = TestClient(create_app(Desk(book, store), DAY), base_url="http://127.0.0.1")

    def ask(address: str) -> None:
        if (status := client.get(address).status_code) != 200:
            raise SystemExit(f"{address} answered {status}")

    print(f"{'seconds':48}{'first':>7}{'again':>7}")
    print(f"{'opening a new position':48}{timed(partial(ask, '/run'), tries=1):7.2f}")
    for address in PAGES:
        first, again = timed(partial(ask, address), tries=1), timed(partial(ask, address), tries=2)
        print(f"{address:48}{first:7.2f}{again:7.2f}", flush=True)
    for address in DOWNLOADS:
        print(f"{address:48}{timed(partial(ask, address), tries=1):7.2f}", flush=True)


def main(grants: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        store, seconds = position_of(with_unread_clauses(many_titles(grants)), Path(scratch).resolve())
        print(f"{grants:,} grants: the position takes {seconds:.1f} s")
        time_the_page(store.book, store.folder)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
