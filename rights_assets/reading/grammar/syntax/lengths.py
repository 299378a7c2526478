"""How long the first term and each renewal last, and how many renewals there are.

SPAN, TERM_START and TERM_END describe the first term. LENGTH, COUNT and RENEWAL_DATE describe a renewal.
"""

from rights_assets.reading.grammar.figures import COMPARISON, COUNT, in_months
from rights_assets.reading.grammar.patterns import DROP, Rule
from rights_assets.reading.grammar.syntax.points import EXPIRY, Point
from rights_assets.rules.terms import Step, Unit

NO_SET_LENGTH = Step(0, Unit.DAY)
"""The length of a renewal that has only a ceiling: "up to three years"."""


def _in_whole_months(length: Step) -> Step | None:
    """Where the words only suggest a renewal's length, a matter of days or weeks is more likely a notice period."""
    return length if in_months(length) else None


def _from_the_end(length: Step, point: Point = EXPIRY) -> Step | None:
    return _in_whole_months(length) if point == EXPIRY or point.fixed else None


_A_YEAR = Step(1, Unit.YEAR)
_MORE = "FURTHER|SUCCESSIVE"
_MORE_TIME = f"RENEW|RENEWAL|NEW_TERM|{_MORE}"
_NOT_THE_FIRST_TERM = f"{_MORE_TIME}|LENGTH|OPTION|EXERCISE|WINDOW|NOTICE|MAY|DECLINE|PAY"
_NOT_THE_RENEWAL = "NOTICE|WINDOW|ANY_TIME|MATTER|PAY|FAULT|CANCEL|DECLINE|unless|WITHIN|DURING|between"
_NOT_A_LIMIT = "not_before([TERM] BEFORE|BEFOREHAND|NOTICE|WINDOW|AT_LEAST|ELAPSED|REMAIN | of NOTICE)"
_LASTS = "IN_FORCE|CONTINUE|RUN|END|ENDING|CANCEL|BE|COLON|MEANS|GRANT|INITIAL|for|a"
_FROM_THE_END = "[TERM|TERMS] [each] [COMMA] (from|AFTER | STARTING [on|from|AFTER]) (point:POINT | INITIAL|TERM+)"
_STARTS_OR_ENDS = "(ENDING|STARTING|START | after(WILL|and|which|NEW_TERM) END) [on|at|each]"
_THE_DAY_AFTER = "[START|ORDINAL] DAY|DURATION|UNIT AFTER|BEFORE"

