"""The conditions on a right to renew, such as no default or a sales threshold. They are quoted, never judged."""

from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.tokens import Phrase
from rights_assets.rules.terms import Quote

_NOT_PROCEDURE = "~Claims|WISH|DECLINE|RENEW|CANCEL|MARK|MAY|OPTION|COMMA|COLON{0,24}"
_CONDITION = Pattern(
    f"IF|unless COMMA? {_NOT_PROCEDURE} FAULT|AMOUNT|PAY|MATTER|EVENT|DIGITS|BLANK|WORD|GUARANTEE {_NOT_PROCEDURE}"
    " (?= COMMA|COLON|MAY | $ | and|PARTY|it _{0,3} NOTICE|MAY|OPTION)"
)
_LISTS_CONDITIONS = Pattern("CONDITIONS")
_LISTED = Pattern("FAULT|CONDITIONS | HAVE _{0,4} PAY")


def find_conditions(statements: list[Phrase], about: list[Phrase]) -> list[Quote]:
    """Each "if" or "provided" on a renewal that is not just the giving of notice, and each listed condition."""
    spans = [
        (statement.tokens[found.start()].start, statement.tokens[found.end() - 1].end)
        for statement in about
        if statement.has("RENEW") or statement.has("OPTION") or statement.has("LENGTH")
        for found in _CONDITION.regex.finditer(statement.symbols)
    ]
    heading = next((statement for statement in about if _LISTS_CONDITIONS.within(statement)), None)
    if heading:
        listed = statements[statements.index(heading) + 1 :]
        spans += [
            (each.tokens[0].start, each.tokens[-1].end)
            for each in listed
            if _LISTED.within(each) and not each.has("CANCEL")
        ]
    return [Quote("condition", start, end) for start, end in spans]
