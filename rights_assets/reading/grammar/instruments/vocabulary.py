"""The words of instruments. Each entry is a pattern over lower-case text in which a printed date reads `@`."""

import re
from enum import Enum, auto

from rights_assets.rules.records import DateField, Kind


def any_of(*patterns: str) -> re.Pattern[str]:
    """Whole words only. A space stands for any run of spaces or hyphens, `~` for a few words, `@` for a date."""
    source = "|".join(patterns).replace(" ~ ", r"\W+(?:[\w@]+\W+){0,7}?").replace(" ", r"[\s-]+").replace("@", "@+")
    return re.compile(rf"(?<![\w@])(?:{source})(?![\w@])")


_CONTINUE = r"(?:renew\w*|roll(?:s|ed|ing)? over|extend\w*|extension|continu\w+|evergreen|rollover)"
_OPTION = r"(?:option|right (?:of|to) renew\w*|renewal|further (?:term|period)|second (?:\w+ )?(?:term|period))"

# The wording of each act, in order of precedence: words that one kind has taken are not read again by the next.
ACTS = {
    Kind.NON_RENEWAL_NOTICE: any_of(
        r"non\W?renewal",
        rf"(?:will|shall|does|do|is|are) not (?:be |to (?:be )?)?{_CONTINUE}",
        rf"not (?:wish|want|intend)\w* (?:\w+ ){{0,3}}to (?:be )?{_CONTINUE}",
        rf"not to {_CONTINUE}",
        rf"(?:opt\w* out of|declin\w+|stop\w*|prevent\w*|object\w* to) (?:to |the |its |any )?(?:automatic |auto )?{_CONTINUE}",
        r"opt\w* out",
    ),
    Kind.TERMINATION: any_of(r"terminat(?:e[sd]?|ing|ion)", r"rescind\w*|rescission", r"surrender\w*"),
    Kind.CASE_CLOSED: any_of(
        r"(?:case|matter|claims?|breach|dispute) ~ (?:clos(?:ed|ure)|settled|released|resolved)",
        r"(?:clos(?:e[sd]|ing|ure)|settle[sd]) ~ (?:case|matter|claims?|breach|dispute)",
    ),
    Kind.RETIRED: any_of(
        r"retirement",
        r"(?:licen[cs]e|title|record|entry|row|deal) ~ retired",
        r"retire[sd] ~ (?:licen[cs]e|title|record)",
        r"(?:removed|taken|struck) (?:from|off) the (?:watch\w*|register|book)",
    ),
    Kind.RENEWAL_NOTICE: any_of(
        r"(?:renewal|option|exercise|extension) notice",
        r"notice (?:of|to) (?:\w+ ){0,3}(?:renew\w*|exercise|extend|extension)",
        rf"(?:exercis\w+|tak(?:es|ing)(?: up)?|took(?: up)?|elect\w*) ~ {_OPTION}",
        r"option ~ (?:exercised?|taken up)",
        r"(?:elect\w* to|is|hereby|wish\w* to) renew\w*|renews|(?:has|was|been) renewed",
    ),
    Kind.CERTIFICATE: any_of(r"certif\w+", r"(?:notice|confirmation|acknowledge?ment) of (?:delivery|acceptance)"),
    Kind.AMENDMENT: any_of(
        r"amend\w*|addendum|variation|varie[sd]|side letter|letter agreement|rider|modif\w+",
        r"extend\w*|extension|prolong\w*|shorten\w*|postpon\w+|defer\w*|restat\w+|redefin\w+|reschedul\w+|reset",
        r"mov(?:e[sd]|ing)|push\w*|chang(?:e[sd]|ing)|revis\w+|substitut\w+|(?:brings?|brought) ~ forward",
    ),
}

FIELDS = {
    DateField.MG_DEADLINE: any_of(r"(?:minimum )?guarantee", r"mg"),
    DateField.COMMENCEMENT: any_of(r"commenc\w+", r"start\w*", r"begin\w*|began"),
    DateField.DELIVERY: any_of(r"deliver(?:y|ed)"),
    DateField.EXPIRATION: any_of(r"expir\w+", r"end(?:s|ing)?", r"last day"),
}
# These mean the expiration date only where no date is named outright: "the Term commenced" does not.
THE_TERM = any_of(
    r"term", r"licen[cs]e period", r"(?:licen[cs]e|rights|agreement) (?:\w+ ){0,3}(?:extended|runs?|continues?)"
)

