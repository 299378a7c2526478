"""Finds the claims that share rights and days without comparing every pair, and what some claims leave of another."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from heapq import heappop, heappush
from itertools import combinations

from rights_assets.rules.availability.claims import Claim
from rights_assets.rules.scope.rights import Rights

Piece = tuple[Rights, date, date]  # with its first and last days


def earlier_overlaps(claims: Sequence[Claim]) -> Iterator[int]:
    """For claims in order of their first days: the earlier ones that each overlaps, as bits by their places."""
    meeting = map(_meeting, zip(*(claim.rights for claim in claims), strict=True))
    live, ends = 0, list[tuple[date, int]]()
    for place, (claim, in_season, in_market, in_medium) in enumerate(zip(claims, *meeting, strict=True)):
        while ends and ends[0][0] < claim.first_day:
            live ^= 1 << heappop(ends)[1]
        yield live & in_season & in_market & in_medium
        live |= 1 << place
        heappush(ends, (claim.last_day, place))


def _meeting(sets: Sequence[int]) -> list[int]:
    """For each set, the places of those that it meets. Equal sets are one object, whose id is quicker than a hash."""
    keys, places = list(map(id, sets)), dict[int, int]()
    for place, key in enumerate(keys):
        places[key] = places.get(key, 0) | 1 << place
    met = places.copy()
    for (one, members), (other, others) in combinations(dict(zip(keys, sets, strict=True)).items(), 2):
        if members & others:
            met[one] |= places[other]
            met[other] |= places[one]
    return list(map(met.__getitem__, keys))


def left_of(piece: Piece, covers: Iterable[Claim]) -> list[Piece]:
    """What no cover takes in."""
    pieces = [piece]
    for cover in covers:
        if not (pieces := [part for each in pieces for part in _less(each, cover)]):
            break
    return pieces


def _less(piece: Piece, cover: Claim) -> Iterator[Piece]:
    (rights, first, last), covered, covered_from, covered_to = piece, cover.rights, cover.first_day, cover.last_day
    if last < covered_from or covered_to < first or not rights.meets(covered):
        yield piece
        return
    if first < covered_from:
        yield rights, first, covered_from - timedelta(1)
    if covered_to < last:
        yield rights, covered_to + timedelta(1), last
    for _, part in rights.less(covered):
        yield part, max(first, covered_from), min(last, covered_to)
