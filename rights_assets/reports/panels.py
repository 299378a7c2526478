"""The small tables of a grant's dossier that the desk reads."""

from collections.abc import Sequence
from datetime import date

from rights_assets.reading.contracts.citations import cite_passage
from rights_assets.reading.records import Contract, Legibility, Verdict
from rights_assets.reports import desk_words
from rights_assets.reports.arithmetic import workings
from rights_assets.reports.caveats import period_name
from rights_assets.reports.evidence import kind_of, source_of, what, when
from rights_assets.reports.formatting import day, in_words, money, readable, row_place, short_path, window
from rights_assets.reports.lines import Line
from rights_assets.reports.listings import Cell
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.period_tables import records
from rights_assets.rules.answers import Alert, Facts
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import (
    PERPETUITY,
    DateField,
    Direction,
    Entry,
    Instrument,
    Kind,
    Licence,
    Policy,
)
from rights_assets.rules.register import after_abstraction, known_instruments, not_superseded
from rights_assets.rules.renewal import Course
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import DATE_NAMES, KIND_NAMES, length_in_words, sentence, step_in_words
from rights_assets.store.rows import WatchRow
from rights_assets.store.views import connect

MOST_ENTRIES = 200


class Panel(Record, frozen=True):
    """A panel with no headings holds pairs of a name and a value."""

    title: str
    headings: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]
    about: str = ""


def tracker_row(licence: Licence) -> Panel:
    lengths = {length.gives: sentence(length_in_words(length)).removesuffix(".") for length in licence.lengths}
    dates = {field: getattr(licence, field) or lengths.get(field) for field in DATE_NAMES}
    dates[DateField.EXPIRATION] = dates[DateField.EXPIRATION] or "Not on file"
    sell_off = f"{step_in_words(licence.sell_off_length)} the term" if licence.sell_off_length else None
    rows: list[tuple[str, Cell]] = [
        ("Acquired from" if licence.direction is Direction.IN else "Licensee", licence.licensee),
        ("Status", in_words(licence.status)),
        ("Season", licence.season),
        ("Territory", licence.territory),
        ("Media", licence.media),
        ("Language", licence.language),
        ("Exclusive", desk_words.EXCLUSIVE_NAMES[licence.exclusive]),
        ("Runs", licence.runs),
        ("Holdback", licence.holdback),
        ("Value", money(licence.value, licence.currency)),
        ("Owner", licence.owner),
        *((DATE_NAMES[field].capitalize(), given) for field, given in dates.items()),
        ("Sell-off until", licence.sell_off_until or sell_off),
        ("Last brought up to date", licence.abstracted_on),
        ("Log of use", "Complete" if licence.feed_complete else "May have gaps"),
        ("Contract", short_path(licence.contract_file)),
        ("Source", row_place(licence.file, licence.sheet, licence.row)),
    ]
    return Panel("In the tracker", (), [row for row in rows if row[1]])


def contract_differs(state: CarriedState) -> Panel:
    printed, licence, answer = state.facts.contract_dates, state.facts.licence, state.answer
    rows: list[tuple[str, Cell, Cell]] = []
    about = ""
    if printed and Alert.CONTRACT_DIFFERS in answer.alerts:
        rows = [
            ("Commencement date", licence.commencement_date or answer.commences_on, printed.commencement_date),
            ("Expiration date", licence.expiration_date or answer.term_ends_on, printed.expiration_date),
            ("Deadline", answer.window_close, answer.contract_deadline),
        ]
        page = f", page {printed.page}" if printed.page else ""
        about = f"{short_path(printed.contract_file)}{page}: “{' '.join(printed.quote.split())}”"
    headings = ("Date", "By the tracker", "By the contract")
    return Panel("The contract and the tracker differ", headings, [row for row in rows if row[2]], about)


def arithmetic(course: Course | None, policy: Policy, ended_by_a_run_on: date | None = None) -> Panel:
    steps = workings(course, policy, ended_by_a_run_on) if course else []
    rows = [
        (
            step.name,
            sentence(readable(step.how)),
            "No end" if step.gives == PERPETUITY else step.gives or "Unknown",
        )
        for step in steps
    ]
    about = "A window includes its first and last days." if course and course.window else ""
    return Panel("The arithmetic", ("Step", "Working", "Date"), rows, about)


