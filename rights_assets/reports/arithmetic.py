"""How a licence's dates were reached, one step a row, retraced with the rules' own functions."""

from collections.abc import Iterator
from datetime import date

from rights_assets.reports.wording import day
from rights_assets.rules.answers import Facts
from rights_assets.rules.dates import take_step
from rights_assets.rules.rationale import source_of
from rights_assets.rules.records import Policy
from rights_assets.rules.register import ANCHOR_FIELDS, known_instruments
from rights_assets.rules.renewal import Course, Unsettled
from rights_assets.rules.terms import Edge, Record, Step, Unit
from rights_assets.rules.window import Window
from rights_assets.rules.wording import DATE_NAMES, counted, instrument_in_words, step_in_words


class Working(Record, frozen=True):
    name: str
    how: str
    gives: date | None


def course_of(facts: Facts, snapshot: date, policy: Policy) -> Course | None:
    """None where a fact is missing or in doubt."""
    if facts.reading.terms is None:
        return None
    course = Course(facts.licence, facts.reading.terms, known_instruments(facts.instruments, snapshot), policy.holidays)
    try:
        course.replay(snapshot)
    except (Unsettled, OverflowError):
        return None
    return course


def workings(course: Course, policy: Policy) -> list[Working]:
    return [*(_window(course, course.window, policy) if course.window else ()), *_end_of_term(course)]


def _window(course: Course, window: Window, policy: Policy) -> Iterator[Working]:
    terms, basis = course.terms, course.window_basis
    if window.measured_from:
        yield Working(DATE_NAMES[ANCHOR_FIELDS[terms.anchor]].capitalize(), source_of(basis, course.licence), basis.day)
        if window.measured_from != basis.day:
            yield Working("End of the renewed term", f"{day(basis.day)} plus each renewal since", window.measured_from)
    for name, edge in (("Window opens", terms.opens), ("Window closes", terms.closes)):
        if edge:
            yield from _edge(name, edge, window.measured_from, policy)
    if window.opens is None:
        how = f"{counted(policy.lead_days, 'day')} before it closes; an earlier notice is still valid"
        yield Working("Watched from", how, window.watched_from(policy.lead_days))


def _edge(name: str, edge: Edge, anchor_date: date | None, policy: Policy) -> Iterator[Working]:
    reached = edge.fixed or anchor_date
    if not edge.steps or reached is None:
        yield Working(name, "as printed in the clause" if edge.fixed else "on that day itself", reached)
        return
    for number, step in enumerate(edge.steps, 1):
        start, reached = reached, take_step(reached, step, policy.holidays)
        how = f"{step_in_words(step)} {day(start)}{_aside(step, start, reached)}"
        yield Working(name if number == len(edge.steps) else f"{name}, step {number}", how, reached)


def _aside(step: Step, start: date, reached: date) -> str:
    if step.unit in (Unit.MONTH, Unit.YEAR) and reached.day != start.day:
        return f"; that month has no day {start.day}, so its last day is taken"
    return ", skipping weekends and the book's holidays" if step.unit is Unit.BUSINESS_DAY else ""


def _end_of_term(course: Course) -> Iterator[Working]:
    expiry, renewals, months = course.expiry, course.renewals_since_expiry, course.terms.renewal_months
    if course.terminated_by:
        how = f"under {instrument_in_words(course.terminated_by)}"
    elif expiry.day is None:
        how = "the expiration date is missing or in dispute"
    elif renewals:
        length = counted(months, "month") if months else "unknown length"
        how = f"the expiration date, {day(expiry.day)}, plus {counted(renewals, 'renewal')} of {length}"
    else:
        how = f"the expiration date, {source_of(expiry, course.licence)}"
    yield Working("Term ends", how, course.term_ends_on)
