"""Facts to answers: the state that each quarter hands to the next, what is due, and the watchlist."""

from collections.abc import Iterator, Sequence
from datetime import date

import pyarrow as pa

from rights_assets.book.load import unknown_licence_problems
from rights_assets.book.records import Problem
from rights_assets.parallel import in_batches
from rights_assets.pipeline.facts import Grants, History
from rights_assets.pipeline.instruments import READ_INSTRUMENTS
from rights_assets.pipeline.statements import reported_after_term
from rights_assets.pipeline.step import Work, step
from rights_assets.reading.chosen_reading import ChosenReadings
from rights_assets.reading.model.clause import combine
from rights_assets.rules.due import tasks_of, what_is_due
from rights_assets.rules.quarter import Day
from rights_assets.rules.records import Kind, Policy
from rights_assets.rules.register import not_superseded
from rights_assets.store import tables as t
from rights_assets.store.availability_tables import HOLDINGS, holdings_from
from rights_assets.store.contract_tables import CONTRACT_DATES
from rights_assets.store.opening import EarlierRun
from rights_assets.store.staging import Staging
from rights_assets.store.stray_use import STRAY_USE
from rights_assets.store.usage_tables import STATEMENT_LINES, STATEMENT_MAPPINGS, STATEMENT_PROBLEMS

_BATCH = 2_500  # small enough that a worker reuses its memory, and soon notices a killed parent

_WATCHLIST = """
    SELECT DATE '{snapshot}' AS snapshot, licence.*, answer.* EXCLUDE (alerts),
           facts.reading.terms ->> 'renewal_type' AS renewal_type, facts.reading.read_by,
           translate(answer.alerts, ',[]"', ';') AS alerts
    FROM (SELECT facts, facts.licence AS licence, answer FROM carried_state WHERE NOT retired)
"""
_MISSING = "SELECT licence_id FROM carried_state WHERE NOT facts.in_book AND NOT retired"


@step(
    writes=[t.CARRIED_STATE, t.DUE, HOLDINGS, STRAY_USE, t.PROBLEMS],
    reads=[
        *(t.REGISTER, t.INSTRUMENTS, t.PROSE_INSTRUMENTS, t.ACTIVITY, t.REVIEWS, t.POLICY, t.BOOK_PROBLEMS),
        *(t.CONTRACTS, CONTRACT_DATES, t.GRAMMAR_READINGS, READ_INSTRUMENTS, t.MODEL_READINGS),
        *(STATEMENT_LINES, STATEMENT_MAPPINGS, STATEMENT_PROBLEMS),
    ],
    remembers=[t.CARRIED_STATE],
)
def carried_state(work: Work) -> None:
    """Written by the rules alone, from the book, the readings and the previous quarter. No reader writes state."""
    staging, day = work.staging, work.period.snapshot
    (policy,) = staging.read(t.POLICY)
    grants = Grants(staging.read(t.REGISTER), _chosen_readings(staging, policy), _history(work), day, policy)
    grants.add_faults(staging.read(t.BOOK_PROBLEMS))
    grants.add_instruments([*staging.read(t.INSTRUMENTS), *staging.read(READ_INSTRUMENTS)])
    grants.add_what_is_carried()
    grants.count_typed_renewals_once()
    grants.add_contract_dates(staging.read(CONTRACT_DATES))
    staging.write(STRAY_USE, grants.add_log(staging.read(t.ACTIVITY)))
    if staging.file(STATEMENT_LINES).rows:
        # Which plays fall after a term is known only once the rules have settled every term.
        grants.add_entries(reported_after_term(staging, grants.answered(sorted(grants.facts))))
    grants.add_changes()
    staging.write(t.PROBLEMS, _problems(staging, grants))
    _write_answers(work, grants)


