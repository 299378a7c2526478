"""One use against one platform's grants on the title. Any grant that might cover the use stops an accusation."""

from collections.abc import Sequence
from datetime import date

from rights_assets.rules.terms import Record
from rights_assets.rules.wording import sentence
from rights_assets.usage.grants import Grant
from rights_assets.usage.periods import Period
from rights_assets.usage.records import Outcome
from rights_assets.usage.scope import Fit


class Verdict(Record, frozen=True):
    outcome: Outcome
    licence_id: str
    reason: str
    suggestion: str = ""


class Candidate(Record, frozen=True):
    """A grant, how the use's territory and medium fit it and, unless they are inside it, why."""

    grant: Grant
    fit: Fit
    why: str

    @property
    def preference(self) -> tuple[bool, date, bool, date, str]:
        grant = self.grant
        return self.fit is Fit.INSIDE, grant.licensed_through, grant.in_book, grant.starts, grant.id

    def may_cover(self, period: Period) -> bool:
        return self.fit is not Fit.OUTSIDE and (bool(self.grant.doubt) or self.grant.touches(period))


def verdict_on(period: Period, candidates: Sequence[Candidate]) -> Verdict:
    """First match wins. There is at least one candidate."""
    ranked = sorted(candidates, key=lambda each: each.preference, reverse=True)
    possible = [each for each in ranked if each.fit is not Fit.OUTSIDE]
    running = [each for each in possible if each.grant.touches(period)]
    ended = [each for each in possible if not each.grant.doubt and each.grant.licensed_through < period.start]
    if covering := _covering(period, running):
        return _covered(period, covering, ended)
    # A faulty row's territory and media are in doubt with the rest of it.
    doubted = (each for each in ranked if each.fit is not Fit.OUTSIDE or each.grant.licensed_through == date.min)
    if doubtful := next((each.grant for each in doubted if each.grant.doubt), None):
        return Verdict(Outcome.UNMATCHED, doubtful.id, f"It may fall under {doubtful.id}, but {doubtful.doubt}.")
    if not possible:
        nearest = next((each for each in ranked if each.grant.touches(period)), ranked[0])
        return Verdict(Outcome.OUTSIDE_GRANT, nearest.grant.id, f"Under {nearest.grant.id}, {nearest.why}.")
    if ending := next((each for each in running if each.grant.licensed_through < period.end), None):
        reason = f"The period {period} runs past the end of {_end(ending.grant)}, so the use may all be within it."
        return _verdict(Outcome.STRADDLES_END, ending, reason)
    if running:
        grant = running[0].grant
        reason = f"{grant.id} starts on {grant.starts}, during the period {period}, and the row does not date the use."
        return _verdict(Outcome.COVERED, running[0], reason)
    ahead = min((each for each in possible if each.grant.starts > period.end), key=_start, default=None)
    if ended or ahead is None:
        reason = f"The use ({period}) is wholly after {_end(ended[0].grant)}."
        gap = f" {ahead.grant.id} does not start until {ahead.grant.starts}." if ahead else ""
        return _verdict(Outcome.AFTER_TERM, ended[0], reason + gap)
    reason = f"The use ({period}) is before {ahead.grant.id} starts on {ahead.grant.starts}."
    return _verdict(Outcome.BEFORE_START, ahead, reason)


def _covering(period: Period, running: Sequence[Candidate]) -> list[Candidate]:
    """One grant that holds the whole period, else several that hold it end to end."""
    for each in running:
        if each.grant.starts <= period.start and period.end <= each.grant.licensed_through:
            return [each]
    chain, reached = [], period.start.toordinal() - 1
    for each in sorted(running, key=_start):
        if each.grant.starts.toordinal() <= reached + 1 <= each.grant.licensed_through.toordinal():
            chain.append(each)
            reached = each.grant.licensed_through.toordinal()
    return chain if reached >= period.end.toordinal() else []


def _covered(period: Period, covering: Sequence[Candidate], ended: Sequence[Candidate]) -> Verdict:
    last = covering[-1]
    grant = last.grant
    other = next((each.grant for each in ended if _scope(each.grant) != _scope(grant)), None)
    if other and last.fit is Fit.UNSURE:
        return Verdict(Outcome.UNMATCHED, "", f"It may fall under {grant.id} or after {_end(other)}: {last.why}.")
    term = "sell-off period" if grant.ends and period.start > grant.ends else "term"
    reason = f"The use ({period}) is within the {term} of {' and then '.join(each.grant.id for each in covering)}"
    return _verdict(
        Outcome.COVERED, last, reason + (", whose start is not on file." if grant.starts == date.min else ".")
    )


def _verdict(outcome: Outcome, candidate: Candidate, reason: str) -> Verdict:
    return Verdict(outcome, candidate.grant.id, reason + _unchecked(candidate))


def _unchecked(candidate: Candidate) -> str:
    return " " + sentence(f"{candidate.why}, which is no proof of use outside the grant") if candidate.why else ""


def _end(grant: Grant) -> str:
    return f"{grant.id}, whose last licensed day was {grant.licensed_through}"


def _start(candidate: Candidate) -> date:
    return candidate.grant.starts


def _scope(grant: Grant) -> tuple[str, str]:
    return grant.licence.territory.casefold(), grant.licence.media.casefold()
