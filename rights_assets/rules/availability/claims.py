"""What a holding claims: some rights, for some days, in one of a few ways, and either surely or in doubt."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from rights_assets.rules.availability.holdings import LAST_COUNTABLE, Holding, day_after
from rights_assets.rules.dates import last_day_of_term, take_steps
from rights_assets.rules.records import PERPETUITY, Direction, Status
from rights_assets.rules.scope.holdbacks import CountedFrom, Holdback
from rights_assets.rules.scope.lists import Extent
from rights_assets.rules.scope.markets import whole_countries
from rights_assets.rules.scope.rights import Rights, Scope
from rights_assets.rules.scope.vocabulary import Vocabulary


class Hold(StrEnum):
    TERM = "TERM"  # firmly
    RENEWAL = "RENEWAL"  # possibly: a renewal that could still happen
    OFFER = "OFFER"
    HOLDBACK = "HOLDBACK"
    POSSIBLE_HOLDBACK = "POSSIBLE_HOLDBACK"  # an offer's, or one that a renewal would prolong
    FIRST_REFUSAL = "FIRST_REFUSAL"
    SELL_OFF = "SELL_OFF"


class Claim(Struct, frozen=True, gc=False):
    holding: Holding
    hold: Hold
    rights: Rights
    first_day: date  # date.min where it is unknown
    last_day: date
    doubt: str = ""  # why the claim may not stand


_Period = tuple[Hold, date, date, str]  # the first and last days, and any doubt about them


def claims_of(holding: Holding, vocabulary: Vocabulary) -> list[Claim]:
    """Where its words are loose or unknown, a holding makes further, doubtful claims on what else they might mean."""
    if holding.status is Status.OFFER and holding.direction is Direction.IN:
        return []
    scope = scope_of(holding, vocabulary)
    claims: list[Claim] = []
    for period in _periods(holding):
        _add(claims, holding, scope, period)
    if holding.direction is Direction.OUT and (holding.sell_off_until or holding.first_refusal_until):
        _add_what_follows_the_term(claims, holding, scope, vocabulary)
    if holding.holdback and (holding.firm_until or holding.doubt):
        for holdback in vocabulary.holdbacks(holding.holdback):
            held_back = _scope_held_back(
                holding.season, holding.territory, holding.holdback, holdback.media, vocabulary
            )
            for period in _holdback_periods(holding, holdback):
                _add(claims, holding, held_back, period)
    return claims


def scope_of(holding: Holding, vocabulary: Vocabulary) -> Scope:
    return vocabulary.scope(holding.season, holding.territory, holding.media, holding.language)


def _add(claims: list[Claim], holding: Holding, scope: Scope, period: _Period) -> None:
    hold, first, last, doubt = period
    if first > last or not all(scope.possible):
        return
    if doubt := doubt or ("" if holding.work else "it names no title"):
        claims.append(Claim(holding, hold, scope.possible, first, last, doubt))
        return
    if all(scope.sure):
        claims.append(Claim(holding, hold, scope.sure, first, last))
    for rights, doubt in scope.fringe:
        claims.append(Claim(holding, hold, rights, first, last, doubt))


def _periods(holding: Holding) -> Iterator[_Period]:
    term, renewal = (Hold.OFFER, Hold.OFFER) if holding.status is Status.OFFER else (Hold.TERM, Hold.RENEWAL)
    first = holding.starts or date.min
    with_an_offers_renewals = holding.possible_until if holding.status is Status.OFFER else None
    if last := with_an_offers_renewals or holding.firm_until:
        yield term, first, last, ""
        if last == PERPETUITY:
            return
        first = max(first, day_after(last))
    if holding.possible_until:
        yield renewal, first, holding.possible_until, ""
    if holding.doubt_until:
        yield term if holding.doubt_is_firm else renewal, first, holding.doubt_until, holding.doubt


def _add_what_follows_the_term(claims: list[Claim], holding: Holding, scope: Scope, vocabulary: Vocabulary) -> None:
    if holding.firm_until == PERPETUITY:
        return
    first = day_after(holding.firm_until) if holding.firm_until else holding.starts or date.min
    if holding.first_refusal_until:
        doubt = holding.doubt or ("" if holding.first_refusal else "its renewal clause has not been read")
        _add(claims, holding, scope, (Hold.FIRST_REFUSAL, first, holding.first_refusal_until, doubt))
    if holding.sell_off_until:
        media = vocabulary.sell_off_media(holding.media)
        sure, possible = (rights._replace(media=rights.media & media) for rights in (scope.sure, scope.possible))
        sold_off = Scope.between(sure, possible, scope.doubts)
        _add(claims, holding, sold_off, (Hold.SELL_OFF, first, holding.sell_off_until, holding.doubt))


@lru_cache(maxsize=4096)
def _scope_held_back(season: str, territory: str, cell: str, media: Extent, vocabulary: Vocabulary) -> Scope:
    """The grant's seasons and territories, in every language."""
    granted = vocabulary.scope(season, territory, "All", "")
    sure = Rights(granted.sure.seasons, granted.sure.markets, media.sure)
    possible = Rights(granted.possible.seasons, whole_countries(granted.possible.markets), media.possible)
    unsure = f"it is not known how far its holdback, “{cell}”, reaches"
    in_markets = granted.doubts[1] or (unsure if possible.markets != sure.markets else "")
    return Scope.between(
        sure, possible, (granted.doubts[0], in_markets, unsure if possible.media != sure.media else "")
    )


def _holdback_periods(holding: Holding, holdback: Holdback) -> Iterator[_Period]:
    first = holding.starts or date.min
    firm = Hold.POSSIBLE_HOLDBACK if holding.status is Status.OFFER else Hold.HOLDBACK
    unsure = f"it is not known when its holdback, “{holding.holdback}”, ends"
    if holdback.until or (holdback.length and holdback.counted_from is not CountedFrom.END):
        last = holdback.until or _end_of_length(holding, holdback)
        start_is_sure = holding.firm_until or (
            holding.starts and not holding.ends and holding.status is Status.EXECUTED
        )
        yield firm, first, last or PERPETUITY, ("" if last else unsure) if start_is_sure else holding.doubt
    else:
        for hold, start, end, doubt in _periods(holding):
            last = take_steps(end, [holdback.length]) if holdback.length and end < LAST_COUNTABLE else end
            yield firm if hold is Hold.TERM else Hold.POSSIBLE_HOLDBACK, start, last, doubt
    if holdback.perhaps_until and holdback.perhaps_until != holdback.until:
        yield firm, first, holdback.perhaps_until, unsure


def _end_of_length(holding: Holding, holdback: Holdback) -> date | None:
    start = holding.delivered_on if holdback.counted_from is CountedFrom.DELIVERY else holding.starts
    return last_day_of_term(start, [holdback.length]) if start and holdback.length else None
