"""Counting each use once: statements that correct or repeat each other, and plays that are taken back.

Two equal rows in one statement are two plays. Nothing here goes by a file's time, which copying changes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import permutations

from msgspec.structs import replace

from rights_assets.book.records import Problem
from rights_assets.rules.records import place
from rights_assets.rules.scope.names import company_name, title_name
from rights_assets.usage.records import LineKind, StatementLine

Use = tuple[int, date, date]  # who played which title where and how, by number; and the period
Size = tuple[str, Decimal]  # a measure, and how much of it

REPORTS = (LineKind.PLAY, LineKind.ZERO)
TAKINGS_BACK = (LineKind.RETURN, LineKind.ADJUSTMENT)


class Ledger:
    """Every line of every statement, in the order of their files. Each step marks some of them as not plays."""

    def __init__(self, lines: Iterable[StatementLine]) -> None:
        self.lines = list(lines)
        self._uses: dict[Use, list[int]] = defaultdict(list)
        subjects: dict[tuple[str, ...], int] = {}
        company, title = cache(company_name), cache(title_name)
        for at, line in enumerate(self.lines):
            if line.period_start and line.period_end:
                what = (title(line.title).key, line.reported_id, line.title_id, line.season, line.episode, line.channel)
                subject = (company(line.platform).key, *what, line.territory.casefold(), line.medium.casefold())
                self._uses[subjects.setdefault(subject, len(subjects)), line.period_start, line.period_end].append(at)

    def apply_corrections(self, replaced_by: dict[str, str]) -> None:
        for at, line in enumerate(self.lines):
            if line.file in replaced_by:
                self._mark([at], LineKind.REPLACED, f"{replaced_by[line.file]} replaces this statement")

    def compare_versions(self) -> list[Problem]:
        """Where one source's statements disagree and neither is said to replace the other, a play needs both."""
        months: dict[tuple[str, int, int], list[dict[str, list[int]]]] = defaultdict(list)
        for (_, _, end), places in self._uses.items():
            by_source: dict[str, dict[str, list[int]]] = {}
            for at in self._of_kind(places, REPORTS):
                by_source.setdefault(self.lines[at].source, {}).setdefault(self.lines[at].file, []).append(at)
            for source, by_file in by_source.items():
                months[source, end.year, end.month].append(by_file)
        clashes = set()
        for (source, _, _), uses in months.items():
            versions = _versions(uses)
            for by_file in uses:
                if len(by_file) > 1 or versions:
                    clashes |= {(source, *sorted(pair)) for pair in self._settle(by_file, versions)}
        return [
            Problem(
                other,
                f"it overlaps {one} and disagrees with it, so only the plays in both count; move the old one out, "
                f'or under [statements.{source}.replaces] in book.toml put "the new file" = "the old file"',
            )
            for source, one, other in sorted(clashes)
        ]

    def mark_duplicates(self) -> None:
        for places in self._uses.values():
            if len(places) > 1:
                seen: Counter[tuple[object, ...]] = Counter()
                first: dict[tuple[object, ...], StatementLine] = {}
                for at in self._of_kind(places, REPORTS + TAKINGS_BACK):
                    line = self.lines[at]
                    figures = _figures(line)
                    seen[line.file, figures] += 1
                    if (original := first.setdefault((figures, seen[line.file, figures]), line)) is not line:
                        self._mark([at], LineKind.DUPLICATE, f"it repeats {_place(original)}")

    def mark_reversals(self) -> None:
        """Returns cancel their own period's plays. Failing those, each cancels the last play or period of its size."""
        returned = {use[0] for use, places in self._uses.items() if self._of_kind(places, TAKINGS_BACK)}
        earlier: dict[tuple[int, Size], list[list[int]]] = defaultdict(list)
        for use in sorted(use for use in self._uses if use[0] in returned):
            plays = self._of_kind(self._uses[use], (LineKind.PLAY,))
            returns = [self.lines[at] for at in self._uses[use] if _takes_back(self.lines[at])]
            if not plays:
                for line in returns:
                    self._reverse_the_last(earlier[use[0], _sizes([line])[0]], line)
            elif returns and _cancel(returns, [self.lines[at] for at in plays]):
                self._mark(plays, LineKind.REVERSED, f"{_place(returns[0])} takes it back")
            else:
                for group in (*([at] for at in plays), plays):
                    for size in _sizes([self.lines[at] for at in group]):
                        earlier[use[0], size].append(group)

    def mark_not_due(self, snapshot: date) -> None:
        for (_, _, end), places in self._uses.items():
            if end > snapshot:
                remark = f"its period ends after {snapshot}, so a later run will count it"
                self._mark(self._of_kind(places, (LineKind.PLAY,)), LineKind.NOT_DUE, remark)

    def _settle(self, by_file: dict[str, list[int]], versions: dict[str, set[str]]) -> Iterator[tuple[str, str]]:
        """Mark one use as its statements report it, and give each pair of them that disagrees."""
        plays = {file: self._of_kind(places, (LineKind.PLAY,)) for file, places in by_file.items()}
        playing = [file for file in plays if plays[file]]
        silent = sorted({other for file in playing for other in (*by_file, *versions.get(file, ()))} - {*playing})
        if silent:
            for file in playing:
                self._mark(plays[file], LineKind.DISPUTED, f"{silent[0]} covers the period and shows no such play")
                yield file, silent[0]
            return
        figures = {file: Counter(_figures(self.lines[at]) for at in plays[file]) for file in playing}
        for file in playing[:-1]:
            if figures[file] != figures[playing[-1]]:
                self._mark(plays[file], LineKind.REPLACED, f"{playing[-1]} gives other figures for the same use")
                yield file, playing[-1]

    def _reverse_the_last(self, groups: list[list[int]], by: StatementLine) -> None:
        while groups:
            if self._of_kind(plays := groups.pop(), (LineKind.PLAY,)) == plays:
                self._mark(plays, LineKind.REVERSED, f"{_place(by)} takes it back")
                return

    def _of_kind(self, places: Iterable[int], kinds: tuple[LineKind, ...]) -> list[int]:
        return [at for at in places if self.lines[at].kind in kinds]

    def _mark(self, places: Iterable[int], kind: LineKind, remark: str) -> None:
        for at in places:
            self.lines[at] = replace(self.lines[at], kind=kind, remark=remark)


