"""Words about the term itself, which can look like words about renewing or cancelling it."""

from rights_assets.reading.grammar.former.patterns import Rule, only

TERM_RULES = (
    Rule(
        "unless sooner terminated or extended",
        "MENTION",
        "(?<! DEEMED) (unless|as (EARLY_END|CANCEL|or|MAY|BE|it|TERM|BEFOREHAND){0,5} | EARLY_END _{0,8} or)"
        " [RENEW] (?! NOTICE|WINDOW|TERM|OPTION)",
    ),
    Rule(
        "the term shall be three years",
        "TERM_IS",
        "(?<! RENEW|FURTHER|NOTICE|OPTION|EXERCISE) TERM (of TERM)? [WILL? BE|HAVE | COLON|MEANS]"
        " (?= (for|a|of|TERM|INITIAL|from|AT_LEAST){0,6} Figure|EFFECTIVE_DATE) (?! _{0,7} BEFORE)",
    ),
    Rule(
        "shall terminate on",
        "TERM_IS",
        "<WILL|and> AUTO? [CANCEL] (?= AUTO? on|at|DURATION|in|STOP) (?! on DURATION BEFORE? NOTICE)",
        lambda verb: None if verb == "would" else verb,
    ),
    Rule(
        "shall extend until, or for ten years from signing",
        "RUN",
        "WILL|and [RENEW] (?= UNTIL|from | for a? INITIAL"
        " | for (a TERM of)? DURATION TERM? from|AFTER|STARTING on? (EFFECTIVE_DATE|START|EVENT | Day of TERM|EVENT))",
    ),
    Rule(
        "shall begin on signing and extend for three years",
        "RUN",
        "START ~RENEW|DURATION|UNTIL|END|CANCEL{1,8} and WILL? [RENEW] (?= THEREAFTER? for (a TERM of)? DURATION)",
    ),
    Rule("the Output Agreement between", "TERM", "(?<= WORD|MATERIALS|TERM|in) <MUTUAL>", only("agreement between")),
    Rule("the term is increased by", "RENEW", "TERM WILL? AUTO? BE AUTO? [<MOVES>] (?= by)", only("increased")),
    Rule(
        "remains in force for further years",
        "CONTINUE",
        "REMAIN? RUN (?= for New | YEARLY | AFTER _{0,2} TERM) | (?<= AUTO) REMAIN|BE|WORD RUN",
    ),
    Rule("the end of the current one", "TERM", "END of [<NUMBER>] Pause", only(1)),
    Rule("a new contract year", "FURTHER", "<MUTUAL> (?= TERM|UNIT)", only("new contract", "new agreement")),
    Rule("the preceding term", "INITIAL", "(?<= of) BEFORE (?= RENEW? TERM)"),
    Rule(
        "your plan renews",
        "TERM",
        "Start WORD{0,2} [WORD] <RENEW>",
        lambda verb: "term" if verb.startswith(("renews", "rolls", "extends")) else None,
    ),
    Rule(
        "for the following year",
        "FURTHER",
        "(?<= for|each|by|of|or|a) <AFTER> (?= DURATION|UNIT|TERM|TERMS|YEARLY|RENEW)",
        only("following", "succeeding", "next following", "next succeeding", "next ensuing"),
    ),
)
