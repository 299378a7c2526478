"""An earlier run's carried state, decoding no more of it than the next run needs."""

from collections.abc import Collection, Iterator
from datetime import date
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import get_type_hints

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from rights_assets.rules.answers import Case, Change, Facts, Memory
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.edits import OpenCase
from rights_assets.rules.records import Direction, Instrument, Length, Status
from rights_assets.rules.terms import Record, Step, Terms
from rights_assets.store.columns import R, from_arrow


class _Row(Record, frozen=True):
    """The fields of a `Licence` whose edits R-30 tells of."""

    territory: str
    media: str
    sell_off_until: date | None
    delivery_date: date | None
    commencement_date: date | None
    mg_deadline: date | None
    expiration_date: date | None
    lengths: tuple[Length, ...] = ()
    status: Status = Status.EXECUTED
    direction: Direction = Direction.OUT
    season: str = ""
    language: str = ""
    exclusive: bool | None = None
    runs: int | None = None
    holdback: str = ""
    sell_off_length: Step | None = None


_watched_fields = attrgetter(*_Row.__struct_fields__)


class _Reading(Record, frozen=True):
    terms: Terms | None


class _Facts(Record, frozen=True):
    licence: _Row
    reading: _Reading
    instruments: tuple[Instrument, ...]
    end_before_renewal: date | None = None
    changes: tuple[Change, ...] = ()


class _Answer(Record, frozen=True):
    breach_case: Case | None
    first_evidence_on: date | None
    last_evidence_on: date | None
    term_ends_on: date | None


class Outline(Record, frozen=True):
    """The part of a `CarriedState` that shows whether the rest is worth decoding."""

    licence_id: str
    facts: _Facts
    answer: _Answer

    @property
    def first_end(self) -> date | None:
        """The expiration date that its renewals were counted from."""
        return self.facts.end_before_renewal or self.facts.licence.expiration_date

    @property
    def open_case(self) -> OpenCase | None:
        was = self.answer
        if was.breach_case is Case.OPEN and was.first_evidence_on and was.last_evidence_on:
            return OpenCase(was.first_evidence_on, was.last_evidence_on, was.term_ends_on, self.facts.instruments)
        return None

    def may_have_changed(self, now: Facts) -> bool:
        then = self.facts
        return bool(
            then.changes
            or _watched_fields(then.licence) != _watched_fields(now.licence)
            or then.instruments != now.instruments
            or then.reading.terms != now.reading.terms
        )


class _Remembered(Record, frozen=True):
    licence_id: str
    memory: Memory


class EarlierRun:
    """With no path there was no such run, and it holds nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    @cached_property
    def memories(self) -> dict[str, Memory]:
        return {each.licence_id: each.memory for each in self._part(_Remembered)}

    @cached_property
    def outlines(self) -> dict[str, Outline]:
        return {each.licence_id: each for each in self._part(Outline)}

    def listing_extracts(self) -> list[str]:
        """The ids of those with an instrument or entry that has a quarter for its `listed_in`."""
        found = []
        for rows in self._row_groups(["licence_id", "facts.instruments", "facts.entries"]):
            filed = (pc.struct_field(rows["facts"], name) for name in ("instruments", "entries"))
            listed = pc.or_(*(pc.match_substring_regex(json, r'"listed_in":"\d') for json in filed))
            found += rows["licence_id"].filter(listed).to_pylist()
        return found

    def states(self, ids: Collection[str]) -> dict[str, CarriedState]:
        if not ids:
            return {}
        wanted = (rows.filter(pc.is_in(rows["licence_id"], pa.array(list(ids)))) for rows in self._row_groups(None))
        return {each.licence_id: each for rows in wanted for each in _records(CarriedState, rows)}

    def _part(self, record: type[R]) -> Iterator[R]:
        for rows in self._row_groups(_column_paths(record)):
            yield from _records(record, rows)

    def _row_groups(self, columns: list[str] | None) -> Iterator[pa.Table]:
        if self._path:
            with pq.ParquetFile(self._path) as source:
                for group in range(source.num_row_groups):
                    yield source.read_row_group(group, columns)


def _records(record: type[R], rows: pa.Table) -> list[R]:
    return from_arrow(record, rows.to_struct_array().combine_chunks()) if len(rows) else []


def _column_paths(record: type[Record]) -> list[str]:
    paths = []
    for name, kind in get_type_hints(record).items():
        nested = isinstance(kind, type) and issubclass(kind, Record)
        paths += [f"{name}.{path}" for path in _column_paths(kind)] if nested else [name]
    return paths
