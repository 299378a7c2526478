"""The wordings of statements that name no way of renewing. The last rule takes whatever is left."""

from rights_assets.reading.grammar.meaning.renewal_roles import MORE_TIME
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role, RoleRule

_BUSINESS = "MATTER|PAY|FAULT|SURVIVE|OTHER_TERM|TARGET|GUARANTEE|AMOUNT|EVENT|CONSENT|NEGOTIATE|AMEND"
_CALLS_FOR_NOTICE = "NOTICE|EXERCISE|WINDOW|OPTION|REQUEST"
_TIME = "DAY|DURATION|SPAN|LENGTH|LIMIT|POINT|TERM_END|UNIT|UNITS|YEARLY|MONTHLY|FOR_EVER|INDEFINITELY|CONTINUE|WINDOW"
_TOPIC = (
    "TERM|TERMS|INITIAL|RENEWAL|NEW_TERM|AUTO|OPTION|CANCEL|DECLINE|NOTICE|END|START|POINT|EARLY_END|RIGHTS|FURTHER"
    "|GRANT|EXERCISE"
)
_FILLER = "WORD|MATTER|REFERENCE|SECTION|DIGITS|CLOCK|a|and|of|minus|SLASH|COMMA|COLON"
_RUNS = "IN_FORCE|CONTINUE|RUN|START|TERM_START"
_THE_TERM = "(^ | COMMA|that) [WORD|INITIAL+] TERM [of|WORD|between|PARTY|and|AS_STATED+] [COMMA ... COMMA]"
_ENDS = "UNTIL|END|ENDING|CANCEL|WHICHEVER|REVERT"
_MAY_BE_GIVEN = "BE|WILL|NOT|HAVE|COMMA|COLON|it|that|and|but|SERVE|RECEIPT|ACCEPT|VOID|to|PARTY|DAY"

# fmt: off
HEADING = RoleRule("a heading", Role.HEADING, f"^ ({_TOPIC}|{_FILLER} | to RENEW)+ $")
HINT_OF_MORE = RoleRule("the term, with a hint of more", Role.UNKNOWN,
    f"SPAN|TERM_END ... (MENTION|{MORE_TIME}|OPTION|plus | FURTHER TERM|TERMS|UNITS |"
    " THEREAFTER CONTINUE | and YEARLY)",
    "SPAN|TERM_END ... (CONTINUE|IN_FORCE .. MONTHLY|INDEFINITELY | AFTER which .. CONTINUE|IN_FORCE)",
    "SPAN|TERM_END (and MAY BE CONTINUE|KEEP | .. NUMBER|IF FURTHER) | ^ AT_LEAST TERM BE SPAN $",
    "SPAN|TERM_END ... and [WILL|BE|REMAIN|CONTINUE|IN_FORCE+] (THEREAFTER not_before(.. END|CANCEL|REVERT)"
    " | AUTO .. IN_FORCE)",
    "MENTION ... SPAN|TERM_END",
    without="CANCEL|MATTER")
ENDS_WITH_A_RUN = RoleRule("the term ends with a play", Role.TERM,
    f"{_ENDS}|or|and .. {{run:ORDINAL|LAST|NUMBER|DIGITS [WORD|OPTION] RUN}}",
    "RUN [BE|HAVE+] USED_UP | USED_UP [of] [WORD] RUN",
    needs=[f"{_ENDS} | or [on|AFTER] LAST RUN"], unless=["OPTION|MAY|RENEW|RENEWAL ... RUN"])
UNEXPLAINED_TIME = RoleRule("more time, in words that are not known", Role.UNKNOWN,
    "MAY|OPTION WORD+ RIGHTS|TERM|MATERIALS|it ... LENGTH|DURATION|AFTER|LIMIT|PAY",
    "MAY|OPTION ... (LENGTH | KEEP|CONTINUE .. RIGHTS|TERM|MATERIALS)",
    "FURTHER LENGTH",
    "TERM [WILL] [BE] AUTO WORD for|by DURATION|LENGTH",
    without="MATTER|CANCEL")

