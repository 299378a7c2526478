import io
import json
from datetime import date
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest

from rights_assets.errors import Unusable
from rights_assets_tests.usage.desk import HEADER, SOURCE, read, table

SHORT = (
    '[statements.north]\nplatform = "Northlight"\ncolumns = {{ Title = "title", When = "{}", Units = "quantity" }}\n'
)
DATED = SHORT.format("date")


def kinds(found):
    return [str(line.kind) for line in found.lines]


def workbook(**tabs):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("column", "cell", "period"),
    [
        ("date", "14/07/2026", "2026-07-14 2026-07-14"),
        ("date", "2026-07-14T20:00:00Z", "2026-07-14 2026-07-14"),
        ("date", "February 2024", "2024-02-01 2024-02-29"),
        ("date", "202607", "2026-07-01 2026-07-31"),
        ("date", "1 Jul 2026 – 7 Jul 2026", "2026-07-01 2026-07-07"),
        ("month", "Jul-26", "2026-07-01 2026-07-31"),
        ("month", "07/2026", "2026-07-01 2026-07-31"),
        ("month", "2026-07-31", "2026-07-01 2026-07-31"),
        ("quarter", "Q2 2026", "2026-04-01 2026-06-30"),
        ("quarter", "2Q26", "2026-04-01 2026-06-30"),
    ],
)
def test_periods(column, cell, period):
    (line,) = read({"north.csv": f"Title,When,Units\nA,{cell},1\n"}, SHORT.format(column)).lines
    assert f"{line.period_start} {line.period_end}" == period


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("A,03/04/2026,1", "When '03/04/2026' could be day first or month first"),
        ("A,2026-13,1", "When '2026-13' is not a month"),
        ("A,FY26 Q1,1", "is not a date"),
        ("A,,1", "When is missing"),
        ("A,2026-07-09 to 2026-07-01,1", "ends before it starts"),
        ("A,2026-07,lots", "Units 'lots' is not"),
        ("A,2026-07,1,,,,Promo", "the type 'Promo' is not known; under [statements.north.types]"),
        ("A,B,2026-07,1,,,,,,,x", "11 cells under a header of 10"),
    ],
)
def test_an_unreadable_row_is_kept_and_listed(row, cause):
    found = read({"north.csv": table("A,2026-07,1", row, "B,2026-07,1")})
    assert kinds(found) == ["PLAY", "UNREADABLE", "PLAY"]
    (problem,) = found.problems
    assert (problem.file, problem.row, problem.blocks) == ("statements/north.csv", 3, False)
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ("A,2026-07,3,,,,,0.00", "PLAY"),
        ("Total Recall,2026-07,3", "PLAY"),
        ("A,2026-07,(3)", "RETURN"),
        ("A,2026-07,3,,,,Refunds,9.00", "RETURN"),
        ("A,2026-07,3,,,,,-9.00", "RETURN"),
        ("A,2026-07,3,,,,R", "RETURN"),
        ("A,2026-07,3,,,,True-up", "ADJUSTMENT"),
        ("A,2026-07,0,,,,,9.00", "ADJUSTMENT"),
        ("A,2026-07,0", "ZERO"),
        ("A,2026-07", "ZERO"),
        ("Grand total,,3", "TOTAL"),
        ("A,2026-07,3,Total", "TOTAL"),
        ("A,2026-10,3", "NOT_DUE"),
    ],
)
def test_what_is_a_play(row, kind):
    assert kinds(read({"north.csv": table(row)}, SOURCE + '[statements.north.types]\nR = "return"')) == [kind]


def test_a_european_export_with_a_title_above_it():
    text = f"Usage report\n\n{HEADER.replace(',', ';')}\nÉté;14.07.2026;1.234;NO;;;;€ 1.050,25;007;\n"
    (line,) = read({"North July.CSV": text.encode("cp1252")}).lines
    assert (line.row, line.title, line.territory, line.reported_id) == (4, "Été", "NO", "007")
    assert (line.quantity, line.amount, line.currency) == (1234, Decimal("1050.25"), "EUR")


def test_one_statement_in_three_formats_counts_once_and_its_equal_rows_twice():
    row = ["A", date(2026, 7, 14), 2]
    nested = {
        "When": "2026-07-14",
        "report": {"rows": [{"Title": "a", "Units": 2.0, "cast": [{"n": 1}, {"n": 2}]}] * 2},
    }
    files = {
        "north (1).xlsx": workbook(Usage=[["Title", "When", "Units"], row, row]),
        "north.csv": "Title,When,Units\nA,2026-07-14,2\nA,2026-07-14,2\n",
        "north/july.json": json.dumps(nested),
    }
    found = read(files, DATED)
    assert kinds(found) == ["PLAY"] * 2 + ["DUPLICATE"] * 4
    assert (found.lines[-1].sheet, found.lines[-1].row) == ("report.rows", 2)
    assert found.lines[-1].remark == "it repeats statements/north.csv:3"
    assert (len(found.files), found.problems) == (3, [])


