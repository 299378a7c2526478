"""A point is a date as the words give it: an anchor, and any steps from it."""

from datetime import date

from msgspec.structs import replace

from rights_assets.reading.grammar.former.tokens import Refusal
from rights_assets.rules.terms import Anchor, Record, Step, Unit


class Point(Record, frozen=True):
    """`steps` from the anchor, or from `fixed`. The flags mark dates that only the whole clause can place."""

    anchor: Anchor
    steps: tuple[Step, ...] = ()
    fixed: date | None = None
    yearly: bool = False  # "any anniversary", which is the expiry only if the licence renews year by year
    ends_month: int = 0  # "the end of the third year", which is the expiry only if the term is 36 months
    unknown: Refusal | None = None  # why this date is none of the register's
    effective: bool = False  # "the Effective Date", which is the commencement only if the term starts then
    event: bool = False  # "the Closing", from which the term is measured, and which places only its anniversaries

    def same_day(self, other: "Point") -> bool:
        return (self.anchor, self.fixed, self._totals()) == (other.anchor, other.fixed, other._totals())

    def _totals(self) -> list[int]:
        return [sum(step.amount for step in self.steps if step.unit is unit) for unit in Unit]

    def moved(self, step: Step, direction: int = 1) -> "Point":
        return replace(self, steps=(*self.steps, Step(direction * step.amount, step.unit)))


EXPIRY = Point(Anchor.EXPIRATION)
COMMENCEMENT = Point(Anchor.COMMENCEMENT)
DELIVERY = Point(Anchor.DELIVERY)
MG_DEADLINE = Point(Anchor.MG_DEADLINE)
THAT_DATE = Point(Anchor.UNDETERMINED)
"""A pronoun, until the date that it stands for is known."""
EFFECTIVE_DATE = Point(Anchor.COMMENCEMENT, effective=True)
MEASURED_FROM = Point(Anchor.COMMENCEMENT, effective=True, event=True)
EACH_YEAR = Point(Anchor.EXPIRATION, yearly=True)


def overrides(meaning: Point, named: Point) -> bool:
    """Saying when the Expiry Date falls leaves it the expiry date. Saying that it is another register date does not."""
    tells_when = meaning.fixed or meaning.effective or (meaning.steps and meaning.anchor is Anchor.COMMENCEMENT)
    return not tells_when or (meaning.anchor is named.anchor and bool(meaning.steps))
