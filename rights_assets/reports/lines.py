"""The rows that every list for people is made of, and the SQL that gives them."""

from datetime import date
from decimal import Decimal

from rights_assets.rules.answers import Case, Need, Question, Stage
from rights_assets.rules.due import DueKind
from rights_assets.rules.terms import Record
from rights_assets.store.rows import WatchRow

_TITLES_NAMED = 4


class Line(WatchRow, frozen=True):
    """A grant's answers, with what the lists need from its carried state and from the run that it is compared with.

    Where a list would say the same of several grants of one deal, the first stands for them all, with their value.
    """

    commences_on: date | None = None
    sell_off_until: date | None = None
    implied: bool = False  # the clause states no time for the notice
    questions: tuple[Question, ...] = ()
    settle_by: date | None = None  # `act_by`, or the deadline by the contract's own dates if that is sooner
    term: int = 0  # how many times it has renewed

    previous_stage: Stage | None = None  # None where the grant is new to the watch
    previous_close: date | None = None
    previous_end: date | None = None
    previous_case: Case | None = None
    previous_term: int = 0
    newly_missing: bool = False

    due: date | None = None  # the date that its list is about
    due_kind: DueKind | None = None
    due_key: str = ""  # the same for one thing to do, wherever its date moves
    opens_on: date | None = None
    note: str = ""  # what its list has to add
    grants: int = 1
    all_titles: tuple[str, ...] = ()
    all_territories: tuple[str, ...] = ()
    all_media: tuple[str, ...] = ()

    @property
    def days_left(self) -> int | None:
        return (self.due - self.snapshot).days if self.due else None

    @property
    def need(self) -> Need | None:
        """The cause to settle first."""
        return min((question.need for question in self.questions), key=list(Need).index, default=None)

    @property
    def titles(self) -> str:
        return _some(self.all_titles) or self.title

    @property
    def territories(self) -> str:
        return _some(self.all_territories) or self.territory

    @property
    def media_listed(self) -> str:
        return _some(self.all_media) or self.media


def _some(names: tuple[str, ...]) -> str:
    names = tuple(filter(None, names))
    if len(names) <= _TITLES_NAMED + 1:
        return "; ".join(names)
    return f"{'; '.join(names[:_TITLES_NAMED])} and {len(names) - _TITLES_NAMED:,} more"


class Money(Record, frozen=True):
    currency: str
    amount: Decimal


class Tally(Record, frozen=True):
    """How many rows a list has, and their value in each currency. Currencies are never added together."""

    count: int = 0
    values: tuple[Money, ...] = ()


# `folded` is for searching. It also folds the letters that have no accent to strip, and a word processor's punctuation.
# `in_natural_order` pads every number, so that L2 sorts before L10.
MACROS = r"""
    CREATE MACRO folded(words) AS replace(replace(replace(
        translate(strip_accents(lower(words)), $$øłđðħı‘’ʼ“”–—‑$$, $$olddhi'''""---$$),
        'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
    CREATE MACRO as_stored(names) AS to_json(list_sort(list_distinct(names)))::VARCHAR;
    CREATE MACRO in_natural_order(id) AS
        regexp_replace(regexp_replace(lower(id), '\d+', '000000000000000\0', 'g'), '0*(\d{16})', '\1', 'g');
"""

# What is kept of a run so that a later one can say what has changed since.
COMPARED = """
    SELECT licence_id AS previous_id, memory.stage AS previous_stage, memory.window_close AS previous_close,
           answer.term_ends_on AS previous_end, memory.breach_case AS previous_case, memory.term AS previous_term,
           facts.in_book AS was_in_book
    FROM {state}
"""

LINES = """
    SELECT watchlist.*, answer.commences_on, answer.could_run_to, answer.questions, memory.term,
           least(watchlist.act_by, answer.contract_deadline) AS settle_by,
           coalesce(answer.sell_off_ends_on, facts.licence.sell_off_until) AS sell_off_until,
           contains(coalesce(facts.reading.terms, ''), '"implied":true') AS implied, facts.in_book,
           facts.entries <> '[]' AS has_use, facts.faults <> '[]' AS has_faults, formerly
    FROM watchlist JOIN carried_state USING (licence_id)
"""

COMPARED_LINES = """
    SELECT * REPLACE (coalesce(previous_term, 0) AS previous_term),
           coalesce(was_in_book AND NOT in_book, false) AS newly_missing
    FROM lines LEFT JOIN compared ON previous_id = coalesce(nullif(formerly, ''), licence_id)
"""

SEARCHED = """
    SELECT licence_id, folded(concat_ws(' ', licence_id, deal_id, title, licensee, territory, media, owner)) AS words
    FROM lines
"""

# The grants of one deal that agree in `alike`, as one line. Values in different currencies are not added up.
MERGED = """
    WITH grants AS MATERIALIZED (SELECT *, row_number() OVER (ORDER BY licence_id) AS place FROM ({lines}))
    SELECT grants.* EXCLUDE (value, currency), merged.*
    FROM grants JOIN (
        SELECT min(place) AS first_place, count(*) AS grants,
               coalesce(max(currency) FILTER (value IS NOT NULL), '') AS currency,
               CASE WHEN min(currency) FILTER (value IS NOT NULL) = max(currency) FILTER (value IS NOT NULL)
                   THEN sum(value) END AS value,
               as_stored(list(title)) AS all_titles, as_stored(list(territory)) AS all_territories,
               as_stored(list(media)) AS all_media
        FROM grants GROUP BY deal_id, {alike}
    ) AS merged ON place = first_place
"""

# One row for each grant of each thing that is due.
DUE_GRANTS = """
    SELECT due_on, kind AS due_kind, whose, opens_on, note, missed,
           concat_ws(' ', kind, list_min(ids)) AS due_key, unnest(ids) AS licence_id
    FROM (SELECT *, from_json(licence_ids, '["VARCHAR"]') AS ids FROM due)
"""
DUE_LINES = (
    "SELECT lines.* EXCLUDE (whose), due_grants.* EXCLUDE (licence_id) FROM due_grants JOIN lines USING (licence_id)"
)
