"""Whether a clause really states no time for its notice, or states one that the grammar has failed to read."""

from rights_assets.reading.grammar.limits import Limit
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.points import BACK
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Anchor

_SOMEONE_ACTS = "NOTICE|EXERCISE|DECLINE|CANCEL|EARLY_END|WINDOW|OPTION|MAY"
_ACTS = Pattern(_SOMEONE_ACTS)

_POINTS_ELSEWHERE = Pattern(
    "NOTICE|EXERCISE|DECLINE|CANCEL|EARLY_END|WINDOW ... SECTION|THIS_SECTION|HEREIN|AS_STATED",
    "REFERENCE",
    "IF DECLINE|NOTICE|CANCEL",
    "CANCEL .. as SERVE",
    without="RENEW|MATTER",
)
_DOUBTS = {
    Reason.STATED_ELSEWHERE: Pattern("SCHEDULE", "NOTICE|EXERCISE .. DURING|in|WITHIN (WINDOW | WORD|RENEWAL|OPTION TERM|WINDOW)"),
    Reason.STRAY_FIGURE: Pattern(
        f"{_SOMEONE_ACTS} ... DURATION|UNITS|DUE|AT_LEAST|LATEST|EARLIEST|OPENS|CLOSES|EITHER_SIDE|anniversary|DELIVER",
        f"{_SOMEONE_ACTS} ... BEFORE|WITHIN|UNTIL|UP_TO not_before([WORD] NOTICE|NEW_TERM|TERM|RENEWAL|CANCEL|CONSENT|PARTY)",
        "NOTICE|EXERCISE ... by|on|AFTER|DURING|in|from .. EVENT|UNIT|DAY",
        "NUMBER|DIGITS LAST UNITS",
        "COMMA|SLASH|OPEN DURATION",
        "UNSETTLED",
        without="MATTER|PAY|IF|TARGET|FAULT|IN_FORCE",
    ),
    Reason.MIXED_MECHANISM: Pattern(
        "MAY BE RENEW", "PARTY and PARTY MAY", "WORD and PARTY MAY", unless=["OPTION|EXERCISE|NOTICE|REQUEST|AUTO", "by PARTY|WORD"]
    ),
}
_OPTION_WITH_A_DATE = Pattern("OPTION|MAY|DUE ... RENEWAL_DATE", without="NEW_TERM|COUNT")


def doubt_about_silence(statements: list[Statement], own: list[Statement], implied: bool) -> Refusal | None:
    """Why the window cannot be taken to close with the term. `implied` is false if the clause says "before expiry"."""
    for statement in own:
        doubts = [(Reason.STATED_ELSEWHERE, _POINTS_ELSEWHERE), (Reason.STRAY_FIGURE, _OPTION_WITH_A_DATE)] * implied
        for reason, pattern in (*doubts, *_DOUBTS.items()):
            if match := pattern.search(statement.phrase):
                return match.words.refused(reason)
    for statement in statements:
        is_own = statement in own and _ACTS.within(statement.phrase)
        for token in statement.phrase.tokens if statement.role is not Role.ENDING else ():
            if token.kind in ("LIMIT", "POINT") and _could_be_the_deadline(token, is_own):
                return token.value if isinstance(token.value, Refusal) else token.refused(Reason.STRAY_FIGURE)
    return None


def _could_be_the_deadline(token: Token, is_own: bool) -> bool:
    """In the renewal's own statements any period or date could be; elsewhere, a period that counts back."""
    if isinstance(token.value, Refusal):
        return is_own
    limits = token.value if token.kind == "LIMIT" else (Limit(point=token.value),)
    if not is_own:
        return any(limit.distance and limit.direction == BACK and not limit.of_notice for limit in limits)
    of_the_term = (Anchor.EXPIRATION, Anchor.COMMENCEMENT)
    return any(limit.distance or (limit.point and limit.point.anchor not in of_the_term) for limit in limits)
