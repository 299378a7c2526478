"""R-27 and R-30: what the desk's edits between two runs mean, and which of them a person should hear of."""

from collections.abc import Iterable, Iterator
from datetime import date
from textwrap import shorten
from zlib import crc32

from msgspec.structs import replace

from rights_assets.rules.answers import Answer, Case, Change, ChangeKind, Facts, Outlook, Stage
from rights_assets.rules.assess import assess
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.dates import add_months
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Policy
from rights_assets.rules.register import Register, known_instruments
from rights_assets.rules.renewal import Course
from rights_assets.rules.standing import course_of
from rights_assets.rules.terms import Anchor, RenewalType
from rights_assets.rules.wording import DATE_NAMES, KIND_NAMES, day_in_words, length_in_words

DAYS_LISTED = 90  # how long a moved answer stays listed if nobody notes it; the shortest quarter


def end_before_renewal(facts: Facts, earlier_ends: Iterable[date], day: date, policy: Policy) -> date | None:
    """R-27: the end which the renewals on file lead from, where the tracker's own is one that they lead to."""
    typed, terms = facts.licence.expiration_date, facts.reading.terms
    if typed is None or typed == PERPETUITY or terms is None or not terms.renewal_months:
        return None
    # A quarter is also run after later notices have been filed, and typed in.
    day = max([day, *(max(each.dated, each.recorded_on) for each in facts.instruments)])
    for end in (*earlier_ends, *_ends_that_fit_the_notices(facts, typed, day, policy)):
        course = course_of(replace(facts, end_before_renewal=end), day, policy) if end < typed else None
        if course and not course.expiry.given_by and typed in _renewed_ends(course):
            return end
    return None


def _ends_that_fit_the_notices(facts: Facts, typed: date, day: date, policy: Policy) -> Iterator[date]:
    """With no earlier run to go by: notices that are whole renewals too early for the typed end may have led to it."""
    terms, served = facts.reading.terms, sum(each.kind is Kind.RENEWAL_NOTICE for each in facts.instruments)
    if not (served and terms and terms.opens and terms.anchor is Anchor.EXPIRATION and terms.renewal_months):
        return
    course = course_of(facts, day, policy)
    if course and course.invalid_notices and terms.renewal_type is RenewalType.OPTION:
        ends = (add_months(typed, -count * terms.renewal_months) for count in range(len(course.invalid_notices), 0, -1))
        yield from (end for end in ends if end > (facts.licence.commencement_date or date.min))


def _renewed_ends(course: Course) -> list[date]:
    end, months = course.expiry.day, course.terms.renewal_months
    counts = range(1, course.renewals_since_expiry + 1)
    return [add_months(end, count * months) for count in counts] if end and months else []


def changes_since(earlier: CarriedState, facts: Facts, day: date, policy: Policy, look_for_new: bool) -> list[Change]:
    """R-30: those that were listed before and still stand, then any that is new."""
    now = assess(facts, None, day, policy).answer
    changes = [each for each in earlier.facts.changes if _still_stands(each, facts, now, day, policy)]
    if look_for_new and (earlier.facts.licence, earlier.facts.instruments) != (facts.licence, facts.instruments):
        changes += _edits(earlier, facts, now, day, policy)
    if look_for_new and _case_has_gone(earlier, facts, now, day):
        first, last = earlier.answer.first_evidence_on, earlier.answer.last_evidence_on
        use = f"on {first}" if first == last else f"from {first} to {last}"
        words = f"A case was open for use {use}, and the book no longer shows it. If it is over, record it as closed."
        changes.append(Change(ChangeKind.HID_A_CASE, last or day, (), words))
    return [each for each in changes if not _is_noted(each, facts)]


def _edits(earlier: CarriedState, facts: Facts, now: Answer, day: date, policy: Policy) -> Iterator[Change]:
    before = replace(earlier.facts, changes=(), entries=facts.entries)
    # A new `abstracted_on` is the desk's own word that the row has been brought up to date.
    if before.licence.abstracted_on == facts.licence.abstracted_on:
        yield from _overridden_edits(before, facts, day, policy)
    else:
        before = replace(before, licence=facts.licence, reading=facts.reading, end_before_renewal=None)
    held = set(_inventory(facts, with_memos=True))
    lost = tuple(dict.fromkeys(each for each in _inventory(before) if each not in held))
    if held.issuperset(_filed(each) for each in before.instruments if each.kind is not Kind.MEMO):
        before = replace(before, instruments=facts.instruments)  # what has been filed since is no edit
    if lost and (moved := _what_moved(assess(before, None, day, policy).answer, now)):
        words = f"The book no longer holds {' or '.join(lost)}, so {moved}. If that is right, record a memo."
        yield Change(ChangeKind.MOVED_AN_ANSWER, day, lost, words)


