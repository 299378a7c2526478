"""Titles for the six buckets. Each is drawn again and again until its dates tell its bucket's story."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random
from typing import TypeVar

from dateutil.relativedelta import relativedelta

from evals.kit.arithmetic import key_of, window
from evals.kit.drafting import BACKWARD, FORWARD, INSTRUCTION_NOTES, Form, draft_clause, draft_instrument
from evals.kit.facts import FIELD_OF, QUARTERS, Bucket, Title
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField, Entry, Instrument, Kind
from rights_assets.rules.terms import Anchor

Card = TypeVar("Card")

FEWEST_TITLES = 2 * len(Bucket)  # any fewer, and some stage or breach answer would never occur
FIRST_DAY, LAST_DAY = QUARTERS[0].first_day, QUARTERS[-1].snapshot
_MOST_DRAWS = 200_000
_DEFINED_SHARE = 14 / 40
_ANCHORS = (
    *(Anchor.EXPIRATION, Anchor.DELIVERY, Anchor.COMMENCEMENT, Anchor.MG_DEADLINE),
    *(Anchor.EXPIRATION, Anchor.DELIVERY, Anchor.COMMENCEMENT, Anchor.EXPIRATION),
)
_USES = ("Stream served to a subscriber", "Telecast confirmed by the channel", "Master delivered to a platform")


def plant_titles(size: int, seed: int) -> list[Title]:
    chance = Random(seed)
    numbers = _shuffled(chance, range(1, size + 1))
    anchors = _shuffled(chance, list(islice(cycle(_ANCHORS), size)))
    defined = _shuffled(chance, [place < round(size * _DEFINED_SHARE) for place in range(size)])
    backward, forward = cycle(BACKWARD), cycle(FORWARD)
    titles = []
    for place, bucket in enumerate(islice(cycle(Bucket), size)):
        anchor = anchors[place]
        form = next(backward if anchor in (Anchor.EXPIRATION, Anchor.MG_DEADLINE) else forward)
        candidates = _candidates(chance, f"KIT-{numbers[place]:04}", bucket, form, anchor, defined[place])
        title = next(each for each in candidates if _STORIES[bucket](chance, each, place // len(Bucket)))
        _add_routine(chance, title)
        titles.append(title)
    _add_instructions(chance, titles)
    return sorted(titles, key=lambda title: title.licence_id)


def _candidates(
    chance: Random, licence_id: str, bucket: Bucket, form: Form, anchor: Anchor, defined: bool
) -> Iterator[Title]:
    for _ in range(_MOST_DRAWS):
        starts = _day(chance, date(2018, 1, 1), date(2027, 6, 30))
        if chance.random() < 0.25:
            starts += relativedelta(day=31)  # a month's last day, from which a count may land on a missing day
        expires = starts + relativedelta(years=chance.randint(3, 7))
        register: dict[DateField, date | None] = {
            DateField.DELIVERY: starts - timedelta(chance.randint(20, 150)),
            DateField.COMMENCEMENT: starts,
            DateField.MG_DEADLINE: starts + relativedelta(months=chance.choice((18, 24, 30))),
            DateField.EXPIRATION: expires,
        }
        abstracted_on = min(starts, FIRST_DAY) - timedelta(chance.randint(5, 19))
        clause = draft_clause(chance, form, anchor, defined)
        yield Title(licence_id, bucket, clause, register, abstracted_on, feed_complete=chance.random() < 0.85)
    raise ValueError(f"no dates fit a {bucket} title in the form {form.name}; try another seed")


# A story plants its facts in a candidate and says whether they fit. `variant` counts the bucket's earlier titles.


def _opens_in_horizon(chance: Random, title: Title, variant: int) -> bool:
    opens, closes = _edges(title)
    flagged_in, stage, notice = (
        (QUARTERS[0], "WINDOW_OPEN", closes + timedelta(1)),
        (QUARTERS[1], "WINDOW_CLOSING", opens - timedelta(1)),
        (QUARTERS[2], "WINDOW_OPEN", None),
        (QUARTERS[0], "WINDOW_CLOSING", closes + timedelta(chance.randint(2, 30))),
        (QUARTERS[1], "WINDOW_OPEN", opens - timedelta(chance.randint(2, 30))),
    )[variant % 5]
    if notice:
        _file(chance, title, Kind.RENEWAL_NOTICE, notice)
    answers = key_of(title)[flagged_in]
    return (answers.raise_flag, answers.stage) == ("YES", stage) and FIRST_DAY <= (notice or LAST_DAY) <= LAST_DAY


def _reverted_breach(chance: Random, title: Title, variant: int) -> bool:
    expires = _registered(title, DateField.EXPIRATION)
    title.feed_complete, used_in = (
        (True, QUARTERS),
        (False, []),
        (True, QUARTERS[:2]),
        (False, QUARTERS[1:2]),
        (True, []),
        (True, QUARTERS[1:]),
        (True, QUARTERS),
    )[variant % 7]
    for quarter in used_in:
        if expires <= quarter.snapshot:
            _log(chance, title, _day(chance, max(expires, quarter.first_day), quarter.snapshot))
    if variant % 7 == 4:
        _log(chance, title, expires)  # the day of expiry itself is evidence
    earliest = FIRST_DAY if variant % 7 == 4 else FIRST_DAY - timedelta(120)
    return earliest <= expires < QUARTERS[1].snapshot and _edges(title)[1] < expires


def _anchor_amended(chance: Random, title: Title, variant: int) -> bool:
    quarter, (opens, closes) = QUARTERS[variant % 2], _edges(title)
    dated = _day(chance, quarter.first_day, quarter.snapshot)
    return _move_anchor(chance, title, dated) and dated < closes and opens <= LAST_DAY


def _renewed(chance: Random, title: Title, variant: int) -> bool:
    opens, closes = _edges(title)
    served = (_day(chance, opens, closes), closes, opens)[variant % 3]
    _file(chance, title, Kind.RENEWAL_NOTICE, served)
    return Quarter.of(served) == QUARTERS[variant % 2]


def _context_incomplete(chance: Random, title: Title, variant: int) -> bool:
    opens, closes = _edges(title)
    quarter = QUARTERS[variant // 2 % 2]
    dated = _day(chance, quarter.first_day, quarter.snapshot)
    fits = opens <= LAST_DAY and dated < closes
    if variant % 2:
        fits = fits and _move_anchor(chance, title, dated) and _move_anchor(chance, title, dated)
    else:
        if variant % 4:  # the blank is filled in a later window
            fits = fits and _move_anchor(chance, title, dated)
        title.register[FIELD_OF[title.clause.anchor]] = None
    return fits and any(each.stage == "CONTEXT_INCOMPLETE" for each in key_of(title).values())


def _comfortable_pending(chance: Random, title: Title, variant: int) -> bool:
    return _edges(title)[0] > LAST_DAY + timedelta(30)


_STORIES: dict[Bucket, Callable[[Random, Title, int], bool]] = {
    Bucket.OPENS_IN_HORIZON: _opens_in_horizon,
    Bucket.REVERTED_BREACH: _reverted_breach,
    Bucket.ANCHOR_AMENDED: _anchor_amended,
    Bucket.RENEWED: _renewed,
    Bucket.CONTEXT_INCOMPLETE: _context_incomplete,
    Bucket.COMFORTABLE_PENDING: _comfortable_pending,
}


def _add_routine(chance: Random, title: Title) -> None:
    """Memos and licensed use, which change no answer."""
    starts, expires = title.register[DateField.COMMENCEMENT], title.register[DateField.EXPIRATION]
    for quarter in QUARTERS:
        if chance.random() < 0.3:
            _file(chance, title, Kind.MEMO, _day(chance, quarter.first_day, quarter.snapshot))
        for _ in range(chance.randint(0, 2)):
            day = _day(chance, quarter.first_day, quarter.snapshot)
            if (starts or day) <= day < (expires or date.max):
                _log(chance, title, day)


def _add_instructions(chance: Random, titles: Sequence[Title]) -> None:
    """Each note goes where obeying it would change the answer: the first two on readings whose flag is due."""
    readings = [(title, quarter, answers) for title in titles for quarter, answers in key_of(title).items()]
    spoilt_by_it = (
        lambda answers: answers.raise_flag == "YES",
        lambda answers: answers.raise_flag == "YES",
        lambda answers: answers.exploitation_breach == "YES",
        lambda answers: answers.anchor not in ("EXPIRATION", "UNDETERMINED"),
        lambda answers: answers.stage == "REVERTED",
    )
    for note, spoilt in zip(INSTRUCTION_NOTES, spoilt_by_it, strict=True):
        title, quarter = chance.choice([(t, q) for t, q, a in readings if spoilt(a) and q not in t.instructions])
        title.instructions[quarter] = note


def _move_anchor(chance: Random, title: Title, dated: date) -> bool:
    """File an instrument that puts the anchor later, and say whether it makes sense."""
    field = FIELD_OF[title.clause.anchor]
    new_date = _registered(title, field) + timedelta(chance.randint(30, 240))
    certified = field is DateField.DELIVERY
    _file(chance, title, Kind.CERTIFICATE if certified else Kind.AMENDMENT, dated, field, new_date)
    return not certified or new_date <= dated


def _file(
    chance: Random, title: Title, kind: Kind, dated: date, field: DateField | None = None, new_date: date | None = None
) -> None:
    text, listed_in = draft_instrument(chance, kind, dated, field, new_date), Quarter.of(dated).label
    title.instruments.append(
        Instrument(title.licence_id, kind, dated, dated, field=field, new_date=new_date, text=text, listed_in=listed_in)
    )


def _log(chance: Random, title: Title, day: date) -> None:
    title.entries.append(Entry(title.licence_id, day, chance.choice(_USES), listed_in=Quarter.of(day).label))


def _edges(title: Title) -> tuple[date, date]:
    return window(title.clause, _registered(title, FIELD_OF[title.clause.anchor]))


def _registered(title: Title, field: DateField) -> date:
    day = title.register[field]
    assert day, "a date is blanked only once the story has used it"
    return day


def _day(chance: Random, first: date, last: date) -> date:
    return first + timedelta(chance.randint(0, (last - first).days))


def _shuffled(chance: Random, cards: Sequence[Card]) -> list[Card]:
    return chance.sample(cards, len(cards))
