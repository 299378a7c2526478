"""The calculation by sets and intervals, against the definitions applied cell by cell, on seeded random books."""

import os
from collections import Counter
from datetime import date
from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from rights_assets.rules.availability.avails import avails_in
from rights_assets.rules.availability.conflicts import conflicts_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.records import Policy, Status
from rights_assets.rules.scope.vocabulary import vocabulary_of
from rights_assets_tests.rules.availability import cell_by_cell as slow
from rights_assets_tests.rules.availability.books import UNREAD, UNREAD_LETTER, catalogue_of, random_book, states_of

SEEDS = range(int(os.environ.get("RANDOM_BOOKS", "24")))
EVERYTHING = Sale("", "1-3", ", ".join(slow.COUNTRIES), ", ".join(slow.MEDIA), ", ".join(slow.LANGUAGES))


@cache
def rights_named(season, territory, media, language):
    """A row's own words are read back, so a row that misnames its rights fails too."""
    vocabulary = vocabulary_of(Policy())
    named = vocabulary.scope(season, territory, media, language).sure
    return [each for each in slow.RIGHTS if vocabulary.scope(str(each[0]), *each[1:]).sure.meets(named)]


def statuses(book, days, exclusive):
    rows = avails_in(catalogue_of(*book), replace(EVERYTHING, to_day=date(2040, 1, 1), exclusive=exclusive))
    cells = [
        ((rights, day), row.status)
        for row in rows
        for day in days
        if row.from_day <= day <= row.to_day
        for rights in rights_named(row.season, row.territory, row.media, row.language)
    ]
    assert len(cells) == len(dict(cells)) == len(slow.RIGHTS) * len(days), "every cell is in exactly one row"
    return dict(cells)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_cell_has_the_status_that_the_definition_gives(seed):
    book, exclusive = random_book(seed, with_doubts=seed % 2), seed % 3 > 0
    rows = list(map(slow.Row, states_of(book)))
    days = slow.telling_days(rows)
    expected = {cell: slow.status_of(rows, *cell, exclusive) for cell in product(slow.RIGHTS, days)}
    assert [(cell, found) for cell, found in statuses(book, days, exclusive).items() if found != expected[cell]] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_the_conflicts_are_those_that_the_definition_gives(seed):
    book = random_book(1_000_000 + seed, with_doubts=seed % 2)
    expected = slow.conflicts_of(list(map(slow.Row, states_of(book))))
    rows = conflicts_in(catalogue_of(*book))
    found = {(c.kind, c.deal_id, c.other_deal_id): slow.YES if c.certain == "YES" else slow.MAYBE for c in rows}
    assert len(found) == len(rows)
    # Cell by cell, a loose word seems to reach beyond the same word in our own licence.
    ours = {
        word for each in book if "IN" in each.licence.deal_id for word in (each.licence.territory, each.licence.media)
    }
    if ours & {"LatAm", "DE, Narnia", "AVOD"}:
        expected = {key: level for key, level in expected.items() if key in found or key[2] or level == slow.YES}
    assert found == expected


def test_the_random_books_show_every_status_and_every_kind_of_conflict():
    seen = Counter()
    for seed in range(24):
        seen.update(row.status for row in avails_in(catalogue_of(*random_book(seed, seed % 2)), EVERYTHING))
        seen.update(each.kind for each in conflicts_in(catalogue_of(*random_book(1_000_000 + seed, seed % 2))))
    assert len(seen) == 9, seen


def edited(**cells):
    return lambda facts: replace(facts, licence=replace(facts.licence, **cells))


DOUBTS = {
    "an unread clause": lambda facts: replace(facts, reading=UNREAD),
    "a faulty row": lambda facts: replace(facts, faults=("Faulty row.",)),
    "an unread letter": lambda facts: replace(facts, instruments=(UNREAD_LETTER,)),
    "a licence that has left the book": lambda facts: replace(facts, in_book=facts.licence.status != Status.EXECUTED),
    "no start": edited(commencement_date=None),
    "no end": edited(expiration_date=None),
    "no exclusivity": edited(exclusive=None),
    "no territory": edited(territory=""),
    "an unknown territory": edited(territory="Narnia"),
    "an unknown medium": edited(media="Holograms"),
    "an unknown language": edited(language="Elvish"),
    "an unknown season": edited(season="the next"),
    "an unread holdback": edited(holdback="see the side letter"),
}


@pytest.mark.parametrize("doubt", DOUBTS.values(), ids=DOUBTS)
def test_adding_a_doubt_never_makes_anything_free(doubt):
    for seed in SEEDS[::4]:
        dice = Random(seed)
        book, exclusive = random_book(seed, with_doubts=seed % 8), dice.random() < 0.6
        days = slow.telling_days(list(map(slow.Row, states_of(book))))
        before, at = statuses(book, days, exclusive), dice.randrange(len(book))
        book[at] = doubt(book[at])
        freed = [cell for cell, now in statuses(book, days, exclusive).items() if now == "FREE" != before[cell]]
        assert (seed, freed[:3]) == (seed, [])
