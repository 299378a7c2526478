"""Who may choose what: an OPTION to renew, a notice to DECLINE a renewal, or a right to CANCEL the licence."""

from rights_assets.reading.grammar.former.patterns import DROP, Rule, only

CHOICE_RULES = (
    Rule(
        "agrees to give",
        "WILL",
        "(?<= PARTY) <MUTUAL> (to (?! RENEW|NEGOTIATE|a | CONTINUE (?! WORD|PARTY)) | that)",
        only("agree", "agrees"),
    ),
    Rule(
        "extended by the parties",
        "MUTUAL",
        "RENEW|MENTION (or RENEW|WORD)? [by <PARTY>] (?! NOTICE|SERVE)",
        only("parties"),
    ),
    Rule("Acme Mutual may", "PARTY", "WORD <MUTUAL> (?= MAY|WILL|HAVE)", only("mutual")),
    Rule("the parties may extend", "MUTUAL", "(?<! of) <PARTY> (?= MAY? (EXERCISE to)? RENEW)", only("parties")),
    Rule("agree in writing to", "to", "(?<= MUTUAL) <NOTICE>", only("in writing to")),
    Rule(
        "signed by each party",
        "MUTUAL",
        "SIGNED (WORD|of|a){0,5} (each|PARTY|WORD and | each | <PARTY>)",
        lambda party: "MUTUAL" if party in (None, "parties") else None,
    ),
    Rule("Licensor agrees to extend", "WILL", "(?<! IF|unless|only) PARTY [<MUTUAL> to] (?= RENEW)", only("agrees")),
    Rule("shall be deemed to have been renewed", "AUTO", "DEEMED (?= to|HAVE|BE|as|AUTO{0,3} RENEW|EXERCISE|CONTINUE)"),
    Rule("without any act", "AUTO", "FAILING (a|FURTHER|WORD|of|for){0,3} ACTION"),
    Rule("not in default", "FAULT", "NOT (BE|in|a|WORD|MATERIALS){0,4} FAULT"),
    Rule("the right but not the obligation", "OPTION", "OPTION COMMA|OPEN? but NOT OBLIGED COMMA|CLOSE?"),
    Rule("cannot refuse", "OPTION", "NOT|CANNOT (BE|MAY|OPTION|to){0,3} REFUSE | CANNOT PREVENT"),
    Rule(
        "needs no consent",
        DROP,
        "NOT|FAILING (WORD|FURTHER|of|for|PARTY|REQUIRES){1,4} CONSENT|MUTUAL | NOT CONSENT | FAILING NEGOTIATE",
    ),
    Rule("to cancel, write to us", "DECLINE", "Start to CANCEL (?! _{0,4} BEFOREHAND|VOID|FAULT|AT_WILL)"),
    Rule("its intention not to renew", "DECLINE", "(NOT to (BE|AUTO|FURTHER|HAVE|TERM){0,2} | to NOT) RENEW|CONTINUE"),
    Rule("does not wish to renew", "DECLINE", "NOT WISH Willing|WORD|MATERIALS|RIGHTS{0,4} RENEW|CONTINUE|FURTHER"),
    Rule("declines to renew", "DECLINE", "REFUSE to? RENEW | (?<= unless|NOTICE|PARTY) REFUSE it"),
    Rule("prevent the renewal", "DECLINE", "CANCEL|PREVENT (of|a|AUTO|FURTHER){0,3} RENEW (?! TERM|TERMS)"),
    Rule("notice that it will not renew", "DECLINE", "NOTICE _{0,10} that _{0,4} [NOT Willing{0,3} RENEW|CONTINUE]"),
    Rule("to end the agreement", "CANCEL", "to|MAY [END] (?= TERM|it|EVERGREEN|AUTO|RENEW)"),
    Rule("which we may end on notice", "CANCEL", "PARTY MAY [END] (?= on|by|with)"),
    Rule("its wish of not renewing", "DECLINE", "WISH|WILL|EXERCISE of NOT RENEW"),
    Rule("if both parties confirm", "MUTUAL", "IF [<PARTY>]", only("both parties")),
    Rule("may be continued", "RENEW", "MAY (REQUIRES that TERM)? BE [CONTINUE]"),
    Rule("exercised in a signed writing", "NOTICE", "Claims in|by a? [<MUTUAL>]", only("signed writing")),
    Rule("may bring it to an end", "CANCEL", "to|MAY [WORD TERM|it to a? END|ENDING]"),
    Rule("to let it expire", "CANCEL", "LET TERM|it? to? END|ENDING"),
    Rule("wants it to end", "DECLINE", "WISH|REQUIRES that? it|TERM to? END|ENDING|CANCEL"),
    Rule("a right to terminate", "CANCEL", "OPTION (of PARTY)? to|of CANCEL"),
)
