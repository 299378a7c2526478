"""A second verifier of sealed packs, written from docs/sealing.md and docs/rules.md alone.

    python evals/second_verifier.py PACK --key PUBLIC_KEY [--previous PACK]

It shares no code with the package, so an auditor can take this one file and need not trust ours. It has three parts:
the format, the rules and the checks. Numbers such as R-3 and "check 7" are the manual's.

A pack of format 1 is read as one of format 2 that uses nothing new, so one set of rules answers both.
"""

import argparse
import calendar
import hashlib
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace as Record
from typing import Any, NamedTuple

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key

FORMATS = {"rights-watch-quarter/1": 1, "rights-watch-quarter/2": 2}
LARGEST_FILE = 2 * 10**9
LARGEST_COUNT = 999_999_999
PERPETUITY = date.max
ANCHOR_FIELDS = {
    "EXPIRATION": "expiration_date",
    "COMMENCEMENT": "commencement_date",
    "DELIVERY": "delivery_date",
    "MG_DEADLINE": "mg_deadline",
}
NOTICES = {"OPTION": "RENEWAL_NOTICE", "AUTO_RENEWAL": "NON_RENEWAL_NOTICE", "ROLLING": "NON_RENEWAL_NOTICE"}
ENDING_OUTLOOKS = ("NO_RENEWAL", "LAPSED", "REFUSED", "TERMINATED")

# ---- The format. A shape is a function that reads a JSON value in a format, 1 or 2, or raises ValueError.

Shape = Callable[[Any, int], Any]


class Added(NamedTuple):
    """A key that format 2 adds, and what it is taken to hold in format 1."""

    shape: Shape
    default: Any = None


def such_that(fits: Callable[[Any], object], wanted: str, shape: Shape = lambda value, _: value) -> Shape:
    def read(value: Any, version: int) -> Any:
        if not fits(value := shape(value, version)):
            raise ValueError(f"expected {wanted}")
        return value

    return read


def matching(pattern: str) -> Shape:
    return such_that(lambda value: type(value) is str and re.fullmatch(pattern, value), f"text like {pattern}")


def one_of(words: str, added: str = "") -> Shape:
    shapes = {1: matching("|".join(words.split())), 2: matching("|".join(words.split() + added.split()))}
    return lambda value, version: shapes[version](value, version)


def whole(least: int) -> Shape:
    return such_that(lambda value: type(value) is int and least <= value <= LARGEST_COUNT, "a whole number in range")


def maybe(shape: Shape) -> Shape:
    return lambda value, version: None if value is None else shape(value, version)


def list_of(shape: Shape) -> Shape:
    is_list = such_that(lambda value: type(value) is list, "a list")
    return lambda value, version: [shape(item, version) for item in is_list(value, version)]


def record(**keys: Shape | Added) -> Shape:
    first = {key: shape for key, shape in keys.items() if not isinstance(shape, Added)}
    added = {key: each for key, each in keys.items() if isinstance(each, Added)}
    second = first | {key: each.shape for key, each in added.items()}
    defaults = {key: each.default for key, each in added.items()}

    def read(value: Any, version: int) -> Record:
        shapes = first if version == 1 else second
        if type(value) is not dict or value.keys() != shapes.keys():
            raise ValueError(f"expected {', '.join(shapes)}")
        return Record(**defaults | {key: shapes[key](item, version) for key, item in value.items()})

    return read


def read_date(value: Any, version: int) -> date:
    return date.fromisoformat(DATE_TEXT(value, version))


def hang_together(terms: Record) -> bool:
    edges = [edge for edge in (terms.opens, terms.closes) if edge]
    if terms.anchor == "FIXED_DATE" and not all(edge.fixed for edge in edges):
        return False
    if terms.renewal_type in NOTICES:
        return terms.anchor != "UNDETERMINED" and bool(terms.closes)
    return terms.anchor == "EXPIRATION" and not edges


