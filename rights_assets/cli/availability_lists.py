"""Avails and conflicts as a person reads them in a terminal, where ten columns would not fit."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from rich.console import RenderableType

from rights_assets.cli.terminal import as_of_and_caveats, heading, indented, plain, show
from rights_assets.reports import desk_words, formatting
from rights_assets.reports.caveats import caveats_of, true_for
from rights_assets.rules.availability.avails import Avail, Availability
from rights_assets.rules.availability.conflicts import Certain, Conflict
from rights_assets.rules.quarter import Day
from rights_assets.rules.wording import counted
from rights_assets.store.store import Store

Row = TypeVar("Row", bound=Avail | Conflict)

MOST_SHOWN = 200
STATUS_STYLES = {
    Availability.FREE: "green",
    Availability.SUBJECT_TO: "yellow",
    Availability.UNKNOWN: "magenta",
    Availability.TAKEN: "red",
    Availability.NOT_OURS: "red",
}


def show_avails(store: Store, day: Day, answer: str, rows: Sequence[Avail]) -> None:
    _show(store, day, answer if rows else "The book has no titles.", rows, _avails)


def show_conflicts(store: Store, day: Day, rows: Sequence[Conflict]) -> None:
    certain = sum(each.certain is Certain.YES for each in rows)
    total = f"{counted(len(rows), 'conflict')}, {certain:,} of them certain." if rows else "No conflicts."
    _show(store, day, total, rows, _conflicts)


def _show(
    store: Store, day: Day, lead: str, rows: Sequence[Row], listed: Callable[[list[Row]], Iterator[RenderableType]]
) -> None:
    parts: list[RenderableType] = [
        *as_of_and_caveats(true_for(store, day), caveats_of(store, day, with_tabs=True)),
        plain(lead),
    ]
    for title, of_title in groupby(rows[:MOST_SHOWN], lambda row: row.title):
        parts += [heading(title), *listed(list(of_title))]
    if len(rows) > MOST_SHOWN:
        parts.append(plain(f"\nThese are the first {MOST_SHOWN} of {len(rows):,} rows. Add --format csv for them all."))
    show(parts)


def _avails(rows: list[Avail]) -> Iterator[RenderableType]:
    answers = groupby(rows, lambda row: (row.status, row.from_day, row.to_day, row.why))
    for (status, first, last, why), alike in answers:
        yield indented(plain(f"{formatting.in_words(status)}: {formatting.period(first, last)}", STATUS_STYLES[status]))
        yield from (indented(plain(_rights(row)), 4) for row in alike)
        yield indented(plain(why, "dim"), 4)


def _conflicts(rows: list[Conflict]) -> Iterator[RenderableType]:
    for row in rows:
        kind = desk_words.CONFLICT_NAMES[row.kind] + ("" if row.certain is Certain.YES else " (possible)")
        deals = " and ".join(filter(None, (row.deal_id, row.other_deal_id)))
        style = "" if row.agreed_by else "red" if row.certain is Certain.YES else "yellow"
        days = formatting.period(row.from_day, row.to_day) + ("" if row.to_day else " onwards")
        yield indented(plain(f"{kind}: {deals}, {days}", style))
        yield indented(plain(_rights(row)), 4)
        yield indented(plain(row.why, "dim"), 4)
        if row.agreed_by:
            yield indented(plain(f"Agreed by {row.agreed_by}: {row.agreed_reason}"), 4)


def _rights(row: Avail | Conflict) -> str:
    season = "" if row.season == "All" else f"Season {row.season}"
    language = row.language.replace("All", "All languages", 1) if row.language.startswith("All") else row.language
    return " · ".join(filter(None, (season, row.territory, row.media, language)))
