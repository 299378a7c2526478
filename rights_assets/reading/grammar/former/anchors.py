"""The anchor vocabulary: the rules that rewrite every reference to a date as a POINT, whose value is a `Point`."""

from rights_assets.reading.grammar.former.references.commencement import COMMENCEMENT_RULES
from rights_assets.reading.grammar.former.references.compounds import COMPOUND_RULES
from rights_assets.reading.grammar.former.references.delivery import DELIVERY_RULES
from rights_assets.reading.grammar.former.references.expiry import EXPIRY_RULES
from rights_assets.reading.grammar.former.references.guarantee import GUARANTEE_RULES
from rights_assets.reading.grammar.former.references.nouns import NOUN_RULES
from rights_assets.reading.grammar.former.references.points import EXPIRY, Point

__all__ = ["ANCHOR_RULES", "EXPIRY", "Point"]

ANCHOR_RULES = (*NOUN_RULES, *GUARANTEE_RULES, *EXPIRY_RULES, *COMMENCEMENT_RULES, *DELIVERY_RULES, *COMPOUND_RULES)
