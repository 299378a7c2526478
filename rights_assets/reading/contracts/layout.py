"""Turn pages of wrapped lines into one text of whole sentences, each of which knows its page."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from msgspec.structs import replace

from rights_assets.reading.contracts.clause_numbers import ClauseNumbers
from rights_assets.reading.contracts.headers_and_footers import bare_pages
from rights_assets.rules.terms import Record

# "12.", "3.1", "Section 4", "(b)", "IV.", a bullet; but not the "(90)" of "ninety (90) days".
LABEL = re.compile(
    r"""(?: (?:(?i:section|article|clause)\ )? \d{1,2}(?:\.\d{1,2}){1,3}\.?(?=\ ?[A-Z("“]|$)
          | (?i:section|article|clause)\ (?:\d{1,2}|[IVX]{1,5})\b[.:]?(?=\ [-–—A-Z]|$)
          | \d{1,2}[.)](?!\d) | \d{1,2}(?=\ [A-Z][A-Za-z]+(?![a-z]|,?\ \d))
          | (?:[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})[.)](?=\ |$)
          | \((?:[A-Za-z]{1,2}|[ivx]{1,5}|\d{1,2})\) | [•●▪·–-](?=\ )
        )(?!\ ?(?i:(?:business\ |calendar\ |additional\ |successive\ )?(?:day|week|month|year)s?\b))[ :–—-]*""",
    re.X,
)
STOP = re.compile(r"""(?:[.:;!?]["”’')\]]*|[;,] (?:and|or))$""")
SENTENCE_END = re.compile(
    r"""[.!?]["”’')\]]*\ (?=["“(\[]?[A-Z]|["“]\[|\d{1,2}\.[\d.]*\ ?["“A-Z]|\([a-z]{1,3}\)\ ["“A-Z])
      | (?<=[A-Z]{4})(?<!SECTION)(?<!ARTICLE)(?<!CLAUSE)\ (?=\d{1,2}\.\d{1,2}\.?\ [A-Z])  # after a heading in capitals
    """,
    re.X,
)
RUN_IN_HEADING = re.compile(
    r"(?:(?!Section|Clause|Article)[A-Z][A-Za-z-]+[:;]? (?:(?:and|of|&) )?){1,5}?"
    r"(?=Th(?:e|is) [A-Za-z]|\d{1,2}\.\d{1,2} [A-Z])"
)
ABBREVIATION = re.compile(r"\b(?:inc|ltd|co|corp|nos?|mrs?|ms|dr|st|sec|art|para|incl|vs|[a-z])\.$", re.I)
MINOR_WORD = re.compile(r"a|an|and|as|at|by|for|from|in|of|on|or|the|this|to|upon|with|&", re.I)
VERB = re.compile(r"\b(?:shall|will|may(?! \d)|must|can|is|are|means|has|have|does)\b", re.I)
CONTACT = re.compile(
    r"""\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+ | (?:\+\d{1,3}[ .-])?\(?\b\d{3}\)?[ .-]\d{3,4}[ .-]\d{4}\b
      | \+\d{1,3}(?:\ \d{2,5}){2,4}\b
      | \b\d{1,5}\ (?:[A-Z][a-z]+\ ){1,3}(?:Street|Avenue|Road|Boulevard|Drive|Lane|Square|Way|St|Ave|Blvd)\b
        (?:,\ (?:[A-Z0-9][\w-]*\ ?){1,4}\b){0,4}(?<!\ )""",
    re.X,
)


class Sentence(Record, frozen=True):
    """`label` is the number that it starts with, if any, and `words` the rest."""

    start: int
    end: int
    label: str
    words: str
    opens_paragraph: bool
    heading: bool
    section: str = ""  # the number of the clause that it stands in


class Layout(Record, frozen=True):
    """A contract's text, one paragraph to a line. `turns` are the offsets at which pages 2, 3 and so on begin."""

    text: str
    turns: tuple[int, ...]
    sentences: tuple[Sentence, ...]

    @property
    def title(self) -> str:
        """The opening words in lower case, which say what kind of agreement this is."""
        return self.text[:250].lower()

    def paragraph_of(self, index: int) -> str:
        sentence = self.sentences[index]
        end = self.text.find("\n", sentence.end)
        return self.text[self.text.rfind("\n", 0, sentence.start) + 1 : end if end >= 0 else None]

    def page_at(self, offset: int) -> int:
        return 1 + bisect_right(self.turns, offset)


def lay_out(pages: list[str]) -> Layout:
    flowed = CONTACT.sub("(address withheld)", "".join(_flow(bare_pages(pages)))).split("\f")
    text = "".join(flowed)
    return Layout(text, tuple(accumulate(map(len, flowed[:-1]))), tuple(_numbered(_sentences(text))))


def _flow(pages: list[list[str]]) -> Iterator[str]:
    """Undo the wrapping of lines, leaving a form feed before the first word of each later page."""
    lengths = sorted(len(line) for lines in pages for line in lines if line) or [0]
    width = lengths[len(lengths) * 4 // 5]
    paragraph: list[str] = []
    gap, turns = False, ""
    for lines in pages:
        for line in lines:
            if not line:
                gap = True
                continue
            if paragraph and _ends(paragraph, line, gap, width):
                # A blank line keeps a heading from reading as the start of a sentence.
                yield "\n" if STOP.search(paragraph[-1][-12:]) else "\n\n"
                paragraph = []
            elif paragraph and not re.fullmatch(r"[a-z]-", paragraph[-1][-2:]):
                yield " "
            yield turns + line
            paragraph.append(line)
            gap, turns = False, ""
        turns += "\f"


def _ends(paragraph: list[str], following: str, gap: bool, width: int) -> bool:
    """Whether `following` starts a new paragraph. A page may turn, or a line fall short, in mid-sentence."""
    line, alone = paragraph[-1], len(paragraph) == 1
    labelled = LABEL.match(following) is not None
    short = len(line) < width * 0.8 or len(line) > 250  # no line so long was wrapped
    if alone and LABEL.fullmatch(line):
        return labelled
    if following[0].islower() and not labelled:
        return False
    if STOP.search(line[-12:]):
        titled = len(following) < width / 2 and _is_heading(following) and not STOP.search(following)
        return labelled or gap or short or titled or following[0] in '"“'
    if line.endswith(",") or MINOR_WORD.fullmatch(line.rsplit(" ", 1)[-1]):
        return gap and labelled
    if labelled:
        return gap or short
    if alone and _is_heading(_split_label(line)[1]):
        return gap or short
    if VERB.search(" ".join(paragraph[-3:])):
        return gap and _is_heading(following) and not STOP.search(following)
    return short and (gap or (len(line) < width * 0.5 and following[0].isupper()))  # the rows of a table


def _sentences(text: str) -> Iterator[Sentence]:
    for paragraph in re.finditer(r".+", text):
        for start, end in pairwise([*_starts(text, *paragraph.span()), paragraph.end() + 1]):
            label, words = _split_label(text[start : end - 1])
            opens = start == paragraph.start() or bool(label and (label[0] == "(" or any(map(str.isdigit, label))))
            yield Sentence(start, end - 1, label, words, opens, opens and _is_heading(words))


def _starts(text: str, start: int, end: int) -> Iterator[int]:
    """Where each sentence of a paragraph starts. A heading may run into its first, as in "4. Term This Agreement"."""
    cuts = [start]
    for stop in SENTENCE_END.finditer(text, start, end):
        so_far = text[max(cuts[-1], stop.start() - 20) : stop.start() + 1]
        if not (ABBREVIATION.search(so_far) or LABEL.fullmatch(so_far)):
            cuts.append(stop.end())
    for cut, following in pairwise([*cuts, end]):
        yield cut
        label = LABEL.match(text, cut, following)
        if (
            label
            and (heading := RUN_IN_HEADING.match(text, label.end(), following))
            and not MINOR_WORD.fullmatch(heading[0].split()[0])
        ):
            yield heading.end()


def _numbered(sentences: Iterator[Sentence]) -> Iterator[Sentence]:
    numbers = ClauseNumbers()
    for sentence in sentences:
        if sentence.opens_paragraph:
            numbers.meet(sentence.label, sentence.words if sentence.heading else "")
        yield replace(sentence, section=numbers.current)


def _split_label(text: str) -> tuple[str, str]:
    label = LABEL.match(text)
    return (label[0].strip(), text[label.end() :]) if label else ("", text)


def _is_heading(words: str) -> bool:
    if not words[:1].isupper() or len(words) > 90 or VERB.search(words):
        return False
    major = [word for word in re.findall(r"[A-Za-z][\w'’-]*", words) if not MINOR_WORD.fullmatch(word)]
    return len(major) <= 8 and (all(word[0].isupper() for word in major) or len(major) <= 2)
