"""The lineage: a spec for each of the book's files and each table that matters, drawn from the steps' declarations."""

from collections.abc import Iterable
from inspect import getdoc
from typing import Any

import dagster as dg

from rights_assets.assets.column_descriptions import COLUMN_DESCRIPTIONS, QUARTERS_VIEW
from rights_assets.pipeline.step import Source, Step
from rights_assets.pipeline.steps import steps_behind, steps_for
from rights_assets.rules.quarter import Day, Quarter
from rights_assets.store import tables as t
from rights_assets.store.columns import sql_type
from rights_assets.store.table import Table
from rights_assets.store.views import POSITION_VIEWS, quarterly_view

STORED_QUARTER = "stored_quarter"
POSITION = "position"
NO_FAULTY_ROW = "no_row_is_faulty"
NO_STALE_QUARTER = "no_quarter_is_stale"
TABLE = "rights/table"  # the metadata that names the table behind an asset

_GROUP = "quarterly_watch"  # one group: Dagster draws several collapsed, or far apart
# Each step's main table is an asset, and so are these. Any other is listed with its step's main table.
_ALSO_ASSETS = {"problems", "reconciliation", "contract_dates"}
_SOURCES = {
    Source.SETTINGS: "book.toml: the book's settings, and the names of its columns.",
    Source.TRACKER: "The desk's tracker, with one grant in each row.",
    Source.INSTRUMENTS: "Amendments, certificates, notices and terminations.",
    Source.ACTIVITY: "The desk's log of deliveries, telecasts and streams.",
    Source.REVIEWS: "People's own readings of clauses.",
    Source.EXTRACTS: "corpus/: a text extract for each licence and quarter.",
    Source.CONTRACTS: "The agreements that the tracker names.",
    Source.STATEMENTS: "statements/: what the platforms report.",
    Source.KEY: "gold.jsonl: the right answers, where the book has them.",
}


def source_specs() -> list[dg.AssetSpec]:
    return [
        dg.AssetSpec(_source_key(source), description=_SOURCES[source], group_name=_GROUP, kinds={"file"})
        for source in Source
    ]


def quarter_specs() -> list[dg.AssetSpec]:
    """In the order of a run, with `stored_quarter` last."""
    specs = [
        _table_spec(table.name, table, _description(step, table), _upstream(step))
        for step in steps_for(Quarter)
        for table in step.writes
        if asset_of(table) == table.name
    ]
    read = {dep.asset_key for spec in specs for dep in spec.deps}
    columns = [dg.TableColumn(name, kind, meaning) for name, (kind, meaning) in QUARTERS_VIEW.items()]
    stored = dg.AssetSpec(
        STORED_QUARTER,
        description="The quarter's entry in store.json, and its row in the `quarters` view. One rename of that file "
        "stores every table at once, so materializing any asset runs and stores its whole quarter.",
        deps=[spec.key for spec in specs if spec.key not in read],
        group_name=_GROUP,
        kinds={"duckdb"},
        metadata={"dagster/column_schema": dg.TableSchema(columns)},
        skippable=True,
    )
    return [*specs, stored]


def position_specs() -> list[dg.AssetSpec]:
    """`position` stands for all the tables that a day shares with a quarter."""
    description = (
        "The watchlist for one day: the book's `as_of`, else today. The quarters' own steps make it, from the book "
        "as it stands and the carried state of the latest quarter stored before that day."
    )
    sources = {_source_key(source) for step in steps_behind([t.WATCHLIST]) for source in step.sources}
    specs = [_table_spec(POSITION, t.WATCHLIST, description, [*sorted(sources), dg.AssetKey(t.CARRIED_STATE.name)])]
    for step in steps_for(Day):
        for table in step.writes:
            if POSITION_VIEWS.get(table.name) == table.name:
                upstream = [dg.AssetKey(POSITION), *map(_source_key, step.sources)]
                specs.append(_table_spec(table.name, table, f"One row is {table.description}.", upstream))
    return specs


def quarter_checks() -> list[dg.AssetCheckSpec]:
    return [
        *(check for step in steps_for(Quarter) for check in _checks(step, asset_of(step.writes[0]))),
        dg.AssetCheckSpec(NO_FAULTY_ROW, asset=t.PROBLEMS.name, description="The book has no faulty row."),
        dg.AssetCheckSpec(
            NO_STALE_QUARTER,
            asset=STORED_QUARTER,
            description="No stored quarter began from a state that has since changed. The sensor runs any that did.",
        ),
    ]


def position_checks() -> list[dg.AssetCheckSpec]:
    faults = dg.AssetCheckSpec(NO_FAULTY_ROW, asset=POSITION, description="The book has no faulty row.")
    return [*(check for step in steps_for(Day) for check in _checks(step, POSITION)), faults]


def asset_of(table: Table[Any]) -> str:
    """The asset that stands for a quarter's table."""
    writer = steps_behind([table])[-1]
    return table.name if table.name in _ALSO_ASSETS else writer.writes[0].name


def _upstream(step: Step) -> list[dg.AssetKey]:
    """What a step remembers of the previous quarter is in its description: Dagster would call that edge a cycle."""
    return sorted({*map(_source_key, step.sources), *(dg.AssetKey(asset_of(table)) for table in step.reads)})


def _description(step: Step, table: Table[Any]) -> str:
    parts = [f"One row is {table.description}."]
    if table is step.writes[0]:
        parts.append(getdoc(step.compute) or "")
    if step.remembers:
        parts.append(f"It also reads the previous quarter's {', '.join(f'`{each.name}`' for each in step.remembers)}.")
    if beside := [each for each in step.writes if each is not table and asset_of(each) == table.name]:
        parts.append(
            "Written beside it:\n"
            + "".join(f"\n- `{quarterly_view(each.name)}`: {each.description}" for each in beside)
        )
    return "\n\n".join(filter(None, parts))


def _table_spec(name: str, table: Table[Any], description: str, deps: Iterable[dg.AssetKey]) -> dg.AssetSpec:
    meanings = COLUMN_DESCRIPTIONS.get(table.name, {})
    columns = [dg.TableColumn(each.name, sql_type(each.type), meanings.get(each.name)) for each in table.schema]
    if name in POSITION_VIEWS:
        columns.insert(0, dg.TableColumn("as_of", "DATE", "The day that the position is true for."))
    else:
        columns.insert(0, dg.TableColumn("quarter", "VARCHAR", "The quarter, such as 2026-Q3."))
    return dg.AssetSpec(
        name,
        description=description,
        deps=deps,
        group_name=_GROUP,
        kinds={"parquet"},
        metadata={"dagster/column_schema": dg.TableSchema(columns), TABLE: table.name},
        skippable=True,
    )


def _checks(step: Step, asset: str) -> list[dg.AssetCheckSpec]:
    return [dg.AssetCheckSpec(name, asset=asset, description=meaning) for name, meaning in step.checks.items()]


def _source_key(source: Source) -> dg.AssetKey:
    return dg.AssetKey(["book", source.value])
