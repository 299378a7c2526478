"""What one sentence of an agreement says about the agreement's own term, judged by its own words.

The grammar gives the sentence's statements their roles. The patterns here say only whose term they speak of.
"""

from enum import Enum
from functools import cached_property

from rights_assets.reading.contracts.sentence_tokens import OWN, phrase_of
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement, read_statements
from rights_assets.reading.records import Verdict
from rights_assets.rules.terms import RenewalType

LONGEST_SENTENCE = 6_000  # characters
LONGEST_OPTION = 150  # tokens; a longer run of words is a table, in which any pattern will turn up


class Finding(Enum):
    """A verdict, and why."""

    TERM = (Verdict.RELEVANT, "states the term")
    RENEWAL = (Verdict.RELEVANT, "provides for renewal")
    NOTICE = (Verdict.RELEVANT, "sets a notice before the end of a term")
    ENDING = (Verdict.RELEVANT, "lets a party end the agreement at will")
    CONTEXT = (Verdict.RELEVANT, "belongs to the term clause")
    DEFINITION = (Verdict.RELEVANT, "defines words that the clause uses")
    AMENDMENT = (Verdict.UNCERTAIN, "may amend the term clause")
    UNBROKEN = (Verdict.UNCERTAIN, "is too long a sentence to judge")
    RIVAL = (Verdict.UNCERTAIN, "sets another time for notice")
    UNCLEAR = (Verdict.UNCERTAIN, "may provide for a renewal")
    CONTENTS = (Verdict.NOT_RELEVANT, "is a line of the table of contents")
    MENTION = (Verdict.NOT_RELEVANT, "mentions a renewal and grants none")
    OTHER_SUBJECT = (Verdict.NOT_RELEVANT, "renews or extends something else")
    DELAY = (Verdict.NOT_RELEVANT, "makes up for a delay")
    OTHER_AGREEMENT = (Verdict.NOT_RELEVANT, "belongs to another agreement, attached as an exhibit")

    def __init__(self, verdict: Verdict, why: str) -> None:
        self.verdict = verdict
        self.why = why


_OPENS_A_CLAUSE = "(^ [WORD|TERM|DIGITS|CANCEL|and+] | after(COMMA|CLOSE|COLON|THEREAFTER|and|that))"
_NOUNS = f"{OWN}|WORD|TERM|RIGHTS|PARTY|WHOSE|GRANT|OBLIGED|MATERIALS|AS_STATED|HEREIN|REFERENCE|and|of|to"
_ASIDE = f"(OPEN ... CLOSE | COMMA ... COMMA | and|between|for|of|GRANT|AS_STATED [{_NOUNS}+])"
_THIS_SHALL = (
    f"{_OPENS_A_CLAUSE} {OWN} [{_ASIDE}+] [WILL|MAY|BE|AUTO|NOT|THEREAFTER|DEEMED|to+] [COMMA ... COMMA] [AUTO|BE+]"
)
_LASTS = (
    "(before(START|IN_FORCE|CONTINUE|REMAIN|END|RUN|RENEW|MEANS|COLON|from|for|FOR_EVER|DURATION|DATE) | after(BE) before(BLANK)"
    " | not_after(BE|MAY) before(CANCEL [AUTO] on|at|in|IF|which|DATE|DURATION)"
    " | [HAVE] [a] [INITIAL|WORD] TERM|THE_TERM of|from|STARTING | COMPRISES)"
)
_A_LENGTH = "DURATION not_before(.. NOTICE|BEFORE|BEFOREHAND)"
_TO_A_DAY = (
    "UNTIL|UP_TO|END|ENDING|CANCEL|to [AUTO|WHICHEVER|COLON|END|on|at|of|in+] DATE|NAMED_DATE|BLANK|DIGITS|WHOLE_MONTH"
)
_TO_AN_EVENT = "UNTIL | unless CANCEL|EARLY_END | END|CANCEL|ENDING [AUTO] on|at|which|with|IF | IN_FORCE|CONTINUE IF|for|DURING|with"
_MORE_TIME = "RENEW|RENEWAL|NEW_TERM|EVERGREEN|NO_RENEWAL"
_FURTHER_TIME = "FURTHER|SUCCESSIVE [FURTHER|SUCCESSIVE|NUMBER|COMMA+] DURATION|TERM|TERMS"

