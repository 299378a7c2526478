"""The sale that a person asks about, and the rights that its words stand for."""

from datetime import date

from rights_assets.errors import Unusable
from rights_assets.rules.availability.holdings import LAST_COUNTABLE
from rights_assets.rules.dates import add_months
from rights_assets.rules.scope.lists import Extent, ListReader
from rights_assets.rules.scope.media import OFF_SCREEN
from rights_assets.rules.scope.rights import Rights
from rights_assets.rules.scope.seasons import seasons_in
from rights_assets.rules.scope.vocabulary import Vocabulary, season_of
from rights_assets.rules.terms import Record

YEARS_AHEAD = 10


class Sale(Record, frozen=True):
    """A blank field asks about all of its kind."""

    title: str = ""
    season: str = ""
    territory: str = ""
    media: str = ""
    language: str = ""
    from_day: date | None = None
    to_day: date | None = None
    exclusive: bool = True

    def days(self, today: date) -> tuple[date, date]:
        """By default, from the position's day to ten years after it, or after a start that is later still."""
        first = self.from_day or today
        last = self.to_day or _years_on(today)
        if first > last and self.to_day:
            raise Unusable(f"The period asked about would end on {last}, before it starts on {first}.")
        return first, last if first <= last else _years_on(first)

    def rights(self, vocabulary: Vocabulary) -> Rights:
        """A loose region is asked about with its fringe, since the buyer may mean it. Raises Unusable for a word
        that is not understood.
        """
        seasons = seasons_in(season_of(self))
        if seasons.unknown or not seasons.sure:
            raise Unusable(f"The season “{season_of(self)}” is not understood. Write it as 2, S1-3 or 1, 2.")
        places = _understood(self.territory, vocabulary.territories)
        languages, media = _understood(self.language, vocabulary.languages), _understood(self.media, vocabulary.media)
        if media.possible & OFF_SCREEN:
            raise Unusable(f"“{self.media}” names rights that are no showing of the title, and those are not tracked.")
        is_a_code = len(self.territory.strip()) == len("SA")
        markets = (places.sure if is_a_code else places.possible) & (languages.sure or languages.possible)
        if not markets:
            raise Unusable(f"“{self.territory}” and “{self.language}” have no language in common.")
        return Rights(seasons.sure, markets, media.sure or media.possible)


def _years_on(day: date) -> date:
    return add_months(day, 12 * YEARS_AHEAD) if day < LAST_COUNTABLE else date.max


def _understood(words: str, reader: ListReader) -> Extent:
    extent = reader.read(words if words.strip() else "All")
    if extent.unknown or not extent.possible:
        hint = f" Give it a meaning under [{reader.setting}] in book.toml." if reader.setting else ""
        raise Unusable(f"The {reader.noun} “{(*extent.unknown, words)[0]}” is not understood.{hint}")
    return extent
