"""One licence's facts, and what the last quarter remembered of it, to its answer on a day."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec.structs import replace

from rights_assets.rules import rationale
from rights_assets.rules.alerts import change_alerts
from rights_assets.rules.answers import (
    NO_RENEWAL_LEFT,
    Alert,
    Answer,
    Breach,
    ChangeKind,
    Facts,
    Flag,
    Memory,
    Need,
    Question,
    Stage,
)
from rights_assets.rules.contract_check import Difference, difference_from_contract
from rights_assets.rules.deadlines import whose
from rights_assets.rules.exploitation import NO_EVIDENCE, Evidence, breach_of, evidence_in, sell_off_end
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import PERPETUITY, DateField, Direction, Instrument, Kind, Policy, Status
from rights_assets.rules.register import known_instruments
from rights_assets.rules.runs import RunsUsed, runs_in_words, runs_used
from rights_assets.rules.stage import OPEN_STAGES, licence_state
from rights_assets.rules.standing import Standing, register_of, standing_of
from rights_assets.rules.terms import Reader, Record

_ABSENT = Question(Need.ABSENT, "The book no longer holds this licence, so these are its last known facts.")
_ALERT_FOR = {
    Need.CHANGE: Alert.TRACKER_CHANGED,
    Need.CONTRACT: Alert.CONTRACT_DIFFERS,
    Need.RUNS: Alert.RUNS_USED,
    Need.ABSENT: Alert.MISSING_FROM_BOOK,
}


class Assessment(Record, frozen=True):
    answer: Answer
    memory: Memory
    evidence: Evidence


def assess(facts: Facts, last: Memory | None, day: date, policy: Policy) -> Assessment:
    licence, terms = facts.licence, facts.reading.terms
    known = known_instruments(facts.instruments, day) if facts.instruments else ()
    register = register_of(facts, known)
    standing = standing_of(facts, register, known, last, day, policy)
    commences = register.settle(DateField.COMMENCEMENT, day).day
    signed = licence.status not in (Status.OFFER, Status.DEAD)

    if runs := runs_used(facts, commences, day) if signed else None:
        standing = _with_runs_used(standing, runs, known, day)
        if standing.ends == runs.last_run.date:
            policy = replace(policy, last_day_licensed=True)  # the last run itself was licensed
    stage, window, ends = standing.stage, standing.window, standing.ends

    evidence = evidence_in(facts, known, ends, day, policy) if signed else NO_EVIDENCE
    reverted = stage is Stage.REVERTED and signed and licence.direction is Direction.OUT
    confirmed = facts.reading.read_by is not Reader.MODEL
    case = evidence if reverted and confirmed else NO_EVIDENCE
    breach = breach_of(case, ends, licence.feed_complete and confirmed) if reverted else Breach.NO

    memory = _memory(standing, case, register.licence.expiration_date, known, last, day)
    alerts = [*standing.alerts, *change_alerts(last, memory, evidence)]
    words = list(standing.words)
    if reverted and confirmed:
        words.append(rationale.about_the_log(evidence, breach, ends, day))
    elif Alert.USE_AFTER_EXPIRY in alerts:
        words.append(rationale.about_use_after_expiry(evidence, ends))

    difference = difference_from_contract(facts, known, day, policy) if signed else None
    about_the_book = tuple(_questions_about_the_book(facts, difference))
    questions = standing.questions + about_the_book
    if questions:
        alerts += {_ALERT_FOR[each.need] for each in questions if each.need in _ALERT_FOR}
        words += (each.words for each in about_the_book)

    sell_off_ends = sell_off_end(licence, ends)
    answer = Answer(
        stage=stage,
        anchor=standing.anchor,
        anchor_date=window.measured_from if window else None,
        window_open=memory.window_open,
        window_close=memory.window_close,
        raise_flag=Flag.YES if memory.flagged_terms != (last.flagged_terms if last else ()) else Flag.NO,
        term_ends_on=None if ends == PERPETUITY else ends,
        licence_state=licence_state(licence.status, stage, commences, ends, sell_off_ends, day),
        outlook=standing.outlook,
        exploitation_breach=breach,
        exploitation_gap_days=(day - ends).days if ends and breach is Breach.YES else None,
        breach_case=memory.breach_case,
        first_evidence_on=case.first_on,
        last_evidence_on=case.last_on,
        evidence_source=case.source,
        alerts=tuple(sorted(alerts)),
        reason=standing.reason,
        rationale=" ".join(words),
        act_by=standing.act_by,
        whose=whose(terms, licence) if terms and signed else None,
        commences_on=commences,
        could_run_to=standing.could_run_to,
        sell_off_ends_on=sell_off_ends,
        negotiation_opens=standing.negotiation.opens,
        negotiation_closes=standing.negotiation.closes,
        first_refusal_ends_on=standing.negotiation.binds_until,
        runs_used_on=runs.last_run.date if runs else None,
        contract_deadline=difference.deadline if difference else None,
        missed_on=standing.missed_on,
        questions=questions,
    )
    return Assessment(answer, memory, evidence)


def _memory(
    standing: Standing, case: Evidence, expiry: date | None, known: Sequence[Instrument], last: Memory | None, day: date
) -> Memory:
    """R-5: only a quarter's last day raises a flag."""
    window, flagged = standing.window, last.flagged_terms if last else ()
    if standing.stage in OPEN_STAGES and standing.term not in flagged and day == Quarter.of(day).snapshot:
        flagged = (*flagged, standing.term)
    return Memory(
        stage=standing.stage,
        window_open=window.opens if window else None,
        window_close=window.closes if window else None,
        breach_case=case.case,
        term=standing.term,
        absorbed=standing.absorbed,
        registered_expiry=last.registered_expiry if last and standing.reason else expiry,
        flagged_terms=flagged,
        instrument_days=tuple(each.new_date or each.dated for each in known) if known else (),
    )


def _with_runs_used(standing: Standing, runs: RunsUsed, known: Sequence[Instrument], day: date) -> Standing:
    """R-23. `could_run_to` is left as it was, since a count of log rows is too little to free the rights."""
    last_run, last_play = runs.last_run.date, (runs.last_run, *runs.later)[-1].date
    in_term = standing.ends is None or day <= standing.ends
    has_one_term = standing.outlook in NO_RENEWAL_LEFT and not standing.term
    ends_it = runs.ends_the_term and has_one_term and last_run < (standing.ends or date.max)
    words = runs_in_words(runs, ends_it)
    settled = any(each.kind is Kind.CASE_CLOSED and each.dated >= last_play for each in known)
    asked = (Question(Need.RUNS, words),) if (in_term or runs.later) and not settled else ()
    standing = replace(
        standing,
        words=(words, *standing.words) if ends_it else (*standing.words, words),
        questions=standing.questions + asked,
    )
    if not ends_it:
        return standing
    alerts = tuple(each for each in standing.alerts if each is not Alert.TERM_ENDING)
    return replace(standing, ends=last_run, stage=Stage.REVERTED if day > last_run else standing.stage, alerts=alerts)


def _questions_about_the_book(facts: Facts, difference: Difference | None) -> Iterator[Question]:
    """Those that leave every date as it is."""
    for change in facts.changes:
        if change.kind is not ChangeKind.OVERRIDDEN:
            yield Question(Need.CHANGE, change.words)
    if difference:
        yield Question(Need.CONTRACT, difference.words)
    if not facts.in_book:
        yield _ABSENT
