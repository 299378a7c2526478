"""Cells and files that a person sees differently from a program, or that were damaged on their way."""

import io
import zipfile
from datetime import date
from pathlib import Path

import pytest
import xlsxwriter

from rights_assets import limits
from rights_assets.errors import Unusable
from rights_assets.files import write_whole
from rights_assets_tests.book.books import TRACKER, faults, load, table, workbook

HEADER = ["id", "title", "territory", "expiry", "clause", "owner"]
ROW = ["L1", "Amber", "Peru", "2027-06-30", "Words", "Desk"]
STRUCK = {"font_strikeout": True}


def formatted(write, rows=(HEADER, ROW), **options):
    """A workbook saved as Excel saves one, after `write(sheet, style)` has changed some cells."""
    with xlsxwriter.Workbook(out := io.BytesIO(), {"in_memory": True, **options}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        write(sheet, book.add_format)
    return out.getvalue()


def tracker(write, **options):
    return load({"tracker.xlsx": formatted(write, **options)})


def test_a_struck_row_keeps_its_scope_and_gives_no_answer():
    book = tracker(lambda sheet, style: sheet.write_row(1, 0, ROW, style(STRUCK)))
    [grant] = book.licences
    assert (faults(book), grant.territory, grant.expiration_date) == ([(2, "id", "L1", True)], "Peru", None)


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("instruments", ["licence", "dated", "kind"], ["L1", "2026-01-01", "Renewal"]),
        ("activity", ["licence", "date", "title"], ["L1", "2026-01-01", "Harbour"]),
    ],
)
@pytest.mark.parametrize("first", [0, 1, 2])
def test_a_struck_notice_or_play_does_not_count(name, header, row, first):
    data = formatted(lambda sheet, style: sheet.write_row(1, first, row[first:], style(STRUCK)), [header, row])
    book = load({"tracker.csv": TRACKER, f"{name}.xlsx": data})
    assert (book.instruments, book.activity, faults(book)[0][2:]) == ([], [], ("L1", True))


@pytest.mark.parametrize(
    "look", [STRUCK, {"num_format": ";;;"}, {"font_color": "white"}, {"font_color": "red", "bg_color": "red"}]
)
def test_a_struck_or_invisible_cell_is_an_error(look):
    book = tracker(lambda sheet, style: sheet.write("E2", "Words", style(look)))
    assert (faults(book), book.licences[0].clause) == ([(2, "clause", "L1", True)], "")


@pytest.mark.parametrize("look", [{"font_color": "white", "bg_color": "navy"}, {"bold": True, "font_color": "red"}])
def test_other_formatting_changes_nothing(look):
    def colour(sheet, style):
        sheet.write_row(0, 0, HEADER, style({"font_color": "white"}))
        sheet.write_row(1, 0, ROW, style(look))

    book = tracker(colour)
    assert (book.problems, book.licences[0].clause) == ([], "Words")


@pytest.mark.parametrize("inline", [False, True])
def test_struck_and_raised_words_within_a_cell_are_left_out(inline):
    def mix(sheet, style):
        sheet.write_rich_string("D2", style(STRUCK), "2026-01-31", style({}), " 2027-06-30", style(STRUCK))
        sheet.write_rich_string("E2", "Give ", style(STRUCK), "45", "75", style({"font_script": 1}), "2", " days")

    [grant] = tracker(mix, rows=[HEADER, ROW[:1]], constant_memory=inline, in_memory=False).licences
    assert (grant.expiration_date, grant.clause) == (date(2027, 6, 30), "Give 75 days")


def test_rows_that_a_filter_hides_are_read_and_it_is_said():
    book = tracker(lambda sheet, style: sheet.set_row(1, options={"hidden": True}))
    assert len(book.licences) == 1 and "rows here are hidden" in book.problems[0].cause


