"""Everything that Dagster loads for one book, put together."""

import dagster as dg

from rights_assets.assets.position import every_morning, position, position_job
from rights_assets.assets.quarters import JOB, quarter_assets
from rights_assets.assets.resources import resources_of
from rights_assets.assets.sensor import quarter_ended
from rights_assets.assets.specs import source_specs
from rights_assets.pipeline.desk import Desk, Progress


def definitions_for(
    desk: Desk,
    partitions: dg.TimeWindowPartitionsDefinition,
    executor: dg.ExecutorDefinition | None = None,
    progress: Progress | None = None,
) -> dg.Definitions:
    quarters = quarter_assets(partitions)
    job = dg.define_asset_job(JOB, [quarters], description="One quarter of the watch, from the book to the store.")
    return dg.Definitions(
        assets=[*source_specs(), quarters, position],
        jobs=[job, position_job],
        sensors=[quarter_ended],
        schedules=[every_morning],
        resources={
            **resources_of(desk),
            "progress": dg.ResourceDefinition.hardcoded_resource(progress, "The progress bar of `rights run`."),
        },
        executor=executor or dg.in_process_executor,
        metadata={"book": str(desk.book), "store": str(desk.store)},
    )
