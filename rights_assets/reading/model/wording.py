"""A passage made ready for the checks: in lower case, with its figures and defined dates marked in place."""

import re
from bisect import bisect_right
from datetime import date

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.definitions import Definition, find_definitions
from rights_assets.reading.grammar.figures import find_dates, find_durations, find_numbers
from rights_assets.reading.model.outgoing import without_contacts
from rights_assets.rules.terms import Step, Unit

_STOP = re.compile(
    r"(?<!\bmin)(?<!\bmax)(?<!\bno)(?<!\bincl)(?<!\blic)(?<!\bopt)(?<!\.m)(?!(?<=~)\. of)[.!?][\"')]?(?=\s|$)"
)
_ANNIVERSARY = re.compile(r"[\s)-]*anniv(?:ersary|\b)")
_UNIT_FURTHER_ON = re.compile(
    r"[\s)]*(?:\+|more|additional|further|added|extra|natural|last)\s+(day|week|month|year)s?\b"
)
_SHARES_A_UNIT = re.compile(r"[\s),]*(?:day,?\s+)?(?:and|to|till|nor|but|-\s|-(?=#)|>)[a-z\s+]{0,25}(?=#)")
_ORDINAL_DAY = re.compile(r"[\s)]*day\b")
_A_DATE = re.compile(r"\b(?:date|day|deadline|start|end|anniv\w*|expiry|delivery|point|cut-off)\b", re.I)
_NO_DATE = re.compile(r"(?:term|period|window|notice|year|(?:business|working) days?)$|^to$", re.I)


def _defines_a_date(definition: Definition, cleaned: str) -> bool:
    opening = "" if definition.is_label else cleaned[definition.body_start : definition.body_start + 30]
    return bool(_A_DATE.search(f"{definition.name} {opening}")) and not _NO_DATE.search(definition.name)


class Wording:
    """`text` is marked and `original` is not; both keep the passage's offsets.

    `values` and `uses` hold what each mark stands for, by where it starts.
    """

    def __init__(self, passage: str) -> None:
        cleaned = clean(without_contacts(passage))
        self.original = self.text = re.sub(r"[#~@^]", " ", cleaned.lower())
        self.values: dict[int, Step | date | None] = {}
        self.uses: dict[int, Definition] = {}
        self.numbers = [number for number in find_numbers(cleaned) if isinstance(number.value, int)]
        definitions = [each for each in find_definitions(cleaned) if _defines_a_date(each, cleaned)]
        self._mark_figures(cleaned)
        self._mark_names(definitions)
        self._stops = [0, *(stop.end() for stop in _STOP.finditer(self.text)), len(self.text) + 1]

    def sentence(self, at: int) -> tuple[int, int]:
        index = bisect_right(self._stops, at)
        return self._stops[index - 1], self._stops[index]

    def sentences(self, start: int = 0, end: int | None = None) -> list[str]:
        """Each whole sentence that `text[start:end]` touches, so that a quote cannot trim a "not" away."""
        spans = zip(self._stops, self._stops[1:], strict=False)
        return [self.original[first:last] for first, last in spans if start < last and first < (end or len(self.text))]

    def lead(self, at: int) -> str:
        """The words of its sentence that lead up to a place."""
        return self.text[max(self.sentence(at)[0], at - 120) : at]

    def _mark_figures(self, cleaned: str) -> None:
        for figure in (*find_dates(cleaned), *find_durations(cleaned)):
            yearly = _ANNIVERSARY.match(self.text, figure.end)
            sign = "~" if yearly else "@" if figure.kind == "DATE" else "#"
            self._mark(sign, figure.start, yearly.end() if yearly else figure.end, figure.value)
        for number in self.numbers:
            if found := _ANNIVERSARY.match(self.text, number.end):
                self._mark("~", number.start, found.end(), Step(number.value, Unit.YEAR))
            elif found := _UNIT_FURTHER_ON.match(self.text, number.end):
                self._mark("#", number.start, found.end(), Step(number.value, Unit(found[1])))
            elif (found := _SHARES_A_UNIT.match(self.text, number.end)) and isinstance(
                other := self.values.get(found.end()), Step
            ):
                self._mark("#", number.start, number.end, Step(number.value, other.unit))
            elif number.kind == "ORDINAL" and number.value > 1 and (found := _ORDINAL_DAY.match(self.text, number.end)):
                self._mark("#", number.start, found.end(), Step(number.value, Unit.DAY))

    def _mark_names(self, definitions: list[Definition]) -> None:
        for definition in sorted(definitions, key=lambda each: -len(each.name)):
            name = r"\s+".join(map(re.escape, definition.name.lower().split()))
            for use in re.finditer(rf"\b{name}\b", self.text):
                if not definition.start <= use.start() < definition.end:
                    self._mark("^", *use.span(), None)
                    self.uses[use.start()] = definition

    def _mark(self, sign: str, start: int, end: int, value: object) -> None:
        if self.text[start] not in "#~@":
            self.text = self.text[:start] + sign * (end - start) + self.text[end:]
            self.values[start] = value if isinstance(value, Step | date) else None