OTHER_RULES = (
    RoleRule("notice not to renew", Role.NOTICE, "DECLINE",
        unless=[Pattern("^ IF|on ... DECLINE", unless=["LIMIT"]), "CANCEL|END or DECLINE",
        "MAY CANCEL ... IF ... DECLINE"]),
    HINT_OF_MORE,
    ENDS_WITH_A_RUN,
    RoleRule("the term is stated", Role.TERM,
        "SPAN|TERM_END",
        "(^ .. | TERM|RIGHTS|GRANT ...) FOR_EVER | FOR_EVER ... TERM|RIGHTS",
        "^ (INITIAL [TERM] [only] | [RIGHTS] REVERT on|at POINT) $",
        unless=[Pattern("^ not_before(TERM|RIGHTS and) .. OTHER_TERM|MATTER|OBLIGED", without="WILL|BE|COLON"),
            "SURVIVE"]),
    RoleRule("the agreement runs until something happens", Role.TERM,
        f"{_THE_TERM} [WILL] [AUTO] [BE|REMAIN] {_RUNS} ... UNTIL|END|ENDING|TERM_END",
        f"{_THE_TERM} WILL [AUTO] END|CANCEL [AUTO] on|at|in|LIMIT",
        "TERM|OBLIGED ... TERM_START|START ... and [COMMA ... COMMA] [WILL] [BE|AUTO] END|CANCEL|LIMIT",
        without="MAY|OPTION|SURVIVE", unless=["^ IF|on ... CANCEL ... COMMA", "END|CANCEL .. on .. FAULT"]),
    RoleRule("the term runs until an event", Role.TERM,
        f"TERM|RIGHTS ... {_RUNS}|BE|MEANS|COLON ... UNTIL|IF|DURING|for|END|ENDING|LIMIT",
        "TERM|it [WILL] [AUTO] END|CANCEL [AUTO] [COMMA ... COMMA] on|at|which|with|in|LIMIT|DURATION",
        without="MAY|NOTICE|OPTION|PAY|MATTER|FAULT|SURVIVE|WINDOW|EXERCISE",
        unless=["MAY .. CANCEL", "^ [DIGITS] IF|on|DURING|LIMIT", f"{_CALLS_FOR_NOTICE}|unless ... LIMIT",
            "LIMIT .. NOTICE"]),
    RoleRule("it may be ended for cause", Role.OTHER,
        "CANCEL|EARLY_END ... FAULT|IF",
        "^ WILL .. FAILING ... CANCEL",
        "FAULT ... CANCEL | IF ... MAY|OPTION .. CANCEL",
        unless=["AT_WILL", "CANCEL ... LIMIT ... or ... FAULT",
            Pattern("CANCEL ... LIMIT NOTICE COMMA IF", without="IF", unless=["FAULT", "^ IF"]),
            "^ IF ([COMMA] [that] PARTY|WORD+ [or PARTY|WORD+] MAY | REFERENCE)"]),
    RoleRule("it may be ended at will", Role.ENDING,
        "MAY|OPTION|WISH|BE|PARTY ... CANCEL|EARLY_END ... NOTICE|LIMIT|AT_WILL|ANY_TIME",
        "LIMIT|NOTICE|ANY_TIME ... MAY|OPTION .. CANCEL",
        "(^ [a|to] | COMMA | NOTICE .. | PREVENT ...) CANCEL ... LIMIT",
        "LIMIT .. NOTICE .. CANCEL",
        "CANCEL at|on POINT"),
    RoleRule("when notice may be given", Role.NOTICE,
        f"{_CALLS_FOR_NOTICE} ... LIMIT|POINT|BLANK|VAGUE|UNSETTLED|DURATION",
        f"LIMIT ... {_CALLS_FOR_NOTICE}",
        "^ [a] NOTICE [[a] WISH to NEGOTIATE|AMEND] ... WILL BE SERVE .. LIMIT",
        f"(^ | it|PARTY WILL|MAY|CANNOT) [{_MAY_BE_GIVEN}+] LIMIT",
        "^ (which|WINDOW|RENEWAL | .. LATEST|EARLIEST|DUE|CLOSES|OPENS) ... LIMIT",
        "LIMIT .. VOID",
        "^ ... LIMIT [COMMA] and|but LIMIT",
        without=_BUSINESS,
        unless=["^ .. MATTER|OTHER_TERM", "LIMIT .. NOTICE .. MATTER|AMEND", "^ LIMIT ... WILL .. MATTER|PAY",
            Pattern("FAULT ... NOTICE", unless=["EXERCISE|OPTION"])]),
    RoleRule("what the renewal depends on", Role.CONDITION,
        f"{MORE_TIME}|OPTION ... BE|WILL [only] IF",
        "^ IF not_before(... COMMA ... WILL|MAY)"),
    RoleRule("the wording is changed", Role.UNKNOWN, "REPLACED",
        needs=["DURATION|DIGITS|NUMBER|LIMIT|POINT|OPTION|RENEW"]),
    RoleRule("the option may be gone", Role.UNKNOWN, "OPTION|RENEWAL .. END|VOID|CANCEL|LOSE|USED_UP|NOT",
        "^ NOT HAVE|BE $", "LAPSED", without="to|of|MATTER|PAY|REQUIRE|or|and",
        unless=["IF|FAILING|unless|WILL|MAY|LIMIT"]),
    UNEXPLAINED_TIME,
    RoleRule("other known business", Role.OTHER, f"{_BUSINESS}|CANCEL|EARLY_END|REVERT|DELIVER"),
    RoleRule("more about the renewal", Role.RENEWAL, "RENEW|RENEWAL|LENGTH|EVERGREEN",
        unless=[Pattern("NOT|CANNOT|VOID", unless=["IF|unless|FAILING"])]),
    RoleRule("a date is given a name", Role.OTHER, "(POINT COLON|MEANS|BE | START) [on] POINT $"),
    RoleRule("what holds during or after a term", Role.OTHER, "NEW_TERM|MENTION|TERM_START",
        "on|AFTER|DURING POINT|TERM"),
    RoleRule("it says nothing of time", Role.OTHER, "^",
        unless=[f"{_TIME}|RENEW|RENEWAL|BLANK", "FAILING NOTICE", "^ (VAGUE|UNSETTLED | NOTICE AS_STATED)",
            Pattern("OPTION not_before(to WORD|MATTER | BE)", unless=["in WHOSE OPTION"])]),
    RoleRule("no rule accounts for it", Role.UNKNOWN, "^"),
)