def _inventory(facts: Facts, with_memos: bool = False) -> list[str]:
    """The facts that an answer rests on, in words. A document that has become a memo was set aside on purpose."""
    licence = facts.licence
    held = [_typed_date(facts, field) for field in DateField if getattr(licence, field)]
    held += (f"the {DATE_NAMES[each.gives]} “{length_in_words(each)}”" for each in licence.lengths)
    held.append(f"the status {licence.status.lower()}")
    if words := " ".join(licence.clause.split()):
        # The checksum tells two clauses apart that begin alike.
        held.append(f"the clause “{shorten(words[:80], 60, placeholder='…')}” ({crc32(words.encode()):08x})")
    for each in facts.instruments:
        if each.kind is not Kind.MEMO:
            held.append(_filed(each))
        elif with_memos:
            held += (_filed(replace(each, kind=kind)) for kind in Kind)
    return held


def _typed_date(facts: Facts, field: DateField) -> str:
    return f"the {DATE_NAMES[field]} {day_in_words(getattr(facts.licence, field))}"


def _filed(instrument: Instrument) -> str:
    giving = f" giving {day_in_words(instrument.new_date)}" if instrument.new_date else ""
    return f"the {KIND_NAMES[instrument.kind]} dated {instrument.dated}{giving}"


def _what_moved(before: Answer, now: Answer) -> str:
    """Nothing, where the answer was in doubt before: the edit then only settles it."""
    if before.stage is Stage.CONTEXT_INCOMPLETE or before.outlook is Outlook.OFFER:
        return ""
    dates = (
        ("deadline", before.window_close, now.window_close),
        ("end of the term", before.term_ends_on, now.term_ends_on),
    )
    return " and ".join(
        f"the {name} has gone from {was} to {is_now}" if is_now else f"the {name}, {was}, is no longer shown"
        for name, was, is_now in dates
        if was and was != is_now
    )


def _overridden_edits(before: Facts, facts: Facts, day: date, policy: Policy) -> Iterator[Change]:
    for field in DateField:
        edited = getattr(before.licence, field) != getattr(facts.licence, field)
        if edited and (by := _overriding(facts, field, day, policy)):
            words = (
                f"The tracker now gives {_typed_date(facts, field)}, but {_filed(by)} outranks it. If the tracker is "
                "right, record the change as an amendment, or set abstracted_on."
            )
            yield Change(ChangeKind.OVERRIDDEN, day, (_typed_date(before, field),), words, field)


def _overriding(facts: Facts, field: DateField, day: date, policy: Policy) -> Instrument | None:
    """The instrument that keeps a typed date from counting, unless the two come to the same."""
    typed = getattr(facts.licence, field)
    settled = Register(facts.licence, known_instruments(facts.instruments, day)).settle(field, day)
    if typed is None or not settled.given_by:
        return None
    if any(each.new_date == typed and each.dated >= settled.given_by[0].dated for each in facts.instruments):
        return None  # which may be one that is filed after this day
    course = course_of(facts, day, policy) if field is DateField.EXPIRATION else None
    same = course and (typed == course.term_ends_on or typed in _renewed_ends(course))
    return None if same else settled.given_by[-1]


def _case_has_gone(earlier: CarriedState, facts: Facts, now: Answer, day: date) -> bool:
    """Unless a new notice or amendment has moved the end of the term, which explains it."""
    if earlier.answer.breach_case is not Case.OPEN or now.breach_case:
        return False
    known_then = set(map(_filed, earlier.facts.instruments))
    newly_filed = any(_filed(each) not in known_then for each in known_instruments(facts.instruments, day))
    return not (newly_filed and now.term_ends_on != earlier.answer.term_ends_on)


def _still_stands(change: Change, facts: Facts, now: Answer, day: date, policy: Policy) -> bool:
    if change.kind is ChangeKind.REVIEW_LAPSED:
        return False  # the reviews table shows it afresh at each run
    if change.kind is ChangeKind.HID_A_CASE:
        return now.breach_case is None
    if change.field:
        by = _overriding(facts, change.field, day, policy)
        return bool(by and by.recorded_on <= change.noticed_on) and _typed_date(facts, change.field) not in change.lost
    restored = set(change.lost) <= set(_inventory(facts))
    return not restored and (day - change.noticed_on).days < DAYS_LISTED


def _is_noted(change: Change, facts: Facts) -> bool:
    settles_it = {ChangeKind.MOVED_AN_ANSWER: Kind.MEMO, ChangeKind.HID_A_CASE: Kind.CASE_CLOSED}.get(change.kind)
    filed = (each for each in facts.instruments if each.kind is settles_it and not each.is_trace)
    return any(each.recorded_on >= change.noticed_on for each in filed)
