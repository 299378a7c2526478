"""The layers of rules, in the order in which they run."""

from rights_assets.reading.grammar.acts import ACT_RULES
from rights_assets.reading.grammar.anchors import ANCHOR_RULES
from rights_assets.reading.grammar.bounds import BOUND_RULES
from rights_assets.reading.grammar.figures import FIGURE_RULES
from rights_assets.reading.grammar.lengths import LENGTH_RULES
from rights_assets.reading.grammar.patterns import apply
from rights_assets.reading.grammar.senses import SENSE_RULES
from rights_assets.reading.grammar.tokens import Phrase

RULES = (*FIGURE_RULES, *ACT_RULES, *ANCHOR_RULES, *LENGTH_RULES, *BOUND_RULES, *SENSE_RULES)


def parse(phrase: Phrase) -> Phrase:
    """Rewrite words into durations, dates, renewal lengths and time limits."""
    return apply(RULES, phrase)