TEXT = such_that(lambda value: type(value) is str, "text")
BOOL = such_that(lambda value: type(value) is bool, "true or false")
COUNT = whole(0)
DATE_TEXT = matching("[0-9]{4}-[0-9]{2}-[0-9]{2}")
MAYBE_DATE = maybe(read_date)
QUARTER = matching("(19|20|21)[0-9]{2}-Q[1-4]")
HEX32 = matching("[0-9a-f]{64}")
ANCHOR = one_of("EXPIRATION COMMENCEMENT DELIVERY MG_DEADLINE FIXED_DATE UNDETERMINED")
STAGE = one_of("PENDING WINDOW_OPEN WINDOW_CLOSING RENEWED REVERTED CONTEXT_INCOMPLETE")
BREACH_CASE = maybe(one_of("OPEN CLOSED"))
ALERT = one_of(
    "BREACH_FOUND CORRECTED INVALID_NOTICE LAST_CHANCE MISSING_FROM_BOOK NEXT_TERM_UNKNOWN TERM_ENDING "
    "USE_AFTER_EXPIRY WINDOW_MOVED",
    added="RUNS_USED",
)
FIELD = one_of(" ".join(ANCHOR_FIELDS.values()))
STEP = record(amount=whole(-LARGEST_COUNT), unit=one_of("day business_day week month year"))
DAY_OF_YEAR = such_that(lambda on: date(2000, on.month, on.day), "a day of the year", record(month=COUNT, day=COUNT))
EDGE = record(fixed=MAYBE_DATE, steps=list_of(STEP), day_of_year=Added(maybe(DAY_OF_YEAR)))
TERMS = record(
    renewal_type=one_of("OPTION AUTO_RENEWAL MUTUAL NONE", added="ROLLING"),
    anchor=ANCHOR,
    **dict.fromkeys(["opens", "closes"], maybe(EDGE)),
    **dict.fromkeys(["renewal_months", "renewals"], maybe(COUNT)),
    **dict.fromkeys(["implied", "conditional", "notice_to_month_end"], Added(BOOL)),
    party=Added(maybe(one_of("LICENSEE LICENSOR EITHER US THEM NAMED"))),
    party_name=Added(TEXT),
    last_run=Added(maybe(COUNT)),
    negotiation=Added(maybe(record(opens=maybe(EDGE), closes=maybe(EDGE), months_after_term=COUNT))),
)
CLAUSE = record(
    text=TEXT,
    terms=maybe(such_that(hang_together, "terms that hang together", TERMS)),
    quotes=list_of(record(fact=TEXT, start=COUNT, end=COUNT)),
    read_by=one_of("grammar model review"),
    possible_deadlines=Added(list_of(record(anchor=ANCHOR, edge=EDGE)), ()),
)
REGISTER = record(
    **dict.fromkeys(["title", "licensee", "territory", "media", "source"], TEXT),
    **dict.fromkeys([*ANCHOR_FIELDS.values(), "abstracted_on", "sell_off_until"], MAYBE_DATE),
    feed_complete=BOOL,
    **dict.fromkeys(["deal_id", "season", "language"], Added(TEXT)),
    direction=Added(one_of("OUT IN"), "OUT"),
    status=Added(one_of("EXECUTED OFFER TERMINATED DEAD"), "EXECUTED"),
    exclusive=Added(maybe(BOOL)),
    runs=Added(maybe(COUNT)),
    ends_with_last_run=Added(BOOL),
    lengths=Added(list_of(record(gives=FIELD, counted_from=FIELD, steps=list_of(STEP))), ()),
    sell_off_length=Added(maybe(STEP)),
)
INSTRUMENT = record(
    **dict.fromkeys(["id", "source"], TEXT),
    **dict.fromkeys(["dated", "recorded_on"], read_date),
    kind=one_of("AMENDMENT CERTIFICATE RENEWAL_NOTICE NON_RENEWAL_NOTICE TERMINATION CASE_CLOSED RETIRED MEMO UNREAD"),
    field=maybe(FIELD),
    new_date=MAYBE_DATE,
    supersedes=list_of(TEXT),
)
ENTRY = record(
    date=read_date,
    reported_through=MAYBE_DATE,
    listed_in=maybe(QUARTER),
    source=TEXT,
    **dict.fromkeys(["delivery", "outside_sell_off"], Added(BOOL)),
    **dict.fromkeys(["season", "episode"], Added(TEXT)),
)
ANSWER = record(
    **dict.fromkeys(["anchor_date", "window_open", "window_close", "term_ends_on"], MAYBE_DATE),
    **dict.fromkeys(["first_evidence_on", "last_evidence_on"], MAYBE_DATE),
    stage=STAGE,
    anchor=ANCHOR,
    raise_flag=one_of("YES NO"),
    licence_state=one_of("UNKNOWN NOT_STARTED IN_TERM SELL_OFF ENDED"),
    outlook=one_of("RENEWABLE NO_RENEWAL LAPSED REFUSED TERMINATED PERPETUAL UNKNOWN", added="ROLLING OFFER DEAD"),
    exploitation_breach=one_of("YES NO CANNOT_CONFIRM"),
    exploitation_gap_days=maybe(COUNT),
    breach_case=BREACH_CASE,
    evidence_source=maybe(one_of("LOGGED REPORTED BOTH")),
    alerts=list_of(ALERT),
    act_by=Added(MAYBE_DATE),
    whose=Added(maybe(one_of("OURS THEIRS EITHER UNKNOWN"))),
)
STATE = record(
    **dict.fromkeys(["window_open", "window_close", "registered_expiry"], MAYBE_DATE),
    **dict.fromkeys(["term", "absorbed"], COUNT),
    stage=STAGE,
    breach_case=BREACH_CASE,
    flagged_terms=list_of(COUNT),
    instrument_days=list_of(read_date),
)
LICENCE = record(
    **dict.fromkeys(["id", "rationale"], TEXT),
    **dict.fromkeys(["faulty", "in_book", "retired"], BOOL),
    register=REGISTER,
    clause=COUNT,
    instruments=list_of(INSTRUMENT),
    entries=list_of(ENTRY),
    opening=maybe(STATE),
    answer=ANSWER,
    closing=STATE,
    end_before_renewal=Added(MAYBE_DATE),
    formerly=Added(TEXT),
)
SECTIONS = {
    "clauses": list_of(CLAUSE),
    "inputs": list_of(record(file=TEXT, sha256=HEX32)),
    "licences": list_of(LICENCE),
    "run": record(
        quarter=QUARTER,
        rules=COUNT,
        readers=list_of(record(name=TEXT, version=TEXT)),
        policy=record(lead_days=COUNT, last_day_licensed=BOOL, holidays=list_of(read_date)),
        previous=maybe(HEX32),
    ),
}
ENVELOPE = record(
    seal=record(digests=record(**dict.fromkeys(SECTIONS, HEX32)), format=TEXT, signer=HEX32),
    sections=record(**dict.fromkeys(SECTIONS, lambda anything, _: anything)),
    signature=matching("[0-9a-f]{128}"),
)


def canonical(value: Any) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def digest(value: Any) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


# ---- The rules. Arithmetic that leaves the years 1 to 9999 raises OverflowError.


def quarter_number(quarter: str) -> int:
    return int(quarter[:4]) * 4 + int(quarter[-1]) - 1


def quarter_of(day: date) -> int:
    return month_of(day) // 3


def month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


