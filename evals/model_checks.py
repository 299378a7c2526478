"""Measure the checks that stand between a model's reply and an answer. No model is run, and none is measured.

    python -m evals.model_checks [CASES.jsonl ...] [--show]

Replies are built from each clause's label, and quote the whole clause for every fact, which gives a wrong reply its
best chance. evals/model_replies.jsonl adds model-written replies with short quotes, each beside its own clause.

right           the label as a reply
altered         one mistake away from it: another type, anchor, figure, unit or direction, or an edge dropped or swapped
tailored        every other window that the checks can find in the words, which is the worst that a model could do
deadline_moved  altered or tailored replies accepted with a last day for notice that is not the label's

`all` counts every clause, whatever the grammar makes of it. `referred` counts again those that a model would be sent
today. With no file, every set in evals/clauses/ is scored and evals/results/model_checks.json is written afresh.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from evals.score_grammar import SETS, Answer, expected, given, load
from rights_assets.parallel import in_batches
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.grammar.figures import find_dates, find_durations
from rights_assets.reading.model.clause import check_reply, wants_model
from rights_assets.reading.model.outgoing import as_sent
from rights_assets.reading.model.records import Reply
from rights_assets.reading.model.time_limits import CLOSES, OPENS, time_limits
from rights_assets.reading.model.wording import Wording
from rights_assets.rules.terms import Anchor, Edge, Reading, Step, Unit

RESULT = Path(__file__).parent / "results" / "model_checks.json"
WRITTEN = Path(__file__).parent / "model_replies.jsonl"
WINDOWED = ("OPTION", "AUTO_RENEWAL")
SIGNS = {"before": -1, "after": 1}
COUNTS = (
    "clauses",
    "right",
    "right_accepted",
    "altered",
    "altered_accepted",
    "tailored",
    "tailored_accepted",
    "deadline_moved",
)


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


def tailored(text: str) -> Iterator[dict]:
    """An edge passes only if `time_limits` offers it, so these are all the windows that could ever be accepted."""
    quote = as_sent(text)
    offers = [offer for limit in time_limits(Wording(text)) for offer in limit.offers]

    def claimed(edge: Edge) -> dict:
        steps = [[step.amount, step.unit] for step in edge.steps]
        return {"steps": steps, "date": edge.fixed and str(edge.fixed), "quote": quote}

    for last in (offer for offer in offers if offer.which == CLOSES):
        reply = {"anchor": last.anchor, "closes": claimed(last.edge), "type_quote": quote, "anchor_quote": quote}
        for opens in (None, *(claimed(offer.edge) for offer in offers if offer.which == OPENS)):
            yield from (reply | {"type": kind, "opens": opens} for kind in WINDOWED)


def check(text: str, reply: dict) -> Reading:
    return check_reply(text, Reply(json.dumps(reply)))


def deadline(answer: Answer) -> object:
    return answer and answer[2]


def distinct(replies: Iterable[dict]) -> Iterable[dict]:
    return {json.dumps(reply, sort_keys=True): reply for reply in replies}.values()


def score(case: dict) -> tuple[Counter, list[str]]:
    """One clause's counts, and a line for a right reply that is rejected and for each wrong one that is accepted."""
    text, want = case["text"], expected(case)
    right = case.get("reply") or from_label(case)
    counts, misses = Counter(clauses=1), []
    if want:
        reading = check(text, right)
        counts.update(right=1, right_accepted=int(given(reading.terms) == want))
        if not reading.terms:
            misses.append(f"{case['id']}: {reading.reason}")
    for kind, replies in (("altered", altered(text, right)), ("tailored", tailored(text))):
        for got in (given(check(text, reply).terms) for reply in distinct(replies)):
            if got is None:
                counts[kind] += 1
            elif got != want:
                counts.update({kind: 1, f"{kind}_accepted": 1, "deadline_moved": int(deadline(got) != deadline(want))})
                misses.append(f"{case['id']}: wrongly accepted {got}, expected {want}")
    return counts, misses


def summary(scored: list[tuple[dict, Counter]]) -> dict:
    referred = [(case, counts) for case, counts in scored if wants_model(read_clause(case["text"]), False)]
    return {
        group: {name: sum(counts[name] for _, counts in members) for name in COUNTS}
        for group, members in (("all", scored), ("referred", referred))
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path, nargs="*")
    parser.add_argument("--show", action="store_true", help="list right replies rejected and wrong ones accepted")
    arguments = parser.parse_args()
    sets: dict[str, dict] = {}
    everything = []
    for path in arguments.sets or [*sorted(SETS.glob("*.jsonl")), WRITTEN]:
        scored = []
        cases = load(path)
        for case, (counts, misses) in zip(cases, in_batches(lambda one: score(one[0]), cases, 1), strict=True):
            scored.append((case, counts))
            for miss in misses if arguments.show else ():
                print(miss)
        sets[path.stem] = summary(scored)
        print(path.stem, sets[path.stem])
        everything += scored
    total = summary(everything)
    print("total", total)
    if not arguments.sets:
        RESULT.write_text(json.dumps({"total": total, "sets": sets}, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
