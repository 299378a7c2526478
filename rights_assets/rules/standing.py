"""Where a licence stands on a day: its stage, window and end, before its use is looked at."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec.structs import replace

from rights_assets.rules import rationale
from rights_assets.rules.alerts import course_alerts
from rights_assets.rules.answers import Alert, Facts, Memory, Need, Outlook, Question, Stage
from rights_assets.rules.dates import add_months
from rights_assets.rules.deadlines import (
    NO_NEGOTIATION,
    NegotiationDates,
    act_by,
    cautious_act_by,
    earliest,
    negotiation_dates,
)
from rights_assets.rules.doubts import doubts_about, lacks_its_termination, require_a_sound_course, why_unknown
from rights_assets.rules.flag import absorbed_renewals
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Policy, Status
from rights_assets.rules.register import Register, known_instruments
from rights_assets.rules.renewal import Course, Unsettled
from rights_assets.rules.stage import outlook_of, stage_of
from rights_assets.rules.terms import Anchor, Reader, Reading, Record, RenewalType
from rights_assets.rules.window import Window
from rights_assets.rules.wording import sentence

_OFF_THE_CALENDAR = Question(Need.CLAUSE, "The clause's periods run off the end of the calendar.")
_UNCONFIRMED = Question(Need.MODEL, "A model read this clause, and no person has confirmed its reading.")


class Standing(Record, frozen=True):
    stage: Stage
    outlook: Outlook
    words: tuple[str, ...]
    anchor: Anchor = Anchor.UNDETERMINED
    window: Window | None = None
    ends: date | None = None
    could_run_to: date | None = None
    act_by: date | None = None
    missed_on: date | None = None
    negotiation: NegotiationDates = NO_NEGOTIATION
    term: int = 0
    absorbed: int = 0
    alerts: tuple[Alert, ...] = ()
    questions: tuple[Question, ...] = ()
    reason: str = ""  # why the stage is CONTEXT_INCOMPLETE


def register_of(facts: Facts, known: Sequence[Instrument]) -> Register:
    """R-27: renewals that the desk has typed into the end date are counted from the end that they renewed."""
    end = facts.end_before_renewal
    return Register(replace(facts.licence, expiration_date=end) if end else facts.licence, known)


def course_of(facts: Facts, day: date, policy: Policy) -> Course | None:
    """The replay alone, for whoever needs to try facts out. None where it cannot be made."""
    if facts.reading.terms is None:
        return None
    known = known_instruments(facts.instruments, day)
    course = Course(register_of(facts, known), facts.reading.terms, known, policy.holidays)
    try:
        course.replay(day)
        course.term_ends_on  # noqa: B018  it too may overflow
    except (Unsettled, OverflowError):
        return None
    return course


def standing_of(
    facts: Facts, register: Register, known: Sequence[Instrument], last: Memory | None, day: date, policy: Policy
) -> Standing:
    if facts.licence.status is Status.DEAD:
        return Standing(Stage.REVERTED, Outlook.DEAD, ("The deal was cancelled, so it holds no rights.",))
    doubts, terms = list(doubts_about(facts, register, known, day)), facts.reading.terms
    standing = None
    if terms and not doubts:
        try:
            standing = _replayed(facts, Course(register, terms, known, policy.holidays), last, day, policy)
        except Unsettled as doubt:
            doubts = [Question(doubt.need, sentence(str(doubt)))]
        except OverflowError:
            doubts = [_OFF_THE_CALENDAR]
    standing = standing or _incomplete(doubts, facts, register, known, last, day, policy)
    return _as_an_offer(standing, register, day) if facts.licence.status is Status.OFFER else standing


def _replayed(facts: Facts, course: Course, last: Memory | None, day: date, policy: Policy) -> Standing:
    course.replay(day)
    require_a_sound_course(course, facts.licence.expiration_date, day)
    reading, stage, outlook = facts.reading, stage_of(course, day, policy.lead_days), outlook_of(course, day)
    absorbed, negotiation = absorbed_renewals(course, last), negotiation_dates(course)
    standing = Standing(
        stage=stage,
        outlook=outlook,
        words=(
            *rationale.about_the_course(course, stage, outlook, day),
            *rationale.about_a_typed_renewal(facts),
            *rationale.about_conditions(reading, facts.licence.clause),
        ),
        anchor=course.terms.anchor,
        window=course.window,
        ends=course.term_ends_on,
        could_run_to=_could_run_to(course, outlook),
        act_by=act_by(course, reading, negotiation, day, policy),
        missed_on=_missed_on(course, outlook),
        negotiation=negotiation,
        term=absorbed + course.renewals,
        absorbed=absorbed,
        alerts=tuple(course_alerts(course, outlook, day, policy.lead_days)),
        questions=tuple(_open_questions(course, outlook)),
    )
    return _unconfirmed(standing, facts, course, day, policy) if reading.read_by is Reader.MODEL else standing


def _could_run_to(course: Course, outlook: Outlook) -> date | None:
    """The end of every renewal that could still happen: for ever, where they are unlimited or of unknown length."""
    terms, end = course.terms, course.term_ends_on
    if end is None or outlook not in (Outlook.RENEWABLE, Outlook.UNKNOWN):
        return end
    if terms.renewals is None or not terms.renewal_months or terms.renewal_type is RenewalType.ROLLING:
        return PERPETUITY
    still_to_add = course.renewals_since_expiry + terms.renewals - course.renewals
    try:
        return add_months(course.expiry.day or end, still_to_add * terms.renewal_months)
    except OverflowError:
        return PERPETUITY


def _missed_on(course: Course, outlook: Outlook) -> date | None:
    if course.terms.renewal_type is RenewalType.OPTION:
        passed = course.window if outlook is Outlook.LAPSED else None
    else:
        passed = course.used_window
    return passed.closes if passed and not course.terminated_by else None


def _open_questions(course: Course, outlook: Outlook) -> Iterator[Question]:
    """Those that leave the stage standing."""
    if course.term_ends_on is None and course.expiry.day is None:
        yield why_unknown(DateField.EXPIRATION, course.expiry, "the term ends on")
    elif course.term_ends_on is None:
        yield Question(Need.DATE, "The end of the present term is not known. Record it as an amendment.")
    elif outlook is Outlook.UNKNOWN:
        yield Question(Need.DATE, "It can be renewed again, but the clause gives no date for the next notice.")


def _unconfirmed(standing: Standing, facts: Facts, course: Course, day: date, policy: Policy) -> Standing:
    """R-28: a model's reading makes nothing later, free or certain."""
    return replace(
        standing,
        act_by=earliest(
            standing.act_by, cautious_act_by(_unread(facts), course.register, course.expiry.day, day, policy)
        ),
        could_run_to=None,
        words=(*standing.words, _UNCONFIRMED.words),
        questions=(*standing.questions, _UNCONFIRMED),
    )


