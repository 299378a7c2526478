"""From what a reader made of an instrument's prose, and its row's own dates, to instruments for the rules."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from rights_assets.book.records import ProseInstrument
from rights_assets.reading.records import Effect, InstrumentReading
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Instrument, Kind

_NOTICES = (Kind.RENEWAL_NOTICE, Kind.NON_RENEWAL_NOTICE)
_CONFIRMED_WITHIN_DAYS = 180


def instruments_from(prose: ProseInstrument, reading: InstrumentReading, quarter: Quarter) -> list[Instrument]:
    dated = prose.dated or reading.dated
    reason = reading.reason or _doubt_about_the_date(prose, reading)
    recorded_on = _recorded_on(prose, reading, quarter)
    if reason or dated is None:
        dated = min(dated or recorded_on, recorded_on)  # doubt counts from the day that it was filed
    return [
        Instrument(
            licence_id=prose.licence_id,
            kind=effect.kind,
            dated=dated,
            recorded_on=recorded_on,
            instrument_id=prose.instrument_id or reading.instrument_id,
            field=effect.field,
            new_date=effect.new_date,
            supersedes=tuple(dict.fromkeys((*prose.supersedes, *reading.supersedes))),
            text=prose.text,
            reason=reason,
            listed_in=prose.listed_in,
            file=prose.file,
            sheet=prose.sheet,
            row=prose.row,
            confirms_renewal=reading.confirms_renewal,
        )
        for effect in ([Effect(Kind.UNREAD)] if reason else reading.effects)
    ]


def with_memos_explained(instruments: Sequence[Instrument]) -> tuple[Instrument, ...]:
    """A memo that confirms a renewal is only a memo, once a renewal notice of the months before it is on file."""
    served = [each.dated for each in instruments if each.kind is Kind.RENEWAL_NOTICE]
    return tuple(
        replace(each, kind=Kind.MEMO, reason="")
        if each.confirms_renewal and any(0 <= (each.dated - day).days <= _CONFIRMED_WITHIN_DAYS for day in served)
        else each
        for each in instruments
    )


def _doubt_about_the_date(prose: ProseInstrument, reading: InstrumentReading) -> str:
    kinds = {effect.kind for effect in reading.effects}
    if kinds <= {Kind.MEMO}:
        return ""
    if not (prose.dated or reading.dated):
        return "it does not say when it was made or served"
    if prose.dated and reading.dated and prose.dated != reading.dated and kinds.intersection(_NOTICES):
        return f"its words say that it was served on {reading.dated}, and its row says {prose.dated}"
    return ""


def _recorded_on(prose: ProseInstrument, reading: InstrumentReading, quarter: Quarter) -> date:
    day = prose.recorded_on or reading.recorded_on or prose.dated or reading.dated or quarter.first_day
    # An extract lists what was recorded in its own quarter, whatever date the instrument bears.
    return min(max(day, quarter.first_day), quarter.snapshot) if prose.listed_in else day
