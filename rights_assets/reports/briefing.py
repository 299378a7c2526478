"""The answers in a few sentences. Each rests on one listing, so a reader can go from it to the grants."""

from collections import Counter

from rights_assets.reports import desk_words, views
from rights_assets.reports.lines import Line, Tally
from rights_assets.reports.listings import Listing
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.answers import LicenceState, Outlook, Stage
from rights_assets.rules.records import Status
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import counted

_NAMED = 3
_HORIZON = f"within {views.HORIZON_MONTHS} months"
_SUBJECTS = (
    (views.DEADLINES, "deadline", "to act on"),
    (views.MISSED, "deadline", "missed since the last quarter's end"),
    (views.OVERDUE, "check", "overdue"),
    (views.TERMS_ENDING, "term", f"ending within {views.SOON_DAYS} days"),
    (views.INVALID_NOTICES, "invalid notice", "recorded this quarter"),
    (views.OPEN_CASES, "open case", "of use after the term"),
    (views.USE_AFTER_EXPIRY, "grant", "used after the term on file, but not yet a case"),
    (views.UNCONFIRMED, "grant", "in use with no known end"),
    (views.FREE_AGAIN, "grant", f"coming back {_HORIZON}, free to offer"),
    (views.SUBJECT_TO, "grant", f"coming back {_HORIZON}, subject to another right"),
    (views.WE_LOSE, "grant", f"that we acquired, ending {_HORIZON}"),
    (views.WAITING, "matter", "waiting for a person"),
)
_WORTH_A_ZERO = (views.DEADLINES, views.OPEN_CASES, views.WAITING)


class Headline(Record, frozen=True):
    words: str
    listing: Listing
    tally: Tally
    first: list[Line]  # the first few rows behind it


class StageCount(Record, frozen=True):
    stage: Stage
    name: str
    count: int


def briefing(answers: PeriodAnswers) -> list[Headline]:
    return [
        Headline(f"{counted(tally.count, noun)} {subject}", listing, tally, list(answers.lines(listing, _NAMED)))
        for listing, noun, subject in _SUBJECTS
        if (tally := answers.tally(listing)).count or listing in _WORTH_A_ZERO
    ]


def stage_counts(answers: PeriodAnswers) -> list[StageCount]:
    """How many grants go by each of the desk's names for a stage, the most pressing first."""
    counts: Counter[str] = Counter()
    stages: dict[str, Stage] = {}
    for stage, state, outlook, status, count in answers.counted_by("stage, licence_state, outlook, status"):
        name = desk_words.name_for(Stage(stage), LicenceState(state), Outlook(outlook), Status(status))
        counts[name] += count
        stages[name] = Stage(stage)
    order = list(desk_words.STAGE_NAMES)
    return sorted(
        (StageCount(stages[name], name, count) for name, count in counts.items()),
        key=lambda each: (order.index(each.stage), each.name),
    )
