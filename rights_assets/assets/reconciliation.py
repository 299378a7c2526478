"""What the statements come to, once the rules have settled every term."""

from collections.abc import Iterator

from rights_assets.assets.quarterly import Work, quarterly
from rights_assets.assets.usage import mappings_of, matcher_for, statement_lines
from rights_assets.assets.watch import carried_state
from rights_assets.rules.records import Entry
from rights_assets.store import tables as t
from rights_assets.store import usage_tables as u
from rights_assets.store.draft import Draft
from rights_assets.usage.reconcile import missing_periods, received_from, reconcile


@quarterly(
    *(u.STATEMENT_MATCHES, u.RECONCILIATION, u.MISSING_STATEMENTS),
    after=[statement_lines, carried_state],
    checks={"every_line_has_an_outcome": "Each row of each statement has exactly one outcome."},
)
def statement_matches(work: Work) -> None:
    """Each row against every grant on its title. A near match is suggested and never assumed."""
    draft, quarter = work.draft, work.quarter
    lines, sources = draft.read(u.STATEMENT_LINES), mappings_of(draft).statements
    matches, reconciled, missing = [], [], []
    if sources:
        matcher = matcher_for(draft, draft.read(t.CARRIED_STATE))
        matches, received = list(map(matcher.match, lines)), received_from(sources, lines)
        reconciled = reconcile(matches, _log(draft), received.values(), matcher.catalogue, quarter.snapshot)
        for name in sorted(sources):
            missing += missing_periods(name, sources[name], received[name], matcher.catalogue, quarter)
    draft.write(u.STATEMENT_MATCHES, matches)
    draft.write(u.RECONCILIATION, reconciled)
    draft.write(u.MISSING_STATEMENTS, missing)
    rows_in, rows_out = draft.file(u.STATEMENT_LINES).rows, draft.file(u.STATEMENT_MATCHES).rows
    work.require_equal_rows("every_line_has_an_outcome", rows_in, rows_out)


def _log(draft: Draft) -> Iterator[Entry]:
    """The activity table, and what every extract so far has listed, which only the carried state remembers."""
    yield from (entry for entry in draft.read(t.ACTIVITY) if not entry.listed_in)
    yield from (entry for state in draft.read(t.CARRIED_STATE) for entry in state.facts.entries if entry.listed_in)
