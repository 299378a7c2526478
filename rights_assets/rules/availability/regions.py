"""Splits the rights asked about into regions, in each of which the same claims apply throughout."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from rights_assets.rules.scope.lists import bits_of, split_by
from rights_assets.rules.scope.market_words import markets_in_words
from rights_assets.rules.scope.media import media_in_words
from rights_assets.rules.scope.rights import Rights
from rights_assets.rules.scope.seasons import seasons_in_words

Block = tuple[int, int, int]  # which of the parts of the seasons, the markets and the media it takes in, as bits
Words = tuple[str, str, str, str]  # season, territory, media and language


class Regions:
    """The asked rights, cut along the edges of some claimed rights. Titles with the same claimed rights share one."""

    def __init__(self, asked: Rights, claimed: Sequence[Rights]) -> None:
        self._parts: list[list[int]] = []
        claimed_in_each: list[list[tuple[int, int]]] = []
        for dimension, whole in enumerate(asked):
            claimants: dict[int, int] = defaultdict(int)
            for place, rights in enumerate(claimed):
                claimants[rights[dimension]] |= 1 << place
            parts = sorted(split_by(whole, claimants), key=lambda part: part & -part)
            self._parts.append(parts)
            inside = [sum(places for members, places in claimants.items() if members & part) for part in parts]
            claimed_in_each.append([(1 << place, places) for place, places in enumerate(inside)])
        blocks: dict[int, list[Block]] = defaultdict(list)
        for (season, by_season), (market, by_market), (medium, by_medium) in product(*claimed_in_each):
            blocks[by_season & by_market & by_medium].append((season, market, medium))
        # Each region, as the places in `claimed` of the rights that take it in, and the blocks that make it up.
        self.each = [(tuple(bits_of(places)), tuple(some)) for places, some in blocks.items()]
        self.in_words = cache(self._in_words)

    def _in_words(self, regions: tuple[int, ...]) -> list[Words]:
        """Some regions, by their places in `each`, as few rows."""
        blocks: Iterable[Block] = [block for region in regions for block in self.each[region][1]]
        for dimension in (2, 1, 0):
            blocks = _joined_along(dimension, blocks)
        rows = []
        for block in sorted(blocks):
            seasons, markets, media = (
                sum(parts[place] for place in bits_of(places)) for parts, places in zip(self._parts, block, strict=True)
            )
            rows += [
                (seasons_in_words(seasons), territory, media_in_words(media), language)
                for territory, language in markets_in_words(markets)
            ]
        return rows


def _joined_along(dimension: int, blocks: Iterable[Block]) -> list[Block]:
    """Blocks that differ in this dimension alone become one."""
    joined: dict[tuple[int, ...], list[int]] = {}
    for block in blocks:
        joined.setdefault(block[:dimension] + block[dimension + 1 :], list(block))[dimension] |= block[dimension]
    return [(seasons, markets, media) for seasons, markets, media in joined.values()]
