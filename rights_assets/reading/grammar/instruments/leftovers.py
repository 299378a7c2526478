"""Every statement of an instrument must account for itself, so that none is applied by half."""

from collections.abc import Sequence

from rights_assets.reading.grammar.instruments.coverage import FOR_SOME, LISTED_NAMES, SOME_ONLY
from rights_assets.reading.grammar.instruments.kinds import ACTS, NOTICES
from rights_assets.reading.grammar.instruments.phrases import DATE_NAME, DAYS, GO_ON, HELPING, OTHER_BUSINESS, PAPERS
from rights_assets.reading.grammar.instruments.referrals import Cause, Referral
from rights_assets.reading.grammar.instruments.statements import Statement, span_of
from rights_assets.reading.grammar.patterns import DROP, Pattern, Rule, apply
from rights_assets.reading.grammar.tokens import Phrase
from rights_assets.rules.records import Kind

_AND_ALSO = (
    Rule("to 1 May, and", "STOP", "(after(NEW_DAY) [COMMA] | COMMA) and|plus"),
    Rule("and Belgium is added", "STOP", "not_after(OPTION|STANDING|MATTER|SCOPE|PARTY) and before(.. BE|WILL|MAY)"),
    Rule("to 1 May, Licensee", "STOP", "after(NEW_DAY) COMMA not_before(which|as|that) before(.. BE|WILL|MAY|SERVED)"),
)
_COVERED = Rule("for Japan", DROP, f"for|REGARDING [only] {LISTED_NAMES} [RIGHTS] [only]")
_CLAUSE = "RENEW|RENEWED|RENEWAL|NON_RENEWAL|NEW_TERM|NO_RENEWAL|OPTION|AUTO|EVERGREEN|FIRST_RIGHT|NOTICE|STANDING"
_PERIOD = "DURATION|UNITS|SUCCESSIVE|YEARLY|MONTHLY|THEREAFTER|INDEFINITELY|DAY_OF_YEAR|WHOLE_MONTH"
_CHANGE = "MOVE|REPLACE|DELETED|ADD|CANCEL|WAIVE|GRANT"
_GRANTED = "SCOPE|OTHER_WORK|TITLE"
_THINGS = f"[{DATE_NAME}|{_CLAUSE}|ALL|OTHER|TERMS|SCOPE|MATTER|REFERENCE|WORD|HEREIN|of|and|or|COMMA+]"

_KEPT = Pattern(
    f"^ {_THINGS} ([BE|WILL] UNCHANGED | BE NOT MOVE|EXTEND) | ^ NOT {_THINGS} [BE] MOVE",
    "^ (PARTY SERVED NOT RENEWAL NOTICE | NOT BE REQUIRE for EXTENSION | NOT FURTHER RUN GRANT) $ | NOT a TERMINATE $",
    unless=[f"{_PERIOD}|unless|ADD|DELETED|REPLACE|NEW_DAY|only"],
)
_REWRITES_A_PROVISION = Pattern(
    f"REFERENCE|SCHEDULE|OPTION|DURATION|NOTICE|STANDING [TERM] {HELPING} BE|HEREBY|now {_CHANGE}",
    f"{_CHANGE} [a|FURTHER+] REFERENCE|OPTION|DURATION",
    unless=["NEW_DAY"],
)

# An amendment has no business with the clause or the grant at all.
_TOUCHES_THE_CLAUSE = Pattern(
    f"{_CLAUSE}|{_PERIOD}|TERMINATE | FURTHER|NUMBER|ORDINAL EXTENSION|TERM|TERMS not_before(MATTER) | NOT END"
)
_TOUCHES_THE_GRANT = Pattern(
    f"{_GRANTED} ... {_CHANGE}|BE | {_CHANGE}|BE|NOT ... SCOPE|OTHER_WORK | FURTHER|NUMBER|DIGITS RUN|MATERIALS",
    "MAY|CANNOT not_before(CONTINUE ... NEW_DAY) | PARTY HAVE not_before(UNTIL|AGREE|SIGNED|PAY|EXTEND|MOVE)",
    "not_after(NEW_DAY) ADD|DELETED not_before(.. NEW_DAY|MATTER|BY_LENGTH) | NOT RIGHTS | NEW_DAY WORD+ $",
)
_KNOWN_IN_AN_AMENDMENT = Pattern(
    f"{DAYS}|{OTHER_BUSINESS}|ID|BY_LENGTH|FOR_EVER|IDLE|REGISTER|SIGNED | NOT REPLACE | only $",
    f"TERM {HELPING} EXTEND|EXTENSION|MOVE | EXTEND|EXTENSION [of] [INITIAL] TERM",
    f"^ [{PAPERS}|TERM|TITLE|ORDINAL|of|to|and|PARTY|AGREE|CONFIRM|COLON|DAY|END+] $ | ^ REGARDING",
)

