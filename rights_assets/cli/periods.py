"""Opening the day or the quarter that a command for people asks about, and the options that narrow it."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.options import open_position, open_store, quarter_option
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter

if TYPE_CHECKING:
    from rights_assets.reports.deal import Deal
    from rights_assets.reports.period_answers import PeriodAnswers

_SUGGESTIONS = 5

DealArgument = Annotated[str, typer.Argument(metavar="DEAL", help="The id of a deal, or of one of its grants.")]
OwnerOption = Annotated[str, typer.Option(metavar="NAME", help="Only this person's deals.", show_default=False)]
PastQuarterOption = Annotated[Quarter | None, quarter_option("--quarter", "A stored quarter, in place of the day.")]


def open_answers(store: Path | None, quarter: Quarter | None, as_of: date | None) -> "PeriodAnswers":
    """The quarter asked for, else the position. A store whose book is gone can still show what it last stored."""
    from rights_assets.reports.period_answers import PeriodAnswers

    if quarter and as_of:
        raise Unusable("Give --quarter or --as-of, not both.")
    opened = open_store(store)
    if quarter:
        return PeriodAnswers(opened, opened.choose(quarter))
    if as_of is None and not opened.book.is_dir():
        typer.echo(f"The book is no longer at {opened.book}, so this is what was last stored.", err=True)
        return PeriodAnswers(opened, opened.position or opened.choose())
    return PeriodAnswers(*open_position(None, opened.folder, as_of))


def find_deal(answers: "PeriodAnswers", deal_or_grant_id: str) -> "Deal":
    from rights_assets.reports.deal import deal_of

    if deal := deal_of(answers, deal_or_grant_id):
        return deal
    raise no_such_deal(answers, deal_or_grant_id)


def no_such_deal(answers: "PeriodAnswers", words: str) -> Unusable:
    from rights_assets.reports.desk_words import name_of
    from rights_assets.reports.filters import Filter
    from rights_assets.reports.plain_text import printable
    from rights_assets.reports.views import EVERY_DEAL

    near = "; ".join(map(name_of, answers.narrowed(Filter(search=words)).lines(EVERY_DEAL, _SUGGESTIONS)))
    hint = f"Did you mean: {near}?" if near else "`rights export` lists them all."
    return Unusable(printable(f"No deal or licence has the id {words!r} in {answers.period}. {hint}"))


def warn_if_nobody(owner: str, owners: list[str]) -> None:
    """A misspelt name must not pass for a person with nothing to do."""
    from rights_assets.reports.filters import Filter
    from rights_assets.reports.plain_text import printable

    if owner and not any(map(Filter(owner=owner).takes_owner, owners)):
        known = ", ".join(sorted(filter(None, owners))[:20]) or "none"
        typer.echo(printable(f"No deal has the owner {owner!r}. The owners are: {known}."), err=True)
