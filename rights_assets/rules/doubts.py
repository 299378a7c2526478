"""R-4: each fact that is missing or in doubt, as a question for a person."""

from collections.abc import Iterator, Sequence
from datetime import date

from rights_assets.rules.answers import ChangeKind, Facts, Need, Question
from rights_assets.rules.dates import month_end
from rights_assets.rules.records import DateField, Instrument, Kind, Status
from rights_assets.rules.register import ANCHOR_FIELDS, Register, Settled, not_superseded
from rights_assets.rules.renewal import Course, Unsettled, has_no_fixed_term
from rights_assets.rules.terms import RenewalType
from rights_assets.rules.wording import DATE_NAMES, day_in_words, instrument_in_words, length_in_words, sentence

_NO_TERMINATION = "The tracker marks it as terminated, but no termination is on file. Record one with its last day."


def doubts_about(facts: Facts, register: Register, known: Sequence[Instrument], day: date) -> Iterator[Question]:
    """Those that keep the replay from starting. There is no default anchor."""
    for fault in facts.faults:
        yield Question(Need.FAULT, fault)
    for change in facts.changes:
        if change.kind is ChangeKind.OVERRIDDEN:
            yield Question(Need.CHANGE, change.words)
    for each in not_superseded(known) if known else ():
        if each.kind is Kind.UNREAD:
            yield Question(Need.CONFLICT, sentence(f"{instrument_in_words(each)} could not be read: {each.reason}"))
    if lacks_its_termination(facts):
        yield Question(Need.TERMINATION, _NO_TERMINATION)
    terms = facts.reading.terms
    if terms is None:
        yield Question(Need.CLAUSE, sentence(facts.reading.reason or "the clause could not be read"))
    elif field := ANCHOR_FIELDS.get(terms.anchor):
        anchor = register.settle(field, day)
        rolls_from_the_start = terms.renewal_type is RenewalType.ROLLING and has_no_fixed_term(
            register.settle(DateField.EXPIRATION, day)
        )
        if anchor.day is None and not rolls_from_the_start:
            yield why_unknown(field, anchor, "the clause measures from")


def lacks_its_termination(facts: Facts) -> bool:
    """R-20. One that takes effect later will do: until then the licence counts as executed."""
    return facts.licence.status is Status.TERMINATED and all(
        each.kind is not Kind.TERMINATION for each in facts.instruments
    )


def why_unknown(field: DateField, settled: Settled, needed_for: str) -> Question:
    if settled.given_by:
        disputed = settled.length.counted_from if settled.length else field
        rivals = "; ".join(
            f"{instrument_in_words(each)} gives {day_in_words(each.new_date)}" for each in settled.given_by
        )
        words = f"The documents on file conflict over the {DATE_NAMES[disputed]} ({disputed})"
        return Question(Need.CONFLICT, f"{words} and none supersedes the rest: {rivals}.")
    counted = f", {length_in_words(settled.length)}" if settled.length else ""
    return Question(
        Need.DATE, sentence(f"{needed_for} the {DATE_NAMES[field]} ({field}){counted}, which is not on file")
    )


def require_a_sound_course(course: Course, typed_end: date | None, day: date) -> None:
    """Raise the doubts that show only once the replay is over."""
    terms, window, end = course.terms, course.window, course.expiry.day
    if window and window.opens and window.opens > window.closes:
        words = f"the clause's window would open on {window.opens}, after it closes on {window.closes}"
        raise Unsettled(Need.CLAUSE, words)
    if end is None or course.terminated_by:
        return
    if terms.notice_to_month_end and window and end != month_end(end):
        raise Unsettled(Need.CLAUSE, f"the clause counts its notice to the end of a month, but the term ends on {end}")
    sure_until = max(end, typed_end or end) if not course.expiry.given_by else end
    hangs_on_a_condition = terms.conditional and terms.renewal_type is RenewalType.AUTO_RENEWAL
    if hangs_on_a_condition and sure_until < day and (course.term_ends_on or date.max) > sure_until:
        raise Unsettled(
            Need.CONDITION,
            f"the term ended on {sure_until}, and it renewed only if the clause's condition was met. If it was, type "
            "the new end date in the tracker; if not, record a termination",
        )
