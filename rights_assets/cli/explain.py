"""rights explain"""

from typing import Annotated

import typer

from rights_assets.cli.options import QuarterOption, StoreOption, open_store
from rights_assets.errors import Unusable

_SUGGESTIONS = 5


def explain(
    licence: Annotated[str, typer.Argument(metavar="LICENCE", help="The licence's id.")],
    store: StoreOption = None,
    quarter: QuarterOption = None,
) -> None:
    """Show one licence's answer, with the words and the arithmetic behind it."""
    from rights_assets.cli.explanation import explanation
    from rights_assets.cli.terminal import show
    from rights_assets.reports.dossier import dossier_of
    from rights_assets.reports.edition import Edition
    from rights_assets.reports.flat import printable
    from rights_assets.reports.lines import Filter
    from rights_assets.reports.views import EVERY_LICENCE
    from rights_assets.reports.wording import name_of

    opened = open_store(store)
    with Edition(opened, opened.choose(quarter)) as edition:
        if dossier := dossier_of(edition, licence):
            show(explanation(edition, dossier))
            return
        near = "; ".join(map(name_of, edition.lines(EVERY_LICENCE, Filter(search=licence), _SUGGESTIONS)))
        hint = f"Did you mean: {near}?" if near else "`rights export` lists them all."
        raise Unusable(printable(f"{edition.quarter} has no licence with the id {licence!r}. {hint}"))
