"""What is sent to a model, and what comes back."""

import hashlib
import math

import msgspec

from rights_assets.rules.terms import Record
from rights_assets.settings import ModelSettings

_CHARACTERS_A_TOKEN = 3.6
_TOKENS_OF_FRAMING = 12


class Prompt(Record, frozen=True):
    """One call, exactly as it is sent. Raise `version` whenever the same text should be asked afresh."""

    model: str
    version: str
    system: str
    user: str
    max_tokens: int = 0  # 0 leaves the cap to RIGHTS_MAX_TOKENS
    draw: int = 0  # tells apart separate askings of the same text
    schema: str = ""  # the JSON schema of the reply, for an endpoint that can hold a model to one

    @property
    def key(self) -> str:
        identity = ascii((self.model, self.version, self.system, self.user, self.draw))
        return hashlib.sha256(identity.encode()).hexdigest()

    @property
    def estimated_tokens(self) -> int:
        """A rule of thumb: each model has its own tokeniser."""
        return (
            math.ceil((len(self.system) + len(self.user) + len(self.schema)) / _CHARACTERS_A_TOKEN) + _TOKENS_OF_FRAMING
        )

    def cap(self, settings: ModelSettings) -> int:
        return self.max_tokens or settings.max_tokens

    def draws(self, count: int) -> list["Prompt"]:
        """The same text, to be asked, sampled and stored `count` separate times."""
        return [msgspec.structs.replace(self, draw=number + 1) for number in range(count)]


class Reply(Record, frozen=True):
    """The model's `text`, or the `fault` that there is none. A figure that was not measured is None.

    A `cached` reply cost nothing this time, and keeps the tokens and seconds of the call that fetched it.
    """

    text: str = ""
    fault: str = ""
    tokens_in: int | None = None
    tokens_out: int | None = None
    seconds: float | None = None
    cached: bool = False
    truncated: bool = False


class Estimate(Record, frozen=True):
    """What asking would cost, before retries. Equal prompts count once."""

    calls: int
    cached: int
    tokens_in: int
    most_tokens_out: int
    calls_left_today: int

    def __str__(self) -> str:
        return (
            f"{self.calls:,} calls, about {self.tokens_in:,} input tokens and at most {self.most_tokens_out:,} output "
            f"tokens. {self.cached:,} replies are already stored, and {self.calls_left_today:,} calls are left under "
            "today's cap."
        )
