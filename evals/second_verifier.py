"""A second verifier of sealed packs, written from docs/sealing.md and docs/rules.md alone.

    python evals/second_verifier.py PACK --key PUBLIC_KEY [--previous PACK]

It shares no code with the package, so an auditor can take this one file and need not trust ours. It has three parts:
the format, the rules and the checks. Numbers such as R-3 and "check 7" are the manual's.
"""

import argparse
import calendar
import hashlib
import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace as Record
from typing import Any, NamedTuple

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key

FORMAT = "rights-watch-quarter/1"
LARGEST_FILE = 2 * 10**9
LARGEST_COUNT = 999_999_999
PERPETUITY = date.max
ANCHOR_FIELDS = {
    "EXPIRATION": "expiration_date",
    "COMMENCEMENT": "commencement_date",
    "DELIVERY": "delivery_date",
    "MG_DEADLINE": "mg_deadline",
}
NOTICES = {"OPTION": "RENEWAL_NOTICE", "AUTO_RENEWAL": "NON_RENEWAL_NOTICE"}

# ---- The format. A shape is a function that reads a JSON value, or raises ValueError.

Shape = Callable[[Any], Any]


def such_that(fits: Callable[[Any], object], wanted: str) -> Shape:
    def read(value: Any) -> Any:
        if not fits(value):
            raise ValueError(f"expected {wanted}")
        return value

    return read


def matching(pattern: str) -> Shape:
    return such_that(lambda value: type(value) is str and re.fullmatch(pattern, value), f"text like {pattern}")


def one_of(words: str) -> Shape:
    return matching("|".join(words.split()))


def whole(least: int) -> Shape:
    return such_that(lambda value: type(value) is int and least <= value <= LARGEST_COUNT, "a whole number in range")


def maybe(shape: Shape) -> Shape:
    return lambda value: None if value is None else shape(value)


def list_of(shape: Shape) -> Shape:
    is_list = such_that(lambda value: type(value) is list, "a list")
    return lambda value: [shape(item) for item in is_list(value)]


def record(**shapes: Shape) -> Shape:
    has_keys = such_that(lambda value: type(value) is dict and value.keys() == shapes.keys(), ", ".join(shapes))
    return lambda value: Record(**{key: shapes[key](item) for key, item in has_keys(value).items()})


def read_date(value: Any) -> date:
    return date.fromisoformat(DATE_TEXT(value))


def hang_together(terms: Record) -> bool:
    edges = [edge for edge in (terms.opens, terms.closes) if edge]
    if terms.anchor == "FIXED_DATE" and not all(edge.fixed for edge in edges):
        return False
    if terms.renewal_type in NOTICES:
        return terms.anchor != "UNDETERMINED" and bool(terms.closes)
    return terms.anchor == "EXPIRATION" and not edges


