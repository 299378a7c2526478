"""What a person typed, taken apart into the desk's topics and the other words."""

import re

from rights_assets.errors import Unusable
from rights_assets.rules.terms import Record
from rights_assets.search.topics import FILLER, TOPICS, WORD, Topic, phrases

_MOST_WORDS = 100
_QUOTED = re.compile(r'["“”]([^"“”]*)["“”]')


class Query(Record, frozen=True):
    """`terms` are the words that name no topic, each quoted for FTS5. Words typed in quote marks are one term."""

    typed: str
    topics: tuple[Topic, ...]
    terms: tuple[str, ...]

    @property
    def subject(self) -> str:
        return self.typed if self.terms else "; ".join(topic.label for topic in self.topics)

    @property
    def as_a_phrase(self) -> str:
        return phrases(self.typed.replace(",", " "))[0]

    @property
    def words_to_mark(self) -> str:
        cues = (cue.query for topic in self.topics for cue in topic.cues if cue.weight > 0)
        return " OR ".join([self.as_a_phrase, *self.terms, *cues])


def parse_query(typed: str) -> Query:
    typed = " ".join(typed.split())
    if not 0 < len(WORD.findall(typed)) <= _MOST_WORDS:
        raise Unusable(f"Give from 1 to {_MOST_WORDS} words to look for, such as: first refusal")
    rest, topics = _QUOTED.sub(" ", typed), []
    for topic in TOPICS:
        rest, times_named = topic.naming.subn(" ", rest)
        if times_named:
            topics.append(topic)
    quoted = _QUOTED.findall(typed)
    # A hyphen, a point or an apostrophe does not part words: "pay-per-view" and "4.2" are each one term.
    words = [word for word in re.split(r"[\s,;/]+", rest) if WORD.search(word)]
    telling = [word for word in words if "".join(WORD.findall(word.lower())) not in FILLER]
    terms = [*quoted, *telling] if topics or telling or any(map(WORD.search, quoted)) else words
    return Query(typed, tuple(topics), tuple(dict.fromkeys(phrases(",".join(t.replace(",", " ") for t in terms)))))
