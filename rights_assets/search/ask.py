"""A model's answer to a question, from the passages that a search found.

The model judges the passages, takes claims from those that may be relevant, and combines its notes a few at a time
until one is left. No call holds more than a few passages, and code checks every quote.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.outgoing import find_quote
from rights_assets.reading.model.records import Estimate, Prompt
from rights_assets.reading.model.reply_shape import ReplyShape
from rights_assets.reading.records import Verdict
from rights_assets.search import ask_prompts as prompts
from rights_assets.search.records import Citation, CitedAnswer, CitedClaim, Hit

PASSAGES_A_CALL = 6
NOTES_A_CALL = 8
_SHORTEST_QUOTE = 3  # words; fewer could be found in any passage

Note = tuple[CitedClaim, ...]
_Item = TypeVar("_Item")
_Shape = TypeVar("_Shape", bound=ReplyShape)


class Inquiry:
    """One question put to one model. `progress` hears what is being done, how much of it is, and of how much."""

    def __init__(
        self, client: ModelClient, question: str, progress: Callable[[str, int, int], None] = lambda *_: None
    ) -> None:
        self._client, self._progress = client, progress
        self._asking = client.settings.model, question
        self._faults: list[str] = []
        self._dropped = 0

    def estimate(self, passages: Sequence[Hit]) -> tuple[Estimate, int]:
        """The cost of the verdicts, and the most calls that can follow them. Nothing is sent."""
        slices = _slices(passages, PASSAGES_A_CALL)
        later = notes = len(slices)
        while notes > 1:
            notes = -(-notes // NOTES_A_CALL)
            later += notes
        return self._client.estimate([prompts.verdict_prompt(*self._asking, each) for each in slices]), later

    def answer(self, passages: Sequence[Hit]) -> CitedAnswer:
        verdicts = self._judge(passages)
        kept = [hit for hit, verdict in zip(passages, verdicts, strict=True) if verdict is not Verdict.NOT_RELEVANT]
        notes = self._extract(kept)
        while len(notes) > 1:
            notes = self._combine(notes)
        claims = notes[0] if notes else ()
        cited = {citation.passage for claim in claims for citation in claim.citations}
        return CitedAnswer(
            claims=claims,
            uncited=tuple(hit for hit in kept if hit not in cited),
            verdicts=tuple(verdicts),
            dropped_claims=self._dropped,
            faults=tuple(self._faults),
        )

    def _judge(self, passages: Sequence[Hit]) -> list[Verdict]:
        """A passage is uncertain where its call failed, or the reply gave it no verdict or two."""
        slices = _slices(passages, PASSAGES_A_CALL)
        asked = (prompts.verdict_prompt(*self._asking, each) for each in slices)
        verdicts = []
        for hits, reply in zip(slices, self._ask("judging passages", asked, prompts.Verdicts), strict=True):
            for number in range(1, len(hits) + 1):
                given = {each.verdict for each in reply.verdicts if each.passage == number} if reply else set()
                verdicts.append(given.pop() if len(given) == 1 else Verdict.UNCERTAIN)
        return verdicts

    def _extract(self, passages: Sequence[Hit]) -> list[Note]:
        slices = _slices(passages, PASSAGES_A_CALL)
        asked = (prompts.extraction_prompt(*self._asking, each) for each in slices)
        notes = []
        for hits, reply in zip(slices, self._ask("reading passages", asked, prompts.Extraction), strict=True):
            offered = reply.claims if reply else []
            claims = (self._claim(each.text, [_citation(hits, quoted) for quoted in each.quotes]) for each in offered)
            if note := tuple(filter(None, claims)):
                notes.append(note)
        return notes

    def _combine(self, notes: Sequence[Note]) -> list[Note]:
        groups = _slices(notes, NOTES_A_CALL)
        left_over = groups.pop() if len(groups[-1]) == 1 else []
        asked = (prompts.combination_prompt(*self._asking, group) for group in groups)
        replies = self._ask("combining notes", asked, prompts.Combination)
        return [*(self._merged(group, reply) for group, reply in zip(groups, replies, strict=True)), *left_over]

    def _merged(self, notes: Sequence[Note], reply: prompts.Combination | None) -> Note:
        """A new claim takes over the citations of those that it rests on. A claim that none rests on stays as it is."""
        given = dict(enumerate((claim for note in notes for claim in note), 1))
        merged: list[CitedClaim] = []
        used: set[int] = set()
        for each in reply.claims if reply else ():
            sources = [given[number] for number in each.rests_on] if given.keys() >= set(each.rests_on) else []
            if claim := self._claim(each.text, [citation for source in sources for citation in source.citations]):
                merged.append(claim)
                used.update(each.rests_on)
        return (*merged, *(claim for number, claim in given.items() if number not in used))

    def _claim(self, text: str, citations: Sequence[Citation | None]) -> CitedClaim | None:
        """One false quote drops the claim, which may have rested on that quote alone."""
        if text.strip() and citations and None not in citations:
            return CitedClaim(" ".join(text.split()), tuple(dict.fromkeys(filter(None, citations))))
        self._dropped += 1
        return None

    def _ask(self, doing: str, asked: Iterable[Prompt], shape: type[_Shape]) -> list[_Shape | None]:
        replies = self._client.ask(list(asked), partial(self._progress, doing), well_formed=shape.fits)
        self._faults += (reply.fault for reply in replies if reply.fault)
        return [shape.read(reply.text) for reply in replies]


def _citation(passages: Sequence[Hit], quoted: prompts.QuotedWords) -> Citation | None:
    if not 1 <= quoted.passage <= len(passages) or len(quoted.words.split()) < _SHORTEST_QUOTE:
        return None
    passage = passages[quoted.passage - 1]
    places = find_quote(passage.text, quoted.words)
    return Citation(passage, passage.text[slice(*places[0])]) if places else None


def _slices(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
