"""Finding the best few passages of each contract, for some words, a question or the desk's topics."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from rights_assets.errors import Unusable
from rights_assets.search.index import INDEX_FILE, IndexedContract, SearchIndex, document_of, opened_index
from rights_assets.search.query import Query, parse_query
from rights_assets.search.ranking import Ranker, Scores
from rights_assets.search.records import Findings, Hit, Unread
from rights_assets.search.topics import TOPICS

PER_CONTRACT = 3
MOST_CANDIDATES = 600  # about 215 calls to a model

_Chosen = dict[int, float]  # like Scores, but only the passages to show, and in order


def find(store: Path, words: str, deal_id: str = "", per_contract: int = PER_CONTRACT) -> Findings:
    """The passages that are on a topic that `words` name, and hold all of the other words. Failing any, the nearest."""
    query = parse_query(words)
    with opened_index(store) as index:
        search = _Search(index, deal_id)
        if (scores := search.ranker.matching_all(query)) or len(query.topics) + len(query.terms) == 1:
            return search.findings(query, _best(scores, per_contract))
        nearest = search.ranker.with_some_words(query) | search.ranker.on_topics(query.topics)
        return replace(search.findings(query, _best(nearest, per_contract)), loose=True)


def candidates(store: Path, question: str, deal_id: str = "") -> Findings:
    """The passages that may answer a question: each contract's best on each topic named, and by the other words."""
    query = parse_query(question)
    with opened_index(store) as index:
        search = _Search(index, deal_id)
        by_words = search.ranker.with_some_words(query)
        chosen = _best(by_words, PER_CONTRACT)
        for topic in query.topics:
            on_topic = search.ranker.on_topics([topic])
            chosen |= _best({key: score + by_words.get(key, 0) for key, score in on_topic.items()}, PER_CONTRACT)
        return _at_most(MOST_CANDIDATES, search.findings(query, _best(chosen, len(chosen))))


def key_terms(store: Path, deal_id: str) -> list[Findings]:
    """What a deal's agreements say on each of the desk's topics. Empty where it has no agreement in the index."""
    if not (store / INDEX_FILE).exists():
        return []
    with opened_index(store) as index:
        if not index.contracts(deal_id):
            return []
        search = _Search(index, deal_id)
        return [
            search.findings(Query(topic.label, (topic,), ()), _best(search.ranker.on_topics([topic]), PER_CONTRACT))
            for topic in TOPICS
        ]


class _Search:
    """Searches over one deal's agreements, or over all."""

    def __init__(self, index: SearchIndex, deal_id: str) -> None:
        self._index, self._deal_id = index, deal_id.strip()
        self._contracts = index.contracts(self._deal_id)
        if self._deal_id and not self._contracts:
            raise Unusable(f"The book has no deal {deal_id} with a contract file, so there is nothing to search.")
        self.ranker = Ranker(index, {each.document for each in self._contracts if each.document})

    def findings(self, query: Query, chosen: _Chosen) -> Findings:
        marked = self._index.marked(query.words_to_mark, chosen)
        by_document = defaultdict(list)
        for key in chosen:
            by_document[document_of(key)].append(marked[key])
        hits = (
            Hit(contract.deal_id, contract.contract_file, it.page, it.section, it.text, it.matches)
            for contract in _deal_by_deal(self._contracts, list(by_document))
            for it in by_document[contract.document]
        )
        return Findings(
            subject=query.subject,
            hits=tuple(hits),
            searched=len({each.contract_file for each in self._contracts if each.document}),
            unread=tuple(dict.fromkeys(Unread(it.contract_file, it.unread) for it in self._contracts if it.unread)),
            deals_without_contract=0 if self._deal_id else self._index.built_from().deals_without_contract,
        )


def _best(scores: Scores, per_document: int) -> _Chosen:
    """Each document's best passages, the best of all first. Between equals, the earlier comes first."""
    chosen: _Chosen = {}
    taken: dict[int, int] = defaultdict(int)
    for key in sorted(scores, key=lambda key: (-scores[key], key)):
        taken[document_of(key)] += 1
        if taken[document_of(key)] <= per_document:
            chosen[key] = scores[key]
    return chosen


def _deal_by_deal(contracts: Sequence[IndexedContract], documents: Sequence[int]) -> list[IndexedContract]:
    """The contracts of `documents`, in that order, except that a deal's contracts stay together."""
    ranks = {document: rank for rank, document in enumerate(documents)}
    found = sorted((each for each in contracts if each.document in ranks), key=lambda each: ranks[each.document])
    places = {deal_id: place for place, deal_id in enumerate(dict.fromkeys(each.deal_id for each in found))}
    return sorted(found, key=lambda each: places[each.deal_id])


def _at_most(most: int, findings: Findings) -> Findings:
    """Every deal keeps its best passage before any keeps its second."""
    seen: dict[str, int] = defaultdict(int)
    turns = []
    for place, hit in enumerate(findings.hits):
        seen[hit.deal_id] += 1
        turns.append((seen[hit.deal_id], place))
    kept = sorted(place for _, place in sorted(turns)[:most])
    return replace(findings, hits=tuple(findings.hits[place] for place in kept), left_out=len(turns) - len(kept))
