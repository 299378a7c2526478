"""Tell the agreement's own words from its table of contents and from other agreements attached to it."""

import re

from rights_assets.reading.contracts.layout import Layout, Sentence

EXHIBIT = re.compile(r"(?:exhibit|schedule|annex|appendix|attachment) [\"“]?(?:[A-Z]|[IVX]+|\d{1,2})\b(?!\.\d\d)", re.I)
AMENDMENT_TITLE = re.compile(r"\b(?:amendment|addendum|variation|side letter|rider)\b", re.I)
OTHER_TITLE = re.compile(
    r"\b(?:form of|specimen|sample|template|model|end[ -]user|escrow|non-?disclosure|confidentiality|sub-?licen[cs]e"
    r"|subscri\w+|customer|quality|lease|guarant\w+)\b.{0,50}\b(?:agreement|contract|licen[cs]e|terms)\b",
    re.I,
)
SIGNING = re.compile(r"in witness whereof|^(?:signed|executed) (?:by|for|as|on behalf)|^by ?:|/s/", re.I)
LEADER = re.compile(r"(?:\. ?){4} ?\d+\b")
LISTED = re.compile(r"[^.]{3,80} \d{1,3}")


def in_contents(sentence: Sentence) -> bool:
    listed = sentence.heading and sentence.label and LISTED.fullmatch(sentence.words)
    return bool(listed or LEADER.search(sentence.words))


def attached_agreements(layout: Layout, after: int) -> set[int]:
    """The sentences of any exhibit that is an agreement of its own, from the sentence `after` onward."""
    attached, signed, inside = set(), False, False
    for index in range(after, len(layout.sentences)):
        sentence = layout.sentences[index]
        signed = signed or bool(SIGNING.search(sentence.words))
        if sentence.heading and AMENDMENT_TITLE.search(sentence.words) and signed:
            inside = inside and not _starts_page(layout, sentence) and bool(sentence.label)
        elif _is_exhibit_title(sentence) and (signed or _starts_page(layout, sentence)):
            following = layout.sentences[index + 1 : index + 3]
            title = " ".join([sentence.words, *(line.words for line in following if _is_title(line))])
            inside = bool(OTHER_TITLE.search(title)) and not AMENDMENT_TITLE.search(title)
        if inside:
            attached.add(index)
    return attached


def _is_title(sentence: Sentence) -> bool:
    return sentence.heading and not sentence.label and not EXHIBIT.match(sentence.words)


def _is_exhibit_title(sentence: Sentence) -> bool:
    return sentence.heading and bool(EXHIBIT.match(sentence.words))


def _starts_page(layout: Layout, sentence: Sentence) -> bool:
    return sentence.start in layout.turns