# The term.
_STATES_THE_TERM = Pattern(
    f"{_THIS_SHALL} {_LASTS} ... ({_A_LENGTH} | {_TO_A_DAY} | {_TO_AN_EVENT} | BLANK|FOR_EVER|INDEFINITELY|anniversary)",
    f"({_A_LENGTH} | {_TO_A_DAY}) ... OPEN [WORD|as|to|AS_STATED|COMMA|HEREIN+] THE_TERM CLOSE",
    "^ NAMED_DATE COLON DATE",
    without="MAY|FAULT|SURVIVE|PAY",
)
_DEPENDS = Pattern(
    "^ IF|on|NOT|DURING not_before(.. REFERENCE|AS_STATED|HEREIN|SECTION|EARLY_END|TERMS|CANCEL)",
    "^ IF THIS",
    "NOT .. UNTIL",
    "^ WORD|CALENDAR_PERIOD+ [TERM|UNIT] MEANS",
)
_GIVES_A_LENGTH = Pattern(_A_LENGTH, _TO_A_DAY, "FOR_EVER|anniversary", "for [a TERM of] BLANK")
_RUNS_UNTIL_ENDED = Pattern(
    "UNTIL .. CANCEL|EARLY_END", "INDEFINITELY", "CONTINUE|IN_FORCE .. unless .. CANCEL|EARLY_END"
)
_DEFINES_THE_TERM = Pattern("^ THE_TERM|NAMED_DATE", "OPEN .. THE_TERM CLOSE")
GRANTS_FOR_A_TIME = Pattern(
    "GRANT ... FOR_EVER",
    "GRANT ... RIGHTS|TERM ... for [a TERM of] DURATION",
    "RIGHTS .. GRANT .. for [a TERM of] DURATION",
    without="MATTER|IF",
)

# Renewal.
SPEAKS_OF_RENEWAL = Pattern(
    f"{_MORE_TIME}|NOW_EXTENDED|MONTHLY|DECLINE",
    _FURTHER_TIME,
    "FURTHER UNIT|UNITS",
    "CONTINUE|IN_FORCE .. THEREAFTER|AUTO|YEARLY",
    "THEREAFTER|AUTO .. CONTINUE",
    "OPTION|WISH|EXERCISE|MAY .. KEEP|ADD .. [for] DURATION",
    "DURATION FURTHER",
)
_RENEWS_THIS = Pattern(
    f"{_THIS_SHALL} RENEW|EVERGREEN|NO_RENEWAL",
    f"{_THIS_SHALL} ({_LASTS} | IF) ... (RENEW|RENEWAL|EVERGREEN|MONTHLY|YEARLY|THEREAFTER | {_FURTHER_TIME})",
    f"not_after(FAILING) RENEW [or WORD|RENEW|AMEND] {OWN}",
    f"CONTINUE {OWN} ... {_FURTHER_TIME}",
    f"RENEWAL of {OWN} ... DURATION|MUTUAL|NEGOTIATE",
    "OPTION|MAY|EXERCISE|WISH|FIRST_RIGHT [NOT] [to] RENEW [or RENEW] (for|by|on|at|it|unless|WITHIN | $)",
    "RENEWAL OPTION|NOTICE",
    "OPTION|NOTICE of RENEWAL",
    "DURATION .. NOTICE of DECLINE | NOTICE of DECLINE ... DURATION",
    "FIRST_RIGHT ... for|of [a] RENEWAL",
    "^ RENEWAL|NEW_TERM|OPTION [TERM|TERMS] COLON|MEANS",
    without="SURVIVE",
)
_NAMES_THIS = Pattern(f"{_THIS_SHALL} RENEW|CONTINUE", f"RENEW {OWN}")
_OTHER_SUBJECT = Pattern(
    f"OTHER_TERM ... {_MORE_TIME}|DECLINE|FURTHER|SUCCESSIVE",
    f"{_MORE_TIME} ... OTHER_TERM",
    "RENEW|RENEWAL [a|WORD|of|for+] DELIVER|PAY|MATTER|FAULT",
    f"MATTER ... {_FURTHER_TIME}",
    "RENEW .. DURATION AFTER",
    without=f"{OWN}|RENEW|unless",
)
_AN_AGREEMENT_RENEWS = Pattern("OTHER_TERM [TERM] WILL|MAY|AUTO .. RENEW ... DURATION")
_MAKES_UP_FOR_DELAY = Pattern("RENEW|RENEWAL ... DELAY", "DELAY ... RENEW|RENEWAL", without="AUTO|SUCCESSIVE|NEW_TERM")
_FOLLOWS_FROM_IT = Pattern("^ IF|on ... (NOT .. RENEW | DECLINE) not_before(... DURATION .. BEFORE|BEFOREHAND)")
GRANTS_TIME = Pattern(
    "RENEW ... for|by|FURTHER|SUCCESSIVE [a|TERM|TERMS|of|NUMBER|UP_TO+] DURATION",
    "EVERGREEN | RENEW AUTO|YEARLY | AUTO [BE] RENEW",
    f"OPTION|MAY|WISH|EXERCISE .. [for] [a] ({_FURTHER_TIME} | KEEP|ADD .. [for] DURATION)",
)