def read_terms(value: Any) -> Any:
    return such_that(hang_together, "terms that hang together")(TERMS(value))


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
    "USE_AFTER_EXPIRY WINDOW_MOVED"
)
STEP = record(amount=whole(-LARGEST_COUNT), unit=one_of("day business_day week month year"))
EDGE = record(fixed=MAYBE_DATE, steps=list_of(STEP))
TERMS = record(
    renewal_type=one_of("OPTION AUTO_RENEWAL MUTUAL NONE"),
    anchor=ANCHOR,
    **dict.fromkeys(["opens", "closes"], maybe(EDGE)),
    **dict.fromkeys(["renewal_months", "renewals"], maybe(COUNT)),
)
CLAUSE = record(
    text=TEXT,
    terms=maybe(read_terms),
    quotes=list_of(record(fact=TEXT, start=COUNT, end=COUNT)),
    read_by=one_of("grammar model review"),
)
REGISTER = record(
    **dict.fromkeys(["title", "licensee", "territory", "media", "source"], TEXT),
    **dict.fromkeys([*ANCHOR_FIELDS.values(), "abstracted_on", "sell_off_until"], MAYBE_DATE),
    feed_complete=BOOL,
)
INSTRUMENT = record(
    **dict.fromkeys(["id", "source"], TEXT),
    **dict.fromkeys(["dated", "recorded_on"], read_date),
    kind=one_of("AMENDMENT CERTIFICATE RENEWAL_NOTICE NON_RENEWAL_NOTICE TERMINATION CASE_CLOSED RETIRED MEMO UNREAD"),
    field=maybe(one_of(" ".join(ANCHOR_FIELDS.values()))),
    new_date=MAYBE_DATE,
    supersedes=list_of(TEXT),
)
ENTRY = record(date=read_date, reported_through=MAYBE_DATE, listed_in=maybe(QUARTER), source=TEXT)
ANSWER = record(
    **dict.fromkeys(["anchor_date", "window_open", "window_close", "term_ends_on"], MAYBE_DATE),
    **dict.fromkeys(["first_evidence_on", "last_evidence_on"], MAYBE_DATE),
    stage=STAGE,
    anchor=ANCHOR,
    raise_flag=one_of("YES NO"),
    licence_state=one_of("UNKNOWN NOT_STARTED IN_TERM SELL_OFF ENDED"),
    outlook=one_of("RENEWABLE NO_RENEWAL LAPSED REFUSED TERMINATED PERPETUAL UNKNOWN"),
    exploitation_breach=one_of("YES NO CANNOT_CONFIRM"),
    exploitation_gap_days=maybe(COUNT),
    breach_case=BREACH_CASE,
    evidence_source=maybe(one_of("LOGGED REPORTED BOTH")),
    alerts=list_of(ALERT),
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
    sections=record(**dict.fromkeys(SECTIONS, lambda anything: anything)),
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


def in_order(instrument: Record) -> tuple[Any, ...]:
    rank = {"AMENDMENT": 0, "TERMINATION": 1}.get(instrument.kind, 2)
    new_date = instrument.new_date.toordinal() if instrument.new_date else 0
    return instrument.dated, rank, instrument.recorded_on, new_date, instrument.kind, instrument.id


def not_superseded(instruments: list[Record]) -> list[Record]:
    named = {name for each in instruments for name in each.supersedes if name}
    return [each for each in instruments if each.id not in named]


class Facts:
    """What one run knows of one licence."""

    def __init__(self, licence: Record, terms: Record | None, run: Record) -> None:
        self.licence, self.register, self.last, self.terms = licence, licence.register, licence.opening, terms
        self.policy, self.holidays = run.policy, frozenset(run.policy.holidays)
        self.quarter = quarter_number(run.quarter)
        self.snapshot, self.next_snapshot = quarter_end(self.quarter), quarter_end(self.quarter + 1)
        self.known = sorted(filter(self.knows, licence.instruments), key=in_order)

    def knows(self, instrument: Record) -> bool:
        in_effect = instrument.dated <= self.snapshot or instrument.kind == "CERTIFICATE"
        return bool(instrument.kind != "MEMO" and instrument.recorded_on <= self.snapshot and in_effect)

    def of_kind(self, kind: str) -> list[Record]:
        return [each for each in self.known if each.kind == kind]

    def is_new(self, instrument: Record) -> bool:
        return not self.register.abstracted_on or instrument.recorded_on > self.register.abstracted_on

    def settle(self, field: str, as_of: date) -> tuple[date | None, list[Record]]:
        """R-3: one of the four dates, and its sources."""
        taken = not_superseded([each for each in self.known if each.kind == "CERTIFICATE" or each.dated <= as_of])
        kept = [e for e in taken if e.kind in ("AMENDMENT", "CERTIFICATE") and e.field == field and self.is_new(e)]
        if not kept:
            return getattr(self.register, field), []
        latest = max((each.dated for each in kept if each.kind == "AMENDMENT"), default=date.min)
        sources = [each for each in kept if each.dated >= latest]
        dates = {each.new_date for each in sources}
        return (dates.pop() if len(dates) == 1 else None), sources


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
        self.facts, self.terms = facts, terms
        self.anchor: str = terms.anchor if terms.renewal_type in NOTICES else "EXPIRATION"
        self.expiration: date | None = None
        self.sources: list[Record] = []
        self.anchor_date: date | None = None
        self.count = self.k = 0
        self.window: Window | None = None
        self.spent = False  # the window has been used, and not measured since
        self.used: Window | None = None
        self.used_end: date | None = None
        self.termination: Record | None = None
        self.refused = False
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
        limit = self.terms.renewals
        return bool(self.terms.closes) and not self.stopped and (limit is None or self.count < limit)

    @property
    def end(self) -> date | None:
        """R-12 and R-14: the end of term."""
        if self.termination:
            ends_on: date | None = self.termination.new_date
            return ends_on
        if not self.k or not self.expiration:
            return self.expiration
        return add_months(self.expiration, self.k * self.terms.renewal_months) if self.terms.renewal_months else None

    def apply(self, instrument: Record) -> None:
        if instrument.kind == "AMENDMENT":
            self.take_dates(instrument.dated)
        elif instrument.kind == "TERMINATION":
            self.termination = instrument
        elif instrument.kind in NOTICES.values():
            self.judge(instrument)

    def take_dates(self, as_of: date) -> None:
        settled = self.facts.settle("expiration_date", as_of)
        if settled != (self.expiration, self.sources):
            self.k = 0
        self.expiration, self.sources = settled
        if self.anchor in ANCHOR_FIELDS:
            self.anchor_date, _ = self.facts.settle(ANCHOR_FIELDS[self.anchor], as_of)
        self.measure()

    def measure(self) -> None:
        if not self.remains:
            return
        if self.expiration == PERPETUITY:
            self.window = self.used = self.used_end = None
        elif not self.count:
            self.window = self.window_from(self.anchor_date)
        elif self.anchor == "EXPIRATION" and self.end:
            self.window, self.spent = self.window_from(self.end), False

    def window_from(self, start: date | None) -> Window | None:
        opens, closes = self.edge_from(start, self.terms.opens), self.edge_from(start, self.terms.closes)
        return Window(opens, closes, start) if closes and (opens or not self.terms.opens) else None

    def edge_from(self, start: date | None, edge: Record | None) -> date | None:
        if not edge or not (day := edge.fixed or start):
            return None
        for step in edge.steps:
            day = take_step(day, step, self.facts.holidays)
        return day

    def renew(self) -> None:
        self.used, self.used_end, self.spent = self.window, self.end, True
        self.count += 1
        self.k += 1
        self.measure()

    def catch_up(self, day: date) -> None:
        while self.terms.renewal_type == "AUTO_RENEWAL" and self.live and self.live.closes < day:
            self.renew()

    def judge(self, notice: Record) -> None:
        """The manual's eight cases, in its order."""
        renewing = notice.kind == "RENEWAL_NOTICE"
        if notice.kind != NOTICES.get(self.terms.renewal_type) or self.expiration == PERPETUITY:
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

    def stage(self) -> str:
        live, end, snapshot = self.live, self.end, self.facts.snapshot
        over_on = live.closes if live else end
        if self.stopped or (over_on and over_on < snapshot):
            return "REVERTED"
        if not live or self.watched_later(live):
            return "RENEWED" if self.count and end != PERPETUITY else "PENDING"
        return "WINDOW_CLOSING" if live.closes < self.facts.next_snapshot else "WINDOW_OPEN"

    def outlook(self) -> str:
        if self.stopped:
            return "TERMINATED" if self.termination else "REFUSED"
        if self.expiration == PERPETUITY:
            return "PERPETUAL"
        if not self.remains:
            return "NO_RENEWAL"
        if not self.live:
            return "UNKNOWN"
        return "LAPSED" if self.live.closes < self.facts.snapshot else "RENEWABLE"

    def alerts(self) -> dict[str, object]:
        """The alerts that are never raised in CONTEXT_INCOMPLETE, each with its condition."""
        facts, live, end, outlook = self.facts, self.live, self.end, self.outlook()
        ending = outlook in ("NO_RENEWAL", "LAPSED", "REFUSED", "TERMINATED")
        return {
            "INVALID_NOTICE": any(quarter_of(n.recorded_on) == facts.quarter and facts.is_new(n) for n in self.invalid),
            "LAST_CHANCE": live and self.watched_later(live) and live.closes < facts.next_snapshot,
            "NEXT_TERM_UNKNOWN": self.count and (not end or outlook == "UNKNOWN"),
            "TERM_ENDING": ending and end and 0 <= (end - facts.snapshot).days <= facts.policy.lead_days,
        }


class Standing(NamedTuple):
    """Where the replay left a licence. The defaults are R-4's."""

    end: date | None
    alerts: dict[str, object]
    stage: str = "CONTEXT_INCOMPLETE"
    outlook: str = "UNKNOWN"
    anchor: str = "UNDETERMINED"
    window: Window | None = None
    renewals: int = 0


def replayed(facts: Facts) -> Standing:
    if facts.licence.faulty or not facts.terms or any(each.kind == "UNREAD" for each in not_superseded(facts.known)):
        raise GiveUp
    replay = Replay(facts, facts.terms)
    window = replay.window
    if replay.anchor in ANCHOR_FIELDS and not facts.settle(ANCHOR_FIELDS[replay.anchor], facts.snapshot)[0]:
        raise GiveUp
    if window and window.opens and window.opens > window.closes:
        raise GiveUp
    return Standing(replay.end, replay.alerts(), replay.stage(), replay.outlook(), replay.anchor, window, replay.count)


def standing_of(facts: Facts) -> Standing:
    try:
        return replayed(facts)
    except (GiveUp, OverflowError):
        terminations = facts.of_kind("TERMINATION")
        end = terminations[-1].new_date if terminations else facts.settle("expiration_date", facts.snapshot)[0]
        return Standing(end, alerts={})


def last_day(entry: Record) -> date:
    day: date = entry.reported_through or entry.date
    return day


def evidence_of(facts: Facts, end: date | None) -> list[Record]:
    """R-9 and R-15."""
    if not end or end > facts.snapshot:
        return []
    sell_off = facts.register.sell_off_until
    return [
        entry
        for entry in facts.licence.entries
        if (entry.date > end if facts.policy.last_day_licensed else entry.date >= end)
        and not (sell_off and entry.date <= sell_off)
        and last_day(entry) <= facts.snapshot
    ]


def breach_of(facts: Facts, standing: Standing, evidence: list[Record]) -> str:
    """R-9 and R-10."""
    if standing.stage != "REVERTED":
        return "NO"
    logged = [entry for entry in evidence if not entry.reported_through]
    if facts.quarter in (quarter_number(e.listed_in) if e.listed_in else quarter_of(e.date) for e in logged):
        return "YES"
    return "NO" if facts.register.feed_complete and standing.end else "CANNOT_CONFIRM"


def licence_state_of(facts: Facts, standing: Standing) -> str:
    """R-17."""
    end, snapshot = standing.end, facts.snapshot
    if not end or (end < snapshot and standing.stage == "CONTEXT_INCOMPLETE"):
        return "UNKNOWN"
    if (facts.settle("commencement_date", snapshot)[0] or date.min) > snapshot:
        return "NOT_STARTED"
    if end >= snapshot:
        return "IN_TERM"
    return "SELL_OFF" if (facts.register.sell_off_until or date.min) >= snapshot else "ENDED"


def newly_absorbed(facts: Facts, renewals: int) -> int:
    """The renewals that the desk has written into the register since the last state."""
    before, now, terms = facts.last.registered_expiry, facts.register.expiration_date, facts.terms
    if not before or not now or now <= before:
        return 0
    if terms and terms.renewal_type == "AUTO_RENEWAL" and terms.renewal_months:
        lengths: int = (month_of(now) - month_of(before)) // terms.renewal_months
        if add_months(before, lengths * terms.renewal_months) == now:
            return lengths
    return max(0, int(facts.last.term - facts.last.absorbed - renewals))


def closing_of(facts: Facts, standing: Standing, breach_case: str | None) -> Record:
    """What the run remembers."""
    last, window = facts.last, standing.window
    if last and standing.stage == "CONTEXT_INCOMPLETE":
        absorbed, term, expiry = last.absorbed, last.term, last.registered_expiry
    else:
        absorbed = last.absorbed + newly_absorbed(facts, standing.renewals) if last else 0
        term, expiry = absorbed + standing.renewals, facts.register.expiration_date
    flagged = last.flagged_terms if last else []
    flag = standing.stage in ("WINDOW_OPEN", "WINDOW_CLOSING") and term not in flagged
    return Record(
        stage=standing.stage,
        window_open=window and window.opens,
        window_close=window and window.closes,
        breach_case=breach_case,
        absorbed=absorbed,
        term=term,
        registered_expiry=expiry,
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
    end, reverted = standing.end, standing.stage == "REVERTED"
    evidence = evidence_of(facts, end)
    breach = breach_of(facts, standing, evidence)
    latest = max(map(last_day, evidence), default=None)
    outstanding = latest and all(closure.dated < latest for closure in facts.of_kind("CASE_CLOSED"))
    case = evidence if reverted else []
    sources = {"REPORTED" if entry.reported_through else "LOGGED" for entry in case}
    closing = closing_of(facts, standing, ("OPEN" if outstanding else "CLOSED") if case else None)
    alerts = standing.alerts | {
        "BREACH_FOUND": closing.breach_case == "OPEN" and not (last and last.breach_case == "OPEN"),
        "CORRECTED": last and last.stage == "REVERTED" and not reverted,
        "MISSING_FROM_BOOK": not facts.licence.in_book,
        "USE_AFTER_EXPIRY": outstanding and not reverted,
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
        term_ends_on=None if end == PERPETUITY else end,
        exploitation_breach=breach,
        exploitation_gap_days=(facts.snapshot - end).days if end and breach == "YES" else None,
        breach_case=closing.breach_case,
        first_evidence_on=min((entry.date for entry in case), default=None),
        last_evidence_on=latest if case else None,
        evidence_source="BOTH" if len(sources) > 1 else min(sources, default=None),
        alerts=sorted(name for name, raised in alerts.items() if raised),
    )
    return Record(answer=answer, closing=closing, retired=not facts.licence.in_book and bool(facts.of_kind("RETIRED")))


# ---- The checks. Each raises Refusal, and may rely on those before it.


class Refusal(Exception):
    def __init__(self, reason: str, place: str, why: str) -> None:
        super().__init__(why)
        self.reason, self.place = reason, place


def require(holds: object, reason: str, place: str, why: str) -> None:
    if not holds:
        raise Refusal(reason, place, why)


def require_shape(shape: Shape, value: Any, place: str) -> None:
    try:
        shape(value)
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

    @cached_property
    def sections(self) -> Record:
        return Record(**{name: shape(self.value["sections"][name]) for name, shape in SECTIONS.items()})


def is_canonical(pack: Pack) -> None:
    try:
        same = canonical(pack.value) == pack.data
    except (ValueError, RecursionError):
        same = False
    require(same, "NOT_CANONICAL", "pack", "The file is not canonical JSON.")


def format_is_known(pack: Pack) -> None:
    match pack.value:
        case {"seal": {"format": name}} if name == FORMAT:
            return
    raise Refusal("UNKNOWN_FORMAT", "seal.format", f"The file is not a pack of the format {FORMAT}.")


def envelope_has_its_shape(pack: Pack) -> None:
    require_shape(ENVELOPE, pack.value, "pack")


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
        require_shape(shape, pack.value["sections"][name], name)


def rules_are_known(pack: Pack) -> None:
    require(pack.sections.run.rules == 1, "UNKNOWN_RULES", "run.rules", "This verifier has version 1 of the rules.")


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
    present = {each.id for each in pack.sections.licences}
    for each in previous.sections.licences:
        kept = each.retired or each.id in present
        require(kept, "LICENCE_VANISHED", f"licences[{each.id}]", "It was not retired, and is not in this pack.")


def openings_are_the_last_closings(pack: Pack, previous: Pack) -> None:
    closings = {each.id: each.closing for each in previous.sections.licences}
    for each in pack.sections.licences:
        same = each.opening == closings.get(each.id)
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
        due = recompute(Facts(licence, pack.sections.clauses[licence.clause].terms, pack.sections.run))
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
