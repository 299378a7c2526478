"""The layers of rules, in the order in which they run."""

from rights_assets.reading.grammar.figures import FIGURE_RULES
from rights_assets.reading.grammar.patterns import apply
from rights_assets.reading.grammar.syntax.lengths import LENGTH_RULES, TERM_RULES
from rights_assets.reading.grammar.syntax.limits import LIMIT_RULES
from rights_assets.reading.grammar.syntax.phrases import PHRASE_RULES
from rights_assets.reading.grammar.syntax.points import POINT_RULES
from rights_assets.reading.grammar.tokens import Phrase

RULES = (*FIGURE_RULES, *PHRASE_RULES, *POINT_RULES, *TERM_RULES, *LIMIT_RULES, *LENGTH_RULES)


def parse(words: Phrase) -> Phrase:
    """Rewrite words, in place, into figures, references to dates, lengths and time limits."""
    return apply(RULES, words)
