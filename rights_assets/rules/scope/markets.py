"""Countries and languages, from the Unicode CLDR through Babel, and sets of markets.

A market is one language in one country. Territory and language make one set because each can qualify the other:
"Local" is another language in each country, and "German-speaking Switzerland" is one language of a country.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property

from rights_assets.rules.scope.lists import Extent, bits_of, key_of

# CLDR lists these beside the countries: unions, test codes, and places that ISO 3166 counts within a country.
NOT_COUNTRIES = {"AC", "CP", "CQ", "DG", "EA", "EU", "EZ", "IC", "QO", "TA", "UN", "XA", "XB", "ZZ"}
# Forms of a language that the trade licenses as that language.
SOLD_AS = {"nb": "no", "nn": "no", "gsw": "de", "cmn": "zh", "tl": "fil"}
UNOFFICIAL_LANGUAGES = {"yue", "yi", "bho", "jv", "ha"}  # dubbed or subtitled, though official nowhere
FOREIGN_LOCALES = ("de", "fr", "es", "it", "nl", "pt")  # whose names for countries and languages are understood too
# In these countries a region's official language has broadcasters of its own, so "Local" may or may not include it.
REGIONAL_MARKETS = {"ES", "IN", "ZA"}


class Markets:
    """Numbers the countries and languages. In a set of markets each language has a block of one bit a country."""

    def __init__(self) -> None:
        from babel import Locale
        from babel.languages import get_territory_language_info

        english = Locale("en")
        codes = [code for code in map(str, english.territories) if code.isalpha() and code not in NOT_COUNTRIES]
        self.country_names: dict[str, str] = {
            code: english.territories[code].removesuffix(" SAR China") for code in codes
        }
        self.country = {code: 1 << place for place, code in enumerate(codes)}
        self.all_countries = (1 << len(codes)) - 1

        national: dict[str, int] = defaultdict(int)
        regional: dict[str, int] = defaultdict(int)
        for code in codes:
            for tag, use in get_territory_language_info(code).items():
                language = SOLD_AS.get(base := tag.partition("_")[0], base)
                if use.get("official_status") in ("official", "de_facto_official"):
                    national[language] |= self.country[code]
                elif use.get("official_status"):
                    regional[language] |= self.country[code] * (code in REGIONAL_MARKETS)
        tags = sorted({*national, *regional, *UNOFFICIAL_LANGUAGES} & set(english.languages))
        self.language_names: dict[str, str] = {tag: english.languages[tag] for tag in tags}
        self._shift = {tag: place * len(codes) for place, tag in enumerate(tags)}
        self._every_language = sum(1 << shift for shift in self._shift.values())
        self.everywhere = self.in_countries(self.all_countries)
        local = sum(self.in_language(tag, national[tag]) for tag in tags)
        self.local = Extent(local, local | sum(self.in_language(tag, regional[tag]) for tag in tags))

    def countries(self, codes: Iterable[str]) -> int:
        return sum({self.country[code] for code in codes})

    def codes(self, countries: int) -> list[str]:
        codes = list(self.country)
        return [codes[place] for place in bits_of(countries)]

    def in_countries(self, countries: int) -> int:
        """The markets of these countries, in every language."""
        return countries * self._every_language

    def in_language(self, tag: str, countries: int | None = None) -> int:
        return (self.all_countries if countries is None else countries) << self._shift[tag]

    def countries_by_language(self, markets: int) -> dict[str, int]:
        blocks = {tag: markets >> shift & self.all_countries for tag, shift in self._shift.items()}
        return {tag: countries for tag, countries in blocks.items() if countries}

    @cached_property
    def country_codes(self) -> dict[str, str]:
        """Each country's code, by the key of its English name or of its two- or three-letter code."""
        from babel.core import get_global

        aliases = get_global("territory_aliases").items()
        names = {alias: codes[0] for alias, codes in aliases if len(alias) == 3 and alias.isalpha() and len(codes) == 1}
        names |= {code: code for code in self.country} | {name: code for code, name in self.country_names.items()}
        names |= {name.replace("St.", "Saint"): code for name, code in names.items()}
        return {key_of(name): code for name, code in names.items() if code in self.country}

    @cached_property
    def language_tags(self) -> dict[str, str]:
        """Each language's tag, by the key of its English name or of its two- or three-letter code."""
        from babel.core import get_global

        names = {alias: tag for alias, tag in get_global("language_aliases").items() if len(tag) == 2}
        names |= {tag: tag for tag in (*self._shift, *SOLD_AS)}
        names |= {name: tag for tag, name in self.language_names.items()}
        sold_as = {name: SOLD_AS.get(tag, tag) for name, tag in names.items()}
        return {key_of(name): tag for name, tag in sold_as.items() if tag in self._shift}

    @cached_property
    def foreign_country_codes(self) -> dict[str, str]:
        from babel import Locale

        return {key_of(Locale(tag).territories[code]): code for tag in FOREIGN_LOCALES for code in self.country}

    @cached_property
    def foreign_language_tags(self) -> dict[str, str]:
        from babel import Locale

        names = (each for locale in FOREIGN_LOCALES for each in Locale(locale).languages.items())
        return {key_of(name): tag for tag, name in names if tag in self._shift}


@cache
def markets() -> Markets:
    """Loaded at first use, because reading the CLDR takes a tenth of a second."""
    return Markets()


@cache
def countries_in(some_markets: int) -> int:
    """The countries that have at least one of these markets."""
    countries = 0
    for block in markets().countries_by_language(some_markets).values():
        countries |= block
    return countries


def whole_countries(some_markets: int) -> int:
    """These markets' countries, in every language."""
    return markets().in_countries(countries_in(some_markets))
