"""Words whose sense depends on their neighbours, such as "not to renew" and "any renewal term"."""

import re

from rights_assets.reading.grammar.patterns import DROP, Rule, only

_A_SEASON = re.compile(r"s\d\d?")
_THE_AGREEMENT_SHALL = "^ [unless ... COMMA] [WORD|INITIAL] TERM|RIGHTS+ [of TERM+ | GRANT ..] [COMMA ... COMMA] WILL"
_STARTS_AND_SHALL = "START|IN_FORCE ... and [COMMA ... COMMA] [WILL]"
_A_TERM_FOLLOWS = "before([for] [a TERM of] DURATION not_before(TERM|TERMS) | from|UNTIL|to)"

# fmt: off
PHRASE_RULES = (
    Rule("; unless", "COMMA", "word:STOP before(unless|UNTIL|or | FAILING which)", only(";")),
    Rule("provided Licensee has paid", "IF", "(^ | after(COMMA|and|OPEN|CLOSE)) PROVIDED not_before(by|in|to)"),
    Rule("provided it gives notice", "IF", "PROVIDED before(PARTY|it ... BE|HAVE|SERVE|NOTICE)", without="COMMA"),
    Rule("notice provided to", "SERVE", "PROVIDED"),
    Rule("delivers a notice", "SERVE",
        "DELIVER before([to] [PARTY|WORD] [a|of] [DECLINE|CANCEL|RENEWAL|BEFORE] NOTICE|DECLINE)"),
    Rule("notice is delivered", "SERVE", "NOTICE|EXERCISE [of DECLINE|CANCEL|RENEWAL] [WILL|BE|HAVE|NOT+] {DELIVER}"),
    Rule("Term and Renewal, as a heading", DROP, "^ TERM and|SLASH|COMMA RENEWAL [(and|COMMA CANCEL)+] [COLON]"),
    Rule("Licensor's consent", DROP,
        "WHOSE not_before([WORD|RENEWAL|DURATION|BEFORE+] OPTION|EXERCISE|NOTICE|REQUEST|FIRST_RIGHT)"),
    Rule("notice of its intention", DROP, "of before([a|WHOSE|PARTY] WISH|EXERCISE)"),
    Rule("business days (Monday to Friday)", DROP, "DURATION {OPEN [LETTER_UNIT|WORD|to|minus+] CLOSE}"),
    Rule("Section 7 [Term]", DROP, "after(REFERENCE) BLANK"),
    Rule("despite anything in it to the contrary", DROP, "^ ... {word:DECLINE} before(COMMA|in|HEREIN|WORD)",
        only("to the contrary"), without="NOTICE|unless|FAILING|IF|WILL|MAY"),
    Rule("is late", "VOID", "after(BE|and) word:WORD before(IF | $)", only("late", "early")),
    Rule("to exhibit", "WORD", "after(to|MAY) word:SCHEDULE", only("exhibit")),
    Rule("other than for breach", DROP, "INSTEAD [for|a] FAULT"),
    Rule("work that extends beyond", "WORD", "word:RENEW before(AFTER)", only("extends")),
    Rule("you'd like", "WISH", "after(PARTY|WILL) word:WORD", only("like")),
    # The term, and terms to come.
    Rule("the term shall extend for two years", "CONTINUE",
        f"({_THE_AGREEMENT_SHALL} | {_STARTS_AND_SHALL}) {{word:RENEW}} {_A_TERM_FOLLOWS}",
        only("extend", "extends"), without="DURATION|UNTIL|END|to"),
    Rule("the term is increased by", "RENEW",
        "(TERM [WILL|BE|AUTO|to+] | MAY ..) {word:MATTER} before([TERM] by|of DURATION)", only("increase")),
    Rule("shall be renewable", "OPTION",
        "{WILL} BE word:RENEW before(YEARLY|for) not_before(... unless|UNTIL|AUTO|CANCEL|AGREE|MUTUAL)",
        only("renewable")),
    Rule("extend the Window before it ends", "TERM", "RENEW WINDOW ... BEFORE [END of] {WINDOW}"),
    Rule("the Support Agreement", DROP, "OTHER_TERM|MATTER before(word:TERM)",
        only("agreement", "contract", "licence", "license")),
    Rule("the term of this licence agreement", "TERM", "word:TERM ([of [WORD+]] TERM)+"),
    Rule("each preceding term", DROP, "after(each|of|a) BEFORE before([DURATION] TERM|RENEWAL|UNIT)"),
    Rule("the first period", "INITIAL", "word:ORDINAL before([DURATION] TERM)", only(1)),
    Rule("a second term", "FURTHER", "word:ORDINAL before([DURATION] TERM|WINDOW)", only(2)),
    Rule("the Renewal Term", "NEW_TERM", "RENEWAL [DURATION before(TERM)] TERM|TERMS not_before(of RENEWAL)"),
    Rule("or any renewal of it", "MENTION",
        "(TERM|it [COMMA|OPEN] or|and|plus | DURING) {[each|a|FURTHER|SUCCESSIVE+] NEW_TERM|RENEWAL [or RENEWAL]}"
        " not_before(OPTION|NOTICE|COLON|DAY|WINDOW|WILL|MAY|BE | of DURATION)"),
    Rule("unless extended", "MENTION",
        "as|unless [it|TERM] [MAY|BE|BEFOREHAND+] [EARLY_END|CANCEL [BEFOREHAND | AS_STATED ...] or]"
        " {RENEW [or RENEW]} not_before([by PARTY] for|AUTO)"),
    Rule("whether or not it is renewed", DROP, "REGARDLESS [it|TERM|PARTY|WORD] [BE|HAVE+] RENEW [it|TERM]"),
    # A tracker's shorthand.
    Rule("12-month rolling", "EVERGREEN", "after(DURATION|YEARLY) word:RENEW", only("rolling")),
    Rule("rolling 12 months", "EVERGREEN",
        "not_after(a) word:RENEW before([OPEN|COMMA] (YEARLY | DURATION not_before(NOTICE|BEFORE)))", only("rolling")),
    Rule("rolling", "MONTHLY", "word:RENEW not_before(DURATION TERM)", only("rolling")),
    Rule("renews annually", "EVERGREEN", "^ word:RENEW", only("renews", "extends", "rolls", "rolls over")),
    Rule("auto, 12 months", "EVERGREEN", "^ AUTO before(OPEN|COMMA|COLON|minus|DURATION|YEARLY|plus | $)"),
    Rule("option - 5 years", "COLON", "(OPTION|RENEW|EVERGREEN | ^ RENEWAL) {minus}"),
    Rule("at the same fee", DROP, "^ DURATION RENEWAL|NEW_TERM {at .. MATTER}"),
    Rule("60 day notice period", "NOTICE", "COMMA DURATION {word:WINDOW} $", only("notice period")),
    Rule("120 days out", "BEFOREHAND", "after(DURATION) word:WORD before(COMMA|CLOSE | $)", only("out")),
    Rule("S2", "OTHER_WORK", "word:WORD", lambda word: _A_SEASON.fullmatch(word) and word),
    Rule("series 2", "OTHER_WORK", "word:MATERIALS DIGITS not_before(UNIT|UNITS)", only("series")),
    # Running on after the term.
    Rule("continues after that", "THEREAFTER",
        "CONTINUE|IN_FORCE {AFTER (that [WORD|TERM|DAY] | [INITIAL|AT_LEAST] TERM)} before(UNTIL|unless)"),
    Rule("evergreen thereafter", "INDEFINITELY",
        "CONTINUE|IN_FORCE ... {EVERGREEN} before(THEREAFTER|WORD not_before(... DURATION TERM|TERMS))",
        without="RENEW|YEARLY"),
    Rule("until ended by", "CANCEL", "after(UNTIL) END before(by)"),
    Rule("unless and until", "UNTIL", "word:unless before(.. CANCEL)", only("unless and until", "until and unless")),
    # Agreeing.
    Rule("the parties agree that", DROP, "(^ [PARTY|WORD|it|BE|HAVE|and+] | MATTER and) AGREE that"),
    Rule("Licensor agrees to extend", "WILL", "(^ | COMMA) PARTY|WORD|a|and+ {AGREE to}"),
    Rule("the agreed fee", DROP, "after(at|of|for) AGREE before(MATTER)"),
    Rule("if they agree", "MUTUAL", "AGREE"),
    Rule("consent is not needed", DROP, "CONSENT|MUTUAL [of PARTY] [WILL] [BE] NOT [BE] REQUIRE"),
    Rule("without negotiation", DROP,
        "FAILING [REQUIRE|for|of|FURTHER+] NEGOTIATE|NOTICE|CONSENT before(COMMA|for|by)"),
    # Turning a renewal down.
    Rule("not to renew", "DECLINE", "NOT to [WORD|HAVE|TERM|it|to|AUTO|BE+] RENEW|CONTINUE|EXERCISE [OPTION]"),
    Rule("tell us not to", "DECLINE", "NOTICE [PARTY] {NOT to}"),
    Rule("does not wish to renew", "DECLINE", "NOT WISH (.. RENEW|CONTINUE|RENEWAL|FURTHER | it|that|to)"),
    Rule("notice that it will not renew", "DECLINE",
        "NOTICE|WISH|EXERCISE ... that|WISH ... {NOT [BE|AUTO|WISH|to+] RENEW|CONTINUE|RENEWAL}", without="IF"),
    Rule("prevent the renewal", "DECLINE",
        "(not_after(CANNOT|NOT) PREVENT|REFUSE [to|TERM|it|from|FURTHER+] | after(MAY|to|WILL) CANCEL)"
        " [AUTO|a+] RENEW|RENEWAL|NEW_TERM"),
    Rule("wishes the licence to lapse", "CANCEL",
        "(WISH|EXERCISE [to|HAVE|WORD|TERM|it|that|WILL+] | MAY WORD it to) {END}"),
    Rule("may end the licence", "CANCEL", "after(MAY|to|BE|unless) END before(TERM|it|by)"),
)