def _write_answers(work: Work, grants: Grants) -> None:
    """What is due and what is held follow from each deal's states, so the same worker makes all three."""
    staging, day = work.staging, work.period.snapshot
    since, is_position = (staging.opened_from or work.quarter.previous).snapshot, isinstance(work.period, Day)

    def answered(deals: Sequence[list[str]]) -> tuple[pa.RecordBatch, pa.RecordBatch, pa.RecordBatch]:
        states = grants.answered(key for deal in deals for key in deal)
        due = what_is_due((task for state in states for task in tasks_of(state, day, since)), day)
        held = holdings_from(states, (), day) if is_position else []
        return t.CARRIED_STATE.batch(states), t.DUE.batch(due), HOLDINGS.batch(held)

    due, held = [t.DUE.batch([])], []

    def states() -> Iterator[pa.RecordBatch]:
        done, progress = 0, work.progress("applying the rules")
        for batch, its_due, its_holdings in in_batches(answered, grants.by_deal(), _BATCH):
            due.append(its_due)
            held.append(its_holdings)
            done += len(batch)
            progress(done, len(grants.facts))
            yield batch

    staging.write_batches(t.CARRIED_STATE, states())
    soonest_first = [(column, "ascending") for column in ("due_on", "kind", "deal_id")]
    staging.write_batches(t.DUE, pa.Table.from_batches(due).sort_by(soonest_first).to_batches())
    faulty_rows = holdings_from((), staging.read(t.BOOK_PROBLEMS), day) if is_position else []
    staging.write_batches(HOLDINGS, [*held, HOLDINGS.batch(faulty_rows)])


@step(
    writes=[t.WATCHLIST],
    reads=[t.CARRIED_STATE, t.REGISTER],
    checks={"every_licence_is_answered": "One row for each licence in the book, and each that has left it (R-18)."},
)
def watchlist(work: Work) -> None:
    """The stage, both edges, the flag, use after the term, the alerts and the rationale. It only reports."""
    staging = work.staging
    staging.derive(t.WATCHLIST, _WATCHLIST.format(snapshot=work.period.snapshot), t.CARRIED_STATE)
    missing = sum(map(len, staging.select(_MISSING, t.CARRIED_STATE)))
    expected = staging.file(t.REGISTER).rows + missing
    work.require_equal_rows("every_licence_is_answered", expected, staging.file(t.WATCHLIST).rows)


def _history(work: Work) -> History:
    staging = work.staging
    position, path = staging.store.position, staging.last_position_path(t.CARRIED_STATE)
    replaces = position.snapshot if position and path and isinstance(work.period, Day) else None
    quarter_ended = staging.opened_from.snapshot if staging.opened_from else date.min
    return History(
        quarter=EarlierRun(staging.opening_path(t.CARRIED_STATE)),
        position=EarlierRun(path),
        position_day=replaces if replaces and replaces > quarter_ended else None,
    )


def _chosen_readings(staging: Staging, policy: Policy) -> ChosenReadings:
    readings = {row.passage: row.reading for row in staging.read(t.GRAMMAR_READINGS)}
    for row in staging.read(t.MODEL_READINGS):
        readings[row.passage] = combine(readings[row.passage], row.reading, row.cross_check)
    return ChosenReadings(readings, staging.read(t.CONTRACTS), staging.read(t.REVIEWS), policy)


def _problems(staging: Staging, grants: Grants) -> list[Problem]:
    filed = staging.read(t.INSTRUMENTS), staging.read(t.PROSE_INSTRUMENTS), staging.read(t.ACTIVITY)
    unknown = unknown_licence_problems(*filed, grants.known_ids)
    unread = dict.fromkeys(
        Problem(each.file, f"this could not be read: {each.reason}", each.sheet, each.row, "", each.licence_id, True)
        for facts in grants.facts.values()
        if facts.instruments
        for each in not_superseded(facts.instruments)
        if each.kind is Kind.UNREAD
    )
    problems = [*staging.read(t.BOOK_PROBLEMS), *staging.read(STATEMENT_PROBLEMS), *unknown, *unread]
    return sorted(problems, key=lambda each: (each.file, each.sheet, each.row))
