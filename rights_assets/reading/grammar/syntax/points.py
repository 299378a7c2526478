"""References to a date: the register's four, their anniversaries, printed dates and pronouns."""

from datetime import date
from enum import Enum, auto

from msgspec.structs import replace

from rights_assets.reading.grammar.figures import COMPARISON, rough_days
from rights_assets.reading.grammar.patterns import DROP, Rule, only
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.rules.terms import Anchor, DayOfYear, Edge, Record, Step, Unit

BACK, FORWARD = -1, 1


class Unplaced(Enum):
    """A date that only the rest of the clause can place."""

    THAT_DATE = auto()
    EACH_YEAR = auto()  # "any anniversary"
    EFFECTIVE_DATE = auto()  # the commencement only if the term starts then


class Point(Record, frozen=True):
    """A date as the words give it: `steps` from a printed day, or else from the anchor."""

    anchor: Anchor
    steps: tuple[Step, ...] = ()
    fixed: date | None = None
    day_of_year: DayOfYear | None = None
    unplaced: Unplaced | None = None

    def moved(self, step: Step, direction: int = FORWARD) -> "Point":
        return replace(self, steps=(*self.steps, Step(direction * step.amount, step.unit)))

    @property
    def position(self) -> float:
        """Roughly where it falls, for ordering two points that share an anchor."""
        return (self.fixed.toordinal() if self.fixed else 0) + rough_days(*self.steps)

    def same_day(self, other: "Point") -> bool:
        return (self.anchor, self.day_of_year, self.position) == (other.anchor, other.day_of_year, other.position)

    @property
    def edge(self) -> Edge:
        return Edge(self.steps, self.fixed, self.day_of_year)


EXPIRY = Point(Anchor.EXPIRATION)
COMMENCEMENT = Point(Anchor.COMMENCEMENT)
DELIVERY = Point(Anchor.DELIVERY)
MG_DEADLINE = Point(Anchor.MG_DEADLINE)
THAT_DATE = Point(Anchor.UNDETERMINED, unplaced=Unplaced.THAT_DATE)
EACH_YEAR = Point(Anchor.EXPIRATION, unplaced=Unplaced.EACH_YEAR)
EFFECTIVE_DATE = Point(Anchor.COMMENCEMENT, unplaced=Unplaced.EFFECTIVE_DATE)


def printed(day: date) -> Point:
    return Point(Anchor.FIXED_DATE, fixed=day)


def _anniversary(place: int = 0, length: Step | None = None, of: Point = EFFECTIVE_DATE) -> Point:
    return of.moved(length or Step(place, Unit.YEAR))


def _other_anniversary(place: int, other: Point) -> Point | None:
    is_anniversary = len(other.steps) == 1 and other.steps[0].unit is Unit.YEAR
    return replace(other, steps=(Step(place, Unit.YEAR),)) if is_anniversary else None


def _one_of(first: Point, second: Point) -> Point | Refusal:
    """The first is also the date meant in "31 May 2030 or any later anniversary"."""
    recurs = second.anchor is Anchor.EXPIRATION and not second.steps
    return first if first == second or second == EACH_YEAR or (recurs and first.fixed) else Refusal(Reason.TWO_ANCHORS)


# A verb such as "expires" names a date only after a word that takes one: "before the Term expires".
_TAKES_A_CLAUSE = "after(BEFORE|AFTER|DAY|which|TIMES|UNTIL|from|MEANS|ENDING|STARTING|LATEST|EARLIEST|LATER|EARLIER)"
_TAKES_A_NOUN = f"after(BEFORE|AFTER|UNTIL|UP_TO|from|of|on|at|by|with|between|MEANS|EITHER_SIDE|{COMPARISON})"
_IN_A_SUM = "before(plus|minus|EITHER_SIDE)"
_WOULD = "[WILL|BE|HAVE|DUE|to|AUTO|WORD|IN_FORCE+]"
_WHICH = "INITIAL|FURTHER|SUCCESSIVE|RENEW|RENEWAL|DURATION|YEARLY|MONTHLY|ORDINAL|IN_FORCE|AUTO|AT_LEAST|LAST|ENDING"
_A_TERM = "TERM|TERMS|NEW_TERM|MENTION|RENEWAL|RIGHTS|GRANT"
_ONE_TERM = f"[{_WHICH}|PARTY|RUN|each|a|that+] [WORD|MATERIALS [WORD]] {_A_TERM} [of DURATION|TERM] [it]"
_ANY_TERM = f"[INITIAL|ORDINAL or|and [COMMA+]] {_ONE_TERM} [([COMMA|OPEN] or|and [of] {_ONE_TERM} [CLOSE])+]"
_OF_SOMETHING_ELSE = "of [WHOSE|a] MATERIALS|EVENT|OTHER_TERM|OTHER_WORK|MATTER | MATTER|EVENT|WINDOW"
_NEXT_TERM = (
    "[each|a|that|ORDINAL|YEARLY|AUTO|FURTHER+] (NEW_TERM|RENEWAL | RENEW|FURTHER|SUCCESSIVE [DURATION] TERM|UNIT)"
)
_KNOWN_GOODS = "[a|WORD|DELIVER|TERM|LAST|END|of|and+] MATERIALS+ [for|of MATERIALS]"
_GOODS = f"({_KNOWN_GOODS} | WORD [WORD] not_before(WORD|MATTER|NOTICE|TARGET))"
_LAST_DAY = "(DUE|CLOSES | LAST|LATEST DAY | [WORD] DAY [WORD|MUTUAL|AS_STATED|INITIAL] for|of PAY | END of TERM for)"
_FOR_PAYING = "WORD|TERM|PARTY|LAST|LATEST|OBLIGED|INSTALMENT|PAY|WILL|BE|HAVE|AS_STATED|DAY|OPTION|INITIAL|AT_LEAST"
_IS_DUE = "(DUE [DAY] [for PAY | and DUE] | PAY DAY | (WILL | BE|HAVE [REQUIRE|OBLIGED] to) [HAVE] BE PAY)"

