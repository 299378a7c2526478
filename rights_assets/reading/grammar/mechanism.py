"""How a licence renews: the one way that a clause's statements bear out together."""

from rights_assets.reading.grammar.other_roles import UNEXPLAINED_TIME
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.points import BACK
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.renewal_roles import (
    AUTO,
    FIRST_RIGHT,
    MUTUAL,
    NONE,
    OPTION,
    OTHER_OPTION,
    OTHER_RENEWAL,
    ROLLING,
    STOPS,
    UNSETTLED_OPTION,
    WITHDRAWN,
)
from rights_assets.reading.grammar.roles import Role, RoleRule
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.subjects import notice_limits
from rights_assets.rules.terms import RenewalType

Mechanism = tuple[RenewalType, Statement]
"""A way of renewing, and the statement that says so."""

_LETS_IT_RENEW = Pattern(
    "unless ... NOTICE|CANCEL|REFUSE", "NOT RENEW IF", "FAILING .. NOTICE ... RENEW", "CANCEL|REFUSE"
)
_SOMEONE_ACTS = Pattern(
    "NOTICE|EXERCISE|CANCEL|DECLINE|WINDOW|OPTION|MAY|REQUEST|SERVE|RECEIPT",
    needs=["LIMIT"],
    unless=["CANCEL ... ANY_TIME|AT_WILL", "ANY_TIME ... MAY CANCEL"],
)
_VETO = Pattern(
    "not_after(BE|NOT) MAY|OPTION .. REFUSE",
    "IF PARTY and PARTY",
    "PARTY BE OPTION DECLINE $",
    "PARTY MAY ACCEPT $",
    "NOT ... OBLIGED .. RENEW|MUTUAL|REQUEST|RENEWAL",
    "IF PARTY|WORD [BE] ACCEPT|CONSENT",
    "ACCEPT or REFUSE|NOT",
    "NOT RENEWAL OBLIGED",
    "^ IF MUTUAL|NEGOTIATE|CONSENT",
    "not_after(FURTHER) RENEW|RENEWAL|NEW_TERM|REQUEST|EXERCISE ... IF|only|REQUIRE|unless|UNTIL .. CONSENT|MUTUAL",
    without="MATTER|THEREAFTER|AFTER|FAULT",
    unless=["^ .. MATTER", "^ FURTHER RENEWAL"],
)
_ONCE_EXERCISED = Pattern("^ IF|on|AFTER .. EXERCISE", unless=["NOT .. EXERCISE"])
_TIMED_EXERCISE = Pattern("OPTION ... EXERCISE", needs=["LIMIT"])
_CANNOT_REFUSE = Pattern("CANNOT REFUSE|PREVENT")
_ASKS = Pattern("WISH|REQUEST")
_MORE_ON_OFFER = Pattern(
    "LENGTH|RENEW|RENEWAL|NEW_TERM",
    "MAY DECLINE",
    "FAILING NOTICE ... IN_FORCE|CONTINUE",
    "FURTHER TERM|UNIT",
    "DURATION .. MAY BE EXERCISE",
    "OPTION",
)
_ASKS_FOR_NOTICE = Pattern(
    "NOTICE|EXERCISE|DECLINE|OPTION|WINDOW|CANCEL|PREVENT", unless=["ANY_TIME|AT_WILL|FAULT", "AFTER|on CANCEL"]
)


class _Statements:
    """A clause's statements, and what they say of renewal between them."""

    def __init__(self, statements: list[Statement]) -> None:
        self.all = statements
        acting = (Role.RENEWAL, Role.NOTICE, Role.ENDING)
        self.timed = [each for each in statements if each.role in acting and _is_timed(each)]
        self.stopping = [each for each in statements if each.role in acting and _stops(each)]
        self.notice_stops = any(each in self.stopping for each in self.timed)

    def saying(self, kind: RenewalType, firmly: bool = False) -> Statement | None:
        return next((each for each in self.all if each.renewal_type is kind and (each.rule.firm or not firmly)), None)

    def ruled(self, rule: RoleRule) -> Statement | None:
        return next((each for each in self.all if each.rule is rule), None)

    def holding(self, pattern: Pattern) -> Statement | None:
        return next((each for each in self.all if pattern.within(each.phrase)), None)


def _is_timed(statement: Statement) -> bool:
    return statement.phrase.has("LIMIT") if statement.role is Role.NOTICE else _SOMEONE_ACTS.within(statement.phrase)


def _stops(statement: Statement) -> bool:
    claims = statement.renewal_type is OPTION and not statement.phrase.has("DECLINE")
    return not claims and (STOPS.within(statement.phrase) or _LETS_IT_RENEW.within(statement.phrase))


def _precedes(first: Statement | None, second: Statement) -> bool:
    return first is not None and first.start < second.start


def find_mechanism(statements: list[Statement]) -> Mechanism | Refusal:
    said = _Statements(statements)
    return _withdrawn(said) or _firmly_said(said) or _slightly_said(said) or _by_its_notice(said) or _no_renewal(said)


def _withdrawn(said: _Statements) -> Mechanism | None:
    withdrawn = said.ruled(WITHDRAWN)
    if withdrawn is None or said.saying(AUTO, firmly=True):
        return None
    replaced = any(each.renewal_type in (OPTION, AUTO) for each in said.all if each.start > withdrawn.start)
    return None if replaced else (NONE, withdrawn)


