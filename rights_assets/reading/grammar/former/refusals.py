"""Every reason for which the grammar refers a clause to a person."""

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar.former.tokens import Refusal

# The words themselves rule out an answer.
NO_TEXT = Refusal("There is no clause text to read.", True)
TOO_LONG = Refusal(f"The text is over {CLAUSE_CHARACTERS:,} characters long, too long to be one clause.", True)
BLANK = Refusal("Part of the notice wording is redacted, left blank or still in square brackets.", True)
FIGURES_DISAGREE = Refusal("The figure in words and the figure in digits disagree.", True)
AMBIGUOUS_DATE = Refusal("A date in figures could be read day first or month first.", True)
IMPOSSIBLE_DATE = Refusal("The clause prints a date that does not exist.", True)
CONTRADICTORY_EDGES = Refusal("As drafted, the notice window closes before it opens.", True)
NOT_IN_REGISTER = Refusal("The notice period runs from an event whose date the register does not hold.", True)
DEFINED_ELSEWHERE = Refusal("The notice period depends on a schedule or provision that was not supplied.", True)
CIRCULAR = Refusal("The notice period depends on definitions that go round in a circle.", True)
DEFINED_TWICE = Refusal("The notice period depends on a term that is defined twice, in different ways.", True)
TWO_DEADLINES = Refusal("The clause gives two different deadlines for the notice, and no rule to choose one.", True)
TWO_ANCHORS = Refusal("The notice period is measured from more than one date, and the watch cannot choose.", True)
NO_DIRECTION = Refusal("The clause does not say whether the notice period falls before or after its date.", True)

# The grammar could not follow the wording. Another reader may.
UNKNOWN_DATE = Refusal("The date from which the notice period runs could not be matched to one in the register.")
NO_YEAR = Refusal("The notice deadline is a day of the year, and the year is not stated.")
ODD_FIGURE = Refusal("A period in the notice wording is not a whole number of days, weeks, months or years.")
STRAY_FIGURE = Refusal("The notice wording holds a figure or time limit whose effect could not be worked out.")
STRAY_NEGATION = Refusal("The notice wording holds a negative or an exception whose effect could not be worked out.")
VAGUE = Refusal("The notice period is only approximate.")
NO_DEADLINE = Refusal("The clause provides for renewal, but no deadline for the notice was found.")
NO_CLOSE = Refusal("The clause says when notice may first be given, but no last day for it was found.")
ROLLING_NOTICE = Refusal("The clause gives a length of notice but ties it to no date, so there is no one deadline.")
MIXED_MECHANISM = Refusal("It is not clear whether renewal is by option, automatic, or only by agreement.")
NO_MECHANISM = Refusal("The wording does not say plainly whether or how the licence renews.")
CHANGED = Refusal("The renewal wording is amended, waived or overridden by other words in the passage.")
