"""`rights avails`: what is free to sell."""

from collections.abc import Callable, Sequence
from datetime import date
from operator import attrgetter
from typing import Annotated, Any

import typer

from rights_assets.cli.options import (
    AsOfOption,
    BookArgument,
    FormatOption,
    RowsFormat,
    StoreOption,
    day_option,
    open_position,
)

COLUMNS = ("title", "season", "territory", "media", "language", "from", "to", "status", "deals", "why")


def _words(name: str, metavar: str, help_text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help_text, show_default=False)


def avails(
    book: BookArgument = None,
    as_of: AsOfOption = None,
    title: Annotated[str, _words("--title", "TITLE", "Else every title.")] = "",
    season: Annotated[str, _words("--season", "N", "Such as 2 or S1-3; else every season.")] = "",
    territory: Annotated[str, _words("--territory", "WORDS", "Such as DE or Nordics; else the world.")] = "",
    media: Annotated[str, _words("--media", "WORDS", "Such as SVOD; else all media.")] = "",
    language: Annotated[str, _words("--language", "WORDS", "Such as German or Local; else all.")] = "",
    from_day: Annotated[date | None, day_option("--from", "The sale's first day; else the day answered for.")] = None,
    to_day: Annotated[date | None, day_option("--to", "The sale's last day; else ten years on.")] = None,
    non_exclusive: Annotated[bool, typer.Option("--non-exclusive", help="Ask about a non-exclusive sale.")] = False,
    store: StoreOption = None,
    kind: FormatOption = RowsFormat.TABLE,
) -> None:
    """Say what is free to sell, allowing for every option that could still be exercised."""
    from rights_assets.cli.printing import print_rows
    from rights_assets.reports.caveats import preamble
    from rights_assets.rules.availability.avails import answer_in_a_sentence, avails_in
    from rights_assets.rules.availability.sale import Sale
    from rights_assets.store.availability_tables import catalogue_at

    opened, day = open_position(book, store, as_of)
    sale = Sale(title.strip(), season, territory, media, language, from_day, to_day, not non_exclusive)
    catalogue = catalogue_at(opened, day, sale.title)
    rows = avails_in(catalogue, sale)
    if kind is not RowsFormat.TABLE:
        typer.echo("\n".join(preamble(opened, day)), err=True)
        print_rows(COLUMNS, map(cells_for(COLUMNS), rows), kind)
        return
    from rights_assets.cli.availability_lists import show_avails

    answer = answer_in_a_sentence(catalogue, sale, rows) if sale.title else ""
    show_avails(opened, day, f"{'A non-exclusive' if non_exclusive else 'An exclusive'} sale. {answer}", rows)


def cells_for(columns: Sequence[str]) -> Callable[[object], Sequence[object]]:
    """A record's fields cannot be called `from` and `to`."""
    return attrgetter(*(f"{name}_day" if name in ("from", "to") else name for name in columns))
