"""Words for a window that opens or closes, which can look like words for a term that starts or ends."""

from rights_assets.reading.grammar.former.patterns import DROP, Rule, only

TIMING_RULES = (
    Rule("becomes exercisable", "OPENS", "(BECOMES | ORDINAL BE?) EXERCISE"),
    Rule("ceases to be exercisable", "CLOSES", "END to BE EXERCISE"),
    Rule(
        "the last day for giving notice",
        "CLOSES",
        "LAST Day|UNIT (?= for|to (SERVE|of|a|PARTY){0,2} Claims|RENEW|CANCEL|DECLINE | on|by which _{0,5} Claims)",
    ),
    Rule(
        "the first day for giving notice",
        "OPENS",
        "<ORDINAL> Day|UNIT (?= for|to|on _{0,5} Claims|RENEW)",
        lambda place: "OPENS" if place == 1 else None,
    ),
    Rule(
        "the option expires on 1 May 2030",
        "CLOSES",
        "OPTION|WINDOW ~BEFORE|AFTER|Claims|UNTIL|SERVE|unless|COMMA{0,8} (?<! TERM|of|on|at|to|it|Day|which|INITIAL)"
        " [END] (?= IF|unless|Figure)",
    ),
    Rule(
        "the option runs for the 45 days ending on",
        "DURING",
        "OPTION ~TERM|COMMA|which|that{0,10} [RUN] (?= DURATION ENDING|STARTING|AFTER|BEFORE)",
    ),
    Rule("on, or up to 90 days before", "WITHIN", "on COMMA? or (UP_TO | NOT MORE | WITHIN) (?= DURATION)"),
    Rule("it lapses unless exercised", "LOSE", "Start it WILL? [END] (?= unless|IF NOT? EXERCISE)"),
    Rule("ripens then and terminates later", "CLOSES", "OPTION _{0,8} OPENS _{0,10} and WILL? [CANCEL|TERM_IS]"),
    Rule("a minimum antecedence of", DROP, "AT_LEAST|AT_MOST [BEFOREHAND of] (?= DURATION)"),
    Rule("40 days as a maximum", DROP, "DURATION [as] (?= AT_LEAST|AT_MOST)"),
    Rule("moved from one date to another", "INSTEAD", "MOVES ~MOVES{0,14} [from Figure to]"),
    Rule("the deadline is extended to", "CLOSES", "CLOSES|DUE _{0,8} [BE RENEW|MOVES to|UNTIL] (?= DATE)"),
    Rule(
        "counting back from expiry,",
        "at",
        "(?<! DURATION|COMMA|Span) <BEFORE|AFTER>",
        lambda words: words if words.endswith(" from") else None,
    ),
    Rule(
        "before expiry of its intention to leave",
        DROP,
        "END|Day|EFFECTIVE_DATE|UNIT|anniversary [of] (?= WISH|DECLINE|EXERCISE)",
    ),
    Rule("the beginning of", "START", "STARTING|OPENS (?= of|Day|UNIT) (?! _{1,2} Claims|WINDOW|OPTION)"),
    Rule("after its beginning", "START", "(?<= BEFORE|AFTER) STARTING Pause"),
    Rule("the ending of", "END", "ENDING (?= of|Day) | DETERMINATION (?= of)"),
    Rule(
        "commencing on 1 May and continuing to", DROP, "STARTING|from ~COMMA|RENEW{1,8} and [CONTINUE] (?= UNTIL|UP_TO)"
    ),
    Rule(
        "after the expiry of six months",
        DROP,
        "(?<= BEFORE|AFTER|on|UNTIL) END of (?= DURATION (Way|of|EARLIEST | COMMA and|but|Way))",
    ),
    Rule("is due to expire", "END", "BE DUE|WORD|SET? <ENDING>", only("to expire")),
)
