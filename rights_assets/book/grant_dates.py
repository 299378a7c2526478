"""A tracker's date columns and its `term`, in which each date is typed or is a length from another."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import TypeVar, cast

from rights_assets.book.cell_words import says_no
from rights_assets.book.layout import core_key
from rights_assets.book.lengths import LONGEST_CELL, TermCell, parse_length, parse_sell_off, unit_in
from rights_assets.book.table import BookTable
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.dates import last_day_of_term, take_steps
from rights_assets.rules.records import PERPETUITY, DateField, Length
from rights_assets.rules.terms import Step

ONE_DAY = timedelta(1)
PERIOD = re.compile(
    r"(?:from )?(.{4,25}\d\d)(?: (?:-|to|until|through) | ?[–—] ?)(.{4,25}\d\d|perpetuity)", re.IGNORECASE
)
FROM_A_DAY = re.compile(r"(?P<length>\d.{1,20}?) (?:from|starting|commencing)(?: on)? (?P<start>.{4,25}\d\d)", re.I)
# What follows the first term, as in "2 years + 2 year option". The tracker hands those words to the clause reader.
THEN_RENEWAL = re.compile(
    r"(?: ?[+,;(]| then| with| plus|(?= rolling| auto| renew)).*(?:option|renew|exten|roll).*", re.I
)
ALREADY_RENEWED = re.compile(r"renewed|extended|rolled|exercised|taken|used", re.IGNORECASE)
Other = TypeVar("Other")


@dataclass
class GrantDates:
    """Every list has one item for each of the table's records."""

    typed: dict[DateField, list[date | None]]
    lengths: list[tuple[Length, ...]]
    ends_with_last_run: list[bool]
    sell_off_until: list[date | None]
    sell_off_lengths: list[Step | None]


def read_grant_dates(table: BookTable) -> GrantDates:
    _split_periods(table)
    _split_starts(table)
    count, unit = len(table.rows), unit_in(table.header_of("sell_off_until"))
    sell_offs = table.parsed("sell_off_until", partial(_sell_off, table, unit))
    dates = GrantDates({}, [()] * count, [False] * count, *_split(sell_offs, Step))
    for field in DateField:
        cells = table.parsed(field, partial(_date_or_length, table, field))
        dates.typed[field], lengths = _split(cells, TermCell)
        for index, cell in enumerate(lengths) if any(lengths) else ():
            if cell:
                _add(table, index, field, cell, dates)
    if "term" in table.cells:
        _add_terms(table, dates)
    return dates


def _split_periods(table: BookTable) -> None:
    """A `term` of "1 Jan 2024 - 31 Dec 2026" fills in the start and the end, where both are blank."""
    periods = {cell: found.groups() for cell in table.distinct("term") if (found := PERIOD.fullmatch(squeeze(cell)))}
    starts, ends = table.written(DateField.COMMENCEMENT), table.written(DateField.EXPIRATION)
    for index, cell in enumerate(table.written("term")) if periods else ():
        if cell in periods and not starts[index].strip() and not ends[index].strip():
            for column, words in zip(
                (DateField.COMMENCEMENT, DateField.EXPIRATION, "term"), (*periods[cell], ""), strict=True
            ):
                table.put(index, column, words)


def _split_starts(table: BookTable) -> None:
    """A `term` of "5 years from 1 March 2022" fills in a blank start, or repeats the one that is typed."""
    terms = {cell: found for cell in table.distinct("term") if (found := FROM_A_DAY.fullmatch(squeeze(cell)))}
    for index, cell in enumerate(table.written("term")) if terms else ():
        with suppress(ValueError):
            typed = table.written(DateField.COMMENCEMENT)[index].strip()
            if (found := terms.get(cell)) and table.date(found["start"]) == table.date(typed or found["start"]):
                table.put(index, DateField.COMMENCEMENT, found["start"])
                table.put(index, "term", found["length"])


def _split(cells: list[date | Other | None], other: type[Other]) -> tuple[list[date | None], list[Other | None]]:
    """A column's days, and beside them its cells of the `other` kind."""
    if other not in set(map(type, cells)):
        return cast(list[date | None], cells), [None] * len(cells)
    days = [cell if isinstance(cell, date) else None for cell in cells]
    return days, [cell if isinstance(cell, other) else None for cell in cells]


