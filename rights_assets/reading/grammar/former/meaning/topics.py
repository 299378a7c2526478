"""Tell the time limits on the renewal notice from those on anything else: a payment, a cure, a sell-off, the term."""

from enum import Enum, auto

from msgspec.structs import replace

from rights_assets.reading.grammar.former.bounds.marks import BACK, Sense, marks_in
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import COMMENCEMENT, DELIVERY, EXPIRY
from rights_assets.reading.grammar.former.tokens import Phrase, Token
from rights_assets.rules.terms import Record


class Topic(Enum):
    NOTICE = auto()
    RENEWAL = auto()
    TERM = auto()
    OTHER = auto()
    UNSAID = auto()


_SUBJECTS = {
    Topic.NOTICE: "NOTICE|EXERCISE|WINDOW|DECLINE|CANCEL|REQUEST|REFUSE",
    Topic.RENEWAL: "RENEW|OPTION|LENGTH|WISH|EVERGREEN",
    Topic.TERM: "RUN|CONTINUE|EARLY_END|REVERT|MENTION|TERM_IS|START|EVENT",
    Topic.OTHER: "MATTER|PAY|FAULT|NEGOTIATE|MUTUAL|DELIVER|INSTALMENT|TOTAL",
}
_TOPICS = {kind: topic for topic, kinds in _SUBJECTS.items() for kind in kinds.split("|")}
_PART_OF_A_LIMIT = (
    "MARK|DURATION|BLANK|VAGUE|WHICHEVER|WHOLE_MONTH|AT_LEAST|AT_MOST|LATEST|EARLIEST|MORE|LESS|EARLIER|LATER|WITHIN"
    "|between|OPENS|CLOSES|EITHER_SIDE|NUMBER|DIGITS|UNITS|INSTEAD|anniversary|POINT|DUE|AFTER|LOSE"
)
_OF_INTEREST = Pattern("|".join((*_SUBJECTS.values(), _PART_OF_A_LIMIT)))
_PREPOSITIONS = frozenset(
    ("on", "at", "of", "to", "for", "or", "and", "with", "in", "than", "SLASH", "between", "OPEN", "TIMES")
)
_LEADS_ITS_CLAUSE = Pattern(
    "(unless|IF|that | (?<! MARK) (?<! MARK COMMA|OPEN) and|but) COMMA|ANY_TIME|only|on|for|in|DURING|by|with|a{0,3} $",
    "PARTY|WORD ((WILL HAVE? | HAVE) COMMA? | MAY DURING?) $",
    "unless|IF NOT? PARTY|WORD COMMA $",
)
_CHANGES_SUBJECT = Pattern(
    "CANCEL|REQUEST|REFUSE",
    "~MARK{1,30} WILL|and|IF|but|MAY|PAY|DUE",
    f"~MARK{{1,30}} MARK _{{0,20}}? {_SUBJECTS[Topic.OTHER]}|{_SUBJECTS[Topic.TERM]}|POINT",
)
_NEW_CLAUSE = Pattern(
    "and|but THEREAFTER|COMMA|it|TERM|AUTO{0,3} WILL|MAY|AUTO", "and THEREAFTER", "IF|unless _{0,3} WILL|AUTO|EARLY_END"
)
_IN_PASSING = Pattern("at|for|on|with (a|AMOUNT|of|INITIAL|TERM|it|WORD|FURTHER|NOT){0,4} $")
_UP_TO_UNLESS = Pattern(
    "^ (?= ~Claims* GoesOn|YEARLY) [~Claims|DECLINE|OPTION|MAY|WINDOW|REQUEST|WISH*]"
    " (unless ~GoesOn{0,20} SpeaksUp | UNTIL (TERM|it BE)? CANCEL)"
)
_THE_TERM_WILL = Pattern("TERM WILL AUTO? $")
_ENDS_THERE = Pattern("MARK COMMA? unless|IF")
_CHAINED = 3
_PASSED_OVER = Pattern("_{0,3} NOTICE | CONTINUE|RUN MARK COMMA")


