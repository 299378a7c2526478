"""`rights due`, and the other commands for people that open on the position."""

import json
import shutil
from pathlib import Path

import pytest

from rights_assets.cli import summary
from rights_assets.pipeline.position import current_position
from rights_assets_tests.desk import rights
from rights_assets_tests.reports.deal_book import TODAY, copy_of, deal_store, grant, own_desk


@pytest.fixture
def store(tmp_path_factory, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    copy = copy_of(deal_store(tmp_path_factory), tmp_path)
    monkeypatch.setenv("RIGHTS_STORE", str(copy.folder))
    return copy


def due(*arguments):
    return [
        (row["due_on"], row["kind"], row["whose"], row["deal_id"])
        for row in rights("due", "--format", "csv", *arguments).rows
    ]


def words(outcome):
    assert outcome.code == 0, outcome.err
    return " ".join(outcome.out.split())


def test_due_runs_from_the_day_through_the_last_day_asked_for(store):
    assert due("--owner", "ana", "--within", 19) == []
    assert due("--owner", "ana", "--within", 20) == [("2026-12-02", "RENEW", "THEIRS", "PACK")]
    assert due("--owner", "ana")[1:] == [("2026-12-30", "RENEW", "OURS", "BOUGHT")]


def test_a_missed_deadline_is_shown_apart_to_people_and_a_passed_check_stays_for_everyone(store):
    rows = due()
    assert [(kind, deal) for day, kind, _, deal in rows if day < TODAY.label] == [("CHECK", "LATE")]
    text = words(rights("due"))
    in_order = [
        "As of 12 Nov 2026, which as_of in book.toml sets",
        "2 Dec 2026, 20 days left Last day to renew (theirs): PACK",
        "Missed since the last quarter's end: 1 21 Oct 2026, 22 days ago",
        "Overdue checks: 1",
    ]
    assert sorted(in_order, key=text.index) == in_order
    first = json.loads(rights("due", "--format", "json").out)[0]
    assert " ".join(first) == "due_on days_left kind whose deal_id titles counterparty owner opens_on note"


def test_a_misspelt_owner_is_not_a_person_with_nothing_to_do(store):
    outcome = rights("due", "--owner", "Anna")
    assert "Nothing is due in the next 90 days, for Anna." in words(outcome)
    assert "No deal has the owner 'Anna'. The owners are: Ana, Ben" in outcome.err


def test_explain_shows_the_whole_deal_and_a_grants_id_still_works(store):
    text = words(rights("explain", "OVER"))
    assert text.index("== Season 1 Ended") < text.index("== Season 2 Running") < text.index("Key terms")
    assert "Carried to the next run" not in text
    assert "OVER~" not in text
    text = words(rights("explain", "OVER", "--audit"))
    second = text.partition("Season 2 · Spain")[2].partition("Id: ")[2].split()[0]
    alone = words(rights("explain", second, "--audit"))
    assert ("== Season 1" in alone, "== Season 2" in alone, "Carried to the next run" in alone) == (False, True, True)
    assert words(rights("explain", "PACK")).count("The arithmetic") == 1


def test_export_takes_a_day_and_a_deal(store):
    assert {row["snapshot"] for row in rights("export").rows} == {"2026-09-30"}
    rows = rights("export", "--as-of", TODAY, "--deal", "PACK").rows
    assert [(row["snapshot"], row["act_by"]) for row in rows] == [("2026-11-12", "2026-12-02")] * 4
    assert "Did you mean: Alder; Birch; Cedar; Damson (PACK)?" in rights("export", "--deal", "pack").err
    assert rights("export", "--as-of", TODAY, "--quarter", "2026-Q3").code == 2
    assert "add --as-of 2026-11-12" in rights("export", "-o", "watch.html").err


def test_an_export_that_excel_holds_is_left_whole_and_named(store, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    Path("watch.csv").write_text("as it was")
    monkeypatch.setattr(Path, "replace", refuse)
    outcome = rights("export", "-o", "watch.csv")
    assert (outcome.code, "watch.csv is open in another program" in outcome.err) == (2, True)
    assert Path("watch.csv").read_text() == "as it was"


def test_a_digest_is_printed_and_written_and_a_preview_leaves_no_mark(store):
    assert "CHANGED SINCE 30 SEP 2026: 1" in words(rights("digest", "--owner", "Ana", "--preview"))
    assert "CHANGED SINCE 30 SEP 2026: 1" in words(rights("digest", "--owner", "Ana"))
    assert "CHANGED SINCE THE DIGEST OF 12 NOV 2026: 0" in words(rights("digest", "--owner", "Ana"))
    assert {path.name for path in Path().glob("*.eml")} == {"digest-2026-11-12-Ana.eml", "digest-2026-11-12-Ana-2.eml"}


def test_evidence_writes_only_a_word_document(store):
    assert "such as over.docx" in rights("evidence", "OVER", "-o", "over.pdf").err
    assert rights("evidence", "OVER", "-o", "over.docx").code == 0
    assert Path("over.docx").read_bytes().startswith(b"PK")


def test_the_summary_names_stray_use_and_new_conflicts(store, capsys):
    summary.show_summary(store, TODAY, None)
    text = " ".join(capsys.readouterr().out.split())
    assert "Reported use outside any grant: 1 Slate · Kite · Peru" in text
    assert "Logged use outside any grant: 1 OVER · 23 Oct 2026 (activity.csv, row 6)" in text
    assert "Plays to check: 1 Nobody’s Łódź" in text
    assert "New conflicts: 1 Sold twice: Pine" in text


def test_a_store_with_only_a_position_answers_even_once_its_book_has_gone(tmp_path):
    desk = own_desk(tmp_path, grant("A", "Ash", "2027-01-31"))
    current_position(desk, TODAY.snapshot)
    shutil.rmtree(desk.book)
    outcome = rights("explain", "A", "--store", desk.store)
    assert "As of 12 Nov 2026." in words(outcome)
    assert "this is what was last stored" in outcome.err
    assert [row["snapshot"] for row in rights("export", "--store", desk.store).rows] == ["2026-11-12"]
