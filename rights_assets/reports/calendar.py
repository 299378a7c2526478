"""The deadlines as an iCalendar file: a one-day event for each, which a later import updates or cancels."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import BinaryIO

from icalendar import Alarm, Calendar, Event

from rights_assets.reports import desk_words, formatting, views
from rights_assets.reports.calendar_history import CalendarHistory, Exported
from rights_assets.reports.lines import Line
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.plain_text import printable
from rights_assets.store.tables import WATCHLIST

REMINDER_DAYS = 14

_WORKING_DAY_BEGINS = timedelta(hours=9)
_END = b"END:VCALENDAR\r\n"


def write_calendar(answers: PeriodAnswers, out: BinaryIO) -> None:
    """Written event by event, so that a large book never stands in memory whole."""
    calendar = Calendar()
    calendar.add("prodid", "-//Rights Watch//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    calendar.add("x-wr-calname", "Rights deadlines")
    out.write(calendar.to_ical().removesuffix(_END))
    out.writelines(event.to_ical() for event in _events(answers))
    out.write(_END)


def _events(answers: PeriodAnswers) -> Iterator[Event]:
    stored_at = answers.store.checked_path(WATCHLIST.name, answers.period).stat().st_mtime
    run_at = datetime.fromtimestamp(int(stored_at), UTC)
    history = CalendarHistory(answers, run_at.date())
    reminder, notes = _reminder(), " ".join([answers.true_for, *map(str, answers.caveats)])
    live: dict[str, Exported] = {}
    seen: Counter[str] = Counter()
    for line in answers.lines(views.EVERY_DEADLINE):
        assert line.due
        seen[line.due_key] += 1  # one grant may have two dates to check
        uid = history.uid(line.due_key, line.term, seen[line.due_key])
        live[uid] = Exported(line.due, printable(_summary(line)), history.sequence)
        event = _event(uid, live[uid], run_at)
        event.add("description", printable(_description(line, notes)))
        event.add_component(reminder)
        yield event
    for uid, gone in history.replace(live).items():
        event = _event(uid, Exported(gone.day, f"No longer due: {gone.summary}", history.sequence), run_at)
        event.add("description", notes)
        event.add("status", "CANCELLED")
        yield event


def _event(uid: str, exported: Exported, run_at: datetime) -> Event:
    event = Event()
    event.add("uid", uid)
    event.add("dtstamp", run_at)
    event.add("sequence", exported.sequence)
    event.add("dtstart", exported.day)
    event.add("dtend", exported.day + timedelta(exported.day < date.max))  # the end is exclusive
    event.add("summary", exported.summary)
    event.add("transp", "TRANSPARENT")
    return event


def _reminder() -> Alarm:
    """Only one, and before the event: Outlook keeps a single alarm, and takes any trigger as time before the start."""
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", f"{REMINDER_DAYS} days left")
    alarm.add("trigger", _WORKING_DAY_BEGINS - timedelta(REMINDER_DAYS))
    return alarm


def _summary(line: Line) -> str:
    return f"{desk_words.action(line.due_kind, line.whose)}: {desk_words.name_of(line)}"


def _description(line: Line, notes: str) -> str:
    deal = (desk_words.counterparty(line), desk_words.scope(line), formatting.money(line.value, line.currency))
    owner = line.owner and f"Owner: {line.owner}"
    return "\n".join(
        filter(
            None,
            (
                desk_words.what_is_due(line),
                " · ".join(filter(None, deal)),
                owner,
                formatting.readable(line.rationale),
                notes,
            ),
        )
    )
