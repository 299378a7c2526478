"""Reads a cell that lists names, such as "Europe (excl. France), Japan", into the set that it stands for.

A set is an integer with one bit for each member, so that union, overlap and difference are one operation each.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from rights_assets.rules.scope.names import words_of
from rights_assets.rules.terms import Record

EXCLUDING = (
    r"\b(?:excluding|excludes?|excl|exc|ex(?!.yu)|with the exception of|except(?:ing| for)?|less|minus"
    r"|(?:but )?not|no(?= \w)|other than|apart from|save(?: for)?|without|w/o|outside(?: of)?|bar)\b[.:]?"
)
INCLUDING = r"\b(?:but )?(?:including|includes?|incl|inc)\b[.:]?"
# "NO SE DK" lists Norway, and "SVOD excl." is exclusive: neither excludes anything.
EXCLUSION = re.compile(rf"(?!(?-i:NO\b)){EXCLUDING}|(?<=worldwide) [-–—] (?!ex)|(?<=ww) x(?=[ -]|US)", re.IGNORECASE)
INCLUSION = re.compile(INCLUDING, re.IGNORECASE)
EXCLUSIVITY = re.compile(
    r"\b(?:non|co)[- ]?ex(?:cl?|clusive(?:ly)?)?\b\.?|\bexclusive(?:ly)?\b|\bexcl?\b\.?(?=\s*(?:[,;/)+&]|$))", re.I
)
BETWEEN = re.compile(rf"\bw/|[,;/|&+\n•]|\s(?:and|or|plus|with|[-–—])\s|{INCLUDING}", re.IGNORECASE)
BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
NOT_APPLICABLE = re.compile(r"\s*#?n[/.]a\.?\s*", re.IGNORECASE)  # and not Namibia
CODES = re.compile(r"[A-Z]{2}(?:[ ,;/&+]+[A-Z]{2})+")  # "CH, AD" does not spell Chad
ASIDE = re.compile(r"\0(\d+)\0")  # stands in for a bracket while the list round it is split
LONGEST_NAME = 4  # in pieces, as in "St. Helena, Ascension & Tristan da Cunha"
DEEPEST_GROUP = 50


class Extent(Record, frozen=True):
    """What some words surely take in, what they might, and which of the words make the difference."""

    sure: int = 0
    possible: int = 0
    loose: tuple[str, ...] = ()  # names with a fringe, such as "Latin America"
    unknown: tuple[str, ...] = ()

    @property
    def doubtful_words(self) -> tuple[str, ...]:
        return self.unknown + self.loose

    def __or__(self, other: "Extent") -> "Extent":
        loose, unknown = self.loose + other.loose, self.unknown + other.unknown
        return Extent(self.sure | other.sure, self.possible | other.possible, loose, unknown)

    def __sub__(self, other: "Extent") -> "Extent":
        loose, unknown = self.loose + other.loose, self.unknown + other.unknown
        return Extent(self.sure & ~other.possible, self.possible & ~other.sure, loose, unknown)

    def in_doubt(self, words: str) -> "Extent":
        """The same members, none of them for sure."""
        return Extent(0, self.possible, (*self.loose, words), self.unknown)


def exactly(members: int) -> Extent:
    return Extent(members, members)


def union(extents: Iterable[Extent]) -> Extent:
    whole = Extent()
    for each in extents:
        whole |= each
    return whole


def bits_of(members: int) -> Iterator[int]:
    """The places of a finite set's bits, lowest first."""
    while members:
        lowest = members & -members
        yield lowest.bit_length() - 1
        members ^= lowest


def split_by(members: int, sets: Iterable[int]) -> list[int]:
    """The fewest parts of `members` that each lie wholly inside, or wholly outside, every one of the sets."""
    parts = [members] if members else []
    for each in sets:
        for place, part in enumerate(parts.copy()):
            if (inside := part & each) and inside != part:
                parts[place] = inside
                parts.append(part ^ inside)
    return parts


@lru_cache(maxsize=65_536)
def key_of(text: str) -> str:
    """A name less its case, accents, spacing and punctuation. A closing "AND" is Andorra."""
    return "".join(word for word in words_of(text) if word not in ("and", "the") or text.split()[-1:] == ["AND"])


def each_name(names: str, extent: Extent) -> dict[str, Extent]:
    return {key_of(name): extent for name in names.split(",")}


