"""What a model arm spent. Tokens and seconds are measured; money is those tokens at the user's own rates."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
import pandas as pd

from rights_assets import limits
from rights_assets.book.text import read_text
from rights_assets.errors import Unusable
from rights_assets.rules.terms import Record
from rights_assets.scoring.tables import PageReading

RUNS_A_YEAR = 4
_MILLION = 1_000_000

_Rate = Annotated[float, msgspec.Meta(ge=0, le=_MILLION * _MILLION)]


class RateCard(Record, frozen=True, forbid_unknown_fields=True):
    input_per_million: _Rate
    output_per_million: _Rate
    currency: str = "USD"
    licences: Annotated[int, msgspec.Meta(gt=0, le=1000 * _MILLION)] | None = None  # else the size of the stored book


class Spending(Record, frozen=True):
    """None is a figure that was not measured. Tokens are the mean of the readings that reported them."""

    readings: int
    metered: int
    tokens_in: float | None
    tokens_out: float | None
    p50_seconds: float | None
    p95_seconds: float | None

    def cost_of_a_reading(self, card: RateCard) -> float | None:
        if self.tokens_in is None or self.tokens_out is None:
            return None
        return (self.tokens_in * card.input_per_million + self.tokens_out * card.output_per_million) / _MILLION


def spending_of(readings: Sequence[PageReading]) -> Spending:
    rows = [(each.tokens_in, each.tokens_out, each.seconds) for each in readings]
    spent = pd.DataFrame(rows, columns=["tokens_in", "tokens_out", "seconds"], dtype=float)
    metered, seconds = spent[["tokens_in", "tokens_out"]].dropna(), spent["seconds"].dropna()
    tokens_in, tokens_out = metered.mean().tolist() if len(metered) else (None, None)
    # By nearest rank, so that each is a call that happened.
    p50, p95 = np.percentile(seconds, [50, 95], method="inverted_cdf").tolist() if len(seconds) else (None, None)
    return Spending(len(readings), len(metered), tokens_in, tokens_out, p50, p95)


def read_rate_card(path: Path) -> RateCard:
    try:
        return msgspec.convert(tomllib.loads(read_text(path, limits.SETTINGS_BYTES)), RateCard)
    except (ValueError, RecursionError) as cause:
        raise Unusable(
            f"{path} is not a rate card: {cause}. It needs two lines such as `input_per_million = 0.40` and "
            "`output_per_million = 1.60`, and may name a `currency` and a number of `licences`."
        ) from None
