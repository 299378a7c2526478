"""Tell the agreement's own words from its table of contents and from other agreements attached to it."""

import re

from rights_assets.reading.contracts.clause_numbers import SCHEDULE
from rights_assets.reading.contracts.layout import Layout, Sentence

AMENDMENT_TITLE = re.compile(r"\b(?:amendment|addendum|variation|side letter|rider|renewal|extension)\b", re.I)
FORM_TITLE = re.compile(
    r"\b(?:form of|specimen|sample|template|model|end[ -]user)\b.{0,50}\b(?:agreement|contract|licen[cs]e|terms)\b",
    re.I,
)
AGREEMENT_TITLE = re.compile(r"\b(?!the |this )[a-z-]{3,} (?:agreement|contract)\b", re.I)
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
        if _is_exhibit_title(sentence) and (signed or sentence.start in layout.turns):
            following = filter(_is_title, layout.sentences[index + 1 : index + 3])
            inside = _names_another(" ".join(line.words for line in (sentence, *following)), layout.title)
        elif _is_title(sentence) and sentence.start in layout.turns and AMENDMENT_TITLE.search(sentence.words):
            inside = False
        if inside:
            attached.add(index)
    return attached


def _names_another(exhibit: str, own_title: str) -> bool:
    """An exhibit may repeat the name of the agreement that it belongs to."""
    if FORM_TITLE.search(exhibit):
        return True
    named = AGREEMENT_TITLE.search(exhibit)
    if named is None or AMENDMENT_TITLE.search(exhibit) or re.search(r"\bto\b", exhibit, re.I):
        return False
    return named[0].lower() not in own_title


def _is_title(sentence: Sentence) -> bool:
    return sentence.heading and not sentence.label and not SCHEDULE.match(sentence.words)


def _is_exhibit_title(sentence: Sentence) -> bool:
    return sentence.heading and bool(SCHEDULE.match(sentence.words))
