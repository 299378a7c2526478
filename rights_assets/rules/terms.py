"""What a renewal clause says, as typed terms, and the words that say it."""

from datetime import date
from enum import StrEnum

from msgspec import Struct


class Record(Struct, frozen=True, gc=False):
    """The base of every record: immutable, typed, and cheap enough to make by the million."""


class RenewalType(StrEnum):
    OPTION = "OPTION"
    AUTO_RENEWAL = "AUTO_RENEWAL"
    MUTUAL = "MUTUAL"
    NONE = "NONE"


class Anchor(StrEnum):
    EXPIRATION = "EXPIRATION"
    COMMENCEMENT = "COMMENCEMENT"
    DELIVERY = "DELIVERY"
    MG_DEADLINE = "MG_DEADLINE"
    FIXED_DATE = "FIXED_DATE"
    UNDETERMINED = "UNDETERMINED"


class Unit(StrEnum):
    DAY = "day"
    BUSINESS_DAY = "business_day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"


class Step(Record, frozen=True):
    """A move from a date: back where `amount` is negative, forward where it is positive."""

    amount: int
    unit: Unit


class Edge(Record, frozen=True):
    """One end of a window: `steps` taken in order from `fixed` where the clause prints a date, else from the anchor."""

    steps: tuple[Step, ...] = ()
    fixed: date | None = None


class Terms(Record, frozen=True):
    """OPTION and AUTO_RENEWAL always have `closes`. MUTUAL and NONE have no edge and no renewals."""

    renewal_type: RenewalType
    anchor: Anchor = Anchor.EXPIRATION
    opens: Edge | None = None
    closes: Edge | None = None
    renewal_months: int | None = None
    renewals: int | None = 0  # None is unlimited


class Quote(Record, frozen=True):
    """The words behind one fact, which are `text[start:end]` of the passage as it was given.

    For a clause, `fact` is a field of `Terms`, "definition", "condition" or "refusal". For an instrument it is a
    field of `Instrument`, or "refusal".
    """

    fact: str
    start: int
    end: int


class Reader(StrEnum):
    GRAMMAR = "grammar"
    MODEL = "model"
    REVIEW = "review"


class Reading(Record, frozen=True):
    """One reader's account of one clause: its terms, or the `reason` that it is referred to a person."""

    terms: Terms | None = None
    quotes: tuple[Quote, ...] = ()
    reason: str = ""
    final: bool = False  # the words themselves rule out an answer, as a redaction does, so no model may overrule it
    read_by: Reader = Reader.GRAMMAR
