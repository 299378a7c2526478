"""Seeded damage to real wording: the reader answers or refers, and never sets a date that is not printed."""

import json
from random import Random

import pytest

from evals.score_instruments import BATCHES
from rights_assets import limits
from rights_assets.reading.grammar.instruments.read import read_instrument
from rights_assets.rules.records import PERPETUITY
from rights_assets_tests.reading.grammar.tables import find_dates

TEXTS = [
    json.loads(line)["text"]
    for batch in sorted(BATCHES.glob("*.jsonl"))
    for line in batch.read_text(encoding="utf-8").splitlines()
]
NOISE = [*'@#:;.,()[]"\n\0İß’—😀', "\n\n", "not", "31 February 2026", "9999-12-31", "03/04/2027", "AB-12", "perpetual"]


def damaged(chance):
    words = chance.choice(TEXTS).split(" ")
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(words) + 1)
        other = chance.choice(TEXTS).split(" ")
        words[at : at + chance.randint(0, 2)] = chance.choice([[], [chance.choice(NOISE)], other[at : at + 5], other])
    return chance.choice([" ", " ", " ", "\n", ""]).join(words)


def check(text):
    reading = read_instrument(text)
    assert bool(reading.reason) != bool(reading.effects), text
    assert all(0 <= each.start < each.end <= len(text) for each in reading.quotes), text
    allowed = [None, PERPETUITY, *(token.value for token in find_dates(" ".join(text.split())))]
    assert all(day in allowed for day in (reading.dated, *(each.new_date for each in reading.effects))), text


@pytest.mark.parametrize("seed", range(3))
def test_damaged_prose_is_read_or_referred(seed):
    chance = Random(seed)
    for _ in range(300):
        check(damaged(chance))


@pytest.mark.parametrize(
    "unit", [" ", "a", "no ", "notice ", "A-1 ", "to 2027-01-01 ", "extended, ", "perpetual ", "x. "]
)
def test_long_repetition_is_read_or_referred(unit):
    check("Amendment dated 2026-05-04: The Term " + unit * (10_000 // len(unit)))


def test_prose_beyond_the_limit_is_referred():
    assert "longer than the limit" in read_instrument("a" * (limits.CLAUSE_CHARACTERS + 1)).reason
