"""The wordings that say whether and how a licence renews, in the order in which they are tried."""

from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role, RoleRule
from rights_assets.rules.terms import RenewalType

OPTION, AUTO, ROLLING = RenewalType.OPTION, RenewalType.AUTO_RENEWAL, RenewalType.ROLLING
MUTUAL, NONE = RenewalType.MUTUAL, RenewalType.NONE

MORE_TIME = "RENEW|RENEWAL|NEW_TERM|LENGTH|EVERGREEN"
_GOES_ON = "RENEW|CONTINUE|LENGTH|ADD"
_AGREES = "MUTUAL|NEGOTIATE|CONSENT"
_CLAIMS = "NOTICE|EXERCISE"
_SPEAKS_UP = "NOTICE|CANCEL|DECLINE|REFUSE|PREVENT"
_NO = "NOT|CANNOT [WILL|BE|HAVE|IF|AUTO|FURTHER|OPTION|PARTY|WORD|TERM|RIGHTS|GRANT|SERVE|DEEMED|to|of|for|in|as|a|or|it+]"

STOPS = Pattern(
    "DECLINE",
    "MAY PREVENT",
    "NOTICE ... CANCEL|AMEND",
    "CANCEL|EARLY_END ... NOTICE|LIMIT|EXERCISE",
    without="RENEW|OPTION|MAY|FAULT|NOT",
)
"""A notice that stops a renewal, as opposed to one that claims it."""
_SILENCE_RENEWS = Pattern(
    "unless|FAILING|NOT ... NOTICE ... WILL .. RENEW", "RENEW ... unless|FAILING ... NOTICE", "NOTICE .. NOT ... RENEW"
)
_A_PARTY_CHOOSES = Pattern(
    "OPTION|MAY|WISH [to|BE|HAVE|COMMA|at|in|WHOSE|OPTION|a|EXERCISE|and|of+] RENEW|LENGTH",
    "OPTION .. LENGTH",
    "RENEW ... at WHOSE OPTION",
    "RENEWAL OPTION",
    without="unless|CANCEL",
    unless=["unless ... DECLINE", "MAY [BE] AUTO"],
)
ABOUT_OTHER_BUSINESS = Pattern("^ [WORD|a|FURTHER|YEARLY|RENEWAL|TERM|INITIAL|each+] MATTER", "^ PARTY WILL MATTER")

