"""The role of a statement. The first rule that fits decides it, and the last takes whatever is left."""

from enum import StrEnum, auto

from rights_assets.reading.grammar.patterns import Match, Pattern
from rights_assets.reading.grammar.tokens import Phrase
from rights_assets.rules.terms import RenewalType


class Role(StrEnum):
    TERM = auto()  # says how long the licence lasts
    RENEWAL = auto()  # says whether and how it goes on
    NOTICE = auto()  # says when or how to give the notice
    CONDITION = auto()  # says what the renewal depends on
    ENDING = auto()  # gives a right to end the licence without cause
    HEADING = auto()
    OTHER = auto()  # other business, which has no bearing on the term
    UNKNOWN = auto()  # may bear on the term


class RoleRule:
    """Gives its role to a statement that matches one of `wordings` and none of `unless`.

    A rule for a way of renewing names its `renewal_type`. One that is not `firm` gives way to one that is.
    """

    def __init__(
        self,
        name: str,
        role: Role | RenewalType,
        *wordings: str,
        without: str = "",
        unless: tuple[str, ...] = (),
        firm: bool = True,
    ) -> None:
        self.name, self.firm = name, firm
        self.role, self.renewal_type = (role, None) if isinstance(role, Role) else (Role.RENEWAL, role)
        self._wordings = Pattern(*wordings, without=without)
        self._exceptions = Pattern(*unless) if unless else None

    def match(self, phrase: Phrase) -> Match | None:
        found = self._wordings.search(phrase)
        return None if found and self._exceptions and self._exceptions.within(phrase) else found


OPTION, AUTO, ROLLING = RenewalType.OPTION, RenewalType.AUTO_RENEWAL, RenewalType.ROLLING
MUTUAL, NONE = RenewalType.MUTUAL, RenewalType.NONE

MORE_TIME = "RENEW|RENEWAL|NEW_TERM|LENGTH|EVERGREEN"
AGREES = "MUTUAL|NEGOTIATE|CONSENT"
STOPS = "(DECLINE | MAY PREVENT | NOTICE ... CANCEL|AMEND | CANCEL|EARLY_END ... NOTICE|LIMIT)"
_GOES_ON = "RENEW|CONTINUE|LENGTH|ADD"
_CLAIMS = "NOTICE|EXERCISE"
_SPEAKS_UP = "NOTICE|CANCEL|DECLINE|REFUSE|PREVENT"
_NO = "NOT|CANNOT [WILL|BE|HAVE|IF|AUTO|FURTHER|OPTION|PARTY|WORD|TERM|RIGHTS|GRANT|SERVE|DEEMED|to|of|for|in|as|a|or|it+]"
_ANY_TIME_WORD = "DURATION|SPAN|LENGTH|LIMIT|POINT|TERM_END|UNIT|UNITS|YEARLY|MONTHLY|FOR_EVER|INDEFINITELY"
_BUSINESS = "MATTER|PAY|FAULT|SURVIVE|OTHER_TERM|TARGET|GUARANTEE|AMOUNT|EVENT|DELIVER|RUN"
_IN_A_HEADING = "TERM|TERMS|INITIAL|RENEWAL|NEW_TERM|AUTO|OPTION|CANCEL|DECLINE|NOTICE|END|START|POINT|EARLY_END|RIGHTS"

HEADING = RoleRule(
    "a heading",
    Role.HEADING,
    f"^ ({_IN_A_HEADING}|WORD|MATTER|REFERENCE|SECTION|DIGITS|CLOCK|and|of|minus|SLASH|COMMA|COLON | to RENEW)+ $",
)
WITHDRAWN = RoleRule(
    "the option is deleted",
    NONE,
    "OPTION|RENEW|RENEWAL ... DELETED",
    "DELETED ... OPTION|RENEW|RENEWAL",
    "OPTION|RENEWAL ... not_after(MAY|WILL|unless) BE CANCEL not_before(... LIMIT|NOTICE)",
    "REFERENCE ... RENEW ... VOID $",
    unless=("IF|FAILING|unless|DEEMED|REPLACED", "MAY|WILL [BE] DELETED|CANCEL", "NOT [BE] EXERCISE|DELETED|SERVE"),
)
OTHER_OPTION = RoleRule(
    "an option on another work",
    Role.OTHER,
    "OPTION|MAY|FIRST_RIGHT|EXERCISE ... OTHER_WORK",
    "OTHER_WORK .. OPTION",
    "OPTION|FIRST_RIGHT ... FURTHER [DIGITS|NUMBER|WORD] MATERIALS",
    without="LENGTH|LIMIT|NOTICE",
    unless=("RENEW|RENEWAL ... LENGTH", "RENEW TERM", "LENGTH ... RENEWAL"),
)
FIRST_RIGHT = RoleRule("a first negotiation or last refusal", MUTUAL, "FIRST_RIGHT", unless=("NOT ... FIRST_RIGHT", "AUTO ... RENEW", "unless ... NOTICE", "CANCEL ... FIRST_RIGHT", "OPTION|MAY .. RENEW ... LIMIT ... FIRST_RIGHT", "LENGTH ... unless"))
ANYTHING_ELSE = RoleRule("no rule accounts for it", Role.UNKNOWN, "^")