def _date_or_length(table: BookTable, field: DateField, cell: str) -> date | TermCell | None:
    try:
        return table.date(cell, ending=field is DateField.EXPIRATION)
    except ValueError as not_a_date:
        try:
            return parse_length(cell, field, _date_headers(table))
        except ValueError:
            raise not_a_date from None


def _date_headers(table: BookTable) -> dict[str, DateField]:
    headers = {core_key(table.header_of(field)): field for field in DateField if field in table.cells}
    is_acceptance = "accept" in table.header_of(DateField.DELIVERY).lower()  # as "Delivery accepted" is
    return headers | {"acceptance": DateField.DELIVERY} if is_acceptance else headers


def _sell_off(table: BookTable, unit: str, cell: str) -> date | Step | None:
    return None if says_no(cell) else parse_sell_off(cell, unit) or table.date(cell, ending=True)


def _add(table: BookTable, index: int, column: str, cell: TermCell, dates: GrantDates) -> None:
    dates.lengths[index] += (cell.length,) if cell.length else ()
    dates.ends_with_last_run[index] |= cell.ends_with_last_run
    if not cell.event:
        return
    field, day = DateField.EXPIRATION if column == "term" else DateField(column), None
    with suppress(ValueError):
        day = table.date(table.written(cell.event_column)[index])
    if day and (cell.steps_from_event or field is not DateField.EXPIRATION):
        dates.typed[field][index] = _after(day, cell.steps_from_event, field)
    else:
        cause = f"counts from {cell.event}, for which the row has no day, so the date is unknown until it is typed"
        table.report(index, column, cause, blocks=False)


def _add_terms(table: BookTable, dates: GrantDates) -> None:
    """The end's own cell outranks `term`, so a term that cannot be read is an error only where that cell is empty."""
    ends, written = dates.typed[DateField.EXPIRATION], table.written("term")
    headers, unit = _date_headers(table), unit_in(table.header_of("term"))
    terms, causes = table.attempted(
        "term", lambda cell: parse_length(_first_term(cell), DateField.EXPIRATION, headers, unit)
    )
    for index, cell in enumerate(written):
        given = next((length for length in dates.lengths[index] if length.gives is DateField.EXPIRATION), None)
        if cell in causes:
            table.report(index, "term", causes[cell], blocks=not (ends[index] or given))
        elif not (ends[index] or given):
            ends[index] = PERPETUITY if terms[cell].perpetual else None
            _add(table, index, "term", terms[cell], dates)
        else:
            term = terms[cell]
            dates.ends_with_last_run[index] |= term.ends_with_last_run
            dates.lengths[index] += (term.length,) if term.length and not given else ()
            typed = ends[index] or _counted(given, index, dates)
            counted = PERPETUITY if term.perpetual else _counted(term.length, index, dates)
            if typed and counted and abs(typed - counted) > ONE_DAY:
                cause = f"{shown(cell)} gives {_end(counted)}, but the end column gives {_end(typed)}, which is used"
                table.report(index, "term", cause, blocks=False)


def _first_term(cell: str) -> str:
    return cell if ALREADY_RENEWED.search(cell) else THEN_RENEWAL.sub("", cell[:LONGEST_CELL]) or cell


def _counted(length: Length | None, index: int, dates: GrantDates) -> date | None:
    """The day that a length gives by the row's own dates, before any instrument moves them."""
    if length is None:
        return None
    earlier = next((other for other in dates.lengths[index] if other.gives is length.counted_from), None)
    if (day := dates.typed[length.counted_from][index] or _counted(earlier, index, dates)) is None:
        return None
    return _after(day, length.steps, length.gives)


def _after(day: date, steps: tuple[Step, ...], gives: DateField) -> date:
    return last_day_of_term(day, steps) if gives is DateField.EXPIRATION else take_steps(day, steps)


def _end(day: date) -> str:
    return "no end" if day == PERPETUITY else day.isoformat()