WITHDRAWN = RoleRule(
    "the option is deleted",
    NONE,
    Pattern(
        f"OPTION|{MORE_TIME} ... DELETED",
        "DELETED ... OPTION|RENEW|RENEWAL",
        "OPTION|RENEWAL ... not_after(MAY|WILL|unless) BE CANCEL not_before(... LIMIT|NOTICE)",
        "REFERENCE ... RENEW ... VOID $",
        unless=[
            Pattern("IF|FAILING|unless|DEEMED", unless=["^ REFERENCE OPEN ... CLOSE .. DELETED"]),
            "WILL AUTO",
            Pattern("REPLACED", unless=["NOT REPLACED", "OPTION REPLACED"]),
            "MAY [BE] DELETED|CANCEL",
            "OPTION ... WILL [BE] DELETED|CANCEL",
            "NOT [BE] EXERCISE|DELETED|SERVE",
        ],
    ),
)
OTHER_OPTION = RoleRule(
    "an option on something else",
    Role.OTHER,
    Pattern(
        "OPTION|MAY|FIRST_RIGHT|EXERCISE ... OTHER_WORK",
        "OTHER_WORK .. OPTION",
        "OPTION|FIRST_RIGHT ... FURTHER [DIGITS|NUMBER|WORD] MATERIALS",
        "OPTION to MATTER ... EXERCISE|NOTICE",
        "MATTER OPTION",
        without="LENGTH|LIMIT|NOTICE",
        unless=[
            "RENEW|RENEWAL|FURTHER ... LENGTH",
            "LENGTH RENEWAL",
            "RENEW [INITIAL] TERM|RIGHTS",
            "LENGTH ... RENEWAL",
            "RENEWAL and|or",
        ],
    ),
)
OTHER_RENEWAL = RoleRule(
    "the renewal of something else",
    Role.OTHER,
    Pattern(
        "(^ | COMMA) [WORD|and|a|YEARLY|DELIVER|DAY|AS_STATED+] OTHER_TERM ... WILL|MAY|BE|AUTO .. RENEW",
        "OTHER_TERM [COMMA] which [AUTO] RENEW",
        "RENEW [COMMA] [a|WORD+] OTHER_TERM",
        "RENEWAL of [a|WORD] OTHER_TERM|DELIVER|PAY",
        "END [WORD] [TERM] AUTO RENEW",
        "END of [INITIAL] OTHER_TERM ... RENEW",
        without="RENEW|TERMS",
        unless=[
            "RENEW [INITIAL] TERM",
            Pattern("not_after(OTHER_TERM) TERM WILL|MAY|AUTO .. RENEW"),
            Pattern(
                "TERM ... and [THEREAFTER] WILL|AUTO .. RENEW", unless=["OTHER_TERM [WORD] TERM"], needs=["^ .. TERM"]
            ),
        ],
    ),
)
HAS_FIRST_RIGHT = Pattern(
    "FIRST_RIGHT",
    unless=[
        Pattern("NOT|FAILING ... FIRST_RIGHT", without="COMMA|but|plus|and|OPEN"),
        "NOT ... FIRST_RIGHT or",
        "FIRST_RIGHT [COLON] NOT|DELETED",
        "CANCEL ... IF .. FIRST_RIGHT",
    ],
)
FIRST_RIGHT = RoleRule(
    "a first negotiation or last refusal",
    MUTUAL,
    Pattern(
        "FIRST_RIGHT",
        needs=[HAS_FIRST_RIGHT],
        unless=[
            "EXERCISE to RENEW ... FIRST_RIGHT",
            "AUTO ... RENEW",
            "LENGTH ... unless",
            Pattern(
                "not_after(NOT) OPTION|MAY .. RENEW|LENGTH ... FIRST_RIGHT",
                without="FIRST_RIGHT",
                unless=["FIRST_RIGHT ... RENEW", "NOT .. OPTION"],
            ),
        ],
    ),
)
UNSETTLED_OPTION = RoleRule(
    "an option on terms still to be agreed",
    OPTION,
    Pattern(
        f"(OPTION | PARTY|WORD MAY) ... RENEW|LENGTH ... not_after(at) {_AGREES}",
        f"{_AGREES} ... MAY RENEW|EXERCISE",
        without=f"REQUEST|{_AGREES}",
        needs=["NOTICE|EXERCISE", "LIMIT", "OPTION | MAY .. RENEW"],
        unless=[
            "REQUEST",
            "IF|only|with|on|by .. CONSENT",
            "IF|only|with|on|by MUTUAL",
            "and PARTY CONSENT|MUTUAL",
            f"{_AGREES} ... MAY BE RENEW",
            "FIRST_RIGHT",
        ],
    ),
)