def _unread(facts: Facts) -> Reading:
    return replace(facts.reading, terms=None)


def _incomplete(
    doubts: Sequence[Question],
    facts: Facts,
    register: Register,
    known: Sequence[Instrument],
    last: Memory | None,
    day: date,
    policy: Policy,
) -> Standing:
    if facts.end_before_renewal:  # with no replay to add the renewals back, the typed end is the best that is known
        register = Register(facts.licence, known)
    terminations = [each.new_date for each in known if each.kind is Kind.TERMINATION]
    ends = terminations[-1] if terminations else register.settle(DateField.EXPIRATION, day).day
    ended_early = lacks_its_termination(facts)
    stopped = bool(terminations) or ended_early
    readings = (facts.reading, _unread(facts)) if facts.reading.read_by is Reader.MODEL else (facts.reading,)
    reason = " ".join(doubt.words for doubt in doubts)
    return Standing(
        stage=Stage.CONTEXT_INCOMPLETE,
        outlook=Outlook.UNKNOWN,
        words=("No window is computed.", reason),
        ends=None if ended_early else ends,
        could_run_to=ends if stopped else None,
        act_by=None
        if stopped
        else earliest(*(cautious_act_by(each, register, ends, day, policy) for each in readings)),
        term=last.term if last else 0,
        absorbed=last.absorbed if last else 0,
        questions=tuple(doubts),
        reason=reason,
    )


def _as_an_offer(if_signed: Standing, register: Register, day: date) -> Standing:
    """R-20: no deadline and no breach. How far it could run still matters to whoever would sell the same rights."""
    return Standing(
        Stage.PENDING,
        Outlook.OFFER,
        ("This is an offer, so it has no deadline until it is signed.",),
        ends=register.settle(DateField.EXPIRATION, day).day,
        could_run_to=if_signed.could_run_to,
        questions=tuple(each for each in if_signed.questions if each.need is Need.FAULT),
    )
