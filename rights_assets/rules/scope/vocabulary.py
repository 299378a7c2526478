"""What a grant covers, and how a use, a notice or another grant lies against it.

Call `vocabulary_of(policy)` once and ask it. Words that are not understood prove nothing either way.
"""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from functools import cache, cached_property, lru_cache
from typing import Protocol

from rights_assets.rules.records import Licence, Policy, TerritoryGroup
from rights_assets.rules.scope.holdbacks import holdbacks_in
from rights_assets.rules.scope.languages import LanguageReader
from rights_assets.rules.scope.lists import NOT_APPLICABLE, Extent, ListReader, exactly, key_of
from rights_assets.rules.scope.markets import markets, whole_countries
from rights_assets.rules.scope.media import DISCS, MediaReader
from rights_assets.rules.scope.names import company_name, look_alike, title_name, title_stem
from rights_assets.rules.scope.rights import Rights, Scope
from rights_assets.rules.scope.seasons import LABEL, seasons_in, title_and_season
from rights_assets.rules.scope.territories import TerritoryReader
from rights_assets.rules.terms import Record

Groups = tuple[TerritoryGroup, ...]

_NOUNS = {"season": "season", "territory": "territory", "media": "medium"}


class Fit(IntEnum):
    """From best to worst."""

    INSIDE = auto()
    PARTLY = auto()  # they surely overlap, but some of it may lie outside
    UNSURE = auto()
    OUTSIDE = auto()


class Judgement(Record, frozen=True):
    fit: Fit
    why: str = ""  # unless it is INSIDE; written to stand within a sentence


INSIDE = Judgement(Fit.INSIDE)


class Narrowing(Protocol):
    """An entry, an instrument or a statement's row. A blank field narrows nothing."""

    @property
    def title(self) -> str: ...
    @property
    def season(self) -> str: ...
    @property
    def territory(self) -> str: ...
    @property
    def media(self) -> str: ...


class Narrowed(Record, frozen=True):
    """A narrowing on its own."""

    title: str = ""
    season: str = ""
    territory: str = ""
    media: str = ""


@lru_cache(maxsize=2**17)
def title_key(title: str) -> str:
    """Equal for "The Salt Road", "Salt Road, The" and "Salt Road - Season 2"."""
    return title_stem(title_and_season(title)[0])


@lru_cache(maxsize=2**17)
def party_key(name: str) -> str:
    """Equal for "Vidora, Inc." and "VIDORA"."""
    return company_name(name).stem


def season_of(named: Narrowing) -> str:
    """Its season cell or, failing that, the season that its title names."""
    return named.season or title_and_season(named.title)[1]


