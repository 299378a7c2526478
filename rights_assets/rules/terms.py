"""What a renewal clause says, as typed terms, and the words that say it."""

from datetime import date
from enum import StrEnum

from msgspec import Struct


class Record(Struct, frozen=True, gc=False):
    """The base of every record: immutable, typed, and cheap enough to make by the million."""


class RenewalType(StrEnum):
    OPTION = "OPTION"
    AUTO_RENEWAL = "AUTO_RENEWAL"
    ROLLING = "ROLLING"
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


class DayOfYear(Record, frozen=True):
    """A date with no year, as in "by 1 October of the final year"."""

    month: int
    day: int


class Edge(Record, frozen=True):
    """One end of a window: `steps` taken in order from a starting day.

    That day is `fixed` where the clause prints a date; else the last `day_of_year` on or before the anchor date; else
    the anchor date itself.
    """

    steps: tuple[Step, ...] = ()
    fixed: date | None = None
    day_of_year: DayOfYear | None = None


class Deadline(Record, frozen=True):
    """A day that a clause's words point to."""

    anchor: Anchor
    edge: Edge


class Party(StrEnum):
    """Who may give a notice, as the clause calls them. A distributor is a licensee."""

    LICENSEE = "LICENSEE"
    LICENSOR = "LICENSOR"
    EITHER = "EITHER"
    US = "US"  # a tracker's "our option"
    THEM = "THEM"
    NAMED = "NAMED"  # by its own name, or by a role that is neither side of a licence


class Negotiation(Record, frozen=True):
    """A first negotiation, a last refusal or a request to renew. Its edges count from the end of the term."""

    opens: Edge | None = None
    closes: Edge | None = None
    months_after_term: int = 0  # how long a first negotiation or last refusal binds the rights; 0 for a mere request


class Terms(Record, frozen=True):
    """OPTION, AUTO_RENEWAL and ROLLING always have `closes`. MUTUAL and NONE have no edge and no renewals."""

    renewal_type: RenewalType
    anchor: Anchor = Anchor.EXPIRATION
    opens: Edge | None = None
    closes: Edge | None = None
    renewal_months: int | None = None
    renewals: int | None = 0  # None is unlimited
    party: Party | None = None  # None where the clause does not say
    party_name: str = ""  # of a NAMED party
    implied: bool = False  # no time is stated, so the window closes on the term's last day
    conditional: bool = False  # the renewal takes place only if something, such as a sales threshold, is met
    notice_to_month_end: bool = False  # a notice can end the licence only on a month's last day
    last_run: int | None = None  # the term ends early with this play; 0 is the last of the tracker's `runs`
    negotiation: Negotiation | None = None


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
    """One reader's account of one clause: its terms, or the `reason` that it is referred to a person.

    `possible_deadlines` are the other days on which a right could be lost: a second reading of the close, or the
    dates and periods in a clause that is referred.
    """

    terms: Terms | None = None
    quotes: tuple[Quote, ...] = ()
    reason: str = ""
    final: bool = False  # the words themselves rule out an answer, as a redaction does, so no model may overrule it
    read_by: Reader = Reader.GRAMMAR
    reason_code: str = ""  # what code tests, in place of the wording of `reason`
    possible_deadlines: tuple[Deadline, ...] = ()
    suggested: Terms | None = None  # what a reader found and could not stand by; it fills in the review form
