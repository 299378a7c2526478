"""What every asset shares: a partition for each quarter, tables in the store, and what Dagster is told of them."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from inspect import getdoc
from typing import Any

import dagster as dg

from rights_assets.assets.desk import Desk
from rights_assets.errors import Unusable
from rights_assets.reading.model.client import ModelClient
from rights_assets.rules.quarter import Quarter
from rights_assets.settings import model_settings
from rights_assets.store.draft import WAIT_FOR_THE_LOCK, Draft
from rights_assets.store.keeping import locked, open_for
from rights_assets.store.plan import require_predecessor
from rights_assets.store.table import Table


def quarters_from(first: Quarter) -> dg.TimeWindowPartitionsDefinition:
    """Dagster keys a partition on its first day. `end_offset` admits the quarter under way, as a forecast."""
    return dg.TimeWindowPartitionsDefinition(
        cron_schedule="0 0 1 1,4,7,10 *", start=str(first.first_day), fmt="%Y-%m-%d", end_offset=1
    )


@dataclass
class Work:
    """What an asset is given: one quarter's draft, and the desk that it is for."""

    desk: Desk
    draft: Draft
    checks: list[dg.AssetCheckResult] = field(default_factory=list)
    notes: dict[str, str | int] = field(default_factory=dict)  # shown beside the materialization

    @property
    def quarter(self) -> Quarter:
        return self.draft.quarter

    def progress(self, doing: str) -> Callable[[int, int], None]:
        return partial(self.desk.progress, f"{self.quarter} {doing}")

    def model(self) -> ModelClient | None:
        settings = model_settings()
        return ModelClient(settings, self.draft.cache("model")) if settings else None

    def check(self, name: str, passed: bool, **found: str | int) -> None:
        self.checks.append(dg.AssetCheckResult(check_name=name, passed=passed, metadata=found))

    def require_equal_rows(self, name: str, rows_in: int, rows_out: int) -> None:
        """A failed check stops only its own run, so a lost row raises: such a quarter must never be stored."""
        if rows_in != rows_out:
            raise Unusable(f"{name} failed for {self.quarter}: {rows_in} rows in, {rows_out} out. This is our fault.")
        self.check(name, True, rows_in=rows_in, rows_out=rows_out)


@dataclass(frozen=True)
class QuarterlyAsset:
    name: str
    compute: Callable[[Work], None]
    tables: Sequence[Table[Any]]  # the first is the asset's own; the rest are written beside it
    after: Sequence["QuarterlyAsset"]
    remembers: bool
    checks: Mapping[str, str]

    def build(self, quarters: dg.PartitionsDefinition) -> dg.AssetsDefinition:
        deps = [dg.AssetDep(upstream.name) for upstream in self.after]
        if self.remembers:
            previous = dg.TimeWindowPartitionMapping(start_offset=-1, end_offset=-1)
            deps.append(dg.AssetDep(self.name, partition_mapping=previous))

        @dg.asset(
            name=self.name,
            description=self._description(),
            group_name="quarterly_watch",  # one group: Dagster draws several collapsed, or far apart
            deps=deps,
            partitions_def=quarters,
            kinds={"parquet"},
            metadata={"dagster/column_schema": _column_schema(self.tables[0])} if self.tables else None,
            check_specs=[
                dg.AssetCheckSpec(name, asset=self.name, description=why) for name, why in self.checks.items()
            ],
            required_resource_keys={"desk"},
        )
        def materialize(context: dg.AssetExecutionContext) -> dg.MaterializeResult:  # type: ignore[type-arg]
            quarter = Quarter.of(date.fromisoformat(context.partition_key))
            return self._result(self.run(context.resources.desk, quarter, "dagster/backfill" in context.run.tags))

        return materialize

    def run(self, desk: Desk, quarter: Quarter, in_backfill: bool = False) -> Work:
        desk.progress(f"{quarter} {self.name}", 0, 0)
        with locked(desk.store, WAIT_FOR_THE_LOCK):
            store = open_for(desk.store, desk.book)
        work = Work(desk, Draft(store, quarter, desk.in_hand, in_backfill))
        if self.remembers and not work.draft.follows_a_draft:
            require_predecessor(desk.book, store, quarter, desk.opening)
        self.compute(work)
        return work

    def _result(self, work: Work) -> "dg.MaterializeResult[None]":
        written = work.draft.written
        metadata = {"quarter": work.quarter.label, **work.notes}
        for position, table in enumerate(self.tables):
            metadata[f"rows in {table.name}" if position else "dagster/row_count"] = written[table.name].rows
        content = "".join(file.sha256 for file in written.values()) or str(work.notes)
        version = dg.DataVersion(hashlib.sha256(content.encode()).hexdigest())
        return dg.MaterializeResult(metadata=metadata, data_version=version, check_results=work.checks)

    def _description(self) -> str:
        rows = [f"One row is {table.description}." for table in self.tables[:1]]
        beside = "".join(f"\n- `{table.name}`: {table.description}" for table in self.tables[1:])
        return "\n\n".join(filter(None, [*rows, getdoc(self.compute), beside and f"Written beside it:\n{beside}"]))


def quarterly(
    *tables: Table[Any],
    after: Sequence[QuarterlyAsset] = (),
    remembers: bool = False,
    checks: Mapping[str, str] | None = None,
) -> Callable[[Callable[[Work], None]], QuarterlyAsset]:
    """Declare an asset that writes `tables`. One that `remembers` depends on its own previous quarter."""
    return lambda compute: QuarterlyAsset(compute.__name__, compute, tables, after, remembers, checks or {})


def _column_schema(table: Table[Any]) -> dg.TableSchema:
    names = {"string": "VARCHAR", "date32": "DATE", "int64": "BIGINT", "bool": "BOOLEAN", "decimal128": "DECIMAL"}
    kinds = (str(column.type).replace("(", "[").replace("<", "[").split("[")[0] for column in table.schema)
    columns = zip(table.schema.names, kinds, strict=True)
    return dg.TableSchema([dg.TableColumn(name, names.get(kind, kind.upper())) for name, kind in columns])
