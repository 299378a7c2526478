"""References to a date: one of the register's four, an anniversary of one, or a printed date. Each is a POINT."""

from collections.abc import Callable
from datetime import date

from msgspec.structs import replace

from rights_assets.reading.grammar import refusals
from rights_assets.reading.grammar.acts import only
from rights_assets.reading.grammar.patterns import DROP, Rule
from rights_assets.reading.grammar.tokens import Refusal
from rights_assets.rules.terms import Anchor, Record, Step, Unit


class Point(Record, frozen=True):
    """`steps` from the anchor, or from `fixed`. The flags mark dates that only the whole clause can place."""

    anchor: Anchor
    steps: tuple[Step, ...] = ()
    fixed: date | None = None
    yearly: bool = False  # "any anniversary", which is the expiry only if the licence renews year by year
    ends_year: int = 0  # "the end of the third year", which is the expiry only if the term is three years
    unknown: Refusal | None = None  # why this date is none of the register's
    effective: bool = False  # "the Effective Date", which is the commencement only if the term starts then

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
_EFFECTIVE = Point(Anchor.COMMENCEMENT, effective=True)
_EACH_YEAR = Point(Anchor.EXPIRATION, yearly=True)


def _is(point: Point | Refusal) -> Callable[[], Point | Refusal]:
    return lambda: point


def _anniversary(place: int | None, length: Step | None, point: Point | None) -> Point | None:
    step = Step(place, Unit.YEAR) if place else length
    return step and (point or _EFFECTIVE).moved(step)


def _other_anniversary(place: int, other: Point) -> Point | None:
    is_anniversary = len(other.steps) == 1 and other.steps[0].unit is Unit.YEAR
    return replace(other, steps=(Step(place, Unit.YEAR),)) if is_anniversary else None


def _if_it_ends(verb: str | None) -> Point | None:
    """A term "terminates" by running out, but it is a party that "cancels" or "withdraws"."""
    return EXPIRY if verb is None or verb.startswith(("terminat", "to ")) else None


def _year_end(place: int, unit: Unit) -> Point | None:
    return Point(Anchor.EXPIRATION, ends_year=place) if unit is Unit.YEAR else None


def _redefined(named: Point, meaning: Point) -> Point:
    return meaning if overrides(meaning, named) else named


def overrides(meaning: Point, named: Point) -> bool:
    """Saying when the Expiry Date falls leaves it the expiry date. Saying that it is another register date does not."""
    tells_when = meaning.fixed or meaning.effective or (meaning.steps and meaning.anchor is Anchor.COMMENCEMENT)
    return not tells_when or (meaning.anchor is named.anchor and bool(meaning.steps))


def _same(first: Point, second: Point) -> Point | Refusal:
    return first if first.same_day(second) else refusals.TWO_ANCHORS


_DAY = "DATE_WORD"
_ON_WHICH = "(on|by|at? which | that)?"
_WOULD = "(WILL|BE|HAVE|to|DUE|SET){0,3}"
_WHICH_TERM = "(INITIAL|RENEW|FURTHER|SUCCESSIVE|DURATION|YEARLY|MONTHLY|each|a|that|RUN){0,4}"
_ONE_TERM = f"{_WHICH_TERM} TERM|TERMS|RENEW (of TERM)? it?"
_TERM = f"{_ONE_TERM} (COMMA|OPEN? or|and (SLASH or)? of? {_ONE_TERM} CLOSE?){{0,2}}"
_INITIAL_OR = f"(INITIAL or COMMA{{0,2}})? {_TERM}"
_NEW_TERM = "(each|a|ORDINAL){0,2} (RENEW|FURTHER|SUCCESSIVE){1,3} DURATION? TERM|UNIT?"
_GOODS = "(a|of|WORD|DELIVER|TERM|LAST){0,3} MATERIALS{1,2} (for|of MATERIALS)?"
_PARTY_TO = "(to|by PARTY){0,2}"
_MONEY = "(LAST|INSTALMENT|of|AT_LEAST|WORD){0,5} GUARANTEE (INSTALMENT|PAY|MATTER|LAST){0,2}"
_ABOUT = "WORD|TERM|of|for|to|on|by|which|that|BE|WILL|HAVE|BECOMES|PARTY|in|it|DATE_WORD|LAST|LATEST|OBLIGED|SET|a|INSTALMENT"
_REFERS = "(?<= BEFORE|AFTER|from|of|LATER|LATEST|EARLIER|EARLIEST|which|DATE_WORD)"
_FILLER = "WORD|PARTY|of|in|on|by|which|that|BE|HAVE|WILL|DATE_WORD|a|at|to|SET|DUE|BECOMES|INITIAL|EFFECTED|SERVE|TERM|RIGHTS|it"
_LAST_DAY = f"(LAST|LATEST|DUE {_DAY}? | {_DAY} DUE)"

