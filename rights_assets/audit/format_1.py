"""Format 1 of a quarter's pack. These records never change: what needs a new field needs a new format.

They stand apart from the rules' own records, which may grow. The enumerations that have not grown are shared,
and a test pins them.
"""

import datetime
from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from rights_assets.audit.envelope import Hex32, Wire
from rights_assets.rules.answers import Breach, Case, EvidenceSource, Flag, LicenceState, Stage
from rights_assets.rules.records import DateField, Kind
from rights_assets.rules.terms import Anchor, Reader, Unit

FORMAT = "rights-watch-quarter/1"
RULES = 1

_MOST = 999_999_999
Count = Annotated[int, Meta(ge=0, le=_MOST)]
QuarterLabel = Annotated[str, Meta(pattern=r"\A(19|20|21)[0-9]{2}-Q[1-4]\Z")]


class RenewalType(StrEnum):
    OPTION = "OPTION"
    AUTO_RENEWAL = "AUTO_RENEWAL"
    MUTUAL = "MUTUAL"
    NONE = "NONE"


class Outlook(StrEnum):
    RENEWABLE = "RENEWABLE"
    NO_RENEWAL = "NO_RENEWAL"
    LAPSED = "LAPSED"
    REFUSED = "REFUSED"
    TERMINATED = "TERMINATED"
    PERPETUAL = "PERPETUAL"
    UNKNOWN = "UNKNOWN"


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


class Policy(Wire, frozen=True):
    lead_days: Count
    last_day_licensed: bool
    holidays: tuple[date, ...]


class ReaderVersion(Wire, frozen=True):
    name: str
    version: str


class Run(Wire, frozen=True):
    quarter: QuarterLabel
    rules: Count
    readers: tuple[ReaderVersion, ...]
    policy: Policy
    previous: Hex32 | None


class Input(Wire, frozen=True):
    file: str
    sha256: Hex32


class Step(Wire, frozen=True):
    amount: Annotated[int, Meta(ge=-_MOST, le=_MOST)]
    unit: Unit


class Edge(Wire, frozen=True):
    fixed: date | None
    steps: tuple[Step, ...]


class Terms(Wire, frozen=True):
    renewal_type: RenewalType
    anchor: Anchor
    opens: Edge | None
    closes: Edge | None
    renewal_months: Count | None
    renewals: Count | None

    def __post_init__(self) -> None:
        edges = [edge for edge in (self.opens, self.closes) if edge]
        if self.renewal_type not in (RenewalType.MUTUAL, RenewalType.NONE):
            if self.closes is None:
                raise ValueError(f"{self.renewal_type} needs a closing edge")
        elif edges or self.anchor is not Anchor.EXPIRATION:
            raise ValueError(f"{self.renewal_type} has no edges, and its anchor is EXPIRATION")
        if self.anchor is Anchor.UNDETERMINED:
            raise ValueError("terms need an anchor")
        if self.anchor is Anchor.FIXED_DATE and not all(edge.fixed for edge in edges):
            raise ValueError("under FIXED_DATE each edge needs a fixed date")


class Quote(Wire, frozen=True):
    fact: str
    start: Count
    end: Count


class Clause(Wire, frozen=True):
    text: str
    terms: Terms | None
    quotes: tuple[Quote, ...]
    read_by: Reader


class Register(Wire, frozen=True):
    title: str
    licensee: str
    territory: str
    media: str
    abstracted_on: date | None
    delivery_date: date | None
    commencement_date: date | None
    mg_deadline: date | None
    expiration_date: date | None
    sell_off_until: date | None
    feed_complete: bool
    source: str


class Instrument(Wire, frozen=True):
    id: str
    kind: Kind
    dated: date
    recorded_on: date
    field: DateField | None
    new_date: date | None
    supersedes: tuple[str, ...]
    source: str


class Entry(Wire, frozen=True):
    date: datetime.date
    listed_in: QuarterLabel | None
    reported_through: datetime.date | None
    source: str


class State(Wire, frozen=True):
    stage: Stage
    window_open: date | None
    window_close: date | None
    breach_case: Case | None
    term: Count
    absorbed: Count
    registered_expiry: date | None
    flagged_terms: tuple[Count, ...]
    instrument_days: tuple[date, ...]


class Answer(Wire, frozen=True):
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
    exploitation_gap_days: Count | None
    breach_case: Case | None
    first_evidence_on: date | None
    last_evidence_on: date | None
    evidence_source: EvidenceSource | None
    alerts: tuple[Alert, ...]


class Licence(Wire, frozen=True):
    id: str
    register: Register
    clause: Count  # its position in the pack's clauses
    instruments: tuple[Instrument, ...]
    entries: tuple[Entry, ...]
    faulty: bool
    in_book: bool
    opening: State | None
    answer: Answer
    retired: bool
    closing: State
    rationale: str  # signed and never recomputed, so that rewording breaks no pack


class Pack(Wire, frozen=True):
    run: Run
    inputs: tuple[Input, ...]
    clauses: tuple[Clause, ...]
    licences: tuple[Licence, ...]
