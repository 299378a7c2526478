"""One stored quarter, opened for people to read."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from threading import Lock
from typing import Any, Self

from duckdb import DuckDBPyConnection

from rights_assets.reports.caveats import caveats_of
from rights_assets.reports.lines import EVERYTHING, LINES, Filter, Line, Money, Tally
from rights_assets.reports.schedules import LICENCE, Cell, Schedule
from rights_assets.reports.views import Listing
from rights_assets.reports.wording import STAGE_NAMES
from rights_assets.rules.answers import Stage
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Policy
from rights_assets.rules.terms import Record
from rights_assets.store import tables as t
from rights_assets.store.columns import R, from_arrow
from rights_assets.store.store import Store
from rights_assets.store.table import Table
from rights_assets.store.views import connect, create_view

_BATCH = 10_000


class StageCount(Record, frozen=True):
    stage: Stage
    count: int
    running: int  # how many of them are still in their term

    @property
    def note(self) -> str:
        still_running = self.stage is Stage.REVERTED and self.running
        return f"({self.running:,} still in term, with rights yet to return)" if still_running else ""


class Edition:
    """Each query has its own cursor, so threads may share an edition. The files under it never change."""

    def __init__(self, store: Store, quarter: Quarter) -> None:
        self.store, self.quarter = store, quarter
        self.caveats = list(caveats_of(store, quarter))
        self.is_first = quarter.previous not in store.quarters
        self._attached, self._attaching = {t.WATCHLIST.name, t.CARRIED_STATE.name}, Lock()
        self._session = connect(store, self._attached, quarter)
        # A first quarter is compared with itself, so that nothing has changed.
        before = store.checked_path(t.CARRIED_STATE.name, quarter if self.is_first else quarter.previous)
        create_view(self._session, "previous_state", [before])
        self._session.execute(f"CREATE VIEW lines AS {LINES}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    def hold_in_memory(self, *listings: Listing) -> None:
        """Join the lines once, for a reader who will ask many questions. Given listings, only their lines are kept."""
        wanted = " OR ".join(f"({each.where})" for each in listings) or "true"
        self._session.execute(f"DROP VIEW lines; CREATE TABLE lines AS FROM ({LINES}) WHERE {wanted}")

    @cached_property
    def policy(self) -> Policy:
        return self.store.read(t.POLICY, self.quarter)[0]

    def lines(
        self, listing: Listing, chosen: Filter = EVERYTHING, limit: int | None = None, offset: int = 0
    ) -> Iterator[Line]:
        narrowed, values = chosen.as_sql()
        sql = f"""SELECT *, {listing.due} AS due FROM lines WHERE ({listing.where}) AND {narrowed}
                  ORDER BY {listing.order}, licence_id LIMIT ? OFFSET ?"""
        return self.select(Line, sql, *values, limit, offset)

    def line(self, licence_id: str) -> Line | None:
        return next(self.select(Line, "FROM lines WHERE licence_id = ?", licence_id), None)

    def tallies(self, listings: Sequence[Listing], chosen: Filter = EVERYTHING) -> dict[str, Tally]:
        """Each listing's tally by its key, from one pass over the lines."""
        narrowed, values = chosen.as_sql()
        figures = ", ".join(f"count(*) FILTER ({each.where}), sum(value) FILTER ({each.where})" for each in listings)
        rows = self.fetch(f"SELECT currency, {figures} FROM lines WHERE {narrowed} GROUP BY 1 ORDER BY 1", *values)
        return {
            listing.key: Tally(
                sum(row[at] for row in rows), tuple(Money(row[0], row[at + 1]) for row in rows if row[at + 1])
            )
            for listing, at in zip(listings, range(1, 2 * len(listings), 2), strict=True)
        }

    def stages(self) -> list[StageCount]:
        running = "count(*) FILTER (licence_state IN ('IN_TERM', 'NOT_STARTED'))"
        rows = self.fetch(f"SELECT stage, count(*), {running} FROM watchlist GROUP BY stage")
        counts = {stage: figures for stage, *figures in rows}
        return [StageCount(stage, *counts.get(stage, (0, 0))) for stage in STAGE_NAMES]

    def commonest(self, column: str, most: int) -> list[str]:
        """The values of one of our own columns that are worth offering as a filter."""
        sql = f"SELECT {column} FROM lines WHERE {column} <> '' GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ?"
        return sorted((value for (value,) in self.fetch(sql, most)), key=str.casefold)

    def scheduled(
        self, schedule: Schedule[R], chosen: Filter = EVERYTHING, limit: int | None = None, offset: int = 0
    ) -> Iterator[list[Cell]]:
        where, values = _narrowed(schedule, chosen)
        clauses = f"WHERE {where} ORDER BY {schedule.order} LIMIT ? OFFSET ?"
        return map(schedule.cells, self.rows(schedule.table, clauses, *values, limit, offset))

    def count(self, schedule: Schedule[R], chosen: Filter = EVERYTHING) -> int:
        if not self._attach(schedule.table):
            return 0
        where, values = _narrowed(schedule, chosen)
        return int(self.fetch(f"SELECT count(*) FROM {schedule.table.name} WHERE {where}", *values)[0][0])

    def rows(self, table: Table[R], clauses: str = "", *values: object) -> Iterator[R]:
        """A stored table's rows, narrowed by SQL `clauses`. A quarter stored without the table has none."""
        return self.select(table.record, f"FROM {table.name} {clauses}", *values) if self._attach(table) else iter(())

    def select(self, record: type[R], sql: str, *values: object) -> Iterator[R]:
        with self._session.cursor() as cursor:
            yield from records(cursor, record, sql, *values)

    def fetch(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        with self._session.cursor() as cursor:
            return cursor.execute(sql, values).fetchall()

    def holds(self, table: Table[R]) -> bool:
        stored = self.store.stored(self.quarter).tables.get(table.name)
        return stored is not None and stored.rows > 0

    def _attach(self, table: Table[R]) -> bool:
        """Give the table a view when it is first asked for, and say whether it has any rows."""
        if not self.holds(table):
            return False
        with self._attaching, self._session.cursor() as cursor:
            if table.name not in self._attached:
                create_view(cursor, table.name, [self.store.checked_path(table.name, self.quarter)])
                self._attached.add(table.name)
        return True


def _narrowed(schedule: Schedule[R], chosen: Filter) -> tuple[str, list[str]]:
    """A filter chooses licences, so it keeps the rows that are about them."""
    if chosen == EVERYTHING or LICENCE not in schedule.columns:
        return schedule.where, []
    narrowed, values = chosen.as_sql()
    return f"({schedule.where}) AND licence_id IN (SELECT licence_id FROM lines WHERE {narrowed})", values


def records(session: DuckDBPyConnection, record: type[R], sql: str, *values: object) -> Iterator[R]:
    for batch in session.sql(sql, params=values).to_arrow_reader(_BATCH):
        yield from from_arrow(record, batch.to_struct_array())
