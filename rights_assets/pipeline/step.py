"""A step: one function, with the tables and files that it reads and the tables that it writes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Any

from rights_assets.errors import Unusable
from rights_assets.pipeline.desk import Desk
from rights_assets.rules.quarter import Day, Period, Quarter
from rights_assets.store.staging import Staging
from rights_assets.store.table import Table

if TYPE_CHECKING:
    from rights_assets.reading.model.client import ModelClient


class Source(StrEnum):
    """A kind of file in the book."""

    SETTINGS = "settings"
    TRACKER = "tracker"
    INSTRUMENTS = "instruments"
    ACTIVITY = "activity"
    REVIEWS = "reviews"
    EXTRACTS = "extracts"
    CONTRACTS = "contracts"
    STATEMENTS = "statements"
    KEY = "gold"


@dataclass(frozen=True)
class Check:
    name: str
    passed: bool
    found: dict[str, str | int]


@dataclass
class Work:
    """What a step is given, and what it reports besides its tables."""

    desk: Desk
    staging: Staging
    book_digest: str  # of the book's files as they were when the run began
    checks: list[Check] = field(default_factory=list)
    notes: dict[str, str | int] = field(default_factory=dict)  # Dagster shows them beside the step's first table
    reused: bool = False  # its tables were copied from an earlier run

    @property
    def period(self) -> Period:
        return self.staging.period

    @property
    def quarter(self) -> Quarter:
        """The period's own quarter, or the one in which its day falls."""
        return self.staging.quarter

    def progress(self, doing: str) -> Callable[[int, int], None]:
        return partial(self.desk.progress, f"Working out {self.period}: {doing}")

    def model(self) -> "ModelClient | None":
        if self.desk.model is None:
            return None
        from rights_assets.reading.model.client import ModelClient

        return ModelClient(self.desk.model, self.staging.cache("model"))

    def check(self, name: str, passed: bool, **found: str | int) -> None:
        """Report a check that is worth a warning, and does not stop the run."""
        self.checks.append(Check(name, passed, found))

    def require_equal_rows(self, name: str, rows_in: int, rows_out: int) -> None:
        """Report a check that stops the run: a period that has lost a row must never be stored."""
        self.check(name, rows_in == rows_out, rows_in=rows_in, rows_out=rows_out)
        if rows_in != rows_out:
            raise Unusable(f"{name} failed for {self.period}: {rows_in} rows in, {rows_out} out. This is our fault.")


@dataclass(frozen=True)
class Step:
    compute: Callable[[Work], None]
    writes: Sequence[Table[Any]]
    reads: Sequence[Table[Any]]
    remembers: Sequence[Table[Any]]
    sources: Sequence[Source]
    checks: Mapping[str, str]
    only: type[Quarter] | type[Day] | None
    reusable: bool | Callable[[Work], bool]

    @property
    def name(self) -> str:
        return self.compute.__name__


def step(
    *,
    writes: Sequence[Table[Any]],
    reads: Sequence[Table[Any]] = (),
    remembers: Sequence[Table[Any]] = (),
    sources: Sequence[Source] = (),
    checks: Mapping[str, str] | None = None,
    only: type[Quarter] | type[Day] | None = None,
    reusable: bool | Callable[[Work], bool] = False,
) -> Callable[[Callable[[Work], None]], Step]:
    """Declare a step. The order of a run and Dagster's lineage both follow from these declarations.

    writes:    every table that it writes, its main one first.
    reads:     the tables of its own period that it may read. Reading any other is an error.
    remembers: the tables that it reads from an earlier period.
    sources:   the book's files that it opens.
    checks:    the name and meaning of each check that it reports.
    only:      Quarter or Day, for a step that does not run for both.
    reusable:  the same tables and files give the same result in any period, so an earlier result may be copied.
    """
    return lambda compute: Step(compute, writes, reads, remembers, sources, checks or {}, only, reusable)
