"""A wording is a way of saying how a licence renews."""

from enum import Enum, auto

from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.tokens import Phrase, Token
from rights_assets.rules.terms import Record, RenewalType


class Force(Enum):
    FIRM = auto()
    SLIGHT = auto()  # gives way to another statement's firm wording
    DOUBTFUL = auto()  # enough to stop any other answer, and not enough to give its own


class Wording:
    """Patterns that point to `kind`, each under an example of it, in a statement that matches none of `but_not`."""

    def __init__(self, kind: RenewalType, force: Force, says: dict[str, str], but_not: tuple[str, ...] = ()) -> None:
        self.kind, self.force, self.says = kind, force, says
        self._pattern = Pattern(*says.values())
        self._but_not = Pattern(*but_not) if but_not else None

    def cue_in(self, statement: Phrase) -> "Cue | None":
        found = self._pattern.find(statement)
        if not found or (self._but_not and self._but_not.within(statement)):
            return None
        return Cue(self.kind, self.force, Token(self.kind, found[0].start, found[-1].end), statement)


class Cue(Record, frozen=True):
    """The words of one statement that point to one way of renewing."""

    kind: RenewalType
    force: Force
    words: Token
    statement: Phrase
