import shutil
from datetime import date, timedelta
from pathlib import Path

from icalendar import Calendar
from msgspec.structs import replace

from rights_assets.pipeline.position import current_position
from rights_assets.pipeline.run import run_quarter
from rights_assets.reports.formats import Format
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store
from rights_assets_tests import desk_book
from rights_assets_tests.desk import write_table
from rights_assets_tests.reports.deal_book import OPTION, Q3, TODAY, copy_of, exported, grant, own_desk


def events(store, period=TODAY):
    found = Calendar.from_ical(exported(Format.ICS, store, period)).walk("VEVENT")
    return {str(event["summary"]).rpartition(": ")[2]: event for event in found}


def test_each_deadline_is_one_day_with_one_reminder_before_it(position, tmp_path):
    found = events(copy_of(position.store, tmp_path))
    pack = found["Alder; Birch; Cedar; Damson (PACK)"]
    assert (pack.start, pack.end) == (date(2026, 12, 2), date(2026, 12, 3))
    assert pack["summary"].startswith("Last day to renew (theirs)")
    assert found["Elm (BOUGHT)"]["summary"].startswith("Last day to renew (ours)")
    assert "Fir (MISSED)" not in found
    for event in found.values():
        (alarm,) = event.walk("VALARM")
        assert alarm["trigger"].dt < timedelta() and "RELATED" not in alarm["trigger"].params
        assert "As of 12 Nov 2026" in event["description"]


def test_a_later_import_moves_or_cancels_each_event_and_an_old_quarter_never_outranks_it(tmp_path):
    desk = own_desk(tmp_path, *(grant(name, "", "2027-06-30", OPTION) for name in ("MOVES", "RENEWS", "STAYS")))
    run_quarter(desk, Q3)
    before = events(current_position(desk, TODAY.snapshot)[0])

    filed = {"dated": "2026-11-02", "kind": "AMENDMENT", "field": "expiration_date", "new_date": "2027-09-30"}
    notice = {"licence_id": "RENEWS", "kind": "RENEWAL_NOTICE", "dated": "2026-11-03"}
    write_table(desk.book / "instruments.csv", [{"licence_id": "MOVES", **filed}, notice])
    after = events(current_position(desk, TODAY.snapshot)[0])
    assert {name: each["uid"] for name, each in after.items()} == {name: each["uid"] for name, each in before.items()}
    assert (before["MOVES"].start, after["MOVES"].start) == (date(2027, 5, 1), date(2027, 8, 1))
    assert [name for name, each in after.items() if each.get("status") == "CANCELLED"] == ["RENEWS"]
    assert not after["RENEWS"].walk("VALARM")
    assert all(after[name]["sequence"] > before[name]["sequence"] for name in before)

    run_again = events(run_quarter(desk, Q3), Q3)
    assert all(run_again[name]["sequence"] < after[name]["sequence"] for name in after)
    assert events(current_position(desk, TODAY.snapshot)[0])["RENEWS"]["status"] == "CANCELLED"


def test_ids_differ_between_folders_of_one_name_and_survive_a_move(position, tmp_path):
    def ids(name, book):
        store = copy_of(position.store, tmp_path / name) if name else Store(tmp_path / "a" / "store")
        moved = Store(store.folder, replace(store.manifest, book=book))
        return {event["uid"] for event in events(moved).values()}

    first = ids("a", "/london/book")
    assert first.isdisjoint(ids("b", "/paris/book"))
    assert first == ids("", "/archive/book")


def test_the_first_releases_banners_are_cancelled(tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "store" / "format-1" / "store", tmp_path / "store")
    found = Calendar.from_ical(exported(Format.ICS, Store(old), Quarter(2026, 2))).walk("VEVENT")
    cancelled = {str(event["uid"]) for event in found if event.get("status") == "CANCELLED"}
    assert len(cancelled) == len(found) / 2
    assert "7ec48949ec070c9acedf5a61a0658b23@rights-watch" in cancelled  # as that release named FLAGGED


def test_a_users_text_stays_text(store, tmp_path):
    content = exported(Format.ICS, copy_of(store, tmp_path), desk_book.Q3)
    found = Calendar.from_ical(content).walk("VEVENT")
    assert content.decode().replace("\r\n ", "").split("\r\n").count("END:VEVENT") == len(found)
    assert any(" ".join(desk_book.MARKUP.split()) in " ".join(event["summary"].split()) for event in found)
