"""Lengths of time. A DURATION's value is a forward `Step`."""

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.patterns import Rule
from rights_assets.reading.grammar.former.tokens import Refusal
from rights_assets.rules.terms import Step, Unit

_DAYS = {Unit.DAY: 1.0, Unit.BUSINESS_DAY: 1.4, Unit.WEEK: 7.0, Unit.MONTH: 365.25 / 12, Unit.YEAR: 365.25}
_LONGEST_DAYS = 100 * 366


def rough_days(*steps: Step) -> float:
    """About how far the steps go: good for putting edges in order, never for a deadline."""
    return sum(step.amount * _DAYS[step.unit] for step in steps)


def in_months(step: Step) -> int | None:
    return {Unit.MONTH: step.amount, Unit.YEAR: 12 * step.amount}.get(step.unit)


def _duration(amount: int, unit: Unit, repeated: int | None = None) -> Step | Refusal:
    if repeated not in (None, amount):
        return refusals.FIGURES_DISAGREE
    return Step(amount, unit) if amount * _DAYS[unit] <= _LONGEST_DAYS else refusals.ODD_FIGURE


def _and_a_half(amount: int | None, unit: Unit) -> Step | Refusal:
    return _duration(12 * (amount or 0) + 6, Unit.MONTH) if unit is Unit.YEAR else refusals.ODD_FIGURE


def _decimal(printed: str, unit: Unit) -> Step | Refusal:
    whole, _, fraction = printed.partition(".")
    return _and_a_half(int(whole), unit) if fraction == "5" else refusals.ODD_FIGURE


def _years_and_months(years: Step, months: Step) -> Step | None:
    joined = (years.unit, months.unit) == (Unit.YEAR, Unit.MONTH) and months.amount < 12
    return Step(12 * years.amount + months.amount, Unit.MONTH) if joined else None


def _restated(first: Step, second: Step) -> Step | Refusal | None:
    if rough_days(first) == rough_days(second):
        return first
    return refusals.FIGURES_DISAGREE if first.unit is second.unit else None


def _nth_day(place: int, unit: Unit) -> Step | Refusal | None:
    return None if unit is Unit.YEAR else _duration(place, unit)


DURATION_RULES = (
    Rule("two and a half years", "DURATION", "(<Count> and a|NUMBER)? half a? <Unit>", _and_a_half),
    Rule("1.5 years", "DURATION", "<DECIMAL> <UNITS>", _decimal),
    Rule("a paragraph's number", "STOP", "(?<! of|in|to|and|or|COMMA|by|with|for) DECIMAL|FIGURE_DATE"),
    Rule(
        "75 or more days",
        "DURATION",
        "<Count> OR_MORE|SUCCESSIVE <UNITS> (?= BEFORE|BEFOREHAND|NOTICE|of|REMAIN)",
        _duration,
    ),
    Rule(
        "ninety days (90)",
        "DURATION",
        "<Count> (COMMA (?= UNITS))? <Unit|LETTER_UNIT> (OPEN <DIGITS> CLOSE)?",
        _duration,
    ),
    Rule("a fortnight", "DURATION", "a? FORTNIGHT", lambda: Step(2, Unit.WEEK)),
    Rule(
        "a blank length of notice",
        "DURATION",
        "<BLANK> BLANK{0,3} (OPEN BLANK CLOSE)? (?= BEFORE|BEFOREHAND|NOTICE|AFTER)",
    ),
    Rule("about three months", "DURATION", "ABOUT DURATION", lambda: refusals.VAGUE),
    Rule("a month", "DURATION", "(?<! END of) (?<! or of) (?<! as|on) a <UNIT>", lambda unit: Step(1, unit)),
    Rule("the end of the 24th month after", "DURATION", "END of <ORDINAL> <UNIT> (?= AFTER|from|and|to)", _nth_day),
    Rule(
        "the thirtieth day before",
        "DURATION",
        "(?<! in|DURING|WITHIN|of) <ORDINAL> <UNIT|UNITS> (?= COMMA? BEFORE|AFTER | from|THEREAFTER)",
        _nth_day,
    ),
    Rule(
        "day 300",
        "DURATION",
        "<UNIT> <DIGITS> (?= BEFORE|AFTER|from|to|UNTIL|and)",
        lambda unit, place: _duration(place, unit) if unit is Unit.DAY else None,
    ),
    Rule(
        "a year and six months",
        "DURATION",
        "(?<! between) <DURATION> and? <DURATION>",
        _years_and_months,
    ),
    Rule("three weeks (21 days)", "DURATION", "<DURATION> TERM? OPEN <DURATION> CLOSE", _restated),
    Rule(
        "a figure that shares the next one's unit",
        "DURATION",
        "<Count> (?= COMMA|OPEN? Joiner{1,3} (Comparison | POINT plus|minus)? <DURATION>)",
        lambda amount, other: _duration(amount, other.unit),
    ),
    Rule(
        "a figure that shares the last one's unit",
        "DURATION",
        "<DURATION> Comparison? COMMA? and|or|but|NOT{1,2} by? Comparison? [<Count>] (Pause | (?= Size|BEFORE|AFTER))",
        lambda other, amount: _duration(amount, other.unit),
    ),
    Rule(
        "the 120th through the 45th day",
        "DURATION",
        "<ORDINAL> UNIT? (?= COMMA? and|to|UNTIL|NOT|but{1,2} Comparison|AFTER|BEFORE? <DURATION>)",
        lambda place, other: _nth_day(place, other.unit),
    ),
)