class Vocabulary:
    """The built-in names with one book's own. Every answer is cached by the words that it was asked in."""

    def __init__(
        self,
        territories: Mapping[str, Sequence[str]],
        media: Mapping[str, Sequence[str]],
        day_first: bool | None = None,
    ) -> None:
        self._territory_groups, self.media = territories, MediaReader(media)
        self.scope, self._markets = cache(self._scope), cache(self._find_markets)
        self.holdbacks = cache(lambda cell: holdbacks_in(cell, self.media, day_first))
        self._compare, self._extent = cache(self._compared), cache(self._find_extent)

    @cached_property
    def territories(self) -> TerritoryReader:
        return TerritoryReader(self._territory_groups)

    @cached_property
    def languages(self) -> LanguageReader:
        return LanguageReader()

    def scope_of(self, licence: Licence) -> Scope:
        return self.scope(season_of(licence), licence.territory, licence.media, licence.language)

    def fit(self, use: Narrowing, licence: Licence) -> Judgement:
        """Whether a use lies within a grant. Language is left out, because no log records it."""
        return self._judge(use, licence, grant_inside=False)

    def reach(self, narrowing: Narrowing, licence: Licence) -> Judgement:
        """Whether a grant lies within what a notice names. "Germany only" reaches a grant of DACH partly."""
        return self._judge(narrowing, licence, grant_inside=True)

    def reported_fit(self, field: str, words: str, granted: str) -> Judgement:
        """One field of a statement's row against a grant's. Left blank, it is within only a grant of everything."""
        if words:
            return self._compare(field, words, granted, False)
        if self._compare(field, "All", granted, False).fit is Fit.INSIDE:
            return INSIDE
        return Judgement(Fit.UNSURE, f"the row gives no {_NOUNS[field]}")

    def narrowing_in(self, phrase: str) -> Narrowed | None:
        """Reads a remark such as "Japan only", if all of it names territories, or media, or seasons."""
        if re.search(LABEL, phrase, re.IGNORECASE) and not seasons_in(phrase).unknown:
            return Narrowed(season=phrase)
        for reader in (self.media, self.territories):
            if (extent := reader.read(phrase)).possible not in (0, reader.everything) and not extent.unknown:
                return Narrowed(media=phrase) if reader is self.media else Narrowed(territory=phrase)
        return None

    def sell_off_media(self, granted_media: str) -> int:
        """What a sell-off excuses: the discs alone where the grant has discs, else all of the grant."""
        granted = _or_anything(self.media.read(granted_media), self.media)
        return DISCS if granted.sure & DISCS else granted.possible

    def sell_off_excuses(self, media: str, licence: Licence) -> bool:
        """A use whose medium is blank or not understood may be a sale of discs, and so is excused."""
        return bool(_or_anything(self.media.read(media), self.media).possible & self.sell_off_media(licence.media))

    def _scope(self, season: str, territory: str, media: str, language: str) -> Scope:
        seasons, uses = seasons_in(season), _or_anything(self.media.read(media), self.media)
        sure, possible, doubt = self._markets(territory, language)
        return Scope.between(
            Rights(seasons.sure, sure, uses.sure),
            Rights(seasons.possible, possible, uses.possible),
            (_season_doubt(seasons), doubt, _doubt(uses, self.media)),
        )

    def _find_markets(self, territory: str, language: str) -> tuple[int, int, str]:
        """Those that are sure, those that are possible, and why they differ."""
        places, spoken = _or_anything(self.territories.read(territory), self.territories), self.languages.read(language)
        if not spoken.possible or NOT_APPLICABLE.fullmatch(language):
            spoken = exactly(self.languages.everything)
        possible = places.possible & spoken.possible
        doubts = [_doubt(places, self.territories), _doubt(spoken, self.languages)]
        # A row of "German-speaking Switzerland" that names English may hold Switzerland in English.
        if spoken.sure not in (self.languages.everything, markets().local.sure) and (
            beyond := whole_countries(places.sure) & spoken.sure & ~places.possible
        ):
            possible |= beyond
            doubts.append(f"“{territory}” and “{language}” name different languages")
        sure = places.sure & spoken.sure
        return sure, possible, "" if sure == possible else " and ".join(filter(None, doubts))

    def _judge(self, named: Narrowing, licence: Licence, grant_inside: bool) -> Judgement:
        judgements = [_titles_compared(named.title, licence.title)] if named.title else []
        for field, words, granted in (
            ("season", season_of(named), season_of(licence)),
            ("territory", named.territory, licence.territory),
            ("media", named.media, licence.media),
        ):
            if words:
                judgements.append(self._compare(field, words, granted, grant_inside))
        worst = max((each.fit for each in judgements), default=Fit.INSIDE)
        if worst is Fit.INSIDE:
            return INSIDE
        return Judgement(worst, " and ".join(each.why for each in judgements if each.fit is worst))

    def _compared(self, field: str, words: str, granted: str, grant_inside: bool) -> Judgement:
        if key_of(words) == key_of(granted) and field != "season":  # "1-3" is not "1, 3"
            return INSIDE
        (named, named_doubt), (grant, grant_doubt) = self._extent(field, words), self._extent(field, granted)
        inner, outer = (grant, named) if grant_inside else (named, grant)
        if words == granted or _within(inner, outer):
            return INSIDE
        if not named.possible & grant.possible:
            return Judgement(Fit.OUTSIDE, f"“{words}” is outside the granted {_NOUNS[field]}, “{granted}”")
        if named.sure & grant.sure:
            part = "part of" if grant_inside else "partly within"
            return Judgement(Fit.PARTLY, f"“{words}” is only {part} “{granted or 'every season'}”")
        return Judgement(Fit.UNSURE, grant_doubt if not named.unknown and grant_doubt else named_doubt)

    def _find_extent(self, field: str, words: str) -> tuple[Extent, str]:
        if field == "season":
            return seasons_in(words), _season_doubt(seasons_in(words))
        reader = self.media if field == "media" else self.territories
        extent = _or_anything(reader.read(words), reader)
        if reader is not self.media:
            extent = Extent(
                whole_countries(extent.sure), whole_countries(extent.possible), extent.loose, extent.unknown
            )
        return extent, _doubt(extent, reader)


def vocabulary_of(policy: Policy) -> Vocabulary:
    return _vocabulary(policy.territories, policy.media, policy.day_first)


@lru_cache(maxsize=8)
def _vocabulary(territories: Groups, media: Groups, day_first: bool | None) -> Vocabulary:
    return Vocabulary({g.name: g.members for g in territories}, {g.name: g.members for g in media}, day_first)


def _within(inner: Extent, outer: Extent) -> bool:
    """A name counts as within where its core is: a platform that reports "AVOD" does not thereby report FAST."""
    return not (inner.sure if inner.sure and not inner.unknown else inner.possible) & ~outer.sure


@cache
def _titles_compared(title: str, granted: str) -> Judgement:
    if not granted or title_key(title) == title_key(granted):
        return INSIDE
    one, other = (title_name(title_and_season(each)[0]) for each in (title, granted))
    if look_alike(one, other) or (one.bare == other.bare and one.marks == other.marks):
        return Judgement(Fit.UNSURE, f"“{title}” may or may not be “{granted}”")
    return Judgement(Fit.OUTSIDE, f"“{title}” is not the granted title, “{granted}”")


def _or_anything(extent: Extent, reader: ListReader) -> Extent:
    """A grant that names no territory, or no medium, might hold any."""
    return extent if extent.possible else Extent(0, reader.everything)


def _doubt(extent: Extent, reader: ListReader) -> str:
    if extent.sure == extent.possible:
        return ""
    if not extent.doubtful_words:
        return f"the tracker gives no {reader.noun}"
    words = extent.doubtful_words[0]
    if extent.unknown:
        unknown = f"“{words}” needs a meaning under [{reader.setting}] in book.toml"
        return unknown if reader.setting else f"the {reader.noun} “{words}” is not understood"
    undefined = f", and [{reader.setting}] in book.toml does not define it" if reader.setting else ""
    return f"desks differ over what “{words}” takes in{undefined}"


def _season_doubt(seasons: Extent) -> str:
    return f"the season “{seasons.unknown[0]}” is not understood" if seasons.unknown else ""
