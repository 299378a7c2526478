"""What the book reader returns: records and problems together."""

from dataclasses import dataclass, field
from datetime import date

from rights_assets.rules.records import Entry, Instrument, Licence, place
from rights_assets.rules.scope.vocabulary import Narrowed
from rights_assets.rules.terms import Record, Terms


class Problem(Record, frozen=True):
    """Something wrong in the book. Where it `blocks`, its licence is CONTEXT_INCOMPLETE until it is mended."""

    file: str
    cause: str
    sheet: str = ""
    row: int = 0
    column: str = ""
    licence_id: str = ""
    blocks: bool = False
    lost_row: Narrowed | None = None  # the scope of a tracker row that became no grant, and so is a doubt
    unread_column: bool = False  # of the tracker, where it might have changed any answer

    def __str__(self) -> str:
        return f"{place(self.file, self.sheet, self.row)}: {self.cause}"


class ProseInstrument(Record, frozen=True):
    """An instrument given only in words. The dates are those of its table row, where it has them."""

    licence_id: str
    text: str
    instrument_id: str = ""
    dated: date | None = None
    recorded_on: date | None = None
    supersedes: tuple[str, ...] = ()
    listed_in: str = ""  # the quarter of the extract that lists it
    file: str = ""
    sheet: str = ""
    row: int = 0
    title: str = ""  # these four narrow it to some of a deal's grants
    season: str = ""
    territory: str = ""
    media: str = ""
    document: str = ""  # the letter itself, by its path from the book's folder; it is read where `text` is blank
    recorded_by: str = ""


class Aside(Record, frozen=True):
    """A licence's notes and contact, kept apart from its facts so that no answer, prompt or export can hold them."""

    licence_id: str
    notes: str = ""
    contact: str = ""


class ExtractSection(Record, frozen=True):
    """One section of an extract, as it is written. `row` is the line of its heading."""

    licence_id: str
    heading: str
    text: str
    file: str
    row: int


class Review(Record, frozen=True):
    """A person's reading of a clause. It covers every licence with that clause where `licence_id` is blank."""

    licence_id: str
    clause: str
    terms: Terms
    reviewer: str
    reviewed_on: date
    note: str = ""
    file: str = ""
    sheet: str = ""
    row: int = 0
    withdrawn: bool = False  # the row takes back the review above it
    contract: str = ""  # the agreement's file as it was when it was reviewed
    covered: tuple[str, ...] = ()  # the deals that a shared review covered when it was made
    fault: str = ""  # why the row cannot be read; its terms then mean nothing


class BookFile(Record, frozen=True):
    """One file that the run read, by its path from the book's folder."""

    file: str
    sha256: str
    size: int


@dataclass
class Book:
    """The book as one quarter's run sees it: every table row, and that quarter's extracts."""

    licences: list[Licence] = field(default_factory=list)  # one for each grant
    instruments: list[Instrument] = field(default_factory=list)
    prose_instruments: list[ProseInstrument] = field(default_factory=list)
    activity: list[Entry] = field(default_factory=list)
    reviews: list[Review] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)
    extract_sections: list[ExtractSection] = field(default_factory=list)
    files: list[BookFile] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    rows_read: int = 0  # data rows and extract items seen, each of which became a record or a problem
    rows_refused: int = 0  # those that became only a problem
