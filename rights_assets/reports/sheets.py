"""What each sheet of the workbook holds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rights_assets.reports import schedules, views, wording
from rights_assets.reports.briefing import briefing
from rights_assets.reports.edition import Edition
from rights_assets.reports.evidence import evidence_for, kind_of, source_of
from rights_assets.reports.lines import Line
from rights_assets.reports.schedules import Cell, Schedule
from rights_assets.rules.wording import counted
from rights_assets.store.usage_tables import STATEMENT_MATCHES

Columns = dict[str, Callable[[Line], Cell]]


class Sheet(NamedTuple):
    name: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Cell]]


_WHO: Columns = {
    "Licence": lambda line: line.licence_id,
    "Title": lambda line: line.title,
    "Licensee": lambda line: line.licensee,
}
_STATUS: Columns = {
    "Stage": wording.stage_name,
    "Licence state": lambda line: wording.STATE_NAMES[line.licence_state],
    "Raised": lambda line: ", ".join(wording.tags(line)),
}
_DEAL: Columns = {
    "Owner": lambda line: line.owner,
    "Value": lambda line: line.value,
    "Currency": lambda line: line.currency,
    "Territory": lambda line: line.territory,
    "Media": lambda line: line.media,
}
_DATES: Columns = {
    "Window opens": lambda line: line.window_open,
    "Window closes": lambda line: line.window_close,
    "Term ends": lambda line: line.term_ends_on,
}
_PARTICULARS: dict[str, Columns] = {
    views.ACT_NOW.key: {"Deadline": lambda line: line.due, "Days left": lambda line: line.days_left, **_DATES},
    views.USE_AFTER_TERM.key: {
        "Case": lambda line: wording.in_words(line.breach_case),
        "Term ends": lambda line: line.term_ends_on,
        "Days since expiry": wording.days_since_expiry,
        "First evidence": lambda line: line.first_evidence_on,
        "Last evidence": lambda line: line.last_evidence_on,
        "Known from": lambda line: line.evidence_source and wording.SOURCE_NAMES[line.evidence_source],
    },
    views.COMING_BACK.key: {**_DATES, "Sell-off until": lambda line: line.sell_off_until},
    views.NEEDS_A_PERSON.key: {"Term ends": lambda line: line.term_ends_on},
    views.ALL_LICENCES.key: {**_DATES, "Case": lambda line: wording.in_words(line.breach_case)},
}
_SCHEDULE_SHEETS: dict[str, Schedule[Any]] = {
    "Statements": schedules.UNCOVERED_PLAYS,
    "Reconciliation": schedules.RECONCILIATION,
    "Missing statements": schedules.MISSING_STATEMENTS,
}


def sheets_of(edition: Edition) -> Iterator[Sheet]:
    yield from (_view(edition, view) for view in views.WORKING_VIEWS)
    headings = (*_WHO, "List", "Date", "Reported through", "Entry", "Known from", "Source")
    yield Sheet("Evidence", headings, _evidence(edition))
    if edition.holds(STATEMENT_MATCHES) or edition.count(schedules.MISSING_STATEMENTS):
        yield from (_schedule(edition, name, schedule) for name, schedule in _SCHEDULE_SHEETS.items())
    yield _schedule(edition, "Faulty rows", schedules.FAULTY_ROWS)
    yield _view(edition, views.ALL_LICENCES)
    yield Sheet("Summary", ("Subject", "Summary", "Value at stake"), _summary(edition))


def _view(edition: Edition, view: views.View) -> Sheet:
    before = _WHO | _PARTICULARS[view.key] | _STATUS
    after = _DEAL | {"Rationale": lambda line: line.rationale}
    several = len(view.listings) > 1

    def rows() -> Iterator[list[Cell]]:
        for listing in view.listings:
            columns = [*before.values(), listing.says, *after.values()]
            for line in edition.lines(listing):
                cells = [column(line) for column in columns]
                yield [cells[0], listing.title, *cells[1:]] if several else cells

    headings = [*before, "Summary", *after]
    return Sheet(view.title, [headings[0], "List", *headings[1:]] if several else headings, rows())


def _evidence(edition: Edition) -> Iterator[list[Cell]]:
    for listing in views.WITH_EVIDENCE:
        lines = list(edition.lines(listing))
        entries = evidence_for(edition, lines)
        for line in lines:
            who = [*(column(line) for column in _WHO.values()), listing.title]
            for entry in entries[line.licence_id]:
                yield [*who, entry.date, entry.reported_through, entry.description, kind_of(entry), source_of(entry)]


def _schedule(edition: Edition, name: str, schedule: Schedule[Any]) -> Sheet:
    return Sheet(name, list(schedule.columns), edition.scheduled(schedule))


def _summary(edition: Edition) -> Iterator[list[Cell]]:
    as_of = f"Every answer is as of {wording.day(edition.quarter.snapshot)}, and days are counted from that day."
    yield [edition.quarter.label, as_of]
    for caveat in edition.caveats:
        yield [caveat.name, caveat.words]
    for statement in briefing(edition):
        yield [statement.listing.title, statement.words, wording.sums(statement.tally.values)]
    for each in edition.stages():
        yield [wording.STAGE_NAMES[each.stage], f"{counted(each.count, 'licence')} {each.note}".strip()]
