"""A title's rights as a picture: territories and media down the side, and years across, in percentages of its width."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from rights_assets.reports.desk_words import season
from rights_assets.reports.formatting import day
from rights_assets.rules.availability.claims import Claim, Hold, claims_of
from rights_assets.rules.availability.conflicts import Conflict, ConflictKind
from rights_assets.rules.availability.holdings import Holding, day_after
from rights_assets.rules.records import PERPETUITY, Direction
from rights_assets.rules.scope.media import media_in_words
from rights_assets.rules.scope.vocabulary import Vocabulary
from rights_assets.rules.terms import Record, RenewalType

YEARS_BEHIND, FEWEST_YEARS_AHEAD, MOST_YEARS_AHEAD = 3, 4, 12
_THINNEST = 0.5
_HOLDBACKS = (Hold.HOLDBACK, Hold.POSSIBLE_HOLDBACK)

# Each kind of bar has its own shape or pattern, so that none depends on colour.
KEY = {
    "ours": "Our own term",
    "exclusive": "Exclusive",
    "shared": "Not exclusive, or not stated",
    "renewal": "What a renewal could add",
    "offer": "Offer",
    "holdback": "Holdback",
    "tail": "Sell-off or first refusal",
    "doubt": "In doubt",
}
_KIND_OF = {Hold.RENEWAL: "renewal", Hold.OFFER: "offer", Hold.FIRST_REFUSAL: "tail", Hold.SELL_OFF: "tail"}


class RightsBar(Record, frozen=True):
    kind: str
    left: float
    width: float
    runs_on: bool = False  # past the right edge


class ConflictMark(Record, frozen=True):
    number: int
    bar: RightsBar


_Marks = dict[tuple[str, bool], list[ConflictMark]]  # by a grant's id, and whether they are on its holdback


class Lane(Record, frozen=True):
    """One grant, or one of its holdbacks. `words` say all that the bars show."""

    holding: Holding
    rights: str  # all but the territory
    words: str
    bars: list[RightsBar]
    marks: list[ConflictMark]

    @property
    def is_ours(self) -> bool:
        return self.holding.direction is Direction.IN


@dataclass(frozen=True)
class Axis:
    years: range

    def at(self, when: date) -> float:
        """A day off either end stands at that end."""
        first, end = date(self.years.start, 1, 1), date(self.years.stop, 1, 1)
        return round(100 * min(max((when - first) / (end - first), 0), 1), 2)

    @property
    def ticks(self) -> dict[int, float]:
        return {year: self.at(date(year, 1, 1)) for year in self.years}

    def shows(self, claim: Claim) -> bool:
        return claim.last_day.year >= self.years.start

    def bar(self, kind: str, first: date, last: date) -> RightsBar:
        left = min(self.at(first), 100 - _THINNEST)
        return RightsBar(
            kind, left, round(max(self.at(day_after(last)) - left, _THINNEST), 2), last.year >= self.years.stop
        )


class RightsPicture(Record, frozen=True):
    axis: Axis
    lanes: list[Lane]  # ours first, then by territory and media
    not_drawn: list[Holding]  # cancelled, only offered to us, or over before the first year


def picture_of(
    holdings: Sequence[Holding], conflicts: Sequence[Conflict], vocabulary: Vocabulary, today: date
) -> RightsPicture:
    """Conflicts are numbered from 1, in the order given."""
    claims = {each.licence_id: _distinct(claims_of(each, vocabulary)) for each in holdings}
    axis = _axis([claim for its in claims.values() for claim in its], today)
    marks: _Marks = {}
    for number, conflict in enumerate(conflicts, 1):
        mark = ConflictMark(number, axis.bar("conflict", conflict.from_day, conflict.to_day or PERPETUITY))
        for key in _lanes_in(conflict):
            marks.setdefault(key, []).append(mark)

    lanes = {
        (each.deal_id, each.territory, lane.rights, lane.words): lane  # several grants may repeat one holdback
        for each in holdings
        for lane in _lanes_of(each, claims[each.licence_id], axis, marks)
    }
    not_drawn = [each for each in holdings if not any(map(axis.shows, claims[each.licence_id]))]
    return RightsPicture(axis, sorted(lanes.values(), key=_place_down_the_side), not_drawn)


def _lanes_of(holding: Holding, claims: Sequence[Claim], axis: Axis, marks: _Marks) -> Iterator[Lane]:
    by_lane: dict[tuple[bool, str], list[Claim]] = {}
    for claim in filter(axis.shows, claims):
        held_back = claim.hold in _HOLDBACKS
        media = media_in_words(claim.rights.media) if held_back else holding.media
        by_lane.setdefault((held_back, media), []).append(claim)
    for (held_back, media), its in by_lane.items():
        bars = [axis.bar(_kind(claim), claim.first_day, claim.last_day) for claim in its]
        words = "; ".join(dict.fromkeys(map(_in_words, its)))
        yield Lane(
            holding, _rights(holding, media, held_back), words, bars, marks.get((holding.licence_id, held_back), [])
        )


def _place_down_the_side(lane: Lane) -> tuple[bool, str, str, float]:
    return not lane.is_ours, lane.holding.territory.casefold(), lane.rights, lane.bars[0].left


def _distinct(claims: Sequence[Claim]) -> list[Claim]:
    """A loose word's fringe is a second, doubtful claim on the same days. The picture shows the words as typed."""
    first: dict[tuple[object, ...], Claim] = {}
    for claim in claims:
        first.setdefault((claim.hold, claim.first_day, claim.last_day), claim)
    return list(first.values())


