"""R-22: which grant each entry of the desk's log falls under. Any grant that might cover it stops an accusation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property

from msgspec.structs import replace

from rights_assets.rules.answers import Facts, LicenceState, Stage
from rights_assets.rules.assess import assess
from rights_assets.rules.deals import is_narrowed
from rights_assets.rules.exploitation import last_licensed_day
from rights_assets.rules.records import PERPETUITY, Direction, Entry, Licence, Policy, Status
from rights_assets.rules.scope.vocabulary import Fit, Narrowed, party_key, season_of, title_key, vocabulary_of
from rights_assets.rules.terms import Record


class StrayUse(Record, frozen=True):
    """An entry of the log that no grant provides for, at any time."""

    licence_id: str  # as the log gives it
    date: date
    description: str
    why: str
    file: str
    sheet: str
    row: int


class _Term(Record, frozen=True):
    starts: date
    through: date  # its last licensed day
    sell_off_through: date
    in_doubt: bool


class UseSorter:
    """Sorts entries into `entries`, by grant, and `strays`. No entry moves a term, so `facts` need hold none."""

    def __init__(self, facts: Mapping[str, Facts], day: date, policy: Policy) -> None:
        self._facts, self._day, self._policy = facts, day, policy
        self._vocabulary = vocabulary_of(policy)
        self._terms: dict[str, _Term] = {}
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        self.strays: list[StrayUse] = []

    def add(self, entries: Sequence[Entry], grant_ids: Sequence[str]) -> None:
        """`entries` were all logged under one id, which means those grants."""
        named = [self._facts[key].licence for key in grant_ids]
        only = named[0] if len(named) == 1 else None
        if only and licenses_use(only) and not self._others_like(only) and not any(map(is_narrowed, entries)):
            self.entries[only.licence_id] += entries
            return
        for entry in entries:
            self._sort(entry, named)

    def _sort(self, entry: Entry, named: Sequence[Licence]) -> None:
        licensing = [each for each in named if licenses_use(each)]
        own = [each for each in licensing if self._vocabulary.fit(entry, each).fit is not Fit.OUTSIDE]
        others = {
            other.licence_id: other
            for each in own or named
            for other in self._others_like(each, entry.title)
            if other not in own and self._vocabulary.fit(_as_used(entry, each), other).fit is not Fit.OUTSIDE
        }
        if not own and not others:
            self._stray(entry, named, licensing)
            return
        for grant in self._fallen_under(entry, own, list(others.values())):
            self.entries[grant.licence_id].append(self._marked(entry, grant))

    def _fallen_under(self, entry: Entry, own: Sequence[Licence], others: Sequence[Licence]) -> Sequence[Licence]:
        """The one grant that covers it; else those that might; else, for each title and season, the last to end."""
        for grants in (own, others):
            if covering := [each for each in grants if self._covers(each, entry)]:
                return covering if len(covering) == 1 else ()  # under several it is lawful, and nobody's run
        if unsettled := [each for each in (*own, *others) if self._term(each).in_doubt]:
            return unsettled
        ended = [each for each in own or others if self._term(each).through < entry.date]
        ended.sort(key=lambda each: self._term(each).through)
        last_day = {(each.title, each.season): self._term(each).through for each in ended}
        return [each for each in ended if self._term(each).through == last_day[each.title, each.season]]

    def _covers(self, grant: Licence, entry: Entry) -> bool:
        term = self._term(grant)
        through = term.through if self._marked(entry, grant).outside_sell_off else term.sell_off_through
        return term.starts <= entry.date <= through

    def _marked(self, entry: Entry, grant: Licence) -> Entry:
        has_sell_off = grant.sell_off_until or grant.sell_off_length
        if has_sell_off and entry.media and not self._vocabulary.sell_off_excuses(entry.media, grant):
            return replace(entry, outside_sell_off=True)
        return entry

    def _stray(self, entry: Entry, named: Sequence[Licence], licensing: Sequence[Licence]) -> None:
        if licensing:
            why = min((self._vocabulary.fit(entry, each).why for each in licensing), key=len)
        elif named[0].direction is Direction.OUT:
            why = f"{named[0].deal_id} {'is only an offer' if named[0].status is Status.OFFER else 'was cancelled'}"
        elif not any(self._term(each).in_doubt or self._covers(each, entry) for each in named):
            why = f"it is outside the term of our own rights under {named[0].deal_id}"
        else:
            return
        if entry.date <= self._day:
            found = StrayUse(entry.licence_id, entry.date, entry.description, why, entry.file, entry.sheet, entry.row)
            self.strays.append(found)

    def _term(self, grant: Licence) -> _Term:
        if grant.licence_id not in self._terms:
            answer = assess(self._facts[grant.licence_id], None, self._day, self._policy).answer
            unknown = answer.licence_state is LicenceState.UNKNOWN
            ends = answer.term_ends_on or (None if unknown else PERPETUITY)
            self._terms[grant.licence_id] = _Term(
                answer.commences_on or date.min,
                last_licensed_day(ends, None, self._policy) if ends else date.min,
                last_licensed_day(ends, answer.sell_off_ends_on, self._policy) if ends else date.min,
                unknown or answer.stage is Stage.CONTEXT_INCOMPLETE,
            )
        return self._terms[grant.licence_id]

    def _others_like(self, grant: Licence, title: str = "") -> list[Licence]:
        """The same licensee's other grants of the title."""
        if not grant.licensee and grant.licence_id == grant.deal_id:
            return []
        return [each for each in self._by_party_and_title.get(_key(grant, title), ()) if each is not grant]

    @cached_property
    def _by_party_and_title(self) -> dict[tuple[str, str], list[Licence]]:
        grants = defaultdict(list)
        for facts in self._facts.values():
            if licenses_use(facts.licence):
                grants[_key(facts.licence)].append(facts.licence)
        return grants


def licenses_use(licence: Licence) -> bool:
    return licence.direction is Direction.OUT and licence.status in (Status.EXECUTED, Status.TERMINATED)


def _key(licence: Licence, title: str = "") -> tuple[str, str]:
    """With a name left blank, only the same deal is known to have the same licensee or title."""
    return party_key(licence.licensee) or licence.deal_id, title_key(title or licence.title) or licence.deal_id


def _as_used(entry: Entry, grant: Licence) -> Narrowed:
    """What the entry leaves unsaid is taken from the grant that it was logged under."""
    return Narrowed(
        "", season_of(entry) or season_of(grant), entry.territory or grant.territory, entry.media or grant.media
    )
