"""What a clause says of its first term: how long it lasts, and when it starts and ends."""

from datetime import date, timedelta
from typing import Any

from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.points import Point
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.dates import take_step
from rights_assets.rules.terms import Anchor, Record, Step


class FirstTerm(Record, frozen=True):
    """Each is None where the words do not give it."""

    length: Step | None = None
    starts: Point | None = None
    ends: Point | None = None

    @property
    def months(self) -> int | None:
        """The length, which "until the third anniversary" gives too."""
        to_an_anniversary = self.ends.steps[:1] if self.ends and self.ends.anchor is Anchor.COMMENCEMENT else ()
        length = self.length or next(iter(to_an_anniversary), None)
        return in_months(length) if length else None

    @property
    def last_day(self) -> date | None:
        if self.ends and self.ends.fixed and not self.ends.steps:
            return self.ends.fixed
        if self.starts and self.starts.fixed and self.length:
            return take_step(self.starts.fixed, self.length, frozenset()) - timedelta(1)
        return None


def read_first_term(statements: list[Statement]) -> FirstTerm:
    tokens = [token for each in statements if each.role is not Role.OTHER for token in each.phrase.tokens]
    in_the_span = next((list(token.parts) for token in tokens if token.kind == "SPAN"), [])
    starts = _first(tokens, "TERM_START") or _first(in_the_span, "POINT")
    return FirstTerm(_first(tokens, "SPAN"), starts, _first(tokens, "TERM_END"))


def _first(tokens: list[Token], kind: str) -> Any:
    return next((token.value for token in tokens if token.kind == kind and not isinstance(token.value, Refusal)), None)
