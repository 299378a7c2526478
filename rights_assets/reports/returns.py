"""Whether the rights of a grant that ends can then be offered. It is the question that `rights avails` answers."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from rights_assets.reports.formatting import day
from rights_assets.rules.availability.avails import Avail, Availability, avails_after
from rights_assets.rules.availability.catalogue import Catalogue
from rights_assets.rules.availability.holdings import Holding
from rights_assets.rules.availability.wording import TAKEN_TO_BE_OURS
from rights_assets.rules.terms import Record
from rights_assets.store.table import Table

_WORTH_SELLING = timedelta(365)  # rights count as free only if they stay free for this long
_LOOKED_AHEAD = timedelta(3650)
_UNTITLED = Availability.UNKNOWN, "The tracker gives no title, so other deals on it cannot be checked."
_REASONS_GIVEN = 2
_ONE_DAY = timedelta(1)


class Return(Record, frozen=True):
    licence_id: str
    availability: Availability
    note: str


RETURNS = Table("returns", Return, "a grant that ends, and whether its rights can then be offered; never stored")
RETURNING_LINES = "SELECT lines.*, availability, note FROM returns JOIN lines USING (licence_id)"


def returns_of(grants: Iterable[tuple[str, date]], catalogue: Catalogue) -> list[Return]:
    """`grants` are ids, each with the last day of its term."""
    holdings = {each.licence_id: each for same_title in catalogue.works.values() for each in same_title}
    return [
        Return(key, *_after_the_term(holdings[key], ends, catalogue)) if key in holdings else Return(key, *_UNTITLED)
        for key, ends in grants
    ]


def _after_the_term(grant: Holding, ends: date, catalogue: Catalogue) -> tuple[Availability, str]:
    """The least free that any part of the grant's own rights is, in the year after it ends."""
    if grant.ends is None:
        return Availability.UNKNOWN, f"Its end is unknown, and the tracker has it running to {day(ends)}."
    start = max(ends + _ONE_DAY, catalogue.day)
    rows = avails_after(catalogue, grant, start, start + _LOOKED_AHEAD)
    if not rows:
        return Availability.UNKNOWN, "Its territory, media and language leave no rights to ask about."
    soon = [row for row in rows if row.from_day < start + _WORTH_SELLING]
    status = min((row.status for row in soon), key=list(Availability).index)
    if status is Availability.FREE:
        return status, _how_long_free(rows, start)
    worst = [row for row in soon if row.status is status]
    since = min(row.from_day for row in worst)
    in_part = any(row.status is not status and row.from_day <= since <= row.to_day for row in soon)
    return status, f"From {day(since)}{', in part' if in_part else ''}: {_reasons(worst)}"


def _how_long_free(rows: Sequence[Avail], start: date) -> str:
    later = [row for row in rows if row.status is not Availability.FREE]
    if not later:
        return f"Free from {day(start)}." + ("" if rows[0].deals else f" {TAKEN_TO_BE_OURS}")
    until = min(row.from_day for row in later)
    then = _reasons([row for row in later if row.from_day == until])
    return f"Free from {day(start)} to {day(until - _ONE_DAY)}. After that: {then}"


def _reasons(rows: Sequence[Avail]) -> str:
    return " ".join(list(dict.fromkeys(row.why for row in rows))[:_REASONS_GIVEN])
