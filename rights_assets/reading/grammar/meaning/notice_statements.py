"""Which statements speak of the renewal's own notice, and the edges that they set."""

from rights_assets.reading.grammar.meaning.edges import Bound, Firmness, bounds_in
from rights_assets.reading.grammar.meaning.renewal_roles import AUTO, MUTUAL, OPTION, ROLLING, STOPS
from rights_assets.reading.grammar.meaning.setting import Setting
from rights_assets.reading.grammar.meaning.subjects import notice_limits
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.limits import Sense, limits_in
from rights_assets.reading.grammar.syntax.points import BACK
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Record, RenewalType


class _Finding(Record, frozen=True):
    statement: Statement
    bounds: list[Bound]
    refusals: list[Refusal]


# fmt: off
_AT_WILL = Pattern("ANY_TIME|AT_WILL")
_AFTERWARDS = Pattern("^ [and|IF|COMMA+] THEREAFTER|FURTHER|SUCCESSIVE", "^ [and] IF|unless|FAILING|on",
    unless=["VOID|EARLIEST"])
_IF_IT_IS_MISSED = Pattern("^ IF .. NOT|FAILING ... NOTICE|EXERCISE")
_ONCE_EXERCISED = Pattern("^ IF|on ... EXERCISE ... COMMA ... TERM|NEW_TERM ... WILL ... LIMIT",
    without="LIMIT|NOTICE|NOT|FAILING")
_SPEAKS_OF_NOTICE = Pattern("NOTICE|EXERCISE|WINDOW|DECLINE|CANCEL|OPTION|RENEW|RENEWAL|DUE|OPENS|CLOSES|VOID|ACCEPT",
    "SERVE|RECEIPT|it|that|MAY|CANNOT LIMIT", "^ .. LIMIT not_before(... WILL)", unless=["MATTER ... NOTICE|LIMIT"])
COULD_STOP = Pattern("DECLINE|CANCEL|EARLY_END|REFUSE|PREVENT|FAILING|WISH|EXERCISE", "IF ... NOT",
    "unless not_before(that) ... NOTICE")
_REMINDS = Pattern("PARTY|WORD WILL (NOTICE | SERVE .. NOTICE) ... LIMIT",
    unless=[COULD_STOP, "RENEW|AUTO ... NOTICE", "NOTICE ... AUTO"])
_SAYS_IT_ALL = Pattern("RENEW|LENGTH|CONTINUE ... unless|UNTIL ... LIMIT", "unless ... LIMIT ... RENEW")
_RETURNS_TO_THE_NOTICE = Pattern("DECLINE|VOID|WINDOW|REPLACED", "^ [a|WHOSE|WORD|CANCEL|RENEWAL|NOT+] NOTICE",
    "CANCEL ... LIMIT")
_NAMES_THE_OPTION = Pattern("RENEW|RENEWAL|NEW_TERM", "EXERCISE .. OPTION | OPTION .. EXERCISE|OPENS|CLOSES|END",
    "^ [but|and|IF] (it|that|EXERCISE|OPTION ... NOTICE|SERVE|EXERCISE | LIMIT ... SERVE|EXERCISE)")
# Figures and words of time that stand near the notice, and that no rule has made part of a limit.
_STRAYS = (
    Pattern("NOTICE|EXERCISE|WINDOW|DECLINE|CANCEL|LIMIT|unless|DUE|OPENS|CLOSES ..."
        " not_after(AFTER|INITIAL|DURING|ORDINAL|of)"
        " {DURATION|BLANK|VAGUE|UNSETTLED|WHOLE_MONTH|MONTH} not_before([DURATION]"
        " TERM|TERMS|NEW_TERM|PARTY|MATTER|or)",
        without="MATTER|PAY|FAULT|TARGET|RENEW|FURTHER|OTHER_TERM|IF|CONTINUE|IN_FORCE|NEW_TERM|SUCCESSIVE"),
    Pattern("DIGITS|NUMBER before(BEFORE|AFTER|AT_MOST | for WORD CLOSE)", "AT_LEAST|LATEST WORD UNITS",
        "after(AT_LEAST|AT_MOST|LATEST|EARLIEST|minus|plus) DIGITS|NUMBER"
        " not_before(WORD|MATTER|RUN|MATERIALS|of|TARGET|AMOUNT)"),
    Pattern("LIMIT ... EARLIEST|LATEST|EARLIER|LATER|AT_MOST|REPLACED", "REPLACED ... LIMIT",
        "INSTEAD|WHICHEVER .. LIMIT",
        "LIMIT [COMMA] (or .. SCHEDULE | BEFORE not_before(.. NOTICE))",
        "(half|DURATION | by|BEFORE WORD|MONTH) of LIMIT",
        "on POINT or THEREAFTER", "LIMIT NOTICE (AFTER EVENT|RUN | BEFORE .. DAY|EVENT)", "SERVE MORE|LESS LENGTH",
        "DURATION|LENGTH to|for [SERVE] NOTICE|EXERCISE",
        without="MATTER|PAY|RENEW|FAULT|TERMS|NEW_TERM|WILL|MAY|IF|CANCEL"),
)
# fmt: on


