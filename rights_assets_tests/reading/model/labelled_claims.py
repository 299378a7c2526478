"""Replies made from a clause's label: the one that a faultless model would give, and wrong ones close to it.

Each quotes the whole clause for every fact, which gives a wrong reply its best chance of passing the checks.
"""

from rights_assets.reading.model.outgoing import as_sent
from rights_assets.rules.terms import Anchor, RenewalType, Unit

SIGNS = {"before": -1, "after": 1}


def right_claim(case):
    quote = as_sent(case["text"])
    windowed = case["mechanism"] in ("OPTION", "AUTO_RENEWAL")
    return {
        "type": case["mechanism"],
        "anchor": case["anchor"] if case["anchor"] in list(Anchor) else "EXPIRATION",
        "opens": _edge(case["opens"], quote),
        "closes": _edge(case["closes"], quote),
        "months": case["renewal_months"] if windowed else None,
        **dict.fromkeys(("type_quote", "anchor_quote", "months_quote"), quote),
    }


def _edge(edge, quote):
    if edge is None:
        return None
    steps = [[SIGNS[step["direction"]] * step["amount"], step["unit"]] for step in edge.get("steps", ())]
    return {"steps": steps, "date": edge.get("date"), "quote": quote}


def wrong_claims(case, figures):
    """`figures` are the (amount, unit) of every duration in the clause. Yields what was changed, and the claim."""
    right = right_claim(case)
    bare = {"opens": None, "closes": None, "months": None}
    for kind in RenewalType:
        yield "type", {**right, "type": kind, **(bare if kind in ("MUTUAL", "NONE") else {})}
    for anchor in Anchor:
        yield "anchor", {**right, "anchor": anchor}
    yield "dropped edge", {**right, "opens": None}
    yield "dropped edge", {**right, "opens": None, "closes": right["opens"]}
    yield "swapped edges", {**right, "opens": right["closes"], "closes": right["opens"]}
    lifted = [[[sign * amount, unit]] for amount, unit in figures for sign in (-1, 1)]
    for which in ("opens", "closes"):
        own = (right[which] or {}).get("steps") or []
        changed = [[*own[:-1], [amount, unit]] for amount, _ in own[-1:] for unit in Unit]
        for steps in ([], own[1:], own[:-1], *changed, *lifted):
            edge = {"steps": steps, "quote": right["type_quote"]}
            for kind in ("OPTION", "AUTO_RENEWAL"):
                yield "edge", {**right, "type": kind, which: edge}
