"""The wordings that say whether and how a licence renews. A statement takes the first rule that fits it."""

from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role, RoleRule
from rights_assets.rules.terms import RenewalType

OPTION, AUTO, ROLLING = RenewalType.OPTION, RenewalType.AUTO_RENEWAL, RenewalType.ROLLING
MUTUAL, NONE = RenewalType.MUTUAL, RenewalType.NONE

MORE_TIME = "RENEW|RENEWAL|NEW_TERM|LENGTH|EVERGREEN"
_GOES_ON = "RENEW|CONTINUE|LENGTH|ADD"
_STAYS = "CONTINUE|IN_FORCE"
_AGREES = "MUTUAL|NEGOTIATE|CONSENT"
_CLAIMS = "NOTICE|EXERCISE"
_SPEAKS_UP = "NOTICE|CANCEL|DECLINE|REFUSE|PREVENT"
_NO = (
    "NOT|CANNOT"
    " [WILL|BE|HAVE|IF|AUTO|FURTHER|OPTION|PARTY|WORD|TERM|RIGHTS|GRANT|SERVE|DEEMED|to|of|for|in|as|a|or|it+]"
)

# fmt: off
STOPS = Pattern("DECLINE", "MAY PREVENT", "NOTICE ... CANCEL|AMEND", "CANCEL|EARLY_END ... NOTICE|LIMIT|EXERCISE",
    without="RENEW|OPTION|MAY|FAULT|NOT")
"""A notice that stops a renewal, as opposed to one that claims it."""

HAS_FIRST_RIGHT = Pattern("FIRST_RIGHT", unless=[
    Pattern("NOT|FAILING ... FIRST_RIGHT", without="COMMA|but|plus|and|OPEN"), "NOT ... FIRST_RIGHT or",
    "FIRST_RIGHT [COLON] NOT|DELETED", "CANCEL ... IF .. FIRST_RIGHT"])

_ABOUT_BUSINESS = Pattern("^ [WORD|a|FURTHER|YEARLY|RENEWAL|TERM|INITIAL|each+] MATTER", "^ PARTY WILL MATTER")
_A_PARTY_CHOOSES = Pattern("OPTION|MAY|WISH [to|BE|HAVE|COMMA|at|in|WHOSE|OPTION|a|EXERCISE|and|of+] RENEW|LENGTH",
    "RENEWAL OPTION", "PARTY MAY WORD COUNT|a FURTHER", unless=["unless ... DECLINE"])
_SILENCE_RENEWS = Pattern("unless|FAILING|NOT ... NOTICE ... WILL .. RENEW", "RENEW ... unless|FAILING ... NOTICE")
_ONLY_ONCE_CLAIMED = Pattern(f"IF|on|AFTER|by .. [SERVE|PARTY|a|WORD+] {_CLAIMS}", "OPTION|MAY .. RENEW",
    "at WHOSE|WORD OPTION", unless=[STOPS, _SILENCE_RENEWS, "NOT .. EXERCISE", "IF .. PARTY MAY ... NOTICE"])
_ONLY_ONCE_AGREED = Pattern("RENEW|EVERGREEN ... by|on|IF|with .. MUTUAL not_before(MATTER)",
    "NOT ... OBLIGED .. MUTUAL",
    without="unless|NOTICE|DECLINE|CANCEL|MATTER|OPEN|UNTIL|and|or", unless=["unless ... NOTICE|CANCEL|DECLINE"])
_NOT_AUTOMATIC = Pattern(f"{_NO} RENEW|RENEWAL|EVERGREEN", "NOT .. AUTO RENEWAL",
    "FAILING [OPTION of] AUTO [or] RENEWAL",
    "AUTO RENEW|RENEWAL COLON NOT|BLANK",
    unless=["not_after(NOT) AUTO RENEW not_before(COLON) ... NOT", Pattern("IF|unless ... NOT", without="COMMA")])
_MAY_DO_SOMETHING_ELSE = Pattern("MAY|OPTION [to|BE|COMMA|EXERCISE+] CANCEL|EARLY_END|MATTER|AMEND|FAULT",
    "MAY COMMA .. COMMA CANCEL", "OPTION of PARTY|WORD+ to CANCEL", "WILL BE CANCEL by",
    unless=["OPTION|MAY (.. | COMMA by NOTICE ... COMMA) RENEW", "MAY|OPTION MATTER [WORD] [a|COUNT] FURTHER|LENGTH"])
_IS_SUPPOSED = Pattern("IF|FAILING|unless|DEEMED", "WILL AUTO", "MAY [BE] DELETED|CANCEL",
    unless=["^ REFERENCE OPEN ... CLOSE .. DELETED"])

