"""R-24 to R-26: the day to act by, who must act, and the periods of a first negotiation."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from rights_assets.rules.answers import Whose
from rights_assets.rules.dates import add_months
from rights_assets.rules.records import PERPETUITY, Direction, Licence, Policy
from rights_assets.rules.register import ANCHOR_FIELDS, Register
from rights_assets.rules.renewal import Course
from rights_assets.rules.terms import Anchor, Deadline, Party, Reading, Record, RenewalType, Terms
from rights_assets.rules.window import edge_date

_WHOSE = {Party.EITHER: Whose.EITHER, Party.US: Whose.OURS, Party.THEM: Whose.THEIRS}


class NegotiationDates(Record, frozen=True):
    opens: date | None = None
    closes: date | None = None
    binds_until: date | None = None


NO_NEGOTIATION = NegotiationDates()


def act_by(course: Course, reading: Reading, negotiation: NegotiationDates, day: date, policy: Policy) -> date | None:
    """R-24, for a clause that is read: the window's close, or the earlier close of another reading."""
    window, others = course.window, reading.possible_deadlines
    closes = window.closes if window else negotiation.closes
    if not others:
        return closes
    end = window.measured_from if window and course.terms.anchor is Anchor.EXPIRATION else course.term_ends_on
    if course.renewals and window is not course.used_window:  # only the end of the term moves on with a renewal
        others = tuple(each for each in others if each.anchor is Anchor.EXPIRATION and not each.edge.fixed)
    return earliest(closes, *_days_of(others, course.register, end, day, policy))


def cautious_act_by(reading: Reading, register: Register, end: date | None, day: date, policy: Policy) -> date | None:
    """R-24, for a licence in doubt: the earliest day that its words point to, else `lead_days` before its end."""
    deadlines, terms = list(reading.possible_deadlines), reading.terms
    if terms and terms.closes:
        deadlines.append(Deadline(terms.anchor, terms.closes))
    if found := earliest(*_days_of(deadlines, register, end, day, policy)):
        return found
    return date.fromordinal(max(end.toordinal() - policy.lead_days, 1)) if end and end != PERPETUITY else None


def earliest(*days: date | None) -> date | None:
    return min(filter(None, days), default=None)


def _days_of(
    deadlines: Iterable[Deadline], register: Register, end: date | None, day: date, policy: Policy
) -> list[date | None]:
    days = []
    for deadline in deadlines:
        field = ANCHOR_FIELDS.get(deadline.anchor)
        start = end if deadline.anchor is Anchor.EXPIRATION else register.settle(field, day).day if field else None
        with suppress(OverflowError):
            days.append(edge_date(deadline.edge, None if start == PERPETUITY else start, policy.holidays))
    return days


def negotiation_dates(course: Course) -> NegotiationDates:
    """R-26: counted from the end of the present term. A terminated licence has none."""
    negotiation, end = course.terms.negotiation, course.term_ends_on
    if negotiation is None or end is None or end == PERPETUITY or course.terminated_by:
        return NO_NEGOTIATION
    opens, closes = (
        edge_date(edge, end, course.holidays) if edge else None for edge in (negotiation.opens, negotiation.closes)
    )
    months = negotiation.months_after_term
    return NegotiationDates(opens, closes, add_months(end, months) if months else None)


def whose(terms: Terms, licence: Licence) -> Whose | None:
    """R-25. An option or a first negotiation that names no party is the licensee's."""
    if terms.closes is None and terms.negotiation is None:
        return None
    party = terms.party
    if party is None and terms.renewal_type not in (RenewalType.AUTO_RENEWAL, RenewalType.ROLLING):
        party = Party.LICENSEE
    if party in (Party.LICENSEE, Party.LICENSOR):
        we_are_the_licensee = licence.direction is Direction.IN
        return Whose.OURS if (party is Party.LICENSEE) == we_are_the_licensee else Whose.THEIRS
    if party is Party.NAMED and _is_called(licence.licensee, terms.party_name):
        return Whose.THEIRS
    return _WHOSE.get(party, Whose.UNKNOWN) if party else Whose.UNKNOWN


def _is_called(counterparty: str, name: str) -> bool:
    """A contract shortens a name from its end: "Kestrel" for "Kestrel Streaming Ltd"."""
    full, short = (re.findall(r"\w+", each.casefold()) for each in (counterparty, name))
    return bool(full and short) and all(one == other for one, other in zip(full, short, strict=False))
