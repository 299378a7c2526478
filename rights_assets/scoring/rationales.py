"""The gate that every rationale must pass. It knows nothing of what wrote the words, and calls no model."""

import re
from collections.abc import Iterable, Iterator
from datetime import date

from msgspec import UNSET

from rights_assets.rules.answers import Stage
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField
from rights_assets.rules.terms import Record
from rights_assets.scoring.key import KeyRow

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_WRITTEN = tuple(
    re.compile(rf"(?<!\d){form}(?!\d)", re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-‑–/](?P<month>\d\d?)[-‑–/](?P<day>\d\d?)",
        rf"{_DAY}(?: day)?(?: of)?[ -]{_MONTH},?[ -](?P<year>\d{{4}})",
        rf"\b{_MONTH} {_DAY},? (?P<year>\d{{4}})",
    )
)
_IN_EITHER_ORDER = re.compile(r"(?<![\d/.-])(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)")
_THE_LOG = re.compile(r"\b(?:log|logs|logged|feed|activity)\b", re.IGNORECASE)


class OnRecord(Record, frozen=True):
    """What a rationale must state, and every date that it may."""

    reverted: bool
    governing_date: date | None
    window_open: date | None
    window_close: date | None
    dates: frozenset[str]


def faults_in(rationale: str, record: OnRecord) -> list[str]:
    """Why the rationale fails the gate; nothing, where it passes."""
    if not rationale.strip():
        return ["there is no rationale"]
    stated = list(_mentions(rationale))
    needed = {
        "the governing date": record.governing_date,
        "the opening edge": record.window_open,
        "the closing edge": record.window_close,
    }
    faults = [
        f"omits {name}, {day}" for name, day in needed.items() if day and not any(str(day) in each for each in stated)
    ]
    if record.reverted and not _THE_LOG.search(rationale):
        faults.append("omits what the log shows")
    allowed = record.dates.union(str(day) for day in needed.values() if day)
    invented = dict.fromkeys(readings[0] for readings in stated if allowed.isdisjoint(readings))
    return [*faults, *(f"states {day}, which is not in the record" for day in invented)]


def on_record(row: KeyRow, state: CarriedState, page: Iterable[str] = ()) -> OnRecord:
    """The key says what must be stated. Where it does not know, the rules' own arithmetic stands in."""
    facts, answer, quarter = state.facts, state.answer, Quarter.parse(row.quarter)
    licence, terms = facts.licence, facts.reading.terms
    days = [
        *(quarter.previous.snapshot, quarter.first_day, quarter.snapshot, quarter.next.snapshot),
        *(licence.abstracted_on, licence.sell_off_until, *(getattr(licence, field) for field in DateField)),
        *(day for each in facts.instruments for day in (each.dated, each.recorded_on, each.new_date)),
        *(day for each in facts.entries for day in (each.date, each.reported_through)),
        *(edge.fixed for edge in ((terms.opens, terms.closes) if terms else ()) if edge),
        answer.term_ends_on,
    ]
    texts = (licence.clause, *(each.text for each in facts.instruments), answer.reason, *page)
    written = (day for text in texts for readings in _mentions(text) for day in readings)
    stage, governing, opens, closes = (
        getattr(answer if getattr(row, name) is UNSET else row, name)
        for name in ("stage", "anchor_date", "window_open", "window_close")
    )
    dates = frozenset((*(str(day) for day in days if day), *written))
    return OnRecord(stage is Stage.REVERTED, governing, opens, closes, dates)


def _mentions(text: str) -> Iterator[tuple[str, ...]]:
    """Each date in the text, as the ISO dates that it could mean. They stay text, so 30 February is caught too."""
    for form in _WRITTEN:
        for found in form.finditer(text):
            month = found["month"]
            number = int(month) if month.isdecimal() else _MONTHS.index(month.casefold()) + 1
            yield (_iso(found["year"], number, found["day"]),)
    for first, second, year in _IN_EITHER_ORDER.findall(text):
        yield _iso(year, second, first), _iso(year, first, second)


def _iso(year: str, month: str | int, day: str) -> str:
    return f"{year}-{int(month):02}-{int(day):02}"
