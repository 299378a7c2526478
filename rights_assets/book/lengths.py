"""Times written in place of dates: "5 years from delivery", "36 months", "On delivery", a sell-off of "6 months"."""

import re
from collections.abc import Mapping
from decimal import Decimal

from rights_assets.book.dates import NO_END, UNKNOWN
from rights_assets.book.layout import core_key
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.records import DateField, Length
from rights_assets.rules.spelt import UNDER_100, number_in
from rights_assets.rules.terms import Record, Step, Unit

LONGEST_CELL = 200
LONGEST_STEP = {Unit.YEAR: 200, Unit.MONTH: 2_400, Unit.WEEK: 10_000, Unit.DAY: 70_000, Unit.BUSINESS_DAY: 2_000}

UNITS = {
    Unit.YEAR: r"years?|yrs?|y",
    Unit.MONTH: r"months?|mo?n?ths?|mos?|m",
    Unit.WEEK: r"weeks?|wks?|w",
    Unit.BUSINESS_DAY: r"(?:business|working) days?",
    Unit.DAY: r"days?|d",
}
MATERIALS = r"(?:the )?(?:materials?|masters?)"
EVENTS = {
    DateField.DELIVERY: rf"(?:full |complete |technical |materials? )?(?:delivery|deliv\.?|del\.?)(?: of {MATERIALS})?"
    rf"|nod|notice of delivery|delivered|receipt of {MATERIALS}",
    DateField.COMMENCEMENT: r"(?:licen[cs]e |term |lp |window )?(?:period )?(?:start|commencement)"
    r"(?: of (?:the )?(?:licen[cs]e(?: period)?|term|lp))?|lp?sd",
    DateField.MG_DEADLINE: r"mg (?:deadline|due)",
}
# Other days that a date may be counted from, by the column that has them. No column has those of the last kind.
OTHER_EVENTS = {
    "signed_on": r"(?:full |contract )?(?:sig|signature|signing|execution)",
    "accepted_on": r"(?:full |tech(?:nical)? |delivery (?:and|&) )?acceptance(?: of materials?)?|d&a",
    "": r"(?:first )?avail(?:ability)?|effective|launch|premiere|payment"
    r"|delivery of (?:the )?(?:last|final|first|each) episode"
    r"|(?:(?:first|1st|initial|local|theatrical) )*(?:tx|broadcast|transmission|telecast|release|exhibition|airing)",
}

AMOUNT = rf"\d{{1,5}}(?:[.,]\d\d?)?|{UNDER_100}"
UNIT = "|".join(UNITS.values())
STEP = re.compile(rf"({AMOUNT})[ -]?(?:calendar )?({UNIT})(?![a-z])\.?")
TIME = rf"(?:(?:{AMOUNT})[ -]?(?:calendar )?(?:{UNIT})(?![a-z])\.?(?:,? (?:and |& )?(?=\d))?)+"
EVENT = r"(?:the )?(?:date of )?(?P<event>[a-z1.& ]+?)(?: date)?"
FORMS = [
    re.compile(form)
    for form in (
        rf"(?:initial (?:term:? )?(?:of )?)?(?P<time>{TIME})(?: term| initial term| fixed)?(?P<event>)",
        rf"(?P<time>{TIME}) (?:from|fr\.?|after|following|post|on|upon|(?:starting|commencing) (?:on|from))[ -]{EVENT}",
        rf"{EVENT} ?(?:\+|plus) ?(?P<time>{TIME})",
        rf"(?:on |upon |from |at |when )?{EVENT}(?P<time>)",
    )
]
SPELT_AND_IN_FIGURES = re.compile(r"[a-z-]+ \((\d+)\)")
BRACKETED_ORIGIN = re.compile(r"\(((?:from|after) [^()]+)\)")
HALF = re.compile(r"(?<=\d)(?: ?½| 1/2)")
COPYRIGHT = re.compile(r"(?:full )?(?:life|term|duration|period) of copyright|perpetual licen[cs]e")
OR_LAST_RUN = re.compile(
    r",? (?:or|/) (?:on |until |after )?(?:the )?"
    r"(?:(?:last|final) (?:run|play|tx|transmission|broadcast|telecast)"
    r"|(?:completion|exhaustion) of (?:the |all )?runs)"
    r",?(?: \(?(?:whichever (?:is |comes |occurs )?(?:the )?|if )(?:earlier|sooner|first)\)?)?"
)
EARLIER_OF = re.compile(r"^(?:the )?(?:earlier|sooner) of (.+?) (?:and|or) ")
SELL_OFF = re.compile(
    rf"(?:yes[ ,:-]+|(?:term |expiry )?\+ ?)?\(?(?P<time>{TIME})\)?"
    r"(?:[ ,-]+\(?(?:non[- ]?excl\w*\.?|excl\w*\.?|sell[- ]?off|period"
    r"|(?:post|after|from)[ -](?:the )?(?:end of (?:the )?)?(?:term|expiry|expiration|end)"
    r"|(?:for )?(?:dvds?|blu-ray|discs?|physical)(?: stock)?(?: only)?|to sell off stock)\)?)*"
)


