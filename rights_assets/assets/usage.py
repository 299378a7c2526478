"""The platforms' statements as lines, and the plays after a term that they admit to the rules."""

from collections.abc import Sequence

from rights_assets.assets.book import corpus
from rights_assets.assets.quarterly import Work, quarterly
from rights_assets.book.settings import load_settings
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.records import Entry
from rights_assets.store import tables as t
from rights_assets.store import usage_tables as u
from rights_assets.store.draft import Draft
from rights_assets.usage.load import load_statements
from rights_assets.usage.mappings import Mappings
from rights_assets.usage.matching import Matcher


@quarterly(u.STATEMENT_LINES, u.STATEMENT_FILES, u.STATEMENT_PROBLEMS, u.STATEMENT_MAPPINGS, after=[corpus])
def statement_lines(work: Work) -> None:
    """Every row in statements/, through its source's mapping. Returns, repeats and faulty rows are kept, and marked."""
    draft, book = work.draft, work.desk.book
    found = load_statements(book, load_settings(book), work.quarter)
    draft.write(u.STATEMENT_LINES, found.lines)
    draft.write(u.STATEMENT_FILES, found.files)
    draft.write(u.STATEMENT_PROBLEMS, found.problems)
    draft.write(u.STATEMENT_MAPPINGS, found.mappings)


def mappings_of(draft: Draft) -> Mappings:
    saved = draft.read(u.STATEMENT_MAPPINGS)
    return Mappings.model_validate_json(saved[0].mappings) if saved else Mappings()


def matcher_for(draft: Draft, states: Sequence[CarriedState]) -> Matcher:
    return Matcher(states, mappings_of(draft), draft.quarter.snapshot, draft.read(t.POLICY)[0])


def reported_after_term(draft: Draft, states: Sequence[CarriedState]) -> dict[str, list[Entry]]:
    """By licence. No entry moves a term, so `states` may come from before the rules have seen these."""
    return matcher_for(draft, states).admissions(draft.read(u.STATEMENT_LINES))
