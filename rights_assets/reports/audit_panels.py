"""The tables of a grant's dossier that only an auditor needs: the stored values, and the baselines' rival answers."""

from rights_assets.reports.formatting import in_words, window
from rights_assets.reports.lines import Line
from rights_assets.reports.listings import Cell
from rights_assets.reports.panels import Panel
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.carry import CarriedState
from rights_assets.scoring.tables import FLOORS, PAGE_READINGS, Arm, SevenFields
from rights_assets.store.rows import WatchRow

_ARM_NAMES = {
    Arm.B000: "Baseline: a countdown",
    Arm.B001: "Baseline: a countdown, with memory",
    Arm.B002: "Baseline: keywords and definitions",
    Arm.B004: "Baseline: keywords",
    Arm.FULL_PAGE: "Model, with carried state",
    Arm.FULL_PAGE_STATELESS: "Model, extract alone",
}


def carried_state(state: CarriedState) -> Panel:
    kept = state.memory
    rows: list[tuple[str, Cell]] = [
        ("Grant's id", state.licence_id),
        ("Stored stage", kept.stage),
        ("Renewals so far", kept.term),
        ("Flag raised this term", "Yes" if kept.term in kept.flagged_terms else "No"),
        ("Documents counted", len(kept.instrument_days)),
        ("Case", in_words(kept.breach_case) or "None"),
        ("In the book", "Yes" if state.facts.in_book else "No"),
    ]
    return Panel("Carried to the next run", (), rows)


def other_answers(answers: PeriodAnswers, line: Line) -> Panel:
    its_row, rows = ("WHERE licence_id = ?", line.licence_id), []
    for arm, floor in FLOORS.items():
        rows += [_seven_fields(_ARM_NAMES[arm], row) for row in answers.rows(floor, *its_row)]
    for arm, readings in PAGE_READINGS.items():
        rows += [
            _seven_fields(f"{_ARM_NAMES[arm]}: {row.model}, as recorded", row)
            for row in answers.rows(readings, *its_row)
        ]
    return Panel(
        "Other ways of answering",
        ("Answered by", "Stage", "Anchor", "Window", "Flag", "Breach", "Days since expiry"),
        rows and [_seven_fields("The watch", line), *rows],
        "For comparison only: act on none of these dates. A baseline is a deliberately simple method.",
    )


def _seven_fields(name: str, row: SevenFields | WatchRow) -> tuple[Cell, ...]:
    return (
        name,
        row.stage or "No answer",
        in_words(row.anchor),
        window(row.window_open, row.window_close),
        in_words(row.raise_flag),
        in_words(row.exploitation_breach),
        row.exploitation_gap_days,
    )
