"""A book that a test edits between runs, and each run's answers."""

from datetime import date
from pathlib import Path

from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.position import current_position
from rights_assets.pipeline.run import run_quarter
from rights_assets.rules.quarter import Quarter
from rights_assets.store.tables import CARRIED_STATE
from rights_assets_tests.desk import book_of


class Book:
    def __init__(self, *rows, settings="", **tables):
        self.folder = book_of(*rows, **tables)
        (self.folder / "book.toml").write_text(settings)
        self.store = self.period = None

    def edit(self, *rows, **tables):
        book_of(*rows, **tables)
        return self

    def quarter(self, label):
        self.period = Quarter.parse(label)
        self.store = run_quarter(Desk(self.folder, Path("store").resolve(), opening=self.period), self.period)
        return self._answers()

    def position(self, day):
        self.store, self.period = current_position(Desk(self.folder, Path("store").resolve()), date.fromisoformat(day))
        return self._answers()

    def table(self, table):
        return self.store.read(table, self.period)

    def by(self, column):
        """The last run's answers by a column of the tracker, for grants whose ids are made up by the watch."""
        return {getattr(state.facts.licence, column): state.answer for state in self.table(CARRIED_STATE)}

    def _answers(self):
        return {state.licence_id: state.answer for state in self.table(CARRIED_STATE) if not state.retired}


def grant(deal, ends, clause="None", **more):
    return {"licence_id": deal, "expiration_date": ends, "clause": clause, "feed_coverage": "COMPLETE", **more}


def notice(deal, dated, kind="RENEWAL_NOTICE", **more):
    return {"licence_id": deal, "kind": kind, "dated": dated, **more}


def play(deal, day, **more):
    return {"licence_id": deal, "date": day, **more}


def asked(answer):
    return " ".join(question.words for question in answer.questions)
