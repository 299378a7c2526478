"""rights run --dry-run: what the model would be asked, found by the same assets in a store that is thrown away."""

import tempfile
from pathlib import Path

import typer

from rights_assets.assets.desk import Desk
from rights_assets.assets.graph import UP_TO_THE_PROMPTS
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.records import Prompt
from rights_assets.rules.quarter import Quarter
from rights_assets.settings import model_settings
from rights_assets.store.keeping import CACHE
from rights_assets.store.tables import SELECTED_PROMPTS


def show_estimate(book: Path, store: Path, quarters: list[Quarter]) -> None:
    typer.echo(f"Would run {', '.join(map(str, quarters)) or 'no quarter'}.")
    if (settings := model_settings()) is None:
        typer.echo("No model is set: 0 calls, 0 tokens, and nothing leaves this machine.")
        return
    prompts: list[Prompt] = []
    with tempfile.TemporaryDirectory() as scratch:
        desk = Desk(book.resolve(), Path(scratch))
        for quarter in quarters:
            works = [asset.run(desk, quarter) for asset in UP_TO_THE_PROMPTS]
            prompts += (row.prompt for row in works[-1].draft.read(SELECTED_PROMPTS))
    estimate = ModelClient(settings, store / CACHE / "model").estimate(prompts)
    typer.echo(
        f"{settings.model}: {estimate.calls:,} calls, about {estimate.tokens_in:,} input tokens and at most "
        f"{estimate.most_tokens_out:,} output tokens. {estimate.cached:,} replies are already stored, and "
        f"{estimate.calls_left_today:,} calls are left under today's cap."
    )
