"""One platform's grants on one title, indexed so that judging a use takes no longer for thousands than for a few."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import accumulate
from operator import or_

from rights_assets.rules.scope.vocabulary import Fit, Narrowed, Vocabulary, season_of
from rights_assets.usage.grants import Grant

Grants = int  # a set of them, with one bit for each by its place in `Tenure.grants`

_FIELDS = ("season", "territory", "media")


class Tenure:
    """The grants stand in order of their last licensed days, so a set's highest bit is the last of it to end."""

    def __init__(self, grants: Iterable[Grant], vocabulary: Vocabulary) -> None:
        self.grants = sorted(grants, key=lambda each: (each.licensed_through, each.in_book, each.starts, each.id))
        self.all = (1 << len(self.grants)) - 1
        self.in_doubt = self.wholly_in_doubt = 0
        self._vocabulary, self._last_days = vocabulary, [each.licensed_through for each in self.grants]
        self._worded: dict[str, dict[str, Grants]] = {field: defaultdict(int) for field in _FIELDS}
        self._fits: dict[tuple[str, str], tuple[Grants, Grants]] = {}
        starting: dict[date, Grants] = defaultdict(int)
        for place, grant in enumerate(self.grants):
            bit = 1 << place
            starting[grant.starts] |= bit
            for field, words in zip(_FIELDS, _scope(grant), strict=True):
                self._worded[field][words] |= bit
            self.in_doubt |= bit * bool(grant.doubt)
            self.wholly_in_doubt |= bit * (grant.licensed_through == date.min)
        self._first_days = sorted(starting)
        self._started = [0, *accumulate(map(starting.__getitem__, self._first_days), or_)]

    def started_by(self, day: date) -> Grants:
        return self._started[bisect_right(self._first_days, day)]

    def lasting_to(self, day: date) -> Grants:
        return self.all & -1 << bisect_left(self._last_days, day)

    def fitting(self, use: Narrowed) -> tuple[Grants, Grants]:
        """Those that surely take in the use's season, territory and medium, and those that might."""
        sure = possible = self.all
        for field in _FIELDS:
            key = field, getattr(use, field)
            if key not in self._fits:
                self._fits[key] = self._fitting(*key)
            sure, possible = sure & self._fits[key][0], possible & self._fits[key][1]
        return sure, possible

    def worded_like(self, grant: Grant) -> Grants:
        season, territory, media = (self._worded[f][words] for f, words in zip(_FIELDS, _scope(grant), strict=True))
        return season & territory & media

    def last(self, grants: Grants) -> Grant:
        return self.grants[grants.bit_length() - 1]

    def first_to_start(self, grants: Grants) -> Grant:
        return self.last(grants & self._started[bisect_left(self._started, True, key=lambda each: bool(each & grants))])

    def _fitting(self, field: str, words: str) -> tuple[Grants, Grants]:
        sure = possible = 0
        for granted, grants in self._worded[field].items():
            fit = self._vocabulary.reported_fit(field, words, granted).fit
            sure |= grants * (fit is Fit.INSIDE)
            possible |= grants * (fit is not Fit.OUTSIDE)
        return sure, possible

    def why_not_inside(self, use: Narrowed, grant: Grant, blanks_too: bool = True) -> str:
        fields = [each for each in zip(_FIELDS, _scope(grant), strict=True) if blanks_too or getattr(use, each[0])]
        fits = [self._vocabulary.reported_fit(field, getattr(use, field), granted) for field, granted in fields]
        worst = max((each.fit for each in fits), default=Fit.INSIDE)
        return " and ".join(each.why for each in fits if each.fit is worst is not Fit.INSIDE)


def _scope(grant: Grant) -> tuple[str, str, str]:
    return season_of(grant.licence), grant.licence.territory, grant.licence.media
