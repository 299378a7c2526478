"""Score the product on real contracts, from outside, on the part to work on or the part held back.

    python -m evals.real_cases FOLDER {passages,agreements,topics} [--held-back] [--show]

FOLDER holds the labelled cases in cases/real/ and their scorers in tools/. They are no part of this repository.
`topics` scores the search and the expiration dates. A case is held back when the SHA-256 of its id is a multiple of
five. The grammar has now learnt from that fifth too, so it measures only the search and the dates.
"""

import argparse
import hashlib
import runpy
import sys
from pathlib import Path

from evals.score_grammar import load

RIGHTS = [sys.executable, "-m", "rights_assets"]


def is_held_back(case_id: str) -> bool:
    return int(hashlib.sha256(case_id.encode()).hexdigest(), 16) % 5 == 0


def part_of(path: Path, held_back: bool) -> list[dict]:
    """One part of a set, with each contract's path made absolute."""
    cases = [case for case in load(path) if is_held_back(case["id"]) == held_back]
    return [case | {"file": str((path.parent / case["file"]).resolve())} if "file" in case else case for case in cases]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("set", choices=("passages", "agreements", "topics"))
    looking = parser.add_mutually_exclusive_group()
    looking.add_argument("--held-back", action="store_true", help="score the held-back fifth, and print only totals")
    looking.add_argument("--show", action="store_true", help="list each case that is not right, or is late")
    arguments = parser.parse_args()
    cases = part_of(arguments.folder / "cases" / "real" / f"{arguments.set}.jsonl", arguments.held_back)
    if arguments.set == "topics":
        scorer = runpy.run_path(str(arguments.folder / "tools" / "score_search.py"))
        counts = scorer["score"](cases, RIGHTS)
    else:
        scorer = runpy.run_path(str(arguments.folder / "tools" / "score_clauses.py"))
        counts = scorer["score"](cases, RIGHTS, arguments.show)
    print(scorer["summary"](counts))


if __name__ == "__main__":
    main()
