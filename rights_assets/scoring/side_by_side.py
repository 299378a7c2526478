"""The arms in columns, for a person. Not measured is a dash, never a zero."""

from collections.abc import Mapping, Sequence

import pandas as pd

from rights_assets.scoring.costs import RUNS_A_YEAR, RateCard, Spending
from rights_assets.scoring.metrics import METRICS
from rights_assets.scoring.record import ArmRun, tallies_by
from rights_assets.scoring.tables import Arm

DASH = "-"


def scores_table(runs: Sequence[ArmRun]) -> str:
    """Each arm's hits and denominators, summed over its quarters."""
    sums = tallies_by(runs, "metric", "arm")
    cells = sums["hits"].map("{:,}/".format) + sums["total"].map("{:,}".format)
    table = cells.unstack("arm").reindex(index=list(METRICS), columns=[arm.value for arm in Arm])
    stale = {run.conditions.arm.value: f"{run.conditions.arm} (stale)" for run in runs if run.stale}
    return table.rename(columns=stale).rename_axis(index=None, columns=None).to_string(na_rep=DASH)


def spending_table(spent: Mapping[Arm, Spending], card: RateCard | None, licences: int) -> str:
    licences = (card and card.licences) or licences
    currency = f" ({card.currency})" if card else ""
    columns = {}
    for arm, each in spent.items():
        cost = each.cost_of_a_reading(card) if card else None
        yearly = None if cost is None else cost * licences * RUNS_A_YEAR
        columns[str(arm)] = {
            "readings with a token count": f"{each.metered:,}/{each.readings:,}",
            "tokens in, a reading": _figure(each.tokens_in, 0),
            "tokens out, a reading": _figure(each.tokens_out, 0),
            "p50 seconds": _figure(each.p50_seconds, 1),
            "p95 seconds": _figure(each.p95_seconds, 1),
            f"cost of a reading{currency}": _figure(cost, 6),
            f"cost of a year, {licences:,} licences{currency}": _figure(yearly, 2),
        }
    return pd.DataFrame(columns).to_string()


def _figure(value: float | None, places: int) -> str:
    return DASH if value is None else f"{value:,.{places}f}"
