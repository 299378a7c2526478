"""How a licence renews: by option, automatically, by agreement, or not at all. Each answer needs words that say so."""

from collections.abc import Iterator

from rights_assets.reading.grammar import refusals
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Phrase, Refusal, Token
from rights_assets.rules.terms import Record, RenewalType

OPTION, AUTO, MUTUAL, NONE = RenewalType.OPTION, RenewalType.AUTO_RENEWAL, RenewalType.MUTUAL, RenewalType.NONE


class Cue(Record, frozen=True):
    """Words that point to one way of renewing. A cue that is not `firm` gives way to one that is."""

    kind: RenewalType
    firm: bool
    start: int
    end: int


_MORE = "RENEW|LENGTH|EVERGREEN"
_GOES_ON = "RENEW|CONTINUE|LENGTH|ADD"
_SPEAKS_UP = "NOTICE|CANCEL|DECLINE"
_NEAR = "~CANCEL|REVERT|POINT|NOT|CANNOT|MATTER|PAY|unless"

ABOUT_RENEWAL = Pattern(
    f"{_MORE}|DECLINE|OPTION_TO|EXERCISE|SAME_LENGTH | FURTHER|SUCCESSIVE TERM|TERMS | ADD _{{0,3}} DURATION"
    " | CONTINUE|RUN _{0,4} THEREAFTER|INDEFINITELY | THEREAFTER|INDEFINITELY _{0,6} CONTINUE|RUN|UNTIL".replace(
        "OPTION_TO|", "OPTION|"
    )
)

_ENDS_UNLESS = Pattern(
    f"(NOT|CANNOT (BE|AUTO){{0,2}} RENEW | REVERT|CANCEL|POINT) ~{_GOES_ON}{{0,12}} unless ~CANCEL|DECLINE{{0,30}} {_GOES_ON}|EXERCISE|NOTICE"
)
_NO_RENEWAL = Pattern(
    f"NOT|CANNOT|FAILING (WILL|BE|HAVE|AUTO|FURTHER|OPTION|to|of|for|a|or|and|PARTY|WORD|TERM|in|IF|SERVE|COMMA|RIGHTS|it){{0,9}} RENEW|EVERGREEN"
    " | NOT (FURTHER|HAVE|a){0,2} OPTION (?! to CANCEL) | RENEW|OPTION TERM|TERMS|RIGHTS? COLON|MEANS? NOT (?! LENGTH|NOTICE|AUTO|BE|MARK)"
    " | BE <DECLINE> $ | RENEW|OPTION _{0,30} DELETED | DELETED _{0,6} RENEW|OPTION"
)
_CONDITIONAL = Pattern("IF|FAILING|unless|REPLACED")
_NOT_REPLACED = Pattern("NOT|FAILING BE? REPLACED")
_BY_AGREEMENT = Pattern(
    f"{_GOES_ON}|FURTHER ~unless|FAULT{{0,30}} MUTUAL|NEGOTIATE|CONSENT | MUTUAL|NEGOTIATE|CONSENT ~unless{{0,24}} {_GOES_ON}|FURTHER"
    " | RENEW _{0,6} unless _{0,6} MUTUAL|CONSENT"
)
_PARTY_AGREES_TO = Pattern("(?<! of) PARTY MUTUAL (to SERVE|NOTICE|PAY|WORD | that)")
_VETO = Pattern(
    "MAY|OPTION ~NOT{0,6} REFUSE | NOT _{0,8} OBLIGED _{0,6} RENEW|MUTUAL|WORD | NOT RENEW OBLIGED"
    " | (IF|only|WILL|WORD) (PARTY|BEFORE|a|with|on){0,3} CONSENT"
)
_AUTOMATIC = Pattern(
    f"EVERGREEN | AUTO {_NEAR}{{0,5}} {_GOES_ON} | {_GOES_ON} {_NEAR}{{0,6}} AUTO (?! CANCEL|REVERT|POINT)"
)
_GOES_ON_UNLESS = Pattern(
    f"{_GOES_ON}|THEREAFTER _{{0,40}} (unless|UNTIL | IF _{{0,4}} NOT|FAILING) _{{0,16}} {_SPEAKS_UP}"
    f" | (unless|FAILING | IF _{{0,4}} NOT|FAILING) _{{0,16}} {_SPEAKS_UP} _{{0,40}} (WILL|BE|TERM|it) (BE|WORD|to|AUTO){{0,3}} {_GOES_ON}"
)
_CHOICE = Pattern(
    f"OPTION|MAY|EXERCISE ~CANCEL|DECLINE|unless{{0,30}} {_GOES_ON} | RENEW|LENGTH ~CANCEL|DECLINE|unless{{0,8}} OPTION|EXERCISE"
    " | EXERCISE _{0,4} OPTION | OPTION _{0,8} EXERCISE"
)
_ON_NOTICE = Pattern(
    f"WISH|REQUEST _{{0,6}} {_GOES_ON}|FURTHER | NOTICE (of|to|for|PARTY|a){{1,4}} RENEW | RENEW NOTICE|WINDOW|REQUEST"
    f" | {_GOES_ON} ~unless|UNTIL|CANCEL|DECLINE|NOT|FAILING{{0,16}} (by|on|IF|with) ~unless|CANCEL|DECLINE|NOT|FAILING{{0,5}} NOTICE"
    f" | (^ | COMMA|COLON) to RENEW | IF ~NOT|FAILING|CANCEL|DECLINE{{0,8}} NOTICE ~CANCEL|DECLINE{{0,24}} {_GOES_ON}"
    f" | NOTICE ~CANCEL|DECLINE|unless{{0,10}} to|WILL {_GOES_ON} | OPTION WINDOW|TERM|NOTICE|COLON"
)
_WILL_RENEW = Pattern(
    f"WILL|TERM|it (BE|WORD|THEREAFTER|to){{0,3}} RENEW | CONTINUE _{{0,6}} LENGTH|INDEFINITELY | ^ RENEW for"
)
_NOTICE_TO_STOP = Pattern("DECLINE | NOTICE _{0,8} CANCEL | CANCEL _{0,12} NOTICE")
_LEAVES_AT_THE_END = Pattern("CANCEL _{0,4} at|on POINT _{0,4} THEREAFTER _{0,3} POINT")


