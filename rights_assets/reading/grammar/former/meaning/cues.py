"""The wordings that show how a licence renews. The first one that a statement matches is its cue."""

from rights_assets.reading.grammar.former.meaning.wording import Force, Wording
from rights_assets.rules.terms import RenewalType

OPTION, AUTO, MUTUAL, NONE = RenewalType.OPTION, RenewalType.AUTO_RENEWAL, RenewalType.MUTUAL, RenewalType.NONE


_DELETED = Wording(
    NONE,
    Force.FIRM,
    {
        "The option to renew is deleted": "(RENEW|OPTION | FURTHER LENGTH) _{0,30} DELETED",
        "Licensee waives its option": "DELETED _{0,8} RENEW|OPTION",
    },
    but_not=("IF|FAILING|unless", "MAY _{0,4} DELETED", "(?<! NOT) (?<! NOT BE) REPLACED"),
)
_NO_RIGHT = Wording(
    NONE,
    Force.FIRM,
    {
        "It has no right or option to renew": "HAVE|SERVE NOT OPTION (or PARTY? OPTION)? to|of RENEW"
        " (?! _{0,12} unless|IF|MARK|but|INSTEAD|FAILING|UNTIL|Agrees)"
    },
    but_not=("^ IF|FAILING|unless|OPTION|MAY | IF|FAILING|unless|MAY _{0,40} HAVE|SERVE NOT OPTION",),
)
_MAY_BE_REFUSED = Wording(
    MUTUAL,
    Force.FIRM,
    {
        "It may ask, and we may decline": "REQUEST _{0,20} MAY|OPTION to|WORD|ACCEPTED|or{0,3} DECLINE|REFUSE",
        "We may accept or refuse the request": "MAY _ or REFUSE REQUEST",
    },
)
_ENDS_UNLESS_CLAIMED = Wording(
    OPTION,
    Force.FIRM,
    {
        "It shall not renew unless Licensee gives notice": "No RENEW|CONTINUE ~GoesOn{0,12} unless For{0,30} Claims",
        "Licensee has no right to more unless it elects": "NOT BE|HAVE? OPTION _{0,24} unless For{0,30} Claims",
        "Rights revert unless it elects": (
            "(REVERT|CANCEL|POINT|TERM_IS | WILL MARK) ~GoesOn{0,12} unless For{0,30} Claims"
        ),
        "Unless it gives notice for a further year, rights revert": "^ unless For{0,12} Claims For{0,8} FURTHER"
        " _{0,3} COMMA ~GoesOn|CONTINUE{0,3} (REVERT|LOSE|POINT | WILL MARK)",
    },
    but_not=("Stops", "Agrees", "^ ~NOT|CANNOT* GoesOn _{0,30} unless", "unless ~RENEW|EXERCISE{0,40} WILL BE? AUTO"),
)
_ONLY_IF_AGREED = Wording(
    MUTUAL,
    Force.FIRM,
    {"It shall not renew except by agreement": "No RENEW _{0,12} unless|FAILING|INSTEAD|UNTIL|RUN _{0,8} Agrees"},
)
_NOT_IF_NOTIFIED = Wording(
    AUTO,
    Force.FIRM,
    {
        "It will renew, but not renew if notice is given": "WILL|AUTO _{0,2} RENEW _{0,30}"
        " NOT BE? RENEW IF _{0,8} SpeaksUp"
    },
    but_not=("NOT BE? RENEW IF _{0,8} NOT|FAILING|FAULT", "OPTION|MAY ~Against{0,8} RENEW"),
)
_UNSTOPPED = "^ (?! _* (Stops | Unless _{0,8} Claims)) _*"
_AUTOMATIC = Wording(
    AUTO,
    Force.FIRM,
    {
        "The licence is evergreen": "EVERGREEN",
        "It shall automatically renew": "AUTO Near{0,5} GoesOn",
        "It renews automatically": "GoesOn Near{0,8} AUTO (?! CANCEL|REVERT|POINT|TERM_IS|MATTER)",
    },
    but_not=(
        f"{_UNSTOPPED} IF|on|AFTER|by For{{0,8}} Claims",
        f"{_UNSTOPPED} OPTION|MAY ~CANCEL|unless|RECEIPT|MENTION{{0,8}} RENEW",
        f"{_UNSTOPPED} No RENEW|EVERGREEN",
        "(NOT POINT|WORD|TERM{1,4} | FAILING OPTION of) AUTO or? RENEW | HAVE NOT AUTO OPTION",
    ),
)
_UNLESS_DECLINED = Wording(
    AUTO,
    Force.FIRM,
    {"It renews unless either party opts out": "More|CONTINUE _{0,30} Unless _{0,16} DECLINE"},
    but_not=("OPTION|MAY ~Against{0,8} RENEW",),
)
_UNLESS_NOTIFIED = Wording(
    AUTO,
    Force.FIRM,
    {
        "It renews unless notice is given": "More|SAME_LENGTH _{0,40} (Unless | UNTIL (?! MARK)) _{0,16} SpeaksUp",
        "Unless notice is given it shall renew": "Unless _{0,16} SpeaksUp _{0,40} WILL|BE|TERM|it"
        " (BE|WORD|to|on|at|POINT|COMMA|THEREAFTER|AUTO|REMAIN){0,4} (RENEW | CONTINUE|RUN _{0,6} LENGTH)",
    },
    but_not=(
        "WISH _{0,2} RENEW | LOSE | NOTICE of EXERCISE (?! DECLINE|to) | IF For{0,8} EXERCISE",
        "OPTION _{0,3} LENGTH _{0,8} IF | OPTION|MAY|Agrees ~Against{0,14} RENEW | RENEW ~unless{0,12} MUTUAL|OPTION",
        "No RENEW | NOT|CANNOT _{0,10} More _{0,6} unless",
    ),
)
_DENIED = Wording(
    NONE,
    Force.FIRM,
    {
        "Licensee has no right to renew": "No RENEW|EVERGREEN",
        "The licence is non-renewable": "NO_RENEWAL",
        "It ends without right of renewal": "FAILING OPTION|of|to|a|AUTO|or{0,5} RENEW",
        "No options": "NOT FURTHER|HAVE|a{0,2} OPTION (?! to)",
        "Renewal: none": (
            "RENEW|OPTION TERM|TERMS|RIGHTS? COLON|MEANS|minus? NOT"
            " (?= $ | COMMA|OPEN|RUN|WORD|TERM|SECTION | _{1,2} COLON)"
        ),
    },
    but_not=(
        "IF _{0,6} NOT | NOT _{0,3} RENEW _{0,4} IF|unless",
        "MAY _{0,8} RENEW _{0,30} NOT | OPTION _{0,4} RENEW _{0,30} MARK | NOTICE _{0,8} MARK",
    ),
)
_PARTLY_TO_BE_AGREED = Wording(
    OPTION,
    Force.DOUBTFUL,
    {
        "It may renew by 1 May 2030, at fees they negotiate": "OPTION|MAY ~Agrees|REQUEST{0,16} RENEW"
        " ~Agrees{0,40} MARK _{0,40} Agrees",
        "An option until 1 May 2030, at fees they negotiate": "OPTION ~Agrees{0,16} MARK _{0,60} Agrees",
        "An option to renew as agreed, on notice by 1 May 2030": "OPTION _{0,4} RENEW _{0,20} Agrees"
        " _{0,30} NOTICE _{0,6} MARK",
        "It asks to renew by 1 May 2030 and we shall agree": "RENEW _{0,12} MARK _{0,4} WILL MUTUAL $",
    },
    but_not=("REQUEST | and PARTY CONSENT|MUTUAL", "IF|only|with|on|by ~COMMA|NOTICE{0,4} CONSENT|MUTUAL"),
)
_BY_AGREEMENT = Wording(
    MUTUAL,
    Force.FIRM,
    {
        "It may be renewed by agreement": "More|MENTION|FURTHER|CONTINUE ~unless|FAULT{0,30} Agrees",
        "For such further years as they may agree": "FURTHER _{0,3} as _{0,8} MAY BE? MUTUAL",
        "Five years, or longer if they agree": "OR_MORE _{0,6} MUTUAL",
        "They may negotiate a renewal": "Agrees ~unless{0,24} More|FURTHER|CONTINUE",
    },
    but_not=(
        "^ (?! _* MUTUAL to CONTINUE) ~More|MENTION|FURTHER|OR_MORE* $",
        "^ _{0,2} MATTER (?! TERM)",
        "CONSENT (of PARTY)? WILL? BE? NOT BE? WORD|REQUIRES (?= $ | COMMA|and)",
    ),
)
_NO_DUTY = Wording(
    MUTUAL,
    Force.FIRM,
    {
        "Neither party is obliged to renew": "NOT _{0,8} OBLIGED"
        " (PARTY|to|SERVE|ACCEPTED|or|a|WORD|into|MUTUAL){0,6} RENEW"
    },
    but_not=("OPTION|MAY _{0,8} RENEW",),
)
_CHOSEN = Wording(
    OPTION,
    Force.FIRM,
    {
        "Licensee may renew": "OPTION|MAY|EXERCISE ~Against|REQUEST{0,30} (More|ADD | FURTHER TERM)",
        "Licensee may keep it by notice": "OPTION|MAY|EXERCISE ~Against|REQUEST{0,30} CONTINUE _{0,8} Claims|DURATION",
        "It is renewable at Licensee's option": "More ~Against{0,8} OPTION|EXERCISE",
        "Licensee exercises the option": "EXERCISE _{0,4} OPTION",
        "The option is exercisable": "OPTION ~CANCEL{0,8} EXERCISE",
    },
    but_not=(
        "DECLINE _{0,30} MARK | MARK _{0,30} DECLINE",
        "MAY BE? CANCEL|EARLY_END | RENEW or CANCEL",
        "MAY ~RENEW{0,3} REQUEST",
    ),
)
_ON_NOTICE = Wording(
    OPTION,
    Force.SLIGHT,
    {
        "If it wishes to continue": "WISH|REQUEST _{0,6} GoesOn|FURTHER",
        "Notice of renewal": "NOTICE of|to|for|PARTY|a{1,4} RENEW",
        "The renewal notice": "RENEW NOTICE|WINDOW|REQUEST",
        "It renews on notice": "More For{0,16} by|on|IF|with|COMMA|COLON For{0,5} NOTICE",
        "To renew, write to us": "(^ | COMMA|COLON|WORD) to RENEW",
        "If it gives notice, the Term is extended": "(IF | ^ on) For{0,8} NOTICE For{0,24} GoesOn",
        "Notice that it will continue": "NOTICE For{0,10} to|WILL GoesOn",
        "The option window": "OPTION Span|NOTICE|COLON",
    },
    but_not=("Stops", "AT_WILL"),
)
_MORE_UNLESS_STOPPED = Wording(
    AUTO,
    Force.SLIGHT,
    {
        "A further year follows unless you cancel": "LENGTH|FURTHER|YEARLY _{0,30} Unless _{0,16} DECLINE|CANCEL",
        "And from year to year thereafter": "YEARLY THEREAFTER",
    },
)
_MORE_ON_NOTICE = Wording(
    OPTION,
    Force.SLIGHT,
    {
        "It may have two years by notice": "MAY|OPTION|EXERCISE|REQUEST|WISH For{0,16}"
        " DURATION|FURTHER|CONTINUE|LENGTH",
        "If it requires a further year it must write": "REQUIRES For{0,8} LENGTH",
        "The two years may be invoked": "DURATION For{0,6} MAY BE EXERCISE",
        "Notice extending the Term": "Claims For{0,12} More",
        "Two more years follow a request": "More For{0,12} Claims|REQUEST",
    },
    but_not=("Against|FAULT|EARLY_END|AUTO|AT_WILL", "NOTICE _{0,8} MATTER", "^ ~Claims|REQUEST* $"),
)
_GOES_ON = Wording(
    AUTO,
    Force.SLIGHT,
    {
        "It shall renew": "WILL|TERM|it BE|WORD|THEREAFTER|to{0,3} RENEW",
        "We renew it": "(^ | COMMA) PARTY RENEW",
        "Renews for a year": "(^ | BE) RENEW for",
        "For this year and for each subsequent year": "and for each FURTHER LENGTH",
        "Thereafter it continues indefinitely": (
            "CONTINUE _{0,6} LENGTH | DURATION|THEREAFTER _{0,30} CONTINUE _{0,6} INDEFINITELY"
        ),
        "It continues thereafter until cancelled": "CONTINUE|RUN _{0,4} THEREAFTER _{0,4} UNTIL|unless",
        "After the initial term it continues until notice": "(AFTER INITIAL? TERM | ^ on POINT) _{0,6} CONTINUE|RUN"
        " _{0,16} (UNTIL _{0,12} NOTICE|CANCEL | MONTHLY|YEARLY)",
        "And thereafter until terminated": "THEREAFTER _{0,12} UNTIL _{0,6} CANCEL|NOTICE",
        "It converts to a month-to-month agreement": "TERM|it _{0,3} to a? MONTHLY|YEARLY TERM",
        "Either party may opt out": "DECLINE",
        "It may cancel on expiry and thereafter": "CANCEL _{0,4} at|on POINT _{0,4} THEREAFTER",
    },
    but_not=("^ PARTY|WORD{1,2} MAY CANCEL _{0,8} IF",),
)

WORDINGS = (
    _DELETED,
    _NO_RIGHT,
    _MAY_BE_REFUSED,
    _ENDS_UNLESS_CLAIMED,
    _ONLY_IF_AGREED,
    _NOT_IF_NOTIFIED,
    _AUTOMATIC,
    _UNLESS_DECLINED,
    _UNLESS_NOTIFIED,
    _DENIED,
    _PARTLY_TO_BE_AGREED,
    _BY_AGREEMENT,
    _NO_DUTY,
    _CHOSEN,
    _ON_NOTICE,
    _MORE_UNLESS_STOPPED,
    _MORE_ON_NOTICE,
    _GOES_ON,
)
