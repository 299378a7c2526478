"""Every arm against the book's key."""

from rights_assets.assets.floors import FLOOR_ASSETS
from rights_assets.assets.full_page import full_page_readings, full_page_stateless, pages_in, require_preflight
from rights_assets.assets.quarterly import Work, quarterly
from rights_assets.assets.watch import watchlist
from rights_assets.scoring.grading import Grading
from rights_assets.scoring.key import load_key
from rights_assets.scoring.tables import CONDITIONS, KEY_PROBLEMS, MISSES, RATIONALE_GRADES, SCORES

_ARMS = (*FLOOR_ASSETS, full_page_readings, full_page_stateless)


@quarterly(SCORES, MISSES, CONDITIONS, RATIONALE_GRADES, KEY_PROBLEMS, after=[watchlist, *_ARMS])
def scores(work: Work) -> None:
    """Exact match, cell by cell. Empty for a book that has no gold.jsonl."""
    draft, key = work.draft, load_key(work.desk.book)
    grading = Grading(draft, key)
    if grading.scores and (client := work.model()) and (judge := client.settings.judge_model):
        require_preflight(work, pages_in(work), "RIGHTS_JUDGE_MODEL")
        grading.judge(client, judge, work.progress("judging rationales"))
    draft.write(SCORES, grading.scores)
    draft.write(MISSES, grading.misses)
    draft.write(CONDITIONS, grading.conditions)
    draft.write(RATIONALE_GRADES, grading.rationales)
    draft.write(KEY_PROBLEMS, key.problems)


MEASURING = (*_ARMS, scores)
