"""Sets of rights, and what one row surely and possibly covers."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Self

from rights_assets.rules.terms import Record

Doubts = tuple[str, str, str]  # one for each field of Rights, blank where it is exact


class Rights(NamedTuple):
    """Every combination of some seasons, markets and media. Each field is a set, held as bits."""

    seasons: int
    markets: int
    media: int

    def meets(self, other: "Rights") -> bool:
        return bool(self.media & other.media and self.seasons & other.seasons and self.markets & other.markets)

    def shared_with(self, other: "Rights") -> "Rights":
        return Rights(self.seasons & other.seasons, self.markets & other.markets, self.media & other.media)

    def lies_within(self, other: "Rights") -> bool:
        return self.shared_with(other) == self

    def less(self, other: "Rights") -> Iterator[tuple[int, "Rights"]]:
        """What the other leaves, in parts that do not overlap, each with the field in which it lies outside."""
        shared = self.shared_with(other)
        for field, (whole, part) in enumerate(zip(self, shared, strict=True)):
            if whole != part:
                yield field, Rights._make((*shared[:field], whole ^ part, *self[field + 1 :]))
            if not part:
                return


class Scope(Record, frozen=True):
    sure: Rights
    possible: Rights
    doubts: Doubts
    fringe: tuple[tuple[Rights, str], ...]  # what is possible and not sure, with the reason for each part

    @classmethod
    def between(cls, sure: Rights, possible: Rights, doubts: Doubts) -> Self:
        fringe = tuple((_shared_copy(part), doubts[field]) for field, part in possible.less(sure))
        return cls(_shared_copy(sure), _shared_copy(possible), doubts, fringe)


def _shared_copy(rights: Rights) -> Rights:
    """A set of markets is some 6 KB, and slow to hash. With one copy of each, its id can stand for it."""
    return Rights(*map(_one_copy, rights))


@cache
def _one_copy(members: int) -> int:
    return members
