"""Each time limit in a passage: which edge its own words let it be, and whether it is about the renewal notice."""

import re
from datetime import date

from rights_assets.reading.model import vocabulary as say
from rights_assets.reading.model.points import DATE_WORDS, DIRECTIONS, Follower, Point, nearest
from rights_assets.reading.model.wording import Wording
from rights_assets.rules.terms import Anchor, Edge, Record, Step, Unit

OPENS, CLOSES = "opens", "closes"
_EITHER = (OPENS, CLOSES)
_CLOSE = 10  # characters from a figure to a direction that is plainly its own
_STARTS_A_SUM = re.compile(r"\s*(?:\+|plus|minus)\s*#")
_STARTS_A_RANGE = re.compile(r"(?<=[@#])\s*(?:-|to|through|until)\s*[@#]")
_BOUNDS = (say.EARLIEST, say.LATEST, say.AT_LEAST, say.AT_MOST)


class Offer(Record, frozen=True):
    """An edge that some words can be."""

    which: str
    anchor: Anchor
    edge: Edge


class TimeLimit(Record, frozen=True):
    """A figure or date, `text[start:end]`. It has no `point` where its words do not say what it counts from."""

    start: int
    end: int
    point: Point | None
    edges: tuple[str, ...]
    about_notice: bool
    bounded: bool  # by words such as "at least" or "no later than"
    period: bool  # as in "within 30 days after", where the date that it counts from is the other edge

    @property
    def offers(self) -> list[Offer]:
        if self.point is None:
            return []
        origin, steps = self.point.origin, self.point.steps
        anchor, fixed = (Anchor.FIXED_DATE, origin) if isinstance(origin, date) else (origin, None)
        offers = [Offer(which, anchor, Edge(steps, fixed)) for which in self.edges]
        if self.period:
            offers.append(Offer(CLOSES if self.counts_back else OPENS, anchor, Edge(steps[:-1], fixed)))
        return offers

    @property
    def counts_back(self) -> bool:
        return bool(self.point and self.point.counts_back)


def time_limits(wording: Wording) -> list[TimeLimit]:
    """Every figure but a length of term, and every date that a word such as "by" makes a limit."""
    limits = []
    earlier, named_until = None, 0
    for found in sorted((each for kind in DATE_WORDS for each in kind.finditer(wording.text)), key=re.Match.start):
        start, end = found.span()
        lead, is_figure = wording.lead(start), found[0][0] == "#"
        if not is_figure and start < named_until:
            continue
        point = Follower(wording, earlier).point(found)
        if not is_figure and say.UNMEASURED.search(lead):
            point = None
        if is_figure and _is_length(wording, found, point):
            if point and nearest(DIRECTIONS, wording.text, end, end + _CLOSE):
                named_until = point.end
            continue
        if say.SERVED.search(wording.text, max(0, start - 50), end) and not is_figure:
            continue
        if _renews_another_thing(wording, start) or (found[0][0] == "@" and _ends_a_term(lead)):
            continue
        # "30 days before" is not a limit of its own in "the week ending 30 days before".
        bounded = _is_bounded(wording, start, end)
        inside = start < named_until and say.DIRECTION_LEAD.search(lead) and not bounded
        earlier, named_until = point or earlier, max(named_until, point.end if point else end)
        edges, period = _edges(wording, found, point)
        if (is_figure or edges) and not inside and (point or _may_be_a_deadline(wording, start, end)):
            limits.append(TimeLimit(start, end, point, edges, _about_notice(wording, start, end), bounded, period))
    return limits


def _edges(wording: Wording, found: re.Match[str], point: Point | None) -> tuple[tuple[str, ...], bool]:
    """The edges that the words before a limit allow, and whether they make it a period."""
    lead, is_figure = wording.lead(found.start()), found[0][0] == "#"
    if is_figure and (behind := say.BOUND_BEHIND.match(wording.text, found.end())):
        lead = behind[0]
    elif is_figure and (sum_ := say.SUM.search(lead)):  # what leads up to "Delivery + 5 days" stands before "Delivery"
        lead = re.sub(r"\S+(?: date)?\s*$", "", lead[: sum_.start()])
    elif not is_figure and _STARTS_A_SUM.match(wording.text, found.end()):
        return (), False
    elif found.re is say.ANCHORS[Anchor.EXPIRATION]:  # "before the Maintenance Period expires"
        lead = say.QUALIFIER.sub("", lead)
    near, far = (CLOSES, OPENS) if point and point.counts_back else (OPENS, CLOSES)
    if say.DISALLOWED.search(wording.text, wording.sentence(found.start())[0], found.start()):
        flipped = ((say.MORE_THAN, far), (say.LESS_THAN, near), (say.SOONER, OPENS), (say.LATER, CLOSES))
        return tuple(edge for words, edge in flipped if words.search(lead)), False
    marked: list[tuple[re.Pattern[str], tuple[str, ...]]] = [
        *zip(_BOUNDS, ((OPENS,), (CLOSES,), (near,), (far,)), strict=True),
        (say.INEXACT, ()),
        (say.EXCLUDED, ()),
        *([(say.PERIOD, (far,)), (say.RANGE, _EITHER)] if is_figure else []),
        (say.FROM, (OPENS,)),
        (say.UNTIL, (CLOSES,)),
    ]
    for words, edges in marked:
        if words.search(lead) and not (words is say.PERIOD and _STARTS_A_RANGE.match(wording.text, found.end())):
            return edges, words is say.PERIOD
    if is_figure:
        # "The 45 days before" are a period, and "the 45th day before" is a day.
        span = wording.original[found.end() - 1] == "s" and say.A_SPAN.match(wording.text, max(0, found.start() - 4))
        if span:
            return (far,), True
        # "60 days' notice" is a least notice, unless it ends a range.
        return (near,) if say.NOTICE_PERIOD.match(wording.text, found.end()) else _EITHER, False
    return (OPENS,) if _STARTS_A_RANGE.match(wording.text, found.end()) else (), False


