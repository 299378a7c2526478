"""The stored answers for one day or one quarter, opened for the lists that people read."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import Any, Self

from duckdb import DuckDBPyConnection

from rights_assets.reports import first_release
from rights_assets.reports.caveats import caveats_of, filter_caveats, true_for
from rights_assets.reports.filters import EVERYTHING, Filter
from rights_assets.reports.lines import COMPARED, DUE_LINES, GRANTS, LINES, MACROS, Line, Money, Tally
from rights_assets.reports.listings import AnyList, Cell, Listing, Schedule, Source, View
from rights_assets.reports.narrowing import Condition, narrowing_lines, narrowing_schedule
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.quarter import Period
from rights_assets.rules.records import Policy
from rights_assets.store import tables as t
from rights_assets.store.columns import R, from_arrow
from rights_assets.store.store import Store
from rights_assets.store.table import Table
from rights_assets.store.views import attach, connect, create_view

_BATCH = 10_000
_HELD = "lines, as a table"

_MERGED = """
    SELECT * REPLACE (
               CASE WHEN count(DISTINCT currency) FILTER (value IS NOT NULL) OVER alike = 1
                   THEN sum(value) OVER alike END AS value,
               coalesce(max(currency) FILTER (value IS NOT NULL) OVER alike, '') AS currency
           ),
           count(*) OVER alike AS grants,
           list(DISTINCT title) OVER alike AS all_titles,
           list(DISTINCT territory) OVER alike AS all_territories,
           list(DISTINCT media) OVER alike AS all_media
    FROM ({lines})
    WINDOW alike AS (PARTITION BY deal_id, {alike})
    QUALIFY licence_id = min(licence_id) OVER alike
