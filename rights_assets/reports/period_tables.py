"""One period's stored tables in a private DuckDB session, with the relations that the lists are drawn from."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any, Self

from duckdb import DuckDBPyConnection

from rights_assets.reports import first_release
from rights_assets.reports.lines import COMPARED, COMPARED_LINES, DUE_GRANTS, DUE_LINES, LINES, MACROS, SEARCHED
from rights_assets.reports.listings import LineSource
from rights_assets.reports.returns import RETURNING_LINES, RETURNS, returns_of
from rights_assets.reports.views import RETURNING
from rights_assets.rules.availability.conflicts import conflicts_in
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.quarter import Period
from rights_assets.store import tables as t
from rights_assets.store.availability_tables import CONFLICTS, catalogue_at
from rights_assets.store.columns import R, from_arrow
from rights_assets.store.store import Store
from rights_assets.store.table import Table
from rights_assets.store.views import attach, connect, create_view

_BATCH = 10_000


class PeriodTables:
    """Each relation is made when it is first asked for. Each query has its own cursor, so threads may share these."""

    def __init__(self, store: Store, period: Period, compared_with: Path | None = None) -> None:
        """Changes are counted from the quarter before, or from a file that `keep_for_comparison` wrote."""
        self.store, self.period, self.day = store, period, period.snapshot
        self.previous = store.opened_from(period)
        self.policy = store.read(t.POLICY, period)[0]
        self.catalogue = cache(lambda: catalogue_at(store, period))
        self._compared_with = compared_with
        self._session = connect(store, [t.WATCHLIST.name], period)
        self._made, self._making = {t.WATCHLIST.name}, RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    def hold_in_memory(self) -> None:
        """Join the lines once, for a reader who will ask many questions."""
        self._need(LineSource.GRANTS)
        self._once(
            "held", lambda: self.fetch("BEGIN; DROP VIEW lines; CREATE TABLE lines AS FROM stored_lines; COMMIT")
        )

    def keep_for_comparison(self, path: Path) -> None:
        self._attach(t.CARRIED_STATE)
        with self.cursor() as cursor:
            cursor.sql(COMPARED.format(state=t.CARRIED_STATE.name)).write_parquet(str(path))

    def states(self, licence_ids: Sequence[str]) -> dict[str, CarriedState]:
        """The facts and the whole answer behind some lines."""
        if not licence_ids:
            return {}
        where = "WHERE licence_id BETWEEN ? AND ? AND licence_id IN (SELECT unnest(?))"  # the range skips row groups
        found = self.rows(t.CARRIED_STATE, where, min(licence_ids), max(licence_ids), list(licence_ids))
        return {state.licence_id: state for state in found}

    def holds(self, table: Table[R]) -> bool:
        stored = self.store.stored(self.period).tables.get(table.name)
        return stored is not None and stored.rows > 0

    def rows(self, table: Table[R], clauses: str = "", *values: object) -> Iterator[R]:
        """A table's rows, narrowed by SQL `clauses`. A period stored without the table has none."""
        self._attach(table)
        return self.select(table.record, f"FROM {table.name} {clauses}", *values)

    def prepare_search(self) -> None:
        """Make `searched`, which holds each grant's id and its folded `words`."""
        self._once("searched", lambda: self.fetch(f"CREATE TABLE searched AS {SEARCHED}"))

    def distinct(self, column: str, table: str = "watchlist") -> list[str]:
        return [value for (value,) in self.fetch(f"SELECT DISTINCT {column} FROM {table}")]

    def select(self, record: type[R], sql: str, *values: object) -> Iterator[R]:
        with self.cursor() as cursor:
            yield from records(cursor, record, sql, *values)

    def fetch(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        with self.cursor() as cursor:
            return cursor.execute(sql, values).fetchall()

    def cursor(self) -> DuckDBPyConnection:
        return self._session.cursor()

    def _once(self, name: str, make: Callable[[], object]) -> None:
        with self._making:
            if name not in self._made:
                make()
                self._made.add(name)

    def _attach(self, table: Table[Any]) -> None:
        self._once(table.name, lambda: self._make_table(table))

    def _need(self, source: LineSource) -> None:
        self._once(LineSource.GRANTS, self._make_lines)
        makers = {
            LineSource.DUE: self._make_due,
            LineSource.RETURNS: self._make_returns,
            LineSource.COMPARED: self._make_compared,
        }
        if source in makers:
            self._once(source, makers[source])

    def _make_table(self, table: Table[Any]) -> None:
        rows = None if self.store.holds(table.name, self.period) else self._worked_out(table)
        with self.cursor() as cursor:
            if rows:
                cursor.from_arrow(table.batch(rows)).create(table.name)
            else:
                attach(cursor, self.store, table, self.period)

    def _worked_out(self, table: Table[Any]) -> Sequence[Any]:
        """The rows of a table that this period was stored without, where they follow from those that it has."""
        if table is RETURNS:
            ending = self.fetch(f"SELECT licence_id, {RETURNING.due} FROM lines WHERE {RETURNING.where}")
            return ending and returns_of(ending, self.catalogue())
        if table is CONFLICTS:
            return conflicts_in(self.catalogue())
        return first_release.due_in(self.rows(t.CARRIED_STATE), self.day) if table is t.DUE else []

    def _make_lines(self) -> None:
        self._attach(t.CARRIED_STATE)
        lines = first_release.LINES if first_release.stored_it(self.store, self.period) else LINES
        self.fetch(f"{MACROS} CREATE VIEW stored_lines AS {lines}; CREATE VIEW lines AS FROM stored_lines")

    def _make_due(self) -> None:
        self._attach(t.DUE)
        self.fetch(f"CREATE TABLE due_grants AS {DUE_GRANTS}; CREATE VIEW {LineSource.DUE} AS {DUE_LINES}")

    def _make_returns(self) -> None:
        self._attach(RETURNS)
        self.fetch(f"CREATE VIEW {LineSource.RETURNS} AS {RETURNING_LINES}")

    def _make_compared(self) -> None:
        with self.cursor() as cursor:
            if self._compared_with:
                create_view(cursor, "compared", [self._compared_with])
            else:  # with no quarter before, the answers are compared with themselves, so that nothing has changed
                attach(cursor, self.store, t.CARRIED_STATE, self.previous or self.period, "previous_state")
                cursor.execute(f"CREATE TABLE compared AS {COMPARED.format(state='previous_state')}")
            cursor.execute(f"CREATE VIEW {LineSource.COMPARED} AS {COMPARED_LINES}")


def records(session: DuckDBPyConnection, record: type[R], sql: str, *values: object) -> Iterator[R]:
    for batch in session.sql(sql, params=values).to_arrow_reader(_BATCH):
        yield from from_arrow(record, batch.to_struct_array())
