"""Floor b002 beside the watch on labelled clause sets, where no clause comes from a template.

    python -m evals.floors CASES.jsonl [CASES.jsonl ...]

Each case becomes a licence with the same four dates. The floor cannot tell an option from an automatic renewal, so each
arm is judged on the two edges alone, and only where the label has a window or says that none can be computed.
"""

import csv
import json
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import typer

from evals.kit.running import run_book, write_result
from evals.score_grammar import REGISTER, acceptable, load
from rights_assets.rules.answers import Stage
from rights_assets.rules.quarter import Quarter
from rights_assets.scoring.metrics import Answered
from rights_assets.scoring.tables import FLOORS, Arm
from rights_assets.store.tables import WATCHLIST

Case = dict[str, Any]

QUARTER = Quarter(2026, 1)  # so early that no window has closed, and so no licence has renewed


def measure(cases: list[Case], folder: Path) -> dict[str, object]:
    cases = [case for case in cases if case["closes"] or not case["determinable"]]
    (folder / "book").mkdir()
    with (folder / "book" / "tracker.csv").open("w", newline="", encoding="utf-8") as out:
        header = ("licence_id", "delivery_date", "commencement_date", "mg_deadline", "expiration_date", "clause")
        csv.writer(out).writerows([header, *((case["id"], *REGISTER.values(), case["text"]) for case in cases)])
    store = run_book(folder / "book", folder / "store", [QUARTER])
    computable = sum(case["determinable"] for case in cases)
    result: dict[str, object] = {"computable": computable, "not computable": len(cases) - computable}
    for arm, table in ((Arm.WATCH, WATCHLIST), (Arm.B002, FLOORS[Arm.B002]), (Arm.B004, FLOORS[Arm.B004])):
        answers = {row.licence_id: row for row in store.read(table, QUARTER)}
        counts = Counter(_outcome(case, answers[case["id"]]) for case in cases)
        result[arm] = dict(sorted(counts.items()))
    return result


def _outcome(case: Case, answer: Answered) -> str:
    if answer.stage is Stage.CONTEXT_INCOMPLETE:
        return "referred" if case["determinable"] else "rightly referred"
    if (answer.window_open, answer.window_close) not in [reading[1:] for reading in acceptable(case) if reading]:
        return "wrong"
    return "read" if case["determinable"] else "read as the label also allows"


def main(sets: list[Path]) -> None:
    results = {}
    for path in sets:
        cases = load(path)
        with tempfile.TemporaryDirectory() as scratch:
            results[path.stem] = measure(cases, Path(scratch))
        typer.echo(f"{path.stem}: {json.dumps(results[path.stem])}")
    write_result("floors.json", results)


if __name__ == "__main__":
    typer.run(main)
