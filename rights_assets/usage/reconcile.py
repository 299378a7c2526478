"""The platforms' figures beside the desk's log, and the periods for which no statement has come."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Entry, Licence
from rights_assets.usage.grants import Catalogue
from rights_assets.usage.mappings import Source
from rights_assets.usage.periods import Period, each_period, month_of, quarter_of
from rights_assets.usage.records import Agreement, Line, LineKind, Match, MissingPeriod, Reconciled

LONGEST_MONTH = 35  # days, for a platform that reports in whole weeks
# These may speak of a period long past, so they do not show that its statement has come.
AFTERTHOUGHTS = (LineKind.RETURN, LineKind.ADJUSTMENT)


@dataclass
class Received:
    """What one source has sent."""

    platforms: set[str] = field(default_factory=set)
    periods: set[Period] = field(default_factory=set)


def received_from(sources: Mapping[str, Source], lines: Iterable[Line]) -> dict[str, Received]:
    received = {name: Received({source.platform} - {""}) for name, source in sources.items()}
    for line in lines:
        if line.period_start and line.period_end and line.platform:
            received[line.source].platforms.add(line.platform)
            if line.kind not in AFTERTHOUGHTS:
                received[line.source].periods.add(Period(line.period_start, line.period_end))
    return received


def reconcile(
    matches: Iterable[Match], log: Iterable[Entry], received: Iterable[Received], catalogue: Catalogue, snapshot: date
) -> list[Reconciled]:
    """Only for licensees that send statements, and from their first: before it there is nothing to compare."""
    since: dict[str, date] = {}
    for source in received:
        if source.periods:
            first = month_of(min(source.periods).start).start
            for key in catalogue.licences_of(source.platforms):
                since[key] = min(first, since.get(key, first))
    plays: dict[str, dict[Period, list[Match]]] = defaultdict(lambda: defaultdict(list))
    for each in matches:
        if each.kind is LineKind.PLAY and each.licence_id and (start := each.period_start) and (end := each.period_end):
            plays[each.licence_id][month_of(start) if start == end else Period(start, end)].append(each)
    logged: dict[str, list[date]] = defaultdict(list)
    for entry in log:
        if since.get(entry.licence_id, date.max) <= entry.date <= snapshot:
            logged[entry.licence_id].append(entry.date)
    return [
        row
        for key in sorted(plays.keys() | logged.keys())
        for row in _side_by_side(catalogue.grant(key).licence, _merged(plays[key]), logged[key])
    ]


def _merged(plays: Mapping[Period, list[Match]]) -> dict[Period, list[Match]]:
    """Overlapping periods become one, so that a logged use is counted once."""
    merged: dict[Period, list[Match]] = {}
    for period, rows in sorted(plays.items()):
        if merged and period.start <= (last := next(reversed(merged))).end:
            earlier = merged.pop(last)
            earlier += rows
            merged[Period(last.start, max(last.end, period.end))] = earlier
        else:
            merged[period] = list(rows)
    return merged


def _side_by_side(licence: Licence, plays: Mapping[Period, list[Match]], days: Sequence[date]) -> Iterator[Reconciled]:
    periods = list(plays)
    logged: Counter[Period] = Counter()
    for day in days:
        at = bisect_right(periods, (day, date.max)) - 1
        logged[periods[at] if at >= 0 and day <= periods[at].end else month_of(day)] += 1
    for period in sorted(plays.keys() | logged.keys()):
        rows = plays.get(period, [])
        reported = Agreement.REPORTED_AND_LOGGED if logged[period] else Agreement.REPORTED_ONLY
        quantities = [row.quantity for row in rows if row.quantity is not None]
        yield Reconciled(
            licence_id=licence.licence_id,
            title=licence.title,
            licensee=licence.licensee,
            period_start=period.start,
            period_end=period.end,
            agreement=reported if rows else Agreement.LOGGED_NOT_REPORTED,
            reported_rows=len(rows),
            reported_quantity=sum(quantities, Decimal(0)) if quantities else None,
            logged_entries=logged[period],
        )


def missing_periods(
    name: str, source: Source, received: Received, catalogue: Catalogue, quarter: Quarter
) -> list[MissingPeriod]:
    """From a source's first statement: each gap before its last, and each period in which a grant of its may run."""
    periods = received.periods
    quarterly = any((each.end - each.start).days > LONGEST_MONTH for each in periods)
    unit = quarter_of if source.every == "quarter" or (quarterly and not source.every) else month_of
    sent = {covered for each in periods for covered in each_period(unit, each.start, each.end)}
    grants = list(map(catalogue.grant, catalogue.licences_of(received.platforms)))
    first, last = (min(sent).start, max(sent).end) if sent else (quarter.first_day, date.min)
    return [
        MissingPeriod(name, ", ".join(sorted(received.platforms)), period.start, period.end)
        for period in each_period(unit, first, quarter.snapshot)
        if period not in sent and (period.end < last or any(g.touches(period) or not g.ends for g in grants))
    ]
