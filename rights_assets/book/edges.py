"""A window's edge in a lawyer's words: "3 years after, 6 months before", "on the day" or "2027-05-31"."""

import re
from collections.abc import Callable
from datetime import date

from rights_assets.book.dates import parse_date
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.terms import Edge, Step, Unit

ON_THE_DAY = "on the day"
STEP = re.compile(
    r"(?:^|[,;]? (?:then )?|[,;])(\d{1,4}) ?(?:calendar )?"
    r"(business day|working day|day|week|month|year)s? (before|after)$"
)
LONGEST_EDGE = 200
FURTHEST = {Unit.YEAR: 200, Unit.MONTH: 2400}


def parse_edge(text: str, read_date: Callable[[str], date | None] = parse_date) -> Edge | None:
    """The edge that `text` describes, or None where it is blank. Raises ValueError with the cause."""
    words = squeeze(text).lower()
    if words in ("", "none"):
        return None
    steps: list[Step] = []
    while len(words) <= LONGEST_EDGE and (found := STEP.search(words)):
        amount, unit = int(found[1]), Unit(found[2].replace("working", "business").replace(" ", "_"))
        if amount > FURTHEST.get(unit, amount):
            raise ValueError(f"{shown(text)} is too far from its anchor")
        steps.insert(0, Step(-amount if found[3] == "before" else amount, unit))
        words = words[: found.start()]
    if words in ("", ON_THE_DAY):
        return Edge(tuple(steps))
    try:
        if fixed := read_date(words):
            return Edge(tuple(steps), fixed)
    except ValueError as error:
        if "date_order" in str(error):
            raise
    raise ValueError(f'{shown(text)} is not an edge; write it like "6 months before", "{ON_THE_DAY}" or "2027-05-31"')


def write_edge(edge: Edge | None) -> str:
    if edge is None:
        return ""
    start = [edge.fixed.isoformat()] if edge.fixed else []
    return ", ".join([*start, *map(_write_step, edge.steps)]) or ON_THE_DAY


def _write_step(step: Step) -> str:
    size = abs(step.amount)
    unit = step.unit.replace("_", " ") + ("" if size == 1 else "s")
    return f"{size} {unit} {'before' if step.amount < 0 else 'after'}"
