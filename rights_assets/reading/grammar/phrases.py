"""Words whose sense depends on their neighbours, such as "not to renew" and "any renewal term"."""

import re
from collections.abc import Callable

from rights_assets.reading.grammar.patterns import DROP, Rule

_A_SEASON = re.compile(r"s\d\d?")


def _is(*wanted: str) -> Callable[[str], str | None]:
    """A builder that accepts a match only where the token called `word` is one of these."""
    return lambda word: word if word in wanted else None


PHRASE_RULES = (
    Rule("; unless", "COMMA", "word:STOP before(unless|UNTIL|or | FAILING which)", _is(";")),
    Rule("provided Licensee has paid", "IF", "(^ | after(COMMA|and|OPEN|CLOSE)) PROVIDED not_before(by|in|to)"),
    Rule("provided it gives notice", "IF", "PROVIDED before(PARTY|it ... BE|HAVE|SERVE|NOTICE)", without="COMMA"),
    Rule("notice provided to", "SERVE", "PROVIDED"),
    Rule("Term and Renewal, as a heading", DROP, "^ TERM and|SLASH|COMMA RENEWAL [(and|COMMA CANCEL)+] [COLON]"),
    Rule(
        "Licensor's consent",
        DROP,
        "WHOSE not_before([WORD|RENEWAL|DURATION|BEFORE+] OPTION|EXERCISE|NOTICE|REQUEST|FIRST_RIGHT)",
    ),
    Rule("notice is delivered", "SERVE", "NOTICE [of DECLINE|CANCEL|RENEWAL] [WILL|BE|HAVE|NOT+] {DELIVER}"),
    Rule(
        "delivers a notice",
        "SERVE",
        "DELIVER before([to] [PARTY|WORD] [a|of] [DECLINE|CANCEL|RENEWAL|BEFORE] NOTICE|DECLINE)",
    ),
    Rule(
        "this one",
        "TERM",
        "(after(BEFORE) | END of) {number:NUMBER} before(BE|END|WILL | $)",
        lambda number: number == 1 or None,
    ),
    Rule("notice of its intention", DROP, "of before([a|WHOSE|PARTY] WISH|EXERCISE)"),
    Rule("business days (Monday to Friday)", DROP, "DURATION {OPEN [LETTER_UNIT|WORD|to|minus+] CLOSE}"),
    # The term, and terms to come.
    Rule(
        "shall extend for two years from the start",
        "CONTINUE",
        "(^ [unless ... COMMA] [WORD] TERM|RIGHTS+ [GRANT .. ] [COMMA ... COMMA] WILL | START|IN_FORCE ... and [COMMA ... COMMA] [WILL]) {word:RENEW}"
        " before([for] [a TERM of] DURATION not_before(TERM|TERMS) | from|UNTIL|to)",
        _is("extend", "extends"),
        without="DURATION|UNTIL|END|to",
    ),
    Rule(
        "the Support Agreement",
        DROP,
        "OTHER_TERM|MATTER before(word:TERM)",
        _is("agreement", "contract", "licence", "license"),
    ),
    Rule("the term of this licence agreement", "TERM", "word:TERM [TERM+] [(of [WORD+] TERM+)+]"),
    Rule("each preceding term", DROP, "after(each|of|a) BEFORE before([DURATION] TERM|RENEWAL|UNIT)"),
    Rule("the first period", "INITIAL", "place:ORDINAL before([DURATION] TERM)", lambda place: place == 1 or None),
    Rule(
        "a second term",
        "FURTHER",
        "place:ORDINAL before([DURATION] TERM|WINDOW)",
        lambda place: place == 2 or None,
    ),
    Rule("the Renewal Term", "NEW_TERM", "RENEWAL [DURATION before(TERM)] TERM|TERMS not_before(of RENEWAL)"),
    Rule(
        "or any renewal of it",
        "MENTION",
        "(TERM|it [COMMA|OPEN] or|and|plus | DURING) {[each|a|FURTHER|SUCCESSIVE+] NEW_TERM|RENEWAL [or RENEWAL]}"
        " not_before(OPTION|NOTICE|COLON|DAY|WINDOW|WILL|MAY|BE | of DURATION)",
    ),
    Rule(
        "unless extended",
        "MENTION",
        "as|unless [it|TERM] [MAY|BE+] [BEFOREHAND] [EARLY_END|CANCEL [BEFOREHAND] or] {RENEW [or RENEW]} not_before(for|AUTO)",
    ),
    Rule("is late", "VOID", "after(BE|and) word:WORD before(IF | $)", _is("late", "early")),
    Rule("election delivered to", "SERVE", "EXERCISE {DELIVER} before(to|by)"),
    Rule("to exhibit", "WORD", "after(to|MAY) word:SCHEDULE", _is("exhibit")),
    Rule("Section 7 [Term]", DROP, "after(REFERENCE) BLANK"),
    Rule("cause it to end", "CANCEL", "MAY WORD it|TERM to {END}"),
    Rule(
        "the term is increased by",
        "RENEW",
        "TERM [WILL|BE|AUTO|to+] {word:MATTER} before(by|of DURATION)",
        _is("increase"),
    ),
    Rule("increase the term by", "RENEW", "word:MATTER before(TERM by DURATION)", _is("increase")),
    Rule("you'd like", "WISH", "after(PARTY|WILL) word:WORD", _is("like")),
    # A tracker's shorthand.
    Rule(
        "rolling 12 months",
        "EVERGREEN",
        "(after(DURATION|YEARLY) | not_after(a) before(RENEW [OPEN|COMMA] (YEARLY | DURATION not_before([BEFORE] NOTICE|BEFORE)))) word:RENEW",
        _is("rolling"),
    ),
    Rule("rolling", "MONTHLY", "word:RENEW not_before(DURATION TERM)", _is("rolling")),
    Rule("renews annually", "EVERGREEN", "^ word:RENEW", _is("renews", "extends", "rolls", "rolls over")),
    Rule("auto, 12 months", "EVERGREEN", "^ AUTO before(OPEN|COMMA|COLON|minus|DURATION|YEARLY|plus | $)"),
    Rule("S2", "OTHER_WORK", "word:WORD", lambda word: _A_SEASON.fullmatch(word)),
    Rule("series 2", "OTHER_WORK", "word:MATERIALS DIGITS", _is("series")),
    # Agreeing.
    Rule("the parties agree that", DROP, "^ [PARTY|WORD|it|BE|and+] AGREE that"),
    Rule("Licensor agrees to extend", "WILL", "(^ | COMMA) PARTY|WORD+ {AGREE to}"),
    Rule("acknowledge and agree that", DROP, "MATTER and AGREE that"),
    Rule("the agreed fee", DROP, "after(at|of|for) AGREE before(MATTER)"),
    Rule("if they agree", "MUTUAL", "AGREE"),
    Rule("consent is not needed", DROP, "CONSENT|MUTUAL [of PARTY] [WILL] [BE] NOT [BE] REQUIRE"),
    Rule(
        "without negotiation",
        DROP,
        "FAILING [REQUIRE] [for|of] [FURTHER] NEGOTIATE|NOTICE|CONSENT before(COMMA|for|by)",
    ),
    # Turning a renewal down.
    Rule("not to renew", "DECLINE", "NOT to [WORD|HAVE|TERM|it|to|AUTO|BE+] RENEW|CONTINUE|EXERCISE [OPTION]"),
    Rule("tell us not to", "DECLINE", "NOTICE [PARTY] {NOT to}"),
    Rule("does not wish to renew", "DECLINE", "NOT WISH .. RENEW|CONTINUE|RENEWAL|FURTHER"),
    Rule("does not want it", "DECLINE", "NOT WISH it|that|to"),
    Rule(
        "notice that it will not renew",
        "DECLINE",
        "NOTICE|WISH|EXERCISE ... that|WISH ... {NOT [BE|AUTO|WISH|to+] RENEW|CONTINUE}",
        without="IF",
    ),
    Rule("notice of no renewal", "DECLINE", "NOTICE of {NOT RENEW|RENEWAL}"),
    Rule(
        "prevent the renewal",
        "DECLINE",
        "not_after(CANNOT|NOT) PREVENT|REFUSE [to|AUTO|a|TERM|it|from|FURTHER+] RENEW|RENEWAL|NEW_TERM",
    ),
    Rule("cancel the renewal", "DECLINE", "after(MAY|to|WILL) CANCEL [AUTO|a] RENEW|RENEWAL"),
    Rule("elects that there be no renewal", "DECLINE", "EXERCISE that .. {NOT RENEWAL}"),
    Rule("wishes the licence to lapse", "CANCEL", "WISH|EXERCISE [to|HAVE|WORD|TERM|it|that|WILL+] {END}"),
    Rule("may end the licence", "CANCEL", "MAY|to {END} before(TERM|it|by)"),
    Rule("may be ended by notice", "CANCEL", "BE|unless {END} before(by)"),
)
