"""What a passage must say, and must not say, for each way of renewing."""

from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import RenewalType

_MORE = "RENEW|CONTINUE|LENGTH|ADD|FURTHER|EVERGREEN"
_AGREED = "MUTUAL|NEGOTIATE|CONSENT (?! to SERVE|NOTICE)"
_DENIED = "NOT|CANNOT (WILL|BE|HAVE|AUTO|FURTHER|OPTION|IF|to|of|a|or){0,5} RENEW|OPTION | RENEW|OPTION COLON NOT"
_RENEWAL_WORDS = frozenset((*_MORE.split("|"), "OPTION", "AUTO", "MUTUAL"))

ABOUT_RENEWAL = Pattern("RENEW|OPTION|EXERCISE|LENGTH|EVERGREEN|DECLINE|ADD | FURTHER TERM|TERMS")

# The statement that the model quotes must hold all of these.
_NEEDED = {
    RenewalType.OPTION: (Pattern(f"{_MORE}|OPTION"), Pattern("MAY|OPTION|EXERCISE|WISH | RENEW NOTICE")),
    RenewalType.AUTO_RENEWAL: (Pattern(_MORE), Pattern("AUTO|EVERGREEN|unless|FAILING")),
    RenewalType.MUTUAL: (Pattern(_MORE), Pattern(_AGREED)),
    RenewalType.NONE: (Pattern(_DENIED),),
}
# No statement about renewal may hold these.
_RULED_OUT = {
    RenewalType.OPTION: Pattern(
        f"AUTO|EVERGREEN|DECLINE|REFUSE|REQUEST | {_AGREED} | {_DENIED} | unless|FAILING _{{0,16}} CANCEL"
    ),
    RenewalType.AUTO_RENEWAL: Pattern(
        f"REQUEST | {_AGREED} | {_DENIED} | MAY|OPTION|WISH|EXERCISE ~CANCEL|DECLINE{{0,4}} RENEW | RENEW OPTION"
    ),
    RenewalType.MUTUAL: Pattern(
        f"AUTO|EVERGREEN|DECLINE|EXERCISE|NOTICE | (?<! NOT) OPTION | NOT|FAILING _{{0,3}} {_AGREED}"
    ),
    RenewalType.NONE: Pattern("unless|IF|FAILING|UNTIL|DECLINE|MAY|EXERCISE|LENGTH|DURATION|but"),
}
_NOTICE_TO_STOP = Pattern("CANCEL|DECLINE|PREVENT")
_NOTICE_TO_RENEW = Pattern("NOTICE ~CANCEL|DECLINE|COMMA|POINT|WILL{0,6} RENEW|CONTINUE|ADD")
_HINT_OF_MORE = Pattern("FURTHER|SUCCESSIVE|THEREAFTER|INDEFINITELY|AUTO | MAY _{0,6} CONTINUE")


def renewal_words(statement: Phrase) -> list[Token]:
    """A quote for the renewal type must take in one of these."""
    return [token for token in statement.tokens if token.kind in _RENEWAL_WORDS]


def bears_out(kind: RenewalType, quoted: list[Phrase], statements: list[Phrase]) -> bool:
    """The whole passage is asked, so that a sentence planted in it cannot outvote the clause."""
    about = [statement for statement in statements if ABOUT_RENEWAL.within(statement)]
    saying = [statement for statement in quoted if _says(kind, statement)]
    about += saying
    if not saying or any(map(_RULED_OUT[kind].within, about)):
        return False
    if kind is RenewalType.AUTO_RENEWAL:
        return any(map(_NOTICE_TO_STOP.within, statements)) and not any(map(_NOTICE_TO_RENEW.within, saying))
    if kind is RenewalType.OPTION:
        return not any(each.has("AUTO") and each.has("CONTINUE") for each in statements)
    hinting = [statement for statement in statements if _HINT_OF_MORE.within(statement)]
    return all(_says(kind, each) or _says(RenewalType.NONE, each) for each in about + hinting)


def _says(kind: RenewalType, statement: Phrase) -> bool:
    return all(pattern.within(statement) for pattern in _NEEDED[kind])