def test_json_lines_and_a_list_of_returns():
    row = {"Title": "A", "When": "2026-07", "Units": 1}
    files = {"north1.jsonl": f"{json.dumps(row)}\n" * 2, "north2.json": json.dumps({"returns": [row]})}
    assert kinds(read(files, DATED)) == ["PLAY", "PLAY", "RETURN"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["A,2026-07,2", "A,2026-07,3", "A,2026-07,-5"], "REVERSED REVERSED RETURN"),
        (["A,2026-07,5", "A,2026-07,-4"], "PLAY RETURN"),
        (["A,2026-07,5", "A,2026-07,-5,FR"], "PLAY RETURN"),
        (["A,2026-07,5", "A,2026-08,-5"], "REVERSED RETURN"),
        (["A,2026-07,2", "A,2026-07,3", "A,2026-08,-5"], "REVERSED REVERSED RETURN"),
        (["A,2026-06,5", "A,2026-07,5", "A,2026-08,-5"], "PLAY REVERSED RETURN"),
        (["A,2026-07,1", "A,2026-08,9", "A,2026-08,-1"], "PLAY PLAY RETURN"),
        (["A,2026-07,5", "A,2026-06,-5"], "PLAY RETURN"),
        (["A,2026-07,5,,,,,9.50", "A,2026-07,,,,,,-9.50"], "REVERSED ADJUSTMENT"),
        (["A,2026-07,5,,,,,9.50", "A,2026-08,,,,,Refund,9.50"], "REVERSED RETURN"),
    ],
)
def test_a_play_taken_back_whole_is_not_a_play(rows, expected):
    assert kinds(read({"north.csv": table(*rows)})) == expected.split()


CORRECTED = {
    "north.csv": table("A,2026-07,5", "B,2026-07,5", "C,2026-07,5", "D,2026-07,5"),
    "north-v2.csv": table("A,2026-07,5", "B,2026-07,6", "C,2026-07,0"),
}


def test_versions_that_disagree_accuse_nobody():
    found = read(CORRECTED)
    assert kinds(found) == ["PLAY", "REPLACED", "DISPUTED", "DISPUTED", "DUPLICATE", "PLAY", "ZERO"]
    (problem,) = found.problems
    assert "statements/north-v2.csv" in str(problem) and "[statements.north.replaces]" in problem.cause


def test_a_named_correction_takes_the_old_statements_place():
    found = read(CORRECTED, SOURCE + '[statements.north.replaces]\n"north-v2.csv" = "north.csv"')
    assert (kinds(found), found.problems) == (["REPLACED"] * 4 + ["PLAY", "PLAY", "ZERO"], [])


def test_statements_for_other_territories_and_the_year_to_date_do_not_clash():
    files = {
        "north-1.csv": table("A,2026-07,5"),
        "north-2.csv": table("A,2026-07,5", "A,2026-08,5"),
        "north-fr.csv": table("A,2026-07,5,FR"),
    }
    found = read(files)
    assert (kinds(found), found.problems) == (["PLAY", "DUPLICATE", "PLAY", "PLAY"], [])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("south.csv", "Title,When,Units\n", "no mapping claims it"),
        ("north.pdf", "%PDF", "must be CSV, TSV, XLSX or JSON"),
        ("north.csv", "", "it is empty"),
        ("north.csv", "Title,Date,Units\nA,2026-07-01,1\n", "lacks 'When'"),
        ("north.csv", "Title,When,When,Units\nA,2026-07,2026-08,1\n", "two of its columns"),
        ("north.xlsx", b"PK\x03\x04 torn", "damaged"),
        ("north.json", '{"rows": [', "not valid JSON"),
        ("north.json", "[" * 100_000, "nested too deeply"),
        ("north.json", "42", "lacks 'Title'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_read_is_listed_and_stops_no_other(name, content, cause):
    found = read({name: content, "north-good.csv": "Title,When,Units\nA,2026-07,1\n", "~$north.xlsx": "lock"}, DATED)
    (problem,) = found.problems
    assert (problem.file, problem.blocks, kinds(found)) == (f"statements/{name}", False, ["PLAY"])
    assert cause in problem.cause


def test_a_link_out_of_the_book_is_not_followed(tmp_path_factory):
    outside = tmp_path_factory.mktemp("elsewhere") / "north.csv"
    outside.write_text(table("A,2026-07,1"))
    Path("statements").mkdir()
    Path("statements/north.csv").symlink_to(outside)
    found = read({})
    assert not found.lines and "outside the book" in found.problems[0].cause


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (DATED.replace("When", '"Payment date"'), 'statements.north.columns: "Payment date" dates a payment'),
        (DATED.replace('Title = "title"', 'title = "Title"'), "the statement's header goes on the left"),
        (SHORT.format("period_start"), "statements.north.columns: give a header for one of date"),
        (DATED.replace("platform", "platfrom"), "statements.north.platfrom is not a setting"),
        (DATED.replace('"Northlight"', '""'), "statements.north: say whose statements these are"),
        ('[aliases]\n"A" = "B"', "aliases.A is not a setting; there are titles, licensees, media"),
        ('[territories]\nEast = ["West"]\nWest = ["East"]', "territories.East contains itself"),
    ],
)
def test_a_bad_mapping_is_refused_by_name(settings, cause):
    with pytest.raises(Unusable) as refusal:
        read({}, settings)
    assert cause in str(refusal.value)
