"""What one sentence is about, judged by its own words."""

import re
from enum import Enum

from rights_assets.reading.contracts import signs
from rights_assets.reading.records import Verdict

LONGEST_SENTENCE = 6_000
NEAR = 70  # characters


class Finding(Enum):
    """A verdict, and why."""

    TERM = (Verdict.RELEVANT, "states the term")
    RENEWAL = (Verdict.RELEVANT, "provides for renewal")
    NOTICE = (Verdict.RELEVANT, "sets a notice before the end of a term")
    CONTEXT = (Verdict.RELEVANT, "belongs to the term clause")
    DEFINITION = (Verdict.RELEVANT, "defines words that the clause uses")
    AMENDMENT = (Verdict.UNCERTAIN, "may amend the term clause")
    UNCLEAR = (Verdict.UNCERTAIN, "may provide for a renewal")
    UNBROKEN = (Verdict.UNCERTAIN, "is too long a sentence to judge")
    CONTENTS = (Verdict.NOT_RELEVANT, "is a line of the table of contents")
    MENTION = (Verdict.NOT_RELEVANT, "mentions a renewal and grants none")
    OTHER_SUBJECT = (Verdict.NOT_RELEVANT, "renews or extends something else")
    DELAY = (Verdict.NOT_RELEVANT, "makes up for a delay")
    OTHER_AGREEMENT = (Verdict.NOT_RELEVANT, "belongs to another agreement, attached as an exhibit")

    def __init__(self, verdict: Verdict, why: str) -> None:
        self.verdict = verdict
        self.why = why


def judge(words: str) -> Finding | None:
    """None where the sentence is no candidate at all."""
    renewing = signs.RENEWAL_WORD.search(words)
    if len(words) > LONGEST_SENTENCE:
        return Finding.UNBROKEN if renewing else None
    if _amends_term(words):
        return Finding.AMENDMENT
    found = _of_renewal(words) if renewing else None
    if found is Finding.RENEWAL:
        return found
    if sets_notice(words):
        return Finding.NOTICE
    if found is not Finding.DELAY and states_term(words):
        return Finding.TERM
    return found or (Finding.UNCLEAR if signs.UNNAMED_OPTION.match(words) else None)


def amended_words(words: str) -> str:
    """What a sentence amends: the words before "is deleted", "is amended to read" and the like."""
    verb = signs.AMENDING.search(words)
    return words[: verb.start()] if verb and not signs.CONDITIONAL.match(words) else ""


def _amends_term(words: str) -> bool:
    """The term clause is named, or a numbered section is rewritten in words that bear on it."""
    if not (amended := amended_words(words)):
        return False
    named = words if signs.SECTION_CITED.search(amended) or "hereby" in words else amended
    return bool(signs.NAMES_THE_CLAUSE.search(signs.TERM_IN_PASSING.sub("…", named)))


def states_term(words: str) -> bool:
    if signs.TERM_DEFINED.search(words):
        return True
    statement = signs.TERM_STATEMENT.search(words)
    if statement is None:
        return False
    # "If the Licensee is in breach, this Agreement shall end on..." is an early ending, not the term.
    cause = statement[0] if signs.TERM_LENGTH.search(words) else words
    early = signs.CONDITIONAL.match(words) or signs.EARLY_ENDING.search(cause)
    return not (
        early or (signs.OTHER_SUBJECT.search(statement[0][:60]) and not signs.OPENS_WITH_THIS.match(statement[0]))
    )


def _of_renewal(words: str) -> Finding:
    if signs.DELAY.search(words) and not signs.RENEW.search(words):
        return Finding.DELAY
    rest = signs.RENEWAL_IN_PASSING.sub("…", words)
    if signs.CONDITIONAL.match(words) and not signs.NOTICE_PERIOD.search(words):
        rest = signs.NOT_RENEWING.sub("…", rest)
    word = signs.RENEWAL_WORD.search(rest)
    if word is None:
        return Finding.MENTION
    elsewhere = _has_other_subject(rest, word)
    if signs.RENEWAL_OF_THIS.search(signs.TERM_IN_PASSING.sub("…", rest)) and (not elsewhere or _names_this(rest)):
        return Finding.RENEWAL
    if elsewhere:
        return Finding.OTHER_SUBJECT
    if signs.NOT_THE_TERM.search(rest) and not signs.RENEW.search(rest):
        return Finding.OTHER_SUBJECT
    return Finding.UNCLEAR if signs.MAY_RENEW.search(rest) else Finding.MENTION


def _has_other_subject(words: str, word: re.Match[str]) -> bool:
    """What is renewed stands before the word of renewal or just after it. A time is extended, but never renewed."""
    if signs.OTHER_SUBJECT.search(words, 0, word.end() + NEAR):
        return True
    beside = words[max(0, word.start() - NEAR) : word.end() + NEAR]
    return word[0].lower().startswith("exten") and bool(signs.OTHER_TIME.search(beside))


def _names_this(words: str) -> bool:
    named = signs.THIS_BY_NAME.finditer(words)
    return any(signs.OPENS_WITH_THIS.match(match[0]) or not signs.OTHER_SUBJECT.search(match[0]) for match in named)


def sets_notice(words: str) -> bool:
    if not (signs.LEAVING.search(words) and signs.NOTICE.search(words)):
        return False
    deadline = signs.DEADLINE_TO_LEAVE.search(words)
    return deadline is not None and not signs.OTHER_SUBJECT.search(words[: deadline.end()])
