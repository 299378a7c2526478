"""R-3: which instruments a run knows, and what they make of the register's dates."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from operator import attrgetter

from rights_assets.rules.dates import last_day_of_term, take_steps
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Length, Licence
from rights_assets.rules.terms import Anchor, Record

ANCHOR_FIELDS = {
    Anchor.EXPIRATION: DateField.EXPIRATION,
    Anchor.COMMENCEMENT: DateField.COMMENCEMENT,
    Anchor.DELIVERY: DateField.DELIVERY,
    Anchor.MG_DEADLINE: DateField.MG_DEADLINE,
}
_ORDER_IN_A_DAY = {Kind.AMENDMENT: 0, Kind.TERMINATION: 1}


class Settled(Record, frozen=True):
    """A date and the instruments that give it (none: the register). With instruments and no date, they conflict.

    With a `length`, the instruments are those that give the date which it is counted from.
    """

    day: date | None
    given_by: tuple[Instrument, ...] = ()
    length: Length | None = None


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


class Register:
    """A licence's four dates on any day. An amendment counts from its own date, and a certificate for all time."""

    __slots__ = ("_amendments", "_certificates", "_superseded_on", "licence")

    def __init__(self, licence: Licence, known: Sequence[Instrument]) -> None:
        self.licence = licence
        self._amendments: dict[DateField | None, list[Instrument]] = {}
        self._certificates: dict[DateField | None, list[Instrument]] = {}
        self._superseded_on: dict[str, date] = {}
        for each in known:
            counts_from = date.min if each.kind is Kind.CERTIFICATE else each.dated
            for name in filter(None, each.supersedes):
                self._superseded_on[name] = min(counts_from, self._superseded_on.get(name, date.max))
            if each.kind in (Kind.AMENDMENT, Kind.CERTIFICATE) and after_abstraction(each, licence):
                of_its_kind = self._amendments if each.kind is Kind.AMENDMENT else self._certificates
                of_its_kind.setdefault(each.field, []).append(each)

    def settle(self, field: DateField, day: date, counting: tuple[DateField, ...] = ()) -> Settled:
        """`counting` holds the dates that wait for this one, so that lengths which go in a circle give none."""
        if (field in self._amendments or field in self._certificates) and (sources := self._sources(field, day)):
            days = {each.new_date for each in sources}
            return Settled(days.pop() if len(days) == 1 else None, sources)
        typed = getattr(self.licence, field)
        if typed is None and field not in counting:
            for length in self.licence.lengths:
                if length.gives is field:
                    start = self.settle(length.counted_from, day, (*counting, field))
                    return Settled(_counted(length, start.day), start.given_by, length)
        return Settled(typed)

    def _sources(self, field: DateField, day: date) -> tuple[Instrument, ...]:
        amendments = self._amendments.get(field, [])
        latest: list[Instrument] = []
        for at in reversed(range(bisect_right(amendments, day, key=attrgetter("dated")))):
            if latest and amendments[at].dated < latest[0].dated:
                break
            if self._stands(amendments[at], day):
                latest.append(amendments[at])
        since = latest[0].dated if latest else date.min
        later = [each for each in self._certificates.get(field, ()) if each.dated >= since and self._stands(each, day)]
        return (*reversed(latest), *later)

    def _stands(self, instrument: Instrument, day: date) -> bool:
        superseded_on = self._superseded_on.get(instrument.instrument_id)
        return superseded_on is None or day < superseded_on


def settle(field: DateField, licence: Licence, known: Sequence[Instrument], day: date) -> Settled:
    return Register(licence, known).settle(field, day)


def _counted(length: Length, start: date | None) -> date | None:
    """R-19."""
    if start is None or start == PERPETUITY:
        return None
    try:
        if length.gives is DateField.EXPIRATION:
            return last_day_of_term(start, length.steps)
        return take_steps(start, length.steps)
    except OverflowError:
        return None
