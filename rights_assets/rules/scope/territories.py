"""Territory cells as sets of markets."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from rights_assets.rules.scope import territory_names
from rights_assets.rules.scope.languages import language_tag
from rights_assets.rules.scope.lists import BETWEEN, Extent, ListReader, each_name, exactly, key_of, union
from rights_assets.rules.scope.markets import countries_in, markets

SPEAKING = re.compile(r"\b(?:(\w+)[- ](?:speaking|language)|(\w+phone))(?: (?:parts?|areas?|regions?) of)?", re.I)
ONE_QUALIFIER_FOR_TWO = re.compile(r"\b(\w+[- ]speaking) (\w+) (?:&|and) (Belgium|Canada|Switzerland)", re.I)
INITIALS = {"fse": "French-speaking Europe", "gse": "German-speaking Europe", "gst": "German-speaking territories"}
ANYWHERE = ("", "territories", "countries", "world")  # after "French-speaking"


class TerritoryReader(ListReader):
    noun, setting = "territory", "territories"
    filler = re.compile(
        r"\b(?:only|pan(?:.regional)?(?=[- ]\w)|all of|all|territory|territories|regions?|countries|markets?|rights)\b",
        re.I,
    )

    def __init__(self, groups: Mapping[str, Sequence[str]]) -> None:
        super().__init__(markets().everywhere, groups)

    def read(self, text: str) -> Extent:
        return super().read(ONE_QUALIFIER_FOR_TWO.sub(r"\1 \2, \1 \3", text))

    def built_in(self, text: str) -> Extent | None:
        text = INITIALS.get(key_of(text), text)
        return _place(text) or self._language_area(text) or _country(markets().foreign_country_codes.get(key_of(text)))

    def qualified(self, name: Extent, aside: str) -> Extent | None:
        """Reads "Switzerland (German-speaking)" and "Canada (English & French)". "Benelux (NL)" names a country."""
        listed = BETWEEN.split(SPEAKING.sub(r"\1\2", self.filler.sub("", aside)))
        tags = [None if _place(words) else language_tag(words) for words in listed]
        return union(_speaking(tag, name) for tag in tags if tag) if all(tags) else None

    def _language_area(self, text: str) -> Extent | None:
        """Reads "German-speaking Switzerland", "Francophone Africa" and "French Canada"."""
        found = SPEAKING.search(text)
        language, place = (found[1] or found[2], SPEAKING.sub("", text)) if found else text.strip().partition(" ")[::2]
        if BETWEEN.search(text[: found.start() if found else len(language)]):  # "France & French-speaking Africa"
            return None
        if len(language) <= len("DEU") or not (tag := language_tag(language)):
            return None
        area = exactly(self.everything) if found and key_of(place) in ANYWHERE else _place(place)
        return area and _speaking(tag, area)


def _speaking(tag: str, area: Extent) -> Extent:
    """One language of a country; or of a region, surely in those of its countries where the language is official."""
    language = markets().in_language(tag)
    one_country = countries_in(area.possible).bit_count() == 1
    official = language if one_country else language & markets().local.sure
    abroad = 0 if area.sure == markets().everywhere else language
    return Extent(area.sure & official, area.possible & (official | abroad), area.loose, area.unknown)


def _place(text: str) -> Extent | None:
    key = key_of(text)
    return _trade_names().get(key) or _country(markets().country_codes.get(key))


def _country(code: str | None) -> Extent | None:
    return exactly(_markets_of(code)) if code else None


def _markets_of(codes: str) -> int:
    return markets().in_countries(markets().countries(codes.split()))


@cache
def _trade_names() -> dict[str, Extent]:
    known = each_name(territory_names.WORLD, exactly(markets().everywhere))
    for code, names in territory_names.COUNTRIES.items():
        known |= each_name(names, exactly(_markets_of(code)))
    for names, codes in territory_names.FIXED_GROUPS.items():
        known |= each_name(names, exactly(_markets_of(codes)))
    for names, (core, fringe) in territory_names.LOOSE_GROUPS.items():
        known |= each_name(names, Extent(_markets_of(core), _markets_of(f"{core} {fringe}")))
    for names, (code, tag) in territory_names.LANGUAGE_AREAS.items():
        known |= each_name(names, exactly(markets().in_language(tag, markets().country[code])))

    def all_of(names: str) -> Extent:
        keys = map(key_of, names.split(","))
        return union(known.get(key) or exactly(_markets_of(markets().country_codes[key])) for key in keys)

    for names, parts in territory_names.COMPOUND_GROUPS.items():
        known |= each_name(names, all_of(parts))
    known |= {key_of(code): all_of(code) | all_of(to).in_doubt(to) for code, to in territory_names.TWO_MEANINGS.items()}
    return known
