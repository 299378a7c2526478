"""Delivery of the materials, which is not delivery of a notice, a statement or a first episode."""

from rights_assets.reading.grammar.former.patterns import Rule
from rights_assets.reading.grammar.former.references.points import DELIVERY


def _delivery(name: str, source: str) -> Rule:
    return Rule(name, "POINT", source, lambda: DELIVERY)


DELIVERY_RULES = (
    _delivery(
        "acceptance, which shall constitute delivery",
        "Refers ~DURATION|Way{1,8} OPEN|COMMA which WILL? BE? CONSTITUTES|DEEMED DELIVER CLOSE?",
    ),
    _delivery(
        "the masters are delivered", "((?<= TIMES) | Refers) (it | Goods) Would ORDINAL|WORD? DELIVER Day? ToParty"
    ),
    _delivery(
        "Licensor delivers",
        "((?<= TIMES) | Refers) PARTY Would SERVE|WORD|EFFECTED? DELIVER"
        " (of? Goods | (?! of|WORD|MATTER|NOTICE|ORDINAL|a)) ToParty",
    ),
    _delivery("delivery of the picture", "(COMPLETION of)? DELIVER Day? ToParty of|for Goods ToParty"),
    _delivery(
        "any other way for delivery to be made",
        "Refers (?! of) Filler|MATERIALS|COMPLETION{0,6}? DELIVER Day? (of? a|WORD|MATERIALS|and{0,3} WORD|MATERIALS)?"
        " (?! of|Claims|MATTER|EVENT|ORDINAL|WORD|a|RENEW) (BE|HAVE{1,2} SERVE|EFFECTED?)? ToParty",
    ),
    _delivery(
        "delivery",
        "(COMPLETION of)? MATERIALS? DELIVER Day? (?! Day? ToParty of) (BE SERVE|EFFECTED | BE Pause | Goods)?",
    ),
)
