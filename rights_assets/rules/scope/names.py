"""Titles and companies: when two spellings are one name, and when they only look alike."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from rights_assets.rules.terms import Record

ARTICLES = ("the", "a", "an")
LEGAL_FORMS = {"ltd", "inc", "llc", "llp", "plc", "corp", "co", "gmbh", "ag", "sa", "sas", "sarl", "sl", "srl", "spa"}
LEGAL_FORMS |= {
    "bv",
    "nv",
    "ab",
    "as",
    "asa",
    "aps",
    "oy",
    "kk",
    "pty",
    "pte",
    "ltda",
    "kft",
    "zrt",
    "sro",
    "kg",
    "oyj",
}
SHORT_FORMS = {"limited": "ltd", "incorporated": "inc", "corporation": "corp", "company": "co"}
NUMERALS = {
    word: str(number)
    for series in ("i ii iii iv v vi vii viii ix x xi xii", "one two three four five six seven eight nine ten")
    for number, word in enumerate(series.split(), 1)
}

ARTICLE_LAST = re.compile(r"(.+), ?(the|an?)\b( ?[(\[].*)?", re.IGNORECASE)
BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")
UNSPOKEN = re.compile(r"[\u0300-\u036f\u00ad\u200b-\u200f\ufeff'’‘`]|(?<=\b[a-z])\.(?=[a-z]\b)")
SPOKEN = str.maketrans({"&": " and ", "+": " plus ", "ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "ı": "i", "đ": "d"})
PLAIN = re.compile(r"[A-Za-z0-9 ,:-]*")  # as most names are, and they need none of the above
WORD = re.compile(r"[a-z]+|\d+")
NEEDLESS_SPACE = re.compile(r"(?<!\d) | (?!\d)")
YEAR = re.compile(r"(?:19|20)\d\d")

NEIGHBOURS = 8
ALIKE, NEAR = 90, 80  # rapidfuzz ratios: a slip of the pen, and worth a person's look


class Name(Record, frozen=True):
    written: str
    key: str  # less case, accents, spacing and punctuation
    stem: str  # and less a leading article or a company's legal form
    bare: str  # and less anything in brackets
    marks: tuple[str, ...]  # the numbers and single letters, which tell a sequel or a season from its fellows


def words_of(text: str) -> list[str]:
    if PLAIN.fullmatch(text):
        return WORD.findall(text.lower())
    plain = UNSPOKEN.sub("", unicodedata.normalize("NFKD", text.replace("™", "")).casefold()).translate(SPOKEN)
    if plain.isascii():
        return WORD.findall(plain)
    # A regular expression's \w would drop the vowel signs of Indic scripts.
    return "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in plain).split()


def title_name(text: str) -> Name:
    title = _article_first(text)
    words, outside = words_of(title), words_of(BRACKETS.sub(" ", title))
    start = int(len(outside) > 1 and words[0] in ARTICLES)
    return _name(text, words, words[start:], outside[start:])


def title_stem(text: str) -> str:
    """A title's stem alone, which is all that most of a large book's titles are ever asked for."""
    words = words_of(_article_first(text))
    return _joined(words[len(words) > 1 and words[0] in ARTICLES :]) or text.strip()


def _article_first(title: str) -> str:
    moved = "," in title and ARTICLE_LAST.fullmatch(title)
    return f"{moved[2]} {moved[1]}{moved[3] or ''}" if moved else title


def company_name(text: str) -> Name:
    words, outside = ([SHORT_FORMS.get(w, w) for w in words_of(each)] for each in (text, BRACKETS.sub(" ", text)))
    return _name(text, words, _less_legal_form(words), _less_legal_form(outside))


def same_company(one: str, other: str) -> bool:
    """One of the two may omit its legal form, but an Inc and a GmbH are two companies."""
    first, second = company_name(one), company_name(other)
    return first.key in (second.key, second.stem) or first.stem == second.key


def _less_legal_form(words: list[str]) -> list[str]:
    end = len(words)
    while end > 1 and words[end - 1] in LEGAL_FORMS:
        end -= 1
    return words[:end]


def _name(written: str, words: list[str], stem: list[str], outside: list[str]) -> Name:
    key = _joined(words) or written.strip()
    marks = (NUMERALS.get(word, word) for word in stem if word.isdigit() or word in NUMERALS or len(word) == 1)
    bare = _joined([NUMERALS.get(word, word) for word in outside])
    return Name(written, key, _joined(stem) or key, bare or key, tuple(marks))


def _joined(words: Sequence[str]) -> str:
    """Spider-Man is Spiderman, but 1.1 is not 11."""
    return NEEDLESS_SPACE.sub("", " ".join(words))


def look_alike(one: Name, other: Name) -> bool:
    """Whether two different names might be one, typed twice. A sequel, or a remake with its year, is another."""
    from rapidfuzz.fuzz import ratio

    if one.marks == other.marks:
        return ratio(one.bare, other.bare) >= ALIKE
    return one.bare == other.bare and (set(one.marks) < set(other.marks) or set(other.marks) < set(one.marks))


class Names:
    """The book's titles, or its licensees."""

    def __init__(self, names: Iterable[Name]) -> None:
        self.by_key: dict[str, Name] = {}
        self._by_stem: dict[str, list[Name]] = defaultdict(list)
        for name in names:
            if name.key and name.key not in self.by_key:
                self.by_key[name.key] = name
                self._by_stem[name.stem].append(name)

    def same_as(self, name: Name) -> Name | None:
        """The equal name, else the only one that differs by an article or a legal form that one of the two omits."""
        if name.key in self.by_key:
            return self.by_key[name.key]
        kin = self._by_stem.get(name.stem, ())
        return kin[0] if len(kin) == 1 and name.stem in (name.key, kin[0].key) else None

    def alike(self, name: Name) -> list[Name]:
        return [other for other in self._neighbours(name) if look_alike(name, other)]

    def nearest(self, name: Name) -> list[Name]:
        """What to suggest to a person: the best of the near names, and any that tie with it."""
        from rapidfuzz.fuzz import ratio

        serial = _serial(name)
        scores = {
            other: max(ratio(name.bare, other.bare), NEAR * _one_begins_the_other(name.bare, other.bare))
            for other in self._neighbours(name)
            if name.bare == other.bare or serial == _serial(other)
        }
        best = max([NEAR, *scores.values()])
        return [other for other, score in scores.items() if score == best]

    def _neighbours(self, name: Name) -> list[Name]:
        """A slip leaves a name's start or its end whole, so a few names on either side in two orders are enough."""
        found: dict[str, Name] = {}
        for order, spelling in zip(self._orders, (name.bare, name.bare[::-1]), strict=True):
            at = bisect_left(order, (spelling, ""))
            found |= {key: self.by_key[key] for _, key in order[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS]}
        return [other for key, other in found.items() if key != name.key]

    @cached_property
    def _orders(self) -> list[list[tuple[str, str]]]:
        return [sorted((name.bare[::way], key) for key, name in self.by_key.items()) for way in (1, -1)]


def _serial(name: Name) -> list[str]:
    return [mark for mark in name.marks if mark.isdigit() and not YEAR.fullmatch(mark)]


def _one_begins_the_other(one: str, other: str) -> bool:
    return min(len(one), len(other)) > 4 and (one.startswith(other) or other.startswith(one))
