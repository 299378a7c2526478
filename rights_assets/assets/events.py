"""What Dagster is told of a stored period. Every figure is read back from the store, so green means stored."""

from collections.abc import Mapping

import dagster as dg

from rights_assets.assets.specs import NO_FAULTY_ROW, NO_STALE_QUARTER, STORED_QUARTER, TABLE
from rights_assets.pipeline.step import Check
from rights_assets.rules.quarter import Period, Quarter
from rights_assets.store.store import Store
from rights_assets.store.tables import PROBLEMS

Metadata = dict[str, str | int | bool]


def partition_key(quarter: Quarter) -> str:
    return str(quarter.first_day)


def metadata_of(spec: dg.AssetSpec, store: Store, period: Period) -> Metadata:
    stored = store.stored(period)
    metadata: Metadata = {
        "quarter" if isinstance(period, Quarter) else "as of": period.label,
        "book": str(store.book),
        "store": str(store.folder),
        "folder": stored.folder,
        "forecast": stored.forecast,
    }
    if table := spec.metadata.get(TABLE):
        metadata |= {"dagster/row_count": stored.tables[table].rows, "dagster/uri": str(store.path(table, period))}
    return metadata


def data_version_of(spec: dg.AssetSpec, store: Store, period: Period) -> str:
    stored = store.stored(period)
    return stored.tables[table].sha256 if (table := spec.metadata.get(TABLE)) else stored.folder


def holds(spec: dg.AssetSpec, store: Store, period: Period) -> bool:
    """A quarter stored by an earlier release lacks the tables that were added since."""
    return TABLE not in spec.metadata or store.holds(spec.metadata[TABLE], period)


def materialization_of(spec: dg.AssetSpec, store: Store, period: Period) -> dg.AssetMaterialization:
    """For a table that was stored although no run of Dagster's asked for it."""
    return dg.AssetMaterialization(
        spec.key,
        partition=partition_key(period) if isinstance(period, Quarter) else None,
        metadata=metadata_of(spec, store, period),
        tags={"dagster/data_version": data_version_of(spec, store, period)},
    )


def checks_of_store(store: Store, period: Period) -> list[Check]:
    faults = store.read(PROBLEMS, period)
    return [
        Check(NO_FAULTY_ROW, not faults, {"faults": len(faults), "first": "\n".join(map(str, faults[:5]))}),
        stale_check(store),
    ]


def stale_check(store: Store) -> Check:
    stale = ", ".join(map(str, store.manifest.stale()))
    return Check(NO_STALE_QUARTER, not stale, {"stale": stale or "none"})


def stale_evaluation(store: Store) -> dg.AssetCheckEvaluation:
    """The same check, as the sensor reports it."""
    check, severity = stale_check(store), dg.AssetCheckSeverity.WARN
    return dg.AssetCheckEvaluation(
        dg.AssetKey(STORED_QUARTER), check.name, check.passed, check.found, severity=severity
    )


def check_result(key: dg.AssetCheckKey, checks: Mapping[str, Check], stored: bool) -> dg.AssetCheckResult:
    """A failed check is an error if it kept the period from being stored, and otherwise a warning."""
    return dg.AssetCheckResult(
        asset_key=key.asset_key,
        check_name=key.name,
        passed=checks[key.name].passed,
        metadata=checks[key.name].found,
        severity=dg.AssetCheckSeverity.WARN if stored else dg.AssetCheckSeverity.ERROR,
    )
