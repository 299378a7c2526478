"""A store's scores as one record, which can be kept in a file and compared with a later run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import msgspec
import pandas as pd

from rights_assets import limits
from rights_assets.book.text import read_text
from rights_assets.errors import Unusable
from rights_assets.files import write_whole
from rights_assets.rules.terms import Record
from rights_assets.scoring.metrics import GRADER_VERSION, RATIONALE_RUBRIC
from rights_assets.scoring.tables import CONDITIONS, SCORES, Arm, Conditions
from rights_assets.store.store import Store

_MUST_AGREE = {"corpus": "corpus", "cadence": "cadence", "stateful": "statefulness", "grader_version": "grader version"}


class Tally(Record, frozen=True):
    hits: int
    total: int

    def __str__(self) -> str:
        return f"{self.hits:,}/{self.total:,}"


class ArmRun(Record, frozen=True):
    """One arm in one quarter."""

    quarter: str
    conditions: Conditions
    metrics: dict[str, Tally]

    @property
    def stale(self) -> bool:
        return self.conditions.grader_version < GRADER_VERSION


class Comparison(Record, frozen=True):
    """An arm against its record. It is compared only where it has been run again and nothing `differs`."""

    arm: Arm
    run_again: bool = True
    differs: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()


def runs_in(store: Store) -> list[ArmRun]:
    runs = []
    for quarter in store.quarters:
        scores = store.read(SCORES, quarter)
        for conditions in store.read(CONDITIONS, quarter):
            metrics = {each.metric: Tally(each.hits, each.total) for each in scores if each.arm is conditions.arm}
            runs.append(ArmRun(quarter.label, conditions, metrics))
    return runs


def by_arm(runs: Iterable[ArmRun]) -> dict[Arm, list[ArmRun]]:
    grouped: dict[Arm, list[ArmRun]] = defaultdict(list)
    for run in runs:
        grouped[run.conditions.arm].append(run)
    return {arm: grouped[arm] for arm in Arm if arm in grouped}


def tallies_by(runs: Iterable[ArmRun], *columns: str) -> pd.DataFrame:
    """Hits and totals, summed over all but `columns`, which may be "arm", "quarter" and "metric"."""
    rows = [
        (run.conditions.arm.value, run.quarter, metric, tally.hits, tally.total)
        for run in runs
        for metric, tally in run.metrics.items()
    ]
    scores = pd.DataFrame(rows, columns=["arm", "quarter", "metric", "hits", "total"])
    return scores.groupby(list(columns), sort=False)[["hits", "total"]].sum()


def summed(runs: Iterable[ArmRun]) -> dict[str, Tally]:
    return {metric: Tally(hits, total) for metric, hits, total in tallies_by(runs, "metric").itertuples()}


def write_record(path: Path, runs: Sequence[ArmRun]) -> None:
    """One run to a line, so that a change shows plainly in version control."""
    if path.exists() and path.stat().st_size:
        read_record(path)  # only an earlier record may be written over
    write_whole(path.resolve(), b"[\n" + b",\n".join(map(msgspec.json.encode, runs)) + b"\n]\n")


def read_record(path: Path) -> list[ArmRun]:
    try:
        runs = msgspec.json.decode(read_text(path, limits.SETTINGS_BYTES), type=list[ArmRun])
        if not runs or any(not 0 <= t.hits <= t.total or not t.total for run in runs for t in run.metrics.values()):
            raise ValueError("it holds no scores, or impossible ones")
    except (ValueError, RecursionError) as cause:
        raise Unusable(f"{path} was not written by `rights scores --record`: {cause}.") from None
    return runs


def compare(recorded: Sequence[ArmRun], current: Sequence[ArmRun]) -> Iterator[Comparison]:
    """Each arm of the record, over the record's own quarters: those run since then are left out."""
    now = by_arm(current)
    for arm, before in by_arm(recorded).items():
        if arm not in now:
            yield Comparison(arm, run_again=False)
            continue
        again = {run.quarter: run for run in now[arm]}
        if differs := tuple(_differences(before, again)):
            yield Comparison(arm, differs=differs)
        else:
            yield Comparison(arm, fallen=tuple(_falls(summed(before), summed(again[run.quarter] for run in before))))


def _differences(before: Sequence[ArmRun], again: dict[str, ArmRun]) -> Iterator[str]:
    if lacking := [run.quarter for run in before if run.quarter not in again]:
        yield f"corpus (no score now for {', '.join(lacking)})"
    pairs = [(run, again[run.quarter]) for run in before if run.quarter in again]
    for name, words in _MUST_AGREE.items():
        if quarters := [a.quarter for a, b in pairs if getattr(a.conditions, name) != getattr(b.conditions, name)]:
            yield f"{words} ({', '.join(quarters)})"


def _falls(before: dict[str, Tally], after: dict[str, Tally]) -> Iterator[str]:
    """A metric that one side did not measure is never differenced. Nor is the rubric, which is sampled opinion."""
    for metric, was in before.items():
        now = after.get(metric)
        if now and metric != RATIONALE_RUBRIC and Fraction(now.hits, now.total) < Fraction(was.hits, was.total):
            yield f"{metric} fell from {was} to {now}"
