"""rights due"""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.options import AsOfOption, BookArgument, FormatOption, RowsFormat, StoreOption, open_position
from rights_assets.cli.periods import OwnerOption, warn_if_nobody
from rights_assets.rules.quarter import Day

if TYPE_CHECKING:
    from rights_assets.rules.due import Due
    from rights_assets.store.store import Store

COLUMNS = ("due_on", "days_left", "kind", "whose", "deal_id", "titles", "counterparty", "owner", "opens_on", "note")

_WIDEST = 110
_INDENT = " " * 6


def due(
    book: BookArgument = None,
    as_of: AsOfOption = None,
    within: Annotated[int, typer.Option(min=0, metavar="DAYS", help="How far ahead to look.")] = 90,
    owner: OwnerOption = "",
    store: StoreOption = None,
    kind: FormatOption = RowsFormat.TABLE,
) -> None:
    """List what is due, and who must act, soonest first."""
    from rights_assets.cli.printing import print_records
    from rights_assets.reports.caveats import preamble
    from rights_assets.reports.due_rows import due_within, owners_in
    from rights_assets.reports.filters import Filter

    opened, day = open_position(book, store, as_of)
    chosen = Filter(owner=owner)
    rows = [row for row in due_within(opened, day, within) if chosen.takes_owner(row.owner)]
    if owner and not rows:
        warn_if_nobody(owner, owners_in(opened, day))
    if kind is RowsFormat.TABLE:
        _show(opened, day, rows, f"in the next {within:,} days" + (f", for {owner}" if owner else ""))
    else:
        typer.echo("\n".join(preamble(opened, day)), err=True)
        print_records(COLUMNS, (row for row in rows if not row.missed), kind)


def _show(store: "Store", day: Day, rows: Sequence["Due"], span: str) -> None:
    """Written line by line: a table that measured every cell would take seconds on a large book."""
    from rights_assets.reports.caveats import preamble

    lines = preamble(store, day)
    ahead = [row for row in rows if row.days_left >= 0]
    lines += _section(f"Due {span}: {len(ahead):,}" if ahead else f"Nothing is due {span}.", ahead, day)
    for title, missed in (("Missed since the last quarter's end", True), ("Overdue checks", False)):
        if passed := [row for row in rows if row.days_left < 0 and row.missed is missed]:
            lines += _section(f"{title}: {len(passed):,}", passed, day)
    typer.echo("\n".join(lines))


def _section(title: str, rows: Sequence["Due"], day: Day) -> Iterator[str]:
    from rights_assets.reports import desk_words, formatting
    from rights_assets.reports.plain_text import printable

    width = min(shutil.get_terminal_size().columns, _WIDEST) - len(_INDENT)
    wrapped = cache(lambda text: [_INDENT + line for line in textwrap.wrap(printable(text), max(width, 20))])
    yield typer.style(f"\n{printable(title)}", bold=True)
    for due_on, same_day in groupby(rows, attrgetter("due_on")):
        yield typer.style(
            f"\n  {formatting.day(due_on)}, {formatting.days_away((due_on - day.snapshot).days)}", bold=True
        )
        for row in same_day:
            yield printable(f"    {desk_words.action(row.kind, row.whose)}: {row.deal_id}")
            if names := " · ".join(filter(None, (row.titles, row.counterparty, row.owner))):
                yield from wrapped(names) if len(names) > width else [_INDENT + printable(names)]
            yield from wrapped(desk_words.note_on(row.note, row.opens_on, day.snapshot))
