"""A filter as SQL. What a person typed is only ever a parameter."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rights_assets.reports.filters import Filter
from rights_assets.reports.listings import Schedule
from rights_assets.reports.period_tables import PeriodTables
from rights_assets.rules.records import Licence, Policy
from rights_assets.rules.scope.vocabulary import Fit, Narrowed, vocabulary_of


class Sql(NamedTuple):
    text: str
    values: list[object]


def narrowing_lines(chosen: Filter, tables: PeriodTables) -> Sql:
    tests = []
    if words := _holding_every_word("words", chosen.search):
        tables.prepare_search()
        found = _joined("AND", words)
        tests.append(Sql(f"licence_id IN (SELECT licence_id FROM searched WHERE {found.text})", found.values))
    if chosen.owner:
        tests.append(_among("owner", filter(chosen.takes_owner, tables.distinct("owner"))))
    if chosen.territory:
        tests.append(_in_territory("territory", tables.distinct("territory"), chosen.territory, tables.policy))
    if chosen.stage:
        tests.append(Sql("stage = ?", [chosen.stage]))
    if chosen.deal:
        tests.append(Sql("(deal_id = ? OR licence_id = ?)", [chosen.deal, chosen.deal]))
    return _joined("AND", tests)


def narrowing_schedule(chosen: Filter, schedule: Schedule[Any], lines: Sql, tables: PeriodTables) -> Sql:
    """A row stays if it is about a chosen grant, or if its own words and territory are all that the filter asks for."""
    chosen_ids = f"SELECT unnest([licence_id, deal_id]) FROM lines WHERE {lines.text}"
    ways = [Sql(f"{column} IN ({chosen_ids})", lines.values) for column in schedule.ids]
    own = _holding_every_word(f"folded(concat_ws(' ', {schedule.searched}))", chosen.search)
    if chosen.territory and schedule.territory:
        territories = tables.distinct(schedule.territory, schedule.table.name)
        own.append(_in_territory(schedule.territory, territories, chosen.territory, tables.policy))
    if not (chosen.owner or chosen.stage or chosen.deal or (chosen.territory and not schedule.territory)):
        ways.append(_joined("AND", own))
    return _joined("OR", ways) if ways else Sql("false", [])


def _holding_every_word(folded_text: str, search: str) -> list[Sql]:
    return [Sql(f"contains({folded_text}, folded(?))", [word]) for word in search.split()]


def _in_territory(column: str, territories: Iterable[str], asked: str, policy: Policy) -> Sql:
    """Any territory that may overlap the one asked for, so that an unclear word hides no deadline."""
    vocabulary = vocabulary_of(policy)
    if vocabulary.territories.read(asked).unknown:
        return Sql(f"contains(folded({column}), folded(?))", [asked])
    wanted = Narrowed(territory=asked)
    fits = {each: vocabulary.fit(wanted, Licence("", territory=each)).fit for each in territories if each}
    return _among(column, (each for each, fit in fits.items() if fit is not Fit.OUTSIDE))


def _among(column: str, values: Iterable[str]) -> Sql:
    return Sql(f"{column} IN (SELECT unnest(?::VARCHAR[]))", [list(values)])


def _joined(operator: str, tests: list[Sql]) -> Sql:
    sql = f" {operator} ".join(test.text for test in tests)
    return Sql(f"({sql or 'true'})", [value for test in tests for value in test.values])
