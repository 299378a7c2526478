"""The rows that every view for people is made of, and the SQL that gives them."""

from datetime import date
from decimal import Decimal
from enum import StrEnum

from rights_assets.rules.answers import Case, Stage
from rights_assets.rules.terms import Record
from rights_assets.store.rows import WatchRow


class Need(StrEnum):
    """Why a licence waits for a person. Where there are several causes, this is the one to settle first."""

    FAULT = "FAULT"
    CLAUSE = "CLAUSE"
    CONFLICT = "CONFLICT"
    DATE = "DATE"
    MODEL = "MODEL"
    ABSENT = "ABSENT"


class Line(WatchRow, frozen=True):
    """A licence's answers, with what the views need from its carried state and from the quarter before."""

    sell_off_until: date | None = None
    term: int = 0  # how many times it has renewed
    previous_stage: Stage | None = None  # None where the licence is new to the watch
    previous_close: date | None = None
    previous_case: Case | None = None
    previous_term: int = 0
    need: Need | None = None
    due: date | None = None  # the date that its listing is about

    @property
    def days_left(self) -> int | None:
        return (self.due - self.snapshot).days if self.due else None


class Money(Record, frozen=True):
    currency: str
    amount: Decimal


class Tally(Record, frozen=True):
    """How many licences, and their value in each currency. Currencies are never added together."""

    count: int = 0
    values: tuple[Money, ...] = ()


class Filter(Record, frozen=True):
    """What a person has narrowed a view to. A blank field narrows nothing."""

    search: str = ""
    owner: str = ""
    territory: str = ""
    stage: str = ""

    def as_sql(self) -> tuple[str, list[str]]:
        """A condition and its parameters. Every word of the search must occur, whatever its case and accents."""
        words = self.search.split()
        exact = {"owner": self.owner, "territory": self.territory, "stage": self.stage}
        chosen = {column: value for column, value in exact.items() if value}
        tests = [f"contains({_SEARCHED}, lower(strip_accents(?)))"] * len(words) + [f"{name} = ?" for name in chosen]
        return " AND ".join(tests) or "true", [*words, *chosen.values()]


EVERYTHING = Filter()

_SEARCHED = "lower(strip_accents(concat_ws(' ', licence_id, title, licensee, territory, media, owner)))"

# A missing date and a conflict differ only in the words of `reason`; a test holds these to the rules' own.
LINES = """
    SELECT now.*, state.facts.licence.sell_off_until, state.memory.term,
           before.memory.stage AS previous_stage, before.memory.window_close AS previous_close,
           before.memory.breach_case AS previous_case, coalesce(before.memory.term, 0) AS previous_term,
           before.facts.in_book AND NOT state.facts.in_book AS newly_missing,
           CASE
               WHEN state.facts.faults <> '[]' THEN 'FAULT'
               WHEN now.stage = 'CONTEXT_INCOMPLETE' THEN CASE
                   WHEN now.renewal_type IS NULL THEN 'CLAUSE'
                   WHEN contains(now.reason, 'which is not on file') THEN 'DATE'
                   ELSE 'CONFLICT'
               END
               WHEN now.read_by = 'model' THEN 'MODEL'
               WHEN contains(now.alerts, 'NEXT_TERM_UNKNOWN') THEN 'DATE'
               WHEN now.term_ends_on IS NULL AND now.outlook <> 'PERPETUAL' THEN 'DATE'
               WHEN contains(now.alerts, 'MISSING_FROM_BOOK') THEN 'ABSENT'
           END AS need
    FROM watchlist AS now
    JOIN carried_state AS state USING (licence_id)
    LEFT JOIN previous_state AS before USING (licence_id)
"""
