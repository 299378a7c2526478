"""The marks that stand in extracted text for what a person would notice there and plain words cannot carry.

A term clause that holds one of them is referred.
"""

import re

COVERED = " [Covered] "
TICKED, UNTICKED = "☒", "☐"

_NOTE_SIGN = re.compile(r"[(\[]?(?:\d{1,3}(?:, ?\d{1,3})*|[*†‡]{1,3}|[a-z]|[ivx]{2,4})[)\]]?")
_RAISED_DIGITS = re.compile(r"[⁰¹²³⁴-⁹]+")
_STRUCK_LETTER = re.compile(r".[\u0335-\u0338]")
_SYMBOL_FONT_BOXES = str.maketrans(
    dict.fromkeys("\uf06f\uf070\uf071\uf072\uf0a3\uf0a8□❏❐❑◻", UNTICKED)
    | dict.fromkeys("\uf052\uf053\uf054\uf078\uf0fd\uf0fe☑", TICKED)
)
_MEANINGS = {
    r"\[Covered\]": "has words that are covered over",
    r"\[Note [^]]{1,20}\]": "carries a footnote, which may qualify it",
    r"\[Placeholder: ": "holds a placeholder that was never filled in",
    r"\[Annotation[]:]": "has been marked up or filled in on top of the printed page",
    rf"{UNTICKED}|(?:^|: )\[ \] (?=[A-Z])": "has a box that is not ticked",
}


def note(sign: str) -> str:
    return f" [Note {sign}] "


def placeholder(words: str) -> str:
    return f" [Placeholder: {words.strip()}] "


def annotation(words: str) -> str:
    return f" [Annotation: {' '.join(words.split())}] " if words.strip() else " [Annotation] "


def raised(words: str) -> str:
    """A raised figure is the sign of a note, and must not join the figure before it. The "th" of a date stays."""
    return note(words.strip()) if _NOTE_SIGN.fullmatch(words.strip()) else words


def with_marks(text: str) -> str:
    """Text can also be raised, struck or boxed by its choice of characters, in any format."""
    if text.isascii():
        return text
    text = _RAISED_DIGITS.sub(lambda digits: note(digits[0]), _STRUCK_LETTER.sub("", text))
    return text.translate(_SYMBOL_FONT_BOXES)


def meaning_of_marks(text: str) -> str:
    """What the first kind of mark in the text says of it, or nothing."""
    return next((meaning for mark, meaning in _MEANINGS.items() if re.search(mark, text, re.MULTILINE)), "")
