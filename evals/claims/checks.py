"""The five checks, and the verdict that follows from them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from evals.claims.evidence import Evidence, Forecast, Row
from rights_assets.audit.envelope import Wire

MOST_OVERLAP = 0.10
LEAK_WARNS, LEAK_FAILS, LEAK_ROWS = 0.80, 0.95, 20
MISCALIBRATION_WARNS, MISCALIBRATION_FAILS, CALIBRATION_ROWS = 0.10, 0.20, 50
DROP_WARNS, DROP_FAILS = 0.05, 0.15
NEAR_PERFECT = 0.99
MANY_TRIES = 5


class Status(StrEnum):
    PASS = "PASS"
    WARN = "WARN"
    FAIL = "FAIL"
    SKIPPED = "SKIPPED"


class Verdict(StrEnum):
    TRUSTWORTHY = "TRUSTWORTHY"
    INCONCLUSIVE = "INCONCLUSIVE"
    NOT_TRUSTWORTHY = "NOT_TRUSTWORTHY"


class Finding(Wire, frozen=True):
    check: str
    kind: str  # of evidence
    status: Status
    why: str


Outcome = tuple[Status, str]


def time_overlap(evidence: Evidence) -> Outcome:
    tuned = [row.dated for row in evidence.tuning if row.dated]
    tested = [row.dated for row in evidence.test if row.dated]
    if not tuned or not tested or len(tuned) + len(tested) < len(evidence.tuning) + len(evidence.test):
        return Status.SKIPPED, "it needs a date on every tuning and test row"
    last = max(tuned)
    early = sum(day <= last for day in tested)
    return _overlap(early, len(tested)), f"{early} of {len(tested)} test rows are no later than the last tuning row"


def shared_groups(evidence: Evidence) -> Outcome:
    tuned = {group for row in evidence.tuning for group in row.groups.items()}
    kinds = {kind for kind, _ in tuned} & {kind for row in evidence.test for kind in row.groups}
    if not kinds:
        return Status.SKIPPED, "the tuning and test rows name no groups of one kind"
    shared = sum(not tuned.isdisjoint(row.groups.items()) for row in evidence.test)
    why = f"{shared} of {len(evidence.test)} test rows share a {' or '.join(sorted(kinds))} with the tuning rows"
    if not shared and any(kinds.isdisjoint(row.groups) for row in evidence.test):
        return Status.WARN, f"{why}, but some name no group"
    return _overlap(shared, len(evidence.test)), why


def leaking_feature(evidence: Evidence) -> Outcome:
    rows = [row for row in evidence.test if row.label]
    names = sorted({name for row in rows for name in row.features})
    if not names or len(rows) < LEAK_ROWS or len({row.label for row in rows}) < 2:
        return Status.SKIPPED, f"it needs features, two labels and {LEAK_ROWS} labelled rows"
    gain, name = max((_gain_from(name, rows), name) for name in names)
    why = f"the most telling feature, {name}, removes {max(gain, 0):.0%} of the errors of always giving one label"
    return _graded(gain, LEAK_WARNS, LEAK_FAILS), why


def calibration(evidence: Evidence) -> Outcome:
    forecasts = [row.forecast for row in evidence.test if row.forecast]
    if len(forecasts) < CALIBRATION_ROWS:
        return Status.SKIPPED, f"{len(forecasts)} rows state a confidence, and it needs {CALIBRATION_ROWS}"
    error = _calibration_error(forecasts)
    return _graded(error, MISCALIBRATION_WARNS, MISCALIBRATION_FAILS), f"confidence is off by {error:.0%} on average"


def overfit(evidence: Evidence) -> Outcome:
    tuned, claimed, tries = evidence.tuned_score, evidence.score, evidence.tries
    both = f"{tuned} tuned and {claimed} on test"
    if tuned and (fall := _graded(tuned.share - claimed.share, DROP_WARNS, DROP_FAILS)) is not Status.PASS:
        return fall, f"the score falls: {both}"
    if tuned and min(tuned.share, claimed.share) >= NEAR_PERFECT:
        return Status.WARN, f"near perfect on both sides, so the test may be too easy or already seen: {both}"
    if tries is not None and tries >= MANY_TRIES:
        return Status.WARN, f"it is the best of {tries} tries"
    if tuned is None:
        return Status.SKIPPED, "there is no tuned score to compare"
    if tries is None:
        return Status.WARN, "nobody counted how many versions were tried on the test rows"
    return Status.PASS, both


# Both of the first two look at how the rows were split, so together they are still one kind of evidence.
CHECKS: tuple[tuple[Callable[[Evidence], Outcome], str], ...] = (
    (time_overlap, "split"),
    (shared_groups, "split"),
    (leaking_feature, "features"),
    (calibration, "confidences"),
    (overfit, "scores"),
)


def findings_on(evidence: Evidence) -> tuple[Finding, ...]:
    return tuple(Finding(check.__name__, kind, *check(evidence)) for check, kind in CHECKS)


def verdict_on(findings: Sequence[Finding]) -> Verdict:
    statuses = {finding.status for finding in findings}
    if Status.FAIL in statuses:
        return Verdict.NOT_TRUSTWORTHY
    passed_kinds = {finding.kind for finding in findings if finding.status is Status.PASS}
    return Verdict.TRUSTWORTHY if len(passed_kinds) >= 2 and Status.WARN not in statuses else Verdict.INCONCLUSIVE


def _graded(measure: float, warns: float, fails: float) -> Status:
    measure = round(measure, 9)  # so that a measure exactly on a threshold counts as reaching it
    return Status.FAIL if measure >= fails else Status.WARN if measure >= warns else Status.PASS


def _overlap(count: int, rows: int) -> Status:
    return Status.PASS if not count else Status.WARN if count / rows <= MOST_OVERLAP else Status.FAIL


def _gain_from(name: str, rows: Sequence[Row]) -> float:
    """Guess each row's label from the other rows with its value. So a unique value, like an id, tells nothing."""
    ((commonest, baseline),) = Counter(row.label for row in rows).most_common(1)
    by_value: dict[str | None, Counter[str]] = defaultdict(Counter)
    for row in rows:
        by_value[row.features.get(name)][row.label] += 1
    right = 0
    for row in rows:
        others = by_value[row.features.get(name)] - Counter([row.label])
        right += row.label == max(others, key=others.__getitem__, default=commonest)
    return (right - baseline) / (len(rows) - baseline)


def _calibration_error(forecasts: Iterable[Forecast]) -> float:
    """The expected calibration error, over ten bands of confidence."""
    bands: dict[int, list[int]] = defaultdict(list)
    for forecast in forecasts:
        bands[min(forecast.percent // 10, 9)].append(forecast.percent - 100 * forecast.right)
    return sum(abs(sum(gaps)) for gaps in bands.values()) / (100 * sum(map(len, bands.values())))
