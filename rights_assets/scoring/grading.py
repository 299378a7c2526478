"""One quarter's answers and rationales, from every arm that ran, against the book's key."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from rights_assets.reading.model.client import ModelClient
from rights_assets.scoring import rubric
from rights_assets.scoring.key import Key, KeyRow
from rights_assets.scoring.metrics import GRADER_VERSION, RATIONALE_GATE, RATIONALE_RUBRIC, Answered, score, tally
from rights_assets.scoring.rationales import OnRecord, faults_in, on_record
from rights_assets.scoring.tables import (
    FLOORS,
    PAGE_READINGS,
    Arm,
    Conditions,
    Miss,
    PageReading,
    RationaleGrade,
    Score,
)
from rights_assets.store import tables as t
from rights_assets.store.staging import Staging
from rights_assets.store.table import Table

CADENCE = "quarterly"

_TABLES: Mapping[Arm, Table[Any]] = {Arm.WATCH: t.WATCHLIST, **FLOORS, **PAGE_READINGS}
_WITHOUT_MEMORY = (Arm.B000, Arm.FULL_PAGE_STATELESS)


class Grading:
    """With no line of the key for this quarter, it reads nothing and every table stays empty."""

    def __init__(self, staging: Staging, key: Key) -> None:
        self.scores: list[Score] = []
        self.misses: list[Miss] = []
        self.conditions: list[Conditions] = []
        self.rationales: list[RationaleGrade] = []
        self._staging, self._key = staging, key.of(staging.quarter)
        self._for_the_judge: dict[int, tuple[str, OnRecord, str]] = {}  # by place in `rationales`, with its author
        if not self._key:
            return
        corpus, records, flagged = self._corpus_digest(), self._records(), key.flagged_before(staging.quarter)
        opened = staging.opening_path(t.CARRIED_STATE) is not None
        for arm, table in _TABLES.items():
            answers = {row.licence_id: row for row in staging.read(table)}
            if arm in PAGE_READINGS and not answers:
                continue  # the arm did not run
            scores, misses = score(arm, self._key, answers, flagged)
            self.scores += scores
            self.misses += misses
            model = next(iter(answers.values())).model if arm in PAGE_READINGS else ""
            stateful = opened and arm not in _WITHOUT_MEMORY
            self.conditions.append(Conditions(arm, corpus, CADENCE, stateful, GRADER_VERSION, model))
            if arm not in FLOORS:
                self._gate(arm, answers, records)

    def judge(self, client: ModelClient, judge: str, progress: Callable[[int, int], None]) -> None:
        """Mark the rationales that passed the gate, except any that the judge itself wrote."""
        prompts = {
            place: rubric.rubric_prompt(words, record, judge)
            for place, (words, record, author) in self._for_the_judge.items()
            if not rubric.same_model(author, judge)
        }
        marks: dict[Arm, list[int]] = defaultdict(list)
        for place, mark in zip(prompts, rubric.median_marks(client, list(prompts.values()), progress), strict=True):
            self.rationales[place] = msgspec.structs.replace(self.rationales[place], judge=judge, rubric=mark)
            if mark is not None:
                marks[self.rationales[place].arm].append(mark)
        self.scores += (
            Score(arm, RATIONALE_RUBRIC, sum(given), rubric.FULL_MARKS * len(given), GRADER_VERSION)
            for arm, given in marks.items()
        )

    def _gate(self, arm: Arm, answers: Mapping[str, Any], records: Mapping[str, OnRecord]) -> None:
        passes = []
        for row in self._key:
            answer, record = answers.get(row.licence_id), records.get(row.licence_id)
            faults = faults_in(answer.rationale, record) if answer and record else ["there is no rationale"]
            if answer and record and not faults:
                self._for_the_judge[len(self.rationales)] = answer.rationale, record, _author(answer)
            self.rationales.append(RationaleGrade(arm, row.licence_id, "; ".join(faults)))
            passes.append((RATIONALE_GATE, not faults))
        self.scores += tally(arm, passes)

    def _records(self) -> dict[str, OnRecord]:
        pages: dict[str, list[str]] = defaultdict(list)
        for section in self._staging.read(t.EXTRACT_SECTIONS):
            pages[section.licence_id].append(section.text)
        states = {state.licence_id: state for state in self._staging.read(t.CARRIED_STATE)}
        return {
            row.licence_id: on_record(row, states[row.licence_id], pages[row.licence_id])
            for row in self._key
            if row.licence_id in states
        }

    def _corpus_digest(self) -> str:
        """Everything that the arms were given, and the key."""
        files = sorted((each.file, each.sha256) for each in self._staging.read(t.BOOK_FILES))
        contracts = sorted((each.contract_file, each.sha256) for each in self._staging.read(t.CONTRACTS))
        return _digest(files, contracts, self._key)


def _digest(files: Sequence[tuple[str, str]], contracts: Sequence[tuple[str, str]], key: Sequence[KeyRow]) -> str:
    answers = [msgspec.structs.replace(row, planted=None) for row in key]
    return hashlib.sha256(msgspec.json.encode([files, contracts, answers])).hexdigest()[:16]


def _author(answer: Answered) -> str:
    """The watch's rationales are written by code, whoever read the clause."""
    return answer.model if isinstance(answer, PageReading) else ""
