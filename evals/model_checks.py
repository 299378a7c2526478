"""Measure the checks that stand between a model's reply and an answer. No model is run, and none is measured.

    python evals/model_checks.py [CASES.jsonl ...] [--show]

The replies are built from each clause's label: the right one, and altered ones with another type, anchor, figure,
unit or direction, or with an edge dropped or swapped. Labels hold no quotes, so these quote the whole clause for every
fact, which gives a wrong reply its best chance. evals/model_replies.jsonl adds model-written replies with short quotes.
Each set's counts are updated in evals/results/model_checks.json. `right_and_referred` are the right replies on
clauses that the grammar refers, which are the only ones that a model is sent without a cross-check.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from score_grammar import SETS, expected, given, load

from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.grammar.figures import find_dates, find_durations
from rights_assets.reading.model.clause import check_reply
from rights_assets.reading.model.outgoing import as_sent
from rights_assets.reading.model.records import Reply
from rights_assets.rules.terms import Anchor, Reading, Step, Unit

RESULT = Path(__file__).parent / "results" / "model_checks.json"
WRITTEN = Path(__file__).parent / "model_replies.jsonl"
WINDOWED = ("OPTION", "AUTO_RENEWAL")
SIGNS = {"before": -1, "after": 1}


def from_label(case: dict) -> dict:
    quote = as_sent(case["text"])

    def edge(label: dict | None) -> dict | None:
        steps = [[SIGNS[step["direction"]] * step["amount"], step["unit"]] for step in (label or {}).get("steps", ())]
        return label and {"steps": steps, "date": label.get("date"), "quote": quote}

    return {
        "type": case["mechanism"],
        "anchor": case["anchor"] if case["anchor"] in list(Anchor) else "EXPIRATION",
        "opens": edge(case["opens"]),
        "closes": edge(case["closes"]),
        "months": case["renewal_months"],
        "renewals": case.get("renewals"),
        **dict.fromkeys(("type_quote", "anchor_quote", "months_quote"), quote),
    }


def altered(text: str, right: dict) -> Iterator[dict]:
    """Replies one mistake away from the right one. None gives a length, which could only help to catch it."""
    quote = as_sent(text)
    right = right | {"months": None, "anchor_quote": quote, "type_quote": quote}
    opens, closes = right.get("opens"), right.get("closes")
    yield from (right | {"type": kind, "opens": None, "closes": None} for kind in ("MUTUAL", "NONE"))
    figures = {token.value for token in find_durations(text) if isinstance(token.value, Step)}
    lifted = [[[sign * step.amount, step.unit]] for step in figures for sign in (-1, 1)]
    for kind in WINDOWED:
        reply = right | {"type": kind, "anchor": right.get("anchor") or "EXPIRATION"}
        if closes:
            yield from (reply | {"anchor": anchor} for anchor in Anchor)
        if opens:
            yield from (reply | {"opens": a, "closes": b} for a, b in ((None, closes), (None, opens), (closes, opens)))
        for token in find_dates(text):
            edge = {"date": str(token.value), "quote": quote}
            yield reply | {"anchor": "FIXED_DATE", "closes": edge}
        for which in ("opens", "closes") if closes else ("closes",):
            own = (right.get(which) or {}).get("steps") or []
            units = [[*own[:-1], [amount, unit]] for amount, _ in own[-1:] for unit in Unit]
            for steps in ([], own[1:], own[:-1], *units, *lifted):
                yield reply | {which: {"steps": steps, "quote": quote}}


def check(text: str, reply: dict) -> Reading:
    return check_reply(text, Reply(json.dumps(reply)))


def score(cases: list[dict], show: bool = False) -> Counter:
    """Clauses that the grammar refuses as final are left out, as no model sees them."""
    counts: Counter = Counter()
    for case in cases:
        text, want, grammar = case["text"], expected(case), read_clause(case["text"])
        if grammar.final:
            continue
        right = case.get("reply") or from_label(case)
        if want:
            reading = check(text, right)
            for group in ("right", "right_and_referred")[: 1 if grammar.terms else 2]:
                counts.update({group: 1, f"{group}_accepted": int(given(reading.terms) == want)})
            if show and not reading.terms:
                print(case["id"], reading.reason)
        for reply in {json.dumps(each, sort_keys=True): each for each in altered(text, right)}.values():
            got = given(check(text, reply).terms)
            if got is None or got != want:
                counts.update(altered=1, altered_accepted=int(got is not None))
            if show and got not in (None, want):
                print(case["id"], "wrongly accepted", got)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path, nargs="*", default=[*sorted(SETS.glob("*.jsonl")), WRITTEN])
    parser.add_argument("--show", action="store_true", help="list right replies rejected and wrong ones accepted")
    arguments = parser.parse_args()
    results = json.loads(RESULT.read_text(encoding="utf-8")) if RESULT.exists() else {}
    for path in arguments.sets:
        counts = results.setdefault("sets", {})[path.stem] = dict(sorted(score(load(path), arguments.show).items()))
        print(path.stem, counts)
    RESULT.write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
