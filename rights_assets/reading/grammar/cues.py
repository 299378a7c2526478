"""The wordings that show how a licence renews. The first one that a statement matches is its cue."""

from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import RenewalType

OPTION, AUTO, MUTUAL, NONE = RenewalType.OPTION, RenewalType.AUTO_RENEWAL, RenewalType.MUTUAL, RenewalType.NONE


class Wording(Pattern):
    """A pattern that points to `kind`, in a statement that does not match `but_not`.

    One that is not `firm` gives way to another statement's that is. A `doubtful` one is enough to stop any other
    answer, and not enough to give its own.
    """

    def __init__(
        self, name: str, kind: RenewalType, source: str, but_not: str = "", firm: bool = True, doubtful: bool = False
    ) -> None:
        super().__init__(source)
        self.name, self.kind, self.firm, self.doubtful = name, kind, firm, doubtful
        self.but_not = Pattern(but_not) if but_not else None

    def find(self, phrase: Phrase) -> list[Token]:
        found = super().find(phrase)
        return [] if found and self.but_not and self.but_not.within(phrase) else found


_GOES_ON = "RENEW|CONTINUE|LENGTH|ADD"
_SPEAKS_UP = "NOTICE|CANCEL|DECLINE|REFUSE"
_STOPS = "DECLINE | NOTICE _{0,10} CANCEL | CANCEL|EARLY_END _{0,14} NOTICE"
_AGREES = "MUTUAL|NEGOTIATE|CONSENT"
_NEAR = "~CANCEL|REVERT|POINT|NOT|CANNOT|MATTER|PAY|unless"
_DENIED = "NOT|CANNOT (WILL|BE|HAVE|AUTO|FURTHER|OPTION|to|of|for|a|or|and|PARTY|WORD|TERM|IF|SERVE|COMMA|RIGHTS|it|EVENT|as|CONSTITUTES|MATTER|in|DECLINE){0,9}"
_UNLESS = "(unless|FAILING|EARLY_END | IF _{0,4} NOT|FAILING)"
_KEEPS = "~CANCEL|DECLINE|unless|NOT|FAILING"
_ON_ELECTION = (
    f"(IF|on|AFTER|by {_KEEPS}{{0,8}} EXERCISE|NOTICE | OPTION|MAY ~CANCEL|unless|RECEIPT|MENTION{{0,8}} RENEW)"
)

ABOUT_RENEWAL = Pattern(
    "RENEW|LENGTH|EVERGREEN|DECLINE|OPTION|EXERCISE|SAME_LENGTH|FURTHER|ADD|CONTINUE|THEREAFTER|INDEFINITELY|MENTION|MAY|NO_RENEWAL"
)
NOTICE_TO_STOP = Pattern(f"{_STOPS} | unless _{{0,12}} {_SPEAKS_UP} | NOT RENEW IF")
VETO = Wording(
    "the other party may refuse",
    MUTUAL,
    "MAY|OPTION ~NOT|MATTER{0,6} REFUSE (?! _{0,8} IF|only|FAULT) | NOT _{0,8} OBLIGED (PARTY|to|SERVE|TERM|ACCEPTED|or|a|WORD|into){0,5} RENEW|MUTUAL|REQUEST"
    " | NOT RENEW OBLIGED | (?<! FURTHER) RENEW|REQUEST|EXERCISE ~AFTER|MARK|THEREAFTER|MATTER{0,8} (IF|only|REQUIRES|unless|UNTIL) _{0,4} CONSENT|MUTUAL",
)

NOTICE_CLAIMS_IT = Wording(
    "a notice claims more time",
    OPTION,
    "RENEW|LENGTH|OPTION|EXERCISE | FURTHER TERM|UNIT | a ORDINAL UNIT|TERM",
    firm=False,
)
NOTICE_STOPS_IT = Wording("a notice turns more time down", AUTO, "RENEW|LENGTH", firm=False)

