"""What the desk has on file about a licence. Every record says where in the book it stands."""

import datetime
from datetime import date
from decimal import Decimal
from enum import StrEnum

from rights_assets.rules.terms import Record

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


class Licence(Record, frozen=True):
    """One row of the register. A date of None is unknown; an expiration of PERPETUITY is no end."""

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


class Instrument(Record, frozen=True):
    """Something filed against a licence. `dated` is the day it was made or served, `recorded_on` the day it was filed.

    An AMENDMENT or CERTIFICATE has a `field` and a `new_date`; a TERMINATION has a `new_date`.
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


class Policy(Record, frozen=True):
    """The book's settings that the rules obey."""

    lead_days: int = 180
    last_day_licensed: bool = False
    holidays: frozenset[date] = frozenset()


def place(file: str, sheet: str = "", row: int = 0) -> str:
    """Where a record stands, as `tracker.csv:7` or `tracker.xlsx[EMEA]:7`."""
    return file + (f"[{sheet}]" if sheet else "") + (f":{row}" if row else "")
