"""Whether a clause really states no time for its notice, or states one that the grammar has failed to read."""

from rights_assets.reading.grammar.limits import Limit, Sense
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.points import BACK
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Anchor, RenewalType

_EDGES = (Sense.EARLIEST, Sense.RANGE)
_SOMEONE_ACTS = "NOTICE|EXERCISE|DECLINE|CANCEL|EARLY_END|PREVENT|WINDOW|OPTION|MAY"
_ACTS = Pattern(_SOMEONE_ACTS)

_ABOUT_THE_NOTICE = Pattern("^ [a] NOTICE", unless=["FAULT|DEEMED"])
_AT_WILL = Pattern("MAY CANCEL TERM on|by|ANY_TIME|AT_WILL .. NOTICE", unless=["IF|FAULT|RECEIPT|REFERENCE"])
_POINTS_ELSEWHERE = Pattern(
    "NOTICE|EXERCISE|DECLINE|CANCEL|WINDOW ... SECTION|THIS_SECTION|HEREIN|AS_STATED",
    "IF DECLINE|NOTICE|CANCEL",
    "CANCEL .. as SERVE",
    without="MATTER|CONTINUE|WILL",
)
_CITES = Pattern("^ ... REFERENCE", "RENEW ... REFERENCE", without="MATTER")
_DOUBTS = {
    Reason.STATED_ELSEWHERE: Pattern(
        "SCHEDULE", "NOTICE|EXERCISE .. DURING|in|WITHIN (WINDOW | WORD|RENEWAL|OPTION TERM|WINDOW)"
    ),
    Reason.STRAY_FIGURE: Pattern(
        f"{_SOMEONE_ACTS} ... DURATION|UNITS|DUE|AT_LEAST|LATEST|EARLIEST|OPENS|CLOSES|EITHER_SIDE|anniversary|DELIVER",
        f"{_SOMEONE_ACTS} ... BEFORE|WITHIN|UNTIL|UP_TO not_before([WORD] NOTICE|NEW_TERM|TERM|RENEWAL|CANCEL|CONSENT|PARTY)",
        "NOTICE|EXERCISE ... by|on|AFTER|DURING|in|from .. EVENT|UNIT|DAY",
        "NUMBER|DIGITS LAST UNITS",
        "COMMA|SLASH|OPEN DURATION",
        "UNSETTLED|VAGUE",
        without="MATTER|PAY|IF|TARGET|FAULT|IN_FORCE",
    ),
    Reason.MIXED_MECHANISM: Pattern(
        "MAY BE RENEW",
        "PARTY and PARTY MAY",
        "WORD and PARTY MAY",
        unless=["OPTION|EXERCISE|NOTICE|REQUEST|AUTO", "by PARTY|WORD"],
    ),
}
_OPTION_WITH_A_DATE = Pattern(
    "OPTION|MAY|DUE ... RENEWAL_DATE", without="NEW_TERM|COUNT", unless=["RENEW ... LENGTH [TERM] RENEWAL_DATE"]
)


def doubt_about_silence(statements: list[Statement], own: list[Statement], implied: bool) -> Refusal | None:
    """Why the window cannot be taken to close with the term. `implied` is false if the clause says "before expiry"."""
    doubts = list(_DOUBTS.items())
    if implied:
        doubts.append((Reason.STRAY_FIGURE, _OPTION_WITH_A_DATE))
    if implied and not any(each.role is Role.ENDING and _AT_WILL.within(each.phrase) for each in statements):
        doubts += [(Reason.STATED_ELSEWHERE, _POINTS_ELSEWHERE), (Reason.STATED_ELSEWHERE, _CITES)]
    for statement in own:
        for reason, pattern in doubts:
            if match := pattern.search(statement.phrase):
                return match.words.refused(reason)
    for statement in statements:
        if statement.role is Role.ENDING or (
            statement.renewal_type is RenewalType.AUTO_RENEWAL and statement not in own
        ):
            continue
        acts = _ACTS.search(statement.phrase) if statement in own else _ABOUT_THE_NOTICE.search(statement.phrase)
        for index, token in enumerate(statement.phrase.tokens):
            bears = acts is not None and (token.kind == "LIMIT" or index > acts.index)
            if token.kind in ("LIMIT", "POINT") and _could_be_the_deadline(token, bears):
                return token.value if isinstance(token.value, Refusal) else token.refused(Reason.STRAY_FIGURE)
    return None


def _could_be_the_deadline(token: Token, bears: bool) -> bool:
    """Where the notice is spoken of, any period or date could be; elsewhere, a period that counts back or opens."""
    if isinstance(token.value, Refusal):
        return bears
    limits = token.value if token.kind == "LIMIT" else (Limit(point=token.value),)
    if not bears:
        return any(
            limit.distance and not limit.of_notice and (limit.direction == BACK or limit.sense in _EDGES)
            for limit in limits
        )
    of_the_term = (Anchor.EXPIRATION, Anchor.COMMENCEMENT)
    return any(limit.distance or (limit.point and limit.point.anchor not in of_the_term) for limit in limits)
