"""What a renewal hangs on, and the plays that can end a term early. Conditions are quoted and never judged."""

from rights_assets.reading.grammar.meaning.other_roles import ENDS_WITH_A_RUN
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import RenewalType

_CONDITION = Pattern(
    "IF|unless|on|AFTER before(... TARGET|FAULT|PAY|AMOUNT) ... before(COMMA|unless|MAY | $)",
    "IF ... before(COMMA|unless|MAY | $)",
    without="COMMA|unless|MAY|NOTICE|DECLINE|CANCEL|EARLY_END|WISH|EXERCISE|RENEW|LIMIT",
)
_ONLY_A_REFERENCE = Pattern("^ IF [WORD|of|TERMS|TERM|SECTION|REFERENCE|AS_STATED|in|and|HEREIN|NOT|BE+] $")
_THRESHOLD = Pattern("TARGET", "AT_LEAST|MORE .. AMOUNT|DIGITS|NUMBER", "DIGITS|AMOUNT MATTER")
_NO_DEFAULT = Pattern("FAULT|IN_FORCE", "^ on|AFTER")


def find_conditions(statements: list[Statement]) -> list[Phrase]:
    """The words of each condition on the renewal."""
    conditions = []
    for statement in statements:
        if statement.role is Role.CONDITION:
            conditions.append(statement.phrase)
        elif statement.renewal_type:
            conditions += [Phrase(match.tokens) for match in _CONDITION.all_in(statement.phrase)]
    return [each for each in conditions if len(each.tokens) > 1 and not _ONLY_A_REFERENCE.within(each)]


def must_be_checked(conditions: list[Phrase], kind: RenewalType) -> bool:
    """Whether a person must say that the renewal took place. That nobody is in default is taken for granted."""
    automatic = kind is RenewalType.AUTO_RENEWAL
    return any(_THRESHOLD.within(each) or (automatic and not _NO_DEFAULT.within(each)) for each in conditions)


def find_last_run(statements: list[Statement]) -> tuple[int, Token] | None:
    """The play that ends the term, and its words. 0 is the last of however many are licensed."""
    for statement in statements:
        if match := ENDS_WITH_A_RUN.search(statement.phrase):
            run = match["run"]
            return (run.value if run and isinstance(run.value, int) else 0), match.words
    return None
