"""The evidence behind our own figures. No clause has a real date and no reader states a confidence: none is given."""

import hashlib
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from evals import score_grammar, score_instruments
from evals.claims.evidence import Evidence, Row, Score
from evals.kit.corpus import SEED, SIZE
from evals.kit.facts import QUARTERS
from evals.kit.planting import plant_titles
from evals.kit.running import run_book
from rights_assets.scoring.key import load_key
from rights_assets.scoring.tables import MISSES, Arm

EVALS = Path(__file__).resolve().parents[1]
KIT = EVALS.parent / "data" / "kit"

Case = dict[str, Any]


def our_claims(cases: Path | None, unseen: Sequence[Path]) -> Iterator[tuple[str, Evidence]]:
    """Each claim with a short name. Without the folder of `cases`, those that rest on it are left out."""
    shared = sorted((cases / "clauses").glob("*.jsonl")) if cases else []
    batches = sorted(score_grammar.SETS.glob("*.jsonl"))
    for path in shared:
        yield f"grammar-{path.stem}", _tuned_grammar(f"the {path.stem} set", [path])
    yield "grammar-batches", _tuned_grammar("the batches in evals/clauses", batches)
    instruments = sorted(score_instruments.BATCHES.glob("*.jsonl"))
    yield "instruments", _instruments(instruments, instruments)
    for path in unseen:
        is_instruments = "kind" in score_grammar.load(path)[0]
        evidence = _instruments([path], instruments) if is_instruments else first_sight(path, [*shared, *batches])
        yield f"first-sight-{path.stem}", evidence
    yield "kit", _kit()


def _on_its_own_tuning_rows(claim: str, score: Score, rows: Sequence[Row]) -> Evidence:
    return Evidence(claim, score, test=tuple(rows), tuning=tuple(rows), tuned_score=score)


def _tuned_grammar(name: str, paths: Sequence[Path]) -> Evidence:
    cases = _cases_in(paths)
    claim = f"The grammar reads the computable clauses of {name}, on which it was tuned"
    return _on_its_own_tuning_rows(claim, _read_now(cases), [clause_row(case) for case in cases])


def first_sight(path: Path, tuned_on: Sequence[Path]) -> Evidence:
    """The caller vouches that no version of the grammar has been scored on `path`, which makes this the one try."""
    test, tuning = _cases_in([path]), _cases_in(tuned_on)
    return Evidence(
        claim=f"The grammar reads the computable clauses of {path.stem}, at first sight",
        score=_read_now(test),
        test=tuple(map(clause_row, test)),
        tuning=tuple(map(clause_row, tuning)),
        tuned_score=_read_now(tuning),
        tries=1,
    )


def _instruments(test: Sequence[Path], tuning: Sequence[Path]) -> Evidence:
    def read(paths: Sequence[Path]) -> Score:
        counts = sum(map(score_instruments.tally, paths), Counter[str]())
        return Score(counts["read"], counts["readable"])

    tuned = test == tuning
    which = "evals/instruments, on which it was tuned" if tuned else f"{test[0].stem}, at first sight"
    return Evidence(
        claim=f"The instrument reader reads the readable prose of {which}",
        score=read(test),
        test=tuple(map(clause_row, _cases_in(test))),
        tuning=tuple(map(clause_row, _cases_in(tuning))),
        tuned_score=read(tuning),
        tries=None if tuned else 1,
    )


def _kit() -> Evidence:
    """The test suite holds the product to this corpus, so it is tuning data."""
    with tempfile.TemporaryDirectory() as scratch:
        store = run_book(KIT, Path(scratch, "store"), QUARTERS)
        misses = [(quarter, miss) for quarter in QUARTERS for miss in store.read(MISSES, quarter)]
    wrong = {(quarter, miss.licence_id) for quarter, miss in misses if miss.arm is Arm.WATCH}
    forms = {title.licence_id: title.clause.form for title in plant_titles(SIZE, SEED)}
    rows = [
        Row(
            label=str(key.stage),
            groups={"contract": key.licence_id, "clause form": forms[key.licence_id]},
            features={"clause form": forms[key.licence_id], "quarter": key.quarter, "id's tens": key.licence_id[:-1]},
        )
        for key in load_key(KIT).rows
    ]
    claim = "The watch gives all seven answers on the kit's extracts, which its tests require"
    return _on_its_own_tuning_rows(claim, Score(len(rows) - len(wrong), len(rows)), rows)


def clause_row(case: Case) -> Row:
    """Two clauses have one form if only their figures, capitals and punctuation differ. The row keeps no clause."""
    words = re.findall(r"[a-z]+", re.sub(r"(?:[a-z-]+ )?\(\d+\)", "", case["text"].lower()))
    groups = {"clause form": hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]}
    if "contract" in case:
        groups["contract"] = case["contract"]
    features = {"length": str(len(case["text"]) // 100), "first word": "".join(words[:1])}
    return Row(_label(case), groups=groups, features=features)


def _cases_in(paths: Sequence[Path]) -> list[Case]:
    return [case for path in paths for case in score_grammar.load(path)]


def _label(case: Case) -> str:
    return str(case.get("mechanism") or case["kind"]) if case["determinable"] else "not computable"


def _read_now(cases: list[Case]) -> Score:
    counts, _ = score_grammar.score(cases)
    return Score(counts["read"], counts["computable"])
