"""The numbers, durations and printed dates in any text, for readers of things other than clauses."""

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.former.dates import DATE_RULES
from rights_assets.reading.grammar.former.durations import DURATION_RULES
from rights_assets.reading.grammar.former.lexer import tokenise
from rights_assets.reading.grammar.former.numbers import NUMBER_RULES
from rights_assets.reading.grammar.former.patterns import apply
from rights_assets.reading.grammar.former.tokens import Token

FIGURE_RULES = (*NUMBER_RULES, *DATE_RULES, *DURATION_RULES)


def find_numbers(text: str) -> list[Token]:
    """Each number, whose value is an int, or a `Refusal` where it is blank or its words and digits disagree."""
    tokens = apply(NUMBER_RULES, tokenise(clean(text))).tokens
    return [token for token in tokens if token.kind in ("NUMBER", "DIGITS", "ORDINAL")]


def find_durations(text: str) -> list[Token]:
    """Each length of time, whose value is a forward `Step` or a `Refusal`."""
    return apply(FIGURE_RULES, tokenise(clean(text))).of_kind("DURATION")


def find_dates(text: str) -> list[Token]:
    """Each printed date, whose value is a `date`, or a `Refusal` where it is impossible or ambiguous (03/04/2027)."""
    return apply(FIGURE_RULES, tokenise(clean(text))).of_kind("DATE")
