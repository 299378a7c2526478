"""R-29: the tracker's dates against those that the agreement itself prints."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from rights_assets.rules.answers import Facts
from rights_assets.rules.dates import add_months
from rights_assets.rules.records import PERPETUITY, ContractDates, DateField, Instrument, Kind, Policy
from rights_assets.rules.register import Register
from rights_assets.rules.standing import course_of
from rights_assets.rules.terms import Record, Terms
from rights_assets.rules.wording import DATE_NAMES, day_in_words


class Difference(Record, frozen=True):
    words: str
    deadline: date | None  # the close, else the end of term, that the agreement's dates would give


def difference_from_contract(facts: Facts, known: Sequence[Instrument], day: date, policy: Policy) -> Difference | None:
    printed = facts.contract_dates
    if printed is None or any(each.kind is Kind.TERMINATION for each in known):
        return None
    if not (fields := differing_dates(facts, printed, known, day)):
        return None
    register = Register(facts.licence, known)
    both = "; ".join(
        f"the {DATE_NAMES[field]} as {getattr(printed, field)}, and the tracker as "
        f"{day_in_words(register.settle(field, day).day)}"
        for field in fields
    )
    page = f", page {printed.page}" if printed.page else f", clause {printed.section}" if printed.section else ""
    words = f"The agreement gives {both}: “{' '.join(printed.quote.split())}” ({printed.contract_file}{page})."
    as_printed = replace(facts.licence, **{field.value: getattr(printed, field) for field in fields})
    course = course_of(replace(facts, licence=as_printed, end_before_renewal=None), day, policy)
    window = course.live_window if course else None
    end = printed.expiration_date if DateField.EXPIRATION in fields else None
    return Difference(words, window.closes if window else end)


def differing_dates(facts: Facts, printed: ContractDates, known: Sequence[Instrument], day: date) -> list[DateField]:
    """A day's difference is only another way to count a term. A blank start is no difference, but a blank end is."""
    register, fields = Register(facts.licence, known), []
    explained = {each.field for each in known}
    for field in (DateField.COMMENCEMENT, DateField.EXPIRATION):
        stated, typed = getattr(printed, field), register.settle(field, day).day
        if stated is None or field in explained or (typed is None and field is DateField.COMMENCEMENT):
            continue
        if typed is None or not _same_or_renewed(stated, typed, facts.reading.terms):
            fields.append(field)
    return fields


def _same_or_renewed(stated: date, typed: date, terms: Terms | None) -> bool:
    if abs((typed - stated).days) <= 1:
        return True
    if terms is None or terms.closes is None or typed < stated or typed == PERPETUITY:
        return False
    months = terms.renewal_months or 12  # a renewal of unknown length is taken to be in whole years
    renewals = round((typed - stated).days / 30.44 / months)
    allowed = terms.renewals is None or not terms.renewal_months or renewals <= terms.renewals
    return allowed and abs((typed - add_months(stated, renewals * months)).days) <= 1
