"""rights run --dry-run: what the model would be asked, found by the same steps in a store that is thrown away."""

import tempfile
from pathlib import Path

import typer

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.position import day_of
from rights_assets.pipeline.run import staged
from rights_assets.pipeline.steps import steps_behind
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.records import Prompt
from rights_assets.rules.quarter import Quarter
from rights_assets.scoring.key import load_key
from rights_assets.scoring.pages import page_prompt, pages_of
from rights_assets.scoring.rubric import READINGS
from rights_assets.settings import model_settings
from rights_assets.store.manifest import MANIFEST
from rights_assets.store.staging import Staging
from rights_assets.store.store import Store
from rights_assets.store.tables import CARRIED_STATE, EXTRACT_SECTIONS, SELECTED_PROMPTS
from rights_assets.store.writing import CACHE


def show_estimate(book: Path, store: Path, quarters: list[Quarter]) -> None:
    typer.echo(f"Would run {', '.join(map(str, quarters)) or 'no quarter'}.")
    if (settings := model_settings()) is None:
        typer.echo("No model is set: 0 calls, 0 tokens, and nothing leaves this machine.")
        return
    prompts: list[Prompt] = []
    stored = Store(store) if (store / MANIFEST).exists() else None
    with tempfile.TemporaryDirectory() as scratch:
        desk, steps = Desk(book.resolve(), Path(scratch)), steps_behind([SELECTED_PROMPTS, EXTRACT_SECTIONS])
        # With no quarter left to run, a run still makes the position, which reads the same clauses.
        for quarter in quarters or [day_of(desk).quarter]:
            with staged(desk, quarter, steps) as staging:
                prompts += (row.prompt for row in staging.read(SELECTED_PROMPTS))
                if settings.full_page and quarters:
                    prompts += _page_prompts(staging, stored, settings.model)
    typer.echo(f"{settings.model}: {ModelClient(settings, store / CACHE / 'model').estimate(prompts)}")
    if settings.judge_model:
        key, authors = load_key(book), 3 if settings.full_page else 1  # the watch, and the two model arms
        most = sum(len(key.of(quarter)) for quarter in quarters) * authors * READINGS
        typer.echo(f"{settings.judge_model}: at most {most:,} calls more, to judge the rationales.")


def _page_prompts(staging: Staging, stored: Store | None, model: str) -> list[Prompt]:
    """The arm's and its control's. A carried state that is not stored yet changes a prompt's words, not the count."""
    previous = staging.quarter.previous
    carried = stored.read(CARRIED_STATE, previous) if stored and previous in stored.quarters else []
    pages = pages_of(staging.read(EXTRACT_SECTIONS), staging.quarter, carried)
    return [page_prompt(page, model, stateful) for page in pages for stateful in (True, False)]
