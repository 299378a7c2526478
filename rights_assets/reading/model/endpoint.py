"""One call to an OpenAI-compatible endpoint, with the library's own retries.

Providers quote the key in their errors, so an error's words are classified here and never passed on.
"""

import json
import re
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from rights_assets.errors import Unusable
from rights_assets.limits import MB
from rights_assets.reading.model.completion import reply_in
from rights_assets.reading.model.records import Prompt, Reply
from rights_assets.settings import ModelSettings

_RETRIES = 2
_CONNECT_SECONDS = 10
_HEADERS = {"accept", "accept-encoding", "authorization", "content-length", "content-type", "host", "user-agent"}
_STREAMING_MARK = "x-stainless-raw-response"  # the library reads this back from its own request

_WRONG_KEY = re.compile(r"api[ _-]?key|credential|authenticat", re.I)
_WRONG_MODEL = re.compile(
    r"(invalid|unknown|no such|not a valid)[ _]model|model\b.{0,120}(not[ _]found|not exist)|pinned to", re.I
)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance", re.I)
_TOO_LONG = re.compile(r"context[ _](length|window|size)|too long", re.I)
# Each group is named after the option that an error with those words refuses.
_OPTION = re.compile(
    r"(?P<temperature>temperature)|(?P<effort>reasoning[ _.]?effort)|(?P<cap>max_(completion_)?tokens)"
    r"|(?P<format>response[ _]format|json[ _](schema|object|mode)|structured output)",
    re.I,
)


class EndpointFault(Exception):
    """The endpoint failed, and would probably have failed with any other prompt."""


class NotAsked(openai.OpenAIError):
    """The caller allows no further try. As one of the library's own errors, it ends the library's retries."""


class _TimedOut(openai.OpenAIError):
    """The provider may have done the work and billed it, so this too ends the retries."""


class _HttpClient(openai.DefaultHttpxClient):
    """Sends each of the library's tries. Text goes to the address given: not where it redirects, nor through a proxy
    when that address is this machine."""

    def __init__(self, settings: ModelSettings, before_each_try: Callable[[], None]) -> None:
        local = urlsplit(settings.base_url).hostname in ("localhost", "127.0.0.1", "::1")
        super().__init__(follow_redirects=False, trust_env=not local)
        self._key, self._before_each_try = settings.api_key or "none", before_each_try

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        self._before_each_try()
        # The library adds headers from OPENAI_* variables, which are meant for another provider.
        for name in set(request.headers) - _HEADERS - {_STREAMING_MARK}:
            del request.headers[name]
        request.headers["authorization"] = f"Bearer {self._key}"
        try:
            return super().send(request, **options)
        except httpx2.ReadTimeout:
            raise _TimedOut from None


class Endpoint:
    """`before_each_try` runs before every request, retries included, and may raise NotAsked."""

    def __init__(self, settings: ModelSettings, before_each_try: Callable[[], None]) -> None:
        self._settings = settings
        self._refused_forms: set[str] = set()
        self._client = openai.OpenAI(
            base_url=settings.base_url,
            api_key=settings.api_key or "none",
            max_retries=_RETRIES,
            timeout=openai.Timeout(settings.timeout_seconds, connect=min(_CONNECT_SECONDS, settings.timeout_seconds)),
            http_client=_HttpClient(settings, before_each_try),
        )

    def close(self) -> None:
        self._client.close()

    def call(self, prompt: Prompt) -> Reply:
        """Raises EndpointFault or NotAsked; or Unusable, where the key, the model's name or the address is wrong."""
        started, options = time.monotonic(), self._options(prompt)
        try:
            body = self._post(prompt, {name: value for _, form in options.values() for name, value in form.items()})
        except openai.APIStatusError as error:
            status, words = error.status_code, error.response.text[:4000]
        except (_TimedOut, httpx2.ReadTimeout):
            raise EndpointFault(f"the model gave no reply within {self._settings.timeout_seconds:g} seconds") from None
        except (openai.APIConnectionError, httpx2.HTTPError):
            raise EndpointFault("the model could not be reached at RIGHTS_BASE_URL") from None
        else:
            if reply := reply_in(body, self._settings.api_key, time.monotonic() - started):
                return reply
            raise EndpointFault("the endpoint's reply was malformed: it is not a chat completion")
        # This is outside the handler, so that nothing raised here carries the provider's error as its context.
        named = (match.lastgroup for match in _OPTION.finditer(words))
        if status in (400, 422) and (refused := next((name for name in named if name in options), None)):
            self._refused_forms.add(options[refused][0])
            return self.call(prompt)
        return self._refusal(prompt, status, words)

    def _options(self, prompt: Prompt) -> dict[str, tuple[str, dict[str, Any]]]:
        """For each option, the first of its forms that the endpoint has not refused, with that form's name."""
        cap, effort = prompt.cap(self._settings), self._settings.reasoning_effort
        schema = {"name": "reply", "strict": True, "schema": json.loads(prompt.schema)} if prompt.schema else None
        forms = (
            ("temperature", "temperature", {"temperature": 1 if prompt.draw else 0}),
            ("effort", "reasoning_effort", effort and {"reasoning_effort": effort}),
            ("cap", "max_completion_tokens", {"max_completion_tokens": cap}),
            ("cap", "max_tokens", {"max_tokens": cap}),
            ("format", "json_schema", schema and {"response_format": {"type": "json_schema", "json_schema": schema}}),
            ("format", "json_object", {"response_format": {"type": "json_object"}}),
        )
        options: dict[str, tuple[str, dict[str, Any]]] = {}
        for option, name, form in forms:
            if isinstance(form, dict) and form and name not in self._refused_forms:
                options.setdefault(option, (name, form))
        return options

    def _post(self, prompt: Prompt, options: dict[str, Any]) -> bytes:
        with self._client.chat.completions.with_streaming_response.create(
            model=prompt.model,
            messages=[{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}],
            **options,
        ) as response:
            # The library's timeout starts again at each byte, and some gateways send spaces to keep it waiting.
            body, deadline = bytearray(), time.monotonic() + self._settings.timeout_seconds
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > 4 * MB:
                    break
                if time.monotonic() > deadline:
                    raise _TimedOut
        return bytes(body)

    def _refusal(self, prompt: Prompt, status: int, words: str) -> Reply:
        if status == 402 or _NO_CREDIT.search(words):
            raise EndpointFault(f"the model's account is out of credit (HTTP {status})")
        if status == 429:
            raise EndpointFault("the model's rate limit was reached (HTTP 429)")
        if status in (408, 409) or status >= 500:
            raise EndpointFault(f"the model's server failed (HTTP {status})")
        if status == 401 or _WRONG_KEY.search(words):
            raise Unusable(f"The model's endpoint refused the key (HTTP {status}). Check RIGHTS_API_KEY.")
        if status < 400 or status in (404, 405) or _WRONG_MODEL.search(words):
            setting = "RIGHTS_JUDGE_MODEL" if prompt.model == self._settings.judge_model else "RIGHTS_MODEL"
            raise Unusable(
                f"The endpoint has no such model at that address (HTTP {status}). "
                f"Check {setting}, and RIGHTS_BASE_URL, which usually ends in /v1."
            )
        if status == 413 or _TOO_LONG.search(words):
            return Reply(fault=f"the text is too long for the model (HTTP {status})")
        if status == 403:  # a gateway's content filter answers so for a single text
            raise EndpointFault("the endpoint forbade this text, or the key may not use this model (HTTP 403)")
        raise EndpointFault(f"the endpoint refused the request (HTTP {status})")
