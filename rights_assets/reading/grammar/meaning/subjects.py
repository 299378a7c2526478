"""Which of a statement's time limits are the notice's, and which are on other business such as a payment or a cure."""

from enum import Enum, auto
from itertools import takewhile

from rights_assets.reading.grammar.patterns import Pattern, kinds
from rights_assets.reading.grammar.refusals import Refusal
from rights_assets.reading.grammar.syntax.limits import Limit, Sense
from rights_assets.reading.grammar.syntax.points import BACK, FORWARD
from rights_assets.reading.grammar.tokens import Phrase, Token

_NOTICE = kinds("NOTICE|EXERCISE|WINDOW|OPTION|DECLINE|CANCEL|PREVENT|REQUEST|FIRST_RIGHT|MAY|CANNOT|VOID")
_BUSINESS = kinds("MATTER|PAY|FAULT|OTHER_TERM|SURVIVE|TARGET|NEGOTIATE|AMOUNT|INSTALMENT")
_TERM = kinds("RENEW|LENGTH|NEW_TERM|CONTINUE|IN_FORCE|START|END|RUN|SPAN|TERM_START|TERM_END")
_TELLING = _NOTICE | _BUSINESS | _TERM
_VERBS = kinds("WILL|BE|COLON|DUE|MAY|HAVE")
_JOINING = kinds("COMMA|and|but|or|NOT|OPEN|by")
_NEARBY = 6
_RENEWS_UNLESS = Pattern("RENEW ... {unless | IF NOT} [CANCEL] ... NOTICE", without="unless|DECLINE|CANCEL|MAY")


class _Subject(Enum):
    NOTICE = auto()
    PERHAPS_NOTICE = auto()  # "by notice and payment of the fee at least 90 days before expiry"
    OTHER = auto()


def notice_limits(phrase: Phrase) -> list[Token]:
    """The limits that are surely the notice's or, if there is none, those that may be."""
    words = [token.kind for token in phrase.tokens]
    found: dict[_Subject, list[Token]] = {subject: [] for subject in _Subject}
    subject, last = _Subject.OTHER, None
    for index, token in enumerate(phrase.tokens):
        if token.kind == "LIMIT":
            runs_on = last is not None and _JOINING.issuperset(words[last + 1 : index])
            if not (runs_on and subject is not _Subject.OTHER):
                subject = _subject(token, words[:index][::-1], words[index + 1 :])
            found[subject].append(token)
            last = index
    # In "renews for a year from X unless notice is given by Y", the limits before "unless" are the renewal's.
    stop = match.tokens[0].start if (match := _RENEWS_UNLESS.search(phrase)) else 0
    sure = found[_Subject.NOTICE]
    return [token for token in sure if token.start >= stop] or sure or found[_Subject.PERHAPS_NOTICE]


def _subject(token: Token, earlier: list[str], after: list[str]) -> _Subject:
    """The nearest word that tells decides, looking back as far as "unless" and then forward."""
    before = list(takewhile(lambda kind: kind != "unless", earlier))
    limit = Limit() if isinstance(token.value, Refusal) else token.value[0]
    if (limit.of_notice and "FAULT" in before[:3]) or (before[:2] == ["WILL", "TERM"] and not after):
        return _Subject.OTHER
    if (
        "NOTICE" in after[: _NEARBY if before[:1] == ["COMMA"] else 2]
        or limit.of_notice
        or (before[:2] == ["SERVE", "BE"] and before[-1] == "NOTICE" and "MATTER" not in before)
        or (before[:1] == ["HAVE"] and after[:2] == ["to", "RENEW"])
        or (any(part.kind == "REMAIN" for part in token.all_parts()) and "MAY" in after)
        or (before[:1] == ["COMMA"] and not after and token.parts[0].kind == "CANCEL")
        or ("DECLINE" in after and "NOT" in before and "NOTICE" not in before + after)
        or (before != earlier and limit.direction == BACK and "NOTICE" in after)
    ):
        return _Subject.NOTICE
    told = next((kind for kind in before + after if kind in _TELLING), "NOTICE")
    since_notice = list(takewhile(lambda kind: kind not in _NOTICE, before))
    if told in _TERM:
        counts_back = limit.distance is not None and limit.direction != FORWARD and limit.sense is not Sense.PERIOD
        leads = told not in before and not _NOTICE.isdisjoint(takewhile(lambda kind: kind != "unless", after))
        in_a_later_clause = "WILL" in since_notice and _VERBS.isdisjoint(takewhile(lambda kind: kind != told, before))
        follows = since_notice != before and not in_a_later_clause
        is_an_edge = limit.distance is not None and limit.sense in (Sense.EARLIEST, Sense.LATEST, Sense.RANGE)
        return _Subject.NOTICE if counts_back or leads or follows or is_an_edge else _Subject.OTHER
    if told in _NOTICE:
        return _Subject.NOTICE
    interrupts = since_notice != before and _VERBS.isdisjoint(since_notice) and limit.distance
    return _Subject.PERHAPS_NOTICE if interrupts or (told not in before and "NOTICE" in after) else _Subject.OTHER