# A heading or a statement with one of these reports no act: it proposes, expects or denies one.
NOT_YET_MADE = any_of(
    r"draft\w*", r"propos\w+", r"term sheet", r"reminder", r"request|enquiry|inquiry|query", r"template|offer"
)
NOW_MADE = any_of(r"hereby|countersigned|granted|(?:now|and|was|is) (?:agreed|accepted|signed|executed)|exercises")
ONLY_MENTIONS = any_of(
    r"draft\w*|propos\w+|whether|possib\w+|likely|potential\w*|non binding",
    r"expect\w*|anticipat\w+|consider(?:s|ed|ing)?|plan(?:s|ned|ning)?|hop(?:es?|ing)|contemplat\w+|minded|threat\w*",
    r"intends?|intending|interest(?:ed)? in|discuss\w*|negotiat\w+|recommend\w*|suggest\w*|advis\w+ against",
    r"ask(?:s|ed|ing)?|requested|requests|seek\w*|enquir\w+|inquir\w+|remind\w*|chas\w+|await\w*|pending|yet to",
    r"will (?:send|serve|give|issue|follow|decide)|to follow",
)
# These do the same only where they govern the act: "no notice was served", but not "closed with no further action".
QUALIFIES = any_of(
    r"would|could|may|might|should(?! read)|must(?! be paid)",
    r"no(?!\.?\s*\w{0,4}-?\d)|not(?! later than)|never|none|nothing|neither|nor|\w+n't",
    r"un(?:changed|affected|altered|amended)|(?:remain|stand|stay)s?",
)
# Other things are renewed, certified and noticed too. A heading with one of these is about something else.
OTHER_BUSINESS = any_of(r"insurance|e&o|trade\W?marks?|domain names?|letter of credit|tax|censor\w*|audit notice")
# With an act, one of these leaves its effect in doubt.
IN_DOUBT = any_of(
    r"if|unless|provided|providing|subject to|condition(?:al|ed)?|contingent|only (?:when|once|upon)|once",
    r"withdr[ae]w\w*|revok\w+|retract\w*|void\w*|invalid|ineffective|disput(?:ed|es)|contest\w+|reject\w+|purport\w+",
    r"unsigned|undated|unexecuted|illegible|unclear|disagree\w*|conflict\w*|oral(?:ly)?|verbal(?:ly)?|tb[acd]",
    r"(?:not|never|be|awaiting|pending) (?:yet |been |fully ){0,2}(?:(?:counter)?sign\w+|executed|served|sent|binding)",
    r"either(?! party)|on or about|approximately|reportedly|apparently|in part|only (?:as to|for|in respect)",
    r"@ or @|\d+ or @",
)
MEMO_HEADING = any_of(r"memo\w*|note|review|minutes?|report|update|log|summary")
# Prose that holds none of these cannot move a date or serve a notice.
OF_CONSEQUENCE = any_of(
    r"notice|notif\w+|option|renew\w*|term|licen[cs]e period|deadline|cancel\w*|perpetu\w+",
    r"expir\w+|commenc\w+|(?:delivery|start|end) date",
    r"(?:licen[cs]e|agreement|rights|contract|deal) ~ (?:ends?|ended|ceases?|continues?|runs?|until|through|lapses?)",
    r"(?:further|another|additional|extra|more) (?:\w+ ){0,2}(?:years?|months?)",
    r"deliver(?:y|ed) ~ @",
)
# In a memo, one of these makes such a word more than a passing mention.
DECIDES = any_of(r"now|hereby|agreed?|grant\w*|elect\w*|served|gave|given|received|notifie[sd]|cancel\w*|new|actual\w*")
DONE = any_of(r"hereby", r"(?:served|exercised|signed|executed|terminated|gave|given) ~ @", r"(?:is|was) \w+ed to @")
DENIES = any_of(
    r"no (?:\w+ ){0,3}notice", r"(?:not|never) (?:yet |been ){0,2}(?:served|exercised|signed|given)", r"must"
)
NO_EFFECT = any_of(r"draft|proposal|no (?:legal )?effect|not (?:a|an|constitute|accepted|agreed|valid|in force)")
AMENDING_DOCUMENT = any_of(r"amendment|addendum|variation|side letter")
IS_SUPERSEDED = any_of(r"(?:supersed|replac)ed by")
OTHER_DATES = any_of(r"dates|(?<!to\s)date|annex\w*|schedule|period")
SUPERSEDES = any_of(
    r"supersed\w+|replac(?:e[sd]|ing)|in (?:place|lieu) of|substitut\w+|cancel\w+|corrects|overrid\w+|prevails"
)
AT_ONCE = any_of(r"immediate(?:ly)?|forthwith|(?:as of|from|effective) today")
INSTRUMENT_ID = re.compile(r"\b[A-Z]{1,8}(?:[-/][A-Z0-9]{1,10}){1,3}\b")


