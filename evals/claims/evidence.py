"""The evidence behind one accuracy claim. What is not known is left out, and the check that needs it is skipped."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from rights_assets.audit.envelope import Wire


class Score(Wire, frozen=True):
    right: int
    of: int

    def __post_init__(self) -> None:
        if not 0 <= self.right <= self.of or not self.of:
            raise ValueError(f"{self.right} of {self.of} is not a score")

    def __str__(self) -> str:
        return f"{self.right}/{self.of} ({self.share:.0%})"

    @property
    def share(self) -> float:
        return self.right / self.of


class Forecast(Wire, frozen=True):
    """How sure the system said it was, and whether it proved right."""

    percent: Annotated[int, Meta(ge=0, le=100)]
    right: bool


class Row(Wire, frozen=True):
    label: str = ""
    dated: date | None = None
    groups: dict[str, str] = {}  # noqa: RUF012 - by kind, such as clause form or contract
    features: dict[str, str] = {}  # noqa: RUF012 - what the system could see, and should not be able to answer from
    forecast: Forecast | None = None


class Evidence(Wire, frozen=True):
    claim: str
    score: Score  # the figure that is claimed, on the test rows
    test: tuple[Row, ...] = ()
    tuning: tuple[Row, ...] = ()
    tuned_score: Score | None = None  # the same measure, on the tuning rows
    tries: int | None = None  # how many versions were scored on the test rows; None where nobody counted
