"""Measure the contract reader on real agreements: its dates, its choice of passages, and its speed.

    python -m evals.score_contracts dates TOPICS.jsonl
    python -m evals.score_contracts spliced PASSAGES.jsonl AGREEMENTS.jsonl
    python -m evals.score_contracts speed FOLDER

`dates` compares each agreement's expiration date with the case's `expires`. `spliced` puts each real term clause in
place of another agreement's own, and counts those that are read there as they are alone. `speed` compares the
processor time for a folder of PDFs with that of extracting their text and nothing more.
"""

import argparse
import json
import resource
import time
from collections import Counter
from datetime import date
from itertools import cycle
from pathlib import Path

import pypdfium2 as pdfium

from rights_assets.reading.contracts.extraction.formats import extract, paginate
from rights_assets.reading.contracts.layout import lay_out
from rights_assets.reading.contracts.read import read_files, reading_of
from rights_assets.reading.contracts.worker import agreement_of
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.records import Verdict
from rights_assets.rules.terms import Reading

HOSTS, LARGEST_HOST = 20, 25_000  # agreements, and characters
GAP = "\0"


def load(path: Path) -> list[dict]:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [case | {"file": path.parent / case["file"]} if "file" in case else case for case in cases]


def score_dates(cases: list[dict]) -> Counter:
    cases = [case for case in cases if case["expires"]]
    counts = Counter(cases=len(cases), right=0, different=0)
    for case, agreement in zip(cases, read_files(case["file"] for case in cases), strict=True):
        if found := agreement.dates.expiration_date:
            right = abs((found - date.fromisoformat(case["expires"])).days) <= 1
            counts["right" if right else "different"] += 1
            if not right:
                print(f"{case['id']}: expected {case['expires']}, got {found} from “{agreement.dates.quote}”")
    return counts


def hollowed(path: Path) -> str:
    """An agreement without its selected passages, and with GAP where the longest was. Blank if it will not serve."""
    extraction = extract(path)
    text = lay_out([page.text for page in extraction.pages]).text
    contract = agreement_of(extraction).contract
    terms = reading_of(contract, read_clause(contract.clause)).terms
    if (
        len(text) > LARGEST_HOST
        or terms is None
        or any(each.verdict is Verdict.UNCERTAIN for each in contract.passages)
    ):
        return ""
    for passage in sorted(contract.passages, key=lambda each: -len(each.text)):
        if passage.verdict is Verdict.RELEVANT:
            text = text.replace(passage.text, "" if GAP in text else f"\n{GAP}\n", 1)
    return text.replace("\n", "\n\n")


def window_of(reading: Reading) -> tuple | None:
    terms = reading.terms
    return terms and (
        (terms.renewal_type, terms.anchor, terms.opens, terms.closes) if terms.closes else ("no renewal",)
    )


def score_spliced(passages: list[dict], agreements: list[dict]) -> Counter:
    hosts = filter(None, (hollowed(case["file"]) for case in agreements if case["mechanism"] == "NONE"))
    counts = Counter(read_alone=0, same=0, referred=0, different=0)
    for case, host in zip(passages, cycle(host for host, _ in zip(hosts, range(HOSTS), strict=False))):
        if alone := window_of(read_clause(case["text"])):
            contract = agreement_of(paginate(host.replace(GAP, f"Term\n\n{case['text']}"))).contract
            reading = reading_of(contract, read_clause(contract.clause))
            outcome = "same" if window_of(reading) == alone else "different" if reading.terms else "referred"
            counts.update(["read_alone", outcome])
            if outcome != "same":
                print(f"{case['id']}: {outcome}. {reading.reason}")
    return counts


def measure_speed(paths: list[Path]) -> dict[str, float]:
    def seconds() -> float:
        workers = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + workers.ru_utime + workers.ru_stime

    start = seconds()
    for path in paths:
        for page in pdfium.PdfDocument(path):
            page.get_textpage().get_text_range()
    plain = seconds() - start
    read_files(paths)
    whole = seconds() - start - plain
    return {"files": len(paths), "plain": round(plain, 1), "read": round(whole, 1), "times": round(whole / plain, 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["dates", "spliced", "speed"])
    parser.add_argument("paths", type=Path, nargs="+")
    arguments = parser.parse_args()
    if arguments.measure == "speed":
        figures = measure_speed(sorted(arguments.paths[0].glob("*.pdf")))
    else:
        figures = (score_dates if arguments.measure == "dates" else score_spliced)(*map(load, arguments.paths))
    print(", ".join(f"{name} {figure}" for name, figure in figures.items()))


if __name__ == "__main__":
    main()
