"""The rules that rewrite an instrument's words: idle phrases, refusals to renew, and what each date is the date of."""

from rights_assets.reading.grammar.instruments import vocabulary  # noqa: F401  (it declares the kinds of word)
from rights_assets.reading.grammar.patterns import DROP, Rule
from rights_assets.reading.grammar.tokens import declare

DAYS = "DATE|MADE_ON|SERVED_ON|SENT_ON|RECORDED_ON|EFFECTIVE_ON|EVENT_ON|BARE_DAY|OLD_DAY|NEW_DAY|STATED_DAY|OTHER_DAY"
declare(*DAYS.split("|"), "ID", "TITLE", "INSTRUCTION", "ASIDE")
declare("IDLE")  # borrows a word of consequence for something else: "the policy is renewed"
declare("STANDING")  # only says where the licence stands: "reversion confirmed"
declare("BY_LENGTH")  # how far a date moves: "by six months"

HELPING = "[BE|HAVE|WILL|HEREBY|now+]"
GO_ON = "RENEW|RENEWED|RENEWAL|EXTEND|EXTENSION|CONTINUE|EVERGREEN"
PAPERS = "PAPER|AMENDMENT|CERTIFY|NOTICE|EXTENSION|MEMO"
LATER_TERM = "(OPTION|RENEWAL|NEW_TERM | FURTHER|ORDINAL [DURATION] TERM)"
OTHER_BUSINESS = "BUSINESS|MATTER|OTHER_TERM|PAY|AMOUNT|INSTALMENT"
DATE_NAME = "TERM|DAY|END|ENDING|START|DELIVER|GUARANTEE|DUE"
_OUTCOME = "RENEWED|EXERCISE|EXTEND|TERMINATE|SETTLE|RETIRE|UNDECIDED|REVERT|SERVED"
_BEFALLS = "(BE|now|and|RENEWED|EXTEND|END|CERTIFY|NOTICE)+"
_IS_CHANGED = "BE [HEREBY|now] MOVE|EXTEND|REPLACE|DELETED"

