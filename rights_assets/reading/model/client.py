"""Asking many prompts: each once, a few at a time, under the day's cap, storing replies as they arrive."""

import random
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path

import msgspec

from rights_assets.reading.model.cache import DailyCap, ReplyCache
from rights_assets.reading.model.records import Estimate, Prompt, Reply
from rights_assets.settings import ModelSettings

TRIES = 3
FIRST_BACKOFF_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 60
FAILURES_IN_A_ROW = 8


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
        self._cache = ReplyCache(folder / "replies")
        self._cap = DailyCap(folder / "calls", settings.max_calls_per_day)

    def estimate(self, prompts: Sequence[Prompt]) -> Estimate:
        """What `ask` would spend. It opens no connection and writes nothing."""
        stored, wanted = self._split(prompts)
        return Estimate(
            calls=len(wanted),
            cached=len(stored),
            tokens_in=sum(prompt.estimated_tokens for prompt in wanted),
            most_tokens_out=sum(prompt.max_tokens for prompt in wanted),
            calls_left_today=self._cap.left(),
        )

    def ask(
        self,
        prompts: Sequence[Prompt],
        progress: Callable[[int, int], None] | None = None,
        *,
        well_formed: Callable[[str], bool] = is_json_object,
    ) -> list[Reply]:
        """One reply for each prompt, in order. Text that is not `well_formed` is a fault, and no fault is stored.

        `progress` is given the prompts done and the number to be asked. A wrong key or model raises Unusable.
        """
        replies, wanted = self._split(prompts)
        if wanted:
            batch = _Batch(self.settings, self._cache, self._cap, well_formed)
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


class _Batch:
    """The calls of one `ask`, which stop together once the endpoint looks dead or the day's cap is spent."""

    def __init__(
        self, settings: ModelSettings, cache: ReplyCache, cap: DailyCap, well_formed: Callable[[str], bool]
    ) -> None:
        from rights_assets.reading.model.endpoint import Endpoint  # importing openai takes most of a second

        self._endpoint = Endpoint(settings)
        self._pool = ThreadPoolExecutor(settings.concurrency)
        self._settings, self._cache, self._cap, self._well_formed = settings, cache, cap, well_formed
        self._lock = threading.Lock()
        self._failures = 0
        self._stopped = threading.Event()
        self._why_stopped = "the run was stopped"

    def replies(self, prompts: list[Prompt]) -> Iterator[tuple[Prompt, Reply]]:
        # The first goes alone, so that a wrong key or model name costs one call.
        yield prompts[0], self._reply(prompts[0])
        pending = {self._pool.submit(self._reply, prompt): prompt for prompt in prompts[1:]}
        for future in as_completed(pending):
            yield pending[future], future.result()

    def close(self) -> None:
        """Calls already under way are paid for, so they finish and are stored even after an error or Ctrl-C."""
        self._stopped.set()
        self._pool.shutdown(cancel_futures=True)
        self._endpoint.close()

    def _reply(self, prompt: Prompt) -> Reply:
        if stored := self._cache.get(prompt):  # another process may have paid for it meanwhile
            return stored
        reply = self._call(prompt)
        if reply.fault:
            return reply
        if not self._well_formed(reply.text):
            kind = "fenced as code" if reply.text.lstrip().startswith("```") else "malformed"
            return msgspec.structs.replace(reply, text="", fault=f"the model's reply was {kind}")
        self._cache.put(prompt, reply)
        return reply

    def _call(self, prompt: Prompt) -> Reply:
        if not self._may_call():
            return Reply(fault=f"the model was not asked, as {self._why_stopped}")
        attempt = self._endpoint.call(prompt)
        for retry in range(TRIES - 1):
            if attempt.retry_after is None or attempt.retry_after > LONGEST_WAIT_SECONDS:
                break
            self._stopped.wait(max(attempt.retry_after, FIRST_BACKOFF_SECONDS * 2**retry * random.uniform(0.5, 1)))
            if not self._may_call():
                break
            attempt = self._endpoint.call(prompt)
        with self._lock:
            self._failures = self._failures + 1 if attempt.unwell else 0
            if self._failures == FAILURES_IN_A_ROW:
                self._stop(f"{FAILURES_IN_A_ROW} calls in a row had failed: {attempt.reply.fault}")
        return attempt.reply

    def _may_call(self) -> bool:
        if self._stopped.is_set():
            return False
        if self._cap.take():
            return True
        self._stop(f"today's cap of {self._settings.max_calls_per_day} calls (RIGHTS_MAX_CALLS_PER_DAY) is spent")
        return False

    def _stop(self, why: str) -> None:
        self._why_stopped = why
        self._stopped.set()
