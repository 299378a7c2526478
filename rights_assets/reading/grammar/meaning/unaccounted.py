"""The statements that a reading does not account for, and that therefore refer the clause."""

from rights_assets.reading.grammar.meaning.other_roles import HINT_OF_MORE, UNEXPLAINED_TIME
from rights_assets.reading.grammar.meaning.renewal_roles import AUTO, NONE, OPTION, OTHER_OPTION, OTHER_RENEWAL, ROLLING
from rights_assets.reading.grammar.meaning.subjects import notice_limits
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.limits import limits_in
from rights_assets.reading.grammar.syntax.points import BACK
from rights_assets.rules.terms import RenewalType, Terms

# fmt: off
_ASKS_FOR_NOTICE = Pattern("NOTICE|EXERCISE|DECLINE|OPTION|WINDOW|CANCEL|PREVENT", unless=["ANY_TIME|AT_WILL|FAULT"])
_NAMES_A_RENEWAL = Pattern("RENEW|RENEWAL")
_ON_NOTICE = Pattern("LIMIT", "unless ... NOTICE")
_AUTOMATIC = Pattern("AUTO RENEWAL")
_NOT_AUTOMATIC = Pattern("NOT|CANNOT|DELETED .. AUTO|RENEW|RENEWAL", "AUTO RENEWAL ... DELETED",
    "AUTO RENEW ... at WHOSE|WORD OPTION")
_NAMES_A_CHOICE = Pattern("DECLINE|OPTION")
_NAMES_THE_LICENCE = Pattern("RENEW [INITIAL] TERM|RIGHTS", "^ on|at POINT WILL .. RENEW",
    "TERM|RIGHTS|it ... RENEW|CONTINUE|IN_FORCE|MONTHLY|INDEFINITELY", without="MATTER")
_MORE_TIME = Pattern("RENEW|RENEWAL|NEW_TERM|EVERGREEN|DECLINE|MONTHLY|INDEFINITELY|AUTO",
    "FURTHER|ADD|KEEP|CONTINUE|IN_FORCE|THEREAFTER|OPTION .. LENGTH|TERM|TERMS|THEREAFTER|UNTIL",
    "ANY_TIME THEREAFTER|AFTER")
_GRANTS_MORE = Pattern("RENEW|RENEWAL|NEW_TERM|FURTHER|ADD|KEEP|plus", "OPTION .. LENGTH | LENGTH .. OPTION",
    unless=[Pattern("RENEW|RENEWAL ... CONSENT|MUTUAL", without="MATTER|NOT|FAILING")])
_SHORTHAND = Pattern("^ .. RENEW|RENEWAL|EVERGREEN|MONTHLY .. $", "OPTION to RENEW")
_TOUCHES_THE_RENEWAL = Pattern("REPLACED|LAPSED", "OPTION|RENEW|RENEWAL|NOTICE|LIMIT ... VOID",
    "OPTION|RENEW|RENEWAL .. not_after(REQUIRE) NOT|END|CANCEL|LOSE|USED_UP",
    "NOT|CANNOT .. RENEW|RENEWAL", "^ NOT HAVE|BE $", "^ [WORD] SERVE|RECEIPT LIMIT")
# fmt: on


def against_a_fixed_term(statements: list[Statement]) -> Refusal | None:
    """Whatever hints at more time. An express "no renewal" answers a hint, but not a grant or a deadline."""
    denied = any(each.renewal_type is NONE for each in statements)
    notice_is_explained = any(each.rule is OTHER_OPTION for each in statements)
    for each in statements:
        if each.rule is UNEXPLAINED_TIME or (each.role is Role.UNKNOWN and not denied):
            return each.refused(Reason.UNKNOWN_STATEMENT)
        if (not denied and _hints_at_more(each)) or (not notice_is_explained and _has_a_deadline(each, denied)):
            return each.refused(Reason.NO_MECHANISM)
    return None


def _hints_at_more(statement: Statement) -> bool:
    """Support that renews on notice is one such hint, as it may be all that the agreement is for."""
    if statement.role is Role.HEADING:
        return _NAMES_A_RENEWAL.within(statement.phrase)
    return statement.role is Role.RENEWAL or (statement.rule is OTHER_RENEWAL and _ON_NOTICE.within(statement.phrase))


def _has_a_deadline(statement: Statement, denied: bool) -> bool:
    """A notice that is due by some date has no purpose in a plain fixed term."""
    if statement.role is Role.OTHER or statement.renewal_type is NONE:
        return False
    tokens = notice_limits(statement.phrase) if _ASKS_FOR_NOTICE.within(statement.phrase) else []
    if statement.role is Role.NOTICE and not denied:
        is_dated = any(not any(limit.of_notice for limit in limits_in(token)) for token in tokens)
        return is_dated or _NAMES_A_CHOICE.within(statement.phrase)
    return any(limit.point and limit.direction == BACK for token in tokens for limit in limits_in(token))


def against_its_heading(statements: list[Statement], kind: RenewalType) -> Refusal | None:
    """A heading gives no reading, but "Automatic Renewal" casts doubt on any other unless a statement denies it."""
    if kind in (AUTO, ROLLING) or any(_NOT_AUTOMATIC.within(each.phrase) for each in statements):
        return None
    headings = (each for each in statements if each.role is Role.HEADING and _AUTOMATIC.within(each.phrase))
    return next((each.refused(Reason.MIXED_MECHANISM) for each in headings), None)


def against_a_renewal(statements: list[Statement], said: Statement, terms: Terms) -> Refusal | None:
    """An unknown statement that could undo the renewal or move its deadline. Where none is stated, any could."""
    implied = terms.implied
    alike = [each for each in statements if each is said or each.renewal_type is terms.renewal_type]
    if not _speaks_of_more_time(statements) or (
        implied and not any(_plainly_renews(each, statements) for each in alike)
    ):
        return said.cue.refused(Reason.NO_MECHANISM)
    for each in statements:
        is_unknown = each.role is Role.UNKNOWN and each is not said and each.rule is not HINT_OF_MORE
        if is_unknown and (implied or _TOUCHES_THE_RENEWAL.within(each.phrase)):
            return each.refused(Reason.UNKNOWN_STATEMENT)
    return None


def _speaks_of_more_time(statements: list[Statement]) -> bool:
    """Beside a stated term, a right and a length of time are not enough: they may be for anything."""
    others = [each for each in statements if each.role not in (Role.TERM, Role.OTHER)]
    has_a_term = any(each.role is Role.TERM and each.phrase.has("WILL") for each in statements)
    return not has_a_term or any(_MORE_TIME.within(each.phrase) for each in others)


def _plainly_renews(said: Statement, statements: list[Statement]) -> bool:
    """With no deadline to bear it out, the statement must give a length or name the licence as what renews."""
    if said.renewal_type is OPTION and not _GRANTS_MORE.within(said.phrase):
        return False
    names_it = _NAMES_THE_LICENCE.within(said.phrase)
    if any(each.rule is OTHER_RENEWAL for each in statements):
        return names_it and said.phrase.has("LENGTH")
    return said.phrase.has("LENGTH") or (said.rule.firm and (names_it or _SHORTHAND.within(said.phrase)))
