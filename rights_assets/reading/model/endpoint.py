"""One HTTP call. Providers quote the key in their errors, so their words are classified here and never passed on."""

import re
import time
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec
import openai

from rights_assets.errors import Unusable
from rights_assets.limits import MB
from rights_assets.reading.model.records import Prompt, Reply
from rights_assets.rules.terms import Record
from rights_assets.settings import ModelSettings

_CONNECT_SECONDS = 10
_SHORTEST_REAL_KEY = 8  # local servers take stand-ins such as "none", which any reply may hold
_HEADERS = {"accept", "accept-encoding", "authorization", "content-length", "content-type", "host", "user-agent"}
_STREAMING_MARK = "x-stainless-raw-response"  # the client reads this back from its own request

_WRONG_KEY = re.compile(r"api[ _-]?key", re.I)
_WRONG_MODEL = re.compile(
    r"(invalid|unknown|no such|not a valid)[ _]model|model\b.{0,120}(not[ _]found|not exist)|pinned to", re.I
)
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance", re.I)
_TOO_LONG = re.compile(r"context[ _](length|window|size)|too long", re.I)
_OPTION_REFUSED = re.compile(r"temperature|response_format", re.I)


class Attempt(Record, frozen=True):
    reply: Reply
    unwell: bool = False  # the fault is the endpoint's, not this prompt's
    retry_after: float | None = None  # the least wait before trying again; None where trying again is no use


class _Message(Record, frozen=True):
    content: str | None = None


class _Choice(Record, frozen=True):
    message: _Message
    finish_reason: str | None = None


class _Usage(Record, frozen=True):
    prompt_tokens: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] | None = None
    completion_tokens: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] | None = None


class _Completion(Record, frozen=True):
    choices: Annotated[tuple[_Choice, ...], msgspec.Meta(min_length=1)]
    usage: _Usage | None = None


class Endpoint:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._takes_options = True
        local = urlsplit(settings.base_url).hostname in ("localhost", "127.0.0.1", "::1")
        self._client = openai.OpenAI(
            base_url=settings.base_url,
            api_key=settings.api_key or "none",
            max_retries=0,  # the caller retries, so that each try counts against the cap
            timeout=openai.Timeout(settings.timeout_seconds, connect=min(_CONNECT_SECONDS, settings.timeout_seconds)),
            # Clauses go to the address given: not where it redirects, nor through a proxy when it is this machine.
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False, trust_env=not local, event_hooks={"request": [self._own_headers_only]}
            ),
        )

    def close(self) -> None:
        self._client.close()

    def call(self, prompt: Prompt) -> Attempt:
        """Raises Unusable where the key, the model's name or the address is wrong."""
        started = time.monotonic()
        try:
            body = self._post(prompt, deadline=started + self._settings.timeout_seconds)
        except openai.APIStatusError as error:
            refusal = error.response
        except Exception as error:  # once the body is streaming, the HTTP library's own errors come through unwrapped
            if isinstance(error, openai.APITimeoutError) or "Timeout" in type(error).__name__:
                # The provider may have done the work and billed it, so a timeout is not tried again.
                return _unwell(f"the model gave no reply within {self._settings.timeout_seconds:g} seconds")
            return _unwell("the model could not be reached at RIGHTS_BASE_URL", retry_after=0)
        else:
            return self._answered(body, time.monotonic() - started)
        # Outside the handler, so that what this raises does not carry the provider's error as its context.
        return self._refused(prompt, refusal.status_code, refusal.text[:4000], refusal.headers.get("retry-after", ""))

    def _post(self, prompt: Prompt, deadline: float) -> bytes:
        options: dict[str, Any] = {"temperature": 1 if prompt.draw else 0, "response_format": {"type": "json_object"}}
        with self._client.chat.completions.with_streaming_response.create(
            model=prompt.model,
            messages=[{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}],
            max_completion_tokens=prompt.max_tokens,
            **(options if self._takes_options and "json" in (prompt.system + prompt.user).lower() else {}),
        ) as response:
            body = bytearray()
            # The client's own timeout starts again at each byte, and some gateways send spaces to keep it waiting.
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MB:
                    break
                if time.monotonic() > deadline:
                    raise TimeoutError
        return bytes(body)

    def _own_headers_only(self, request: Any) -> None:
        """The openai client adds headers from OPENAI_* variables, which are meant for another provider."""
        for name in set(request.headers) - _HEADERS - {_STREAMING_MARK}:
            del request.headers[name]
        request.headers["authorization"] = f"Bearer {self._client.api_key}"

    def _answered(self, body: bytes, seconds: float) -> Attempt:
        try:
            completion = msgspec.json.decode(body, type=_Completion)
        except (ValueError, RecursionError):
            return _unwell("the endpoint's reply was malformed: it is not a chat completion")
        choice, usage, key = completion.choices[0], completion.usage or _Usage(), self._settings.api_key
        text, fault = choice.message.content or "", ""
        if choice.finish_reason == "length":
            fault = "the model's reply was truncated"
        elif choice.finish_reason == "content_filter" or not text.strip():
            fault = "the model's reply was empty or withheld"
        elif len(key) >= _SHORTEST_REAL_KEY and (key[:_SHORTEST_REAL_KEY] in text or f"*{key[-4:]}" in text):
            fault = "the model's reply repeated the key"
        return Attempt(Reply("" if fault else text, fault, usage.prompt_tokens, usage.completion_tokens, seconds))

    def _refused(self, prompt: Prompt, status: int, words: str, retry_after: str) -> Attempt:
        if status == 402 or _NO_CREDIT.search(words):
            return _unwell(f"the model's account is out of credit (HTTP {status})")
        if status in (408, 409, 429) or status >= 500:
            cause = "the model's rate limit was reached" if status == 429 else "the model's server failed"
            wait = float(retry_after) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after) else 0
            return _unwell(f"{cause} (HTTP {status})", retry_after=wait)
        if status in (401, 403) or _WRONG_KEY.search(words):
            raise Unusable(f"The model's endpoint refused the key (HTTP {status}). Check RIGHTS_API_KEY.")
        if status < 400 or status in (404, 405) or _WRONG_MODEL.search(words):
            setting = "RIGHTS_JUDGE_MODEL" if prompt.model == self._settings.judge_model else "RIGHTS_MODEL"
            raise Unusable(
                f"The endpoint has no such model at that address (HTTP {status}). "
                f"Check {setting}, and RIGHTS_BASE_URL, which usually ends in /v1."
            )
        if status == 413 or _TOO_LONG.search(words):
            return Attempt(Reply(fault=f"the text is too long for the model (HTTP {status})"))
        if _OPTION_REFUSED.search(words):
            self._takes_options = False
            return _unwell(f"the endpoint refused an option of the request (HTTP {status})", retry_after=0)
        return _unwell(f"the endpoint refused the request (HTTP {status})")


def _unwell(fault: str, retry_after: float | None = None) -> Attempt:
    return Attempt(Reply(fault=fault), unwell=True, retry_after=retry_after)
