"""The book's records, their readings and the last run's state, gathered into each licence's facts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rights_assets.book.records import Problem
from rights_assets.reading.chosen_reading import ChosenReadings
from rights_assets.reading.prose_instruments import with_memos_explained
from rights_assets.rules.answers import Facts
from rights_assets.rules.carry import Filed, last_known_facts, with_earlier_extracts
from rights_assets.rules.records import Entry, Instrument, Licence
from rights_assets.rules.wording import sentence


def gather_facts(
    licences: Sequence[Licence],
    readings: ChosenReadings,
    instruments: Iterable[Instrument],
    activity: Iterable[Entry],
    problems: Iterable[Problem],
    carried: Mapping[str, Facts],
) -> dict[str, Facts]:
    """The facts of every licence that is in the book or was at the last run."""
    filed, logged = _by_licence(instruments), _by_licence(activity)
    faults: dict[str, list[str]] = defaultdict(list)
    for problem in problems:
        if problem.blocks:
            faults[problem.licence_id].append(sentence(f"faulty row at {problem}"))

    gathered = {}
    for registered in licences:
        key = registered.licence_id
        licence, reading = readings.of(registered)
        facts = Facts(
            licence, reading, tuple(filed.get(key, ())), tuple(logged.get(key, ())), tuple(faults.get(key, ()))
        )
        gathered[key] = with_earlier_extracts(facts, carried[key]) if key in carried else facts
    for key in carried.keys() - gathered.keys():
        facts = last_known_facts(carried[key], filed.get(key, ()), logged.get(key, ()), faults.get(key, ()))
        gathered[key] = replace(facts, reading=readings.reviewed(facts.licence) or facts.reading)
    for key in filed.keys() & gathered.keys():
        if any(each.confirms_renewal for each in gathered[key].instruments):
            gathered[key] = replace(gathered[key], instruments=with_memos_explained(gathered[key].instruments))
    return gathered


def _by_licence(records: Iterable[Filed]) -> dict[str, list[Filed]]:
    grouped: dict[str, list[Filed]] = defaultdict(list)
    for record in records:
        grouped[record.licence_id].append(record)
    return grouped
