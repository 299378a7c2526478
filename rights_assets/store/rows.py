"""The records that exist only as rows of the store."""

from datetime import date
from decimal import Decimal

from rights_assets.reading.model.records import Prompt
from rights_assets.reading.records import InstrumentReading
from rights_assets.rules.answers import Breach, Case, EvidenceSource, Flag, LicenceState, Outlook, Stage, Whose
from rights_assets.rules.records import Direction, Status
from rights_assets.rules.terms import Anchor, Reader, Reading, Record, RenewalType


class CorpusRecord(Record, frozen=True):
    kind: str
    licence_id: str
    file: str
    sheet: str
    row: int
    hash: str


class Section(Record, frozen=True):
    licence_id: str
    section: str
    records: int
    text: str  # blank for the sections that are rows and not prose


class ClauseRead(Record, frozen=True):
    passage: str
    reading: Reading
    grammar: str  # the fingerprint of the grammar that read it


class InstrumentRead(Record, frozen=True):
    passage: str
    reading: InstrumentReading


class SelectedPrompt(Record, frozen=True):
    passage: str
    prompt: Prompt


class ModelRead(Record, frozen=True):
    passage: str
    model: str
    reply: str
    tokens_in: int | None
    tokens_out: int | None
    seconds: float | None
    cross_check: bool
    reading: Reading


class WatchRow(Record, frozen=True):
    """The public columns, after `quarter`. `alerts` holds their names, joined by `;`."""

    snapshot: date
    licence_id: str
    title: str
    licensee: str
    territory: str
    media: str
    value: Decimal | None
    currency: str
    owner: str
    stage: Stage
    anchor: Anchor
    window_open: date | None
    window_close: date | None
    raise_flag: Flag
    exploitation_breach: Breach
    exploitation_gap_days: int | None
    rationale: str
    renewal_type: RenewalType | None
    anchor_date: date | None
    term_ends_on: date | None
    licence_state: LicenceState
    breach_case: Case | None
    first_evidence_on: date | None
    last_evidence_on: date | None
    alerts: str
    reason: str
    read_by: Reader
    outlook: Outlook
    evidence_source: EvidenceSource | None
    deal_id: str = ""
    direction: Direction = Direction.OUT
    status: Status = Status.EXECUTED
    season: str = ""
    language: str = ""
    exclusive: bool | None = None
    act_by: date | None = None
    whose: Whose | None = None