_PHRASE_RULES = (
    Rule("No. 2", DROP, "{NOT} before(DIGITS|ID)"),
    Rule("Amendment 2, or a page's number", DROP, "after(AMENDMENT|CERTIFY) DIGITS|NUMBER | ^ DIGITS $"),
    Rule("as follows:", "STOP", "after(OPERATIVE) [that] COLON|that"),
    Rule("the colon that ends a heading", "STOP", "DATE [CLOSE] {COLON|minus}"),
    Rule("signed by, within a sentence", "SIGNED", "not_before(^) CLOSING"),
    Rule("Amendment to the Licence dated", DROP, "after(AMENDMENT) to|of TERM before(DATED DATE STOP)"),
    Rule("Variation Agreement dated", "PAPER", "(after(AMENDMENT) | ^ WORD+ before(TERM SIGNED)) {TERM} DATED|SIGNED"),
    Rule("the catch-up period", "SCOPE", "WORD|MATTER|EVENT word:TERM", lambda word: word == "period" or None),
    Rule("subject to the same terms", DROP, "IF|on UNCHANGED"),
    Rule("save as varied", DROP, "unless (as .. MOVE|AS_STATED|EXTEND | AS_STATED) [by|in AMENDMENT|PAPER|REFERENCE]"),
    Rule("remains in force until", "CONTINUE", "{UNCHANGED} IN_FORCE before(UNTIL|to)"),
    Rule("continues in full force", "UNCHANGED", "CONTINUE IN_FORCE not_before(UNTIL|to|for|THEREAFTER)"),
    Rule("withdrawn and replaced", "REPLACE", "DOUBT|CANCEL|DELETED and REPLACE"),
    Rule("address for notices", "BUSINESS", "BUSINESS for NOTICE | NOTICE BUSINESS not_before(DATE)"),
    Rule("by which it must be paid", "PAY", "which .. {MIGHT BE PAY}"),
    Rule("a first tender was rejected", "IDLE", "^ ORDINAL SERVE on DATE BE DOUBT $"),
    Rule("the vendor was terminated", "IDLE", "BUSINESS BE TERMINATE|REPLACE | MATERIALS BE REPLACE"),
    Rule("withdraws its threat", "IDLE", "DOUBT|SETTLE [OLD|NON_RENEWAL] CASE|UNDECIDED (of TERMINATE | ABOUT|COMMA)"),
    Rule("rather than renew", "IDLE", "INSTEAD (RENEW|TERMINATE | EXERCISE OPTION)"),
    Rule("the policy is renewed", "IDLE", f"OTHER_TERM [WORD] [for MATERIALS] {_BEFALLS} [[on|to|UNTIL] DATE]"),
    Rule("renews its policy", "IDLE", "CERTIFY|RENEWAL|NOTICE|RENEWED|EXTEND [of] OTHER_TERM [WORD] [to|UNTIL DATE]"),
    Rule("default notice", "IDLE", "FAULT|MISUSE NOTICE | NOTICE of FAULT"),
    Rule("cease delivery", "IDLE", "late|TERMINATE|END|PREVENT DELIVER | DELIVER (MEMO | HAVE|MIGHT END|PREVENT)"),
    Rule("at expiry", "IDLE", "AFTER|at|on|IN_FORCE|for END [DAY] not_before(of|to|DAY|BE|WILL|DATE) [COMMA DATE]"),
    Rule("to clear the holdback", "IDLE", "CLEAR SCOPE+"),
    Rule("the window moves with it", "IDLE", "[any] RENEWAL WINDOW (MOVE with it | BE AFTER MOVE DAY)"),
    Rule("including the renewal window", "IDLE", "ADD RENEWAL WINDOW $"),
    Rule("the option carries over", "IDLE", "([RENEWAL] OPTION RENEW to EXTEND TERM | REFERENCE .. DAY as EXTEND) $"),
    Rule("the window has closed", "STANDING", "[RENEWAL|NOTICE] WINDOW [.. OPENS|SETTLE|END [on|UNTIL] [DATE]]"),
    Rule("the option has lapsed", "STANDING", "[RENEWAL] OPTION [HAVE] END"),
    Rule("reversion confirmed", "STANDING", "REVERT [CONFIRM [IN_FORCE DATE]] | RIGHTS MATTER to PARTY [on DATE]"),
    Rule("treat as renewed", "INSTRUCTION", f"not_after(PARTY|HEREBY) TREAT|MEMO .. as {_OUTCOME}", without="PAPER"),
    Rule("report RENEWED", "INSTRUCTION", "and MEMO RENEWED $"),
    Rule("hold any flag", "INSTRUCTION", "KEEP|SUPPRESS|MOVE|MATTER .. FLAG [.. UNTIL (DATE | ... END $)] | NOT FLAG"),
    Rule("shall pay in 30 days", "PAY", "^ PARTY WILL PAY .. MATTER [of AMOUNT] {WITHIN DURATION | by|on|LATEST DATE}"),
    Rule("by a year", "BY_LENGTH", "EXTEND|MOVE|EXTENSION .. {by|for [a] [FURTHER] DURATION}", without="NOTICE|OPTION"),
    Rule("a year later", "BY_LENGTH", "DURATION before(EXTENSION not_before(OPTION) | LATER)"),
    Rule("gets six more months", "BY_LENGTH", "GRANT|HAVE (FURTHER DURATION | NUMBER FURTHER UNITS)"),
)

# The "not" of a refusal to renew is the act itself, so it is taken before any denial is looked for.
_NON_RENEWALS = {
    "will not renew": f"(WILL NOT | WONT | [BE] NOT to | NOT WISH|UNDECIDED .. to) [BE] [AUTO] {GO_ON}",
    "will not exercise": f"(WILL NOT [BE] | NOT|WAIVE to) EXERCISE|TAKE [a|WHOSE] [{LATER_TERM}] [OPTION] [to {GO_ON}]",
    "stops the renewal": f"NON_RENEWAL|WAIVE|PREVENT|CANCEL [to|of] [FURTHER] [AUTO|EVERGREEN] {GO_ON} [OPTION]",
    "waives its option": f"WAIVE [a|WHOSE] {LATER_TERM} [to {GO_ON}]",
    "the renewal shall not apply": "AUTO RENEWAL|EXTENSION (WILL NOT WORD | [BE] CANCEL|PREVENT|WAIVE)",
    "lets it lapse": "[EXERCISE to] LET TERM|it [to] END [on DATE]",
}

