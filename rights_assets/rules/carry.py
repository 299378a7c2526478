"""R-18, and what else passes from one run to the next.

The book's tables are the truth each quarter, so a row that the desk corrects or deletes stops counting. An extract
lists only its own quarter, and a licence can leave the book: those facts live on only here.
"""

from collections.abc import Sequence
from datetime import date
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from rights_assets.rules.answers import RULES_VERSION, Answer, Facts, LicenceState, Memory
from rights_assets.rules.assess import assess
from rights_assets.rules.exploitation import evidence_in
from rights_assets.rules.records import Entry, Instrument, Kind, Policy, Status
from rights_assets.rules.runs import runs_allowed
from rights_assets.rules.terms import Record

Filed = TypeVar("Filed", bound=Instrument | Entry)


class CarriedState(Record, frozen=True):
    """One licence after one run. Of the activity table, `facts` keeps only the entries that fall after the term,
    unless its runs are counted or its end is unknown.
    """

    licence_id: str
    facts: Facts
    memory: Memory
    answer: Answer
    retired: bool = False  # gone from the book for good, so off the watchlist
    formerly: str = ""  # its id at the run before, where the row has been renumbered or retyped
    rules: int = 1  # the version that answered it


def with_earlier_extracts(facts: Facts, last: Facts) -> Facts:
    instruments = [each for each in last.instruments if each.listed_in]
    entries = [each for each in last.entries if each.listed_in]
    if not instruments and not entries:
        return facts
    return replace(facts, instruments=merged(instruments, facts.instruments), entries=merged(entries, facts.entries))


def last_known_facts(last: Facts, still_filed: Facts) -> Facts:
    """R-18: a licence that has left the book, with whatever is still being filed against it."""
    return replace(
        still_filed,
        instruments=merged(last.instruments, still_filed.instruments),
        entries=tuple(each for each in last.entries if not each.reported_through),
        faults=tuple(dict.fromkeys((*last.faults, *still_filed.faults))),
        in_book=False,
    )


def advance(facts: Facts, last: Memory | None, day: date, policy: Policy, formerly: str = "") -> CarriedState:
    assessed = assess(facts, last, day, policy)
    retired = not facts.in_book and (
        facts.licence.status in (Status.OFFER, Status.DEAD)
        or any(each.kind is Kind.RETIRED and max(each.dated, each.recorded_on) <= day for each in facts.instruments)
    )
    if facts.entries and not runs_allowed(facts) and not _end_is_unknown(assessed.answer):
        evidence = assessed.evidence.entries
        listed = [each for each in facts.entries if each.listed_in and each not in evidence]
        facts = replace(facts, entries=(*listed, *evidence))
    return CarriedState(
        facts.licence.licence_id, facts, assessed.memory, assessed.answer, retired, formerly, RULES_VERSION
    )


def evidence_of(state: CarriedState, day: date, policy: Policy) -> tuple[Entry, ...]:
    """The entries behind a stored answer, earliest first. Where the end is unknown, any of them may be after it."""
    if _end_is_unknown(state.answer):
        return tuple(sorted((each for each in state.facts.entries if each.date <= day), key=attrgetter("date")))
    if state.answer.runs_used_on:
        return assess(state.facts, None, day, policy).evidence.entries
    return evidence_in(state.facts, (), state.answer.term_ends_on, day, policy).entries


def _end_is_unknown(answer: Answer) -> bool:
    return answer.term_ends_on is None and answer.licence_state is LicenceState.UNKNOWN


def merged(carried: Sequence[Filed], current: Sequence[Filed]) -> tuple[Filed, ...]:
    """The current records, after those carried ones that are not among them. A record may have moved rows."""
    if not carried:
        return tuple(current)
    present = {replace(each, row=0) for each in current}
    return (*(each for each in carried if replace(each, row=0) not in present), *current)
