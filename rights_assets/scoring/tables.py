"""What the floors, the model arms and the scorer store."""

from datetime import date
from enum import StrEnum

from rights_assets.book.records import Problem
from rights_assets.rules.answers import Breach, Flag, Stage
from rights_assets.rules.terms import Anchor, Record
from rights_assets.store.table import Table


class Arm(StrEnum):
    """A way of answering the seven fields."""

    WATCH = "watch"
    B000 = "b000"
    B001 = "b001"
    B002 = "b002"
    B004 = "b004"
    FULL_PAGE = "full_page"
    FULL_PAGE_STATELESS = "full_page_stateless"


class SevenFields(Record, frozen=True):
    """One arm's answers for one licence. A model whose reply could not be used has None in all of them."""

    licence_id: str
    stage: Stage | None = None
    anchor: Anchor | None = None
    window_open: date | None = None
    window_close: date | None = None
    raise_flag: Flag | None = None
    exploitation_breach: Breach | None = None
    exploitation_gap_days: int | None = None


FIELDS = SevenFields.__struct_fields__[1:]


class FloorRow(SevenFields, frozen=True):
    """A floor's answers, then all that it remembers for the next quarter."""

    anchor_date: date | None = None
    expires_on: date | None = None
    amended: bool = False  # an earlier extract's instrument settled those dates, so they stand over the register
    renewed: bool = False
    flagged: bool = False


class PageReading(SevenFields, frozen=True):
    """A model's answers from a whole extract, or the `fault` that there are none."""

    rationale: str = ""
    fault: str = ""
    model: str = ""
    carried_state: str = ""  # the sentences that the prompt gave it
    reply: str = ""
    tokens_in: int | None = None
    tokens_out: int | None = None
    seconds: float | None = None


class Score(Record, frozen=True):
    arm: Arm
    metric: str
    hits: int
    total: int
    grader_version: int


class Miss(Record, frozen=True):
    """`answered` is None where the arm gave no answer at all, and blank where its answer was "none"."""

    arm: Arm
    licence_id: str
    field: str
    expected: str
    answered: str | None


class Conditions(Record, frozen=True):
    """What must agree before two runs of an arm are compared."""

    arm: Arm
    corpus: str  # a digest of the files that the quarter read, and of its key
    cadence: str
    stateful: bool
    grader_version: int
    model: str = ""


class RationaleGrade(Record, frozen=True):
    """`faults` is blank where the rationale passed the gate. `rubric` is the judge's median mark, where one was set."""

    arm: Arm
    licence_id: str
    faults: str
    judge: str = ""
    rubric: int | None = None


FLOORS = {
    Arm.B000: Table("floor_b000", FloorRow, "a licence's answers by a countdown to expiry, with no memory"),
    Arm.B001: Table("floor_b001", FloorRow, "a licence's answers by a countdown to expiry, with memory"),
    Arm.B002: Table("floor_b002", FloorRow, "a licence's answers by keywords, figures, definitions and the log"),
    Arm.B004: Table("floor_b004", FloorRow, "a licence's answers by keywords, figures and the log, but no definition"),
}
PAGE_READINGS = {
    Arm.FULL_PAGE: Table("full_page_readings", PageReading, "a model's answers from an extract and its carried state"),
    Arm.FULL_PAGE_STATELESS: Table("full_page_stateless", PageReading, "a model's answers from an extract alone"),
}
SCORES = Table("scores", Score, "an arm and a metric, against the book's gold.jsonl")
MISSES = Table("score_misses", Miss, "a cell in which an arm differs from the key")
CONDITIONS = Table("score_conditions", Conditions, "an arm, with what must agree before two of its runs are compared")
RATIONALE_GRADES = Table("rationale_grades", RationaleGrade, "a rationale, with its faults and any rubric mark")
KEY_PROBLEMS = Table("key_problems", Problem, "a line of gold.jsonl that could not be used, with the cause")
