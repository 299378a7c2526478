"""Reads a holdback cell, such as "No SVOD for the first 12 months; Free TV until 31/12/2026"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto

from rights_assets.rules.dates import month_end
from rights_assets.rules.scope.lists import Extent
from rights_assets.rules.scope.media import ALL_MEDIA, MediaReader
from rights_assets.rules.spelt import SHORT_MONTH_NAMES, UNDER_100, number_in
from rights_assets.rules.terms import Record, Step, Unit

UNITS = {"d": Unit.DAY, "w": Unit.WEEK, "m": Unit.MONTH, "y": Unit.YEAR}
MOST_YEARS = 99

TERM = r"(?:the )?(?:(?:whole|entire|full|licen[cs]e) )*(?:term|licen[cs]e(?: period)?|lp)"
UNIT = r"(?:d|days?|wks?|weeks?|m|mos?|mths?|months?|y|yrs?|years?)\b"
COUNT = rf"(?P<count>\d{{1,4}}|(?:a|{UNDER_100})(?=[ -]))(?: \(\d+\))?"
LENGTH = rf"(?:{COUNT}[- ]?(?P<unit>{UNIT})|(?:first|1st) (?P<one>year|month))"
DAY = (
    r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?: 00:00:00)?|(?:\d\d?(?:st|nd|rd|th)?[- ])?"
    rf"(?:{'|'.join(SHORT_MONTH_NAMES)})[a-z]*\.?[- ](?:\d\d?(?:st|nd|rd|th)?,? )?(?:\d{{4}}|\d\d)|(?:19|20)\d\d)\b"
)
TIME = re.compile(
    rf"(?:until |till )?(?P<term_plus>{TERM} ?(?:\+|plus|and) ?)?(?<![\w.]){LENGTH}"
    rf"(?:(?: holdback)? (?P<link>from|after|following|post|of|beyond|past)[- ](?P<since>[^,;.()]*))?"
    rf"|(?:(?P<before>before|prior to)|until after|until|till?|(?:up )?to|ends?|expires?)?\s*"
    rf"(?P<end_of>(?:through |thru )?(?:the )?end (?:of )?|through |thru )?\b(?P<day>{DAY})"
    rf"|(?:during|throughout|for|until (?:the )?end of|for the duration of|in) {TERM}"
    rf"|for the duration$|while {TERM} runs|\({TERM}\)|\b{TERM}$|until expiry",
    re.IGNORECASE,
)
START = re.compile(rf"(?:the )?(?:{TERM} )?(?:start|commencement|lpsd|lsd|)(?: date)?(?: ?of {TERM})?|{TERM}", re.I)
END = re.compile(rf"(?:the )?(?:{TERM} )?(?:end|expiry|expiration)(?: date)?(?: of {TERM})?", re.IGNORECASE)
DELIVERY = re.compile(r"(?:the )?(?:delivery|nod|notice of delivery)(?: date)?", re.IGNORECASE)
NONE = re.compile(r"\W*+(?:none(?: agreed)?|no|n|n/?a|nil|false|0|no holdbacks?|not applicable)?\W*", re.IGNORECASE)
FILLER = re.compile(
    r"\b(?:no|not|hold[- ]?backs?|h/?b|held(?: back)?|withheld|frozen|blocked|blackout|embargo|vs|cannot|can['’]t|can|"
    r"must|protected|barred|restricted|closed(?![- ]circuit)|prohibited|competing|don['’]t|do|"
    r"sell(?![- ]thr)|granted|"
    r"^y(?:es)?|^until|full(?= hold)|third[- ]party|(?:with)?in (?:the )?territor(?:y|ies)|"
    r"(?:to|by) (?:any )?(?:others?|third[- ]part(?:y|ies))|other|against|for|the|first|initial|an?|"
    r"exploitation|licen[cs](?:ing|es?|ed|or)|release|nothing|we|shall|will|may|is|are|to be|on(?![- ]demand)|of|"
    r"during|(?:with)?in(?![- ]flight))\b|[:=]|\.(?!\w)",
    re.IGNORECASE,
)


class CountedFrom(Enum):
    START = auto()
    DELIVERY = auto()
    END = auto()


class Holdback(Record, frozen=True):
    """Some media, held back until a day, or for a length, or with neither for the term."""

    media: Extent
    until: date | None = None
    perhaps_until: date | None = None  # the later reading of its end; date.max where that is not understood
    length: Step | None = None
    counted_from: CountedFrom = CountedFrom.START


def holdbacks_in(text: str, media: MediaReader, day_first: bool | None) -> tuple[Holdback, ...]:
    if NONE.fullmatch(text.strip()):
        return ()
    parts = filter(str.strip, re.split(r"[;\n]|(?<!\bvs)\.\s+(?=[A-Z])", text))
    return tuple(
        _holdback(_media_in(words, media), time, day_first) for part in parts for words, time in _with_times(part)
    )


def _with_times(part: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Each time with the words for its media, which all stand before their times or all after them."""
    times = list(TIME.finditer(part := " ".join(part.split())))
    edges = [0, *(edge for time in times for edge in time.span()), len(part)]
    between = [part[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if len(times) < 2:
        yield " ".join(between), times[0] if times else None
        return
    named = [bool(re.search(r"\w", re.sub(r"\band\b", "", FILLER.sub("", words)))) for words in between]
    if named[0] != named[-1] and all(named[1:-1]):
        yield from zip(between[:-1] if named[0] else between[1:], times, strict=True)
    else:
        yield part, None


def _media_in(words: str, media: MediaReader) -> Extent:
    named = media.read(FILLER.sub(" ", words).strip(" ,-–—"))
    return named if named.possible else Extent(0, ALL_MEDIA)


def _holdback(media: Extent, time: re.Match[str] | None, day_first: bool | None) -> Holdback:
    if time is None:  # words that are not understood may be its end
        return Holdback(media, perhaps_until=date.max if media.unknown or not media.sure else None)
    if time["day"]:
        days = sorted(_readings(time["day"], bool(time["end_of"]), bool(time["before"]), day_first))
        return Holdback(media, days[0], days[-1]) if days else Holdback(media, date.min, date.max)
    if not (unit := time["unit"] or time["one"]):
        return Holdback(media)
    count, since = (time["count"] or "1").lower(), (time["since"] or "").strip()
    length = Step(1 if count == "a" else number_in(count), UNITS[unit[0].lower()])
    if length.unit is Unit.YEAR and length.amount > MOST_YEARS:
        return Holdback(media, date.min, date.max)
    # "12 months of the term" are its first, and "12 months after the term" follow it.
    after_the_term = re.fullmatch(TERM, since, re.IGNORECASE) and time["link"].lower() not in ("of", "from")
    if time["term_plus"] or after_the_term or END.fullmatch(since):
        return Holdback(media, length=length, counted_from=CountedFrom.END)
    if START.fullmatch(since):
        return Holdback(media, length=length)
    if DELIVERY.fullmatch(since):
        return Holdback(media, length=length, counted_from=CountedFrom.DELIVERY)
    return Holdback(media, date.min, date.max)


def _readings(words: str, to_its_end: bool, before: bool, day_first: bool | None) -> Iterator[date]:
    """Each last day that the words could mean. "Until June 2027" may or may not take in June."""
    for first, last in _periods(words.removesuffix(" 00:00:00"), day_first):
        if before or (first != last and not to_its_end):
            yield first - timedelta(1)
        if not before:
            yield last


def _periods(words: str, day_first: bool | None) -> Iterator[tuple[date, date]]:
    numbers = [int(each) for each in re.findall(r"\d+", words)]
    month = next((at for at, name in enumerate(SHORT_MONTH_NAMES, 1) if name.lower() in words.lower()), None)
    year = numbers[-1] + 2000 * (numbers[-1] < 100)
    if len(numbers) == 1:
        with suppress(ValueError):
            yield date(year, month or 1, 1), month_end(date(year, month or 12, 1))
        return
    if month:
        orders = [(year, month, numbers[0])]
    elif numbers[0] > 31:
        orders = [(numbers[0], numbers[1], numbers[2])]
    else:
        orders = [(year, numbers[1], numbers[0]), (year, numbers[0], numbers[1])]
    days = []
    for order in orders:
        with suppress(ValueError):
            days.append(date(*order))
    for day in days if day_first is None else days[:1] if day_first else days[-1:]:
        yield day, day
