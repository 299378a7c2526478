"""The end of the term. A renewal begins where the term ends, so its start is the same date."""

from rights_assets.reading.grammar.former.durations import in_months
from rights_assets.reading.grammar.former.patterns import DROP, Rule, only
from rights_assets.reading.grammar.former.references.points import EACH_YEAR, EXPIRY, Point
from rights_assets.rules.terms import Anchor, Step, Unit


def _expiry(name: str, source: str) -> Rule:
    return Rule(name, "POINT", source, lambda: EXPIRY)


def _if_it_runs_out(verb: str | None) -> Point | None:
    """A term "terminates" by running out, but it is a party that "cancels" or "withdraws"."""
    return EXPIRY if verb is None or verb.startswith(("terminat", "to ")) else None


def year_end(place: int, unit: Unit) -> Point | None:
    return Point(Anchor.EXPIRATION, ends_month=12 * place) if unit is Unit.YEAR else None


def _months_end(length: Step) -> Point | None:
    return Point(Anchor.EXPIRATION, ends_month=months) if (months := in_months(length)) else None


EXPIRY_RULES = (
    Rule("the last day", "END", "LAST Day (Pause | (?= of))"),
    Rule("the first day", "START", "<ORDINAL> Day (Pause | (?= of))", lambda place: "start" if place == 1 else None),
    Rule(
        "the termination date", "END", "CANCEL|REVERT Day | (?<= BEFORE) (Day of)? CANCEL|CLOSES (Pause | (?= of|that))"
    ),
    Rule(
        "before the start of such term",
        "POINT",
        "(?<= BEFORE) START of <TERM>",
        lambda words: EXPIRY if words.startswith("such") else None,
    ),
    Rule(
        "before the start of that year",
        "POINT",
        "(?<= BEFORE) START of each|that|a <UNIT> (?! of)",
        lambda unit: EACH_YEAR if unit is Unit.YEAR else None,
    ),
    _expiry("the start of a renewal term", "(Day of)? START|EFFECTIVE_DATE Day? of NewTerm"),
    _expiry(
        "before the renewal term begins",
        "(?<= BEFORE) (Day OnWhich)? (NewTerm | ORDINAL TERM) Would START|STARTING Day?",
    ),
    _expiry("the renewal date", "(each|FURTHER|YEARLY|AUTO){0,2} RENEW Day | Day of AUTO? RENEW"),
    _expiry("before it renews", "(?<= BEFORE) (Day OnWhich)? (it|TERM Would AUTO? RENEW | AUTO? NewTerm)"),
    Rule(
        "the end of the year",
        "POINT",
        "END of each|a|BEFORE|that|New|LATER_ON{0,2} <UNIT> (of TERM | (?! of))",
        lambda unit: EACH_YEAR if unit is Unit.YEAR else None,
    ),
    Rule(
        "before the end of the cooperation period",
        "TERM",
        "BEFORE (Day of)? END Day? of [INITIAL|LAST? (WORD|ENDING{1,2} TERM? | LAST YEARLY? TERM)]"
        " (?! WORD|MATTER|EVENT|WINDOW|MATERIALS|CALENDAR_PERIOD|UNIT|DIGITS | of _{0,2} EVENT|MATTER)",
    ),
    Rule("the end of the fixed term", DROP, "END Day? of [WORD] <TERM>", only("term")),
    Rule(
        "the end of the third year", "POINT", "END of <ORDINAL> <UNIT> (of TERM | (?! of|AFTER|THEREAFTER))", year_end
    ),
    Rule(
        "the end of the twelve months",
        "POINT",
        "END of <DURATION> (?! Way|TERM|RENEW|of|INITIAL|EARLIEST)",
        _months_end,
    ),
    _expiry("termination or expiry", "CANCEL or END Day? (of AnyTerm)?"),
    _expiry(
        "the end of the term", "END|CLOSES|COMPLETION (or CANCEL)? Day? of (AnyTerm | RIGHTS) (or of? a|each? UNIT)?"
    ),
    Rule(
        "before the term expires",
        "POINT",
        "(Refers | (?<= UNTIL)) (it | WORD? AnyTerm) (COMMA ~COMMA|DURATION{1,6} COMMA)?"
        " Would (END|CLOSES | <CANCEL|ENDING> (?! by PARTY|NOTICE|WORD|a|SERVE)) Day?",
        _if_it_runs_out,
    ),
    _expiry("before the rights revert", "Refers RIGHTS Would END|REVERT (to PARTY)?"),
    _expiry("before the mandate ends", "(?<= BEFORE) (Day OnWhich)? WORD|NUMBER Would (at a)? END (?! Day|of|WORD)"),
    _expiry("before its term", "(?<= BEFORE) TERM WILL? Pause"),
    _expiry(
        "any other way for the term to end",
        "Refers Filler{0,3}? TERM|RIGHTS|it Filler{0,5}? END|ENDING (?! Day? of|WORD|DURATION) Day?",
    ),
    _expiry("expiry", "INITIAL? TERM? END (?! Day|EFFECTIVE_DATE? of) Day|EFFECTIVE_DATE? it?"),
    _expiry("the due date of the contract", "Refers DUE Day? of TERM"),
)