WITHDRAWN = RoleRule("the option is deleted", NONE,
    f"OPTION|{MORE_TIME} ... DELETED",
    "DELETED (... OPTION|RENEW | .. RENEWAL)",
    "OPTION|RENEWAL ... not_after(MAY|WILL|unless) BE CANCEL not_before(... LIMIT|NOTICE)",
    "REFERENCE ... RENEW ... VOID $",
    "^ [RENEWAL|WHOSE] LAPSED [on] [POINT] $",
    without="MATTER|PAY|OTHER_TERM", unless=[_IS_SUPPOSED, "not_after(NOT) REPLACED"])
OTHER_OPTION = RoleRule("an option on something else", Role.OTHER,
    "OPTION|MAY|FIRST_RIGHT|EXERCISE ... OTHER_WORK",
    "OTHER_WORK .. OPTION|FIRST_RIGHT",
    "OPTION|FIRST_RIGHT ... FURTHER [DIGITS|NUMBER|WORD] MATERIALS",
    "OPTION to MATTER ... EXERCISE|NOTICE",
    "MATTER OPTION",
    "OPTION at|on POINT to MATTER",
    without="LENGTH|LIMIT|NOTICE|END|CLOSES",
    unless=["RENEW|RENEWAL|FURTHER ... LENGTH", "LENGTH RENEWAL", "RENEW [INITIAL] TERM|RIGHTS", "RENEWAL and|or"])
OTHER_RENEWAL = RoleRule("the renewal of something else", Role.OTHER,
    "(^ | COMMA) [WORD|and|a|YEARLY|DELIVER|DAY|AS_STATED+] OTHER_TERM ... WILL|MAY|BE|AUTO .. RENEW",
    "OTHER_TERM [COMMA] which [AUTO] RENEW",
    "RENEW [COMMA] [a|WORD+] OTHER_TERM",
    "RENEWAL of [a|WORD] OTHER_TERM|DELIVER|PAY",
    "END of [INITIAL] OTHER_TERM ... RENEW",
    without="RENEW|TERMS", unless=["RENEW [INITIAL] TERM", "not_after(OTHER_TERM) TERM WILL|MAY|AUTO .. RENEW"])
FIRST_RIGHT = RoleRule("a first negotiation or last refusal", MUTUAL, "FIRST_RIGHT",
    needs=[HAS_FIRST_RIGHT],
    unless=["AUTO|EVERGREEN", Pattern("not_after(NOT) OPTION|MAY|EXERCISE .. RENEW|LENGTH ... FIRST_RIGHT",
        without="FIRST_RIGHT")])
UNSETTLED_OPTION = RoleRule("an option on terms still to be agreed", OPTION,
    f"(OPTION | PARTY|WORD MAY) ... RENEW|LENGTH ... not_after(at) {_AGREES}",
    f"{_AGREES} ... MAY RENEW|EXERCISE",
    without=f"REQUEST|{_AGREES}", needs=[_CLAIMS, "LIMIT", "OPTION | MAY .. RENEW|EXERCISE"],
    unless=["IF|only|with|on|by (.. CONSENT | MUTUAL)"])
DEEMED_EXERCISED = RoleRule("it is deemed exercised unless declined", AUTO,
    f"DEEMED .. EXERCISE|RENEW ... unless ... {_SPEAKS_UP}", unless=["NOT [BE] DEEMED"])