# Notice.
TIMES_A_NOTICE = Pattern("DURATION .. NOTICE|BEFORE|BEFOREHAND", "NOTICE of [AT_LEAST] DURATION")
_A_TERM = f"[a|each|FURTHER|INITIAL|WORD+] {OWN}|TERM|NEW_TERM|RENEWAL"
_NOTICE_FROM_THE_END = Pattern(
    f"DURATION [BEFORE|BEFOREHAND|NOTICE|to|PARTY+] BEFORE [a|each] (END|START [DAY] of {_A_TERM} | anniversary | END|NAMED_DATE $)",
    f"at|on END of {_A_TERM} ... DURATION .. NOTICE",
    f"DURATION .. NOTICE ... at|on END of {_A_TERM}",
    without="OTHER_TERM|MATTER|FAULT",
)
_AFTER_THE_START = Pattern("START|IN_FORCE ... {RENEW|RENEWAL|THEREAFTER|OPTION|NOTICE}")
_ACTS_BY_A_TIME = Pattern(
    "NOTICE|EXERCISE|OPTION ... BEFORE|AFTER|LATER|LATEST|WITHIN|DURING|by|on|in",
    "BEFORE|AFTER|LATER|WITHIN|DURING ... NOTICE|EXERCISE|MAY",
)
_LEAVES = Pattern("CANCEL|DECLINE ... NOTICE", "NOTICE ... CANCEL|DECLINE", without="OTHER_TERM")
_ENDS_THIS = Pattern(f"CANCEL [or CANCEL] {OWN}", f"{_THIS_SHALL} [WORD or] CANCEL", "MAY CANCEL ANY_TIME|on|by|with")
_WITHOUT_CAUSE = Pattern(
    "^ not_before(IF not_before(REFERENCE)) ... AT_WILL", "^ not_before(... FAULT|IF|FAILING|MUTUAL|BLANK) ... NOTICE"
)

# Amendment.
_REWRITES = Pattern(
    "^ not_before(IF|on|NOT|which) {... REWRITTEN|NOW_EXTENDED} not_before(only|COMMA|or | by a|MUTUAL|NOTICE|TERM|AMEND)"
)
_NAMES_THE_CLAUSE = Pattern(f"{_MORE_TIME}|NOW_EXTENDED|NAMED_DATE", "not_after(DURING|WITHIN|in|for) THE_TERM")


