"""Whether a reported territory or medium lies inside a grant. Words that are not understood prove nothing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum, auto

from rights_assets.book.text import shown
from rights_assets.rules.scope.names import words_of
from rights_assets.rules.terms import Record
from rights_assets.usage import vocabulary

EXCLUDING = re.compile(r"\b(?:excluding|excl|ex|except(?: for)?|less|minus|but not|other than|without)\b", re.I)
BETWEEN = re.compile(r"[,;/|&+()\[\]\n]|\s(?:and|plus|including|incl)\.?\s", re.IGNORECASE)
EXCLUSIVITY = re.compile(r"\b(?:non[- ]?)?exclusive\b", re.IGNORECASE)
FILLER = {"and", "the", "only", "rights"}
LONGEST_NAME = 3  # in pieces, as in "Bonaire, Sint Eustatius and Saba"
DEEPEST_GROUP = 50


class Fit(IntEnum):
    """From best to worst."""

    INSIDE = auto()
    UNSURE = auto()
    OUTSIDE = auto()


class Extent(Record, frozen=True):
    """The countries or uses that some words surely take in, and those of the words that might take in more."""

    members: frozenset[str] = frozenset()
    unclear: tuple[str, ...] = ()


class Vocabulary:
    """The names of territories, or of media. The book's own groups outrank ours and may hold each other."""

    def __init__(self, noun: str, table: str, known: Mapping[str, Extent], groups: Mapping[str, Sequence[str]]) -> None:
        self.noun, self.table, self._known = noun, table, known
        self._groups = {_key(name): (name, members) for name, members in groups.items()}
        self._settled: dict[str, Extent] = {}
        self._fits: dict[tuple[str, str], tuple[Fit, str]] = {}
        for key in self._groups:
            self._group(key, ())

    def fit(self, reported: str, granted: str) -> tuple[Fit, str]:
        """How the reported words lie against the granted ones and, unless inside them, why."""
        if (reported, granted) not in self._fits:
            self._fits[reported, granted] = self._fit(reported, granted)
        return self._fits[reported, granted]

    def _fit(self, reported: str, granted: str) -> tuple[Fit, str]:
        used, grant = self._extent(reported, ()), self._extent(granted, ())
        if grant.members >= self._known["all"].members:
            return Fit.INSIDE, ""
        if not used.members and not used.unclear:
            return Fit.UNSURE, f"the row gives no {self.noun}"
        if not grant.members and not grant.unclear:
            return Fit.UNSURE, f"the tracker gives no {self.noun}"
        if _key(reported) == _key(granted) or (used.members and used.members <= grant.members):
            return Fit.INSIDE, ""
        if unclear := used.unclear + grant.unclear:
            return Fit.UNSURE, f"{shown(unclear[0])} needs a meaning under [{self.table}] in book.toml"
        if used.members & grant.members:
            return Fit.UNSURE, f"{shown(reported)} is only partly within {shown(granted)}"
        return Fit.OUTSIDE, f"{shown(reported)} is outside the granted {self.noun}, {shown(granted)}"

    def _extent(self, text: str, within: tuple[str, ...]) -> Extent:
        if whole := self._named(_key(text), within):
            return whole
        included, *excluded = (_union(list(self._listed(part, within))) for part in EXCLUDING.split(text, maxsplit=1))
        if not excluded:
            return included
        if excluded[0].unclear:
            return Extent(frozenset(), excluded[0].unclear)
        # In "Europe excluding France, and Japan" the exclusion must end somewhere, and the words do not say where.
        stray = () if excluded[0].members <= included.members else (text,)
        return Extent(included.members - excluded[0].members, included.unclear + stray)

    def _listed(self, text: str, within: tuple[str, ...]) -> Iterator[Extent]:
        pieces = [piece.strip() for piece in BETWEEN.split(text) if _key(piece)]
        at = 0
        while at < len(pieces):
            for size in range(min(LONGEST_NAME, len(pieces) - at), 0, -1):
                if found := self._named(_key(" ".join(pieces[at : at + size])), within):
                    break
            yield found or Extent(frozenset({_key(pieces[at])}), (pieces[at],))
            at += size

    def _named(self, key: str, within: tuple[str, ...]) -> Extent | None:
        widens_ours = key in self._known and within[-1:] == (key,)  # as in "Pay TV" = ["Pay TV", "SVOD"]
        return self._group(key, within) if key in self._groups and not widens_ours else self._known.get(key)

    def _group(self, key: str, within: tuple[str, ...]) -> Extent:
        name, members = self._groups[key]
        if key in within or len(within) > DEEPEST_GROUP:
            raise ValueError(f"{self.table}.{name} contains itself, or groups more than {DEEPEST_GROUP} deep")
        if key not in self._settled:
            self._settled[key] = _union([self._extent(member, (*within, key)) for member in members])
        return self._settled[key]


def territory_vocabulary(groups: Mapping[str, Sequence[str]]) -> Vocabulary:
    from iso3166 import countries

    known = {}
    for country in countries:
        others = vocabulary.COUNTRIES.get(country.alpha2, "").split(",")
        for name in filter(None, (country.alpha2, country.alpha3, country.name, *others)):
            known[_key(name)] = Extent(frozenset({country.alpha2}))
    everywhere = _union(list(known.values()))
    for code in vocabulary.TWO_MEANINGS.split(", "):
        # Whoever defines the code for the book has said which meaning it has.
        if code not in map(str.upper, groups):
            known[_key(code)] = Extent(known[_key(code)].members, (code,))
    return Vocabulary("territory", "territories", known | _each_of(vocabulary.WORLD, everywhere), groups)


def media_vocabulary(groups: Mapping[str, Sequence[str]]) -> Vocabulary:
    known: dict[str, Extent] = {}
    for uses, names in vocabulary.MEDIA.items():
        known |= _each_of(names, Extent(frozenset(uses.split())))
    known |= _each_of(vocabulary.ALL_MEDIA, _union(list(known.values())))
    return Vocabulary("medium", "aliases.media", known, groups)


def _each_of(names: str, extent: Extent) -> dict[str, Extent]:
    return dict.fromkeys(map(_key, names.split(",")), extent)


def _union(extents: Sequence[Extent]) -> Extent:
    members = frozenset(member for each in extents for member in each.members)
    return Extent(members, tuple(words for each in extents for words in each.unclear))


def _key(text: str) -> str:
    if text.strip() == "AND":  # Andorra
        return "and"
    words = words_of(EXCLUSIVITY.sub("", text))
    return "".join(word for word in words if word not in FILLER).replace("television", "tv")