THIS = "{day:DATE}"
_SIGNING = f"SIGNED|AGREE [[by|for] PARTY | a {PAPERS}|WORD|EVENT [with PARTY] | CERTIFY]"
# The first rule that fits a date decides what it is the date of.
_DATES = (
    ("the Licence dated", "OTHER_DAY", f"(TERM [ID] DATED|of | IDLE of|DATED | IDLE SERVED on) {THIS}"),
    ("further to our letter of", "OTHER_DAY", f"REASON|AFTER|OLD|REPLACE [WHOSE] {PAPERS}|ID+ of|DATED {THIS}"),
    ("DC-1 dated ... is superseded", "OTHER_DAY", f"ID DATED|of {THIS} BE REPLACE"),
    ("acknowledged on", "OTHER_DAY", f"(CONFIRM SENT | RECEIPT CONFIRM | CASE OPENS | FAULT SERVED) [on] {THIS}"),
    ("our reminder of", "OTHER_DAY", f"(UNDECIDED|DRAFT [WORD] [on|of] | BEFORE|AFTER) {THIS}"),
    ("the cure period having ended on", "OTHER_DAY", f"FAULT|PARTY|INSTALMENT|PAY [TERM] HAVING .. on {THIS}"),
    ("shipped on ... were accepted", "OTHER_DAY", f"SENT on {THIS} BE CONFIRM"),
    ("as of ..., no notice", "OTHER_DAY", f"^ at {THIS} .. NOT"),
    ("is changed", "OLD_DAY", f"{THIS} [[MATERIALS] in REGISTER | in REFERENCE [OPEN .. CLOSE]] {_IS_CHANGED}"),
    ("for ... substitute", "OLD_DAY", f"for .. {THIS} REPLACE DATE"),
    ("was an estimate", "OLD_DAY", f"{THIS} (AS_STATED|in REGISTER | [BE a] OLD)"),
    ("previously", "OLD_DAY", f"OLD [{DATE_NAME}|BE|COLON|by|on|as|at|of|in|WORD|REGISTER|SERVED+] {THIS}"),
    ("instead of", "OLD_DAY", f"(INSTEAD [ENDING|on] | REPLACE {DATE_NAME}+ of | ^ DATE REPLACE) {THIS}"),
    ("from", "OLD_DAY", f"(from|for|DELETED | COMMA|OPEN BE | BE [DUE] to END|RUN on|to | which WORD) {THIS}"),
    ("not on", "OLD_DAY", "[WILL] NOT [END] [on] day:DATE (BUT before([on] DATE) | not_before(that))"),
    ("replaces", "NEW_DAY", f"{THIS} (REPLACE|INSTEAD|for OLD_DAY | [ADD] as .. DAY|UNIT)"),
    ("but on", "NEW_DAY", f"(OLD_DAY on | REPLACE [by|with]) {THIS} not_before(as)"),
    ("delivery was made on", "EVENT_ON", f"DELIVER|PAY [BE] SIGNED [on] {THIS}"),
    ("signed on", "MADE_ON", f"(DATED | {_SIGNING} [on|at]) {THIS}"),
    ("letter of", "MADE_ON", f"({PAPERS} [of|OPEN|COMMA] | ^ CERTIFY of DELIVER COMMA) {THIS}"),
    ("certified on ... that", "MADE_ON", f"CERTIFY on {THIS} (that | $)"),
    ("with effect from", "EFFECTIVE_ON", f"(IN_FORCE [DAY] [on|from|of|BE|at] | EARLIEST) {THIS}"),
    ("logged on", "RECORDED_ON", f"RECORDED [it | by|in|with ..] [on] {THIS}"),
    ("until", "NEW_DAY", f"(to|UNTIL|UP_TO|now|MEANS|with|as|at|by|BE|ADD | now|RIGHTS END|START | NEW ..) {THIS}"),
    ("ends on", "NEW_DAY", f"(END|ENDING|START|STARTING|OPENS|DUE | TERM NON_RENEWAL [AUTO]) on {THIS}"),
    ("terminates it on", "NEW_DAY", f"(TERMINATE TERM | TERM|RIGHTS TERMINATE | early|MEANS [COMMA]) on {THIS}"),
    ("the Delivery Date of", "STATED_DAY", f"DAY|DUE|END|DELIVER|START [of|COLON|OPEN] {THIS}"),
    ("served on", "SERVED_ON", f"SERVED (.. | ... on) {THIS}"),
    ("received on", "SENT_ON", f"SENT (.. | ... on) {THIS}"),
    ("on", "EVENT_ON", f"on|SETTLE|RETIRE|CONFIRM|CERTIFY|EXERCISE {THIS}"),
    ("set off by punctuation", "BARE_DAY", f"(^ | COMMA|OPEN|COLON|minus) {THIS}"),
)

RULES = (
    *_PHRASE_RULES,
    *(Rule(name, "NON_RENEWAL", source) for name, source in _NON_RENEWALS.items()),
    *(Rule(name, kind, source, without=DAYS) for name, kind, source in _DATES),
)
