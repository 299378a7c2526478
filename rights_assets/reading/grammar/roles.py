"""The roles that a statement can play, and the form of a rule that gives one."""

from collections.abc import Iterable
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


class RoleRule(Pattern):
    """Gives a statement that fits it a role, or the role RENEWAL with a way of renewing.

    A way of renewing that is not `firm` gives way to one that is.
    """

    def __init__(
        self,
        name: str,
        gives: Role | RenewalType,
        *alternatives: str,
        without: str = "",
        needs: Iterable[str | Pattern] = (),
        unless: Iterable[str | Pattern] = (),
        firm: bool = True,
    ) -> None:
        super().__init__(*alternatives, without=without, needs=needs, unless=unless)
        self.name, self.firm = name, firm
        self.role = gives if isinstance(gives, Role) else Role.RENEWAL
        self.renewal_type = gives if isinstance(gives, RenewalType) else None
