"""Whether a sale is possible: each title's rights and days, in rows that have one status each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from enum import IntEnum, StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from rights_assets.rules.availability import wording
from rights_assets.rules.availability.catalogue import Catalogue, title_of
from rights_assets.rules.availability.claims import Claim, Hold, claims_of, scope_of
from rights_assets.rules.availability.holdings import Holding
from rights_assets.rules.availability.regions import Regions
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.records import Direction
from rights_assets.rules.scope.rights import Rights
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import sentence

EXCLUSIVITY_UNKNOWN = "the tracker does not say whether it is exclusive"


class Availability(StrEnum):
    """The first that fits."""

    NOT_OURS = "NOT_OURS"
    TAKEN = "TAKEN"
    UNKNOWN = "UNKNOWN"
    SUBJECT_TO = "SUBJECT_TO"
    FREE = "FREE"


class Avail(Record, frozen=True):
    """Some rights in one title, for some days. `deals` and `why` name other licensees, and are not for a buyer."""

    title: str
    season: str
    territory: str
    media: str
    language: str
    from_day: date
    to_day: date
    status: Availability
    deals: str
    why: str
    licence_ids: tuple[str, ...]


class _Effect(IntEnum):
    """What a claim does to a sale."""

    TAKES = 0
    CASTS_DOUBT = auto()
    CONDITIONS = auto()
    OURS_FIRMLY = auto()
    OURS_POSSIBLY = auto()
    OURS_IN_DOUBT = auto()


_EFFECTS = range(len(_Effect))


class _Bearing(NamedTuple):
    claim: Claim
    effect: _Effect
    doubt: str = ""


_Finding = tuple[Availability, tuple[int, ...]]  # with the bearings behind it, by their places in the title's list
_Span = tuple[int, int, _Finding]  # the ordinals of its first and last days


def avails_in(catalogue: Catalogue, sale: Sale) -> list[Avail]:
    """By title, and within a title by day. Raises Unusable for a title or a word that is not known."""
    enquiry = _Enquiry(catalogue, sale, sale.rights(catalogue.vocabulary))
    works = [catalogue.holdings_on(sale.title)] if sale.title else [each for _, each in sorted(catalogue.works.items())]
    return [row for holdings in works for row in enquiry.rows(holdings)]


def avails_after(catalogue: Catalogue, grant: Holding, from_day: date, to_day: date) -> list[Avail]:
    """An exclusive sale of all that one grant may cover, to tell whether rights that come back can be sold again."""
    enquiry = _Enquiry(
        catalogue, Sale(from_day=from_day, to_day=to_day), scope_of(grant, catalogue.vocabulary).possible
    )
    return enquiry.rows(catalogue.works.get(grant.work, [grant]))


def answer_in_a_sentence(catalogue: Catalogue, sale: Sale, rows: Sequence[Avail]) -> str:
    """The answer for one title, from its rows: a verdict, each grant in the way, and how far our own rights go."""
    holdings = catalogue.holdings_on(sale.title)
    bearings = _Enquiry(catalogue, sale, sale.rights(catalogue.vocabulary)).bearings(holdings)
    in_the_way = {key for row in rows if row.status is not Availability.FREE for key in row.licence_ids}
    strongest: dict[str, str] = {}
    for claim, effect, doubt in sorted(bearings, key=lambda each: (each.effect, each.claim.first_day)):
        if claim.holding.licence_id in in_the_way and effect not in (_Effect.OURS_FIRMLY, _Effect.OURS_POSSIBLY):
            strongest.setdefault(claim.holding.licence_id, wording.claim_in_words(claim, doubt))
    verdict = _verdict({row.status for row in rows})
    lead = f"{verdict}: {wording.listed(list(strongest.values()))}." if strongest else f"{verdict}."
    return " ".join([lead, *_about_our_rights(holdings, bearings, rows)])


def _verdict(statuses: set[Availability]) -> str:
    if Availability.FREE in statuses:
        return "Yes" if len(statuses) == 1 else "In part"
    if Availability.UNKNOWN in statuses:
        return "Not known"
    return "Only on conditions" if Availability.SUBJECT_TO in statuses else "No"


def _about_our_rights(
    holdings: Sequence[Holding], bearings: Sequence[_Bearing], rows: Sequence[Avail]
) -> Iterator[str]:
    """Their end is enough to say, unless they also fall short before it."""
    acquired = [each for each in holdings if each.direction is Direction.IN]
    firm = [each.claim for each in bearings if each.effect is _Effect.OURS_FIRMLY]
    renewals = [each.claim for each in bearings if each.effect is _Effect.OURS_POSSIBLY]
    last = max((claim.last_day for claim in firm + renewals), default=date.max)
    if not acquired:
        yield wording.TAKEN_TO_BE_OURS
    elif any(row.status is Availability.NOT_OURS and row.from_day <= last for row in rows):
        yield wording.not_ours_in_words(acquired)
    elif firm:
        yield wording.our_rights_in_words(firm)
    if renewals and any(row.status is Availability.SUBJECT_TO for row in rows):
        yield sentence(wording.listed([wording.claim_in_words(claim, "") for claim in renewals]))


class _Enquiry:
    """One sale, asked of one title after another."""

    def __init__(self, catalogue: Catalogue, sale: Sale, asked: Rights) -> None:
        self._vocabulary, self._exclusive, self._asked = catalogue.vocabulary, sale.exclusive, asked
        self._first, self._last = sale.days(catalogue.day)
        self._shares: list[Rights] = []  # each distinct part of the asked rights that something claims
        self._share_places: dict[Rights, int] = {}
        self._share_of = cache(self._find_share)
        self._regions = lru_cache(maxsize=4096)(lambda shares: Regions(self._asked, [self._shares[n] for n in shares]))
        self._untitled: list[_Bearing] = []
        self._untitled = self.bearings(catalogue.untitled)

    def bearings(self, holdings: Sequence[Holding]) -> list[_Bearing]:
        """The claims that bear on the sale somewhere."""
        found = list(self._untitled)
        for holding in holdings:
            if holding.holdback or self._may_meet(holding.season, holding.territory, holding.media, holding.language):
                for claim in claims_of(holding, self._vocabulary):
                    in_time = claim.first_day <= self._last and self._first <= claim.last_day
                    if in_time and claim.rights.meets(self._asked) and (bearing := _bearing(claim, self._exclusive)):
                        found.append(bearing)
        return found

    def rows(self, holdings: Sequence[Holding]) -> list[Avail]:
        bearings, title = self.bearings(holdings), title_of(holdings)
        acquired = [each for each in holdings if each.direction is Direction.IN]
        by_share: dict[int, list[int]] = defaultdict(list)
        for place, (claim, _, _) in enumerate(bearings):
            by_share[self._share_of(claim.rights)].append(place)
        shares = tuple(sorted(by_share))
        regions = self._regions(shares)
        spans: dict[_Span, list[int]] = defaultdict(list)
        for region, (claimed, _) in enumerate(regions.each):
            places = [place for each in claimed for place in by_share[shares[each]]]
            for span in self._spans(bearings, places, bool(acquired)):
                spans[span].append(region)
        rows, reasons = [], {}
        for (first, last, finding), found_in in sorted(spans.items()):
            if finding not in reasons:
                reasons[finding] = _reasons(finding[0], [bearings[place] for place in finding[1]], acquired)
            answer = (date.fromordinal(first), date.fromordinal(last), *reasons[finding])
            for season, territory, media, language in regions.in_words(tuple(found_in)):
                rows.append(Avail(title, season, territory, media, language, *answer))
        return rows

    def _spans(self, bearings: Sequence[_Bearing], places: Sequence[int], acquired: bool) -> Iterator[_Span]:
        """Walks through the days on which a claim starts or stops."""
        first, last = self._first.toordinal(), self._last.toordinal()
        changes: dict[int, list[int]] = defaultdict(list, {first: []})
        for place in places:
            claim = bearings[place].claim
            changes[max(claim.first_day.toordinal(), first)].append(place)
            if claim.last_day < self._last:
                changes[claim.last_day.toordinal() + 1].append(place)
        live: list[set[int]] = [set() for _ in _EFFECTS]
        since, found = first, None
        for day in sorted(changes):
            for place in changes[day]:
                live[bearings[place].effect] ^= {place}
            if (now := _finding(live, acquired)) != found:
                if found:
                    yield since, day - 1, found
                since, found = day, now
        if found:
            yield since, last, found

    def _find_share(self, rights: Rights) -> int:
        share = rights.shared_with(self._asked)
        if share not in self._share_places:
            self._share_places[share] = len(self._shares)
            self._shares.append(share)
        return self._share_places[share]

    def _may_meet(self, season: str, territory: str, media: str, language: str) -> bool:
        return self._vocabulary.scope(season, territory, media, language).possible.meets(self._asked)


def _bearing(claim: Claim, exclusive_sale: bool) -> _Bearing | None:
    hold, exclusive, doubt = claim.hold, claim.holding.exclusive, claim.doubt
    holds_the_rights = hold in (Hold.TERM, Hold.RENEWAL, Hold.OFFER)
    if holds_the_rights and claim.holding.direction is Direction.IN:
        if exclusive_sale and exclusive is False:
            return None
        if doubt := doubt or (EXCLUSIVITY_UNKNOWN if exclusive_sale and exclusive is None else ""):
            return _Bearing(claim, _Effect.OURS_IN_DOUBT, doubt)
        return _Bearing(claim, _Effect.OURS_FIRMLY if hold is Hold.TERM else _Effect.OURS_POSSIBLY)
    if not exclusive_sale and (hold is Hold.SELL_OFF or (holds_the_rights and exclusive is False)):
        return None
    if doubt := doubt or (EXCLUSIVITY_UNKNOWN if holds_the_rights and not exclusive_sale and exclusive is None else ""):
        return _Bearing(claim, _Effect.CASTS_DOUBT, doubt)
    return _Bearing(claim, _Effect.TAKES if hold in (Hold.TERM, Hold.HOLDBACK) else _Effect.CONDITIONS)


def _finding(live: Sequence[set[int]], acquired: bool) -> _Finding:
    """A doubt about our own rights bears only where no other grant of ours holds them firmly."""
    takes, doubts, conditions, firmly, possibly, in_doubt = live
    if acquired and not (firmly or possibly or in_doubt):
        return Availability.NOT_OURS, ()
    if takes:
        return Availability.TAKEN, tuple(sorted(takes))
    if doubts or (in_doubt and not firmly):
        return Availability.UNKNOWN, tuple(sorted(doubts if firmly else doubts | in_doubt))
    if conditions or (possibly and not firmly):
        return Availability.SUBJECT_TO, tuple(sorted(conditions if firmly else conditions | possibly))
    return Availability.FREE, tuple(sorted(firmly))


def _reasons(
    status: Availability, behind: Sequence[_Bearing], acquired: Sequence[Holding]
) -> tuple[Availability, str, str, tuple[str, ...]]:
    """A row's last four fields."""
    holdings = [claim.holding for claim, _, _ in behind]
    if status is Availability.NOT_OURS:
        holdings, why = list(acquired), wording.not_ours_in_words(acquired)
    elif status is Availability.FREE:
        ours = wording.our_rights_in_words([claim for claim, _, _ in behind]) if acquired else wording.TAKEN_TO_BE_OURS
        why = f"Nothing in the book stands in the way. {ours}"
    else:
        why = sentence(wording.listed([wording.claim_in_words(claim, doubt) for claim, _, doubt in behind]))
    deals = ", ".join(sorted({each.deal_id for each in holdings}))
    return status, deals, why, tuple(dict.fromkeys(each.licence_id for each in holdings))
