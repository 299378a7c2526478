"""The date that some words name: which way each figure counts, and from what.

Nothing here parses a sentence. The nearest known word decides and unknown words are passed over, so the checks do not
fail where the grammar does.
"""

import re
from datetime import date

from msgspec.structs import replace

from rights_assets.reading.model import vocabulary as say
from rights_assets.reading.model.wording import Wording
from rights_assets.rules.terms import Anchor, Quote, Record, Step, Unit

_MARK = re.compile(r"#+|~+|@+|\^+")
DATE_WORDS = (_MARK, *say.ANCHORS.values())
DIRECTIONS = (say.THEREAFTER, say.BEFOREHAND, say.BEFORE, say.AFTER)

_ALONGSIDE = re.compile(r"\W*(?:and|to|but|nor|or|until)\b")
_OWN_FIGURE = re.compile(r"(?:\W|\b(?:the|a|of|date|day|that|which|is|falls|falling|period|end|expiry)\b)*")
_BEGINNINGS = (Anchor.DELIVERY, Anchor.COMMENCEMENT)
_REACH = 60  # characters from a direction to the date that it counts from
_MOST_HOPS = 10


class Point(Record, frozen=True):
    """A date, as `steps` from an anchor or a printed date. The words that name it stop at `end`."""

    origin: Anchor | date
    end: int
    steps: tuple[Step, ...] = ()
    definitions: tuple[Quote, ...] = ()

    @property
    def counts_back(self) -> bool:
        return bool(self.steps) and self.steps[-1].amount < 0


def nearest(kinds: tuple[re.Pattern[str], ...], text: str, start: int, stop: int) -> re.Match[str] | None:
    """The earliest match that begins by `stop`. It may run on beyond it."""
    found = (kind.search(text, start, stop + 200) for kind in kinds)
    return min((each for each in found if each and each.start() <= stop), key=re.Match.start, default=None)


def _is_a_landmark(point: Point) -> bool:
    """An anchor or an anniversary, as against an edge of the window."""
    return all(step.unit is Unit.YEAR and step.amount > 0 for step in point.steps[-1:])


