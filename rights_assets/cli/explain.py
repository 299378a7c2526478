"""rights explain"""

from typing import Annotated

import typer

from rights_assets.cli.options import AsOfOption, StoreOption
from rights_assets.cli.periods import DealArgument, PastQuarterOption, find_deal, open_answers


def explain(
    deal: DealArgument,
    store: StoreOption = None,
    as_of: AsOfOption = None,
    quarter: PastQuarterOption = None,
    audit: Annotated[bool, typer.Option("--audit", help="Add the carried state and the baselines' answers.")] = False,
) -> None:
    """Show one deal's answers, with the words and the arithmetic behind them."""
    from rights_assets.cli.explanation import explanation
    from rights_assets.cli.terminal import show

    with open_answers(store, quarter, as_of) as answers:
        show(explanation(answers, find_deal(answers, deal), deal, audit))
