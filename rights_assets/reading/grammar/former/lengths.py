"""How long a renewal lasts and how many there are. Runs before the bounds, which take the durations that are left."""

from rights_assets.reading.grammar.former.durations import in_months
from rights_assets.reading.grammar.former.patterns import DROP, Pattern, Rule, only
from rights_assets.reading.grammar.former.references.points import EXPIRY
from rights_assets.reading.grammar.former.tokens import Phrase, Token
from rights_assets.rules.terms import Record, RenewalType, Step, Unit

_EVERY_YEAR = Step(1, Unit.YEAR)  # known by its identity, as it also says that the renewals go on
_NO_SET_LENGTH = Step(0, Unit.DAY)


def _length(name: str, source: str) -> Rule:
    return Rule(name, "LENGTH", f"{source} NotALimit")


def _likely_length(name: str, source: str) -> Rule:
    """Where the words only suggest a renewal's length, a matter of days or weeks is more likely a notice period."""
    return Rule(name, "LENGTH", f"{source} NotALimit", _in_whole_months)


def _in_whole_months(length: Step) -> Step | None:
    return length if in_months(length) else None


def _one(unit: Unit) -> Step:
    return Step(1, unit)


LENGTH_RULES = (
    Rule(
        "two one-year terms",
        "COUNT",
        "<Count> (?= New|COMMA{0,3} (DURATION RENEW? TERM|TERMS|RENEW|OPTION | RENEW? TERMS | x DURATION))",
    ),
    Rule("one further term", "COUNT", "<Count> (?= New|COMMA{1,3} TERM|RENEW|OPTION|DURATION)"),
    Rule(
        "two separate options",
        "COUNT",
        "<NUMBER> (?= (WORD COMMA|and? (?= New))? New|AUTO|YEARLY{0,2} and? RENEW|OPTION (?! INSTALMENT)"
        " | TERM of DURATION)",
    ),
    Rule("renew on three occasions", "COUNT", "RENEW _{0,8} [<Count> times]"),
    Rule("three more years", "LENGTH", "<Count> FURTHER <Unit>", Step),
    Rule("another year", "LENGTH", "((?<! ORDINAL of) New | for|EXERCISE|ADD|OPTION a ORDINAL) [<UNIT>]", _one),
    Rule("for successive years", "LENGTH", "for SUCCESSIVE [<UNITS>]", _one),
    Rule(
        "renews annually",
        "LENGTH",
        "RENEW|CONTINUE|New Onward{0,5} [YEARLY] (?! WORD? MATTER|PAY)",
        lambda: _EVERY_YEAR,
    ),
    Rule(
        "continues month to month",
        "LENGTH",
        "RENEW|CONTINUE|New Onward{0,5} [MONTHLY] (?! MATTER|PAY)",
        lambda: _one(Unit.MONTH),
    ),
    Rule(
        "renew for a year from expiry",
        "LENGTH",
        "RENEW|New|OPTION Onward|Claims{0,12}? for|by|of|New|COMMA|COLON|plus"
        " [<DURATION> TERM|TERMS? each? COMMA? (from | STARTING on|from|AFTER?) <POINT>] (?! to|UNTIL|EXERCISE|in)",
        lambda length, point: length if point == EXPIRY or (point.fixed and in_months(length)) else None,
    ),
    Rule(
        "beyond, after a length",
        "BEYOND",
        "(?<! AT_LEAST|WITHIN|LATER|MORE|LESS|EARLIER|to|and|UNTIL|UP_TO) DURATION [<AFTER>]",
        only("beyond", "past"),
    ),
    Rule("three years beyond the term", "LENGTH", "<DURATION> BEYOND POINT|TERM?", _in_whole_months),
    Rule("add two years after expiry", "LENGTH", "ADD [<DURATION> AFTER POINT]", _in_whole_months),
    Rule("ten days beyond expiry", "AFTER", "BEYOND"),
    Rule(
        "renew for up to three years",
        "LENGTH",
        "RENEW Onward|BEFORE|AFTER{0,24} [(UP_TO AT_MOST? | AT_MOST|AT_LEAST | NOT MORE|LESS) a? New?"
        " (LENGTH | DURATION NotALimit"
        " (?! Way|of|COMMA|OPEN|Joiner|WORD|ELAPSED | _{0,2} BEFORE|POINT|REMAIN))]",
        lambda: _NO_SET_LENGTH,
    ),
    _length("a further term of two years", "(New|COUNT|ADD | a ORDINAL) COMMA|x? PeriodOf? [<DURATION>]"),
    _likely_length("may buy a two-year tail period", "MAY WORD a [<DURATION>] (?= WORD? TERM)"),
    Rule("the further period of two years", "LENGTH", "FURTHER TERM of [<DURATION>] (?= NOTICE PARTY)"),
    _length(
        "the renewal term is two years",
        "RENEW|EVERGREEN (TERM|TERMS|OPTION|RIGHTS|WORD{1,2})? "
        "OPEN|COLON|COMMA|AUTO|WILL|BE|MEANS|RUN|for|of|a|TERM|each|plus|minus{0,6}"
        " [<DURATION>] (?! COMMA|OPEN? and|but|or|NOT Comparison|NOT)",
    ),
    Rule("a two-year renewal", "LENGTH", "<DURATION> (?= FURTHER|RENEW (?! NOTICE|WINDOW) | OPTION (?! Span))"),
    _length("renew it for two years", "RENEW Onward{0,24}? for|by|into a|New{0,2} PeriodOf? [<DURATION>]"),
    _likely_length(
        "extend it with two years",
        "RENEW (TERM|it|MATERIALS|RIGHTS|WORD|of){0,3} of|on|DURING|in|with a? PeriodOf? [<DURATION>] (?! of|Joiner)",
    ),
    _length("option: two years", "OPTION|EXERCISE (COLON|COMMA|OPEN|plus|for|of|a){1,3} [<DURATION>]"),
    _likely_length("elects the two-year term", "EXERCISE|WISH|REQUEST|ADD a? (WORD{0,2} TERM of)? [<DURATION>]"),
    _likely_length(
        "increase the term by two years",
        "TERM|RIGHTS|it (WORD|MATERIALS|of|to|BE|MOVES){0,3} by [<DURATION>] (?! and|but|COMMA _{0,4} DURATION)",
    ),
    _likely_length(
        "may continue for a year", "(MAY|OPTION|WISH to|BE|WORD{0,2} | to) CONTINUE Onward{0,8}? for a? [<DURATION>]"
    ),
    _likely_length("continues in two-year increments", "CONTINUE AUTO? in|for|by [<DURATION>] (?= TERMS)"),
    _likely_length("an option over the Run-On Period (18 months)", "OPTION _{0,6} TERM OPEN [<DURATION>] (?= CLOSE)"),
    _likely_length("a year at a time", "<DURATION> (?= at a WORD | each? on each times)"),
    _likely_length(
        "an 18-month digital extension", "<DURATION> (?= (on|WORD|MATERIALS|EVENT){1,2} RENEW|OPTION (?! NOTICE|Span))"
    ),
    _likely_length(
        "a further year ending on a date",
        "(RENEW Onward{0,6} for|by a? | COUNT|FURTHER) PeriodOf?"
        " [<DURATION> TERM? COMMA? ENDING|STARTING|UNTIL on? POINT]",
    ),
    _likely_length("and the second for one year", "LENGTH _{0,6} ORDINAL|THEREAFTER TERM? for|of|BE [<DURATION>]"),
    _length("+12 months", "(?<! POINT|EVENT|WORD|Day|to|and|minus) plus [<DURATION>]"),
    Rule("a second period", "FURTHER", "<ORDINAL> (?= LENGTH? TERM|MATERIALS|WINDOW)", only(2)),
    Rule(
        "two years, ending on a date",
        DROP,
        "LENGTH TERM? [COMMA|OPEN? (STARTING on? POINT COMMA? and?)? ENDING on? POINT CLOSE?]",
    ),
    Rule("up to three renewals", DROP, "UP_TO|AT_MOST{1,2} (?= COUNT)"),
)

