"""The nouns that references to a date are built from."""

from rights_assets.reading.grammar.former.patterns import DROP, Rule, only
from rights_assets.reading.grammar.former.references.points import Point
from rights_assets.rules.terms import Anchor, Unit

NOUN_RULES = (
    Rule("30 days after that", "THEREAFTER", "AFTER that (Pause | (?= and|to|but|PARTY|WILL|TERM_IS))"),
    Rule("such date as it expires", "DATE_WORD", "THAT_DAY (?= of|on|which|that|as|DURATION)"),
    Rule("the day", "DATE_WORD", "<UNIT>", only(Unit.DAY)),
    Rule("on the day 20 August 2030", DROP, "[Day of?] DATE"),
    Rule("a printed date", "POINT", "<DATE|YEARLESS>", lambda day: Point(Anchor.FIXED_DATE, fixed=day)),
    Rule("the licence period", "TERM", "TERM{2,3}"),
    Rule(
        "the Services Term",
        "TERM",
        "(?<= of|INITIAL|RENEW|BEFORE|AFTER|which) WORD|MATERIALS|MATTER <TERM>",
        only("term", "TERM", "licence", "license"),
    ),
    Rule("the first period", "TERM", "<ORDINAL> (or ORDINAL)? TERM", lambda place: "term" if place == 1 else None),
)