"""
_AS_STORED = ", ".join(
    f"to_json(list_sort({name}))::VARCHAR AS {name}" for name in ("all_titles", "all_territories", "all_media")
)


class PeriodAnswers:
    """Each query has its own cursor, so threads may share one of these. The files under it never change."""

    def __init__(self, store: Store, period: Period, compared_with: Path | None = None) -> None:
        """Changes are counted from the quarter before, or from a file that `keep_for_comparison` wrote."""
        self.store, self.period, self.day = store, period, period.snapshot
        self.chosen = EVERYTHING
        self.caveats = self.periods_caveats = list(caveats_of(store, period))
        self.true_for = true_for(store, period)
        self.previous = store.opened_from(period)
        self._compared_with = compared_with
        self._session = connect(store, [t.WATCHLIST.name], period)
        self._defined, self._defining = {t.WATCHLIST.name}, RLock()
        self._tallies: dict[AnyList, Tally] = {}
        self._conditions: dict[AnyList | None, Condition] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    def narrowed(self, chosen: Filter) -> Self:
        """The same answers, with every list, tally and export filtered. It needs no closing of its own."""
        if chosen == self.chosen:
            return self
        narrowed = copy(self)
        narrowed.chosen, narrowed._tallies, narrowed._conditions = chosen, {}, {}
        narrowed.caveats = [*self.periods_caveats, *filter_caveats(chosen)]
        return narrowed

    def hold_in_memory(self) -> None:
        """Join the lines once, for a reader who will ask many questions."""
        self._define(Source.GRANTS)
        with self._defining:
            if _HELD not in self._defined:
                self.fetch(f"BEGIN; DROP VIEW lines; CREATE TABLE lines AS {LINES}; COMMIT")
                self._defined.add(_HELD)

    def keep_for_comparison(self, path: Path) -> None:
        self._attach(t.CARRIED_STATE)
        with self._session.cursor() as cursor:
            cursor.sql(COMPARED.format(state=t.CARRIED_STATE.name)).write_parquet(str(path))

    @cached_property
    def policy(self) -> Policy:
        return self.store.read(t.POLICY, self.period)[0]

    @property
    def from_first_release(self) -> bool:
        return not self.store.holds(t.DUE.name, self.period)

    def lines(self, listing: Listing, limit: int | None = None, offset: int = 0) -> Iterator[Line]:
        sql, values = self._listed(listing)
        if listing.alike:
            sql = f"SELECT * REPLACE ({_AS_STORED}) FROM ({_MERGED.format(lines=sql, alike=listing.alike)})"
        order = f"{listing.order}, in_natural_order(licence_id), licence_id"
        return self.select(Line, f"FROM ({sql}) ORDER BY {order} LIMIT ? OFFSET ?", *values, limit, offset)

    def line(self, licence_id: str) -> Line | None:
        self._define(Source.GRANTS)
        return next(self.select(Line, "FROM lines WHERE licence_id = ?", licence_id), None)

    def states(self, licence_ids: Sequence[str]) -> dict[str, CarriedState]:
        """The facts and the whole answer behind some lines."""
        if not licence_ids:
            return {}
        where = "WHERE licence_id BETWEEN ? AND ? AND licence_id IN (SELECT unnest(?))"  # the range skips row groups
        found = self.rows(t.CARRIED_STATE, where, min(licence_ids), max(licence_ids), list(licence_ids))
        return {state.licence_id: state for state in found}

    def scheduled(self, schedule: Schedule[R], limit: int | None = None, offset: int = 0) -> Iterator[list[Cell]]:
        return map(schedule.cells, self.schedule_rows(schedule, limit, offset))

    def schedule_rows(self, schedule: Schedule[R], limit: int | None = None, offset: int = 0) -> Iterator[R]:
        if not self._attach(schedule.table):
            return iter(())
        narrowing, values = self.condition(schedule)
        clauses = f"WHERE ({schedule.where}) AND {narrowing} ORDER BY {schedule.order} LIMIT ? OFFSET ?"
        return self.rows(schedule.table, clauses, *values, limit, offset)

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
        self._define(Source.GRANTS)
        narrowing, values = self.condition()
        return self.fetch(f"SELECT {columns}, count(*) FROM lines WHERE {narrowing} GROUP BY ALL", *values)

    def distinct(self, column: str, table: str = "watchlist") -> list[str]:
        return [value for (value,) in self.fetch(f"SELECT DISTINCT {column} FROM {table}")]

    def commonest(self, column: str, most: int) -> list[str]:
        """The values of one of our own columns that are worth offering as a filter."""
        sql = f"SELECT {column} FROM watchlist WHERE {column} <> '' GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ?"
        return sorted((value for (value,) in self.fetch(sql, most)), key=str.casefold)

    def condition(self, schedule: Schedule[Any] | None = None) -> Condition:
        """The filter as SQL over `lines`, or over a schedule's table."""
        if self.chosen == EVERYTHING:
            return Condition("true", [])
        if schedule not in self._conditions:
            self._define(Source.GRANTS)
            self._conditions[schedule] = (
                narrowing_schedule(self.chosen, schedule, self.condition(), self.distinct, self.policy)
                if schedule
                else narrowing_lines(self.chosen, self.distinct, self.policy)
            )
        return self._conditions[schedule]

    def rows(self, table: Table[R], clauses: str = "", *values: object) -> Iterator[R]:
        """A stored table's rows, narrowed by SQL `clauses`. A period stored without the table has none."""
        return self.select(table.record, f"FROM {table.name} {clauses}", *values) if self._attach(table) else iter(())

    def select(self, record: type[R], sql: str, *values: object) -> Iterator[R]:
        with self.cursor() as cursor:
            yield from records(cursor, record, sql, *values)

    def fetch(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        with self.cursor() as cursor:
            return cursor.execute(sql, values).fetchall()

    def cursor(self) -> DuckDBPyConnection:
        return self._session.cursor()

    def holds(self, table: Table[R]) -> bool:
        stored = self.store.stored(self.period).tables.get(table.name)
        return stored is not None and stored.rows > 0

    def _listed(self, listing: Listing) -> Condition:
        self._define(listing.source)
        narrowing, values = self.condition()
        return Condition(
            f"SELECT *, {listing.due} AS due FROM {listing.source} WHERE ({listing.where}) AND {narrowing}", values
        )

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
        if not self._attach(schedule.table):
            return Tally()
        narrowing, values = self.condition(schedule)
        sql = f"SELECT count(*) FROM {schedule.table.name} WHERE ({schedule.where}) AND {narrowing}"
        return Tally(self.fetch(sql, *values)[0][0])

    def _attach(self, table: Table[R]) -> bool:
        """Give a stored table its view when it is first asked for, and say whether the period has that table."""
        if not self.store.holds(table.name, self.period):
            return False
        with self._defining, self.cursor() as cursor:
            if table.name not in self._defined:
                attach(cursor, self.store, table, self.period)
                self._defined.add(table.name)
        return True

    def _define(self, source: Source) -> None:
        """Make a source of lines when it is first asked for."""
        with self._defining:
            if source in self._defined:
                return
            if source is Source.GRANTS:
                self._define_lines()
            else:
                self._define(Source.GRANTS)
                self._define_due() if source is Source.DUE else self._define_returns()
            self._defined.add(source)

    def _define_lines(self) -> None:
        self._attach(t.CARRIED_STATE)
        with self.cursor() as cursor:
            if self._compared_with:
                create_view(cursor, "compared", [self._compared_with])
            else:  # with no quarter before, the answers are compared with themselves, so that nothing has changed
                attach(cursor, self.store, t.CARRIED_STATE, self.previous or self.period, "previous_state")
                cursor.execute(f"CREATE VIEW compared AS {COMPARED.format(state='previous_state')}")
            grants = first_release.GRANTS if self.from_first_release else GRANTS
            cursor.execute(f"{MACROS} CREATE VIEW grants AS {grants}; CREATE VIEW lines AS {LINES}")

    def _define_due(self) -> None:
        if not self._attach(t.DUE):
            self._hold(t.DUE, first_release.due_in(self.rows(t.CARRIED_STATE), self.day))
        self.fetch(f"CREATE VIEW {Source.DUE} AS {DUE_LINES}")

    def _hold(self, table: Table[R], rows: Sequence[R]) -> None:
        with self.cursor() as cursor:
            cursor.from_arrow(table.batch(rows)).create(table.name)

    def _define_returns(self) -> None:
        self.fetch(f"CREATE VIEW {Source.RETURNS} AS SELECT *, 'UNKNOWN' AS availability FROM lines")


def records(session: DuckDBPyConnection, record: type[R], sql: str, *values: object) -> Iterator[R]:
    for batch in session.sql(sql, params=values).to_arrow_reader(_BATCH):
        yield from from_arrow(record, batch.to_struct_array())
