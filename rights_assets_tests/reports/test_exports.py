"""The workbook, the report, and what every format has in common."""

import io
import re
import zipfile
from datetime import datetime

import pytest
from lxml import html
from openpyxl import load_workbook

from rights_assets.reports.formats import Format
from rights_assets_tests.desk_book import CONTACT, FORMULA, NOTES, Q3, own_copy
from rights_assets_tests.reports import deal_book
from rights_assets_tests.reports.deal_book import copy_of, exported


def text_of(kind, store):
    content = exported(kind, store, Q3)
    if kind is Format.XLSX:
        with zipfile.ZipFile(io.BytesIO(content)) as parts:
            content = b"".join(map(parts.read, parts.namelist()))
    return content.decode().replace("\r\n ", "")


def rows_of(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


@pytest.mark.parametrize("kind", Format)
def test_no_export_holds_a_contact_or_a_note(store, tmp_path, kind):
    text = text_of(kind, copy_of(store, tmp_path))
    assert "Nocturne" in text
    assert CONTACT not in text
    assert NOTES not in text


@pytest.mark.parametrize("kind", [Format.XLSX, Format.ICS, Format.HTML])
def test_a_forecast_says_so(store, tmp_path, kind):
    assert "run before it ended" not in text_of(kind, copy_of(store, tmp_path / "as-run"))
    assert "run before it ended" in text_of(kind, own_copy(store, tmp_path, forecast=True))


def test_the_workbook_has_a_sheet_a_view_with_real_dates_and_filters(store):
    workbook = load_workbook(io.BytesIO(exported(Format.XLSX, store, Q3)))
    assert workbook.sheetnames[:4] == ["Act now", "Use after term", "Rights coming back", "Needs a person"]
    assert all(sheet.freeze_panes == "B2" and sheet.auto_filter.ref == sheet.dimensions for sheet in workbook)
    first = rows_of(workbook["Act now"])[0]
    assert [first[name] for name in ("Licence", "Deadline", "Days left", "Value", "Currency", "Whose")] == [
        *("RICH", datetime(2026, 11, 15), 46, 5000.5, "USD", "Theirs")
    ]
    assert len(rows_of(workbook["All licences"])) == 17
    assert [row["Source"] for row in rows_of(workbook["Statements"])] == ["statements/orbit-07.csv, row 2"]
    assert len(rows_of(workbook["Evidence"])) == 4


def test_a_users_text_stays_text_in_the_workbook(store):
    workbook = load_workbook(io.BytesIO(exported(Format.XLSX, store, Q3)))
    assert {cell.data_type for sheet in workbook for row in sheet.iter_rows() for cell in row} == {"s", "n", "d"}
    row = next(row for row in rows_of(workbook["All licences"]) if row["Licence"] == "OPEN")
    assert (row["Title"], row["Counterparty"].strip()) == (FORMULA, "<r><t>x</t></r>")


def test_the_workbook_has_avails_and_conflicts_for_a_day_and_for_a_quarter(position):
    for period in (deal_book.TODAY, deal_book.Q3):
        workbook = load_workbook(io.BytesIO(exported(Format.XLSX, position.store, period)))
        (conflict,) = rows_of(workbook["Conflicts"])
        assert (conflict["Kind"], conflict["Title"], conflict["As of"].date()) == (
            "Sold twice",
            "Pine",
            period.snapshot,
        )
        in_spain = [row for row in rows_of(workbook["Avails"]) if (row["Title"], row["Deals"]) == ("Maple", "ONWARD")]
        assert [(row["Exclusive sale"], row["To"]) for row in in_spain] == [("Taken", datetime(2031, 3, 31))]
    assert [row["Whose"] for row in rows_of(workbook["Act now"]) if row["Deal"] == "PACK"][:1] == ["Theirs"]


def test_the_csv_for_excel_is_the_same_after_a_byte_order_mark(store):
    plain = exported(Format.CSV, store, Q3)
    assert plain.startswith(b"quarter,snapshot,")
    assert exported(Format.EXCEL_CSV, store, Q3) == b"\xef\xbb\xbf" + plain


def test_every_statement_of_the_briefing_links_to_its_licences(store):
    report = html.fromstring(exported(Format.HTML, store, Q3))
    statements = report.xpath("//*[@id='briefing']//a[@class='statement']")
    assert statements[0].text == "4 deadlines to act on"
    for statement in statements:
        behind = report.get_element_by_id(statement.get("href")[1:])
        licences = behind.xpath(".//tr[@id] | .//article")
        assert len(licences) == int(statement.text.split()[0])
    anchors = report.xpath("//@id")
    assert len(anchors) == len(set(anchors))
    assert {link[1:] for link in report.xpath("//@href")} <= set(anchors)


def test_the_report_stands_alone(store):
    text = text_of(Format.HTML, store)
    assert not re.search(r"<script|<link|\bsrc=|url\(|https?://", text)
    assert "&lt;script&gt;" in text
