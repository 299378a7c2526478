"""R-5: one flag a term, and only a renewal starts a new term."""

from rights_assets.rules.answers import Memory
from rights_assets.rules.dates import add_months
from rights_assets.rules.renewal import Course
from rights_assets.rules.terms import RenewalType


def absorbed_renewals(course: Course, last: Memory | None) -> int:
    """How many renewals the desk has written into the register since the watch began.

    A desk that updates the expiration date after a renewal hides that renewal from the replay. Uncounted, the new
    term would pass for the old one, which has had its flag.
    """
    if last is None:
        return 0
    before, now, months = last.registered_expiry, course.licence.expiration_date, course.terms.renewal_months
    if not (before and now and before < now):
        return last.absorbed
    replayed = last.term - last.absorbed
    if course.terms.renewal_type is RenewalType.AUTO_RENEWAL and months:
        whole = ((now.year - before.year) * 12 + now.month - before.month) // months
        if add_months(before, whole * months) == now:
            return last.absorbed + whole
    return last.absorbed + max(replayed - course.renewals, 0)
