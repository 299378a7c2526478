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
    unknown: Refusal | None = None  # why this date is none of the register's
    effective: bool = False  # "the Effective Date", which is the commencement only if the term starts then

    def same_day(self, other: "Point") -> bool:
        return (self.anchor, self.steps, self.fixed) == (other.anchor, other.steps, other.fixed)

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


def _named_term(noun: str) -> str | None:
    """Whatever is called a Term or an Agreement is the licence's, but a Period may be any period."""
    return None if noun == "period" else noun


def _anniversary(place: int | None, length: Step | None, point: Point | None) -> Point | None:
    step = Step(place, Unit.YEAR) if place else length
    return step and (point or _EFFECTIVE).moved(step)


def _same(first: Point, second: Point) -> Point | Refusal:
    return first if first.same_day(second) else refusals.TWO_ANCHORS


_DAY = "DATE_WORD"
_ON_WHICH = "(on|by|at? which | that)?"
_WOULD = "(WILL|BE|HAVE|to|DUE|SET){0,3}"
_WHICH_TERM = "(INITIAL|RENEW|FURTHER|SUCCESSIVE|DURATION|YEARLY|MONTHLY|each|a|that|RUN){0,4}"
_ONE_TERM = f"{_WHICH_TERM} TERM|TERMS|RENEW (of TERM)? it?"
_TERM = f"{_ONE_TERM} (COMMA|OPEN? or|and (SLASH or)? of? {_ONE_TERM} CLOSE?){{0,2}}"
_INITIAL_OR = f"(INITIAL or)? {_TERM}"
_NEW_TERM = "(each|a|ORDINAL){0,2} (RENEW|FURTHER|SUCCESSIVE){1,3} DURATION? TERM|UNIT?"
_GOODS = "(a|of|WORD|DELIVER|TERM){0,3} MATERIALS{1,2} (for|of MATERIALS)?"
_PARTY_TO = "(to|by PARTY){0,2}"
_MONEY = "(LAST|INSTALMENT|of|AT_LEAST|WORD){0,5} GUARANTEE (INSTALMENT|PAY|MATTER|LAST){0,2}"
_ABOUT = "WORD|TERM|of|for|to|on|by|which|that|BE|WILL|HAVE|BECOMES|PARTY|in|it|DATE_WORD|LAST|LATEST|OBLIGED|SET|a|INSTALMENT"
_REFERS = "(?<= BEFORE|AFTER|from|of|LATER|LATEST|EARLIER|EARLIEST)"
_LAST_DAY = f"(LAST|LATEST|DUE {_DAY}? | {_DAY} DUE)"

