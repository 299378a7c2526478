"""How a licence renews: by option, automatically, by agreement, or not at all. Each answer needs words that say so."""

from rights_assets.reading.grammar import refusals
from rights_assets.reading.grammar.cues import (
    ABOUT_RENEWAL,
    NOTICE_CLAIMS_IT,
    NOTICE_STOPS_IT,
    NOTICE_TO_STOP,
    VETO,
    WORDINGS,
    Wording,
)
from rights_assets.reading.grammar.findings import has_deadline
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Phrase, Refusal, Token
from rights_assets.rules.terms import Record, RenewalType

_KINDS = (RenewalType.AUTO_RENEWAL, RenewalType.OPTION, RenewalType.MUTUAL, RenewalType.NONE)
_ABOUT_MONEY = Pattern("^ _{0,2} MATTER")
_RESISTS = Pattern("CANCEL|DECLINE|REFUSE|PREVENT")
_MUDDIES = Pattern("MUTUAL|NEGOTIATE|CONSENT|DELETED|MENTION | NOT|CANNOT _{0,3} RENEW|OPTION")
_MIGHT_BE_AUTOMATIC = Pattern("unless|AUTO|EVERGREEN|DECLINE")
_TIMED_NOTICE = Pattern("NOTICE|EXERCISE|CANCEL|DECLINE|WINDOW _{0,30} MARK | MARK _{0,30} NOTICE|EXERCISE|CANCEL")


class Cue(Record, frozen=True):
    """The words of one statement that point to one way of renewing."""

    wording: Wording
    words: Token
    statement: Phrase


def about_renewal(statements: list[Phrase]) -> list[Phrase]:
    return [statement for statement in statements if ABOUT_RENEWAL.within(statement)]


def cue_of(statement: Phrase) -> Cue | None:
    for wording in WORDINGS:
        if found := wording.find(statement):
            return Cue(wording, Token(wording.kind, found[0].start, found[-1].end), statement)
    return None


def find_mechanism(statements: list[Phrase], about: list[Phrase]) -> Cue | Refusal | None:
    """The one way of renewing that the statements bear out, or None where none of them names one."""
    cues = [cue for statement in about if (cue := cue_of(statement))]
    auto, option, mutual, none = (_best(cues, kind) for kind in _KINDS)
    stoppable = any(NOTICE_TO_STOP.within(each) and each.has("MARK") for each in statements)
    if auto and auto.wording.firm:
        return _auto_or_option(auto, option, about) if option and option.wording.firm else auto
    if option and (veto := _veto(statements)):
        if not option.wording.firm:
            return mutual or Cue(VETO, veto, option.statement)
        return mutual if mutual and not _TIMED_NOTICE.within(option.statement) else _mixed(veto)
    if option and option.wording.firm:
        return _mixed(option.words) if option.wording.doubtful or _withdrawn(none, option) else option
    if auto and stoppable:
        return _mixed(auto.words) if mutual and mutual.words.start < auto.words.start else auto
    if mutual and option and _TIMED_NOTICE.within(option.statement) and not _asks(option):
        return _mixed(option.words)
    if (
        none
        and not (mutual or option or none.statement.has("DELETED"))
        and has_deadline([each for each in statements if not each.has("DELETED")])
    ):
        return _mixed(none.words)
    if none and option and not _TIMED_NOTICE.within(option.statement):
        option = None
    return mutual or option or auto or none or _by_its_notice(statements)


def _by_its_notice(statements: list[Phrase]) -> Cue | None:
    """With more time on offer and no word on how it comes, a notice either claims that time or turns it down."""
    timed = [each for each in statements if each.has("MARK") and has_deadline([each])] or [
        each for each in statements if _TIMED_NOTICE.within(each)
    ]
    if not timed or any(_MUDDIES.within(each) for each in statements):
        return None
    resisted = any(_RESISTS.within(each) for each in timed)
    if not resisted and any(_MIGHT_BE_AUTOMATIC.within(each) for each in statements):
        return None
    wording = NOTICE_STOPS_IT if resisted else NOTICE_CLAIMS_IT
    return next((Cue(wording, words[0], each) for each in statements if (words := wording.find(each))), None)


def _best(cues: list[Cue], kind: RenewalType) -> Cue | None:
    return max((cue for cue in cues if cue.wording.kind is kind), key=lambda cue: cue.wording.firm, default=None)


def _auto_or_option(auto: Cue, option: Cue, about: list[Phrase]) -> Cue | Refusal:
    """An option that then takes effect "automatically" is an option. The notice that has a deadline tells which."""
    timed = [statement for statement in about if _TIMED_NOTICE.within(statement)]
    stopping = {NOTICE_TO_STOP.within(statement) for statement in timed}
    if stopping == {True}:
        return auto
    if stopping == {False} and auto.statement not in timed and option.words.start < auto.words.start:
        return option
    return _mixed(option.words)


def _veto(statements: list[Phrase]) -> Token | None:
    for statement in statements:
        if (found := VETO.find(statement)) and not _ABOUT_MONEY.within(statement):
            return Token("VETO", found[0].start, found[-1].end)
    return None


def _withdrawn(none: Cue | None, option: Cue) -> bool:
    return none is not None and none.statement.has("DELETED") and none.words.start > option.words.start


def _asks(option: Cue) -> bool:
    return option.statement.has("WISH") or option.statement.has("REQUEST")


def _mixed(words: Token) -> Refusal:
    return refusals.MIXED_MECHANISM.at(words)