def _is_length(wording: Wording, figure: re.Match[str], point: Point | None) -> bool:
    lead, text, end = wording.lead(figure.start()), wording.text, figure.end()
    first_term = say.TERM_LEAD.search(lead) and not say.NOTICE.search(lead) and not (point and point.counts_back)
    if first_term or (say.ADDED.search(wording.original, *figure.span()) and not say.WITHIN.search(lead)):
        return True
    if _is_bounded(wording, *figure.span()) or say.WITHIN.search(lead) or say.NOTICE_PERIOD.match(text, end):
        return False
    if _is_short(wording, figure.start()) and say.IN_THE.search(lead):
        return False
    if say.PERIOD_OF_NOTICE.search(lead):
        return bool(say.LENGTH_TAIL.match(text, end))
    worded = say.LENGTH_LEAD.search(lead) or say.LENGTH_TAIL.match(text, end)
    if nearest((*DIRECTIONS, say.TO_RUN), text, end, min(end + _CLOSE, wording.sentence(end)[1] - 1)):
        return bool(worded and (point is None or (point.origin is Anchor.EXPIRATION and not point.counts_back)))
    ranged = (point or say.NOTICE.search(lead[-12:])) and say.JOINED.match(text, end) and not say.BY.search(lead)
    placed = point and any(words.search(lead) for words in (say.SUM, say.ALLOWED, say.RANGE, say.AHEAD))
    return bool((worded and not say.GRACE.search(lead)) or not (ranged or placed or _is_short(wording, figure.start())))


def _is_short(wording: Wording, at: int) -> bool:
    """Terms run for months or years, so a figure in days is taken for a time limit unless it is worded as a length."""
    return isinstance(step := wording.values.get(at), Step) and step.unit not in (Unit.MONTH, Unit.YEAR)


def _may_be_a_deadline(wording: Wording, start: int, end: int) -> bool:
    """For words whose date is unknown. They can be no edge, but a reply may not pass over them."""
    text, sentence = wording.text, wording.sentences(start, end)[0]
    if say.COUNTED_BACK.match(text, end):
        return True
    if say.PRICE_RISE.search(wording.lead(start)):
        return False
    if say.EARLY_END.search(sentence) and not say.AT_THE_END.search(sentence):
        return False
    # A bare "the period is 90 days" may qualify the deadline. "30 days after the account closes" has its own event.
    bare = _is_short(wording, start) and not nearest((say.AFTER,), text, end, end + _CLOSE)
    return bare or bool(say.NOTICE.search(wording.lead(start))) or _is_bounded(wording, start, end)


def _ends_a_term(lead: str) -> bool:
    return bool(say.TERM_DATE.search(lead)) and not say.ACT.search(lead)


def _renews_another_thing(wording: Wording, at: int) -> bool:
    """The sentence has spoken of renewing a registration or a policy, and of nothing else that could be renewed."""
    first, last = wording.sentence(at)
    if not say.ANOTHER_RENEWAL.search(wording.original, first, at):
        return False
    return not say.MORE_TIME.search(say.ANOTHER_RENEWAL.sub(" ", wording.original[first:last]))


def _is_bounded(wording: Wording, start: int, end: int) -> bool:
    lead = wording.lead(start)
    return any(bound.search(lead) for bound in _BOUNDS) or bool(say.BOUND_BEHIND.match(wording.text, end))


def _about_notice(wording: Wording, at: int, until: int) -> bool:
    """Goes by the nearest subject: the last one in its own part of the sentence, else the next, else any before."""
    text, (first, last) = wording.text, wording.sentence(at)
    part = max((each.end() for each in say.FRESH_START.finditer(text, first, at)), default=first)
    if say.AT_WILL.search(text, part, last) or say.AFTER_THE_NOTICE.match(text, until):
        return False
    guarantees = [each.span() for each in say.ANCHORS[Anchor.MG_DEADLINE].finditer(text, first, last)]
    subjects = {each.start(): True for each in say.NOTICE.finditer(text, first, last)}
    for other in say.OTHER_MATTER.finditer(text, first, last):
        if not any(start <= other.start() <= end + 30 for start, end in guarantees):
            subjects |= dict.fromkeys(range(*other.span()), False)
    subject = min(subjects, key=lambda start: (not part <= start < at, start < at, abs(start - at)), default=None)
    # A bare "Latest: 60 days after expiry" carries on from the sentence before it.
    return subjects[subject] if subject is not None else text[at] == "#" and not say.A_DUTY.search(text, first, last)
