"""`rights avails` and `rights conflicts`, as a desk would use them."""

import json
import shutil
from datetime import date

import pytest

from rights_assets.book.agreed import AgreedConflict, append_agreed
from rights_assets.pipeline.desk import Desk
from rights_assets.pipeline.position import current_position
from rights_assets.rules.availability.avails import avails_in
from rights_assets.rules.availability.sale import Sale
from rights_assets.store.availability_tables import AVAILS, CONFLICTS, catalogue_at
from rights_assets_tests.desk import ask, book_of, rights

DAY = date(2026, 12, 1)
AS_OF = ("--as-of", DAY)


def row(key, licensee, territory="Germany", **more):
    usual = {"title": "Night Ferry", "media": "SVOD", "exclusive": "yes", "clause": "None"}
    dates = {"commencement_date": "2025-01-01", "expiration_date": "2027-12-31"}
    return {"licence_id": key, "licensee": licensee, "territory": territory} | usual | dates | more


def test_the_commands_answer_from_an_empty_store():
    book = book_of(row("A1", "Northlight", "DACH"), row("B1", "Southwind"), row("", "Eastgate", "Japan"))
    asked = "avails", book, *AS_OF, "--title", "night ferry", "--media", "SVOD", "--to", "2028-06-30"
    rows = rights(*asked, "--territory", "Austria", "--format", "csv").rows
    assert list(rows[0]) == [
        "title",
        "season",
        "territory",
        "media",
        "language",
        "from",
        "to",
        "status",
        "deals",
        "why",
    ]
    assert [(each["from"], each["status"], each["deals"]) for each in rows] == [
        ("2026-12-01", "TAKEN", "A1"),
        ("2028-01-01", "FREE", ""),
    ]
    table = rights(*asked, "--territory", "Austria").out
    assert "As of 1 Dec 2026" in table
    assert "In part: Northlight (A1) is exclusive to 31 Dec 2027." in " ".join(table.split())
    assert "Sold twice: A1 and B1" in rights("conflicts", book, *AS_OF).out

    (with_no_id,) = rights(*asked, "--territory", "Japan", "--format", "csv").rows
    assert (with_no_id["status"], with_no_id["deals"]) == ("UNKNOWN", "tracker.csv:4")

    misspelt = rights("avails", book, *AS_OF, "--title", "Nite Ferry")
    assert misspelt.code == 2 and "Did you mean “Night Ferry”?" in misspelt.err

    (conflict,) = json.loads(rights("conflicts", book, *AS_OF, "--format", "json").out)
    assert list(conflict.values())[:9] == [
        *("DOUBLE_SALE", "Night Ferry", "A1", "B1", "Germany", "SVOD", "2026-12-01", "2027-12-31", "YES")
    ]


def test_a_conflict_is_new_once_and_agreed_until_a_grant_changes(tmp_path):
    def conflict_in(*rows):
        store, day = current_position(Desk(book_of(*rows), tmp_path / "store"), DAY)
        (found,) = store.read(CONFLICTS, day)
        return found

    first = conflict_in(row("A1", "Northlight"), row("B1", "Southwind"))
    mark = AgreedConflict(first.fingerprint, first.kind, first.title, "A1", "B1", "Legal", DAY, "Shared window")
    append_agreed(tmp_path / "book", mark)
    agreed = conflict_in(row("B1", "Southwind"), row("A1", "Northlight"))
    changed = conflict_in(row("A1", "Northlight"), row("B1", "Southwind", expiration_date="2028-12-31"))
    assert [(each.new, each.agreed_by) for each in (first, agreed, changed)] == [
        (True, ""),
        (False, "Legal"),
        (True, ""),
    ]


def test_the_whole_catalogue_is_a_view_unless_the_book_is_too_large(tmp_path, monkeypatch):
    book = book_of(row("A1", "Northlight"))
    (book / "book.toml").write_text(f"as_of = {DAY}")
    current_position(Desk(book, tmp_path / "small"))
    taken = ask("SELECT territory, media, to_day FROM avails WHERE status = 'TAKEN'", "--store", tmp_path / "small")
    assert taken == [("Germany", "SVOD", "2027-12-31")]

    monkeypatch.setattr("rights_assets.pipeline.availability.MOST_GRANTS_LISTED", 0)
    store, day = current_position(Desk(book, tmp_path / "large"))
    assert store.read(AVAILS, day) == [] != avails_in(catalogue_at(store, day), Sale())


@pytest.mark.parametrize("case", ["avails-book", "distributor"])
def test_the_shared_books_have_their_expected_conflicts(shared, tmp_path, case):
    book = shutil.copytree(shared / "cases" / case, tmp_path / "book", copy_function=shutil.copyfile)
    store, day = current_position(Desk(book, tmp_path / "store"))
    certain = [each for each in store.read(CONFLICTS, day) if each.certain == "YES"]
    expected = json.loads((book / "expected.json").read_text())["conflicts"]
    assert sorted([each.kind, each.title, each.deal_id, each.other_deal_id] for each in certain) == sorted(expected)
