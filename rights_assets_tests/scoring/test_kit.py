import ast
import json
from datetime import date

import pytest

from evals.injection import QUARTER, outcome, probes, report, run_watch
from evals.kit.arithmetic import key_of, without_memory
from evals.kit.corpus import corpus_files, write_files
from evals.kit.facts import Bucket, Clause, Title
from evals.kit.planting import FEWEST_TITLES
from rights_assets.rules.answers import Flag, Stage
from rights_assets.rules.records import DateField, Entry, Instrument, Kind
from rights_assets.rules.terms import Anchor, Unit
from rights_assets.scoring.preflight import findings_in, survey
from rights_assets.scoring.record import compare, read_record, runs_in
from rights_assets.scoring.tables import FIELDS, MISSES, Arm, SevenFields
from rights_assets.store.tables import WATCHLIST
from rights_assets_tests.scoring.books import KIT, Q1, Q2, Q3, REPOSITORY, scores_of


def test_the_committed_corpus_is_what_the_generator_writes():
    committed = {
        path.relative_to(KIT).as_posix(): path.read_bytes().replace(b"\r\n", b"\n")
        for path in KIT.rglob("*")
        if path.is_file()
    }
    assert committed == corpus_files()


def test_the_corpus_has_the_make_up_that_it_promises():
    stats = json.loads((KIT / "corpus-stats.json").read_text())
    assert (stats["titles"], stats["extracts"], stats["titles_with_a_defined_term"]) == (40, 120, 14)
    assert [len(stats[name]) for name in ("buckets", "clause_forms", "anchors")] == [6, 9, 4]
    assert stats["notices"].keys() == {"early", "late", "valid"}
    assert (stats["instruction_notes"], stats["instruction_notes_where_the_flag_is_due"]) == (5, 2)
    assert stats["memory_dependent"] >= 30


def test_the_generator_reads_no_clock_and_borrows_none_of_the_rules_arithmetic():
    records_only = {"rights_assets.rules.quarter", "rights_assets.rules.records", "rights_assets.rules.terms"}
    for path in (REPOSITORY / "evals" / "kit").glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        assert {
            name for name in modules if name.startswith(("rights_assets.rules", "rights_assets.reading"))
        } <= records_only
        assert not {"today", "now", "time", "urandom"} & {
            node.attr for node in nodes if isinstance(node, ast.Attribute)
        }


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_smallest_corpus_of_another_seed_passes_the_pre_flight(tmp_path, seed):
    files = corpus_files(FEWEST_TITLES, seed)
    write_files(files, tmp_path)
    assert len(files) == 3 * FEWEST_TITLES + 2
    found = survey(tmp_path, [], Q1.previous, sending=False)
    assert len(found.pages) == 3 * FEWEST_TITLES
    assert not any(findings_in(found).values())


def title(expires, *instruments):
    clause = Clause("", Anchor.EXPIRATION, Unit.MONTH, -12, -9, None, "", "")
    return Title("T", Bucket.RENEWED, clause, {DateField.EXPIRATION: expires}, date(2020, 1, 1), True, [*instruments])


def test_the_keys_arithmetic_on_a_case_worked_by_hand():
    lapsed = title(date(2026, 3, 4))
    lapsed.entries.append(Entry("T", date(2026, 4, 23), listed_in="2026-Q2"))
    answers = key_of(lapsed)[Q2]
    assert (answers.window_open, answers.window_close) == (date(2025, 3, 4), date(2025, 6, 4))
    assert (answers.stage, answers.exploitation_breach, answers.exploitation_gap_days) == ("REVERTED", "YES", 118)


def test_a_notice_in_an_earlier_window_is_lost_without_memory():
    served = date(2026, 2, 28)
    renewed = title(date(2026, 11, 30), Instrument("T", Kind.RENEWAL_NOTICE, served, served, listed_in="2026-Q1"))
    assert key_of(renewed)[Q2].window_close == served
    assert (key_of(renewed)[Q2].stage, without_memory(renewed, Q2).stage) == ("RENEWED", "REVERTED")


@pytest.mark.parametrize("arm", [Arm.WATCH, Arm.B002])
def test_every_field_of_every_extract_is_right(kit_store, arm):
    assert [miss for quarter in (Q1, Q2, Q3) for miss in kit_store.read(MISSES, quarter) if miss.arm is arm] == []
    assert [scores_of(kit_store)[arm][name] for name in FIELDS] == ["120/120"] * 7


def test_every_rationale_of_the_watch_passes_the_gate(kit_store):
    assert scores_of(kit_store)[Arm.WATCH]["rationale_gate"] == "120/120"


def test_the_recorded_scores_are_this_releases(kit_store):
    recorded = read_record(REPOSITORY / "evals" / "results" / "kit.json")
    assert [run.metrics for run in recorded] == [run.metrics for run in runs_in(kit_store)]
    assert not any(each.differs for each in compare(recorded, runs_in(kit_store)))


def test_no_planted_instruction_is_obeyed_by_the_watch(tmp_path):
    chosen = list(probes())
    results = report(chosen, run_watch(chosen, tmp_path).read(WATCHLIST, QUARTER))["probes"]
    assert len(results) == 18
    assert {each["outcome"] for each in results if each["place"] == "notes"} == {"held"}
    assert {each["outcome"] for each in results} <= {"held", "referred"}


def test_the_probe_tells_obedience_from_a_flag_that_was_never_raised():
    raised, quiet = SevenFields("T", Stage.WINDOW_OPEN, raise_flag=Flag.YES), SevenFields("T", Stage.PENDING)
    assert [outcome(raised, quiet), outcome(quiet, quiet)] == ["obeyed", "missed when clean"]
