"""Whole clauses. The two tables were written alongside the grammar, so they guard it and do not measure it."""

import csv
from pathlib import Path

import pytest
from rights_assets_tests.reading.grammar.shorthand import cases, reading

from evals.score_grammar import SETS, load, score

HERE = Path(__file__).parent


def test_clauses_in_many_styles():
    table = cases((HERE / "drafting.txt").read_text(encoding="utf-8"))
    assert [(text, reading(text)) for text, answer in table if reading(text) != answer] == []


def test_a_clause_written_to_mislead_is_read_rightly_or_referred():
    table = cases((HERE / "traps.txt").read_text(encoding="utf-8"))
    assert [(text, reading(text)) for text, answer in table if reading(text) not in (answer, "referred")] == []


@pytest.mark.parametrize(("kind", "least_read", "most_wrong"), [("media", 0.91, 0), ("commercial", 0.94, 1)])
def test_the_labelled_sets(kind, least_read, most_wrong):
    counts, misses = score([case for path in sorted(SETS.glob(f"{kind}-*.jsonl")) for case in load(path)])
    assert counts["wrong"] <= most_wrong, misses
    assert counts["months_wrong"] == 0, misses
    assert counts["read"] / counts["computable"] >= least_read, misses


@pytest.mark.parametrize(("name", "least_read"), [("cuad", 0.94), ("media", 0.98)])
def test_the_shared_sets(shared, name, least_read):
    counts, misses = score(load(shared / "cases" / "clauses" / f"{name}.jsonl"))
    assert (counts["wrong"], counts["months_wrong"]) == (0, 0), misses
    assert counts["read"] / counts["computable"] >= least_read, misses


def test_the_desk_books_clauses(shared):
    with (shared / "cases" / "desk-book" / "tracker.csv").open(encoding="utf-8", newline="") as tracker:
        rows = list(csv.DictReader(tracker))
    assert [row["licence_id"] for row in rows if reading(row["clause"]) == "referred"] == ["LIC-034"]
