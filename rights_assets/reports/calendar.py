"""The windows as an iCalendar file: one all-day event each, which a later import updates."""

import hashlib
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import BinaryIO

from icalendar import Alarm, Calendar, Event

from rights_assets.reports import wording
from rights_assets.reports.edition import Edition
from rights_assets.reports.flat import printable
from rights_assets.reports.lines import Line
from rights_assets.reports.views import Listing
from rights_assets.rules.answers import Outlook
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.terms import RenewalType
from rights_assets.rules.wording import counted
from rights_assets.store.store import Store
from rights_assets.store.tables import WATCHLIST

REMINDER_DAYS = (30, 7, 1)

_WINDOWS = Listing("windows", "Windows", "", "window_close IS NOT NULL", due="window_close")
_EPOCH = datetime(2020, 1, 1, tzinfo=UTC)  # SEQUENCE is a 32-bit number
_END = b"END:VCALENDAR\r\n"
_END_OF_EVENT = b"END:VEVENT\r\n"
_WORKING_DAY_BEGINS = timedelta(hours=9)
_USED = (Outlook.NO_RENEWAL, Outlook.UNKNOWN, Outlook.PERPETUAL)


def write_calendar(store: Store, quarter: Quarter, out: BinaryIO) -> None:
    """Written event by event, so that a large book never stands in memory whole."""
    calendar = Calendar()
    calendar.add("prodid", "-//Rights Watch//Renewal windows//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Renewal windows")
    out.write(calendar.to_ical().removesuffix(_END))
    # A calendar takes the version with the higher SEQUENCE, so a later run's must be higher.
    run_at = datetime.fromtimestamp(int(store.checked_path(WATCHLIST.name, quarter).stat().st_mtime), UTC)
    with Edition(store, quarter) as edition:
        for line in edition.lines(_WINDOWS):
            if line.window_close:
                out.write(_event(edition, line, line.window_close, run_at))
    out.write(_END)


def _event(edition: Edition, line: Line, closes: date, run_at: datetime) -> bytes:
    event, starts = Event(), line.window_open or closes
    event.add("uid", _uid(edition.store.book.name, line))
    event.add("dtstamp", run_at)
    event.add("sequence", max(int((run_at - _EPOCH).total_seconds()), 0))
    event.add("dtstart", starts)
    event.add("dtend", closes + timedelta(closes < date.max))  # the end is exclusive
    event.add("summary", printable(f"{_heading(line)}: {wording.name_of(line)}"))
    event.add("description", printable(_description(edition, line)))
    event.add("transp", "TRANSPARENT")
    live = line.outlook is Outlook.RENEWABLE
    reminders = _reminders(closes - starts, line.window_open is not None) if live else b""
    return bytes(event.to_ical()).removesuffix(_END_OF_EVENT) + reminders + _END_OF_EVENT


def _uid(book: str, line: Line) -> str:
    """The same for one term's window wherever its edges move, and once it has been used."""
    term = line.term - 1 if line.outlook in _USED else line.term
    return hashlib.sha256(f"{book}\0{line.licence_id}\0{term}".encode()).hexdigest()[:32] + "@rights-watch"


def _heading(line: Line) -> str:
    if line.outlook is not Outlook.RENEWABLE:
        return "Window used" if line.outlook in _USED else wording.WHY_REVERTED[line.outlook]
    notice = "Non-renewal notice" if line.renewal_type is RenewalType.AUTO_RENEWAL else "Renewal notice"
    return f"{notice} by {wording.day(line.window_close)}"


def _description(edition: Edition, line: Line) -> str:
    deal = " · ".join(
        filter(None, (line.licensee, line.territory, line.media, wording.money(line.value, line.currency)))
    )
    caveats = (f"{caveat.name}. {caveat.words}" for caveat in edition.caveats)
    as_of = " ".join([f"As of {wording.day(line.snapshot)}.", *caveats])
    owner = line.owner and f"Owner: {line.owner}"
    return "\n".join(filter(None, (wording.standing(line), deal, owner, line.rationale, as_of)))


@cache  # a book's windows have few distinct lengths, and the reminders are most of an event
def _reminders(length: timedelta, has_an_opening: bool) -> bytes:
    """Counted from the event's start, since not every calendar honours a reminder counted from its end."""
    due = {f"{counted(days, 'day')} left": length - timedelta(days) for days in REMINDER_DAYS}
    if has_an_opening:
        due["The window opens today"] = timedelta()
    return b"".join(_alarm(words, after_start + _WORKING_DAY_BEGINS).to_ical() for words, after_start in due.items())


def _alarm(words: str, trigger: timedelta) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", words)
    alarm.add("trigger", trigger)
    return alarm
