"""Which statements of a clause put a time limit on a notice, and how surely it is the renewal notice."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec.structs import replace

from rights_assets.reading.grammar.former.bounds.marks import BACK, FOLLOWS_NOTICE, Sense, marks_in
from rights_assets.reading.grammar.former.meaning.bystanders import plain_limit, without_bystanders
from rights_assets.reading.grammar.former.meaning.completion import Setting, last_date
from rights_assets.reading.grammar.former.meaning.edges import Bound
from rights_assets.reading.grammar.former.meaning.statement import read_statement
from rights_assets.reading.grammar.former.meaning.topics import Limit, Topic, on_the_notice
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal
from rights_assets.rules.terms import Anchor, Record, RenewalType

_FRAGMENT = 3  # a list's number or an item such as "by courier" does not change the subject
_TIMED = Pattern("MARK|DURATION|BLANK|VAGUE|POINT|LATEST|EARLIEST|WHOLE_MONTH")
_ON_RENEWAL = Pattern(
    "RENEW|DECLINE|LENGTH|EVERGREEN|WINDOW|SAME_LENGTH | OPTION (?! _{0,6} CANCEL)",
    "^ (?! _* MAY CANCEL) _* EXERCISE (?! _{0,6} CANCEL)",
)
_ON_NOTICE = Pattern("NOTICE|CANCEL")
_ENDS_EARLY = Pattern("CANCEL|EARLY_END|FAULT|AT_WILL", "^ or|and? by PARTY|WORD{1,2} COMMA|IF|on|in")
_RUNS_TO_RENEWAL = Pattern("NOTICE ~unless|CANCEL{0,10} DECLINE | DECLINE ~unless|CANCEL{0,12} NOTICE")
_WALKS_AWAY = Pattern("CANCEL | MAY DECLINE")
_ABOUT_MONEY = Pattern("^ ~NOTICE|CANCEL|IF|FAILING|unless{0,12} MATTER|PAY")
_SOME_OTHER_POWER = Pattern("^ (?! _* CANCEL) ~NOTICE* MAY WORD (?! it|TERM) _{0,12} by|on|with _{0,4} NOTICE")
_NOTICE_OF_ANOTHER_THING = Pattern("^ ~SpeaksUp* MARK NOTICE of (a|REQUEST)? WORD ~SpeaksUp|GoesOn|MARK|WISH|END* $")
_STOPS_IT = Pattern("NOTICE|CANCEL|DECLINE|REFUSE|EARLY_END|WINDOW|EXERCISE|PREVENT")
_RENEWS_ON_A_CONDITION = Pattern("^ IF ~SpeaksUp|NOT|FAILING|SERVE* GoesOn (?! _* (Unless | DECLINE|CANCEL))")
_TURNS_IT_DOWN = Pattern("^ IF ~Claims|RENEW* NOTICE of? DECLINE (?! _* MAY)")
_NAMES_A_DATE = Pattern("Limit")
_A_CHOICE = Pattern("SpeaksUp|EXERCISE|REQUEST|MAY|WISH|WINDOW|SERVE|RECEIPT|CLOSES|LENGTH | (?<! NOT|FURTHER) OPTION")
_BESIDE_THE_POINT = Pattern("FAULT", "^ (?! _* (GoesOn|FURTHER|OPTION)) ~NOTICE|MARK* MATTER")
_A_REPLY = Pattern("^ IF")
_DOES_IT = Pattern("^ ~WORD|MATERIALS|MARK{0,8} SERVE|it|ACCEPTED ~MATERIALS|WORD{0,4} MARK", "^ WORD COMMA MARK $")


class Bearing(Enum):
    DIRECT = auto()
    LEAVING = auto()  # it speaks of ending the licence, which may or may not be how a renewal is stopped
    UNSAID = auto()  # it names no subject, and follows a statement about the notice


class Finding(Record, frozen=True):
    statement: Phrase
    bearing: Bearing
    found: list[Bound] | Refusal


def findings_of(statements: list[Phrase], kind: RenewalType) -> Iterator[Finding]:
    setting = Setting()
    for statement, limits in _limits_by_statement(statements, kind):
        if limits and (bearing := _bearing(statement, limits, kind)):
            setting = replace(setting, runs_to_expiry=_runs_to_expiry(statement, kind))
            found = read_statement(statement, limits, setting)
            yield Finding(statement, bearing, found)
            if found and isinstance(found, list) and bearing is not Bearing.LEAVING:
                opened = next((bound.point for bound in found if not bound.closes), setting.opened)
                setting = replace(setting, opened=opened, measured_from=last_date(statement))
        if _NAMES_A_DATE.within(statement):
            setting = replace(setting, last_date=last_date(statement) or setting.last_date)


def _limits_by_statement(statements: list[Phrase], kind: RenewalType) -> list[tuple[Phrase, list[Limit]]]:
    """Each statement with its limits, if it speaks of a renewal or a notice or follows one that does."""
    timed, follows_notice = [], False
    for statement in statements:
        on_renewal = _ON_RENEWAL.within(statement)
        speaks = on_renewal or _ON_NOTICE.within(statement)
        limits = on_the_notice(statement) if (speaks or follows_notice) and _TIMED.within(statement) else []
        follows_notice = (
            on_renewal
            or bool(limits)
            or statement.has("NOTICE")
            or (follows_notice and len(statement.tokens) <= _FRAGMENT)
        )
        timed.append((statement, limits))
    if any(plain_limit(limits) and _bearing(statement, limits, kind) for statement, limits in timed):
        return [(statement, without_bystanders(statement, limits)) for statement, limits in timed]
    return timed


def _runs_to_expiry(statement: Phrase, kind: RenewalType) -> bool:
    """Whether the statement's notice is the one that claims the option or stops the renewal."""
    if kind is RenewalType.OPTION:
        return _ON_RENEWAL.within(statement) and not _WALKS_AWAY.within(statement)
    return _RUNS_TO_RENEWAL.within(statement)


