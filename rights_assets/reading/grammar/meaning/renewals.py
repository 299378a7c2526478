"""How long each renewal lasts, and how many there are."""

from rights_assets.reading.grammar.figures import in_months
from rights_assets.reading.grammar.meaning.first_term import FirstTerm
from rights_assets.reading.grammar.meaning.window import NoticeWindow
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Record, RenewalType, Step

# fmt: off
_COUNTED = Pattern("COUNT",
    "after(RENEW|TERM|it|RENEWAL|EXERCISE|CLOSE|LENGTH|only|BE|OPTION|AUTO) TIMES not_before(LIMIT|POINT|PARTY|TERM)")
_MANY = Pattern("SUCCESSIVE", "FURTHER|LENGTH|for [FURTHER] TERMS",
    "each FURTHER [LENGTH] LENGTH|TERM|NEW_TERM|RENEWAL")
_ONLY_A_SECOND = Pattern("RENEW .. for a ORDINAL LENGTH")
_A_CHOICE_OF_LENGTHS = Pattern("SAME_LENGTH ... or .. LENGTH", "LENGTH .. or SAME_LENGTH")
_CAPPED = Pattern("TOTAL|AT_MOST .. DURATION|LENGTH", "DURATION|LENGTH [in] TOTAL")
# fmt: on


class Renewals(Record, frozen=True):
    """A renewal's length in months and the number of renewals, each with the words that state it."""

    months: int | None = None
    count: int | None = None
    months_words: Token | None = None
    count_words: Token | None = None


def read_renewals(statements: list[Statement], kind: RenewalType, term: FirstTerm, window: NoticeWindow) -> Renewals:
    """What the statements agree on. Lengths that differ, or one that is only a ceiling, leave the months unknown."""
    if kind is RenewalType.ROLLING:
        return Renewals()
    roles = (Role.RENEWAL, Role.NOTICE, Role.UNKNOWN)
    about = [each.phrase for each in statements if each.role in roles or each.phrase.has("NEW_TERM")]
    granting = [
        each.phrase for each in statements if each.renewal_type in (kind, RenewalType.AUTO_RENEWAL) and each.rule.firm
    ]
    lengths = _of_kind("LENGTH", granting) or _of_kind("LENGTH", about) or _of_kind("SAME_LENGTH", about)
    stated = {_months(token, term) for token in lengths}
    # One window cannot describe renewals that have different deadlines, so the term after this one is left unknown.
    is_known = len(stated) == 1 and not window.staged and not _first(_A_CHOICE_OF_LENGTHS, about)
    months = stated.pop() if is_known else None
    months_words = lengths[0] if months else None
    if counted := _first(_COUNTED, about):
        return Renewals(months, counted.value if isinstance(counted.value, int) else None, months_words, counted)
    yearly = (token for token in lengths if token.parts and token.parts[0].kind in ("YEARLY", "UNITS"))
    many = _first(_MANY, about) or next(yearly, None)
    if not many and (kind is RenewalType.OPTION or window.first_only or _first(_ONLY_A_SECOND, about)):
        return Renewals(months, 1, months_words)
    # Renewals that are capped by a total stop somewhere, and a count cannot say where.
    return Renewals(count_words=many) if _first(_CAPPED, about) else Renewals(months, None, months_words, many)


def _months(length: Token, term: FirstTerm) -> int | None:
    if length.kind == "SAME_LENGTH":
        return term.months
    return in_months(length.value) if isinstance(length.value, Step) else None


def _of_kind(kind: str, phrases: list[Phrase]) -> list[Token]:
    return [token for phrase in phrases for token in phrase.of_kind(kind)]


def _first(pattern: Pattern, phrases: list[Phrase]) -> Token | None:
    return next((match.words for phrase in phrases if (match := pattern.search(phrase))), None)
