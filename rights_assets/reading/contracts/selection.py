"""Select the passages of a contract that make its term clause, and give every other candidate its verdict."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rights_assets import limits
from rights_assets.reading.contracts import signs
from rights_assets.reading.contracts.definitions import definitions_used
from rights_assets.reading.contracts.exhibits import SIGNING, attached_agreements, in_contents
from rights_assets.reading.contracts.extraction.marks import meaning_of_marks
from rights_assets.reading.contracts.layout import Layout, Sentence
from rights_assets.reading.contracts.pages import PageText
from rights_assets.reading.contracts.sections import around, lead_in, under_heading
from rights_assets.reading.contracts.verdicts import Finding, amended_words, judge, sets_notice, states_term
from rights_assets.reading.records import ClauseNumber, Contract, Legibility, Passage, Verdict

BETWEEN_PASSAGES = "\n\n"
EXCERPT = 600  # characters kept of a passage that is not relevant
OPERATIVE = (Finding.TERM, Finding.RENEWAL, Finding.NOTICE)
Findings = dict[int, Finding]


def select(pages: Sequence[PageText], layout: Layout) -> Contract:
    findings = _findings(layout)
    passages = tuple(_passages(layout, findings))
    clause = BETWEEN_PASSAGES.join(passage.text for passage in passages if passage.start is not None)
    reason = _reason(pages, layout, clause) or _marked(layout, findings)
    return Contract(
        contract_file="",
        clause=clause if len(clause) <= limits.CLAUSE_CHARACTERS else "",
        reason=reason,
        passages=passages,
        pages=tuple(page.page for page in pages),
        term_found=_term_found(layout, findings),
    )


def _term_found(layout: Layout, findings: Findings) -> bool:
    """A sentence states the term, or gives a length of time under a heading that says that it is the term."""
    for index, finding in findings.items():
        sentence = layout.sentences[index]
        if finding.verdict is not Verdict.RELEVANT:
            continue
        headed = sentence.heading and sentence.words.lower().startswith(("term", "duration"))
        below = layout.sentences[index + 1].words if headed and index + 1 in findings else ""
        if signs.TERM_LENGTH.search(below) or states_term(sentence.words):
            return True
    return False


def _reason(pages: Sequence[PageText], layout: Layout, clause: str) -> str:
    if unreadable := [str(page.page.number) for page in pages if page.page.legibility is Legibility.UNREADABLE]:
        return f"rescan page {', '.join(unreadable)}: no legible English text was found there"
    if not layout.text:
        return "the contract holds no text"
    if not clause:
        return "no term or renewal clause was found in the contract"
    if len(clause) > limits.CLAUSE_CHARACTERS:
        return f"the contract's term passages pass the limit of {limits.CLAUSE_CHARACTERS:,} characters"
    return ""


def _marked(layout: Layout, findings: Findings) -> str:
    """A mark anywhere in a paragraph, such as an unticked box at its head, bears on each of its sentences."""
    for index, finding in findings.items():
        if finding.verdict is Verdict.RELEVANT and (meaning := meaning_of_marks(layout.paragraph_of(index))):
            return f"the term clause {meaning}; read it in the original"
    return ""


def _findings(layout: Layout) -> Findings:
    findings = _judge_each(layout)
    first = min(
        (index for index, finding in findings.items() if finding is Finding.TERM or finding is Finding.RENEWAL),
        default=None,
    )
    attached = set() if first is None else attached_agreements(layout, first)
    findings.update(dict.fromkeys(attached & findings.keys(), Finding.OTHER_AGREEMENT))
    own = {
        index: sentence
        for index, sentence in enumerate(layout.sentences)
        if index not in attached and findings.get(index) is not Finding.CONTENTS and not SIGNING.search(sentence.words)
    }
    findings.update(dict.fromkeys(_of_a_named_period(layout, findings), Finding.UNCLEAR))
    seeds = [index for index, finding in findings.items() if finding in OPERATIVE]
    nearby = {index for seed in seeds for index in around(layout.sentences, seed)}
    nearby.update(index for heading in own for index in under_heading(layout.sentences, heading))
    _take(findings, nearby & own.keys(), Finding.CONTEXT)
    findings.update(dict.fromkeys(_perhaps_our_own(layout, findings, nearby), Finding.UNCLEAR))
    chosen = [index for index, finding in findings.items() if finding.verdict is Verdict.RELEVANT]
    _take(findings, definitions_used(own, own.keys() & chosen), Finding.DEFINITION)
    findings.update(dict.fromkeys(set(_amending_by_number(layout, chosen)) - attached, Finding.AMENDMENT))
    return dict(sorted(findings.items()))


def _judge_each(layout: Layout) -> Findings:
    findings = {}
    for index, sentence in enumerate(layout.sentences):
        if in_contents(sentence):
            if signs.RENEWAL_WORD.search(sentence.words) or signs.THE_TERM.search(sentence.words):
                findings[index] = Finding.CONTENTS
        elif _says_something(sentence) and (finding := judge(sentence.words)):
            findings[index] = finding
        elif signs.PERIOD.search(sentence.words):
            leads = (layout.sentences[lead].words for lead in lead_in(layout.sentences, index))
            if any(sets_notice(f"{lead} {sentence.words}") for lead in leads):
                findings[index] = Finding.NOTICE
    return findings


def _says_something(sentence: Sentence) -> bool:
    """A line of deal terms, such as "Renewal: Automatic", only looks like a heading."""
    return (
        not sentence.heading
        or bool(signs.TERM_LENGTH.search(sentence.words))
        or (": " in sentence.words and not signs.TERM_HEADING.fullmatch(sentence.words.replace(":", ";")))
    )


def _take(findings: Findings, indexes: set[int], finding: Finding) -> None:
    """Where it stands settles a sentence that its own words left open."""
    findings.update({i: finding for i in indexes if findings.get(i) in (None, Finding.UNCLEAR, Finding.MENTION)})


def _of_a_named_period(layout: Layout, findings: Findings) -> list[int]:
    """Where the agreement has a term of its own, renewing the "Holdback Term" may not renew the agreement."""
    words = {index: layout.sentences[index].words for index, finding in findings.items() if finding in OPERATIVE}
    named = [i for i in words if signs.NAMED_TERM.search(words[i]) and not signs.OWN_TERM.search(words[i])]
    has_own = any(states_term(words[index]) for index in words.keys() - named)
    return [index for index in named if has_own and findings[index] is not Finding.TERM]


def _perhaps_our_own(layout: Layout, findings: Findings, nearby: set[int]) -> Iterator[int]:
    """In a support agreement, or under "Term", it may be this one that "the support agreement shall renew" means."""
    for index in [index for index, finding in findings.items() if finding is Finding.OTHER_SUBJECT]:
        words = layout.sentences[index].words
        subjects = [subject.lower().split()[0] for subject in signs.OTHER_SUBJECT.findall(words)]
        ours = any(subject in layout.title for subject in subjects) or signs.THE_PARTIES.search(words)
        in_clause = index in nearby and signs.MAY_RENEW.search(words)
        if in_clause or (ours and signs.RENEWAL_OF_AN_AGREEMENT.search(words)):
            yield index


def _amending_by_number(layout: Layout, chosen: list[int]) -> Iterator[int]:
    """A sentence that deletes "Section 4.2" names no term, yet may undo the clause."""
    labels = " ".join(layout.sentences[index].label for index in chosen)
    numbers = [f"{number}." for number in re.findall(r"\d+(?:\.\d+)*", labels)]
    for index, sentence in enumerate(layout.sentences):
        cited = [f"{number}." for number in signs.SECTION_CITED.findall(amended_words(sentence.words))]
        if any(ours.startswith(theirs) or theirs.startswith(ours) for ours in numbers for theirs in cited):
            yield index


def _passages(layout: Layout, findings: Findings) -> Iterator[Passage]:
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
        verdict = found[0].verdict
        why = "; ".join(finding.why for finding in found if finding in OPERATIVE) or found[0].why
        text = layout.text[start : min(end, start + EXCERPT) if verdict is Verdict.NOT_RELEVANT else end]
        turns = tuple(turn - start for turn in layout.turns if start < turn < start + len(text))
        selected = verdict is Verdict.RELEVANT
        by_number = groupby((layout.sentences[index] for index in run), lambda sentence: sentence.section)
        numbers = tuple(ClauseNumber(next(sentences).start - start, number) for number, sentences in by_number)
        yield Passage(layout.page_at(start), text, verdict, why, offset if selected else None, turns, numbers)
        offset += len(text) + len(BETWEEN_PASSAGES) if selected else 0
