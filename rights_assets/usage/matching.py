"""Each line's one outcome: first its title, then its licensee, then that licensee's grants."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache

from msgspec.structs import astuple, replace

from rights_assets.book.ids import clean_id
from rights_assets.book.text import shown
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.records import Entry, Policy
from rights_assets.rules.scope.names import Name
from rights_assets.rules.terms import Record
from rights_assets.usage.grants import Catalogue, Grant
from rights_assets.usage.mappings import Mappings
from rights_assets.usage.periods import Period
from rights_assets.usage.records import Line, LineKind, Match, Outcome
from rights_assets.usage.scope import Fit, media_vocabulary, territory_vocabulary
from rights_assets.usage.verdicts import Candidate, Verdict, verdict_on


class _Rival(Record, frozen=True):
    """A grant that is not the platform's on this title as the book stands, but would be if a slip were mended."""

    grant: Grant
    likeness: str
    suggestion: str


class Matcher:
    """Rows that differ only in their figures are judged once, and no row is compared with more than a few names."""

    def __init__(self, states: Iterable[CarriedState], mappings: Mappings, snapshot: date, policy: Policy) -> None:
        self.catalogue, self._snapshot = Catalogue(states, mappings.aliases, snapshot, policy), snapshot
        self._territories = territory_vocabulary(mappings.territories)
        self._media = media_vocabulary(mappings.aliases.media)
        self._title_ids = {
            (name, clean_id(code).casefold()): title
            for name, source in mappings.statements.items()
            for code, title in source.title_ids.items()
        }
        self._work, self._judged = cache(self._find_work), cache(self._judge)
        self._candidates, self._rivals = cache(self._find_candidates), cache(self._find_rivals)
        self._grants, self._no_grant = cache(self._find_grants), cache(self._why_no_grant)

    def match(self, line: Line) -> Match:
        verdict = self._verdict(line)
        reason = f"Not counted as a play: {line.remark}. {verdict.reason}".rstrip() if line.remark else verdict.reason
        return Match(*astuple(line) + astuple(replace(verdict, reason=reason)))

    def admissions(self, lines: Iterable[Line]) -> dict[str, list[Entry]]:
        """The plays that are wholly after a term, as entries for the rules, by licence."""
        entries = defaultdict(list)
        for line in lines:
            if line.kind is not LineKind.PLAY or not line.period_start or not self._follows_a_grant(line):
                continue
            if (verdict := self._verdict(line)).outcome is Outcome.AFTER_TERM:
                key, where = verdict.licence_id, (line.file, line.sheet, line.row)
                entries[key].append(Entry(key, line.period_start, _in_words(line), *where, "", line.period_end))
        return entries

    def _follows_a_grant(self, line: Line) -> bool:
        """Most plays come before any end of term, and need no judging here."""
        work = self._work(line.source, line.reported_id, line.title_id, line.title)
        grants = self._grants(work, line.platform) if isinstance(work, Name) else ()
        return any(grant.licensed_through < (line.period_start or date.min) for grant in grants)

    def _verdict(self, line: Line) -> Verdict:
        if not line.period_start or not line.period_end or line.period_end > self._snapshot:
            return Verdict(Outcome.UNMATCHED, "", "")
        work = self._work(line.source, line.reported_id, line.title_id, line.title)
        if isinstance(work, Verdict):
            return work
        return self._judged(work, line.platform, line.territory, line.medium, line.period_start, line.period_end)

    def _find_work(self, source: str, licence_id: str, title_id: str, title: str) -> Name | Verdict:
        catalogue = self.catalogue
        title = self._title_ids.get((source, title_id.casefold()), title)
        by_title = catalogue.titles.same_as(catalogue.title(title))
        if len(cited := catalogue.ids.meant_by(licence_id)) == 1:
            by_id = catalogue.work_of(licence := catalogue.grant(cited[0]).licence)
            if by_title and licence.title and by_title.key != by_id.key:
                reason = f"The row cites {cited[0]}, which is for {shown(licence.title)}, but names {shown(title)}."
                return Verdict(Outcome.UNMATCHED, "", reason)
            return by_title or by_id
        if by_title:
            return by_title
        if not title:
            code = licence_id or title_id
            reason = f"The row has no title, and the book does not know {shown(code)}." if code else "It has no title."
            hint = f'Under [statements.{source}.title_ids] in book.toml put {_quoted(title_id)} = "Its title".'
            return Verdict(Outcome.UNMATCHED, "", reason, hint if title_id else "")
        meant = catalogue.title(title)
        suggestion = _suggestion("titles", title, catalogue.titles.nearest(meant))
        return Verdict(Outcome.UNMATCHED, "", f"No licence has the title {shown(meant.written)}.", suggestion)

    def _judge(self, work: Name, platform: str, territory: str, medium: str, start: date, end: date) -> Verdict:
        if not platform:
            return Verdict(Outcome.UNKNOWN_LICENSEE, "", "The row does not say which platform it is for.")
        period = Period(start, end)
        candidates = self._candidates(work, platform, territory, medium)
        verdict = verdict_on(period, candidates) if candidates else self._no_grant(work, platform)
        if verdict.outcome not in (Outcome.COVERED, Outcome.UNMATCHED):
            for rival in self._rivals(work, platform):
                if self._candidate(rival.grant, territory, medium).may_cover(period):
                    reason = f"It may fall under {rival.grant.id}, {rival.likeness}. If not: {verdict.reason}"
                    return Verdict(Outcome.UNMATCHED, "", reason, rival.suggestion)
        return verdict

    def _find_candidates(self, work: Name, platform: str, territory: str, medium: str) -> list[Candidate]:
        return [self._candidate(grant, territory, medium) for grant in self._grants(work, platform)]

    def _candidate(self, grant: Grant, territory: str, medium: str) -> Candidate:
        fits = self._territories.fit(territory, grant.licence.territory), self._media.fit(medium, grant.licence.media)
        worst = max(fit for fit, _ in fits)
        return Candidate(grant, worst, " and ".join(why for fit, why in fits if fit is worst is not Fit.INSIDE))

    def _why_no_grant(self, work: Name, platform: str) -> Verdict:
        catalogue = self.catalogue
        if catalogue.licensees_for(platform):
            return Verdict(Outcome.UNKNOWN_LICENSEE, "", f"{shown(platform)} holds no grant on {shown(work.written)}.")
        suggestion = _suggestion("licensees", platform, catalogue.licensees.nearest(catalogue.company(platform)))
        return Verdict(Outcome.UNKNOWN_LICENSEE, "", f"No licensee is called {shown(platform)}.", suggestion)

    def _find_grants(self, work: Name, platform: str) -> list[Grant]:
        return self.catalogue.grants_on(work, self.catalogue.licensees_for(platform))

    def _find_rivals(self, work: Name, platform: str) -> list[_Rival]:
        catalogue = self.catalogue
        rivals = [
            _Rival(grant, "whose licensee is not on file", "")
            for grant in catalogue.grants_on(work, [catalogue.company("")])
        ]
        rivals += (
            _Rival(grant, f"which is for {shown(title.written)}", _either_way("titles", work.written, title))
            for title in catalogue.titles_alike(work)
            for grant in self._grants(title, platform)
        )
        rivals += (
            _Rival(grant, f"which {shown(name.written)} holds", _either_way("licensees", platform, name))
            for name in catalogue.licensees_alike(platform)
            for grant in catalogue.grants_on(work, [name])
        )
        return rivals


def _suggestion(table: str, written: str, near: Sequence[Name]) -> str:
    if not near:
        return ""
    choices = " or ".join(_quoted(each.written) for each in near[:3])
    return f"If it is the same, under [aliases.{table}] in book.toml put {_quoted(written)} = {choices}."


def _either_way(table: str, written: str, other: Name) -> str:
    return f"{_suggestion(table, written, [other])} If not, put {_quoted(written)} = {_quoted(written)}."


def _quoted(text: str) -> str:
    """As TOML would have it."""
    return json.dumps(text, ensure_ascii=False)


def _in_words(line: Line) -> str:
    quantity = "" if line.quantity is None else f"quantity {line.quantity.normalize():,f}"
    return ", ".join(filter(None, (f"Reported by {line.platform}", line.medium, line.territory, quantity)))
