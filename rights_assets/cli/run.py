"""rights run"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.options import quarter_option, warn_if_stale
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter

if TYPE_CHECKING:
    from rights_assets.store.store import Store


def run(
    book: Annotated[Path | None, typer.Argument(help="The book's folder; else the sample book.")] = None,
    start: Annotated[Quarter | None, quarter_option("--from", "Run every quarter from this one afresh.")] = None,
    through: Annotated[Quarter | None, quarter_option("--through", "The last quarter to run.")] = None,
    store: Annotated[Path | None, typer.Option(metavar="DIR", help="Else the book's own, under .rights/.")] = None,
    book_moved: Annotated[bool, typer.Option("--book-moved", help="The store's book is now at BOOK.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count the model calls; call and store nothing.")] = False,
) -> None:
    """Run the watch on a book, and show what needs action."""
    from rights_assets.settings import model_settings, path_setting
    from rights_assets.store import places
    from rights_assets.store.writing import check_ownership
    from rights_assets.store.plan import quarters_to_run
    from rights_assets.store.store import Store

    book = book or path_setting("RIGHTS_BOOK") or places.sample_book()
    if not book.is_dir():
        raise Unusable(f"{book} is not a folder. A book is a folder; `rights init FOLDER --from FILE` starts one.")
    folder = store or path_setting("RIGHTS_STORE") or places.own_store(book)
    model_settings()  # a bad setting is refused before any work
    quarters = quarters_to_run(book, check_ownership(folder, book, book_moved), start, through, date.today())
    if dry_run:
        from rights_assets.cli.dry_run import show_estimate

        show_estimate(book, folder, quarters)
        return
    _run_quarters(book, folder, quarters, book_moved)
    places.remember(book, folder)
    _show(Store(folder), quarters, through, store)


def _run_quarters(book: Path, folder: Path, quarters: list[Quarter], book_moved: bool) -> None:
    from rights_assets.cli.progress import shown_progress
    from rights_assets.store.writing import writing

    with _no_collecting(), writing(folder, book, book_moved), shown_progress() as progress:
        if not quarters:
            return
        from rights_assets.assets.graph import JOB, definitions_for
        from rights_assets.assets.history import history_in, run_quarters
        from rights_assets.pipeline.desk import Desk
        from rights_assets.store.places import dagster_home

        desk = Desk(book.resolve(), folder.resolve(), opening=quarters[0], progress=progress)
        job = definitions_for(desk, quarters[0].previous).resolve_job_def(JOB)
        with history_in(dagster_home(book, folder)) as instance:
            run_quarters(job, quarters, folder, instance)


def _show(store: "Store", quarters: list[Quarter], through: Quarter | None, named_store: Path | None) -> None:
    from rights_assets.cli.summary import show_summary
    from rights_assets.reports.flat import printable
    from rights_assets.scoring.tables import KEY_PROBLEMS
    from rights_assets.store.tables import PROBLEMS

    shown = store.choose(through or (quarters[-1] if quarters else None))
    if shown not in quarters:
        typer.echo(f"{shown} is sealed, so it was not run again. Anything new will show in {shown.next}.", err=True)
    found = (store.read(table, quarter) for quarter in quarters for table in (PROBLEMS, KEY_PROBLEMS))
    problems = dict.fromkeys(printable(str(problem)) for listed in found for problem in listed)
    if problems:
        typer.echo("\n".join(problems), err=True)
    show_summary(store, shown, named_store)
    warn_if_stale(store)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A run makes millions of records and no cycles, so looking for garbage only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
