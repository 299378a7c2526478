"""The platforms' statements as lines, the plays after a term that they admit, and each line's outcome."""

from collections.abc import Iterator, Sequence

from rights_assets.book.settings import load_settings
from rights_assets.pipeline.step import Source, Work, step
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.records import Entry
from rights_assets.store import tables as t
from rights_assets.store import usage_tables as u
from rights_assets.store.staging import Staging
from rights_assets.usage.load import load_statements
from rights_assets.usage.mappings import Mappings
from rights_assets.usage.matching import Matcher
from rights_assets.usage.reconcile import missing_periods, received_from, reconcile


@step(
    writes=[u.STATEMENT_LINES, u.STATEMENT_FILES, u.STATEMENT_PROBLEMS, u.STATEMENT_MAPPINGS],
    sources=[Source.STATEMENTS, Source.SETTINGS],
)
def statement_lines(work: Work) -> None:
    """Every row of every statement, through its source's mapping. Returns, repeats and faulty rows are marked."""
    staging, book = work.staging, work.desk.book
    found = load_statements(book, load_settings(book), work.period)
    staging.write(u.STATEMENT_LINES, found.lines)
    staging.write(u.STATEMENT_FILES, found.files)
    staging.write(u.STATEMENT_PROBLEMS, found.problems)
    staging.write(u.STATEMENT_MAPPINGS, found.mappings)


def mappings_of(staging: Staging) -> Mappings:
    saved = staging.read(u.STATEMENT_MAPPINGS)
    return Mappings.model_validate_json(saved[0].mappings) if saved else Mappings()


def matcher_for(staging: Staging, states: Sequence[CarriedState]) -> Matcher:
    return Matcher(states, mappings_of(staging), staging.period.snapshot, staging.read(t.POLICY)[0])


def reported_after_term(staging: Staging, states: Sequence[CarriedState]) -> dict[str, list[Entry]]:
    """By grant, with the plays that use up runs. Only a last run moves a term, so `states` need not have seen these."""
    return matcher_for(staging, states).entries(staging.read(u.STATEMENT_LINES))


@step(
    writes=[u.STATEMENT_MATCHES, u.RECONCILIATION, u.MISSING_STATEMENTS],
    reads=[u.STATEMENT_LINES, u.STATEMENT_MAPPINGS, t.CARRIED_STATE, t.ACTIVITY, t.POLICY],
    checks={"every_line_has_an_outcome": "Each row of each statement has exactly one outcome."},
)
def statement_matches(work: Work) -> None:
    """Each row against every grant on its title. A near match is suggested and never assumed."""
    staging, period = work.staging, work.period
    lines, sources = staging.read(u.STATEMENT_LINES), mappings_of(staging).statements
    matches, reconciled, missing = [], [], []
    if sources:
        matcher = matcher_for(staging, staging.read(t.CARRIED_STATE))
        matches, received = list(map(matcher.match, lines)), received_from(sources, lines)
        reconciled = reconcile(matches, _log(staging), received.values(), matcher, period.snapshot)
        for name in sorted(sources):
            missing += missing_periods(name, sources[name], received[name], matcher.catalogue, period)
    staging.write(u.STATEMENT_MATCHES, matches)
    staging.write(u.RECONCILIATION, reconciled)
    staging.write(u.MISSING_STATEMENTS, missing)
    rows_in, rows_out = staging.file(u.STATEMENT_LINES).rows, staging.file(u.STATEMENT_MATCHES).rows
    work.require_equal_rows("every_line_has_an_outcome", rows_in, rows_out)


def _log(staging: Staging) -> Iterator[Entry]:
    """The activity table, and what every extract so far has listed, which only the carried state remembers."""
    yield from (entry for entry in staging.read(t.ACTIVITY) if not entry.listed_in)
    yield from (entry for state in staging.read(t.CARRIED_STATE) for entry in state.facts.entries if entry.listed_in)
