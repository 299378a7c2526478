"""Each grant as availability sees it: how long it holds its rights firmly, how long possibly, and what is in doubt."""

from datetime import date, timedelta
from typing import NamedTuple

from rights_assets.rules.answers import Answer, Facts, Need, Outlook
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.dates import add_months, take_steps
from rights_assets.rules.exploitation import sell_off_end
from rights_assets.rules.records import PERPETUITY, ContractDates, DateField, Direction, Kind, Status
from rights_assets.rules.register import Register, known_instruments
from rights_assets.rules.scope.vocabulary import Narrowing, season_of, title_key
from rights_assets.rules.terms import Record, RenewalType, Step, Terms

FIRST_REFUSAL_MONTHS = 12  # how long one that an unread clause might hold would bind
LAST_COUNTABLE = date(9000, 1, 1)  # any later day is as good as no end

_FAULTY = "its row is faulty"
_DISPUTED = "its documents disagree or could not be read"
# These leave the whole of a grant in doubt, and the others only what follows its term.
_WHOLLY_IN_DOUBT = {
    Need.TERMINATION: "it is marked as terminated, with no termination on file",
    Need.ABSENT: "it has left the tracker without being retired",
}
_IN_DOUBT_AFTER_THE_TERM = {
    Need.CHANGE: "an edit to the tracker disagrees with a document on file",
    Need.CONDITION: "it is not known whether its condition for renewal was met",
    Need.DATE: "a date that it depends on is not known",
    Need.CLAUSE: "its renewal clause has not been read",
    Need.MODEL: "only a model has read its renewal clause",
}


class Holding(Record, frozen=True):
    """A date of PERPETUITY is no end. Of the three periods, each begins where the one before it ends."""

    licence_id: str
    deal_id: str
    work: str  # the key of its title; blank where it has none
    title: str
    party: str
    direction: Direction
    status: Status
    exclusive: bool | None
    season: str
    territory: str
    media: str
    language: str
    holdback: str = ""
    delivered_on: date | None = None
    starts: date | None = None
    ends: date | None = None  # the end of the present term, where it is known
    firm_until: date | None = None  # None where no day is sure. An offer "holds" its period in the same way
    possible_until: date | None = None  # if every renewal that could still happen did
    doubt_until: date | None = None
    doubt: str = ""
    doubt_is_firm: bool = True  # the days in doubt might be held already, and not only by a renewal to come
    renews: RenewalType | None = None
    decide_by: date | None = None  # the last day for the notice that takes or stops the next renewal
    sell_off_until: date | None = None
    first_refusal_until: date | None = None
    first_refusal: str = ""  # what the clause calls it; blank where an unread clause only might hold one


class _Periods(NamedTuple):
    """These fields of a Holding, in its order."""

    starts: date | None
    ends: date | None
    firm_until: date | None = None
    possible_until: date | None = None
    doubt_until: date | None = None
    doubt: str = ""
    doubt_is_firm: bool = True


def holding_of(state: CarriedState, day: date) -> Holding:
    facts, answer, licence, terms = state.facts, state.answer, state.facts.licence, state.facts.reading.terms
    periods = _periods_of(facts, answer, day)
    if facts.changes:
        periods = _with_edits_in_doubt(periods, facts)
    furthest = periods.doubt_until or periods.possible_until
    return Holding(
        state.licence_id,
        licence.deal_id,
        title_key(licence.title),
        licence.title,
        licence.licensee,
        licence.direction,
        licence.status,
        licence.exclusive,
        season_of(licence),
        licence.territory,
        licence.media,
        licence.language,
        licence.holdback,
        _delivered_on(facts, day) if licence.holdback else None,
        *periods,
        terms.renewal_type if terms else None,
        answer.window_close,
        sell_off_end(licence, furthest) if furthest else None,
        *_first_refusal(facts, answer, periods.ends, furthest),
    )


def lost_row(where: str, row: Narrowing) -> Holding:
    """A tracker row that became no grant, as one with no id does. It might hold whatever it names, on any day."""
    scope = season_of(row), row.territory, row.media, ""
    return Holding(
        *(where, where, title_key(row.title), row.title, "", Direction.OUT, Status.EXECUTED, None, *scope),
        doubt_until=PERPETUITY,
        doubt=_FAULTY,
    )


def _end_of_term(facts: Facts, answer: Answer) -> date | None:
    """An answer leaves the end blank both where there is none and where it is unknown."""
    if answer.term_ends_on or answer.outlook is Outlook.ROLLING:
        return answer.term_ends_on
    typed_so = facts.licence.expiration_date == PERPETUITY and facts.licence.status is not Status.TERMINATED
    return PERPETUITY if answer.outlook is Outlook.PERPETUAL or typed_so else None


def _with_every_renewal(end: date, terms: Terms) -> date:
    """An offer is not yet signed, so none of its windows can have closed."""
    if terms.renewals == 0 or end == PERPETUITY:
        return end
    return (
        _months_after(end, terms.renewals * terms.renewal_months)
        if terms.renewals and terms.renewal_months
        else PERPETUITY
    )


