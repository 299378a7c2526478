"""The small tables of a licence's dossier."""

from collections.abc import Sequence
from datetime import date

from rights_assets.reading.records import Contract, Legibility, Verdict
from rights_assets.reports import wording
from rights_assets.reports.arithmetic import workings
from rights_assets.reports.caveats import quarter_name
from rights_assets.reports.edition import Edition, records
from rights_assets.reports.evidence import evidence_for, kind_of, source_of, when
from rights_assets.reports.lines import Line
from rights_assets.reports.schedules import Cell
from rights_assets.reports.wording import day, in_words
from rights_assets.rules.answers import Facts
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Instrument, Kind, Licence, Policy, place
from rights_assets.rules.register import after_abstraction, known_instruments, not_superseded
from rights_assets.rules.renewal import Course
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import DATE_NAMES, KIND_NAMES, sentence
from rights_assets.scoring.tables import FLOORS, PAGE_READINGS, Arm, SevenFields
from rights_assets.store.rows import WatchRow
from rights_assets.store.views import connect

MOST_ENTRIES = 200

_ARM_NAMES = {
    Arm.B000: "Floor b000: countdown",
    Arm.B001: "Floor b001: countdown, with memory",
    Arm.B002: "Floor b002: keywords and definitions",
    Arm.B004: "Floor b004: keywords",
    Arm.FULL_PAGE: "Model, with carried state",
    Arm.FULL_PAGE_STATELESS: "Model, extract alone",
}


class Panel(Record, frozen=True):
    """A panel with no headings holds pairs of a name and a value."""

    title: str
    headings: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]
    about: str = ""


def register(licence: Licence) -> Panel:
    rows: list[tuple[str, Cell]] = [
        ("Licensee", licence.licensee),
        ("Territory", licence.territory),
        ("Media", licence.media),
        ("Value", wording.money(licence.value, licence.currency)),
        ("Owner", licence.owner),
        *((name.capitalize(), getattr(licence, field) or "Not on file") for field, name in DATE_NAMES.items()),
        ("Sell-off until", licence.sell_off_until),
        ("Abstracted on", licence.abstracted_on),
        ("Activity feed", "Complete" if licence.feed_complete else "Has gaps"),
        ("Contract", licence.contract_file),
        ("Source", place(licence.file, licence.sheet, licence.row)),
    ]
    return Panel("The register", (), [row for row in rows if row[1]])


def memory(state: CarriedState, line: Line) -> Panel:
    kept = state.memory
    rows: list[tuple[str, Cell]] = [
        ("Stage", wording.stage_name(line)),
        ("Renewals so far", kept.term),
        ("Flag raised this term", "Yes" if kept.term in kept.flagged_terms else "No"),
        ("Instruments counted", len(kept.instrument_days)),
        ("Case", in_words(kept.breach_case) or "None"),
        ("In the book", "Yes" if state.facts.in_book else "No"),
    ]
    return Panel("Carried to the next run", (), rows)


def arithmetic(course: Course | None, policy: Policy) -> Panel:
    steps = workings(course, policy) if course else []
    rows = [(step.name, sentence(step.how), step.gives or "Unknown") for step in steps]
    return Panel("The arithmetic", ("Step", "Working", "Date"), rows, "Both edges of a window are inclusive.")


def instruments(facts: Facts, course: Course | None, snapshot: date) -> Panel:
    known = known_instruments(facts.instruments, snapshot)
    standing = not_superseded(known)
    invalid = {each.notice: each.why for each in course.invalid_notices} if course else {}

    def effect(each: Instrument) -> str:
        if each.kind is Kind.MEMO:
            return "changes no answer"
        if each not in known:
            return "does not count yet: it is dated or recorded after this run"
        if each in invalid:
            return f"invalid: it {invalid[each]}"
        return _effect(each, facts.licence, course) if each in standing else "superseded"

    rows = [
        (
            f"{KIND_NAMES[each.kind].capitalize()} {each.instrument_id}".rstrip(),
            each.dated,
            each.recorded_on,
            f"{sentence(words) if (words := effect(each)) else ''} {f'“{each.text}”' if each.text else ''}".strip(),
            place(each.file, each.sheet, each.row),
        )
        for each in sorted(facts.instruments, key=lambda each: each.dated)
    ]
    return Panel("Instruments", ("Instrument", "Dated", "Recorded", "Effect", "Source"), rows)


