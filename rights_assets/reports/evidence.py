"""The entries behind a case, each with the file and row that it came from."""

from collections.abc import Sequence

from rights_assets.reports.desk_words import SOURCE_NAMES
from rights_assets.reports.formatting import period, row_place
from rights_assets.reports.lines import Line
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.answers import EvidenceSource
from rights_assets.rules.carry import evidence_of
from rights_assets.rules.records import Entry


def evidence_for(answers: PeriodAnswers, lines: Sequence[Line]) -> dict[str, tuple[Entry, ...]]:
    """Each grant's entries after its term, earliest first; or all its entries, where its end is unknown."""
    states = answers.states([line.licence_id for line in lines])
    return {key: evidence_of(state, answers.day, answers.policy) for key, state in states.items()}


def first_and_last(entries: Sequence[Entry]) -> list[tuple[str, Entry]]:
    """The entries that begin first and end last, each with its label. A long reporting period may be both."""
    first, last = entries[0], max(reversed(entries), key=lambda entry: entry.reported_through or entry.date)
    if first is last:
        return [("Only evidence" if len(entries) == 1 else "First and last evidence", first)]
    return [("First evidence", first), ("Last evidence", last)]


def when(entry: Entry) -> str:
    return period(entry.date, entry.reported_through)


def what(entry: Entry) -> str:
    episode = f"episode {entry.episode}" if entry.episode.isdigit() else entry.episode
    return ", ".join(
        [entry.description, *(each for each in (entry.channel, episode) if each not in entry.description)]
    ).strip(", ")


def kind_of(entry: Entry) -> str:
    return SOURCE_NAMES[EvidenceSource.REPORTED if entry.reported_through else EvidenceSource.LOGGED]


def source_of(entry: Entry) -> str:
    return row_place(entry.file, entry.sheet, entry.row)
