"""Whether a clause really states no time for its notice, or states one that the grammar has failed to read."""

from rights_assets.reading.grammar.meaning.renewal_roles import AUTO
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.limits import Limit, Sense, limits_in
from rights_assets.reading.grammar.syntax.points import BACK, Point
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Anchor

_ACTS = "NOTICE|EXERCISE|DECLINE|CANCEL|EARLY_END|PREVENT|WINDOW|OPTION|MAY"

# fmt: off
_SOMEONE_ACTS = Pattern(_ACTS)
_PLAINLY_AT_WILL = Pattern("MAY CANCEL TERM on|by|ANY_TIME|AT_WILL .. NOTICE", unless=["IF|FAULT|RECEIPT|REFERENCE"])
_BILLS_OR_REMINDS = Pattern("^ PARTY|WORD WILL|MAY [NOTICE|SERVE|PARTY|a|RENEWAL+] MATTER ... LIMIT",
    unless=["IF|unless|OPTION|EXERCISE|CANCEL|DECLINE", "MATTER ... NOTICE"])
_DOUBTS = (
    (Reason.STATED_ELSEWHERE, Pattern("SCHEDULE", "DURING|in|WITHIN (WINDOW | RENEWAL|OPTION WINDOW)",
        "NOTICE|EXERCISE .. DURING|in|WITHIN WORD TERM")),
    (Reason.STRAY_FIGURE, Pattern(
        f"{_ACTS} ... DURATION|UNITS|CALENDAR_PERIOD|DUE|AT_LEAST|LATEST|EARLIEST|OPENS|CLOSES|EITHER_SIDE"
        "|anniversary|DELIVER",
        f"{_ACTS} ... BEFORE|WITHIN|UNTIL|UP_TO not_before([WORD] NOTICE|NEW_TERM|TERM|RENEWAL|CANCEL|CONSENT|PARTY)",
        "NOTICE|EXERCISE ... by|on|AFTER|DURING|in|from .. EVENT|UNIT|DAY",
        "with|which|by|on LAST|ORDINAL MATTER|INSTALMENT|EVENT|RUN | unless ... on RECEIPT",
        "by MONTH | NOTICE SERVE (at | BEFORE PARTY) | NOTICE SERVE .. BEFOREHAND | EXERCISE BEFOREHAND $",
        "NUMBER|DIGITS LAST UNITS | COMMA|SLASH|OPEN DURATION | UNSETTLED|VAGUE",
        "(UNIT|UNITS|CALENDAR_PERIOD | DIGITS|NUMBER WORD) [BEFORE] NOTICE",
        "^ ... COMMA NOTICE|EXERCISE|CANCEL (by WORD|DIGITS | LIMIT .. DIGITS) $ | OPEN DIGITS CLOSE $",
        without="MATTER|PAY|IF|TARGET|FAULT|IN_FORCE")),
    (Reason.MIXED_MECHANISM, Pattern("MAY BE RENEW", "and PARTY MAY",
        unless=["OPTION|EXERCISE|NOTICE|REQUEST|AUTO", "by PARTY|WORD"])),
)
# "An option to extend until 30 June" may name the renewal's last day, or the option's.
_DATED_OPTION = (Reason.STRAY_FIGURE, Pattern("OPTION|MAY|DUE ... RENEWAL_DATE", without="NEW_TERM|COUNT",
    unless=["RENEW ... LENGTH [TERM] RENEWAL_DATE"]))
_POINTERS = (
    (Reason.STATED_ELSEWHERE, Pattern("^ ... REFERENCE", "RENEW ... REFERENCE", without="MATTER|OBLIGED")),
    (Reason.STATED_ELSEWHERE, Pattern("IF DECLINE|NOTICE|CANCEL", "CANCEL .. as SERVE", "NOTICE [as] REQUIRE",
        "AFTER .. COLON $", "OPTION [as] AS_STATED in [ORDINAL|WORD] AMEND",
        "NOTICE|EXERCISE|DECLINE|CANCEL|WINDOW|INDEFINITELY ... SECTION|THIS_SECTION|HEREIN|AS_STATED",
        without="MATTER|CONTINUE|WILL")),
)
# fmt: on


def doubt_about_silence(statements: list[Statement], own: list[Statement], implied: bool) -> Refusal | None:
    """Why the window cannot be taken to close with the term. `implied` is false if the clause says "before expiry"."""
    is_supplied = any(each.role is Role.ENDING and _PLAINLY_AT_WILL.within(each.phrase) for each in statements)
    doubts = (*_DOUBTS, _DATED_OPTION, *(() if is_supplied else _POINTERS)) if implied else _DOUBTS
    for reason, pattern in doubts:
        if match := next(filter(None, (pattern.search(each.phrase) for each in own)), None):
            return match.words.refused(reason)
    for statement in statements:
        is_billing = statement.role is Role.OTHER and _BILLS_OR_REMINDS.within(statement.phrase)
        if is_billing or statement.role is Role.ENDING or (statement.renewal_type is AUTO and statement not in own):
            continue
        acts = _SOMEONE_ACTS.search(statement.phrase) if statement in own else None
        for index, token in enumerate(statement.phrase.tokens):
            is_a_date = token.kind == "POINT" and acts and (index > acts.index or _is_delivery_or_guarantee(token))
            is_near = acts is not None and (token.kind == "LIMIT" or is_a_date)
            if _names_a_day(token, implied) if is_near else _is_an_edge(token):
                return token.value if isinstance(token.value, Refusal) else token.refused(Reason.STRAY_FIGURE)
    return None


def _is_delivery_or_guarantee(token: Token) -> bool:
    return isinstance(token.value, Point) and token.value.anchor in (Anchor.DELIVERY, Anchor.MG_DEADLINE)


def _names_a_day(token: Token, implied: bool) -> bool:
    """Where the notice is spoken of, any period could be its deadline, and any date but the term's own start or end."""
    if isinstance(token.value, Refusal):
        return True
    of_the_term = (Anchor.EXPIRATION, Anchor.COMMENCEMENT)
    limits = limits_in(token) or (Limit(point=token.value),)
    points = [limit.point for limit in limits if limit.point]
    is_another_day = any(point.anchor not in of_the_term or (implied and point.day_of_year) for point in points)
    return is_another_day or any(limit.distance for limit in limits)


def _is_an_edge(token: Token) -> bool:
    """Anywhere else, a period could be if it counts back from a date or opens a window."""
    periods = [limit for limit in limits_in(token) if limit.distance and not limit.of_notice]
    return any(limit.direction == BACK or limit.sense in (Sense.EARLIEST, Sense.RANGE) for limit in periods)
