"""R-6, R-11 to R-14 and R-21: the course of a licence, replayed from its instruments in their order of effect."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from rights_assets.rules.answers import Need
from rights_assets.rules.dates import add_months, month_end, take_steps
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Licence
from rights_assets.rules.register import ANCHOR_FIELDS, Register, Settled
from rights_assets.rules.terms import Anchor, Record, RenewalType, Step, Terms
from rights_assets.rules.window import Window, window_from
from rights_assets.rules.wording import DATE_NAMES, KIND_NAMES, counted, instrument_in_words

_NOTICE_PROVIDED = {
    RenewalType.OPTION: Kind.RENEWAL_NOTICE,
    RenewalType.AUTO_RENEWAL: Kind.NON_RENEWAL_NOTICE,
    RenewalType.ROLLING: Kind.NON_RENEWAL_NOTICE,
}
_NO_DATE = Settled(None)


class Unsettled(Exception):
    """R-4: a fact that the answer needs is missing or in doubt. The message names it."""

    def __init__(self, need: Need, words: str) -> None:
        super().__init__(words)
        self.need = need


class InvalidNotice(Record, frozen=True):
    notice: Instrument
    why: str
    days_late: int = 0  # negative if it was early; 0 if the clause provides for no such notice


@dataclass(slots=True)
class Course:
    """Where a licence stands once every instrument up to some day has had its effect."""

    register: Register
    terms: Terms
    known: Sequence[Instrument]
    holidays: frozenset[date]

    expiry: Settled = _NO_DATE
    anchor: Settled = _NO_DATE
    renewals: int = 0
    renewals_since_expiry: int = 0  # R-12's k
    window: Window | None = None
    window_basis: Settled = _NO_DATE  # the date that `window` counts from, before any renewals are added
    used_window: Window | None = None
    previous_end: date | None = None
    renewed_by: Instrument | None = None
    refused_by: Instrument | None = None
    terminated_by: Instrument | None = None
    invalid_notices: list[InvalidNotice] = field(default_factory=list)
    rolling: bool = False  # past the deadline of its first term, or with no fixed term
    rolling_ends_on: date | None = None  # the end that a notice has set since

    @property
    def licence(self) -> Licence:
        return self.register.licence

    @property
    def stopped(self) -> bool:
        return self.terminated_by is not None or self.refused_by is not None

    @property
    def renewal_remains(self) -> bool:
        if self.terms.closes is None or self.stopped or self.rolling:
            return False
        allowed = self.terms.renewals
        return allowed is None or self.renewals < allowed or self.terms.renewal_type is RenewalType.ROLLING

    @property
    def live_window(self) -> Window | None:
        """The window that is ahead, open or lapsed; not one that was used, nor one that can no longer be."""
        return None if self.window is self.used_window or self.stopped else self.window

    @property
    def term_ends_on(self) -> date | None:
        """R-12: k renewals count from the settled expiration date, so that month ends do not drift. R-14."""
        if self.terminated_by:
            return self.terminated_by.new_date
        if self.rolling:
            return self.rolling_ends_on or PERPETUITY
        if self.expiry.day is None or not self.renewals_since_expiry:
            return self.expiry.day
        months = self.terms.renewal_months
        return add_months(self.expiry.day, self.renewals_since_expiry * months) if months else None

    def replay(self, snapshot: date) -> None:
        settled_on = date.min
        self._settle_dates(settled_on)
        for instrument in self.known:
            if instrument.kind is Kind.CERTIFICATE:
                continue  # it has counted from the start
            self._renew_automatically(instrument.dated)
            if instrument.kind is Kind.AMENDMENT and instrument.dated > settled_on:
                settled_on = instrument.dated  # which takes in all of that day's amendments
                self._settle_dates(settled_on)
            elif instrument.kind is Kind.TERMINATION:
                self.terminated_by = instrument
            elif instrument.kind in (Kind.RENEWAL_NOTICE, Kind.NON_RENEWAL_NOTICE):
                self._serve(instrument)
        self._renew_automatically(snapshot)

    def _settle_dates(self, day: date) -> None:
        expiry = self.register.settle(DateField.EXPIRATION, day)
        if expiry != self.expiry:
            # an amendment sets the end of the latest term and restarts k, but restores no used option.
            self.expiry, self.renewals_since_expiry = expiry, 0
            if self.rolling and not self.stopped:  # it has a fixed term again
                self.rolling, self.used_window = False, None
        if self.terms.renewal_type is RenewalType.ROLLING and has_no_fixed_term(expiry):
            self.rolling, self.window = True, None
        anchor_field = ANCHOR_FIELDS.get(self.terms.anchor)
        if anchor_field is DateField.EXPIRATION:
            self.anchor = self.expiry
        elif anchor_field:
            self.anchor = self.register.settle(anchor_field, day)
        self._measure_window()

    def _measure_window(self) -> None:
        """R-12: a later window is measured only from the end of the term. R-14: a stopped licence keeps its window."""
        if not self.renewal_remains:
            return
        if self.expiry.day == PERPETUITY:
            self.window = self.used_window = None
        elif not self.renewals:
            self.window, self.window_basis = window_from(self.terms, self.anchor.day, self.holidays), self.anchor
        elif self.anchor is self.expiry and (end := self.term_ends_on):
            self.window, self.window_basis = window_from(self.terms, end, self.holidays), self.expiry

    def _renew(self) -> None:
        self.used_window, self.previous_end = self.window, self.term_ends_on
        self.renewals += 1
        self.renewals_since_expiry += 1
        self._measure_window()

    def _renew_automatically(self, day: date) -> None:
        """R-13: once for each window that closed before `day`."""
        if self.terms.renewal_type is RenewalType.AUTO_RENEWAL:
            while (window := self.live_window) and window.closes < day:
                self._renew()
        elif self.terms.renewal_type is RenewalType.ROLLING and (window := self.live_window) and window.closes < day:
            self.rolling, self.used_window = True, window

    def _serve(self, notice: Instrument) -> None:
        """R-1, R-6 and R-12: a notice is judged against the window in force on the day that it was served."""
        served, used, window = notice.dated, self.used_window, self.window
        if self.rolling and notice.kind is Kind.NON_RENEWAL_NOTICE:
            self._end_rolling(notice)
        elif notice.kind is not _NOTICE_PROVIDED.get(self.terms.renewal_type) or self.expiry.day == PERPETUITY:
            why = f"has no effect: this licence provides for no {KIND_NAMES[notice.kind]}"
            self.invalid_notices.append(InvalidNotice(notice, why))
        elif window is None:
            anchor = ANCHOR_FIELDS.get(self.terms.anchor)
            why = f"the {DATE_NAMES[anchor]} was not settled on that day" if anchor else "the clause gives no window"
            raise Unsettled(Need.CONFLICT, f"{instrument_in_words(notice)} cannot be judged: {why}")
        elif used and served <= used.closes:
            pass  # a duplicate
        elif used and notice.kind is Kind.NON_RENEWAL_NOTICE and served <= (self.previous_end or date.min):
            stands = self.live_window is not None and window.admits(served)
            self._reject(notice, used, ", and stands for the next term" if stands else "")
            if stands:
                self.refused_by = notice
        elif not window.admits(served):
            self._reject(notice, window)
        elif not self.stopped:
            self._accept(notice, window)

    def _end_rolling(self, notice: Instrument) -> None:
        """R-21: the licence ends one notice period after the notice, and never within its first term."""
        if self.stopped or any(each.kind is Kind.TERMINATION for each in self.known):
            return
        terms, edge = self.terms, self.terms.closes
        if not edge or not edge.steps or edge.fixed or edge.day_of_year or terms.anchor is not Anchor.EXPIRATION:
            raise Unsettled(
                Need.DATE,
                f"{instrument_in_words(notice)} ends this rolling licence, but the clause does not say how long "
                "afterwards. Record a termination with its last day",
            )
        ends = take_steps(notice.dated, [Step(-each.amount, each.unit) for each in reversed(edge.steps)], self.holidays)
        first_term_ends = None if has_no_fixed_term(self.expiry) else self.expiry.day
        self.rolling_ends_on = max(month_end(ends) if terms.notice_to_month_end else ends, first_term_ends or ends)
        self.refused_by = notice

    def _accept(self, notice: Instrument, window: Window) -> None:
        if notice.kind is Kind.NON_RENEWAL_NOTICE:
            self.refused_by = notice
            return
        if self._may_be_in_the_register(notice, window):
            raise Unsettled(
                Need.CONFLICT,
                f"{instrument_in_words(notice)} was served a whole renewal or more before the close on "
                f"{window.closes}, so the tracker may already show the term that it began. If it does, file the "
                "notice as a memo; if not, give the row a date of abstraction before the notice was recorded",
            )
        self.renewed_by = notice
        self._renew()

    def _may_be_in_the_register(self, notice: Instrument, window: Window) -> bool:
        """R-11: with one edge, an old notice looks valid for the very term that it began."""
        months, abstracted_on = self.terms.renewal_months, self.licence.abstracted_on
        if window.opens or not months or (abstracted_on and notice.recorded_on > abstracted_on):
            return False
        return notice.dated <= add_months(window.closes, -months)

    def _reject(self, notice: Instrument, window: Window, effect: str = "") -> None:
        early = window.opens is not None and notice.dated < window.opens
        days_late = (notice.dated - (window.opens if early and window.opens else window.closes)).days
        when = f"{counted(abs(days_late), 'day')} {'before the window opened' if early else 'after the window closed'}"
        self.invalid_notices.append(InvalidNotice(notice, f"was served {when}{effect}", days_late))


def has_no_fixed_term(expiry: Settled) -> bool:
    """An end that is disputed, or that waits for the date which it is counted from, is only unknown."""
    return expiry.day == PERPETUITY or expiry == _NO_DATE