ROLE_RULES = (
    WITHDRAWN,
    OTHER_OPTION,
    RoleRule(
        "the renewal of something else",
        Role.OTHER,
        "(^ | COMMA) [WORD|and|a|YEARLY+] OTHER_TERM ... WILL|MAY|BE|AUTO .. RENEW",
        "RENEW [a|WORD] OTHER_TERM",
        "RENEWAL of [a|WORD] OTHER_TERM|DELIVER|PAY",
        without="COMMA|RENEW|and",
        unless=("RENEW [INITIAL] TERM", "(^ | COMMA) TERM WILL|MAY|AUTO .. RENEW"),
    ),
    RoleRule(
        "it shall not renew except by agreement",
        MUTUAL,
        f"{_NO} {MORE_TIME}|CONTINUE ... unless|FAILING|INSTEAD|UNTIL ... {AGREES}",
        f"END|CANCEL|TERM_END|SPAN ... unless ... {AGREES}",
        without=f"{_GOES_ON}|NOTICE|AUTO|CANCEL",
        unless=(f"AUTO|WILL|TERM [BE] RENEW ... unless", "LENGTH ... unless"),
    ),
    RoleRule(
        "it is deemed exercised unless declined",
        AUTO,
        f"DEEMED .. EXERCISE|RENEW ... unless ... {_SPEAKS_UP}",
        f"unless ... {_SPEAKS_UP} ... DEEMED .. EXERCISE|RENEW",
        unless=("NOT [BE] DEEMED",),
    ),
    RoleRule(
        "it ends unless Licensee claims more",
        OPTION,
        f"({_NO} {_GOES_ON}|OPTION | REVERT|END|CANCEL|TERM_END) ... unless ... {_CLAIMS}",
        f"^ unless ... {_CLAIMS} ... COMMA ... REVERT|LOSE|END",
        without=f"CANCEL|DECLINE|AUTO",
        unless=(STOPS, AGREES, f"(^ | WILL|AUTO|TERM|it|and|THEREAFTER) [BE] {_GOES_ON} ... unless", f"unless ... COMMA ... WILL [AUTO|BE+] {_GOES_ON}"),
    ),
    FIRST_RIGHT,
    RoleRule(
        "it runs on from month to month",
        ROLLING,
        "CONTINUE|IN_FORCE|RENEW|THEREAFTER|to|into ... MONTHLY",
        "MONTHLY THEREAFTER|TERM|UNTIL",
        without="MATTER|PAY|LENGTH",
        unless=("LENGTH ... MONTHLY", "OPTION|MAY .. RENEW", f"{AGREES} ... MONTHLY"),
    ),
    RoleRule(
        "it runs on until it is ended",
        ROLLING,
        "CONTINUE|IN_FORCE|THEREAFTER|INDEFINITELY|RUN|RENEW ... UNTIL ... CANCEL|NOTICE|EARLY_END",
        "(CONTINUE|IN_FORCE|RENEW .. THEREAFTER | THEREAFTER|AUTO ... CONTINUE|IN_FORCE | AFTER .. TERM|POINT ... CONTINUE)"
        " ... unless|IF ... CANCEL|NOTICE",
        "CONTINUE|IN_FORCE|RENEW|TERM .. INDEFINITELY",
        "INDEFINITELY TERM",
        "TERM_START|START ... CONTINUE|IN_FORCE [COMMA] unless .. CANCEL",
        without="SPAN|TERM_END|WHICHEVER|MATTER|PAY|SURVIVE|END|POINT|DURATION",
        unless=("LENGTH|TERMS|NEW_TERM|SAME_LENGTH|SUCCESSIVE|FURTHER TERM", "LENGTH|TERMS|SAME_LENGTH", "OPTION|MAY .. RENEW", "SURVIVE|FOR_EVER", "unless .. CANCEL ... SPAN|TERM_END", "RENEW [AUTO] UNTIL", "^ .. OTHER_TERM|MATTER|OBLIGED"),
    ),
    RoleRule(
        "it renews automatically",
        AUTO,
        "EVERGREEN",
        f"AUTO .. {_GOES_ON}|RENEWAL|NEW_TERM",
        f"{_GOES_ON}|RENEWAL ... AUTO not_before(CANCEL|REVERT|END|MATTER|VOID|BE)",
        without="CANCEL|REVERT|END|NOT|CANNOT|MATTER|PAY|unless|IF|NOTICE|OPTION",
        unless=(
            f"^ not_before(... {STOPS} | ... unless|FAILING ... NOTICE | ... NOT ... NOTICE | ... NOTICE .. NOT) ... (IF|on|AFTER|by .. [SERVE|PARTY|a|WORD+] {_CLAIMS} | OPTION|MAY .. RENEW | WHOSE OPTION | {_NO} RENEW|RENEWAL|EVERGREEN)",
            "FAILING [OPTION of] AUTO [or] RENEWAL",
        ),
    ),
    RoleRule(
        "it renews unless notice is given",
        AUTO,
        f"{MORE_TIME}|SAME_LENGTH ... (unless|UNTIL|FAILING | IF ... NOT) ... {_SPEAKS_UP}",
        f"(unless|FAILING | IF|WILL ... NOT) ... {_SPEAKS_UP} ... WILL|BE|TERM|it .. (RENEW | CONTINUE|IN_FORCE ... LENGTH)",
        f"{_SPEAKS_UP} ... FAILING ... RENEW",
        "RENEW ... NOT [BE] RENEW IF",
        unless=(
            f"^ not_before(... unless ... DECLINE) ... (OPTION|MAY|WISH|{AGREES} [to|BE|HAVE|COMMA|at|in|WHOSE|OPTION|a|EXERCISE+] RENEW|LENGTH | OPTION .. LENGTH | RENEW ... by|on|at|with [WHOSE] MUTUAL|OPTION)",
            f"^ not_before(... {STOPS}) ... ({_NO} RENEW | LOSE|DELETED | OPTION .. END|VOID | RENEWAL OPTION)",
        ),
    ),
    RoleRule(
        "it does not renew",
        NONE,
        f"{_NO} RENEW|RENEWAL|EVERGREEN|NEW_TERM",
        "NO_RENEWAL",
        "FAILING [OPTION|of|to|a|AUTO|or+] RENEW|RENEWAL",
        "NOT [FURTHER|HAVE|a+] OPTION|FIRST_RIGHT not_before(to)",
        "^ NOT ... SERVE|GRANT ... OPTION",
        "RENEWAL|RENEW|OPTION|NEW_TERM [RIGHTS] [COLON|MEANS|minus|COMMA] NOT before($ | COMMA|OPEN|TERM)",
        unless=(
            "IF|WILL .. [PARTY|TERM|it|BE|WILL|OPTION|WORD+] after(PARTY|TERM|it|BE|WILL|OPTION|WORD) NOT .. RENEW|EXERCISE ... COMMA",
            "^ IF|FAILING",
            "NOT .. RENEW .. IF|unless|AFTER|FURTHER",
            "(MAY | HAVE|GRANT|SERVE [PARTY|a|COUNT+] OPTION) ... RENEW ... NOT",
            "NOTICE|EXERCISE ... LIMIT",
            "LIMIT ... NOTICE|EXERCISE",
        ),
    ),
    RoleRule(
        "an option on terms still to be agreed",
        OPTION,
        f"OPTION|MAY ... RENEW|LENGTH ... LIMIT ... {AGREES}",
        "OPTION ... RENEW ... MATTER ... MUTUAL|NEGOTIATE ... NOTICE ... LIMIT",
        without=f"REQUEST|{AGREES}",
        unless=("REQUEST", f"IF|only|with|on|by .. CONSENT|MUTUAL", "and PARTY CONSENT|MUTUAL"),
    ),
    RoleRule(
        "it renews only by agreement",
        MUTUAL,
        f"{MORE_TIME}|MENTION|FURTHER|CONTINUE ... {AGREES}",
        f"{AGREES} ... {MORE_TIME}|CONTINUE",
        f"{AGREES} ... FURTHER TERM|TERMS",
        "AT_LEAST .. MUTUAL",
        "NOT ... OBLIGED .. RENEW",
        "REQUEST ... MAY|OPTION .. DECLINE|REFUSE",
        without="unless|FAULT",
        unless=("^ .. MATTER", f"^ not_before(... {MORE_TIME}|MENTION | ... FURTHER TERM|TERMS | ... TERM ... CONTINUE)", "OPTION|MAY .. RENEW ... NOT .. OBLIGED"),
    ),
    RoleRule(
        "Licensee may renew",
        OPTION,
        "OPTION|MAY|EXERCISE ... (RENEW|LENGTH|ADD | FURTHER TERM)",
        f"OPTION|MAY|EXERCISE ... CONTINUE|KEEP ... {_CLAIMS}",
        "(MAY|EXERCISE|HAVE | OPTION to|for|of) .. RENEWAL|NEW_TERM",
        f"{MORE_TIME} ... OPTION|EXERCISE",
        "EXERCISE .. OPTION",
        "OPTION ... EXERCISE",
        without="CANCEL|DECLINE|unless|REQUEST|EARLY_END",
        unless=(
            "DECLINE ... LIMIT",
            "LIMIT .. DECLINE",
            "^ not_before(... OPTION|MAY .. RENEW) ... MAY|OPTION [to|BE|COMMA+] CANCEL|EARLY_END|MATTER",
            "RENEW or CANCEL",
            "MAY .. REQUEST",
            f"^ not_before(... RENEW|RENEWAL|NEW_TERM|ADD|FURTHER|{_CLAIMS}|OPTION)",
            "^ not_before(... RENEW|RENEWAL|NEW_TERM|LENGTH|LIMIT|NOTICE|FURTHER)",
        ),
    ),
    RoleRule(
        "it renews on notice",
        OPTION,
        f"WISH|REQUEST|REQUIRE .. {_GOES_ON}|RENEWAL|FURTHER|KEEP",
        f"{_CLAIMS} ... {_GOES_ON}|RENEWAL|NEW_TERM",
        f"RENEW|RENEWAL|LENGTH ... NOTICE|WINDOW|REQUEST",
        "(^ | COMMA|COLON) to RENEW",
        "OPTION WINDOW|NOTICE|COLON|DUE|LIMIT|OPENS|CLOSES",
        "LENGTH ... by PARTY",
        without="CANCEL|DECLINE|unless|NOT|FAILING|MATTER",
        unless=(STOPS, "AT_WILL|FAULT ... CANCEL", "CANCEL ... AT_WILL", "NOTICE .. MATTER"),
        firm=False,
    ),
    RoleRule(
        "it shall renew",
        AUTO,
        "(^ | WILL|TERM|it|and|PARTY) [BE|WORD|THEREAFTER|DEEMED|to+] RENEW",
        "CONTINUE|IN_FORCE|THEREAFTER ... LENGTH",
        "and [for|each|a|FURTHER|SUCCESSIVE+] LENGTH",
        "LENGTH THEREAFTER",
        "SUCCESSIVE|FURTHER TERMS ... THEREAFTER",
        "LENGTH|FURTHER ... unless ... DECLINE|CANCEL",
        without="MATTER|PAY|MAY|SURVIVE|OTHER_TERM",
        unless=("^ IF ... RENEW ... COMMA not_before(... RENEW|LENGTH)", "SURVIVE", "^ .. MATTER|OBLIGED|REFERENCE"),
        firm=False,
    ),
    RoleRule("notice not to renew", Role.NOTICE, "DECLINE", unless=("^ IF|on ... DECLINE not_before(... LIMIT|NOTICE)",)),
    RoleRule(
        "the term, with a hint of more",
        Role.UNKNOWN,
        "SPAN|TERM_END ... (MENTION|RENEW|RENEWAL|NEW_TERM|LENGTH|OPTION | FURTHER TERM|TERMS|UNITS | plus | THEREAFTER CONTINUE)",
        "MENTION ... SPAN|TERM_END",
        without="CANCEL|MATTER",
    ),
    RoleRule(
        "the term is stated",
        Role.TERM,
        "SPAN|TERM_END",
        "TERM|RIGHTS|GRANT ... FOR_EVER",
        "^ .. FOR_EVER",
        "FOR_EVER ... TERM|RIGHTS",
        "TERM ... IN_FORCE|CONTINUE|RUN|BE|START|TERM_START ... UNTIL|IF|DURING|for|END|ENDING",
        "TERM|it [WILL] [AUTO] END|CANCEL [AUTO] on|at|which|with|in|LIMIT|DURATION",
        without="MAY|NOTICE|OPTION|PAY|MATTER|FAULT|SURVIVE",
        unless=("^ not_before(... SPAN|TERM_END|FOR_EVER) ... (MAY .. CANCEL | SURVIVE)", "^ IF|on|DURING not_before(... SPAN|TERM_END)"),
    ),
    RoleRule(
        "it may be ended for cause",
        Role.OTHER,
        "CANCEL|EARLY_END ... FAULT|FAILING|IF",
        "FAULT|IF ... MAY|OPTION .. CANCEL",
        "FAULT ... CANCEL",
        unless=("AT_WILL", "CANCEL ... LIMIT ... or ... FAULT", "IF ... WISH .. CANCEL", "^ IF [COMMA] [that] PARTY MAY", "^ IF REFERENCE"),
    ),
    RoleRule(
        "it may be ended at will",
        Role.ENDING,
        "MAY|OPTION|WISH|BE|PARTY ... CANCEL|EARLY_END ... NOTICE|LIMIT|AT_WILL|ANY_TIME",
        "LIMIT|NOTICE|ANY_TIME ... MAY|OPTION .. CANCEL",
        "NOTICE .. CANCEL ... LIMIT",
        "LIMIT .. NOTICE .. CANCEL",
        "^ CANCEL ... LIMIT",
        unless=("^ on|AFTER CANCEL",),
    ),
    RoleRule(
        "when notice may be given",
        Role.NOTICE,
        f"{_CLAIMS}|WINDOW|OPTION|REQUEST ... LIMIT|POINT|BLANK|VAGUE|UNSETTLED|DURATION",
        f"LIMIT ... {_CLAIMS}|WINDOW|OPTION|REQUEST",
        "(^ | it|PARTY WILL|MAY|CANNOT) [BE|WILL|NOT|HAVE|COMMA|COLON|it|that|and|but|SERVE|RECEIPT|ACCEPT|WORD|to|PARTY|DAY+] LIMIT",
        "^ .. LATEST|EARLIEST|DUE|CLOSES|OPENS ... LIMIT",
        "LIMIT .. VOID",
        without=f"{_BUSINESS}|NEGOTIATE|AMEND",
        unless=("^ .. MATTER|OTHER_TERM", "LIMIT .. NOTICE .. MATTER|AMEND", "MAY .. MATTER|AMEND", "^ LIMIT ... WILL .. MATTER|PAY"),
    ),
    RoleRule("what the renewal depends on", Role.CONDITION, f"^ IF not_before(... COMMA ... WILL|MAY)", f"{MORE_TIME}|OPTION ... BE|WILL [only] IF", "NOT ... OPTION|RENEW ... IF|unless"),
    RoleRule("the wording is changed", Role.UNKNOWN, "REPLACED", unless=("^ not_before(... DURATION|DIGITS|NUMBER|LIMIT|POINT|OPTION|RENEW)",)),
    RoleRule(
        "time is granted in words that are not known",
        Role.UNKNOWN,
        "MAY|OPTION|HAVE WORD+ RIGHTS|TERM|MATERIALS|it ... LENGTH|DURATION|AFTER|LIMIT|PAY",
        "MAY|OPTION ... KEEP|CONTINUE .. RIGHTS|TERM|MATERIALS",
        f"^ not_before(... {_BUSINESS}) ... {MORE_TIME}",
        without="MATTER",
        unless=("NEW_TERM ... (START|END|BE|MEANS|TERM|RENEWAL_DATE)",),
    ),
    RoleRule("other known business", Role.OTHER, f"{_BUSINESS}|NEGOTIATE|AMEND|CANCEL|EARLY_END|REVERT|NEW_TERM|TERM_START", "(^ | COMMA) on|AFTER|DURING|LIMIT [POINT|TERM]"),
    RoleRule("it says nothing of time", Role.OTHER, f"^ not_before(... {_ANY_TIME_WORD}|OPTION|CONTINUE|BLANK|WINDOW)"),
    ANYTHING_ELSE,
)
