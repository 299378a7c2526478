"""Words that can be left out, and the places where one sentence holds two statements."""

from rights_assets.reading.grammar.former.patterns import DROP, Rule, only

ASIDE_RULES = (
    Rule(
        "(and not the Expiration Date)",
        DROP,
        "OPEN (and NOT | but? NOT|INSTEAD (?! BEFORE|AFTER|Comparison)) ~CLOSE|Figure{0,16} CLOSE",
    ),
    Rule(", and not from release,", DROP, "COMMA and|but? NOT|INSTEAD from|by ~COMMA|Figure{1,8} (COMMA | Pause)"),
    Rule("that day included", DROP, "(COMMA|OPEN THAT_DAY | OPEN or on THAT_DAY) COMMA|CLOSE"),
    Rule("unless otherwise agreed, or notice is given", "unless", "UNLESS_AGREED COMMA? or"),
    Rule("unless otherwise agreed", DROP, "UNLESS_AGREED"),
    Rule(
        "should neither party",
        "IF",
        "(Start | (?<= that|and|but) COMMA?) [<WILL>] (?= NOT|PARTY|WORD|TERM)",
        only("should"),
    ),
    Rule("is not subject to renewal", "of", "BE NOT? [<IF>] (?= AUTO|a|FURTHER{0,2} RENEW)", only("subject to")),
    Rule("the expiring term", DROP, "(?<= BEFORE|of) ENDING (?= TERM)"),
    Rule("both days included", DROP, "COMMA|OPEN UNITS CLOSE? Pause"),
    Rule("it's anniversary", DROP, "(?<= BEFORE|of) it (?= anniversary|TERM|INITIAL|WISH)"),
    Rule("empty brackets", DROP, "OPEN and? CLOSE"),
    Rule("(which began in May)", DROP, "OPEN which ~CLOSE|Figure|NOTICE|RENEW|MEANS|BE|CONSTITUTES|DEEMED{1,8} CLOSE"),
    Rule("(which expires on 1 May)", DROP, "TERM [OPEN|COMMA which WILL? END|ENDING on? DATE CLOSE|COMMA]"),
    Rule("up to and including", DROP, "UNTIL [and] (?= Figure|ORDINAL|END)"),
    Rule("the finished artwork", DROP, "(?<= of|DELIVER) <END> (?= WORD|MATERIALS|MATTER)", only("finished")),
    Rule("together with the fee", DROP, "ALONG_WITH (a|WORD|RENEW|REQUEST|PAY|of|TERM{0,6} MATTER|PAY|AMOUNT)?"),
    Rule("not sooner than after 16 months", DROP, "EARLIER|LATER [AFTER] (?= DURATION)"),
    Rule("if any", DROP, "IF (?= COMMA|CLOSE) (?! COMMA{1,2} ~COMMA{1,30} COMMA | COMMA{1,2} that)"),
    Rule(
        "ten working days (Monday to Friday)",
        DROP,
        "DURATION [OPEN ~CLOSE|Figure|Count|RENEW|NOT|BLANK|WHICHEVER|BEFORE|AFTER|AT_LEAST|AT_MOST{1,12} CLOSE]",
    ),
    Rule("it is agreed that", DROP, "it BE MUTUAL{1,2} (and WORD)? that"),
    Rule("the agreed fee", DROP, "<MUTUAL> (?= MATTER|TERM|WORD|GUARANTEE|MATERIALS|DELIVER)", only("agreed")),
    Rule(
        "provided that either party may terminate",
        "STOP",
        "[IF|and|but|unless|COMMA] (COMMA|that|IF){0,3} (DURING|AFTER|in ~Figure|COMMA{1,4} COMMA?)?"
        " (each of)? PARTY|TERM|WORD{1,3}"
        " (MAY | WILL? HAVE OPTION) (to|BE|EXERCISE|ANY_TIME|COMMA){0,3} CANCEL",
    ),
    Rule(
        "if it does not renew, the other shall",
        "STOP",
        "Start IF ~Figure|COMMA{1,5} NOT BE? RENEW|EXERCISE ~Figure|COMMA|BEFORE{0,3} [COMMA]"
        " (?! _{0,30} (MAY|OPTION _{0,4} Claims|SERVE | GoesOn))",
    ),
    Rule("when neither party objects", "IF", "Start which (?= NOT PARTY)"),
    Rule("on notice, and may terminate if", "STOP", "NOTICE _{0,12} [COMMA and] MAY CANCEL"),
    Rule(
        "or unless terminated for breach",
        "STOP",
        "[or] unless? CANCEL|EARLY_END (BEFOREHAND|for|by|PARTY|a|MATERIALS){0,4} FAULT|AT_WILL",
    ),
    Rule("on notice, or unless sooner terminated", "STOP", "NOTICE _{0,40}? [or] unless? (it|TERM BE)? EARLY_END"),
)
