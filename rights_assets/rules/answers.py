"""What the rules take for one licence at one run, what they answer, and what the next run must remember."""

from datetime import date
from enum import StrEnum

from rights_assets.rules.records import ContractDates, DateField, Entry, Instrument, Licence
from rights_assets.rules.terms import Anchor, Reading, Record

# Raised whenever the same facts would get a different answer. A sealed pack names it.
RULES_VERSION = 2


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
    CONTRACT_DIFFERS = "CONTRACT_DIFFERS"
    CORRECTED = "CORRECTED"
    INVALID_NOTICE = "INVALID_NOTICE"
    LAST_CHANCE = "LAST_CHANCE"
    MISSING_FROM_BOOK = "MISSING_FROM_BOOK"
    NEXT_TERM_UNKNOWN = "NEXT_TERM_UNKNOWN"
    RUNS_USED = "RUNS_USED"
    TERM_ENDING = "TERM_ENDING"
    TRACKER_CHANGED = "TRACKER_CHANGED"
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
    ROLLING = "ROLLING"  # it runs on until a notice or a termination sets an end
    OFFER = "OFFER"
    DEAD = "DEAD"


NO_RENEWAL_LEFT = frozenset({Outlook.NO_RENEWAL, Outlook.LAPSED, Outlook.REFUSED, Outlook.TERMINATED})


class Whose(StrEnum):
    """Who must act."""

    OURS = "OURS"
    THEIRS = "THEIRS"
    EITHER = "EITHER"
    UNKNOWN = "UNKNOWN"


class Need(StrEnum):
    """Why a licence waits for a person, in the order that the causes are best settled."""

    FAULT = "FAULT"  # a faulty row of the book
    CLAUSE = "CLAUSE"
    CONFLICT = "CONFLICT"  # instruments that disagree, or cannot be read or judged
    DATE = "DATE"
    TERMINATION = "TERMINATION"  # marked as terminated, with no termination on file
    CONDITION = "CONDITION"  # whether a renewal's condition was met
    CHANGE = "CHANGE"  # an edit to the book changed or hid an answer
    CONTRACT = "CONTRACT"  # the agreement and the tracker give different dates
    RUNS = "RUNS"
    MODEL = "MODEL"
    ABSENT = "ABSENT"


class Question(Record, frozen=True):
    """Something that only a person can settle."""

    need: Need
    words: str


class ChangeKind(StrEnum):
    MOVED_AN_ANSWER = "MOVED_AN_ANSWER"
    OVERRIDDEN = "OVERRIDDEN"  # a typed date that an older amendment or certificate outranks
    HID_A_CASE = "HID_A_CASE"
    REVIEW_LAPSED = "REVIEW_LAPSED"


class Change(Record, frozen=True):
    """An edit to the book that a person should know of. `lost` names the facts that it took away."""

    kind: ChangeKind
    noticed_on: date
    lost: tuple[str, ...]
    words: str
    field: DateField | None = None  # the date that is OVERRIDDEN
    deadline: date | None = None  # one that was ahead, and is now later or gone
    held_until: date | None = None  # how far the licence could have run before


class Facts(Record, frozen=True):
    """Everything that one licence's answer rests on."""

    licence: Licence
    reading: Reading
    instruments: tuple[Instrument, ...] = ()
    entries: tuple[Entry, ...] = ()
    faults: tuple[str, ...] = ()  # faulty rows of the book that concern this licence
    in_book: bool = True
    contract_dates: ContractDates | None = None
    end_before_renewal: date | None = None  # where the tracker's end already includes renewals that are on file
    changes: tuple[Change, ...] = ()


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
    act_by: date | None = None  # the earliest day on which a right could be lost, on any reasonable reading
    whose: Whose | None = None
    commences_on: date | None = None
    could_run_to: date | None = None  # if every renewal that could still happen did: PERPETUITY, or None if unknown
    sell_off_ends_on: date | None = None
    negotiation_opens: date | None = None
    negotiation_closes: date | None = None
    first_refusal_ends_on: date | None = None  # until when a first negotiation or last refusal binds the rights
    runs_used_on: date | None = None
    contract_deadline: date | None = None  # the close that the agreement's own dates would give, where they differ
    missed_on: date | None = None  # the close of the latest window that passed with no notice
    questions: tuple[Question, ...] = ()
