"""How floors b002 and b004 read: a keyword table and the figures, as a desk might build them in an afternoon.

This shares nothing with the grammar. It is the line that the grammar and a model have to beat, so it tries its best.
"""

import re
from datetime import date
from functools import cache

from msgspec.structs import replace

from rights_assets.book.records import ProseInstrument
from rights_assets.rules.records import DateField, Kind
from rights_assets.rules.terms import Anchor, Record

_ANCHORS = (
    (Anchor.MG_DEADLINE, DateField.MG_DEADLINE, ("minimum guarantee", " mg ")),
    (Anchor.DELIVERY, DateField.DELIVERY, ("delivery",)),
    (Anchor.COMMENCEMENT, DateField.COMMENCEMENT, ("commencement", "start date", "effective date")),
    (Anchor.EXPIRATION, DateField.EXPIRATION, ("expir", "end of", "last day", "term ends", "renewal date")),
)
_SPELT = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "nine": 9,
    "ten": 10,
    "twelve": 12,
    "eighteen": 18,
    "thirty": 30,
    "forty-five": 45,
    "sixty": 60,
    "ninety": 90,
}
_MONTHS_AND_DAYS = {"day": (0, 1), "week": (0, 7), "month": (1, 0), "year": (12, 0)}
_UNIT = re.compile(r"day|week|month|year")
_FILLER = frozenset(("calendar", "business", "working", "full", "clear"))
_RENEWAL_LENGTH = re.compile(r"(?:term|period)s? of|further|additional|successive|consecutive|for an?\b|term by")
_DIRECTION = re.compile(r"(after|following)|before|prior|preceding|advance|ahead")
_DEFINITION = re.compile(r'["“]([^"“”]{3,40})["”] (?:shall )?means?')
_ISO_DATE = re.compile(r"\b(?:19|2[01])\d\d-\d\d-\d\d\b")
_LOOK_BACK = 32


class ClauseKeywords(Record, frozen=True):
    """Each edge is a count of months and days from the anchor. There is no closing edge where no figure was found."""

    named: Anchor | None = None  # by the sentence that gives the figures
    defined: Anchor | None = None  # by the definition of a term that the sentence uses
    open_months: int | None = None
    open_days: int | None = None
    close_months: int | None = None
    close_days: int | None = None


class InstrumentKeywords(Record, frozen=True):
    licence_id: str
    kind: Kind
    dated: date
    recorded_on: date
    field: DateField | None
    new_date: date | None
    supersedes: bool


@cache
def clause_keywords(clause: str) -> ClauseKeywords:
    """The first sentence that has a notice and a period is taken for the whole clause."""
    text = clause.lower()
    for sentence in text.split(". "):
        if ("noti" in sentence or "exercis" in sentence) and (found := _window_in(sentence)):
            keywords, measured_from = found
            defined = _defined_anchor(text, measured_from)
            return replace(keywords, defined=defined) if defined else keywords
    return ClauseKeywords()


def instrument_keywords(prose: ProseInstrument) -> InstrumentKeywords | None:
    """The kind is taken from the label. The first date is the instrument's own, and the last is the one it sets."""
    text = prose.text.lower()
    label, days = text.partition(":")[0], _dates_in(text)
    dated = prose.dated or next(iter(days), None)
    if dated is None or "memo" in label:
        return None
    recorded_on = prose.recorded_on or dated
    if "notice" in label and "renew" in label and "non-renewal" not in label:
        return InstrumentKeywords(prose.licence_id, Kind.RENEWAL_NOTICE, dated, recorded_on, None, None, False)
    field = next((field for _, field, words in _ANCHORS if any(word in text for word in words)), None)
    if field is None or len(days) < (1 if prose.dated else 2):
        return None
    kind = Kind.CERTIFICATE if "certificate" in label else Kind.AMENDMENT
    supersedes = bool(prose.supersedes) or "supersed" in text
    return InstrumentKeywords(prose.licence_id, kind, dated, recorded_on, field, days[-1], supersedes)


@cache  # house forms repeat a sentence far more often than a whole clause
def _window_in(sentence: str) -> tuple[ClauseKeywords, str] | None:
    """The largest figure and the smallest as the edges, with the words that they are measured from."""
    if not (periods := _periods(sentence)):
        return None
    direction = _DIRECTION.search(sentence, periods[0][0])
    tail = sentence[direction.end() :] if direction else sentence
    sign = 1 if direction and direction[1] else -1
    sizes = sorted(((sign * months, sign * days) for _, months, days in periods), key=lambda s: s[0] * 30 + s[1])
    if len(sizes) == 1 and "within" in sentence:
        sizes = [(0, 0), *sizes] if sign > 0 else [*sizes, (0, 0)]
    open_months, open_days = sizes[0] if len(sizes) > 1 else (None, None)
    return ClauseKeywords(_anchor_in(tail), None, open_months, open_days, *sizes[-1]), tail


def _periods(sentence: str) -> list[tuple[int, int, int]]:
    """Where each period ends, with its months and days, passing over the length of the renewal itself."""
    periods = []
    for unit in _UNIT.finditer(sentence):
        before = sentence[max(unit.start() - _LOOK_BACK, 0) : unit.start()]
        words = [word for word in before.rstrip("- ").split()[-2:] if word not in _FILLER]
        word = words[-1].strip("()") if words else ""
        amount = int(word) if word.isdecimal() and len(word) <= 3 else _SPELT.get(word)
        if amount and not _RENEWAL_LENGTH.search(before):
            months, days = _MONTHS_AND_DAYS[unit[0]]
            periods.append((unit.end(), amount * months, amount * days))
    return periods


def _anchor_in(words: str) -> Anchor | None:
    """The anchor whose keyword comes first."""
    found = [
        (words.find(keyword), anchor) for anchor, _, keywords in _ANCHORS for keyword in keywords if keyword in words
    ]
    return min(found)[1] if found else None


def _defined_anchor(text: str, tail: str) -> Anchor | None:
    for definition in _DEFINITION.finditer(text) if " mean" in text else ():
        if definition[1] in tail and (anchor := _anchor_in(text[definition.end() :].partition(". ")[0])):
            return anchor
    return None


def _dates_in(text: str) -> list[date]:
    try:
        return [date.fromisoformat(day) for day in _ISO_DATE.findall(text)]
    except ValueError:
        return []