WORDINGS = (
    Wording(
        "the option is deleted",
        NONE,
        "RENEW|OPTION|LENGTH _{0,30} DELETED | DELETED _{0,8} RENEW|OPTION",
        but_not="IF|FAILING|unless | MAY _{0,4} DELETED | (?<! NOT) (?<! NOT BE) REPLACED",
    ),
    Wording(
        "a request that may be refused", MUTUAL, "REQUEST _{0,20} MAY|OPTION (to|WORD|ACCEPTED|or){0,3} DECLINE|REFUSE"
    ),
    Wording(
        "it ends unless notice is given",
        OPTION,
        f"({_DENIED} RENEW | NOT BE|HAVE? OPTION _{{0,12}} | REVERT|CANCEL|POINT|TERM_IS) ~{_GOES_ON}{{0,12}} unless {_KEEPS}{{0,30}} EXERCISE|NOTICE",
        but_not=f"{_STOPS} | {_AGREES} | ^ ~NOT|CANNOT* {_GOES_ON} _{{0,30}} unless | unless ~RENEW|EXERCISE{{0,40}} WILL BE? AUTO",
    ),
    Wording("no renewal unless agreed", MUTUAL, f"{_DENIED} RENEW _{{0,12}} unless|FAILING|INSTEAD _{{0,8}} {_AGREES}"),
    Wording(
        "it renews automatically unless",
        AUTO,
        f"EVERGREEN | AUTO {_NEAR}|REFUSE{{0,5}} {_GOES_ON} | {_GOES_ON} {_NEAR}{{0,8}} AUTO (?! CANCEL|REVERT|POINT|TERM_IS|MATTER)",
        but_not=f"^ (?! _* ({_STOPS} | {_UNLESS} _{{0,8}} NOTICE)) _* ({_ON_ELECTION} | {_DENIED} RENEW|EVERGREEN) | NOT (POINT|WORD|TERM){{1,4}} AUTO RENEW",
    ),
    Wording(
        "it renews unless declined",
        AUTO,
        f"RENEW|LENGTH|CONTINUE _{{0,30}} {_UNLESS} _{{0,16}} DECLINE",
        but_not="OPTION|MAY ~CANCEL|DECLINE|unless{0,8} RENEW",
    ),
    Wording(
        "it renews unless notice is given",
        AUTO,
        f"(RENEW|LENGTH|SAME_LENGTH _{{0,40}} ({_UNLESS} | UNTIL) _{{0,16}} {_SPEAKS_UP} | {_UNLESS} _{{0,16}} {_SPEAKS_UP} _{{0,40}} WILL|BE|TERM|it (BE|WORD|to|on|at|POINT|COMMA|THEREAFTER|AUTO){{0,4}} (RENEW | CONTINUE|RUN _{{0,6}} LENGTH))",
        but_not=f"WISH _{{0,2}} RENEW | LOSE | OPTION _{{0,3}} LENGTH _{{0,8}} IF | NOTICE of EXERCISE (?! DECLINE|to) | OPTION|MAY|{_AGREES} ~CANCEL|DECLINE|unless{{0,14}} RENEW | RENEW ~unless{{0,12}} MUTUAL|OPTION | {_DENIED} RENEW | NOT|CANNOT _{{0,10}} RENEW|LENGTH _{{0,6}} unless | IF {_KEEPS}{{0,8}} EXERCISE",
    ),
    Wording(
        "no right to renew",
        NONE,
        f"{_DENIED} RENEW|EVERGREEN | NO_RENEWAL | FAILING (OPTION|of|to|a){{0,3}} RENEW | NOT (FURTHER|HAVE|a){{0,2}} OPTION (?! to) | RENEW|OPTION TERM|TERMS|RIGHTS? COLON|MEANS|minus? NOT (?= $ | COMMA|OPEN|RUN|WORD) | BE|a|COMMA DECLINE (?= TERM | $)",
        but_not="IF _{0,6} NOT | NOT _{0,3} RENEW _{0,4} IF|unless | MAY _{0,8} RENEW _{0,30} NOT | OPTION _{0,4} RENEW _{0,30} MARK | NOTICE _{0,8} MARK",
    ),
    Wording(
        "an option, with something still to be agreed",
        OPTION,
        f"OPTION|MAY ~{_AGREES}|REQUEST{{0,16}} RENEW ~{_AGREES}{{0,40}} MARK _{{0,40}} {_AGREES} | RENEW _{{0,12}} MARK _{{0,4}} WILL MUTUAL $ | OPTION ~{_AGREES}{{0,16}} MARK _{{0,60}} {_AGREES} | OPTION _{{0,4}} RENEW _{{0,20}} {_AGREES} _{{0,30}} NOTICE _{{0,6}} MARK",
        but_not="REQUEST | IF|only|with|on|by ~COMMA|NOTICE{0,4} CONSENT|MUTUAL",
        doubtful=True,
    ),
    Wording(
        "by agreement",
        MUTUAL,
        f"RENEW|MENTION|LENGTH|FURTHER|CONTINUE ~unless|FAULT{{0,30}} {_AGREES} | {_AGREES} ~unless{{0,24}} RENEW|LENGTH|FURTHER|CONTINUE",
        but_not="^ ~RENEW|MENTION|LENGTH|FURTHER* $ | ^ _{0,2} MATTER",
    ),
    Wording(
        "no duty to renew",
        MUTUAL,
        "NOT _{0,8} OBLIGED (PARTY|to|SERVE|ACCEPTED|or|a|WORD|into|MUTUAL){0,6} RENEW",
        but_not="OPTION|MAY _{0,8} RENEW",
    ),
    Wording(
        "may renew",
        OPTION,
        f"OPTION|MAY|EXERCISE ~CANCEL|DECLINE|unless|REQUEST{{0,30}} (RENEW|LENGTH|ADD | CONTINUE _{{0,8}} NOTICE|EXERCISE|DURATION | FURTHER TERM) | RENEW|LENGTH ~CANCEL|DECLINE|unless{{0,8}} OPTION|EXERCISE | EXERCISE _{{0,4}} OPTION (?! to CANCEL) | OPTION ~CANCEL{{0,8}} EXERCISE",
        but_not="DECLINE _{0,30} MARK | MARK _{0,30} DECLINE | MAY BE? CANCEL|EARLY_END | RENEW or CANCEL | MAY ~RENEW{0,3} REQUEST",
    ),
    Wording(
        "notice to renew",
        OPTION,
        f"WISH|REQUEST _{{0,6}} {_GOES_ON}|FURTHER | NOTICE (of|to|for|PARTY|a){{1,4}} RENEW | RENEW NOTICE|WINDOW|REQUEST | RENEW|LENGTH {_KEEPS}{{0,16}} by|on|IF|with|COMMA|COLON {_KEEPS}{{0,5}} NOTICE | (^ | COMMA|COLON|WORD) to RENEW | IF {_KEEPS}{{0,8}} NOTICE {_KEEPS}{{0,24}} {_GOES_ON} | NOTICE {_KEEPS}{{0,10}} to|WILL {_GOES_ON} | OPTION WINDOW|TERM|NOTICE|COLON",
        but_not=f"{_STOPS} | AT_WILL",
        firm=False,
    ),
    Wording(
        "more time, unless stopped",
        AUTO,
        f"LENGTH|FURTHER|YEARLY _{{0,30}} {_UNLESS} _{{0,16}} DECLINE|CANCEL | YEARLY THEREAFTER",
        firm=False,
    ),
    Wording(
        "more time, on notice",
        OPTION,
        f"MAY|OPTION|EXERCISE|REQUEST|WISH {_KEEPS}{{0,16}} DURATION|FURTHER|CONTINUE|LENGTH | REQUIRES {_KEEPS}{{0,8}} LENGTH | DURATION {_KEEPS}{{0,6}} MAY BE EXERCISE | NOTICE|EXERCISE {_KEEPS}{{0,12}} RENEW|LENGTH | RENEW|LENGTH {_KEEPS}{{0,12}} NOTICE|EXERCISE|REQUEST",
        but_not="CANCEL|DECLINE|FAULT|EARLY_END|AUTO|unless|AT_WILL | NOTICE _{0,8} MATTER | ^ ~NOTICE|EXERCISE|REQUEST* $",
        firm=False,
    ),
    Wording(
        "it shall renew",
        AUTO,
        "WILL|TERM|it (BE|WORD|THEREAFTER|to){0,3} RENEW | (^ | COMMA) PARTY RENEW | AUTO _{0,3} RUN | and for each FURTHER LENGTH | CONTINUE _{0,6} LENGTH|INDEFINITELY | ^ RENEW for | BE RENEW for | DECLINE | CANCEL _{0,4} at|on POINT _{0,4} THEREAFTER | CONTINUE|RUN _{0,4} THEREAFTER _{0,4} UNTIL|unless | THEREAFTER _{0,8} (CONTINUE|RUN _{0,4})? UNTIL _{0,6} CANCEL|NOTICE",
        firm=False,
    ),
)
