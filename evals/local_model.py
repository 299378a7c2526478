"""Put labelled clauses through a real model, and count the replies that are accepted, rejected and wrong.

    RIGHTS_MODEL=... RIGHTS_BASE_URL=... python -m evals.local_model CASES.jsonl [CASES.jsonl ...]

Clauses that the grammar refers go first. Others make up the number, as a cross-check would send them. The result,
in evals/results/local_model.json, holds each clause's id and none of its text.
"""

import argparse
import hashlib
import json
import statistics
import sys
from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from evals.score_grammar import expected, given, load
from rights_assets.errors import Unusable
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.model.claims import VERSION
from rights_assets.reading.model.clause import check_reply, clause_prompt, wants_model, well_formed
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.records import Reply
from rights_assets.settings import model_settings

RESULT = Path(__file__).parent / "results" / "local_model.json"
# Small, so that a processor with no graphics card can finish.
CLAUSES = 30
LONGEST_CLAUSE = 900
MAX_TOKENS = 200


def choose(cases: list[dict]) -> list[dict]:
    def order(case: dict) -> tuple[bool, str]:
        return read_clause(case["text"]).terms is not None, hashlib.sha256(case["id"].encode()).hexdigest()

    short = [case for case in cases if len(case["text"]) <= LONGEST_CLAUSE]
    return sorted((case for case in short if wants_model(read_clause(case["text"]), True)), key=order)[:CLAUSES]


def outcome(case: dict, reply: Reply) -> dict:
    reading = check_reply(case["text"], reply)
    if reading.terms:
        result = "accepted, right" if given(reading.terms) == expected(case) else "accepted, wrong"
    else:
        result = "fault" if reply.fault else "rejected"
    return {"id": case["id"], "result": result, "cause": reading.reason}


def spread(values: list[float | None]) -> dict | None:
    measured = [value for value in values if value is not None]
    if len(measured) < 2:
        return None
    cuts = statistics.quantiles(measured, n=20, method="inclusive")
    return {
        "calls": len(measured),
        "mean": round(statistics.mean(measured)),
        "p50": round(cuts[9]),
        "p95": round(cuts[18]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--folder", type=Path, default=Path(".rights/model"), help="where replies are stored")
    parser.add_argument("--setup", default="", help="the server and hardware, to be kept with the result")
    arguments = parser.parse_args()
    settings = model_settings()
    if settings is None:
        raise Unusable("Set RIGHTS_MODEL and RIGHTS_BASE_URL first.")
    cases = choose([case for path in arguments.sets for case in load(path)])
    prompts = [replace(clause_prompt(case["text"], settings.model), max_tokens=MAX_TOKENS) for case in cases]
    replies = ModelClient(settings, arguments.folder).ask(
        prompts, lambda done, total: print(f"{done}/{total}", file=sys.stderr), well_formed=well_formed
    )
    outcomes = [outcome(case, reply) for case, reply in zip(cases, replies, strict=True)]
    results = Counter(each["result"] for each in outcomes)
    summary = {
        "model": settings.model,
        "prompt_version": VERSION,
        "setup": arguments.setup,
        "concurrency": settings.concurrency,
        "max_tokens": MAX_TOKENS,
        "clauses": len(cases),
        "referred_by_the_grammar": sum(read_clause(case["text"]).terms is None for case in cases),
        **{name: results[name] for name in ("accepted, right", "accepted, wrong", "rejected", "fault")},
        "causes": dict(Counter(each["cause"] for each in outcomes if each["cause"]).most_common()),
        "tokens_in": spread([reply.tokens_in for reply in replies]),
        "estimated_tokens_in": spread([prompt.estimated_tokens for prompt in prompts]),
        "tokens_out": spread([reply.tokens_out for reply in replies]),
        "seconds": spread([reply.seconds for reply in replies]),
    }
    RESULT.write_text(json.dumps({**summary, "outcomes": outcomes}, indent=1) + "\n", encoding="utf-8")
    print(json.dumps(summary, indent=1))


if __name__ == "__main__":
    try:
        main()
    except Unusable as error:
        sys.exit(str(error))
