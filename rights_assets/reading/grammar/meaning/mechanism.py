"""How a licence renews: the one way that a clause's statements bear out together."""

from rights_assets.reading.grammar.meaning import renewal_roles as rules
from rights_assets.reading.grammar.meaning.other_roles import UNEXPLAINED_TIME
from rights_assets.reading.grammar.meaning.renewal_roles import AUTO, MUTUAL, NONE, OPTION, ROLLING
from rights_assets.reading.grammar.meaning.unaccounted import against_a_fixed_term
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role, RoleRule
from rights_assets.reading.grammar.statements import Statement
from rights_assets.rules.terms import RenewalType

Mechanism = tuple[RenewalType, Statement]
"""A way of renewing, and the statement that says so."""

# fmt: off
_SOMEONE_ACTS = Pattern("NOTICE|EXERCISE|CANCEL|DECLINE|WINDOW|OPTION|MAY|REQUEST|SERVE|RECEIPT",
    unless=["CANCEL ... ANY_TIME|AT_WILL"])
_LETS_IT_RENEW = Pattern("CANCEL|REFUSE", "unless ... NOTICE", "NOT RENEW IF", "FAILING .. NOTICE ... RENEW",
    "PARTY WISH to (NEGOTIATE AMEND | AMEND)")
_VETO = Pattern(
    "not_after(BE|NOT) MAY|OPTION .. REFUSE | ACCEPT or REFUSE|NOT | PARTY (BE OPTION DECLINE | MAY ACCEPT) $",
    "NOT ... OBLIGED|REQUIRE .. RENEW|MUTUAL|REQUEST|RENEWAL | NOT RENEWAL OBLIGED",
    "IF (PARTY and PARTY | PARTY|WORD [BE] ACCEPT|CONSENT) | ^ IF MUTUAL|NEGOTIATE|CONSENT",
    "not_after(FURTHER) RENEW|RENEWAL|NEW_TERM|REQUEST|EXERCISE ... IF|only|REQUIRE|unless|UNTIL .. CONSENT|MUTUAL",
    without="MATTER|THEREAFTER|AFTER|FAULT", unless=["^ .. MATTER", "^ FURTHER RENEWAL"])
_ONCE_EXERCISED = Pattern("^ IF|on|AFTER .. EXERCISE", unless=["NOT .. EXERCISE"])
_LATER_ON = Pattern("THEREAFTER|AFTER|NEW_TERM|FURTHER|SUCCESSIVE")
_AFTER_THE_TERM = Pattern("at|on POINT|END or [at] ANY_TIME THEREAFTER", "ANY_TIME AFTER INITIAL TERM",
    needs=["LIMIT"])
_MORE_THAN_A_REQUEST = Pattern("CANNOT REFUSE|PREVENT", "OPTION ... EXERCISE ... LIMIT")
_WISHES_TO_RENEW = Pattern("^ IF PARTY|WORD WISH to RENEW")
_ASKS = Pattern("WISH|REQUEST")
_MORE_ON_OFFER = Pattern("LENGTH|RENEW|NEW_TERM", "RENEWAL not_before(it|of)", "OPTION not_before(to WORD|MATTER)",
    "MAY DECLINE", "FAILING NOTICE ... IN_FORCE|CONTINUE")
# fmt: on


def find_mechanism(statements: list[Statement]) -> Mechanism | Refusal:
    said = _Said(statements)
    stated = said.withdrawn() or said.firmly() or said.slightly()
    return stated or said.by_its_notice() or said.by_its_ending() or said.fixed_term()