RENEWAL_RULES = (
    WITHDRAWN,
    OTHER_OPTION,
    OTHER_RENEWAL,
    RoleRule("it ends unless they agree to more", MUTUAL,
        f"{_NO} {MORE_TIME}|CONTINUE ... unless|FAILING|INSTEAD|UNTIL ... {_AGREES}",
        f"END|CANCEL|TERM_END|SPAN ... unless ... {_AGREES}",
        f"^ FAILING|unless .. {_AGREES} ... END|CANCEL|TERM_END",
        without=f"{_GOES_ON}|NOTICE|AUTO|EARLY_END", unless=["AUTO|WILL|TERM [BE] RENEW", "THEREAFTER"]),
    DEEMED_EXERCISED,
    RoleRule("it ends unless Licensee claims more", OPTION,
        f"({_NO} {_GOES_ON}|OPTION|RENEWAL | REVERT|END|CANCEL|TERM_END|LOSE | WILL LIMIT) ..."
        f" unless not_before(as) ... {_CLAIMS}",
        without="CANCEL|DECLINE|AUTO|FAULT",
        unless=[Pattern("unless ... DECLINE|CANCEL|EARLY_END|AMEND", without="COMMA"), "NOTICE ... DECLINE|CANCEL",
            _MAY_DO_SOMETHING_ELSE,
            f"(^ | WILL|AUTO|TERM|it|and|THEREAFTER|for) [BE|WORD] {_GOES_ON}|FURTHER|SUCCESSIVE ... unless"]),
    FIRST_RIGHT,
    RoleRule("it runs on from month to month", ROLLING,
        f"(^ | {_STAYS}|RENEW|THEREAFTER|to|into ...) MONTHLY",
        "MONTHLY THEREAFTER|TERM|TERMS|UNTIL",
        "^ AFTER|THEREAFTER ... TERM|it ... MONTHLY",
        without="MATTER|PAY|LENGTH", unless=["LENGTH ... MONTHLY", _A_PARTY_CHOOSES]),
    RoleRule("it runs on until it is ended", ROLLING,
        f"{_STAYS}|THEREAFTER|RUN|RENEW ... UNTIL ... CANCEL|NOTICE|EARLY_END|REPLACED",
        f"({_STAYS} .. THEREAFTER | THEREAFTER|AUTO ... {_STAYS}) ... unless|IF ... CANCEL|NOTICE",
        "AFTER .. TERM|POINT ... CONTINUE ... unless|IF ... CANCEL|NOTICE",
        f"TERM_START|START ... {_STAYS} [COMMA] unless .. CANCEL",
        f"{_STAYS}|RENEW|TERM|BE .. INDEFINITELY | INDEFINITELY TERM|THEREAFTER",
        without="SPAN|TERM_END|WHICHEVER|MATTER|PAY|END|POINT|DURATION",
        unless=["LENGTH|SAME_LENGTH|NEW_TERM|SURVIVE|FOR_EVER", "SUCCESSIVE|FURTHER TERM|TERMS", _A_PARTY_CHOOSES,
            "RENEW [AUTO] [POINT] [THEREAFTER] UNTIL", "^ .. OTHER_TERM|MATTER|OBLIGED not_before(for)",
            Pattern("UNTIL ... unless", without="CANCEL|NOTICE|EARLY_END|THEREAFTER|LIMIT", unless=["THEREAFTER"]),
            Pattern("UNTIL ... MUTUAL|FAULT|WHICHEVER", "UNTIL BLANK", unless=["LIMIT|AT_WILL"])]),
    RoleRule("it renews automatically", AUTO,
        "EVERGREEN",
        f"AUTO .. {_GOES_ON}|RENEWAL|NEW_TERM",
        "AUTO WORD|MATTER for|by DURATION|LENGTH ... unless|THEREAFTER",
        "AFTER AUTO by FURTHER",
        f"not_after(NOT|CANNOT) {_GOES_ON}|RENEWAL ... not_after(LIMIT) AUTO"
        " not_before(CANCEL|REVERT|END|TERM_END|MATTER|VOID|BE)",
        without="CANCEL|REVERT|END|TERM_END|NOT|CANNOT|MATTER|PAY|unless|IF|NOTICE|OPTION",
        unless=[_ONLY_ONCE_CLAIMED, _ONLY_ONCE_AGREED, _NOT_AUTOMATIC]),
    RoleRule("it renews unless notice is given", AUTO,
        f"RENEW|LENGTH|SAME_LENGTH ... (unless|UNTIL|FAILING | IF .. NOT) ... {_SPEAKS_UP}",
        f"(unless|FAILING | IF|WILL ... NOT) ... {_SPEAKS_UP} ... WILL|BE|TERM|it .. (RENEW | {_STAYS} ... LENGTH)",
        "NOT [BE] RENEW IF .. NOTICE|CANCEL|DECLINE",
        "^ IF NOT PARTY REQUEST|WISH .. NEGOTIATE|AMEND ... WILL .. RENEW",
        without="FAULT|OPTION",
        unless=[_A_PARTY_CHOOSES, _ONLY_ONCE_AGREED, Pattern("LOSE|DELETED", unless=[STOPS])]),
    RoleRule("it does not renew", NONE,
        f"{_NO} RENEW|RENEWAL|EVERGREEN|NEW_TERM",
        "NO_RENEWAL",
        "^ NOT COMMA|COLON [RIGHTS|TERM] REVERT|END|TERM_END",
        "FAILING [OPTION|of|to|a|AUTO|or+] RENEW|RENEWAL",
        "NOT [FURTHER|HAVE|a+] OPTION|FIRST_RIGHT not_before(to|WORD|MATTER)",
        "^ NOT ... SERVE|GRANT ... OPTION",
        "RENEWAL|RENEW|OPTION|NEW_TERM [RIGHTS] [COLON|MEANS|minus|COMMA] NOT before($ | COMMA|OPEN|TERM)",
        unless=["^ IF|FAILING", "NOT .. RENEW .. IF|unless|AFTER|FURTHER", "MAY RENEW ... NOT", "BLANK NOT",
            Pattern(_CLAIMS, needs=["LIMIT"], unless=["^ .. NOT [BE] OPTION"])]),
    UNSETTLED_OPTION,
    RoleRule("to be negotiated", MUTUAL, f"^ [by|to|BE|IF|on|only|UNSETTLED|COMMA+] {_AGREES}+ [TERM] [only] $"),
    RoleRule("Licensee may ask for more", MUTUAL, f"(^ | MAY|OPTION ..) REQUEST .. {MORE_TIME}", "^ RENEWAL REQUEST",
        "MAY REQUEST for FURTHER",
        unless=["NOT|CANNOT .. REFUSE", "WILL .. RENEW|GRANT"]),
    RoleRule("it renews only by agreement", MUTUAL,
        f"{MORE_TIME}|MENTION|FURTHER|CONTINUE|AT_LEAST ... {_AGREES}",
        f"{_AGREES} ... {MORE_TIME}|CONTINUE|FURTHER",
        "NOT ... OBLIGED .. RENEW",
        without="unless|FAULT",
        needs=[Pattern(f"{MORE_TIME}|MENTION", "FURTHER TERM|TERMS", "TERM .. MAY [BE] CONTINUE",
            "CONTINUE ... POINT|LIMIT|TERM_END", "SPAN .. AT_LEAST")],
        unless=[_ABOUT_BUSINESS, "OPTION|MAY .. RENEW ... NOT .. OBLIGED", "by CONSENT ... NOTICE",
            "IF PARTY WILL NOT MUTUAL ... LIMIT",
            Pattern(f"WILL ... {_STAYS}|RENEW ... LENGTH ... IF ... CONSENT", unless=["MUTUAL",
                "CONSENT of|by PARTY"])]),
    RoleRule("Licensee may renew", OPTION,
        "OPTION|MAY|EXERCISE ... (RENEW|LENGTH|ADD | FURTHER TERM)",
        f"OPTION|MAY|EXERCISE ... CONTINUE|KEEP ... {_CLAIMS}",
        "(MAY|EXERCISE | OPTION to|for|of) .. RENEWAL|NEW_TERM",
        f"{MORE_TIME} ... OPTION|EXERCISE",
        "EXERCISE .. OPTION | OPTION ... EXERCISE",
        without="CANCEL|DECLINE|unless|REQUEST|EARLY_END",
        needs=[f"RENEW|RENEWAL|NEW_TERM|ADD|FURTHER|KEEP|OPTION|{_CLAIMS}", f"{MORE_TIME}|LIMIT|NOTICE|FURTHER"],
        unless=[_ABOUT_BUSINESS, _MAY_DO_SOMETHING_ELSE, "DECLINE ... LIMIT", "RENEW or CANCEL", "MAY .. REQUEST"]),
    RoleRule("it renews on notice", OPTION,
        f"WISH|REQUEST|REQUIRE .. {_GOES_ON}|RENEWAL|FURTHER|KEEP",
        f"{_CLAIMS} ... {_GOES_ON}|RENEWAL|NEW_TERM",
        "RENEW|RENEWAL|LENGTH ... NOTICE|WINDOW|REQUEST",
        "(^ [WORD] | COMMA|COLON) to RENEW|KEEP|ADD",
        "^ on|at|IF .. REQUEST ... RENEW",
        without="CANCEL|DECLINE|unless|NOT|FAILING|MATTER|FAULT",
        unless=[STOPS, _ABOUT_BUSINESS, "NOTICE .. MATTER", _MAY_DO_SOMETHING_ELSE,
            Pattern("^ unless .. NOTICE", unless=["NOTICE of RENEWAL", "REVERT|VOID"])], firm=False),
    RoleRule("it shall renew", AUTO,
        "(^ | WILL|TERM|it|and|PARTY|COMMA) [BE|WORD|THEREAFTER|DEEMED|to+] RENEW",
        f"{_STAYS}|THEREAFTER ... LENGTH",
        "and [for|each|a|FURTHER|SUCCESSIVE|AFTER+] LENGTH",
        "(LENGTH | SUCCESSIVE|FURTHER TERMS ...) THEREAFTER",
        "LENGTH|FURTHER ... unless ... DECLINE|CANCEL",
        without="MATTER|PAY|MAY|OTHER_TERM", firm=False,
        unless=["SURVIVE", "^ .. MATTER|OBLIGED", "RENEW by|for a TERM ... DURING which", "DELIVER|SERVE LENGTH",
            Pattern("FAULT ... RENEW", unless=["TERM WILL [BE] RENEW LENGTH"])]),
)
