"""The watch's words for dates, steps and instruments, shared by the rationale and every view."""

from datetime import date
from functools import lru_cache

from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Length, place
from rights_assets.rules.spelt import MONTH_NAMES
from rights_assets.rules.terms import Edge, Step

DATE_NAMES = {
    DateField.DELIVERY: "delivery date",
    DateField.COMMENCEMENT: "commencement date",
    DateField.MG_DEADLINE: "minimum guarantee deadline",
    DateField.EXPIRATION: "expiration date",
}
KIND_NAMES = {
    Kind.AMENDMENT: "amendment",
    Kind.CERTIFICATE: "certificate",
    Kind.RENEWAL_NOTICE: "renewal notice",
    Kind.NON_RENEWAL_NOTICE: "non-renewal notice",
    Kind.TERMINATION: "termination",
    Kind.CASE_CLOSED: "case closure",
    Kind.RETIRED: "retirement",
    Kind.MEMO: "memo",
    Kind.UNREAD: "document",
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def day_in_words(day: date | None) -> str:
    return "perpetuity" if day == PERPETUITY else str(day or "an unknown date")


def step_in_words(step: Step) -> str:
    return f"{counted(abs(step.amount), step.unit.replace('_', ' '))} {'before' if step.amount < 0 else 'after'}"


@lru_cache(maxsize=4096)  # a book has far fewer edges than licences
def edge_in_words(edge: Edge) -> str:
    steps = ", then ".join(map(step_in_words, edge.steps))
    if edge.fixed:
        return f"{steps} {edge.fixed}" if steps else "as printed"
    if day := edge.day_of_year:
        return f"{steps} the last {day.day} {MONTH_NAMES[day.month - 1].capitalize()} up to it".lstrip()
    return steps or "the day itself"


def length_in_words(length: Length) -> str:
    span = " and ".join(counted(step.amount, step.unit.replace("_", " ")) for step in length.steps)
    return f"{span + ' from' if span else 'on'} the {DATE_NAMES[length.counted_from]}"


def instrument_in_words(instrument: Instrument) -> str:
    known_by_its_file = instrument.instrument_id == instrument.file
    name = f"{KIND_NAMES[instrument.kind]} {'' if known_by_its_file else instrument.instrument_id}".rstrip()
    if instrument.kind is Kind.UNREAD:
        return f"the {name} at {place(instrument.file, instrument.sheet, instrument.row)}"
    return f"the {name} dated {instrument.dated}"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?")) else ".")
