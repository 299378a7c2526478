"""rights digest"""

import re
from pathlib import Path
from typing import Annotated

import typer

from rights_assets.cli.options import AsOfOption, BookArgument, StoreOption, open_position
from rights_assets.cli.output import output_file
from rights_assets.cli.periods import OwnerOption, warn_if_nobody


def digest(
    book: BookArgument = None,
    owner: OwnerOption = "",
    as_of: AsOfOption = None,
    store: StoreOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .eml or .txt file; else digest-DAY.eml.")
    ] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Do not count this as the last digest.")] = False,
) -> None:
    """Show what is due and what has changed since the last digest, and write it as a draft e-mail."""
    from rights_assets.reports.digest import digest_of, mark_as_sent
    from rights_assets.reports.due_rows import owners_in
    from rights_assets.reports.filters import Filter

    opened, day = open_position(book, store, as_of)
    if owner:
        warn_if_nobody(owner, owners_in(opened, day))
    made = digest_of(opened, day, Filter(owner=owner))
    typer.echo(made.text, nl=False)
    if output or not preview:
        output = output or _unused("-".join(["digest", day.label, *re.findall(r"\w+", owner)]))
        with output_file(output) as out:
            out.write(made.text.encode() if output.suffix.lower() == ".txt" else made.email)
        typer.echo(f"Wrote {output}. Nothing was sent.", err=True)
    if not preview:
        mark_as_sent(opened, day, owner)


def _unused(stem: str) -> Path:
    """A second digest on one day must not replace the first, whose changes it no longer lists."""
    path, number = Path(f"{stem}.eml"), 1
    while path.exists():
        number += 1
        path = Path(f"{stem}-{number}.eml")
    return path
