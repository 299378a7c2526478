"""Finding the model's answer in the body of a chat completion, however the server has wrapped it."""

import re
from typing import Annotated

import msgspec

from rights_assets.reading.model.records import Reply
from rights_assets.rules.terms import Record

_SHORTEST_REAL_KEY = 8  # local servers take stand-ins such as "none", which any reply may hold
_THINKING = re.compile(r"\A.*</think(?:ing)?>|\A\s*<think(?:ing)?>.*", re.S)  # a server may drop either tag
_FENCE = re.compile(r"^```\w*\s*(\{.*?\})\s*```", re.S | re.M)
_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]


class _Part(Record, frozen=True):
    type: str = "text"
    text: str | None = None


class _Message(Record, frozen=True):
    content: str | tuple[_Part | str, ...] | None = None


class _Choice(Record, frozen=True):
    message: _Message
    finish_reason: str | None = None


class _Usage(Record, frozen=True):
    prompt_tokens: _Count | None = None
    completion_tokens: _Count | None = None


class _Completion(Record, frozen=True):
    choices: Annotated[tuple[_Choice, ...], msgspec.Meta(min_length=1)]
    usage: _Usage | None = None


def reply_in(body: bytes, key: str, seconds: float) -> Reply | None:
    """None where the body is not a chat completion."""
    try:
        completion = msgspec.json.decode(body, type=_Completion)
    except (ValueError, RecursionError):
        return None
    choice, usage = completion.choices[0], completion.usage or _Usage()
    text, fault, truncated = _unwrapped(_text_of(choice.message)), "", choice.finish_reason == "length"
    if truncated:
        fault = "the model's reply was truncated; raise RIGHTS_MAX_TOKENS or lower RIGHTS_REASONING_EFFORT"
    elif choice.finish_reason == "content_filter" or not text:
        fault = "the model's reply was empty or withheld"
    elif len(key) >= _SHORTEST_REAL_KEY and (key[:_SHORTEST_REAL_KEY] in text or f"*{key[-4:]}" in text):
        fault = "the model's reply repeated the key"
    return Reply("" if fault else text, fault, usage.prompt_tokens, usage.completion_tokens, seconds, False, truncated)


def _text_of(message: _Message) -> str:
    if not isinstance(message.content, tuple):
        return message.content or ""
    parts = (_Part(text=part) if isinstance(part, str) else part for part in message.content)
    return "".join(part.text or "" for part in parts if part.type in ("text", "output_text"))


def _unwrapped(text: str) -> str:
    """The JSON object, without the thinking, code fence or remarks around it. Other text is returned as it is."""
    text = _THINKING.sub("", text).strip()
    if fenced := _FENCE.search(text):
        return fenced[1]
    start, end = text.find("{"), text.rfind("}")
    return text[start : end + 1] if 0 <= start < end else text
