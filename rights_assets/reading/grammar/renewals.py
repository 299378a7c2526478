"""How long each renewal lasts, how many there are, and what they depend on."""

from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.setting import Setting
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.reading.grammar.window import NoticeWindow
from rights_assets.rules.terms import Record, RenewalType, Step


class Renewals(Record, frozen=True):
    """A renewal's length in months and the number of renewals, each with the words that state it."""

    months: int | None = None
    count: int | None = 0
    months_words: Token | None = None
    count_words: Token | None = None


_COUNTED = Pattern(
    "COUNT",
    "after(RENEW|TERM|it|RENEWAL|EXERCISE|CLOSE|LENGTH|only|BE|OPTION) TIMES not_before(LIMIT|POINT|PARTY|TERM)",
)
_MANY = Pattern(
    "SUCCESSIVE",
    "FURTHER|LENGTH [FURTHER] TERMS",
    "for TERMS",
    "each FURTHER [LENGTH] LENGTH|TERM|NEW_TERM|RENEWAL",
)
_ONLY_A_SECOND = Pattern("RENEW .. for a ORDINAL LENGTH")
_A_CHOICE = Pattern("SAME_LENGTH ... or .. LENGTH", "LENGTH .. or SAME_LENGTH")
_CAPPED = Pattern("TOTAL|AT_MOST .. DURATION|LENGTH", "DURATION|LENGTH [in] TOTAL")


def _lengths(phrases: list[Phrase]) -> list[Token]:
    return [token for phrase in phrases for token in phrase.of_kind("LENGTH")]


def read_renewals(statements: list[Statement], kind: RenewalType, setting: Setting, window: NoticeWindow) -> Renewals:
    """What the statements agree on. Lengths that differ, or one that is only a ceiling, leave the months unknown."""
    if kind is RenewalType.ROLLING:
        return Renewals(count=None)
    about = [
        each.phrase
        for each in statements
        if each.role in (Role.RENEWAL, Role.NOTICE, Role.UNKNOWN) or each.phrase.has("NEW_TERM")
    ]
    granting = [
        each.phrase for each in statements if each.renewal_type in (kind, RenewalType.AUTO_RENEWAL) and each.rule.firm
    ]
    lengths = _lengths(granting) or _lengths(about)
    stated = {in_months(token.value) if isinstance(token.value, Step) else None for token in lengths}
    if not lengths:
        lengths, stated = [token for phrase in about for token in phrase.of_kind("SAME_LENGTH")], {setting.term.months}
    # One window cannot describe renewals that have different deadlines, so the term after this one is left unknown.
    months = (
        stated.pop()
        if lengths and len(stated) == 1 and not window.staged and not any(map(_A_CHOICE.within, about))
        else None
    )
    months_words = lengths[0] if months else None
    if counted := next(filter(None, map(_COUNTED.search, about)), None):
        count = counted.tokens[0].value
        return Renewals(months, count if isinstance(count, int) else None, months_words, counted.words)
    many = next((match.words for phrase in about if (match := _MANY.search(phrase))), None)
    many = many or next(
        (token for token in lengths if token.parts and token.parts[0].kind in ("YEARLY", "UNITS")), None
    )
    if not many and (kind is RenewalType.OPTION or window.first_only or any(map(_ONLY_A_SECOND.within, about))):
        return Renewals(months, 1, months_words)
    if any(map(_CAPPED.within, about)):
        return Renewals(None, None, None, many)  # the renewals stop somewhere, and a count cannot say where
    return Renewals(months, None, months_words, many)
