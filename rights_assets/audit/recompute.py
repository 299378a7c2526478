"""Every answer in a pack, worked out again from the pack's own facts."""

from typing import TypeVar

from msgspec import convert, to_builtins
from msgspec.structs import asdict, replace

from rights_assets.audit import format_1 as wire
from rights_assets.audit import format_2
from rights_assets.audit.canonical import canonical
from rights_assets.audit.envelope import Wire
from rights_assets.audit.refusal import Reason, Refused
from rights_assets.rules.answers import Answer, Facts, Memory
from rights_assets.rules.carry import CarriedState, advance
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Entry, Instrument, Licence, Policy
from rights_assets.rules.terms import Reading

Signed = TypeVar("Signed", bound=wire.Answer)


def as_signed(answer: Answer, shape: type[Signed]) -> Signed:
    alerts = tuple(each for each in answer.alerts if each in format_2.Alert.__members__)
    return convert(replace(answer, alerts=alerts), shape, from_attributes=True)


def require_answers(pack: wire.Pack) -> None:
    quarter, policy = Quarter.parse(pack.run.quarter), convert(pack.run.policy, Policy, from_attributes=True)
    readings = list(map(_reading, pack.clauses))
    for licence in pack.licences:
        opening = convert(licence.opening, Memory, from_attributes=True) if licence.opening else None
        try:
            state = advance(_facts(licence, readings[licence.clause]), opening, quarter.snapshot, policy)
            answer = as_signed(state.answer, type(licence.answer))
            closing = convert(state.memory, wire.State, from_attributes=True)
        except (OverflowError, ValueError) as error:
            detail = f"no answer follows from these facts ({error})"
            raise Refused(Reason.ANSWER_DIFFERS, f"licences[{licence.id}]", detail) from None
        _compare(licence, state, answer, closing)


def _compare(licence: wire.Licence, state: CarriedState, answer: wire.Answer, closing: wire.State) -> None:
    if licence.answer != answer:
        raise _difference(Reason.ANSWER_DIFFERS, f"licences[{licence.id}].answer", licence.answer, answer)
    if licence.retired != state.retired:
        detail = _both(licence.retired, state.retired)
        raise Refused(Reason.ANSWER_DIFFERS, f"licences[{licence.id}].retired", detail)
    if licence.closing != closing:
        raise _difference(Reason.CLOSING_DIFFERS, f"licences[{licence.id}].closing", licence.closing, closing)


def _difference(reason: Reason, place: str, stated: Wire, computed: Wire) -> Refused:
    name = min(name for name, value in asdict(stated).items() if value != getattr(computed, name))
    return Refused(reason, f"{place}.{name}", _both(getattr(stated, name), getattr(computed, name)))


def _both(stated: object, computed: object) -> str:
    return f"the pack says {canonical(stated).decode()}, and the rules give {canonical(computed).decode()}"


def _reading(clause: wire.Clause) -> Reading:
    """Under version 1 of the rules it made no difference who had read a clause."""
    reading = convert(clause, Reading, from_attributes=True)
    return reading if isinstance(clause, format_2.Clause) else Reading(reading.terms)


def _facts(licence: wire.Licence, reading: Reading) -> Facts:
    """What a format lacks takes its default, and with the defaults later rules answer as the earlier did."""
    key = licence.id
    instruments = tuple(
        Instrument(key, each.kind, each.dated, each.recorded_on, each.id, each.field, each.new_date, each.supersedes)
        for each in licence.instruments
    )
    return Facts(
        licence=convert({"licence_id": key, **to_builtins(licence.register)}, Licence),
        reading=reading,
        instruments=instruments,
        entries=tuple(_entry(key, each) for each in licence.entries),
        faults=("A row of the book is faulty.",) if licence.faulty else (),
        in_book=licence.in_book,
        end_before_renewal=getattr(licence, "end_before_renewal", None),
    )


def _entry(key: str, signed: wire.Entry) -> Entry:
    entry = Entry(key, signed.date, listed_in=signed.listed_in or "", reported_through=signed.reported_through)
    if not isinstance(signed, format_2.Entry):
        return entry
    return replace(
        entry,
        description="delivery" if signed.delivery else "",
        season=signed.season,
        episode=signed.episode,
        outside_sell_off=signed.outside_sell_off,
    )
