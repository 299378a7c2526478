"""Score the contract reader on whole agreements, and on clauses spliced into them.

    python -m evals.score_contracts CASES [--show]

CASES holds contracts/contracts.jsonl and clauses/*.jsonl. The figures go to evals/results/contracts.json.
"""

import argparse
import json
import re
from collections import Counter
from itertools import cycle
from pathlib import Path

from evals.score_grammar import Answer, expected, given, load
from rights_assets.reading.contracts.extraction.formats import extract, paginate
from rights_assets.reading.contracts.layout import lay_out
from rights_assets.reading.contracts.pages import Extraction
from rights_assets.reading.contracts.read import read_contract, reading_of
from rights_assets.reading.contracts.worker import agreement_of
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.records import Contract, Verdict
from rights_assets.rules.terms import Reading

RESULTS = Path(__file__).parent / "results" / "contracts.json"
MARK = "\0"


def outcome(want: Answer, got: Answer) -> str:
    return "right" if got == want else "referred" if got is None else "wrong"


def final_reading(contract: Contract) -> Reading:
    return reading_of(contract, read_clause(contract.clause))


def score_whole(folder: Path, show: bool) -> Counter:
    counts = Counter(cases=0, right=0, referred=0, wrong=0)
    for case in load(folder / "contracts.jsonl"):
        reading = final_reading(read_contract(folder / case["file"]))
        result = outcome(expected(case), given(reading.terms))
        counts.update(["cases", result])
        if show and result != "right":
            print(f"{result:8} {case['id']}: expected {expected(case)}, got {given(reading.terms) or reading.reason}")
    return counts


def hollowed(extraction: Extraction) -> str:
    """An agreement without its selected passages. MARK stands where the longest one was."""
    text = lay_out([page.text for page in extraction.pages]).text
    passages = [
        passage.text for passage in agreement_of(extraction).contract.passages if passage.verdict is Verdict.RELEVANT
    ]
    for passage in sorted(passages, key=len, reverse=True):
        text = text.replace(passage, "" if MARK in text else f"\n{MARK}\n", 1)
    return text


def spliced(host: str, clause: str) -> Extraction:
    """The clause goes in under a heading, with a page turning in the middle of it."""
    heading = "" if re.match(r"[^a-z]{0,20}(?:Section )?[\d. ]*T(?:erm|ERM)", clause) else "Term\n\n"
    middle = clause.find(" ", len(clause) // 2)
    clause = clause if middle < 0 else f"{clause[:middle]}\f{clause[middle + 1 :]}"
    return paginate(host.replace("\n", "\n\n").replace(MARK, heading + clause))


def score_spliced(cases: list[dict], hosts: list[str], show: bool) -> Counter:
    counts = Counter(cases=0, right=0, referred=0, wrong=0, same_as_alone=0, quoted_words_selected=0)
    for case, host in zip(cases, cycle(hosts)):
        alone, contract = read_clause(case["text"]), agreement_of(spliced(host, case["text"])).contract
        reading = final_reading(contract)
        quoted = " ".join(case["text"][quote.start : quote.end] for quote in alone.quotes)
        complete = set(re.findall(r"\w+", quoted)) <= set(re.findall(r"\w+", contract.clause))
        same = given(reading.terms) == given(alone.terms)
        counts.update(["cases", outcome(expected(case), given(reading.terms))])
        counts.update(same_as_alone=int(same), quoted_words_selected=int(complete))
        if show and not (same and complete):
            in_contract = given(reading.terms) or reading.reason
            print(f"{case['id']}: alone {given(alone.terms)}, spliced {in_contract}, {complete=}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--show", action="store_true", help="list each case that falls short")
    arguments = parser.parse_args()
    folder = arguments.cases / "contracts"
    results = {"whole agreements": score_whole(folder, arguments.show)}
    hosts = [hollowed(extract(folder / case["file"])) for case in load(folder / "contracts.jsonl")]
    for path in sorted((arguments.cases / "clauses").glob("*.jsonl")):
        results[f"{path.stem} clauses, spliced"] = score_spliced(load(path), hosts, arguments.show)
    RESULTS.parent.mkdir(exist_ok=True)
    RESULTS.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    for name, counts in results.items():
        print(f"{name}: {', '.join(f'{key} {count}' for key, count in counts.items())}")


if __name__ == "__main__":
    main()
