"""Each licence as a grant: when it ran as the rules settle it, and the titles and licensees by which it is found."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache

from rights_assets.book.ids import KnownIds
from rights_assets.rules.answers import LicenceState, Need, Stage
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.deals import grants_by_id
from rights_assets.rules.exploitation import last_licensed_day
from rights_assets.rules.records import PERPETUITY, DateField, Licence, Policy
from rights_assets.rules.register import Register, known_instruments
from rights_assets.rules.runs import runs_allowed
from rights_assets.rules.scope.names import Name, Names, company_name, title_name
from rights_assets.rules.scope.seasons import title_and_season
from rights_assets.rules.terms import Record
from rights_assets.rules.use import licenses_use
from rights_assets.usage.mappings import Aliases
from rights_assets.usage.periods import Period

_DOUBTS = {
    Need.FAULT: "a faulty row leaves its term in doubt",
    Need.TERMINATION: "it is marked as terminated, with no termination on file",
    Need.CONTRACT: "its agreement and the tracker give different dates",
    Need.MODEL: "only a model has read its renewal clause",
}


class Grant(Record, frozen=True):
    """A use from `starts` through `licensed_through` is licensed. With a `doubt`, a use outside them may be too."""

    licence: Licence
    starts: date  # date.min where it is not on file
    ends: date | None
    in_term_through: date  # date.min where no day is sure
    licensed_through: date  # with any sell-off
    doubt: str
    in_book: bool
    runs: int | None

    @property
    def id(self) -> str:
        return self.licence.licence_id

    @property
    def name(self) -> str:
        """For a person, who knows the deal's id and not the grant's."""
        row = self.licence
        if row.deal_id in ("", row.licence_id):
            return row.licence_id
        return f"{row.deal_id} ({', '.join(filter(None, (row.title, row.season, row.territory, row.media)))})"

    def touches(self, period: Period) -> bool:
        return self.starts <= period.end and period.start <= self.licensed_through


def grant_of(state: CarriedState, snapshot: date, policy: Policy) -> Grant:
    facts, answer, licence = state.facts, state.answer, state.facts.licence
    needs = {question.need for question in answer.questions}
    # An answer leaves the end blank both where there is none and where it is unknown.
    ends = answer.term_ends_on or (None if answer.licence_state is LicenceState.UNKNOWN else PERPETUITY)
    starts = None if facts.faults else answer.commences_on
    doubt = "" if ends else "the end of its term is unknown"
    if needs & _DOUBTS.keys() or facts.faults:
        doubt = next((words for need, words in _DOUBTS.items() if need in needs), _DOUBTS[Need.FAULT])
    elif answer.stage is Stage.CONTEXT_INCOMPLETE:
        doubt = "it is not known whether it was renewed"
    elif starts and ends and starts > ends and ends == licence.expiration_date:
        doubt = "its term ends before it starts"
    in_term = with_sell_off = date.min
    if not facts.faults and Need.TERMINATION not in needs:
        known = known_instruments(facts.instruments, snapshot)
        if at_least := ends or Register(licence, known).settle(DateField.EXPIRATION, snapshot).day:
            # The play that used the last run was licensed, whatever the book says of last days.
            in_term = at_least if at_least == answer.runs_used_on else last_licensed_day(at_least, None, policy)
            with_sell_off = max(in_term, answer.sell_off_ends_on or in_term)
    return Grant(licence, starts or date.min, ends, in_term, with_sell_off, doubt, facts.in_book, runs_allowed(facts))


class GrantIndex:
    """The grants that license use, by work and licensee. A work is all the licences with one title, aliases applied.

    Our own acquisitions, offers and dead deals license nothing, so no use is judged against them.
    """

    def __init__(self, states: Iterable[CarriedState], aliases: Aliases, snapshot: date, policy: Policy) -> None:
        self._states = {state.licence_id: state for state in states}
        self.grant = cache(lambda key: grant_of(self._states[key], snapshot, policy))
        licences = [state.facts.licence for state in self._states.values()]
        self._meant_by = grants_by_id(licences)
        self.ids = KnownIds(self._meant_by)
        self._title, self.company = cache(title_name), cache(company_name)
        self._titles_saved = {self._title(name).key: to for name, to in aliases.titles.items()}
        self._licensees_saved = {
            self.company(name).key: list(map(self.company, to)) for name, to in aliases.licensees.items()
        }
        self._rows: dict[tuple[str, str], list[str]] = defaultdict(list)  # licence ids by work and licensee
        self._by_licensee: dict[str, list[str]] = defaultdict(list)
        for licence in licences:
            licensee = self.company(licence.licensee).key
            self._rows[self.work_of(licence).key, licensee].append(licence.licence_id)
            self._by_licensee[licensee].append(licence.licence_id)
        self.titles = Names(self.title(each.title) for each in licences)
        self.licensees = Names(self.company(each.licensee) for each in licences)

    def title(self, written: str) -> Name:
        """The work that a title names, less any season in it."""
        title = title_and_season(self._as_saved(written))[0]
        return self._title(title if title == self._as_saved(written) else self._as_saved(title))

    def season_in(self, written: str) -> str:
        return title_and_season(self._as_saved(written))[1] or title_and_season(written)[1]

    def work_of(self, licence: Licence) -> Name:
        """A licence with no title is a work of its own, found only by its id."""
        return self.title(licence.title or f"untitled licence {licence.deal_id}")

    def licences_under(self, known_id: str) -> list[Licence]:
        """A deal's rows, or the one whose id it is."""
        return [self._states[key].facts.licence for key in self._meant_by.get(known_id, ())]

    def licensees_for(self, platform: str) -> list[Name]:
        """Those that the platform is, by a saved alias or by its very name. Never by a near one."""
        name = self.company(platform)
        if name.key in self._licensees_saved:
            names = [self.licensees.by_key.get(name.key), *map(self.licensees.same_as, self._licensees_saved[name.key])]
        else:
            names = [self.licensees.same_as(name)]
        return [each for each in dict.fromkeys(names) if each]

    def rows_on(self, work: Name, licensees: Iterable[Name]) -> list[Licence]:
        """Of every direction and status."""
        keys = (key for licensee in licensees for key in self._rows.get((work.key, licensee.key), ()))
        return [self._states[key].facts.licence for key in keys]

    def grants_on(self, work: Name, licensees: Iterable[Name]) -> list[Grant]:
        rows = self.rows_on(work, licensees)
        return [self.grant(each.licence_id) for each in rows if self._may_license_use(each.licence_id)]

    def licences_of(self, platforms: Iterable[str]) -> list[str]:
        keys = {key for p in platforms for name in self.licensees_for(p) for key in self._by_licensee[name.key]}
        return sorted(filter(self._may_license_use, keys))

    def titles_alike(self, work: Name) -> list[Name]:
        """Saving a name as its own alias says that it is no other."""
        saved = self._titles_saved.get(work.key)
        return [] if saved and self._title(saved).key == work.key else self.titles.alike(work)

    def licensees_alike(self, platform: str) -> list[Name]:
        name, own = self.company(platform), self.licensees_for(platform)
        if name.key in (each.key for each in self._licensees_saved.get(name.key, ())):
            return []
        return [other for other in dict.fromkeys(o for n in own for o in self.licensees.alike(n)) if other not in own]

    def _as_saved(self, title: str) -> str:
        return self._titles_saved.get(self._title(title).key, title)

    def _may_license_use(self, key: str) -> bool:
        """A faulty row's status is in doubt with the rest of it."""
        facts = self._states[key].facts
        return licenses_use(facts.licence) or bool(facts.faults)
