"""One licence's facts, and what the last run remembered of it, to this run's answer."""

from collections.abc import Iterator, Sequence
from datetime import date

from rights_assets.rules import rationale
from rights_assets.rules.alerts import change_alerts, course_alerts
from rights_assets.rules.answers import Alert, Answer, Breach, Facts, Flag, Memory, Outlook, Stage
from rights_assets.rules.exploitation import NO_EVIDENCE, Evidence, breach_of, evidence_in
from rights_assets.rules.flag import absorbed_renewals
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Policy
from rights_assets.rules.register import ANCHOR_FIELDS, Settled, known_instruments, not_superseded, settle
from rights_assets.rules.renewal import Course, Unsettled
from rights_assets.rules.stage import OPEN_STAGES, licence_state, outlook_of, stage_of
from rights_assets.rules.terms import Anchor, Record
from rights_assets.rules.window import Window
from rights_assets.rules.wording import DATE_NAMES, day_in_words, instrument_in_words, sentence


class Assessment(Record, frozen=True):
    answer: Answer
    memory: Memory
    evidence: Evidence


class _Standing(Record, frozen=True):
    """The renewal half of the answer."""

    stage: Stage
    anchor: Anchor
    window: Window | None
    ends: date | None
    outlook: Outlook
    term: int
    absorbed: int
    alerts: list[Alert]
    words: list[str]
    reason: str = ""


def assess(facts: Facts, last: Memory | None, snapshot: date, policy: Policy) -> Assessment:
    licence, quarter = facts.licence, Quarter.of(snapshot)
    known = known_instruments(facts.instruments, snapshot) if facts.instruments else ()
    standing = _standing(facts, known, last, quarter, policy)
    stage, window, ends, words = standing.stage, standing.window, standing.ends, standing.words

    evidence = evidence_in(facts, known, ends, quarter, policy)
    reverted = stage is Stage.REVERTED
    case = evidence if reverted else NO_EVIDENCE
    breach = breach_of(evidence, ends, licence.feed_complete) if reverted else Breach.NO

    flagged_terms = last.flagged_terms if last else ()
    flag_due = stage in OPEN_STAGES and standing.term not in flagged_terms
    memory = Memory(
        stage=stage,
        window_open=window.opens if window else None,
        window_close=window.closes if window else None,
        breach_case=case.case,
        term=standing.term,
        absorbed=standing.absorbed,
        registered_expiry=last.registered_expiry if last and standing.reason else licence.expiration_date,
        flagged_terms=(*flagged_terms, standing.term) if flag_due else flagged_terms,
        instrument_days=tuple(each.new_date or each.dated for each in known) if known else (),
    )

    alerts = [*standing.alerts, *change_alerts(last, memory, evidence)]
    if reverted:
        words.append(rationale.about_the_log(evidence, breach, ends, snapshot))
    elif Alert.USE_AFTER_EXPIRY in alerts:
        words.append(rationale.about_use_after_expiry(evidence, ends))
    if not facts.in_book:
        alerts.append(Alert.MISSING_FROM_BOOK)
        words.append("The book no longer holds this licence, so these are its last known facts.")

    commences = settle(DateField.COMMENCEMENT, licence, known, snapshot).day
    answer = Answer(
        stage=stage,
        anchor=standing.anchor,
        anchor_date=window.measured_from if window else None,
        window_open=memory.window_open,
        window_close=memory.window_close,
        raise_flag=Flag.YES if flag_due else Flag.NO,
        term_ends_on=None if ends == PERPETUITY else ends,
        licence_state=licence_state(stage, commences, ends, licence.sell_off_until, snapshot),
        outlook=standing.outlook,
        exploitation_breach=breach,
        exploitation_gap_days=(snapshot - ends).days if ends and breach is Breach.YES else None,
        breach_case=memory.breach_case,
        first_evidence_on=case.first_on,
        last_evidence_on=case.last_on,
        evidence_source=case.source,
        alerts=tuple(sorted(alerts)),
        reason=standing.reason,
        rationale=" ".join(words),
    )
    return Assessment(answer, memory, evidence)


def _standing(
    facts: Facts, known: Sequence[Instrument], last: Memory | None, quarter: Quarter, policy: Policy
) -> _Standing:
    snapshot, terms = quarter.snapshot, facts.reading.terms
    doubts = list(_doubts(facts, known, snapshot))
    if doubts or terms is None:
        return _incomplete(doubts, facts, known, last, snapshot)
    course = Course(facts.licence, terms, known, policy.holidays)
    try:
        course.replay(snapshot)
        if (window := course.window) and window.opens and window.opens > window.closes:
            raise Unsettled(f"the clause's window would open on {window.opens}, after it closes on {window.closes}")
        stage, outlook = stage_of(course, quarter, policy.lead_days), outlook_of(course, snapshot)
    except Unsettled as doubt:
        return _incomplete([str(doubt)], facts, known, last, snapshot)
    except OverflowError:
        return _incomplete(["the clause's periods run off the end of the calendar"], facts, known, last, snapshot)
    absorbed = absorbed_renewals(course, last)
    return _Standing(
        stage=stage,
        anchor=terms.anchor,
        window=window,
        ends=course.term_ends_on,
        outlook=outlook,
        term=absorbed + course.renewals,
        absorbed=absorbed,
        alerts=list(course_alerts(course, outlook, quarter, policy.lead_days)),
        words=[
            *rationale.about_the_course(course, stage, outlook, snapshot),
            *rationale.about_conditions(facts.reading, facts.licence.clause),
        ],
    )


def _doubts(facts: Facts, known: Sequence[Instrument], snapshot: date) -> Iterator[str]:
    """R-4: each fact that is missing or in doubt. There is no default anchor."""
    yield from facts.faults
    if known:
        for each in not_superseded(known):
            if each.kind is Kind.UNREAD:
                yield f"{instrument_in_words(each)} could not be read: {each.reason}"
    terms = facts.reading.terms
    if terms is None:
        yield facts.reading.reason or "the clause could not be read"
    elif field := ANCHOR_FIELDS.get(terms.anchor):
        anchor = settle(field, facts.licence, known, snapshot)
        if anchor.day is None:
            yield _why_unsettled(field, anchor)


def _why_unsettled(field: DateField, anchor: Settled) -> str:
    if not anchor.given_by:
        return f"the clause measures from the {DATE_NAMES[field]} ({field}), which is not on file"
    rivals = "; ".join(f"{instrument_in_words(each)} gives {day_in_words(each.new_date)}" for each in anchor.given_by)
    return f"instruments conflict over the {DATE_NAMES[field]} ({field}) and none supersedes the rest: {rivals}"


def _incomplete(
    doubts: list[str], facts: Facts, known: Sequence[Instrument], last: Memory | None, snapshot: date
) -> _Standing:
    terminations = [each.new_date for each in known if each.kind is Kind.TERMINATION]
    reason = " ".join(doubt if doubt in facts.faults else sentence(doubt) for doubt in doubts)
    return _Standing(
        stage=Stage.CONTEXT_INCOMPLETE,
        anchor=Anchor.UNDETERMINED,
        window=None,
        ends=terminations[-1] if terminations else settle(DateField.EXPIRATION, facts.licence, known, snapshot).day,
        outlook=Outlook.UNKNOWN,
        term=last.term if last else 0,
        absorbed=last.absorbed if last else 0,
        alerts=[],
        words=["No window is computed.", reason],
        reason=reason,
    )
