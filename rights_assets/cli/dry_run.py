"""rights run --dry-run: what the model would be asked, found by the same assets in a store that is thrown away."""

import tempfile
from pathlib import Path

import typer

from rights_assets.assets.desk import Desk
from rights_assets.assets.graph import UP_TO_THE_PROMPTS
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.records import Prompt
from rights_assets.rules.quarter import Quarter
from rights_assets.scoring.key import load_key
from rights_assets.scoring.pages import page_prompt, pages_of
from rights_assets.scoring.rubric import READINGS
from rights_assets.settings import model_settings
from rights_assets.store.draft import Draft
from rights_assets.store.keeping import CACHE
from rights_assets.store.manifest import MANIFEST
from rights_assets.store.store import Store
from rights_assets.store.tables import CARRIED_STATE, EXTRACT_SECTIONS, SELECTED_PROMPTS


def show_estimate(book: Path, store: Path, quarters: list[Quarter]) -> None:
    typer.echo(f"Would run {', '.join(map(str, quarters)) or 'no quarter'}.")
    if (settings := model_settings()) is None:
        typer.echo("No model is set: 0 calls, 0 tokens, and nothing leaves this machine.")
        return
    prompts: list[Prompt] = []
    stored = Store(store) if (store / MANIFEST).exists() else None
    with tempfile.TemporaryDirectory() as scratch:
        for quarter in quarters:
            desk = Desk(book.resolve(), Path(scratch), opening=quarter)
            works = [asset.run(desk, quarter) for asset in UP_TO_THE_PROMPTS]
            prompts += (row.prompt for row in works[-1].draft.read(SELECTED_PROMPTS))
            if settings.full_page:
                prompts += _page_prompts(works[-1].draft, stored, settings.model)
    estimate = ModelClient(settings, store / CACHE / "model").estimate(prompts)
    typer.echo(
        f"{settings.model}: {estimate.calls:,} calls, about {estimate.tokens_in:,} input tokens and at most "
        f"{estimate.most_tokens_out:,} output tokens. {estimate.cached:,} replies are already stored, and "
        f"{estimate.calls_left_today:,} calls are left under today's cap."
    )
    if settings.judge_model:
        key, authors = load_key(book), 3 if settings.full_page else 1  # the watch, and the two model arms
        most = sum(len(key.of(quarter)) for quarter in quarters) * authors * READINGS
        typer.echo(f"{settings.judge_model}: at most {most:,} calls more, to judge the rationales.")


def _page_prompts(draft: Draft, stored: Store | None, model: str) -> list[Prompt]:
    """The arm's and its control's. A carried state that is not stored yet changes a prompt's words, not the count."""
    previous = draft.quarter.previous
    carried = stored.read(CARRIED_STATE, previous) if stored and previous in stored.quarters else []
    pages = pages_of(draft.read(EXTRACT_SECTIONS), draft.quarter, carried)
    return [page_prompt(page, model, stateful) for page in pages for stateful in (True, False)]
