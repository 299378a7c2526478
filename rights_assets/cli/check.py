"""`rights check`: list a book's problems, and store nothing."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.hints import command

if TYPE_CHECKING:
    from rights_assets.rules.records import Licence, Policy


def check(folder: Annotated[Path, typer.Argument(metavar="BOOK", help="The book's folder.")]) -> None:
    """List every problem in a book, and store nothing. Exits 1 if any must be mended."""
    from rights_assets.book.book_survey import survey_book
    from rights_assets.book.deals import deal_of
    from rights_assets.book.settings import load_settings
    from rights_assets.rules.quarter import Quarter
    from rights_assets.rules.wording import counted
    from rights_assets.usage.load import load_statements

    settings = load_settings(folder)
    quarter = Quarter.of(settings.as_of or date.today())
    survey = survey_book(folder, quarter)
    problems = [*survey.problems, *load_statements(folder, settings, quarter).problems]
    for problem in problems:
        details = [f"column {problem.column}"] if problem.column else []
        details += [f"licence {deal_of(problem.licence_id)}"] if problem.licence_id else []
        label = "error" if problem.blocks else "warning"
        typer.echo(f"{label:7} {problem}" + (f" [{', '.join(details)}]" if details else ""))
    errors = sum(problem.blocks for problem in problems)
    warnings = len(problems) - errors
    typer.echo(f"{counted(survey.licences, 'licence')}: {counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    if referred := _count_referred(survey.unreviewed, settings.policy):
        typer.echo(f"A person must read the clause of {counted(referred, 'licence')}; a run gives each reason.")
    if errors:
        typer.echo("A licence with an error gets no answer until it is mended. The others can be run.")
    typer.echo(f"Next: {command('run', folder)}")
    if errors:
        raise typer.Exit(1)


def _count_referred(grants: "list[Licence]", policy: "Policy") -> int:
    """Agreements are slow to read, so a grant whose clause is in one is left for the run to judge."""
    from rights_assets.reading.chosen_reading import ChosenReadings, gives_way_to_contract
    from rights_assets.reading.grammar.clause import read_clause

    typed = [grant for grant in grants if not (grant.contract_file and gives_way_to_contract(grant.clause))]
    readings = {clause: read_clause(clause) for clause in {grant.clause for grant in typed} if clause}
    chosen = ChosenReadings(readings, [], [], policy)
    return sum(chosen.of(grant)[1].terms is None for grant in typed)
