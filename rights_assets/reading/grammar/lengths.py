"""How long a renewal lasts and how many there are. Runs before the bounds, which take the durations that are left."""

from rights_assets.reading.grammar.acts import only
from rights_assets.reading.grammar.anchors import EXPIRY, Point
from rights_assets.reading.grammar.durations import in_months
from rights_assets.reading.grammar.patterns import DROP, Pattern, Rule
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Record, RenewalType, Step, Unit

_YEAR = Step(1, Unit.YEAR)
_NUMBER = "NUMBER|DIGITS"
_NEW = "FURTHER|SUCCESSIVE"
_NOT_NOTICE = (
    "(?! BEFORE|BEFOREHAND|NOTICE|AT_LEAST|AT_MOST|OR_MORE|MATTER|WINDOW | of? BEFORE? NOTICE | to|minus|and DURATION)"
)
_NOT_BOUND = f"{_NOT_NOTICE} (?! TERM? AFTER|from|STARTING|ENDING on? POINT|DURATION)"
_ONWARD = "~MATTER|PAY|FAULT|NEGOTIATE|RUN|INITIAL|EARLY_END|CANCEL|REVERT|TOTAL"
_PERIOD_OF = "(TERM|TERMS|RENEW|UNITS){1,2} (of MATERIALS)? COMMA? each? (of|for|EQUAL_TO|BE|OPEN)?"


def _long(length: Step) -> Step | None:
    """Where the words only suggest a renewal's length, a matter of days or weeks is more likely a notice period."""
    return length if in_months(length) else None


def _from_expiry(length: Step, point: Point) -> Step | None:
    return length if point == EXPIRY else None