def _earliest_exit(facts: Facts, day: date) -> date:
    """The day on which a rolling licence would end if notice were served today."""
    notice = facts.reading.terms.closes if facts.reading.terms else None
    steps = [Step(abs(step.amount), step.unit) for step in notice.steps] if notice else []
    return take_steps(day, steps)


def _periods_of(facts: Facts, answer: Answer, day: date) -> _Periods:
    starts, ends, status = answer.commences_on, _end_of_term(facts, answer), facts.licence.status
    needs = {question.need for question in answer.questions}
    if facts.faults:  # a dead row too, since a live one may have the same id
        return _Periods(None, ends, doubt_until=PERPETUITY, doubt=_FAULTY)
    if status is Status.DEAD:
        return _Periods(starts, ends)
    firm_until = _earliest_exit(facts, day) if answer.outlook is Outlook.ROLLING else ends
    furthest = answer.could_run_to or PERPETUITY
    if Need.CONFLICT in needs:
        # A document might end either kind early. A sale is not freed by that hope, but our own rights are in doubt.
        sold = facts.licence.direction is Direction.OUT and starts and not needs & _WHOLLY_IN_DOUBT.keys()
        return _Periods(starts, ends, firm_until if sold else None, None, PERPETUITY, _DISPUTED)
    if doubts := [words for need, words in _WHOLLY_IN_DOUBT.items() if need in needs] if needs else ():
        return _Periods(starts, ends, doubt_until=furthest, doubt=doubts[0])
    if starts is None or firm_until is None:
        return _Periods(starts, ends, doubt_until=furthest, doubt=f"its {'end' if starts else 'start'} is not known")
    if starts > firm_until == facts.licence.expiration_date:
        return _Periods(None, ends, doubt_until=PERPETUITY, doubt="its term ends before it starts")
    if Need.CONTRACT in needs and facts.contract_dates:
        return _as_both_give_them(starts, firm_until, furthest, facts.contract_dates)
    if answer.could_run_to is None and firm_until != PERPETUITY:
        return _in_doubt_after_the_term(starts, firm_until, facts, needs, day)
    if status is Status.OFFER and facts.reading.terms:
        furthest = max(furthest, _with_every_renewal(firm_until, facts.reading.terms))
    return _Periods(starts, ends, firm_until, furthest)


def _with_edits_in_doubt(periods: _Periods, facts: Facts) -> _Periods:
    """An edit that has cut a sale short frees nothing while it waits for a person."""
    held_until = max((each.held_until for each in facts.changes if each.held_until), default=None)
    reaches = periods.doubt_until or periods.possible_until or date.min
    if held_until is None or held_until <= reaches or facts.licence.direction is Direction.IN:
        return periods
    return periods._replace(doubt_until=held_until, doubt=periods.doubt or "an edit to the book has cut it short")


def _as_both_give_them(starts: date, ends: date, furthest: date, agreement: ContractDates) -> _Periods:
    """Where the agreement and the tracker differ. A day's difference is only another way to count a term."""
    other_start, other_end = agreement.commencement_date or starts, agreement.expiration_date or ends
    return _Periods(
        min(starts, other_start),
        ends,
        firm_until=min(ends, other_end) if abs((other_start - starts).days) <= 1 else None,
        doubt_until=max(ends, other_end) if furthest == ends else PERPETUITY,
        doubt="its agreement and the tracker give different dates",
    )


def _in_doubt_after_the_term(starts: date, ends: date, facts: Facts, needs: set[Need], day: date) -> _Periods:
    need = next((each for each in _IN_DOUBT_AFTER_THE_TERM if each in needs), Need.CLAUSE)
    firm_until = min(ends, facts.licence.expiration_date or ends) if need is Need.CHANGE else ends
    may_have_renewed = ends < day or any(each.kind is Kind.RENEWAL_NOTICE for each in facts.instruments)
    doubt_is_firm = may_have_renewed or need is Need.CHANGE
    return _Periods(starts, ends, firm_until, None, PERPETUITY, _IN_DOUBT_AFTER_THE_TERM[need], doubt_is_firm)


def _delivered_on(facts: Facts, day: date) -> date | None:
    return Register(facts.licence, known_instruments(facts.instruments, day)).settle(DateField.DELIVERY, day).day


def _first_refusal(facts: Facts, answer: Answer, ends: date | None, furthest: date | None) -> tuple[date | None, str]:
    """One that follows the term would follow a renewal too."""
    terms = facts.reading.terms
    if furthest is None or (terms and not terms.negotiation) or answer.outlook is Outlook.TERMINATED:
        return None, ""
    if not terms or not terms.negotiation:
        return _months_after(ends or furthest, FIRST_REFUSAL_MONTHS), ""
    if not (months := terms.negotiation.months_after_term):
        return None, ""
    clause = facts.licence.clause.casefold()
    name = next((each for each in ("last refusal", "first refusal", "matching right") if each in clause), None)
    return _months_after(furthest, months), name or "first negotiation"


def _months_after(day: date, months: int) -> date:
    return add_months(day, months) if day.year + months // 12 < LAST_COUNTABLE.year else PERPETUITY


def day_after(day: date) -> date:
    return day + timedelta(1) if day < PERPETUITY else day
