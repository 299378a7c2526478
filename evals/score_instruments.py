"""Score the instrument reader on labelled prose.

    python -m evals.score_instruments [--show] [CASES.jsonl ...]

An answer is right where the kind, the day, the field and the new date all match, or where prose that cannot be settled
is referred. Any other referral is "referred", and any other answer is wrong.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from rights_assets.reading.grammar.instruments.read import read_instrument

BATCHES = Path(__file__).with_name("instruments")

Reading = tuple[str | None, ...] | None


def labelled(case: dict[str, Any]) -> Reading:
    if not case["determinable"]:
        return None
    if case["kind"] == "MEMO":
        return ("MEMO",)
    return case["kind"], case["dated"], case["field"], case["new_date"], *sorted(case["supersedes"])


def answered(text: str) -> Reading:
    reading = read_instrument(text)
    if reading.reason:
        return None
    effect, *others = reading.effects
    if effect.kind == "MEMO":
        return ("MEMO",)
    if reading.dated is None:
        return None  # the pipeline refers it, unless its row gives the day
    new_date = str(effect.new_date) if effect.new_date else None
    return effect.kind, str(reading.dated), effect.field, new_date, *sorted(reading.supersedes), *map(str, others)


def tally(batch: Path, show: bool = False) -> Counter[str]:
    counts: Counter[str] = Counter()
    for case in map(json.loads, batch.read_text(encoding="utf-8").splitlines()):
        want, got = labelled(case), answered(case["text"])
        outcome = "right" if got == want else "referred" if got is None else "wrong"
        counts.update(["cases", outcome])
        counts["readable"] += want is not None
        counts["read"] += want is not None and got == want
        if show and outcome != "right":
            print(f"{outcome}: {case['text']}\n    {want} != {got or read_instrument(case['text']).reason}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("batches", nargs="*", type=Path, default=sorted(BATCHES.glob("*.jsonl")))
    parser.add_argument("--show", action="store_true", help="list each case that is not right")
    args = parser.parse_args()
    for batch in args.batches:
        counts = tally(batch, args.show)
        print(f"{batch.stem}: read {counts['read']}/{counts['readable']}, wrong {counts['wrong']}/{counts['cases']}")


if __name__ == "__main__":
    main()
