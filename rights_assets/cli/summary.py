"""What a person sees when a run ends: short enough to read, whatever the size of the book."""

import os
import shlex
import subprocess
from collections.abc import Iterator
from datetime import date
from itertools import chain
from pathlib import Path

import typer
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from rights_assets.cli.terminal import STAGE_STYLES, heading, indented, plain, show
from rights_assets.reports import views, wording
from rights_assets.reports.edition import Edition, StageCount
from rights_assets.reports.flat import printable
from rights_assets.reports.lines import Line, Tally
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.wording import counted
from rights_assets.store.store import Store

MOST_DEADLINES = 12
MOST_OTHERS = 5

_WAITING = views.NEEDS_A_PERSON.headline
_OTHERS = (views.INVALID_NOTICES, views.OPEN_CASES, views.USE_AFTER_EXPIRY)
_SHOWN = (views.DEADLINES, *_OTHERS, views.UNCONFIRMED, _WAITING)


def show_summary(store: Store, quarter: Quarter, named_store: Path | None) -> None:
    with Edition(store, quarter) as edition:
        edition.hold_in_memory(*_SHOWN)
        show(_parts(edition))
        for command in _next_commands(edition, named_store):
            typer.echo(f"  {printable(command)}")  # unwrapped, so that it can be pasted


def _parts(edition: Edition) -> Iterator[RenderableType]:
    stages, tallies = edition.stages(), edition.tallies([*_SHOWN, *views.NEEDS])
    as_of = f"{counted(sum(each.count for each in stages), 'licence')} as of {wording.day(edition.quarter.snapshot)}"
    yield Text.assemble((f"Rights Watch {edition.quarter}", "bold"), f": {as_of}")
    for caveat in edition.caveats:
        yield Text(f"{caveat.name}. {caveat.words}", "yellow")
    yield ""
    yield indented(_stages(stages))

    deadlines = list(edition.lines(views.DEADLINES, limit=MOST_DEADLINES))
    yield from _deadlines(deadlines, tallies[views.DEADLINES.key])
    for listing in _OTHERS:
        yield from _others(edition, listing, tallies[listing.key])
    if unconfirmed := tallies[views.UNCONFIRMED.key].count:
        yield heading(f"Use after term cannot be confirmed: {unconfirmed:,}")
    yield heading(f"Needs a person: {tallies[_WAITING.key].count:,}")
    if causes := [f"{each.title.lower()} {count:,}" for each in views.NEEDS if (count := tallies[each.key].count)]:
        yield indented(Text(", ".join(causes)))
    yield heading("Next")


def _stages(stages: list[StageCount]) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(justify="right", no_wrap=True), Column(style="dim"), padding=(0, 2))
    for each in stages:
        table.add_row(Text(wording.STAGE_NAMES[each.stage], STAGE_STYLES[each.stage]), f"{each.count:,}", each.note)
    return table


def _deadlines(lines: list[Line], tally: Tally) -> Iterator[RenderableType]:
    yield heading(f"Act now: {counted(tally.count, 'deadline')}" + (", soonest first" if tally.count > 1 else ""))
    if not lines:
        return
    table = Table.grid(Column(justify="right", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for line in lines:
        due = Text.assemble((wording.day(line.due), "bold"), "\n", (wording.days_away(line.days_left or 0), "dim"))
        words = Text.assemble(_name(line), "\n", (wording.status(line), STAGE_STYLES[line.stage]))
        table.add_row(due, words.append(f"\n{wording.standing(line)}", "dim"))
    yield indented(table)
    yield from _rest(tally, len(lines))
    if tally.values:
        yield indented(plain(f"At stake: {wording.sums(tally.values)}"))
    soonest, today = lines[0], date.today()
    counted_from = f"Days are counted from {wording.day(soonest.snapshot)}."
    if soonest.due and soonest.due < today:
        yield indented(Text(f"{counted_from} Deadlines before {wording.day(today)} have passed.", "yellow"))
    else:
        yield indented(Text(counted_from, "dim"))


def _others(edition: Edition, listing: views.Listing, tally: Tally) -> Iterator[RenderableType]:
    if not tally.count:
        return
    yield heading(f"{listing.title}: {tally.count:,}")
    lines = list(edition.lines(listing, limit=MOST_OTHERS))
    for line in lines:
        words = wording.standing(line) if listing is views.INVALID_NOTICES else listing.says(line)
        yield indented(_name(line))
        yield indented(plain(words, "dim"), 4)
    yield from _rest(tally, len(lines))


def _name(line: Line) -> Text:
    """One line, however long the title is."""
    name = plain(" · ".join(filter(None, (line.licence_id, " ".join(line.title.split()), line.licensee))))
    name.truncate(max(60, len(line.licence_id)), overflow="ellipsis")
    return name


def _rest(tally: Tally, shown: int) -> Iterator[RenderableType]:
    if tally.count > shown:
        yield indented(Text(f"and {tally.count - shown:,} more"))


def _next_commands(edition: Edition, named_store: Path | None) -> list[str]:
    store = ["--store", str(named_store)] if named_store else []
    quarter = [] if edition.quarter == edition.store.choose() else ["--quarter", str(edition.quarter)]
    commands = [["ui", *store], ["export", "-o", f"watch-{edition.quarter}.xlsx", *quarter, *store]]
    if first := next(chain(edition.lines(views.DEADLINES, limit=1), edition.lines(views.EVERY_LICENCE, limit=1)), None):
        commands.insert(1, ["explain", *quarter, *store, *["--"] * first.licence_id.startswith("-"), first.licence_id])
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return [join(["rights", *command]) for command in commands]