# fmt: off
_NOUN_RULES = (
    Rule("the day", "DAY", "not_after(ORDINAL|FURTHER) word:UNIT", only(Unit.DAY)),
    Rule("the last day", "END", "LAST DAY before(of|COMMA|it | $)"),
    Rule("the first day", "START", "place:ORDINAL unit:UNIT before(of|COMMA | $)",
        lambda place, unit: (place, unit) == (1, Unit.DAY) or None),
    Rule("the termination date", "END", "CANCEL|REVERT before(DAY) | after(BEFORE) [DAY of] CANCEL|CLOSES|REVERT"),
    Rule("termination of the Initial Term", "END", "CANCEL before(of INITIAL) | CANCEL or END | END or CANCEL"),
    Rule("the close of the term", "END",
        "CLOSES|ENDING before([DAY] of [INITIAL] TERM|NEW_TERM|UNIT|RENEWAL|LAST|each|a|WORD)"),
    Rule("the opening of the term", "START", "OPENS before([DAY] of TERM) | INITIAL before(DAY of TERM)"),
    Rule("31 March 2027", "POINT", "[DAY [of]] day:DATE", printed),
    Rule("1 October of the final year", "POINT",
        "day:DAY_OF_YEAR [[of|in] (YEARLY | [each|that|a|LAST|BEFORE|FURTHER] UNIT|TERM|CALENDAR_PERIOD [of TERM])]"
        " [anniversary [DAY]]", lambda day: Point(Anchor.EXPIRATION, day_of_year=day)),
)
# The guarantee's deadline is not the day on which it was paid.
_GUARANTEE_RULES = (
    Rule("the last date for payment of the guarantee", "POINT",
        f"{_LAST_DAY} [{_FOR_PAYING}|for|of|to|by|on|in|which|that+] GUARANTEE"
        " [INSTALMENT|PAY|MATTER] [WILL|BE|HAVE|to+ PAY|DUE]", MG_DEADLINE),
    Rule("the guarantee falls due", "POINT",
        f"[LAST] [INSTALMENT|PAY of] GUARANTEE [INSTALMENT|PAY|MATTER|LAST|WORD|BE|WILL+] {_IS_DUE}", MG_DEADLINE),
    Rule("the day by which it must pay", "POINT", "DAY [by|on] which PARTY WILL [HAVE] PAY [INSTALMENT of] GUARANTEE",
        MG_DEADLINE),
)
# A renewal begins where the term ends, so its start is expiry too.
_EXPIRY_RULES = (
    Rule("the start of a renewal term", "POINT", f"START|EFFECTIVE_DATE|STARTING [DAY] of {_NEXT_TERM}", EXPIRY),
    Rule("before the start of such term", "POINT", "BEFORE {START of word:TERM}",
        lambda word: EXPIRY if word.startswith("such") else None),
    Rule("the renewal date", "POINT",
        "[after(BEFORE) WORD] [each|FURTHER|YEARLY|AUTO|TERM+] RENEWAL DAY | DAY of [AUTO] RENEWAL", EXPIRY),
    Rule("before it renews", "POINT",
        f"after(BEFORE) [DAY [on] [which]] (it|TERM {_WOULD} RENEW | it WILL START"
        f" | {_NEXT_TERM} [[WILL] START|STARTING [DAY]])", EXPIRY),
    Rule("the end of Licensor's own rights", "POINT", "END of RIGHTS in MATERIALS", Refusal(Reason.NOT_IN_REGISTER)),
    Rule("the end of the term", "POINT",
        f"(END [DAY] | after(BEFORE) END|ENDING (WORD | on DAY)) of [a|each] [AFTER] {_ANY_TERM}"
        f" [or [of] [a|each] UNIT] not_before({_OF_SOMETHING_ELSE})", EXPIRY),
    Rule("before the term expires", "POINT",
        f"{_TAKES_A_CLAUSE} (it|WORD | {_ANY_TERM} [in WORD | PARTY|WORD in]) [COMMA ... COMMA]"
        f" {_WOULD} END|ENDING [DAY] not_before(of)", EXPIRY),
    Rule("before it terminates", "POINT",
        f"after(BEFORE|DAY|which) (it | {_ONE_TERM}) {_WOULD} CANCEL|REVERT|CLOSES not_before(by)", EXPIRY),
    Rule("30 days after the term", "POINT",
        "DURATION [TERM] AFTER {TERM} not_before(WORD|BE|HAVE|START|END|MATTER|EVENT|DAY|of)", EXPIRY),
    Rule("before its term", "POINT", "after(BEFORE) (DUE [DAY] of TERM | TERM [WILL] before(COMMA | $))", EXPIRY),
    Rule("before the end of the campaign", "POINT",
        "BEFORE {END [DAY] of [INITIAL|each|a] WORD|NUMBER [WORD]}"
        " not_before(WORD|MATTER|EVENT|WINDOW|MATERIALS|UNIT|of)",
        EXPIRY),
    Rule("the end of the third year", "POINT", "END of place:ORDINAL unit:UNIT [of term:TERM] not_before(of|AFTER)",
        lambda place, unit, term=None: (COMMENCEMENT if term else EFFECTIVE_DATE).moved(Step(place, unit))),
    Rule("the end of the two years", "POINT",
        "END of [INITIAL] length:DURATION not_before([COMMA] of|AFTER|BEFORE|from|EARLIEST | COMMA and)", _anniversary),
    Rule("the expiry of 42 months from", DROP, "END of before(DURATION)"),
    Rule("the end of a calendar month", "MONTH_END", "END of [each|a] word:UNIT not_before(of)", only(Unit.MONTH)),
    Rule("the end of any year", "POINT",
        "END of [each|a|that|FURTHER|SUCCESSIVE|INITIAL+] unit:UNIT [of TERM] not_before(of)",
        lambda unit: EACH_YEAR if unit is Unit.YEAR else None),
    Rule("expiry", "POINT",
        f"({_TAKES_A_NOUN} [each|that|a|INITIAL|TERM+] END [DAY] | [INITIAL|TERM+] END (DAY | {_IN_A_SUM}))"
        " [it] not_before(of|DAY)", EXPIRY),
)
_COMMENCEMENT_RULES = (
    Rule("the start of the third year", "POINT",
        "START|STARTING of place:ORDINAL unit:UNIT [of TERM] not_before(of|AFTER)",
        lambda place, unit: COMMENCEMENT.moved(Step(place - 1, unit)) if place > 1 else None),
    Rule("the start of the last year", "POINT",
        "START|STARTING of LAST (length:DURATION | unit:UNIT) [of [INITIAL] TERM] not_before(of|AFTER)",
        lambda length=None, unit=None: EXPIRY.moved(length or Step(1, unit), BACK)),
    Rule("the start of the term", "POINT", "START|STARTING [DAY] of [INITIAL|WORD] TERM|RIGHTS", COMMENCEMENT),
    Rule("after the term begins", "POINT",
        f"{_TAKES_A_CLAUSE} [INITIAL|WORD] TERM|RIGHTS|it [HAVE] [ORDINAL] START|STARTING|OPENS [DAY]"
        " not_before(of|DURATION) | DURATION of {TERM STARTING}", COMMENCEMENT),
    Rule("once it has run for a year", "POINT",
        "after(TIMES|UNTIL|AFTER) TERM|it BE|HAVE RUN|IN_FORCE for length:DURATION",
        lambda length: COMMENCEMENT.moved(length)),
    Rule("commencement", "POINT",
        f"({_TAKES_A_NOUN} [that|TERM] START [DAY] | [TERM] (START|STARTING DAY | START {_IN_A_SUM}))"
        " [it] not_before([DAY] of)", COMMENCEMENT),
    Rule("the effective date", "POINT", "EFFECTIVE_DATE [of TERM] not_before(of) | DAY of [EVENT of] TERM",
        EFFECTIVE_DATE),
)
# Delivery of the materials is not delivery of a notice or a statement.
_DELIVERY_RULES = (
    Rule("acceptance, which shall constitute delivery", "POINT",
        "after(AFTER|from|of) [WHOSE|WORD+] EVENT .. OPEN|COMMA which .. DELIVER [CLOSE]", DELIVERY),
    Rule("delivery of the picture", "POINT",
        f"[after(DAY|which|AFTER) [PARTY] WORD|END | END of] DELIVER [DAY] [to PARTY] of|for {_GOODS} [to|by PARTY]",
        DELIVERY),
    Rule("the masters are delivered", "POINT",
        f"{_TAKES_A_CLAUSE} ((it | {_GOODS}) {_WOULD} [ORDINAL] DELIVER not_before(of|NOTICE|MATERIALS|WORD|a|DAY)"
        " [to|by PARTY] | DELIVER BE|HAVE [SERVE|WORD])", DELIVERY),
    Rule("Licensor delivers", "POINT",
        f"{_TAKES_A_CLAUSE} PARTY|WORD {_WOULD} [SERVE|END] DELIVER"
        f" ([of] {_GOODS} | [it] not_before(of|WORD|MATTER|NOTICE|ORDINAL|a)) [to PARTY]", DELIVERY),
    Rule("delivery", "POINT",
        f"({_TAKES_A_NOUN} [END of] [that|MATERIALS|WORD] DELIVER ({_GOODS} | [DAY])"
        f" | DELIVER (DAY | {_IN_A_SUM} | before(START|OPENS))) not_before([DAY] of | NOTICE|a | [to] PARTY .. NOTICE)",
        DELIVERY),
)
_COMPOUND_RULES = (
    Rule("the original or extended expiry date", "POINT",
        "after(BEFORE|AFTER) INITIAL|MONTHLY|RENEW [or INITIAL|RENEW|FURTHER] point:POINT",
        lambda point: point if point == EXPIRY else None),
    Rule("the date on which it ends", "POINT", "DAY [of|for|on|by|as] [which|that] point:POINT"),
    Rule("that date", "POINT", "THAT_DAY | after(BEFORE|AFTER) [that] DUE [DAY] not_before(of|for|DAY)", THAT_DATE),
    Rule("after it", "POINT",
        f"after(BEFORE|AFTER|anniversary|UNTIL|{COMPARISON}) it|that before(COMMA|and|but|to|CLOSE|PARTY|MAY | $)",
        THAT_DATE),
    Rule("each one-year anniversary", "POINT", "each [FURTHER] DURATION anniversary [DAY] [it]", EACH_YEAR),
    Rule("the third anniversary", "POINT",
        "(place:ORDINAL [UNIT|YEARLY] | length:DURATION) anniversary [DAY]"
        " ([of|from|AFTER] of:POINT | of TERM | it | not_before(of))", _anniversary),
    Rule("any anniversary", "POINT",
        "[each|FURTHER|SUCCESSIVE|YEARLY|a|that|TERM|RENEWAL+] anniversary [DAY] (of POINT|TERM | it | not_before(of))",
        EACH_YEAR),
    Rule("the date of that anniversary", "POINT", "DAY of point:POINT"),
    Rule("the first and second anniversaries", "POINT", "place:ORDINAL before(and|to|UNTIL other:POINT)",
        _other_anniversary),
    Rule("the Sunset Date, being expiry", "POINT",
        f"{_TAKES_A_NOUN} .. DAY|DUE COMMA|OPEN [that|which [TERM|WORD]] BE|MEANS [COMMA] point:POINT [CLOSE]",
        without="COMMA|POINT|DURATION"),
    Rule("an aside that restates a date", DROP, "POINT {OPEN ... CLOSE}",
        without=f"DURATION|DIGITS|NUMBER|or|WHICHEVER|IF|unless|NOTICE|BLANK|RENEW|CLOSE|BEFORE|AFTER|{COMPARISON}"),
    Rule("a date or term expiry", "POINT", "POINT SLASH|or {[TERM] END}", EXPIRY),
    Rule("a date or licence start", "POINT", "POINT SLASH|or {[TERM] START}", COMMENCEMENT),
    Rule("one date or another", "POINT",
        "[WHICHEVER [COLON]] first:POINT [OPEN|COMMA] or|SLASH [on|at|of|FURTHER] second:POINT [CLOSE]", _one_of),
    Rule("the earlier of two dates", "POINT", "WHICHEVER .. POINT and POINT", Refusal(Reason.TWO_ANCHORS)),
)
POINT_RULES = _NOUN_RULES + _GUARANTEE_RULES + _EXPIRY_RULES + _COMMENCEMENT_RULES + _DELIVERY_RULES + _COMPOUND_RULES
