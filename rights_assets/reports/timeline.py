"""Where windows and terms fall on a shared axis of quarters. Positions are percentages of its width."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from rights_assets.reports import views
from rights_assets.reports.lines import Line
from rights_assets.reports.listings import Listing
from rights_assets.rules.answers import Outlook
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Policy
from rights_assets.rules.terms import Record
from rights_assets.rules.window import Window

_THINNEST = 0.8


class Bar(Record, frozen=True):
    kind: str
    left: float
    width: float


@dataclass(frozen=True)
class Timeline:
    """From the first day of the quarter shown, through `quarters_ahead` more."""

    quarter: Quarter
    quarters_ahead: int
    lead_days: int
    shows_terms: bool

    @cached_property
    def divisions(self) -> list[float]:
        """Where each quarter ends and the next begins."""
        return [self.at(quarter.snapshot) for quarter in self.quarters[:-1]]

    @cached_property
    def quarters(self) -> list[Quarter]:
        quarters = [self.quarter]
        for _ in range(self.quarters_ahead):
            quarters.append(quarters[-1].next)
        return quarters

    def at(self, day: date) -> float:
        """A day off either end of the axis stands at that end."""
        first, last = self.quarter.first_day, self.quarters[-1].snapshot
        return round(100 * min(max((day - first) / (last - first), 0), 1), 2)

    def bars(self, line: Line) -> list[Bar]:
        """In the order that they are drawn. The part of a window that is behind the day shown is `spent`."""
        spans: list[tuple[str, date, date]] = []
        if self.shows_terms and line.term_ends_on:
            spans.append(("term", date.min, line.term_ends_on))
            if line.sell_off_until:
                spans.append(("sell-off", line.term_ends_on, line.sell_off_until))
        if window := _window_of(line):
            opens = window.watched_from(self.lead_days)
            spans += [
                ("spent", opens, min(line.snapshot, window.closes)),
                ("window", max(opens, line.snapshot), window.closes),
            ]
        return [
            Bar(kind, left := min(self.at(start), 100 - _THINNEST), round(max(self.at(end) - left, _THINNEST), 2))
            for kind, start, end in spans
            if start <= end and end >= self.quarter.first_day
        ]


def _window_of(line: Line) -> Window | None:
    if line.due_kind and line.due:
        return Window(line.opens_on, line.due, None)
    renewable = line.outlook is Outlook.RENEWABLE
    return Window(line.window_open, line.window_close, None) if renewable and line.window_close else None


def timeline_for(listing: Listing, day: date, policy: Policy) -> Timeline | None:
    if views.DEADLINES in (listing, listing.part_of):
        return Timeline(Quarter.of(day), 3, policy.lead_days, shows_terms=False)
    if listing in views.COMING_BACK.shown:
        return Timeline(Quarter.of(day), views.HORIZON_MONTHS // 3, policy.lead_days, shows_terms=True)
    return None