class ListReader:
    """Reads one kind of list. The book's own groups outrank the built-in names, and may hold each other."""

    noun: str
    setting = ""  # the table of book.toml in which the book gives its own names
    filler: re.Pattern[str]  # words that add nothing to a name, such as "only"

    def __init__(self, everything: int, groups: Mapping[str, Sequence[str]]) -> None:
        self.everything = everything
        self._groups = {key_of(name): (name, members) for name, members in groups.items()}
        self._open_groups: list[str] = []
        self._settled_groups: dict[str, Extent] = {}
        self._read: dict[str, Extent] = {}
        for key in self._groups:
            self._group(key)

    def built_in(self, text: str) -> Extent | None:
        """What one name means, if it is known."""
        raise NotImplementedError

    def qualified(self, name: Extent, aside: str) -> Extent | None:
        """What a name means with these words in brackets after it, where this kind of list gives them a sense."""
        return None

    def paraphrased(self, words: Sequence[str]) -> Extent | None:
        """What the words of one item mean, where they are no name but this kind of list can still read them."""
        return None

    def read(self, text: str) -> Extent:
        """Words that name nothing, as in a blank cell, give the empty extent."""
        if text not in self._read:
            self._read[text] = self._cell(text)
        return self._read[text]

    def _cell(self, text: str) -> Extent:
        if NOT_APPLICABLE.fullmatch(text):
            return self._unknown(text)
        if whole := self._named(text):
            return whole
        asides: list[str] = []

        def set_aside(bracket: re.Match[str]) -> str:
            asides.append(bracket[1])
            return f"\0{len(asides) - 1}\0"

        text, found = EXCLUSIVITY.sub(" ", text.replace("\0", " ")), 1
        while found and len(asides) < DEEPEST_GROUP:
            text, found = BRACKET.subn(set_aside, text)
        return self._with_exclusions(text, asides)

    def _with_exclusions(self, text: str, asides: Sequence[str], before: Extent | None = None) -> Extent:
        included, *exclusions = EXCLUSION.split(text)
        whole = union([before or Extent(), *self._items(included, asides, before)])
        if exclusions and not whole.possible:
            return self._unknown(ASIDE.sub("", text))
        for exclusion in exclusions:
            excluded, *added_back = INCLUSION.split(exclusion, maxsplit=1)
            items = list(self._items(excluded, asides, whole))
            # In "Europe excluding France, and Japan" no bracket says where the exclusion ends.
            strays = [
                each.in_doubt(text.strip()) for each in items[1:] if not (before or each.possible & whole.possible)
            ]
            added = [item for words in added_back for item in self._items(words, asides, whole)]
            whole = union([whole - union(items), *strays, *added])
        return whole

    def _items(self, text: str, asides: Sequence[str], before: Extent | None) -> Iterator[Extent]:
        """Each name in a list. A name may itself hold a separator, as "Trinidad and Tobago" does."""
        pieces = [piece.strip() for piece in BETWEEN.split(text) if piece.strip()]
        at = 0
        while at < len(pieces):
            for size in range(min(LONGEST_NAME, len(pieces) - at), 0, -1):
                words = " ".join(pieces[at : at + size])
                if found := self._named(ASIDE.sub(" ", words), as_written=size > 1):
                    break
            item = found or self._unnamed(ASIDE.sub(" ", words))
            for number in ASIDE.findall(words):
                item = self._with_aside(item, asides[int(number)], asides)
            if item.possible:
                yield item
            at += size

    def _with_aside(self, name: Extent, aside: str, asides: Sequence[str]) -> Extent:
        """A bracket takes from the name before it, adds to it, qualifies it or spells it out."""
        aside = aside.strip()
        if EXCLUSION.match(aside) or BETWEEN.match(aside) or BETWEEN.match(f" {aside}"):
            return self._with_exclusions(aside, asides, name)
        if qualified := self.qualified(name, aside):
            return qualified
        inside = self._with_exclusions(aside, asides)
        if not name.possible or inside.unknown or not inside.possible:
            return name | inside
        if not inside.possible & name.possible:
            return name | inside.in_doubt(aside)
        return inside if name.doubtful_words or name.sure == inside.sure else inside | name.in_doubt(aside)

    def _named(self, text: str, as_written: bool = False) -> Extent | None:
        if CODES.fullmatch(text) and key_of(text) not in self._groups:
            return None
        for words in (text,) if as_written else (text, self.filler.sub(" ", text)):
            key = key_of(words)
            widens_ours = self._open_groups[-1:] == [key] and self.built_in(words)  # "Pay TV" = ["Pay TV", "SVOD"]
            if key in self._groups and not widens_ours:
                return self._group(key)
            if key and (found := self.built_in(words)):
                return found if found.sure == found.possible else Extent(found.sure, found.possible, (text.strip(),))
        return None

    def _unnamed(self, text: str) -> Extent:
        """Nothing but filler; or codes with only spaces or hyphens between them; or words that are not understood."""
        words = words_of(self.filler.sub(" ", text))
        if not words:
            return Extent()
        names = [self._named(word) for word in words] if text.isupper() else [None]
        return union(filter(None, names)) if all(names) else self.paraphrased(words) or self._unknown(text)

    def _unknown(self, text: str) -> Extent:
        return Extent(0, self.everything, (), (" ".join(text.split()),))

    def _group(self, key: str) -> Extent:
        name, members = self._groups[key]
        if key in self._open_groups or len(self._open_groups) > DEEPEST_GROUP:
            raise ValueError(f"{self.setting}.{name} contains itself, or groups more than {DEEPEST_GROUP} deep")
        if key not in self._settled_groups:
            self._open_groups.append(key)
            self._settled_groups[key] = union([self._cell(member) for member in members])
            self._open_groups.pop()
        return self._settled_groups[key]
