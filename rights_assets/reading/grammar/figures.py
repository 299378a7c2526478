"""Numbers, printed dates and lengths of time.

A NUMBER's value is an int, a DATE's a date, a DAY_OF_YEAR's a `DayOfYear`, a WHOLE_MONTH's its first and last days, and
a DURATION's a forward `Step`. A figure that is blank, impossible or at odds with itself has a `Refusal` instead.
"""

import calendar
import re
from datetime import date

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.lexer import tokenise
from rights_assets.reading.grammar.patterns import DROP, Rule, apply
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import DayOfYear, Step, Unit

COUNT = "NUMBER|DIGITS"
COMPARISON = "AT_LEAST|AT_MOST|LATEST|EARLIEST|MORE|LESS|EARLIER|LATER"

_DAYS = {Unit.DAY: 1.0, Unit.BUSINESS_DAY: 1.4, Unit.WEEK: 7.0, Unit.MONTH: 365.25 / 12, Unit.YEAR: 365.25}
_LONGEST_DAYS = 100 * 366
_YEARS = range(1900, 2200)
_LEAP_YEAR = 2000


def rough_days(*steps: Step) -> float:
    """About how far the steps go: good for putting edges in order, never for a deadline."""
    return sum(step.amount * _DAYS[step.unit] for step in steps)


def in_months(step: Step) -> int | None:
    return {Unit.MONTH: step.amount, Unit.YEAR: 12 * step.amount}.get(step.unit)


def _agreed(words: int, digits: int) -> int | Refusal:
    return words if words == digits else Refusal(Reason.FIGURES_DISAGREE)


_SPELT = "SMALL|TENS"
_LABEL = "DIGITS|DECIMAL|FIGURE_DATE"

# fmt: off
_NUMBER_RULES = (
    Rule("section 4.2", "REFERENCE", f"SECTION {_LABEL}|CLOCK [OPEN DIGITS CLOSE] [(COMMA|and|or|to DECIMAL)+]"),
    Rule("this section 4", "THIS_SECTION", f"THIS_SECTION {_LABEL}"),
    Rule("schedule 2", "SCHEDULE", f"SCHEDULE {_LABEL}"),
    Rule("season 4", "OTHER_WORK", "OTHER_WORK DIGITS|SMALL not_before(UNIT|UNITS)"),
    Rule("EUR 500", "AMOUNT", f"CURRENCY {_LABEL}|AMOUNT | {_LABEL} AMOUNT|CURRENCY"),
    Rule("at 5 pm (London time) on", DROP, "[at] CLOCK [COMMA|OPEN] [.. WORD [COMMA|CLOSE] before(on)] [on]"),
    Rule("or more", "AT_LEAST", "or word:FURTHER", lambda word: "AT_LEAST" if word in ("more", "longer") else None),
    Rule("or fewer", "AT_MOST", "or (FEWER | minus before(REMAIN|BEFORE))"),
    Rule("twenty-four", "TENS", "tens:TENS units:SMALL", lambda tens, units: tens + units if units < 10 else None),
    Rule("twenty-fourth", "ORDINAL", "tens:TENS units:ORDINAL", lambda tens, units: tens + units),
    Rule("one hundred and eightieth", "ORDINAL", "[hundreds:SMALL] hundred [and] rest:ORDINAL",
        lambda rest, hundreds=1: 100 * hundreds + rest),
    Rule("one hundred and eighty", "TENS", f"[hundreds:SMALL | a] hundred [[and] rest:{_SPELT}]",
        lambda hundreds=1, rest=0: 100 * hundreds + rest),
    Rule("ninety (90)", "NUMBER", f"words:{_SPELT} OPEN digits:DIGITS (CLOSE | before(UNIT|UNITS))", _agreed),
    Rule("90 (ninety)", "NUMBER", f"digits:DIGITS OPEN words:{_SPELT} CLOSE", _agreed),
    Rule("ninety 90 days", "NUMBER", f"words:{_SPELT} [SLASH] digits:DIGITS before(UNITS)", _agreed),
    Rule("fifth (5th)", "ORDINAL", "words:ORDINAL OPEN digits:ORDINAL|DIGITS [WORD] CLOSE", _agreed),
    Rule("(30) days", "NUMBER", "OPEN digits:DIGITS CLOSE before(UNIT|UNITS)"),
    Rule("a list's number", "STOP", "^ [OPEN] DIGITS CLOSE"),
    Rule("ninety", "NUMBER", f"words:{_SPELT}"),
    Rule("twelve o'clock", DROP, "[at] NUMBER|DIGITS|CLOCK OCLOCK"),
    Rule("[***] days", "NUMBER", f"[{COUNT}] blank:BLANK [BLANK+] [OPEN BLANK CLOSE] before(UNIT|UNITS)"),
)
# fmt: on