def paperwork(facts: Facts, course: Course | None, snapshot: date) -> Panel:
    known = known_instruments(facts.instruments, snapshot)
    in_force = not_superseded(known)
    invalid = {each.notice: each.why for each in course.invalid_notices} if course else {}

    def effect(each: Instrument) -> str:
        if each.kind is Kind.MEMO:
            return "changes no answer"
        if each not in known:
            return f"does not count yet: it is dated or recorded after {day(snapshot)}"
        if each in invalid:
            return f"invalid: it {invalid[each]}"
        return _effect(each, facts.licence, course) if each in in_force else "superseded"

    rows = [
        (
            f"{KIND_NAMES[each.kind].capitalize()} {short_path(each.instrument_id)}".rstrip(),
            each.dated,
            f"{day(each.recorded_on)} by {each.recorded_by}" if each.recorded_by else each.recorded_on,
            f"{sentence(words) if (words := effect(each)) else ''} {f'“{each.text}”' if each.text else ''}".strip(),
            _source(each),
        )
        for each in sorted(facts.instruments, key=lambda each: each.dated)
    ]
    return Panel("Notices and amendments", ("Document", "Dated", "Recorded", "Effect", "Source"), rows)


def _source(paper: Instrument) -> str:
    places = row_place(paper.file, paper.sheet, paper.row), short_path(paper.document)
    return "; ".join(filter(None, dict.fromkeys(places)))


def _effect(instrument: Instrument, licence: Licence, course: Course | None) -> str:
    if instrument.field:
        gives = f"gives the {DATE_NAMES[instrument.field]} as {day(instrument.new_date)}"
        later = "but the tracker's row has been brought up to date since"
        return gives if after_abstraction(instrument, licence) else f"{gives}, {later}"
    if course and instrument in (course.renewed_by, course.refused_by):
        return "valid: it was served in time"
    return {
        Kind.TERMINATION: f"ends the term on {day(instrument.new_date)}",
        Kind.CASE_CLOSED: "settles the evidence up to its date",
        Kind.RETIRED: "ends the watch once the licence has left the book",
        Kind.UNREAD: f"could not be read: {instrument.reason}",
    }.get(instrument.kind, "")


def use(line: Line, entries: Sequence[Entry]) -> Panel:
    about = desk_words.use_after_term(line)
    if len(entries) > MOST_ENTRIES:
        about += f" These are the first and last of {len(entries):,} entries; the workbook holds them all."
        entries = [*entries[: MOST_ENTRIES // 2], *entries[-MOST_ENTRIES // 2 :]]
    rows = [(when(entry), what(entry), kind_of(entry), source_of(entry)) for entry in entries]
    title = "Use after the term" if line.term_ends_on else "Use that cannot be confirmed"
    return Panel(title, ("Date", "Entry", "Known from", "Source"), rows, about)


def contract_doubts(contract: Contract | None) -> Panel:
    """The pages and passages that a reviewer should look at, beyond those that were read."""
    rows: list[tuple[str, str, str]] = []
    if contract:
        poor = [page for page in contract.pages if page.legibility is not Legibility.READABLE]
        unsure = [each for each in contract.passages if each.verdict is Verdict.UNCERTAIN]
        rows += [(f"page {page.number}", f"The page is {page.legibility}.", "") for page in poor]
        rows += [(cite_passage(contract, each), sentence(each.why or "uncertain"), f"“{each.text}”") for each in unsure]
    about = short_path(contract.contract_file) if contract else ""
    return Panel("In doubt in the contract", ("Where", "Why", "Passage"), rows, about)


def history(answers: PeriodAnswers, licence_id: str) -> Panel:
    past: list[WatchRow] = []
    if answers.store.quarters:
        with connect(answers.store, ["watchlist"]) as session:
            past += records(session, WatchRow, "FROM watchlist WHERE licence_id = ? ORDER BY snapshot", licence_id)
    rows = [
        (
            period_name(answers.store, Quarter.of(row.snapshot)),
            ", ".join(filter(None, (desk_words.stage_name(row), desk_words.state_name(row).lower()))),
            window(row.window_open, row.window_close),
            row.term_ends_on,
            in_words(row.breach_case),
            ", ".join(desk_words.tags(row)),
        )
        for row in past
    ]
    return Panel("History", ("Quarter", "Stage", "Window", "Term ends", "Case", "Raised"), rows)
