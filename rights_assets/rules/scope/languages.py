"""Language cells as sets of markets."""

import re
from collections.abc import Sequence
from functools import cache

from rights_assets.rules.scope.lists import Extent, ListReader, exactly, key_of
from rights_assets.rules.scope.markets import markets

ALL_LANGUAGES = {"all", "any", "anyall", "every", "unrestricted"}
LOCAL = {"local", "official", "national", "localofficial", "officiallocal", "territory", "officialofterritory"}
LOCAL |= {"alllocal", "allofficial"}
GROUPS = {"nordic": "da fi is no sv", "scandinavian": "da no sv", "serbocroatian": "bs hr sr"}
OTHER_NAMES = {
    "bn": "Bengali",
    "de": "Swiss German, Germanophone",
    "en": "Anglophone, US English, UK English, British English, American English",
    "es": "Castilian, Castilian Spanish, Castellano, Neutral Spanish, Latin Spanish, Latin American Spanish, "
    "LatAm Spanish, LAS, European Spanish, Mexican Spanish, Hispanophone",
    "fa": "Farsi",
    "fil": "Tagalog",
    "ga": "Irish Gaelic",
    "fr": "Francophone, Canadian French, French Canadian, Parisian French, European French, Québécois, VF, VOSTF",
    "id": "Bahasa Indonesia",
    "ja": "JP",
    "ms": "Bahasa Malaysia, Bahasa Melayu",
    "nl": "Flemish",
    "no": "Bokmål, Nynorsk",
    "pt": "Brazilian, Brazilian Portuguese, Brazilian Port, European Portuguese, PT-BR, BP, Lusophone",
    "sl": "Slovene",
    "zh": "Mandarin, Mandarin Chinese, Simplified Chinese, Traditional Chinese",
}
# What a bracket after a language may say of its form: "Spanish (Castilian)" is Spanish.
FORMS = re.compile(
    r"s|br|brazil|portugal|spain|neutral|lat(?:in|am)[\w ]*|european"
    r"|canadian|parisian|simplified|traditional|o\.?v\.?|original",
    re.I,
)


class LanguageReader(ListReader):
    noun = "language"
    filler = re.compile(
        r"\b(?:dub(?:s|bed|bing)?|sub(?:s|bed|titled?|titles|titling)?|voice[- ]?over|lector|audio|versions?|"
        r"sdh|languages?|langs?|only|both|in|rights|(?<=\w )ov)\b",
        re.IGNORECASE,
    )

    def __init__(self) -> None:
        super().__init__(markets().everywhere, {})

    def built_in(self, text: str) -> Extent | None:
        key = key_of(text)
        if key in ALL_LANGUAGES:
            return exactly(self.everything)
        if key in LOCAL:
            return markets().local
        if key in GROUPS:
            return exactly(sum(map(markets().in_language, GROUPS[key].split())))
        if self.filler.fullmatch(text.strip()):  # "sub" and "in" are codes too
            return None
        tag = language_tag(text) or markets().foreign_language_tags.get(key)
        return exactly(markets().in_language(tag)) if tag else None

    def paraphrased(self, words: Sequence[str]) -> Extent | None:
        """The start of one language's name, as "Span." is."""
        start = words[0] if len(words) == 1 and len(words[0]) > len("DEU") else None
        tags = [tag for tag, name in markets().language_names.items() if start and key_of(name).startswith(start)]
        return exactly(markets().in_language(tags[0])) if len(tags) == 1 else None

    def qualified(self, name: Extent, aside: str) -> Extent | None:
        return name if name.sure and FORMS.fullmatch(aside) else None


def language_tag(name: str) -> str | None:
    key = key_of(name)
    return _other_names().get(key) or markets().language_tags.get(key)


@cache
def _other_names() -> dict[str, str]:
    return {key_of(name): tag for tag, names in OTHER_NAMES.items() for name in names.split(",")}
