"""How a licence renews: by option, automatically, by agreement, or not at all. Each answer needs words that say so."""

from collections.abc import Iterable

from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.meaning.cues import AUTO, MUTUAL, NONE, OPTION, WORDINGS
from rights_assets.reading.grammar.former.meaning.findings import has_deadline
from rights_assets.reading.grammar.former.meaning.wording import Cue, Force, Wording
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal
from rights_assets.rules.terms import RenewalType

_ABOUT_RENEWAL = Pattern(
    "GoesOn|EVERGREEN|DECLINE|OPTION|EXERCISE|MAY|SAME_LENGTH|FURTHER",
    "THEREAFTER|INDEFINITELY|MENTION|NO_RENEWAL|OR_MORE | MONTHLY|YEARLY TERM",
)
_NOTICE_TO_STOP = Pattern("Stops", "unless _{0,12} SpeaksUp", "NOT RENEW IF", "RENEW _{0,12} FAILING _{0,3} NOTICE")
_TIMED_NOTICE = Pattern("Claims|CANCEL|DECLINE|WINDOW _{0,30} MARK", "MARK _{0,30} Claims|CANCEL")
_STOPS_IN_TIME = Pattern(f"^ (?= _* MARK) _* ({_NOTICE_TO_STOP.source})")
_SOMEONE_ACTS = Pattern("Claims|REQUEST|MAY|OPTION|SERVE|WISH|WINDOW|HAVE", "to RENEW")
_ASKS = Pattern("WISH|REQUEST")
_RESISTS = Pattern("CANCEL|DECLINE|REFUSE|PREVENT")
_MUDDIES = Pattern("Agrees|DELETED|MENTION", "NOT|CANNOT _{0,3} RENEW|OPTION")
_MIGHT_BE_AUTOMATIC = Pattern("unless|AUTO|EVERGREEN|DECLINE")
_VETO = Wording(
    MUTUAL,
    Force.FIRM,
    {
        "Licensor may refuse": "MAY|OPTION ~NOT|MATTER{0,6} REFUSE (?! _{0,8} IF|only|FAULT)",
        "It is not bound to agree": "NOT _{0,8} OBLIGED"
        " (PARTY|to|SERVE|TERM|ACCEPTED|or|a|WORD|into){0,5} RENEW|MUTUAL|REQUEST",
        "If the other accepts the request": "IF PARTY|WORD ACCEPTED|CONSENT REQUEST",
        "It shall accept or reject the request": "ACCEPTED or REFUSE",
        "No extension binds it": "NOT RENEW OBLIGED",
        "Renewal requires consent": "(?<! FURTHER) RENEW|REQUEST|EXERCISE ~AFTER|MARK|THEREAFTER|MATTER{0,8}"
        " IF|only|REQUIRES|unless|UNTIL _{0,4} CONSENT|MUTUAL",
    },
    but_not=("^ _{0,2} MATTER", "NEGOTIATE MATTER", "^ FURTHER RENEW | ^ RENEW THEREAFTER"),
)
_ON_OFFER = Wording(
    OPTION, Force.SLIGHT, {"A second year": "More|OPTION|EXERCISE | FURTHER TERM|UNIT | a ORDINAL UNIT|TERM"}
)
_TO_COME = Wording(AUTO, Force.SLIGHT, {"A further year": "More"})


def about_renewal(statements: list[Phrase]) -> list[Phrase]:
    return [statement for statement in statements if _ABOUT_RENEWAL.within(statement)]


