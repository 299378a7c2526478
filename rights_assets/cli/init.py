"""`rights init`: start a book."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.errors import Unusable
from rights_assets.hints import command

if TYPE_CHECKING:
    from rights_assets.book.tracker_survey import TrackerSurvey


def init(
    folder: Annotated[Path, typer.Argument(metavar="BOOK", help="The new book's folder.")],
    tracker: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your live tracker (.xlsx, .csv or .tsv), read where it is.")
    ] = None,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A tracker to copy into the book, once.")
    ] = None,
    contracts: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Your signed agreements, from which to draft a tracker.")
    ] = None,
) -> None:
    """Start a book on your own tracker, from your agreements, or from a template."""
    from rights_assets.book.template import start_book, start_book_from

    if sum(map(bool, (tracker, source, contracts))) > 1:
        raise Unusable("Give only one of --tracker, --from and --contracts.")
    if tracker:
        findings = start_book_from(folder, tracker, in_place=True)
        typer.echo(f"Started a book in {folder}. It reads {tracker} where it is, and never changes it.")
        findings.remarks += _add_statements(folder, tracker)
        _show(findings, folder)
    elif source:
        findings = start_book_from(folder, source, in_place=False)
        typer.echo(f"Started a book in {folder} with a copy of {source.name}.")
        typer.echo("Later edits to the original are not seen. To follow a live file, use --tracker instead.")
        _show(findings, folder)
    elif contracts:
        _draft_tracker(folder, contracts)
    else:
        start_book(folder)
        typer.echo(f"Started a book in {folder}. Put your licences in its tracker.csv, in place of the example.")
    typer.echo(f"Next: {command('check', folder)}")


def _draft_tracker(folder: Path, contracts: Path) -> None:
    from rights_assets.cli.progress import shown_progress
    from rights_assets.pipeline.draft_tracker import draft_book

    with shown_progress() as progress:
        draft = draft_book(folder, contracts, partial(progress, "reading agreements"))
    typer.echo(f"Drafted {folder / 'tracker.csv'}, with a row for each agreement ({len(draft.rows):,}).")
    typer.echo("\n".join(["Check each value against the page named beside it.", *draft.remarks]))


def _add_statements(folder: Path, tracker: Path) -> list[str]:
    """Add to the settings the statements and as-run logs that lie by the tracker, and say which."""
    from rights_assets.book.folder import spreadsheets_beside
    from rights_assets.book.settings import SETTINGS_FILE, load_settings
    from rights_assets.usage.proposals import propose_sources

    if load_settings(folder).statements:
        return []
    proposal = propose_sources(folder, spreadsheets_beside(tracker, folder))
    with (folder / SETTINGS_FILE).open("a", encoding="utf-8") as settings:
        settings.write(proposal.settings)
    return proposal.remarks


def _show(findings: "TrackerSurvey", folder: Path) -> None:
    tabs = {"Grants": findings.sheets, "Notices": findings.instrument_sheets, "Not read": findings.unread_tabs}
    if findings.sheets:
        _show_pairs([("Tabs", ""), *((role, ", ".join(names)) for role, names in tabs.items() if names)])
    _show_pairs([("Your header", "Read as"), *((h, column or "(not read)") for h, column in findings.columns.items())])
    if findings.remarks:
        typer.echo("\n" + "\n".join(findings.remarks))
    for question in findings.questions:
        typer.echo(f"\nTo settle: {question}")
    typer.echo(f"\nAll of this is saved in {folder / 'book.toml'}, where you can change it.")


def _show_pairs(pairs: list[tuple[str, str]]) -> None:
    width = max(len(left) for left, _ in pairs)
    typer.echo("\n" + "\n".join(f"  {left:{width}}  {right}".rstrip() for left, right in pairs))
