"""A view's lists filled with their rows, ready for the page or the report to lay out."""

from typing import Any

from rights_assets.reports.evidence import evidence_for
from rights_assets.reports.lines import Line, Tally
from rights_assets.reports.listings import AnyList, Cell, Listing, Schedule, View
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.timeline import Timeline, timeline_for
from rights_assets.reports.views import WITH_EVIDENCE
from rights_assets.rules.records import Entry
from rights_assets.rules.terms import Record


class Listed(Record, frozen=True):
    source: Listing
    tally: Tally
    lines: list[Line]
    evidence: dict[str, tuple[Entry, ...]]
    timeline: Timeline | None


class Scheduled(Record, frozen=True):
    source: Schedule[Any]
    tally: Tally
    rows: list[list[Cell]]


def sections_of(
    answers: PeriodAnswers, view: View, only: str = "", limit: int | None = None, offset: int = 0
) -> list[Listed | Scheduled]:
    """The lists that the view shows, or the one of all its lists whose key is `only`."""
    wanted = [each for each in view.lists if each.key == only] if only else view.shown
    return [section_of(answers, each, limit, offset) for each in wanted]


def tallies_of(answers: PeriodAnswers, view: View) -> dict[str, Tally]:
    return answers.tallies(view.lists)


def section_of(
    answers: PeriodAnswers, source: AnyList, limit: int | None = None, offset: int = 0
) -> Listed | Scheduled:
    tally = answers.tally(source)
    if isinstance(source, Schedule):
        return Scheduled(source, tally, list(answers.scheduled(source, limit, offset)))
    lines = list(answers.lines(source, limit, offset)) if tally.count else []
    evidence = evidence_for(answers, lines) if source in WITH_EVIDENCE else {}
    return Listed(source, tally, lines, evidence, timeline_for(source, answers.day, answers.policy))
