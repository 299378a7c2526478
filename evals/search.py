"""Measure `rights find`: how often it finds a marked passage, and how long it takes.

    python -m evals.search CASES.jsonl [--agreements 500] [--folder DIR]

Each case has an `id`, a `file`, and `spans`: for each search, the words that people marked in that file. A search hits
where one of a file's first three passages shares eight words in a row with a span. It is also counted how often a file
with no span gets a passage. With --agreements, the book is made up to that size with copies that differ by a line.
The time is the processor time of the whole command.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import cycle
from pathlib import Path

import typer

from rights_assets.reading.contracts.read import visible_texts
from rights_assets.search.find import find


def runs_of_eight(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[a-z0-9]+", text.lower())
    return {tuple(words[start : start + 8]) for start in range(len(words) - 7)}


def make_book(files: dict[str, Path], size: int, book: Path, store: Path) -> None:
    book.mkdir(parents=True)
    names = {key: Path(shutil.copyfile(file, book / f"{key}{file.suffix}")).name for key, file in files.items()}
    if size > len(names):
        texts = visible_texts(book, names.values(), store.with_name("texts"))
        for number, original in zip(range(len(names), size), cycle(texts)):
            names[f"copy-{number}"] = f"copy-{number}.txt"
            (book / f"copy-{number}.txt").write_text(f"Copy {number}.\n\n{original.text}", encoding="utf-8")
    rows = (f"{key},2033-11-17,{name}" for key, name in names.items())
    (book / "tracker.csv").write_text("\n".join(["licence_id,expiration_date,contract_file", *rows]), encoding="utf-8")


def seconds_for(*arguments: object) -> float:
    before = os.times()
    command = [sys.executable, "-m", "rights_assets", *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"RIGHTS_MODEL": ""})
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def count(cases: list[dict], words: str, store: Path) -> Counter:
    found = defaultdict(list)
    for hit in find(store, words).hits:
        found[hit.deal_id].append(hit.text)
    counts = Counter()
    for case in cases:
        if marked := set().union(*map(runs_of_eight, case["spans"].get(words, ()))):
            counts.update(marked=1, hit=any(marked & runs_of_eight(text) for text in found[case["id"]]))
        else:
            counts.update(unmarked=1, unmarked_with_a_passage=bool(found[case["id"]]))
    return counts


def main(cases_file: Path, agreements: int = 0, folder: Path | None = None) -> None:
    cases = [json.loads(line) for line in cases_file.read_text(encoding="utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as scratch:
        book, store = (folder or Path(scratch)) / "book", (folder or Path(scratch)) / "store"
        if not book.exists():
            make_book({case["id"]: cases_file.parent / case["file"] for case in cases}, agreements, book, store)
        seconds_for("run", book, "--through", "2026-Q1", "--store", store)
        total = Counter()
        for words in sorted({words for case in cases for words in case["spans"]}):
            counts = count(cases, words, store)
            seconds = seconds_for("find", words, "--store", store, "--format", "csv")
            typer.echo(f"{words:30} {counts['hit']:4}/{counts['marked']:<4} {seconds:.2f} s")
            total.update(counts)
    typer.echo(
        f"Hit {total['hit']}/{total['marked']} ({total['hit'] / total['marked']:.0%}). "
        f"{total['unmarked_with_a_passage']}/{total['unmarked']} files with no span got a passage."
    )


if __name__ == "__main__":
    typer.run(main)
