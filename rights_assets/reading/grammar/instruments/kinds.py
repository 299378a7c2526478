"""Which kind of instrument some statements make. A memo must show that it is one, as any other kind must."""

from collections.abc import Sequence

from rights_assets.reading.grammar.instruments.phrases import DAYS, GO_ON, HELPING, LATER_TERM, OTHER_BUSINESS
from rights_assets.reading.grammar.instruments.referrals import Cause, Referral
from rights_assets.reading.grammar.instruments.statements import Place, Statement
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.records import Kind

NOTICES = frozenset({Kind.RENEWAL_NOTICE, Kind.NON_RENEWAL_NOTICE})
MOVE_A_DATE = frozenset({Kind.AMENDMENT, Kind.CERTIFICATE})

_WHICH = "[a|of|WHOSE|DURATION|EXTENSION|WORD|SCOPE|OTHER_WORK|MATTER+]"
ACTS = {
    Kind.NON_RENEWAL_NOTICE: Pattern("NON_RENEWAL"),
    Kind.TERMINATION: Pattern(f"TERMINATE | TERM|RIGHTS {HELPING} CANCEL | CANCEL TERM|NOTICE | END [TERM] early"),
    Kind.CASE_CLOSED: Pattern("CASE|FAULT|FILE ... SETTLE | SETTLE .. CASE|FAULT", without="ASIDE"),
    Kind.RETIRED: Pattern("TERM|REGISTER ... RETIRE | RETIRE TERM|MEMO|NOTICE | ^ RETIRE EVENT_ON"),
    Kind.RENEWAL_NOTICE: Pattern(
        "RENEWAL|OPTION|EXERCISE|EXTENSION NOTICE|EXERCISE | NOTICE of|to .. RENEW|RENEWAL|EXTEND|EXTENSION",
        f"EXERCISE|TAKE {_WHICH} {LATER_TERM} | OPTION ... EXERCISE|TAKE",
        "RENEWED | EXERCISE|WISH|HEREBY|PARTY|WILL [to] RENEW | EXERCISE to EXTEND|CONTINUE",
        without="ASIDE",
        unless=["NON_RENEWAL"],
    ),
    Kind.CERTIFICATE: Pattern("CERTIFY | NOTICE|CONFIRM of DELIVER|START | DELIVER|START CONFIRM|NOTICE MADE_ON"),
    Kind.AMENDMENT: Pattern("AMENDMENT|EXTEND|EXTENSION|MOVE | PARTY [HAVE] AGREE | NEW .. DAY|DUE|END"),
}
_MEMO, _AMENDMENT, _A_BREACH = Pattern("MEMO"), Pattern("AMENDMENT"), Pattern("CASE|FAULT|MISUSE")
_PROPOSAL = Pattern("DRAFT|PROPOSE|UNDECIDED", unless=["^ REGARDING"])
_SOME_DATE = Pattern("DAY|DUE|END|START|DELIVER|GUARANTEE|EXTEND|EXTENSION|FOR_EVER|BY_LENGTH|NEW_DAY|DATE|CERTIFY")
# To name a notice is not to serve it, and a wish to renew is no notice.
_FORMAL = Pattern("NOTICE|SERVED|EXERCISE|HEREBY|PAPER")
_PERFORMED = Pattern("HEREBY|SERVED|SENT|SIGNED|EXERCISE|RENEWED|TAKE|MADE_ON | as WHOSE")
_DOUBT = Pattern(
    f"DOUBT|IF|unless|WHICHEVER|VAGUE|UNSETTLED | ABOUT|between|or {DAYS} | {DAYS} [COMMA] or | NEW_DAY when",
    "NOT [BE] SIGNED|SERVED|SENT|AGREE|CONFIRM|IN_FORCE|OBLIGED [PARTY|it] $ | BE NOT a NOTICE | BE [a] DRAFT",
    "SERVED_ON|MADE_ON BE WORD|CANCEL|DELETED | CERTIFY|AMENDMENT|NOTICE|it BE REPLACE|CANCEL",
    "MAY|MIGHT RENEW|EXERCISE|TERMINATE | SIGNED|CLOSING PARTY only",
)
_QUALIFIES = Pattern("NOT|PROPOSE|UNDECIDED|DRAFT|MIGHT|MAY|CANNOT")
_LONGEST_QUALIFIED = 40  # tokens: the rules cannot tell what a denial governs in a longer statement