RENEWAL_RULES = (
    WITHDRAWN,
    OTHER_OPTION,
    OTHER_RENEWAL,
    RoleRule(
        "it ends unless they agree to more",
        MUTUAL,
        Pattern(
            f"{_NO} {MORE_TIME}|CONTINUE ... unless|FAILING|INSTEAD|UNTIL ... {_AGREES}",
            f"END|CANCEL|TERM_END|SPAN ... unless ... {_AGREES}",
            f"^ FAILING|unless .. {_AGREES} ... END|CANCEL|TERM_END",
            without=f"{_GOES_ON}|NOTICE|AUTO|EARLY_END",
            unless=["AUTO|WILL|TERM [BE] RENEW", "LENGTH ... unless", "THEREAFTER", "unless .. CANCEL"],
        ),
    ),
    RoleRule(
        "it is deemed exercised unless declined",
        AUTO,
        Pattern(
            f"DEEMED .. EXERCISE|RENEW ... unless ... {_SPEAKS_UP}",
            f"unless ... {_SPEAKS_UP} ... DEEMED .. EXERCISE|RENEW",
            unless=["NOT [BE] DEEMED"],
        ),
    ),
    RoleRule(
        "it ends unless Licensee claims more",
        OPTION,
        Pattern(
            f"({_NO} {_GOES_ON}|OPTION|RENEWAL | REVERT|END|CANCEL|TERM_END|LOSE | WILL LIMIT) ... unless ... {_CLAIMS}",
            f"^ unless ... {_CLAIMS} ... COMMA ... REVERT|LOSE|END",
            without="CANCEL|DECLINE|AUTO",
            unless=[
                Pattern("unless ... DECLINE|CANCEL|EARLY_END|AMEND", without="COMMA"),
                "NOTICE ... DECLINE|CANCEL",
                _AGREES,
                f"(^ | WILL|AUTO|TERM|it|and|THEREAFTER|for) [BE|WORD] {_GOES_ON}|FURTHER|SUCCESSIVE ... unless",
                Pattern(f"unless ... COMMA ... WILL [AUTO|BE+] {_GOES_ON}", unless=["EXERCISE|WISH to RENEW"]),
            ],
        ),
    ),
    FIRST_RIGHT,
    RoleRule(
        "it runs on from month to month",
        ROLLING,
        Pattern(
            "CONTINUE|IN_FORCE|RENEW|THEREAFTER|to|into ... MONTHLY",
            "MONTHLY THEREAFTER|TERM|UNTIL",
            "^ MONTHLY",
            without="MATTER|PAY|LENGTH",
            unless=["LENGTH ... MONTHLY", _A_PARTY_CHOOSES, f"{_AGREES} ... MONTHLY"],
        ),
    ),
    RoleRule(
        "it runs on until it is ended",
        ROLLING,
        Pattern(
            "CONTINUE|IN_FORCE|THEREAFTER|RUN|RENEW ... UNTIL ... CANCEL|NOTICE|EARLY_END",
            "(CONTINUE|IN_FORCE .. THEREAFTER | THEREAFTER|AUTO ... CONTINUE|IN_FORCE | AFTER .. TERM|POINT ... CONTINUE)"
            " ... unless|IF ... CANCEL|NOTICE",
            "CONTINUE|IN_FORCE|RENEW|TERM|BE .. INDEFINITELY",
            "TERM_END|SPAN [COMMA] and THEREAFTER UNTIL",
            "INDEFINITELY TERM",
            "TERM_START|START ... CONTINUE|IN_FORCE [COMMA] unless .. CANCEL",
            without="SPAN|TERM_END|WHICHEVER|MATTER|PAY|END|POINT|DURATION",
            unless=[
                "LENGTH|SAME_LENGTH|NEW_TERM|SURVIVE|FOR_EVER",
                "SUCCESSIVE|FURTHER|for TERMS",
                "SUCCESSIVE|FURTHER TERM",
                _A_PARTY_CHOOSES,
                "unless .. CANCEL ... SPAN|TERM_END",
                "RENEW [AUTO] [POINT] [THEREAFTER] UNTIL",
                Pattern("UNTIL ... MUTUAL|FAULT|WHICHEVER", unless=["LIMIT|AT_WILL"]),
                "UNTIL BLANK",
                "^ .. OTHER_TERM|MATTER|OBLIGED",
            ],
        ),
    ),
    RoleRule(
        "it renews automatically",
        AUTO,
        Pattern(
            "EVERGREEN",
            f"AUTO .. {_GOES_ON}|RENEWAL|NEW_TERM",
            "AUTO WORD|MATTER for|by DURATION|LENGTH ... unless|THEREAFTER",
            "AFTER AUTO by FURTHER",
            f"not_after(NOT|CANNOT) {_GOES_ON}|RENEWAL ... AUTO not_before(CANCEL|REVERT|END|TERM_END|MATTER|VOID|BE)",
            without="CANCEL|REVERT|END|TERM_END|NOT|CANNOT|MATTER|PAY|unless|IF|NOTICE|OPTION",
            unless=[
                Pattern(
                    f"IF|on|AFTER|by .. [SERVE|PARTY|a|WORD+] {_CLAIMS}",
                    "OPTION|MAY .. RENEW",
                    "at WHOSE|WORD OPTION",
                    unless=[STOPS, _SILENCE_RENEWS, "MAY [BE] AUTO", "NOT .. EXERCISE"],
                ),
                Pattern(
                    f"{_NO} RENEW|RENEWAL|EVERGREEN",
                    "NOT .. AUTO RENEWAL",
                    unless=[Pattern("not_after(NOT) AUTO ... NOT"), Pattern("IF|unless ... NOT", without="COMMA")],
                ),
                Pattern(
                    "RENEW|EVERGREEN|RENEWAL ... by|on|IF|with .. MUTUAL|NEGOTIATE not_before(MATTER)",
                    without="unless|NOTICE|MATTER|OPEN|UNTIL|and|or",
                    unless=["unless ... NOTICE|CANCEL|DECLINE"],
                ),
                "FAILING [OPTION of] AUTO [or] RENEWAL",
                "AUTO RENEW|RENEWAL COLON NOT|BLANK",
            ],
        ),
    ),
    RoleRule(
        "it renews unless notice is given",
        AUTO,
        Pattern(
            f"RENEW|LENGTH|SAME_LENGTH ... (unless|UNTIL|FAILING | IF .. NOT) ... {_SPEAKS_UP}",
            f"(unless|FAILING | IF|WILL ... NOT) ... {_SPEAKS_UP} ... WILL|BE|TERM|it .. (RENEW | CONTINUE|IN_FORCE ... LENGTH)",
            f"{_SPEAKS_UP} ... FAILING ... RENEW",
            "NOT [BE] RENEW IF .. NOTICE|CANCEL|DECLINE",
            without="FAULT|OPTION",
            unless=[
                _A_PARTY_CHOOSES,
                Pattern(
                    "NOTICE [REQUIRE|WISH|it+] to RENEW|CONTINUE",
                    "NOT ... OBLIGED .. MUTUAL",
                    unless=["DECLINE|CANCEL|AMEND"],
                ),
                Pattern(
                    f"{_AGREES} .. RENEW",
                    "RENEW ... by|on|with|IF .. MUTUAL",
                    without="unless|OPEN|NOTICE|DECLINE|CANCEL",
                ),
                Pattern(
                    f"{_NO} RENEW",
                    "LOSE|DELETED",
                    "OPTION .. END|VOID",
                    "MAY .. LENGTH",
                    unless=[STOPS, "unless ... NOT", "NOT [BE] RENEW IF"],
                ),
            ],
        ),
    ),
    RoleRule(
        "it does not renew",
        NONE,
        Pattern(
            f"{_NO} RENEW|RENEWAL|EVERGREEN|NEW_TERM",
            "NO_RENEWAL",
            "FAILING [OPTION|of|to|a|AUTO|or+] RENEW|RENEWAL",
            "NOT [FURTHER|HAVE|a+] OPTION|FIRST_RIGHT not_before(to|WORD|MATTER)",
            "^ NOT ... SERVE|GRANT ... OPTION",
            "RENEWAL|RENEW|OPTION|NEW_TERM [RIGHTS] [COLON|MEANS|minus|COMMA] NOT before($ | COMMA|OPEN|TERM)",
            unless=[
                Pattern("IF .. NOT .. RENEW|EXERCISE", without="COMMA"),
                "^ IF|FAILING",
                "NOT .. RENEW .. IF|unless|AFTER|FURTHER",
                "(MAY | HAVE|GRANT|SERVE [PARTY|a|COUNT+] OPTION) ... RENEW ... NOT",
                Pattern(_CLAIMS, needs=["LIMIT"], unless=["^ .. NOT [BE] OPTION"]),
            ],
        ),
    ),
    UNSETTLED_OPTION,
    RoleRule(
        "to be negotiated", MUTUAL, Pattern(f"^ [by|to|BE|IF|on|only|UNSETTLED|COMMA+] {_AGREES}+ [TERM] [only] $")
    ),
    RoleRule(
        "Licensee may ask for more",
        MUTUAL,
        Pattern(
            f"(^ | MAY|OPTION ..) REQUEST .. {MORE_TIME}",
            "^ RENEWAL REQUEST",
            unless=["NOT|CANNOT .. REFUSE", "WILL .. RENEW|GRANT|CONSENT|ACCEPT", "REQUEST .. MATTER"],
        ),
    ),
    RoleRule(
        "it renews only by agreement",
        MUTUAL,
        Pattern(
            f"{MORE_TIME}|MENTION|FURTHER|CONTINUE|AT_LEAST ... {_AGREES}",
            f"{_AGREES} ... {MORE_TIME}|CONTINUE|FURTHER",
            "NOT ... OBLIGED .. RENEW",
            "REQUEST ... MAY|OPTION .. DECLINE|REFUSE",
            without="unless|FAULT",
            needs=[
                f"{MORE_TIME}|MENTION | FURTHER TERM|TERMS | TERM .. MAY [BE] CONTINUE | CONTINUE ... POINT|LIMIT|TERM_END | SPAN .. AT_LEAST"
            ],
            unless=[
                ABOUT_OTHER_BUSINESS,
                "OPTION|MAY .. RENEW ... NOT .. OBLIGED",
                "by CONSENT ... NOTICE",
                Pattern(
                    "WILL ... CONTINUE|IN_FORCE|RENEW ... LENGTH ... IF ... CONSENT",
                    unless=["MUTUAL", "CONSENT of|by PARTY"],
                ),
                "IF PARTY WILL NOT MUTUAL ... LIMIT",
            ],
        ),
    ),
    RoleRule(
        "Licensee may renew",
        OPTION,
        Pattern(
            "OPTION|MAY|EXERCISE ... (RENEW|LENGTH|ADD | FURTHER TERM)",
            f"OPTION|MAY|EXERCISE ... CONTINUE|KEEP ... {_CLAIMS}",
            "(MAY|EXERCISE | OPTION to|for|of) .. RENEWAL|NEW_TERM",
            f"{MORE_TIME} ... OPTION|EXERCISE",
            "EXERCISE .. OPTION",
            "OPTION ... EXERCISE",
            without="CANCEL|DECLINE|unless|REQUEST|EARLY_END",
            needs=[
                Pattern(f"RENEW|RENEWAL|NEW_TERM|ADD|FURTHER|KEEP|OPTION|{_CLAIMS}"),
                f"{MORE_TIME}|LIMIT|NOTICE|FURTHER",
            ],
            unless=[
                "DECLINE ... LIMIT",
                "LIMIT .. DECLINE",
                Pattern(
                    "MAY|OPTION [to|BE|COMMA+] CANCEL|EARLY_END|MATTER",
                    unless=["OPTION|MAY .. RENEW", "MAY ... TERM by LENGTH", "MAY MATTER [WORD] [a] FURTHER|LENGTH"],
                ),
                "RENEW or CANCEL",
                "MAY .. REQUEST",
                "NOT MAY",
                "^ ... NEW_TERM [COMMA] IF EXERCISE",
                ABOUT_OTHER_BUSINESS,
            ],
        ),
    ),
    RoleRule(
        "it renews on notice",
        OPTION,
        Pattern(
            f"WISH|REQUEST|REQUIRE .. {_GOES_ON}|RENEWAL|FURTHER|KEEP",
            f"{_CLAIMS} ... {_GOES_ON}|RENEWAL|NEW_TERM",
            "RENEW|RENEWAL|LENGTH ... NOTICE|WINDOW|REQUEST",
            "(^ [WORD] | COMMA|COLON) to RENEW|KEEP|ADD",
            "^ on|at|IF .. REQUEST ... RENEW",
            "OPTION WINDOW|NOTICE|COLON|DUE|LIMIT|OPENS|CLOSES",
            "LENGTH ... by PARTY",
            without="CANCEL|DECLINE|unless|NOT|FAILING|MATTER|FAULT",
            unless=[
                STOPS,
                "AT_WILL|FAULT ... CANCEL",
                "CANCEL ... AT_WILL",
                "NOTICE .. MATTER",
                "MAY MATTER",
                ABOUT_OTHER_BUSINESS,
            ],
        ),
        firm=False,
    ),
    RoleRule(
        "it shall renew",
        AUTO,
        Pattern(
            "(^ | WILL|TERM|it|and|PARTY|COMMA) [BE|WORD|THEREAFTER|DEEMED|to+] RENEW",
            "CONTINUE|IN_FORCE|THEREAFTER ... LENGTH",
            "and [for|each|a|FURTHER|SUCCESSIVE|AFTER+] LENGTH",
            "LENGTH THEREAFTER",
            "SUCCESSIVE|FURTHER TERMS ... THEREAFTER",
            "LENGTH|FURTHER ... unless ... DECLINE|CANCEL",
            without="MATTER|PAY|MAY|OTHER_TERM",
            unless=[
                Pattern("^ IF ... RENEW", unless=[f"COMMA ... {_GOES_ON}"]),
                "SURVIVE",
                "^ .. MATTER|OBLIGED",
                "FAULT ... RENEW",
                "RENEW ... TERM of FAULT",
            ],
        ),
        firm=False,
    ),
)