class Words:
    """A sentence, read only as far as is asked: its tokens cost little, and its statements a good deal more."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.phrase = phrase_of(text[:LONGEST_SENTENCE])

    @cached_property
    def statements(self) -> list[Statement]:
        return read_statements(self.text[:LONGEST_SENTENCE])

    def plays(self, *roles: Role) -> bool:
        return any(statement.role in roles for statement in self.statements)

    def says(self, pattern: Pattern) -> bool:
        return pattern.within(self.phrase)

    @property
    def states_the_term(self) -> bool:
        return any(_STATES_THE_TERM.within(part) and not _DEPENDS.within(part) for part in self.phrase.split("STOP"))

    @property
    def defines_the_term(self) -> bool:
        return self.says(_DEFINES_THE_TERM) and self.gives_a_length

    @property
    def about_the_notice(self) -> str:
        """The words in which a defined date or period could set a deadline: those after any statement of the term."""
        if not (self.says(_ACTS_BY_A_TIME) and self.plays(Role.RENEWAL, Role.NOTICE)):
            return ""
        renewal = _AFTER_THE_START.search(self.phrase)
        return self.text[renewal.words.start :] if renewal else self.text

    @property
    def gives_a_length(self) -> bool:
        return self.says(_GIVES_A_LENGTH)

    @property
    def runs_until_ended(self) -> bool:
        return self.says(_RUNS_UNTIL_ENDED)

    def may_renew_what_is_named_in(self, title: str) -> bool:
        """In a support agreement, "the support agreement shall renew" may mean this one."""
        named = any(token.value in title for token in self.phrase.of_kind("OTHER_TERM"))
        return named and self.says(_AN_AGREEMENT_RENEWS)

    @property
    def notice_periods(self) -> set[object]:
        found = TIMES_A_NOTICE.all_in(self.phrase)
        return {token.value for each in found for token in each.tokens if token.kind == "DURATION"}

    @property
    def renews_by_itself(self) -> bool:
        return any(each.renewal_type in (RenewalType.AUTO_RENEWAL, RenewalType.ROLLING) for each in self.statements)

    @property
    def rewritten(self) -> str:
        """What it amends: the words up to "is deleted", "is amended to read" and the like."""
        found = _REWRITES.search(self.phrase)
        return self.text[: found.words.end] if found else ""

    @property
    def ends_this_at_will(self) -> bool:
        return self.says(_ENDS_THIS) and self.says(_WITHOUT_CAUSE) and self.plays(Role.ENDING)

    @property
    def sets_notice(self) -> bool:
        return self.says(_LEAVES) and self.says(_NOTICE_FROM_THE_END)


def judge(words: Words) -> Finding | None:
    """None where the sentence is no candidate at all."""
    if len(words.text) > LONGEST_SENTENCE:
        return Finding.UNBROKEN if SPEAKS_OF_RENEWAL.within(phrase_of(words.text)) else None
    if words.rewritten and _NAMES_THE_CLAUSE.within(phrase_of(words.rewritten)):
        return Finding.AMENDMENT
    found = _of_renewal(words) if words.says(SPEAKS_OF_RENEWAL) else None
    if found is Finding.RENEWAL:
        return found
    if words.sets_notice:
        return Finding.NOTICE
    if found is not Finding.DELAY and words.states_the_term:
        return Finding.TERM
    return found


def _of_renewal(words: Words) -> Finding:
    if words.says(_MAKES_UP_FOR_DELAY):
        return Finding.DELAY
    if words.says(_OTHER_SUBJECT) and not words.says(_NAMES_THIS):
        return Finding.OTHER_SUBJECT
    if words.says(_FOLLOWS_FROM_IT) and not words.says(GRANTS_TIME):
        return Finding.MENTION
    if words.says(_NAMES_THIS) and words.says(GRANTS_TIME):
        return Finding.RENEWAL
    if words.says(_RENEWS_THIS) and words.plays(Role.RENEWAL, Role.NOTICE, Role.CONDITION, Role.UNKNOWN):
        return Finding.RENEWAL
    if (
        words.says(GRANTS_TIME)
        and words.plays(Role.RENEWAL, Role.UNKNOWN)
        and len(words.phrase.tokens) < LONGEST_OPTION
    ):
        return Finding.UNCLEAR
    return Finding.MENTION