# A notice speaks of the clause and the grant, and must not change them.
_ADDS_OR_REMOVES = Pattern(f"ADD|DELETED .. {_GRANTED}|RIGHTS | {_GRANTED}|RIGHTS {HELPING} {_CHANGE}")
_MOVES_ANOTHER_DATE = Pattern("GUARANTEE|START|DELIVER .. MOVE|EXTEND .. NEW_DAY | MOVE|EXTEND GUARANTEE|START|DELIVER")
_OTHER_OPTION = Pattern(
    f"OPTION [AS_STATED|in REFERENCE [of TERM]] to not_before({GO_ON}|TAKE) | OPTION of not_before({GO_ON}|DATE)",
    "OPTION ... OTHER_WORK|RUN | OTHER_WORK|SCOPE|MATTER|WORD OPTION | NON_RENEWAL on|WORD OTHER_WORK",
    without=f"{GO_ON}|TERM",
)
_KNOWN = Pattern(
    f"{DAYS}|{PAPERS}|{OTHER_BUSINESS}|{DATE_NAME}|ID|IDLE|STANDING|REGISTER|REFERENCE|OLD|VOID|UNDECIDED|FAULT|MISUSE",
    "CASE|AT_ONCE|SERVED|SENT|SIGNED|RECORDED|RECEIPT|CONFIRM|MATERIALS|TERMS|REPLACE|TERMINATE|TARGET",
)


def refuse_leftovers(statements: Sequence[Statement], kind: Kind) -> None:
    """Refers the first statement that changes the clause or the grant, or that is no known business."""
    if kind in (Kind.CASE_CLOSED, Kind.RETIRED):
        return  # the desk's own notes cannot change a deal
    for statement in statements:
        for part in apply(_AND_ALSO, statement.words.part(0)).split("STOP"):
            cause = _in_an_amendment(part) if kind is Kind.AMENDMENT else _in_another_paper(part, kind)
            if cause and not _KEPT.within(part):
                raise Referral(cause, span_of(part))


def _in_an_amendment(part: Phrase) -> Cause | None:
    if _TOUCHES_THE_CLAUSE.within(part) or _REWRITES_A_PROVISION.within(part):
        return Cause.CHANGES_CLAUSE
    if _TOUCHES_THE_GRANT.within(apply([_COVERED], part.part(0))):
        return Cause.CHANGES_SCOPE
    return None if _KNOWN_IN_AN_AMENDMENT.within(part) else Cause.UNKNOWN_STATEMENT


def _in_another_paper(part: Phrase, kind: Kind) -> Cause | None:
    acts = ACTS[kind].within(part)
    if _REWRITES_A_PROVISION.within(part) or (part.has("DURATION") and not acts):
        return Cause.CHANGES_CLAUSE
    if kind in NOTICES and _ADDS_OR_REMOVES.within(part):
        return Cause.CHANGES_SCOPE
    if kind in NOTICES and _OTHER_OPTION.within(part):
        return Cause.OTHER_OPTION
    if kind is not Kind.CERTIFICATE and _MOVES_ANOTHER_DATE.within(part):
        return Cause.TWO_ACTS
    known = acts or any(pattern.within(part) for pattern in (_KNOWN, FOR_SOME, SOME_ONLY))
    return None if known else Cause.UNKNOWN_STATEMENT
