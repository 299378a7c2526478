"""A filter as SQL. What a person typed is only ever a parameter."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rights_assets.reports.filters import Filter
from rights_assets.reports.listings import Schedule
from rights_assets.rules.records import Licence, Policy
from rights_assets.rules.scope.vocabulary import Fit, Narrowed, vocabulary_of

Distinct = Callable[[str, str], list[str]]  # a column and its relation, to the column's distinct values


class Condition(NamedTuple):
    sql: str
    values: list[object]


def narrowing_lines(chosen: Filter, distinct: Distinct, policy: Policy) -> Condition:
    tests = _holding_every_word("searched", chosen.search)
    if chosen.owner:
        tests.append(_among("owner", filter(chosen.takes_owner, distinct("owner", "watchlist"))))
    if chosen.territory:
        tests.append(_in_territory("territory", distinct("territory", "watchlist"), chosen.territory, policy))
    if chosen.stage:
        tests.append(Condition("stage = ?", [chosen.stage]))
    if chosen.deal:
        tests.append(Condition("(deal_id = ? OR licence_id = ?)", [chosen.deal, chosen.deal]))
    return _joined("AND", tests)


def narrowing_schedule(
    chosen: Filter, schedule: Schedule[Any], lines: Condition, distinct: Distinct, policy: Policy
) -> Condition:
    """A row stays if it is about a chosen grant, or if its own words and territory are all that the filter asks for."""
    chosen_ids = f"SELECT unnest([licence_id, deal_id]) FROM lines WHERE {lines.sql}"
    ways = [Condition(f"{column} IN ({chosen_ids})", lines.values) for column in schedule.ids]
    own = _holding_every_word(f"folded(concat_ws(' ', {schedule.searched}))", chosen.search)
    if chosen.territory and schedule.territory:
        territories = distinct(schedule.territory, schedule.table.name)
        own.append(_in_territory(schedule.territory, territories, chosen.territory, policy))
    if not (chosen.owner or chosen.stage or chosen.deal or (chosen.territory and not schedule.territory)):
        ways.append(_joined("AND", own))
    return _joined("OR", ways) if ways else Condition("false", [])


def _holding_every_word(folded_text: str, search: str) -> list[Condition]:
    return [Condition(f"contains({folded_text}, folded(?))", [word]) for word in search.split()]


def _in_territory(column: str, territories: Iterable[str], asked: str, policy: Policy) -> Condition:
    """Any territory that may overlap the one asked for, so that a blank or unclear cell hides no deadline."""
    vocabulary = vocabulary_of(policy)
    if vocabulary.territories.read(asked).unknown:
        return Condition(f"contains(folded({column}), folded(?))", [asked])
    wanted = Narrowed(territory=asked)
    fits = {each: vocabulary.fit(wanted, Licence("", territory=each)).fit for each in territories}
    return _among(column, (each for each, fit in fits.items() if fit is not Fit.OUTSIDE))


def _among(column: str, values: Iterable[str]) -> Condition:
    return Condition(f"{column} IN (SELECT unnest(?::VARCHAR[]))", [list(values)])


def _joined(operator: str, tests: list[Condition]) -> Condition:
    sql = f" {operator} ".join(test.sql for test in tests)
    return Condition(f"({sql or 'true'})", [value for test in tests for value in test.values])
