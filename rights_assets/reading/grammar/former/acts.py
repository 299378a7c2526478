"""The rules for what the parties do. They settle words with two senses, before any date or time limit is read."""

from rights_assets.reading.grammar.former.phrases.asides import ASIDE_RULES
from rights_assets.reading.grammar.former.phrases.choices import CHOICE_RULES
from rights_assets.reading.grammar.former.phrases.subjects import SUBJECT_RULES
from rights_assets.reading.grammar.former.phrases.the_term import TERM_RULES
from rights_assets.reading.grammar.former.phrases.timing import TIMING_RULES

ACT_RULES = (*ASIDE_RULES, *TERM_RULES, *CHOICE_RULES, *SUBJECT_RULES, *TIMING_RULES)
