"""python -m evals.kit [FOLDER] [--size 40] [--seed N]"""

from pathlib import Path
from typing import Annotated

import typer

from evals.kit.corpus import SEED, SIZE, corpus_files, write_files
from evals.kit.planting import FEWEST_TITLES


def main(
    folder: Annotated[Path, typer.Argument()] = Path("data/kit"),
    size: Annotated[int, typer.Option(min=FEWEST_TITLES, help="How many titles.")] = SIZE,
    seed: int = SEED,
) -> None:
    """Write the generated corpus, its key and its statistics."""
    write_files(corpus_files(size, seed), folder)
    typer.echo(f"Wrote {size} titles to {folder}.")


if __name__ == "__main__":
    typer.run(main)
