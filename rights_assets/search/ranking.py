"""Scoring passages: by a topic's cues, or by BM25 for other words."""

from collections import Counter
from collections.abc import Collection, Iterable

from rights_assets.search.index import SearchIndex
from rights_assets.search.query import Query
from rights_assets.search.topics import ENOUGH, Topic

Scores = dict[int, float]  # by the id of a passage

_AS_TYPED = 1_000  # above any BM25 score, so that the words in their typed order come first
_SHARE_OF_THE_BEST = 0.4  # below this, a passage holds only the commonest of the words


class Ranker:
    def __init__(self, index: SearchIndex, documents: Collection[int]) -> None:
        self._index, self._documents = index, documents

    def on_topics(self, topics: Iterable[Topic]) -> Scores:
        scores: Scores = {}
        for topic in topics:
            in_favour: Counter[int] = Counter()
            against: Counter[int] = Counter()
            for cue in topic.cues:
                holders = self._index.matching(cue.query, self._documents)
                (in_favour if cue.weight > 0 else against).update(dict.fromkeys(holders, abs(cue.weight)))
            scores |= {key: scores.get(key, 0) + it - against[key] for key, it in in_favour.items() if it >= ENOUGH}
        return scores

    def matching_all(self, query: Query) -> Scores:
        """The passages that hold every term and are on a topic, if any is named; or that hold the words as typed."""
        if not query.terms:
            return self.on_topics(query.topics)
        scores = self._index.relevance(" AND ".join(query.terms), self._documents)
        if query.topics:
            scores = {key: score for key, score in self.on_topics(query.topics).items() if key in scores}
        as_typed = self._index.matching(query.as_a_phrase, self._documents)
        return scores | {key: scores.get(key, 0) + _AS_TYPED for key in as_typed}

    def with_some_words(self, query: Query) -> Scores:
        scores = self._index.relevance(" OR ".join(query.terms), self._documents) if query.terms else {}
        least = _SHARE_OF_THE_BEST * max(scores.values(), default=0)
        return {key: score for key, score in scores.items() if score >= least}
