"""A grant's facts with something tried out, as the next update would take them."""

from datetime import date

from msgspec.structs import replace

from rights_assets.rules.answers import Facts
from rights_assets.rules.records import Policy
from rights_assets.rules.typed_renewals import end_before_renewal


def as_a_run_would(facts: Facts, last_quarters_end: date | None, today: date, policy: Policy) -> Facts:
    """R-27: the desk may have typed the renewed end into the tracker before the notice or the clause was entered."""
    earlier_ends = filter(None, (facts.end_before_renewal, last_quarters_end))
    afresh = replace(facts, end_before_renewal=None)
    return replace(facts, end_before_renewal=end_before_renewal(afresh, earlier_ends, today, policy))
