"""The quarters' assets: one partition for each quarter, and one run for all of its tables."""

from collections.abc import Iterator
from datetime import date

import dagster as dg
from tzlocal import get_localzone_name

from rights_assets.assets.events import partition_key
from rights_assets.assets.materializing import Result, materialize
from rights_assets.assets.resources import BookResource, ModelResource, StoreResource, desk_of
from rights_assets.assets.specs import quarter_checks, quarter_specs
from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk, Progress
from rights_assets.pipeline.run import Observer, run_quarter
from rights_assets.rules.quarter import Quarter
from rights_assets.store.plan import MissingQuarter
from rights_assets.store.store import Store

JOB = "quarterly_watch"


def quarter_partitions(first: Quarter, last: Quarter | None, forecast: bool) -> dg.TimeWindowPartitionsDefinition:
    """Dagster keys a partition on its first day. The quarter under way is among them only with `forecast`."""
    return dg.TimeWindowPartitionsDefinition(
        cron_schedule="0 0 1 1,4,7,10 *",
        timezone=get_localzone_name(),
        fmt="%Y-%m-%d",
        start=partition_key(first),
        end=partition_key(last.next) if last else None,
        end_offset=int(forecast),
    )


def quarter_assets(partitions: dg.TimeWindowPartitionsDefinition) -> dg.AssetsDefinition:
    specs = quarter_specs()

    @dg.multi_asset(
        specs=specs,
        check_specs=quarter_checks(),
        partitions_def=partitions,
        backfill_policy=dg.BackfillPolicy.single_run(),  # which keeps the quarters in order
        can_subset=True,
    )
    def quarter(
        context: dg.AssetExecutionContext,
        book: BookResource,
        store: StoreResource,
        model: ModelResource,
        progress: dg.ResourceParam[Progress | None],
    ) -> Iterator[Result]:
        """Runs a quarter's steps and stores their tables at once. Nothing is reported until it is stored."""
        quarters = [Quarter.of(date.fromisoformat(key)) for key in context.partition_keys]
        yield from materialize(context, specs, desk_of(book, store, model), progress, quarters, _run)

    return quarter


def _run(desk: Desk, quarter: Quarter, observer: Observer) -> Store:
    try:
        return run_quarter(desk, quarter, observer)
    except MissingQuarter as cause:
        raise Unusable(f"{cause} Its partition is {partition_key(cause.missing)}.") from None
