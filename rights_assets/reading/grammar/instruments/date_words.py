"""The words around a date that say what it is the date of."""

from enum import Enum, auto

from rights_assets.reading.grammar.instruments.wording import Ending, Opening, Wording
from rights_assets.rules.records import DateField


class Role(Enum):
    MADE = auto()
    SENT = auto()
    SERVED = auto()
    RECEIVED = auto()
    RECORDED = auto()
    EFFECTIVE = auto()
    OLD = auto()
    NEW = auto()
    STATED = auto()  # "the Delivery Date of ...": the new value, unless another is given
    EVENT = auto()  # a bare "on": the day of whatever the statement tells
    BARE = auto()  # set off by punctuation alone
    OTHER = auto()


_ON = r"(?:(?: [\w']+){0,7} on| (?:by|to|via) \w+(?: \w+)?)?"
_MOVED = r"(?:extended|prolonged|shortened|moved|postponed|deferred|delayed|put back|pushed|brought|changed|amended)"
_PAPER = r"(?:letter|amendment|certificate|addendum|deed|agreement|notice|variation|extension|rider|memo|e-?mail)"

# The words just after a date, then those just before it, give its role. The first that fits decides.
ROLES_AFTER = (
    (
        Role.OLD,
        Opening(r"(?:per|in|on) the register|estimated|(?:was|is) (?:an |only an )?(?:estimate|wrong|incorrect|error)"),
    ),
    (Role.OLD, Opening(r"(?:in ~ )?(?:is|are) (?:deleted|replaced|struck)|was (?:not met|missed|rejected)")),
    (
        Role.OLD,
        Opening(rf"(?:is|are|shall be|will be|has been) (?:hereby |now )?{_MOVED}|(?:shall|will) (?:instead|now)"),
    ),
    (Role.OTHER, Opening(r"cut off|deadline")),
    (Role.NEW, Opening(r"(?:for|replaces|instead of|in place of) @|(?:is|as|being) the (?:new|revised)")),
    (Role.MADE, Opening(r"that (?:the \w+ (?:was|were)|delivery|the term) (?:deliver|commenc|occur|took|was)\w*")),
)
ROLES_BEFORE = (
    (
        Role.OTHER,
        Ending(
            r"(?:the|original|main) (?:licen[cs]e )?(?:agreement|licen[cs]e) (?:dated(?: as of)?|of)",
            r"(?:acknowledge?ment|acknowledged|reply|replied|copy|invoice|reminder|opened|open since|raised|shipped"
            r"|tendered|cleared|paid(?! by))(?: \w+){0,2}",
            r"for the (?:period|term)(?: from)?|ahead of|before|after|since|prior to",
            r"having (?!been|occurred|taken|terminated|commenced|served|given|received|signed"
            r"|delivered)(?:\w+ ){1,5}on",
            r"cure period(?: \w+){1,3}|(?:breach|default) notified on|#+ (?:of|dated|served on)",
            r"(?:supersedes|replaces|corrects|further to|following|earlier|previous"
            rf"|prior) (?:\w+ ){{0,3}}{_PAPER}(?: no\. \d+)? (?:of|dated)",
        ),
    ),
    (
        Role.OLD,
        Ending(
            r"(?:misstated|mistyped|wrongly \w+) as",
            r"formerly|previously|originally|\(was|, was|instead of(?: on)?|rather than(?: on)?(?: the \w+)?",
            r"not(?: on| \w+ on)?",
            r"in (?:place|lieu) of|replacing|superseding|which (?:\w+ly )?(?:gave|stated|recorded|had)",
            r"show(?:ed|s|n as)|register's(?: \w+)?|estimated?(?: \w+){0,4}|replaces|supersedes",
            r"(?:currently|otherwise|originally|previously|formerly"
            r"|(?:was|had been) (?:due|set|to|scheduled))(?: (?!to @)\w+){0,3}",
            r"(?:existing|current|original|previous|former|old|scheduled|provisional)(?: (?!to|until|now)\w+){0,3}",
            r"(?<!effect\s)(?<!effective\s)(?<!as\s)from|for|replac\w+ (?:\w+ ){1,5}of|beyond|against",
            r"(?:instead of|rather than) \w+ing (?:to|until|on)|delet\w+",
        ),
    ),
    (Role.EVENT, Ending(r"(?:delivery|payment) (?:\w+ ){0,3}made(?: on)?")),
    (
        Role.MADE,
        Ending(
            r"dated(?: as of)?|agreed in writing(?: on)?|^\s*\w+ certified",
            r"(?:(?:counter)?signed|executed|issued|made|agreed|entered into)(?: by(?: \w+){1,3})?(?: on| as of)?",
            rf"(?:counter)?signed(?: \w+){{1,6}} on|{_PAPER}(?: no\. \d+| \d+)?(?: of)?",
            rf"issued(?: \w+){{1,2}} {_PAPER} on|^\s*certificate of delivery",
        ),
    ),
    (
        Role.EFFECTIVE,
        Ending(r"effective(?: on| from| as of| date| date of| date is)?|effect(?: on| from)?|as (?:of|from|at)"),
    ),
    (Role.RECORDED, Ending(r"(?:logged|recorded|filed|entered)(?: (?:by|in|with|at) (?:the )?\w+(?: \w+)?)?(?: on)?")),
    (
        Role.NEW,
        Ending(
            r"to|until|till|through|including|be|now|but(?: on)?|becomes?|means?|reads?|with|substitutes?|insert|than",
            r"(?:new|revised) ~ (?:is|of)",
            r"(?:new|revised)(?: \w+){0,3}",
            r"(?:expir(?:e[sd]?|ing)|end(?:s|ed|ing)?|commenc(?:e[sd]?|ing)|start(?:s|ed|ing)?|beg[ai]ns?)(?: \w+ly,?"
            r"| instead)?(?: on)?",
            r"terminat(?:es|ing) (?:the|this) \w+ on",
            r"(?:terminates?|ceases?|reverts?|lapses?|not renew(?: automatically)?|not roll over|opens?"
            r"|reverts? to \w+|early,?|due"
            r"|payable|falls?)(?: on)?|is|as|at|by",
        ),
    ),
    (Role.STATED, Ending(r"(?:date|deadline|expiry|expiration|delivery|commencement)(?: of)?|was")),
    (Role.SERVED, Ending(rf"(?:served|given|gave|hand delivered|handed|service){_ON}|date of service")),
    (Role.RECEIVED, Ending(rf"(?:received|arrived|reached){_ON}")),
    (Role.SENT, Ending(rf"(?:sent|couriered|posted|e-?mailed){_ON}")),
    (
        Role.EVENT,
        Ending(
            r"on|closed|retired|delivered|completed|effected|took place|confirms|establishes|occurred|accepted",
            r"exercised|certifies",
        ),
    ),
    (Role.BARE, Ending(r"^|\w+(?=\s*[,(:-])")),
)

