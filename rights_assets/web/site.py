"""What outlives a request: the updater, the answers last opened, and letters not yet saved."""

from collections import OrderedDict
from datetime import date
from functools import lru_cache
from threading import Lock

from rights_assets.pipeline.desk import Desk
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.quarter import Period
from rights_assets.store.store import Store
from rights_assets.web.updating import Updater


class Site:
    def __init__(self, desk: Desk, as_of: date | None) -> None:
        self.desk = desk
        self.updater = Updater(desk, as_of)
        self.letters: OrderedDict[str, bytes] = OrderedDict()  # by digest, between a paper's preview and its saving
        self._kept: PeriodAnswers | None = None
        self._opening = Lock()
        self.narrowed = lru_cache(maxsize=1)(PeriodAnswers.narrowed)  # the last filter keeps its counts

    def answers(self, store: Store, period: Period) -> PeriodAnswers:
        """The period last asked for stays in memory, with its counts, until the store changes."""
        with self._opening:
            if self._kept is None or (self._kept.period, self._kept.store.manifest) != (period, store.manifest):
                answers = PeriodAnswers(store, period)
                answers.hold_in_memory()
                self._kept = answers
            return self._kept
