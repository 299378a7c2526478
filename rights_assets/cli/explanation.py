"""A licence's dossier, laid out for a terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from rights_assets.cli.terminal import STAGE_STYLES, heading, indented, plain
from rights_assets.reports import wording
from rights_assets.reports.clause import Excerpt, Term
from rights_assets.reports.dossier import Dossier
from rights_assets.reports.edition import Edition
from rights_assets.reports.panels import Panel

_MOST_COLUMNS = 3  # a wider table would be shredded at 80 columns, so its rows are printed as paragraphs


def explanation(edition: Edition, dossier: Dossier) -> Iterator[RenderableType]:
    line = dossier.line
    yield plain(wording.name_of(line), "bold")
    yield Text(f"{edition.quarter}, as of {wording.day(line.snapshot)}", "dim")
    for caveat in edition.caveats:
        yield Text(f"{caveat.name}. {caveat.words}", "yellow")
    yield Text(f"\n{wording.status(line)}", f"bold {STAGE_STYLES[line.stage]}")
    yield indented(plain(wording.standing(line)))
    if use := wording.about_use(line):
        yield indented(plain(use))
    yield heading("Why")
    yield indented(plain(line.rationale))
    yield from _clause(dossier)
    for panel in (*dossier.panels, dossier.register, dossier.memory):
        yield heading(panel.title)
        if panel.about:
            yield indented(plain(panel.about, "dim"))
        yield from _paragraphs(panel) if len(panel.headings) > _MOST_COLUMNS else [indented(_table(panel))]


def _clause(dossier: Dossier) -> Iterator[RenderableType]:
    yield heading("The clause")
    yield indented(plain(dossier.reader, "dim"))
    yield from clause_and_terms(dossier.excerpts, dossier.terms)


def clause_and_terms(excerpts: list[Excerpt], terms: list[Term]) -> Iterator[RenderableType]:
    for excerpt in excerpts:
        if excerpt.citation:
            yield indented(plain(f"{excerpt.citation}:"))
        yield indented(
            Text.assemble(*(plain(run.text, "bold underline" if run.fact else "") for run in excerpt.runs)), 4
        )
    if terms:
        rows = [(term.name, "\n".join(filter(None, (term.value, *term.quoted)))) for term in terms]
        yield ""
        yield indented(_table(Panel("", (), rows)))


def _table(panel: Panel) -> Table:
    columns = (Column(overflow="fold", no_wrap=at == 2) for at in range(len(panel.headings) or 2))
    table = Table.grid(*columns, padding=(0, 2))
    for row in panel.rows:
        table.add_row(*(plain(wording.shown(cell)) for cell in row))
    return table


def _paragraphs(panel: Panel) -> Iterator[RenderableType]:
    for first, *rest in panel.rows:
        cells = zip(panel.headings[1:], map(wording.shown, rest), strict=True)
        yield indented(plain(wording.shown(first)))
        yield indented(plain(" · ".join(f"{name}: {words}" for name, words in cells if words)), 4)
