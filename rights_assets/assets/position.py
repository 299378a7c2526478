"""The position's assets, and the schedule that makes them each morning."""

from collections.abc import Iterator
from datetime import date

import dagster as dg
from pydantic import Field
from tzlocal import get_localzone_name

from rights_assets.assets.materializing import Result, materialize
from rights_assets.assets.resources import BookResource, ModelResource, StoreResource, desk_of
from rights_assets.assets.specs import position_checks, position_specs
from rights_assets.pipeline.desk import Progress
from rights_assets.pipeline.position import day_of, run_position

POSITION_JOB = "daily_position"

_SPECS = position_specs()


class PositionConfig(dg.Config):
    as_of: str | None = Field(default=None, description="A day such as 2026-10-01; else the book's as_of, else today.")


@dg.multi_asset(specs=_SPECS, check_specs=position_checks(), can_subset=True)
def position(
    context: dg.AssetExecutionContext,
    config: PositionConfig,
    book: BookResource,
    store: StoreResource,
    model: ModelResource,
    progress: dg.ResourceParam[Progress | None],
) -> Iterator[Result]:
    """Runs the steps for one day and stores their tables at once, in place of the last position."""
    desk = desk_of(book, store, model)
    day = day_of(desk, date.fromisoformat(config.as_of) if config.as_of else None)
    yield from materialize(context, _SPECS, desk, progress, [day], run_position)


position_job = dg.define_asset_job(POSITION_JOB, [position], description="What is due, in conflict and free today.")

every_morning = dg.ScheduleDefinition(
    name="every_morning",
    job=position_job,
    cron_schedule="0 6 * * *",
    execution_timezone=get_localzone_name(),
    default_status=dg.DefaultScheduleStatus.RUNNING,
    description="Makes the day's position before the desk opens it.",
)