_MANY = Pattern(
    "SUCCESSIVE | LENGTH|RENEW _{0,3} REPEATEDLY",
    "FURTHER LENGTH? RENEW? TERMS | LENGTH RENEW? TERMS | for TERMS | each FURTHER LENGTH|TERM|RENEW",
)
_NUMBERED = Pattern("RENEW _{0,4} for a ORDINAL (LENGTH | and LAST)")
_CAPPED = Pattern("TOTAL _{0,4} DURATION|LENGTH", "DURATION|LENGTH in? TOTAL")
_REPEATING = Pattern("RENEW|CONTINUE _{0,8} [TIMES]")


class Renewals(Record, frozen=True):
    """A renewal's length in months and the number of renewals, each with the token that states it."""

    months: int | None
    count: int | None
    months_token: Token | None = None
    count_token: Token | None = None


def read_renewals(statements: list[Phrase], kind: RenewalType, first_term: Step | None) -> Renewals:
    """What the statements about renewal agree on. Lengths that differ, or one that is only a ceiling, give None."""
    lengths = [token for statement in statements for token in statement.of_kind("LENGTH")]
    steps = [token.value for token in lengths]
    if not lengths and first_term:
        lengths = [token for statement in statements for token in statement.of_kind("SAME_LENGTH")]
        steps = [first_term] * len(lengths)
    stated = {in_months(step) if isinstance(step, Step) else None for step in steps}
    months = stated.pop() if len(stated) == 1 else None
    count, count_token = _count(statements, kind)
    if count is None and any(map(_CAPPED.within, statements)):
        months = None  # the renewals stop somewhere, and a count cannot say where
    return Renewals(months, count, lengths[0] if months else None, count_token)


def _count(statements: list[Phrase], kind: RenewalType) -> tuple[int | None, Token | None]:
    for statement in statements:
        if counts := statement.of_kind("COUNT") or _REPEATING.find(statement):
            return (counts[0].value if isinstance(counts[0].value, int) else None), counts[0]
    for statement in statements:
        if many := _MANY.find(statement) or [
            token for token in statement.of_kind("LENGTH") if token.value is _EVERY_YEAR
        ]:
            return None, Token("COUNT", many[0].start, many[-1].end)
    once = kind is RenewalType.OPTION or any(map(_NUMBERED.within, statements))
    return (1 if once else None), None