# A date's own name outranks a word that only hints at it, as "delivery" does in "to allow for delivery".
NAMES = {
    DateField.MG_DEADLINE: Wording(r"(?:guarantee|mg)\)? (?:\w+ ){0,2}(?:deadline|date)"),
    DateField.COMMENCEMENT: Wording(r"(?:commencement|start) date|date of commencement|(?:start|beginning) of the"),
    DateField.DELIVERY: Wording(r"delivery (?:date|deadline)|(?:date|day) (?:of|for) delivery"),
    DateField.EXPIRATION: Wording(r"(?:expiration|expiry|end) date|date of expir\w+|(?:end|last day) of the"),
}
HINTS = {
    DateField.MG_DEADLINE: Wording(r"guarantee|mg"),
    DateField.COMMENCEMENT: Wording(r"commenc\w+|start\w*|begin\w*|began|(?:term|period) opens"),
    DateField.DELIVERY: Wording(r"deliver(?:y|ed)?"),
    DateField.EXPIRATION: Wording(
        r"expir\w+|end(?:s|ing)?|last (?:licensed )?day|lapses?|in (?:force|effect) (?:until|through|to)",
        r"(?:term|licen[cs]e(?: period)?|rights"
        r"|agreement) (?:(?:is|are|was|were|be|has|been|hereby|now|shall|will|further) ){0,3}"
        r"(?:extended|extension|prolonged|shortened|runs?|continues?)",
        r"(?:extend|prolong|shorten)\w* the (?:term|licen[cs]e|rights|agreement)",
    ),
}
# This means the expiration date only where nothing else is named: "the Term commenced" does not.
THE_TERM = Wording(r"term|licen[cs]e period")
NAMED_AFTER = Opening(r"(?:(?:for|replaces) @\W* )?(?:as|being|is|which is(?: \w+ as)?) the(?: \w+){1,4}")
GIVES_A_REASON = Opening(
    r"(?:in order )?to|because|following|after|(?:owing|due) to|in (?:view|light|consideration) of|as|since"
)
# Dates and periods that the register does not hold.
NOT_IN_THE_REGISTER = Wording(
    r"holdback|sell off|exclusivity|window|option|notice|audit|reports?|statements?|cure|release|premiere|insurance",
    r"(?:first|second|third|next) instal+ment|(?:trailer|dub|subtitle|artwork) (?:delivery|deadline)",
    r"(?:season|series) \d+",
)
SOME_DATE = Wording(
    r"dates|(?<!to\s)date|annex\w*|schedule|period|years?|months?|weeks?|days|until|time|extension|deferral"
)
BY_A_LENGTH = Wording(rf"{_MOVED} (?:\w+ )?(?:by|for) ~ (?:years?|months?|weeks?|days?)")
PERPETUAL = Wording(r"in perpetuity|perpetual(?:ly)?")
WHOLE_GRANT = Wording(
    r"(?:the|this|all) (?:term|licen[cs]e|agreement|grant|rights)|^\s*(?:term|licen[cs]e)|expiration date"
)
