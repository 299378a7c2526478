"""The calls of one `ModelClient.ask`, which stop together once the endpoint looks dead or the day's cap is spent."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed

from msgspec.structs import replace

from rights_assets.reading.model.cache import DailyCap, ReplyCache
from rights_assets.reading.model.endpoint import Endpoint, EndpointFault, NotAsked
from rights_assets.reading.model.records import Prompt, Reply
from rights_assets.settings import ModelSettings

FAILURES_IN_A_ROW = 8


class Batch:
    def __init__(
        self, settings: ModelSettings, cache: ReplyCache, cap: DailyCap, well_formed: Callable[[str], bool]
    ) -> None:
        self._endpoint = Endpoint(settings, before_each_try=self._count_call)
        self._pool = ThreadPoolExecutor(settings.concurrency)
        self._settings, self._cache, self._cap, self._well_formed = settings, cache, cap, well_formed
        self._lock = threading.Lock()
        self._failures = 0
        self._why_stopped = ""

    def replies(self, prompts: list[Prompt]) -> Iterator[tuple[Prompt, Reply]]:
        # The first goes alone, so that a wrong key, model name or option costs one call.
        yield prompts[0], self._reply(prompts[0])
        pending = {self._pool.submit(self._reply, prompt): prompt for prompt in prompts[1:]}
        for future in as_completed(pending):
            yield pending[future], future.result()

    def close(self) -> None:
        """Calls already under way are paid for, so they finish and are stored even after an error or Ctrl-C."""
        self._why_stopped = "the run was stopped"
        self._pool.shutdown(cancel_futures=True)
        self._endpoint.close()

    def _reply(self, prompt: Prompt) -> Reply:
        if stored := self._cache.get(prompt):  # another process may have paid for it meanwhile
            return stored
        reply = self._call(prompt)
        if not reply.fault and not self._well_formed(reply.text):
            return replace(reply, text="", fault="the model's reply was malformed")
        if reply.truncated or not reply.fault:
            self._cache.put(prompt, reply)
        return reply

    def _call(self, prompt: Prompt) -> Reply:
        try:
            reply = self._endpoint.call(prompt)
        except NotAsked:
            return Reply(fault=f"the model was not asked, as {self._why_stopped}")
        except EndpointFault as fault:
            with self._lock:
                self._failures += 1
                if self._failures == FAILURES_IN_A_ROW:
                    self._why_stopped = f"{FAILURES_IN_A_ROW} calls in a row had failed: {fault}"
            return Reply(fault=str(fault))
        self._failures = 0
        return reply

    def _count_call(self) -> None:
        if not self._why_stopped and not self._cap.take():
            calls = self._settings.max_calls_per_day
            self._why_stopped = f"today's cap of {calls} calls (RIGHTS_MAX_CALLS_PER_DAY) is spent"
        if self._why_stopped:
            raise NotAsked
