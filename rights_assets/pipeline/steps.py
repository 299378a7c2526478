"""Every step, in the order in which they run."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from importlib import import_module
from typing import Any

from rights_assets.pipeline.step import Step
from rights_assets.rules.quarter import Day, Quarter
from rights_assets.store.table import Table

_MODULES = (
    "corpus",
    "contracts",
    "search",
    "readings",
    "instruments",
    "statements",
    "answers",
    "availability",
    "floors",
    "full_page",
    "scores",
)


def _declared() -> dict[str, Step]:
    modules = (import_module(f"{__package__}.{name}") for name in _MODULES)
    return {each.name: each for module in modules for each in vars(module).values() if isinstance(each, Step)}


_STEPS = _declared()
TABLES = {table.name: table for step in _STEPS.values() for table in step.writes}
_WRITERS = {table.name: step.name for step in _STEPS.values() for table in step.writes}


def steps_for(kind: type[Quarter] | type[Day]) -> list[Step]:
    """The steps of a quarter, or of a position."""
    return steps_behind(step.writes[0] for step in _STEPS.values() if step.only in (None, kind))


def steps_behind(tables: Iterable[Table[Any]]) -> list[Step]:
    """The steps that write `tables` or anything that they are made from, each after those whose tables it reads."""
    needs: dict[str, list[str]] = {}
    wanted = [_WRITERS[table.name] for table in tables]
    for name in wanted:
        if name not in needs:
            needs[name] = [_WRITERS[table.name] for table in _STEPS[name].reads]
            wanted += needs[name]
    return [_STEPS[name] for name in TopologicalSorter(needs).static_order()]
