"""Rights that have been sold twice, sold against a holdback, or sold beyond what we hold."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from operator import attrgetter

import msgspec

from rights_assets.rules.availability import wording
from rights_assets.rules.availability.catalogue import Catalogue, title_of
from rights_assets.rules.availability.claims import Claim, Hold, claims_of, scope_of
from rights_assets.rules.availability.holdings import Holding
from rights_assets.rules.availability.overlaps import Piece, earlier_overlaps, left_of
from rights_assets.rules.records import PERPETUITY, Direction, Status
from rights_assets.rules.scope.lists import bits_of
from rights_assets.rules.scope.market_words import places_and_languages_in_words
from rights_assets.rules.scope.media import media_in_words
from rights_assets.rules.scope.names import same_company
from rights_assets.rules.scope.seasons import seasons_in_words
from rights_assets.rules.scope.vocabulary import party_key
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import sentence

FINGERPRINT_DIGITS = 16
_WHAT_A_GRANT_IS = attrgetter(
    "party", "season", "territory", "media", "language", "exclusive", "holdback", "starts", "ends"
)


class ConflictKind(StrEnum):
    DOUBLE_SALE = "DOUBLE_SALE"
    OPTION_CLASH = "OPTION_CLASH"
    HOLDBACK = "HOLDBACK"
    BEYOND_OUR_RIGHTS = "BEYOND_OUR_RIGHTS"


class Certain(StrEnum):
    YES = "YES"
    NO = "NO"


class Conflict(Record, frozen=True):
    """One kind, title and pair of deals. Its rights and days are the least that take in every overlap."""

    kind: ConflictKind
    title: str
    deal_id: str
    other_deal_id: str  # blank for BEYOND_OUR_RIGHTS
    territory: str
    media: str
    from_day: date
    to_day: date | None  # None is no end
    certain: Certain
    why: str
    season: str
    language: str
    licence_ids: tuple[str, ...]
    other_licence_ids: tuple[str, ...]  # for BEYOND_OUR_RIGHTS, our own grants on the title
    fingerprint: str  # changes when any of these grants does
    first_seen_on: date | None = None
    new: bool = False  # the position before this one did not have it
    agreed_by: str = ""
    agreed_on: date | None = None
    agreed_reason: str = ""


class _Clash(Record, frozen=True):
    """A part of a conflict: a claim, and another that it overlaps or else none, where it goes beyond our rights."""

    claim: Claim
    other: Claim | None
    piece: Piece
    doubt: str


_Key = tuple[ConflictKind, str, str]


def conflicts_in(catalogue: Catalogue) -> list[Conflict]:
    """By title."""
    shared = sorted(key for key, holdings in catalogue.works.items() if len(holdings) > 1)
    return [each for key in shared for each in _Title(catalogue.works[key], catalogue).conflicts()]


class _Title:
    def __init__(self, holdings: Sequence[Holding], catalogue: Catalogue) -> None:
        self._day, self._vocabulary = catalogue.day, catalogue.vocabulary
        self._acquired = [each for each in holdings if each.direction is Direction.IN]
        claims = (
            claim
            for holding in holdings
            if holding.status is not Status.OFFER
            for claim in claims_of(holding, catalogue.vocabulary)
            if claim.last_day >= catalogue.day and claim.hold in (Hold.TERM, Hold.RENEWAL, Hold.HOLDBACK)
        )
        self._claims = sorted(claims, key=attrgetter("first_day"))
        self._clashes: dict[_Key, list[_Clash]] = defaultdict(list)
        self._ours: dict[int, list[Claim]] = defaultdict(list)  # what overlaps each sale, by the sale's id

    def conflicts(self) -> Iterator[Conflict]:
        for sale, other in self._pairs():
            if other.hold is Hold.HOLDBACK:
                self._add(ConflictKind.HOLDBACK, sale, other)
            elif other.holding.direction is Direction.IN:
                self._ours[id(sale)].append(other)
            else:
                firm = sale.hold is other.hold is Hold.TERM
                in_order = (sale, other) if sale.holding.deal_id < other.holding.deal_id else (other, sale)
                self._add(ConflictKind.DOUBLE_SALE if firm else ConflictKind.OPTION_CLASH, *in_order)
        for claim in self._claims if self._acquired else ():
            if claim.hold is Hold.TERM and claim.holding.direction is Direction.OUT:
                self._add_what_is_beyond(claim)
        for key in sorted(self._clashes):
            if key[0] is not ConflictKind.OPTION_CLASH or not self._is_also_a_double_sale(key):
                yield self._conflict(key)

    def _pairs(self) -> Iterator[tuple[Claim, Claim]]:
        """Each sale's claim with every claim that overlaps it and could matter to it."""
        claims = self._claims
        sales = firm_sales = exclusive_sales = holdbacks = ours = 0
        of_party: dict[str, int] = defaultdict(int)
        for place, (claim, overlapping) in enumerate(zip(claims, earlier_overlaps(claims), strict=True)):
            holding, bit = claim.holding, 1 << place
            party = holding.party or holding.deal_id
            if claim.hold is Hold.HOLDBACK:
                yield from ((claims[each], claim) for each in bits_of(overlapping & firm_sales & ~of_party[party]))
                holdbacks |= bit
            elif holding.direction is Direction.IN:
                yield from ((claims[each], claim) for each in bits_of(overlapping & firm_sales))
                ours |= bit
            else:
                firm, may_be_exclusive = claim.hold is Hold.TERM, holding.exclusive is not False
                rivals = (sales if may_be_exclusive else exclusive_sales) | (holdbacks if firm else 0)
                matter = rivals & ~of_party[party] | (ours if firm else 0)
                yield from ((claim, claims[each]) for each in bits_of(overlapping & matter))
                sales, firm_sales = sales | bit, firm_sales | bit * firm
                exclusive_sales |= bit * may_be_exclusive
            of_party[party] |= bit

    def _add(self, kind: ConflictKind, claim: Claim, other: Claim) -> None:
        one, two = claim.holding, other.holding
        sisters = one.party and party_key(one.party) == party_key(two.party)
        if one.deal_id == two.deal_id or (sisters and same_company(one.party, two.party)):
            return
        doubts = [f"for {each.holding.deal_id}, {each.doubt}" for each in (claim, other) if each.doubt]
        if kind is not ConflictKind.HOLDBACK and not (one.exclusive or two.exclusive):
            doubts.append(_exclusivity_unknown(one if one.exclusive is None else two))
        if sisters:
            doubts.append(f"{one.party} and {two.party} may be one licensee")
        if not (one.party and two.party):
            doubts.append(f"{(two if one.party else one).deal_id} names no licensee")
        days = max(claim.first_day, other.first_day, self._day), min(claim.last_day, other.last_day)
        piece = claim.rights.shared_with(other.rights), *days
        self._clashes[kind, one.deal_id, two.deal_id].append(_Clash(claim, other, piece, doubts[0] if doubts else ""))

    def _add_what_is_beyond(self, sale: Claim) -> None:
        """It is surely beyond what might support it, and perhaps beyond what surely does."""
        exclusive, first = sale.holding.exclusive, max(sale.first_day, self._day)
        firm = [each for each in self._ours.get(id(sale), ()) if each.hold is Hold.TERM]
        for ours in firm:  # nearly always, one exclusive licence of ours plainly covers it
            in_time = ours.first_day <= first and sale.last_day <= ours.last_day
            if in_time and ours.holding.exclusive and not ours.doubt and sale.rights.lies_within(ours.rights):
                return
        might = [each for each in firm if not exclusive or each.holding.exclusive is not False]
        sure = [
            each for each in might if self._is_settled(each, sale) and (exclusive is False or each.holding.exclusive)
        ]
        whole, doubt = (sale.rights, first, sale.last_day), ""
        pieces = [] if sale.doubt else left_of(whole, might)
        if not pieces and (sale.doubt or len(sure) < len(might)):
            pieces = left_of(whole, sure)
            doubt = _doubt_about_support(sale, [each for each in might if each not in sure])
        for piece in pieces:
            self._clashes[ConflictKind.BEYOND_OUR_RIGHTS, sale.holding.deal_id, ""].append(
                _Clash(sale, None, piece, doubt)
            )

    def _is_settled(self, ours: Claim, sale: Claim) -> bool:
        """A loose or unknown word means the same in our licence as in the sale, so there it covers its own fringe."""
        if not ours.doubt:
            return True
        worded = ours.holding.territory and ours.holding.media
        return bool(worded) and any(ours.doubt in each for each in scope_of(sale.holding, self._vocabulary).doubts)

    def _is_also_a_double_sale(self, key: _Key) -> bool:
        """A double sale that is only in doubt does not hide an option's clash that is sure."""
        double = self._clashes.get((ConflictKind.DOUBLE_SALE, *key[1:]))
        return double is not None and (_is_certain(double) or not _is_certain(self._clashes[key]))

    def _conflict(self, key: _Key) -> Conflict:
        certain = _is_certain(self._clashes[key])
        clashes = [each for each in self._clashes[key] if not (certain and each.doubt)]
        (seasons, markets, media), first, last = clashes[0].piece
        for rights, since, until in (each.piece for each in clashes[1:]):
            seasons, markets, media = seasons | rights.seasons, markets | rights.markets, media | rights.media
            first, last = min(first, since), max(last, until)
        grants = _distinct(each.claim.holding for each in clashes)
        others = _distinct(each.other.holding for each in clashes if each.other) or self._acquired
        territory, language = places_and_languages_in_words(markets)
        return Conflict(
            key[0],
            title_of([*grants, *others] if key[2] else grants),
            *key[1:],
            territory,
            media_in_words(media),
            first,
            None if last == PERPETUITY else last,
            Certain.YES if certain else Certain.NO,
            self._why(clashes),
            seasons_in_words(seasons),
            language,
            tuple(each.licence_id for each in grants),
            tuple(each.licence_id for each in others),
            _fingerprint(key, grants, others),
        )

    def _why(self, clashes: Sequence[_Clash]) -> str:
        clash = min(clashes, key=lambda each: each.piece[1])
        words = [_held(clash.claim)] + ([_held(clash.other)] if clash.other else [])
        why = sentence(", and ".join(words))
        if not clash.other:
            why += " " + wording.not_ours_in_words(self._acquired)
            ours = self._ours.get(id(clash.claim), ())
            options = [each for each in ours if each.hold is Hold.RENEWAL and _would_help(each, clash.claim, clashes)]
            if options:
                why += " " + sentence(wording.listed([wording.claim_in_words(each, each.doubt) for each in options]))
        return why + (f" It is not certain: {clash.doubt}." if clash.doubt else "")


