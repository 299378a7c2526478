"""The book's holdings by title."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from operator import attrgetter

from rights_assets.errors import Unusable
from rights_assets.rules.availability.holdings import Holding
from rights_assets.rules.records import Policy
from rights_assets.rules.scope.names import title_name
from rights_assets.rules.scope.seasons import title_and_season
from rights_assets.rules.scope.vocabulary import title_key, vocabulary_of

MOST_SUGGESTED = 3
NEAR_ENOUGH = 70  # a rapidfuzz score


class Catalogue:
    """The holdings on one day, of every title or of some. One that names no title is a doubt on every title."""

    def __init__(self, holdings: Iterable[Holding], day: date, policy: Policy) -> None:
        self.day, self.vocabulary = day, vocabulary_of(policy)
        self.works: dict[str, list[Holding]] = defaultdict(list)
        for holding in sorted(holdings, key=attrgetter("licence_id")):
            self.works[holding.work].append(holding)
        self.untitled = self.works.pop("", [])

    def holdings_on(self, title: str) -> list[Holding]:
        """Raises Unusable, with near titles, where the book does not have this one."""
        if holdings := self.works.get(title_key(title)):
            return holdings
        raise no_such_title(title, [title_of(holdings) for holdings in self.works.values()])


def title_of(holdings: Sequence[Holding]) -> str:
    """As the rows write it, if they agree. If not, its fullest spelling with no season."""
    first = holdings[0].title
    if all(each.title == first for each in holdings):
        return first
    spellings = sorted({title_and_season(each.title)[0] for each in holdings})
    return max(spellings, key=lambda each: (len(title_name(each).key), -len(each), not each.isupper()))


def near_titles(title: str, titles: Iterable[str]) -> list[str]:
    from rapidfuzz import fuzz, process, utils

    scored = process.extract(
        title, sorted(set(titles)), scorer=fuzz.WRatio, processor=utils.default_process, limit=MOST_SUGGESTED
    )
    return [name for name, score, _ in scored if score >= NEAR_ENOUGH]


def no_such_title(title: str, titles: Iterable[str]) -> Unusable:
    near = " or ".join(f"“{each}”" for each in near_titles(title, titles))
    return Unusable(f"The book has no title “{title}”." + (f" Did you mean {near}?" if near else ""))