@pytest.mark.parametrize(
    ("code", "day", "read"),
    [("mmm-yy", 1, False), (17, 1, False), ("yyyy", 1, False), (16, 27, False), ("mmm-yy", 30, True), (14, 1, True)],
)
def test_a_day_or_year_that_excel_made_up_is_refused(code, day, read):
    book = tracker(lambda sheet, style: sheet.write_datetime("D2", date(2029, 9, day), style({"num_format": code})))
    assert (book.licences[0].expiration_date, len(book.problems)) == ((date(2029, 9, day), 0) if read else (None, 1))


@pytest.mark.parametrize("error", ["#N/A", "#VALUE!", "########"])
@pytest.mark.parametrize("at", range(len(HEADER)))
def test_an_error_is_a_problem_in_any_column(error, at):
    book = load({"tracker.csv": table(HEADER, [*ROW[:at], error, *ROW[at + 1 :]])})
    assert faults(book) == [(2, HEADER[at], "L1" if at else "", HEADER[at] != "owner")]
    assert error not in repr(book.licences)


def test_a_title_may_begin_with_a_hash():
    assert load({"tracker.csv": "id,title\nL1,#Alive\n"}).licences[0].title == "#Alive"


@pytest.mark.parametrize(("saved", "read"), [(0, ""), ("Amber", "Amber")])
def test_a_workbook_that_was_never_calculated(saved, read):
    book = tracker(lambda sheet, style: sheet.write_formula("B2", "=X9", None, saved))
    assert (book.licences[0].title, "never calculated" in str(book.problems)) == (read, not read)


@pytest.mark.parametrize("span", [b"1:2", b"A:F"])
def test_a_dimension_given_in_whole_rows_or_columns(span):
    with (
        zipfile.ZipFile(io.BytesIO(formatted(lambda *_: None))) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"A1:F2", span))
    assert load({"tracker.xlsx": out.getvalue()}).licences[0].title == "Amber"


def test_a_far_cell_is_named_unless_its_tab_is_not_read():
    data = workbook({"A": [HEADER, ROW], "B": [HEADER]}, lambda book: book["B"].cell(900_000, 8, "x"))
    with pytest.raises(Unusable, match="column H and row 900000"):
        load({"tracker.xlsx": data})
    assert load({"book.toml": 'sheets = ["A"]'}).licences


@pytest.mark.parametrize(
    ("whole", "cut"), [("2028-01-31", "2028-01-3"), ("15 Jan 2028", "15 Jan 20"), ("30.01.2028", "30.01.20")]
)
def test_a_file_cut_off_in_its_last_date(whole, cut):
    text = f"id,expiry\nL1,{whole}\nL2,"
    book = load({"tracker.csv": text + cut})
    assert (faults(book), book.licences[1].expiration_date) == ([(3, "expiry", "L2", True)], None)
    assert load({"tracker.csv": text + whole}).problems == load({"tracker.csv": f"{text}{cut}\n"}).problems == []


def test_a_file_cut_off_before_its_last_cell():
    assert faults(load({"tracker.csv": TRACKER + "L3,Amb"})) == [(4, "", "L3", True)]


def test_a_cell_beyond_the_limit_is_named_once(monkeypatch):
    monkeypatch.setattr(limits, "ROW_LINES", 5)
    with pytest.raises(Unusable, match=r"tracker.csv:2: .* limit of 5 lines"):
        load({"tracker.csv": table(["id", "clause"], ["L1", "line\n" * 9])})


def test_ids_that_excel_has_mangled():
    book = load(
        {"tracker.csv": "id\n4.41E+12\n03-Dec\n770000001234\n", "activity.csv": "id,date\n7.7E+11,2026-01-01\n"}
    )
    told = [(problem.licence_id, problem.blocks) for problem in book.problems if "mangled" in problem.cause]
    assert told == [("4.41E+12", True), ("03-Dec", False), ("7.7E+11", True), ("770000001234", True)]


def test_a_file_that_excel_holds_is_left_whole_and_named(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    write_whole(path := Path("out/due.csv"), b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(Unusable, match=r"due.csv is open in another program, such as Excel.*Close it"):
        write_whole(path, b"new")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]
