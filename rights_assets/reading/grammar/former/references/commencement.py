"""The start of the term."""

from rights_assets.reading.grammar.former.patterns import Rule, only
from rights_assets.reading.grammar.former.references.points import COMMENCEMENT, EFFECTIVE_DATE, Point


def _start(name: str, source: str) -> Rule:
    return Rule(name, "POINT", source, lambda: COMMENCEMENT)


def _unless_still_to_come(verb: str) -> Point | None:
    """What "would begin" is the renewal, and what "began" is the term."""
    return None if verb.endswith(("begin", "start", "commence")) else COMMENCEMENT


COMMENCEMENT_RULES = (
    _start("the start of the term", "START Day? of INITIAL? TERM|RIGHTS"),
    _start("the term begins", "INITIAL? TERM|RIGHTS Would START Day? (?! Day? of)"),
    Rule("after it begins", "POINT", "<POINT> _{0,8} BEFORE|AFTER [it Would START]", only(COMMENCEMENT)),
    _start(
        "any other way for the term to begin",
        "Refers Filler{0,3}? TERM|RIGHTS Filler|ORDINAL{0,4}? START|STARTING (?! Day? of|DURATION|on) Day?",
    ),
    _start("the day on which the term opened", "Day OnWhich TERM OPENS Pause"),
    Rule("the date it began", "POINT", "Day OnWhich it Would <START>", _unless_still_to_come),
    _start("commencement", "(?<! it|WILL) START Day? (?! Day? of) it?"),
    Rule("the date of this agreement", "EFFECTIVE_DATE", "Day of (EVENT of)? TERM"),
    Rule("the effective date", "POINT", "EFFECTIVE_DATE (of TERM | (?! of))", lambda: EFFECTIVE_DATE),
)
