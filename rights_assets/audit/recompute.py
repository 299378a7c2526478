"""Every answer in a pack, worked out again from the pack's own facts."""

from msgspec import convert
from msgspec.structs import asdict

from rights_assets.audit import pack as wire
from rights_assets.audit.canonical import canonical
from rights_assets.audit.envelope import Wire
from rights_assets.audit.refusal import Reason, Refused
from rights_assets.rules.answers import Facts, Memory
from rights_assets.rules.carry import CarriedState, advance
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Entry, Instrument, Licence, Policy
from rights_assets.rules.terms import Reading, Terms


def require_answers(pack: wire.Pack) -> None:
    quarter, policy = Quarter.parse(pack.run.quarter), convert(pack.run.policy, Policy, from_attributes=True)
    readings = [Reading(convert(clause.terms, Terms | None, from_attributes=True)) for clause in pack.clauses]
    for licence in pack.licences:
        opening = convert(licence.opening, Memory, from_attributes=True) if licence.opening else None
        try:
            state = advance(_facts(licence, readings[licence.clause]), opening, quarter.snapshot, policy)
            answer = convert(state.answer, wire.Answer, from_attributes=True)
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


def _facts(licence: wire.Licence, reading: Reading) -> Facts:
    key, register = licence.id, licence.register
    registered = Licence(
        key,
        abstracted_on=register.abstracted_on,
        delivery_date=register.delivery_date,
        commencement_date=register.commencement_date,
        mg_deadline=register.mg_deadline,
        expiration_date=register.expiration_date,
        sell_off_until=register.sell_off_until,
        feed_complete=register.feed_complete,
    )
    instruments = tuple(
        Instrument(key, each.kind, each.dated, each.recorded_on, each.id, each.field, each.new_date, each.supersedes)
        for each in licence.instruments
    )
    entries = tuple(
        Entry(key, each.date, listed_in=each.listed_in or "", reported_through=each.reported_through)
        for each in licence.entries
    )
    faults = ("A row of the book is faulty.",) if licence.faulty else ()
    return Facts(registered, reading, instruments, entries, faults, licence.in_book)
