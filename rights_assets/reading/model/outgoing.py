"""A passage as the model sees it: on one line, with plain quote marks and no e-mail address or phone number."""

import re

_EMAIL = r"(?<![\w.+-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}"
_LABEL = (
    r"\b(?:tel|(?:tele|cell)?phone|fax|facsimile|mobile|cell|call|whatsapp)\b(?:\W{0,3}(?:number|no|on|at|to)\b){0,2}"
)
_GAP = r"[\s().–-]{0,3}"
_END = r"\b(?!\)?\s{0,3}(?:business|working|calendar|days?|weeks?|months?|years?)\b)"  # a figure may follow the number
_PHONES = (
    rf"(?:\+|\b00)\s?\d(?:{_GAP}\d){{7,14}}",  # +44 (0)20 7946 0958
    r"(?:\b1[\s.-])?(?:\(\d{3}\)\s?|\b\d{3}[\s.–-])\d{3}[\s.–-]\d{4}",  # (212) 555-0147
    rf"\(?\b(?<!\d[./-])0(?!\d[.-]\d\d?[.-]\d{{4}})[1-9](?:{_GAP}\d){{8,9}}",  # 020 7946 0958, but not 01.03.2027
    r"\b\d{10,15}",
)
_PRIVATE = re.compile(
    rf"(?P<email>{_EMAIL})|(?:{'|'.join(_PHONES)}){_END}"
    rf"|(?P<label>{_LABEL}[\s:.]{{0,3}})(?!\d{{4}}-\d\d-\d\d\b)\(?\d(?:{_GAP}\d){{6,14}}{_END}",
    re.I,
)
_PLAIN_MARKS = str.maketrans("“”„‘’", '"""\'\'')


def without_contacts(text: str) -> str:
    """Every offset stays where it was, since each address or number is overwritten with as many characters."""
    return _PRIVATE.sub(_withheld, text)


def _withheld(match: re.Match[str]) -> str:
    return ((match["label"] or "") + ("email" if match["email"] else "number")).ljust(len(match[0]))


def as_sent(passage: str) -> str:
    return " ".join(_plain(passage).split()).encode(errors="replace").decode()


def find_quote(passage: str, quote: str) -> list[tuple[int, int]]:
    """Each place where whole words of the passage are `quote`. Only spacing and the style of quote marks may differ."""
    words = quote.translate(_PLAIN_MARKS).split()
    if not words:
        return []
    start = r"(?<!\w)" if words[0][0].isalnum() else ""
    end = r"(?!\w)" if words[-1][-1].isalnum() else ""
    pattern = start + r"\s+".join(map(re.escape, words)) + end
    return [match.span() for match in re.finditer(pattern, _plain(passage))]


def _plain(passage: str) -> str:
    return without_contacts(passage.translate(_PLAIN_MARKS))
