"""The key's own arithmetic. It shares no code with the product's rules, so that agreeing with it means something."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from dateutil.relativedelta import relativedelta

from evals.kit.facts import FIELD_OF, QUARTERS, Clause, Title
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField, Instrument, Kind
from rights_assets.rules.terms import Unit

OPEN = ("WINDOW_OPEN", "WINDOW_CLOSING")


@dataclass(frozen=True)
class Answers:
    stage: str
    anchor: str = "UNDETERMINED"
    window_open: date | None = None
    window_close: date | None = None
    raise_flag: str = "NO"
    exploitation_breach: str = "NO"
    exploitation_gap_days: int | None = None
    anchor_date: date | None = None


def window(clause: Clause, anchor: date) -> tuple[date, date]:
    step = relativedelta(months=1) if clause.unit is Unit.MONTH else relativedelta(days=1)
    return anchor + step * clause.opens, anchor + step * clause.closes


def key_of(title: Title) -> dict[Quarter, Answers]:
    key: dict[Quarter, Answers] = {}
    known: list[Instrument] = []
    for quarter in QUARTERS:
        known += title.filed_in(quarter)
        key[quarter] = answer(title, quarter, known, flagged=any(each.raise_flag == "YES" for each in key.values()))
    return key


def without_memory(title: Title, quarter: Quarter) -> Answers:
    """The best that can be made of one extract alone."""
    return answer(title, quarter, title.filed_in(quarter), flagged=False)


def answer(title: Title, quarter: Quarter, known: Sequence[Instrument], flagged: bool) -> Answers:
    anchor = _settled(title, FIELD_OF[title.clause.anchor], known)
    if anchor is None:
        return Answers("CONTEXT_INCOMPLETE")
    opens, closes = window(title.clause, anchor)
    if any(each.kind is Kind.RENEWAL_NOTICE and opens <= each.dated <= closes for each in known):
        stage = "RENEWED"
    elif quarter.snapshot > closes:
        stage = "REVERTED"
    elif quarter.snapshot < opens:
        stage = "PENDING"
    else:
        stage = "WINDOW_CLOSING" if closes < quarter.next.snapshot else "WINDOW_OPEN"

    breach, gap = "NO", None
    if stage == "REVERTED":
        expiry = _settled(title, DateField.EXPIRATION, known)
        if expiry and any(entry.date >= expiry for entry in title.logged_in(quarter)):
            breach, gap = "YES", (quarter.snapshot - expiry).days
        elif not title.feed_complete:
            breach = "CANNOT_CONFIRM"
    flag = "YES" if stage in OPEN and not flagged else "NO"
    return Answers(stage, title.clause.anchor.value, opens, closes, flag, breach, gap, anchor)


def _settled(title: Title, field: DateField, known: Sequence[Instrument]) -> date | None:
    """An amendment displaces whatever is dated before it. Values left standing that differ settle nothing."""
    standing: list[Instrument] = []
    for each in known:
        if each.field is field:
            if each.kind is Kind.AMENDMENT:
                standing = [earlier for earlier in standing if earlier.dated == each.dated]
            standing.append(each)
    values = {each.new_date for each in standing} or {title.register[field]}
    return values.pop() if len(values) == 1 else None