# Words of a finished act, which no denial or proposal near them can safely cancel.
_FINISHED = Pattern(
    "HEREBY|SERVED_ON|DECLINE | NOTICE|AMENDMENT|CERTIFY|SIGNED [of|on|DATED] MADE_ON | NOT .. UNTIL SENT_ON|NEW_DAY",
    "BE EXTEND|MOVE to NEW_DAY | PROPOSE|UNDECIDED ... BE GRANT|AGREE|SIGNED|CONFIRM",
    "^ PARTY [HAVE] EXERCISE|RENEWED|TERMINATE|EXTEND|SERVED|NON_RENEWAL|TAKE | NEW_DAY ... UNCHANGED",
)
_TAKEN_UP = Pattern("HEREBY|GRANT|AGREE|SIGNED|CONSENT | PARTY [HAVE] CONFIRM | PARTY WORD $")
# Words that may be an act. In a memo they are a passing mention, unless the statement also decides something.
_CONSEQUENCE = Pattern(
    f"{GO_ON}|NOTICE|OPTION|EXERCISE|DUE|CANCEL|FOR_EVER|INDEFINITELY|END|START|REPLACE|BY_LENGTH|DELIVER",
    "TERM .. RUN|UNTIL | DOUBT|KEEP|DELETED TERM|MATERIALS|RIGHTS | FURTHER [NUMBER] DURATION|UNIT|UNITS|OTHER_WORK",
)
_DECIDES = Pattern(
    f"now|HEREBY|AGREE|GRANT|EXERCISE|SERVED|SENT|CANCEL|NEW|INSTEAD|SIGNED|REPLACE|FOR_EVER|FURTHER|CONFIRM|{DAYS}",
    unless=[Pattern("^ MATTER ... DUE on NEW_DAY $", without="TERM|GUARANTEE")],  # an invoice
)
_A_CHANGE = Pattern(
    "NEW_DAY|OLD_DAY | ID BE DOUBT|DELETED | STANDING .. DURATION",
    f"^ TERM {HELPING} MOVE",
    unless=[f"{OTHER_BUSINESS}|IDLE"],
)
_HARMLESS = Pattern(f"{OTHER_BUSINESS}|IDLE|STANDING|INSTRUCTION|FLAG|MATERIALS|SCOPE|ASIDE")
_CONFIRMS_RENEWAL = Pattern("RENEWAL .. CONFIRM | CONFIRM .. RENEWAL | RENEWED | OPTION .. EXERCISE")
_SAYS_MORE = Pattern(f"{DAYS}|DOUBT|IF|unless|EXTEND|MOVE|NON_RENEWAL|TERMINATE|only")


def first(pattern: Pattern, statements: Sequence[Statement]) -> Token | None:
    """The first words in which any of the statements asserts this."""
    return next((match.words for each in statements if (match := pattern.search(each.asserted))), None)


def is_headed(pattern: Pattern, statements: Sequence[Statement]) -> bool:
    return any(pattern.within(each.words) for each in statements if each.place is Place.HEADING)


def is_a_memo(statements: Sequence[Statement]) -> bool:
    """By its heading. It may still tell of an act, at second hand."""
    return is_headed(_MEMO, statements) and not any(is_headed(act, statements) for act in ACTS.values())


def kind_of(statements: Sequence[Statement]) -> tuple[Kind, Token | None]:
    """The kind, and the words of the act."""
    for each in statements:
        if len(each.words.tokens) > _LONGEST_QUALIFIED and _QUALIFIES.within(each.words):
            raise Referral(Cause.UNKNOWN_STATEMENT, each.span)
    acts = _acts(statements)
    _refuse_mixed_instruction(statements, bool(acts))
    if is_headed(_PROPOSAL, statements):
        body = [each for each in statements if each.place is Place.BODY]
        if done := first(_TAKEN_UP, body) or (first(_PERFORMED, statements) if acts else None):
            raise Referral(Cause.IN_DOUBT, done)
        return Kind.MEMO, None
    if not acts:
        _refuse_hidden_act(statements)
        return Kind.MEMO, None
    kind = _one_kind(acts, statements)
    _refuse_doubt(kind, statements)
    if kind in NOTICES and not (first(_FORMAL, statements) and first(_PERFORMED, statements)):
        raise Referral(Cause.ONLY_NAMED, acts[kind])
    return kind, acts.get(kind)


