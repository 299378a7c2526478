"""Clean a passage without moving a character, so that every offset is also one into the original."""

import re

_PLAIN = {
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‘’‚‛′´", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u200b\u202f\u3000\ufeff", " "),
    **dict.fromkeys("\u2028\u2029", "\n"),
    **dict(zip("（）［］，；：０１２３４５６７８９", "()[],;:0123456789", strict=True)),
    "İ": "I",  # the one letter whose lower case is longer than itself
}
_UNUSUAL = re.compile(f"[{''.join(_PLAIN)}]")

_PAGE_FURNITURE = re.compile(
    r"""
      \n[ \t]{0,80} (?:-[ ]?)? \d{1,3} (?:[ ]{1,40}\d{1,3})? (?:[ ]?-)? [ \t\r]{0,80}   # a page number on its own line,
          (?=\n) (?!\s{0,80}(?i:days?|weeks?|months?|years?|business|working|calendar)\b)  # unless it is a figure
    | \n[ \t]{0,80} Source:[^\n]{0,100}\d{4}
    | Page[ ]\d{1,3}(?:[ ]of[ ]\d{1,3})?\b
    | PAGE[ ]\d{1,3}(?:[ ]OF[ ]\d{1,3})?\b
    | <PAGE>
    | CONFIDENTIAL(?![ ][A-Z])\s{0,40}(?:\d{1,3}(?=\s\s|\n))?
    | ---+
    | -(?<=\s-)(?:\d{1,3}|[ ]\d{1,3}[ ])-(?=\s)
    | \*\*\*[ ]?Confidential[ ]Treatment[ ]Requested[ ]?\*\*\*
    """,
    re.VERBOSE,
)


# A running head or foot: a few short lines that stand between blank lines in the middle of a sentence.
_INTERRUPTION = re.compile(
    r"\n[ \t\r]{0,80}\n\s{0,200}((?:[^a-z\s(\"][^\n]{0,120}\n\s{0,200}){1,5})(?=[a-z])(?!day|week|month|year)"
)
_LEGEND = re.compile(
    r"(?im)^.{0,300}(?:confidential (?:treatment|portion|information)|filed separately|been omitted).{0,300}"
)

_OPERATIVE = re.compile(
    r"(?i)\b(?:days?|weeks?|months?|years?|noti\w+|renew\w*|exten\w+|term|expir\w+|shall|unless|date)\b"
)


def clean(text: str) -> str:
    """The text at the same length, with plain quotes, dashes and spaces, and its page furniture blanked out."""
    if not text.isascii():
        text = _UNUSUAL.sub(lambda found: _PLAIN[found[0]], text)
    text = _INTERRUPTION.sub(_blank_unless_operative, text)
    text = _PAGE_FURNITURE.sub(_blank, text)
    return _LEGEND.sub(_blank_unless_operative, text) if "onfidential" in text or "ONFIDENTIAL" in text else text


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _blank_unless_operative(found: re.Match[str]) -> str:
    return found[0] if _OPERATIVE.search(found[0]) else _blank(found)
