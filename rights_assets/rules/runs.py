"""R-23: a grant's plays, counted against the runs that it licenses."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from operator import attrgetter

from rights_assets.rules.answers import Facts
from rights_assets.rules.records import Entry, place
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import counted


class RunsUsed(Record, frozen=True):
    allowed: int
    last_run: Entry
    later: tuple[Entry, ...]  # plays beyond the number allowed
    ends_the_term: bool


def runs_allowed(facts: Facts) -> int | None:
    terms = facts.reading.terms
    return (terms and terms.last_run) or facts.licence.runs


def is_a_delivery(entry: Entry) -> bool:
    return "deliver" in entry.description.casefold()


def _is_a_play(entry: Entry) -> bool:
    """A platform's report that covers more than a day does not say when, or how often."""
    return entry.reported_through in (None, entry.date) and not is_a_delivery(entry)


def _each_once(plays: Iterable[Entry]) -> Iterator[Entry]:
    """In order of date. The desk's log and a broadcaster's may list the same play, so a day goes by the fuller."""
    same_day = attrgetter("date", "season", "episode")
    for _, listed in groupby(
        sorted(plays, key=attrgetter("date", "season", "episode", "file", "sheet", "row")), same_day
    ):
        both = list(listed)
        logged, reported = ([each for each in both if bool(each.reported_through) is kind] for kind in (False, True))
        yield from max(logged, reported, key=len)


def runs_used(facts: Facts, commences_on: date | None, day: date) -> RunsUsed | None:
    """Each episode has its own runs. Only a single programme's last run can end the term."""
    if not (allowed := runs_allowed(facts)):
        return None
    plays = (each for each in facts.entries if _is_a_play(each) and (commences_on or date.min) <= each.date <= day)
    shown: Counter[tuple[str, str]] = Counter()
    last_runs, later = [], []
    for play in _each_once(plays):
        episode = play.season, play.episode
        shown[episode] += 1
        if shown[episode] == allowed:
            last_runs.append(play)
        elif shown[episode] > allowed:
            later.append(play)
    if not last_runs:
        return None
    licence, terms = facts.licence, facts.reading.terms
    is_a_series = licence.season or any(map(any, shown))
    may_end = licence.ends_with_last_run or (terms is not None and terms.last_run is not None)
    return RunsUsed(allowed, last_runs[0], tuple(later), may_end and not is_a_series)


def runs_in_words(runs: RunsUsed, ended_the_term: bool) -> str:
    play = runs.last_run
    episode = f" of episode {play.episode}" if play.episode else ""
    words = f"The play{episode} on {play.date} ({place(play.file, play.sheet, play.row)}) used the last of "
    words += counted(runs.allowed, "run") + (
        ", which ended the term before the date on file." if ended_the_term else "."
    )
    if runs.later:
        words += f" {counted(len(runs.later), 'play')} went beyond them, the first on {runs.later[0].date}."
    return words
