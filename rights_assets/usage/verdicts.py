"""One use against one platform's grants on the title. Any grant that might cover the use stops an accusation."""

from datetime import date

from rights_assets.rules.scope.vocabulary import Narrowed
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import sentence
from rights_assets.usage.grants import Grant
from rights_assets.usage.periods import ONE_DAY, Period
from rights_assets.usage.records import Outcome
from rights_assets.usage.tenure import Grants, Tenure


class UseVerdict(Record, frozen=True):
    outcome: Outcome
    licence_id: str
    reason: str
    suggestion: str = ""
    under_one_grant: bool = False  # no other might cover it, so a play uses one of this grant's runs


class Hearing:
    """A use in a period, with the grants that bear on it. There is at least one grant."""

    def __init__(self, tenure: Tenure, use: Narrowed, period: Period) -> None:
        self._tenure, self._use, self._period = tenure, use, period
        self._sure, self._possible = tenure.fitting(use)
        self._touching = tenure.started_by(period.end) & tenure.lasting_to(period.start)
        self._running = self._possible & self._touching
        self._ended = self._possible & ~tenure.in_doubt & ~tenure.lasting_to(period.start)
        # A faulty row's territory and media are in doubt with the rest of it.
        self._doubtful = tenure.in_doubt & (self._possible | tenure.wholly_in_doubt)

    def might_cover(self) -> Grant | None:
        grants = self._running | self._possible & self._tenure.in_doubt
        return self._best(grants) if grants else None

    def verdict(self) -> UseVerdict:
        """First match wins."""
        tenure, period = self._tenure, self._period
        if covering := self._covering():
            return self._covered(covering)
        if self._doubtful:
            grant = self._best(self._doubtful)
            return UseVerdict(Outcome.UNMATCHED, grant.id, f"It may fall under {grant.name}, but {grant.doubt}.")
        if not self._possible:
            grant = tenure.last(self._touching or tenure.all)
            return UseVerdict(
                Outcome.OUTSIDE_GRANT, grant.id, f"Under {grant.name}, {tenure.why_not_inside(self._use, grant)}."
            )
        if ending := self._running & ~tenure.lasting_to(period.end):
            grant = self._best(ending)
            reason = f"The period {period} runs past the end of {_end(grant)}, so the use may all be within it."
            return self._verdict(Outcome.STRADDLES_END, grant, reason)
        if self._running:
            grant = self._best(self._running)
            reason = (
                f"{grant.name} starts on {grant.starts}, during the period {period}, and the row does not date the use."
            )
            return self._verdict(Outcome.COVERED, grant, reason)
        return self._outside_every_term()

    def _outside_every_term(self) -> UseVerdict:
        later = self._possible & ~self._tenure.started_by(self._period.end)
        ahead = self._tenure.first_to_start(later) if later else None
        if ahead and not self._ended:
            reason = f"The use ({self._period}) is before {ahead.name} starts on {ahead.starts}."
            return self._verdict(Outcome.BEFORE_START, ahead, reason)
        grant = self._best(self._ended)
        gap = f" {ahead.name} does not start until {ahead.starts}." if ahead else ""
        return self._verdict(Outcome.AFTER_TERM, grant, f"The use ({self._period}) is wholly after {_end(grant)}.{gap}")

    def _covering(self) -> list[Grant]:
        """One grant that holds the whole period, else several that hold it end to end."""
        tenure, (day, end) = self._tenure, self._period
        if whole := self._running & tenure.started_by(day) & tenure.lasting_to(end):
            return [self._best(whole)]
        chain: list[Grant] = []
        while holding := self._running & tenure.started_by(day) & tenure.lasting_to(day):
            chain.append(tenure.last(holding))
            if chain[-1].licensed_through >= end:
                return chain
            day = chain[-1].licensed_through + ONE_DAY
        return []

    def _covered(self, covering: list[Grant]) -> UseVerdict:
        grant, period = covering[-1], self._period
        why = self._tenure.why_not_inside(self._use, grant)
        if why and (others := self._ended & ~self._tenure.worded_like(grant)):
            return UseVerdict(
                Outcome.UNMATCHED, "", f"It may fall under {grant.name} or after {_end(self._best(others))}: {why}."
            )
        term = "sell-off period" if grant.ends and period.start > grant.ends else "term"
        reason = f"The use ({period}) is within the {term} of {' and then '.join(each.name for each in covering)}"
        reason += ", whose start is not on file." if grant.starts == date.min else "."
        return self._verdict(Outcome.COVERED, grant, reason)

    def _verdict(self, outcome: Outcome, grant: Grant, reason: str) -> UseVerdict:
        if why := self._tenure.why_not_inside(self._use, grant, blanks_too=False):
            reason += " " + sentence(f"{why}, which is no proof of use outside the grant")
        return UseVerdict(outcome, grant.id, reason, under_one_grant=self._running.bit_count() == 1)

    def _best(self, grants: Grants) -> Grant:
        """The last to end, of those that surely take in the use if there are any."""
        return self._tenure.last(grants & self._sure or grants)


def _end(grant: Grant) -> str:
    return f"{grant.name}, whose last licensed day was {grant.licensed_through}"
