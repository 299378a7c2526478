"""What each sheet of the workbook holds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rights_assets.pipeline.availability import lists_every_title
from rights_assets.reports import desk_words, formatting, schedules, views
from rights_assets.reports.briefing import briefing, stage_counts
from rights_assets.reports.evidence import evidence_for, kind_of, source_of
from rights_assets.reports.lines import Line
from rights_assets.reports.listings import Cell, Listing, Schedule, View
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.availability.avails import avails_in
from rights_assets.rules.availability.catalogue import Catalogue
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.scope.vocabulary import title_key
from rights_assets.rules.wording import counted
from rights_assets.store.usage_tables import STATEMENT_MATCHES

Columns = dict[str, Callable[[Line], Cell]]


class WorkbookSheet(NamedTuple):
    name: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Cell]]


_WHO: Columns = {
    "Deal": lambda line: line.deal_id,
    "Title": lambda line: line.titles,
    "Counterparty": lambda line: line.licensee,
    "Rights": desk_words.scope,
}
_PARTICULARS: dict[View, Columns] = {
    views.ACT_NOW: {
        "Deadline": lambda line: line.due,
        "Days left": lambda line: line.days_left,
        "To do": lambda line: line.due_kind and desk_words.DUE_NAMES[line.due_kind],
        "Whose": desk_words.whose,
        "Window opens": lambda line: line.opens_on,
        "Term ends": lambda line: line.term_ends_on,
    },
    views.USE_AFTER_TERM: {
        "Case": lambda line: formatting.in_words(line.breach_case),
        "Term ends": lambda line: line.term_ends_on,
        "Days since expiry": desk_words.days_since_expiry,
        "First evidence": lambda line: line.first_evidence_on,
        "Last evidence": lambda line: line.last_evidence_on,
        "Known from": lambda line: line.evidence_source and desk_words.SOURCE_NAMES[line.evidence_source],
    },
    views.COMING_BACK: {
        "Term ends": lambda line: line.term_ends_on,
        "Sell-off until": lambda line: line.sell_off_until,
        "Whose": desk_words.whose,
    },
    views.NEEDS_A_PERSON: {"Settle by": lambda line: line.settle_by, "Term ends": lambda line: line.term_ends_on},
    views.ALL_LICENCES: {
        "Starts": lambda line: line.commences_on,
        "Term ends": lambda line: line.term_ends_on,
        "Window opens": lambda line: line.window_open,
        "Window closes": lambda line: line.window_close,
        "Whose": desk_words.whose,
        "Case": lambda line: formatting.in_words(line.breach_case),
        "Exclusive": lambda line: desk_words.EXCLUSIVE_NAMES[line.exclusive],
    },
}
_STATUS: Columns = {
    "Stage": desk_words.stage_name,
    "Raised": lambda line: ", ".join(filter(None, (desk_words.state_name(line), *desk_words.tags(line)))),
    "Direction": lambda line: desk_words.DIRECTION_NAMES[line.direction],
    "Owner": lambda line: line.owner,
    "Value": lambda line: line.value,
    "Currency": lambda line: line.currency,
    "Territory": lambda line: line.territories,
    "Media": lambda line: line.media_listed,
    "Rationale": lambda line: formatting.readable(line.rationale),
    "Licence": lambda line: line.deal_id if line.licence_id == line.deal_id else counted(line.grants, "grant"),
}
_STATEMENT_SHEETS: dict[str, Schedule[Any]] = {
    "Reported outside a grant": schedules.REPORTED_OUTSIDE,
    "Plays to check": schedules.PLAYS_IN_DOUBT,
    "Statements": schedules.PLAYS_AFTER_TERM,
    "Reconciliation": schedules.RECONCILIATION,
    "Missing statements": schedules.MISSING_STATEMENTS,
}


def sheets_of(answers: PeriodAnswers) -> Iterator[WorkbookSheet]:
    yield from (_view(answers, view) for view in views.WORKING_VIEWS)
    yield _avails(answers)
    yield _schedule(answers, "Conflicts", schedules.CONFLICTS)
    yield _evidence(answers)
    if answers.holds(schedules.LOGGED_OUTSIDE.table):
        yield _schedule(answers, "Logged outside a grant", schedules.LOGGED_OUTSIDE)
    if answers.holds(STATEMENT_MATCHES) or answers.tally(schedules.MISSING_STATEMENTS).count:
        yield from (_schedule(answers, name, schedule) for name, schedule in _STATEMENT_SHEETS.items())
    yield _schedule(answers, "Faulty rows", schedules.FAULTY_ROWS)
    yield _view(answers, views.ALL_LICENCES)
    yield WorkbookSheet("Summary", ("Subject", "Summary", "Value at stake"), _summary(answers))


def _view(answers: PeriodAnswers, view: View) -> WorkbookSheet:
    def columns(listing: Listing) -> Columns:
        named: Columns = {"List": lambda _: listing.title} if len(view.listings) > 1 else {}
        return _WHO | named | _PARTICULARS[view] | {"Summary": listing.says} | _STATUS

    def rows() -> Iterator[list[Cell]]:
        for listing in view.listings:
            cells = list(columns(listing).values())
            yield from ([cell(line) for cell in cells] for line in answers.lines(listing))

    return WorkbookSheet(view.title, list(columns(view.listings[0])), rows())


def _avails(answers: PeriodAnswers) -> WorkbookSheet:
    """An exclusive sale of each chosen grant's title, for the next ten years."""

    def rows() -> Iterator[list[Cell]]:
        whole, asked = answers.catalogue(), answers.chosen.territory
        works = {title_key(title) for title, _ in answers.counted_by("title")}
        holdings = (each for work in works for each in whole.works.get(work, ()))
        catalogue = Catalogue([*holdings, *whole.untitled], answers.day, answers.policy)
        if not lists_every_title(catalogue):
            yield ["Too many grants to list. Filter the export, or ask with `rights avails`."]
            return
        territory = "" if catalogue.vocabulary.territories.read(asked).unknown else asked
        for row in avails_in(catalogue, Sale(territory=territory)):
            rights = row.season, row.territory, row.media, row.language
            yield [row.title, formatting.in_words(row.status), row.from_day, row.to_day, *rights, row.deals, row.why]

    headings = ("Title", "Exclusive sale", "From", "To", "Season", "Territory", "Media", "Language", "Deals", "Why")
    return WorkbookSheet("Avails", headings, rows())


