"""Numbers in words, in digits or in both. A NUMBER's or an ORDINAL's value is an int."""

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.patterns import DROP, Rule
from rights_assets.reading.grammar.former.tokens import Refusal


def _tens_and_units(tens: int, units: int) -> int | None:
    return tens + units if units < 10 else None


def _hundreds(hundreds: int | None, rest: int | None) -> int:
    return 100 * (hundreds or 1) + (rest or 0)


def agreed(first: int, second: int) -> int | Refusal:
    return first if first == second else refusals.FIGURES_DISAGREE


_SPELT = "SMALL|TENS|SPELT"
_LABEL = "DIGITS|DECIMAL|FIGURE_DATE"

NUMBER_RULES = (
    Rule(
        "a cross-reference",
        "REFERENCE",
        f"SECTION {_LABEL} (OPEN DIGITS CLOSE)? (COMMA|and|or|to|UNTIL DECIMAL){{0,8}}",
    ),
    Rule("a schedule's number", "SCHEDULE", f"SCHEDULE {_LABEL}"),
    Rule("a sum of money", "AMOUNT", f"CURRENCY {_LABEL}|AMOUNT | {_LABEL} AMOUNT|CURRENCY"),
    Rule("a time of day", DROP, "at? CLOCK (OPEN? WORD{1,3} CLOSE?)? on?"),
    Rule("or more", "OR_MORE", "or <FURTHER>", lambda word: "OR_MORE" if word in ("more", "longer") else None),
    Rule("or fewer", "OR_LESS", "or (FEWER | minus (?= REMAIN))"),
    Rule("a single", "NUMBER", "SINGLE", lambda: 1),
    Rule("twenty-four", "SPELT", "<TENS> <SMALL>", _tens_and_units),
    Rule("twenty-fourth", "ORDINAL", "<TENS> <ORDINAL>", _tens_and_units),
    Rule("one hundred and eightieth", "ORDINAL", "<SMALL>? hundred and? <ORDINAL>", _hundreds),
    Rule("one hundred and eighty", "SPELT", f"(<SMALL> | a)? hundred (and? <{_SPELT}>)?", _hundreds),
    Rule("ninety (90)", "NUMBER", f"<{_SPELT}> OPEN <DIGITS> CLOSE", agreed),
    Rule("90 (ninety)", "NUMBER", f"<DIGITS> OPEN <{_SPELT}> CLOSE", agreed),
    Rule("ninety 90 days", "NUMBER", f"<{_SPELT}> SLASH? <DIGITS> (?= UNITS)", agreed),
    Rule("fifth (5th)", "ORDINAL", "<ORDINAL> OPEN <ORDINAL|DIGITS> WORD{0,2} CLOSE", agreed),
    Rule("(30) days", "NUMBER", "OPEN <DIGITS> CLOSE (?= UNIT|UNITS)"),
    Rule("a list's number", "STOP", "(^ | (?<= STOP|COLON)) OPEN? DIGITS CLOSE"),
    Rule("a number in words alone", "NUMBER", f"<{_SPELT}>"),
    Rule("a blank figure", "NUMBER", "<BLANK> BLANK{0,3} (OPEN BLANK CLOSE)? (?= UNIT|UNITS)"),
)
