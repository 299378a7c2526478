"""What is due: one thing to do for each deal, kind and day."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum
from functools import cache
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from rights_assets.rules.answers import NO_RENEWAL_LEFT, Need, Outlook, Stage, Whose
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.records import Direction, Licence
from rights_assets.rules.terms import Record, RenewalType


class DueKind(StrEnum):
    RENEW = "RENEW"
    STOP = "STOP"
    NEGOTIATE = "NEGOTIATE"
    CHECK = "CHECK"
    TERM_ENDS = "TERM_ENDS"


class Due(Record, frozen=True):
    """The first ten fields are the public columns."""

    due_on: date
    days_left: int
    kind: DueKind
    whose: Whose | None
    deal_id: str
    titles: str
    counterparty: str
    owner: str
    opens_on: date | None
    note: str
    missed: bool  # it passed after the last quarter's end, and nobody acted
    licence_ids: tuple[str, ...]


class Task(Record, frozen=True):
    """One grant's share of something due."""

    licence: Licence
    kind: DueKind
    due_on: date
    note: str
    whose: Whose | None = None
    opens_on: date | None = None


_ONE_THING = attrgetter("due_on", "kind", "deal_id")
_WHY_IT_ENDS = {
    Outlook.NO_RENEWAL: "No renewal is left.",
    Outlook.LAPSED: "The option has lapsed.",
    Outlook.REFUSED: "Notice was given that it will not renew.",
    Outlook.TERMINATED: "It was terminated.",
}


def what_is_due(tasks: Iterable[Task], day: date) -> list[Due]:
    """Soonest first."""
    tasks = list(tasks)
    territories: dict[tuple[str, str], set[str]] = defaultdict(set)
    for task in tasks:
        territories[task.licence.deal_id, task.licence.title].add(task.licence.territory)

    def title(licence: Licence) -> str:
        """With its season, and its territory where the deal has the title in several."""
        if licence.licence_id == licence.deal_id:
            return licence.title
        season = f"season {licence.season}" if licence.season[:1].isdigit() else licence.season
        territory = licence.territory if len(territories[licence.deal_id, licence.title]) > 1 else ""
        return f"{licence.title} ({which})" if (which := _distinct((season, territory), ", ")) else licence.title

    each_grant = sorted((_due(task, title(task.licence), day) for task in tasks), key=_ONE_THING)
    return [_as_one(*same) for _, same in groupby(each_grant, _ONE_THING)]


def tasks_of(state: CarriedState, day: date, since: date) -> Iterator[Task]:
    """Everything ahead of `day`, and the notices that were missed from `since` on."""
    if not state.retired:
        yield from _checks(state, day)
        yield from _notices(state, since)
        yield from _end_of_term(state, day)


def _notices(state: CarriedState, since: date) -> Iterator[Task]:
    licence, terms, answer = state.facts.licence, state.facts.reading.terms, state.answer
    if terms is None:
        return
    is_an_option = terms.renewal_type is RenewalType.OPTION
    kind = DueKind.RENEW if is_an_option else DueKind.STOP
    if answer.outlook is Outlook.RENEWABLE and answer.window_close and answer.window_close >= since:
        otherwise = "the term ends on" if is_an_option else "it runs on after"
        note = f"Without a notice {otherwise} {_in_words(answer.term_ends_on)}."
        implied = " The clause states no time, so this day is implied." if terms.implied else ""
        yield Task(licence, kind, answer.window_close, note + implied, answer.whose, answer.window_open)
    if answer.missed_on and answer.missed_on >= since:
        note = f"No notice in time is on file, so {'the option lapsed' if is_an_option else 'it runs on'}."
        yield Task(licence, kind, answer.missed_on, note, answer.whose)
    if answer.negotiation_closes and answer.negotiation_closes >= since:
        note = f"Any further term has to be agreed. This one ends on {_in_words(answer.term_ends_on)}."
        yield Task(licence, DueKind.NEGOTIATE, answer.negotiation_closes, note, answer.whose, answer.negotiation_opens)


def _checks(state: CarriedState, day: date) -> Iterator[Task]:
    """A doubt stays listed after its day has passed."""
    licence, answer = state.facts.licence, state.answer
    asked = {each.need: each.words for each in answer.questions}
    if answer.act_by and answer.stage is Stage.CONTEXT_INCOMPLETE:
        verb = "Read" if Need.CLAUSE in asked else "Settle"
        yield Task(licence, DueKind.CHECK, answer.act_by, f"{verb} this by {_in_words(answer.act_by)}. {answer.reason}")
    elif answer.act_by and Need.MODEL in asked:
        note = f"Read this by {_in_words(answer.act_by)}. {asked[Need.MODEL]}"
        yield Task(licence, DueKind.CHECK, answer.act_by, note)
    elif answer.act_by and answer.outlook is Outlook.RENEWABLE and day <= answer.act_by != answer.window_close:
        note = (
            f"On another reading of the clause, the notice is due on this day and not {_in_words(answer.window_close)}."
        )
        yield Task(licence, DueKind.CHECK, answer.act_by, note)
    for change in state.facts.changes:
        if change.deadline:
            yield Task(licence, DueKind.CHECK, change.deadline, f"This was the deadline before an edit. {change.words}")
    if answer.contract_deadline:
        note = f"This is the deadline by the agreement's own dates. {asked[Need.CONTRACT]}"
        yield Task(licence, DueKind.CHECK, answer.contract_deadline, note)


def _end_of_term(state: CarriedState, day: date) -> Iterator[Task]:
    licence, answer = state.facts.licence, state.answer
    if answer.outlook in NO_RENEWAL_LEFT and answer.term_ends_on and answer.term_ends_on >= day:
        note = f"{_WHY_IT_ENDS[answer.outlook]} "
        note += "We lose these rights." if licence.direction is Direction.IN else "Their rights end."
        if answer.first_refusal_ends_on:
            note += f" A first negotiation or last refusal runs to {_in_words(answer.first_refusal_ends_on)}."
        yield Task(licence, DueKind.TERM_ENDS, answer.term_ends_on, note)


def _due(task: Task, title: str, day: date) -> Due:
    return Due(
        due_on=task.due_on,
        days_left=(task.due_on - day).days,
        kind=task.kind,
        whose=task.whose,
        deal_id=task.licence.deal_id,
        titles=title,
        counterparty=task.licence.licensee,
        owner=task.licence.owner,
        opens_on=task.opens_on,
        note=task.note,
        missed=task.due_on < day and task.kind is not DueKind.CHECK,
        licence_ids=(task.licence.licence_id,),
    )


def _as_one(*same: Due) -> Due:
    if len(same) == 1:
        return same[0]
    parties = {each.whose for each in same}
    return replace(
        same[0],
        whose=same[0].whose if len(parties) == 1 else Whose.UNKNOWN if Whose.UNKNOWN in parties else Whose.EITHER,
        titles=_distinct(sorted(each.titles for each in same), "; "),
        owner=_distinct((each.owner for each in same), "; "),
        opens_on=max((each.opens_on for each in same if each.opens_on), default=None),
        note=_distinct((each.note for each in same), " "),
        licence_ids=tuple(dict.fromkeys(key for each in same for key in each.licence_ids)),
    )


def _distinct(texts: Iterable[str], between: str) -> str:
    return between.join(dict.fromkeys(filter(None, texts)))


@cache
def _in_words(day: date | None) -> str:
    return f"{day.day} {day:%b %Y}" if day else "an unknown date"
