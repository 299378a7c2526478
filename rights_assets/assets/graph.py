"""The whole graph, and the last asset, which stores a quarter."""

import dagster as dg

from rights_assets.assets.book import contract_clauses, corpus, segmented_sections
from rights_assets.assets.desk import Desk
from rights_assets.assets.quarterly import Work, quarterly, quarters_from
from rights_assets.assets.readings import grammar_readings, model_readings, selected_prompts
from rights_assets.assets.reconciliation import statement_matches
from rights_assets.assets.scores import MEASURING
from rights_assets.assets.sensor import quarter_ended
from rights_assets.assets.usage import statement_lines
from rights_assets.assets.watch import carried_state, watchlist
from rights_assets.rules.quarter import Quarter

JOB = "quarterly_watch"

UP_TO_THE_PROMPTS = (corpus, contract_clauses, segmented_sections, grammar_readings, selected_prompts)
DRAFTING = (
    *UP_TO_THE_PROMPTS,
    model_readings,
    statement_lines,
    carried_state,
    watchlist,
    statement_matches,
    *MEASURING,
)
_LAST = [each for each in DRAFTING if not any(each in later.after for later in DRAFTING)]


@quarterly(after=_LAST, remembers=True)
def stored_quarter(work: Work) -> None:
    """Every table of the quarter, stored by one rename. Until then the DuckDB views show the run before."""
    tables = [table for asset in DRAFTING for table in asset.tables]
    stored = work.draft.publish(tables, forecast=work.quarter.snapshot >= work.desk.today())
    stale = ", ".join(map(str, work.draft.store.manifest.stale()))
    work.notes.update(folder=stored.folder, tables=len(tables), stale=stale or "none")


def definitions_for(desk: Desk, first: Quarter, executor: dg.ExecutorDefinition | None = None) -> dg.Definitions:
    """In process by default: a process for each step takes ten times as long on a desk's book."""
    quarters = quarters_from(first)
    job = dg.define_asset_job(JOB, description="One quarter of the watch, from the book to the store.")
    return dg.Definitions(
        assets=[asset.build(quarters) for asset in (*DRAFTING, stored_quarter)],
        jobs=[job],
        sensors=[quarter_ended(desk, JOB)],
        resources={"desk": dg.ResourceDefinition.hardcoded_resource(desk, f"The book at {desk.book}")},
        executor=executor or dg.in_process_executor,
    )
