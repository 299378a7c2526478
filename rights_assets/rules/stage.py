"""R-7, R-8 and R-17: the stage, and the state of the licence beside it."""

from datetime import date

from rights_assets.rules.answers import LicenceState, Outlook, Stage
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import PERPETUITY
from rights_assets.rules.renewal import Course

OPEN_STAGES = (Stage.WINDOW_OPEN, Stage.WINDOW_CLOSING)


def stage_of(course: Course, quarter: Quarter, lead_days: int) -> Stage:
    """First match wins. CONTEXT_INCOMPLETE comes before all of these, and has no course."""
    if course.stopped:
        return Stage.REVERTED
    end = course.term_ends_on
    waiting = Stage.RENEWED if course.renewals and end != PERPETUITY else Stage.PENDING
    window = course.live_window
    if window is None:
        return Stage.REVERTED if end and quarter.snapshot > end else waiting
    if quarter.snapshot > window.closes:
        return Stage.REVERTED
    if quarter.snapshot < window.watched_from(lead_days):
        return waiting
    return Stage.WINDOW_CLOSING if window.closes < quarter.next.snapshot else Stage.WINDOW_OPEN


def outlook_of(course: Course, snapshot: date) -> Outlook:
    if course.terminated_by:
        return Outlook.TERMINATED
    if course.refused_by:
        return Outlook.REFUSED
    if course.expiry.day == PERPETUITY:
        return Outlook.PERPETUAL
    if not course.renewal_remains:
        return Outlook.NO_RENEWAL
    window = course.live_window
    if window is None:
        return Outlook.UNKNOWN
    return Outlook.LAPSED if snapshot > window.closes else Outlook.RENEWABLE


def licence_state(
    stage: Stage, commences: date | None, ends: date | None, sell_off_until: date | None, snapshot: date
) -> LicenceState:
    """R-17."""
    if ends is None or (snapshot > ends and stage is Stage.CONTEXT_INCOMPLETE):
        return LicenceState.UNKNOWN
    if commences and snapshot < commences:
        return LicenceState.NOT_STARTED
    if snapshot <= ends:
        return LicenceState.IN_TERM
    return LicenceState.SELL_OFF if sell_off_until and snapshot <= sell_off_until else LicenceState.ENDED
