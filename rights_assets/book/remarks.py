"""A remark beside a notice, such as "Japan only", which narrows it to some of a deal's grants."""

import re
from collections.abc import Iterator, Sequence

from rights_assets.book.columns import NARROWING
from rights_assets.rules.records import Licence
from rights_assets.rules.scope.vocabulary import Fit, Narrowed, Vocabulary, title_key

LONGEST_REMARK = 2_000
PARTS = re.compile(r"[;\n()]|\.(?:\s+|$)|\s[-–—]\s|(?<=only),", re.IGNORECASE)
NAMED = re.compile(
    r"(?:(?:(?:option |notice )?(?:exercised|renewed|given|served|applies|relates) )?(?:only )?"
    r"(?:for|re:?|to|in respect of) )?(?:only )?(?P<scope>.+?)(?: rights)?(?P<only> only)?",
    re.IGNORECASE,
)
LIMITING = re.compile(
    r"\b(?:only|just|solely|except\w*|exclud\w*|excl|bar|but|not|\w+n['’]t|without|save|apart from|other than|limited"
    r"|part|partial\w*|partly|some|others?|rest|remain\w*|dropp\w+|minus|of the \d+|\d+ of \d+)\b",
    re.IGNORECASE,
)
OTHER_SCRIPT = re.compile(r"[^\W\x00-\u024f]")  # in which no limiting word would be seen
WHOLE_DEAL = re.compile(r"all(?: (?:titles|seasons|territories|media|rights))?|whole deal|n/a|[-–—]", re.IGNORECASE)
STEM = 5  # letters: enough to see Japan in "Japanese", and a title in its short form


def narrowing_by(remark: str, grants: Sequence[Licence], vocabulary: Vocabulary) -> dict[str, str] | None:
    """The fields that a remark narrows, if any. None where it might narrow, and is not wholly understood."""
    if len(remark) > LONGEST_REMARK:
        return None
    fields: dict[str, str] = {}
    for part in filter(None, (part.strip(" ,") for part in PARTS.split(remark))):
        if WHOLE_DEAL.fullmatch(part):
            continue
        if named := _named_in(part, grants, vocabulary):
            if named.keys() & fields.keys():
                return None
            fields |= named
        elif LIMITING.search(part) or OTHER_SCRIPT.search(part) or _mentions_some(part, grants, vocabulary):
            return None
    return fields


def _named_in(part: str, grants: Sequence[Licence], vocabulary: Vocabulary) -> dict[str, str]:
    """A part that does nothing but name something that the deal grants."""
    found = NAMED.fullmatch(part)
    if not found or LIMITING.search(found["scope"]):
        return {}
    is_title = any(title_key(found["scope"]) == title_key(grant.title) for grant in grants if grant.title)
    narrowed = Narrowed(title=found["scope"]) if is_title else vocabulary.narrowing_in(found["scope"])
    if not narrowed or all(vocabulary.reach(narrowed, grant).fit is Fit.OUTSIDE for grant in grants):
        return {}
    return {field: words for field in NARROWING if (words := getattr(narrowed, field))}


def _mentions_some(part: str, grants: Sequence[Licence], vocabulary: Vocabulary) -> bool:
    """Whether any of its words could pick out less than the whole deal."""
    stems = [_stems(f"{grant.title} {grant.territory} {grant.media} {grant.language}") for grant in grants]
    if _stems(part) & (set.union(*stems) - set.intersection(*stems)):
        return True
    for narrowed in filter(None, map(vocabulary.narrowing_in, _phrases(part))):
        fits = {vocabulary.reach(narrowed, grant).fit for grant in grants}
        if fits not in ({Fit.INSIDE}, {Fit.OUTSIDE}) and (Fit.INSIDE in fits or Fit.PARTLY in fits):
            return True
    return False


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in re.findall(r"\w{3,}", text.casefold())} - {"the", "and", "for", "all"}


def _phrases(part: str) -> Iterator[str]:
    """Every run of up to three words, less the short words that would pass for a country's code."""
    words = re.findall(r"[\w-]+", part)
    for size in (1, 2, 3):
        runs = (" ".join(words[at : at + size]) for at in range(len(words) - size + 1))
        yield from (run for run in runs if len(run) > 3 or run.isupper())