def quarter_end(number: int) -> date:
    return add_months(date(number // 4, 1, 31), number % 4 * 3 + 2)


def add_months(day: date, months: int) -> date:
    year, month = divmod(month_of(day) + months, 12)
    if not 1 <= year <= 9999:
        raise OverflowError
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def month_end(day: date) -> date:
    return day.replace(day=calendar.monthrange(day.year, day.month)[1])


def take_step(day: date, step: Record, holidays: frozenset[date]) -> date:
    if step.unit in ("month", "year"):
        return add_months(day, step.amount * (12 if step.unit == "year" else 1))
    if step.unit in ("day", "week"):
        return day + timedelta(step.amount * (7 if step.unit == "week" else 1))
    one_day, left = timedelta(1 if step.amount > 0 else -1), abs(step.amount)
    while left:
        day += one_day
        left -= day.weekday() < calendar.SATURDAY and day not in holidays
    return day


def count_from(day: date, steps: list[Record], holidays: frozenset[date] = frozenset()) -> date:
    for step in steps:
        day = take_step(day, step, holidays)
    return day


def finite(day: date | None) -> date | None:
    return None if day == PERPETUITY else day


def earliest(*days: date | None) -> date | None:
    return min(filter(None, days), default=None)


def date_from_length(length: Record, start: date | None) -> date | None:
    """R-19."""
    if not (start := finite(start)):
        return None
    with suppress(OverflowError):
        day = count_from(start, length.steps)
        if length.gives != "expiration_date" or not length.steps:
            return day
        cut_short = length.steps[-1].unit in ("month", "year") and day == month_end(day) and day.day < start.day
        return day if cut_short else day - timedelta(1)
    return None


def in_order(instrument: Record) -> tuple[Any, ...]:
    rank = {"AMENDMENT": 0, "TERMINATION": 1}.get(instrument.kind, 2)
    new_date = instrument.new_date.toordinal() if instrument.new_date else 0
    return instrument.dated, rank, instrument.recorded_on, new_date, instrument.kind, instrument.id


def not_superseded(instruments: list[Record]) -> list[Record]:
    named = {name for each in instruments for name in each.supersedes if name}
    return [each for each in instruments if each.id not in named]


class Settled(NamedTuple):
    """One of the four dates, and where it came from."""

    day: date | None
    sources: list[Record]
    by_length: bool = False

    @property
    def open_ended(self) -> bool:
        """R-21: as a rolling licence's expiration date, does it leave no fixed term?"""
        return self.day == PERPETUITY or not (self.day or self.sources or self.by_length)


class Facts:
    """What one run knows of one licence."""

    def __init__(self, licence: Record, clause: Record, run: Record) -> None:
        self.licence, self.register, self.last = licence, licence.register, licence.opening
        self.terms: Record | None = clause.terms
        self.clause, self.run = clause, run
        self.unconfirmed = run.rules > 1 and clause.read_by == "model"
        self.dates = {name: getattr(self.register, name) for name in ANCHOR_FIELDS.values()}
        self.dates["expiration_date"] = licence.end_before_renewal or self.register.expiration_date
        self.policy, self.holidays = run.policy, frozenset(run.policy.holidays)
        self.quarter = quarter_number(run.quarter)
        self.snapshot, self.next_snapshot = quarter_end(self.quarter), quarter_end(self.quarter + 1)
        self.known = sorted(filter(self.knows, licence.instruments), key=in_order)
        on_file = {each.kind for each in licence.instruments}
        self.termination_missing = self.register.status == "TERMINATED" and "TERMINATION" not in on_file

    def knows(self, instrument: Record) -> bool:
        in_effect = instrument.dated <= self.snapshot or instrument.kind == "CERTIFICATE"
        return bool(instrument.kind != "MEMO" and instrument.recorded_on <= self.snapshot and in_effect)

    def of_kind(self, kind: str) -> list[Record]:
        return [each for each in self.known if each.kind == kind]

    def closed(self, day: date) -> bool:
        """Has a CASE_CLOSED dealt with what happened up to this day?"""
        return any(closure.dated >= day for closure in self.of_kind("CASE_CLOSED"))

    def is_new(self, instrument: Record) -> bool:
        return not self.register.abstracted_on or instrument.recorded_on > self.register.abstracted_on

    def settle(self, name: str, as_of: date, via: tuple[str, ...] = ()) -> Settled:
        """R-3 and R-19. `via` names the dates that are being counted from this one, so that a circle ends."""
        taken = not_superseded([each for each in self.known if each.kind == "CERTIFICATE" or each.dated <= as_of])
        if kept := [e for e in taken if e.kind in ("AMENDMENT", "CERTIFICATE") and e.field == name and self.is_new(e)]:
            latest = max((each.dated for each in kept if each.kind == "AMENDMENT"), default=date.min)
            sources = [each for each in kept if each.dated >= latest]
            days = {each.new_date for each in sources}
            return Settled(days.pop() if len(days) == 1 else None, sources)
        length = next((each for each in self.register.lengths if each.gives == name), None)
        if self.dates[name] or not length or name in via:
            return Settled(self.dates[name], [])
        start = self.settle(length.counted_from, as_of, (*via, name))
        return Settled(date_from_length(length, start.day), start.sources, by_length=True)

    def now(self, name: str) -> date | None:
        return self.settle(name, self.snapshot).day

    def day_of(self, edge: Record | None, anchor_date: date | None) -> date | None:
        """The day on which an edge falls, if it has a day to start from."""
        if not edge or not (start := edge.fixed or anchor_date):
            return None
        if edge.day_of_year and not edge.fixed:
            leap_day = date(2000, edge.day_of_year.month, edge.day_of_year.day)
            this_year = add_months(leap_day, 12 * (start.year - 2000))
            start = this_year if this_year <= start else add_months(leap_day, 12 * (start.year - 2001))
        return count_from(start, edge.steps, self.holidays)


class Window(NamedTuple):
    opens: date | None
    closes: date
    measured_from: date | None

    def admits(self, day: date) -> bool:
        return (self.opens or date.min) <= day <= self.closes


class GiveUp(Exception):
    """R-4: the replay cannot go on without guessing."""


class Replay:
    """A licence's history, lived through up to the snapshot."""

    def __init__(self, facts: Facts, terms: Record) -> None:
        self.facts, self.terms, self.type = facts, terms, terms.renewal_type
        self.anchor: str = terms.anchor if terms.renewal_type in NOTICES else "EXPIRATION"
        self.expiration = Settled(None, [])
        self.anchor_date: date | None = None
        self.count = self.k = 0
        self.window: Window | None = None
        self.spent = False  # the window has been used, and not measured since
        self.used: Window | None = None
        self.used_end: date | None = None
        self.termination: Record | None = None
        self.refused = self.rolls = False
        self.rolls_until = PERPETUITY
        self.invalid: list[Record] = []

        self.take_dates(date.min)
        for instrument in facts.known:
            if instrument.kind != "CERTIFICATE":
                self.catch_up(instrument.dated)
                self.apply(instrument)
        self.catch_up(facts.snapshot)

    @property
    def stopped(self) -> bool:
        return self.refused or self.termination is not None

    @property
    def live(self) -> Window | None:
        return None if self.stopped or self.spent else self.window

    @property
    def remains(self) -> bool:
        within_limit = self.terms.renewals is None or self.count < self.terms.renewals or self.type == "ROLLING"
        return bool(self.terms.closes) and not self.stopped and not self.rolls and within_limit

    @property
    def end(self) -> date | None:
        """R-12, R-14 and R-21: the end of term."""
        expires, months = self.expiration.day, self.terms.renewal_months
        if self.termination:
            ends_on: date | None = self.termination.new_date
            return ends_on
        if self.rolls:
            return self.rolls_until
        if not self.k or not expires:
            return expires
        return add_months(expires, self.k * months) if months else None

    def apply(self, instrument: Record) -> None:
        if instrument.kind == "AMENDMENT":
            self.take_dates(instrument.dated)
        elif instrument.kind == "TERMINATION":
            self.termination = instrument
        elif instrument.kind == "NON_RENEWAL_NOTICE" and self.rolls:
            self.end_rolling(instrument)
        elif instrument.kind in NOTICES.values():
            self.judge(instrument)

    def take_dates(self, as_of: date) -> None:
        settled = self.facts.settle("expiration_date", as_of)
        if settled != self.expiration:
            self.expiration, self.k = settled, 0
            if self.rolls and not self.stopped:
                self.rolls, self.used, self.used_end = False, None, None
        if self.type == "ROLLING" and settled.open_ended:
            self.rolls, self.window = True, None
        if self.anchor in ANCHOR_FIELDS:
            self.anchor_date = self.facts.settle(ANCHOR_FIELDS[self.anchor], as_of).day
        self.measure()

    def measure(self) -> None:
        if not self.remains:
            return
        if self.expiration.day == PERPETUITY:
            self.window = self.used = self.used_end = None
        elif not self.count:
            self.window, self.spent = self.window_from(self.anchor_date), False
        elif self.anchor == "EXPIRATION" and self.end:
            self.window, self.spent = self.window_from(self.end), False

    def window_from(self, start: date | None) -> Window | None:
        opens, closes = self.facts.day_of(self.terms.opens, start), self.facts.day_of(self.terms.closes, start)
        return Window(opens, closes, start) if closes and (opens or not self.terms.opens) else None

    def use_window(self) -> None:
        self.used, self.used_end, self.spent = self.window, self.end, True

    def renew(self) -> None:
        self.use_window()
        self.count += 1
        self.k += 1
        self.measure()

    def catch_up(self, day: date) -> None:
        while self.type == "AUTO_RENEWAL" and self.live and self.live.closes < day:
            self.renew()
        if self.type == "ROLLING" and self.live and self.live.closes < day:
            self.use_window()
            self.rolls = True

    def end_rolling(self, notice: Record) -> None:
        if self.stopped or self.facts.of_kind("TERMINATION"):
            return
        edge = self.terms.closes
        if self.anchor != "EXPIRATION" or edge.fixed or edge.day_of_year or not edge.steps:
            raise GiveUp
        period = [Record(amount=-step.amount, unit=step.unit) for step in reversed(edge.steps)]
        day = count_from(notice.dated, period, self.facts.holidays)
        day = month_end(day) if self.terms.notice_to_month_end else day
        self.refused, self.rolls_until = True, max(day, finite(self.expiration.day) or date.min)

    def judge(self, notice: Record) -> None:
        """The manual's eight cases, in its order."""
        renewing = notice.kind == "RENEWAL_NOTICE"
        if notice.kind != NOTICES.get(self.type) or self.expiration.day == PERPETUITY:
            self.invalid.append(notice)
        elif not self.window:
            raise GiveUp
        elif self.used and notice.dated <= self.used.closes:
            return
        elif not renewing and self.used_end and notice.dated <= self.used_end:
            self.invalid.append(notice)
            self.refused |= bool(self.live and self.live.admits(notice.dated))
        elif not self.window.admits(notice.dated):
            self.invalid.append(notice)
        elif self.stopped:
            return
        elif renewing and self.too_early(notice, self.window):
            raise GiveUp
        elif renewing:
            self.renew()
        else:
            self.refused = True

    def too_early(self, notice: Record, window: Window) -> bool:
        months = self.terms.renewal_months
        if window.opens or not months or (self.facts.register.abstracted_on and self.facts.is_new(notice)):
            return False
        return bool(notice.dated <= add_months(window.closes, -months))

    def watched_later(self, window: Window) -> bool:
        """R-11: is it watched from a day after the snapshot?"""
        return (window.opens or window.closes - timedelta(self.facts.policy.lead_days)) > self.facts.snapshot

    def in_doubt(self) -> bool:
        """R-4: did the replay end on something that cannot be relied on?"""
        facts, window, expires = self.facts, self.window, self.expiration.day
        needs_anchor = not (self.type == "ROLLING" and facts.settle("expiration_date", facts.snapshot).open_ended)
        if needs_anchor and self.anchor in ANCHOR_FIELDS and not facts.now(ANCHOR_FIELDS[self.anchor]):
            return True
        if window and window.opens and window.opens > window.closes:
            return True
        if self.termination or not expires:
            return False
        if self.terms.notice_to_month_end and window and expires != month_end(expires):
            return True
        sure_end = expires if self.expiration.sources else max(expires, facts.register.expiration_date or date.min)
        unsure = sure_end < min(facts.snapshot, self.end or PERPETUITY)
        return bool(self.type == "AUTO_RENEWAL" and self.terms.conditional and unsure)

    def negotiation_close(self) -> date | None:
        """R-26. The other two days are counted only because R-4 applies if they leave the calendar."""
        negotiation, end = self.terms.negotiation, finite(self.end)
        if not negotiation or not end or self.termination:
            return None
        self.facts.day_of(negotiation.opens, end)
        add_months(end, negotiation.months_after_term)
        return self.facts.day_of(negotiation.closes, end)

    def act_by(self) -> date | None:
        """R-24 and R-28."""
        facts, window, negotiate_by = self.facts, self.window, self.negotiation_close()
        others = facts.clause.possible_deadlines
        if self.count and window != self.used:
            others = [each for each in others if each.anchor == "EXPIRATION" and not each.edge.fixed]
        expires = window.measured_from if window and self.anchor == "EXPIRATION" else self.end
        cautious = cautious_day(facts, self.expiration.day, None) if facts.unconfirmed else None
        return earliest(window.closes if window else negotiate_by, first_deadline(facts, others, expires), cautious)

    def stage(self) -> str:
        live, end, snapshot = self.live, self.end, self.facts.snapshot
        over_on = live.closes if live else end
        if self.stopped or (over_on and over_on < snapshot):
            return "REVERTED"
        if self.rolls:
            return "RENEWED" if self.used else "PENDING"
        if not live or self.watched_later(live):
            return "RENEWED" if self.count and end != PERPETUITY else "PENDING"
        return "WINDOW_CLOSING" if live.closes < self.facts.next_snapshot else "WINDOW_OPEN"

    def outlook(self) -> str:
        if self.stopped:
            return "TERMINATED" if self.termination else "REFUSED"
        if self.rolls:
            return "ROLLING"
        if self.expiration.day == PERPETUITY:
            return "PERPETUAL"
        if not self.remains:
            return "NO_RENEWAL"
        if not self.live:
            return "UNKNOWN"
        return "LAPSED" if self.live.closes < self.facts.snapshot else "RENEWABLE"

    def alerts(self) -> dict[str, object]:
        """The alerts that are never raised in CONTEXT_INCOMPLETE, each with its condition."""
        facts, live, end, outlook = self.facts, self.live, self.end, self.outlook()
        ending = outlook in ENDING_OUTLOOKS
        return {
            "INVALID_NOTICE": any(quarter_of(n.recorded_on) == facts.quarter and facts.is_new(n) for n in self.invalid),
            "LAST_CHANCE": live and self.watched_later(live) and live.closes < facts.next_snapshot,
            "NEXT_TERM_UNKNOWN": self.count and (not end or outlook == "UNKNOWN"),
            "TERM_ENDING": ending and end and 0 <= (end - facts.snapshot).days <= facts.policy.lead_days,
        }


def first_deadline(facts: Facts, deadlines: list[Record], expires: date | None) -> date | None:
    """R-24: the earliest of these that can be counted."""
    starts = {anchor: facts.now(name) for anchor, name in ANCHOR_FIELDS.items()} | {"EXPIRATION": expires}
    days = []
    for each in deadlines:
        with suppress(OverflowError):
            days.append(facts.day_of(each.edge, finite(starts.get(each.anchor))))
    return earliest(*days)


def cautious_day(facts: Facts, end: date | None, terms: Record | None) -> date | None:
    """R-24."""
    own = [Record(anchor=terms.anchor, edge=terms.closes)] if terms else []
    day = first_deadline(facts, [*facts.clause.possible_deadlines, *own], end)
    if day or not (end := finite(end)):
        return day
    return date.fromordinal(max(1, end.toordinal() - facts.policy.lead_days))


def whose_of(facts: Facts) -> str | None:
    """R-25."""
    terms = facts.terms
    if not terms or not (terms.closes or terms.negotiation):
        return None
    party = terms.party or (None if terms.renewal_type in ("AUTO_RENEWAL", "ROLLING") else "LICENSEE")
    if party == "NAMED":
        named, other = (re.findall(r"\w+", name.casefold()) for name in (terms.party_name, facts.register.licensee))
        return "THEIRS" if named and other and named[: len(other)] == other[: len(named)] else "UNKNOWN"
    if party in ("LICENSEE", "LICENSOR"):
        return "OURS" if (party == "LICENSOR") == (facts.register.direction == "OUT") else "THEIRS"
    return {"US": "OURS", "THEM": "THEIRS", "EITHER": "EITHER"}.get(party or "", "UNKNOWN")


@dataclass(frozen=True)
class Standing:
    """Where a licence stands, before its use is looked at. The defaults are R-4's."""

    end: date | None
    act_by: date | None = None
    stage: str = "CONTEXT_INCOMPLETE"
    outlook: str = "UNKNOWN"
    anchor: str = "UNDETERMINED"
    window: Window | None = None
    renewals: int = 0
    alerts: dict[str, object] = field(default_factory=dict)
    last_run: date | None = None

    @property
    def never_executed(self) -> bool:
        return self.outlook in ("OFFER", "DEAD")


def replayed(facts: Facts) -> Standing:
    unread = any(each.kind == "UNREAD" for each in not_superseded(facts.known))
    if facts.licence.faulty or not facts.terms or unread or facts.termination_missing:
        raise GiveUp
    past = Replay(facts, facts.terms)
    if past.in_doubt():
        raise GiveUp
    return Standing(
        past.end, past.act_by(), past.stage(), past.outlook(), past.anchor, past.window, past.count, past.alerts()
    )


def standing_of(facts: Facts) -> Standing:
    if facts.register.status == "OFFER":
        return Standing(facts.now("expiration_date"), stage="PENDING", outlook="OFFER")
    if facts.register.status == "DEAD":
        return Standing(None, stage="REVERTED", outlook="DEAD")
    with suppress(GiveUp, OverflowError):
        return replayed(facts)
    if facts.termination_missing:
        return Standing(None)
    terminations = facts.of_kind("TERMINATION")
    if terminations:
        return Standing(terminations[-1].new_date)
    as_typed = Facts(Record(**vars(facts.licence) | {"end_before_renewal": None}), facts.clause, facts.run)
    end = as_typed.now("expiration_date")
    without_terms = cautious_day(as_typed, end, None) if facts.unconfirmed else None
    return Standing(end, earliest(cautious_day(as_typed, end, facts.terms), without_terms))


def days_played(plays: list[Record]) -> list[list[date]]:
    """R-23: for each episode, the day of each play that counts, in order."""
    logged: dict[tuple[str, str], Counter[date]] = defaultdict(Counter)
    reported: dict[tuple[str, str], Counter[date]] = defaultdict(Counter)
    for play in plays:
        (reported if play.reported_through else logged)[play.season, play.episode][play.date] += 1
    return [sorted((logged[episode] | reported[episode]).elements()) for episode in {*logged, *reported}]


def after_runs(facts: Facts, standing: Standing, term: int) -> Standing:
    """R-23."""
    register, end, clause_run = facts.register, standing.end, facts.terms and facts.terms.last_run
    allowed = clause_run or register.runs
    if not allowed or standing.never_executed:
        return standing
    start = facts.now("commencement_date") or date.min
    plays = [e for e in facts.licence.entries if start <= e.date == last_day(e) <= facts.snapshot and not e.delivery]
    used_up = [days[allowed - 1 :] for days in days_played(plays) if len(days) >= allowed]
    if not used_up:
        return standing
    last_run, beyond = min(days[0] for days in used_up), [day for days in used_up for day in days[1:]]
    matters = not end or end >= facts.snapshot or beyond
    alerts = standing.alerts | {"RUNS_USED": matters and not facts.closed(max([last_run, *beyond]))}
    standing = replace(standing, alerts=alerts, last_run=last_run)
    says_so = register.ends_with_last_run or clause_run is not None
    series = register.season or any(play.season or play.episode for play in plays)
    if not says_so or series or standing.outlook not in ENDING_OUTLOOKS or term or (end and end <= last_run):
        return standing
    stage = "REVERTED" if last_run < facts.snapshot else standing.stage
    return replace(standing, end=last_run, stage=stage, alerts=alerts | {"TERM_ENDING": False})


def last_day(entry: Record) -> date:
    day: date = entry.reported_through or entry.date
    return day


def sell_off_end(facts: Facts, end: date | None) -> date | None:
    """R-15."""
    until: date | None = facts.register.sell_off_until
    if not until and facts.register.sell_off_length and (end := finite(end)):
        with suppress(OverflowError):
            return count_from(end, [facts.register.sell_off_length])
        return PERPETUITY
    return until


def evidence_of(facts: Facts, standing: Standing) -> list[Record]:
    """R-9, R-15 and R-20."""
    end = standing.end
    if not end or end > facts.snapshot or facts.register.direction == "IN" or standing.never_executed:
        return []
    sell_off, last_day_licensed = sell_off_end(facts, end), facts.policy.last_day_licensed or end == standing.last_run
    return [
        entry
        for entry in facts.licence.entries
        if (entry.date > end if last_day_licensed else entry.date >= end)
        and (entry.outside_sell_off or not (sell_off and entry.date <= sell_off))
        and last_day(entry) <= facts.snapshot
    ]


def breach_of(facts: Facts, standing: Standing, evidence: list[Record]) -> str:
    """R-9, R-10, R-20 and R-28."""
    if standing.stage != "REVERTED" or facts.register.direction == "IN" or standing.never_executed:
        return "NO"
    if facts.unconfirmed:
        return "CANNOT_CONFIRM"
    logged = [entry for entry in evidence if not entry.reported_through]
    if facts.quarter in (quarter_number(e.listed_in) if e.listed_in else quarter_of(e.date) for e in logged):
        return "YES"
    return "NO" if facts.register.feed_complete and standing.end else "CANNOT_CONFIRM"


def licence_state_of(facts: Facts, standing: Standing) -> str:
    """R-17 and R-20."""
    end, snapshot = standing.end, facts.snapshot
    if standing.never_executed:
        return "NOT_STARTED" if standing.outlook == "OFFER" else "ENDED"
    if not end or (end < snapshot and standing.stage == "CONTEXT_INCOMPLETE"):
        return "UNKNOWN"
    if (facts.now("commencement_date") or date.min) > snapshot:
        return "NOT_STARTED"
    if end >= snapshot:
        return "IN_TERM"
    return "SELL_OFF" if (sell_off_end(facts, end) or date.min) >= snapshot else "ENDED"


def newly_absorbed(facts: Facts, renewals: int) -> int:
    """The renewals that the desk has written into the register since the last state."""
    before, now, terms = facts.last.registered_expiry, facts.dates["expiration_date"], facts.terms
    if not before or not now or now <= before:
        return 0
    if terms and terms.renewal_type == "AUTO_RENEWAL" and terms.renewal_months:
        lengths: int = (month_of(now) - month_of(before)) // terms.renewal_months
        if add_months(before, lengths * terms.renewal_months) == now:
            return lengths
    return max(0, int(facts.last.term - facts.last.absorbed - renewals))


def count_terms(facts: Facts, standing: Standing) -> Record:
    """The `absorbed`, `term` and `registered_expiry` that the run remembers."""
    last = facts.last
    if last and standing.stage == "CONTEXT_INCOMPLETE":
        return Record(absorbed=last.absorbed, term=last.term, registered_expiry=last.registered_expiry)
    absorbed = last.absorbed + newly_absorbed(facts, standing.renewals) if last and not standing.never_executed else 0
    return Record(
        absorbed=absorbed, term=absorbed + standing.renewals, registered_expiry=facts.dates["expiration_date"]
    )


def closing_of(facts: Facts, standing: Standing, counted: Record, breach_case: str | None) -> Record:
    """What the run remembers."""
    last, window, term = facts.last, standing.window, counted.term
    flagged = last.flagged_terms if last else []
    flag = standing.stage in ("WINDOW_OPEN", "WINDOW_CLOSING") and term not in flagged
    return Record(
        stage=standing.stage,
        window_open=window and window.opens,
        window_close=window and window.closes,
        breach_case=breach_case,
        **vars(counted),
        flagged_terms=[*flagged, term] if flag else flagged,
        instrument_days=[each.new_date or each.dated for each in facts.known],
    )


def window_moved(last: Record, now: Record) -> bool:
    same_term = last.window_close and now.window_close and last.term == now.term
    moved = (last.window_open, last.window_close) != (now.window_open, now.window_close)
    return bool(same_term and moved and last.instrument_days != now.instrument_days)


def recompute(facts: Facts) -> Record:
    """The `answer`, `retired` and `closing` that the rules give."""
    standing, last = standing_of(facts), facts.last
    counted = count_terms(facts, standing)
    standing = after_runs(facts, standing, counted.term)
    end, reverted = standing.end, standing.stage == "REVERTED"
    evidence = evidence_of(facts, standing)
    breach = breach_of(facts, standing, evidence)
    latest = max(map(last_day, evidence), default=None)
    outstanding = latest and not facts.closed(latest)
    case = evidence if reverted and not facts.unconfirmed else []
    sources = {"REPORTED" if entry.reported_through else "LOGGED" for entry in case}
    closing = closing_of(facts, standing, counted, ("OPEN" if outstanding else "CLOSED") if case else None)
    alerts = standing.alerts | {
        "BREACH_FOUND": closing.breach_case == "OPEN" and not (last and last.breach_case == "OPEN"),
        "CORRECTED": last and last.stage == "REVERTED" and not reverted,
        "MISSING_FROM_BOOK": not facts.licence.in_book,
        "USE_AFTER_EXPIRY": outstanding and not case,
        "WINDOW_MOVED": last and window_moved(last, closing),
    }
    answer = Record(
        stage=standing.stage,
        outlook=standing.outlook,
        anchor=standing.anchor,
        anchor_date=standing.window and standing.window.measured_from,
        window_open=closing.window_open,
        window_close=closing.window_close,
        raise_flag="NO" if closing.flagged_terms == (last.flagged_terms if last else []) else "YES",
        licence_state=licence_state_of(facts, standing),
        term_ends_on=finite(end),
        exploitation_breach=breach,
        exploitation_gap_days=(facts.snapshot - end).days if end and breach == "YES" else None,
        breach_case=closing.breach_case,
        first_evidence_on=min((entry.date for entry in case), default=None),
        last_evidence_on=latest if case else None,
        evidence_source="BOTH" if len(sources) > 1 else min(sources, default=None),
        alerts=sorted(name for name, raised in alerts.items() if raised),
        act_by=standing.act_by if facts.run.rules > 1 else None,
        whose=whose_of(facts) if facts.run.rules > 1 and not standing.never_executed else None,
    )
    retired = not facts.licence.in_book and (standing.never_executed or bool(facts.of_kind("RETIRED")))
    return Record(answer=answer, closing=closing, retired=retired)


# ---- The checks. Each raises Refusal, and may rely on those before it.


class Refusal(Exception):
    def __init__(self, reason: str, place: str, why: str) -> None:
        super().__init__(why)
        self.reason, self.place = reason, place


def require(holds: object, reason: str, place: str, why: str) -> None:
    if not holds:
        raise Refusal(reason, place, why)


def require_shape(shape: Shape, value: Any, version: int, place: str) -> None:
    try:
        shape(value, version)
    except ValueError as fault:
        raise Refusal("MALFORMED", place, f"It does not have the manual's shape: {fault}.") from None


@dataclass
class Pack:
    """A pack's bytes, each part read when a check first asks for it."""

    data: bytes
    trusted_key: bytes | None = None

    @cached_property
    def value(self) -> Any:
        # A fraction, NaN or Infinity is read as text, and so cannot be spelt back as it came.
        return json.loads(self.data.decode(), parse_float=str, parse_constant=str)

    @property
    def version(self) -> int:
        return FORMATS[self.value["seal"]["format"]]

    @cached_property
    def sections(self) -> Record:
        return Record(**{name: shape(self.value["sections"][name], self.version) for name, shape in SECTIONS.items()})


def is_canonical(pack: Pack) -> None:
    try:
        same = canonical(pack.value) == pack.data
    except (ValueError, RecursionError):
        same = False
    require(same, "NOT_CANONICAL", "pack", "The file is not canonical JSON.")


def format_is_known(pack: Pack) -> None:
    match pack.value:
        case {"seal": {"format": str(name)}} if name in FORMATS:
            return
    raise Refusal("UNKNOWN_FORMAT", "seal.format", f"The file is not a pack of the format {' or '.join(FORMATS)}.")


def envelope_has_its_shape(pack: Pack) -> None:
    require_shape(ENVELOPE, pack.value, pack.version, "pack")


def signer_is_trusted(pack: Pack) -> None:
    signer = bytes.fromhex(pack.value["seal"]["signer"])
    require(signer == pack.trusted_key, "WRONG_SIGNER", "seal.signer", "The signer is not the key that was given.")


def signature_is_the_signers(pack: Pack) -> None:
    seal, signature = pack.value["seal"], bytes.fromhex(pack.value["signature"])
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(seal["signer"])).verify(signature, canonical(seal))
    except InvalidSignature:
        raise Refusal("BAD_SIGNATURE", "signature", "The signer did not sign this seal.") from None


def sections_have_their_digests(pack: Pack) -> None:
    for name in SECTIONS:
        same = digest(pack.value["sections"][name]) == pack.value["seal"]["digests"][name]
        require(same, "BAD_DIGEST", name, "The section is not the one that was sealed.")


def sections_have_their_shapes(pack: Pack) -> None:
    for name, shape in SECTIONS.items():
        require_shape(shape, pack.value["sections"][name], pack.version, name)


def rules_are_known(pack: Pack) -> None:
    require(pack.sections.run.rules == pack.version, "UNKNOWN_RULES", "run.rules", "The format goes with other rules.")


def ids_ascend(pack: Pack) -> None:
    for earlier, later in pairwise(pack.sections.licences):
        require(earlier.id < later.id, "OUT_OF_ORDER", f"licences[{later.id}]", "The id is repeated or out of order.")


def clauses_exist(pack: Pack) -> None:
    for each in pack.sections.licences:
        exists = each.clause < len(pack.sections.clauses)
        require(exists, "NO_SUCH_CLAUSE", f"licences[{each.id}].clause", "The pack has no clause at that position.")


def first_pack_has_no_openings(pack: Pack) -> None:
    for each in pack.sections.licences:
        chained = pack.sections.run.previous or not each.opening
        require(chained, "UNCHAINED_OPENING", f"licences[{each.id}].opening", "No earlier seal vouches for this state.")


def previous_is_sound(pack: Pack, previous: Pack) -> None:
    try:
        for check in PREVIOUS_CHECKS:
            check(previous)
    except Refusal as refusal:
        raise Refusal(refusal.reason, f"previous:{refusal.place}", str(refusal)) from None


def previous_is_the_one_named(pack: Pack, previous: Pack) -> None:
    named = pack.sections.run.previous == digest(previous.value["seal"])
    require(named, "WRONG_PREVIOUS", "run.previous", "This pack does not name that one as the one before.")


def quarter_follows(pack: Pack, previous: Pack) -> None:
    gap = quarter_number(pack.sections.run.quarter) - quarter_number(previous.sections.run.quarter)
    require(gap == 1, "QUARTER_ORDER", "run.quarter", "This quarter is not the one after the previous pack's.")


def no_licence_vanished(pack: Pack, previous: Pack) -> None:
    present = {each.formerly or each.id for each in pack.sections.licences}
    for each in previous.sections.licences:
        kept = each.retired or each.id in present
        require(kept, "LICENCE_VANISHED", f"licences[{each.id}]", "It was not retired, and is not in this pack.")


def openings_are_the_last_closings(pack: Pack, previous: Pack) -> None:
    closings = {each.id: each.closing for each in previous.sections.licences}
    for each in pack.sections.licences:
        same = each.opening == closings.pop(each.formerly or each.id, None)
        require(same, "OPENING_DIFFERS", f"licences[{each.id}].opening", "The previous pack left it in another state.")


def require_same(sealed: Record, due: Record, reason: str, place: str) -> None:
    for key, value in sorted(vars(due).items()):
        require(getattr(sealed, key) == value, reason, f"{place}.{key}", f"The rules give {value}.")


def answer_follows(licence: Record, due: Record) -> None:
    require_same(licence.answer, due.answer, "ANSWER_DIFFERS", f"licences[{licence.id}].answer")


def retired_follows(licence: Record, due: Record) -> None:
    place = f"licences[{licence.id}].retired"
    require(licence.retired == due.retired, "ANSWER_DIFFERS", place, f"The rules give {due.retired}.")


def closing_follows(licence: Record, due: Record) -> None:
    require_same(licence.closing, due.closing, "CLOSING_DIFFERS", f"licences[{licence.id}].closing")


PACK_CHECKS = [  # checks 1 to 11
    is_canonical,
    format_is_known,
    envelope_has_its_shape,
    signer_is_trusted,
    signature_is_the_signers,
    sections_have_their_digests,
    sections_have_their_shapes,
    rules_are_known,
    ids_ascend,
    clauses_exist,
    first_pack_has_no_openings,
]
PREVIOUS_CHECKS = PACK_CHECKS[:3] + PACK_CHECKS[4:7]  # within check 12
CHAIN_CHECKS = [  # checks 12 to 16
    previous_is_sound,
    previous_is_the_one_named,
    quarter_follows,
    no_licence_vanished,
    openings_are_the_last_closings,
]
LICENCE_CHECKS = [answer_follows, retired_follows, closing_follows]  # checks 17 to 19


def verify(data: bytes, key: bytes, previous: bytes | None = None) -> str:
    """Return the quarter of a pack that passes every check, or raise Refusal at the first that fails."""
    pack = Pack(data, key)
    for pack_check in PACK_CHECKS:
        pack_check(pack)
    if previous is not None:
        earlier = Pack(previous)
        for chain_check in CHAIN_CHECKS:
            chain_check(pack, earlier)
    for licence in pack.sections.licences:
        due = recompute(Facts(licence, pack.sections.clauses[licence.clause], pack.sections.run))
        for licence_check in LICENCE_CHECKS:
            licence_check(licence, due)
    return str(pack.sections.run.quarter)


def read_file(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_FILE:
        raise ValueError(f"{path} is over 2 GB.")
    return path.read_bytes()


def read_key(path: Path) -> bytes:
    pem = read_file(path)
    with suppress(ValueError, UnsupportedAlgorithm):
        if isinstance(key := load_pem_public_key(pem), Ed25519PublicKey):
            return key.public_bytes_raw()
    raise ValueError(f"{path} is not an Ed25519 public key.")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Verify a sealed quarter, offline and without the book.")
    parser.add_argument("pack", type=Path)
    parser.add_argument("--key", type=Path, required=True, help="the signer's public key, as PEM")
    parser.add_argument("--previous", type=Path, help="the pack of the quarter before")
    given = parser.parse_args(arguments)
    try:
        data, key, previous = read_file(given.pack), read_key(given.key), given.previous and read_file(given.previous)
    except (OSError, ValueError) as fault:
        print(fault, file=sys.stderr)
        return 2
    try:
        quarter = verify(data, key, previous)
    except Refusal as refusal:
        # An id may hold characters that this console cannot show.
        report, encoding = f"REFUSED {refusal.reason} at {refusal.place}\n{refusal}", sys.stdout.encoding
        print(report.encode(encoding, "backslashreplace").decode(encoding))
        return 1
    print(f"ACCEPTED {quarter}\nThe link to the previous seal was {'checked' if given.previous else 'not checked'}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
