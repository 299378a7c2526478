"""What the desk has on file about a licence. Every record says where in the book it stands."""

import datetime
from datetime import date
from decimal import Decimal
from enum import StrEnum

from msgspec.structs import force_setattr

from rights_assets.rules.terms import Record, Step

PERPETUITY = date.max


class DateField(StrEnum):
    """The register's four dates, by their column names."""

    DELIVERY = "delivery_date"
    COMMENCEMENT = "commencement_date"
    MG_DEADLINE = "mg_deadline"
    EXPIRATION = "expiration_date"


class Kind(StrEnum):
    AMENDMENT = "AMENDMENT"
    CERTIFICATE = "CERTIFICATE"
    RENEWAL_NOTICE = "RENEWAL_NOTICE"
    NON_RENEWAL_NOTICE = "NON_RENEWAL_NOTICE"
    TERMINATION = "TERMINATION"
    CASE_CLOSED = "CASE_CLOSED"
    RETIRED = "RETIRED"
    MEMO = "MEMO"
    UNREAD = "UNREAD"  # prose that may move a date or serve a notice, and that no reader could settle


class Direction(StrEnum):
    OUT = "OUT"  # we license it to them
    IN = "IN"  # we acquired it


class Status(StrEnum):
    EXECUTED = "EXECUTED"
    OFFER = "OFFER"
    TERMINATED = "TERMINATED"
    DEAD = "DEAD"


class Length(Record, frozen=True):
    """One of the four dates, written as a time from another: "5 years from delivery", or with no steps "On delivery".

    A length that gives the expiration date counts its first day, so five years from 15 March end on 14 March.
    """

    gives: DateField
    counted_from: DateField
    steps: tuple[Step, ...] = ()


class Licence(Record, frozen=True):
    """One grant: a row of the tracker. A date of None is unknown; an expiration of PERPETUITY is no end.

    `licensee` is the other party, whichever the direction. The words for its scope are kept as they were typed.
    """

    licence_id: str
    title: str = ""
    licensee: str = ""
    territory: str = ""
    media: str = ""
    value: Decimal | None = None
    currency: str = ""
    owner: str = ""
    abstracted_on: date | None = None
    delivery_date: date | None = None
    commencement_date: date | None = None
    mg_deadline: date | None = None
    expiration_date: date | None = None
    sell_off_until: date | None = None
    feed_complete: bool = False
    clause: str = ""
    contract_file: str = ""
    file: str = ""
    sheet: str = ""
    row: int = 0
    deal_id: str = ""
    direction: Direction = Direction.OUT
    status: Status = Status.EXECUTED
    season: str = ""
    language: str = ""
    exclusive: bool | None = None
    runs: int | None = None
    holdback: str = ""
    lengths: tuple[Length, ...] = ()  # a typed date outranks the length that gives it
    sell_off_length: Step | None = None  # from the end of the term
    ends_with_last_run: bool = False  # "4 years or last run, whichever is earlier"

    def __post_init__(self) -> None:
        if not self.deal_id:
            force_setattr(self, "deal_id", self.licence_id)  # a deal of one row


class Instrument(Record, frozen=True):
    """Something filed against a licence. `dated` is the day it was made or served, `recorded_on` the day it was filed.

    An AMENDMENT or CERTIFICATE has a `field` and a `new_date`; a TERMINATION has a `new_date`. Its `licence_id`
    names a grant or a whole deal, which `title`, `season`, `territory` and `media` may narrow.
    """

    licence_id: str
    kind: Kind
    dated: date
    recorded_on: date
    instrument_id: str = ""
    field: DateField | None = None
    new_date: date | None = None
    supersedes: tuple[str, ...] = ()
    text: str = ""
    reason: str = ""  # why it is UNREAD
    listed_in: str = ""  # the quarter of the extract that lists it; no later extract will
    file: str = ""
    sheet: str = ""
    row: int = 0
    confirms_renewal: bool = False  # UNREAD only for want of the notice that it speaks of
    title: str = ""
    season: str = ""
    territory: str = ""
    media: str = ""
    document: str = ""  # the letter itself, by its path from the book's folder
    recorded_by: str = ""
    is_trace: bool = False  # a memo that is only what is left of a withdrawal, and not a person's note


class Entry(Record, frozen=True):
    """One delivery, telecast or stream, from the desk's log or, where `reported_through` is set, from a statement."""

    licence_id: str
    date: datetime.date
    description: str = ""
    file: str = ""
    sheet: str = ""
    row: int = 0
    listed_in: str = ""  # the quarter of the extract that lists it
    reported_through: datetime.date | None = None  # the last day of the platform's period; `date` is its first
    title: str = ""  # these four narrow it, as they do an instrument
    season: str = ""
    territory: str = ""
    media: str = ""
    channel: str = ""
    episode: str = ""
    outside_sell_off: bool = False  # not a disc, under a grant whose sell-off is for its discs


class TerritoryGroup(Record, frozen=True):
    """A name that the book gives to some countries or media, or to other groups of them."""

    name: str
    members: tuple[str, ...]


class ContractDates(Record, frozen=True):
    """The term as an agreement prints it or plainly implies it, with the words and their page."""

    contract_file: str
    commencement_date: date | None = None
    expiration_date: date | None = None
    page: int | None = None
    quote: str = ""
    section: str = ""  # the clause's number


class Policy(Record, frozen=True):
    """The book's settings that the rules obey."""

    lead_days: int = 180
    last_day_licensed: bool = False
    holidays: frozenset[date] = frozenset()
    blank_clause_is_no_renewal: bool = False
    territories: tuple[TerritoryGroup, ...] = ()
    media: tuple[TerritoryGroup, ...] = ()
    day_first: bool | None = None  # how to read 03/04/2027 within a holdback's words


def place(file: str, sheet: str = "", row: int = 0) -> str:
    """Where a record stands, as `tracker.csv:7` or `tracker.xlsx[EMEA]:7`."""
    return file + (f"[{sheet}]" if sheet else "") + (f":{row}" if row else "")
