"""What the platforms report, and what the watch makes of it. Every row says where in which file it stands."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum

from rights_assets.book.records import BookFile, Problem
from rights_assets.rules.terms import Record


class LineKind(StrEnum):
    """Only a PLAY is use of a title. The rest are kept so that every row is accounted for."""

    PLAY = "PLAY"
    RETURN = "RETURN"
    ADJUSTMENT = "ADJUSTMENT"
    ZERO = "ZERO"
    TOTAL = "TOTAL"
    REVERSED = "REVERSED"  # a play that returns or adjustments take back whole
    DUPLICATE = "DUPLICATE"  # another statement holds the same row
    REPLACED = "REPLACED"  # a corrected statement takes its place
    DISPUTED = "DISPUTED"  # another version of the statement shows no such play
    NOT_DUE = "NOT_DUE"  # its period ends after the snapshot
    UNREADABLE = "UNREADABLE"


class Outcome(StrEnum):
    COVERED = "COVERED"
    AFTER_TERM = "AFTER_TERM"
    BEFORE_START = "BEFORE_START"
    OUTSIDE_GRANT = "OUTSIDE_GRANT"  # outside the granted seasons, territory or media
    UNKNOWN_LICENSEE = "UNKNOWN_LICENSEE"
    STRADDLES_END = "STRADDLES_END"
    UNMATCHED = "UNMATCHED"  # no title fits, or a fact is in doubt: a person must look


class LogAgreement(StrEnum):
    REPORTED_AND_LOGGED = "REPORTED_AND_LOGGED"
    REPORTED_ONLY = "REPORTED_ONLY"
    LOGGED_NOT_REPORTED = "LOGGED_NOT_REPORTED"


class StatementLine(Record, frozen=True):
    """One row of a statement. `source` names its mapping in book.toml, and `remark` says why it is not a play."""

    file: str
    sheet: str
    row: int
    source: str
    platform: str = ""
    reported_id: str = ""  # the desk's licence id, where the statement quotes it
    title_id: str = ""  # the platform's own code
    title: str = ""
    territory: str = ""
    medium: str = ""
    period_start: date | None = None
    period_end: date | None = None
    quantity: Decimal | None = None
    amount: Decimal | None = None
    currency: str = ""
    kind: LineKind = LineKind.PLAY
    remark: str = ""
    season: str = ""
    episode: str = ""
    channel: str = ""


class MatchedLine(StatementLine, frozen=True):
    """A line and its one outcome. It is evidence of use after the term only as a PLAY that is AFTER_TERM."""

    outcome: Outcome = Outcome.UNMATCHED
    licence_id: str = ""  # blank where no single licence is concerned
    reason: str = ""
    suggestion: str = ""  # a near match for a person to confirm, in words


class Reconciled(Record, frozen=True):
    """One licence in one period: the platform's figures beside the desk's log. The two are never added up."""

    licence_id: str
    title: str
    licensee: str
    period_start: date
    period_end: date
    agreement: LogAgreement
    reported_rows: int
    reported_quantity: Decimal | None
    logged_entries: int


class MissingPeriod(Record, frozen=True):
    """A month or quarter for which a source has sent no statement."""

    source: str
    platform: str
    period_start: date
    period_end: date


class SavedMappings(Record, frozen=True):
    """The three tables of book.toml as JSON, so that every step of a run obeys the same ones."""

    mappings: str


@dataclass
class Statements:
    """Every statement and as-run log, as one run sees them."""

    mappings: list[SavedMappings] = field(default_factory=list)  # one, or none where the book has no statements
    lines: list[StatementLine] = field(default_factory=list)
    files: list[BookFile] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
