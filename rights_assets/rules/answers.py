"""What the rules take for one licence at one run, what they answer, and what the next run must remember."""

from datetime import date
from enum import StrEnum

from rights_assets.rules.records import Entry, Instrument, Licence
from rights_assets.rules.terms import Anchor, Reading, Record

# Raised whenever the same facts would get a different answer. A sealed pack names it.
RULES_VERSION = 1


class Stage(StrEnum):
    PENDING = "PENDING"
    WINDOW_OPEN = "WINDOW_OPEN"
    WINDOW_CLOSING = "WINDOW_CLOSING"
    RENEWED = "RENEWED"
    REVERTED = "REVERTED"
    CONTEXT_INCOMPLETE = "CONTEXT_INCOMPLETE"


class Flag(StrEnum):
    YES = "YES"
    NO = "NO"


class Breach(StrEnum):
    YES = "YES"
    NO = "NO"
    CANNOT_CONFIRM = "CANNOT_CONFIRM"


class Case(StrEnum):
    OPEN = "OPEN"
    CLOSED = "CLOSED"


class EvidenceSource(StrEnum):
    LOGGED = "LOGGED"
    REPORTED = "REPORTED"
    BOTH = "BOTH"


class LicenceState(StrEnum):
    UNKNOWN = "UNKNOWN"
    NOT_STARTED = "NOT_STARTED"
    IN_TERM = "IN_TERM"
    SELL_OFF = "SELL_OFF"
    ENDED = "ENDED"


class Alert(StrEnum):
    BREACH_FOUND = "BREACH_FOUND"
    CORRECTED = "CORRECTED"
    INVALID_NOTICE = "INVALID_NOTICE"
    LAST_CHANCE = "LAST_CHANCE"
    MISSING_FROM_BOOK = "MISSING_FROM_BOOK"
    NEXT_TERM_UNKNOWN = "NEXT_TERM_UNKNOWN"
    TERM_ENDING = "TERM_ENDING"
    USE_AFTER_EXPIRY = "USE_AFTER_EXPIRY"
    WINDOW_MOVED = "WINDOW_MOVED"


class Outlook(StrEnum):
    """Why the term will or may end when it does: what a bare stage does not say."""

    RENEWABLE = "RENEWABLE"  # a renewal can still be taken, or will happen unless it is refused
    NO_RENEWAL = "NO_RENEWAL"  # none exists, or all are used
    LAPSED = "LAPSED"
    REFUSED = "REFUSED"
    TERMINATED = "TERMINATED"
    PERPETUAL = "PERPETUAL"
    UNKNOWN = "UNKNOWN"


class Facts(Record, frozen=True):
    """Everything that one licence's answer rests on."""

    licence: Licence
    reading: Reading
    instruments: tuple[Instrument, ...] = ()
    entries: tuple[Entry, ...] = ()
    faults: tuple[str, ...] = ()  # faulty rows of the book that concern this licence
    in_book: bool = True


class Memory(Record, frozen=True):
    """What one run tells the next about a licence, beyond its facts."""

    stage: Stage
    window_open: date | None = None
    window_close: date | None = None
    breach_case: Case | None = None
    term: int = 0  # how many times the licence has renewed
    absorbed: int = 0  # how many of those the desk has since written into the register
    registered_expiry: date | None = None
    flagged_terms: tuple[int, ...] = ()
    instrument_days: tuple[date, ...] = ()  # tells a window moved by an instrument from an edited tracker


class Answer(Record, frozen=True):
    """One licence's answers at one run."""

    stage: Stage
    anchor: Anchor
    anchor_date: date | None
    window_open: date | None
    window_close: date | None
    raise_flag: Flag
    term_ends_on: date | None
    licence_state: LicenceState
    outlook: Outlook
    exploitation_breach: Breach
    exploitation_gap_days: int | None
    breach_case: Case | None
    first_evidence_on: date | None
    last_evidence_on: date | None
    evidence_source: EvidenceSource | None
    alerts: tuple[Alert, ...]
    reason: str
    rationale: str
