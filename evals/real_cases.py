"""Score the product on real contracts, from outside, on the part to work on or the part held back.

    python -m evals.real_cases FOLDER {passages,agreements} [--held-back] [--show]

FOLDER holds the labelled cases in cases/real/ and their scorer in tools/. They are no part of this repository. A case
is held back when the SHA-256 of its id is a multiple of five. Score that fifth seldom, and never read it: once the
grammar has learnt from a case, the case no longer measures it.
"""

import argparse
import hashlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from evals.score_grammar import load


def is_held_back(case_id: str) -> bool:
    return int(hashlib.sha256(case_id.encode()).hexdigest(), 16) % 5 == 0


def part_of(path: Path, held_back: bool) -> list[dict]:
    """One part of a set, with each contract's path made absolute so that the part can be written anywhere."""
    cases = [case for case in load(path) if is_held_back(case["id"]) == held_back]
    return [case | {"file": str((path.parent / case["file"]).resolve())} if "file" in case else case for case in cases]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("set", choices=("passages", "agreements"))
    looking = parser.add_mutually_exclusive_group()
    looking.add_argument("--held-back", action="store_true", help="score the held-back fifth, and print only totals")
    looking.add_argument("--show", action="store_true", help="list each case that is not right, or is late")
    arguments = parser.parse_args()
    cases = part_of(arguments.folder / "cases" / "real" / f"{arguments.set}.jsonl", arguments.held_back)
    with tempfile.TemporaryDirectory() as scratch:
        part = Path(scratch, "part.jsonl")
        part.write_text("".join(f"{json.dumps(case)}\n" for case in cases), encoding="utf-8")
        scorer = [sys.executable, arguments.folder / "tools" / "score_clauses.py", part]
        sys.exit(subprocess.run([*scorer, *(["--show"] if arguments.show else [])], check=False).returncode)


if __name__ == "__main__":
    main()
