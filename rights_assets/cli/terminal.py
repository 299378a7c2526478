"""Printing for people. A user's text is never markup, and never drives the terminal."""

from collections.abc import Iterable, Iterator

import typer
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from rights_assets.reports.caveats import Caveat
from rights_assets.reports.plain_text import printable
from rights_assets.rules.answers import Stage

WIDEST = 110
STAGE_STYLES = {
    Stage.WINDOW_CLOSING: "red",
    Stage.WINDOW_OPEN: "yellow",
    Stage.PENDING: "",
    Stage.RENEWED: "green",
    Stage.REVERTED: "blue",
    Stage.CONTEXT_INCOMPLETE: "magenta",
}


def show(parts: Iterable[RenderableType]) -> None:
    console = Console(width=min(Console().width, WIDEST), markup=False, emoji=False, highlight=False)
    with console.capture() as printed:
        for part in parts:
            console.print(part)
    for line in printed.get().splitlines():
        typer.echo(line.rstrip())  # a table pads its cells to the edge


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def heading(text: str) -> Text:
    return plain(f"\n{text}", "bold")


def as_of_and_caveats(true_for: str, caveats: Iterable[Caveat]) -> Iterator[Text]:
    yield Text(true_for, "dim")
    yield from (plain(str(caveat), "yellow") for caveat in caveats)


def one_line(first: str, *rest: str) -> Text:
    """However long the later names are."""
    names = plain(" · ".join(" ".join(name.split()) for name in (first, *rest) if name))
    names.truncate(max(60, len(first)), overflow="ellipsis")
    return names


def indented(part: RenderableType, by: int = 2) -> Padding:
    return Padding(part, (0, 0, 0, by), expand=False)
