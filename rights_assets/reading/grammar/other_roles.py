"""The wordings of every statement that says nothing of how the licence renews, in the order in which they are tried."""

from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.renewal_roles import MORE_TIME
from rights_assets.reading.grammar.roles import Role, RoleRule

_BUSINESS = "MATTER|PAY|FAULT|SURVIVE|OTHER_TERM|TARGET|GUARANTEE|AMOUNT|EVENT|CONSENT"
_CALLS_FOR_NOTICE = "NOTICE|EXERCISE|WINDOW|OPTION|REQUEST"
_TIME = "DAY|DURATION|SPAN|LENGTH|LIMIT|POINT|TERM_END|UNIT|UNITS|YEARLY|MONTHLY|FOR_EVER|INDEFINITELY"
_IN_A_HEADING = (
    "TERM|TERMS|INITIAL|RENEWAL|NEW_TERM|AUTO|OPTION|CANCEL|DECLINE|NOTICE|END|START|POINT|EARLY_END|RIGHTS|FURTHER"
)

ENDS_WITH_A_RUN = Pattern(
    "UNTIL|END|ENDING|CANCEL|WHICHEVER|REVERT|or|and .. {run:ORDINAL|LAST|NUMBER|DIGITS [WORD|OPTION] RUN}",
    "RUN [BE|HAVE+] USED_UP",
    "USED_UP [of] [WORD] RUN",
    needs=["UNTIL|END|ENDING|CANCEL|WHICHEVER|REVERT | or [on|AFTER] LAST RUN"],
    unless=["OPTION|MAY|RENEW|RENEWAL ... RUN"],
)
HEADING = RoleRule(
    "a heading",
    Role.HEADING,
    Pattern(
        f"^ ({_IN_A_HEADING}|WORD|MATTER|REFERENCE|SECTION|DIGITS|CLOCK|a|and|of|minus|SLASH|COMMA|COLON | to RENEW)+ $"
    ),
)
HINT_OF_MORE = RoleRule(
    "the term, with a hint of more",
    Role.UNKNOWN,
    Pattern(
        f"SPAN|TERM_END ... (MENTION|{MORE_TIME}|OPTION|plus | FURTHER TERM|TERMS|UNITS | THEREAFTER CONTINUE | and YEARLY)",
        "MENTION ... SPAN|TERM_END",
        "TERM COLON|BE DIGITS|NUMBER plus",
        without="CANCEL|MATTER",
    ),
)
UNEXPLAINED_TIME = RoleRule(
    "more time, in words that are not known",
    Role.UNKNOWN,
    Pattern(
        "MAY|OPTION WORD+ RIGHTS|TERM|MATERIALS|it ... LENGTH|DURATION|AFTER|LIMIT|PAY",
        "MAY|OPTION ... KEEP|CONTINUE .. RIGHTS|TERM|MATERIALS",
        "MAY|OPTION ... LENGTH",
        "FURTHER LENGTH",
        "^ LENGTH|plus",
        without="MATTER|CANCEL",
    ),
)

