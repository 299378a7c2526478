"""R-27: a renewal that the desk has typed into the end date, as well as filing its notice, counts once."""

from collections.abc import Iterable, Iterator
from datetime import date

from msgspec.structs import replace

from rights_assets.rules.answers import Facts
from rights_assets.rules.dates import add_months
from rights_assets.rules.records import PERPETUITY, Kind, Policy
from rights_assets.rules.renewal import Course
from rights_assets.rules.standing import course_of
from rights_assets.rules.terms import Anchor, RenewalType


def end_before_renewal(facts: Facts, earlier_ends: Iterable[date], day: date, policy: Policy) -> date | None:
    """The end which the renewals on file lead from, where the tracker's own is one that they lead to."""
    typed, terms = facts.licence.expiration_date, facts.reading.terms
    if typed is None or typed == PERPETUITY or terms is None or not terms.renewal_months:
        return None
    # A quarter is also run after later notices have been filed, and typed in.
    day = max([day, *(max(each.dated, each.recorded_on) for each in facts.instruments)])
    for end in (*earlier_ends, *_ends_that_fit_the_notices(facts, typed, day, policy)):
        course = course_of(replace(facts, end_before_renewal=end), day, policy) if end < typed else None
        if course and not course.expiry.given_by and typed in renewed_ends(course):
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


def renewed_ends(course: Course) -> list[date]:
    end, months = course.expiry.day, course.terms.renewal_months
    counts = range(1, course.renewals_since_expiry + 1)
    return [add_months(end, count * months) for count in counts] if end and months else []
