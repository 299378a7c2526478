"""The answer in plain English, written from the arithmetic and from nothing else."""

from collections.abc import Iterator
from datetime import date

from rights_assets.rules.answers import Breach, Case, EvidenceSource, Facts, Outlook, Stage
from rights_assets.rules.exploitation import Evidence
from rights_assets.rules.records import PERPETUITY, Direction, Licence
from rights_assets.rules.register import ANCHOR_FIELDS, Settled
from rights_assets.rules.renewal import Course
from rights_assets.rules.terms import Reading, RenewalType
from rights_assets.rules.window import Window
from rights_assets.rules.wording import (
    DATE_NAMES,
    counted,
    day_in_words,
    edge_in_words,
    instrument_in_words,
    length_in_words,
    sentence,
)

_NO_WINDOW = {
    RenewalType.MUTUAL: "The clause renews only by a new agreement, so there is no window",
    RenewalType.NONE: "The clause gives no renewal, so there is no window",
}
_NOTICES = {
    RenewalType.OPTION: "A renewal notice",
    RenewalType.AUTO_RENEWAL: "A notice of non-renewal",
    RenewalType.ROLLING: "A notice to end it with its first term",
}


def about_the_course(course: Course, stage: Stage, outlook: Outlook, snapshot: date) -> Iterator[str]:
    yield _about_the_window(course)
    for invalid in course.invalid_notices:
        yield sentence(f"{instrument_in_words(invalid.notice)} {invalid.why}")
    if course.renewals:
        yield _about_renewals(course, outlook)
    if outlook is not Outlook.PERPETUAL:
        yield _about_the_end(course, stage, outlook, snapshot)


def about_a_typed_renewal(facts: Facts) -> Iterator[str]:
    if facts.end_before_renewal:
        yield f"The tracker's end, {facts.licence.expiration_date}, already includes the renewal, which counts once."


def about_conditions(reading: Reading, clause: str) -> Iterator[str]:
    for quote in reading.quotes:
        if quote.fact == "condition":
            words = " ".join(clause[quote.start : quote.end].split())
            yield f"The clause sets a condition that the watch does not check: “{words}”."


def about_the_log(evidence: Evidence, breach: Breach, ends: date | None, snapshot: date) -> str:
    """What the log shows of a REVERTED licence."""
    if ends is None:
        return "The end of the term is unknown, so the log cannot show use after it."
    if ends > snapshot:
        gaps = " The log has gaps." if breach is Breach.CANNOT_CONFIRM else ""
        return f"The log is not due a check until the term has ended.{gaps}"
    if breach is Breach.YES:
        log = f"This quarter's log shows use after the term, {counted((snapshot - ends).days, 'day')} since expiry"
    elif breach is Breach.NO:
        log = "This quarter's log is complete and shows no use after the term"
    else:
        log = "This quarter's log shows no use after the term, but it has gaps, so such use cannot be ruled out"
    if evidence.case is None:
        return f"{log}."
    case = "is open" if evidence.case is Case.OPEN else f"was closed on {evidence.settled_through}"
    found = f"The case {case}, on {_entries_in_words(evidence)}."
    return found if evidence.source is EvidenceSource.REPORTED else f"{log}. {found}"


def about_use_after_expiry(evidence: Evidence, ends: date | None) -> str:
    return f"The term on file ended on {ends}, yet there is later use: {_entries_in_words(evidence)}."


def source_of(settled: Settled, licence: Licence) -> str:
    if settled.given_by:
        source = f"set by {instrument_in_words(settled.given_by[-1])}"
    else:
        source = (
            f"from the tracker as abstracted on {licence.abstracted_on}"
            if licence.abstracted_on
            else "from the tracker"
        )
    return f"{length_in_words(settled.length)}, {source}" if settled.length else source


def _about_the_window(course: Course) -> str:
    terms, window = course.terms, course.window
    if course.rolling and window is None:
        return "The licence has no fixed term, so there is no window."
    if course.expiry.day == PERPETUITY:
        return f"The licence is perpetual ({source_of(course.expiry, course.licence)}), so it has no end and no window."
    if window is None or terms.closes is None:
        no_window = _NO_WINDOW.get(terms.renewal_type, "No window was settled before the licence was terminated")
        if course.expiry.day is None:
            return f"{no_window}."
        return f"{no_window}; the expiration date is {course.expiry.day}, {source_of(course.expiry, course.licence)}."
    closes = f"{window.closes} ({edge_in_words(terms.closes)})"
    edges = f"from {window.opens} ({edge_in_words(terms.opens)}) to {closes}" if terms.opens else f"up to {closes}"
    counts = "counted" if window is course.used_window else "counts"
    implied = " The clause states no time for it, so this deadline is implied." if terms.implied else ""
    return f"{_about_the_anchor(course, window)} {_NOTICES[terms.renewal_type]} {counts} {edges}.{implied}"


def _about_the_anchor(course: Course, window: Window) -> str:
    if window.measured_from is None:
        return "The clause prints its own dates."
    basis = course.window_basis
    date_named = f"{DATE_NAMES[ANCHOR_FIELDS[course.terms.anchor]]}, {basis.day}, {source_of(basis, course.licence)}"
    if window.measured_from == basis.day:
        return f"The clause measures from the {date_named}."
    return (
        f"The clause measures from the end of the renewed term, {window.measured_from}, counted from the {date_named}."
    )


def _about_renewals(course: Course, outlook: Outlook) -> str:
    months = course.terms.renewal_months
    length = f"for {counted(months, 'month')}" if months else "for a length that the clause does not settle"
    times = "once" if course.renewals == 1 else f"{course.renewals} times, each"
    how = f"by {instrument_in_words(course.renewed_by)}" if course.renewed_by else "automatically"
    if course.renewed_by and course.renewals > 1:
        how = f"most recently {how}"
    unknown = " Its next window cannot be computed." if outlook is Outlook.UNKNOWN else ""
    return f"The licence has renewed {times} {length}, {how}.{unknown}"


def _about_the_end(course: Course, stage: Stage, outlook: Outlook, snapshot: date) -> str:
    end = course.term_ends_on
    when = day_in_words(end)
    passed = end is not None and end < snapshot
    if course.licence.direction is Direction.IN:
        rights = f"we {'lost' if passed else 'lose'} the rights on {when}"
    else:
        rights = f"the rights {'returned' if passed else 'return'} on {when}"
    if course.terminated_by:
        return sentence(f"under {instrument_in_words(course.terminated_by)}, {rights}")
    if course.refused_by:
        return sentence(f"{instrument_in_words(course.refused_by)} stands, and {rights}")
    if outlook is Outlook.ROLLING:
        return "It runs on with no end until a notice or a termination sets one."
    if outlook is Outlook.LAPSED:
        return f"The option lapsed with no valid notice, and {rights}."
    if stage is Stage.WINDOW_CLOSING:
        return f"The window is about to close; the term {'ended' if passed else 'ends'} on {when}."
    if stage is Stage.WINDOW_OPEN:
        return f"The window is open; the term {'ended' if passed else 'ends'} on {when}."
    return f"The term {'ended' if passed else 'ends'} on {when}."


def _entries_in_words(evidence: Evidence) -> str:
    reported = sum(entry.reported_through is not None for entry in evidence.entries)
    logged = len(evidence.entries) - reported
    counts = [counted(n, noun) for n, noun in ((logged, "logged use"), (reported, "platform report")) if n]
    first, last = evidence.first_on, evidence.last_on
    return " and ".join(counts) + (f" dated {first}" if first == last else f" from {first} to {last}")
