"""R-7, R-8 and R-17: the stage, and the state of the licence beside it."""

from datetime import date, timedelta
from functools import cache

from rights_assets.rules.answers import LicenceState, Outlook, Stage
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import PERPETUITY, Status
from rights_assets.rules.renewal import Course

OPEN_STAGES = (Stage.WINDOW_OPEN, Stage.WINDOW_CLOSING)
CLOSING_DAYS = 30


def stage_of(course: Course, day: date, lead_days: int) -> Stage:
    """First match wins. CONTEXT_INCOMPLETE comes before all of these, and has no course."""
    if course.stopped:
        return Stage.REVERTED
    if course.rolling:
        return Stage.RENEWED if course.used_window else Stage.PENDING
    end = course.term_ends_on
    waiting = Stage.RENEWED if course.renewals and end != PERPETUITY else Stage.PENDING
    window = course.live_window
    if window is None:
        return Stage.REVERTED if end and day > end else waiting
    if day > window.closes:
        return Stage.REVERTED
    if day < window.watched_from(lead_days):
        return waiting
    return Stage.WINDOW_CLOSING if window.closes <= closing_by(day) else Stage.WINDOW_OPEN


@cache
def closing_by(day: date) -> date:
    """R-8: from a quarter's last day, the eve of the next quarter's last day. From any other, 30 days on."""
    quarter = Quarter.of(day)
    return quarter.next.snapshot - timedelta(1) if day == quarter.snapshot else day + timedelta(CLOSING_DAYS)


def outlook_of(course: Course, snapshot: date) -> Outlook:
    if course.terminated_by:
        return Outlook.TERMINATED
    if course.refused_by:
        return Outlook.REFUSED
    if course.rolling:
        return Outlook.ROLLING
    if course.expiry.day == PERPETUITY:
        return Outlook.PERPETUAL
    if not course.renewal_remains:
        return Outlook.NO_RENEWAL
    window = course.live_window
    if window is None:
        return Outlook.UNKNOWN
    return Outlook.LAPSED if snapshot > window.closes else Outlook.RENEWABLE


def licence_state(
    status: Status, stage: Stage, commences: date | None, ends: date | None, sell_off_until: date | None, snapshot: date
) -> LicenceState:
    """R-17."""
    if status in (Status.OFFER, Status.DEAD):
        return LicenceState.NOT_STARTED if status is Status.OFFER else LicenceState.ENDED
    if ends is None or (snapshot > ends and stage is Stage.CONTEXT_INCOMPLETE):
        return LicenceState.UNKNOWN
    if commences and snapshot < commences:
        return LicenceState.NOT_STARTED
    if snapshot <= ends:
        return LicenceState.IN_TERM
    return LicenceState.SELL_OFF if sell_off_until and snapshot <= sell_off_until else LicenceState.ENDED