def about_the_notice(statements: list[Statement], kind: RenewalType) -> tuple[list[Statement], list[Statement]]:
    """Those that set the window, and those that seem to be reminders because another times the notice to stop."""
    own = [each for each in statements if _sets_the_window(each, kind)]
    is_timed = kind is AUTO and any(COULD_STOP.within(each.phrase) and each.phrase.has("LIMIT") for each in own)
    reminders = [each for each in own if is_timed and _REMINDS.within(each.phrase)]
    return [each for each in own if each not in reminders], reminders


def _sets_the_window(statement: Statement, kind: RenewalType) -> bool:
    phrase, says = statement.phrase, statement.renewal_type
    if statement.role is Role.ENDING:
        limits = [limit for token in phrase.tokens for limit in limits_in(token)]
        counts_back = any(limit.point and limit.direction == BACK for limit in limits)
        names_a_day = phrase.has("POINT") or any(limit.point and limit.sense is not Sense.AFTER for limit in limits)
        return kind is not OPTION and (counts_back or (names_a_day and not _AT_WILL.within(phrase)))
    if says is AUTO and kind is OPTION:
        return not STOPS.within(phrase)  # which would be a notice to stop the terms that follow the option's
    if says is MUTUAL or (says is ROLLING and kind is not ROLLING):
        return phrase.has("DECLINE") or phrase.has("EXERCISE")
    return statement.role in (Role.RENEWAL, Role.NOTICE) and not _ONCE_EXERCISED.within(phrase)


def gather_bounds(statements: list[Statement], setting: Setting) -> list[Bound] | Refusal:
    """Every edge that the statements set. Once one has set the deadline, the rest count only if they bear on it."""
    findings: list[_Finding] = []
    for statement in statements:
        findings.append(_finding(statement, setting, [bound for each in findings for bound in each.bounds]))
    closing = [each for each in findings if has_close(each.bounds)]
    main = max(closing, key=lambda each: bool(each.statement.renewal_type) and each.statement.rule.firm, default=None)
    if main:
        findings = [each for each in findings if each is main or _bears_on(each, main)]
    bounds = [bound for each in findings for bound in each.bounds]
    refusals = (refusal for each in findings for refusal in each.refusals if not _is_harmless(refusal, each, bounds))
    return next(refusals, bounds)


def _finding(statement: Statement, setting: Setting, known: list[Bound]) -> _Finding:
    tokens = notice_limits(statement.phrase)
    replies = [token for token in tokens if _follows_a_notice(token)]
    found = bounds_in(statement.phrase, [token for token in tokens if token not in replies], setting, known)
    doubts = [*(token.value for token in replies), found, _stray_in(statement.phrase)]
    return _Finding(statement, found if isinstance(found, list) else [], [d for d in doubts if isinstance(d, Refusal)])


def _bears_on(other: _Finding, main: _Finding) -> bool:
    phrase = other.statement.phrase
    is_apart = other.statement.role is Role.ENDING and _AT_WILL.within(phrase) and main.statement.renewal_type
    only_follows = _AFTERWARDS.within(phrase) or (_IF_IT_IS_MISSED.within(phrase) and not other.bounds)
    if is_apart or (only_follows and other.statement.start > main.statement.start):
        return False
    if _SAYS_IT_ALL.within(main.statement.phrase) or _has_both_edges(main.bounds):
        return _RETURNS_TO_THE_NOTICE.within(phrase) and all(bound.point.position <= 0 for bound in other.bounds)
    could_be_a_rival = other.bounds or _RETURNS_TO_THE_NOTICE.within(phrase) or _NAMES_THE_OPTION.within(phrase)
    return bool(could_be_a_rival) and _SPEAKS_OF_NOTICE.within(phrase)


def _follows_a_notice(token: Token) -> bool:
    return isinstance(token.value, Refusal) and token.value.code is Reason.FOLLOWS_NOTICE


def _stray_in(phrase: Phrase) -> Refusal | None:
    if not (match := next(filter(None, (pattern.search(phrase) for pattern in _STRAYS)), None)):
        return None
    code = {"VAGUE": Reason.VAGUE, "UNSETTLED": Reason.BLANK}.get(match.tokens[0].kind, Reason.STRAY_FIGURE)
    return match.words.value if isinstance(match.words.value, Refusal) else match.words.refused(code)


def has_close(bounds: list[Bound]) -> bool:
    return any(bound.closes and bound.firmness > Firmness.NO_FIGURE for bound in bounds)


def _has_both_edges(bounds: list[Bound]) -> bool:
    return has_close(bounds) and any(not bound.closes and bound.firmness is Firmness.WHOLE for bound in bounds)


def _is_harmless(refusal: Refusal, finding: _Finding, bounds: list[Bound]) -> bool:
    """Whether a limit that could not be read can be no rival to those that were."""
    if not has_close(bounds):
        return False
    if refusal.code is Reason.FOLLOWS_NOTICE or (finding.statement.role is Role.ENDING and not finding.bounds):
        return True
    unrelated = refusal.code in (Reason.STRAY_FIGURE, Reason.UNKNOWN_DATE, Reason.NOT_IN_REGISTER)
    return _has_both_edges(bounds) and unrelated and not finding.bounds
