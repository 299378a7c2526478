"""The alerts. They sit beside the stage and never change it."""

from collections.abc import Iterator
from datetime import date

from rights_assets.rules.answers import NO_RENEWAL_LEFT, Alert, Case, Memory, Outlook, Stage
from rights_assets.rules.exploitation import Evidence
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.register import after_abstraction
from rights_assets.rules.renewal import Course, InvalidNotice
from rights_assets.rules.stage import closing_by


def course_alerts(course: Course, outlook: Outlook, snapshot: date, lead_days: int) -> Iterator[Alert]:
    """What the licence's own course calls for."""
    end, window = course.term_ends_on, course.live_window
    if window and snapshot < window.closes <= closing_by(snapshot) and snapshot < window.watched_from(lead_days):
        yield Alert.LAST_CHANCE
    if course.invalid_notices and any(_is_news(each, course, Quarter.of(snapshot)) for each in course.invalid_notices):
        yield Alert.INVALID_NOTICE
    if outlook in NO_RENEWAL_LEFT and end and 0 <= (end - snapshot).days <= lead_days:
        yield Alert.TERM_ENDING
    if course.renewals and (end is None or outlook is Outlook.UNKNOWN):
        yield Alert.NEXT_TERM_UNKNOWN


def change_alerts(last: Memory | None, now: Memory, evidence: Evidence) -> Iterator[Alert]:
    """What the evidence, and the difference from the last run, call for."""
    if now.breach_case is Case.OPEN and not (last and last.breach_case is Case.OPEN):
        yield Alert.BREACH_FOUND
    if evidence.entries and now.breach_case is None and evidence.case is Case.OPEN:
        yield Alert.USE_AFTER_EXPIRY
    if last and last.stage is Stage.REVERTED and now.stage is not Stage.REVERTED:
        yield Alert.CORRECTED
    if last and _window_moved(last, now):
        yield Alert.WINDOW_MOVED


def _is_news(invalid: InvalidNotice, course: Course, quarter: Quarter) -> bool:
    return invalid.notice.recorded_on >= quarter.first_day and after_abstraction(invalid.notice, course.licence)


def _window_moved(last: Memory, now: Memory) -> bool:
    return (
        last.instrument_days != now.instrument_days
        and last.term == now.term
        and None not in (last.window_close, now.window_close)
        and (last.window_open, last.window_close) != (now.window_open, now.window_close)
    )
