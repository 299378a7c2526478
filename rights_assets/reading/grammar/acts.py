"""Phrases for what a party does: renewing, declining to renew, serving notice. They settle words with two senses."""

from collections.abc import Callable

from rights_assets.reading.grammar.patterns import DROP, Rule


def only(*words: object) -> Callable[[object], object]:
    """A builder that accepts a match only where the captured value is one of these."""
    return lambda word: word if word in words else None


_WILLING = "WISH|EXERCISE|to|BE|HAVE|a|it|TERM|AUTO|FURTHER"
_ABOUT_NOTICE = "WILL|BE|MAY|to|PARTY|of|RENEW|which|that|EXERCISE|DECLINE|CANCEL|COMMA|WISH|TERM|only|OPEN|CLOSE"

ACT_RULES = (
    Rule(
        "an aside that rules a date out",
        DROP,
        "OPEN (and NOT | but? NOT|INSTEAD (?! BEFORE|AFTER|EARLIER|LATER|UNTIL)) ~CLOSE|DURATION|DATE{0,16} CLOSE",
    ),
    Rule("empty brackets", DROP, "OPEN and? CLOSE"),
    Rule(
        "an aside in brackets",
        DROP,
        "OPEN which ~CLOSE|DURATION|DATE|NOTICE|RENEW|MEANS|BE|CONSTITUTES|AUTO{1,8} CLOSE",
    ),
    Rule("if any", DROP, "IF (?= COMMA|CLOSE) (?! COMMA{1,2} ~COMMA{1,30} COMMA | COMMA{1,2} that)"),
    Rule(
        "an aside on a figure",
        DROP,
        "DURATION [OPEN ~CLOSE|DURATION|DATE|DIGITS|NUMBER|RENEW|NOT|BLANK|WHICHEVER|BEFORE|AFTER|AT_LEAST|AT_MOST{1,12} CLOSE]",
    ),
    Rule(
        "unless sooner extended",
        "MENTION",
        "(unless|as (EARLY_END|CANCEL|or|MAY|BE|it|TERM|BEFOREHAND){0,5} | EARLY_END _{0,8} or) [RENEW] (?! NOTICE|WINDOW|TERM|OPTION)",
    ),
    Rule(
        "a separate right to terminate",
        "STOP",
        "[IF|and|but|unless|COMMA] (COMMA|that|IF){0,3} (each of)? PARTY|TERM|WORD{1,3} (MAY | WILL? HAVE OPTION) (to|BE|EXERCISE|ANY_TIME|COMMA){0,3} CANCEL",
    ),
    Rule(
        "or unless terminated for breach",
        "STOP",
        "[or] unless? (CANCEL|EARLY_END) (BEFOREHAND|for|by|PARTY|a|MATERIALS){0,4} FAULT|AT_WILL",
    ),
    Rule(
        "the term shall be",
        "TERM_IS",
        "(?<! RENEW|FURTHER|NOTICE|OPTION|EXERCISE) TERM (of TERM)? [WILL? BE|HAVE | COLON|MEANS] (?= (for|a|of|TERM|INITIAL|from|AT_LEAST){0,6} DURATION|DATE|EFFECTIVE_DATE) (?! _{0,7} BEFORE)",
    ),
    Rule(
        "the term shall terminate",
        "TERM_IS",
        "<WILL|and> AUTO? [CANCEL] (?= AUTO? on|at|DURATION|in|STOP)",
        lambda verb: None if verb == "would" else verb,
    ),
    Rule(
        "agrees to give",
        "WILL",
        "(?<= PARTY) <MUTUAL> (to (?! RENEW|NEGOTIATE|CONTINUE|a) | that)",
        only("agree", "agrees"),
    ),
    Rule("the agreed fee", DROP, "<MUTUAL> (?= MATTER|TERM|WORD|GUARANTEE|MATERIALS|DELIVER)", only("agreed")),
    Rule(
        "an agreement that already exists", "TERM", "(?<= WORD|MATERIALS|TERM|in) <MUTUAL>", only("agreement between")
    ),
    Rule(
        "the following year",
        "FURTHER",
        "(?<= for|each|by|of) <AFTER> (?= DURATION|UNIT|TERM|TERMS|YEARLY)",
        only("following", "succeeding", "next following"),
    ),
    Rule("becomes exercisable", "OPENS", "(BECOMES | ORDINAL BE?) EXERCISE"),
    Rule("ceases to be exercisable", "CLOSES", "END to BE EXERCISE"),
    Rule("renews of itself", "AUTO", "FAILING (a|FURTHER|WORD|of|for){0,3} ACTION"),
    Rule("declining it", "DECLINE", "(?<= unless|NOTICE|PARTY) REFUSE it|RENEW"),
    Rule(
        "the last day for giving notice",
        "CLOSES",
        "<LAST> DATE_WORD|UNIT (?= for|to (SERVE|of|a|PARTY){0,2} NOTICE|EXERCISE|RENEW|CANCEL|DECLINE | on|by which _{0,5} NOTICE|EXERCISE)",
    ),
    Rule(
        "the first day for giving notice",
        "OPENS",
        "<ORDINAL> DATE_WORD|UNIT (?= for|to|on _{0,5} NOTICE|EXERCISE|RENEW)",
        only(1),
    ),
    Rule("to cancel, write to us", "DECLINE", "(^ | (?<= STOP)) to CANCEL (?! _{0,4} BEFOREHAND|VOID|FAULT|AT_WILL)"),
    Rule("it is agreed that", DROP, "it BE MUTUAL{1,2} (and WORD)? that"),
    Rule("moved from one date to another", "INSTEAD", "MOVES ~MOVES{0,14} [from DATE|DURATION to]"),
    Rule("shall extend until", "RUN", "WILL|and [RENEW] (?= UNTIL|from | for a? INITIAL)"),
    Rule(
        "shall begin and extend for",
        "RUN",
        "START ~RENEW|DURATION|UNTIL|END|CANCEL{1,8} and WILL? [RENEW] (?= THEREAFTER? for (a TERM of)? DURATION)",
    ),
    Rule("not in default", "FAULT", "NOT (BE|in|a|WORD|MATERIALS){0,4} FAULT"),
    Rule("the right but not the obligation", "OPTION", "OPTION COMMA|OPEN? but NOT OBLIGED COMMA|CLOSE?"),
    Rule("cannot refuse", "OPTION", "NOT|CANNOT (BE|MAY|OPTION|to){0,3} REFUSE"),
    Rule(
        "needs no consent", DROP, "NOT|FAILING (WORD|FURTHER|of|for|PARTY|REQUIRES){1,4} CONSENT|MUTUAL | NOT CONSENT"
    ),
    Rule("its intention not to renew", "DECLINE", "NOT to (BE|AUTO|FURTHER|HAVE|TERM){0,2} RENEW|CONTINUE"),
    Rule("elects to not renew", "DECLINE", "to NOT RENEW|CONTINUE"),
    Rule(
        "does not wish to renew",
        "DECLINE",
        f"NOT WISH ({_WILLING}|WORD|MATERIALS|RIGHTS){{0,4}} RENEW|CONTINUE|FURTHER",
    ),
    Rule("declines to renew", "DECLINE", "REFUSE to? RENEW"),
    Rule("prevent the renewal", "DECLINE", "CANCEL|PREVENT (of|a|AUTO|FURTHER){0,3} RENEW (?! TERM|TERMS)"),
    Rule(
        "notice that it will not renew",
        "DECLINE",
        f"NOTICE _{{0,10}} that _{{0,4}} [NOT {_WILLING}{{0,3}} RENEW|CONTINUE]",
    ),
    Rule("to end the agreement", "CANCEL", "to|MAY [END] (?= TERM|it)"),
    Rule("to let it expire", "CANCEL", "LET TERM|it? to? END|ENDING"),
    Rule("wants it to end", "DECLINE", "WISH|REQUIRES (that? it|TERM to?) END|ENDING|CANCEL"),
    Rule("a right to terminate", "CANCEL", "OPTION (of PARTY)? to|of CANCEL"),
    Rule(
        "the option expires",
        "CLOSES",
        "OPTION|WINDOW ~BEFORE|AFTER|NOTICE|UNTIL|SERVE|EXERCISE|unless|COMMA{0,8} (?<! TERM|of|on|at|to|it|DATE_WORD|which|INITIAL) [END] (?= IF|unless|DURATION|DATE)",
    ),
    Rule(
        "counting from a date",
        "at",
        "(?<! DURATION|COMMA|TERM|WINDOW) <BEFORE|AFTER>",
        lambda words: words if words.endswith(" from") else None,
    ),
    Rule("a deadline extended to a date", "CLOSES", "CLOSES|DUE _{0,8} [BE RENEW|MOVES to|UNTIL] (?= DATE)"),
    Rule("renovation of the premises", "MATTER", "<RENEW> (?= of? WORD)", only("renovation", "renovate", "renovated")),
    Rule(
        "extended by the parties",
        "MUTUAL",
        "RENEW|MENTION (or RENEW|WORD)? [by <PARTY>] (?! NOTICE|SERVE)",
        only("parties"),
    ),
    Rule("a right to continue selling", "MATTER", "CONTINUE to ~COMMA|DURATION|RENEW|NOTICE{0,4} MATTER"),
    Rule("notice delivered", "SERVE", f"NOTICE|EXERCISE|REQUEST {_ABOUT_NOTICE}{{0,8}} [<DELIVER>]", only("delivered")),
    Rule(
        "delivers notice",
        "SERVE",
        "DELIVER (?= (to? PARTY|WORD)? of? (a|BEFORE|RENEW|CANCEL|DECLINE|WORD){0,2} NOTICE|EXERCISE|REQUEST)",
    ),
    Rule("notice and payment", "NOTICE", "NOTICE (to PARTY)? COMMA? and|with (by? PAY of?)? a? RENEW? MATTER|PAY"),
    Rule(
        "notice of a price",
        "MATTER",
        "NOTICE (to? PARTY)? (of (a|FURTHER|RENEW|WORD){0,2} | (FURTHER|RENEW){1,2}) MATTER|FAULT",
    ),
    Rule("the payment window", "MATTER", "MATTER|PAY|NEGOTIATE|FAULT WINDOW|NOTICE"),
    Rule(
        "renewing a policy",
        "MATTER",
        "RENEW|DECLINE (of|COMMA|a|WORD){0,3} <MATTER>",
        only(
            "insurance",
            "policy",
            "policies",
            "registration",
            "registrations",
            "copyright",
            "copyrights",
            "trademark",
            "trademarks",
            "patent",
            "patents",
        ),
    ),
    Rule("shall be payable", "PAY", "(?<! GUARANTEE) WILL BE <DUE>", only("payable")),
    Rule("prices for a renewal term", "TERM", "MATTER (for|DURING|in|of|to) each|a? [RENEW TERM|TERMS]"),
    Rule("the renewal fee", "MATTER", "RENEW|OPTION MATTER|PAY"),
    Rule("beginning of", "START", "STARTING|OPENS (?= of|DATE_WORD|UNIT) (?! _{1,2} NOTICE|WINDOW|OPTION|EXERCISE)"),
    Rule("the ending of", "END", "ENDING (?= of|DATE_WORD)"),
    Rule("after the expiry of six months", DROP, "(?<= BEFORE|AFTER|on|UNTIL) END of (?= DURATION (?! TERM|RENEW))"),
    Rule(
        "and not from release", DROP, "COMMA and|but? NOT|INSTEAD from|by ~COMMA|DURATION|DATE{1,8} (COMMA | (?= STOP))"
    ),
    Rule("the preceding term", "TERM", "(?<= of) BEFORE TERM"),
    Rule("is due to expire", "END", "BE (DUE|WORD|SET)? <ENDING>", only("to expire")),
)
