"""The anchor vocabulary: the rules that rewrite every reference to a date as a POINT, whose value is a `Point`."""

from rights_assets.reading.grammar.references.commencement import COMMENCEMENT_RULES
from rights_assets.reading.grammar.references.compounds import COMPOUND_RULES
from rights_assets.reading.grammar.references.delivery import DELIVERY_RULES
from rights_assets.reading.grammar.references.expiry import EXPIRY_RULES
from rights_assets.reading.grammar.references.guarantee import GUARANTEE_RULES
from rights_assets.reading.grammar.references.nouns import NOUN_RULES
from rights_assets.reading.grammar.references.points import EXPIRY, Point

__all__ = ["ANCHOR_RULES", "EXPIRY", "Point"]

ANCHOR_RULES = (*NOUN_RULES, *GUARANTEE_RULES, *EXPIRY_RULES, *COMMENCEMENT_RULES, *DELIVERY_RULES, *COMPOUND_RULES)
