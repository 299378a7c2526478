"""Every reason for which an instrument is referred to a person."""

from enum import StrEnum

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar.tokens import Token

_SHOWN = 160  # characters of the words that cause a referral


class Cause(StrEnum):
    """A member's name, in lower case, is the `reason_code`. Its value is written to follow "could not be read:"."""

    FILE = "its document could not be opened"
    NO_TEXT = "it has no words"
    TOO_LONG = f"it is longer than the limit of {CLAUSE_CHARACTERS:,} characters"
    BLANK = "part of it is blank or redacted"
    IN_DOUBT = "its words leave in doubt whether it takes effect"
    TWO_ACTS = "it reads as two instruments"
    ONLY_NAMED = "it speaks of a notice, and does not say that one was served"
    INSTRUCTION = "it gives an instruction, and may also record an act"
    HIDDEN_ACT = "it may move a date or serve a notice, in words that the grammar does not know"
    UNKNOWN_STATEMENT = "it holds a statement whose effect could not be worked out"
    CHANGES_CLAUSE = "it may change the renewal clause or another provision"
    CHANGES_SCOPE = "it may change what is granted"
    OTHER_OPTION = "it may exercise an option on something other than a further term"
    PART_OF_DEAL = "it may concern only part of the deal"
    UNKNOWN_ID = "it names another instrument, and may or may not supersede that one"
    NO_DAY = "it does not say when it was made or served"
    TWO_DAYS = "it gives more than one day on which it may have been made or served"
    BAD_DATE = "one of its dates could be more than one day, or is no day at all"
    STRAY_DATE = "the grammar cannot tell what one of its dates is the date of"
    NO_NEW_DATE = "it does not print one new day for each date that it moves"
    UNKNOWN_FIELD = "it does not say which of the register's dates it sets"
    NO_LAST_DAY = "it does not give one day on which the termination takes effect"

    @property
    def code(self) -> str:
        return self.name.lower()


class Referral(Exception):
    """Stops the reading, at the words that a person must look at."""

    def __init__(self, cause: Cause, words: Token) -> None:
        super().__init__(cause)
        self.cause, self.words = cause, words


def because(cause: Cause, words: str) -> str:
    shown = " ".join(words.split())
    return f"{cause} (“{shown if len(shown) <= _SHOWN else shown[:_SHOWN] + '…'}”)"
