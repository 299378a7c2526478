"""One deal as a Word document for counsel: each grant, how its end was reached, the contract's words, and the use."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import BinaryIO

from rights_assets.reading.records import Contract
from rights_assets.reports import desk_words, formatting, schedules
from rights_assets.reports.clause import Excerpt, citation_of, excerpts
from rights_assets.reports.deal import Deal
from rights_assets.reports.dossier import Dossier
from rights_assets.reports.evidence import evidence_for, kind_of, source_of, when
from rights_assets.reports.filters import Filter
from rights_assets.reports.lines import Line
from rights_assets.reports.panels import Panel, tracker_row
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.word_document import WordDocument
from rights_assets.rules.records import Entry, Licence
from rights_assets.rules.terms import Reading
from rights_assets.rules.wording import counted
from rights_assets.store.tables import CONTRACTS

ON_CEASING_USE = ("Duties after termination", "Sell-off")  # the labels of two of the search's topics

_PLAY_HEADINGS = ("Date", "Channel", "Episode", "Entry", "Known from", "Source row")


def write_brief(answers: PeriodAnswers, deal: Deal, out: BinaryIO) -> None:
    answers = answers.narrowed(Filter(deal=deal.deal_id))
    entries = evidence_for(answers, deal.lines)
    document = WordDocument(f"{deal.name} ({deal.deal_id})", answers.true_for)
    document.note(". ".join(filter(None, (deal.parties, answers.true_for))))
    for caveat in answers.periods_caveats:
        document.note(str(caveat))

    document.heading("Findings")
    for lines in deal.alike:
        lead = f"{deal.which(lines)}. " if len(deal.lines) > 1 else ""
        document.paragraph(_finding(lines[0], entries[lines[0].licence_id]), lead)

    states = answers.states(list(entries))
    licences = {key: state.facts.licence for key, state in states.items()}
    document.heading("The grant" if len(deal.lines) == 1 else "The grants")
    if len(deal.lines) > 1:
        document.table(_grants(deal, licences))
    for line in deal.lines:
        if len(deal.lines) == 1 or entries[line.licence_id]:
            _subheading(document, deal, [line])
            document.table(tracker_row(licences[line.licence_id]))

    dossiers = [Dossier(answers, first, states[first.licence_id]) for first, *_ in deal.alike]
    document.heading("How the end of the term was reached")
    for lines, dossier in zip(deal.alike, dossiers, strict=True):
        _subheading(document, deal, lines)
        _reasoning(document, dossier)

    files = [licence.contract_file for licence in licences.values()]
    _words_on_the_term(document, dossiers, answers.rows(CONTRACTS, "WHERE contract_file IN (SELECT unnest(?))", files))
    _words_on_ceasing_use(document, deal)
    _use(document, deal, entries)
    _other_use(document, answers)
    document.note("Drawn from the desk's own files, each cited by its row. It reports facts, and is not legal advice.")
    document.save(out)


def _subheading(document: WordDocument, deal: Deal, lines: Sequence[Line]) -> None:
    if len(deal.lines) > 1:
        document.heading(deal.which(lines), 2)


def _grants(deal: Deal, licences: dict[str, Licence]) -> Panel:
    rows = [
        (
            line.title,
            desk_words.scope(line),
            desk_words.EXCLUSIVE_NAMES[line.exclusive],
            line.commences_on,
            desk_words.end_of_term(line),
            formatting.row_place(*attrgetter("file", "sheet", "row")(licences[line.licence_id])),
        )
        for line in deal.lines
    ]
    return Panel("", ("Title", "Rights", "Exclusive", "Starts", "Ends", "Source row"), rows)


def _finding(line: Line, entries: Sequence[Entry]) -> str:
    listed = f" {counted(len(entries), 'record')} of use, listed below." if entries else ""
    return f"{desk_words.where_it_stands(line)} {desk_words.use_after_term(line)}{listed}"


def _reasoning(document: WordDocument, dossier: Dossier) -> None:
    document.paragraph(formatting.readable(dossier.line.rationale))
    if dossier.line.questions:
        document.paragraph(" ".join(each.words for each in dossier.line.questions), "Not settled. ")
    for panel in dossier.reasoning:
        document.heading(panel.title, 3)
        document.table(panel)


def _words_on_the_term(document: WordDocument, dossiers: Sequence[Dossier], contracts: Iterable[Contract]) -> None:
    """The words that the answer rests on, and the contract's own where those were the tracker's."""
    document.heading("The words on the term")
    by_clause = {each.facts.licence.clause: each for each in dossiers}
    for dossier in by_clause.values():
        _quote(document, dossier.excerpts)
        document.note(dossier.reader)
    for contract in contracts:
        if contract.clause and contract.clause not in by_clause:
            _quote(document, excerpts(contract.clause, Reading(), contract))
            document.note("The dates above rest on the tracker's summary, and not on these words.")


def _quote(document: WordDocument, passages: Iterable[Excerpt]) -> None:
    for excerpt in passages:
        source = excerpt.citation or "As the desk's records give it, and not taken from the contract itself"
        document.quotation([(run.text, bool(run.fact)) for run in excerpt.runs], str(source))


def _words_on_ceasing_use(document: WordDocument, deal: Deal) -> None:
    document.heading("The words on ceasing use")
    if not deal.key_terms:
        document.paragraph("The book has no searchable contract for this deal, so its words could not be looked for.")
        return
    topics = [found for found in deal.key_terms if found.subject in ON_CEASING_USE]
    hits = {(hit.contract_file, hit.text): hit for found in topics for hit in found.hits}
    for hit in hits.values():
        document.quotation([(hit.text, False)], str(citation_of(hit)))
    found = "These were found by a search of the contract" if hits else "A search found no such words"
    document.note(f"{found}. The contract may say it in other words. {deal.not_searched}".strip())


def _use(document: WordDocument, deal: Deal, entries: dict[str, tuple[Entry, ...]]) -> None:
    used = [line for line in deal.lines if entries[line.licence_id]]
    document.heading("Use after the term")
    if not (after := [line for line in used if line.term_ends_on]):
        document.paragraph("None is on file.")
    _plays(document, deal, after, entries)
    if unconfirmed := [line for line in used if not line.term_ends_on]:
        document.heading("Use that cannot be confirmed as after the term")
        _plays(document, deal, unconfirmed, entries)


def _plays(document: WordDocument, deal: Deal, lines: Sequence[Line], entries: dict[str, tuple[Entry, ...]]) -> None:
    for line in lines:
        _subheading(document, deal, [line])
        rows = [
            (when(each), each.channel, each.episode, each.description, kind_of(each), source_of(each))
            for each in entries[line.licence_id]
        ]
        document.table(Panel("", _PLAY_HEADINGS, rows, desk_words.use_after_term(line)))


def _other_use(document: WordDocument, answers: PeriodAnswers) -> None:
    """Plays under this deal that no grant covers, or that may fall either side of its end. None opens a case."""
    for schedule in (*schedules.OUTSIDE_ANY_GRANT, schedules.PLAYS_IN_DOUBT):
        if rows := list(answers.schedule_rows(schedule)):
            document.heading(schedule.title)
            for row in rows:
                document.paragraph(formatting.readable(schedule.says(row)))
