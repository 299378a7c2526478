"""Which kind of instrument some statements make. A memo must show that it is one, as any other kind must."""

from collections.abc import Sequence

from rights_assets.reading.grammar.instruments import act_words as act
from rights_assets.reading.grammar.instruments import memo_words as memo
from rights_assets.reading.grammar.instruments.date_words import HINTS, NAMES, SOME_DATE, Role
from rights_assets.reading.grammar.instruments.heading import Heading
from rights_assets.reading.grammar.instruments.statements import Statement, first, with_role
from rights_assets.reading.grammar.instruments.wording import Doubt, Span
from rights_assets.rules.records import DateField, Kind
from rights_assets.rules.wording import KIND_NAMES

NOTICES = frozenset({Kind.RENEWAL_NOTICE, Kind.NON_RENEWAL_NOTICE})
MOVE_A_DATE = frozenset({Kind.AMENDMENT, Kind.CERTIFICATE})
_WORDS_IN_A_BARE_TITLE = 4
_UNKNOWN_WORDS = "it may move a date or serve a notice, in words that the grammar does not know"


def kind_of(statements: Sequence[Statement], heading: Heading) -> Kind:
    _refuse_mixed_instruction(statements, heading)
    if heading.of_a_proposal and not first(statements[1:], memo.TAKEN_UP):
        _refuse_act_under_a_proposal(statements)
        return Kind.MEMO
    acts = _acts(statements, heading)
    if not acts:
        _refuse_hidden_act(statements, heading)
        _require_signs_of_a_memo(statements, heading)
        return Kind.MEMO
    kind = _one_kind(acts, statements)
    _refuse_qualified(kind, statements)
    if kind not in MOVE_A_DATE:
        _require_performance(kind, acts[kind], statements, heading)
    return kind


def only_confirms_renewal(statements: Sequence[Statement], heading: Heading) -> bool:
    """Such a memo adds nothing where the notice itself is on file, which only the licence's other papers can show."""
    body = statements[1:]
    return bool(
        heading.of_a_memo
        and heading.dated
        and first(body, memo.CONFIRMS_RENEWAL)
        and not any("@" in each.printed or act.IN_DOUBT.is_in(each.words) for each in body)
        and all(each.acts.keys() <= {Kind.RENEWAL_NOTICE} for each in body)
    )


def _acts(statements: Sequence[Statement], heading: Heading) -> dict[Kind, Span]:
    acts = {kind: span for each in reversed(statements) for kind, span in each.acts.items()}
    if not any(act.A_BREACH.is_in(each.printed) for each in statements):
        acts.pop(Kind.CASE_CLOSED, None)
    if acts.keys() <= MOVE_A_DATE and not any(map(_touches_a_date, statements)):
        return {}  # a change of address is an amendment too
    explains_a_reversion = (
        heading.of_a_memo and first(statements, memo.STANDING) and not with_role(statements[1:], *Role)
    )
    if acts.keys() == {Kind.NON_RENEWAL_NOTICE} and explains_a_reversion and not first(statements, act.FORMAL):
        return {}
    return acts


def _touches_a_date(statement: Statement) -> bool:
    if Kind.CERTIFICATE in statement.acts or (
        statement.acts and with_role([statement], Role.NEW, Role.OLD, Role.BARE, None)
    ):
        return True
    return any(statement.asserts(wording) for wording in (*HINTS.values(), act.OF_CONSEQUENCE, SOME_DATE))


def _one_kind(acts: dict[Kind, Span], statements: Sequence[Statement]) -> Kind:
    # Words of change and of certifying come into every instrument, so any more particular act outranks them.
    particular = [kind for kind in acts if kind not in MOVE_A_DATE]
    amending = bool(first(statements[:1], act.AMENDING_DOCUMENT))
    if not particular:
        return Kind.CERTIFICATE if Kind.CERTIFICATE in acts and not amending else Kind.AMENDMENT
    if amending or _also_sets_a_date(particular[0], statements):
        particular.append(Kind.AMENDMENT)
    if Kind.CERTIFICATE in statements[0].acts and particular[0] not in statements[0].acts:
        particular.append(Kind.CERTIFICATE)
    if len(particular) > 1:
        one, other = (KIND_NAMES[kind] for kind in particular[:2])
        raise Doubt(f"it reads as two instruments: {one} and {other}", acts[particular[0]])
    return particular[0]


def _require_performance(kind: Kind, named: Span, statements: Sequence[Statement], heading: Heading) -> None:
    title = statements[0]
    is_a_title = heading.dated or len(title.words.split()) <= _WORDS_IN_A_BARE_TITLE
    titled = is_a_title and (kind in title.acts or title.asserts(act.FORMAL))
    performed = titled or first(statements[1:] if heading.dated else statements, act.PERFORMED)
    if not performed or (kind in NOTICES and not first(statements, act.FORMAL)):
        raise Doubt(f"it speaks of a {KIND_NAMES[kind]}, and does not say that one was made or served", named)


