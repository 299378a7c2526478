"""What the readers return for an instrument or a contract. A clause's `Reading` is in `rules.terms`."""

from datetime import date
from enum import StrEnum

from rights_assets.rules.records import ContractDates, DateField, Kind
from rights_assets.rules.terms import Deadline, Quote, Record, RenewalType


class Effect(Record, frozen=True):
    """One thing that an instrument does. An amendment that moves two dates has two."""

    kind: Kind
    field: DateField | None = None
    new_date: date | None = None


class InstrumentReading(Record, frozen=True):
    """What an instrument's prose does, or the `reason` that it is referred. Harmless prose has one MEMO effect."""

    effects: tuple[Effect, ...] = ()
    dated: date | None = None
    recorded_on: date | None = None
    instrument_id: str = ""
    supersedes: tuple[str, ...] = ()
    quotes: tuple[Quote, ...] = ()
    reason: str = ""
    confirms_renewal: bool = False  # a referred memo that says no more than that the licence has been renewed
    reason_code: str = ""


class Verdict(StrEnum):
    RELEVANT = "relevant"
    NOT_RELEVANT = "not relevant"
    UNCERTAIN = "uncertain"


class Legibility(StrEnum):
    READABLE = "readable"
    DEGRADED = "degraded"
    UNREADABLE = "unreadable"


class Doubt(StrEnum):
    """The `reason_code` of a contract that is referred for something beyond the words of its clause."""

    FILE = "contract_file"  # it could not be read, or not whole
    ILLEGIBLE = "contract_illegible"
    MARKED = "contract_marked"
    NO_TERM = "contract_no_term"
    OTHER_PASSAGE = "contract_other_passage"  # one that may amend the clause, or renew the licence


class ClauseNumber(Record, frozen=True):
    """A numbered clause, and the offset in a passage from which it applies."""

    offset: int
    number: str


class Passage(Record, frozen=True):
    """A candidate passage of a contract. `start` is its offset in the contract's `clause`, where it was selected."""

    page: int
    text: str
    verdict: Verdict
    why: str = ""
    start: int | None = None
    turns: tuple[int, ...] = ()  # the offsets in `text` at which each later page begins
    numbers: tuple[ClauseNumber, ...] = ()
    may_change_window: bool = False


class Page(Record, frozen=True):
    number: int
    legibility: Legibility
    ocr: bool = False


class Contract(Record, frozen=True):
    """One agreement: the `clause` made of its selected passages, and any `reason` that a person must read it."""

    contract_file: str
    sha256: str = ""
    clause: str = ""
    reason: str = ""
    passages: tuple[Passage, ...] = ()
    pages: tuple[Page, ...] = ()
    term_found: bool = False
    reader: str = ""  # the version of the reader that selected the passages
    paged: bool = True  # False where the file stores no page breaks, so that it is cited by clause number
    reason_code: str = ""
    possible_deadlines: tuple[Deadline, ...] = ()  # those that its uncertain passages point to
    earlier_wordings: tuple[str, ...] = ()  # reviewed clauses that an earlier release selected from this same text
    implies: RenewalType | None = None  # ROLLING or NONE, where the whole agreement shows what its clause does not say


class ContractPassage(Record, frozen=True):
    """A stretch of an agreement's whole text. In order of `position`, a file's passages hold every word of it."""

    contract_file: str
    position: int
    page: int | None  # on which it starts; None where the file stores no page breaks
    section: str  # the number of its clause, as "4.2" or "Schedule 1, 3(b)"; blank where there is none
    heading: str  # the headings that it stands under
    text: str


class Named(Record, frozen=True):
    """A party or a title, as the agreement prints it. `role` is what it calls a party, such as "Licensee"."""

    name: str
    role: str
    page: int | None


class Agreement(Record, frozen=True):
    """Everything that is read from one file."""

    contract: Contract
    passages: tuple[ContractPassage, ...] = ()
    dates: ContractDates = ContractDates("")
    parties: tuple[Named, ...] = ()
    title: Named | None = None