class TermCell(Record, frozen=True):
    """What a cell says of one date. With no `length`, `perpetual` or `event`, the date is unknown."""

    length: Length | None = None
    perpetual: bool = False
    ends_with_last_run: bool = False
    event: str = ""  # what the date is counted from, where that is not one of the four dates
    event_column: str = ""
    steps_from_event: tuple[Step, ...] = ()


def parse_length(text: str, gives: DateField, headers: Mapping[str, DateField], usual_unit: str = "") -> TermCell:
    """The time that gives a date. Raises ValueError with the cause.

    It may count from one of the `headers`, each given by its `core_key`. A bare number counts in `usual_unit`.
    """
    words = _plain(text)
    if UNKNOWN.fullmatch(words):
        return TermCell()
    ending = gives is DateField.EXPIRATION
    words, last_runs = OR_LAST_RUN.subn("", EARLIER_OF.sub(r"\1 or ", words)) if ending else (words, 0)
    if ending and (NO_END.fullmatch(words) or COPYRIGHT.fullmatch(words)):
        return TermCell(perpetual=True, ends_with_last_run=bool(last_runs))
    if usual_unit and re.fullmatch(AMOUNT, words):
        words += f" {usual_unit}"
    for found in filter(None, (form.fullmatch(words) for form in FORMS)):
        event = found["event"] or ("start" if ending else "")
        origin = next((field for field, words in EVENTS.items() if re.fullmatch(words, event)), None)
        if origin is None and event and headers.get(core_key(event)) is not gives:
            origin = headers.get(core_key(event))
        column = next((column for column, words in OTHER_EVENTS.items() if re.fullmatch(words, event)), None)
        if origin is None and column is not None:
            return TermCell(None, False, bool(last_runs), event, column, _steps(found["time"]))
        # The four dates stand in order, and each counts only from an earlier one, so no two count from each other.
        if origin and list(DateField).index(origin) < list(DateField).index(gives) and (found["time"] or not ending):
            return TermCell(Length(gives, origin, _steps(found["time"])), ends_with_last_run=bool(last_runs))
    raise ValueError(f'{shown(text)} is not a length; write it like "5 years" or "36 months from delivery"')


def parse_sell_off(text: str, usual_unit: str = "") -> Step | None:
    """How long after the term a sell-off lasts, or None where the cell is not a length."""
    words = _plain(text)
    if usual_unit and re.fullmatch(r"\d{1,3}", words):
        words += f" {usual_unit}"
    steps = _steps(found["time"]) if (found := SELL_OFF.fullmatch(words)) else ()
    return steps[0] if len(steps) == 1 else None


def unit_in(header: str) -> str:
    """The unit that a header such as "Term (yrs)" gives to bare numbers."""
    found = re.search(r"(?<![a-z])(years|yrs|months|mths|mos|weeks|days)(?![a-z])", header.lower())
    return found[1] if found else ""


def _plain(text: str) -> str:
    words = SPELT_AND_IN_FIGURES.sub(r"\1", squeeze(text).lower()[:LONGEST_CELL])
    return HALF.sub(".5", BRACKETED_ORIGIN.sub(r"\1", words)).rstrip(".")


def _steps(time: str) -> tuple[Step, ...]:
    steps = []
    for figure, name in STEP.findall(time):
        unit = next(unit for unit, names in UNITS.items() if re.fullmatch(names, name))
        amount = Decimal(figure.replace(",", ".") if figure[0].isdigit() else number_in(figure))
        if amount % 1 and unit is Unit.YEAR:
            amount, unit = amount * 12, Unit.MONTH
        if amount % 1 or not 0 < amount <= LONGEST_STEP[unit]:
            raise ValueError(f"{shown(time)} is not a length that can be counted; write it in whole months")
        steps.append(Step(int(amount), unit))
    if [step.unit for step in steps] == [Unit.YEAR, Unit.MONTH]:
        return (Step(steps[0].amount * 12 + steps[1].amount, Unit.MONTH),)
    return tuple(steps)