class Limit(Record, frozen=True):
    """A mark, or a word that looks like part of one, with its place in the statement and what it is about."""

    token: Token
    index: int
    topic: Topic


def limits_of(statement: Phrase) -> list[Limit]:
    """Each limit is about the nearest subject before it or, where it leads its clause, the first one after it."""
    tokens = statement.tokens
    limits: list[Limit] = []
    waiting: list[int] = []
    topic, governor = Topic.UNSAID, 0
    for found in _OF_INTEREST.regex.finditer(statement.symbols):
        index = found.start()
        token = tokens[index]
        subject = _subject(tokens, index, topic)
        if waiting and subject in (Topic.OTHER, Topic.TERM) and _PASSED_OVER.starts_at(statement, index):
            continue
        if token.kind == "MATTER" and topic is Topic.RENEWAL and _IN_PASSING.ends_at(statement, index):
            continue
        if (
            subject in (Topic.OTHER, Topic.TERM)
            and topic is Topic.NOTICE
            and not _CHANGES_SUBJECT.starts_at(statement, governor)
        ):
            continue
        if subject:
            topic, governor = subject, index
            if waiting:
                moved_on = _NEW_CLAUSE.within(statement.part(waiting[-1], index)) and subject is not Topic.OTHER
                limits += [Limit(tokens[place], place, Topic.TERM if moved_on else topic) for place in waiting]
                waiting = []
        elif (
            token.kind == "MARK"
            and _THE_TERM_WILL.ends_at(statement, index)
            and _ENDS_THERE.starts_at(statement, index)
        ):
            limits.append(Limit(token, index, Topic.TERM))
        elif token.kind == "MARK" and (waiting or topic is Topic.UNSAID or _LEADS_ITS_CLAUSE.ends_at(statement, index)):
            waiting.append(index)
        else:
            is_notice = any(mark.of_notice for mark in marks_in(token))
            limits.append(Limit(token, index, Topic.NOTICE if is_notice else topic))
    limits += [Limit(tokens[place], place, topic) for place in waiting]
    return sorted(limits, key=lambda limit: limit.index)


def on_the_notice(statement: Phrase) -> list[Limit]:
    """The limits that may bear on a notice. Words about the term give way to a mark shaped like a notice window."""
    term = len(_UP_TO_UNLESS.find(statement))  # in "runs for a year and renews unless", all of that is the term
    limits = [
        replace(limit, topic=Topic.TERM) if limit.index < term else limit
        for limit in limits_of(statement)
        if limit.topic is not Topic.OTHER
    ]
    shaped = [limit.index for limit in limits if limit.topic is Topic.TERM and _is_window_shaped(limit.token)]
    return [
        limit
        for limit in limits
        if limit.topic is not Topic.TERM or any(abs(limit.index - index) <= _CHAINED for index in shaped)
    ]


def _is_window_shaped(token: Token) -> bool:
    marks = marks_in(token)
    return any(
        mark.distance and ((mark.direction == BACK and mark.sense is not Sense.WITHIN) or len(marks) == 2)
        for mark in marks
    )


def _subject(tokens: list[Token], index: int, topic: Topic) -> Topic | None:
    token = tokens[index]
    if token.kind != "POINT":
        return _TOPICS.get(token.kind)
    # "The Term shall expire" and "Licensor shall deliver" parse as dates, but say what the statement is about.
    is_verb = not getattr(token.value, "fixed", None) and (
        tokens[index - 1].kind not in _PREPOSITIONS if index else token.value in (COMMENCEMENT, EXPIRY)
    )
    if not is_verb or (topic is not Topic.UNSAID and tokens[index - 1].kind != "WILL"):
        return None
    return Topic.OTHER if token.value == DELIVERY else Topic.TERM
