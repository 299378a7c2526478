"""Asking many prompts: each once, a few at a time, under the day's cap, storing replies as they arrive."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from rights_assets.reading.model.cache import DailyCap, ReplyCache
from rights_assets.reading.model.records import Estimate, Prompt, Reply
from rights_assets.settings import ModelSettings


def is_json_object(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=dict)
    except (ValueError, RecursionError):
        return False
    return True


class ModelClient:
    """Clients that share a `folder` share their stored replies and their daily cap."""

    def __init__(self, settings: ModelSettings, folder: Path) -> None:
        self.settings = settings
        self._cache = ReplyCache(folder / "replies", settings)
        self._cap = DailyCap(folder / "calls", settings.max_calls_per_day)

    def estimate(self, prompts: Sequence[Prompt]) -> Estimate:
        """What `ask` would spend. It opens no connection and writes nothing."""
        stored, wanted = self._split(prompts)
        return Estimate(
            calls=len(wanted),
            cached=len(stored),
            tokens_in=sum(prompt.estimated_tokens for prompt in wanted),
            most_tokens_out=sum(prompt.cap(self.settings) for prompt in wanted),
            calls_left_today=self._cap.left(),
        )

    def ask(
        self,
        prompts: Sequence[Prompt],
        progress: Callable[[int, int], None] | None = None,
        *,
        well_formed: Callable[[str], bool] = is_json_object,
    ) -> list[Reply]:
        """One reply for each prompt, in order. Text that is not `well_formed` is a fault, and is not stored.

        `progress` is given the prompts done and the number to be asked. A wrong key or model raises Unusable.
        """
        replies, wanted = self._split(prompts)
        if wanted:
            from rights_assets.reading.model.batch import Batch  # importing openai takes most of a second

            batch = Batch(self.settings, self._cache, self._cap, well_formed)
            with closing(batch):
                for done, (prompt, reply) in enumerate(batch.replies(wanted), start=1):
                    replies[prompt.key] = reply
                    if progress:
                        progress(done, len(wanted))
        return [replies[prompt.key] for prompt in prompts]

    def _split(self, prompts: Sequence[Prompt]) -> tuple[dict[str, Reply], list[Prompt]]:
        distinct = {prompt.key: prompt for prompt in prompts}
        stored = {key: reply for key, prompt in distinct.items() if (reply := self._cache.get(prompt))}
        return stored, [prompt for key, prompt in distinct.items() if key not in stored]