def _versions(uses: Sequence[dict[str, list[int]]]) -> dict[str, set[str]]:
    """Each statement's other versions for one month: those with which it shares at least half of the larger's uses."""
    sizes: Counter[str] = Counter()
    shared: Counter[tuple[str, ...]] = Counter()
    for files, count in Counter(map(tuple, uses)).items():
        sizes.update(dict.fromkeys(files, count))
        shared.update(dict.fromkeys(permutations(files, 2), count))
    versions: dict[str, set[str]] = {}
    for (one, other), count in shared.items():
        if count * 2 >= max(sizes[one], sizes[other]):
            versions.setdefault(one, set()).add(other)
    return versions


def _takes_back(line: StatementLine) -> bool:
    negative = (line.quantity or line.amount or 0) < 0
    return line.kind is LineKind.RETURN or (line.kind is LineKind.ADJUSTMENT and negative)


def _cancel(returns: Sequence[StatementLine], plays: Sequence[StatementLine]) -> bool:
    played = dict(_sizes(plays))
    return next((back >= played[measure] for measure, back in _sizes(returns) if measure in played), False)


def _sizes(lines: Sequence[StatementLine]) -> list[Size]:
    """The lines' total by each measure that all of them have, the best measure first."""
    figures = {"quantity": [line.quantity for line in lines], "amount": [line.amount for line in lines]}
    sizes = [(measure, Decimal(sum(abs(f) for f in each if f))) for measure, each in figures.items() if all(each)]
    return sizes or [("rows", Decimal(len(lines)))]


def _figures(line: StatementLine) -> tuple[object, ...]:
    return line.kind, line.quantity, line.amount, line.currency


def _place(line: StatementLine) -> str:
    return place(line.file, line.sheet, line.row)
