"""Claims in the desk's words."""

from collections.abc import Sequence
from datetime import date
from functools import cache

from rights_assets.rules.availability.claims import Claim, Hold
from rights_assets.rules.availability.holdings import Holding
from rights_assets.rules.records import PERPETUITY, Direction, Status
from rights_assets.rules.scope.media import media_in_words
from rights_assets.rules.terms import RenewalType

MOST_NAMED = 4  # grants in one sentence; the `deals` column has them all
TAKEN_TO_BE_OURS = "The book has no row for our own rights, so the title is taken to be ours."


@cache
def on(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def until(day: date) -> str:
    return "with no end" if day == PERPETUITY else f"to {on(day)}"


def who(holding: Holding) -> str:
    if holding.direction is Direction.IN:
        return f"our licence {holding.deal_id}"
    grant = f"{holding.deal_id}, {_season(holding)}" if holding.season else holding.deal_id
    return f"{holding.party} ({grant})" if holding.party else holding.deal_id


def _season(holding: Holding) -> str:
    return f"season {holding.season}" if holding.season[:1].isdigit() else holding.season


def listed(phrases: Sequence[str]) -> str:
    phrases = list(dict.fromkeys(phrases))
    if len(phrases) > MOST_NAMED:
        phrases[MOST_NAMED - 1 :] = [f"{len(phrases) - MOST_NAMED + 1:,} more"]
    between = "; " if len(phrases) > 2 else ", "  # the phrases have commas of their own
    return phrases[0] if len(phrases) == 1 else f"{between.join(phrases[:-1])}{between}and {phrases[-1]}"


def claim_in_words(claim: Claim, doubt: str) -> str:
    """Another party's claim, or a doubt about anyone's."""
    holding, end = claim.holding, until(claim.last_day)
    if doubt:
        return f"{who(holding)} might cover it, as {doubt}"
    match claim.hold:
        case Hold.TERM:
            held = {True: "is exclusive", False: "has a non-exclusive licence", None: "has a licence"}
            refusal = f", with a {holding.first_refusal}" if holding.first_refusal else ""
            could_run_to = holding.possible_until or claim.last_day
            renewable = f", renewable {until(could_run_to)}" if could_run_to > claim.last_day else ""
            return f"{who(holding)} {held[holding.exclusive]} {end}{renewable}{refusal}"
        case Hold.RENEWAL:
            return f"{who(holding)} {renewal_in_words(holding)}"
        case Hold.OFFER:
            return f"{who(holding)} has an offer that could run {end}"
        case Hold.HOLDBACK:
            return f"{who(holding)} has {media_in_words(claim.rights.media)} held back {end}"
        case Hold.POSSIBLE_HOLDBACK:
            return f"{who(holding)} could have {media_in_words(claim.rights.media)} held back {end}"
        case Hold.FIRST_REFUSAL:
            return f"{who(holding)} has a {holding.first_refusal} that could bind it {end}"
        case Hold.SELL_OFF:
            return f"{who(holding)} may sell off its stock {end}"


def renewal_in_words(holding: Holding) -> str:
    end, by = until(holding.possible_until or PERPETUITY), holding.decide_by
    if holding.renews is RenewalType.OPTION:
        return f"has an option that could run {end}" + (f", to be exercised by {on(by)}" if by else "")
    if holding.renews is RenewalType.ROLLING:
        return "runs on until notice is given"
    if holding.renews is RenewalType.AUTO_RENEWAL:
        return f"renews automatically {end} unless it is stopped"
    return f"has used its runs, but its term was written {end}"


def our_rights_in_words(held_firmly: Sequence[Claim]) -> str:
    last = max(claim.last_day for claim in held_firmly)
    return "Our own rights have no end." if last == PERPETUITY else f"Our own rights end on {on(last)}."


def not_ours_in_words(acquired: Sequence[Holding]) -> str:
    return f"Our own rights do not cover it: {listed([_acquired_in_words(each) for each in acquired])}."


def _acquired_in_words(holding: Holding) -> str:
    if holding.status in (Status.OFFER, Status.DEAD):
        return f"{holding.deal_id} is {'only an offer' if holding.status is Status.OFFER else 'cancelled'}"
    scope = " / ".join(filter(None, (_season(holding), holding.territory, holding.media, holding.language)))
    start = f" from {on(holding.starts)}" if holding.starts else ""
    end = f" {until(holding.ends)}" if holding.ends else ""
    return f"{holding.deal_id} gives us {scope}{', non-exclusively,' * (holding.exclusive is False)}{start}{end}"
