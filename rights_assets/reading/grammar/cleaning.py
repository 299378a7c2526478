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
    | ---+
    | -(?<=\s-)(?:\d{1,3}|[ ]\d{1,3}[ ])-(?=\s)
    | \*\*\*[ ]?Confidential[ ]Treatment[ ]Requested[ ]?\*\*\*
    """,
    re.VERBOSE,
)


def clean(text: str) -> str:
    """The text at the same length, with plain quotes, dashes and spaces, and its page furniture blanked out."""
    if not text.isascii():
        text = _UNUSUAL.sub(lambda found: _PLAIN[found[0]], text)
    return _PAGE_FURNITURE.sub(lambda found: " " * len(found[0]), text)
