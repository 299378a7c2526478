"""Season cells as sets of numbers, and back in words. Season 3 is bit 3; a negative set has no last season."""

import re
from functools import cache, lru_cache
from itertools import groupby

from rights_assets.rules.scope.lists import Extent, bits_of, exactly, union
from rights_assets.rules.scope.names import NUMERALS

ALL_SEASONS = -1 << 1
LABEL = r"(?:seasons?|series|saisons?|staffeln?|temporadas?|ssn?|srs|ser|s)"

EVERY = re.compile(
    r"|-+|n/?a|none|(?:all|every|complete|entire|full)(?: \w+)?|(?:all )?current (?:and|&|\+) future|life of series"
    # A work that has no seasons.
    r"|(?:feature ?)?(?:film|doc|documentary)?|(?:tv )?movie|mow|tvm"
    r"|one[- ]off|single|stand-?alone|(?:mini|limited)[- ]?series"
    r"|1 ?x ?\d+ ?(?:['’′]|min\w*)?"
)
EPISODES = re.compile(
    r"\d{1,3} ?x ?\d+ ?(?:['’′]|min\w*|m\b)?|\d{1,3} ?ep(?:isode)?s?\b"
    r"|(?<![a-z])e(?:p(?:isode)?s?)?\.? ?\d+(?: ?- ?e?\d+)?|\b(?:only|inclusive)\b|[()]"
)
LABELS = re.compile(rf"(?<![a-z]){LABEL}(?![a-z])\.?|(?<=\d)(?:st|nd|rd|th|\.0)\b|#")
ONWARDS = re.compile(r"\+\s*$|\bon(?:wards?)?\b|(?:and|&|\+) (?:all |any )?(?:later|subsequent|future|following)")
RUN = re.compile(r"(\d\d?|(?:19|20)\d\d)(?:\s*(?:-|to|through|thru)\s*(\d\d?|(?:19|20)\d\d))?\s*(>)?")
BETWEEN = re.compile(r"[,;/&+]|\band\b|(?<=\d)\s+(?=\d)")
EXCEPT = re.compile(r"\b(?:excl(?:uding)?|except)\b\.?")
A_SEASON = re.compile(rf"\b{LABEL}\.? ?\d", re.IGNORECASE)
IN_A_TITLE = re.compile(rf"(.*?\w[!?.)]?)(?:\s*[-–—:,(]\s*|\s+)({LABEL}\.? ?\d\d?(?!\d).*?)\)?", re.IGNORECASE)


@cache
def seasons_in(text: str) -> Extent:
    """Reads "2", "S1-3", "Series 1, 2" and "Season 3 onwards". A blank cell is every season."""
    words = re.sub("[–—]", "-", " ".join(text.casefold().split()))
    included, *excluded = EXCEPT.split(words, maxsplit=1)
    whole = exactly(ALL_SEASONS) if EVERY.fullmatch(included.strip()) else _listed(included, text)
    return whole - _listed(excluded[0], text) if excluded else whole


def _listed(words: str, cell: str) -> Extent:
    words = re.sub("[a-z]+", lambda word: NUMERALS.get(word[0], word[0]), EPISODES.sub(" ", words))
    pieces = [piece.strip() for piece in BETWEEN.split(ONWARDS.sub(">", LABELS.sub(" ", words))) if piece.strip()]
    return union(_run(piece) or Extent(0, ALL_SEASONS, (), (cell.strip(),)) for piece in pieces or [""])


def _run(words: str) -> Extent | None:
    if not (found := RUN.fullmatch(words)):
        return None
    first, last = int(found[1]), int(found[2] or found[1])
    if not 0 < first <= last:
        return None
    return exactly(-1 << first if found[3] else (2 << last) - (1 << first))


@lru_cache(maxsize=4096)
def title_and_season(title: str) -> tuple[str, str]:
    """Splits "Harbour Lights - Season 2". A title that names no season comes back whole."""
    found = A_SEASON.search(title) and IN_A_TITLE.fullmatch(title.strip())
    return (found[1], found[2]) if found and not seasons_in(found[2]).unknown else (title, "")


@cache
def seasons_in_words(seasons: int) -> str:
    """As "1-3, 5", "4+" or "All"."""
    if seasons == ALL_SEASONS:
        return "All"
    endless_from = (~seasons).bit_length() if seasons < 0 else 0
    numbers = bits_of(seasons & (1 << endless_from) - 1 if endless_from else seasons)
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0])]
    words = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(words + [f"{endless_from}+"] * bool(endless_from))
