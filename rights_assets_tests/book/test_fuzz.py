"""Seeded damage to every kind of file. The reader may refuse; it may not crash, hang or lose a row."""

import contextlib
import random
import re
from datetime import date, timedelta

import pytest

from rights_assets.book import bulk, read_tables
from rights_assets.book.dates import parse_date
from rights_assets.book.edges import parse_edge
from rights_assets.book.money import parse_money
from rights_assets.book.template import SETTINGS
from rights_assets.errors import Unusable
from rights_assets_tests.book.books import EXTRACT, TRACKER, load, workbook

PIECES = [*"\",;\t\n\r -:./()'\x00\ufeff²٣€", '""', "\r\n", "9999", "00", "Total", "Jun", "E+99", "-----\n", "TBD"]
ROWS = "".join(f'L{n},"Title, {n}",2027-06-{n + 10},1.50,"One line,\nand two"\n' for n in range(6))
TABLE = "licence_id,title,expiration_date,value,clause\n" + ROWS
FILES = {
    "tracker.csv": TABLE,
    "instruments.csv": "licence_id,kind,dated,field,new_date\nL1,AMENDMENT,2026-01-01,Expiry,2029-01-01\n",
    "reviews.csv": "who,when,type,anchor,closes,renewals,clause\nA,2026-01-01,OPTION,DELIVERY,1 day after,2,Words\n",
    "corpus/a.txt": EXTRACT,
    "book.toml": SETTINGS.replace("# lead", "lead").replace("# first", "first") + 'A = "title"\n',
}


def damaged(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(["", *PIECES]) + text[at + chance.choice([0, 0, 1, 3, 30]) :]
    return text


@pytest.mark.parametrize(
    ("parse", "seeds"),
    [
        (parse_date, ["2027-06-30T10:00", "30/06/27", "Oct 1st, 2027", "46568", "2958465"]),
        (parse_money, ["$1,234.50", "1.234,50 EUR", "(5)", "2.5E+04"]),
        (parse_edge, ["3 years after, 6 months before", "2027-05-31"]),
    ],
)
def test_a_cell_is_read_or_refused_by_name(parse, seeds):
    chance = random.Random(1)
    for text in [*(damaged(chance.choice(seeds), chance) for _ in range(3000)), *(p * 50_000 for p in PIECES)]:
        try:
            parse(text)
        except ValueError as error:
            assert str(error)[0] in "'\"", text


def test_any_day_comes_back():
    chance = random.Random(2)
    for _ in range(150):
        day = date(1970, 1, 1) + timedelta(chance.randrange(36_000))
        for form, order in (("%d-%b-%y", None), ("%B %d, %Y", None), ("%d/%m/%Y", "dmy"), ("%m/%d/%y %H:%M", "mdy")):
            assert parse_date(day.strftime(form), order) == day


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_keeps_its_rows_accounted_for(name):
    chance, loaded = random.Random(name), 0
    for _ in range(60):
        with contextlib.suppress(Unusable):
            loaded += bool(load({"tracker.csv": TRACKER, name: damaged(FILES[name], chance)}))
    assert loaded


@pytest.mark.parametrize("piece", [" ", "-", "(", '"', "a:", "1 ", "\n"])
def test_long_runs_in_an_extract_do_not_hang(piece):
    text = re.sub(r"(?m)(?<=[:.\"])$|(?<=: )", lambda _: piece * 5_000, EXTRACT.replace(": 2026-06-30", ":2026-06-30"))
    assert load({"corpus/a.txt": text}).rows_read


def test_a_damaged_workbook_is_read_or_refused():
    chance, refused = random.Random(3), 0
    whole = workbook({"A": [["id", "expiry"], ["L1", date(2027, 6, 30)]]})
    for _ in range(60):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert [licence.licence_id for licence in load({"tracker.xlsx": bytes(data)}).licences] == ["L1"]
        except Unusable:
            refused += 1
    assert refused


def test_stray_quotes_lose_no_licence():
    chance = random.Random(4)
    for _ in range(150):
        rows = [[f"L{n}", "A title", "2027-06-30", "5", chance.choice(["Words", '"More, words"'])] for n in range(6)]
        for _ in range(chance.randint(1, 3)):
            row, at = chance.choice(rows), chance.randint(1, 4)
            row[at] = chance.choice(['"' + row[at], row[at] + '"'])
        book = load({"tracker.csv": "id,title,expiry,value,clause\n" + "\n".join(map(",".join, rows))})
        assert len(book.licences) == 6, rows


def test_quotes_that_keep_reopening_are_refused():
    with pytest.raises(Unusable, match="too many quotation marks"):
        load({"tracker.csv": 'id,title\nL1,"x\n' + 'a1","b\n' * 20_000})


def test_reading_in_bulk_gives_the_same_book(monkeypatch):
    def outcome(text, threshold):
        monkeypatch.setattr(read_tables, "BULK_BYTES", threshold)
        try:
            return load({"tracker.csv": text})
        except Unusable as error:
            return str(error)

    chance, read, results = random.Random(5), bulk.read_in_bulk, []
    monkeypatch.setattr(bulk, "read_in_bulk", lambda *given: results.append(read(*given)) or results[-1])
    for text in ["\ufeff" + TABLE, *(damaged(TABLE, chance) for _ in range(150))]:
        assert outcome(text, 0) == outcome(text, 10**9), text
    assert results[0] and 20 < sum(map(bool, results)) < len(results)
