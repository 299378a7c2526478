"""The stored answers for one day or one quarter, as the lists that people read."""

from collections.abc import Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import Any, Self

from rights_assets.reports.caveats import caveats_of, filter_caveats, true_for
from rights_assets.reports.filter_sql import Sql, narrowing_lines, narrowing_schedule
from rights_assets.reports.filters import EVERYTHING, Filter
from rights_assets.reports.lines import MERGED, Line, Money, Tally
from rights_assets.reports.listings import BY_DATE, AnyList, Cell, LineSource, Listing, Schedule, View
from rights_assets.reports.period_tables import PeriodTables
from rights_assets.rules.quarter import Period
from rights_assets.store.columns import R
from rights_assets.store.store import Store


class PeriodAnswers(PeriodTables):
    """Every list, tally and export obeys `chosen`, the filter that `narrowed` sets."""

    def __init__(self, store: Store, period: Period, compared_with: Path | None = None) -> None:
        super().__init__(store, period, compared_with)
        self.true_for = true_for(store, period)
        self.caveats = self.periods_caveats = list(caveats_of(store, period))
        self.chosen = EVERYTHING
        self._tallies: dict[AnyList, Tally] = {}
        self._conditions: dict[AnyList | None, Sql] = {}

    def narrowed(self, chosen: Filter) -> Self:
        """The same answers, with every list, tally and export filtered. It needs no closing of its own."""
        if chosen == self.chosen:
            return self
        narrowed = copy(self)
        narrowed.chosen, narrowed._tallies, narrowed._conditions = chosen, {}, {}
        narrowed.caveats = [*self.periods_caveats, *filter_caveats(chosen)]
        return narrowed

    def lines(self, listing: Listing, limit: int | None = None, offset: int = 0) -> Iterator[Line]:
        sql, values = self._listed(listing)
        if limit is not None and listing.order == BY_DATE:
            sql, values = self._soonest(Sql(sql, values), limit + offset)
        if listing.alike:
            sql = MERGED.format(lines=sql, alike=listing.alike)
        order = f"{listing.order}, in_natural_order(deal_id), deal_id, title, season, territory, licence_id"
        return self.select(Line, f"FROM ({sql}) ORDER BY {order} LIMIT ? OFFSET ?", *values, limit, offset)

    def line(self, licence_id: str) -> Line | None:
        self._need(LineSource.GRANTS)
        return next(self.select(Line, "FROM lines WHERE licence_id = ?", licence_id), None)

    def scheduled(self, schedule: Schedule[R], limit: int | None = None, offset: int = 0) -> Iterator[list[Cell]]:
        return map(schedule.cells, self.schedule_rows(schedule, limit, offset))

    def schedule_rows(self, schedule: Schedule[R], limit: int | None = None, offset: int = 0) -> Iterator[R]:
        sql, values = self._scheduled(schedule)
        order = f"ORDER BY {schedule.order} LIMIT ? OFFSET ?"
        return self.select(schedule.table.record, f"{sql} {order}", *values, limit, offset)

    def first_of_each_cause(self, schedule: Schedule[R], limit: int) -> list[tuple[R, int]]:
        """The first causes, each as its first row and how many rows it has."""
        if not schedule.cause:
            return [(row, 1) for row in self.schedule_rows(schedule, limit)]
        sql, values = self._scheduled(schedule)
        same = f"PARTITION BY {schedule.cause}"
        first = f"{sql} QUALIFY row_number() OVER ({same} ORDER BY {schedule.order}) = 1"
        first += f" ORDER BY {schedule.order} LIMIT {limit:d}"
        counts = [count for (count,) in self.fetch(f"SELECT count(*) OVER ({same}) {first}", *values)]
        return list(zip(self.select(schedule.table.record, first, *values), counts, strict=True))

    def tally(self, of: AnyList) -> Tally:
        if of not in self._tallies:
            self._tallies[of] = self._tally_lines(of) if isinstance(of, Listing) else self._tally_rows(of)
        return self._tallies[of]

    def tallies(self, lists: Sequence[AnyList]) -> dict[str, Tally]:
        return {each.key: self.tally(each) for each in lists}

    def count_of(self, view: View) -> int:
        return sum(self.tally(each).count for each in ([view.counted_as] if view.counted_as else view.shown))

    def counted_by(self, columns: str) -> list[tuple[Any, ...]]:
        """Each combination of some of our own columns, followed by how many grants have it."""
        self._need(LineSource.GRANTS)
        narrowing, values = self.condition()
        return self.fetch(f"SELECT {columns}, count(*) FROM lines WHERE {narrowing} GROUP BY ALL", *values)

    def commonest(self, column: str, most: int) -> list[str]:
        """The values of one of our own columns that are worth offering as a filter."""
        sql = f"SELECT {column} FROM watchlist WHERE {column} <> '' GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ?"
        return sorted((value for (value,) in self.fetch(sql, most)), key=str.casefold)

    def condition(self, schedule: Schedule[Any] | None = None) -> Sql:
        """The filter as SQL over `lines`, or over a schedule's table."""
        if self.chosen == EVERYTHING:
            return Sql("true", [])
        if schedule not in self._conditions:
            self._need(LineSource.GRANTS)
            self._conditions[schedule] = (
                narrowing_schedule(self.chosen, schedule, self.condition(), self)
                if schedule
                else narrowing_lines(self.chosen, self)
            )
        return self._conditions[schedule]

    def _listed(self, listing: Listing) -> Sql:
        self._need(listing.source)
        narrowing, values = self.condition()
        where = f"({listing.where}) AND {narrowing}"
        return Sql(f"SELECT *, {listing.due} AS due FROM {listing.source} WHERE {where}", values)

    def _soonest(self, lines: Sql, rows: int) -> Sql:
        """Only the lines that can be among the first `rows` by date, since merging and sorting the rest is slow."""
        sql = f"SELECT due FROM (SELECT DISTINCT due, deal_id FROM ({lines.text})) ORDER BY due LIMIT 1 OFFSET ?"
        for (last,) in self.fetch(sql, *lines.values, rows):
            if last:
                return Sql(f"FROM ({lines.text}) WHERE due <= DATE '{last}'", lines.values)
        return lines

    def _scheduled(self, schedule: Schedule[Any]) -> Sql:
        self._attach(schedule.table)
        narrowing, values = self.condition(schedule)
        return Sql(f"FROM {schedule.table.name} WHERE ({schedule.where}) AND {narrowing}", values)

    def _tally_lines(self, listing: Listing) -> Tally:
        """A grant that a list holds twice, for two deadlines, counts its value once."""
        lines, values = self._listed(listing)
        row = f"(deal_id, {listing.alike})" if listing.alike else "licence_id"
        sql = f"""WITH listed AS MATERIALIZED (SELECT licence_id, currency, value, {row} AS row FROM ({lines}))
                  SELECT (SELECT count(DISTINCT row) FROM listed), currency, sum(value)
                  FROM (SELECT DISTINCT licence_id, currency, value FROM listed) GROUP BY currency ORDER BY currency"""
        found = self.fetch(sql, *values)
        sums = tuple(Money(currency, amount) for _, currency, amount in found if amount)
        return Tally(found[0][0], sums) if found else Tally()

    def _tally_rows(self, schedule: Schedule[Any]) -> Tally:
        sql, values = self._scheduled(schedule)
        return Tally(self.fetch(f"SELECT count(*) {sql}", *values)[0][0])
