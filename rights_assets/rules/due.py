"""What is due: one thing to do for each deal, kind and day."""

from datetime import date
from enum import StrEnum

from rights_assets.rules.answers import Whose
from rights_assets.rules.terms import Record


class DueKind(StrEnum):
    RENEW = "RENEW"
    STOP = "STOP"
    NEGOTIATE = "NEGOTIATE"
    CHECK = "CHECK"
    TERM_ENDS = "TERM_ENDS"


class Due(Record, frozen=True):
    """The first ten fields are the public columns."""

    due_on: date
    days_left: int
    kind: DueKind
    whose: Whose | None
    deal_id: str
    titles: str
    counterparty: str
    owner: str
    opens_on: date | None
    note: str
    missed: bool  # it passed after the last quarter's end, and nobody acted
    licence_ids: tuple[str, ...]
