"""The only reader of the environment, and of a `.env` file in the working folder. The real environment wins."""

import io
import math
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from rights_assets.errors import Unusable

PathName = Literal["RIGHTS_BOOK", "RIGHTS_STORE", "RIGHTS_SIGNING_KEY", "DAGSTER_HOME"]

_YES = ("1", "true", "yes", "on")
_NO = ("", "0", "false", "no", "off")
_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")


@dataclass(frozen=True)
class ModelSettings:
    """Where the optional model is, and how much may be asked of it."""

    model: str
    base_url: str = field(repr=False)  # some gateways carry a secret in the path
    api_key: str = field(default="", repr=False)
    max_calls_per_day: int = 1000
    timeout_seconds: float = 120
    concurrency: int = 4
    cross_check: bool = False
    full_page: bool = False
    judge_model: str | None = None
    max_tokens: int = 16_000  # far above any answer, as a reasoning model spends these on thinking too
    reasoning_effort: str = ""


def model_settings() -> ModelSettings | None:
    """None unless RIGHTS_MODEL is set. There is no default host, and no OPENAI_* variable stands in for ours."""
    values = _values()
    if not values.get("RIGHTS_MODEL"):
        return None
    return ModelSettings(
        model=values["RIGHTS_MODEL"],
        base_url=_base_url(values.get("RIGHTS_BASE_URL", "")),
        api_key=_api_key(values.get("RIGHTS_API_KEY", "")),
        max_calls_per_day=_whole(values, "RIGHTS_MAX_CALLS_PER_DAY", ModelSettings.max_calls_per_day, least=0),
        timeout_seconds=_whole(values, "RIGHTS_TIMEOUT_SECONDS", int(ModelSettings.timeout_seconds), most=86_400),
        concurrency=_whole(values, "RIGHTS_CONCURRENCY", ModelSettings.concurrency, most=64),
        cross_check=_switch(values, "RIGHTS_CROSS_CHECK"),
        full_page=_switch(values, "RIGHTS_FULL_PAGE"),
        judge_model=values.get("RIGHTS_JUDGE_MODEL") or None,
        max_tokens=_whole(values, "RIGHTS_MAX_TOKENS", ModelSettings.max_tokens),
        reasoning_effort=_effort(values.get("RIGHTS_REASONING_EFFORT", "").lower()),
    )


def path_setting(name: PathName) -> Path | None:
    value = _values().get(name)
    return Path(os.path.expanduser(value)) if value else None  # noqa: PTH111 - Path's raises on an unknown ~user


def celery_broker() -> str | None:
    """Where set, Dagster hands each step to a Celery worker through this Redis address."""
    return _values().get("RIGHTS_CELERY_BROKER") or None


def _values() -> dict[str, str]:
    return {name: value.strip() for name, value in {**_dotenv(Path(".env")), **os.environ}.items()}


def _dotenv(file: Path) -> dict[str, str]:
    if not file.is_file():
        return {}
    from dotenv import dotenv_values

    from rights_assets.book.text import read_text

    # Backslashes are hidden from the parser, which would find a tab and a line break in "C:\titles\new".
    stream = io.StringIO(read_text(file).replace("\0", "").replace("\\", "\0"))
    values = dotenv_values(stream=stream, interpolate=False)
    return {name: value.replace("\0", "\\") for name, value in values.items() if value is not None}


# No message below repeats a value, in case the key was pasted on the wrong line.


def _base_url(url: str) -> str:
    example = "such as http://127.0.0.1:8000/v1"
    if not url:
        raise Unusable(f"RIGHTS_MODEL is set but RIGHTS_BASE_URL is not. Give the model's address, {example}.")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not _one_word(url):
        raise Unusable(f"RIGHTS_BASE_URL must be an http or https address, {example}.")
    if "@" in parts.netloc or parts.query:
        raise Unusable("RIGHTS_BASE_URL cannot hold a password or a query. Put the key in RIGHTS_API_KEY.")
    return url


def _api_key(key: str) -> str:
    if not _one_word(key):
        raise Unusable("RIGHTS_API_KEY holds a space, a curly quote or another character that no key has.")
    return key


def _effort(effort: str) -> str:
    if effort and effort not in _EFFORTS:
        raise Unusable(f"RIGHTS_REASONING_EFFORT must be one of {', '.join(_EFFORTS)}.")
    return effort


def _one_word(value: str) -> bool:
    return value.isascii() and value.isprintable() and " " not in value


def _whole(values: dict[str, str], name: str, default: int, least: int = 1, most: float = math.inf) -> int:
    value = values.get(name) or str(default)
    if not (value.isdecimal() and len(value) < 19 and least <= int(value) <= most):
        reach = f"{least} or more" if most == math.inf else f"from {least} to {most}"
        raise Unusable(f"{name} must be a whole number, {reach}.")
    return int(value)


def _switch(values: dict[str, str], name: str) -> bool:
    value = values.get(name, "").lower()
    if value not in _YES + _NO:
        raise Unusable(f"{name} must be true or false.")
    return value in _YES
