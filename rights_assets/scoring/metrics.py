"""Exact match against the key, split in the ways that an average would hide. In every metric, more hits is better."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set

from rights_assets.rules.answers import Breach, Flag, Stage
from rights_assets.rules.stage import OPEN_STAGES
from rights_assets.scoring.key import KeyRow
from rights_assets.scoring.tables import FIELDS, Arm, Miss, Score, SevenFields
from rights_assets.store.rows import WatchRow

# Raised whenever the same answers and key would get a different score.
GRADER_VERSION = 1

RATIONALE_GATE = "rationale_gate"
RATIONALE_RUBRIC = "rationale_rubric"
METRICS = (
    *FIELDS,
    *("flag_not_missed", "flag_not_early", "flag_not_duplicate"),
    *("reverted_or_not", "memory_dependent", "context_incomplete_recall", "cannot_confirm_recall"),
    *("gap_days_on_breach", "answered", RATIONALE_GATE, RATIONALE_RUBRIC),
)

Answered = SevenFields | WatchRow


def score(
    arm: Arm, key: Sequence[KeyRow], answers: Mapping[str, Answered], flagged_before: Set[str]
) -> tuple[list[Score], list[Miss]]:
    """A licence in the key that the arm did not answer is a miss in every field."""
    outcomes: list[tuple[str, bool]] = []
    misses: list[Miss] = []
    for row in key:
        answer = answers.get(row.licence_id)
        if answer and answer.stage is None:
            answer = None
        right = {name: answer is not None and getattr(answer, name) == getattr(row, name) for name in row.known}
        outcomes += (*right.items(), *_splits(row, answer, right, row.licence_id in flagged_before))
        misses += (
            Miss(arm, row.licence_id, name, _cell(row, name), _cell(answer, name) if answer else None)
            for name, hit in right.items()
            if not hit
        )
    return tally(arm, outcomes), misses


def tally(arm: Arm, outcomes: Iterable[tuple[str, bool]]) -> list[Score]:
    """A metric with nothing to count has no row: not measured is not zero."""
    counts = Counter(outcomes)
    totals = ((name, counts[name, True], counts[name, True] + counts[name, False]) for name in METRICS)
    return [Score(arm, name, hits, total, GRADER_VERSION) for name, hits, total in totals if total]


def _splits(row: KeyRow, answer: Answered | None, right: dict[str, bool], flagged: bool) -> Iterator[tuple[str, bool]]:
    yield "answered", answer is not None
    if row.raise_flag is Flag.YES:
        yield "flag_not_missed", right["raise_flag"]
    elif row.raise_flag is Flag.NO:
        yield "flag_not_duplicate" if flagged or row.stage in OPEN_STAGES else "flag_not_early", right["raise_flag"]
    if "stage" in right:
        yield (
            "reverted_or_not",
            answer is not None and (answer.stage is Stage.REVERTED) == (row.stage is Stage.REVERTED),
        )
    if row.memory_dependent:
        yield "memory_dependent", all(right.values())
    if row.stage is Stage.CONTEXT_INCOMPLETE:
        yield "context_incomplete_recall", right["stage"]
    if row.exploitation_breach is Breach.CANNOT_CONFIRM:
        yield "cannot_confirm_recall", right["exploitation_breach"]
    # A breach that only the arm claims counts too: the days of a false accusation are wrong days.
    keyed = row.exploitation_breach is Breach.YES or isinstance(row.exploitation_gap_days, int)
    if "exploitation_gap_days" in right and (keyed or (answer and answer.exploitation_breach is Breach.YES)):
        yield "gap_days_on_breach", keyed and right["exploitation_gap_days"]


def _cell(row: KeyRow | Answered, name: str) -> str:
    value = getattr(row, name)
    return "" if value is None else str(value)
