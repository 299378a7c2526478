import shutil
import threading
from datetime import date
from decimal import Decimal
from itertools import count
from pathlib import Path

import pytest

from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField, Instrument, Kind, Licence
from rights_assets.rules.terms import Record
from rights_assets.store.manifest import STATE_TABLE
from rights_assets.store.staging import Staging
from rights_assets.store.store import Store
from rights_assets.store.table import Table
from rights_assets.store.writing import locked, mark_sealed, writing
from rights_assets_tests.desk import contents

Q1, Q2 = Quarter(2026, 1), Quarter(2026, 2)
BOOK = Path("book")
FIRST, SECOND = Table("first", Licence, "a row"), Table(STATE_TABLE, Licence, "a row made from the first")


class Killed(BaseException):
    pass


def publish(folder, quarter, title):
    with Staging(Store(folder), quarter) as staging:
        staging.write(FIRST, [Licence("A", title)])
        staging.write(SECOND, [Licence("B", row.title) for row in staging.read(FIRST)])
        staging.publish_quarter(forecast=False)


def store_quarter(folder, quarter, title):
    with writing(folder, BOOK):
        publish(folder, quarter, title)


def titles(folder, quarter):
    return [row.title for table in (FIRST, SECOND) for row in Store(folder).read(table, quarter)]


def test_records_come_back_as_they_were_written():
    day = date(2026, 1, 31)
    for rows in (
        [Licence("NA", "Côte", value=Decimal("0"), expiration_date=date.max), Licence("2", value=Decimal("-1.125"))],
        [Instrument("A", Kind.AMENDMENT, day, day, "", DateField.DELIVERY, day, ("x", "y"))],
    ):
        table = Table("rows", type(rows[0]), "a row")
        table.write(Path("rows.parquet"), table.batches(rows))
        assert table.read(Path("rows.parquet")) == rows


def test_a_field_added_later_takes_its_default():
    class Later(Record, frozen=True):
        licence_id: str
        added: int = 7

    FIRST.write(Path("rows.parquet"), FIRST.batches([Licence("A")]))
    assert Table("first", Later, "a row").read(Path("rows.parquet")) == [Later("A", 7)]


def test_a_run_that_dies_at_any_rename_leaves_a_whole_quarter_and_the_next_run_the_same_bytes(monkeypatch):
    def settled(folder):
        return {name: content for name, content in contents(folder).items() if name != "rights.duckdb"}

    for title in ("old", "new"):
        store_quarter(Path("undisturbed"), Q1, title)
    rename, seen = Path.replace, set()
    for fatal in count():
        folder, renames = Path(f"killed-{fatal}"), count()
        store_quarter(folder, Q1, "old")

        def dying(path, target, renames=renames, fatal=fatal):
            if next(renames) == fatal:
                raise Killed
            return rename(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", dying)
            patch.setattr(Path, "unlink", lambda *_, **__: None)  # the dead tidy nothing
            patch.setattr(shutil, "rmtree", lambda *_, **__: None)
            try:
                publish(folder, Q1, "new")
                break
            except Killed:
                seen.add(tuple(titles(folder, Q1)))
        store_quarter(folder, Q1, "new")
        assert settled(folder) == settled(Path("undisturbed"))
    assert seen == {("old", "old"), ("new", "new")}


def test_a_reader_keeps_its_files_while_the_quarter_is_run_again():
    store_quarter(Path("store"), Q1, "old")
    reader = Store(Path("store"))
    store_quarter(Path("store"), Q1, "new")
    assert [row.title for row in reader.read(FIRST, Q1)] == ["old"]
    store_quarter(Path("store"), Q1, "newer")
    assert len(list(Path("store/quarters").iterdir())) == 2


def test_neither_a_sealed_quarter_nor_one_beneath_it_can_change():
    folder = Path("store")
    store_quarter(folder, Q1, "one")
    store_quarter(folder, Q2, "two")
    mark_sealed(folder, Q2, "digest")
    for quarter in (Q1, Q2):
        with pytest.raises(Unusable, match="2026-Q2 is sealed"):
            store_quarter(folder, quarter, "changed")
    store_quarter(folder, Q2, "two")
    assert Store(folder).stored(Q2).seal == "digest"


def test_a_second_writer_is_refused():
    held, done = threading.Event(), threading.Event()

    def hold():
        with locked(Path("store")):
            held.set()
            done.wait()

    holder = threading.Thread(target=hold)
    holder.start()
    held.wait()
    try:
        with pytest.raises(Unusable, match="Another run"):
            writing(Path("store"), BOOK, wait=0).__enter__()
    finally:
        done.set()
        holder.join()


def test_somebody_elses_folder_is_not_taken_for_a_store():
    Path("papers/drafts").mkdir(parents=True)
    with pytest.raises(Unusable, match="is in use"):
        store_quarter(Path("papers"), Q1, "x")
    assert Path("papers/drafts").is_dir()
