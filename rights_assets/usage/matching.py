"""Each line's one outcome: first its title, then its licensee, then that licensee's grants."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache

from msgspec.structs import astuple, replace

from rights_assets.book.deals import deal_of
from rights_assets.book.ids import clean_id
from rights_assets.book.text import shown
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.records import Direction, Entry, Licence, Policy, Status
from rights_assets.rules.scope.media import BROADCAST, DISCS
from rights_assets.rules.scope.names import Name
from rights_assets.rules.scope.vocabulary import Narrowed, vocabulary_of
from rights_assets.rules.terms import Record
from rights_assets.usage.grants import Grant, GrantIndex
from rights_assets.usage.mappings import Mappings, quoted
from rights_assets.usage.periods import Period
from rights_assets.usage.records import LineKind, MatchedLine, Outcome, StatementLine
from rights_assets.usage.tenure import Tenure
from rights_assets.usage.verdicts import Hearing, UseVerdict


class _Rival(Record, frozen=True):
    """Grants that are not the platform's on this title as the book stands, but would be if a slip were mended."""

    tenure: Tenure
    likeness: str
    suggestion: str


class Matcher:
    """Rows that differ only in their figures are judged once, and no row is compared with more than a few names."""

    def __init__(self, states: Iterable[CarriedState], mappings: Mappings, snapshot: date, policy: Policy) -> None:
        self.catalogue, self._snapshot = GrantIndex(states, mappings.aliases, snapshot, policy), snapshot
        self.vocabulary = vocabulary_of(policy)
        self._title_ids = {
            (name, clean_id(code).casefold()): title
            for name, source in mappings.statements.items()
            for code, title in source.title_ids.items()
        }
        self._work, self._judged, self._grants = cache(self._find_work), cache(self._judge), cache(self._find_grants)
        self._tenure, self._rivals = cache(self._find_tenure), cache(self._find_rivals)
        self._no_grant, self._matters_from = cache(self._why_no_grant), cache(self._first_day_that_matters)

    def match(self, line: StatementLine) -> MatchedLine:
        verdict = self._verdict(line)
        reason = f"Not counted as a play: {line.remark}. {verdict.reason}".rstrip() if line.remark else verdict.reason
        judged = verdict.outcome, verdict.licence_id, reason, verdict.suggestion
        return MatchedLine(*astuple(line) + judged)

    def entries(self, lines: Iterable[StatementLine]) -> dict[str, list[Entry]]:
        """For the rules, by grant: the plays that are wholly after a term, and those that use up a grant's runs."""
        entries: dict[str, list[Entry]] = defaultdict(list)
        for line in lines:
            if line.kind is LineKind.PLAY and line.period_start and self._may_matter(line, line.period_start):
                verdict = self._verdict(line)
                if times := self._times_that_count(line, verdict):
                    entries[verdict.licence_id] += [self._entry(line, line.period_start, verdict.licence_id)] * times
        return entries

    def _may_matter(self, line: StatementLine, day: date) -> bool:
        """Most plays come before any end of term, under a grant with no runs, and need no judging here."""
        work = self._work(line.source, line.reported_id, line.title_id, line.title)
        return isinstance(work, Name) and self._matters_from(work, line.platform) < day

    def _first_day_that_matters(self, work: Name, platform: str) -> date:
        grants = self._grants(work, platform)
        return min((date.min if each.runs else each.in_term_through for each in grants), default=date.max)

    def _times_that_count(self, line: StatementLine, verdict: UseVerdict) -> int:
        """A run is a broadcast on a known day. A stream is none, and a figure with no medium may count viewers."""
        if verdict.outcome is not Outcome.COVERED:
            return verdict.outcome is Outcome.AFTER_TERM
        runs, media = self.catalogue.grant(verdict.licence_id).runs, self.vocabulary.media.read(line.medium)
        if not runs or not verdict.under_one_grant or line.period_start != line.period_end:
            return 0
        if media.sure:
            return 0 if media.sure & ~BROADCAST else min(int(line.quantity or 1), runs + 1)
        return line.quantity in (None, 1) and line.amount is None

    def _entry(self, line: StatementLine, day: date, key: str) -> Entry:
        quantity = "" if line.quantity is None else f"quantity {line.quantity.normalize():,f}"
        words = (f"Reported by {line.platform}", line.channel, line.medium, line.territory, quantity)
        grant = self.catalogue.grant(key)
        return Entry(
            *(key, day, ", ".join(filter(None, words)), line.file, line.sheet, line.row),
            reported_through=line.period_end,
            season=self._season(line),
            channel=line.channel,
            episode=line.episode,
            outside_sell_off=grant != self._as_it_covers(grant, self._may_be_discs(line.medium)),
        )

    def _season(self, line: StatementLine) -> str:
        return line.season or self.catalogue.season_in(self._title(line.source, line.title_id, line.title))

    def _title(self, source: str, title_id: str, title: str) -> str:
        return self._title_ids.get((source, title_id.casefold()), title)

    def _verdict(self, line: StatementLine) -> UseVerdict:
        if not line.period_start or not line.period_end or line.period_end > self._snapshot:
            return UseVerdict(Outcome.UNMATCHED, "", "")
        work = self._work(line.source, line.reported_id, line.title_id, line.title)
        use, period = (
            Narrowed("", self._season(line), line.territory, line.medium),
            Period(line.period_start, line.period_end),
        )
        if isinstance(work, Name):
            return self._judged(work, line.platform, use, period)
        verdict, near = work
        if near and (if_so := self._judged(near, line.platform, use, period)).outcome is Outcome.AFTER_TERM:
            stake = f" If it is {shown(near.written)}, the use is after the term of {deal_of(if_so.licence_id)}."
            return replace(verdict, reason=verdict.reason + stake)
        return verdict

    def _find_work(
        self, source: str, licence_id: str, title_id: str, title: str
    ) -> Name | tuple[UseVerdict, Name | None]:
        """The work, or why there is none and the one near title if there is one."""
        catalogue, title = self.catalogue, self._title(source, title_id, title)
        by_title = catalogue.titles.same_as(catalogue.title(title))
        if len(cited := catalogue.ids.meant_by(licence_id)) == 1:
            licences = catalogue.licences_under(cited[0])
            works = {work.key: work for work in map(catalogue.work_of, licences)}
            if by_title and licences[0].title and by_title.key not in works:
                titles = shown(licences[0].title) if len(works) == 1 else "other titles"
                return _unmatched(f"The row cites {cited[0]}, which is for {titles}, but names {shown(title)}."), None
            if by_title or len(works) == 1:
                return by_title or works.popitem()[1]
            if not title:
                return _unmatched(f"The row has no title, and {cited[0]} is for several."), None
        if by_title:
            return by_title
        if not title:
            code = licence_id or title_id
            reason = f"The row has no title, and the book does not know {shown(code)}." if code else "It has no title."
            hint = f'Under [statements.{source}.title_ids] in book.toml put {quoted(title_id)} = "Its title".'
            return _unmatched(reason, hint if title_id else ""), None
        near = catalogue.titles.nearest(meant := catalogue.title(title))
        verdict = _unmatched(
            f"No licence has the title {shown(meant.written)}.", _suggestion("titles", meant.written, near)
        )
        return verdict, near[0] if len(near) == 1 else None

    def _judge(self, work: Name, platform: str, use: Narrowed, period: Period) -> UseVerdict:
        if not platform:
            return UseVerdict(Outcome.UNKNOWN_LICENSEE, "", "The row does not say which platform it is for.")
        tenure = self._tenure(work, platform, self._may_be_discs(use.media))
        verdict = Hearing(tenure, use, period).verdict() if tenure.grants else self._no_grant(work, platform)
        if verdict.outcome not in (Outcome.COVERED, Outcome.UNMATCHED):
            for rival in self._rivals(work, platform):
                if grant := Hearing(rival.tenure, use, period).might_cover():
                    reason = f"It may fall under {grant.name}, {rival.likeness}. If not: {verdict.reason}"
                    return _unmatched(reason, rival.suggestion)
        return verdict

    def _may_be_discs(self, medium: str) -> bool:
        return bool((self.vocabulary.media.read(medium).possible or DISCS) & DISCS)

    def _as_it_covers(self, grant: Grant, may_be_discs: bool) -> Grant:
        """A sell-off on a grant that has discs excuses the discs alone."""
        if may_be_discs or self.vocabulary.sell_off_media(grant.licence.media) != DISCS:
            return grant
        return replace(grant, licensed_through=grant.in_term_through)

    def _find_tenure(self, work: Name, platform: str, may_be_discs: bool) -> Tenure:
        return Tenure(
            (self._as_it_covers(each, may_be_discs) for each in self._grants(work, platform)), self.vocabulary
        )

    def _find_grants(self, work: Name, platform: str) -> list[Grant]:
        return self.catalogue.grants_on(work, self.catalogue.licensees_for(platform))

    def _why_no_grant(self, work: Name, platform: str) -> UseVerdict:
        catalogue = self.catalogue
        if licensees := catalogue.licensees_for(platform):
            rows = "".join(f": {_why_no_licence(each)}" for each in catalogue.rows_on(work, licensees)[:1])
            return UseVerdict(
                Outcome.UNKNOWN_LICENSEE, "", f"{shown(platform)} holds no grant on {shown(work.written)}{rows}."
            )
        suggestion = _suggestion("licensees", platform, catalogue.licensees.nearest(catalogue.company(platform)))
        return UseVerdict(Outcome.UNKNOWN_LICENSEE, "", f"No licensee is called {shown(platform)}.", suggestion)

    def _find_rivals(self, work: Name, platform: str) -> list[_Rival]:
        found = self._might_be_meant(work, platform)
        return [_Rival(Tenure(grants, self.vocabulary), *words) for grants, *words in found if grants]

    def _might_be_meant(self, work: Name, platform: str) -> Iterator[tuple[list[Grant], str, str]]:
        catalogue = self.catalogue
        yield catalogue.grants_on(work, [catalogue.company("")]), "whose licensee is not on file", ""
        for title in catalogue.titles_alike(work):
            advice = _either_way("titles", work.written, title)
            yield self._grants(title, platform), f"which is for {shown(title.written)}", advice
        for name in catalogue.licensees_alike(platform):
            advice = _either_way("licensees", platform, name)
            yield catalogue.grants_on(work, [name]), f"which {shown(name.written)} holds", advice


def _unmatched(reason: str, suggestion: str = "") -> UseVerdict:
    return UseVerdict(Outcome.UNMATCHED, "", reason, suggestion)


def _why_no_licence(row: Licence) -> str:
    if row.direction is Direction.IN:
        return f"{row.deal_id} is our own licence from them"
    return f"{row.deal_id} {'is only an offer' if row.status is Status.OFFER else 'was cancelled'}"


def _suggestion(table: str, written: str, near: Sequence[Name]) -> str:
    if not near:
        return ""
    choices = " or ".join(quoted(each.written) for each in near[:3])
    return f"If it is the same, under [aliases.{table}] in book.toml put {quoted(written)} = {choices}."


def _either_way(table: str, written: str, other: Name) -> str:
    return f"{_suggestion(table, written, [other])} If not, put {quoted(written)} = {quoted(written)}."
