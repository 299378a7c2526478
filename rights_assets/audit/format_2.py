"""Format 2 of a quarter's pack: format 1, with what version 2 of the rules rests on. These records never change."""

from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from rights_assets.audit import format_1
from rights_assets.audit.envelope import Wire
from rights_assets.audit.format_1 import Count, Step
from rights_assets.rules.answers import Outlook, Whose
from rights_assets.rules.records import DateField, Direction, Status
from rights_assets.rules.terms import Anchor, Party, RenewalType

FORMAT = "rights-watch-quarter/2"
RULES = 2


class Alert(StrEnum):
    """Not those that compare the book with an agreement or an earlier run, neither of which a pack holds."""

    BREACH_FOUND = "BREACH_FOUND"
    CORRECTED = "CORRECTED"
    INVALID_NOTICE = "INVALID_NOTICE"
    LAST_CHANCE = "LAST_CHANCE"
    MISSING_FROM_BOOK = "MISSING_FROM_BOOK"
    NEXT_TERM_UNKNOWN = "NEXT_TERM_UNKNOWN"
    RUNS_USED = "RUNS_USED"
    TERM_ENDING = "TERM_ENDING"
    USE_AFTER_EXPIRY = "USE_AFTER_EXPIRY"
    WINDOW_MOVED = "WINDOW_MOVED"


class DayOfYear(Wire, frozen=True):
    month: Annotated[int, Meta(ge=1, le=12)]
    day: Annotated[int, Meta(ge=1, le=31)]

    def __post_init__(self) -> None:
        date(2000, self.month, self.day)  # a leap year, so that only a day that never comes is refused


class Edge(format_1.Edge, frozen=True):
    day_of_year: DayOfYear | None


class Deadline(Wire, frozen=True):
    anchor: Anchor
    edge: Edge


class Negotiation(Wire, frozen=True):
    opens: Edge | None
    closes: Edge | None
    months_after_term: Count


class Terms(format_1.Terms, frozen=True):
    renewal_type: RenewalType  # type: ignore[assignment]
    opens: Edge | None
    closes: Edge | None
    party: Party | None
    party_name: str
    implied: bool
    conditional: bool
    notice_to_month_end: bool
    last_run: Count | None
    negotiation: Negotiation | None


class Clause(format_1.Clause, frozen=True):
    terms: Terms | None
    possible_deadlines: tuple[Deadline, ...]


class Length(Wire, frozen=True):
    gives: DateField
    counted_from: DateField
    steps: tuple[Step, ...]


class Register(format_1.Register, frozen=True):
    deal_id: str
    direction: Direction
    status: Status
    season: str
    language: str
    exclusive: bool | None
    runs: Count | None
    ends_with_last_run: bool
    lengths: tuple[Length, ...]
    sell_off_length: Step | None


class Entry(format_1.Entry, frozen=True):
    delivery: bool
    season: str
    episode: str
    outside_sell_off: bool


class Answer(format_1.Answer, frozen=True):
    outlook: Outlook  # type: ignore[assignment]
    alerts: tuple[Alert, ...]  # type: ignore[assignment]
    act_by: date | None
    whose: Whose | None


class Licence(format_1.Licence, frozen=True):
    register: Register
    entries: tuple[Entry, ...]
    answer: Answer
    end_before_renewal: date | None
    formerly: str


class Pack(format_1.Pack, frozen=True):
    clauses: tuple[Clause, ...]
    licences: tuple[Licence, ...]
