"""Judge a page readable, degraded or unreadable, from its words and, for a scan, from its image."""

import re

from rights_assets.reading.grammar.figures import find_durations
from rights_assets.reading.records import Legibility
from rights_assets.rules.terms import Record

COMMON = frozenset(
    re.findall(
        r"\w+",
        """the of and to in or any by for this that with be as is are on at from such shall will may must not no all its
        it an if other under which each either than then have has been was were we you your our their these those upon
        without within between before after during prior unless until including but also into out per more less same
        only one two three five ten thirty sixty ninety day days month months year years time date term terms period
        agreement party parties section notice written right rights licence license licensee licensor company provided
        use payment fee fees product products services information name title""",
    )
)
TOKEN = re.compile(r"[^\s/\-–—_.,;:()\[\]\"“”'‘’*•·|]+")
FIGURE = re.compile(r"[$£€#§]?\d+(?:%|st|nd|rd|th|[A-Za-z])?")
WELL_CASED = re.compile(r"[A-Z]+s?|[A-Z]?[a-z]+(?:[A-Z][a-z]+)?[A-Z]{0,3}")
UNSAYABLE = re.compile(r"^[^aeiouy]{4,}$|[^aeiouy]{6}|q[^u]|(.)\1\1", re.I)
UNDECODED = re.compile(r"[\x00\x01\x03-\x08\x0e-\x1f\ufffd\ue000-\uefff]|\(cid:\d+\)")

HOPELESS, DOUBTFUL = 0.6, 0.85  # OCR confidence
ENOUGH_WORDS = 25  # below this a share means nothing: a cover, a signature page


class Picture(Record, frozen=True):
    """`ink` is the share of the page that is marked. `contrast` and `sharpness` run from 0 to 1."""

    ink: float
    contrast: float
    sharpness: float

    @property
    def blank(self) -> bool:
        return self.ink < 0.0004

    @property
    def clear(self) -> bool:
        return self.contrast >= 0.3 and self.sharpness >= 0.3


def worst(*judgements: Legibility) -> Legibility:
    return max(judgements, key=list(Legibility).index)


def of_text(text: str) -> Legibility:
    """Prose must be rich in common words. A list of names or figures need only be made of things like words."""
    if len(UNDECODED.findall(text)) > max(20, len(text) / 10):
        return Legibility.UNREADABLE
    words = [token for token in TOKEN.findall(text) if len(token) > 1 and not FIGURE.fullmatch(token)]
    if len(words) < ENOUGH_WORDS:
        return Legibility.READABLE
    common = sum(word.lower() in COMMON for word in words) / len(words)
    mangled = sum(map(_mangled, words)) / len(words)
    prose = sum(word.islower() for word in words) > max(ENOUGH_WORDS, 0.6 * len(words))
    if common < 0.1 and (prose or mangled > 0.35):
        return Legibility.UNREADABLE
    if prose and (common < 0.18 or mangled > 0.08):
        return Legibility.DEGRADED
    return Legibility.READABLE


def of_scan(text: str, confidence: float, picture: Picture) -> Legibility:
    """`confidence` is the OCR engine's own, from 0 to 1."""
    sparse = len(text.split()) < ENOUGH_WORDS
    if sparse and picture.clear and picture.ink < 0.02 and not find_durations(text):
        return Legibility.READABLE  # a few sharp strokes are a signature or a logo
    if confidence < (DOUBTFUL if sparse else HOPELESS):
        return Legibility.UNREADABLE
    doubtful = confidence <= DOUBTFUL or not picture.clear
    return worst(of_text(text), Legibility.DEGRADED if doubtful else Legibility.READABLE)


def _mangled(word: str) -> bool:
    if word.isupper() and word.isalnum():  # an acronym or a catalogue number
        return len(word) > 5 and word.isalpha() and bool(UNSAYABLE.search(word))
    return not WELL_CASED.fullmatch(word) or bool(UNSAYABLE.search(word))