def _firmly_said(said: _Statements) -> Mechanism | Refusal | None:
    option, auto = said.saying(OPTION, firmly=True), said.saying(AUTO, firmly=True)
    if auto and option:
        # An option that then takes effect "automatically" is an option. The notice that has a deadline tells which.
        if _precedes(auto, option):
            return (AUTO, auto) if said.notice_stops else _mixed(option)
        follows_it = option in said.timed or not said.notice_stops or _ONCE_EXERCISED.within(auto.phrase)
        return (OPTION, option) if follows_it else _mixed(option)
    if auto:
        return AUTO, auto
    if (slight := said.saying(AUTO)) and said.notice_stops and not _precedes(option, slight):
        return _mixed(slight) if _precedes(said.saying(MUTUAL), slight) else (AUTO, slight)
    if option:
        return _unless_vetoed(option, said)
    if (rolling := said.saying(ROLLING)) and not _precedes(slight, rolling):
        return _mixed(rolling) if _precedes(said.saying(MUTUAL), rolling) else (ROLLING, rolling)
    return None


def _slightly_said(said: _Statements) -> Mechanism | Refusal | None:
    option, auto, none = said.saying(OPTION), said.saying(AUTO), said.saying(NONE)
    if mutual := said.saying(MUTUAL):
        claimed = option and option in said.timed and not _ASKS.within(option.phrase)
        claimed = claimed or said.holding(_TIMED_EXERCISE) or said.holding(_CANNOT_REFUSE)
        return (
            _mixed(mutual)
            if (claimed and mutual.rule is not FIRST_RIGHT)
            or (auto and _precedes(auto, mutual) and auto.phrase.has("LENGTH"))
            else (MUTUAL, mutual)
        )
    if option and not said.notice_stops and (said.timed or not (none or auto)):
        return _unless_vetoed(option, said)
    if auto and not none:
        return _mixed(auto) if said.timed and not said.stopping else (AUTO, auto)
    return None


def _by_its_notice(said: _Statements) -> Mechanism | Refusal | None:
    """With more time on offer and no word on how it comes, a timed notice either claims that time or turns it down."""
    offers = (
        each
        for each in said.all
        if each.role not in (Role.HEADING, Role.OTHER)
        and each.renewal_type is not NONE
        and _MORE_ON_OFFER.within(each.phrase)
    )
    offer = next(offers, None)
    denial = said.saying(NONE)
    if offer is None or not said.timed or (denial and not denial.phrase.has("AUTO")) or said.ruled(OTHER_OPTION):
        return None
    if said.notice_stops:
        return (
            (AUTO, offer)
            if any(each.phrase.has("DECLINE") for each in said.all)
            or offer.rule is not UNEXPLAINED_TIME
            and not offer.phrase.has("OPTION")
            else None
        )
    return _unless_vetoed(offer, said)


def _unless_vetoed(option: Statement, said: _Statements) -> Mechanism | Refusal:
    """A request that can be refused is no option. An option whose terms are still to be agreed needs a person."""
    veto, mutual = said.holding(_VETO), said.saying(MUTUAL)
    if veto and (not option.rule.firm or (mutual and not option.phrase.has("OPTION") and option not in said.timed)):
        return MUTUAL, mutual or veto
    return _mixed(veto or option) if veto or option.rule is UNSETTLED_OPTION else (OPTION, option)


def _no_renewal(said: _Statements) -> Mechanism | Refusal:
    """There is no renewal only if a statement says so or states the term, and every other one is accounted for."""
    denial, other_option = said.saying(NONE), said.ruled(OTHER_OPTION)
    for each in said.all:
        if each.role is Role.UNKNOWN and not (denial and each.rule is not UNEXPLAINED_TIME):
            return each.refused(Reason.UNKNOWN_STATEMENT)
        hints = each.role is Role.HEADING and (each.phrase.has("RENEWAL") or each.phrase.has("RENEW")) and not denial
        unexplained = each.role is not Role.OTHER and not other_option and _could_be_a_deadline(each, bool(denial))
        if hints or unexplained or (each.role is Role.RENEWAL and not denial):
            return each.refused(Reason.NO_MECHANISM)
    if (elsewhere := said.ruled(OTHER_RENEWAL)) and elsewhere.phrase.has("LIMIT") and not denial:
        return elsewhere.refused(Reason.NO_MECHANISM)  # support or maintenance may be all that the agreement is for
    stated = denial or next((each for each in said.all if each.role is Role.TERM), other_option)
    return (NONE, stated) if stated else Refusal(Reason.NO_MECHANISM)


def _could_be_a_deadline(statement: Statement, denied: bool) -> bool:
    """A notice that is due by some date has no purpose in a plain fixed term."""
    if (
        statement.role is Role.NOTICE
        and not denied
        and (statement.phrase.has("DECLINE") or statement.phrase.has("OPTION"))
    ):
        return True
    limits = (
        [token.value for token in notice_limits(statement.phrase)] if _ASKS_FOR_NOTICE.within(statement.phrase) else []
    )
    if statement.role is Role.NOTICE and not denied:
        return any(isinstance(limit, Refusal) or not limit[0].of_notice for limit in limits)
    if statement.renewal_type is NONE:
        return False
    return any(
        limit.point and limit.direction == BACK for each in limits if not isinstance(each, Refusal) for limit in each
    )


def _mixed(statement: Statement) -> Refusal:
    return statement.cue.refused(Reason.MIXED_MECHANISM)
