"""The full-page arm and its control on a few generated titles, against the model that the environment names.

    RIGHTS_MODEL=... RIGHTS_BASE_URL=... python -m evals.full_page FOLDER [--titles 2] [--quarters 3]

FOLDER keeps the book and the store, so a run that is stopped resumes from the replies that it has paid for.
"""

import os
from pathlib import Path
from unittest.mock import patch

import msgspec
import typer

from evals.kit.corpus import SEED, SIZE, title_files, write_files
from evals.kit.facts import QUARTERS, Bucket
from evals.kit.planting import plant_titles
from evals.kit.running import run_book, write_result
from rights_assets.scoring.costs import spending_of
from rights_assets.scoring.record import by_arm, runs_in, summed
from rights_assets.scoring.side_by_side import scores_table
from rights_assets.scoring.tables import PAGE_READINGS
from rights_assets.settings import model_settings


def main(folder: Path, titles: int = 2, quarters: int = len(QUARTERS), most_tokens_out: int = 300) -> None:
    """Take the first title of each bucket in turn, and record every reply as it came."""
    if (settings := model_settings()) is None:
        raise typer.BadParameter("Set RIGHTS_MODEL and RIGHTS_BASE_URL.")
    planted = plant_titles(SIZE, SEED)
    chosen = [next(title for title in planted if title.bucket is bucket) for bucket in Bucket][:titles]
    write_files(title_files(chosen), folder / "book")
    with patch.dict(os.environ, RIGHTS_FULL_PAGE="true", RIGHTS_MAX_TOKENS=str(most_tokens_out)):
        store = run_book(folder / "book", folder / "store", QUARTERS[:quarters])

    runs = runs_in(store)
    read = {arm: {each: store.read(table, each) for each in store.quarters} for arm, table in PAGE_READINGS.items()}
    result = {
        "model": settings.model,
        "most_tokens_out": most_tokens_out,
        "titles": [title.licence_id for title in chosen],
        "quarters": [quarter.label for quarter in store.quarters],
        "scores": {arm: {name: str(t) for name, t in summed(own).items()} for arm, own in by_arm(runs).items()},
        "spending": {arm: spending_of([row for rows in own.values() for row in rows]) for arm, own in read.items()},
        "readings": [
            {"arm": arm, "quarter": quarter.label, **msgspec.structs.asdict(row)}
            for arm, own in read.items()
            for quarter, rows in own.items()
            for row in rows
        ],
    }
    write_result("full_page.json", result)
    typer.echo(scores_table(runs))


if __name__ == "__main__":
    typer.run(main)
