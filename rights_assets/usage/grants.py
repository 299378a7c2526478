"""Each licence as a grant: when it ran as the rules settle it, and the titles and licensees by which it is found."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache

from rights_assets.book.ids import KnownIds
from rights_assets.rules.answers import LicenceState, Stage
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.exploitation import last_licensed_day
from rights_assets.rules.records import PERPETUITY, DateField, Licence, Policy
from rights_assets.rules.register import known_instruments, settle
from rights_assets.rules.scope.names import Name, Names, company_name, title_name
from rights_assets.rules.terms import Record
from rights_assets.usage.mappings import Aliases
from rights_assets.usage.periods import Period


class Grant(Record, frozen=True):
    """A use from `starts` through `licensed_through` is licensed. With a `doubt`, a use outside them may be too."""

    licence: Licence
    starts: date  # date.min where it is not on file
    ends: date | None
    licensed_through: date  # date.min where no day is sure
    doubt: str
    in_book: bool

    @property
    def id(self) -> str:
        return self.licence.licence_id

    def touches(self, period: Period) -> bool:
        return self.starts <= period.end and period.start <= self.licensed_through


def grant_of(state: CarriedState, snapshot: date, policy: Policy) -> Grant:
    facts, answer, licence = state.facts, state.answer, state.facts.licence
    known = known_instruments(facts.instruments, snapshot)
    # An answer leaves the end blank both where there is none and where it is unknown.
    ends = answer.term_ends_on or (None if answer.licence_state is LicenceState.UNKNOWN else PERPETUITY)
    at_least = None if facts.faults else ends or settle(DateField.EXPIRATION, licence, known, snapshot).day
    starts = None if facts.faults else settle(DateField.COMMENCEMENT, licence, known, snapshot).day
    doubt = "" if ends else "the end of its term is unknown"
    if answer.stage is Stage.CONTEXT_INCOMPLETE:
        doubt = "a faulty row leaves its term in doubt" if facts.faults else "it is not known whether it was renewed"
    elif starts and ends and starts > ends and ends == licence.expiration_date:
        doubt = "its term ends before it starts"
    through = last_licensed_day(at_least, licence.sell_off_until, policy) if at_least else date.min
    return Grant(licence, starts or date.min, ends, through, doubt, facts.in_book)


class Catalogue:
    """The book's grants by work and licensee. A work is all the licences with one title, aliases applied."""

    def __init__(self, states: Iterable[CarriedState], aliases: Aliases, snapshot: date, policy: Policy) -> None:
        self._states = {state.licence_id: state for state in states}
        self.grant = cache(lambda key: grant_of(self._states[key], snapshot, policy))
        self.ids = KnownIds(self._states)
        self._title, self.company = cache(title_name), cache(company_name)
        self._titles_saved = {self._title(name).key: self._title(to) for name, to in aliases.titles.items()}
        self._licensees_saved = {
            self.company(name).key: list(map(self.company, to)) for name, to in aliases.licensees.items()
        }
        self._held: dict[str, dict[str, list[str]]] = defaultdict(dict)  # licence ids by work and licensee
        self._by_licensee: dict[str, list[str]] = defaultdict(list)
        licences = [state.facts.licence for state in self._states.values()]
        for licence in licences:
            licensee = self.company(licence.licensee).key
            self._held[self.work_of(licence).key].setdefault(licensee, []).append(licence.licence_id)
            self._by_licensee[licensee].append(licence.licence_id)
        self.titles = Names(self.title(each.title) for each in licences)
        self.licensees = Names(self.company(each.licensee) for each in licences)

    def title(self, written: str) -> Name:
        name = self._title(written)
        return self._titles_saved.get(name.key, name)

    def work_of(self, licence: Licence) -> Name:
        """A licence with no title is a work of its own, found only by its id."""
        return self.title(licence.title or f"untitled licence {licence.licence_id}")

    def licensees_for(self, platform: str) -> list[Name]:
        """Those that the platform is, by a saved alias or by its very name. Never by a near one."""
        name = self.company(platform)
        if name.key in self._licensees_saved:
            names = [self.licensees.by_key.get(name.key), *map(self.licensees.same_as, self._licensees_saved[name.key])]
        else:
            names = [self.licensees.same_as(name)]
        return [each for each in dict.fromkeys(names) if each]

    def grants_on(self, work: Name, licensees: Iterable[Name]) -> list[Grant]:
        held = self._held.get(work.key, {})
        return [self.grant(key) for licensee in licensees for key in held.get(licensee.key, ())]

    def licences_of(self, platforms: Iterable[str]) -> list[str]:
        return sorted({key for p in platforms for name in self.licensees_for(p) for key in self._by_licensee[name.key]})

    def titles_alike(self, work: Name) -> list[Name]:
        """Saving a name as its own alias says that it is no other."""
        saved = self._titles_saved.get(work.key)
        return [] if saved and saved.key == work.key else self.titles.alike(work)

    def licensees_alike(self, platform: str) -> list[Name]:
        name, own = self.company(platform), self.licensees_for(platform)
        if name.key in (each.key for each in self._licensees_saved.get(name.key, ())):
            return []
        return [other for other in dict.fromkeys(o for n in own for o in self.licensees.alike(n)) if other not in own]
