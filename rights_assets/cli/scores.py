"""rights scores"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.options import StoreOption, open_store, warn_if_stale
from rights_assets.errors import Unusable

if TYPE_CHECKING:
    from rights_assets.scoring.costs import RateCard
    from rights_assets.scoring.record import ArmRun
    from rights_assets.store.store import Store

FELL_BELOW_THE_RECORD = 1


def scores(
    store: StoreOption = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep these scores as a baseline.")] = None,
    against: Annotated[Path | None, typer.Option(metavar="FILE", help="Exit 1 if below that baseline.")] = None,
    rates: Annotated[Path | None, typer.Option(metavar="FILE", help="A rate card, to cost the model arms.")] = None,
) -> None:
    """Show the watch, the floors and the model arms against the book's gold.jsonl."""
    from rights_assets.scoring.costs import read_rate_card
    from rights_assets.scoring.record import read_record, runs_in, write_record

    opened = open_store(store)
    recorded, card = read_record(against) if against else None, read_rate_card(rates) if rates else None
    runs = runs_in(opened)
    if not runs and (record or recorded):
        raise Unusable(_nothing_scored(opened))
    _show_key_problems(opened)
    if runs:
        _show_scores(runs)
    else:
        typer.echo(_nothing_scored(opened))
    _show_spending(opened, card)
    warn_if_stale(opened)
    if recorded and _fell(recorded, runs):
        raise typer.Exit(FELL_BELOW_THE_RECORD)  # before recording, so that a fall never becomes the baseline
    if record:
        write_record(record, runs)
        typer.echo(f"\nRecorded in {record}.")


def _nothing_scored(store: "Store") -> str:
    return f"Nothing is scored: no stored quarter had a line in {store.book / 'gold.jsonl'} when it was run."


def _show_key_problems(store: "Store") -> None:
    from rights_assets.scoring.tables import KEY_PROBLEMS

    for problem in store.read(KEY_PROBLEMS, store.choose()):
        typer.echo(str(problem), err=True)


def _show_scores(runs: "list[ArmRun]") -> None:
    from rights_assets.scoring.side_by_side import scores_table

    quarters = sorted({run.quarter for run in runs})
    typer.echo(f"Exact matches with the key in {', '.join(quarters)}. A dash is not measured.\n\n{scores_table(runs)}")
    typer.echo('\nThe cells that missed: rights query "FROM score_misses"')
    if stale := min((run.quarter for run in runs if run.stale), default=None):
        typer.echo(f"Stale scores are from an older grader. Run the book again with --from {stale}.")


def _show_spending(store: "Store", card: "RateCard | None") -> None:
    from rights_assets.scoring.costs import spending_of
    from rights_assets.scoring.side_by_side import spending_table
    from rights_assets.scoring.tables import PAGE_READINGS
    from rights_assets.store.tables import REGISTER

    read = {
        arm: [row for quarter in store.quarters for row in store.read(table, quarter)]
        for arm, table in PAGE_READINGS.items()
    }
    if spent := {arm: spending_of(rows) for arm, rows in read.items() if rows}:
        models = ", ".join(sorted({row.model for rows in read.values() for row in rows}))
        licences = store.stored(store.choose()).tables[REGISTER.name].rows
        typer.echo(f"\nModel: {models}\n\n{spending_table(spent, card, licences)}")
        faults = Counter(row.fault.partition(":")[0] for rows in read.values() for row in rows if row.fault)
        for fault, count in faults.most_common():
            typer.echo(f"No answer in {count:,}: {fault}.")
    elif card:
        typer.echo("\nNo model arm has run, so there is nothing to cost.")


def _fell(recorded: "list[ArmRun]", runs: "list[ArmRun]") -> bool:
    from rights_assets.scoring.record import compare

    comparisons = list(compare(recorded, runs))
    typer.echo("\nAgainst the baseline:")
    for each in comparisons:
        if not each.run_again:
            verdict = "not compared, as it did not run"
        elif each.differs:
            verdict = f"not compared, as the runs differ in {'; '.join(each.differs)}"
        else:
            verdict = "; ".join(each.fallen) or "no metric has fallen"
        typer.echo(f"  {each.arm}: {verdict}")
    return any(each.fallen for each in comparisons)
