"""Tell the time limits on the renewal notice from those on anything else: a payment, a cure, a sell-off, the term."""

from enum import Enum, auto

from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Record


class Topic(Enum):
    NOTICE = auto()
    RENEWAL = auto()
    OTHER = auto()
    UNSAID = auto()


_TOPICS = {
    **dict.fromkeys(("NOTICE", "EXERCISE", "WINDOW", "DECLINE", "CANCEL", "REQUEST"), Topic.NOTICE),
    **dict.fromkeys(("RENEW", "OPTION", "LENGTH", "WISH", "EVERGREEN"), Topic.RENEWAL),
    **dict.fromkeys(
        (
            "MATTER",
            "PAY",
            "FAULT",
            "NEGOTIATE",
            "MUTUAL",
            "RUN",
            "CONTINUE",
            "EARLY_END",
            "REVERT",
            "DELIVER",
            "GUARANTEE",
            "REFUSE",
            "TOTAL",
            "START",
            "EVENT",
        ),
        Topic.OTHER,
    ),
}
_PREPOSITIONS = frozenset(("on", "at", "of", "to", "for", "or", "and", "with", "in", "than", "SLASH"))
_LOOSE_ENDS = frozenset(
    (
        "DURATION",
        "BLANK",
        "VAGUE",
        "WHICHEVER",
        "WHOLE_MONTH",
        "AT_LEAST",
        "AT_MOST",
        "LATEST",
        "EARLIEST",
        "MORE",
        "LESS",
        "EARLIER",
        "LATER",
        "WITHIN",
        "between",
        "OPENS",
        "CLOSES",
        "EITHER_SIDE",
        "NUMBER",
        "DIGITS",
        "UNITS",
        "INSTEAD",
        "BEFORE",
        "AFTER",
        "anniversary",
        "POINT",
    )
)
_FRONTED = Pattern(
    "(^ | unless|IF|that|COLON|and|but) (COMMA|ANY_TIME|only|on|for|DECIMAL|DIGITS|in|DURING|by|with|a){0,3} [MARK]"
)
_THE_TERM_IS = Pattern("TERM (COLON|WILL|BE|for|a|of|TERM|MEANS|HAVE|INITIAL|DURATION|COMMA|OPEN){1,8} [MARK]")


class Limit(Record, frozen=True):
    """A mark, or a word that looks like part of one, with its place in the statement and what it is about."""

    token: Token
    index: int
    topic: Topic


def limits_of(statement: Phrase) -> list[Limit]:
    """Each limit is about the nearest subject before it or, where it leads its clause, the first one after it."""
    tokens = statement.tokens
    fronted = {found.start("rewritten") for found in _FRONTED.regex.finditer(statement.symbols)}
    of_the_term = {found.start("rewritten") for found in _THE_TERM_IS.regex.finditer(statement.symbols)}
    limits: list[Limit] = []
    waiting: list[int] = []
    topic = Topic.UNSAID
    for index, token in enumerate(tokens):
        kind = token.kind
        subject = _TOPICS.get(kind)
        if kind == "POINT" and _is_verb(tokens, index):
            subject = Topic.OTHER
        if subject:
            topic = subject
            limits += [Limit(tokens[place], place, _onward(tokens, index, subject)) for place in waiting]
            waiting = []
        elif kind == "MARK" and _is_notice_length(token):
            limits.append(Limit(token, index, Topic.NOTICE))
        elif kind == "MARK" and index in of_the_term and topic is Topic.UNSAID:
            topic = Topic.OTHER
            limits.append(Limit(token, index, topic))
        elif kind == "MARK" or kind in _LOOSE_ENDS:
            chained = limits and limits[-1].token.kind == "MARK" and index - limits[-1].index <= 4
            if waiting or (
                index in fronted and not chained and not (topic is Topic.NOTICE and tokens[index - 1].kind == "COLON")
            ):
                waiting.append(index)
            else:
                limits.append(Limit(token, index, topic))
    limits += [Limit(tokens[place], place, topic) for place in waiting]
    return sorted(limits, key=lambda limit: limit.index)


def _onward(tokens: list[Token], index: int, subject: Topic) -> Topic:
    """After a leading limit, "deliver" or "furnish" may turn out to be how the notice is given."""
    return (
        Topic.NOTICE
        if subject is Topic.OTHER and any(token.kind == "NOTICE" for token in tokens[index + 1 : index + 3])
        else subject
    )


def _is_verb(tokens: list[Token], index: int) -> bool:
    """ "The Term shall expire" and "Licensor shall deliver" parse as dates, but say what the statement is about."""
    point = tokens[index].value
    return not getattr(point, "fixed", None) and (index == 0 or tokens[index - 1].kind not in _PREPOSITIONS)


def _is_notice_length(token: Token) -> bool:
    return isinstance(token.value, tuple) and token.value[-1].of_notice
