"""The platforms' figures beside the desk's log, and the periods for which no statement has come."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from rights_assets.rules import quarter
from rights_assets.rules.records import Entry, Licence
from rights_assets.rules.scope.vocabulary import Fit
from rights_assets.usage.grants import GrantIndex
from rights_assets.usage.mappings import StatementSource
from rights_assets.usage.matching import Matcher
from rights_assets.usage.periods import Period, each_period, month_of, quarter_of
from rights_assets.usage.records import LineKind, LogAgreement, MatchedLine, MissingPeriod, Reconciled, StatementLine

LONGEST_MONTH = 35  # days, for a platform that reports in whole weeks
# These may speak of a period long past, so they do not show that its statement has come.
AFTERTHOUGHTS = (LineKind.RETURN, LineKind.ADJUSTMENT)


@dataclass
class Received:
    """What one source has sent."""

    platforms: set[str] = field(default_factory=set)
    periods: set[Period] = field(default_factory=set)
    only_plays: bool = True  # days with no figures, as in an as-run log, where a month with no play has no row


def received_from(sources: Mapping[str, StatementSource], lines: Iterable[StatementLine]) -> dict[str, Received]:
    received = {name: Received({source.platform} - {""}) for name, source in sources.items()}
    for line in lines:
        if line.period_start and line.period_end and line.platform:
            received[line.source].platforms.add(line.platform)
            if line.period_start != line.period_end or line.quantity is not None or line.amount is not None:
                received[line.source].only_plays = False
            if line.kind not in AFTERTHOUGHTS:
                received[line.source].periods.add(Period(line.period_start, line.period_end))
    return received


def reconcile(
    matches: Iterable[MatchedLine], log: Iterable[Entry], received: Iterable[Received], matcher: Matcher, snapshot: date
) -> list[Reconciled]:
    """Only for licensees that send statements, and from their first: before it there is nothing to compare."""
    catalogue, since = matcher.catalogue, dict[str, date]()
    for source in received:
        if source.periods:
            first = month_of(min(source.periods).start).start
            for key in catalogue.licences_of(source.platforms):
                since[key] = min(first, since.get(key, first))
    plays: dict[str, dict[Period, list[MatchedLine]]] = defaultdict(lambda: defaultdict(list))
    for each in matches:
        if each.kind is LineKind.PLAY and each.licence_id and (start := each.period_start) and (end := each.period_end):
            plays[each.licence_id][month_of(start) if start == end else Period(start, end)].append(each)
    logged: dict[str, list[date]] = defaultdict(list)
    for entry in log:
        for key in _grants_meant_by(entry, since, matcher):
            if since[key] <= entry.date <= snapshot:
                logged[key].append(entry.date)
    return [
        row
        for key in sorted(plays.keys() | logged.keys())
        for row in _side_by_side(catalogue.grant(key).licence, _merged(plays[key]), logged[key])
    ]


def _grants_meant_by(entry: Entry, compared: Container[str], matcher: Matcher) -> list[str]:
    """Logged under a deal's id, it concerns the grants that it fits and, of those, any that were running."""
    licences = [each for each in matcher.catalogue.licences_under(entry.licence_id) if each.licence_id in compared]
    if len(licences) < 2:
        return [each.licence_id for each in licences]
    keys = [each.licence_id for each in licences if matcher.vocabulary.fit(entry, each).fit is not Fit.OUTSIDE]
    return [key for key in keys if matcher.catalogue.grant(key).touches(Period(entry.date, entry.date))] or keys


def _merged(plays: Mapping[Period, list[MatchedLine]]) -> dict[Period, list[MatchedLine]]:
    """Overlapping periods become one, so that a logged use is counted once."""
    merged: dict[Period, list[MatchedLine]] = {}
    for period, rows in sorted(plays.items()):
        if merged and period.start <= (last := next(reversed(merged))).end:
            earlier = merged.pop(last)
            earlier += rows
            merged[Period(last.start, max(last.end, period.end))] = earlier
        else:
            merged[period] = list(rows)
    return merged


def _side_by_side(
    licence: Licence, plays: Mapping[Period, list[MatchedLine]], days: Sequence[date]
) -> Iterator[Reconciled]:
    periods = list(plays)
    logged: Counter[Period] = Counter()
    for day in days:
        at = bisect_right(periods, (day, date.max)) - 1
        logged[periods[at] if at >= 0 and day <= periods[at].end else month_of(day)] += 1
    for period in sorted(plays.keys() | logged.keys()):
        rows = plays.get(period, [])
        reported = LogAgreement.REPORTED_AND_LOGGED if logged[period] else LogAgreement.REPORTED_ONLY
        quantities = [row.quantity for row in rows if row.quantity is not None]
        yield Reconciled(
            licence_id=licence.licence_id,
            title=licence.title,
            licensee=licence.licensee,
            period_start=period.start,
            period_end=period.end,
            agreement=reported if rows else LogAgreement.LOGGED_NOT_REPORTED,
            reported_rows=len(rows),
            reported_quantity=sum(quantities, Decimal(0)) if quantities else None,
            logged_entries=logged[period],
        )


def missing_periods(
    name: str, source: StatementSource, received: Received, catalogue: GrantIndex, run: quarter.Period
) -> list[MissingPeriod]:
    """From a source's first statement: each gap before its last, and each period in which a grant of its may run."""
    periods = received.periods
    if source.every == "never" or (periods and received.only_plays and not source.every):
        return []
    quarterly = any((each.end - each.start).days > LONGEST_MONTH for each in periods)
    unit = quarter_of if source.every == "quarter" or (quarterly and not source.every) else month_of
    sent = {covered for each in periods for covered in each_period(unit, each.start, each.end)}
    grants = list(map(catalogue.grant, catalogue.licences_of(received.platforms)))
    first, last = (min(sent).start, max(sent).end) if sent else (run.first_day, date.min)
    return [
        MissingPeriod(name, ", ".join(sorted(received.platforms)), period.start, period.end)
        for period in each_period(unit, first, run.snapshot)
        if period not in sent and period.end <= run.snapshot
        if period.end < last or any(grant.touches(period) or not grant.ends for grant in grants)
    ]
