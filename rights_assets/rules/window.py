"""R-1, R-2, R-8 and R-11: the window's edges, and where a day stands against them."""

from datetime import date, timedelta

from rights_assets.rules.dates import last_on_or_before, take_steps
from rights_assets.rules.terms import Edge, Record, Terms


class Window(Record, frozen=True):
    opens: date | None
    closes: date
    measured_from: date | None  # None where the clause prints its own dates

    def admits(self, served: date) -> bool:
        """R-1: both edges are inclusive. R-11: with no opening edge, any notice up to the close is in time."""
        return served <= self.closes and (self.opens is None or self.opens <= served)

    def watched_from(self, lead_days: int) -> date:
        """R-11: for the stage and the flag, a window with one edge opens `lead_days` before it closes."""
        return self.opens or self.closes - timedelta(lead_days)


def edge_date(edge: Edge, anchor_date: date | None, holidays: frozenset[date]) -> date | None:
    day = edge.fixed or anchor_date
    if day is None:
        return None
    if edge.day_of_year and not edge.fixed:
        day = last_on_or_before(day, edge.day_of_year)
    return take_steps(day, edge.steps, holidays)


def window_from(terms: Terms, anchor_date: date | None, holidays: frozenset[date] = frozenset()) -> Window | None:
    """R-2: both edges are measured from the date that the clause names. None without a window, or without that date."""
    if terms.closes is None or (closes := edge_date(terms.closes, anchor_date, holidays)) is None:
        return None
    if terms.opens is None:
        return Window(None, closes, anchor_date)
    opens = edge_date(terms.opens, anchor_date, holidays)
    return Window(opens, closes, anchor_date) if opens else None