ANCHOR_RULES = (
    Rule(
        "after that date",
        "AFTER",
        f"<THEREAFTER> (?= {_DAY}|UNIT|anniversary|END|TERM|DELIVER|DUE|START)",
        only("after that"),
    ),
    Rule("the day", _DAY, "<UNIT>", only(Unit.DAY)),
    Rule("on the day 20 August 2030", DROP, f"[{_DAY} of?] DATE"),
    Rule("a printed date", "POINT", "<DATE|YEARLESS>", lambda day: Point(Anchor.FIXED_DATE, fixed=day)),
    Rule("the licence period", "TERM", "<TERM> TERM{1,2}", lambda _: "term"),
    Rule(
        "the Services Term",
        "TERM",
        "(?<= of|INITIAL|RENEW|BEFORE|AFTER|which) WORD|MATERIALS|MATTER <TERM>",
        only("term", "licence", "license"),
    ),
    Rule("the first period", "TERM", "<ORDINAL> TERM", only(1)),
    # The minimum guarantee's deadline, which is not the day on which it was paid.
    Rule(
        "the last date for payment of the guarantee",
        "POINT",
        f"{_LAST_DAY} (WORD|by|in|TERM|AFTER){{0,4}} for|of|to (PAY of?)? {_MONEY}",
        _is(MG_DEADLINE),
    ),
    Rule(
        "the date fixed for payment of the guarantee",
        "POINT",
        f"{_DAY} WORD|SET|MUTUAL? for PAY of {_MONEY} | GUARANTEE PAY {_DAY}",
        _is(MG_DEADLINE),
    ),
    Rule(
        "the day on which the guarantee is due",
        "POINT",
        f"(LAST|LATEST|DUE? {_DAY}? on|by? which|that | {_DAY})? (PAY of)? (?! of) {_MONEY} "
        f"(BE|BECOMES? DUE {_DAY}? (for PAY | and DUE | to BE PAY)? | LATEST? (WILL | HAVE|BE WORD|OBLIGED? to) HAVE? BE PAY LATEST?)",
        _is(MG_DEADLINE),
    ),
    Rule(
        "the date by which the licensee must pay the guarantee",
        "POINT",
        f"LAST|LATEST? {_DAY}|DUE (by|on? which)? PARTY (WILL | HAVE|BE OBLIGED|WORD? to) HAVE? PAY {_MONEY}",
        _is(MG_DEADLINE),
    ),
    Rule(
        "any other way of saying when the guarantee is due",
        "POINT",
        f"(^ | {_REFERS}) (?! of) ({_DAY} (on|by|WORD|as|which|that|BE){{0,3}})? ((DUE|LAST|LATEST|CLOSES | END {_DAY}? of TERM for) ({_ABOUT}|PAY){{0,8}} GUARANTEE (INSTALMENT|PAY|MATTER | (BE|WILL|HAVE|to){{1,3}} PAY|DUE)? | (PAY of)? GUARANTEE ({_ABOUT}|PAY){{0,5}} DUE {_DAY}?)",
        _is(MG_DEADLINE),
    ),
    # Expiry. A renewal begins where the term ends.
    Rule("the last day", "END", f"LAST {_DAY} (?= of | STOP|COMMA|CLOSE | $)"),
    Rule("the first day", "START", f"<ORDINAL> {_DAY} (?= of | STOP|COMMA|CLOSE | $)", only(1)),
    Rule("the termination date", "END", f"CANCEL|REVERT {_DAY} | (?<= BEFORE) CANCEL|CLOSES (?= of|STOP|COMMA)"),
    Rule(
        "before the start of such term",
        "POINT",
        "(?<= BEFORE) START of <TERM>",
        lambda words: EXPIRY if words.startswith("such") else None,
    ),
    Rule(
        "the start of a renewal term", "POINT", f"({_DAY} of)? START|EFFECTIVE_DATE {_DAY}? of {_NEW_TERM}", _is(EXPIRY)
    ),
    Rule(
        "the renewal term begins",
        "POINT",
        f"(?<= BEFORE) ({_DAY} {_ON_WHICH})? {_NEW_TERM} {_WOULD} START {_DAY}?",
        _is(EXPIRY),
    ),
    Rule(
        "the renewal date",
        "POINT",
        f"(each|FURTHER|YEARLY|AUTO){{0,2}} RENEW {_DAY} | {_DAY} of AUTO? RENEW",
        _is(EXPIRY),
    ),
    Rule(
        "before renewal",
        "POINT",
        f"(?<= BEFORE) ({_DAY} {_ON_WHICH})? (it|TERM {_WOULD} AUTO? RENEW | AUTO? {_NEW_TERM})",
        _is(EXPIRY),
    ),
    Rule(
        "the end of the contract year",
        "POINT",
        "END of each? <UNIT> (?! of)",
        lambda unit: _EACH_YEAR if unit is Unit.YEAR else None,
    ),
    Rule(
        "before the end of the cooperation period",
        "TERM",
        f"BEFORE ({_DAY} of)? END {_DAY}? of [INITIAL|LAST? (WORD|ENDING{{1,2}} TERM? | LAST YEARLY? TERM)] (?! WORD|MATTER|EVENT|WINDOW|MATERIALS|CALENDAR_PERIOD|UNIT|of _{{0,2}} EVENT|MATTER)",
    ),
    Rule(
        "the end of the third year", "POINT", "END of <ORDINAL> <UNIT> (of TERM | (?! of|AFTER|THEREAFTER))", _year_end
    ),
    Rule(
        "the end of the term",
        "POINT",
        f"END|CLOSES (or CANCEL)? {_DAY}? of ({_INITIAL_OR} | RIGHTS) (or of? a|each? UNIT)? | CANCEL or END {_DAY}? (of {_INITIAL_OR})?",
        _is(EXPIRY),
    ),
    Rule(
        "the term expires",
        "POINT",
        f"(?<= BEFORE|AFTER|which|{_DAY}|from|of|UNTIL) (it | WORD? {_TERM}) (COMMA ~COMMA|DURATION{{1,6}} COMMA)? {_WOULD} (END|CLOSES | <CANCEL|ENDING>) {_DAY}?",
        _if_it_ends,
    ),
    Rule(
        "the rights revert",
        "POINT",
        f"(?<= BEFORE|AFTER|which|{_DAY}) RIGHTS {_WOULD} END|REVERT (to PARTY)?",
        _is(EXPIRY),
    ),
    Rule(
        "before the mandate ends",
        "POINT",
        f"(?<= BEFORE) WORD|NUMBER {_WOULD} (at a)? END (?! {_DAY}|of|WORD) | (?<= BEFORE) TERM (WILL)? (?= STOP|COMMA | $)",
        _is(EXPIRY),
    ),
    Rule(
        "any other way of saying that the term ends",
        "POINT",
        f"{_REFERS} ({_FILLER}){{0,3}}? TERM|RIGHTS|it ({_FILLER}){{0,5}}? END|ENDING (?! {_DAY}? of|WORD|DURATION) {_DAY}?",
        _is(EXPIRY),
    ),
    Rule(
        "expiry", "POINT", f"INITIAL? TERM? END (?! {_DAY}|EFFECTIVE_DATE? of) {_DAY}|EFFECTIVE_DATE? it?", _is(EXPIRY)
    ),
    # Commencement.
    Rule("the start of the term", "POINT", f"START {_DAY}? of INITIAL? TERM|RIGHTS", _is(COMMENCEMENT)),
    Rule(
        "the term begins",
        "POINT",
        f"INITIAL? TERM|RIGHTS {_WOULD} START {_DAY}? (?! {_DAY}? of)",
        _is(COMMENCEMENT),
    ),
    Rule("after it begins", "POINT", f"<POINT> _{{0,8}} BEFORE|AFTER [it {_WOULD} START]", only(COMMENCEMENT)),
    Rule(
        "any other way of saying that the term begins",
        "POINT",
        f"{_REFERS} ({_FILLER}){{0,3}}? TERM|RIGHTS ({_FILLER}|ORDINAL){{0,4}}? START|STARTING (?! {_DAY}? of|DURATION|on) {_DAY}?",
        _is(COMMENCEMENT),
    ),
    Rule(
        "the date it began",
        "POINT",
        f"{_DAY} {_ON_WHICH} it {_WOULD} <START>",
        lambda verb: None if verb.endswith(("begin", "start", "commence")) else COMMENCEMENT,
    ),
    Rule("commencement", "POINT", f"(?<! it|WILL) START {_DAY}? (?! {_DAY}? of) it?", _is(COMMENCEMENT)),
    Rule("the due date of the contract", "POINT", f"{_REFERS} DUE {_DAY}? of TERM", _is(EXPIRY)),
    Rule("the date of this agreement", "EFFECTIVE_DATE", f"{_DAY} of (EVENT of)? TERM"),
    Rule("the effective date", "POINT", "EFFECTIVE_DATE (of TERM | (?! of))", _is(_EFFECTIVE)),
    # Delivery.
    Rule(
        "acceptance, which is delivery",
        "POINT",
        "(?<= AFTER|BEFORE|from|of) ~MARK|DURATION|AFTER|BEFORE{1,8} OPEN|COMMA which WILL? BE? CONSTITUTES|AUTO DELIVER CLOSE?",
        _is(DELIVERY),
    ),
    Rule(
        "the masters are delivered",
        "POINT",
        f"(?<= AFTER|BEFORE|which|{_DAY}|TIMES|from) (it | {_GOODS}) {_WOULD} (ORDINAL|WORD)? DELIVER {_DAY}? {_PARTY_TO}",
        _is(DELIVERY),
    ),
    Rule(
        "the licensor delivers",
        "POINT",
        f"(?<= AFTER|BEFORE|which|from|of|{_DAY}|TIMES) PARTY {_WOULD} (SERVE|WORD|EFFECTED)? DELIVER (of? {_GOODS} | (?! of|WORD|MATTER|NOTICE|ORDINAL|a)) {_PARTY_TO}",
        _is(DELIVERY),
    ),
    Rule(
        "delivery of the picture",
        "POINT",
        f"(COMPLETION of)? DELIVER {_DAY}? {_PARTY_TO} of|for {_GOODS} {_PARTY_TO}",
        _is(DELIVERY),
    ),
    Rule(
        "any other way of saying that delivery is made",
        "POINT",
        f"{_REFERS} (?! of) ({_FILLER}|MATERIALS|COMPLETION){{0,6}}? DELIVER {_DAY}? (of? (a|WORD|MATERIALS|and){{0,3}} WORD|MATERIALS)? (?! of|NOTICE|MATTER|EVENT|ORDINAL|WORD|a|RENEW|EXERCISE) ((BE|HAVE){{1,2}} SERVE|EFFECTED?)? {_PARTY_TO}",
        _is(DELIVERY),
    ),
    Rule(
        "delivery",
        "POINT",
        f"(COMPLETION of)? MATERIALS? DELIVER {_DAY}? (?! {_DAY}? {_PARTY_TO} of) (BE SERVE|EFFECTED | BE (?= STOP) | {_GOODS})?",
        _is(DELIVERY),
    ),
    # Dates made of dates.
    Rule("the date on which it ends", "POINT", f"{_DAY} (of|for | {_ON_WHICH}) <POINT>"),
    Rule(
        "that date",
        "POINT",
        f"(?<= BEFORE|AFTER|from|of|UNTIL|LATEST|LATER|EARLIER|EARLIEST|UP_TO|by|EITHER_SIDE) (that? it? {_DAY} | that? it | that (?= STOP|COMMA|CLOSE|and|to|but | $)) (?! of|on|which|WORD|MATERIALS|TERM|RENEW|{_DAY}|POINT|EVENT|NOTICE|BE|HAVE|SERVE|that|DURATION|ORDINAL|AT_LEAST)",
        _is(THAT_DATE),
    ),
    Rule(
        "that deadline",
        "POINT",
        f"{_REFERS} that? DUE {_DAY}? (?! for|of|{_DAY}|WORD|on|which|EFFECTIVE_DATE|POINT)",
        _is(THAT_DATE),
    ),
    Rule("that expiry", "POINT", "(?<= BEFORE|AFTER|from|of) that <POINT>"),
    Rule("before each expiry", "POINT", "(?<= BEFORE) each|a <POINT>"),
    Rule(
        "before the first year is over",
        "POINT",
        "(?<= BEFORE) <ORDINAL> <UNIT> <POINT>",
        lambda place, unit, verb: _year_end(place, unit) if verb == EXPIRY else None,
    ),
    Rule(
        "the licence's second anniversary",
        "POINT",
        "(?<= BEFORE|AFTER|on|by) TERM <ORDINAL> anniversary",
        lambda place: COMMENCEMENT.moved(Step(place, Unit.YEAR)),
    ),
    Rule(
        "the third anniversary",
        "POINT",
        f"(<ORDINAL> UNIT? | <DURATION>) anniversary {_DAY}? (of|from|AFTER <POINT> | of TERM | it | (?! of))",
        _anniversary,
    ),
    Rule(
        "any anniversary",
        "POINT",
        f"(each|FURTHER|YEARLY|a|that){{0,2}} anniversary {_DAY}? (of POINT|TERM | it | (?! of))",
        _is(_EACH_YEAR),
    ),
    Rule("the date of that anniversary", "POINT", f"{_DAY} of <POINT>"),
    Rule("the first and second anniversaries", "POINT", "<ORDINAL> (?= and|to|UNTIL <POINT>)", _other_anniversary),
    Rule(
        "the first anniversary but not after the second",
        "POINT",
        "<POINT> COMMA? and|but|to|UNTIL (NOT|LATER|AFTER|BEFORE|LATEST){0,2} [<ORDINAL>] (?= STOP|COMMA)",
        lambda point, place: _other_anniversary(place, point),
    ),
    Rule(
        "the Sunset Date, meaning expiry",
        "POINT",
        f"{_REFERS} ~COMMA|POINT|DURATION|BEFORE|AFTER{{0,3}} {_DAY}|DUE COMMA|OPEN (MEANS|BE | that|which TERM|WORD? BE|MEANS) COMMA? <POINT> CLOSE?",
    ),
    Rule(
        "the End Date, which means delivery",
        "POINT",
        "<POINT> COMMA|OPEN (which TERM|WORD?)? MEANS <POINT> CLOSE?",
        _redefined,
    ),
    Rule(
        "an aside that restates a date",
        DROP,
        "POINT [OPEN ~CLOSE|DURATION|or|WHICHEVER|RENEW|IF|unless|NOTICE|BLANK|BEFORE|AFTER|EARLIER|LATER|UNTIL|LATEST|EARLIEST{1,12} CLOSE]",
    ),
    Rule(
        "one date or another",
        "POINT",
        "(WHICHEVER COLON? | (?= POINT OPEN|COMMA? or|SLASH)) <POINT> OPEN|COMMA? or|SLASH|and <POINT> CLOSE?",
        _same,
    ),
)
