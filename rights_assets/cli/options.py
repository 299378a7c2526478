"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter

if TYPE_CHECKING:
    from rights_assets.store.store import Store


def parse_quarter(text: str) -> Quarter:
    try:
        return Quarter.parse(text)
    except ValueError as error:
        raise Unusable(f"{error}.") from None


def quarter_option(name: str, help_text: str) -> Any:
    return typer.Option(name, parser=parse_quarter, metavar="QUARTER", help=help_text, show_default=False)


StoreOption = Annotated[Path | None, typer.Option("--store", metavar="DIR", help="The store; else the one last run.")]
QuarterOption = Annotated[Quarter | None, quarter_option("--quarter", "Such as 2026-Q3; else the latest stored.")]


def open_store(folder: Path | None) -> "Store":
    """The store to read, with its file of views mended if the folder has moved."""
    from rights_assets.store.keeping import refresh_views
    from rights_assets.store.places import chosen_store
    from rights_assets.store.store import Store

    store = Store(chosen_store(folder))
    refresh_views(store)
    return store


def warn_if_stale(store: "Store", quarter: Quarter | None = None) -> None:
    stale = store.manifest.stale()
    if stale and (quarter is None or quarter in stale):
        typer.echo(
            f"Stale, as an earlier quarter has changed: {', '.join(map(str, stale))}. "
            f"Run the book again with --from {stale[0]} --through {stale[-1]}.",
            err=True,
        )
