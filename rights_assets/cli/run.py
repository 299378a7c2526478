"""rights run"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.options import AsOfOption, chosen_desk, quarter_option, warn_if_stale
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Period, Quarter

if TYPE_CHECKING:
    from rights_assets.pipeline.desk import Desk
    from rights_assets.store.store import Store


def run(
    book: Annotated[Path | None, typer.Argument(help="The book's folder; else the sample book.")] = None,
    start: Annotated[Quarter | None, quarter_option("--from", "Run every quarter from this one afresh.")] = None,
    through: Annotated[Quarter | None, quarter_option("--through", "End on this quarter, not on a day.")] = None,
    as_of: AsOfOption = None,
    store: Annotated[Path | None, typer.Option(metavar="DIR", help="Else the book's own, under .rights/.")] = None,
    book_moved: Annotated[bool, typer.Option("--book-moved", help="The store's book is now at BOOK.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count the model calls; call and store nothing.")] = False,
) -> None:
    """Run the watch on a book, and show what needs action."""
    from rights_assets.pipeline.position import day_of
    from rights_assets.settings import path_setting
    from rights_assets.store import places
    from rights_assets.store.plan import quarters_to_run
    from rights_assets.store.store import Store
    from rights_assets.store.writing import check_ownership

    if through and as_of:
        raise Unusable("A run ends on a quarter or on a day. Give --through or --as-of, not both.")
    book = book or path_setting("RIGHTS_BOOK") or places.sample_book()
    desk = chosen_desk(book, store or (places.store_left_behind(book) if book_moved else None))
    day = day_of(desk, as_of)
    found = check_ownership(desk.store, desk.book, book_moved)
    quarters = quarters_to_run(desk.book, found, start, through, desk.today(), day.snapshot)
    if dry_run:
        from rights_assets.cli.dry_run import show_estimate

        show_estimate(desk.book, desk.store, quarters)
        return
    periods: list[Period] = [*quarters] if through else [*quarters, day]
    _run(replace(desk, opening=quarters[0] if quarters else None), periods, book_moved)
    places.remember(desk.book, desk.store)
    _show(Store(desk.store), periods, through or day, store)


def _run(desk: "Desk", periods: list[Period], book_moved: bool) -> None:
    """Through Dagster wherever it has a history to record the runs in."""
    from rights_assets.cli.progress import shown_progress
    from rights_assets.pipeline.position import run_position
    from rights_assets.pipeline.run import run_quarter
    from rights_assets.store.places import dagster_home
    from rights_assets.store.writing import writing

    with writing(desk.store, desk.book, book_moved), shown_progress() as progress:
        desk = replace(desk, progress=progress)
        if periods and (home := dagster_home()):
            from rights_assets.assets.history import run_recorded

            run_recorded(desk, periods, home)
            return
        for period in periods:
            if isinstance(period, Quarter):
                run_quarter(desk, period)
            else:
                run_position(desk, period)


def _show(store: "Store", periods: list[Period], last: Period, named_store: Path | None) -> None:
    from rights_assets.cli.summary import show_summary
    from rights_assets.reports.plain_text import printable
    from rights_assets.scoring.tables import KEY_PROBLEMS
    from rights_assets.store.tables import PROBLEMS
    from rights_assets.store.views_file import VIEWS_FILE, views_file_is_held

    if isinstance(last, Quarter) and last not in periods:
        typer.echo(f"{last} is sealed, so it was not run again. Anything new will show in {last.next}.", err=True)
    found = (store.read(table, period) for period in periods for table in (PROBLEMS, KEY_PROBLEMS))
    problems = dict.fromkeys(printable(str(problem)) for listed in found for problem in listed)
    if problems:
        typer.echo("\n".join(problems), err=True)
    show_summary(store, last, named_store)
    warn_if_stale(store)
    if views_file_is_held(store):
        typer.echo(
            f"{store.folder / VIEWS_FILE} is open in another program, so it still shows an earlier run. "
            "Close that program, and any `rights query` will bring the file up to date.",
            err=True,
        )
