"""Count the right and the wrong replies that the checks accept, on labelled clauses.

    python -m evals.model_readings CASES.jsonl                  ask the model that is set
    python -m evals.model_readings CASES.jsonl --prompts        print the prompts, with no label
    python -m evals.model_readings CASES.jsonl --replies FILE   replay replies through a loopback server

The first two take the clauses that the grammar refers. Each line of FILE has a case's `id` and a `reply`. A reply is
right where its type and both edges are the label's, or a reading that the label also allows. Each right reply is then
given one mistake at a time, with its quotes unchanged, to count how many mistakes the checks let through.
"""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer

from evals.score_grammar import NO_WINDOW, expected, given, load
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.model.checks import check_reply
from rights_assets.reading.model.claims import ClaimedTerms, clause_prompt
from rights_assets.reading.model.clause import wants_model
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.records import Reply
from rights_assets.rules.terms import Terms
from rights_assets.settings import ModelSettings, model_settings
from rights_assets_tests.model_server import ModelServer

KINDS = ("OPTION", "AUTO_RENEWAL", "ROLLING", "NONE")


def is_referred(case: dict) -> bool:
    return wants_model(read_clause(case["text"]), cross_check=False)


def is_right(case: dict, terms: Terms) -> bool:
    allowed = [expected({"determinable": True} | reading) for reading in (case, *case.get("also", ()))]
    return given(terms) in allowed or (case["mechanism"] == "SILENT" and given(terms) == NO_WINDOW)


def ask(cases: list[dict], settings: ModelSettings, folder: Path) -> list[Reply]:
    prompts = [clause_prompt(case["text"], settings.model) for case in cases]
    return ModelClient(settings, folder).ask(prompts, well_formed=ClaimedTerms.fits)


def replay(cases: list[dict], written: dict[str, dict]) -> list[Reply]:
    by_text = {clause_prompt(case["text"], "").user: written[case["id"]] for case in cases}
    with ModelServer(lambda request: by_text[request.user]) as server, tempfile.TemporaryDirectory() as folder:
        return ask(cases, server.settings(), Path(folder))


def mistakes(reply: dict) -> Iterator[tuple[str, dict]]:
    yield from (("type", reply | {"type": kind}) for kind in KINDS if kind != reply["type"])
    for name in ("opens", "closes"):
        if edge := reply.get(name):
            yield "edge left out", reply | {name: None}
            yield "anchor", reply | {"anchor": "DELIVERY" if reply.get("anchor") != "DELIVERY" else "EXPIRATION"}
            for step in (edge.get("steps") or ())[:1]:
                for kind, change in (
                    ("figure", {"amount": step["amount"] * 2}),
                    ("unit", {"unit": "month" if step["unit"] == "day" else "day"}),
                    ("direction", {"direction": "after" if step["direction"] == "before" else "before"}),
                ):
                    yield kind, reply | {name: edge | {"steps": [step | change, *edge["steps"][1:]]}}


def outcome(case: dict, reply: Reply) -> tuple[str, str]:
    reading = check_reply(case["text"], reply)
    if (terms := reading.terms or reading.suggested) is None:
        return "fault" if reply.fault else "said to be unclear", reading.reason
    return (
        f"{'right' if is_right(case, terms) else 'wrong'}, {'accepted' if reading.terms else 'rejected'}",
        reading.reason,
    )


def report(cases: list[dict], replies: list[Reply]) -> None:
    every, referred, made, passed = Counter(), Counter(), Counter(), Counter()
    for case, reply in zip(cases, replies, strict=True):
        result, reason = outcome(case, reply)
        every[result] += 1
        referred[result] += is_referred(case)
        if result in ("right, rejected", "wrong, accepted", "fault"):
            typer.echo(f"{case['id']}: {result}. {reason}")
        for kind, mistaken in mistakes(json.loads(reply.text)) if result == "right, accepted" else ():
            if (spoilt := outcome(case, Reply(json.dumps(mistaken)))[0]).startswith("wrong"):
                made[kind] += 1
                passed[kind] += spoilt == "wrong, accepted"
    for result in sorted(every):
        typer.echo(f"{result}: {every[result]}, of which the grammar refers {referred[result]}")
    typer.echo("Mistakes accepted: " + ", ".join(f"{kind} {passed[kind]}/{made[kind]}" for kind in sorted(made)))


def main(cases_file: Path, prompts: bool = False, replies: Path | None = None) -> None:
    if replies:
        written = {line["id"]: line["reply"] for line in load(replies)}
        cases = [case for case in load(cases_file) if case["id"] in written]
        report(cases, replay(cases, written))
        return
    cases = list(filter(is_referred, load(cases_file)))
    if prompts:
        typer.echo(json.dumps({"instructions": clause_prompt("", "").system}))
        for case in cases:
            typer.echo(json.dumps({"id": case["id"], "clause": clause_prompt(case["text"], "").user}))
    elif settings := model_settings():
        report(cases, ask(cases, settings, Path(".rights/model")))
    else:
        raise typer.BadParameter("Set RIGHTS_MODEL and RIGHTS_BASE_URL, or give --prompts or --replies.")


if __name__ == "__main__":
    typer.run(main)