def _held(claim: Claim) -> str:
    if claim.doubt and claim.holding.doubt == claim.doubt:
        return f"{wording.who(claim.holding)} might {'hold it back' if claim.hold is Hold.HOLDBACK else 'hold it'}"
    return wording.claim_in_words(claim, "")


def _doubt_about_support(sale: Claim, doubtful: Sequence[Claim]) -> str:
    for claim in (sale, *doubtful):
        if claim.doubt:
            return f"for {claim.holding.deal_id}, {claim.doubt}"
    ours = doubtful[0].holding
    return _exclusivity_unknown(ours if ours.exclusive is None else sale.holding)


def _exclusivity_unknown(holding: Holding) -> str:
    return f"the tracker does not say whether {holding.deal_id} is exclusive"


def _would_help(option: Claim, sale: Claim, clashes: Sequence[_Clash]) -> bool:
    supports = not sale.holding.exclusive or option.holding.exclusive is not False
    return supports and any(
        option.first_day <= last and first <= option.last_day and option.rights.meets(rights)
        for rights, first, last in (each.piece for each in clashes)
    )


def _is_certain(clashes: Sequence[_Clash]) -> bool:
    return any(not each.doubt for each in clashes)


def _distinct(holdings: Iterable[Holding]) -> list[Holding]:
    return list({each.licence_id: each for each in holdings}.values())


def _fingerprint(key: _Key, *sides: Sequence[Holding]) -> str:
    grants = [sorted(msgspec.json.encode(_WHAT_A_GRANT_IS(each)) for each in side) for side in sides]
    whole = msgspec.json.encode((key, sides[0][0].work, grants))
    return hashlib.sha256(whole).hexdigest()[:FINGERPRINT_DIGITS]
