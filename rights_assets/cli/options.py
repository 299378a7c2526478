"""The options that several commands share."""

from dataclasses import replace
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rights_assets.errors import Unusable
from rights_assets.hints import command
from rights_assets.rules.quarter import Day, Quarter

if TYPE_CHECKING:
    from rights_assets.pipeline.desk import Desk
    from rights_assets.store.store import Store


_YEARS = range(1900, 2200)  # those that a quarter may have


class RowsFormat(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def parse_day(text: str) -> date:
    """Only the ISO form, as 03/04/2026 is two different days."""
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise Unusable(f"{text!r} is not a day; write it like 2026-10-01.") from None
    if day.year not in _YEARS:
        raise Unusable(f"{day} is not between the years {_YEARS[0]} and {_YEARS[-1]}.")
    return day


def day_option(name: str, help_text: str) -> Any:
    return typer.Option(name, parser=parse_day, metavar="DAY", help=help_text, show_default=False)


def parse_quarter(text: str) -> Quarter:
    try:
        return Quarter.parse(text)
    except ValueError as error:
        raise Unusable(f"{error}.") from None


def quarter_option(name: str, help_text: str) -> Any:
    return typer.Option(name, parser=parse_quarter, metavar="QUARTER", help=help_text, show_default=False)


BookArgument = Annotated[
    Path | None, typer.Argument(help="The book's folder; else the one last run, else the sample.", show_default=False)
]
AsOfOption = Annotated[date | None, day_option("--as-of", "The day to answer for; else the book's as_of, else today.")]
FormatOption = Annotated[RowsFormat, typer.Option("--format")]
StoreOption = Annotated[
    Path | None, typer.Option("--store", metavar="DIR", help="Else the book's own, or the one last run.")
]
QuarterOption = Annotated[
    Quarter | None, quarter_option("--quarter", "Such as 2026-Q3; else the latest that has ended.")
]


def open_store(folder: Path | None) -> "Store":
    """The store to read, with its file of views mended if the folder has moved."""
    from rights_assets.store.places import chosen_store
    from rights_assets.store.store import Store
    from rights_assets.store.writing import refresh_views

    store = Store(chosen_store(folder))
    refresh_views(store)
    return store


def chosen_desk(book: Path | None, store: Path | None) -> "Desk":
    """The book and store that BOOK and --store name, or that stand in for them."""
    from rights_assets.pipeline.desk import Desk
    from rights_assets.store import places

    book, folder = places.book_and_store(book, store)
    if not folder.exists() and folder == places.own_store(book):
        for orphan, was_at in places.orphaned_stores().items():
            typer.echo(
                f"This starts a new history for {book}. The book that was at {was_at} is gone. If this is that book, "
                f"renamed or moved, keep its history with `{command('run', book, '--store', orphan, '--book-moved')}`.",
                err=True,
            )
    return Desk(book.resolve(), folder.resolve())


def open_position(book: Path | None, store: Path | None, as_of: date | None) -> tuple["Store", Day]:
    """The store and the position's day, once the position is up to date. Any work shows its progress."""
    from rights_assets.pipeline.position import current_position, day_of, store_if_current
    from rights_assets.store.places import remember

    desk = chosen_desk(book, store)
    day = day_of(desk, as_of)
    if (opened := store_if_current(desk, day)) is None:
        from rights_assets.cli.progress import shown_progress

        with shown_progress() as progress:
            opened, _ = current_position(replace(desk, progress=progress), day.snapshot)
    if book or not store:
        remember(desk.book, desk.store)
    return opened, day


def warn_if_stale(store: "Store", quarter: Quarter | None = None) -> None:
    stale = store.manifest.stale()
    if stale and (quarter is None or quarter in stale):
        typer.echo(
            f"Stale, as an earlier quarter has changed: {', '.join(map(str, stale))}. "
            f"Run the book again with --from {stale[0]} --through {stale[-1]}.",
            err=True,
        )