def _also_sets_a_date(kind: Kind, statements: Sequence[Statement]) -> bool:
    """A notice or a termination may say when the term will now end, but any other new date is an amendment."""
    setting = [each for each in statements if each.acts.keys() & MOVE_A_DATE and with_role([each], Role.NEW)]
    if kind not in (*NOTICES, Kind.TERMINATION):
        return bool(setting)
    other_dates = [name for field, name in NAMES.items() if field is not DateField.EXPIRATION]
    return any(each.asserts(name) for each in setting for name in other_dates)


def _refuse_qualified(kind: Kind, statements: Sequence[Statement]) -> None:
    for each in statements:
        words = act.SETTLED.struck_from(each.words)
        # A row is retired because it was entered in error, or never signed.
        doubts = act.IN_DOUBT.spans(words, each.start) if kind is not Kind.RETIRED or kind in each.acts else []
        for span in (*doubts, *memo.NO_EFFECT.spans(words, each.start)):
            raise Doubt(f"its words leave the {KIND_NAMES[kind]} in doubt", span)
        denied = kind in each.mentions and kind not in each.acts and kind not in MOVE_A_DATE
        if denied or (kind in MOVE_A_DATE and kind in each.mentions and "@" in each.governed):
            raise Doubt(f"it both states and qualifies the {KIND_NAMES[kind]}", each)


def _refuse_mixed_instruction(statements: Sequence[Statement], heading: Heading) -> None:
    """An instruction does nothing. But from a licensee, "treat the option as exercised" may be the notice itself."""
    to_a_machine = any(memo.TO_A_MACHINE.is_in(each.printed) for each in statements)
    from_outside = heading.dated and not heading.of_a_memo and not to_a_machine
    for each in statements:
        if memo.INSTRUCTS.is_in(each.printed) and (each.acts or from_outside):
            raise Doubt("it gives an instruction, and may also record an act", each)


def _refuse_act_under_a_proposal(statements: Sequence[Statement]) -> None:
    for each in statements[1:]:
        if (
            each.acts
            and (each.asserts(memo.DONE) or each.asserts(act.PERFORMED))
            and not memo.A_DRAFT.is_in(statements[0].printed)
        ):
            raise Doubt("it is headed as a proposal, and records an act", each)


def _refuse_hidden_act(statements: Sequence[Statement], heading: Heading) -> None:
    proposed = False
    for each in statements:
        rest = memo.STANDING.struck_from(each.asserted)
        in_passing = heading.of_a_memo and not act.DECIDES.is_in(rest)
        of_something_else = heading.of_other_business and each is statements[0]
        # "Renewal notice" is not asserted by "renewal", where the act that it belongs to is denied.
        if not (in_passing or of_something_else or (each.mentions and not each.dates)):
            for span in act.OF_CONSEQUENCE.spans(rest, each.start):
                raise Doubt(_UNKNOWN_WORDS, span)
        holds_back = bool(each.mentions) or act.OF_CONSEQUENCE.is_in(each.governed)
        granted = memo.GRANTED.is_in(each.governed) and not memo.DENIES.is_in(each.governed)
        if holds_back and (granted or memo.DONE.is_in(each.governed)):
            raise Doubt("it may record an act, and its words qualify that act", each)
        if proposed and each.asserts(memo.TAKEN_UP) and not each.asserts(memo.OTHER_BUSINESS):
            raise Doubt("it tells of a proposal that may have been taken up", each)
        if statements[0].acts and "@" in each.governed:
            raise Doubt("it gives a new date, and its words qualify that date", each)
        elsewhere = heading.of_other_business or each.asserts(memo.OTHER_BUSINESS)
        if with_role([each], Role.NEW, Role.OLD) and "@" in rest and not elsewhere:
            raise Doubt(_UNKNOWN_WORDS, each)
        proposed = proposed or holds_back


def _require_signs_of_a_memo(statements: Sequence[Statement], heading: Heading) -> None:
    if heading.of_a_memo or heading.of_other_business:
        return
    signs = (memo.OTHER_BUSINESS, memo.STANDING, memo.INSTRUCTS, memo.IDLE)
    for each in statements:
        about_no_act = each.mentions or act.OF_CONSEQUENCE.is_in(each.governed) or SOME_DATE.is_in(each.governed)
        if about_no_act or any(wording.is_in(each.printed) for wording in signs):
            return
    raise Doubt("the grammar cannot tell what it is about", statements[-1])
