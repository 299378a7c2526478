"""Dates made of dates: anniversaries, pronouns, restatements and alternatives."""

from msgspec.structs import replace

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.patterns import DROP, Rule
from rights_assets.reading.grammar.former.references.expiry import year_end
from rights_assets.reading.grammar.former.references.points import (
    COMMENCEMENT,
    EACH_YEAR,
    EFFECTIVE_DATE,
    EXPIRY,
    THAT_DATE,
    Point,
    overrides,
)
from rights_assets.reading.grammar.former.tokens import Refusal
from rights_assets.rules.terms import Step, Unit


def _anniversary(place: int | None, length: Step | None, point: Point | None) -> Point | None:
    step = Step(place, Unit.YEAR) if place else length
    return (point or EFFECTIVE_DATE).moved(step) if step else None


def _other_anniversary(place: int, other: Point) -> Point | None:
    is_anniversary = len(other.steps) == 1 and other.steps[0].unit is Unit.YEAR
    return replace(other, steps=(Step(place, Unit.YEAR),)) if is_anniversary else None


def _same(first: Point, second: Point) -> Point | Refusal:
    """The first is also the date meant in "the end of the term or any later anniversary"."""
    recurs = second.yearly and (first == EXPIRY or (first.steps and first.steps[-1].unit is Unit.YEAR))
    if first.fixed and not first.steps and second.anchor is EXPIRY.anchor and second.yearly:
        return EXPIRY
    return first if recurs or first.same_day(second) else refusals.TWO_ANCHORS


COMPOUND_RULES = (
    Rule("the date on which it ends", "POINT", "Day (of|for | OnWhich) <POINT>"),
    Rule("that date", "POINT", "THAT_DAY", lambda: THAT_DATE),
    Rule(
        "before it",
        "POINT",
        "(?<= Way|of|by|UNTIL|UP_TO|LATEST|LATER|EARLIER|EARLIEST|EITHER_SIDE) (it | that (Pause | (?= and|to|but)))"
        " (?! of|on|which|that|WORD|MATERIALS|TERM|RENEW|Day|POINT|EVENT|NOTICE)"
        " (?! BE|HAVE|SERVE|WILL|START|CANCEL|RUNNING_FOR)",
        lambda: THAT_DATE,
    ),
    Rule("that deadline", "POINT", "Refers that? DUE Day? (?! for|of|Day|WORD|on|which|POINT)", lambda: THAT_DATE),
    Rule("before each expiry", "POINT", "(?<= Way|of) that|each|a <POINT>"),
    Rule(
        "before the first year is over",
        "POINT",
        "(?<= BEFORE) <ORDINAL> <UNIT> <POINT>",
        lambda place, unit, verb: year_end(place, unit) if verb == EXPIRY else None,
    ),
    Rule(
        "the licence's second anniversary",
        "POINT",
        "(?<= BEFORE|AFTER|on|by) TERM <ORDINAL> anniversary",
        lambda place: _anniversary(place, None, COMMENCEMENT),
    ),
    Rule(
        "the third anniversary",
        "POINT",
        "(<ORDINAL> UNIT? | <DURATION>) anniversary Day? (of|from|AFTER <POINT> | of TERM | it | (?! of))",
        _anniversary,
    ),
    Rule(
        "any anniversary",
        "POINT",
        "(each|FURTHER|YEARLY|a|that|TERM){0,2} anniversary Day? (of POINT|TERM | it | (?! of))",
        lambda: EACH_YEAR,
    ),
    Rule("the date of that anniversary", "POINT", "Day of <POINT>"),
    Rule("the first and second anniversaries", "POINT", "<ORDINAL> (?= and|to|UNTIL <POINT>)", _other_anniversary),
    Rule(
        "the first anniversary but not after the second",
        "POINT",
        "<POINT> COMMA? and|but|to|UNTIL (NOT|LATER|AFTER|BEFORE|LATEST){0,2} [<ORDINAL>] Pause",
        lambda point, place: _other_anniversary(place, point),
    ),
    Rule(
        "the Sunset Date, meaning expiry",
        "POINT",
        "Refers ~COMMA|POINT|DURATION|BEFORE|AFTER{0,3} Day|DUE"
        " COMMA|OPEN (that|which TERM|WORD?)? BE|MEANS COMMA? <POINT> CLOSE?",
    ),
    Rule(
        "the End Date, which means delivery",
        "POINT",
        "<POINT> COMMA|OPEN (which TERM|WORD?)? MEANS <POINT> CLOSE?",
        lambda named, meaning: meaning if overrides(meaning, named) else named,
    ),
    Rule(
        "the end of the second year, being the end of the term",
        "POINT",
        "<POINT> COMMA|OPEN (which|that? BE | MEANS COMMA? | on which) <POINT> CLOSE?",
        lambda year, meaning: meaning if year.ends_month and meaning == EXPIRY else None,
    ),
    Rule(
        "an aside that restates a date",
        DROP,
        "POINT [OPEN ~CLOSE|Figure|Count|or|WHICHEVER|RENEW|IF|unless|NOTICE|BLANK|BEFORE|AFTER|Comparison{1,12}"
        " CLOSE]",
    ),
    Rule(
        "one date or another",
        "POINT",
        "(WHICHEVER COLON? | (?= POINT OPEN|COMMA? or|SLASH))"
        " <POINT> OPEN|COMMA? or|SLASH|and on|at|of? <POINT> CLOSE?",
        _same,
    ),
)
