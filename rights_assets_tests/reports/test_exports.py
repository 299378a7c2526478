"""The workbook, the calendar and the report."""

import io
import os
import re
import zipfile
from datetime import date, datetime, timedelta

import pytest
from icalendar import Calendar
from lxml import html
from openpyxl import load_workbook

from rights_assets.reports.formats import Format, writer_of
from rights_assets_tests.desk_book import CONTACT, FORMULA, MARKUP, NOTES, ODD_ID, Q2, Q3, own_copy


def exported(kind, store, quarter=Q3):
    out = io.BytesIO()
    writer_of(kind)(store, quarter, out)
    return out.getvalue()


def text_of(kind, store):
    content = exported(kind, store)
    if kind is Format.XLSX:
        with zipfile.ZipFile(io.BytesIO(content)) as parts:
            content = b"".join(map(parts.read, parts.namelist()))
    return content.decode().replace("\r\n ", "")


def rows_of(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def events(store, quarter=Q3):
    found = Calendar.from_ical(exported(Format.ICS, store, quarter)).walk("VEVENT")
    return {str(event["summary"]).partition(": ")[2]: event for event in found}


@pytest.mark.parametrize("kind", Format)
def test_no_export_holds_a_contact_or_a_note(store, kind):
    text = text_of(kind, store)
    assert "Nocturne" in text
    assert CONTACT not in text
    assert NOTES not in text


@pytest.mark.parametrize("kind", [Format.XLSX, Format.ICS, Format.HTML])
def test_a_forecast_says_so(store, tmp_path, kind):
    assert "run before it ended" not in text_of(kind, store)
    assert "run before it ended" in text_of(kind, own_copy(store, tmp_path, forecast=True))


def test_the_workbook_has_a_sheet_a_view_with_real_dates_and_filters(store):
    workbook = load_workbook(io.BytesIO(exported(Format.XLSX, store)))
    assert workbook.sheetnames[:4] == ["Act now", "Use after term", "Rights coming back", "Needs a person"]
    assert all(sheet.freeze_panes == "B2" and sheet.auto_filter.ref == sheet.dimensions for sheet in workbook)
    first = rows_of(workbook["Act now"])[0]
    assert [first[name] for name in ("Licence", "Deadline", "Days left", "Value", "Currency", "Licence state")] == [
        *("RICH", datetime(2026, 11, 15), 46, 5000.5, "USD", "In term")
    ]
    assert len(rows_of(workbook["All licences"])) == 17
    assert [row["Source"] for row in rows_of(workbook["Statements"])] == ["statements/orbit-07.csv:2"]
    assert len(rows_of(workbook["Evidence"])) == 4


def test_a_users_text_stays_text_in_the_workbook(store):
    workbook = load_workbook(io.BytesIO(exported(Format.XLSX, store)))
    assert {cell.data_type for sheet in workbook for row in sheet.iter_rows() for cell in row} == {"s", "n", "d"}
    row = next(row for row in rows_of(workbook["All licences"]) if row["Licence"] == "OPEN")
    assert (row["Title"], row["Licensee"].strip()) == (FORMULA, "<r><t>x</t></r>")


def test_an_event_spans_its_window_and_reminds_before_the_deadline(store):
    event = events(store)["CHANCE"]
    assert (event.start, event.end) == (date(2026, 11, 17), date(2026, 12, 18))
    reminded = [event.start + timedelta(alarm["trigger"].dt.days) for alarm in event.walk("VALARM")]
    assert reminded == [date(2026, 11, 17), date(2026, 12, 10), date(2026, 12, 16), date(2026, 11, 17)]


def test_a_window_with_one_edge_is_its_deadline(store):
    event = events(store)["SIGNED"]
    assert (event.start, event.end) == (date(2028, 12, 30), date(2028, 12, 31))


def test_a_later_import_updates_each_event(store, tmp_path):
    store = own_copy(store, tmp_path)
    os.utime(store.path("watchlist", Q2), (1_800_000_000, 1_800_000_000))
    os.utime(store.path("watchlist", Q3), (1_800_000_060, 1_800_000_060))
    before, after = events(store, Q2), events(store, Q3)
    assert {name: event["uid"] for name, event in before.items()} == {name: each["uid"] for name, each in after.items()}
    assert len({event["uid"] for event in after.values()}) == 12
    assert after["MOVED"]["sequence"] > before["MOVED"]["sequence"]
    assert (before["MOVED"].start, after["MOVED"].start) == (date(2027, 4, 30), date(2027, 9, 30))
    assert before["USED"].walk("VALARM")
    assert (after["USED"]["summary"], after["USED"].walk("VALARM")) == ("Window used: USED", [])


def test_a_users_text_stays_text_in_the_calendar(store):
    lines = text_of(Format.ICS, store).split("\r\n")
    assert lines.count("END:VEVENT") == 12
    assert any(name.split() == f"{MARKUP} ({ODD_ID})".split() for name in events(store))


def test_every_statement_of_the_briefing_links_to_its_licences(store):
    report = html.fromstring(exported(Format.HTML, store))
    statements = report.xpath("//*[@id='briefing']//a[@class='statement']")
    assert statements[0].text == "4 licences with a deadline to act on"
    for statement in statements:
        behind = report.get_element_by_id(statement.get("href")[1:])
        licences = behind.xpath(".//tr[@id] | .//article | .//p[@class='named']/a")
        assert len(licences) == int(statement.text.split()[0])
    anchors = report.xpath("//@id")
    assert len(anchors) == len(set(anchors))
    assert {link[1:] for link in report.xpath("//@href")} <= set(anchors)


def test_the_report_stands_alone(store):
    text = text_of(Format.HTML, store)
    assert not re.search(r"<script|<link|\bsrc=|url\(|https?://", text)
    assert "&lt;script&gt;" in text
