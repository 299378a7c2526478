"""rights evidence"""

from pathlib import Path
from typing import Annotated

import typer

from rights_assets.cli.options import AsOfOption, StoreOption
from rights_assets.cli.output import output_file
from rights_assets.cli.periods import DealArgument, PastQuarterOption, find_deal, open_answers
from rights_assets.errors import Unusable


def evidence(
    deal: DealArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.docx", help="The Word document to write.")],
    store: StoreOption = None,
    as_of: AsOfOption = None,
    quarter: PastQuarterOption = None,
) -> None:
    """Write one deal for counsel: the grant, how it ended, the contract's words, and every play after it."""
    from rights_assets.reports.counsel_brief import write_brief

    if output.suffix.lower() not in ("", ".docx"):
        raise Unusable(f"This writes a Word document. Give -o a name such as {output.with_suffix('.docx')}.")
    with open_answers(store, quarter, as_of) as answers:
        found = find_deal(answers, deal)
        with output_file(output) as out:
            write_brief(answers, found, out)
    typer.echo(f"Wrote {output}. {answers.true_for}", err=True)