def _effect(instrument: Instrument, licence: Licence, course: Course | None) -> str:
    if instrument.field:
        gives = f"gives the {DATE_NAMES[instrument.field]} as {day(instrument.new_date)}"
        return gives if after_abstraction(instrument, licence) else f"{gives}, but the register was abstracted since"
    if course and instrument in (course.renewed_by, course.refused_by):
        return "valid: it was served in time"
    return {
        Kind.TERMINATION: f"ends the term on {day(instrument.new_date)}",
        Kind.CASE_CLOSED: "settles the evidence up to its date",
        Kind.RETIRED: "ends the watch once the licence has left the book",
        Kind.UNREAD: f"could not be read: {instrument.reason}",
    }.get(instrument.kind, "")


def evidence(edition: Edition, line: Line) -> Panel:
    entries = evidence_for(edition, [line])[line.licence_id]
    about = wording.use_after_term(line)
    if len(entries) > MOST_ENTRIES:
        about += f" These are the first and last of {len(entries):,} entries; the workbook holds them all."
        entries = entries[: MOST_ENTRIES // 2] + entries[-MOST_ENTRIES // 2 :]
    rows = [(when(entry), entry.description, kind_of(entry), source_of(entry)) for entry in entries]
    return Panel("Use after the term", ("Date", "Entry", "Known from", "Source"), rows, about)


def contract_doubts(contract: Contract | None) -> Panel:
    """The pages and passages that a reviewer should look at, beyond those that were read."""
    rows: list[tuple[int, str, str]] = []
    if contract:
        poor = [page for page in contract.pages if page.legibility is not Legibility.READABLE]
        unsure = [each for each in contract.passages if each.verdict is Verdict.UNCERTAIN]
        rows += [(page.number, f"The page is {page.legibility}.", "") for page in poor]
        rows += [(each.page, sentence(each.why or "uncertain"), f"“{each.text}”") for each in unsure]
    about = contract.contract_file if contract else ""
    return Panel("In doubt in the contract", ("Page", "Why", "Passage"), sorted(rows), about)


def history(edition: Edition, licence_id: str) -> Panel:
    with connect(edition.store, ["watchlist"]) as session:
        past = list(records(session, WatchRow, "FROM watchlist WHERE licence_id = ? ORDER BY snapshot", licence_id))
    rows = [
        (
            quarter_name(edition.store, Quarter.of(row.snapshot)),
            f"{wording.stage_name(row)}, {wording.STATE_NAMES[row.licence_state].lower()}",
            wording.window(row.window_open, row.window_close),
            row.term_ends_on,
            in_words(row.breach_case),
            ", ".join(wording.tags(row)),
        )
        for row in past
    ]
    return Panel("History", ("Quarter", "Stage", "Window", "Term ends", "Case", "Raised"), rows)


def other_answers(edition: Edition, line: Line) -> Panel:
    its_row, rows = ("WHERE licence_id = ?", line.licence_id), []
    for arm, floor in FLOORS.items():
        rows += [_seven_fields(_ARM_NAMES[arm], row) for row in edition.rows(floor, *its_row)]
    for arm, readings in PAGE_READINGS.items():
        rows += [
            _seven_fields(f"{_ARM_NAMES[arm]}: {row.model}, as recorded", row)
            for row in edition.rows(readings, *its_row)
        ]
    return Panel(
        "Other ways of answering",
        ("Answered by", "Stage", "Anchor", "Window", "Flag", "Breach", "Days since expiry"),
        rows and [_seven_fields("The watch", line), *rows],
        "Recorded at the run, for comparison only. A floor is a deliberately simple method. None changes the answer.",
    )


def _seven_fields(name: str, row: SevenFields | WatchRow) -> tuple[Cell, ...]:
    return (
        name,
        in_words(row.stage) or "No answer",
        in_words(row.anchor),
        wording.window(row.window_open, row.window_close),
        in_words(row.raise_flag),
        in_words(row.exploitation_breach),
        row.exploitation_gap_days,
    )