def _date(day: int, month: int, year: int) -> date | Refusal | None:
    if year not in _YEARS:
        return None
    try:
        return date(year, month, day)
    except ValueError:
        return Refusal(Reason.IMPOSSIBLE_DATE)


def _in_figures(printed: str) -> date | Refusal | None:
    first, second, third = map(int, re.split("[/.-]", printed))
    if first in _YEARS:
        return _date(third, second, first)
    if third < 100:
        return Refusal(Reason.AMBIGUOUS_DATE) if "/" in printed else None
    if first != second and max(first, second) <= 12:
        return Refusal(Reason.AMBIGUOUS_DATE)
    return _date(first, second, third) if second <= 12 else _date(second, first, third)


def _sharing_year(day: int, later: date, month: int = 0) -> date | Refusal | None:
    earlier = _date(day, month or later.month, later.year)
    return _date(day, earlier.month, later.year - 1) if isinstance(earlier, date) and earlier > later else earlier


def _whole_month(month: int, year: int) -> tuple[date, date] | None:
    return (date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1])) if year in _YEARS else None


def _day_of_year(day: int, month: int) -> DayOfYear | Refusal | None:
    found = _date(day, month, _LEAP_YEAR)
    return DayOfYear(month, day) if isinstance(found, date) else found


_DAY = "day:DIGITS|ORDINAL"
_MONTH = "month:MONTH|may"
_TO_A_LATER_DATE = "before([COMMA] and|but|to|minus|UNTIL [NOT LATER|AFTER | LATEST] later:DATE)"

# fmt: off
_DATE_RULES = (
    Rule("2027-03-31", "DATE", "printed:FIGURE_DATE", _in_figures),
    Rule("31st day of March 2027", "DATE", f"{_DAY} [UNIT] [of] {_MONTH} [COMMA|of|minus] year:DIGITS", _date),
    Rule("March 31, 2027", "DATE", f"{_MONTH} {_DAY} [COMMA|STOP] year:DIGITS", _date),
    Rule("March 1-31, 2027", "DATE", f"{_MONTH} DIGITS minus|to|and|UNTIL {{{_DAY} [COMMA] year:DIGITS}}", _date),
    Rule("March 1 to May 31, 2027", "DATE", f"{_MONTH} {_DAY} {_TO_A_LATER_DATE}", _sharing_year),
    Rule("1 March to 31 May 2027", "DATE", f"{_DAY} [[of] {_MONTH}] {_TO_A_LATER_DATE}", _sharing_year),
    Rule("June 2028", "WHOLE_MONTH", f"[UNIT of] {_MONTH} [COMMA|of] year:DIGITS", _whole_month),
    Rule("May or June 2028", "WHOLE_MONTH", f"{_MONTH} or|and|to|minus|UNTIL last:WHOLE_MONTH",
        lambda month, last: (last[0].replace(month=month), last[1]) if month == last[0].month - 1 else None),
    Rule("the close of 6 October 2030", DROP, "CLOSES of before(DATE)"),
    Rule("the end of May 2028", "DATE", "(END|CLOSES [of] | LAST [UNIT of]) days:WHOLE_MONTH", lambda days: days[1]),
    Rule("31 Dec 26", "DATE", f"{_DAY} {_MONTH} [minus] year:DIGITS not_before(UNIT|UNITS)",
        lambda day, month, year: _date(day, month, 2000 + year) if 10 <= year < 100 else None),
    Rule("30 September", "DAY_OF_YEAR", f"{_DAY} [[UNIT] of] {_MONTH} not_before(BE|RENEW|NOT)", _day_of_year),
    Rule("September 30", "DAY_OF_YEAR", f"{_MONTH} {_DAY} not_before(UNIT|UNITS)", _day_of_year),
    Rule("may, the verb", "MAY", "may"),
)
# fmt: on


def _duration(amount: int, unit: Unit, again: int | None = None) -> Step | Refusal:
    if again not in (None, amount):
        return Refusal(Reason.FIGURES_DISAGREE)
    return Step(amount, unit) if amount * _DAYS[unit] <= _LONGEST_DAYS else Refusal(Reason.ODD_FIGURE)


def _and_a_half(unit: Unit, amount: int = 0) -> Step | Refusal:
    return _duration(12 * amount + 6, Unit.MONTH) if unit is Unit.YEAR else Refusal(Reason.ODD_FIGURE)


def _decimal(printed: str, unit: Unit) -> Step | Refusal:
    whole, _, fraction = printed.partition(".")
    return _and_a_half(unit, int(whole)) if fraction == "5" else Refusal(Reason.ODD_FIGURE)


