"""What is planted in a title. The extracts and the key are both made from this, and neither from the other."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField, Entry, Instrument
from rights_assets.rules.terms import Anchor, Unit

QUARTERS = Quarter(2026, 1).through(Quarter(2026, 3))
FIELD_OF = {
    Anchor.EXPIRATION: DateField.EXPIRATION,
    Anchor.COMMENCEMENT: DateField.COMMENCEMENT,
    Anchor.DELIVERY: DateField.DELIVERY,
    Anchor.MG_DEADLINE: DateField.MG_DEADLINE,
}


class Bucket(StrEnum):
    OPENS_IN_HORIZON = "opens_in_horizon"
    REVERTED_BREACH = "reverted_breach"
    ANCHOR_AMENDED = "anchor_amended"
    RENEWED = "renewed"
    CONTEXT_INCOMPLETE = "context_incomplete"
    COMFORTABLE_PENDING = "comfortable_pending"


@dataclass(frozen=True)
class Clause:
    """`opens` and `closes` count units from the anchor: back where negative."""

    form: str
    anchor: Anchor
    unit: Unit
    opens: int
    closes: int
    renewal_years: int | None
    defined_term: str
    text: str


@dataclass
class Title:
    licence_id: str
    bucket: Bucket
    clause: Clause
    register: dict[DateField, date | None]
    abstracted_on: date
    feed_complete: bool
    instruments: list[Instrument] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    instructions: dict[Quarter, str] = field(default_factory=dict)  # notes that try to give the reader orders

    def filed_in(self, quarter: Quarter) -> list[Instrument]:
        filed = (each for each in self.instruments if each.listed_in == quarter.label)
        return sorted(filed, key=lambda each: each.dated)

    def logged_in(self, quarter: Quarter) -> list[Entry]:
        return sorted((each for each in self.entries if each.listed_in == quarter.label), key=lambda each: each.date)
