"""Put the selected sentences together as an agreement's term clause, with their pages and any cause to refer it."""

import re
from collections.abc import Iterator
from itertools import groupby

from rights_assets import limits
from rights_assets.reading.contracts.extraction.marks import meaning_of_marks
from rights_assets.reading.contracts.findings import Finding
from rights_assets.reading.contracts.pages import ABOUT_THE_FILE, Extraction
from rights_assets.reading.contracts.selection import OPERATIVE, Selection
from rights_assets.reading.contracts.sentence_patterns import HINTS_AT_MORE, MIGHT_END_AT_WILL
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.records import ClauseNumber, Contract, Doubt, Legibility, Passage, Verdict
from rights_assets.rules.terms import Deadline, RenewalType

BETWEEN_PASSAGES = "\n\n"
EXCERPT = 600  # characters kept of a passage that is not relevant
DEFINED_TERM = re.compile(r"(?:[Tt]he |[\"“])(?:Initial Term|Term|Licen[cs]e Period)\b")
CHANGES_A_WINDOW = (Finding.AMENDMENT, Finding.UNBROKEN, Finding.RIVAL)


def contract_of(extraction: Extraction, selection: Selection) -> Contract:
    passages = tuple(_passages(selection))
    clause = BETWEEN_PASSAGES.join(passage.text for passage in passages if passage.start is not None)
    code, reason = next(_faults(extraction, selection, clause), ("", ""))
    return Contract(
        contract_file="",
        clause=clause if len(clause) <= limits.CLAUSE_CHARACTERS else "",
        reason=reason,
        passages=passages,
        pages=tuple(page.page for page in extraction.pages),
        term_found=bool(selection.term_sentences),
        paged=extraction.paged,
        reason_code=code,
        possible_deadlines=tuple(dict.fromkeys(_deadlines_in_doubt(passages))),
        implies=_implied_by(selection),
    )


def _faults(extraction: Extraction, selection: Selection, clause: str) -> Iterator[tuple[Doubt, str]]:
    pages = [each.page for each in extraction.pages]
    if unreadable := [str(page.number) for page in pages if page.legibility is Legibility.UNREADABLE]:
        yield Doubt.ILLEGIBLE, f"rescan page {', '.join(unreadable)}: no legible English text was found there"
    if extraction.unread or not selection.layout.text:
        yield Doubt.FILE, ABOUT_THE_FILE + (extraction.unread or "holds no text")
    if not clause:
        yield Doubt.NO_TERM, "no term or renewal clause was found in the contract"
    if len(clause) > limits.CLAUSE_CHARACTERS:
        yield Doubt.NO_TERM, f"the contract's term passages pass the limit of {limits.CLAUSE_CHARACTERS:,} characters"
    for index in selection.chosen:
        # A mark anywhere in a paragraph, such as an unticked box at its head, bears on each of its sentences.
        if meaning := meaning_of_marks(selection.layout.paragraph_of(index)):
            yield Doubt.MARKED, f"the term clause {meaning}; read it in the original"


def _implied_by(selection: Selection) -> RenewalType | None:
    """What follows from all that an agreement says, where no sentence of it speaks of renewing it."""
    findings, layout = set(selection.findings.values()), selection.layout
    if findings & {Finding.RENEWAL, Finding.NOTICE}:
        return None
    if not selection.term_sentences:  # an agreement that speaks of its Term has one, though it was not found
        return RenewalType.ROLLING if Finding.ENDING in findings and not DEFINED_TERM.search(layout.text) else None
    body = [selection.words[index] for index in selection.chosen if not layout.sentences[index].heading]
    is_plain = len(body) <= len(selection.term_sentences) and not any(each.says(HINTS_AT_MORE) for each in body)
    has_no_end = any(each.runs_on or each.only_ends_early for each in body)
    may_be_rolling = has_no_end and any(each.says(MIGHT_END_AT_WILL) for each in selection.words)
    return RenewalType.NONE if is_plain and not may_be_rolling else None


def _deadlines_in_doubt(passages: tuple[Passage, ...]) -> Iterator[Deadline]:
    """Where nothing was selected, a renewal that seemed to be of something else may be the agreement's own."""
    none_selected = all(passage.start is None for passage in passages)
    for passage in passages:
        if passage.verdict is Verdict.UNCERTAIN or none_selected:
            reading = read_clause(passage.text)
            yield from reading.possible_deadlines
            if reading.terms and reading.terms.closes:
                yield Deadline(reading.terms.anchor, reading.terms.closes)


def _passages(selection: Selection) -> Iterator[Passage]:
    layout, findings = selection.layout, selection.findings
    runs: list[list[int]] = []
    for index, finding in findings.items():
        neighbour = findings.get(index - 1)
        if neighbour and neighbour.verdict is finding.verdict is Verdict.RELEVANT:
            runs[-1].append(index)
        else:
            runs.append([index])
    offset = 0
    for run in runs:
        start, end = layout.sentences[run[0]].start, layout.sentences[run[-1]].end
        found = [finding for finding in Finding if any(findings[index] is finding for index in run)]
        verdict, selected = found[0].verdict, found[0].verdict is Verdict.RELEVANT
        text = layout.text[start : min(end, start + EXCERPT) if verdict is Verdict.NOT_RELEVANT else end]
        by_number = groupby((layout.sentences[index] for index in run), lambda sentence: sentence.section)
        yield Passage(
            page=layout.page_at(start),
            text=text,
            verdict=verdict,
            why="; ".join(finding.why for finding in found if finding in OPERATIVE) or found[0].why,
            start=offset if selected else None,
            turns=tuple(turn - start for turn in layout.turns if start < turn < start + len(text)),
            numbers=tuple(ClauseNumber(next(sentences).start - start, number) for number, sentences in by_number),
            may_change_window=found[0] in CHANGES_A_WINDOW,
        )
        offset += len(text) + len(BETWEEN_PASSAGES) if selected else 0
