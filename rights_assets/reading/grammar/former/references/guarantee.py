"""The minimum guarantee's deadline, which is not the day on which it was paid."""

from rights_assets.reading.grammar.former.patterns import Rule
from rights_assets.reading.grammar.former.references.points import MG_DEADLINE


def _due(name: str, source: str) -> Rule:
    return Rule(name, "POINT", source, lambda: MG_DEADLINE)


GUARANTEE_RULES = (
    _due(
        "the last date for payment of the guarantee",
        "(LAST|LATEST|DUE Day? | Day DUE) (WORD|by|in|TERM|AFTER){0,4} for|of|to (PAY of?)? Guarantee",
    ),
    _due(
        "the date fixed for payment of the guarantee", "Day WORD|SET|MUTUAL? for PAY of Guarantee | GUARANTEE PAY Day"
    ),
    _due(
        "the day on which the guarantee falls due, or must be paid",
        "(LAST|LATEST|DUE? Day? on|by? which|that | Day)? (PAY of)? (?! of) Guarantee"
        " (BE|BECOMES? DUE Day? (for PAY | and DUE | to BE PAY)? | LATEST? Must HAVE? BE PAY LATEST?)",
    ),
    _due(
        "the date by which Licensee must pay the guarantee",
        "LAST|LATEST? Day|DUE (by|on? which)? PARTY Must HAVE? PAY Guarantee",
    ),
    _due(
        "any other deadline for the guarantee",
        "(^ | Refers) (?! of) (Day (on|by|WORD|as|which|that|BE){0,3})?"
        " (DUE|LATEST|CLOSES | LAST Day|INSTALMENT | END Day? of TERM for)"
        " OfPayment{0,8} GUARANTEE (INSTALMENT|PAY|MATTER | (BE|WILL|HAVE|to){1,3} PAY|DUE)?",
    ),
    _due(
        "any other way for the guarantee to be due",
        "(^ | Refers) (?! of) (Day (on|by|WORD|as|which|that|BE){0,3})? (PAY of)? GUARANTEE OfPayment{0,5} DUE Day?",
    ),
)
