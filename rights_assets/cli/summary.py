"""What a person sees when a run ends: short enough to read, whatever the size of the book."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

import typer
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from rights_assets.cli.terminal import STAGE_STYLES, as_of_and_caveats, heading, indented, one_line, plain, show
from rights_assets.hints import command
from rights_assets.reports import desk_words, formatting, schedules, views
from rights_assets.reports.briefing import StageCount, stage_counts
from rights_assets.reports.formats import Format, file_name
from rights_assets.reports.lines import Line
from rights_assets.reports.listings import Listing, Schedule
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.plain_text import printable
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.rules.wording import counted
from rights_assets.store.columns import R
from rights_assets.store.store import Store

MOST_DEADLINES = 12
MOST_OTHERS = 5

_TITLES = {views.OPEN_CASES: "Open cases of use after the term", views.UNCONFIRMED: "Use that cannot be confirmed"}


def show_summary(store: Store, period: Period, named_store: Path | None) -> None:
    with PeriodAnswers(store, period) as answers:
        answers.hold_in_memory()
        soonest = list(answers.lines(views.DEADLINES, MOST_DEADLINES))
        show(_parts(answers, soonest))
        for line in _next_commands(answers, soonest or list(answers.lines(views.EVERY_LICENCE, 1)), named_store):
            typer.echo(f"  {printable(line)}")  # unwrapped, so that it can be pasted


def _parts(answers: PeriodAnswers, soonest: list[Line]) -> Iterator[RenderableType]:
    stages = stage_counts(answers)
    yield Text.assemble(("Rights Watch", "bold"), f": {counted(sum(each.count for each in stages), 'grant')}")
    yield from as_of_and_caveats(answers.true_for, answers.caveats)
    yield ""
    yield indented(_stages(stages))
    yield from _deadlines(answers, soonest)
    for listing in (views.MISSED, views.OVERDUE, views.TERMS_ENDING):
        yield from _due(answers, listing, list(answers.lines(listing, MOST_OTHERS)))
    for listing in (views.INVALID_NOTICES, views.OPEN_CASES, views.USE_AFTER_EXPIRY, views.UNCONFIRMED, views.EDITS):
        yield from _others(answers, listing)
    for schedule in (*schedules.OUTSIDE_ANY_GRANT, schedules.PLAYS_IN_DOUBT, schedules.TABS_NOT_READ):
        yield from _rows(answers, schedule)
    if answers.holds(schedules.CONFLICTS.table):  # only a position stores them, and knows which are new
        yield from _rows(answers, schedules.NEW_CONFLICTS)
        if standing := answers.tally(schedules.OPEN_CONFLICTS).count:
            yield heading(f"Conflicts not yet agreed: {standing:,} (see `rights conflicts`)")
    if silent := answers.tally(views.NOT_RULED_OUT).count:
        yield heading(f"Ended, and later use cannot be ruled out: {silent:,}")
    yield heading(f"Needs a person: {answers.count_of(views.NEEDS_A_PERSON):,}")
    causes = (*views.NEEDS, schedules.FAULTY_ROWS)
    if counts := [f"{each.title.lower()} {count:,}" for each in causes if (count := answers.tally(each).count)]:
        yield indented(Text(", ".join(counts)))
    yield heading("Next")


def _stages(stages: list[StageCount]) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(justify="right", no_wrap=True), padding=(0, 2))
    for each in stages:
        table.add_row(Text(each.name, STAGE_STYLES[each.stage]), f"{each.count:,}")
    return table


def _deadlines(answers: PeriodAnswers, soonest: list[Line]) -> Iterator[RenderableType]:
    tally, today = answers.tally(views.DEADLINES), date.today()
    if not tally.count:
        yield heading("Deadlines: 0")
    yield from _due(answers, views.DEADLINES, soonest)
    if tally.values:
        yield indented(plain(f"At stake: {formatting.sums(tally.values)}"))
    if tally.count and isinstance(answers.period, Quarter) and answers.day < today:
        yield indented(Text(f"Days are counted from {formatting.day(answers.day)}, not from today.", "yellow"))


def _due(answers: PeriodAnswers, listing: Listing, first: list[Line]) -> Iterator[RenderableType]:
    if not (count := answers.tally(listing).count):
        return
    yield heading(f"{listing.title}: {count:,}")
    table = Table.grid(Column(justify="right", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for line in first:
        when = (formatting.day(line.due), "bold"), "\n", (formatting.days_away(line.days_left or 0), "dim")
        action = plain(f"{desk_words.action(line.due_kind, line.whose)}. ", STAGE_STYLES[line.stage])
        table.add_row(Text.assemble(*when), Text.assemble(_name(line), "\n", action, plain(listing.says(line), "dim")))
    yield indented(table)
    yield from _rest(count, len(first))


def _others(answers: PeriodAnswers, listing: Listing) -> Iterator[RenderableType]:
    if not (count := answers.tally(listing).count):
        return
    yield heading(f"{_TITLES.get(listing, listing.title)}: {count:,}")
    says = desk_words.where_it_stands if listing is views.INVALID_NOTICES else listing.says
    for line in answers.lines(listing, MOST_OTHERS):
        yield indented(_name(line))
        yield indented(plain(says(line), "dim"), 4)
    yield from _rest(count, MOST_OTHERS)


def _rows(answers: PeriodAnswers, schedule: Schedule[R]) -> Iterator[RenderableType]:
    if not (count := answers.tally(schedule).count):
        return
    yield heading(f"{schedule.title}: {count:,}")
    causes = answers.first_of_each_cause(schedule, MOST_OTHERS)
    for row, rows in causes:
        others = f" The same goes for {counted(rows - 1, 'other row')}." if rows > 1 else ""
        yield indented(plain(formatting.readable(schedule.says(row)) + others))
    yield from _rest(count, sum(rows for _, rows in causes))


def _name(line: Line) -> Text:
    return one_line(line.deal_id, line.titles, desk_words.counterparty(line))


def _rest(count: int, shown: int) -> Iterator[RenderableType]:
    if count > shown:
        yield indented(Text(f"and {count - shown:,} more"))


def _next_commands(answers: PeriodAnswers, examples: list[Line], named_store: Path | None) -> list[str]:
    store, period = ["--store", named_store] if named_store else [], answers.period
    when = ["--quarter" if isinstance(period, Quarter) else "--as-of", period]
    commands = [command("ui", *store), command("due", *store)]
    for first in examples[:1]:
        commands.append(command("explain", *when, *store, *["--"] * first.deal_id.startswith("-"), first.deal_id))
    return [*commands, command("export", "-o", file_name(answers, Format.XLSX), *when, *store)]
