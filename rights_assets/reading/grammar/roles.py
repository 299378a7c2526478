"""The roles that a statement can play, and the form of a rule that gives one."""

from enum import StrEnum, auto

from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.rules.terms import RenewalType


class Role(StrEnum):
    TERM = auto()  # says how long the licence lasts
    RENEWAL = auto()  # says whether and how it goes on
    NOTICE = auto()  # says when or how to give the notice
    CONDITION = auto()  # says what the renewal depends on
    ENDING = auto()  # gives a right to end the licence without cause
    HEADING = auto()
    OTHER = auto()  # other business, which has no bearing on the term
    UNKNOWN = auto()  # may bear on the term


class RoleRule:
    """Gives a statement that fits the pattern a role, or the role RENEWAL with a way of renewing.

    A way of renewing that is not `firm` gives way to one that is.
    """

    def __init__(self, name: str, gives: Role | RenewalType, pattern: Pattern, firm: bool = True) -> None:
        self.name, self.pattern, self.firm = name, pattern, firm
        self.role, self.renewal_type = (gives, None) if isinstance(gives, Role) else (Role.RENEWAL, gives)