def find_mechanism(statements: list[Phrase], about: list[Phrase]) -> Cue | Refusal | None:
    """The one way of renewing that the statements bear out, or None where none of them names one."""
    cues = [cue for statement in about if (cue := _first(wording.cue_in(statement) for wording in WORDINGS))]
    auto, option, mutual, none = (_best(cues, kind) for kind in (AUTO, OPTION, MUTUAL, NONE))
    if auto and _is_firm(auto):
        return _auto_or_option(auto, option, statements) if option and _is_firm(option) else auto
    if auto and option and _deadlines_stop_it(statements) == {True} and not _has_its_own_deadline(option):
        return auto
    if option and (veto := _first(map(_VETO.cue_in, statements))):
        return _vetoed(option, veto, mutual)
    if option and _is_firm(option):
        withdrawn = none and none.statement.has("DELETED") and none.words.start > option.words.start
        return _mixed(option) if option.force is Force.DOUBTFUL or withdrawn else option
    if auto and True in (_deadlines_stop_it(statements) if option else map(_STOPS_IN_TIME.within, statements)):
        return _mixed(auto) if mutual and mutual.words.start < auto.words.start else auto
    return _without_firm_choice(statements, option, mutual, none) or auto or none or _by_its_notice(statements)


def _without_firm_choice(
    statements: list[Phrase], option: Cue | None, mutual: Cue | None, none: Cue | None
) -> Cue | Refusal | None:
    """A slight sign of an option stands only if its notice has a deadline, or nothing speaks against it."""
    timed = option is not None and _TIMED_NOTICE.within(option.statement)
    if mutual:
        return _mixed(option) if option and timed and not _ASKS.within(option.statement) else mutual
    if option and (timed or not none):
        return option
    standing = [each for each in statements if not each.has("DELETED")]
    return _mixed(none) if none and not option and none.statement in standing and has_deadline(standing) else None


def _by_its_notice(statements: list[Phrase]) -> Cue | None:
    """With more time on offer and no word on how it comes, a notice either claims that time or turns it down."""
    timed = [each for each in statements if has_deadline([each])] or list(filter(_TIMED_NOTICE.within, statements))
    if not timed or any(map(_MUDDIES.within, statements)):
        return None
    if any(map(_RESISTS.within, timed)):
        return _first(map(_TO_COME.cue_in, statements))
    claimed = any(map(_SOMEONE_ACTS.within, statements)) and not any(map(_MIGHT_BE_AUTOMATIC.within, statements))
    return _first(map(_ON_OFFER.cue_in, statements)) if claimed else None


def _auto_or_option(auto: Cue, option: Cue, statements: list[Phrase]) -> Cue | Refusal:
    """An option that then takes effect "automatically" is an option. The notice that has a deadline tells which."""
    stopping = _deadlines_stop_it(statements)
    if stopping == {True}:
        return auto
    if stopping == {False} and auto.statement not in _timed(statements) and option.words.start < auto.words.start:
        return option
    return _mixed(option)


def _timed(statements: list[Phrase]) -> list[Phrase]:
    """The statements that set a day for a notice or, if none does, those that put any time limit on one."""
    return list(filter(_has_timed_notice, statements)) or list(filter(_TIMED_NOTICE.within, statements))


def _deadlines_stop_it(statements: list[Phrase]) -> set[bool]:
    """For each timed notice, whether it stops a renewal as opposed to claiming one."""
    return set(map(_NOTICE_TO_STOP.within, _timed(statements)))


def _vetoed(option: Cue, veto: Cue, mutual: Cue | None) -> Cue | Refusal:
    """A request that can be refused is no option. A firm option that can be refused needs a person."""
    if not _is_firm(option):
        return mutual or veto
    return mutual if mutual and not _has_timed_notice(option.statement) else _mixed(veto)


def _has_its_own_deadline(option: Cue) -> bool:
    """A right to terminate, mentioned on the way, does not make the option's notice one that stops a renewal."""
    return _is_firm(option) and _has_timed_notice(option.statement) and not option.statement.has("DECLINE")


def _has_timed_notice(statement: Phrase) -> bool:
    return _TIMED_NOTICE.within(statement) and has_deadline([statement])


def _first(cues: Iterable[Cue | None]) -> Cue | None:
    return next(filter(None, cues), None)


def _best(cues: list[Cue], kind: RenewalType) -> Cue | None:
    return max((cue for cue in cues if cue.kind is kind), key=_is_firm, default=None)


def _is_firm(cue: Cue) -> bool:
    return cue.force is not Force.SLIGHT


def _mixed(cue: Cue) -> Refusal:
    return refusals.MIXED_MECHANISM.at(cue.words)
