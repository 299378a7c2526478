"""Every reason for which the grammar refers a clause to a person."""

from enum import StrEnum, auto

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.rules.terms import Record


class Reason(StrEnum):
    """The code that a referred `Reading` carries as its `reason_code`."""

    NO_TEXT = auto()
    TOO_LONG = auto()
    BLANK = auto()
    FIGURES_DISAGREE = auto()
    AMBIGUOUS_DATE = auto()
    IMPOSSIBLE_DATE = auto()
    NOTICE_TOO_LONG = auto()
    CONTRADICTORY_EDGES = auto()
    NOT_IN_REGISTER = auto()
    FOLLOWS_NOTICE = auto()
    STATED_ELSEWHERE = auto()
    CIRCULAR = auto()
    DEFINED_TWICE = auto()
    TWO_DEADLINES = auto()
    TWO_ANCHORS = auto()
    NO_DIRECTION = auto()

    UNKNOWN_DATE = auto()
    ODD_FIGURE = auto()
    STRAY_FIGURE = auto()
    STRAY_NEGATION = auto()
    VAGUE = auto()
    NO_CLOSE = auto()
    MIXED_MECHANISM = auto()
    NO_MECHANISM = auto()
    UNKNOWN_STATEMENT = auto()


# The words themselves rule out an answer.
_FINAL = {
    Reason.NO_TEXT: "There is no clause text to read.",
    Reason.TOO_LONG: f"The text is over {CLAUSE_CHARACTERS:,} characters long, too long to be one clause.",
    Reason.BLANK: "Part of the notice wording is redacted, left blank or still in square brackets.",
    Reason.FIGURES_DISAGREE: "The figure in words and the figure in digits disagree.",
    Reason.AMBIGUOUS_DATE: "A date in figures could be read day first or month first.",
    Reason.IMPOSSIBLE_DATE: "The clause prints a date that does not exist.",
    Reason.NOTICE_TOO_LONG: "The notice period is over five years, so its figure may be misprinted.",
    Reason.CONTRADICTORY_EDGES: "As drafted, the notice window closes before it opens.",
    Reason.NOT_IN_REGISTER: "The notice period runs from an event whose date the register does not hold.",
    Reason.FOLLOWS_NOTICE: "The time limit runs from another notice, whose date the register does not hold.",
    Reason.STATED_ELSEWHERE: "The notice period depends on a schedule or provision that was not supplied.",
    Reason.CIRCULAR: "The notice period depends on definitions that go round in a circle.",
    Reason.DEFINED_TWICE: "The notice period depends on a term that is defined twice, in different ways.",
    Reason.TWO_DEADLINES: "The clause gives two different deadlines for the notice, and no rule to choose one.",
    Reason.TWO_ANCHORS: "The notice period is measured from more than one date, and the watch cannot choose.",
    Reason.NO_DIRECTION: "The clause does not say whether the notice period falls before or after its date.",
}
# The grammar could not follow the wording. Another reader may.
_OPEN = {
    Reason.UNKNOWN_DATE: "The date from which the notice period runs could not be matched to one in the register.",
    Reason.ODD_FIGURE: "A period in the notice wording is not a whole number of days, weeks, months or years.",
    Reason.STRAY_FIGURE: "The notice wording holds a figure or time limit whose effect could not be worked out.",
    Reason.STRAY_NEGATION: "The notice wording holds a negative or an exception whose effect could not be worked out.",
    Reason.VAGUE: "The notice period is only approximate.",
    Reason.NO_CLOSE: "The clause says when notice may first be given, but no last day for it was found.",
    Reason.MIXED_MECHANISM: "It is not clear whether renewal is by option, automatic, or only by agreement.",
    Reason.NO_MECHANISM: "The wording does not say plainly whether or how the licence renews.",
    Reason.UNKNOWN_STATEMENT: "One statement may bear on the term, and its effect could not be worked out.",
}


class Refusal(Record, frozen=True):
    """Why the words `text[start:end]` give no answer. It takes the place of a token's value, or of a result."""

    code: Reason
    start: int = 0
    end: int = 0

    @property
    def reason(self) -> str:
        return _FINAL.get(self.code) or _OPEN[self.code]

    @property
    def final(self) -> bool:
        """Whether no better reader could find an answer in the words."""
        return self.code in _FINAL

    def at(self, start: int, end: int) -> "Refusal":
        """The same refusal, pointing at these words unless it already points at its cause."""
        return self if self.end else Refusal(self.code, start, end)