class Role(Enum):
    """What a printed date is the date of."""

    MADE = auto()
    SERVED = auto()
    RECEIVED = auto()
    RECORDED = auto()
    EFFECTIVE = auto()
    OLD = auto()
    NEW = auto()
    EVENT = auto()  # a bare "on": the day of whatever the statement tells
    OTHER = auto()


def _just_before(*patterns: str) -> re.Pattern[str]:
    return re.compile(any_of(*patterns).pattern + r"(?:\s+the)?[\s,:(\"']*$")


_ON = r"(?: ~ on| on)?"
# The words just before a date give its role. The first that fits decides.
ROLES = (
    (
        Role.OTHER,
        _just_before(r"(?:the|original|main) (?:licen[cs]e )?(?:agreement|licen[cs]e) (?:dated(?: as of)?|of)"),
    ),
    (
        Role.OTHER,
        _just_before(
            r"(?:acknowledge?ment|acknowledged|reply|replied|copy|invoice|reminder|default notice)(?: \w+){0,3}"
        ),
    ),
    (
        Role.OLD,
        _just_before(
            r"formerly|previously|originally|was|instead of(?: on)?|rather than(?: on)?(?: the \w+)?|not(?: on)?",
            r"in (?:place|lieu) of|replacing|superseding|show(?:ed|s|n as)|register's(?: \w+)?|estimated?(?: \w+){0,2}",
            r"(?:currently|otherwise|originally|previously|formerly|(?:was|had been) (?:due|set|to|scheduled))(?: \w+){0,4}",
            r"(?:existing|current|original|previous|former|old|scheduled)(?: \w+){0,3}",
            r"(?<!effect\s)(?<!effective\s)from|for|replac\w+ (?:\w+ ){1,5}of",
        ),
    ),
    (
        Role.MADE,
        _just_before(
            r"dated(?: as of)?", r"(?:(?:counter)?signed|executed|issued|made|agreed)(?: by \w+ \w+)?(?: on)?"
        ),
    ),
    (Role.MADE, _just_before(r"(?:letter|amendment|certificate|addendum|deed|agreement|notice|variation)(?: of)?")),
    (
        Role.EFFECTIVE,
        _just_before(r"effective(?: on| from| as of| date| date of| date is)?", r"effect(?: on| from)?|as (?:of|from)"),
    ),
    (
        Role.RECORDED,
        _just_before(r"(?:logged|recorded|filed|entered)(?: (?:by|in|with|at) (?:the )?\w+(?: \w+)?)?(?: on)?"),
    ),
    (
        Role.NEW,
        _just_before(
            r"to|until|through|including|is|be|now|becomes?|reads?|as|at|with|substitute|by|than|date(?: of)?",
            r"(?:expir(?:e[sd]?|ing|y)|end(?:s|ed|ing)?|commenc(?:e[sd]?|ing)|start(?:s|ed)?|beg[ai]ns?)(?: \w+ly,?| instead)?(?: on)?",
            r"(?:terminates?|ceases?|reverts?|due|payable|falls?)(?: on)?",
        ),
    ),
    (Role.RECEIVED, _just_before(rf"(?:received|arrived|reached){_ON}")),
    (Role.SERVED, _just_before(rf"(?:served|given|gave|sent|couriered|e-?mailed|hand delivered){_ON}")),
    (Role.EVENT, _just_before(r"on|closed|retired|delivered|completed|effected|occurred|accepted|exercised|certifies")),
)
