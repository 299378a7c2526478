"""How a grant's dates were reached, one step a row, retraced with the rules' own functions."""

from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from rights_assets.reports.formatting import day
from rights_assets.rules.dates import take_step
from rights_assets.rules.rationale import source_of
from rights_assets.rules.records import Policy
from rights_assets.rules.register import ANCHOR_FIELDS
from rights_assets.rules.renewal import Course
from rights_assets.rules.terms import Edge, Record, Step, Unit
from rights_assets.rules.window import Window, edge_date
from rights_assets.rules.wording import DATE_NAMES, counted, instrument_in_words, step_in_words


class Working(Record, frozen=True):
    name: str
    how: str
    gives: date | None


def workings(course: Course, policy: Policy, ended_by_a_run_on: date | None) -> list[Working]:
    window = _window(course, course.window, policy) if course.window else ()
    end = _end_of_term(course)
    if ended_by_a_run_on is None:
        return [*_lengths(course), *window, end]
    last_run = Working("Term ends", "on the day of the last licensed run, which came first", ended_by_a_run_on)
    return [*_lengths(course), *window, replace(end, name="Latest end"), last_run]


def _lengths(course: Course) -> Iterator[Working]:
    """The dates that an end written as a length was counted from, earliest first."""
    counted_from: list[Working] = []
    length = course.expiry.length
    while length:
        start = course.register.settle(length.counted_from, date.max)
        name = DATE_NAMES[length.counted_from].capitalize()
        counted_from.insert(0, Working(name, source_of(start, course.licence), start.day))
        length = start.length
    yield from counted_from


def _window(course: Course, window: Window, policy: Policy) -> Iterator[Working]:
    terms, basis = course.terms, course.window_basis
    if window.measured_from:
        yield Working(DATE_NAMES[ANCHOR_FIELDS[terms.anchor]].capitalize(), source_of(basis, course.licence), basis.day)
        if window.measured_from != basis.day:
            yield Working("End of the renewed term", f"{day(basis.day)} plus each renewal since", window.measured_from)
    if terms.implied:
        yield Working("Window closes", "the clause states no time, so the term's last day is implied", window.closes)
    for name, edge in (("Window opens", terms.opens), ("Window closes", terms.closes)):
        if edge and not terms.implied:
            yield from _edge(name, edge, window.measured_from, policy)
    if window.opens is None:
        how = f"{counted(policy.lead_days, 'day')} before it closes; an earlier notice is still valid"
        yield Working("Watched from", how, window.watched_from(policy.lead_days))


def _edge(name: str, edge: Edge, anchor_date: date | None, policy: Policy) -> Iterator[Working]:
    reached = edge_date(replace(edge, steps=()), anchor_date, policy.holidays)
    if edge.day_of_year:
        how = f"the last such day of the year up to {day(anchor_date)}"
        yield Working(f"{name}, counted from" if edge.steps else name, how, reached)
    elif not edge.steps:
        yield Working(name, "as printed in the clause" if edge.fixed else "on that day itself", reached)
    if reached is None:
        return
    for number, step in enumerate(edge.steps, 1):
        start, reached = reached, take_step(reached, step, policy.holidays)
        how = f"{step_in_words(step)} {day(start)}{_aside(step, start, reached)}"
        yield Working(name if number == len(edge.steps) else f"{name}, step {number}", how, reached)


def _aside(step: Step, start: date, reached: date) -> str:
    if step.unit in (Unit.MONTH, Unit.YEAR) and reached.day != start.day:
        return f"; that month has no day {start.day}, so its last day is taken"
    return ", skipping weekends and the book's holidays" if step.unit is Unit.BUSINESS_DAY else ""


def _end_of_term(course: Course) -> Working:
    expiry, renewals, months = course.expiry, course.renewals_since_expiry, course.terms.renewal_months
    if course.terminated_by:
        how = f"under {instrument_in_words(course.terminated_by)}"
    elif course.rolling:
        ended = course.rolling_ends_on and course.refused_by
        how = f"the notice period after {instrument_in_words(ended)}" if ended else "it runs on until a notice ends it"
    elif expiry.day is None:
        how = "the expiration date is missing or in dispute"
    elif renewals:
        length = counted(months, "month") if months else "unknown length"
        how = f"the expiration date, {day(expiry.day)}, plus {counted(renewals, 'renewal')} of {length}"
    else:
        how = f"the expiration date, {source_of(expiry, course.licence)}"
    return Working("Term ends", how, course.term_ends_on)
