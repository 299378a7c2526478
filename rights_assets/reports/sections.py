"""A view's lists filled with their rows, ready for the page or the report to lay out."""

from typing import Any

from rights_assets.reports.edition import Edition
from rights_assets.reports.evidence import evidence_for
from rights_assets.reports.lines import EVERYTHING, Filter, Line, Tally
from rights_assets.reports.schedules import Cell, Schedule
from rights_assets.reports.timeline import Timeline, timeline_for
from rights_assets.reports.views import WITH_EVIDENCE, Listing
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


def listed(
    edition: Edition,
    listing: Listing,
    tally: Tally,
    chosen: Filter = EVERYTHING,
    limit: int | None = None,
    offset: int = 0,
) -> Listed:
    lines = list(edition.lines(listing, chosen, limit, offset)) if tally.count else []
    evidence = evidence_for(edition, lines) if listing in WITH_EVIDENCE else {}
    return Listed(listing, tally, lines, evidence, timeline_for(listing, edition.quarter, edition.policy))


def scheduled(
    edition: Edition, schedule: Schedule[Any], chosen: Filter = EVERYTHING, limit: int | None = None, offset: int = 0
) -> Scheduled:
    rows = list(edition.scheduled(schedule, chosen, limit, offset))
    return Scheduled(schedule, Tally(edition.count(schedule, chosen)), rows)
