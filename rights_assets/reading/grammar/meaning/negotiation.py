"""A first negotiation, a last refusal or a request to renew, and the period that is set for it."""

from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.meaning.edges import Bound, bounds_in
from rights_assets.reading.grammar.meaning.renewal_roles import HAS_FIRST_RIGHT
from rights_assets.reading.grammar.meaning.setting import Setting
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.syntax.limits import Sense
from rights_assets.reading.grammar.syntax.points import Point
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Anchor, Negotiation, RenewalType, Step

USUAL_MONTHS_AFTER_TERM = 12

_TALKS = Pattern("NEGOTIATE|REQUEST|FIRST_RIGHT", unless=["MATTER|OTHER_WORK ... NEGOTIATE|FIRST_RIGHT"])
_LENGTH_OF_TALKS = Pattern(
    "not_after(FURTHER) {DURATION|LENGTH} [WORD] FIRST_RIGHT|NEGOTIATE|WINDOW",
    "FIRST_RIGHT|NEGOTIATE|WINDOW [TERM|WINDOW|OPTION] [OPEN|COLON|COMMA|of|for|a|minus+] DURATION|LENGTH",
    "LIMIT [COMMA] [and] [IN_FORCE|RUN] for DURATION|LENGTH",
)


def find_negotiation(
    statements: list[Statement], kind: RenewalType, setting: Setting
) -> tuple[Negotiation, list[Token]] | None:
    """The negotiation and its words. Beside an option or an automatic renewal, only a first right counts as one."""
    rights = [each for each in statements if each.role is not Role.OTHER and HAS_FIRST_RIGHT.within(each.phrase)]
    if kind is RenewalType.MUTUAL:
        asking = (Role.RENEWAL, Role.NOTICE)
        phrases = [each.phrase for each in statements if each.role in asking or _TALKS.within(each.phrase)]
    else:
        phrases = [_from_the_first_right(each.phrase) for each in rights]
    bounds = [bound for phrase in phrases for bound in _bounds(phrase, setting)]
    # A first right that is open for months after the term binds the rights for that long.
    after = [bound for bound in bounds if rights and _months_after_term(bound.point)]
    bounds = [bound for bound in bounds if all(bound.token is not each.token for each in after)]
    opens, closes = _period(bounds, phrases)
    if not (rights or closes):
        return None
    months = _months_after_term(after[0].point) if after else USUAL_MONTHS_AFTER_TERM if rights else 0
    words = [token for each in rights for token in each.phrase.of_kind("FIRST_RIGHT")] + [each.token for each in bounds]
    return Negotiation(opens.edge if opens else None, closes.edge if closes else None, months), words


def _from_the_first_right(phrase: Phrase) -> Phrase:
    """Where one statement gives an option too, the limits before the first right are the option's."""
    return phrase.part(phrase.tokens.index(phrase.of_kind("FIRST_RIGHT")[0]))


def _bounds(phrase: Phrase, setting: Setting) -> list[Bound]:
    """The edges that count from the end of the term, or are printed."""
    readable = [token for token in phrase.of_kind("LIMIT") if not isinstance(token.value, Refusal)]
    bounds = bounds_in(phrase, readable, setting, [])
    dated = (Anchor.EXPIRATION, Anchor.FIXED_DATE)
    return [] if isinstance(bounds, Refusal) else [bound for bound in bounds if bound.point.anchor in dated]


def _months_after_term(point: Point) -> int:
    after_expiry = point.anchor is Anchor.EXPIRATION and len(point.steps) == 1 and point.position > 0
    return (in_months(point.steps[0]) or 0) if after_expiry else 0


def _period(bounds: list[Bound], phrases: list[Phrase]) -> tuple[Point | None, Point | None]:
    opens = next((bound.point for bound in bounds if not bound.closes), None)
    closes = next((bound for bound in bounds if bound.closes), None)
    lengths = [
        token.value for phrase in phrases if (match := _LENGTH_OF_TALKS.search(phrase)) for token in match.tokens
    ]
    length = next((each for each in lengths if isinstance(each, Step)), None)
    starts = opens if closes is None else closes.point if closes.sense is Sense.BARE and opens is None else None
    if length and starts and (starts.moved(length).position <= 0 or closes is None):
        return starts, starts.moved(length)
    return opens, closes.point if closes else None
