"""rights export"""

import sys
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from rights_assets.cli.options import QuarterOption, StoreOption, day_option, open_store, warn_if_stale
from rights_assets.cli.output import output_file
from rights_assets.cli.periods import OwnerOption, no_such_deal, open_answers, warn_if_nobody
from rights_assets.errors import Unusable
from rights_assets.reports.filters import Filter
from rights_assets.reports.formats import Format, file_name, writer_of
from rights_assets.rules.quarter import Quarter

_FOR_PEOPLE = (Format.XLSX, Format.ICS, Format.HTML)


def export(
    store: StoreOption = None,
    quarter: QuarterOption = None,
    as_of: Annotated[date | None, day_option("--as-of", "A day, in place of a quarter.")] = None,
    owner: OwnerOption = "",
    deal: Annotated[str, typer.Option("--deal", metavar="DEAL", help="Only this deal.", show_default=False)] = "",
    territory: Annotated[str, typer.Option(metavar="T", help="Only what may cover it.", show_default=False)] = "",
    kind: Annotated[Format | None, typer.Option("--format", help="Else the ending of FILE, else csv.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Else standard output.")] = None,
) -> None:
    """Write a quarter or a day as a table, a workbook, a calendar or a report."""
    from rights_assets.reports.views import EVERY_LICENCE

    kind = kind or next((each for each in Format if output and output.suffix.lower() == f".{each}"), Format.CSV)
    by_default = not (quarter or as_of)
    if by_default and (opened := open_store(store)).quarters:
        quarter = opened.choose()
    with open_answers(store, quarter, as_of) as answers:
        if kind is Format.XLSX and output is None and sys.stdout.isatty():
            raise Unusable(f"A workbook cannot be shown in a terminal. Add -o {file_name(answers, kind)}.")
        if deal and not answers.narrowed(Filter(deal=deal)).tally(EVERY_LICENCE).count:
            raise no_such_deal(answers, deal)
        if owner:
            warn_if_nobody(owner, answers.distinct("owner"))
        if isinstance(answers.period, Quarter):
            warn_if_stale(answers.store, answers.period)
            if by_default and kind in _FOR_PEOPLE and (position := answers.store.position):
                typer.echo(f"{answers.true_for} For a later day, add --as-of {position}.", err=True)
        with output_file(output) as out:
            writer_of(kind)(answers.narrowed(Filter(owner=owner, territory=territory, deal=deal)), out)
