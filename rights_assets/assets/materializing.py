"""One Dagster step's work: run and store its periods, then report the assets and checks that were selected."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

import dagster as dg

from rights_assets.assets import events
from rights_assets.assets.specs import NO_STALE_QUARTER, TABLE
from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk, Progress
from rights_assets.pipeline.inputs import digest
from rights_assets.pipeline.run import Observer
from rights_assets.pipeline.step import Check, Step, Work
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.store.places import remember
from rights_assets.store.store import Store
from rights_assets.store.writing import WAIT_FOR_THE_LOCK, writing

P = TypeVar("P", bound=Period)
Result = dg.MaterializeResult[None] | dg.AssetCheckResult

HOLDING = "rights/store"  # a run's tag for the store whose lock it holds; blank once it has let go
UNFINISHED = [dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]


def materialize(
    context: dg.AssetExecutionContext,
    specs: Sequence[dg.AssetSpec],
    desk: Desk,
    progress: Progress | None,
    periods: Sequence[P],
    run: Callable[[Desk, P, Observer], Store],
) -> Iterator[Result]:
    """Run `periods` in order, holding the store throughout."""
    desk, seen = replace(desk, progress=progress or desk.progress), _Seen(context)
    stored: dict[Period, Store] = {}
    try:
        with _holding(context, desk):
            for period in periods:
                if isinstance(period, Quarter):
                    context.instance.add_run_tags(context.run.run_id, {"quarter": period.label})
                stored[period] = store = run(desk, period, seen.step)
                seen.checked(period, events.checks_of_store(store, period))
                remember(desk.book, desk.store)
    except Unusable as cause:
        _log_materializations(context, specs, stored)
        yield from seen.results(stored=False)
        context.log.error(str(cause))
        raise dg.Failure(str(cause), allow_retries=False) from None
    selected = context.selected_asset_keys
    _log_materializations(context, [spec for spec in specs if spec.key not in selected], stored)
    yield from (_result(context, spec, stored, seen) for spec in specs if spec.key in selected)
    yield from seen.results(stored=True)


def fail_dead_runs(instance: dg.DagsterInstance, desk: Desk) -> None:
    """Call it under the store's lock, which proves that any run that claims to hold that lock has died."""
    for dead in instance.get_runs(dg.RunsFilter(statuses=UNFINISHED, tags={HOLDING: str(desk.store)})):
        instance.report_run_failed(dead, "Its process ended before it had finished. Every stored quarter is whole.")


class _Seen:
    """What the steps reported. Of a check made in several quarters, it keeps the first failure, else the last."""

    def __init__(self, context: dg.AssetExecutionContext) -> None:
        self._context = context
        self.checks: dict[str, Check] = {}
        self.notes: dict[tuple[Period, str], dict[str, str | int]] = defaultdict(dict)

    def step(self, step: Step, work: Work) -> None:
        self._context.log.info(f"{work.period}: {step.name} {'is unchanged' if work.reused else 'has run'}.")
        self.checked(work.period, work.checks)
        self.notes[work.period, step.writes[0].name] = work.notes | ({"reused": "yes"} if work.reused else {})

    def checked(self, period: Period, checks: Sequence[Check]) -> None:
        for check in checks:
            if check.name == NO_STALE_QUARTER or check.name not in self.checks or self.checks[check.name].passed:
                self.checks[check.name] = replace(check, found={"period": period.label, **check.found})

    def results(self, stored: bool) -> Iterator[dg.AssetCheckResult]:
        made = (key for key in sorted(self._context.selected_asset_check_keys) if key.name in self.checks)
        return (events.check_result(key, self.checks, stored) for key in made)


def _result(
    context: dg.AssetExecutionContext, spec: dg.AssetSpec, stored: dict[Period, Store], seen: _Seen
) -> dg.MaterializeResult[None]:
    for period, store in stored.items():
        metadata = {**events.metadata_of(spec, store, period), **seen.notes[period, spec.metadata.get(TABLE, "")]}
        key = events.partition_key(period) if isinstance(period, Quarter) else None
        context.add_asset_metadata(metadata, spec.key, key)
    versions = [events.data_version_of(spec, store, period) for period, store in stored.items()]
    version = versions[0] if len(versions) == 1 else digest(versions)  # Dagster takes one for a whole backfill
    return dg.MaterializeResult(asset_key=spec.key, data_version=dg.DataVersion(version))


def _log_materializations(
    context: dg.AssetExecutionContext, specs: Sequence[dg.AssetSpec], stored: dict[Period, Store]
) -> None:
    """For tables that are stored and are not this step's outputs: they were not selected, or a later quarter failed."""
    for period, store in stored.items():
        for spec in specs:
            context.log_event(events.materialization_of(spec, store, period))


@contextmanager
def _holding(context: dg.AssetExecutionContext, desk: Desk) -> Iterator[None]:
    with writing(desk.store, desk.book, wait=WAIT_FOR_THE_LOCK):
        fail_dead_runs(context.instance, desk)
        context.instance.add_run_tags(context.run.run_id, {HOLDING: str(desk.store)})
        try:
            yield
        finally:
            context.instance.add_run_tags(context.run.run_id, {HOLDING: ""})
