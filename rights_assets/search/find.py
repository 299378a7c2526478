"""Ranking passages for a query, and picking the best few of each contract."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from rights_assets.errors import Unusable
from rights_assets.search.index import INDEX_FILE, IndexedContract, SearchIndex, document_of, opened_index
from rights_assets.search.query import Query, parse_query
from rights_assets.search.records import Findings, Hit, Unread
from rights_assets.search.topics import ENOUGH, TOPICS, Topic

PER_CONTRACT = 3
_AS_TYPED = 1_000  # above any BM25 score, so that the words in their typed order come first

Scores = dict[int, float]  # by the id of a passage


def find(store: Path, words: str, deal_id: str = "", per_contract: int = PER_CONTRACT) -> Findings:
    """The passages on any topic that `words` name, and with all of the other words."""
    query = parse_query(words)
    with opened_index(store) as index:
        search = Search(index, deal_id)
        if scores := search.strict_scores(query):
            return search.findings(query, scores, per_contract)
        return search.findings(query, search.loose_scores(query) if query.terms else {}, per_contract, loose=True)


def key_terms(store: Path, deal_id: str) -> list[Findings]:
    """What a deal's agreements say on each of the desk's topics. Empty where it has no agreement in the index."""
    if not (store / INDEX_FILE).exists():
        return []
    with opened_index(store) as index:
        if not index.contracts(deal_id):
            return []
        search = Search(index, deal_id)
        queries = (Query(topic.label, (topic,), ()) for topic in TOPICS)
        return [search.findings(query, search.strict_scores(query), PER_CONTRACT) for query in queries]


class Search:
    """Searches over one deal's agreements, or over all."""

    def __init__(self, index: SearchIndex, deal_id: str = "") -> None:
        self._index, self._one_deal = index, bool(deal_id.strip())
        self._contracts = index.contracts(deal_id.strip())
        self._documents = {each.document for each in self._contracts if each.document}
        if self._one_deal and not self._contracts:
            raise Unusable(f"No deal {deal_id} with a contract_file is in the book, so there is nothing to search.")

    def strict_scores(self, query: Query) -> Scores:
        on_topic = self._on_topics(query.topics)
        if not query.terms:
            return on_topic
        with_words = self._index.relevance(" AND ".join(query.terms), self._documents)
        if query.topics:
            return {key: score for key, score in on_topic.items() if key in with_words}
        as_typed = set(self._index.matching(query.as_a_phrase, self._documents))
        return {key: score + _AS_TYPED * (key in as_typed) for key, score in with_words.items()}

    def loose_scores(self, query: Query) -> Scores:
        """The passages on any of the topics, or with any of the words."""
        scores = self._index.relevance(" OR ".join(query.terms), self._documents) if query.terms else {}
        return scores | {key: score + scores.get(key, 0) for key, score in self._on_topics(query.topics).items()}

    def findings(self, query: Query, scores: Scores, per_contract: int, loose: bool = False) -> Findings:
        best = self._best(scores, per_contract)
        cues = (cue.query for topic in query.topics for cue in topic.cues if cue.weight > 0)
        shown = [key for keys in best.values() for key in keys]
        marked = self._index.marked(" OR ".join([*query.terms, *cues]), shown)
        hits = (
            Hit(contract.deal_id, contract.contract_file, it.page, it.section, it.text, it.matches)
            for contract in _deal_by_deal(self._contracts, {key: scores[keys[0]] for key, keys in best.items()})
            for it in map(marked.__getitem__, best[contract.document])
        )
        return Findings(
            subject=query.subject,
            hits=tuple(hits),
            searched=len({each.contract_file for each in self._contracts if each.document}),
            unread=tuple(dict.fromkeys(Unread(it.contract_file, it.unread) for it in self._contracts if it.unread)),
            deals_without_contract=0 if self._one_deal else self._index.deals_without_contract(),
            loose=loose,
        )

    def _on_topics(self, topics: Collection[Topic]) -> Scores:
        scores: Scores = {}
        for topic in topics:
            in_favour: Counter[int] = Counter()
            against: Counter[int] = Counter()
            for cue in topic.cues:
                holders = self._index.matching(cue.query, self._documents)
                (in_favour if cue.weight > 0 else against).update(dict.fromkeys(holders, abs(cue.weight)))
            scores |= {key: scores.get(key, 0) + it - against[key] for key, it in in_favour.items() if it >= ENOUGH}
        return scores

    def _best(self, scores: Scores, per_contract: int) -> dict[int, list[int]]:
        """The ids of each document's best passages. Between equals, the earlier comes first."""
        best: dict[int, list[int]] = defaultdict(list)
        for key in sorted(scores, key=lambda key: (-scores[key], key)):
            if (document := document_of(key)) in self._documents and len(best[document]) < per_contract:
                best[document].append(key)
        return best


def _deal_by_deal(contracts: Sequence[IndexedContract], top_scores: dict[int, float]) -> list[IndexedContract]:
    """The contracts with a hit. The deal with the best passage comes first, and a deal's contracts stay together."""
    found = sorted((it for it in contracts if it.document in top_scores), key=lambda it: -top_scores[it.document])
    places = {deal_id: place for place, deal_id in enumerate(dict.fromkeys(it.deal_id for it in found))}
    return sorted(found, key=lambda it: places[it.deal_id])
