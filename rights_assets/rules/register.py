"""R-3: which instruments a run knows, and what they make of the register's dates."""

from collections.abc import Iterable, Sequence
from datetime import date

from rights_assets.rules.records import DateField, Instrument, Kind, Licence
from rights_assets.rules.terms import Anchor, Record

ANCHOR_FIELDS = {
    Anchor.EXPIRATION: DateField.EXPIRATION,
    Anchor.COMMENCEMENT: DateField.COMMENCEMENT,
    Anchor.DELIVERY: DateField.DELIVERY,
    Anchor.MG_DEADLINE: DateField.MG_DEADLINE,
}
_ORDER_IN_A_DAY = {Kind.AMENDMENT: 0, Kind.TERMINATION: 1}


class Settled(Record, frozen=True):
    """A date and the instruments that give it (none: the register). With instruments and no date, they conflict."""

    day: date | None
    given_by: tuple[Instrument, ...] = ()


def known_instruments(instruments: Iterable[Instrument], snapshot: date) -> list[Instrument]:
    """Those that count at this run, in the order that they take effect. A memo never counts."""
    known = (
        each
        for each in instruments
        if each.kind is not Kind.MEMO
        and each.recorded_on <= snapshot
        and (each.dated <= snapshot or each.kind is Kind.CERTIFICATE)
    )
    return sorted(known, key=_order_of_effect)


def _order_of_effect(each: Instrument) -> tuple[date, int, date, date, str, str]:
    # The later keys only break ties, so that the order of the book's rows never matters.
    rank = _ORDER_IN_A_DAY.get(each.kind, 2)
    return each.dated, rank, each.recorded_on, each.new_date or date.min, each.kind, each.instrument_id


def after_abstraction(instrument: Instrument, licence: Licence) -> bool:
    return licence.abstracted_on is None or instrument.recorded_on > licence.abstracted_on


def not_superseded(instruments: Sequence[Instrument]) -> list[Instrument]:
    superseded = {name for each in instruments for name in each.supersedes if name}
    return [each for each in instruments if each.instrument_id not in superseded]


def settle(field: DateField, licence: Licence, known: Sequence[Instrument], day: date) -> Settled:
    """The date as it stood on `day`. An amendment counts from its own date, and a certificate for all time."""
    if not known:
        return Settled(getattr(licence, field))
    in_force = [each for each in known if each.kind is Kind.CERTIFICATE or each.dated <= day]
    standing = [
        each
        for each in not_superseded(in_force)
        if each.kind in (Kind.AMENDMENT, Kind.CERTIFICATE) and each.field is field and after_abstraction(each, licence)
    ]
    if not standing:
        return Settled(getattr(licence, field))
    last_amended = max((each.dated for each in standing if each.kind is Kind.AMENDMENT), default=date.min)
    given_by = tuple(each for each in standing if each.dated >= last_amended)
    days = {each.new_date for each in given_by}
    return Settled(days.pop() if len(days) == 1 else None, given_by)