def _years_and_months(years: Step, months: Step) -> Step | None:
    joined = (years.unit, months.unit) == (Unit.YEAR, Unit.MONTH) and months.amount < 12
    return Step(12 * years.amount + months.amount, Unit.MONTH) if joined else None


def _restated(first: Step, second: Step) -> Step | Refusal | None:
    if rough_days(first) == rough_days(second):
        return first
    return Refusal(Reason.FIGURES_DISAGREE) if first.unit is second.unit else None


def _nth_day(place: int, unit: Unit) -> Step | Refusal | None:
    return None if unit is Unit.YEAR else _duration(place, unit)


def _sharing_unit(amount: int, other: Step) -> Step | Refusal:
    return _duration(amount, other.unit)


_AND = "[COMMA|OPEN] and|or|but|to|minus|NOT|UNTIL|SLASH|by"

# fmt: off
_DURATION_RULES = (
    Rule("two and a half years", "DURATION", f"[amount:{COUNT} and a|NUMBER] half [a] unit:UNIT|UNITS", _and_a_half),
    Rule("1.5 years", "DURATION", "printed:DECIMAL unit:UNITS", _decimal),
    Rule("a paragraph's number", "STOP", "not_after(of|in|to|and|or|COMMA|by|with|for|AS_STATED) DECIMAL|FIGURE_DATE"),
    Rule("ninety days", "DURATION",
        f"amount:{COUNT} [AT_LEAST|SUCCESSIVE|COMMA before(UNITS)] unit:UNIT|UNITS|LETTER_UNIT"
        " [OPEN again:DIGITS CLOSE]", _duration),
    Rule("day 300", "DURATION", "unit:UNIT amount:DIGITS before(BEFORE|AFTER|to|UNTIL|and)",
        lambda unit, amount: _duration(amount, unit) if unit is Unit.DAY else None),
    Rule("one calendar year", "DURATION", f"amount:{COUNT} word:CALENDAR_PERIOD",
        lambda amount, word: _duration(amount, Unit.YEAR) if word == "calendar year" else None),
    Rule("a fortnight", "DURATION", "[a] FORTNIGHT", Step(2, Unit.WEEK)),
    Rule("[***] before", "DURATION", "blank:BLANK [BLANK+] [OPEN BLANK CLOSE] before(BEFORE|BEFOREHAND|NOTICE|AFTER)"),
    Rule("about three months", "DURATION", "ABOUT DURATION", Refusal(Reason.VAGUE)),
    Rule("a month", "DURATION", "not_after(of|as|on) a unit:UNIT", lambda unit: Step(1, unit)),
    Rule("on a month's notice", "DURATION", "a unit:UNIT before([of|BEFORE] NOTICE)", lambda unit: Step(1, unit)),
    Rule("a period of a year", "DURATION", "TERM|TERMS|RENEWAL|NOTICE of {a unit:UNIT}", lambda unit: Step(1, unit)),
    Rule("the thirtieth day before", "DURATION",
        "[END of] not_after(in|DURING|WITHIN) place:ORDINAL unit:UNIT|UNITS before([COMMA]"
        " BEFORE|AFTER|from|THEREAFTER)",
        _nth_day),
    Rule("a year and six months", "DURATION", "not_after(between) years:DURATION [and] months:DURATION",
        _years_and_months),
    Rule("three weeks (21 days)", "DURATION", "first:DURATION [TERM] OPEN second:DURATION CLOSE", _restated),
    Rule("60 or 90 days", "DURATION",
        f"not_after(MORE|LESS|EARLIER|LATER) {COUNT} or|SLASH DURATION not_before(TERM|TERMS)",
        Refusal(Reason.TWO_DEADLINES)),
    Rule("six (months) nor more than nine months", "DURATION",
        f"amount:{COUNT}|ORDINAL [UNIT] before({_AND}+ [{COMPARISON}|UP_TO | WORD|LETTER_UNIT|START|END|DELIVER"
        " plus|minus] other:DURATION not_before(TERMS))",
        _sharing_unit),
    Rule("six months but not more than nine (months)", "DURATION",
        f"other:DURATION [{COMPARISON}] {_AND}+ [{COMPARISON}] {{amount:{COUNT}}}"
        f" before(COMMA|CLOSE|BEFORE|AFTER|{COMPARISON} | $)", _sharing_unit),
)
# fmt: on

FIGURE_RULES = (*_NUMBER_RULES, *_DATE_RULES, *_DURATION_RULES)


def read_figures(text: str) -> list[Token]:
    """The text's words, with each number, date and length of time as one token."""
    return apply(FIGURE_RULES, tokenise(clean(text))).tokens


def find_durations(text: str) -> list[Token]:
    return [token for token in read_figures(text) if token.kind == "DURATION"]