ANCHOR_RULES = (
    Rule(
        "after that date",
        "AFTER",
        f"<THEREAFTER> (?= {_DAY}|UNIT|anniversary|END|TERM|DELIVER|DUE|START)",
        only("after that"),
    ),
    Rule("the day", _DAY, "<UNIT>", only(Unit.DAY)),
    Rule("a printed date", "POINT", "<DATE|YEARLESS>", lambda day: Point(Anchor.FIXED_DATE, fixed=day)),
    Rule("the licence period", "TERM", "<TERM> TERM{1,2}", lambda _: "term"),
    Rule("the Services Term", "TERM", "(?<= of|INITIAL|RENEW|BEFORE|AFTER|which) WORD|MATERIALS <TERM>", _named_term),
    Rule("the first period", "TERM", "<ORDINAL> TERM", only(1)),
    # The minimum guarantee's deadline, which is not the day on which it was paid.
    Rule(
        "the last date for payment of the guarantee",
        "POINT",
        f"{_LAST_DAY} (WORD|by|in|TERM|AFTER){{0,4}} for|of|to (PAY of?)? {_MONEY}",
        _is(MG_DEADLINE),
    ),
    Rule(
        "the day on which the guarantee is due",
        "POINT",
        f"(LAST|LATEST|DUE? {_DAY}? on|by? which|that | {_DAY})? (PAY of)? {_MONEY} "
        f"(BE? DUE {_DAY}? (for PAY | and DUE | to BE PAY)? | (WILL | HAVE|BE WORD? to) BE PAY)",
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
        f"(^ | {_REFERS}) ({_DAY} (on|by|WORD|as|which|that|BE){{0,3}})? (DUE|LAST|LATEST|CLOSES ({_ABOUT}|PAY){{0,8}} GUARANTEE (INSTALMENT|PAY|MATTER | (BE|WILL|HAVE|to){{1,3}} PAY|DUE)? | (PAY of)? GUARANTEE ({_ABOUT}|PAY){{0,5}} DUE {_DAY}?)",
        _is(MG_DEADLINE),
    ),
    # Expiry. A renewal begins where the term ends.
    Rule("the last day", "END", f"LAST {_DAY} (?= of)"),
    Rule("the first day", "START", f"<ORDINAL> {_DAY} (?= of)", only(1)),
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
    Rule("the renewal term begins", "POINT", f"(?<= BEFORE) {_NEW_TERM} {_WOULD} START {_DAY}?", _is(EXPIRY)),
    Rule(
        "the renewal date",
        "POINT",
        f"(each|FURTHER|YEARLY|AUTO){{0,2}} RENEW {_DAY} | {_DAY} of AUTO? RENEW",
        _is(EXPIRY),
    ),
    Rule("before renewal", "POINT", f"(?<= BEFORE) (it|TERM {_WOULD} AUTO? RENEW | AUTO? {_NEW_TERM})", _is(EXPIRY)),
    Rule(
        "the end of the contract year",
        "POINT",
        "END of each? <UNIT> (?! of)",
        lambda unit: _EACH_YEAR if unit is Unit.YEAR else None,
    ),
    Rule(
        "before the end of the cooperation period",
        "TERM",
        f"BEFORE ({_DAY} of)? END {_DAY}? of [INITIAL? WORD|ENDING{{1,2}} TERM]",
    ),
    Rule(
        "the end of the term",
        "POINT",
        f"END|CLOSES (or CANCEL)? {_DAY}? of {_INITIAL_OR} (or of? UNIT)? | CANCEL or END {_DAY}? (of {_INITIAL_OR})?",
        _is(EXPIRY),
    ),
    Rule(
        "the term expires",
        "POINT",
        f"(?<= BEFORE|AFTER|which|{_DAY}|from|of|UNTIL) (it | WORD? {_TERM}) (COMMA ~COMMA|DURATION{{1,6}} COMMA)? {_WOULD} END|CANCEL|CLOSES|TERM_IS {_DAY}?",
        _is(EXPIRY),
    ),
    Rule(
        "the rights revert",
        "POINT",
        f"(?<= BEFORE|AFTER|which|{_DAY}) RIGHTS {_WOULD} END|REVERT (to PARTY)?",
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
    Rule("commencement", "POINT", f"(?<! it|WILL) START {_DAY}? (?! {_DAY}? of) it?", _is(COMMENCEMENT)),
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
        f"(?<= AFTER|BEFORE|which|from|of|{_DAY}|TIMES) PARTY {_WOULD} (SERVE|WORD|EFFECTED)? DELIVER (of? {_GOODS} | (?! of|WORD)) {_PARTY_TO}",
        _is(DELIVERY),
    ),
    Rule(
        "delivery of the picture",
        "POINT",
        f"(COMPLETION of)? DELIVER {_DAY}? {_PARTY_TO} of|for {_GOODS} {_PARTY_TO}",
        _is(DELIVERY),
    ),
    Rule(
        "delivery",
        "POINT",
        f"(COMPLETION of)? MATERIALS? DELIVER {_DAY}? (?! {_DAY}? {_PARTY_TO} of) (BE SERVE|EFFECTED | BE (?= STOP))?",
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
    Rule("that deadline", "POINT", f"{_REFERS} that? DUE (?! for|of|{_DAY}|WORD)", _is(THAT_DATE)),
    Rule("that expiry", "POINT", "(?<= BEFORE|AFTER|from|of) that <POINT>"),
    Rule(
        "the Sunset Date, meaning expiry",
        "POINT",
        f"{_REFERS} ~COMMA|POINT|DURATION|BEFORE|AFTER{{0,3}} {_DAY}|DUE COMMA|OPEN (MEANS|BE | that|which BE COMMA?) <POINT> CLOSE?",
    ),
    Rule(
        "an aside that restates a date",
        DROP,
        "POINT [OPEN ~CLOSE|DURATION|or|WHICHEVER|RENEW|IF|unless|NOTICE|BLANK{1,12} CLOSE]",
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
    Rule(
        "one date or another",
        "POINT",
        "(WHICHEVER COLON? | (?= POINT OPEN|COMMA? or|SLASH)) <POINT> OPEN|COMMA? or|SLASH|and <POINT> CLOSE?",
        _same,
    ),
)