def only_confirms_renewal(statements: Sequence[Statement]) -> bool:
    """Such a memo adds nothing where the notice itself is on file, which only the licence's other papers can show."""
    body = statements[1:]
    says_more = any(_SAYS_MORE.within(each.words) for each in body)
    return is_a_memo(statements) and bool(first(_CONFIRMS_RENEWAL, body)) and not says_more


def _acts(statements: Sequence[Statement]) -> dict[Kind, Token]:
    acts = {kind: words for kind, act in ACTS.items() if (words := first(act, statements))}
    if not any(_A_BREACH.within(each.words) for each in statements):
        acts.pop(Kind.CASE_CLOSED, None)  # a file is closed for many reasons
    if acts.keys() <= MOVE_A_DATE and not first(_SOME_DATE, statements):
        return {}  # a change of address is an amendment too
    explains_a_reversion = is_a_memo(statements) and any(each.words.has("STANDING") for each in statements)
    if acts.keys() == {Kind.NON_RENEWAL_NOTICE} and explains_a_reversion and not first(_FORMAL, statements):
        return {}
    return acts


def _one_kind(acts: dict[Kind, Token], statements: Sequence[Statement]) -> Kind:
    """Words of change and of certifying come into every instrument, so any more particular act outranks them."""
    particular = [kind for kind in acts if kind not in MOVE_A_DATE]
    amending = statements[0].asserted.has("AMENDMENT") or is_headed(_AMENDMENT, statements)
    if amending or not particular:
        return Kind.CERTIFICATE if Kind.CERTIFICATE in acts and not amending else Kind.AMENDMENT
    if len(particular) > 1 or is_headed(ACTS[Kind.CERTIFICATE], statements):
        raise Referral(Cause.TWO_ACTS, acts[particular[-1]])
    return particular[0]


def _refuse_doubt(kind: Kind, statements: Sequence[Statement]) -> None:
    for each in statements:
        asserts_it = ACTS[kind].within(each.asserted)
        # A row is retired because it was entered in error, or never signed.
        if (doubt := _DOUBT.search(each.words)) and (asserts_it or kind is not Kind.RETIRED):
            raise Referral(Cause.IN_DOUBT, doubt.words)
        denied = kind not in MOVE_A_DATE and not asserts_it and ACTS[kind].within(each.words)
        if denied or (kind in MOVE_A_DATE and each.aside.has("NEW_DAY")):
            raise Referral(Cause.IN_DOUBT, each.span)


def _refuse_mixed_instruction(statements: Sequence[Statement], acts: bool) -> None:
    """An instruction does nothing. But from a licensee, "treat the option as exercised" may be the notice itself."""
    to_a_machine = any(part.kind == "FLAG" for each in statements for t in each.words.tokens for part in t.all_parts())
    from_outside = statements[0].place is not Place.BODY and not is_a_memo(statements) and not to_a_machine
    for each in statements:
        if each.words.has("INSTRUCTION") and (acts or from_outside):
            raise Referral(Cause.INSTRUCTION, each.span)


def _refuse_hidden_act(statements: Sequence[Statement]) -> None:
    memo, proposed = is_a_memo(statements), False
    for each in statements:
        mentions = any(act.within(each.words) for act in ACTS.values()) and each.asserted.has("ASIDE")
        in_passing = mentions or each.place is Place.HEADING or (memo and not _DECIDES.within(each.asserted))
        if (words := first(_A_CHANGE, [each])) or (not in_passing and (words := first(_CONSEQUENCE, [each]))):
            raise Referral(Cause.HIDDEN_ACT, words)
        if (mentions and _FINISHED.within(each.aside)) or (proposed and _TAKEN_UP.within(each.asserted)):
            raise Referral(Cause.IN_DOUBT, each.span)
        proposed = proposed or (mentions and _PROPOSAL.within(each.aside))
        if not (memo or _HARMLESS.within(each.asserted) or (each.place is Place.HEADING and len(statements) > 1)):
            raise Referral(Cause.UNKNOWN_STATEMENT, each.span)
