"""A deal and its grants' dossiers, laid out for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from rights_assets.cli.terminal import STAGE_STYLES, as_of_and_caveats, heading, indented, plain
from rights_assets.reports import desk_words, formatting
from rights_assets.reports.clause import Excerpt, TermRead, citation_of
from rights_assets.reports.deal import Deal
from rights_assets.reports.dossier import Dossier, dossier_for
from rights_assets.reports.lines import Line
from rights_assets.reports.panels import Panel
from rights_assets.reports.period_answers import PeriodAnswers

_MOST_COLUMNS = 3  # a wider table would be shredded at 80 columns, so its rows are printed as paragraphs
_MOST_EXPLAINED = 20
_KEY_TERM_LENGTH = 300


def explanation(answers: PeriodAnswers, deal: Deal, asked_for: str, audit: bool) -> Iterator[RenderableType]:
    """Grants with the same answer are explained together. Where one grant is asked for, only it is explained."""
    yield plain(deal.name if deal.name == deal.deal_id else f"{deal.name} ({deal.deal_id})", "bold")
    if about := " · ".join(filter(None, (deal.parties, formatting.sums(deal.tally.values)))):
        yield plain(about)
    yield from as_of_and_caveats(answers.true_for, answers.caveats)
    yield from _due(deal)
    several = len(deal.lines) > 1
    if several:
        yield from _grants(deal.lines, with_ids=audit or len(deal.alike) > _MOST_EXPLAINED)
    one_grant = [[line] for line in deal.lines if line.licence_id == asked_for != deal.deal_id]
    shown: list[object] = []
    for lines in one_grant or deal.alike[:_MOST_EXPLAINED]:
        dossier = dossier_for(answers, lines[0])
        if several:
            yield plain(f"\n== {deal.which(lines)}", "bold")
        yield from _answer(dossier.line)
        if (clause := (dossier.reader, dossier.excerpts)) not in shown:
            shown.append(clause)
            yield from _clause(dossier)
        own_row = [dossier.tracker_row] if len(lines) == 1 else []
        for panel in (*dossier.panels, *own_row, *(dossier.audit if audit else ())):
            yield from _panel(panel)
    if not one_grant and (rest := sum(map(len, deal.alike[_MOST_EXPLAINED:]))):
        yield plain(f"\nTo explain any of the other {rest:,} grants, give its id in place of the deal's.")
    yield from _key_terms(deal)


def clause_and_terms(excerpts: list[Excerpt], terms: list[TermRead]) -> Iterator[RenderableType]:
    for excerpt in excerpts:
        if excerpt.citation:
            yield indented(plain(f"{excerpt.citation}:"))
        yield indented(
            Text.assemble(*(plain(run.text, "bold underline" if run.fact else "") for run in excerpt.runs)), 4
        )
    if terms:
        rows = [(term.name, "\n".join(filter(None, (term.value, *map(str, term.quoted))))) for term in terms]
        yield ""
        yield indented(_table(Panel("", (), rows)))


def _due(deal: Deal) -> Iterator[RenderableType]:
    if deal.due:
        yield heading("What is due")
    for line in deal.due:
        when = f"{formatting.day(line.due)}, {formatting.days_away(line.days_left or 0)}"
        yield indented(plain(f"{when}: {desk_words.action(line.due_kind, line.whose)}"))
        which = f"{deal.which([line]) if line.grants == 1 else line.titles}. " if line.grants < len(deal.lines) else ""
        yield indented(plain(which + desk_words.what_is_due(line), "dim"), 4)


def _grants(lines: Sequence[Line], with_ids: bool) -> Iterator[RenderableType]:
    yield heading(f"Grants: {len(lines):,}")
    for line in lines:
        yield indented(plain(" · ".join(filter(None, (line.title, desk_words.scope(line))))))
        ends = formatting.shown(desk_words.end_of_term(line))
        its_id = f" Id: {line.licence_id}" if with_ids else ""
        yield indented(plain(f"{desk_words.status(line)}. Ends: {ends}.{its_id}", "dim"), 4)


def _answer(line: Line) -> Iterator[RenderableType]:
    yield Text(f"\n{desk_words.status(line)}", f"bold {STAGE_STYLES[line.stage]}")
    yield indented(plain(desk_words.where_it_stands(line)))
    if use := desk_words.about_use(line):
        yield indented(plain(use))
    if line.questions:
        yield heading("Needs a person")
        yield indented(plain(desk_words.what_to_settle(line)))
    yield heading("Why")
    yield indented(plain(formatting.readable(line.rationale)))


def _clause(dossier: Dossier) -> Iterator[RenderableType]:
    yield heading("The clause")
    yield indented(plain(dossier.reader, "dim"))
    yield from clause_and_terms(dossier.excerpts, dossier.terms)


def _key_terms(deal: Deal) -> Iterator[RenderableType]:
    if deal.key_terms:
        yield heading("Key terms of the contract")
    for found in deal.key_terms:
        for hit in found.hits[:1]:
            words = plain(" ".join(hit.text.split()), "dim")
            words.truncate(_KEY_TERM_LENGTH, overflow="ellipsis")
            yield indented(plain(f"{found.subject}: {citation_of(hit)}"))
            yield indented(words, 4)
    if deal.terms_not_found:
        yield indented(plain(deal.terms_not_found))


def _panel(panel: Panel) -> Iterator[RenderableType]:
    yield heading(panel.title)
    if panel.about:
        yield indented(plain(panel.about, "dim"))
    yield from _paragraphs(panel) if len(panel.headings) > _MOST_COLUMNS else [indented(_table(panel))]


def _table(panel: Panel) -> Table:
    columns = (Column(name, overflow="fold", no_wrap=at == 2) for at, name in enumerate(panel.headings or ("", "")))
    table = Table(*columns, box=None, pad_edge=False, show_header=bool(panel.headings), header_style="dim")
    for row in panel.rows:
        table.add_row(*(plain(formatting.shown(cell)) for cell in row))
    return table


def _paragraphs(panel: Panel) -> Iterator[RenderableType]:
    for first, *rest in panel.rows:
        cells = zip(panel.headings[1:], map(formatting.shown, rest), strict=True)
        yield indented(plain(formatting.shown(first)))
        yield indented(plain(" · ".join(f"{name}: {words}" for name, words in cells if words)), 4)
