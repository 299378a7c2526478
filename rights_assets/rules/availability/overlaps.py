"""Finds the claims that share rights and days without comparing every pair, and what some claims leave of another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from heapq import heappop, heappush

from rights_assets.rules.availability.claims import Claim
from rights_assets.rules.scope.rights import Rights

Piece = tuple[Rights, date, date]  # with its first and last days


def earlier_overlaps(claims: Sequence[Claim]) -> Iterator[int]:
    """For claims in order of their first days: the earlier ones that each overlaps, as bits by their places."""
    meeting = [_meeting([claim.rights[dimension] for claim in claims]) for dimension in range(len(Rights._fields))]
    live, ends = 0, list[tuple[date, int]]()
    for place, (claim, in_season, in_market, in_medium) in enumerate(zip(claims, *meeting, strict=True)):
        while ends and ends[0][0] < claim.first_day:
            live ^= 1 << heappop(ends)[1]
        yield live & in_season & in_market & in_medium
        live |= 1 << place
        heappush(ends, (claim.last_day, place))


def _meeting(sets: Sequence[int]) -> list[int]:
    """For each set, those that it meets. Equal sets are one object, whose id is far quicker than its hash."""
    distinct, places = {id(each): each for each in sets}, defaultdict[int, int](int)
    for place, each in enumerate(sets):
        places[id(each)] |= 1 << place
    met = {key: sum(places[other] for other in distinct if distinct[other] & each) for key, each in distinct.items()}
    return [met[id(each)] for each in sets]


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
