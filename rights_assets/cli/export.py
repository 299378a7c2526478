"""rights export"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rights_assets.cli.options import QuarterOption, StoreOption, open_store, warn_if_stale
from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place
from rights_assets.reports.formats import Format, writer_of


def export(
    store: StoreOption = None,
    quarter: QuarterOption = None,
    kind: Annotated[Format | None, typer.Option("--format", help="Else the ending of FILE, else csv.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Else standard output.")] = None,
) -> None:
    """Write a quarter as a table, a workbook, a calendar or a report."""
    opened = open_store(store)
    quarter = opened.choose(quarter)
    kind = kind or next((each for each in Format if output and output.suffix.lower() == f".{each}"), Format.CSV)
    if kind is Format.XLSX and output is None and sys.stdout.isatty():
        raise Unusable(f"A workbook cannot be shown in a terminal. Add -o watch-{quarter}.xlsx.")
    write = writer_of(kind)
    warn_if_stale(opened, quarter)
    if output is None:
        write(opened, quarter, sys.stdout.buffer)
    elif output.is_dir():
        raise Unusable(f"{output} is a folder. Give -o the name of a file.")
    elif output.exists() and not output.is_file():  # a device or a pipe must not be renamed over
        with output.open("wb") as out:
            write(opened, quarter, out)
    else:
        with renamed_into_place(output.resolve()) as scratch, scratch.open("wb") as out:
            write(opened, quarter, out)
