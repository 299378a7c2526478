"""Whole clauses. The tables were written alongside the grammar, so they guard it and do not measure it."""

import csv
from pathlib import Path

import pytest

from evals.score_grammar import SETS, load, score
from rights_assets_tests.reading.grammar.tables import cases, reading

HERE = Path(__file__).parent


def test_clauses_in_many_styles():
    table = cases((HERE / "drafting.txt").read_text(encoding="utf-8"))
    assert [(text, reading(text)) for text, answer in table if reading(text) != answer] == []


def test_a_misleading_or_unusual_clause_is_read_rightly_or_referred():
    table = cases((HERE / "traps.txt").read_text(encoding="utf-8"))
    assert [(text, reading(text)) for text, answer in table if reading(text) not in (answer, "referred")] == []


def assert_scores(cases, least_read, most_wrong):
    counts, misses = score(cases)
    assert counts["read"] / counts["computable"] >= least_read, misses
    assert counts["wrong"] / counts["cases"] <= most_wrong, misses
    assert counts["late"] / counts["deadlines"] <= 0.02, misses
    assert counts["months_wrong"] / counts["months_right"] <= 0.03, misses


@pytest.mark.parametrize(("kind", "least_read", "most_wrong"), [("media", 0.89, 0.004), ("commercial", 0.87, 0.009)])
def test_the_labelled_sets(kind, least_read, most_wrong):
    assert_scores([case for path in SETS.glob(f"{kind}-*.jsonl") for case in load(path)], least_read, most_wrong)


@pytest.mark.parametrize(("name", "least_read", "most_wrong"), [("cuad", 0.94, 0.011), ("media", 0.98, 0)])
def test_the_shared_sets(shared, name, least_read, most_wrong):
    assert_scores(load(shared / "cases" / "clauses" / f"{name}.jsonl"), least_read, most_wrong)


def test_the_desk_books_clauses(shared):
    with (shared / "cases" / "desk-book" / "tracker.csv").open(encoding="utf-8", newline="") as tracker:
        rows = list(csv.DictReader(tracker))
    assert [row["licence_id"] for row in rows if reading(row["clause"]) == "referred"] == ["LIC-034"]
