"""Score the grammar on labelled clauses, in process.

    python -m evals.score_grammar [CASES.jsonl ...] [--show] [--record]

With no file, scores every set in evals/clauses/. A clause is right when its renewal type and both edges match the
label or a reading under its `also`, or when it has no computable deadline and is referred. It is referred when a
deadline could have been read, and wrong when the grammar's answer differs. MUTUAL and NONE count as one type: neither
has a window. Apart from that, it is late when the day to act by falls after the labelled deadline, and early when that
day is more than a year before it.

--record writes each score to evals/results/clauses.json as `tuned`, and as `first_sight` too for a set new to it.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from dateutil.relativedelta import relativedelta

from rights_assets.reading.grammar.clause import read_clause
from rights_assets.rules.terms import Edge, Reading, Step, Terms, Unit

SETS = Path(__file__).parent / "clauses"
RESULT = Path(__file__).parent / "results" / "clauses.json"
REGISTER = {
    "DELIVERY": date(2028, 6, 14),
    "COMMENCEMENT": date(2028, 9, 5),
    "MG_DEADLINE": date(2029, 2, 20),
    "EXPIRATION": date(2033, 11, 17),
}
NO_WINDOW = ("NONE", None, None)
LEAD_TIME = timedelta(180)

Answer = tuple[str, date | None, date | None] | None


def take(day: date, step: Step) -> date:
    if step.unit is not Unit.BUSINESS_DAY:
        return day + relativedelta(**{f"{step.unit}s": step.amount})
    left = abs(step.amount)
    while left:
        day += relativedelta(days=1 if step.amount > 0 else -1)
        left -= day.weekday() < 5
    return day


def day_of(edge: Edge | None, anchor: str) -> date | None:
    if edge is None:
        return None
    day = edge.fixed or REGISTER["EXPIRATION" if anchor == "FIXED_DATE" else anchor]
    if edge.day_of_year and not edge.fixed:
        this_year = day + relativedelta(month=edge.day_of_year.month, day=edge.day_of_year.day)
        day = this_year - relativedelta(years=this_year > day)
    for step in edge.steps:
        day = take(day, step)
    return day


def labelled_edge(edge: dict | None) -> Edge | None:
    if edge is None:
        return None
    if "date" in edge:
        return Edge(fixed=date.fromisoformat(edge["date"]))
    signs = {"before": -1, "after": 1}
    return Edge(tuple(Step(signs[step["direction"]] * step["amount"], Unit(step["unit"])) for step in edge["steps"]))


def answer(kind: str, anchor: str, opens: Edge | None, closes: Edge | None) -> Answer:
    return NO_WINDOW if kind in ("MUTUAL", "NONE") else (kind, day_of(opens, anchor), day_of(closes, anchor))


def expected(case: dict) -> Answer:
    if not case.get("determinable", True):
        return None
    return answer(case["mechanism"], case["anchor"], labelled_edge(case["opens"]), labelled_edge(case["closes"]))


def given(terms: Terms | None) -> Answer:
    return terms and answer(str(terms.renewal_type), terms.anchor, terms.opens, terms.closes)


def acceptable(case: dict) -> list[Answer]:
    readings = [expected(each) for each in (case, *case.get("also", ()))]
    return [*readings, NO_WINDOW] if case["mechanism"] == "SILENT" else readings


def deadline(case: dict) -> date | None:
    """The first day on which a right is lost, where every acceptable reading has one."""
    closes = [each and each[2] for each in acceptable(case)]
    return min(closes) if all(closes) and case["mechanism"] != "ROLLING" else None


def act_by(reading: Reading) -> date | None:
    """The earliest close that the reading allows. A referral with none is raised the lead time before expiry."""
    days = [day_of(each.edge, each.anchor) for each in reading.possible_deadlines]
    if reading.terms is None:
        return min(days, default=REGISTER["EXPIRATION"] - LEAD_TIME)
    return min(filter(None, [*days, day_of(reading.terms.closes, reading.terms.anchor)]), default=None)


def load(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def renewal_outcomes(case: dict, terms: Terms) -> Iterator[tuple[str, str, int | None, int | None]]:
    """The renewal's length and, where the set labels it, the number of renewals."""
    wanted, found = case["renewal_months"], terms.renewal_months
    yield "months", "right" if found == wanted else "wrong" if found else "unread", wanted, found
    if "renewals" in case:
        wanted, found = case["renewals"], terms.renewals
        yield "count", "right" if found == wanted else "wrong", wanted, found


def score(cases: list[dict]) -> tuple[Counter, list[str]]:
    """The counts, and a line for each clause that is not right. Lengths are counted where a window was read."""
    counts, misses = Counter(cases=len(cases)), []
    for case in cases:
        reading = read_clause(case["text"])
        want, got = expected(case), given(reading.terms)
        counts["computable"] += want is not None
        if got not in acceptable(case):
            outcome = "wrong" if got else "referred"
            counts[outcome] += 1
            misses.append(f"{outcome} {case['id']}: expected {want}, got {got or reading.reason}")
        elif want:
            counts["read"] += 1
        if last_day := deadline(case):
            day = act_by(reading) or date.max
            counts.update(deadlines=1, late=int(day > last_day), early=int((last_day - day).days > 366))
            if day > last_day:
                misses.append(f"late {case['id']}: the deadline is {last_day}")
        if got == want and want not in (None, NO_WINDOW):
            for fact, outcome, wanted, found in renewal_outcomes(case, reading.terms):
                counts[f"{fact}_{outcome}"] += 1
                if outcome != "right":
                    misses.append(f"{fact} {outcome} {case['id']}: expected {wanted}, got {found}")
    return counts, misses


def record(name: str, counts: Counter) -> None:
    results = json.loads(RESULT.read_bytes())
    outcomes = {outcome: counts[outcome] for outcome in ("read", "referred", "wrong", "deadlines", "late", "early")}
    new = {"cases": counts["cases"], "computable": counts["computable"], "first_sight": outcomes}
    results["sets"].setdefault(name, new).update(
        tuned=outcomes,
        renewal_months={outcome: counts[f"months_{outcome}"] for outcome in ("right", "unread", "wrong")},
        renewals={outcome: counts[f"count_{outcome}"] for outcome in ("right", "wrong")},
    )
    RESULT.write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path, nargs="*", default=sorted(SETS.glob("*.jsonl")))
    parser.add_argument("--show", action="store_true", help="list each clause that is not right")
    parser.add_argument("--record", action="store_true", help="write the scores to evals/results/clauses.json")
    arguments = parser.parse_args()
    for path in arguments.sets:
        cases = load(path)
        counts, misses = score(cases)  # first, so that compiling the patterns is not timed
        started = time.process_time()
        for case in cases:
            read_clause(case["text"])
        each = 1000 * (time.process_time() - started) / len(cases)
        print(
            f"{path.stem}: read {counts['read']}/{counts['computable']} ({counts['read'] / counts['computable']:.0%}), "
            f"referred {counts['referred']}, wrong {counts['wrong']}/{counts['cases']}; of {counts['deadlines']} "
            f"deadlines {counts['late']} late and {counts['early']} early; renewal length right "
            f"{counts['months_right']}, unread {counts['months_unread']}, wrong {counts['months_wrong']}; "
            f"number of renewals right {counts['count_right']}, wrong {counts['count_wrong']}; {each:.2f} ms a clause"
        )
        if arguments.show:
            print(*misses, sep="\n")
        if arguments.record:
            record(path.stem, counts)


if __name__ == "__main__":
    main()
