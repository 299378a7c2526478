"""Sets of markets back in words, which read as the same sets again."""

from collections.abc import Collection
from functools import cache

from rights_assets.rules.scope import territory_names
from rights_assets.rules.scope.lists import split_by
from rights_assets.rules.scope.markets import countries_in, markets

MOST_NAMES = 12  # a longer list of countries is written in codes


@cache
def markets_in_words(some_markets: int) -> tuple[tuple[str, str], ...]:
    """As few pairs of a territory and its languages as will do."""
    rows, local = _rows(some_markets), markets().local
    shorter, left = [], some_markets
    for words, meaning in (("Local", local.sure), ("All excl. Local", markets().everywhere & ~local.possible)):
        if countries := countries_in(left) & ~countries_in(left ^ meaning) & countries_in(local.sure):
            shorter.append((countries_in_words(countries), words))
            left &= ~markets().in_countries(countries)
    shorter += _rows(left)
    return tuple(shorter if len(shorter) < len(rows) else rows)


def _rows(some_markets: int) -> list[tuple[str, str]]:
    """By country, unless by language takes fewer."""
    by_language: dict[int, list[str]] = {}
    for tag, countries in markets().countries_by_language(some_markets).items():
        by_language.setdefault(countries, []).append(tag)
    by_country = [
        (countries, [tag for each, tags in by_language.items() if each & countries for tag in tags])
        for countries in split_by(countries_in(some_markets), by_language)
    ]
    fewest = min(by_country, list(by_language.items()), key=len)
    return [(countries_in_words(countries), languages_in_words(tags)) for countries, tags in fewest]


@cache
def places_and_languages_in_words(some_markets: int) -> tuple[str, str]:
    """Every country and every language among these markets."""
    languages = markets().countries_by_language(some_markets)
    return countries_in_words(countries_in(some_markets)), languages_in_words(languages)


@cache
def countries_in_words(countries: int) -> str:
    """As "DACH, France" or "Worldwide excl. Canada, United States"."""
    others = markets().all_countries & ~countries
    if others.bit_count() < countries.bit_count():
        return f"Worldwide excl. {countries_in_words(others)}" if others else "Worldwide"
    groups = []
    for names, codes in territory_names.FIXED_GROUPS.items():
        group = markets().countries(codes.split())
        if group.bit_count() > 2 and not group & ~countries:
            groups.append(names.partition(",")[0])
            countries &= ~group
    left = markets().codes(countries)
    return ", ".join(groups + (left if len(left) > MOST_NAMES else sorted(markets().country_names[c] for c in left)))


def languages_in_words(tags: Collection[str]) -> str:
    """As "French, German" or "All excl. German"."""
    names = markets().language_names
    if len(tags) * 2 <= len(names):
        return ", ".join(sorted(names[tag] for tag in tags))
    others = [tag for tag in names if tag not in tags]
    return f"All excl. {languages_in_words(others)}" if others else "All"
