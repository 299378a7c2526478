"""Facts to answers: the state that each quarter hands to the next, and the watchlist."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import pyarrow as pa
from msgspec.structs import replace

from rights_assets.book.load import unknown_licence_problems
from rights_assets.book.records import Problem
from rights_assets.parallel import in_batches
from rights_assets.pipeline.statements import reported_after_term
from rights_assets.pipeline.step import Work, step
from rights_assets.reading.chosen_reading import ChosenReadings
from rights_assets.reading.facts import gather_facts
from rights_assets.reading.model.clause import combine
from rights_assets.reading.prose_instruments import instruments_from
from rights_assets.rules.answers import Facts
from rights_assets.rules.carry import CarriedState, advance
from rights_assets.rules.due import tasks_of, what_is_due
from rights_assets.rules.records import Instrument, Kind
from rights_assets.rules.register import not_superseded
from rights_assets.store import tables as t
from rights_assets.store.opening import opening_state
from rights_assets.store.staging import Staging
from rights_assets.store.usage_tables import STATEMENT_LINES, STATEMENT_MAPPINGS, STATEMENT_PROBLEMS

_BATCH = 5_000  # small enough that a worker reuses its memory, and soon notices a killed parent

_WATCHLIST = """
    SELECT DATE '{snapshot}' AS snapshot, licence.*, answer.* EXCLUDE (alerts),
           facts.reading.terms ->> 'renewal_type' AS renewal_type, facts.reading.read_by,
           translate(answer.alerts, ',[]"', ';') AS alerts
    FROM (SELECT facts, facts.licence AS licence, answer FROM carried_state WHERE NOT retired)
"""
_MISSING = "SELECT licence_id FROM carried_state WHERE NOT facts.in_book AND NOT retired"


@step(
    writes=[t.CARRIED_STATE, t.PROBLEMS],
    reads=[
        *(t.REGISTER, t.INSTRUMENTS, t.PROSE_INSTRUMENTS, t.ACTIVITY, t.REVIEWS, t.POLICY, t.BOOK_PROBLEMS),
        *(t.CONTRACTS, t.GRAMMAR_READINGS, t.INSTRUMENT_READINGS, t.MODEL_READINGS),
        *(STATEMENT_LINES, STATEMENT_MAPPINGS, STATEMENT_PROBLEMS),
    ],
    remembers=[t.CARRIED_STATE],
)
def carried_state(work: Work) -> None:
    """Written by the rules alone, from the book, the readings and the previous quarter. No reader writes state."""
    staging, period = work.staging, work.period
    (policy,), register = staging.read(t.POLICY), staging.read(t.REGISTER)
    opening = opening_state(staging.opening_path(t.CARRIED_STATE), {each.licence_id for each in register})
    instruments = [*staging.read(t.INSTRUMENTS), *_instruments_in_prose(staging)]
    facts = gather_facts(
        register,
        _standing(staging),
        instruments,
        staging.read(t.ACTIVITY),
        staging.read(t.BOOK_PROBLEMS),
        opening.facts,
    )

    def advanced(keys: Iterable[str]) -> list[CarriedState]:
        return [advance(facts[key], opening.memories.get(key), period.snapshot, policy) for key in keys]

    keys = sorted(facts)
    if staging.file(STATEMENT_LINES).rows:
        # Which plays fall after a term is known only once the rules have settled every term.
        for key, reported in reported_after_term(staging, advanced(keys)).items():
            facts[key] = replace(facts[key], entries=(*facts[key].entries, *reported))
    batches = in_batches(lambda share: t.CARRIED_STATE.batch(advanced(share)), keys, _BATCH)
    staging.write_batches(t.CARRIED_STATE, _counted(batches, len(keys), work.progress("applying the rules")))
    staging.write(t.PROBLEMS, _problems(staging, instruments, facts))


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


@step(writes=[t.DUE], reads=[t.CARRIED_STATE])
def due(work: Work) -> None:
    """Every deadline ahead, and those missed since the last quarter ended."""
    staging, day = work.staging, work.period.snapshot
    since = (staging.opened_from or work.quarter.previous).snapshot
    tasks = (task for state in staging.read(t.CARRIED_STATE) for task in tasks_of(state, day, since))
    staging.write(t.DUE, what_is_due(tasks, day))


def _counted(
    batches: Iterable[pa.RecordBatch], total: int, progress: Callable[[int, int], None]
) -> Iterator[pa.RecordBatch]:
    done = 0
    for batch in batches:
        done += len(batch)
        progress(done, total)
        yield batch


def _standing(staging: Staging) -> ChosenReadings:
    readings = {row.passage: row.reading for row in staging.read(t.GRAMMAR_READINGS)}
    for row in staging.read(t.MODEL_READINGS):
        readings[row.passage] = combine(readings[row.passage], row.reading, row.cross_check)
    return ChosenReadings(readings, staging.read(t.CONTRACTS), staging.read(t.REVIEWS))


def _instruments_in_prose(staging: Staging) -> list[Instrument]:
    readings = {row.passage: row.reading for row in staging.read(t.INSTRUMENT_READINGS)}
    prose = staging.read(t.PROSE_INSTRUMENTS)
    return [read for each in prose for read in instruments_from(each, readings[each.text], staging.quarter)]


def _problems(staging: Staging, instruments: Sequence[Instrument], facts: dict[str, Facts]) -> list[Problem]:
    unknown = unknown_licence_problems(
        staging.read(t.INSTRUMENTS), staging.read(t.PROSE_INSTRUMENTS), staging.read(t.ACTIVITY), facts.keys()
    )
    concerned = {each.licence_id for each in instruments if each.kind is Kind.UNREAD} & facts.keys()
    unread = [
        Problem(each.file, f"the instrument could not be read: {each.reason}", each.sheet, each.row, "", key, True)
        for key in concerned
        for each in not_superseded(facts[key].instruments)
        if each.kind is Kind.UNREAD
    ]
    problems = [*staging.read(t.BOOK_PROBLEMS), *staging.read(STATEMENT_PROBLEMS), *unknown, *unread]
    return sorted(problems, key=lambda each: (each.file, each.sheet, each.row))