def _bearing(statement: Phrase, limits: list[Limit], kind: RenewalType) -> Bearing | None:
    automatic, on_renewal = kind is RenewalType.AUTO_RENEWAL, _ON_RENEWAL.within(statement)
    if on_renewal and automatic and (not _STOPS_IT.within(statement) or _RENEWS_ON_A_CONDITION.within(statement)):
        return None
    if automatic and _NOTICE_OF_ANOTHER_THING.within(statement):
        return None
    if not automatic and _TURNS_IT_DOWN.within(statement):
        return None
    if not on_renewal:
        if _ABOUT_MONEY.within(statement) or (automatic and _SOME_OTHER_POWER.within(statement)):
            return None
        if _ENDS_EARLY.within(statement):
            return Bearing.LEAVING if automatic else None
        if _A_REPLY.within(statement):
            return Bearing.UNSAID
    unsaid = all(limit.topic in (Topic.UNSAID, Topic.TERM) for limit in limits)
    return Bearing.UNSAID if unsaid and not _DOES_IT.within(statement) else Bearing.DIRECT


def has_deadline(statements: list[Phrase]) -> bool:
    """Whether something must be done by a set day, other than ending the licence early."""
    return any(
        _is_deadline(limit, statement)
        for statement in statements
        if statement.has("MARK") and _A_CHOICE.within(statement) and not _BESIDE_THE_POINT.within(statement)
        for limit in on_the_notice(statement)
    )


def _is_deadline(limit: Limit, statement: Phrase) -> bool:
    mark = marks[-1] if (marks := marks_in(limit.token)) else None
    if mark is None or mark.point is None or mark.point.unknown is FOLLOWS_NOTICE or mark.sense is Sense.LASTS:
        return False
    if mark.direction == BACK and mark.point.anchor is Anchor.EXPIRATION and not mark.vague:
        return True
    sets_a_day = bool(mark.distance or mark.point.fixed or mark.point.steps)
    return (
        sets_a_day and (mark.direction == BACK or limit.topic is not Topic.UNSAID) and not _ENDS_EARLY.within(statement)
    )