def cue_of(statement: Phrase) -> Cue | None:
    """What one statement says about renewing. The tests run from the most particular wording to the least."""
    for kind, firm, found in _readings(statement):
        if found:
            return Cue(kind, firm, found[0].start, found[-1].end)
    return None


def _readings(statement: Phrase) -> Iterator[tuple[RenewalType, bool, list[Token]]]:
    stops = _NOTICE_TO_STOP.within(statement)
    automatic = _AUTOMATIC.find(statement)
    agreement = [] if _PARTY_AGREES_TO.within(statement) else _BY_AGREEMENT.find(statement)
    if denial := _NO_RENEWAL.find(statement):
        if not _CONDITIONAL.within(statement) or _NOT_REPLACED.within(statement):
            if statement.has("DELETED") or not statement.has("MARK") or not statement.has("NOTICE"):
                yield NONE, True, denial
        automatic = automatic if automatic and automatic[0].start < denial[0].start else []
    unless = _GOES_ON_UNLESS.find(statement)
    choice = _CHOICE.find(statement)
    if not stops and not agreement:
        ends = _ENDS_UNLESS.find(statement)
        goes_on = automatic or unless
        yield OPTION, True, ends if ends and (not goes_on or denial) else []
    if unless and (stops or not (choice or agreement)):
        first = automatic or stops or not choice
        yield (
            AUTO,
            bool(automatic or statement.has("RENEW") or statement.has("LENGTH")),
            (automatic or unless)
            if first and not (agreement and not automatic and agreement[-1].end < unless[-1].start)
            else [],
        )
    on_notice = _ON_NOTICE.find(statement)
    yield AUTO, True, [] if (choice or on_notice) and not stops else automatic
    yield MUTUAL, True, agreement
    yield OPTION, True, [] if stops and statement.has("DECLINE") else choice
    yield OPTION, False, [] if stops else on_notice
    yield (
        AUTO,
        False,
        []
        if denial
        else _WILL_RENEW.find(statement) or _LEAVES_AT_THE_END.find(statement) or statement.of_kind("DECLINE"),
    )


def decide(statements: list[Phrase], cues: list[Cue]) -> Cue | Refusal:
    """The one way of renewing that the cues bear out."""
    first: dict[tuple[RenewalType, bool], Cue] = {}
    for cue in cues:
        first.setdefault((cue.kind, cue.firm), cue)
    auto, option, mutual, none = (first.get((kind, True)) for kind in (AUTO, OPTION, MUTUAL, NONE))
    maybe_auto, maybe_option = first.get((AUTO, False)), first.get((OPTION, False))
    if auto and option:
        return Refusal(refusals.MIXED_MECHANISM.reason, False, option.start, option.end)
    if auto:
        return auto
    veto = next((found for statement in statements if (found := _VETO.find(statement))), None)
    if veto and (option or maybe_option or mutual):
        return mutual or Cue(MUTUAL, True, veto[0].start, veto[-1].end)
    if option:
        return option
    if maybe_auto and any(_NOTICE_TO_STOP.within(statement) and statement.has("MARK") for statement in statements):
        return maybe_auto if not (mutual and mutual.start < maybe_auto.start) else mutual
    return mutual or maybe_option or (none if not maybe_auto else None) or maybe_auto or refusals.NO_MECHANISM
