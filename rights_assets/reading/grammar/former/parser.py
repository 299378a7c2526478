"""The layers of rules, in the order in which they run."""

from rights_assets.reading.grammar.former.acts import ACT_RULES
from rights_assets.reading.grammar.former.anchors import ANCHOR_RULES
from rights_assets.reading.grammar.former.bounds.distances import DISTANCE_RULES, ELLIPSIS_RULES
from rights_assets.reading.grammar.former.bounds.periods import COMPARISON_RULES, PERIOD_RULES
from rights_assets.reading.grammar.former.bounds.senses import SENSE_RULES
from rights_assets.reading.grammar.former.figures import FIGURE_RULES
from rights_assets.reading.grammar.former.lengths import LENGTH_RULES
from rights_assets.reading.grammar.former.patterns import apply
from rights_assets.reading.grammar.former.tokens import Phrase

_DATE_RULES = (*FIGURE_RULES, *ACT_RULES, *ANCHOR_RULES)
_LIMIT_RULES = (*LENGTH_RULES, *COMPARISON_RULES, *PERIOD_RULES, *DISTANCE_RULES, *ELLIPSIS_RULES, *SENSE_RULES)
RULES = _DATE_RULES + _LIMIT_RULES


def read_dates(words: Phrase) -> Phrase:
    """Rewrite words, in place, into durations and references to dates."""
    return apply(_DATE_RULES, words)


def read_limits(dates: Phrase) -> Phrase:
    """Go on from `read_dates` to renewal lengths and time limits."""
    return apply(_LIMIT_RULES, dates)


def parse(words: Phrase) -> Phrase:
    return read_limits(read_dates(words))