def _evidence(answers: PeriodAnswers) -> WorkbookSheet:
    def rows() -> Iterator[list[Cell]]:
        for listing in views.WITH_EVIDENCE:
            lines = list(answers.lines(listing))
            entries = evidence_for(answers, lines)
            for line in lines:
                who = [*(column(line) for column in _WHO.values()), listing.title]
                for each in entries[line.licence_id]:
                    what = (each.channel, each.episode, each.description)
                    yield [*who, each.date, each.reported_through, *what, kind_of(each), source_of(each)]

    headings = ("List", "Date", "Reported through", "Channel", "Episode", "Entry", "Known from", "Source")
    return WorkbookSheet("Evidence", (*_WHO, *headings), rows())


def _schedule(answers: PeriodAnswers, name: str, schedule: Schedule[Any]) -> WorkbookSheet:
    return WorkbookSheet(name, list(schedule.columns), answers.scheduled(schedule))


def _summary(answers: PeriodAnswers) -> Iterator[list[Cell]]:
    yield ["Day", f"{answers.true_for} Days are counted from that day."]
    for caveat in answers.caveats:
        yield [caveat.name, caveat.words]
    for headline in briefing(answers):
        yield [headline.listing.title, headline.words, formatting.sums(headline.tally.values)]
    for each in stage_counts(answers):
        yield [each.name, counted(each.count, "grant")]
