"""Every arm against the book's key."""

from rights_assets.pipeline.full_page import pages_in, require_preflight
from rights_assets.pipeline.step import Source, Work, step
from rights_assets.rules.quarter import Quarter
from rights_assets.scoring.grading import Grading
from rights_assets.scoring.key import load_key
from rights_assets.scoring.tables import (
    CONDITIONS,
    FLOORS,
    KEY_PROBLEMS,
    MISSES,
    PAGE_READINGS,
    RATIONALE_GRADES,
    SCORES,
)
from rights_assets.store import tables as t


@step(
    writes=[SCORES, MISSES, CONDITIONS, RATIONALE_GRADES, KEY_PROBLEMS],
    reads=[
        t.WATCHLIST,
        *FLOORS.values(),
        *PAGE_READINGS.values(),
        t.CARRIED_STATE,
        t.EXTRACT_SECTIONS,
        t.BOOK_FILES,
        t.CONTRACTS,
    ],
    remembers=[t.CARRIED_STATE],
    sources=[Source.KEY],
    only=Quarter,
)
def scores(work: Work) -> None:
    """Exact match, cell by cell. Empty for a book that has no gold.jsonl."""
    staging, key = work.staging, load_key(work.desk.book)
    grading = Grading(staging, key)
    if grading.scores and (client := work.model()) and (judge := client.settings.judge_model):
        require_preflight(work, pages_in(work), "RIGHTS_JUDGE_MODEL")
        grading.judge(client, judge, work.progress("judging rationales"))
    staging.write(SCORES, grading.scores)
    staging.write(MISSES, grading.misses)
    staging.write(CONDITIONS, grading.conditions)
    staging.write(RATIONALE_GRADES, grading.rationales)
    staging.write(KEY_PROBLEMS, key.problems)
