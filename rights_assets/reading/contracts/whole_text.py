"""Cut an agreement's whole text into passages that are short enough to show as a search result."""

from collections.abc import Iterator

from rights_assets.reading.contracts.layout import Layout, Sentence
from rights_assets.reading.records import ContractPassage

LONGEST = 1_500  # characters
SHORTEST = 200  # a clause this short, such as a heading or a lead-in, stays with the one that follows


def passages_of(layout: Layout, paged: bool) -> Iterator[ContractPassage]:
    """A passage is one numbered or headed clause. A longer clause is cut between its paragraphs or sentences."""
    headings: dict[int, str] = {}
    position = 0
    for sentences in _groups(layout):
        body = next((sentence for sentence in sentences if not sentence.heading), sentences[0])
        for sentence in sentences:
            if sentence.start <= body.start:
                headings = _after(headings, sentence)
        for start, end in _pieces(layout.text, sentences[0].start, sentences[-1].end):
            page = layout.page_at(max(start, body.start) if end > body.start else start) if paged else None
            yield ContractPassage(
                "", position, page, body.section, "; ".join(headings.values()), layout.text[start:end]
            )
            position += 1
        for sentence in sentences:
            if sentence.start > body.start:
                headings = _after(headings, sentence)


def _groups(layout: Layout) -> Iterator[list[Sentence]]:
    group: list[Sentence] = []
    for sentence in layout.sentences:
        if group and _starts_a_passage(sentence, group):
            yield group
            group = []
        group.append(sentence)
    if group:
        yield group


def _starts_a_passage(sentence: Sentence, group: list[Sentence]) -> bool:
    length = group[-1].end - group[0].start
    if sentence.end - group[0].start > LONGEST:
        return length > SHORTEST or not group[-1].heading
    if _clause_of(sentence) != _clause_of(group[-1]):
        return not all(each.heading or not each.words for each in group)
    return length > SHORTEST and sentence.heading and not group[-1].heading


def _clause_of(sentence: Sentence) -> str:
    return sentence.section.partition("(")[0]


def _after(headings: dict[int, str], sentence: Sentence) -> dict[int, str]:
    """The headings in force, by depth, once this sentence has been passed."""
    if not (sentence.heading or (sentence.label and sentence.opens_paragraph)):
        return headings
    depth = sentence.section.count(".") + sentence.section.count("(")
    outer = {level: words for level, words in headings.items() if level < depth}
    return outer | {depth: sentence.words.rstrip(".: ")} if sentence.heading else outer


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """One sentence that is too long is cut at a semicolon, else at a space."""
    while end - start > LONGEST:
        earliest, latest = start + LONGEST // 2, start + LONGEST
        cut = (text.rfind("; ", earliest, latest) + 1) or max(0, text.rfind(" ", earliest, latest)) or latest
        yield start, cut
        start = cut + (text[cut] == " ")
    yield start, end
