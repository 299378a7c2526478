"""The book's records, their readings and the runs before, gathered into each grant's facts."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from rights_assets.book.ids import KnownIds
from rights_assets.book.records import Problem
from rights_assets.reading.chosen_reading import ChosenReadings
from rights_assets.reading.prose_instruments import with_memos_explained
from rights_assets.rules.answers import Case, Change, ChangeKind, Facts, LicenceState
from rights_assets.rules.carry import CarriedState, Filed, advance, last_known_facts, merged, with_earlier_extracts
from rights_assets.rules.contract_check import differing_dates
from rights_assets.rules.deals import grants_by_id, spread, with_unread_set_aside
from rights_assets.rules.edits import Comparison, OpenCase, hidden_case
from rights_assets.rules.records import ContractDates, Entry, Instrument, Licence, Policy
from rights_assets.rules.succession import former_ids
from rights_assets.rules.typed_renewals import end_before_renewal
from rights_assets.rules.use import StrayUse, UseSorter
from rights_assets.rules.wording import sentence
from rights_assets.store.opening import EarlierRun


@dataclass(frozen=True)
class History:
    """The runs that this one is compared with."""

    quarter: EarlierRun  # the last one stored before this period, from which all carried state comes
    position: EarlierRun  # the one last stored, whatever its day
    position_day: date | None  # set where this run replaces that position, and it is later than that quarter

    @property
    def latest(self) -> EarlierRun:
        return self.position if self.position_day else self.quarter


class Grants:
    """Every grant that is in the book or was at the last run. Call the methods in the order that they stand."""

    def __init__(
        self, register: Sequence[Licence], readings: ChosenReadings, history: History, day: date, policy: Policy
    ) -> None:
        self._readings, self._history, self._day, self._policy = readings, history, day, policy
        self.facts = {each.licence_id: Facts(*readings.of(each)) for each in register}
        self._true_ids = self._restore_ids(history.quarter.memories.keys() | history.position.outlines.keys())
        self._absent: dict[str, Facts] = {}
        self._former_ids = {history.quarter: self._follow(history.quarter, history.quarter.memories)}
        self._former_ids[history.position] = self._follow(history.position, history.position.outlines)
        self._meant_by = grants_by_id(each.licence for each in self.facts.values())
        self._meant_by |= {written: [key] for written, key in self._true_ids.items()}

    def _restore_ids(self, ids_then: Set[str]) -> dict[str, str]:
        """Give back the digits that a spreadsheet has taken from an id, as in 7 for 007. Returns each true id."""
        gone = KnownIds({key for key in ids_then - self.facts.keys() if key.isdigit()})
        true_ids = {}
        for written in sorted(self.facts.keys() - ids_then) if gone.ids else ():
            meant = gone.rounded_to(written) or [key for key in gone.meant_by(written) if len(key) > len(written)]
            if len(meant) == 1 and meant[0] not in self.facts:
                facts, (key,) = self.facts.pop(written), meant
                self.facts[key] = replace(facts, licence=replace(facts.licence, licence_id=key, deal_id=key))
                true_ids[written] = key
        return true_ids

    def _follow(self, run: EarlierRun, ids_then: Mapping[str, object]) -> dict[str, str]:
        """Find the rows that have changed their id since a run, and take in those that have left the book."""
        left = run.states(ids_then.keys() - self.facts.keys())
        arrived = (self.facts[key] for key in self.facts.keys() - ids_then.keys()) if left else ()
        formerly = former_ids((each.facts for each in left.values() if not each.retired), arrived)
        for key in sorted(left.keys() - formerly.values()):
            if run is self._history.quarter or self._is_still_pressing(left[key]):
                last = self._absent[key] = left[key].facts
                reading = self._readings.with_review(last.licence, last.reading)
                self.facts[key] = Facts(last.licence, reading, in_book=False)
        return formerly

    def _is_still_pressing(self, state: CarriedState) -> bool:
        """A row that no quarter has stored may leave unremarked, once it has ended with no case or deadline left."""
        renumbered = state.formerly in self._former_ids[self._history.quarter].values()
        was = state.answer
        deadline_ahead = (was.window_close or date.min) >= self._day
        pressing = was.licence_state is not LicenceState.ENDED or was.breach_case is Case.OPEN or deadline_ahead
        return self._history.position_day is not None and pressing and not renumbered

    @property
    def known_ids(self) -> Container[str]:
        return self._meant_by.keys()

    def add_faults(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            for key in self._meant_by.get(problem.licence_id, ()) if problem.blocks else ():
                self._update(key, faults=(*self.facts[key].faults, sentence(f"faulty row at {problem}")))

    def add_instruments(self, instruments: Iterable[Instrument]) -> None:
        by_deal: dict[str, list[Instrument]] = defaultdict(list)
        for each in instruments:
            if grants := self._meant_by.get(each.licence_id):
                by_deal[self.facts[grants[0]].licence.deal_id].append(
                    replace(each, licence_id=grants[0]) if each.licence_id in self._true_ids else each
                )
        for deal_id, filed in by_deal.items():
            deal = [self.facts[key] for key in self._meant_by[deal_id]]
            for key, share in spread(filed, deal, self._policy).items():
                self._update(key, instruments=tuple(share))

    def add_what_is_carried(self) -> None:
        """What earlier extracts listed, and all that was last known of a row that has left the book."""
        quarter = self._history.quarter
        now_called = {old: new for new, old in self._former_ids[quarter].items()}
        for old, state in quarter.states(quarter.listing_extracts()).items():
            if (key := now_called.get(old, old)) not in self._absent:
                self.facts[key] = with_earlier_extracts(self.facts[key], state.facts)
        for key, last in self._absent.items():
            self.facts[key] = last_known_facts(last, self.facts[key])
        for key, facts in self.facts.items():
            if facts.instruments and any(each.confirms_renewal for each in facts.instruments):
                self._update(key, instruments=with_memos_explained(facts.instruments))
            if facts.instruments and any(each.supersedes for each in facts.instruments):
                self._update(key, instruments=with_unread_set_aside(self.facts[key].instruments, self._day))

    def count_typed_renewals_once(self) -> None:
        other_ends: dict[str, list[date]] = defaultdict(list)
        for run, formerly in self._former_ids.items():
            for key, facts in self.facts.items() if run.outlines else ():
                then = run.outlines.get(formerly.get(key, key))
                if then and (end := then.first_end) and end != facts.licence.expiration_date:
                    other_ends[key].append(end)
        for key, facts in self.facts.items():
            ends = other_ends.get(key, ())
            if (ends or facts.instruments) and (end := end_before_renewal(facts, ends, self._day, self._policy)):
                self._update(key, end_before_renewal=end)

    def add_contract_dates(self, printed: Iterable[ContractDates]) -> None:
        """One agreement may hold grants of many terms. It differs from its deal only if it agrees with none of them."""
        by_file = {each.contract_file: each for each in printed if each.commencement_date or each.expiration_date}
        under: dict[tuple[str, str], list[Facts]] = defaultdict(list)
        for facts in self.facts.values() if by_file else ():
            if facts.licence.contract_file in by_file:
                under[facts.licence.deal_id, facts.licence.contract_file].append(facts)
        for (_, name), grants in under.items():
            differing = [set(differing_dates(each, by_file[name], (), self._day)) for each in grants]
            if set.intersection(*differing):
                for each in grants:
                    self._update(each.licence.licence_id, contract_dates=by_file[name])

    def add_log(self, activity: Iterable[Entry]) -> list[StrayUse]:
        """Returns the entries that no grant provides for."""
        sorter = UseSorter(self.facts, self._day, self._policy)
        for written_id, entries in _by_id(activity).items():
            if written_id in self._meant_by:
                sorter.add(entries, self._meant_by[written_id])
        self.add_entries(sorter.entries)
        return sorter.strays

    def add_entries(self, by_grant: Mapping[str, Sequence[Entry]]) -> None:
        for key, entries in by_grant.items():
            facts = self.facts[key]
            self.facts[key] = replace(facts, entries=merged(facts.entries, entries))

    def add_changes(self) -> None:
        """Say what the desk's edits have done since the last run."""
        noticed: dict[str, list[Change]] = defaultdict(list)
        latest = self._history.latest
        for run in dict.fromkeys((self._history.quarter, latest)):
            for key, earlier in self._changed_since(run, only_listed=run is not latest).items():
                comparison = Comparison(earlier, self.facts[key], self._day, self._policy)
                noticed[key] += comparison.still_listed() + (comparison.edits() if run is latest else [])
        for key, facts in self.facts.items():
            if review := self._readings.lapsed_review(facts.licence):
                words = (
                    f"The review by {review.reviewer} of {review.reviewed_on} has lapsed, as the clause has changed."
                )
                noticed[key].append(Change(ChangeKind.REVIEW_LAPSED, review.reviewed_on, (), words))
        for key, changes in noticed.items():
            self._update(key, changes=tuple({(each.kind, each.lost): each for each in changes}.values()))

    def _changed_since(self, run: EarlierRun, only_listed: bool) -> dict[str, CarriedState]:
        now_called = {old: new for new, old in self._former_ids[run].items()}
        changed = [
            old
            for old, outline in run.outlines.items()
            if (facts := self.facts.get(now_called.get(old, old)))
            and (outline.facts.changes if only_listed else outline.may_have_changed(facts))
        ]
        return {now_called.get(old, old): state for old, state in run.states(changed).items()}

    def by_deal(self) -> list[list[str]]:
        """The grants' ids, in order."""
        deals = defaultdict(list)
        for key in sorted(self.facts):
            deals[self.facts[key].licence.deal_id].append(key)
        return list(deals.values())

    def answered(self, keys: Iterable[str]) -> list[CarriedState]:
        return list(map(self._answered, keys))

    def _answered(self, key: str) -> CarriedState:
        facts, formerly = self.facts[key], self._former_ids[self._history.quarter].get(key, "")
        last = self._history.quarter.memories.get(formerly or key)
        state = advance(facts, last, self._day, self._policy, formerly)
        case = None if state.answer.breach_case else self._case_at_the_last_run(key)
        if case and (hidden := hidden_case(case, facts, state.answer, self._day)):
            return advance(replace(facts, changes=(*facts.changes, *hidden)), last, self._day, self._policy, formerly)
        return state

    def _case_at_the_last_run(self, key: str) -> OpenCase | None:
        """Not where that run was for a later day, since the case may simply not have begun."""
        latest = self._history.latest
        outline = latest.outlines.get(self._former_ids[latest].get(key, key))
        return outline.open_case if outline and self._day >= (self._history.position_day or date.min) else None

    def _update(self, key: str, **changed: object) -> None:
        self.facts[key] = replace(self.facts[key], **changed)


def _by_id(records: Iterable[Filed]) -> dict[str, list[Filed]]:
    grouped: dict[str, list[Filed]] = defaultdict(list)
    for record in records:
        grouped[record.licence_id].append(record)
    return grouped
