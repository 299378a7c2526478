"""The quarter's tables as Dagster assets."""

from collections.abc import Iterator
from datetime import date
from types import SimpleNamespace
from typing import Any

import dagster as dg

from rights_assets.assets.sensor import quarter_ended
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.run import run_quarter, staged
from rights_assets.pipeline.steps import steps_behind, steps_for
from rights_assets.rules.quarter import Quarter
from rights_assets.store.tables import EXTRACT_SECTIONS, SELECTED_PROMPTS

JOB = "quarterly_watch"


def _prompts(desk: Desk, quarter: Quarter) -> Any:
    with staged(desk, quarter, steps_behind([SELECTED_PROMPTS])) as staging:
        staging.read(SELECTED_PROMPTS), staging.read(EXTRACT_SECTIONS)
    return SimpleNamespace(draft=staging)


UP_TO_THE_PROMPTS = (SimpleNamespace(run=_prompts),)  # until cli/dry_run.py calls `staged` itself


def definitions_for(desk: Desk, first: Quarter, executor: dg.ExecutorDefinition | None = None) -> dg.Definitions:
    quarters = dg.TimeWindowPartitionsDefinition(
        cron_schedule="0 0 1 1,4,7,10 *", start=str(first.first_day), fmt="%Y-%m-%d", end_offset=1
    )
    names = [*(step.name for step in steps_for(Quarter)), "stored_quarter"]

    @dg.multi_asset(specs=[dg.AssetSpec(name, partitions_def=quarters) for name in names])
    def quarter(context: dg.AssetExecutionContext) -> Iterator[dg.MaterializeResult[None]]:
        run_quarter(desk, Quarter.of(date.fromisoformat(context.partition_key)))
        yield from (dg.MaterializeResult(asset_key=name) for name in names)

    return dg.Definitions(
        assets=[quarter],
        jobs=[dg.define_asset_job(JOB, description="One quarter of the watch, from the book to the store.")],
        sensors=[quarter_ended(desk, JOB)],
        executor=executor or dg.in_process_executor,
    )