# fmt: off
# These run before the time limits, which would otherwise take "two years from expiry" for one.
TERM_RULES = (
    Rule("during a period of 60 days", "WITHIN",
        f"WITHIN|DURING|in [a] TERM|WINDOW of before([NOT] DURATION|{COMPARISON})"),
    Rule("two one-year terms", "COUNT",
        f"count:{COUNT} before([{_MORE}|COMMA|WORD|and|AUTO+] (DURATION [{_MORE}|AUTO]"
        " TERM|TERMS|RENEWAL|NEW_TERM|OPTION | [AUTO|YEARLY|RENEWAL] TERMS|NEW_TERM | TERM of DURATION | x DURATION))"),
    Rule("two options", "COUNT",
        f"count:{COUNT} before([{_MORE}|COMMA|WORD|and|AUTO|YEARLY|RENEWAL+] noun:RENEWAL|OPTION)",
        lambda count, noun: count if (count == 1) != noun.endswith("s") else None),
    Rule("one further term, or three times", "COUNT", f"count:{COUNT} (times | before({_MORE}+ TERM))"),
    Rule("up to three renewals", DROP, "UP_TO|AT_MOST+ before(COUNT)"),
    Rule("three more years", "LENGTH", f"amount:{COUNT} {_MORE}+ unit:UNIT|UNITS {_NOT_A_LIMIT}", Step),
    Rule("another year", "LENGTH", f"(not_after(of) {_MORE} | a ORDINAL) {{unit:UNIT|UNITS}}",
        lambda unit: _in_whole_months(Step(1, unit))),
    Rule("renew for a year from expiry", "LENGTH",
        f"(RENEW|ADD|RENEWAL|OPTION ... for|by|of|COMMA|COLON|{_MORE} | ADD | RUN|RIGHTS for | KEEP ..) [a]"
        f" {{length:DURATION {_FROM_THE_END}}} not_before(to|UNTIL|in)",
        _from_the_end, without=f"{_NOT_THE_RENEWAL}|EXERCISE|LENGTH|DURATION"),
    Rule("a two-year renewal", "LENGTH",
        "length:DURATION before([WORD|MATERIALS] FURTHER|RENEWAL|NEW_TERM|OPTION not_before(NOTICE|WINDOW))",
        _in_whole_months),
    Rule("an additional one-year period", "LENGTH",
        f"{_MORE}|COUNT (TERM|TERMS|NEW_TERM [each] of | before(DURATION TERM)) {{length:DURATION}}"
        " not_before([TERM] BEFORE | AFTER|from)"),
    Rule("successive one-year periods", "LENGTH", f"not_after(INITIAL) length:DURATION before([{_MORE}] TERMS)"),
    Rule("the term is five years", "SPAN",
        f"^ ... TERM|RIGHTS|GRANT|it|WILL ... {_LASTS} [for|a|INITIAL|TERM|of|AT_LEAST|THEREAFTER|WORD|UNTIL|COMMA+]"
        f" {{length:DURATION {_NOT_A_LIMIT} [[TERM] from|AFTER|THEREAFTER [POINT]]}}",
        _in_whole_months, without=f"{_NOT_THE_FIRST_TERM}|WITHIN|SURVIVE|KEEP"),
    Rule("a term of five years", "SPAN",
        f"(^ [a] | INITIAL) TERM [of|COMMA|minus] {{length:DURATION {_NOT_A_LIMIT} [from|AFTER [POINT]]}}"),
    Rule("one year from launch", "SPAN", "^ length:DURATION from|STARTING [on] [POINT]", _in_whole_months),
    Rule("a five-year term", "SPAN",
        f"^ [... (INITIAL | BE|HAVE|for a)] {{length:DURATION}} before([INITIAL] TERM"
        f" {_NOT_A_LIMIT} not_before(AFTER))",
        without=_NOT_THE_FIRST_TERM),
    Rule("End Date: 30 April 2030", "TERM_END", "(^ | after(POINT|WORD)) name:POINT COLON|BE|MEANS point:POINT",
        lambda name, point: point if name == EXPIRY and point.fixed else None),
    Rule("the term starts on", "TERM_START",
        "^ ... TERM|RIGHTS|it|SPAN|WILL|BE ... {(START|STARTING|IN_FORCE|BE|of|COLON"
        " [on|at|from|EARLIEST] | from|EARLIEST)"
        " point:POINT} not_before(UNTIL|to|plus|minus DURATION)", without=f"{_NOT_THE_FIRST_TERM}|DURATION|POINT"),
    Rule("the term runs until", "TERM_END",
        "^ ... TERM|RIGHTS|it|SPAN|TERM_START|IN_FORCE ... {(UNTIL|UP_TO|to|minus | END|ENDING|CANCEL [AUTO] [on|at])"
        " [DAY BEFORE] point:POINT}", without=f"{_NOT_THE_FIRST_TERM}|DURATION|WISH|OPENS"),
    Rule("renew until 31 May 2030", "RENEWAL_DATE",
        f"(RENEW|NEW_TERM|LENGTH|YEARLY ... | RENEW ... for [a] [{_MORE}] [TERM of] DURATION [TERM|each])"
        " {[COMMA | OPEN MEANS [COMMA]] [(STARTING|START [on|at] | from) POINT [COMMA] [and]]"
        f" (UNTIL|to | {_STARTS_OR_ENDS} [{_THE_DAY_AFTER}] | IN_FORCE from) point:POINT}}",
        without=f"{_NOT_THE_RENEWAL}|MAY|HAVE|DURATION|OPTION|OPENS|ACCEPT|from|plus|BEFORE|AFTER"),
)
# These run after the time limits, on the durations that are left.
LENGTH_RULES = (
    Rule("renews annually", "LENGTH",
        f"RENEW|CONTINUE|IN_FORCE|EVERGREEN|{_MORE} ... not_after(in|of|with) {{YEARLY}}"
        " not_before([WORD] MATTER|PAY|TARGET|AMOUNT)", _A_YEAR, without="MATTER|PAY|NOTICE|unless"),
    Rule("annual renewals", "LENGTH",
        "YEARLY before([AUTO] THEREAFTER|RENEWAL|RENEW|NEW_TERM|TERMS|OPTION) | after(THEREAFTER) YEARLY", _A_YEAR),
    Rule("renew for up to three years", "LENGTH",
        f"{_MORE_TIME} ... {{UP_TO|AT_MOST|AT_LEAST+ [a] [{_MORE}] DURATION|LENGTH}}",
        NO_SET_LENGTH, without=f"{_NOT_THE_RENEWAL}|EXERCISE"),
    Rule("2 yrs auto", "LENGTH", "length:DURATION before([WORD|MATERIALS|TERM] AUTO|RENEW|EVERGREEN)",
        _in_whole_months),
    Rule("+12 months", "LENGTH", "not_after(POINT|WORD|EVENT|RUN) plus {length:DURATION}", _in_whole_months),
    Rule("option: 90 days before expiry, 1 year", "LENGTH",
        "^ OPTION|RENEWAL|EVERGREEN .. LIMIT [NOTICE] COMMA {length:DURATION} $", _in_whole_months),
    Rule("a further term of 90 days", "LENGTH",
        f"({_MORE}|COUNT|NEW_TERM|RENEW [TERM|TERMS|it|RENEWAL] [each] [of|for|by|x|COMMA] [a] | TERMS"
        f" of) {{length:DURATION}}"),
    Rule("renew it for two years", "LENGTH",
        f"{_MORE_TIME}|EVERGREEN|ADD|KEEP|OPTION|EXERCISE|WISH|MAY|THEREAFTER|LENGTH|plus ..."
        " not_after(INITIAL|NOTICE|AFTER|DURING|OPENS|CLOSES|plus|minus|AT_LEAST|LATEST|EARLIEST|WITHIN)"
        " {length:DURATION}", _in_whole_months,
        without="MATTER|PAY|FAULT|CANCEL|SURVIVE|INITIAL|TARGET|OTHER_TERM|LIMIT|TOTAL"),
    Rule("and the second for one year", "LENGTH", "LENGTH .. ORDINAL|FURTHER for|of {length:DURATION}"),
    Rule("lengthen the term by two years", "LENGTH",
        "TERM|MATERIALS|RIGHTS [to BE WORD] for|by {length:DURATION} before($ | by|on|COMMA)", _in_whole_months),
)