class Follower:
    """Follows one match of `DATE_WORDS` to its date. `earlier` is the last date named, to which "it" would refer."""

    def __init__(self, wording: Wording, earlier: Point | None) -> None:
        self._wording, self._text, self._earlier = wording, wording.text, earlier
        self._hops = 0

    def point(self, found: re.Match[str]) -> Point | None:
        start, end = found.span()
        value = self._wording.values.get(start)
        self._hops += 1
        if self._hops > _MOST_HOPS:
            return None
        if found.re is not _MARK:
            anchor = next(anchor for anchor, words in say.ANCHORS.items() if words is found.re)
            elsewhere = say.NOT_THE_TERM.search(self._text, max(0, start - 10), end)
            return None if elsewhere or self._has_a_rival(found) else Point(anchor, end)
        if start in self._wording.uses:
            return self._defined(start, end)
        if not isinstance(value, Step):
            return Point(value, end) if value else None
        sign, base = (1, self._next(end)) if found[0][0] == "~" else self._counted(start, end)
        return base and replace(base, steps=(*base.steps, Step(sign * value.amount, value.unit)))

    def _has_a_rival(self, anchor: re.Match[str]) -> bool:
        """ "Delivery or expiry" names two dates, but "the end of the Term or any renewal" names one."""
        if not (choice := say.ALTERNATIVE.match(self._text, anchor.end())):
            return False
        stop = min(choice.end() + _REACH, self._wording.sentence(anchor.start())[1])
        rival = nearest(DATE_WORDS, self._text, choice.end(), min(stop, choice.end() + 25))
        if rival and rival.re is not _MARK:
            return rival.re is not anchor.re
        return anchor.re is not say.ANCHORS[Anchor.EXPIRATION] or not say.SAME_END.search(
            self._text, choice.end(), stop
        )

    def _counted(self, start: int, end: int) -> tuple[int, Point | None]:
        """Which way the duration at `start` counts, and from what."""
        lead, text = self._wording.lead(start), self._text
        reach = bridge.end() if (bridge := say.BRIDGE.match(text, end)) else end
        way = nearest(DIRECTIONS, text, end, reach)
        if (part := say.PART_OF_THE_TERM.search(lead)) and not (way and way.start() < end + 12):
            sign, anchor = (-1, Anchor.EXPIRATION) if part["last"] else (1, Anchor.COMMENCEMENT)
            return sign, Point(anchor, end) if say.TERM.search(text, max(0, start - 16), end + 40) else None
        if (sum_ := say.SUM.search(lead)) and not way:
            named = [each for kind in DATE_WORDS for each in kind.finditer(text, max(0, start - 40), start)]
            return (1 if sum_["plus"] else -1), self.point(max(named, key=re.Match.end)) if named else None
        if way is None:
            return self._undirected(start, end, reach)
        sign = -1 if way.re in (say.BEFORE, say.BEFOREHAND) else 1
        if way.re in (say.BEFORE, say.AFTER):
            return sign, self._next(way.end())
        if self._earlier is None:
            return sign, Point(Anchor.EXPIRATION, end) if sign < 0 else None
        straddles = sign > 0 and self._earlier.counts_back
        return sign, Point(self._earlier.origin, way.end(), self._earlier.steps[: -1 if straddles else None])

    def _undirected(self, start: int, end: int, reach: int) -> tuple[int, Point | None]:
        """A figure with no "before" or "after". "Of Delivery" runs forward, but "of expiry" could go either way."""
        sentence = self._wording.sentences(start, end)[0]
        if self._text.startswith(" of ", end) and (base := self._next(end, end + 12)) and base.origin in _BEGINNINGS:
            return 1, None if base.steps else base
        if say.AHEAD.search(self._wording.lead(start)):
            return -1, self._next(other.end() if (other := say.JOINED.match(self._text, end)) else end)
        if say.ALLOWED.search(self._wording.lead(start)) and self._earlier and _is_a_landmark(self._earlier):
            return 1, replace(self._earlier, end=end) if self._earlier.end > self._wording.sentence(start)[0] else None
        period = say.NOTICE_PERIOD.match(self._text, end) and say.AT_THE_TURN.search(sentence)
        implied = period or say.TO_RUN.search(self._text, end, reach)
        return -1, Point(Anchor.EXPIRATION, end) if implied else None

    def _next(self, start: int, stop: int | None = None) -> Point | None:
        """The first date named from `start` on."""
        stop = stop or min(start + _REACH, self._wording.sentence(start)[1])
        found = nearest((*DATE_WORDS, say.THAT_DATE), self._text, start, stop)
        if found is None:
            return None
        if found[0][0] == "#" and _ALONGSIDE.match(self._text, start):
            return self._counted(*found.span())[1]
        if not _ALONGSIDE.match(self._text, start) and say.ASTRAY.search(self._text, start, found.start()):
            return None
        if found.re is say.THAT_DATE:
            named = nearest(DATE_WORDS, self._text, start, found.end() + 10)
            if named is None or _ALONGSIDE.match(self._text, found.end()):
                return self._referred_to(found)
            found = named
        if found[0][0] == "#" and say.TERM.search(self._text, found.end(), found.end() + 12):
            return self._next(found.end())  # "before the five-year term ends"
        if found[0][0] == "#" and not _OWN_FIGURE.fullmatch(self._text, start, found.start()):
            return None
        return self.point(found)

    def _referred_to(self, words: re.Match[str]) -> Point | None:
        """What "that date" means: the last date named, or what it was counted from if it is the other edge."""
        if self._earlier is None:
            return None
        steps = self._earlier.steps if _is_a_landmark(self._earlier) else self._earlier.steps[:-1]
        return None if "anniversary" in words[0] and not steps else Point(self._earlier.origin, words.end(), steps)

    def _defined(self, start: int, end: int) -> Point | None:
        definition = self._wording.uses[start]
        point = self._next(definition.body_start, definition.body_end)
        if point is None or (isinstance(point.origin, date) and not point.steps):
            name = definition.name.lower()
            point = next((Point(anchor, end) for anchor, words in say.ANCHORS.items() if words.match(name)), point)
        quote = Quote("definition", definition.start, definition.end)
        return point and Point(point.origin, end, point.steps, (quote, *point.definitions))