LENGTH_RULES = (
    Rule(
        "two further terms",
        "COUNT",
        f"<{_NUMBER}> (?= ({_NEW}|COMMA){{0,3}} (DURATION RENEW? TERM|TERMS|RENEW|OPTION | RENEW? TERMS | times|x))",
    ),
    Rule("one further term", "COUNT", f"<{_NUMBER}> (?= ({_NEW}|COMMA){{1,3}} TERM|RENEW|OPTION|DURATION)"),
    Rule("two options", "COUNT", "<NUMBER> (?= RENEW|OPTION | TERM of DURATION)"),
    Rule("three more years", "LENGTH", f"<{_NUMBER}> FURTHER <UNIT|UNITS>", Step),
    Rule("another year", "LENGTH", "(?<! ORDINAL of) FURTHER|SUCCESSIVE [<UNIT>]", lambda unit: Step(1, unit)),
    Rule("a second year", "LENGTH", "for|EXERCISE|ADD|OPTION a ORDINAL [<UNIT>]", lambda unit: Step(1, unit)),
    Rule("for successive years", "LENGTH", "for SUCCESSIVE [<UNITS>]", lambda unit: Step(1, unit)),
    Rule(
        "annual renewals",
        "LENGTH",
        f"RENEW|CONTINUE|{_NEW} {_ONWARD}{{0,5}} [YEARLY] (?! MATTER|PAY|WORD MATTER)",
        lambda: _YEAR,
    ),
    Rule(
        "month to month",
        "LENGTH",
        f"RENEW|CONTINUE|{_NEW} {_ONWARD}{{0,5}} [MONTHLY] (?! MATTER|PAY)",
        lambda: Step(1, Unit.MONTH),
    ),
    Rule(
        "a year from expiry",
        "LENGTH",
        f"RENEW|{_NEW}|OPTION {_ONWARD}{{0,12}}? for|by|of|{_NEW}|COMMA|COLON|plus [<DURATION> TERM|TERMS? each? COMMA? (from | STARTING on|from|AFTER?) <POINT>] (?! to|UNTIL|EXERCISE|in)",
        _from_expiry,
    ),
    Rule(
        "three years beyond the term",
        "LENGTH",
        "(?<! AT_LEAST|WITHIN|LATER|MORE|LESS|EARLIER|to|and|UNTIL|UP_TO) <DURATION> <AFTER> POINT|TERM?",
        lambda length, word: _long(length) if word in ("beyond", "past") else None,
    ),
    Rule(
        "up to three years",
        "LENGTH",
        f"RENEW {_ONWARD}|BEFORE|AFTER{{0,24}} [(UP_TO AT_MOST? | AT_MOST|AT_LEAST | NOT MORE|LESS) a? {_NEW}? (LENGTH | DURATION {_NOT_BOUND} (?! AFTER|of|COMMA|OPEN|and|but|or|NOT|THEREAFTER|from|WORD|ELAPSED | _{{0,2}} BEFORE|POINT|REMAIN))]",
        lambda: Step(0, Unit.DAY),
    ),
    Rule("on two occasions", "COUNT", f"<{_NUMBER}> times"),
    Rule(
        "a further term of two years",
        "LENGTH",
        f"({_NEW}|COUNT|ADD | a ORDINAL) COMMA|x? ({_PERIOD_OF})? [<DURATION>] {_NOT_BOUND}",
    ),
    Rule(
        "the renewal term is two years",
        "LENGTH",
        f"RENEW|EVERGREEN TERM|TERMS|OPTION|WORD? (OPEN|COLON|COMMA|WILL|BE|MEANS|RUN|for|of|a|TERM|each|plus|minus){{0,6}} [<DURATION>] {_NOT_BOUND} (?! COMMA|OPEN? and|but|or|NOT AT_MOST|AT_LEAST|MORE|LESS|NOT)",
    ),
    Rule(
        "a two-year renewal",
        "LENGTH",
        "<DURATION> (?= FURTHER (?! NOTICE) | RENEW (?! NOTICE|WINDOW) | OPTION (?! TERM|WINDOW))",
    ),
    Rule(
        "renew it for two years",
        "LENGTH",
        f"RENEW {_ONWARD}{{0,24}}? for|by|into (a|{_NEW}){{0,2}} ({_PERIOD_OF})? [<DURATION>] {_NOT_BOUND}",
    ),
    Rule(
        "renew on two years",
        "LENGTH",
        f"RENEW (TERM|it|MATERIALS|RIGHTS|WORD|of){{0,3}} (of|on|DURING|in|with) a? ({_PERIOD_OF})? [<DURATION>] {_NOT_BOUND} (?! of|and|to|but|NOT)",
        _long,
    ),
    Rule(
        "option: two years",
        "LENGTH",
        f"OPTION|EXERCISE (COLON|COMMA|OPEN|plus|for|of|a){{1,3}} [<DURATION>] {_NOT_BOUND}",
    ),
    Rule(
        "elects the two-year term",
        "LENGTH",
        f"EXERCISE|WISH|REQUEST|ADD a? (WORD{{0,2}} TERM of)? [<DURATION>] {_NOT_BOUND}",
        _long,
    ),
    Rule(
        "increase the term by two years",
        "LENGTH",
        f"TERM|RIGHTS|it (WORD|MATERIALS|of|to|BE|MOVES){{0,3}} by [<DURATION>] {_NOT_BOUND} (?! and|but|COMMA _{{0,4}} DURATION)",
        _long,
    ),
    Rule(
        "an option to continue for a year",
        "LENGTH",
        f"(MAY|OPTION|WISH (to|BE|WORD){{0,2}} | to) CONTINUE {_ONWARD}{{0,8}}? for a? [<DURATION>] {_NOT_BOUND}",
        _long,
    ),
    Rule("a year at a time", "LENGTH", "<DURATION> (?= at a WORD | each? on each times)"),
    Rule(
        "an eighteen-month digital extension",
        "LENGTH",
        "<DURATION> (?= (on|WORD|MATERIALS|EVENT){1,2} RENEW|OPTION (?! NOTICE|TERM|WINDOW))",
        _long,
    ),
    Rule(
        "a further year ending on a date",
        "LENGTH",
        f"(RENEW {_ONWARD}{{0,6}} for|by a? | COUNT|FURTHER) ({_PERIOD_OF})? [<DURATION> TERM? COMMA? ENDING|STARTING|UNTIL on? POINT]",
        _long,
    ),
    Rule(
        "plus twelve months", "LENGTH", f"(?<! POINT|EVENT|WORD|DATE_WORD|to|and|minus) plus [<DURATION>] {_NOT_BOUND}"
    ),
    Rule("a second period", "FURTHER", "<ORDINAL> (?= LENGTH? TERM|MATERIALS|WINDOW)", only(2)),
    Rule("up to three renewals", DROP, "UP_TO|AT_MOST{1,2} (?= COUNT)"),
)

_MANY = Pattern("[SUCCESSIVE | FURTHER LENGTH? RENEW? TERMS | LENGTH RENEW? TERMS | for TERMS | each FURTHER]")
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
    return Renewals(months, count, lengths[0] if months else None, count_token)


def _count(statements: list[Phrase], kind: RenewalType) -> tuple[int | None, Token | None]:
    for statement in statements:
        if counts := statement.of_kind("COUNT") or _REPEATING.find(statement):
            return (counts[0].value if isinstance(counts[0].value, int) else None), counts[0]
    for statement in statements:
        if many := _MANY.find(statement):
            return None, Token("COUNT", many[0].start, many[-1].end)
    return (1 if kind is RenewalType.OPTION else None), None
