"""A mark is one time limit as the words give it, before it is known to be an edge of the notice window."""

from enum import Enum, auto

from rights_assets.reading.grammar.former.references.points import Point
from rights_assets.reading.grammar.former.tokens import Refusal, Token
from rights_assets.rules.terms import Record, Step

BACK, FORWARD = -1, 1


class Sense(Enum):
    """What a mark says about the notice."""

    BARE = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    OPENS = auto()
    CLOSES = auto()
    UNTIL = auto()  # closes the window, unless it says how long the renewal runs
    WITHIN = auto()
    LASTS = auto()  # closes the window this long after it opens
    RANGE = auto()  # one of two ends, in either order
    # These four name days that a sentence may allow or, more often, forbid.
    MORE = auto()
    LESS = auto()
    EARLIER = auto()
    LATER = auto()
    # "Before expiry" and "after delivery", with no figure.
    BEFORE = auto()
    AFTER = auto()


class Mark(Record, frozen=True):
    """A `distance` from a `point`. What the words leave out is None or 0, and is borrowed from a neighbour."""

    sense: Sense = Sense.BARE
    distance: Step | None = None
    direction: int = 0
    point: Point | None = None
    vague: bool = False  # "in advance" and "thereafter" may not mean the date last named
    of_notice: bool = False  # "60 days' notice"


Marks = tuple[Mark, ...]

SENSES = {
    "AT_LEAST": Sense.AT_LEAST,
    "OR_MORE": Sense.AT_LEAST,
    "AT_MOST": Sense.AT_MOST,
    "UP_TO": Sense.UNTIL,
    "UNTIL": Sense.UNTIL,
    "LATEST": Sense.CLOSES,
    "CLOSES": Sense.CLOSES,
    "EARLIEST": Sense.OPENS,
    "OPENS": Sense.OPENS,
    "WITHIN": Sense.WITHIN,
    "MORE": Sense.MORE,
    "LESS": Sense.LESS,
    "EARLIER": Sense.EARLIER,
    "LATER": Sense.LATER,
}
FOLLOWS_NOTICE = Refusal("The time limit runs from another notice, whose date the register does not hold.", True)


def as_point(marks: Marks) -> Point | None:
    """The day that a plain, complete mark names."""
    mark = marks[0]
    if len(marks) > 1 or mark.sense is not Sense.BARE or mark.point is None:
        return None
    if mark.point.unknown:
        return None
    if mark.distance is None:
        return mark.point
    return mark.point.moved(mark.distance, mark.direction) if mark.direction else None


def within(direction: int, length: Step, point: Point) -> Marks:
    return (Mark(Sense.WITHIN, length, direction, point),)


def marks_in(token: Token) -> Marks:
    """A MARK's marks: one, or two for a range. None for any other token, or for a mark that was refused."""
    return token.value if token.kind == "MARK" and isinstance(token.value, tuple) else ()