OTHER_RULES = (
    RoleRule(
        "notice not to renew",
        Role.NOTICE,
        Pattern(
            "DECLINE",
            unless=[
                Pattern("^ IF|on ... DECLINE", unless=["LIMIT"]),
                "CANCEL|END or DECLINE",
                "MAY CANCEL ... IF ... DECLINE",
            ],
        ),
    ),
    HINT_OF_MORE,
    RoleRule("fixed term", Role.TERM, Pattern("^ INITIAL [TERM] [only] $")),
    RoleRule("the term ends with a play", Role.TERM, ENDS_WITH_A_RUN),
    RoleRule(
        "the term is stated",
        Role.TERM,
        Pattern(
            "SPAN|TERM_END",
            "TERM|RIGHTS|GRANT ... FOR_EVER",
            "^ .. FOR_EVER",
            "FOR_EVER ... TERM|RIGHTS",
            unless=["^ .. OTHER_TERM|MATTER|OBLIGED", "SURVIVE"],
        ),
    ),
    RoleRule(
        "the agreement runs until something happens",
        Role.TERM,
        Pattern(
            "(^ | COMMA | that) [WORD|INITIAL+] TERM [of|WORD|between|PARTY|and|AS_STATED+] [COMMA ... COMMA] [WILL] [AUTO]"
            " (START|TERM_START|CONTINUE|IN_FORCE|RUN | BE|REMAIN IN_FORCE|TERM_START) ... UNTIL|END|ENDING|TERM_END",
            "(^ | COMMA) TERM [COMMA ... COMMA] WILL [AUTO] END|CANCEL [AUTO] on|at|in|LIMIT",
            without="MAY|OPTION|SURVIVE",
            unless=[
                "^ IF|on ... CANCEL ... COMMA",
                "unless ... LIMIT NOTICE",
                "unless ... NOTICE LIMIT",
                "END|CANCEL .. on .. FAULT",
            ],
        ),
    ),
    RoleRule(
        "the term runs until an event",
        Role.TERM,
        Pattern(
            "TERM|RIGHTS ... IN_FORCE|CONTINUE|RUN|BE|MEANS|COLON|START|TERM_START ... UNTIL|IF|DURING|for|END|ENDING|LIMIT",
            "TERM|it [WILL] [AUTO] END|CANCEL [AUTO] [COMMA ... COMMA] on|at|which|with|in|LIMIT|DURATION",
            without="MAY|NOTICE|OPTION|PAY|MATTER|FAULT|SURVIVE|WINDOW|EXERCISE",
            unless=[
                "MAY .. CANCEL",
                "SURVIVE",
                "^ [DIGITS] IF|on|DURING|LIMIT",
                f"{_CALLS_FOR_NOTICE} ... LIMIT",
                "LIMIT .. NOTICE",
                "unless ... LIMIT",
            ],
        ),
    ),
    RoleRule(
        "it may be ended for cause",
        Role.OTHER,
        Pattern(
            "CANCEL|EARLY_END ... FAULT|IF",
            "FAULT|IF ... MAY|OPTION .. CANCEL",
            "FAULT ... CANCEL",
            unless=[
                "AT_WILL",
                "CANCEL ... LIMIT ... or ... FAULT",
                "IF ... WISH .. CANCEL",
                "^ IF [COMMA] [that] PARTY MAY",
                "^ IF REFERENCE",
            ],
        ),
    ),
    RoleRule(
        "it may be ended at will",
        Role.ENDING,
        Pattern(
            "MAY|OPTION|WISH|BE|PARTY ... CANCEL|EARLY_END ... NOTICE|LIMIT|AT_WILL|ANY_TIME",
            "LIMIT|NOTICE|ANY_TIME ... MAY|OPTION .. CANCEL",
            "NOTICE .. CANCEL ... LIMIT",
            "LIMIT .. NOTICE .. CANCEL",
            "(^ [a|to] | COMMA) CANCEL ... LIMIT",
            "PREVENT ... CANCEL ... LIMIT",
            "CANCEL at|on POINT",
            unless=["^ on|AFTER CANCEL"],
        ),
    ),
    RoleRule(
        "the notice is due by",
        Role.NOTICE,
        Pattern("^ [a] NOTICE ... WILL BE SERVE .. LIMIT", without="MATTER|FAULT|PAY"),
    ),
    RoleRule(
        "when notice may be given",
        Role.NOTICE,
        Pattern(
            f"{_CALLS_FOR_NOTICE} ... LIMIT|POINT|BLANK|VAGUE|UNSETTLED|DURATION",
            f"LIMIT ... {_CALLS_FOR_NOTICE}",
            "(^ | it|PARTY WILL|MAY|CANNOT) [BE|WILL|NOT|HAVE|COMMA|COLON|it|that|and|but|SERVE|RECEIPT|ACCEPT|VOID|to|PARTY|DAY+] LIMIT",
            "^ [and|but|NOTICE] LIMIT not_before(... WILL|MAY)",
            "PARTY WILL it|that LIMIT",
            "^ which|WINDOW|RENEWAL [COLON|MEANS] ... LIMIT",
            "^ .. LATEST|EARLIEST|DUE|CLOSES|OPENS ... LIMIT",
            "LIMIT .. VOID",
            "^ ... LIMIT [COMMA] and|but LIMIT",
            without=f"{_BUSINESS}|NEGOTIATE|AMEND",
            unless=[
                "^ .. MATTER|OTHER_TERM",
                "LIMIT .. NOTICE .. MATTER|AMEND",
                "MAY .. MATTER|AMEND",
                "^ LIMIT ... WILL .. MATTER|PAY",
                Pattern("FAULT ... NOTICE", unless=["EXERCISE|OPTION"]),
            ],
        ),
    ),
    RoleRule(
        "what the renewal depends on",
        Role.CONDITION,
        Pattern(
            f"{MORE_TIME}|OPTION ... BE|WILL [only] IF",
            "NOT ... OPTION|RENEW ... IF|unless",
            "^ IF not_before(... COMMA ... WILL|MAY)",
        ),
    ),
    RoleRule(
        "the wording is changed",
        Role.UNKNOWN,
        Pattern("REPLACED", needs=["DURATION|DIGITS|NUMBER|LIMIT|POINT|OPTION|RENEW"]),
    ),
    RoleRule(
        "the option may be gone",
        Role.UNKNOWN,
        Pattern(
            "OPTION|RENEWAL .. END|VOID|CANCEL|LOSE|USED_UP|NOT",
            without="to|of|MATTER|or|and",
            unless=["IF|FAILING|unless|WILL|MAY|LIMIT"],
        ),
    ),
    UNEXPLAINED_TIME,
    RoleRule(
        "other known business", Role.OTHER, Pattern(f"{_BUSINESS}|NEGOTIATE|AMEND|CANCEL|EARLY_END|REVERT|DELIVER")
    ),
    RoleRule(
        "more about the renewal",
        Role.RENEWAL,
        Pattern("RENEW|RENEWAL|LENGTH|EVERGREEN", unless=[Pattern("NOT|CANNOT|VOID", unless=["IF|unless|FAILING"])]),
    ),
    RoleRule(
        "a date is given a name",
        Role.OTHER,
        Pattern("POINT COLON|MEANS|BE [on] POINT $", "START on POINT $", unless=["OPTION|RENEW|NOTICE"]),
    ),
    RoleRule(
        "what holds during or after a term",
        Role.OTHER,
        Pattern("NEW_TERM|MENTION|TERM_START", "on|AFTER|DURING POINT|TERM"),
    ),
    RoleRule(
        "it says nothing of time",
        Role.OTHER,
        Pattern(
            "^",
            unless=[
                f"{_TIME}|CONTINUE|WINDOW",
                "^ NOT HAVE|BE $",
                "FAILING NOTICE",
                "OPTION not_before(to WORD|MATTER | BE)",
                "BLANK",
            ],
        ),
    ),
    RoleRule("no rule accounts for it", Role.UNKNOWN, Pattern("^")),
)
