"""`rights init`: start a book."""

import shlex
from pathlib import Path
from typing import Annotated

import typer


def init(
    folder: Annotated[Path, typer.Argument(help="The new book's folder.")],
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Your own tracker, as .xlsx, .csv or .tsv.")
    ] = None,
) -> None:
    """Start a book from a template, or from your own tracker."""
    from rights_assets.book.template import start_book, start_book_from

    if source is None:
        start_book(folder)
        typer.echo(f"Started a book in {folder}. Put your licences in its tracker.csv, in place of the example.")
    else:
        findings = start_book_from(folder, source)
        typer.echo(f"Started a book in {folder} from {source.name}.\n")
        rows = [("Your header", "Read as"), *findings.columns.items()]
        width = max(len(header) for header, _ in rows)
        for header, column in rows:
            typer.echo(f"  {header:{width}}  {column or '(not read)'}")
        for remark in findings.remarks:
            typer.echo(f"\n{remark}")
        typer.echo(f"\nTo change the mapping, edit [columns] in {folder / 'book.toml'}.")
    typer.echo(f"Next: rights check {shlex.quote(str(folder))}")