def _axis(claims: Sequence[Claim], today: date) -> Axis:
    starts = [claim.first_day.year for claim in claims if claim.first_day > date.min]
    ends = [claim.last_day.year + 1 for claim in claims if claim.last_day < PERPETUITY]
    first = max(min([today.year, *starts]), today.year - YEARS_BEHIND)
    last = min(max([today.year + FEWEST_YEARS_AHEAD, *ends]), today.year + MOST_YEARS_AHEAD)
    return Axis(range(first, last + 1))


def _lanes_in(conflict: Conflict) -> Iterator[tuple[str, bool]]:
    """Each grant's id, and whether it is the grant's holdback that is in the conflict."""
    yield from ((key, False) for key in conflict.licence_ids)
    if conflict.other_deal_id:
        yield from ((key, conflict.kind is ConflictKind.HOLDBACK) for key in conflict.other_licence_ids)


def _rights(holding: Holding, media: str, held_back: bool) -> str:
    """A holdback binds every language."""
    language = "" if held_back or holding.language.casefold() == "all" else holding.language
    return " · ".join(filter(None, (media or "Media not stated", season(holding.season), language)))


def _kind(claim: Claim) -> str:
    if claim.doubt:
        return "doubt"
    if claim.hold is not Hold.TERM:
        return _KIND_OF.get(claim.hold, "holdback")
    if claim.holding.direction is Direction.IN:
        return "ours"
    return "exclusive" if claim.holding.exclusive else "shared"


def _in_words(claim: Claim) -> str:
    holding = claim.holding
    end = "with no end" if claim.last_day == PERPETUITY else f"to {day(claim.last_day)}"
    span = f"{day(claim.first_day)} {end}" if claim.first_day > date.min else end
    if claim.doubt:
        return f"in doubt, as {claim.doubt}"
    exclusive = {True: "exclusive", False: "not exclusive", None: "exclusivity not stated"}[holding.exclusive]
    return {
        Hold.TERM: f"{exclusive}, {span}",
        Hold.RENEWAL: f"{'option' if holding.renews is RenewalType.OPTION else 'could run on'} {end}",
        Hold.OFFER: f"offer {end}",
        Hold.HOLDBACK: f"held back {end}",
        Hold.POSSIBLE_HOLDBACK: f"could be held back {end}",
        Hold.FIRST_REFUSAL: f"{holding.first_refusal} {end}",
        Hold.SELL_OFF: f"sell-off {end}",
    }[claim.hold]
