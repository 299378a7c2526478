"""What a time limit is about: the notice, or some other MATTER that borrows the notice's words."""

from rights_assets.reading.grammar.former.patterns import Rule, only

_OF_A_NOTICE = "WILL|BE|MAY|to|PARTY|of|RENEW|which|that|EXERCISE|DECLINE|CANCEL|COMMA|WISH|TERM|only|OPEN|CLOSE"
_RENEWABLE = ("insurance", "polic", "registration", "copyright", "trademark", "patent", "reissue")


def _also_renewed(thing: str) -> str | None:
    return thing if thing.startswith(_RENEWABLE) else None


SUBJECT_RULES = (
    Rule("notice delivered", "SERVE", f"Claims|REQUEST {_OF_A_NOTICE}{{0,8}} [<DELIVER>]", only("delivered")),
    Rule(
        "delivers notice",
        "SERVE",
        "DELIVER (?= (to? PARTY|WORD)? of? (a|BEFORE|RENEW|CANCEL|DECLINE|WORD){0,2} Claims|REQUEST)",
    ),
    Rule(
        "notice and payment",
        "NOTICE",
        "NOTICE (to? PARTY)? COMMA? and|with (by? PAY of? YEARLY|MATERIALS|WORD{0,2})? a? RENEW? MATTER|PAY",
    ),
    Rule(
        "notice of a price",
        "MATTER",
        "NOTICE (to? PARTY)? (of (a|FURTHER|RENEW|WORD){0,2} | FURTHER|RENEW{1,2}) MATTER|FAULT",
    ),
    Rule("the payment window", "MATTER", "MATTER|PAY|NEGOTIATE|FAULT WINDOW|NOTICE"),
    Rule(
        "notices are deemed received",
        "MATTER",
        "NOTICE ~COMMA|DURATION{0,4} WILL|BE{1,2} <MATTER>",
        lambda words: words if words.startswith("deemed") else None,
    ),
    Rule(
        "renewing a policy",
        "MATTER",
        "RENEW|DECLINE (of|COMMA|a|WORD){0,3} <MATTER>",
        _also_renewed,
    ),
    Rule("a patent term extension", "MATTER", "<MATTER> TERM? RENEW (?! TERM)", _also_renewed),
    Rule("all renewals and reissues", "MATTER", "RENEW COMMA|and|or <MATTER> (COMMA? and|or RENEW)?", _also_renewed),
    Rule("a policy, which renews", "MATTER", "<MATTER> COMMA? which|that (WILL|BE|AUTO){0,3} RENEW", _also_renewed),
    Rule(
        "the patents, and any extensions of them",
        "MATTER",
        "<MATTER> (COMMA|OPEN|and|or|WORD|RENEW){0,8} RENEW (and|or RENEW|WORD{1,3})? (it | Pause)",
        _also_renewed,
    ),
    Rule("the cure period shall be extended", "MATTER", "FAULT|PAY|NEGOTIATE TERM (WILL|MAY|BE|AUTO){1,4} RENEW"),
    Rule(
        "shall survive for a further year",
        "MATTER",
        "SURVIVE (~RENEW|Claims|unless{0,16} (New{1,2} (TERM of)? DURATION | CONTINUE|RUN|THEREAFTER))?",
    ),
    Rule(
        "renovation of the premises",
        "MATTER",
        "<RENEW> (?= of|and|or|COMMA? WORD)",
        only("renovation", "renovate", "renovated"),
    ),
    Rule("a right to continue to sell stock", "MATTER", "CONTINUE to ~COMMA|DURATION|RENEW|NOTICE{0,4} MATTER"),
    Rule("shall be payable", "PAY", "(?<! GUARANTEE) WILL BE <DUE>", only("payable")),
    Rule(
        "prices for a renewal term",
        "TERM",
        "MATTER (WORD|DUE|PAY|ACCEPTED){0,2} for|DURING|in|of|to each|a? [RENEW TERM|TERMS|UNIT | FURTHER TERM|TERMS]",
    ),
    Rule(
        "the right to occupy the premises",
        "MATTER",
        "OPTION|EXERCISE to WORD|MATTER|CLOSES (?! _{0,16} GoesOn|FURTHER|ORDINAL|MENTION|OPTION)"
        " (?! _{0,8} for|by a? (TERM of)? DURATION)",
    ),
    Rule("shall confirm which rights remain", "MATTER", "WILL NOTICE PARTY? which"),
    Rule("any longer period that the law requires", "WORD", "IF [<FURTHER>] TERM", only("longer")),
    Rule("in the preceding twelve months", "MATTER", "in|WITHIN|DURING|for BEFORE DURATION (?! of|Way|NOTICE)"),
    Rule("a reminder of this right", "MATTER", "a|WILL [MATTER PARTY? of OPTION|RENEW]"),
    Rule(
        "by notice before expiry, and shall account yearly",
        "MATTER",
        "Claims _{0,24} COMMA and WILL [WORD] (?! _{0,4} it|that|Claims|GoesOn|OPTION|Comparison|NOT|by)",
    ),
    Rule("in any rolling year", "WORD", "(?<= in|of|DURING|WITHIN) a? [<SUCCESSIVE>]", only("rolling")),
    Rule("new orders", "WORD", "(?<! for|a|each) FURTHER (?= WORD (?! _{0,2} TERM|TERMS|Unit|DURATION|RENEW))"),
    Rule("the renewal fee", "MATTER", "RENEW|OPTION|CANCEL MATTER | RENEW|OPTION PAY"),
)
