"""A sentence of a whole agreement as the grammar's tokens, with the few kinds that only a whole agreement needs.

The grammar takes a clause to be about the licence. In a whole agreement most sentences are about something else, so
here "this Agreement" is THIS, "the Term" is THE_TERM, and "the term of any sublicence" is OTHER_TERM.
"""

from collections.abc import Iterable

from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.figures import FIGURE_RULES
from rights_assets.reading.grammar.lexer import Lexicon, tokenise
from rights_assets.reading.grammar.patterns import Rule, apply, only
from rights_assets.reading.grammar.tokens import Phrase

_DATE_ABOVE = ", ".join(
    f"date first {shown} above, date first above {shown}, date {shown} above, date first {shown}"
    for shown in ("written", "set forth", "set out", "stated", "mentioned", "noted", "indicated", "referenced")
)
_LISTED = {
    "this": "this, the present",
    "THIS": """the agreement, the contract, the licence, the license, your licence, your license, the appointment,
            the engagement, the franchise, the employment, this lease""",
    "THE_TERM": """the term, its term, initial term, original term, primary term, effective term, term hereof,
            licence period, license period, licensed period, licence term, license term, contract period, contract term,
            agreement term, agreement period, initial period, exploitation period, distribution period,
            distribution term, rights period, the duration""",
    "OTHER_TERM": """lease, sublease, premises, subscription, subscriptions, subscribers, membership, warranties,
            credit, loan, coverage, sublicence, sublicense, sublicences, sublicenses, end user, end users,
            service mark, trade mark, trade marks, the licence fee, the license fee, non compete, non competition,
        each statement of work, statements of work, work order, work orders""",
    "SIGNING_DATE": f"""date hereof, date of this agreement, date of the agreement, date of this contract,
            agreement date, execution date, signing date, date of execution, date of its execution, date of signature,
            date of its signature, date of signing, date on which it is signed, upon execution, upon its execution,
            upon signature, upon signing, day and year first above written, date and year first above written,
            day and year first written above, date above, above date, {_DATE_ABOVE}""",
    "NAMED_DATE": """effective date, commencement date, start date, launch date, closing date, delivery date,
            expiration date, expiry date, termination date, end date""",
    "MADE": "made, entered into, dated, executed, signed",
    "REWRITTEN": """is amended, are amended, is hereby amended, are hereby amended, shall be amended, is deleted,
            are deleted, is hereby deleted, are hereby deleted, shall be deleted, is replaced, is hereby replaced,
            shall be replaced, is restated, is varied, is hereby varied, is hereby modified""",
    "MATTER": "carry over, carried over, carry forward, carried forward, permission",
    "COMPRISES": "consist of, consists of, comprise, comprises, cover, covers",
    "IF": "upon the occurrence, on the occurrence, upon occurrence, upon the happening",
    "FAULT": "dissolution, failure of, misconduct, disability",
    "CANCEL": "terminable, revoked, revocable",
    "NOW_EXTENDED": "is hereby extended, is hereby renewed, are hereby extended, hereby extend, hereby renew",
    "DELAY": """force majeure, act of god, acts of god, day for day, delay, delays, delayed, suspension,
            interruption, time lost, make good, by such number of days, by the number of days, by an equal period,
            by the same number of days, by a corresponding period, for that period of time""",
}
_NAMES = Lexicon(_LISTED)

OWN = "THIS|THE_TERM"
_IN_A_TITLE = "WORD|OTHER_TERM|MATTER|MATERIALS|EVENT|DELIVER|ORDINAL|RIGHTS|PARTY|TARGET|and"

# fmt: off
_RULES = (
    Rule("this Programme Licence", "THIS", f"this [{_IN_A_TITLE}+] TERM|AMEND+"),
    Rule("the Licence Period", "THE_TERM", "THIS word:TERM", only("period", "term")),
    Rule("Period: five years", "THE_TERM", "^ [INITIAL] TERM [TERM] before(COLON|DURATION|DATE|FOR_EVER|from)"),
    Rule("Term means", "THE_TERM", "^ word:TERM before(MEANS|WILL|BE)", only("term")),
    Rule("the warranty extends to, throughout, beyond", "COMPRISES",
        "{word:RENEW} [only] (DURING|AFTER|into | to not_before(DATE|DIGITS|WHOLE_MONTH))", only("extend", "extends")),
    Rule("shall extend for two years, as a first term", "CONTINUE",
        "^ ... WILL {word:RENEW} (UNTIL | for [a] [INITIAL] [TERM|THE_TERM of] DURATION not_before(TERMS))",
        only("extend"), without="AUTO|THEREAFTER|AFTER|IF|DURATION|END"),
    Rule("a rolling forecast", "WORD", "word:RENEW before([DURATION|NUMBER] [WORD] MATTER|TARGET)", only("rolling")),
    Rule("a failure to renew", "FAILING", "FAILING|REFUSE to"),
    Rule("Agreement shall", "THIS", "^ TERM before(WILL|MAY|BE)"),
    Rule("the term of this Agreement", "THE_TERM",
        f"[INITIAL|IN_FORCE+] TERM|TERMS|THE_TERM of [WORD|TERM AS_STATED] {OWN}"),
    Rule("the term of any sublicence", "OTHER_TERM",
        "THE_TERM before(of not_before(DURATION|TERM|RIGHTS|BLANK|AT_LEAST | [each|a] MATERIALS|OTHER_WORK))"),
)
# fmt: on


def lexicon_with(dates: Iterable[str]) -> Lexicon:
    """The usual names, and those that one agreement gives to its own dates."""
    own = [name for name in map(str.lower, dates) if name not in _LISTED["SIGNING_DATE"]]
    return Lexicon(_LISTED | {"NAMED_DATE": ", ".join([_LISTED["NAMED_DATE"], *own])})


def phrase_of(words: str, names: Lexicon = _NAMES) -> Phrase:
    """Quotation marks are blanked, or the lexer would pass over a label such as (the "Term")."""
    return apply((*FIGURE_RULES, *_RULES), tokenise(clean(words).replace('"', " "), names=names))