class _Said:
    """What the statements say between them. Each public method is one ground for an answer, the surest first."""

    def __init__(self, statements: list[Statement]) -> None:
        self._all = statements
        acting = [each for each in statements if each.role in (Role.RENEWAL, Role.NOTICE, Role.ENDING)]
        self._timed = [each for each in acting if _is_timed(each)]
        self._stopping = [each for each in acting if _stops(each)]
        self._notice_stops = any(each in self._stopping for each in self._timed)

    def withdrawn(self) -> Mechanism | None:
        withdrawn = self._ruled(rules.WITHDRAWN)
        if withdrawn is None or self._saying(AUTO, firmly=True):
            return None
        replaced = any(each.renewal_type in (OPTION, AUTO) and _precedes(withdrawn, each) for each in self._all)
        return None if replaced else (NONE, withdrawn)

    def firmly(self) -> Mechanism | Refusal | None:
        option, auto = self._saying(OPTION, firmly=True), self._saying(AUTO, firmly=True)
        if auto:
            claim = _holding([each for each in self._timed if _precedes(each, auto)], _WISHES_TO_RENEW)
            return self._one_of(chosen, auto) if (chosen := option or claim) else (AUTO, auto)
        rolling = self._saying(ROLLING)
        first = option or (rolling if rolling in self._timed else None)
        if (auto := self._saying(AUTO)) and self._notice_stops and not _precedes(first, auto):
            return _mixed(auto) if _precedes(self._saying(MUTUAL), auto) else (AUTO, auto)
        if option:
            return self._unless_vetoed(option)
        if rolling and not _precedes(auto, rolling):
            return _mixed(rolling) if _precedes(self._saying(MUTUAL), rolling) else (ROLLING, rolling)
        return None

    def slightly(self) -> Mechanism | Refusal | None:
        option, auto, denial = self._saying(OPTION), self._saying(AUTO), self._saying(NONE)
        if mutual := self._saying(MUTUAL):
            claimed = (option in self._timed and not _holding([option], _ASKS)) or _holding(
                self._all, _MORE_THAN_A_REQUEST
            )
            goes_on_anyway = auto and _precedes(auto, mutual) and auto.phrase.has("LENGTH")
            is_doubtful = goes_on_anyway or (claimed and mutual.rule is not rules.FIRST_RIGHT)
            return _mixed(mutual) if is_doubtful else (MUTUAL, mutual)
        if option and not self._notice_stops and (self._timed or not (denial or auto)):
            return self._unless_vetoed(option)
        if auto and not denial:
            return _mixed(auto) if self._timed and not self._stopping else (AUTO, auto)
        return None

    def by_its_notice(self) -> Mechanism | Refusal | None:
        """With more time on offer and no word on how it comes, a timed notice claims that time or turns it down."""
        denial = self._saying(NONE)
        bearing = [each for each in self._all if each.role not in (Role.HEADING, Role.OTHER) and each is not denial]
        offer = _holding(bearing, _MORE_ON_OFFER)
        if not (offer and self._timed) or (denial and not denial.phrase.has("AUTO")) or self._ruled(rules.OTHER_OPTION):
            return None
        if not self._notice_stops:
            return None if all(each.role is Role.ENDING for each in self._timed) else self._unless_vetoed(offer)
        must_be_claimed = offer.rule is UNEXPLAINED_TIME or offer.phrase.has("OPTION")
        return (AUTO, offer) if any(each.phrase.has("DECLINE") for each in bearing) or not must_be_claimed else None

    def by_its_ending(self) -> Mechanism | None:
        """A licence that may be ended on notice after its first term must run on until then."""
        ending = _holding([each for each in self._all if each.role is Role.ENDING], _AFTER_THE_TERM)
        return (ROLLING, ending) if ending and not self._saying(NONE) and not against_a_fixed_term(self._all) else None

    def fixed_term(self) -> Mechanism | Refusal:
        """There is no renewal only if a statement says so or states the term, and every other one is accounted for."""
        stated = self._saying(NONE) or next((each for each in self._all if each.role is Role.TERM), None)
        stated = stated or self._ruled(rules.OTHER_OPTION)
        return against_a_fixed_term(self._all) or ((NONE, stated) if stated else Refusal(Reason.NO_MECHANISM))

    def _one_of(self, option: Statement, auto: Statement) -> Mechanism | Refusal:
        """An option that then takes effect "automatically" is an option. The notice that has a deadline tells which."""
        if _precedes(auto, option) or (auto.rule is rules.DEEMED_EXERCISED and option not in self._timed):
            return (AUTO, auto) if self._notice_stops else _mixed(option)
        leads_on = option in self._timed and _LATER_ON.within(auto.phrase)
        is_first = leads_on or not self._notice_stops or _ONCE_EXERCISED.within(auto.phrase)
        return (OPTION, option) if is_first else _mixed(option)

    def _unless_vetoed(self, option: Statement) -> Mechanism | Refusal:
        """A request that can be refused is no option. An option whose terms are still to be agreed needs a person."""
        veto, mutual = _holding(self._all, _VETO), self._saying(MUTUAL)
        is_a_right = option.rule.firm and (not mutual or option.phrase.has("OPTION") or option in self._timed)
        if veto and not is_a_right:
            return MUTUAL, mutual or veto
        return _mixed(veto or option) if veto or option.rule is rules.UNSETTLED_OPTION else (OPTION, option)

    def _saying(self, kind: RenewalType, firmly: bool = False) -> Statement | None:
        return next((each for each in self._all if each.renewal_type is kind and (each.rule.firm or not firmly)), None)

    def _ruled(self, rule: RoleRule) -> Statement | None:
        return next((each for each in self._all if each.rule is rule), None)


def _holding(statements: list[Statement] | list[Statement | None], pattern: Pattern) -> Statement | None:
    return next((each for each in statements if each and pattern.within(each.phrase)), None)


def _is_timed(statement: Statement) -> bool:
    return statement.phrase.has("LIMIT") and (statement.role is Role.NOTICE or _SOMEONE_ACTS.within(statement.phrase))


def _stops(statement: Statement) -> bool:
    claims = statement.renewal_type is OPTION and not statement.phrase.has("DECLINE")
    return not claims and (rules.STOPS.within(statement.phrase) or _LETS_IT_RENEW.within(statement.phrase))


def _precedes(first: Statement | None, second: Statement) -> bool:
    return first is not None and first.start < second.start


def _mixed(statement: Statement) -> Refusal:
    return statement.cue.refused(Reason.MIXED_MECHANISM)
