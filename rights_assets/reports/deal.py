"""One whole deal: its grants, what is due on it, and the key terms of its contract."""

from collections.abc import Callable, Sequence

from rights_assets.reports import desk_words, formatting, views
from rights_assets.reports.filters import Filter
from rights_assets.reports.lines import Line, Tally
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.records import Direction
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import counted, sentence
from rights_assets.search.find import key_terms
from rights_assets.search.records import Findings

_TITLES_NAMED = 3
_PARTS: tuple[Callable[[Line], str], ...] = (
    lambda line: line.title,
    lambda line: desk_words.season(line.season),
    lambda line: line.territory,
    lambda line: line.media,
    lambda line: line.language,
    lambda line: f"from {formatting.day(line.commences_on)}" if line.commences_on else "",
)


class Deal(Record, frozen=True):
    deal_id: str
    lines: list[Line]  # every grant, in the tracker's order
    alike: list[list[Line]]  # the same grants, grouped so that one explanation serves each group
    due: list[Line]
    tally: Tally
    key_terms: list[Findings]  # empty where the deal has no contract on file

    @property
    def name(self) -> str:
        titles = list(dict.fromkeys(line.title for line in self.lines if line.title))
        if len(titles) > _TITLES_NAMED:
            return f"{titles[0]} and {counted(len(titles) - 1, 'other title')}"
        return "; ".join(titles) or self.deal_id

    @property
    def parties(self) -> str:
        first = self.lines[0]
        return (
            first.licensee
            and f"{'Acquired from' if first.direction is Direction.IN else 'Licensed to'} {first.licensee}"
        )

    def which(self, grants: Sequence[Line]) -> str:
        """Some of its grants, each named only by what tells it from the others."""
        if len(grants) == len(self.lines) > 1:
            return "Both grants" if len(grants) == 2 else f"All {len(grants):,} grants"
        telling: list[Callable[[Line], str]] = []
        for part in _PARTS:
            if self._told_apart([*telling, part]) > self._told_apart(telling):
                telling.append(part)
        return "; ".join(", ".join(filter(None, (part(line) for part in telling))) or self.name for line in grants)

    def _told_apart(self, parts: Sequence[Callable[[Line], str]]) -> int:
        return len({tuple(part(line) for part in parts) for line in self.lines})

    @property
    def terms_not_found(self) -> str:
        """A search can miss an unusual wording, so this never says that the contract has no such term."""
        missing = "; ".join(each.subject.lower() for each in self.key_terms if not each.hits)
        words = f"Not found, though the contract may say it in other words: {missing}. " if missing else ""
        return (words + self.not_searched).strip()

    @property
    def not_searched(self) -> str:
        unread = dict.fromkeys(file for each in self.key_terms for file in each.unread)
        return " ".join(sentence(f"not searched in full: {each.contract_file}: {each.reason}") for each in unread)


def deal_of(answers: PeriodAnswers, deal_or_grant_id: str) -> Deal | None:
    """The whole deal, whatever the answers are filtered by."""
    named = next(answers.narrowed(Filter(deal=deal_or_grant_id)).lines(views.EVERY_LICENCE, limit=1), None)
    if named is None or not deal_or_grant_id:
        return None
    its_answers = answers.narrowed(Filter(deal=named.deal_id))
    lines = list(its_answers.lines(views.EVERY_LICENCE))
    states = answers.states([line.licence_id for line in lines])
    lines.sort(key=lambda line: _place_in_the_tracker(states[line.licence_id]))
    groups: dict[tuple[object, ...], list[Line]] = {}
    for line in lines:
        groups.setdefault(_explained_by(states[line.licence_id]), []).append(line)
    due = list(its_answers.lines(views.EVERYTHING_DUE))
    terms = key_terms(answers.store.folder, named.deal_id)
    return Deal(named.deal_id, lines, list(groups.values()), due, its_answers.tally(views.EVERY_LICENCE), terms)


def _place_in_the_tracker(state: CarriedState) -> tuple[str, str, int]:
    licence = state.facts.licence
    return licence.file, licence.sheet, licence.row


def _explained_by(state: CarriedState) -> tuple[object, ...]:
    facts = state.facts
    return facts.licence.clause, facts.licence.lengths, facts.reading, facts.instruments, facts.entries, state.answer
