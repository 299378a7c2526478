"""Score the contract reader on whole agreements, and on clauses spliced into them.

    python evals/score_contracts.py CASES [--show]

CASES holds contracts/contracts.jsonl and clauses/*.jsonl. The figures go to evals/results/contracts.json.
"""

import argparse
import json
import re
from collections import Counter
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path

from dateutil.relativedelta import relativedelta

from rights_assets.reading.contracts.document import PageText
from rights_assets.reading.contracts.formats import pages_of, paginate
from rights_assets.reading.contracts.layout import lay_out
from rights_assets.reading.contracts.read import read_contract, reading_of
from rights_assets.reading.contracts.selection import select
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.records import Contract, Verdict
from rights_assets.rules.terms import Edge, Reading

RESULTS = Path(__file__).parent / "results" / "contracts.json"
REGISTER = {
    "DELIVERY": date(2028, 6, 14),
    "COMMENCEMENT": date(2028, 9, 5),
    "MG_DEADLINE": date(2029, 2, 20),
    "EXPIRATION": date(2033, 11, 17),
}
NO_WINDOW = ("NONE", None, None)
MARK = "\0"

Answer = tuple[str, date | None, date | None] | None  # None is a referral


def moved(day: date, steps: list[tuple[int, str]]) -> date:
    for amount, unit in steps:
        if unit != "business_day":
            day += relativedelta(**{f"{unit}s": amount})
            continue
        days = (day + timedelta(n if amount > 0 else -n) for n in range(1, 7 * abs(amount) + 1))
        day = [day, *(other for other in days if other.weekday() < 5)][abs(amount)]
    return day


def expected(case: dict) -> Answer:
    def day(edge: dict | None) -> date | None:
        if edge is None or "date" in edge:
            return edge and date.fromisoformat(edge["date"])
        steps = [(s["amount"] * (-1 if s["direction"] == "before" else 1), s["unit"]) for s in edge["steps"]]
        return moved(REGISTER[case["anchor"]], steps)

    if not case["determinable"]:
        return None
    return (case["mechanism"], day(case["opens"]), day(case["closes"])) if case["closes"] else NO_WINDOW


def answered(reading: Reading) -> Answer:
    def day(edge: Edge | None) -> date | None:
        return edge and moved(edge.fixed or REGISTER[terms.anchor], [(s.amount, s.unit) for s in edge.steps])

    if (terms := reading.terms) is None:
        return None
    return (terms.renewal_type.value, day(terms.opens), day(terms.closes)) if terms.closes else NO_WINDOW


def outcome(want: Answer, got: Answer) -> str:
    return "right" if got == want else "referred" if got is None else "wrong"


def final_reading(contract: Contract) -> Reading:
    return reading_of(contract, read_clause(contract.clause))


def load(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def score_whole(folder: Path, show: bool) -> Counter:
    counts = Counter(cases=0, right=0, referred=0, wrong=0)
    for case in load(folder / "contracts.jsonl"):
        reading = final_reading(read_contract(folder / case["file"]))
        result = outcome(expected(case), answered(reading))
        counts.update(["cases", result])
        if show and result != "right":
            print(f"{result:8} {case['id']}: expected {expected(case)}, got {answered(reading) or reading.reason}")
    return counts


def hollowed(pages: list[PageText]) -> str:
    """An agreement without its selected passages. MARK stands where the longest one was."""
    text = lay_out([page.text for page in pages]).text
    passages = [passage.text for passage in select(pages).passages if passage.verdict is Verdict.RELEVANT]
    for passage in sorted(passages, key=len, reverse=True):
        text = text.replace(passage, "" if MARK in text else f"\n{MARK}\n", 1)
    return text


def spliced(host: str, clause: str) -> list[PageText]:
    """The clause goes in under a heading, with a page turning in the middle of it."""
    heading = "" if re.match(r"[^a-z]{0,20}(?:Section )?[\d. ]*T(?:erm|ERM)", clause) else "Term\n\n"
    middle = clause.find(" ", len(clause) // 2)
    clause = clause if middle < 0 else f"{clause[:middle]}\f{clause[middle + 1 :]}"
    return paginate(host.replace("\n", "\n\n").replace(MARK, heading + clause))


def score_spliced(cases: list[dict], hosts: list[str], show: bool) -> Counter:
    counts = Counter(cases=0, right=0, referred=0, wrong=0, same_as_alone=0, quoted_words_selected=0)
    for case, host in zip(cases, cycle(hosts)):
        alone, contract = read_clause(case["text"]), select(spliced(host, case["text"]))
        reading = final_reading(contract)
        quoted = " ".join(case["text"][quote.start : quote.end] for quote in alone.quotes)
        complete = set(re.findall(r"\w+", quoted)) <= set(re.findall(r"\w+", contract.clause))
        same = answered(reading) == answered(alone)
        counts.update(["cases", outcome(expected(case), answered(reading))])
        counts.update(same_as_alone=int(same), quoted_words_selected=int(complete))
        if show and not (same and complete):
            print(f"{case['id']}: alone {answered(alone)}, spliced {answered(reading) or reading.reason}, {complete=}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--show", action="store_true", help="list each case that falls short")
    arguments = parser.parse_args()
    folder = arguments.cases / "contracts"
    results = {"whole agreements": score_whole(folder, arguments.show)}
    hosts = [hollowed(pages_of(folder / case["file"])) for case in load(folder / "contracts.jsonl")]
    for path in sorted((arguments.cases / "clauses").glob("*.jsonl")):
        results[f"{path.stem} clauses, spliced"] = score_spliced(load(path), hosts, arguments.show)
    RESULTS.parent.mkdir(exist_ok=True)
    RESULTS.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    for name, counts in results.items():
        print(f"{name}: {', '.join(f'{key} {count}' for key, count in counts.items())}")


if __name__ == "__main__":
    main()
