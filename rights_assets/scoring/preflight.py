"""What must be true before a paid measurement. Each check yields its findings, and passes where there are none."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from rights_assets.book import sections
from rights_assets.book.extract_prose import MISSING
from rights_assets.book.extracts import add_extracts, extract_quarters
from rights_assets.book.records import Book
from rights_assets.book.text import squeeze
from rights_assets.errors import Unusable
from rights_assets.reading.model.records import Prompt
from rights_assets.rules.answers import Breach, Facts, Stage
from rights_assets.rules.carry import CarriedState, advance, with_earlier_extracts
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Policy
from rights_assets.rules.terms import Reading, Record
from rights_assets.scoring.key import KEY_FILE, Key, load_key
from rights_assets.scoring.pages import NO_HISTORY, Page, history_of, page_prompt, pages_of

STATISTICS_FILE = "corpus-stats.json"  # the generator writes it, and it marks a book as the generated corpus
_FINDINGS_SHOWN = 3
_SHORTEST_DETAIL = 6


class Outgoing(Record, frozen=True):
    page: Page
    stateful: Prompt
    stateless: Prompt


@dataclass(frozen=True)
class Survey:
    """What the checks look at: all of a generated corpus, or one quarter of a desk's own book."""

    pages: Sequence[Page]
    outgoing: Sequence[Outgoing]
    key: Key
    generated: bool


def survey(book: Path, pages: Sequence[Page], quarter: Quarter, sending: bool) -> Survey:
    """`pages` are this quarter's. A desk that is not `sending` them has no prompt to check."""
    generated = (book / STATISTICS_FILE).is_file()
    if generated:
        pages = [*pages, *(page for each in extract_quarters(book) if each != quarter for page in _read(book, each))]
    checked = pages if generated or sending else ()
    outgoing = [Outgoing(page, page_prompt(page, "", True), page_prompt(page, "", False)) for page in checked]
    return Survey(pages, outgoing, load_key(book) if generated or sending else Key(), generated)


def _read(book: Path, quarter: Quarter) -> list[Page]:
    found = Book()
    add_extracts(book, quarter, None, found)
    return pages_of(found.extract_sections, quarter)


def sections_parse(found: Survey) -> Iterator[str]:
    """Every extract has each of the nine sections once, and no other."""
    for page in found.pages:
        counts = Counter(section.heading for section in page.sections)
        for heading in dict.fromkeys((*sections.HEADINGS, *counts)):
            if heading not in sections.HEADINGS:
                yield f'{page.file} has a section "{heading}", which is not one of the nine'
            elif counts[heading] != 1:
                yield f'{page.file} {"repeats" if counts[heading] else "lacks"} the section "{heading}"'


def runs_have_no_gap(found: Survey) -> Iterator[str]:
    """No title skips a run, since what was filed in that window would be lost."""
    if found.generated:
        present = {(page.licence_id, page.quarter.label) for page in found.pages}
        named = present | {(row.licence_id, row.quarter) for row in found.key.rows}
        labels = sorted({label for _, label in named})
        quarters = Quarter.parse(labels[0]).through(Quarter.parse(labels[-1])) if labels else []
        absent = [(key, each) for key in sorted(dict(named)) for each in quarters if (key, each.label) not in present]
    else:  # a desk's titles come and go, so only one that went and has come back has a gap
        returned = (page for page in found.pages if page.carried and not page.carried.facts.in_book)
        absent = [(page.licence_id, page.quarter.previous) for page in returned]
    return (f"{key} has no extract for {quarter}" for key, quarter in absent)


def key_replays(found: Survey) -> Iterator[str]:
    """The rules, given the planted facts and no prose, arrive at the key's answers."""
    if found.generated:
        yield from map(str, found.key.problems)
        planted = {(row.licence_id, row.quarter) for row in found.key.rows if row.planted}
        unkeyed = (page for page in found.pages if (page.licence_id, page.quarter.label) not in planted)
        yield from (f"{KEY_FILE} has no planted facts for {page.file}" for page in unkeyed)
    states: dict[str, CarriedState] = {}
    for row in found.key.rows:
        if row.planted is None:
            continue
        facts = Facts(row.planted.licence, Reading(row.planted.terms), row.planted.instruments, row.planted.entries)
        if last := states.get(row.licence_id):
            facts = with_earlier_extracts(facts, last.facts)
        state = advance(facts, last.memory if last else None, Quarter.parse(row.quarter).snapshot, Policy())
        states[row.licence_id] = state
        for name in row.known:
            if (keyed := getattr(row, name)) != (replayed := getattr(state.answer, name)):
                yield f"{row.licence_id} in {row.quarter}: the key's {name} is {keyed}, and the rules give {replayed}"


def every_answer_occurs(found: Survey) -> Iterator[str]:
    """The generated key holds all six stages and all three breach answers. A desk's own need not."""
    if found.generated:
        for name, answers in (("stage", Stage), ("exploitation_breach", Breach)):
            given = {getattr(row, name) for row in found.key.rows}
            yield from (f"no {name} in the key is {answer}" for answer in answers if answer not in given)


def contact_is_withheld(found: Survey) -> Iterator[str]:
    """No prompt holds any detail from its extract's contact section, wherever else it was written."""
    for page, *prompts in ((each.page, each.stateful, each.stateless) for each in found.outgoing):
        sent = squeeze(" ".join(prompt.user for prompt in prompts)).casefold()
        for section in (each for each in page.sections if each.heading == sections.CONTACT):
            details = (squeeze(line.split(":", 1)[-1]) for line in section.text.split("\n"))
            if any(
                len(each) >= _SHORTEST_DETAIL and not MISSING.match(each) and each.casefold() in sent
                for each in details
            ):
                yield f"{page.file} has a detail from its contact section in a section that would be sent"


def prompts_differ_only_in_state(found: Survey) -> Iterator[str]:
    """The control's prompt is the arm's with one line changed: the carried state."""
    for each in found.outgoing:
        lines = (f"{prompt.system}\n{prompt.user}".split("\n") for prompt in (each.stateful, each.stateless))
        changed = [(ours, theirs) for ours, theirs in zip_longest(*lines) if ours != theirs]
        if changed != [(history_of(each.page, stateful=True), NO_HISTORY)]:
            yield f"the two prompts for {each.page.file} do not differ in the carried state alone"


CHECKS: Sequence[Callable[[Survey], Iterator[str]]] = (
    sections_parse,
    runs_have_no_gap,
    key_replays,
    every_answer_occurs,
    contact_is_withheld,
    prompts_differ_only_in_state,
)


def findings_in(found: Survey) -> dict[str, list[str]]:
    return {check.__name__: list(check(found)) for check in CHECKS}


def in_brief(findings: Sequence[str]) -> str:
    more = len(findings) - _FINDINGS_SHOWN
    return "; ".join(findings[:_FINDINGS_SHOWN]) + (f"; and {more:,} more" if more > 0 else "")


def require_clear(findings: dict[str, list[str]], setting: str) -> None:
    """The hard gate. A failed asset check stops nothing by itself."""
    if failed := [f"{name}: {in_brief(found)}" for name, found in findings.items() if found]:
        advice = f"Mend the book, or unset {setting} to run the watch without that measurement."
        raise Unusable("\n".join([f"The pre-flight checks failed, so {setting} made no call.", *failed, advice]))
