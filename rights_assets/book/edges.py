"""One end of a window in everyday words: "90 days before expiry", "six months prior", "1 October" or "2027-05-31"."""

import calendar
import re
from collections.abc import Callable
from datetime import date

from rights_assets.book.dates import MONTHS, parse_date
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.spelt import MONTH_NAMES, NUMBERS, UNDER_100
from rights_assets.rules.terms import Anchor, DayOfYear, Edge, Record, Step, Unit

ON_THE_DAY = "on the day"
LONGEST_EDGE = 200
FURTHEST = {Unit.YEAR: 200, Unit.MONTH: 2400}

_SPELT = re.compile(rf"\b(?:(a|{UNDER_100}) hundred(?: (?:and )?({UNDER_100}))?|({UNDER_100}|a))\b(?: \((\d+)\))?")

_STEP = re.compile(
    r"(?<![^ ,;])(?P<amount>\d{1,4}) ?(?:calendar )?(?P<unit>business day|working day|day|week|month|year)s?'?s? "
    r"(?:(?P<notice>(?:prior )?(?:written )?notice(?: before| prior to)?)"
    r"|(?P<before>before|prior(?: to)?|ahead(?: of)?|in advance(?: of)?|earlier)|after|following|later"
    r"|(?:from|of)(?= (?:the )?(?:delivery|commencement|start)))\b"  # "30 days of expiry" could be either side
)
_STARTING_POINTS = {
    Anchor.EXPIRATION: r"(?:(?:licen[cs]e|term|it) )?(?:expiry|expiration|expires|ends?|last day)",
    Anchor.COMMENCEMENT: r"(?:(?:licen[cs]e|term) )?(?:commencement|starts?)",
    Anchor.DELIVERY: r"delivery",
    Anchor.MG_DEADLINE: r"(?:mg|minimum guarantee)(?: deadline| due)?",
}
_THE_TERM = (
    r"(?:the |this )?(?:(?:initial|first|(?:then[- ])?current) )?(?:term|agreement|licen[cs]e(?: period| term)?)"
)
_DAY_OF_YEAR = re.compile(
    r"(?:(?P<day>\d\d?)(?:st|nd|rd|th)?[ -](?:of )?)?(?P<month>[a-z]{3,9})(?(day)| (?P<day_last>\d\d?)(?:st|nd|rd|th)?)"
    r"(?: (?:of|in) the (?:final|last) year)?"
)
_LIMIT = re.compile(
    r"(?:(?P<latest>not? later than|on or before|by|until)|(?P<earliest>not? earlier than|on or after|from)"
    r"|(?P<least>at least|not? less than)|(?P<most>at most|not? more than|within)) "
)


class WrittenEdge(Record, frozen=True):
    """An edge, with what its words say besides."""

    edge: Edge
    anchor: Anchor | None = None  # the date that they count from, where they name it
    is_close: bool | None = None  # whether they set the last day or the first, where they say


def parse_edge(text: str, read_date: Callable[[str], date | None] = parse_date) -> WrittenEdge | None:
    """The edge that `text` describes, or None where it is blank. Raises ValueError with the cause."""
    words = squeeze(text).lower().replace("’", "'").removesuffix(".")
    if words in ("", "none"):
        return None
    if len(words) > LONGEST_EDGE:
        raise _not_understood(text)
    limit = _LIMIT.match(words)
    words = in_digits(words[limit.end() if limit else 0 :])
    found = list(_STEP.finditer(words))
    steps = tuple(_step(each, text) for each in found)

    # The starting point stands before the first step or straight after it. Only commas stand between the others.
    gaps = [re.sub(r"^[,; ]+|[,; ]*(?:then)?[,; ]*$", "", gap) for gap in _STEP.sub("\n", words).split("\n")]
    if any(gaps[2:]) or (all(gaps[:2]) and steps):
        raise _not_understood(text)
    start = _starting_point("".join(gaps), read_date)
    if start is None:
        raise _not_understood(text)
    counts_from_expiry = not any(gaps) and any(each["notice"] for each in found)
    return WrittenEdge(
        Edge(steps, start.edge.fixed, start.edge.day_of_year),
        Anchor.EXPIRATION if counts_from_expiry else start.anchor,
        _is_close(limit.lastgroup, steps) if limit else None,
    )


def write_edge(edge: Edge | None) -> str:
    if edge is None:
        return ""
    start = [edge.fixed.isoformat()] if edge.fixed else []
    if edge.day_of_year and not edge.fixed:
        start = [f"{edge.day_of_year.day} {MONTH_NAMES[edge.day_of_year.month - 1]}"]
    return ", ".join([*start, *map(_write_step, edge.steps)]) or ON_THE_DAY


def in_digits(words: str) -> str:
    """Lower-case words with each spelt number as a figure, so that "ninety (90) days" is "90 days"."""
    return _SPELT.sub(_number, words)


def _not_understood(text: str) -> ValueError:
    examples = '"90 days before expiry", "six months prior", "on the day" or "31 May 2027"'
    return ValueError(f"{shown(text)} is not understood; write it like {examples}")


def _number(found: re.Match[str]) -> str:
    hundreds, rest, alone = (
        sum(NUMBERS.get(word, 1) for word in re.findall("[a-z]+", part)) for part in found.groups("")[:3]
    )
    number = 100 * hundreds + rest + alone
    if found[4] and int(found[4]) != number:
        raise ValueError(f"{shown(found[0])} gives two different numbers; write the one that holds")
    return str(number)


def _step(found: re.Match[str], text: str) -> Step:
    amount, unit = int(found["amount"]), Unit(found["unit"].replace("working", "business").replace(" ", "_"))
    if amount > FURTHEST.get(unit, amount):
        raise ValueError(f"{shown(text)} is too far from the date that it is measured from")
    return Step(-amount if found["before"] or found["notice"] else amount, unit)


def _starting_point(words: str, read_date: Callable[[str], date | None]) -> WrittenEdge | None:
    if words in ("", ON_THE_DAY):
        return WrittenEdge(Edge())
    words = re.sub(r"^(?:(?:on|at) )?(?:the )?", "", words)
    for anchor, name in _STARTING_POINTS.items():
        if re.fullmatch(rf"{name}(?: date)?(?: of {_THE_TERM})?", words):
            return WrittenEdge(Edge(), anchor)
    if (found := _DAY_OF_YEAR.fullmatch(words)) and (month := MONTHS.get(found["month"])):
        day = int(found["day"] or found["day_last"])
        exists = 1 <= day <= calendar.monthrange(2000, month)[1]  # a leap year
        return WrittenEdge(Edge(day_of_year=DayOfYear(month, day))) if exists else None
    try:
        fixed = read_date(words)
    except ValueError as error:
        if "date_order" in str(error):
            raise
        return None
    return WrittenEdge(Edge(fixed=fixed)) if fixed else None


def _is_close(limit: str | None, steps: tuple[Step, ...]) -> bool | None:
    """The last day is set by "at least 90 days before", and the first by "at least 90 days after"."""
    if limit in ("latest", "earliest"):
        return limit == "latest"
    return (limit == "least") == (steps[0].amount < 0) if steps else None


def _write_step(step: Step) -> str:
    size = abs(step.amount)
    unit = step.unit.replace("_", " ") + ("" if size == 1 else "s")
    return f"{size} {unit} {'before' if step.amount < 0 else 'after'}"
